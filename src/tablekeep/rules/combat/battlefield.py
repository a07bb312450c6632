"""Cached map queries for the policy, which the lab repeats millions of times.

Reach and sight are those of `Board`, and steps those of `GameMap`. A set of squares is a bitset:
an integer with bit `y * width + x` set for each member, so that a breadth-first search advances
its whole frontier with eight shifts.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from tablekeep.cache_scope import cache_recent_values
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Lighting, Square
from tablekeep.rules.map.board import DEFAULT_VISION, Board, Vision

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
_CarriedLight = tuple[Square, int, float]
"""The bearer's square and size, and the light's radius."""

MAX_FIRING_RADIUS = 16
"""A firing position is sought within this many squares of its target."""
_MAX_CACHE_ENTRIES = 100_000
_MAX_CACHED_NEIGHBOUR_LISTS = 20_000
_MAX_CACHED_BITS = 100_000_000
_MAX_CACHED_DOOR_STATES = 16


@dataclass(slots=True, eq=False)
class Unit:
    """A character's token, as the policy reads it. Planning updates `square`."""

    id: str
    side: str
    square: Square
    size: int = 1
    vision: Vision = DEFAULT_VISION
    health: int = 1

    def get_distance(self, other: "Unit") -> int:
        """As `Board.get_distance`."""
        (x, y), (other_x, other_y) = self.square, other.square
        dx = other_x - x - self.size if other_x > x else x - other_x - other.size
        dy = other_y - y - self.size if other_y > y else y - other_y - other.size
        distance = (dx if dx > dy else dy) + 1
        return distance if distance > 0 else 0


class _Cache(dict[K, V]):
    """Computes a missing value with `compute_value(*key)`, and is emptied when it is full."""

    def __init__(self, compute_value: Callable[..., V], max_entries: int) -> None:
        self._compute_value, self._max_entries = compute_value, max_entries

    def __missing__(self, key: Any) -> V:
        if len(self) >= self._max_entries:
            self.clear()
        value = self[key] = self._compute_value(*key)
        return value


