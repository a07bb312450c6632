"""What a `GameMap` derives from its walls and doors, each part built on first use, and cached."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TypeVar

import numpy as np

from tablekeep.arguments import create_argument_error
from tablekeep.cache_scope import cache_recent_values
from tablekeep.geometry.model import Door, Point, Square, Wall
from tablekeep.geometry.obstacles import rasterize_segments
from tablekeep.geometry.segments import Booleans, Floats, Segments, build_segments
from tablekeep.geometry.step_graph import StepGraph
from tablekeep.geometry.visibility import Occluders, View

K = TypeVar("K")
V = TypeVar("V")

_EDGE_INSET = 1e-7
_MAX_CACHED_VIEWS = 48
_MAX_CACHED_LINES = 2_000
_MAX_CACHED_STEPS = 5_000
_MAX_CACHED_SQUARES = 200_000
_MAX_CACHED_SEARCHES = 8


class WallIndex:
    """The part that does not depend on doors. Equal if built from the identical `walls` tuple."""

    def __init__(self, walls: tuple[Wall, ...], width: int, height: int) -> None:
        # Holding `walls` keeps its id from being reused.
        self._walls, self.width, self.height = walls, width, height
        self._key = (id(walls), width, height)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WallIndex) and self._key == other._key

    @cached_property
    def opaque(self) -> Segments:
        return build_segments([wall for wall in self._walls if wall.kind != "window"])

    @cached_property
    def windows(self) -> Segments:
        return build_segments([wall for wall in self._walls if wall.kind == "window"])

    @cached_property
    def obstacles(self) -> Booleans:
        return rasterize_segments(self.opaque.join_segments(self.windows), self.width, self.height)


class MapIndex:
    """Answers a `GameMap`'s queries, once their arguments are checked."""

    def __init__(self, walls: WallIndex, shut_doors: tuple[Door, ...]) -> None:
        self._walls, self._shut_doors = walls, shut_doors
        self._width, self._height = walls.width, walls.height
        self.lines: dict[tuple[Point, Point], tuple[bool, bool]] = {}
        """The cached results of `trace_line`."""
        self._graphs: dict[tuple[int, bool], StepGraph] = {}
        self._views: dict[tuple[Point, float | None], View | None] = {}
        self._step_counts: dict[object, Mapping[Square, int]] = {}
        self._doors_crossed: dict[tuple[Square, Square, int], list[Door]] = {}

    def trace_line(self, a: Point, b: Point) -> tuple[bool, bool]:
        """Return whether `b` is in sight from `a`, and whether the line touches a window."""
        is_on_map = self._contains_point(a) and self._contains_point(b)
        result = (
            is_on_map and not self._opaque.is_touched(a, b),
            is_on_map and self._walls.windows.is_touched(a, b),
        )
        self.lines[b, a] = _store_value(self.lines, (a, b), result, _MAX_CACHED_LINES)
        return result

    def get_view(self, origin: Point, radius: float | None = None) -> View | None:
        """Return the view from `origin`, or None if it is off the map or on an opaque segment."""
        return self._views.get((origin, radius)) or _store_value(
            self._views, (origin, radius), self._compute_view(origin, radius), _MAX_CACHED_VIEWS
        )

    def list_points_in_sight(self, origin: Point, points: Sequence[Point]) -> list[bool]:
        targets = _convert_points(points)
        results = np.zeros(len(targets), dtype=bool)
        if len(targets) and (view := self.get_view(origin)):
            x, y = targets.T
            margins = np.minimum(np.minimum(x, self._width - x), np.minimum(y, self._height - y))
            # A view may omit walls on the map's edge, so lines that reach it test every segment.
            is_inner = (margins >= _EDGE_INSET) & (view.origin == origin)
            is_on_edge = (margins >= 0) & ~is_inner
            results[is_inner] = view.list_in_sight(targets.compress(is_inner, axis=0))
            if is_on_edge.any():
                results[is_on_edge] = ~self._opaque.list_touched(origin, targets[is_on_edge])
        booleans: list[bool] = results.tolist()
        return booleans

    def get_step_graph(self, size: int, through_doors: bool) -> StepGraph:
        if (size, through_doors) not in self._graphs:
            doors = [
                door
                for door in self._shut_doors
                if not through_doors or door.state == "locked" or door.is_secret
            ]
            obstacles = _rasterize_doors(tuple(doors), self._width, self._height)
            self._graphs[size, through_doors] = StepGraph(obstacles | self._walls.obstacles, size)
        return self._graphs[size, through_doors]

    def get_step_counts(
        self,
        graph: StepGraph,
        starts: frozenset[Square],
        blocked: frozenset[Square],
        max_steps: int,
    ) -> Mapping[Square, int]:
        key = graph, starts, blocked, max_steps
        return self._step_counts.get(key) or _store_value(
            self._step_counts,
            key,
            MappingProxyType(graph.compute_step_counts(starts, blocked, max_steps)),
            min(_MAX_CACHED_SEARCHES, _MAX_CACHED_SQUARES // (self._width * self._height)),
        )

    def list_doors_crossed(self, square: Square, next_square: Square, size: int) -> list[Door]:
        key = square, next_square, size
        if (doors := self._doors_crossed.get(key)) is None:
            doors = [door for door in self._shut_doors if _does_door_block(door, *key)]
            _store_value(self._doors_crossed, key, doors, _MAX_CACHED_STEPS)
        return list(doors)

    @cached_property
    def _opaque(self) -> Segments:
        return self._walls.opaque.join_segments(build_segments(self._shut_doors))

    @cached_property
    def _occluders(self) -> Occluders:
        return Occluders(self._opaque, self._width, self._height)

    def _contains_point(self, point: Point) -> bool:
        return 0 <= point[0] <= self._width and 0 <= point[1] <= self._height

    def _compute_view(self, origin: Point, radius: float | None) -> View | None:
        if radius is not None and radius < _EDGE_INSET:
            return None
        (x, y), right, bottom = origin, self._width - _EDGE_INSET, self._height - _EDGE_INSET
        if not (_EDGE_INSET <= x <= right and _EDGE_INSET <= y <= bottom):
            if not self._contains_point(origin) or self._opaque.is_touched(origin, origin):
                return None
            origin = min(max(x, _EDGE_INSET), right), min(max(y, _EDGE_INSET), bottom)
        return self._occluders.compute_view(origin, radius)


def get_map_index(
    width: int, height: int, walls: tuple[Wall, ...], doors: tuple[Door, ...]
) -> MapIndex:
    """Return an index that recent maps with the identical `walls` and equal doors share.

    A simulation that opens the same door in every fight then finds its caches filled.
    """
    shut_doors = tuple([door for door in doors if door.state != "open"])
    return _intern_map_index(_intern_wall_index(WallIndex(walls, width, height)), shut_doors)


_intern_map_index = lru_cache(maxsize=32)(MapIndex)


@lru_cache(maxsize=16)
def _intern_wall_index(index: WallIndex) -> WallIndex:
    return index


@cache_recent_values(2)
def _rasterize_doors(doors: tuple[Door, ...], width: int, height: int) -> Booleans:
    """A map as the party knows it gains walls at most steps, and keeps its doors."""
    return rasterize_segments(build_segments(doors), width, height)


def _store_value(cache: dict[K, V], key: K, value: V, max_size: int) -> V:
    # Emptying a full cache, unlike evicting one entry, needs no lock between threads.
    if len(cache) >= max_size:
        cache.clear()
    cache[key] = value
    return value


def _convert_points(points: Sequence[Point]) -> Floats:
    with suppress(TypeError, ValueError, OverflowError):
        array = np.asarray(points, dtype=np.float64).reshape(len(points), 2)
        if np.isfinite(array).all():
            return array
    raise create_argument_error("points", points, "a list of points, such as [(2.5, 3.5)]")


def _does_door_block(door: Door, square: Square, next_square: Square, size: int) -> bool:
    """Test the step against `door` alone, on a map that is just large enough for the step."""
    left, top = min(square.x, next_square.x), min(square.y, next_square.y)
    (x1, y1), (x2, y2), side = door.start, door.end, size + 1
    if max(x1, x2) < left or min(x1, x2) > left + side:
        return False
    if max(y1, y2) < top or min(y1, y2) > top + side:
        return False
    graph = _build_local_graph(Wall((x1 - left, y1 - top), (x2 - left, y2 - top)), size)
    start, goal = (Square(x - left, y - top) for x, y in (square, next_square))
    return goal not in graph.compute_step_counts([start], (), 1)


@lru_cache(maxsize=1024)
def _build_local_graph(wall: Wall, size: int) -> StepGraph:
    return StepGraph(rasterize_segments(build_segments([wall]), size + 1, size + 1), size)
