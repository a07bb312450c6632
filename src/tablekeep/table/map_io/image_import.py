"""Reads a map from a plain image, or from a Universal VTT file with its walls, doors and lights."""

import codecs
import re
from dataclasses import dataclass

from tablekeep.files.universal_vtt import parse_universal_vtt
from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES, Door, Light, Lighting, Wall
from tablekeep.rules.context import GM
from tablekeep.table.model.scenes import create_door
from tablekeep.table.storage.images import EncodedImage, open_image, sanitize_image
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.storage.uploads import Uploads

DEFAULT_LONG_SIDE_SQUARES = 30
LAYOUT_UPLOAD_NAME = "map layout"


@dataclass(frozen=True, slots=True)
class MapLayout:
    """What a Universal VTT file has besides pixels, in squares from its image's top left.

    `missing_image_name` is "" if the file contains its image.
    """

    size: tuple[float, float]
    walls: tuple[Wall, ...]
    doors: tuple[Door, ...]
    lights: tuple[Light, ...]
    lighting: Lighting
    missing_image_name: str = ""


@dataclass(frozen=True, slots=True)
class ImportedMap:
    """An image and its grid, in squares as in `BackgroundImage`. `guessed` marks a default grid."""

    picture: EncodedImage | None
    across: float
    down: float = 0
    left: float = 0
    top: float = 0
    guessed: bool = False
    layout: MapLayout | None = None

    def store_uploads(self, uploads: Uploads) -> dict[str, str]:
        """Store the image and the layout, and return the values for the `backdrop` offer."""
        values = {}
        if self.picture:
            values["picture"] = uploads.add_upload(GM.seat, "map", self.picture.data, "picture")
        if self.layout:
            data = encode_json(self.layout).encode()
            values["walls"] = uploads.add_upload(GM.seat, LAYOUT_UPLOAD_NAME, data)
        grid = {"across": self.across, "down": self.down, "left": self.left, "top": self.top}
        return values | {key: f"{number:g}" for key, number in grid.items() if number}


def read_map(data: bytes, file_name: str) -> ImportedMap:
    """Return the sanitized image and its grid. Raises `ImageError` or `BadFileError`.

    A large file takes seconds, so call this on a thread.
    """
    text = data.removeprefix(codecs.BOM_UTF8)
    if re.match(rb"\s*\{", text) or file_name.lower().endswith("vtt"):
        return _read_universal_vtt(text, file_name)
    image = sanitize_image(data, "map")
    # Map publishers often put the grid size in the file name, as in "Crypt 22x30.jpg".
    for column_count, row_count in re.findall(
        r"(?<!\d)([1-9]\d{0,2}) ?[x×] ?([1-9]\d{0,2})(?!\d)", file_name
    ):
        square_aspect = image.width * int(row_count) / (image.height * int(column_count))
        if (
            abs(square_aspect - 1) < 0.02
            and max(int(column_count), int(row_count)) <= MAX_MAP_SIDE_SQUARES
        ):
            return ImportedMap(image, int(column_count), int(row_count))
    from tablekeep.table.map_io.grid_detection import detect_grid

    if grid := detect_grid(open_image(image.data)):
        return ImportedMap(image, grid.column_count, grid.row_count, grid.left, grid.top)
    column_count = DEFAULT_LONG_SIDE_SQUARES * image.width // max(image.width, image.height)
    return ImportedMap(image, max(1, column_count), guessed=True)


def _read_universal_vtt(text: bytes, file_name: str) -> ImportedMap:
    parsed = parse_universal_vtt(text, file_name)
    doors = (create_door(door.start, door.end, door.state) for door in parsed.doors)
    layout = MapLayout(
        parsed.size,
        parsed.walls,
        tuple({door.id: door for door in doors}.values()),
        parsed.lights,
        parsed.lighting,
        "" if parsed.picture else _find_image_name(text),
    )
    picture = sanitize_image(parsed.picture, "map") if parsed.picture else None
    return ImportedMap(picture, *parsed.size, *parsed.grid_offset, layout=layout)


def _find_image_name(text: bytes) -> str:
    match = re.search(rb'"image"\s*:\s*"([^"?]{1,500})', text)
    path = match[1].decode(errors="replace") if match else ""
    return re.split(r"[/\\]", path)[-1][-120:] or "the map’s picture"
