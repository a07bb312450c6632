"""Derives walls, windows and doors from the signs of a typed map.

They run through the centres of their squares, so that a wall's near half is seen, its square cannot
be entered, and a secret door is in line with it.
"""

from collections.abc import Iterator, Mapping

from tablekeep.geometry.model import Door, DoorState, Point, Square, Wall
from tablekeep.rules.map.ascii_map import DOOR, LOCKED_DOOR, SECRET_DOOR, WALL, WINDOW
from tablekeep.table.model.scenes import create_door
from tablekeep.table.model.wall_lines import index_walls

Offset = tuple[int, int]

_OPENING_SIGNS = frozenset((DOOR, LOCKED_DOOR, SECRET_DOOR, WINDOW))
_SOLID_SIGNS = _OPENING_SIGNS | {WALL}
_SIDE_OFFSETS = (1, 0), (0, 1), (-1, 0), (0, -1)
_DIAGONAL_OFFSETS = (1, 1), (-1, 1), (-1, -1), (1, -1)
_PILLAR_RADIUS_SQUARES = 0.375


def trace_walls(signs: Mapping[Square, str]) -> tuple[tuple[Wall, ...], tuple[Door, ...]]:
    """Return the walls, with collinear pieces joined, and the doors. `signs` covers the map."""
    tracer = _Tracer(signs)
    pieces, doors = [], []
    for square, sign in signs.items():
        if sign == WALL:
            pieces += tracer.list_wall_pieces(square)
        elif sign in _OPENING_SIGNS:
            dx, dy = tracer.get_axis(square)
            ends = _get_point(square, (-dx, -dy)), _get_point(square, (dx, dy))
            state: DoorState = "locked" if sign == LOCKED_DOOR else "closed"
            if sign == WINDOW:
                pieces.append(Wall(*ends, "window"))
            else:
                doors.append(create_door(*ends, state, is_secret=sign == SECRET_DOOR))
    walls = (
        line.create_wall(interval)
        for line, intervals in index_walls(pieces).values()
        for interval in intervals
    )
    return tuple(walls), tuple(doors)


class _Tracer:
    def __init__(self, signs: Mapping[Square, str]) -> None:
        self._signs = signs

    def get_axis(self, square: Square) -> Offset:
        """Return the direction of a door or window: that with more wall on its two sides."""

        def count_sides(axis: Offset) -> float:
            signs = (self._get_sign(square, axis[0] * k, axis[1] * k) for k in (-1, 1))
            return sum(1 if s == WALL else 0.75 * (s in _SOLID_SIGNS or not s) for s in signs)

        return max(((1, 0), (0, 1)), key=count_sides)

    def list_wall_pieces(self, square: Square) -> list[Wall]:
        """Return a piece from the centre towards each neighbour that continues the wall."""
        centre = square.get_centre()
        offsets = list(self._iterate_joins(square))
        if not offsets:
            corners = [_get_point(square, o, _PILLAR_RADIUS_SQUARES) for o in _DIAGONAL_OFFSETS]
            return [Wall(corner, corners[index - 1]) for index, corner in enumerate(corners)]
        # A wall runs on to the edge of the map, and a free end fills its square.
        offsets += [
            (-dx, -dy)
            for dx, dy in offsets
            if not (dx and dy) and (len(offsets) == 1 or not self._get_sign(square, -dx, -dy))
        ]
        return [
            Wall(centre, _get_point(square, offset))
            for offset in offsets
            if self._is_exposed(square, offset)
        ] + [
            Wall(_get_point(square, offset), _get_point(square, offset, 1))
            for offset in offsets
            if self._is_unjoined_opening(square, offset)
        ]

    def _iterate_joins(self, square: Square) -> Iterator[Offset]:
        for dx, dy in _SIDE_OFFSETS:
            if self._get_sign(square, dx, dy) in _SOLID_SIGNS:
                yield dx, dy
        for dx, dy in _DIAGONAL_OFFSETS:
            between = {self._get_sign(square, dx, 0), self._get_sign(square, 0, dy)}
            if self._get_sign(square, dx, dy) in _SOLID_SIGNS and not between & _SOLID_SIGNS:
                yield dx, dy

    def _is_exposed(self, square: Square, offset: Offset) -> bool:
        """Return whether a piece borders anything but stone. The rest are left out."""
        dx, dy = offset
        beside = (
            self._get_sign(square, dx * along + dy * side, dy * along + dx * side)
            for along in (0, 1)
            for side in (-1, 1)
        )
        is_opening = self._get_sign(square, dx, dy) in _OPENING_SIGNS
        return bool(dx and dy) or is_opening or any(sign not in (WALL, "") for sign in beside)

    def _is_unjoined_opening(self, square: Square, offset: Offset) -> bool:
        """Return whether the neighbour is a door or window whose ends do not meet this wall."""
        neighbour = Square(square.x + offset[0], square.y + offset[1])
        return self._signs.get(neighbour) in _OPENING_SIGNS and (
            self.get_axis(neighbour) != (abs(offset[0]), abs(offset[1]))
        )

    def _get_sign(self, square: Square, dx: int, dy: int) -> str:
        """Return the sign at an offset from `square`, or "" off the map."""
        return self._signs.get(Square(square.x + dx, square.y + dy), "")


def _get_point(square: Square, offset: Offset, distance: float = 0.5) -> Point:
    x, y = square.get_centre()
    return x + offset[0] * distance, y + offset[1] * distance
