"""Splits a map's image into tiles. In a player's tiles, hidden pixels are masked."""

import hashlib
import io
import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Protocol

from tablekeep.table.model.fog import CLEAR, HIDDEN, Fog, Rectangle, fog_to_rectangles
from tablekeep.table.model.scenes import BackgroundImage
from tablekeep.table.storage.images import get_block_size

if TYPE_CHECKING:
    from PIL.Image import Image

TILE_SIZE_PIXELS = 1024
FOG_COLOUR = 0, 0, 0
UNSEEN_COLOUR = 104, 98, 90
"""Replaces unseen pixels. The client blackens it, except as the near side of an obstacle."""


class BlockMask(Hashable, Protocol):
    @property
    def block_size(self) -> int:
        """The side, in pixels, of the smallest block that may be shown or masked."""

    def create_alpha(self, box: Rectangle, block_size: int) -> "Image":
        """Return a greyscale image with a pixel for each block of `box`: 255 if shown, else 0."""


@dataclass(frozen=True, slots=True)
class TileSpec:
    """A tile's crop `box` and `masked_areas`, in pixels of the upload with the id `picture`.

    The tile has one pixel for each `reduction` by `reduction` of those, a power of two.
    """

    picture: str
    box: Rectangle
    masked_areas: tuple[Rectangle, ...]
    mask: BlockMask | None = None
    reduction: int = 1

    def render_tile(self, image: "Image") -> bytes:
        """Return the tile as a JPEG. Masking precedes encoding, so no hidden pixel affects it."""
        if image.mode == "RGB":
            tile = _reduce_image(image, self.reduction, self.box)
        else:
            tile = _reduce_image(image.crop(self.box).convert("RGB"), self.reduction)
        if self.masked_areas or self.mask:
            # Source pixels interact within a JPEG block, and within a reduced pixel.
            min_block_size = self.mask.block_size if self.mask else 1
            block_size = max(min_block_size, get_block_size(image), self.reduction)
            colour = UNSEEN_COLOUR if self.mask else FOG_COLOUR
            tile = _mask_blocks(
                tile, self._create_alpha(block_size), block_size // self.reduction, colour
            )
        buffer = io.BytesIO()
        tile.save(buffer, "JPEG", quality=85)
        return buffer.getvalue()

    def _create_alpha(self, block_size: int) -> "Image":
        from PIL import Image

        def convert_to_blocks(area: Rectangle) -> tuple[int, int, int, int]:
            x, y = self.box.left, self.box.top
            return (
                (area.left - x) // block_size,
                (area.top - y) // block_size,
                math.ceil((area.right - x) / block_size),
                math.ceil((area.bottom - y) / block_size),
            )

        if self.mask:
            alpha = self.mask.create_alpha(self.box, block_size)
        else:
            alpha = Image.new("L", convert_to_blocks(self.box)[2:], 255)
        for area in self.masked_areas:
            alpha.paste(0, convert_to_blocks(area))
        return alpha


@dataclass(frozen=True, slots=True)
class Tile:
    """A tile's position and size in squares. `key` changes with its pixels; `id` is constant.

    The tiles of each `reduction` show the whole map, at that fraction of the image's resolution.
    """

    id: str
    key: str
    x: float
    y: float
    width: float
    height: float
    reduction: int = 1


@lru_cache(maxsize=256)
def build_tiles(background: BackgroundImage, fog: Fog) -> dict[Tile, TileSpec]:
    """Return every tile that is not entirely under `fog`."""
    return {
        create_tile(
            background,
            spec.box,
            f"{spec.box.left // TILE_SIZE_PIXELS}-{spec.box.top // TILE_SIZE_PIXELS}",
            hashlib.blake2s(repr(spec).encode(), digest_size=10).hexdigest(),
        ): spec
        for spec in _list_tile_specs(background, fog)
    }


