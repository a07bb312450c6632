"""The empty, lit map on which two sides fight if they begin apart."""

from collections.abc import Sequence

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Square
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character

MAX_DISTANCE_SQUARES = 100
MARGIN_SQUARES = 10
"""The room behind and beside each side, which bounds how far a skirmisher can retreat."""
MAX_LINE_LENGTH = 12


def create_open_field(fighters: Sequence[Character], distance: int) -> Board:
    """Return a board with the two sides of `fighters` in lines that are `distance` apart."""
    ids_by_side: dict[str, list[str]] = {}
    for fighter in fighters:
        ids_by_side.setdefault(fighter.side, []).append(fighter.id)
    largest_count = max(map(len, ids_by_side.values()))
    line_length = min(MAX_LINE_LENGTH, largest_count)
    depth = MARGIN_SQUARES + (largest_count - 1) // line_length
    squares = {}
    for ids, front, direction in zip(
        ids_by_side.values(), (depth, depth + distance), (-1, 1), strict=True
    ):
        top = MARGIN_SQUARES + max(0, line_length - len(ids)) // 2
        for index, fighter_id in enumerate(ids):
            line_index, offset = divmod(index, line_length)
            squares[fighter_id] = Square(front + direction * line_index, top + offset)
    return Board(
        squares, game_map=GameMap(2 * depth + distance + 1, line_length + 2 * MARGIN_SQUARES)
    )
