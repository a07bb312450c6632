"""What one character sees from one position: cells, parts of walls, doors and light sources."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import compress, pairwise
from typing import NamedTuple, cast

import numpy as np

from tablekeep.cache_scope import cache_recent, cache_recent_values
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Light, Point, Wall, WallKind
from tablekeep.geometry.segments import Booleans, Floats, expand_ranges
from tablekeep.rules.map.board import UNLIMITED_SQUARES, Board
from tablekeep.table.model.wall_lines import (
    MIN_LENGTH_SQUARES,
    Interval,
    Intervals,
    WallLine,
    index_walls,
    locate_segment,
    merge_intervals,
)
from tablekeep.table.sight.obstacle_faces import rasterize_faces
from tablekeep.table.sight.raster import (
    EMPTY_PATCH,
    MaskPatch,
    PackedPatch,
    clip_to_disc,
    rasterize_polygon,
)

MIN_RANGE_SQUARES = 1.5
"""In any darkness, a character can feel the adjacent squares."""

_MAX_SMALL_VIEW_SQUARES = 500
"""The cells of such a view take at most 4 KB, so many can be cached."""
_SAMPLES_PER_SQUARE = 4
_DOOR_SAMPLE_FRACTIONS = np.linspace(0.05, 0.95, 7)
_SURFACE_OFFSET_SQUARES = 1e-3
_EMPTY_BOUNDS = math.inf, math.inf, -math.inf, -math.inf


@dataclass(frozen=True)
class _Observer:
    """Sees what is in line of sight, and either within `radius` or lit by one of `lights`."""

    game_map: GameMap
    origin: Point
    radius: float
    lights: tuple[Light, ...]

    def list_visible(self, points: Floats, *, are_in_sight: bool = False) -> Booleans:
        """Return whether each point is seen. One on a wall counts as being on its near side."""
        offsets = np.subtract(self.origin, points)
        distances = np.hypot(offsets[:, 0], offsets[:, 1])
        fractions = _SURFACE_OFFSET_SQUARES / np.maximum(distances, _SURFACE_OFFSET_SQUARES)
        points = points + offsets * fractions[:, None]
        in_sight = distances >= 0 if are_in_sight else self._list_in_sight(self.origin, points)
        is_visible: Booleans = in_sight & (distances < self.radius)
        if not (self.lights and np.count_nonzero(is_unlit := in_sight > is_visible)):
            return is_visible
        x, y, radii = np.array([(*light.position, light.radius) for light in self.lights]).T
        is_near = np.hypot(points[:, 0] - x[:, None], points[:, 1] - y[:, None]) <= radii[:, None]
        is_near &= is_unlit
        for index in np.logical_or.reduce(is_near, axis=1).nonzero()[0].tolist():
            if len(candidates := (is_near[index] > is_visible).nonzero()[0]):
                position = self.lights[index].position
                is_visible[candidates] = self._list_in_sight(position, points[candidates])
        return is_visible

    def _list_in_sight(self, origin: Point, points: Floats) -> Booleans:
        in_sight = self.game_map.list_points_in_sight(origin, cast(Sequence[Point], points))
        return np.array(in_sight, dtype=bool)


@dataclass(frozen=True, eq=False)
class Observation:
    """`patch` has the seen cells. Walls and doors are traced on request, since most are known."""

    observer: _Observer
    polygon: Floats
    bounds: Sequence[float]
    patch: PackedPatch

    @cached_property
    def face_patch(self) -> PackedPatch:
        """The near sides of obstacles. Most of these cells are not seen."""
        if not len(self.polygon):
            return EMPTY_PATCH.pack_cells()
        observer = self.observer
        list_discernible = partial(observer.list_visible, are_in_sight=True)
        return rasterize_faces(
            self.polygon,
            self._is_radial,
            observer.origin,
            list_discernible if observer.radius < UNLIMITED_SQUARES else None,
        ).pack_cells()

    @cached_property
    def _is_radial(self) -> Booleans:
        return _list_radial_edges(self.polygon, self.observer.origin)

    @cached_property
    def lights(self) -> tuple[Light, ...]:
        """The lights whose sources are seen."""
        lights = [
            light
            for light in self.observer.lights
            if self._overlaps_box(light.position, light.position)
        ]
        if not lights:
            return ()
        is_seen = self.observer.list_visible(np.array([light.position for light in lights]))
        return tuple(compress(lights, is_seen))

    def filter_doors(self, doors: Iterable[Door]) -> list[Door]:
        """Return those of `doors` that are seen, even if they are secret."""
        if not (doors := [door for door in doors if self._overlaps_box(door.start, door.end)]):
            return []
        ends = np.array([(door.start, door.end) for door in doors], dtype=float)[:, :, None]
        samples = ends[:, 0] + (ends[:, 1] - ends[:, 0]) * _DOOR_SAMPLE_FRACTIONS[:, None]
        is_seen = self.observer.list_visible(samples.reshape(-1, 2)).reshape(len(doors), -1)
        return list(compress(doors, is_seen.any(axis=1)))

    def find_lines(self, known_lines: Mapping[str, Intervals]) -> dict[str, Intervals]:
        """Return the seen parts of walls, as in `Exploration.lines`.

        An edge of the polygon that lies within `known_lines` is left out.
        """
        if not len(self.polygon):
            return {}
        observer, intervals = self.observer, defaultdict[str, list[Interval]](list)
        edges = _locate_edges(_list_wall_edges(self.polygon, self._is_radial), "wall", known_lines)
        if observer.radius >= UNLIMITED_SQUARES:
            runs = [(edge.key, edge.interval) for edge in edges]
        else:
            runs = _find_visible_runs(observer, edges, are_in_sight=True)
        all_windows = _list_window_segments(observer.game_map.walls)
        windows = [ends for ends in all_windows if self._overlaps_box(*ends)]
        runs += _find_visible_runs(observer, _locate_edges(windows, "window", known_lines))
        for key, interval in runs:
            intervals[key].append(interval)
        return {key: merge_intervals(pieces) for key, pieces in intervals.items()}

    def _overlaps_box(self, first: Point, second: Point) -> bool:
        """Return whether the box with these corners is in reach of the polygon's bounding box."""
        (left, top, right, bottom), (x1, y1), (x2, y2) = self.bounds, first, second
        return not (
            (x1 < left and x2 < left)
            or (x1 > right and x2 > right)
            or (y1 < top and y2 < top)
            or (y1 > bottom and y2 > bottom)
        )


