"""The move that a turn allows, and range overlays. A token that is dragged further only warns."""

from collections.abc import Iterator

from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.mechanics import missiles
from tablekeep.games.arple.mechanics.conditions import (
    PINNED,
    clear_aim,
    is_out,
    update_combat_state,
)
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    DEADLY_AIM,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
)
from tablekeep.rules.combat.movement import MovementTracker
from tablekeep.rules.map.board import Board, Ring
from tablekeep.rules.words import counted

MOVE_SQUARES = 6
MOUNTED_MOVE_SQUARES = 12
RULES = ("Moving",)


def get_move_squares(fighter: ArpleCharacter) -> int:
    """Return the length of a move. Running adds as much again."""
    return MOUNTED_MOVE_SQUARES if fighter.mounted else MOVE_SQUARES


def get_action_spent_warning(fighter: ArpleCharacter) -> str:
    if fighter.combat_state.squares_moved <= get_move_squares(fighter):
        return ""
    square_count = fighter.combat_state.squares_moved
    return f"{fighter.name} has moved {square_count} squares, which takes the action too."


def list_range_overlays(view_context: ArpleViewContext, fighter: ArpleCharacter) -> Iterator[Ring]:
    shot = missiles.prepare_equipped_shot(fighter, view_context.context, "")
    if shot and not is_out(fighter):
        yield Ring("Range", shot.range)


def get_remaining_run_steps(fighter: ArpleCharacter) -> int:
    """Return the unused squares of a Run, which the token can move after the turn has ended."""
    combat_state = fighter.combat_state
    can_run = combat_state.ran and not (is_out(fighter) or fighter.has_condition(PINNED))
    return max(0, 2 * get_move_squares(fighter) - combat_state.squares_moved) if can_run else 0


class ArpleMovementTracker(MovementTracker[ArpleCharacter, ArpleState, ArplePack]):
    rules = RULES

    def is_tracked(self, state: ArpleState, mover: ArpleCharacter) -> bool:
        return state.is_fighting(mover.id) and not is_out(mover)

    def get_remaining_steps(
        self, state: ArpleState, mover: ArpleCharacter, context: ArpleContext, board: Board
    ) -> int:
        combat_state = mover.combat_state
        if is_out(mover) or mover.has_condition(PINNED):
            return 0
        is_current = state.fight is not None and state.fight.turn == mover.id
        return max(0, get_move_squares(mover) - (combat_state.squares_moved if is_current else 0))

    def begin_move(self, play: ArplePlay, mover: ArpleCharacter) -> ArpleCharacter:
        if mover.combat_state.aim_rounds:
            play.tell_about(mover, f"{mover.name} moves, and loses the aim.", rules=(DEADLY_AIM,))
        return clear_aim(mover)

    def add_distance(
        self, mover: ArpleCharacter, square_count: int, board: Board
    ) -> ArpleCharacter:
        return update_combat_state(
            mover, squares_moved=mover.combat_state.squares_moved + square_count
        )

    def get_distance_warning(self, mover: ArpleCharacter, context: ArpleContext) -> str:
        if mover.has_condition(PINNED):
            return f"{mover.name} is pinned, and must first spend an action to get free."
        if mover.combat_state.squares_moved > (limit := 2 * get_move_squares(mover)):
            distance_text = counted(mover.combat_state.squares_moved, "square")
            return f"{mover.name} has moved {distance_text}, and a whole turn allows {limit}."
        return "" if mover.combat_state.ran else get_action_spent_warning(mover)


MOVEMENT_TRACKER = ArpleMovementTracker(COMBAT)
