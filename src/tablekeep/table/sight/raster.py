"""Boolean masks over a map, with `CELLS_PER_SQUARE` cells to the side of a square."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tablekeep.geometry.model import Point
from tablekeep.geometry.segments import Booleans, Floats, expand_ranges
from tablekeep.table.model.fog import CLEAR, Fog

CELLS_PER_SQUARE = 8
REGION_SQUARES = 16
REGION_CELLS = REGION_SQUARES * CELLS_PER_SQUARE

_REGION_SHAPE = REGION_CELLS, REGION_CELLS
_LEVEL_LETTERS = b"urv"
_LETTER_CODES = np.frombuffer(_LEVEL_LETTERS, dtype=np.uint8)
_LETTERS_TO_SPACES = bytes.maketrans(_LEVEL_LETTERS, b"   ")
_EPSILON = 1e-5
_SCANLINE_OFFSETS = np.array([[_EPSILON], [1 - _EPSILON]])


@dataclass(frozen=True, eq=False)
class MaskPatch:
    """A rectangular part of a mask. `cells[0, 0]` is the map's cell in row `top`, column `left`."""

    left: int
    top: int
    cells: Booleans

    @property
    def right(self) -> int:
        return self.left + self.cells.shape[1]

    @property
    def bottom(self) -> int:
        return self.top + self.cells.shape[0]

    def add_to(self, target: "MaskPatch") -> None:
        """Set the cells of `target` that are set in this patch."""
        left, top = max(self.left, target.left), max(self.top, target.top)
        right, bottom = min(self.right, target.right), min(self.bottom, target.bottom)
        if left < right and top < bottom:
            target._crop_cells(left, top, right, bottom)[:] |= self._crop_cells(
                left, top, right, bottom
            )

    def pack_cells(self) -> "PackedPatch":
        return PackedPatch(self.left, self.top, self.cells.shape, pack_bits(self.cells))

    def _crop_cells(self, left: int, top: int, right: int, bottom: int) -> Booleans:
        return self.cells[top - self.top : bottom - self.top, left - self.left : right - self.left]


@dataclass(frozen=True, slots=True, eq=False)
class PackedPatch:
    """A `MaskPatch` with one bit for each cell, as caches keep it."""

    left: int
    top: int
    shape: tuple[int, ...]
    bits: bytes

    def add_to(self, target: MaskPatch) -> None:
        if self.bits:
            MaskPatch(self.left, self.top, unpack_bits(self.bits, self.shape)).add_to(target)


EMPTY_PATCH = MaskPatch(0, 0, np.zeros((0, 0), dtype=bool))


def pack_bits(cells: Booleans) -> bytes:
    """Return one bit for each cell, in row-major order."""
    return np.packbits(cells).tobytes()


def unpack_bits(bits: bytes, shape: tuple[int, ...]) -> Booleans:
    cells = np.unpackbits(np.frombuffer(bits, dtype=np.uint8), count=math.prod(shape))
    return cells.reshape(shape).view(bool)


def create_mask(width: int, height: int) -> Booleans:
    """Return an empty mask for a map of this many squares, padded to whole regions."""
    rows, columns = (math.ceil(side / REGION_SQUARES) * REGION_CELLS for side in (height, width))
    return np.zeros((rows, columns), dtype=bool)


def rasterize_polygon(vertices: Floats) -> MaskPatch:
    """Return the cells that lie entirely inside a simple polygon, given in squares."""
    return rasterize_outlines(vertices, np.concatenate((vertices[1:], vertices[:1])))


