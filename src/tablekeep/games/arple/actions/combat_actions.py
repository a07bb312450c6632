"""Handlers of a fighter's combat offers. All except `wield_weapons` end the turn.

A melee attack first walks into reach of its target.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from tablekeep.games.arple.actions import attacks, health
from tablekeep.games.arple.actions.mana import offer_harm_retry
from tablekeep.games.arple.actions.movement import MOVEMENT_TRACKER
from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.mechanics import combat_stats, missiles
from tablekeep.games.arple.mechanics.conditions import (
    BURNING,
    FLED,
    KNOCKED_DOWN,
    PINNED,
    SURRENDERED,
    clear_aim,
    update_combat_state,
)
from tablekeep.games.arple.mechanics.melee import MeleeAttack
from tablekeep.games.arple.state import DEADLY_AIM, ArpleCharacter, ArplePlay, ArpleState
from tablekeep.games.arple.views.messages import format_with_article, get_damage_tone
from tablekeep.rules.combat.movement import get_line_of_sight_refusal
from tablekeep.rules.words import counted, format_list

_MODIFIER_FORMATS = {
    "modifier": "a modifier of {:+}",
    "stress": "{} stress",
    "bonus": "{:+} damage",
    "defender_modifier": "a modifier of {:+} for the defender",
    "defender_stress": "{} stress on the defender",
}

PULL_PURPOSE = "pulling out an arrow"


def attack_in_melee(
    play: ArplePlay, state: ArpleState, character_id: str, target_id: str, **values: int
) -> ArpleState:
    """`values` are keyword arguments of `combat_stats.prepare_exchange`."""
    prepare_attack = combat_stats.prepare_exchange
    return _take_melee_action(play, state, character_id, target_id, prepare_attack, values)


def attempt_backstab(
    play: ArplePlay, state: ArpleState, character_id: str, target_id: str, **values: int
) -> ArpleState:
    """`values` are keyword arguments of `combat_stats.prepare_backstab`."""
    prepare_attack = combat_stats.prepare_backstab
    return _take_melee_action(play, state, character_id, target_id, prepare_attack, values)


def shoot_missile(
    play: ArplePlay,
    state: ArpleState,
    character_id: str,
    target_id: str,
    circumstances: Collection[str] = (),
    **values: Any,
) -> ArpleState:
    """`values` are the remaining keyword arguments of `missiles.prepare_shot`."""
    board = play.board.actual
    play.refuse_once(get_line_of_sight_refusal(board, state[character_id], state[target_id]))
    _log_modifiers(play, state[character_id], values)
    attack = missiles.prepare_shot(
        state[character_id], state[target_id], play.context, circumstances=circumstances, **values
    )
    state = attacks.play_ranged_attack(play, state, character_id, target_id, attack, circumstances)
    return COMBAT.end_turn_if_current(play, state, character_id)


def take_aim(play: ArplePlay, state: ArpleState, character_id: str, target_id: str) -> ArpleState:
    fighter = state[character_id]
    rounds = (
        fighter.combat_state.aim_rounds + 1
        if fighter.combat_state.aim_target_id == target_id
        else 1
    )
    text = f"{fighter.name} takes careful aim at {state[target_id].name}."
    calculation = [f"{counted(rounds, 'round')} of aim: +{rounds} to hit, +{2 * rounds} damage"]
    play.tell_about(fighter, text, calculation=calculation, rules=(DEADLY_AIM,))
    if fighter.stats_hidden:
        play.tell(f"{fighter.name}’s turn ends.", about=(fighter,))
    state = state.replace_characters(
        update_combat_state(fighter, aim_rounds=rounds, aim_target_id=target_id)
    )
    return COMBAT.end_turn_if_current(play, state, character_id)


def take_run_action(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    return _finish_simple_action(
        play, state, update_combat_state(state[character_id], ran=True), "runs.", "Moving"
    )


def get_up(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = state[character_id].remove_conditions(KNOCKED_DOWN, PINNED)
    return _finish_simple_action(play, state, fighter, "struggles free and stands.", "Ammunition")


def put_out_fire(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = update_combat_state(state[character_id].remove_conditions(BURNING), burn_damage="")
    return _finish_simple_action(play, state, fighter, "beats out the flames.", "Ammunition")


def flee_fight(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    return _finish_simple_action(
        play, state, state[character_id].add_condition(FLED), "turns and flees!", "Leaving a fight"
    )


def surrender_fight(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = state[character_id].add_condition(SURRENDERED)
    return _finish_simple_action(play, state, fighter, "surrenders.", "Leaving a fight")


def pull_arrow(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = clear_aim(state[character_id])
    barb, *remaining_barbs = fighter.combat_state.lodged_arrows
    damage = max(0, play.dice.by(fighter).roll(barb, PULL_PURPOSE))
    text = f"{fighter.name} tears out a barbed arrow, and takes {damage} damage."
    play.tell(text, rules=("Ammunition",), tone=get_damage_tone(fighter), about=(fighter,))
    offer_harm_retry(play, fighter, PULL_PURPOSE, barb, damage)
    state = state.replace_characters(
        update_combat_state(fighter, lodged_arrows=tuple(remaining_barbs))
    )
    return COMBAT.end_turn_if_current(
        play, health.lose_health(play, state, character_id, damage), character_id
    )


def wield_weapons(
    play: ArplePlay, state: ArpleState, character_id: str, in_hand: tuple[str, ...]
) -> ArpleState:
    """Set `in_hand`. This does not end the turn."""
    fighter = replace(clear_aim(state[character_id]), in_hand=in_hand)
    action_text = (
        f"takes up {format_with_article(in_hand[0])}" if in_hand else "puts away all weapons"
    )
    text = f"{fighter.name} {action_text}{' in each hand' * (len(in_hand) > 1)}."
    play.tell(text, rules=("Weapons",), about=(fighter,))
    return state.replace_characters(fighter)


def _take_melee_action(
    play: ArplePlay,
    state: ArpleState,
    character_id: str,
    target_id: str,
    prepare_attack: Callable[..., MeleeAttack],
    values: Mapping[str, int],
) -> ArpleState:
    state, is_in_reach = MOVEMENT_TRACKER.approach_target(play, state, character_id, target_id)
    if not is_in_reach:
        return state
    _log_modifiers(play, state[character_id], values)
    attack = prepare_attack(state[character_id], state[target_id], play.context, **values)
    state = attacks.play_melee_attack(play, state, character_id, target_id, attack)
    return COMBAT.end_turn_if_current(play, state, character_id)


def _log_modifiers(play: ArplePlay, fighter: ArpleCharacter, values: Mapping[str, int]) -> None:
    if phrases := [
        text.format(values[name]) for name, text in _MODIFIER_FORMATS.items() if values.get(name)
    ]:
        text = f"{fighter.name} attacks with {format_list(phrases).replace('-', '−')}."
        play.tell(text, about=(fighter,))


def _finish_simple_action(
    play: ArplePlay, state: ArpleState, fighter: ArpleCharacter, action_text: str, rule: str
) -> ArpleState:
    play.tell(f"{fighter.name} {action_text}", rules=(rule,), about=(fighter,))
    return COMBAT.end_turn_if_current(
        play, state.replace_characters(clear_aim(fighter)), fighter.id
    )
