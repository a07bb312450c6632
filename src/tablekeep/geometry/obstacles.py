"""Which steps between squares a set of segments blocks.

A token's body is the convex hull of its squares' centres: a point for size 1. It fits where the
body touches no segment, and can step where the area that the body sweeps touches none.
"""

import numpy as np
from numpy.typing import NDArray

from tablekeep.geometry.model import TOLERANCE
from tablekeep.geometry.segments import Booleans, Floats, Segments, expand_ranges

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""Direction `i + 4` is the reverse of direction `i`."""

# The layers of an obstacle array, each indexed by [y, x]. The first four are the blocked steps of
# `DIRECTIONS`. The last four mark a segment's end in each half of the cell that has the centres of
# (x, y) and (x + 1, y + 1) as corners: a short segment can lie there without touching any step.
_EAST, _SOUTH, _SOUTH_EAST, _SOUTH_WEST, _CENTRE = range(5)
_UPPER_RIGHT, _LOWER_LEFT, _UPPER_LEFT, _LOWER_RIGHT = range(5, 9)
_CHUNK_SIZE = 500


def rasterize_segments(segments: Segments, width: int, height: int) -> Booleans:
    """Return the obstacle array of `segments`. Arrays of the same map combine with `|`."""
    layers = np.zeros((9, height, width), dtype=bool)
    coordinates = segments.coordinates.take(segments.find_in_box(0, 0, width, height), axis=1) - 0.5
    line_count, length = width + height - 1, max(width, height)
    row, column = np.arange(height)[:, None], np.arange(width)
    for offset in range(0, coordinates.shape[1], _CHUNK_SIZE):
        chunk = coordinates[:, offset : offset + _CHUNK_SIZE]
        xs, ys = chunk[::2], chunk[1::2]
        across = np.concatenate((ys, xs, xs - ys + (height - 1.0), xs + ys), axis=1)
        along = np.concatenate((xs, ys, ys, ys), axis=1)
        steps, centres = _intersect_lines(across, along, line_count, length)
        layers[_EAST] |= steps[0, :height, :width]
        layers[_CENTRE] |= centres[0, :height, :width]
        layers[_SOUTH] |= steps[1, :width, :height].T
        layers[_SOUTH_EAST] |= steps[2, column - row + height - 1, row]
        layers[_SOUTH_WEST] |= steps[3, column + row, row]
    x, y = coordinates[:2]
    is_inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    (u, x), (v, y) = np.modf(x[is_inside]), np.modf(y[is_inside])
    x, y = x.astype(np.intp), y.astype(np.intp)
    layers[np.where(u > v, _UPPER_RIGHT, _LOWER_LEFT), y, x] = True
    layers[np.where(u + v < 1, _UPPER_LEFT, _LOWER_RIGHT), y, x] = True
    return layers


def compute_open_directions(layers: Booleans, size: int) -> tuple[Booleans, NDArray[np.uint8]]:
    """Return where a token of `size` fits, and each square's bit mask of open `DIRECTIONS`."""
    _, height, width = layers.shape
    padded = np.ones((len(layers), height + 2 * size + 2, width + 2 * size + 2), dtype=bool)
    padded[:, 1 : height + 1, 1 : width + 1] = layers

    def shift_layer(layer: int, dx: int, dy: int) -> Booleans:
        return padded[layer, 1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]

    def merge_block(layer: int, column_count: int, row_count: int) -> Booleans:
        merged = np.zeros((height, width), dtype=bool)
        for dy in range(row_count):
            for dx in range(column_count):
                merged |= shift_layer(layer, dx, dy)
        return merged

    inner = size - 1
    fits = ~(
        merge_block(_CENTRE, size, size)
        | merge_block(_EAST, inner, size)
        | merge_block(_SOUTH, size, inner)
        | merge_block(_UPPER_RIGHT, inner, inner)
        | merge_block(_LOWER_LEFT, inner, inner)
    )
    blocked = [merge_block(layer, size, size) for layer in range(4)]
    if inner:
        blocked[_SOUTH_EAST] |= shift_layer(_LOWER_LEFT, inner, 0)
        blocked[_SOUTH_EAST] |= shift_layer(_UPPER_RIGHT, 0, inner)
        blocked[_SOUTH_WEST] |= shift_layer(_LOWER_RIGHT, -1, 0)
        blocked[_SOUTH_WEST] |= shift_layer(_UPPER_LEFT, inner - 1, inner)
    padded_fits = np.zeros((height + 2, width + 2), dtype=bool)
    padded_fits[1:-1, 1:-1] = fits
    masks = np.zeros((height + 2, width + 2), dtype=np.uint8)
    for index, (dx, dy) in enumerate(DIRECTIONS[:4]):
        targets = np.s_[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]
        is_open = (fits & padded_fits[targets] & ~blocked[index]).astype(np.uint8)
        masks[1:-1, 1:-1] |= is_open * np.uint8(1 << index)
        masks[targets] |= is_open * np.uint8(16 << index)
    return fits, masks[1:-1, 1:-1]


def _intersect_lines(
    across: Floats, along: Floats, line_count: int, length: int
) -> tuple[Booleans, Booleans]:
    """Intersect segments with the parallel lines on which `across` is 0, 1, ... `line_count` - 1.

    `across` and `along` have a row for each end of the segments, and their columns are four equal
    groups, one for each family of lines. Returns two arrays indexed by [family, line, i]: whether a
    segment touches the line from `along` = i to i + 1, and at i exactly.
    """
    first = _clip_values(np.ceil(np.minimum(*across) - TOLERANCE), line_count).astype(np.intp)
    stop = _clip_values(np.floor(np.maximum(*across) + TOLERANCE + 1), line_count).astype(np.intp)
    owners, lines = expand_ranges(first, stop - first, (stop - first).cumsum())
    slopes = across[1] - across[0]
    slopes[slopes == 0] = TOLERANCE**2
    # The part of each segment within `TOLERANCE` of the line: all of it, if it runs along the line.
    margins = np.array([[-TOLERANCE], [TOLERANCE]])
    fractions = _clip_values((lines - across[0][owners] + margins) / slopes[owners], 1)
    positions = along[0][owners] + fractions * (along[1] - along[0])[owners]
    low = np.ceil(np.minimum(*positions) - TOLERANCE)
    high = np.floor(np.maximum(*positions) + TOLERANCE) + 1
    row_offsets = (owners // (across.shape[1] // 4) * line_count + lines) * length
    stops = _clip_values(high, length).astype(np.intp)
    starts = _clip_values(low - 1, length).astype(np.intp)
    touch_indexes, indexes = expand_ranges(starts, stops - starts, (stops - starts).cumsum())
    cells = row_offsets[touch_indexes] + indexes
    steps, centres = np.zeros((2, 4 * line_count * length), dtype=bool)
    steps[cells] = True
    centres[cells[indexes >= low[touch_indexes]]] = True
    return steps.reshape(4, line_count, length), centres.reshape(4, line_count, length)


def _clip_values(values: Floats, maximum: int) -> Floats:
    """As `values.clip(0, maximum)`, which has a much higher cost for each call."""
    clipped: Floats = np.minimum(np.maximum(values, 0), maximum)
    return clipped