def rasterize_outlines(starts: Floats, ends: Floats) -> MaskPatch:
    """As `rasterize_polygon`, for the edges of disjoint polygons, in any order and direction."""
    points = np.concatenate((starts, ends)).T * CELLS_PER_SQUARE
    origin = np.floor(np.minimum.reduce(points, axis=1))
    width, height = map(int, np.ceil(np.maximum.reduce(points, axis=1)) - origin)
    points = points - origin[:, None]
    (x1, x2), (y1, y2) = points.reshape(2, 2, -1)
    # Each row has two scanlines, just inside its top and its bottom. A cell must be inside on both.
    first_rows = np.ceil(np.minimum(y1, y2) - _SCANLINE_OFFSETS).astype(np.intp).ravel()
    row_counts = np.ceil(np.maximum(y1, y2) - _SCANLINE_OFFSETS).astype(np.intp).ravel()
    row_counts -= first_rows
    owners, rows = expand_ranges(first_rows, row_counts, row_counts.cumsum())
    heights = np.where(y1 == y2, 1.0, y2 - y1)
    fractions = (rows + (_SCANLINE_OFFSETS - y1).take(owners)) / np.tile(heights, 2).take(owners)
    # A crossing is a position along all the scanlines, joined end to end, so one sort orders them.
    crossings = fractions * np.tile(x2 - x1, 2).take(owners) + rows * width
    crossings += np.concatenate((x1, x1 + height * width)).take(owners)
    crossings.sort()
    bounds = np.empty(len(crossings) + 2, dtype=np.intp)
    bounds[0], bounds[-1] = 0, 2 * height * width
    bounds[1:-1:2] = np.ceil(crossings[::2] - _EPSILON)
    bounds[2:-1:2] = np.floor(crossings[1::2] + _EPSILON)
    # A span that holds no whole cell stops before it starts.
    np.maximum.accumulate(bounds, out=bounds)
    is_inside = np.zeros(len(bounds) - 1, dtype=bool)
    is_inside[1::2] = True
    tops, bottoms = is_inside.repeat(bounds[1:] - bounds[:-1]).reshape(2, height, width)
    cells = tops & bottoms
    # A corner can enter a cell between its scanlines.
    is_between = np.abs(points - points.round()) > _EPSILON
    columns, rows = points[:, is_between[0] & is_between[1]].astype(np.intp)
    cells[rows, columns] = False
    return MaskPatch(int(origin[0]), int(origin[1]), cells)


def clip_to_disc(patch: MaskPatch, centre: Point, radius: float) -> MaskPatch:
    """Return the cells of `patch` whose centres are within `radius` squares of `centre`."""
    x, y, radius = (value * CELLS_PER_SQUARE for value in (*centre, radius))
    left, top = max(patch.left, math.floor(x - radius)), max(patch.top, math.floor(y - radius))
    columns = np.arange(left, min(patch.right, math.ceil(x + radius))) + 0.5 - x
    rows = np.arange(top, min(patch.bottom, math.ceil(y + radius))) + 0.5 - y
    clipped = MaskPatch(left, top, np.zeros((len(rows), len(columns)), dtype=bool))
    patch.add_to(clipped)
    clipped.cells[:] &= columns**2 <= (radius**2 - rows**2)[:, None]
    return clipped


def combine_patches(
    patches: Iterable[MaskPatch | PackedPatch], width: int, height: int
) -> Booleans:
    target = MaskPatch(0, 0, create_mask(width, height))
    for patch in patches:
        patch.add_to(target)
    return target.cells


@lru_cache(maxsize=8)
def rasterize_clear_squares(fog: Fog, width: int, height: int) -> Booleans:
    """Return the cells of the squares that are `CLEAR`: the whole map if `fog` is empty."""
    text = "".join(fog) or CLEAR * (width * height)
    squares = np.frombuffer(text.encode(), dtype=np.uint8).reshape(height, width) == ord(CLEAR)
    cells = squares.repeat(CELLS_PER_SQUARE, axis=0).repeat(CELLS_PER_SQUARE, axis=1)
    return combine_patches([MaskPatch(0, 0, cells)], width, height)


