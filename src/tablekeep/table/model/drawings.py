"""Polylines and labels on a map, and clipping them to the area without fog."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from tablekeep.rules.map.terrain import TerrainStyle
from tablekeep.table.model.fog import CLEAR, Fog, is_fogged

Point: TypeAlias = tuple[float, float]  # noqa: UP040 - mypy 1.10 lacks `type`
"""`(x, y)` in squares from the map's top left corner. Grid lines cross at whole numbers."""

_EPSILON = 1e-6


@dataclass(frozen=True, slots=True)
class MapDrawing:
    """A polyline through `points` or, with a `label`, text centred on the first point.

    Only the GM sees a `secret` drawing. With `is_fill`, it is a terrain fill one square wide.
    """

    points: tuple[Point, ...]
    label: str = ""
    style: TerrainStyle = "wall"
    secret: bool = False
    is_fill: bool = False

    @property
    def length(self) -> float:
        return sum(math.dist(start, end) for start, end in pairwise(self.points))

    def get_distance(self, point: Point) -> float:
        """Return the distance in squares from `point` to the nearest part of the drawing."""
        segments = pairwise((self.points[0], *self.points))
        return min(
            math.dist(point, project_onto_segment(start, end, point)) for start, end in segments
        )


@lru_cache(maxsize=256)
def clip_drawings_to_fog(
    drawings: tuple[MapDrawing, ...], fog: Fog, width: int, height: int
) -> tuple[MapDrawing, ...]:
    """Return the parts of the non-secret `drawings` that players see on a map of this size.

    A line is cut where it enters fog. One that runs along the edge of the fog is kept.
    """
    public = (drawing for drawing in drawings if not drawing.secret)
    if fog:
        return tuple(piece for drawing in public for piece in _clip_drawing(drawing, fog))
    # Parts outside the map remain after the grid is cropped, and may have been under fog.
    map_mask = (CLEAR * width,) * height
    return tuple(
        piece
        for drawing in public
        for piece in (
            [drawing]
            if all(0 <= x <= width and 0 <= y <= height for x, y in drawing.points)
            else _clip_drawing(drawing, map_mask)
        )
    )


def _clip_drawing(drawing: MapDrawing, fog: Fog) -> list[MapDrawing]:
    if drawing.label:
        x, y = drawing.points[0]
        return [] if is_fogged(fog, math.floor(x), math.floor(y)) else [drawing]
    polylines: list[list[Point]] = []
    for segment in pairwise(drawing.points):
        for start, end in _clip_segment(*segment, fog):
            if polylines and polylines[-1][-1] == start:
                polylines[-1].append(end)
            else:
                polylines.append([start, end])
    return [replace(drawing, points=tuple(polyline)) for polyline in polylines]


def _clip_segment(start: Point, end: Point, fog: Fog) -> Iterator[tuple[Point, Point]]:
    """Yield the parts of a segment that lie in or on the edge of a clear square."""
    fractions = sorted(
        {0, 1, *_find_grid_crossings(start[0], end[0]), *_find_grid_crossings(start[1], end[1])}
    )
    visible_from = None
    for low, high in pairwise(fractions):
        if high - low < _EPSILON:
            continue
        if touches_clear_square(_interpolate_point(start, end, (low + high) / 2), fog):
            visible_from = low if visible_from is None else visible_from
        elif visible_from is not None:
            yield (
                _round_point(_interpolate_point(start, end, visible_from)),
                _round_point(_interpolate_point(start, end, low)),
            )
            visible_from = None
    if visible_from is not None:
        yield _round_point(_interpolate_point(start, end, visible_from)), _round_point(end)


def _find_grid_crossings(start: float, end: float) -> Iterator[float]:
    """Yield the fraction of the way from `start` to `end` at which each grid line is crossed."""
    lines = range(math.floor(min(start, end)) + 1, math.ceil(max(start, end)))
    return ((line - start) / (end - start) for line in lines)


def touches_clear_square(point: Point, fog: Fog) -> bool:
    x, y = point
    return not (
        is_fogged(fog, math.floor(x - _EPSILON), math.floor(y - _EPSILON))
        and is_fogged(fog, math.floor(x + _EPSILON), math.floor(y + _EPSILON))
    )


def _interpolate_point(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def _round_point(point: Point) -> Point:
    return round(float(point[0]), 2), round(float(point[1]), 2)


def project_onto_segment(start: Point, end: Point, point: Point) -> Point:
    delta_x, delta_y = end[0] - start[0], end[1] - start[1]
    dot_product = (point[0] - start[0]) * delta_x + (point[1] - start[1]) * delta_y
    return _interpolate_point(
        start, end, min(1, max(0, dot_product / (delta_x**2 + delta_y**2 or 1)))
    )
