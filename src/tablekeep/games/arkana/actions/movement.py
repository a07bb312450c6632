"""The move that a pace allows, and range overlays. A token that is dragged further only warns."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.arkana.actions.perception import get_effective_light
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.mechanics.derived_stats import (
    compute_stats,
    get_incapacity_reason,
    get_wielded_weapon,
)
from tablekeep.games.arkana.mechanics.formulas import PACES
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.rules.combat.movement import MovementTracker
from tablekeep.rules.map.board import Board, Ring


def list_range_overlays(
    view_context: ArkanaViewContext, character: ArkanaCharacter
) -> Iterator[Ring]:
    stats = compute_stats(character, view_context.context)
    light = get_effective_light(view_context)
    feet_per_square = view_context.board.feet_per_square
    if range_feet := get_wielded_weapon(character, view_context.context).range:
        yield Ring(f"Range {range_feet} ft", range_feet // feet_per_square, "warn")
    if vision_feet := stats.get_vision_feet(light):
        yield Ring(
            f"{'Day' if light == 'day' else 'Night'} vision {vision_feet} ft",
            vision_feet // feet_per_square,
        )


def _get_max_feet(mover: ArkanaCharacter, context: ArkanaContext) -> int:
    stats = compute_stats(mover, context)
    return stats.feet_by_pace[stats.fastest_pace.name] if stats.fastest_pace else 0


class ArkanaMovementTracker(MovementTracker[ArkanaCharacter, ArkanaState, ArkanaPack]):
    rules = ("Movement",)

    def is_tracked(self, state: ArkanaState, mover: ArkanaCharacter) -> bool:
        return state.fight is not None and state.fight.turn == mover.id

    def get_remaining_steps(
        self, state: ArkanaState, mover: ArkanaCharacter, context: ArkanaContext, board: Board
    ) -> int:
        if get_incapacity_reason(mover, context):
            return 0
        remaining_feet = _get_max_feet(mover, context) - mover.turn.moved_feet
        return max(0, remaining_feet // board.feet_per_square)

    def describe_walk(
        self, mover: ArkanaCharacter, step_count: int, context: ArkanaContext, board: Board
    ) -> str:
        """Name the slowest pace that covers the turn's whole distance, unless that is a walk."""
        feet = mover.turn.moved_feet + step_count * board.feet_per_square
        feet_by_pace = compute_stats(mover, context).feet_by_pace
        pace = next(pace for pace in reversed(PACES) if feet <= feet_by_pace[pace.name])
        description = super().describe_walk(mover, step_count, context, board)
        return description if pace is PACES[-1] else f"{description}, at a {pace.name}"

    def add_distance(
        self, mover: ArkanaCharacter, square_count: int, board: Board
    ) -> ArkanaCharacter:
        feet = mover.turn.moved_feet + square_count * board.feet_per_square
        return replace(mover, turn=replace(mover.turn, moved_feet=feet))

    def get_distance_warning(self, mover: ArkanaCharacter, context: ArkanaContext) -> str:
        pace, max_feet = compute_stats(mover, context).fastest_pace, _get_max_feet(mover, context)
        if mover.turn.moved_feet <= max_feet:
            return ""
        limit_text = f"more than the {max_feet} ft of a {pace.name}" if pace else "overloaded"
        return f"{mover.name} has moved {mover.turn.moved_feet} ft this turn, {limit_text}."


MOVEMENT_TRACKER = ArkanaMovementTracker(COMBAT)