class _Edge(NamedTuple):
    """A segment, and its `interval` on the line with `key`."""

    key: str
    interval: Interval
    line: WallLine


def observe_map(board: Board, character_id: str) -> Observation:
    """Return what the character sees from its token, on a complete `board`."""
    origin, game_map = board.get_centre(character_id), board.terrain
    touch_range = MIN_RANGE_SQUARES + (board.get_size(character_id) - 1) * 0.75
    radius = max(touch_range, board.get_vision(character_id).get_range(board.lighting))
    if (bounds := _compute_bounds(game_map, origin)) is None:
        observer, patch = _Observer(game_map, origin, radius, ()), EMPTY_PATCH.pack_cells()
        return Observation(observer, np.zeros((0, 2)), _EMPTY_BOUNDS, patch)
    left, top, right, bottom = bounds
    nearby_lights = tuple(
        light
        for light in (() if board.lighting == "bright" else board.list_lights())
        if left - light.radius < light.position[0] < right + light.radius
        and top - light.radius < light.position[1] < bottom + light.radius
    )
    is_small = (right - left) * (bottom - top) <= _MAX_SMALL_VIEW_SQUARES
    get_observation = _get_small_observation if is_small else _get_large_observation
    return get_observation(_Observer(game_map, origin, radius, nearby_lights))


def _compute_observation(observer: _Observer) -> Observation:
    game_map, origin = observer.game_map, observer.origin
    polygon = _compute_polygon(game_map, origin)
    patch = rasterize_polygon(polygon)
    if observer.radius < UNLIMITED_SQUARES:
        discernible = MaskPatch(patch.left, patch.top, np.zeros_like(patch.cells))
        clip_to_disc(patch, origin, observer.radius).add_to(discernible)
        for light in observer.lights:
            _rasterize_light(game_map, light).add_to(discernible)
        patch.cells[:] &= discernible.cells
    left, top, right, bottom = _compute_bounds(game_map, origin) or _EMPTY_BOUNDS
    margin = 2 * _SURFACE_OFFSET_SQUARES
    bounds = left - margin, top - margin, right + margin, bottom + margin
    return Observation(observer, polygon, bounds, patch.pack_cells())


_get_small_observation = lru_cache(maxsize=2048)(_compute_observation)
_get_large_observation = lru_cache(maxsize=32)(_compute_observation)


