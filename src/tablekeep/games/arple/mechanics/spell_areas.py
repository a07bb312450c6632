"""The area of a Major Aggressive spell: the squares around a point on or beside its target."""

from tablekeep.geometry.model import Square
from tablekeep.rules.map.board import Board

AREA_SQUARES = 1
CENTRE_OFFSETS = {
    "": (0, 0),
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}

_CENTRE_ID = " centre"
"""The id of a token that marks the point. No character's id has a space."""


def list_in_area(board: Board, target_id: str, centre: str) -> list[str]:
    """Return the ids within `AREA_SQUARES` of the point, unless a wall shields them from it."""
    return _mark_centre(board, target_id, centre).list_in_blast(_CENTRE_ID, AREA_SQUARES)


def is_centre_in_sight(board: Board, caster_id: str, target_id: str, centre: str) -> bool:
    return _mark_centre(board, target_id, centre).has_line_of_sight(caster_id, _CENTRE_ID)


def _mark_centre(board: Board, target_id: str, centre: str) -> Board:
    (x, y), size = board.squares[target_id], board.get_size(target_id)
    dx, dy = ({-1: -1, 0: size // 2, 1: size}[offset] for offset in CENTRE_OFFSETS[centre])
    return board.place_token(_CENTRE_ID, Square(x + dx, y + dy))
