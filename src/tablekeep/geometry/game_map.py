"""`GameMap`: sight and movement among walls and doors. numpy is imported on first use."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from math import isfinite
from types import GenericAlias, MappingProxyType
from typing import TYPE_CHECKING, Any

from tablekeep.arguments import convert_argument, create_argument_error
from tablekeep.geometry.model import (
    MAX_MAP_SIDE_SQUARES,
    Door,
    Light,
    MapError,
    Point,
    Square,
    Wall,
    check_map_limits,
)

if TYPE_CHECKING:
    from tablekeep.geometry.map_index import MapIndex

MAX_TOKEN_SIZE = 10
_SQUARES_TEXT = "a list of squares, such as [(2, 3)]"

Coordinates = tuple[int, int]


@dataclass(frozen=True, eq=False, repr=False)
class GameMap:
    """An immutable map of `width` by `height` squares. Raises `MapError` past a limit.

    A point is `(x, y)` in squares from the top left, so the centre of the square `(2, 3)` is
    `(2.5, 3.5)`. A token is `size` squares wide, and its square is its top left one. A line that
    only touches a wall is blocked by it. Walls of no length are ignored.
    """

    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    doors: tuple[Door, ...] = ()
    lights: tuple[Light, ...] = ()

    def __post_init__(self) -> None:
        for name in ("width", "height"):
            object.__setattr__(self, name, _convert_integer(name, getattr(self, name), 0))
        for name, item_type in (("walls", Wall), ("doors", Door), ("lights", Light)):
            object.__setattr__(self, name, _convert_items(name, getattr(self, name), item_type))
        if not (0 < self.width <= MAX_MAP_SIDE_SQUARES and 0 < self.height <= MAX_MAP_SIDE_SQUARES):
            raise MapError(
                f"The map is {self.width} by {self.height} squares. "
                f"A side can have from 1 to {MAX_MAP_SIDE_SQUARES}."
            )
        check_map_limits(len(self.walls), len(self.doors), len(self.lights))

    def __repr__(self) -> str:
        return (
            f"<GameMap {self.width} by {self.height}: {len(self.walls)} walls, "
            f"{len(self.doors)} doors, {len(self.lights)} lights>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return GameMap, (self.width, self.height, self.walls, self.doors, self.lights)

    def has_line_of_sight(self, a: Point, b: Point) -> bool:
        """Return whether both points are on the map, with no wall or shut door between them."""
        return self._trace_line(a, b)[0]

    def has_cover(self, a: Point, b: Point) -> bool:
        """Return whether the line from `a` to `b` touches a window."""
        return self._trace_line(a, b)[1]

    def is_line_clear(self, a: Point, b: Point) -> bool:
        """Return whether the line from `a` to `b` touches nothing that blocks movement."""
        return self._trace_line(a, b) == (True, False)

    def compute_visibility(self, point: Point, *, radius: float | None = None) -> list[Point]:
        """Return the vertices of the simple polygon in sight from `point`, within the map.

        It is empty if `point` is off the map, or on a wall or shut door. With `radius`, it is
        clipped to the axis-aligned square that extends that far from `point`.
        """
        radius = None if radius is None else convert_argument("radius", radius, float)
        view = self._index.get_view(_convert_point("point", point), radius)
        return view.list_vertices() if view else []

    def list_points_in_sight(self, origin: Point, points: Sequence[Point]) -> list[bool]:
        """Return `has_line_of_sight(origin, point)` for each of `points`."""
        return self._index.list_points_in_sight(_convert_point("origin", origin), points)

    def can_occupy(self, square: Coordinates, size: int = 1) -> bool:
        """Return whether all of a token fits on the map at `square`."""
        graph = self._index.get_step_graph(_convert_size(size), False)
        return graph.can_occupy(_convert_square("square", square))

    def can_step(self, square: Coordinates, next_square: Coordinates) -> bool:
        """Return whether the squares are equal or adjacent, with a clear line between centres."""
        return self._index.get_step_graph(1, False).can_step(
            _convert_square("square", square), _convert_square("next_square", next_square)
        )

    def find_path(
        self,
        start: Coordinates,
        goal: Coordinates,
        *,
        size: int = 1,
        blocked: Iterable[Coordinates] = (),
        max_steps: int | None = None,
        through_doors: bool = False,
    ) -> list[Square] | None:
        """Return a shortest list of squares from `start` to `goal`, both included, or None.

        After `start`, the token covers no square in `blocked`. With `through_doors`, it passes
        closed doors that are neither locked nor secret.
        """
        graph = self._index.get_step_graph(_convert_size(size), bool(through_doors))
        return graph.find_path(
            _convert_square("start", start),
            _convert_square("goal", goal),
            _convert_squares("blocked", blocked),
            self._convert_max_steps(max_steps),
        )

    def compute_step_counts(
        self,
        starts: Iterable[Coordinates],
        *,
        size: int = 1,
        blocked: Iterable[Coordinates] = (),
        max_steps: int | None = None,
        through_doors: bool = False,
    ) -> Mapping[Square, int]:
        """Return the fewest steps from any of `starts` to each reachable square, nearest first.

        The other parameters are as for `find_path`. The result is read-only.
        """
        graph = self._index.get_step_graph(_convert_size(size), bool(through_doors))
        return self._index.get_step_counts(
            graph,
            _convert_squares("starts", starts),
            _convert_squares("blocked", blocked),
            self._convert_max_steps(max_steps),
        )

    def get_step_bitsets(
        self, *, size: int = 1, through_doors: bool = False
    ) -> Mapping[Coordinates, int]:
        """Return an integer for each direction `(dx, dy)`, for callers that search many times.

        Its bit `y * width + x` is set if that step is open from `(x, y)`.
        """
        graph = self._index.get_step_graph(_convert_size(size), bool(through_doors))
        return MappingProxyType(graph.bitsets)

    def list_doors_crossed(
        self, square: Coordinates, next_square: Coordinates, size: int = 1
    ) -> list[Door]:
        """Return the shut doors that block the step from `square` to the adjacent `next_square`."""
        start, goal = _convert_square("square", square), _convert_square("next_square", next_square)
        if start.get_distance(goal) > 1:
            raise create_argument_error("next_square", next_square, f"adjacent to {tuple(start)}")
        return self._index.list_doors_crossed(start, goal, _convert_size(size))

    def replace_door(self, door: Door) -> "GameMap":
        """Return a map with `door` instead of the door that has its id."""
        door = convert_argument("door", door, Door)
        if all(other.id != door.id for other in self.doors):
            raise MapError(f"The map has no door with the id {door.id!r}.")
        return replace(self, doors=tuple(door if d.id == door.id else d for d in self.doors))

    @cached_property
    def _index(self) -> "MapIndex":
        from tablekeep.geometry.map_index import get_map_index

        return get_map_index(self.width, self.height, self.walls, self.doors)

    def _trace_line(self, a: Point, b: Point) -> tuple[bool, bool]:
        index = self._index
        try:
            return index.lines[a, b]
        except (KeyError, TypeError):
            pass
        return index.trace_line(_convert_point("a", a), _convert_point("b", b))

    def _convert_max_steps(self, max_steps: int | None) -> int:
        if max_steps is None:
            return self.width * self.height
        return _convert_integer("max_steps", max_steps, 0)


def _convert_items(name: str, value: Any, item_type: type) -> Any:
    """Return a tuple of `item_type`. A tuple is kept, and only its first item is checked."""
    if type(value) is tuple and (not value or isinstance(value[0], item_type)):
        return value
    return convert_argument(name, value, GenericAlias(Sequence, item_type))


def _convert_integer(name: str, value: Any, minimum: int) -> int:
    number: int = value if type(value) is int else convert_argument(name, value, int)
    if number < minimum:
        raise create_argument_error(name, value, f"at least {minimum}")
    return number


def _convert_size(value: Any) -> int:
    size = _convert_integer("size", value, 1)
    if size > MAX_TOKEN_SIZE:
        raise create_argument_error("size", value, f"at most {MAX_TOKEN_SIZE}")
    return size


def _convert_pair(name: str, value: Any, number_type: type, expected: str) -> Any:
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set)
    if not is_list or len(pair := tuple(value)) != 2:
        raise create_argument_error(name, value, expected)
    return [convert_argument(f"{name}[{index}]", pair[index], number_type) for index in (0, 1)]


def _convert_point(name: str, value: Any) -> Point:
    if type(value) is tuple and len(value) == 2:
        x, y = value
        if type(x) is float and type(y) is float and isfinite(x) and isfinite(y):
            return x, y
    x, y = _convert_pair(name, value, float, "a point, such as (2.5, 3.5)")
    return x, y


def _convert_square(name: str, value: Any, expected: str = "a square, such as (2, 3)") -> Square:
    if isinstance(value, tuple) and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value if type(value) is Square else Square(*value)
    return Square(*_convert_pair(name, value, int, expected))


def _convert_squares(name: str, values: Any) -> frozenset[Square]:
    if type(values) is frozenset and {*map(type, values)} <= {Square}:
        return values
    if not isinstance(values, Iterable):
        raise create_argument_error(name, values, _SQUARES_TEXT)
    return frozenset([_convert_square(name, value, _SQUARES_TEXT) for value in values])