@lru_cache(maxsize=4096)
def _compute_bounds(game_map: GameMap, origin: Point) -> list[float] | None:
    """Return `[left, top, right, bottom]` of what is in line of sight, or None if nothing is."""
    polygon = _compute_polygon(game_map, origin)
    return [*polygon.min(axis=0).tolist(), *polygon.max(axis=0).tolist()] if len(polygon) else None


@lru_cache(maxsize=64)
def _compute_polygon(game_map: GameMap, origin: Point) -> Floats:
    return np.array(game_map.compute_visibility(origin)).reshape(-1, 2)


@cache_recent_values(64)
def _rasterize_light(game_map: GameMap, light: Light) -> PackedPatch:
    polygon = np.array(game_map.compute_visibility(light.position, radius=light.radius + 1))
    if not len(polygon):
        return EMPTY_PATCH.pack_cells()
    return clip_to_disc(rasterize_polygon(polygon), light.position, light.radius).pack_cells()


def _list_radial_edges(polygon: Floats, origin: Point) -> Booleans:
    """Return whether each edge, from a vertex to the next, is the side of a shadow."""
    starts = polygon - origin
    ends = np.concatenate((starts[1:], starts[:1]))
    crosses = starts[:, 0] * ends[:, 1] - starts[:, 1] * ends[:, 0]
    lengths = np.hypot(starts[:, 0], starts[:, 1]) * np.hypot(ends[:, 0], ends[:, 1])
    is_radial: Booleans = np.abs(crosses) <= 1e-8 * lengths
    return is_radial


def _list_wall_edges(polygon: Floats, is_radial: Booleans) -> list[tuple[Point, Point]]:
    vertices = polygon.tolist()
    edges = compress(pairwise([*vertices, vertices[0]]), ~is_radial)
    return [edge for edge in edges if math.dist(*edge) >= MIN_LENGTH_SQUARES]


def _locate_edges(
    segments: Iterable[tuple[Point, Point]], kind: WallKind, known_lines: Mapping[str, Intervals]
) -> list[_Edge]:
    """Return the `segments` that are not within `known_lines`."""
    edges = []
    for start, end in segments:
        line, (low, high) = locate_segment(start, end, kind)
        for known_low, known_high in known_lines.get(key := line.key, ()):
            if known_low <= round(low, 7) and round(high, 7) <= known_high:
                break
        else:
            edges.append(_Edge(key, (low, high), line))
    return edges


def _find_visible_runs(
    observer: _Observer, edges: Sequence[_Edge], *, are_in_sight: bool = False
) -> list[tuple[str, Interval]]:
    """Return the line's key and the interval of each seen part of `edges`.

    The samples lie on a fixed lattice, so they do not depend on where an unseen end is.
    """
    if not edges:
        return []
    rows = [
        (*edge.interval, edge.line.slope, edge.line.offset, edge.line.is_steep) for edge in edges
    ]
    table = np.array(rows).T
    firsts = np.floor(table[0] * _SAMPLES_PER_SQUARE + 1e-6).astype(np.intp)
    counts = np.ceil(table[1] * _SAMPLES_PER_SQUARE - 1e-6).astype(np.intp) - firsts
    owners, steps = expand_ranges(firsts, counts, counts.cumsum())
    lows, highs, slopes, offsets, is_steep = table.take(owners, axis=1)
    lows = np.maximum(lows, steps / _SAMPLES_PER_SQUARE)
    highs = np.minimum(highs, (steps + 1) / _SAMPLES_PER_SQUARE)
    majors = (lows + highs) / 2
    points = np.array((majors, slopes * majors + offsets))
    points = np.where(is_steep, points[::-1], points).T
    is_visible = observer.list_visible(points, are_in_sight=are_in_sight)
    is_joined = is_visible[1:] & is_visible[:-1] & (owners[1:] == owners[:-1])
    is_first, is_last = is_visible.copy(), is_visible.copy()
    is_first[1:] &= ~is_joined
    is_last[:-1] &= ~is_joined
    keys = [edges[index].key for index in owners[is_first].tolist()]
    intervals = zip(lows[is_first].tolist(), highs[is_last].tolist(), strict=True)
    return list(zip(keys, intervals, strict=True))


@cache_recent(2)
def _list_window_segments(walls: tuple[Wall, ...]) -> list[tuple[Point, Point]]:
    lines = index_walls(wall for wall in walls if wall.kind == "window")
    return [
        (line.get_point(low), line.get_point(high))
        for line, intervals in lines.values()
        for low, high in intervals
        if not math.isclose(low, high)
    ]