class Battlefield:
    """One map under one lighting. Its caches are keyed by tuples of their functions' parameters.

    `box_sets`, `reach_sets` and `sight_sets` hold the squares on which a token of `size` could
    stand, relative to another token of `other_size` on `other_square`.
    """

    def __init__(self, game_map: GameMap, lighting: Lighting) -> None:
        self.game_map, self.lighting, self.width = game_map, lighting, game_map.width
        max_sets = _MAX_CACHED_BITS // (game_map.width * game_map.height + 1000)
        self.box_sets = _Cache[Any, int](self._compute_box_set, max_sets)
        self.reach_sets = _Cache[Any, int](self._compute_reach_set, max_sets)
        self.sight_sets = _Cache[Any, int](self._compute_sight_set, max_sets)
        self.crossed_door_ids = _Cache[Any, tuple[str, ...]](
            self._list_crossed_door_ids, _MAX_CACHE_ENTRIES
        )
        self._steps = _Cache[Any, list[tuple[int, int]]](self._list_steps, _MAX_CACHE_ENTRIES)
        self._predecessors = _Cache[Any, list[tuple[int, Square]]](
            self._sort_neighbours, _MAX_CACHED_NEIGHBOUR_LISTS
        )
        self._lines = _Cache[Any, bool](self._compute_line_of_sight, _MAX_CACHE_ENTRIES)
        self._blasts = _Cache[Any, bool](self._compute_blast, _MAX_CACHE_ENTRIES)
        self._covers = _Cache[Any, bool](self._compute_cover, _MAX_CACHE_ENTRIES)
        self._sights = _Cache[Any, bool](self._compute_sight, _MAX_CACHE_ENTRIES)
        self._illuminations = _Cache[Any, bool](self._compute_illumination, _MAX_CACHE_ENTRIES)
        self._with_open_door = _Cache[Any, Battlefield](self._open_door, _MAX_CACHED_DOOR_STATES)
        self.has_shut_doors = any(door.state != "open" for door in game_map.doors)

    def open_door(self, door_id: str) -> "Battlefield":
        return self._with_open_door[(door_id,)]

    # Bitsets

    def get_bit(self, square: Square) -> int:
        return 1 << square[1] * self.width + square[0]

    def iterate_squares(self, squares: int) -> Iterator[Square]:
        """Yield the members of the bitset `squares`, in row-major order."""
        while squares:
            bit = squares & -squares
            y, x = divmod(bit.bit_length() - 1, self.width)
            yield Square(x, y)
            squares ^= bit

    # Paths

    def iterate_layers(self, mover: Unit, blocked: int, through_doors: bool) -> Iterator[int]:
        """Yield the squares that are 0, 1, 2 and more steps from `mover`, avoiding `blocked`."""
        steps = self._steps[mover.size, through_doors]
        layer = self.get_bit(mover.square)
        closed = blocked | layer
        while layer:
            yield layer
            neighbours = 0
            for offset, origins in steps:
                if offset > 0:
                    neighbours |= (layer & origins) << offset
                else:
                    neighbours |= (layer & origins) >> -offset
            layer = neighbours & ~closed
            closed |= layer

    def trace_path(
        self, mover: Unit, layers: list[int], goal: Square, through_doors: bool
    ) -> list[Square]:
        """Return a shortest path to `goal`, which is in the last of `layers`, with both ends.

        Each step back takes the square that is nearest to the start in a straight line.
        """
        predecessors, size, start = self._predecessors, mover.size, mover.square
        path = [goal]
        for layer in layers[-2::-1]:
            for index, square in predecessors[size, through_doors, start, path[-1]]:
                if layer >> index & 1:
                    path.append(square)
                    break
        return path[::-1]

    # Reach and sight

    def is_adjacent(self, unit: Unit, other: Unit) -> bool:
        (x, y), (other_x, other_y) = unit.square, other.square
        return (
            -other.size <= other_x - x <= unit.size
            and -other.size <= other_y - y <= unit.size
            and self.reach_sets[unit.size, other.square, other.size] >> y * self.width + x & 1 == 1
        )

    def has_cover(self, unit: Unit, other: Unit) -> bool:
        return self._covers[unit.square, unit.size, other.square, other.size]

    def is_in_blast(self, centre: Unit, other: Unit, radius: int) -> bool:
        """As `Board.list_in_blast`."""
        pair = centre.square, centre.size, other.square, other.size
        return centre.get_distance(other) <= radius and self._blasts[pair, radius]

    def can_see(self, unit: Unit, other: Unit, light_bearers: list[Unit]) -> bool:
        """As `Board.can_see`. Lights add up, so each carried one is tried, and cached, alone."""
        pair = unit.square, unit.size, other.square, other.size
        if not self._lines[pair]:
            return False
        if self.lighting == "bright" or self._sights[pair, unit.vision.get_range(self.lighting)]:
            return True
        return any(
            bearer.get_distance(other) <= (radius := bearer.vision.light_squares) + 1
            and self._sights[pair, 0, (bearer.square, bearer.size, radius)]
            for bearer in light_bearers
        )

    def is_lit(self, unit: Unit, light_bearers: list[Unit]) -> bool:
        """As `Board.is_lit`."""
        if self.lighting == "bright" or self._illuminations[unit.square, unit.size, None]:
            return True
        return any(
            self._illuminations[unit.square, unit.size, (b.square, b.size, b.vision.light_squares)]
            for b in light_bearers
        )

    # Cache misses

    def _open_door(self, door_id: str) -> "Battlefield":
        game_map = Board(game_map=self.game_map).open_door(door_id).terrain
        return Battlefield(game_map, self.lighting)

    def _list_steps(self, size: int, through_doors: bool) -> list[tuple[int, int]]:
        """Return each direction's index offset, and the squares from which it is open."""
        bitsets = self.game_map.get_step_bitsets(size=size, through_doors=through_doors)
        return [(dy * self.width + dx, origins) for (dx, dy), origins in bitsets.items()]

    def _sort_neighbours(
        self, size: int, through_doors: bool, start: Square, square: Square
    ) -> list[tuple[int, Square]]:
        """Return the bit index and square of each step from `square`, nearest to `start` first."""
        index, bit = square.y * self.width + square.x, self.get_bit(square)
        indexes = (
            index + offset for offset, origins in self._steps[size, through_doors] if origins & bit
        )
        neighbours = [(other, Square(other % self.width, other // self.width)) for other in indexes]
        return sorted(
            neighbours, key=lambda neighbour: (math.dist(neighbour[1], start), neighbour[0])
        )

    def _list_crossed_door_ids(
        self, square: Square, next_square: Square, size: int
    ) -> tuple[str, ...]:
        return tuple(d.id for d in self.game_map.list_doors_crossed(square, next_square, size))

    def _compute_box_set(
        self, size: int, other_square: Square, other_size: int, radius: int
    ) -> int:
        """Return the squares at a distance of at most `radius`, ignoring walls."""
        (x, y), width = other_square, self.width
        left, right = max(0, x - size + 1 - radius), min(width, x + other_size + radius)
        top = max(0, y - size + 1 - radius)
        bottom = min(self.game_map.height, y + other_size + radius)
        row = (1 << max(0, right - left)) - 1 << left
        return sum(row << row_index * width for row_index in range(top, bottom))

    def _compute_reach_set(self, size: int, other_square: Square, other_size: int) -> int:
        board = self._create_board(other_square, size, other_square, other_size)
        nearby = self.iterate_squares(self.box_sets[size, other_square, other_size, 1])
        return sum(self.get_bit(s) for s in nearby if board.can_reach("unit", s, "other"))

    def _compute_sight_set(self, size: int, other_square: Square, other_size: int) -> int:
        """Return the squares within `MAX_FIRING_RADIUS` with a line from centre to centre."""
        (x, y), radius, game_map = other_square, MAX_FIRING_RADIUS, self.game_map
        columns = range(max(0, x - radius), min(game_map.width, x + radius + 1))
        rows = range(max(0, y - radius), min(game_map.height, y + radius + 1))
        points = [(column + size / 2, row + size / 2) for row in rows for column in columns]
        in_sight = game_map.list_points_in_sight(other_square.get_centre(other_size), points)
        digits = bytes(in_sight).translate(bytes.maketrans(b"\0\1", b"01"))
        return sum(
            int(digits[index * len(columns) : (index + 1) * len(columns)][::-1], 2)
            << row * self.width + columns.start
            for index, row in enumerate(rows)
        )

    def _compute_line_of_sight(self, *pair: Any) -> bool:
        return self._create_board(*pair).has_line_of_sight("unit", "other")

    def _compute_cover(self, *pair: Any) -> bool:
        return self._create_board(*pair).has_cover("unit", "other")

    def _compute_blast(self, pair: Any, radius: int) -> bool:
        return bool(self._create_board(*pair).list_in_blast("unit", radius))

    def _compute_sight(
        self, pair: Any, vision_range: float, light: _CarriedLight | None = None
    ) -> bool:
        square, size, other_square, other_size = pair
        board = self._create_board(square, size, other_square, other_size, vision_range, light)
        return board.can_see("unit", "other")

    def _compute_illumination(self, square: Square, size: int, light: _CarriedLight | None) -> bool:
        return self._create_board(square, size, square, size, 0, light).is_lit("unit")

    def _create_board(
        self,
        square: Square,
        size: int,
        other_square: Square,
        other_size: int,
        vision_range: float = 0,
        light: _CarriedLight | None = None,
    ) -> Board:
        squares, sizes = (
            {"unit": square, "other": other_square},
            {"unit": size, "other": other_size},
        )
        visions = {"unit": Vision(vision_range, vision_range)}
        if light:
            squares["bearer"], sizes["bearer"], radius = light
            visions["bearer"] = Vision(light_squares=radius)
        return Board(
            squares, game_map=self.game_map, lighting=self.lighting, sizes=sizes, visions=visions
        )


@cache_recent_values(4)
def get_battlefield(game_map: GameMap, lighting: Lighting) -> Battlefield:
    return Battlefield(game_map, lighting)