def create_tile(
    background: BackgroundImage, box: Rectangle, tile_id: str, key: str, reduction: int = 1
) -> Tile:
    """Return the tile that shows the pixels in `box`."""
    scale_x = background.column_count / background.pixels[0]
    scale_y = background.row_count / background.pixels[1]
    return Tile(
        tile_id,
        key,
        background.left + box.left * scale_x,
        background.top + box.top * scale_y,
        (box.right - box.left) * scale_x,
        (box.bottom - box.top) * scale_y,
        reduction,
    )


def _reduce_image(image: "Image", factor: int, box: Rectangle | None = None) -> "Image":
    """Return a copy of `box` with the mean of each square of `factor` by `factor` pixels."""
    reduced: Image = image.reduce(factor, box)  # type: ignore[no-untyped-call]
    return reduced


def _mask_blocks(
    tile: "Image", alpha: "Image", block_size: int, colour: tuple[int, int, int]
) -> "Image":
    """Return `tile` with `colour` in each block for which `alpha` has 0.

    A masked block can extend into a clear square, where it would look like a wall. So one that
    touches shown blocks gets their average colour instead.
    """
    from PIL import Image, ImageFilter

    masked = Image.new("RGB", alpha.size, colour)
    if block_size > 1:
        shown = Image.new("RGBA", alpha.size)
        shown.paste(_reduce_image(tile, block_size), mask=alpha)
        # Premultiplied alpha gives the masked blocks no weight.
        blur = ImageFilter.BoxBlur(1)  # type: ignore[no-untyped-call]
        blurred = shown.convert("RGBa").filter(blur)  # type: ignore[no-untyped-call]
        averages = blurred.convert("RGBA")
        masked.paste(averages, mask=averages.getchannel("A").point([0] + [255] * 255))
        padded_size = alpha.width * block_size, alpha.height * block_size
        masked, alpha = (
            part.resize(padded_size, Image.Resampling.NEAREST).crop((0, 0, *tile.size))
            for part in (masked, alpha)
        )
    masked.paste(tile, mask=alpha)
    return masked


def _list_tile_specs(background: BackgroundImage, fog: Fog) -> Iterator[TileSpec]:
    width, height = background.pixels
    hidden_areas = [_convert_to_pixels(area, background) for area in fog_to_rectangles(fog)]
    clear_areas = [
        _convert_to_pixels(area, background) for area in fog_to_rectangles(_invert_fog(fog))
    ]
    for top, left in product(range(0, height, TILE_SIZE_PIXELS), range(0, width, TILE_SIZE_PIXELS)):
        box = Rectangle(
            left, top, min(left + TILE_SIZE_PIXELS, width), min(top + TILE_SIZE_PIXELS, height)
        )
        if not fog or any(_intersect_rectangles(area, box) for area in clear_areas):
            masked_areas = (
                overlap for area in hidden_areas if (overlap := _intersect_rectangles(area, box))
            )
            yield TileSpec(background.picture, box, tuple(sorted(masked_areas)))


def _invert_fog(fog: Fog) -> Fog:
    swap = str.maketrans(HIDDEN + CLEAR, CLEAR + HIDDEN)
    return tuple(row.translate(swap) for row in fog)


def _convert_to_pixels(squares: Rectangle, background: BackgroundImage) -> Rectangle:
    """Convert `squares` to pixels, rounded outwards.

    In a map stored as a JPEG a pixel affects its whole block, so it is rounded to blocks.
    """
    width, height = background.pixels
    block_size = background.block_size
    scale_x, scale_y = (
        width / background.column_count / block_size,
        height / background.row_count / block_size,
    )
    return Rectangle(
        math.floor((squares.left - background.left) * scale_x) * block_size,
        math.floor((squares.top - background.top) * scale_y) * block_size,
        math.ceil((squares.right - background.left) * scale_x) * block_size,
        math.ceil((squares.bottom - background.top) * scale_y) * block_size,
    )


def _intersect_rectangles(first: Rectangle, second: Rectangle) -> Rectangle | None:
    left, top = max(first.left, second.left), max(first.top, second.top)
    right, bottom = min(first.right, second.right), min(first.bottom, second.bottom)
    return Rectangle(left, top, right, bottom) if left < right and top < bottom else None
