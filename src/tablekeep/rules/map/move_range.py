"""Where a token can walk, around walls and other tokens."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import filterfalse, pairwise

from tablekeep.geometry.model import Square
from tablekeep.rules.map.board import REACH_SQUARES, Board


@dataclass(frozen=True, slots=True)
class Obstacles:
    """The squares that a mover cannot enter (`blocked`), and cannot stop on (`occupied`)."""

    blocked: frozenset[Square] = frozenset()
    occupied: frozenset[Square] = frozenset()


NO_OBSTACLES = Obstacles()


@dataclass(frozen=True)
class MoveRange:
    """The moves of up to `max_steps` for the token of `mover_id`, which must be on `board`.

    One breadth-first search serves every query. A path is a list of squares that includes both
    ends. With `through_doors`, it may cross closed doors that are neither locked nor secret.
    """

    board: Board
    mover_id: str
    obstacles: Obstacles = NO_OBSTACLES
    max_steps: int | None = None
    through_doors: bool = False
    _adjacent_squares: dict[str, Square | None] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @cached_property
    def start(self) -> Square:
        return self.board.squares[self.mover_id]

    @cached_property
    def step_counts(self) -> Mapping[Square, int]:
        """The fewest steps to each square that the token can enter, nearest first."""
        return self.board.terrain.compute_step_counts(
            [self.start],
            size=self.board.get_size(self.mover_id),
            blocked=self.obstacles.blocked,
            max_steps=self.max_steps,
            through_doors=self.through_doors,
        )

    def can_stop_on(self, square: Square) -> bool:
        covered = self.board.list_covered_squares(self.mover_id, square)
        return square == self.start or self.obstacles.occupied.isdisjoint(covered)

    def list_destinations(self) -> list[Square]:
        """Return the squares on which a move can end, nearest first, beginning with `start`."""
        if self.board.get_size(self.mover_id) > 1:
            return list(filter(self.can_stop_on, self.step_counts))
        occupied = self.obstacles.occupied - {self.start}
        return list(filterfalse(occupied.__contains__, self.step_counts))

    def find_path(self, goal: Square) -> list[Square] | None:
        """Return a shortest path to `goal`, even if it is occupied, or None."""
        return self._find_path_between(self.start, goal, self.max_steps)

    def find_adjacent_square(self, target_id: str) -> Square | None:
        """Return the nearest destination that is adjacent to the token of `target_id`, or None."""
        results = self._adjacent_squares
        if target_id not in results:
            results[target_id] = self._compute_adjacent_square(target_id)
        return results[target_id]

    def _compute_adjacent_square(self, target_id: str) -> Square | None:
        board = self.board
        distance = board.get_distance(self.mover_id, target_id) or 0
        if distance <= REACH_SQUARES and board.is_adjacent(self.mover_id, target_id):
            return self.start
        if self.max_steps is not None and distance > self.max_steps + REACH_SQUARES:
            return None
        start, step_counts, occupied = self.start, self.step_counts, self.obstacles.occupied
        neighbours = _list_neighbours(
            board.squares[target_id], board.get_size(target_id), board.get_size(self.mover_id)
        )
        candidates = [
            (step_counts[square], math.dist(square, start), square)
            for square in neighbours
            if square not in occupied and square in step_counts
        ]
        for _, _, square in sorted(candidates):
            if self.can_stop_on(square) and board.can_reach(self.mover_id, square, target_id):
                return square
        return None

    def clip_path(self, path: Sequence[Square]) -> list[Square]:
        """Return the longest prefix of `path` that is unobstructed and ends on a free square.

        `max_steps` is not applied.
        """
        clipped = list(path[:1])
        for square, next_square in pairwise(path):
            if not self._find_path_between(square, next_square, 1):
                break
            clipped.append(next_square)
        while len(clipped) > 1 and not self.can_stop_on(clipped[-1]):
            clipped.pop()
        return clipped

    def _find_path_between(
        self, start: Square, goal: Square, max_steps: int | None
    ) -> list[Square] | None:
        return self.board.terrain.find_path(
            start,
            goal,
            size=self.board.get_size(self.mover_id),
            blocked=self.obstacles.blocked,
            max_steps=max_steps,
            through_doors=self.through_doors,
        )


@lru_cache(maxsize=1024)
def _list_neighbours(target: Square, target_size: int, mover_size: int) -> list[Square]:
    """Return the squares on which a mover would touch or overlap a token on `target`."""
    offsets = range(-mover_size, target_size + 1)
    return [Square(target.x + dx, target.y + dy) for dx in offsets for dy in offsets]