def reduce_to_squares(mask: Booleans, inset_cells: int = 0) -> Booleans:
    """Return whether each square has a set cell at least `inset_cells` from its edges."""
    offsets = range(inset_cells, CELLS_PER_SQUARE - inset_cells)
    rows = np.logical_or.reduce([mask[offset::CELLS_PER_SQUARE] for offset in offsets])
    squares: Booleans = np.logical_or.reduce(
        [rows[:, offset::CELLS_PER_SQUARE] for offset in offsets]
    )
    return squares


def resample_mask(mask: Booleans, x_edges: Floats, y_edges: Floats) -> Booleans:
    """Return whether `mask` is set in all of each rectangle between the edges, given in cells."""
    for edges in y_edges, x_edges:
        starts = np.floor(edges[:-1] + _EPSILON).astype(np.intp)
        stops = np.ceil(edges[1:] - _EPSILON).astype(np.intp)
        totals = np.zeros((len(mask) + 1, mask.shape[1]), dtype=np.int16)
        mask.cumsum(axis=0, out=totals[1:])
        counts = totals[stops.clip(0, len(mask))] - totals[starts.clip(0, len(mask))]
        mask = (counts == (stops - starts)[:, None]).T
    return mask


def iterate_regions(mask: Booleans) -> Iterator[tuple[str, tuple[slice, slice]]]:
    """Yield the key and the index of each region in which `mask` has a set cell."""
    for row, top in enumerate(range(0, mask.shape[0], REGION_CELLS)):
        rows = slice(top, top + REGION_CELLS)
        has_cells = mask[rows].any(axis=0).reshape(-1, REGION_CELLS).any(axis=1)
        for column in has_cells.nonzero()[0].tolist():
            yield (
                f"{column},{row}",
                (rows, slice(column * REGION_CELLS, (column + 1) * REGION_CELLS)),
            )


def encode_region(known: Booleans, visible: Booleans | None = None) -> str:
    """Return the run-length encoding of a region's cells as unseen, remembered or visible.

    `visible` must be a subset of `known`.
    """
    return _encode_layers(*[pack_bits(cells) for cells in (known, visible) if cells is not None])


@lru_cache(maxsize=512)
def _encode_layers(first: bytes, second: bytes = b"") -> str:
    levels = unpack_bits(first, (REGION_CELLS**2,)).view(np.uint8)
    if second:
        levels += unpack_bits(second, levels.shape).view(np.uint8)
    bounds = np.concatenate(([0], (levels[1:] != levels[:-1]).nonzero()[0] + 1, [len(levels)]))
    starts = bounds[:-1]
    runs = _get_count_texts().take(bounds[1:] - starts)
    runs.view(np.uint8)[:: runs.itemsize] = _LETTER_CODES.take(levels.take(starts))
    text: str = runs.tobytes().translate(None, b"\0").decode()
    return text


@cache
def _get_count_texts() -> NDArray[np.bytes_]:
    """Return every possible run's count as padded ASCII, after a byte for its letter."""
    return np.array([b"_%d" % count for count in range(REGION_CELLS**2 + 1)], dtype="S8")


def decode_region(text: str) -> Booleans:
    """Return the cells that are not unseen."""
    return unpack_bits(_decode_bits(text), _REGION_SHAPE)


@lru_cache(maxsize=2048)
def _decode_bits(text: str) -> bytes:
    data = text.encode()
    letters = np.frombuffer(data.translate(None, b"0123456789"), dtype=np.uint8)
    counts = np.fromstring(data.translate(_LETTERS_TO_SPACES), dtype=np.intp, sep=" ")
    return pack_bits((letters != ord("u")).repeat(counts))


def decode_patches(regions: Mapping[str, str]) -> Iterator[PackedPatch]:
    for key, text in regions.items():
        left, top = (int(index) * REGION_CELLS for index in key.split(","))
        yield PackedPatch(left, top, _REGION_SHAPE, _decode_bits(text))


def decode_regions(regions: Mapping[str, str], width: int, height: int) -> Booleans:
    return combine_patches(decode_patches(regions), width, height)
