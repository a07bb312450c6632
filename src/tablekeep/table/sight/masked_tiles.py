"""A player's tiles in a scene with sight. They are small, since every step changes some.

A step in open ground changes most of them, so a large image also has reduced tiles. A screen then
needs a few dozen at any zoom.
"""

import hashlib
import math
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tablekeep.cache_scope import cache_recent_values
from tablekeep.geometry.segments import Booleans
from tablekeep.table.map_io.tiles import Tile, TileSpec, create_tile
from tablekeep.table.model.fog import Rectangle
from tablekeep.table.model.scenes import BackgroundImage
from tablekeep.table.sight import raster

if TYPE_CHECKING:
    from PIL.Image import Image

TILE_SIZE_PIXELS = 256
_REDUCTIONS = 1, 2, 4, 8
_MIN_REDUCED_SIDE_PIXELS = 400
_EPSILON = 1e-6


@dataclass(frozen=True, slots=True)
class CellMask:
    """The known cells of `area`, which is in cells, as packed bits in row-major order."""

    background: BackgroundImage
    area: Rectangle
    bits: bytes

    @property
    def block_size(self) -> int:
        return self.background.block_size

    def create_alpha(self, box: Rectangle, block_size: int) -> "Image":
        """Return, for each block of `box`, 255 if all of it is known and else 0."""
        from PIL import Image

        area = self.area
        shape = area.bottom - area.top, area.right - area.left
        x_pixels, y_pixels = (
            np.minimum(np.arange(start, stop + block_size, block_size), stop)
            for start, stop in ((box.left, box.right), (box.top, box.bottom))
        )
        (left, x_scale), (top, y_scale) = _get_cell_transforms(self.background)
        blocks = raster.resample_mask(
            raster.unpack_bits(self.bits, shape),
            left + x_pixels * x_scale - area.left,
            top + y_pixels * y_scale - area.top,
        )
        levels = blocks.astype(np.uint8) * 255
        alpha: Image.Image = Image.fromarray(levels)  # type: ignore[no-untyped-call]
        return alpha


class _TileSlot(NamedTuple):
    """A tile's `box` in pixels, and the `area` of cells that it overlaps."""

    box: Rectangle
    area: Rectangle
    reduction: int


class _TileBuilder:
    """Builds the tiles of one image, and reuses each one whose known cells have not changed."""

    def __init__(self, background: BackgroundImage, image_number: int) -> None:
        self._background = background
        self._key_prefix = f"{image_number} {background.placement} "
        self._slots = _list_slots(background)
        self._last_results: dict[int, tuple[bytes, Tile, TileSpec]] = {}

    def build_tiles(self, cells: Booleans) -> dict[Tile, TileSpec]:
        tiles = {}
        for index, slot in enumerate(self._slots):
            left, top, right, bottom = slot.area
            if np.count_nonzero(known := cells[top:bottom, left:right]):
                bits = raster.pack_bits(known)
                result = self._last_results.get(index)
                if result is None or result[0] != bits:
                    area = Rectangle(left, top, left + known.shape[1], top + known.shape[0])
                    result = self._last_results[index] = bits, *self._build_tile(slot, area, bits)
                tiles[result[1]] = result[2]
        return tiles

    def _build_tile(self, slot: _TileSlot, area: Rectangle, bits: bytes) -> tuple[Tile, TileSpec]:
        background, (box, _, reduction) = self._background, slot
        name = f"s{box.left}-{box.top}-{reduction}"
        header = f"{self._key_prefix}{name} {area.right} {area.bottom}".encode()
        key = hashlib.blake2s(header + bits, digest_size=10).hexdigest()
        spec = TileSpec(background.picture, box, (), CellMask(background, area, bits), reduction)
        return create_tile(background, box, name, key, reduction), spec


@cache_recent_values(2)
def _get_builder(background: BackgroundImage, image_number: int, shape: object) -> _TileBuilder:
    """`shape` is that of the cells, on which the meaning of a tile's bits depends."""
    return _TileBuilder(background, image_number)


def build_masked_tiles(
    background: BackgroundImage, cells: Booleans, image_number: int
) -> dict[Tile, TileSpec]:
    """Return the tiles that have a known cell. `image_number` stands for the image in keys."""
    return _get_builder(background, image_number, cells.shape).build_tiles(cells)


def _get_cell_transforms(background: BackgroundImage) -> list[tuple[float, float]]:
    """Return `(offset, scale)` from pixels to cells, for x and then y."""
    axes = (background.left, background.column_count), (background.top, background.row_count)
    return [
        (offset * raster.CELLS_PER_SQUARE, count * raster.CELLS_PER_SQUARE / pixel_count)
        for (offset, count), pixel_count in zip(axes, background.pixels, strict=True)
    ]


def _list_slots(background: BackgroundImage) -> list[_TileSlot]:
    width, height = background.pixels
    (x_offset, x_scale), (y_offset, y_scale) = _get_cell_transforms(background)
    slots = []
    for reduction in _REDUCTIONS:
        size = TILE_SIZE_PIXELS * reduction
        if reduction > 1 and max(width, height) <= _MIN_REDUCED_SIDE_PIXELS * reduction:
            break
        for top, left in product(range(0, height, size), range(0, width, size)):
            box = Rectangle(left, top, min(left + size, width), min(top + size, height))
            area = Rectangle(
                math.floor(x_offset + box.left * x_scale + _EPSILON),
                math.floor(y_offset + box.top * y_scale + _EPSILON),
                math.ceil(x_offset + box.right * x_scale - _EPSILON),
                math.ceil(y_offset + box.bottom * y_scale - _EPSILON),
            )
            slots.append(_TileSlot(box, area, reduction))
    return slots
