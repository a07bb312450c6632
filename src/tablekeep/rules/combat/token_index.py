"""The squares that tokens cover, indexed once for all the characters that move among them."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from tablekeep.geometry.model import Square
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character


class TokenIndex:
    def __init__(self, board: Board, characters: Iterable[Character]) -> None:
        """Each of `characters` must have a token on `board`."""
        self._squares_by_id: dict[str, list[Square]] = {}
        self._squares_by_side: dict[str, list[Square]] = {}
        for character in characters:
            squares = self._squares_by_id[character.id] = board.list_covered_squares(character.id)
            self._squares_by_side.setdefault(character.side, []).extend(squares)
        self._token_counts = Counter(chain.from_iterable(self._squares_by_side.values()))
        self._covered = frozenset(self._token_counts)
        self._enemy_squares: dict[str, frozenset[Square]] = {}

    def get_occupied(self, mover_id: str) -> frozenset[Square]:
        """Return the squares under any token other than that of `mover_id`."""
        own_squares = self._squares_by_id.get(mover_id, ())
        return self._covered - {square for square in own_squares if self._token_counts[square] == 1}

    def get_enemy_squares(self, side: str) -> frozenset[Square]:
        if side not in self._enemy_squares:
            groups = (squares for other, squares in self._squares_by_side.items() if other != side)
            self._enemy_squares[side] = frozenset().union(*groups)
        return self._enemy_squares[side]
