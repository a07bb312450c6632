"""Clips drawings to the cells that the party knows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.segments import Booleans, Floats, Indices
from tablekeep.rules.map.terrain import WALL_STYLES
from tablekeep.table.model.drawings import MapDrawing, Point
from tablekeep.table.model.scenes import get_midpoint
from tablekeep.table.sight import raster
from tablekeep.table.sight.known_map import KnownMap

_EPSILON = 1e-6
_SAMPLES_PER_SQUARE = 8


@dataclass(frozen=True)
class _Samples:
    """Points along the drawings, in order. `owners` has the index of each point's drawing."""

    points: Floats
    owners: Indices
    is_vertex: Booleans
    is_fill: Booleans
    is_stone: Booleans


def clip_drawings(known_map: KnownMap) -> tuple[MapDrawing, ...]:
    """Return the known parts of the non-secret drawings. A fill is cut to whole squares."""
    drawings = known_map.scene.drawings
    samples = _sample_drawings(drawings)
    if not len(samples.points):
        return ()
    is_known = _list_known_samples(known_map, samples)
    is_joined = is_known[1:] & is_known[:-1] & (samples.owners[1:] == samples.owners[:-1])
    firsts = (is_known & ~np.append(False, is_joined)).nonzero()[0].tolist()
    lasts = (is_known & ~np.append(is_joined, False)).nonzero()[0].tolist()
    fills, others = set(), []
    for first, last in zip(firsts, lasts, strict=True):
        drawing = drawings[samples.owners[first]]
        inner = (samples.is_vertex[first + 1 : last].nonzero()[0] + first + 1).tolist()
        points = tuple((x, y) for x, y in samples.points[[first, *inner, last]].round(3).tolist())
        if drawing.label:
            others.append(drawing)
        elif not drawing.is_fill:
            others += [replace(drawing, points=points)] if first < last else []
        elif first < last or not _is_diagonal(drawing):
            fills.add(replace(drawing, points=points))
    # The order of fills follows their first squares, which may be unseen.
    return (*sorted(fills, key=lambda fill: (fill.style, fill.points)), *others)


def _list_known_samples(known_map: KnownMap, samples: _Samples) -> Booleans:
    cells = samples.points * raster.CELLS_PER_SQUARE
    is_known = _look_up(known_map.cells, cells - _EPSILON) | _look_up(
        known_map.cells, cells + _EPSILON
    )
    if samples.is_fill.any():
        squares = raster.reduce_to_squares(known_map.cells)
        is_known = np.where(samples.is_fill, _look_up(squares, samples.points), is_known)
        # A typed map draws a secret door as stone, which gives way once the door is found.
        for x, y in map(get_midpoint, known_map.doors):
            squares[math.floor(y) : math.ceil(y), math.floor(x) : math.ceil(x)] = False
        is_known &= ~samples.is_stone | _look_up(squares, samples.points)
    return is_known


def _look_up(mask: Booleans, points: Floats) -> Booleans:
    x, y = np.floor(points).astype(np.intp).T
    is_inside = (x >= 0) & (y >= 0) & (x < mask.shape[1]) & (y < mask.shape[0])
    is_set: Booleans = is_inside & mask[y * is_inside, x * is_inside]
    return is_set


def _is_stone(drawing: MapDrawing) -> bool:
    return drawing.is_fill and drawing.style in WALL_STYLES


def _is_diagonal(drawing: MapDrawing) -> bool:
    (x1, y1), (x2, y2) = drawing.points[0], drawing.points[-1]
    return x1 != x2 and y1 != y2


@cache_recent(8)
def _sample_drawings(drawings: tuple[MapDrawing, ...]) -> _Samples:
    rows = [
        (*point, index, is_vertex, drawing.is_fill, _is_stone(drawing))
        for index, drawing in enumerate(drawings)
        if not drawing.secret
        for point, is_vertex in _iterate_samples(drawing)
    ]
    table = np.array(rows, dtype=float).reshape(-1, 6)
    is_vertex, is_fill, is_stone = table[:, 3:].T.astype(bool)
    return _Samples(table[:, :2], table[:, 2].astype(np.intp), is_vertex, is_fill, is_stone)


def _iterate_samples(drawing: MapDrawing) -> Iterator[tuple[Point, bool]]:
    """Yield the vertices and, between them, the crossings of a lattice along the major axis."""
    rate = 1 if drawing.is_fill else _SAMPLES_PER_SQUARE
    yield drawing.points[0], True
    for start, end in pairwise(drawing.points):
        axis = abs(end[1] - start[1]) > abs(end[0] - start[0])
        first, last = start[axis] * rate - 0.5, end[axis] * rate - 0.5
        steps = range(math.floor(min(first, last)) + 1, math.ceil(max(first, last)))
        for step in steps if first < last else reversed(steps):
            fraction = (step - first) / (last - first)
            x, y = (a + (b - a) * fraction for a, b in zip(start, end, strict=True))
            yield (x, y), False
        yield end, True
