"""Parses Universal VTT maps: `.dd2vtt`, `.uvtt` and `.df2vtt` files."""

import base64
import json
import re
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist
from pathlib import Path
from typing import Annotated, Any, TypedDict

from pydantic import BaseModel, Field, ValidationError, model_validator

from tablekeep.files.documents import BadFileError, read_file
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import (
    MAX_COORDINATE,
    MAX_MAP_SIDE_SQUARES,
    MAX_WALLS,
    TOLERANCE,
    Door,
    Light,
    Lighting,
    MapError,
    Point,
    Wall,
    check_map_limits,
)
from tablekeep.rules.validation.diagnostics import Diagnostic

MAX_MAP_FILE_BYTES = 100_000_000
_MAX_VALUE_COUNT = 20 * MAX_WALLS
"""A segment takes up to 4 values, and a cropped map also lists those outside its picture."""
_MIN_BRIGHT_LEVEL = 2 / 3
_MIN_DIM_LEVEL = 1 / 4
_FILE_NAME_PATTERN = re.compile(r"\.\w{2,5}(\?.*)?$")

_Number = Annotated[float, Field(allow_inf_nan=False, ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Colour = Annotated[str, Field(pattern=r"^#?([0-9a-fA-F]{2}){3,4}$")]
"""`aarrggbb`, or `rrggbb`."""


class _Point(TypedDict):
    x: _Number
    y: _Number


class _Model(BaseModel, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _omit_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError("expected an object")
        return {key: value for key, value in data.items() if value is not None}


class _Resolution(_Model):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(_Model):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Light(_Model):
    position: _Point
    range: _Number
    color: _Colour = "ffffff"


class _Environment(_Model):
    ambient_light: _Colour = "ffffff"


class _Document(_Model):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] = []
    objects_line_of_sight: list[list[_Point]] = []
    portals: list[_Portal] = []
    lights: list[_Light] = []
    environment: _Environment = Field(default_factory=_Environment)
    image: str = ""


@dataclass(frozen=True, slots=True)
class UniversalVtt:
    """A parsed map. Coordinates are in squares from the picture's top left, and clipped to it.

    `size` is the picture's width and height, which may be fractional. `grid_offset` is the position
    of the picture's top left within its grid square. `picture` is None unless it is embedded.
    """

    size: Point
    grid_offset: Point
    walls: tuple[Wall, ...]
    doors: tuple[Door, ...]
    lights: tuple[Light, ...]
    lighting: Lighting
    picture: bytes | None


def load_map(path: Path) -> GameMap:
    parsed = parse_universal_vtt(
        read_file(path, MAX_MAP_FILE_BYTES), str(path), include_picture=False
    )
    width, height = parsed.size
    # Where the picture ends inside a square, a wall stands for the map's edge.
    edges = [
        Wall(start, parsed.size)
        for start, side in (((width, 0.0), width), ((0.0, height), height))
        if side % 1
    ]
    return GameMap(ceil(width), ceil(height), (*parsed.walls, *edges), parsed.doors, parsed.lights)


def parse_universal_vtt(
    data: bytes, file: str = "", *, include_picture: bool = True
) -> UniversalVtt:
    """Return the map in `data`, or raise a `BadFileError` that names `file`."""
    try:
        document = _validate_document(data)
        return _convert_document(document, include_picture)
    except MapError as error:
        raise BadFileError([Diagnostic(str(error))], file) from None


def _validate_document(data: bytes) -> _Document:
    if len(data) > MAX_MAP_FILE_BYTES:
        raise MapError(f"The file is too large. A map may be {MAX_MAP_FILE_BYTES // 10**6} MB.")
    # Counting separators bounds the parser's time and memory. Base64 contains none.
    if data.count(b",") > _MAX_VALUE_COUNT:
        raise MapError(
            f"The file has over {_MAX_VALUE_COUNT:,} values. "
            f"The limit for a map is {MAX_WALLS:,} wall segments."
        )
    try:
        return _Document.model_validate(json.loads(data))
    except ValidationError as error:
        first_error = error.errors(include_url=False, include_input=False)[0]
        location = ".".join(map(str, first_error["loc"])) or "the file"
        reason = f"In {location}: {first_error['msg'].removeprefix('Value error, ')}"
    except UnicodeDecodeError:
        reason = "It is not UTF-8 text"
    except (ValueError, RecursionError) as error:
        reason = f"Invalid JSON: {error}"
    raise MapError(f"That is not a Universal VTT map. {reason}.")


def _convert_document(document: _Document, include_picture: bool) -> UniversalVtt:
    origin = document.resolution.map_origin
    size = document.resolution.map_size["x"], document.resolution.map_size["y"]
    if not (min(size) >= 1 and max(size) <= MAX_MAP_SIDE_SQUARES):
        raise MapError(
            f"That map is {size[0]:g} by {size[1]:g} squares. "
            f"A side can have from 1 to {MAX_MAP_SIDE_SQUARES}."
        )

    def convert_point(point: _Point) -> Point:
        return point["x"] - origin["x"], point["y"] - origin["y"]

    segments = [
        segment
        for line in (*document.line_of_sight, *document.objects_line_of_sight)
        for start, end in pairwise(map(convert_point, line))
        if (segment := _clip_segment(start, end, size))
    ]
    portals = [
        (segment, portal.closed)
        for portal in document.portals
        for start, end in pairwise(map(convert_point, portal.bounds))
        if (segment := _clip_segment(start, end, size))
    ]
    lights = [
        (position, light.range, f"#{light.color[-6:].lower()}")
        for light in document.lights
        if light.range > 0 and _is_inside(position := convert_point(light.position), size)
    ]
    check_map_limits(len(segments), len(portals), len(lights))
    return UniversalVtt(
        size,
        (origin["x"] % 1, origin["y"] % 1),
        tuple(Wall(*segment) for segment in segments),
        tuple(
            Door(f"door-{number}", *segment, "closed" if is_closed else "open")
            for number, (segment, is_closed) in enumerate(portals, 1)
        ),
        tuple(Light(f"light-{number}", *light) for number, light in enumerate(lights, 1)),
        _classify_lighting(document.environment.ambient_light),
        _decode_picture(document.image) if include_picture else None,
    )


def _is_inside(point: Point, size: Point) -> bool:
    return 0 <= point[0] <= size[0] and 0 <= point[1] <= size[1]


def _clip_segment(start: Point, end: Point, size: Point) -> tuple[Point, Point] | None:
    """Return the part of a segment within `size`, or None if that has no length."""
    if not (_is_inside(start, size) and _is_inside(end, size)):
        low, high = 0.0, 1.0
        for first, second, side in zip(start, end, size, strict=True):
            if max(first, second) < 0 or min(first, second) > side:
                return None
            if first != second:
                entry, exit_ = sorted(
                    (-first / (second - first), (side - first) / (second - first))
                )
                low, high = max(low, entry), min(high, exit_)
        if low >= high:
            return None
        start, end = (
            _interpolate_point(start, end, low, size),
            _interpolate_point(start, end, high, size),
        )
    return (start, end) if dist(start, end) > TOLERANCE else None


def _interpolate_point(start: Point, end: Point, fraction: float, size: Point) -> Point:
    x, y = (
        min(max(0.0, round(first + fraction * (second - first), 11)), side)
        for first, second, side in zip(start, end, size, strict=True)
    )
    return x, y


def _classify_lighting(colour: str) -> Lighting:
    level = max(bytes.fromhex(colour[-6:])) / 255
    return "bright" if level >= _MIN_BRIGHT_LEVEL else "dim" if level >= _MIN_DIM_LEVEL else "dark"


def _decode_picture(image: str) -> bytes | None:
    """Return the bytes of base64 or a data URL, or None if `image` is empty or names a file."""
    if _FILE_NAME_PATTERN.search(image[-500:]):
        return None
    try:
        return base64.b64decode(image.rpartition(",")[2]) or None
    except ValueError:
        raise MapError("The picture in that Universal VTT file is damaged.") from None
