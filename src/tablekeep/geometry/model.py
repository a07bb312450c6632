"""What a map holds. Coordinates are in squares from the top left, with y increasing downwards."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablekeep.errors import TablekeepError

MAX_MAP_SIDE_SQUARES = 200
MAX_WALLS = 25_000
MAX_DOORS = 2_000
MAX_LIGHTS = 500
MAX_COORDINATE = 100_000
"""The largest magnitude of a coordinate. Within it, rounding errors stay below `TOLERANCE`."""
TOLERANCE = 1e-9
"""Lines closer than this touch, so that decimal coordinates meet in spite of binary rounding."""

Point = tuple[float, float]
Lighting = Literal["bright", "dim", "dark"]
WallKind = Literal["wall", "window"]
DoorState = Literal["open", "closed", "locked"]


class MapError(TablekeepError):
    """A map exceeds a limit, or has an invalid size or coordinate."""


class Square(NamedTuple):
    x: int
    y: int

    def get_distance(self, other: "Square") -> int:
        """Return the Chebyshev distance in squares: a diagonal step costs 1."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def get_centre(self, size: int = 1) -> Point:
        """Return the centre of a token `size` squares wide, whose top left square this is."""
        return self.x + size / 2, self.y + size / 2


@dataclass(frozen=True, slots=True)
class Wall:
    """A segment that blocks movement. A wall also blocks sight; a window gives cover instead."""

    start: Point
    end: Point
    kind: WallKind = "wall"


@dataclass(frozen=True, slots=True)
class Door:
    """A segment that blocks sight and movement unless it is open."""

    id: str
    start: Point
    end: Point
    state: DoorState = "closed"
    is_secret: bool = False

    def __hash__(self) -> int:
        # Faster than hashing every field, and allows lists as ends.
        return hash(self.id)


@dataclass(frozen=True, slots=True)
class Light:
    """A fixed light source. `radius` is in squares, and `colour` has the form `#rrggbb`."""

    id: str
    position: Point
    radius: float
    colour: str = "#ffd9a0"


def check_map_limits(wall_count: int = 0, door_count: int = 0, light_count: int = 0) -> None:
    """Raise `MapError` if a count exceeds its limit."""
    for noun, count, limit in (
        ("wall segments", wall_count, MAX_WALLS),
        ("doors", door_count, MAX_DOORS),
        ("lights", light_count, MAX_LIGHTS),
    ):
        if count > limit:
            raise MapError(f"The map has {count:,} {noun}; the limit is {limit:,}.")
