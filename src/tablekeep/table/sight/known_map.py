"""A map as the party knows it: explored or lifted by the GM, and not under the GM's fog."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from tablekeep.cache_scope import cache_recent, cache_recent_values
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import MAX_WALLS, Door, Light, Square, Wall
from tablekeep.geometry.segments import Booleans
from tablekeep.table.model.drawings import MapDrawing, touches_clear_square
from tablekeep.table.model.exploration import Exploration
from tablekeep.table.model.fog import Fog
from tablekeep.table.model.scenes import BackgroundImage, Scene, get_midpoint
from tablekeep.table.model.wall_lines import (
    Intervals,
    WallLine,
    index_walls,
    intersect_intervals,
    merge_intervals,
)
from tablekeep.table.sight import raster

LineIndex = Mapping[str, tuple[WallLine, Intervals]]


@dataclass(frozen=True, eq=False)
class KnownMap:
    """`scene` need only have the fields of `get_static_scene`."""

    scene: Scene
    exploration: Exploration

    @cached_property
    def cells(self) -> Booleans:
        scene = self.scene
        cells = raster.decode_regions(self.exploration.regions, scene.width, scene.height)
        if scene.lifted:
            cells |= raster.rasterize_clear_squares(scene.lifted, scene.width, scene.height)
        cells &= raster.rasterize_clear_squares(scene.fog, scene.width, scene.height)
        return cells

    @cached_property
    def walls(self) -> Mapping[str, tuple[Wall, ...]]:
        """By line key, in sorted order. A secret door is part of its wall."""
        return self._wall_set.by_line

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """The doors that were seen, in the state last seen, sorted by id."""
        scene, states = self.scene, self.exploration.doors
        known = (
            Door(door.id, door.start, door.end, states.get(door.id, "closed"))
            for door in scene.doors
            if not door.is_secret
            and (
                door.id in states
                or (scene.lifted and touches_clear_square(get_midpoint(door), scene.lifted))
            )
            and touches_clear_square(get_midpoint(door), scene.fog)
        )
        return tuple(sorted(known, key=lambda door: door.id))

    @cached_property
    def game_map(self) -> GameMap:
        true_map = self.scene.game_map
        assert true_map is not None
        return _create_game_map(true_map.width, true_map.height, self._wall_set, self.doors)

    def find_path(
        self, start: Square, goal: Square, size: int, blocked: frozenset[Square]
    ) -> list[Square] | None:
        """Return a shortest path over known squares. A single step may lead to an unknown one."""
        path = self.game_map.find_path(start, goal, size=size, blocked=blocked)
        if path is None or len(path) <= 2 or self.contains_squares(path[1:]):
            return path
        if not self.contains_squares([goal]):
            return None
        return self.game_map.find_path(start, goal, size=size, blocked=blocked | self.frontier)

    def contains_squares(self, squares: Iterable[Square]) -> bool:
        """Return whether the party knows the centre of each of `squares`."""
        return all(self._squares[y, x] for x, y in squares)

    @cached_property
    def frontier(self) -> frozenset[Square]:
        """The unknown squares that are adjacent to a known one. They enclose every known path."""
        squares = self._squares[: self.scene.height, : self.scene.width]
        padded = np.zeros((len(squares) + 2, squares.shape[1] + 2), dtype=bool)
        padded[1:-1, 1:-1] = squares
        rows = padded[:-2] | padded[1:-1] | padded[2:]
        is_near = rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
        y, x = (is_near > squares).nonzero()
        return frozenset(map(Square, x.tolist(), y.tolist()))

    @cached_property
    def _squares(self) -> Booleans:
        return raster.reduce_to_squares(self.cells, raster.CELLS_PER_SQUARE // 2 - 1)

    @cached_property
    def _wall_set(self) -> "_WallSet":
        clipper = _create_clipper(
            _get_apparent_walls(self.scene), self.scene.lifted, self.scene.fog
        )
        return _clip_walls(clipper, self.exploration.lines)


@dataclass(frozen=True, eq=False)
class _WallSet:
    by_line: Mapping[str, tuple[Wall, ...]]

    @cached_property
    def walls(self) -> tuple[Wall, ...]:
        return tuple(chain.from_iterable(self.by_line.values()))


@dataclass(frozen=True, eq=False)
class _ApparentWalls:
    lines: LineIndex


class _WallClipper:
    """Cuts walls to their known parts. It recomputes only the lines of which more has been seen."""

    def __init__(self, lines: LineIndex, lifted: Fog, fog: Fog) -> None:
        self._lines, self._fog = lines, fog
        self._lifted_parts = {
            key: parts
            for key, (line, intervals) in (lines.items() if lifted else ())
            if (parts := line.clip_to_fog(intervals, lifted))
        }
        self._results: dict[str, tuple[Intervals, tuple[Wall, ...]]] = {}
        self._last_set = _WallSet({})

    def clip_walls(self, seen_lines: Mapping[str, Intervals]) -> _WallSet:
        keys = seen_lines.keys() | self._lifted_parts.keys()
        by_line = {}
        for key in sorted(keys):
            seen = seen_lines.get(key, ())
            if (result := self._results.get(key)) is None or result[0] != seen:
                result = self._results[key] = seen, self._clip_line(key, seen)
            if result[1]:
                by_line[key] = result[1]
        if by_line != (wall_set := self._last_set).by_line:
            wall_set = self._last_set = _WallSet(by_line)
        return wall_set

    def _clip_line(self, key: str, seen: Intervals) -> tuple[Wall, ...]:
        if key not in self._lines:
            return ()
        line, intervals = self._lines[key]
        known = merge_intervals(
            (*intersect_intervals(seen, intervals), *self._lifted_parts.get(key, ()))
        )
        return tuple(
            map(line.create_wall, line.clip_to_fog(known, self._fog) if self._fog else known)
        )


def get_static_scene(scene: Scene) -> Scene:
    """Return a scene with only the map of `scene`. It is the same object after a token moves."""
    return _create_static_scene(
        scene.width,
        scene.height,
        scene.walls,
        scene.doors,
        scene.lights,
        scene.fog,
        scene.lifted,
        scene.drawings,
        scene.background,
    )


@cache_recent(2)
def _create_static_scene(
    width: int,
    height: int,
    walls: tuple[Wall, ...],
    doors: tuple[Door, ...],
    lights: tuple[Light, ...],
    fog: Fog,
    lifted: Fog,
    drawings: tuple[MapDrawing, ...],
    background: BackgroundImage | None,
) -> Scene:
    return Scene(
        "",
        "",
        width,
        height,
        walls=walls,
        doors=doors,
        lights=lights,
        fog=fog,
        lifted=lifted,
        drawings=drawings,
        background=background,
    )


def index_apparent_walls(scene: Scene) -> LineIndex:
    """Return the lines of the walls and of the secret doors, which look like walls."""
    return _get_apparent_walls(scene).lines


@cache_recent(2)
def _get_apparent_walls(scene: Scene) -> _ApparentWalls:
    secret_walls = tuple(Wall(door.start, door.end) for door in scene.doors if door.is_secret)
    assert scene.game_map is not None
    return _add_secret_walls(_index_walls(scene.game_map.walls), secret_walls)


@cache_recent(2)
def _index_walls(walls: tuple[Wall, ...]) -> _ApparentWalls:
    return _ApparentWalls(index_walls(walls))


@cache_recent_values(2)
def _add_secret_walls(base: _ApparentWalls, secret_walls: tuple[Wall, ...]) -> _ApparentWalls:
    lines = dict(base.lines)
    for key, (line, intervals) in index_walls(secret_walls).items():
        line, base_intervals = lines.get(key, (line, ()))
        lines[key] = line, merge_intervals((*base_intervals, *intervals))
    return _ApparentWalls(lines)


@cache_recent_values(2)
def _create_clipper(walls: _ApparentWalls, lifted: Fog, fog: Fog) -> _WallClipper:
    return _WallClipper(walls.lines, lifted, fog)


@cache_recent(2)
def _clip_walls(clipper: _WallClipper, seen_lines: Mapping[str, Intervals]) -> _WallSet:
    return clipper.clip_walls(seen_lines)


@cache_recent_values(2)
def _create_game_map(width: int, height: int, walls: _WallSet, doors: tuple[Door, ...]) -> GameMap:
    # Partly seen walls can have more pieces than a map may have walls.
    return GameMap(width, height, walls.walls[:MAX_WALLS], doors)
