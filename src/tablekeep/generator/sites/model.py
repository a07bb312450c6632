"""A generated site: its rooms, the connections between them, and its map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.maps import DrawingSpec, MapSpec

SiteKind = Literal["crypt", "cave", "mine", "keep", "manor", "camp"]
RoomRole = Literal["entrance", "ordinary", "avoidable", "key", "goal", "secret"]
"""A site has one room of each role, and any number of ordinary ones."""
ConnectionKind = Literal["open", "door", "locked", "secret"]


class Rectangle(NamedTuple):
    """In squares. `x` and `y` are those of the top left square."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def from_squares(cls, squares: Iterable[Square]) -> "Rectangle":
        """Return the bounding box of `squares`."""
        xs, ys = zip(*squares, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def list_squares(self) -> list[Square]:
        """Return the squares in row-major order."""
        offsets = product(range(self.height), range(self.width))
        return [Square(self.x + dx, self.y + dy) for dy, dx in offsets]


@dataclass(frozen=True)
class Room:
    number: int
    """From 1, in order of `depth`. The goal and the secret room are last."""
    role: RoomRole
    is_lair: bool
    """Whether it suits a fight: doors separate it from the entrance and from every other lair."""
    name: str
    """Unique in the site, such as "Ossuary"."""
    description: str
    """A sentence to read aloud, which matches the furniture on the map."""
    depth: int
    """The fewest connections between this room and the entrance."""
    neighbours: tuple[int, ...]
    bounds: Rectangle
    """The bounding box of `squares`. It overlaps no other room."""
    squares: frozenset[Square]
    free_squares: tuple[Square, ...]
    """Unfurnished squares, best for creatures first, without `chest_square` and the starts."""
    chest_square: Square

    def place_tokens(self, sizes: Iterable[int]) -> list[Square]:
        """Return a top left square for each token size, such that no two tokens overlap.

        Furnished squares are used last. The list ends before the first token that does not fit.
        """
        other_squares = sorted(self.squares - {self.chest_square})
        available, placed = dict.fromkeys((*self.free_squares, *other_squares)), []
        for size in sizes:
            for corner in available:
                footprint = Rectangle(*corner, size, size).list_squares()
                if all(square in available for square in footprint):
                    break
            else:
                break
            placed.append(corner)
            for square in footprint:
                del available[square]
        return placed


@dataclass(frozen=True)
class Connection:
    rooms: tuple[int, int]
    """Two room numbers, the lower first."""
    kind: ConnectionKind
    threshold: Rectangle
    """The door's square, or a cross-section of an open passage. Whoever passes steps on it."""


@dataclass(frozen=True)
class Site:
    kind: SiteKind
    rooms: tuple[Room, ...]
    """In order of their numbers."""
    connections: tuple[Connection, ...]
    starts: tuple[Square, ...]
    """Squares for the party, in the entrance."""
    route: tuple[int, ...]
    """Room numbers of a walk from the entrance to the key and on to the goal.

    It uses no secret door, and cannot be seen from the avoidable room while its doors are closed.
    """
    traps: tuple[Connection, ...]
    """Connections whose thresholds suit a trap. The first is on `route`."""
    unlabelled_map: MapSpec

    def get_room(self, role: RoomRole) -> Room:
        """Return the first room with `role`."""
        return next(room for room in self.rooms if room.role == role)

    def list_connections(self, kind: ConnectionKind) -> list[Connection]:
        return [connection for connection in self.connections if connection.kind == kind]

    def build_map(self, names: Mapping[int, str] | None = None) -> MapSpec:
        """Return the map with room keys that only the GM sees. `names` overrides by number."""
        keys = tuple(
            DrawingSpec(
                at=((room.bounds.x + room.bounds.width / 2, room.bounds.y + 1.5),),
                label=f"{room.number}. {(names or {}).get(room.number, room.name)}",
                secret=True,
            )
            for room in self.rooms
        )
        return self.unlabelled_map.model_copy(update={"drawings": keys})
