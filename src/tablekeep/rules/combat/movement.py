"""A fighter's movement in a turn: its allowance, walks along a path, and warnings about excess."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Generic, NamedTuple

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.model import Square
from tablekeep.rules.combat.turn_loop import Combat
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.map.board import Board
from tablekeep.rules.map.move_range import MoveRange
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, Character, S
from tablekeep.rules.words import counted

_MAX_CACHED_RANGES = 64


class ApproachPlan(NamedTuple):
    """The walk that brings a melee target into reach. It ends on `square`.

    `square` is None if no walk is needed, or if there is a `refusal`.
    """

    square: Square | None = None
    description: str = ""
    refusal: str = ""

    def format_detail(self, detail: str) -> str:
        """Return an offer's `detail`, preceded by the walk if there is one."""
        description = self.description
        return f"{description} · {detail}" if description and detail else description or detail


NO_APPROACH = ApproachPlan()


class ApproachPlanner(Generic[C, S, P]):
    """Plans the approaches of `mover` within their remaining move, with at most one search."""

    def __init__(
        self,
        tracker: "MovementTracker[C, S, P]",
        state: S,
        context: RulesContext[P],
        board: Board,
        mover: C,
    ) -> None:
        self._tracker = tracker
        self._state = state
        self._context = context
        self._board = board
        self._mover = mover

    @cached_property
    def move_range(self) -> MoveRange:
        state, mover, board = self._state, self._mover, self._board
        max_steps = self._tracker.get_remaining_steps(state, mover, self._context, board)
        return self._tracker.create_move_range(state, board, mover, max_steps)

    def plan_approach(self, target: Character) -> ApproachPlan:
        board, mover = self._board, self._mover
        if not board.are_placed(mover.id, target.id) or board.is_adjacent(mover.id, target.id):
            return NO_APPROACH
        if square := self.move_range.find_adjacent_square(target.id):
            step_count = self.move_range.step_counts[square]
            description = self._tracker.describe_walk(mover, step_count, self._context, board)
            return ApproachPlan(square, description)
        if max_steps := self.move_range.max_steps:
            limit_text = f"the {counted(max_steps, 'square')} that {mover.name} can move"
            return ApproachPlan(
                refusal=f"{target.name} is out of reach: no path within {limit_text}."
            )
        return ApproachPlan(refusal=f"{target.name} is out of reach, and {mover.name} cannot move.")


