"""Which doors a token can reach, and whether one stands in a doorway."""

from tablekeep.geometry.model import Door, Point
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character
from tablekeep.table.model.drawings import project_onto_segment
from tablekeep.table.seat_context import SeatContext

DOOR_REACH_SQUARES = 0.75
"""From the edge of the token to the nearest part of the door."""

_END_MARGIN = 0.1


def list_adjacent_doors(seat_context: SeatContext, character: Character) -> list[Door]:
    """Return the doors that `character` can reach, as the viewer knows them."""
    board, combat = seat_context.map_knowledge.board, seat_context.game.combat
    if character.id not in board.squares or character.inactive:
        return []
    if combat and combat.is_out(character):
        return []
    origin = board.get_centre(character.id)
    reach = board.get_size(character.id) / 2 + DOOR_REACH_SQUARES
    return [
        door
        for door in seat_context.board.terrain.doors
        if _is_in_box(origin, door, reach + _END_MARGIN)
        and _get_gap(origin, handle := _find_nearest_point(door, origin)) <= reach
        and board.terrain.is_line_clear(origin, _interpolate_point(handle, origin, 0.001))
    ]


def is_door_obstructed(board: Board, door: Door) -> bool:
    """Return whether the door, if shut, would pass through the middle of a token on `board`."""
    return any(
        _get_gap(centre, _find_nearest_point(door, centre)) < board.get_size(token_id) / 2 - 0.3
        for token_id, centre in ((key, board.get_centre(key)) for key in board.squares)
    )


def _is_in_box(point: Point, door: Door, margin: float) -> bool:
    """Return whether `point` is within `margin` of the door's bounding box."""
    (x, y), (x1, y1), (x2, y2) = point, door.start, door.end
    return (
        abs(x + x - x1 - x2) <= abs(x2 - x1) + 2 * margin
        and abs(y + y - y1 - y2) <= abs(y2 - y1) + 2 * margin
    )


def _find_nearest_point(door: Door, origin: Point) -> Point:
    """The ends are left out, since they touch the adjoining walls."""
    start, end = (
        _interpolate_point(door.start, door.end, f) for f in (_END_MARGIN, 1 - _END_MARGIN)
    )
    return project_onto_segment(start, end, origin)


def _get_gap(first: Point, second: Point) -> float:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def _interpolate_point(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
