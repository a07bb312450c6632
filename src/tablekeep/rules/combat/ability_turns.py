"""Applies `AbilityChooser` to a real state, for NPCs, companions and the lab's live engine."""

from collections.abc import Sequence
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.combat.ability_choice import (
    AbilityChooser,
    AbilityUse,
    StateGetter,
    Surroundings,
)
from tablekeep.rules.combat.battlefield import Unit
from tablekeep.rules.combat.planner import Plan, Planner
from tablekeep.rules.combat.turn_loop import Combat
from tablekeep.rules.content import P
from tablekeep.rules.map.board import Board
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S


def choose_unmapped_use(
    chooser: AbilityChooser,
    combat: Combat[C, S, P],
    state: S,
    user: C,
    attack_target: C,
    enemies: Sequence[C],
) -> AbilityUse | None:
    """Return the use that replaces an attack on `attack_target`, with everyone in range."""
    tables = chooser.tables
    if not tables.get_state(user).abilities:
        return None

    def create_unit(fighter: C, side: str) -> Unit:
        return Unit(fighter.id, side, Square(0, 0), health=tables.model.get_health(fighter))

    # In a fight of one side, `enemies` has all the others.
    opponent_ids = {opponent.id for opponent in combat.list_opponents(state, user)}
    allies = [
        create_unit(ally, "allies")
        for ally in state.characters
        if state.is_fighting(ally.id) and ally.id not in opponent_ids and not combat.is_out(ally)
    ]
    allies += [create_unit(ally, "allies") for ally in _list_fallen_allies(chooser, state, user)]
    surroundings = Surroundings(
        [create_unit(enemy, "enemies") for enemy in enemies],
        allies,
        _make_state_getter(chooser, state),
        tables.abilities.get_strain(state),
    )
    user_unit = next(unit for unit in allies if unit.id == user.id)
    return chooser.choose_use(user_unit, create_unit(attack_target, "enemies"), surroundings)


def plan_mapped_use(
    chooser: AbilityChooser, state: S, board: Board, planner: Planner
) -> tuple[Plan, AbilityUse | None]:
    """As `AbilityChooser.plan_action`, with the fallen allies and the strain of `state`."""
    fallen = [
        Unit(ally.id, ally.side, board.squares[ally.id], board.get_size(ally.id), health=0)
        for ally in _list_fallen_allies(chooser, state, state[planner.mover.id])
        if ally.id in board.squares
    ]
    strain = chooser.tables.abilities.get_strain(state)
    return chooser.plan_action(planner, fallen, _make_state_getter(chooser, state), strain)


def play_use(chooser: AbilityChooser, play: Play[P], state: S, user_id: str, use: AbilityUse) -> S:
    target_ids = [unit.id for unit in (use.targets[:1] if use.is_area else use.targets)]
    updated: S = chooser.tables.abilities.use_ability(play, state, use.ability, user_id, target_ids)
    return updated


def _list_fallen_allies(chooser: AbilityChooser, state: S, user: C) -> list[Any]:
    return [
        ally
        for ally in state.characters
        if ally.side == user.side
        and state.is_fighting(ally.id)
        and chooser.tables.abilities.can_be_revived(ally)
    ]


def _make_state_getter(chooser: AbilityChooser, state: S) -> StateGetter:
    return lambda unit: chooser.tables.get_state(state[unit.id])