class MovementTracker(ABC, Generic[C, S, P]):
    """Override the hooks, up to `get_distance_warning`, and set it as `Game.movement_tracker`.

    `rules` names the reference topics that its log messages link to.
    """

    rules: tuple[str, ...]

    def __init__(self, combat: Combat[C, S, P]) -> None:
        self.combat = combat

    @abstractmethod
    def is_tracked(self, state: S, mover: C) -> bool:
        """Whether a move by `mover` now counts towards their distance for the turn."""

    @abstractmethod
    def get_remaining_steps(
        self, state: S, mover: C, context: RulesContext[P], board: Board
    ) -> int:
        """Return how many squares `mover` can move and still act, in this turn or their next."""

    def describe_walk(
        self, mover: C, step_count: int, context: RulesContext[P], board: Board
    ) -> str:
        return f"Walk {counted(step_count, 'square')}"

    def begin_move(self, play: Play[P], mover: C) -> C:
        """Return `mover` after any effect of starting to move."""
        return mover

    @abstractmethod
    def add_distance(self, mover: C, square_count: int, board: Board) -> C:
        """Return `mover` with `square_count` added to their distance for the turn."""

    @abstractmethod
    def get_distance_warning(self, mover: C, context: RulesContext[P]) -> str:
        """Return a warning if the distance for the turn exceeds what `mover` may move, or ""."""

    def create_move_range(
        self,
        state: S,
        board: Board,
        mover: C,
        max_steps: int | None = None,
        *,
        through_doors: bool = False,
    ) -> MoveRange:
        obstacles = self.combat.find_obstacles(state, board, mover)
        ranges = _get_move_ranges(board)
        key = mover.id, obstacles.blocked, obstacles.occupied, max_steps, through_doors
        if (move_range := ranges.get(key)) is None:
            if len(ranges) >= _MAX_CACHED_RANGES:
                ranges.clear()
            move_range = MoveRange(board, mover.id, obstacles, max_steps, through_doors)
            ranges[key] = move_range
        return move_range

    def walk_path(
        self,
        play: Play[P],
        state: S,
        mover_id: str,
        path: Sequence[Square],
        *,
        through_doors: bool = False,
    ) -> S:
        """Move the token along `path`, which begins on its square, and count the distance.

        The token stops before a wall or an enemy that the acting seat did not know of. With
        `through_doors`, it opens the closed doors that it crosses.
        """
        board = play.board.actual
        move_range = self.create_move_range(
            state, board, state[mover_id], through_doors=through_doors
        )
        if len(path := move_range.clip_path(path)) < 2:
            return state
        for step in pairwise(path) if through_doors else ():
            terrain = play.board.actual.terrain
            for door in terrain.list_doors_crossed(*step, board.get_size(mover_id)):
                state = play.open_door(state, door.id)
        state = play.move_token(state, mover_id, path)
        return self._count_move(play, state, mover_id, len(path) - 1)

    def approach_target(
        self, play: Play[P], state: S, mover_id: str, target_id: str
    ) -> tuple[S, bool]:
        """Walk into reach of the target. Return the state, and whether the attack can follow.

        Raises `RefusalError` if the remaining move is too short. If the GM overrides that, the
        attack is made from where the token stands.
        """
        planner = ApproachPlanner(self, state, play.context, play.board, state[mover_id])
        approach = planner.plan_approach(state[target_id])
        if approach.refusal:
            play.refuse_once(approach.refusal)
            return state, True
        if approach.square and (path := planner.move_range.find_path(approach.square)):
            state = self.walk_path(play, state, mover_id, path)
        mover, target, board = state[mover_id], state[target_id], play.board.actual
        if not board.are_placed(mover_id, target_id) or board.is_adjacent(mover_id, target_id):
            return state, True
        text = f"{mover.name} is stopped short of {target.name}, and can still act."
        play.tell(text, rules=self.rules, tone="warn", about=(mover, target))
        return state, False

    def record_move(self, play: Play[P], state: S, mover_id: str, start: Square, end: Square) -> S:
        """Count a token's move as a shortest path, or as a straight line if there is none."""
        if not self.is_tracked(state, mover := state[mover_id]):
            return state
        move_range = self.create_move_range(state, play.board.place_token(mover_id, start), mover)
        path = move_range.find_path(end)
        if not move_range.can_stop_on(end):
            text = f"{mover.name} stops in an occupied square."
            play.tell(text, rules=self.rules, tone="warn", about=(mover,))
        elif path is None:
            text = f"{mover.name} has no clear path there."
            play.tell_about(mover, text, rules=self.rules, tone="warn")
        square_count = len(path) - 1 if path else start.get_distance(end)
        return self._count_move(play, state, mover_id, square_count)

    def _count_move(self, play: Play[P], state: S, mover_id: str, square_count: int) -> S:
        if not self.is_tracked(state, state[mover_id]):
            return state
        mover = self.add_distance(self.begin_move(play, state[mover_id]), square_count, play.board)
        if warning := self.get_distance_warning(mover, play.context):
            # The distance and its limit depend on stats that may be hidden.
            play.tell_about(mover, warning, rules=self.rules, tone="warn")
        return state.replace_characters(mover)


@cache_recent(3)
def _get_move_ranges(board: Board) -> dict[Hashable, MoveRange]:
    """Return a mutable record of the ranges on `board`, which lasts until a token moves."""
    return {}


def get_line_of_sight_refusal(board: Board, character: Character, target: Character) -> str:
    """Return why `character` cannot shoot or cast at `target` on `board`, or ""."""
    if board.has_line_of_sight(character.id, target.id):
        return ""
    return f"A wall or a door is between {character.name} and {target.name}."
