"""Applies a spell that has worked: at once, or after its house's delay."""

from collections.abc import Sequence
from dataclasses import replace

from tablekeep.games.arple.actions import effects, health
from tablekeep.games.arple.effect_model import Effect, EffectRoll, PendingSpell
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState
from tablekeep.games.arple.views.effect_descriptions import describe_effect, format_duration

RULES = ("Spell effects",)


def apply_spell_effect(
    play: ArplePlay,
    state: ArpleState,
    caster: ArpleCharacter,
    effect: Effect,
    roll: EffectRoll,
    target_ids: Sequence[str],
) -> ArpleState:
    """Apply `effect` to each of `target_ids`. No message names `caster`.

    Damage is hostile, and so is anything but healing that targets another side.
    """
    for target_id in target_ids:
        if effect.damage or (state[target_id].side != caster.side and not effect.healing):
            state = health.break_aim_by_spell(play, state, target_id)
    if not describe_effect(effect, play.context.content):
        return state
    if target_ids:
        return effects.apply_effect(play, state, effect, roll, target_ids, RULES)
    if effect.condition_name:
        text = f"It lasts {format_duration(effect, roll.rounds)}."
    elif effect.damage or effect.healing:
        unit = "damage" if effect.damage else "healing"
        text = f"It is good for {roll.damage or roll.healing} {unit}."
    else:
        return state
    play.tell(text, rules=RULES, about=(caster,))
    return state


def play_pending_spells(
    play: ArplePlay, state: ArpleState, caster_id: str, *, is_new_day: bool = False
) -> ArpleState:
    """Apply the caster's spells that await their turn and, with `is_new_day`, all the others."""
    caster = state[caster_id]
    if not caster.pending_spells:
        return state

    def is_due(pending: PendingSpell) -> bool:
        return is_new_day or pending.delay == "turn"

    remaining = tuple(pending for pending in caster.pending_spells if not is_due(pending))
    state = state.replace_characters(replace(caster, pending_spells=remaining))
    for pending in filter(is_due, caster.pending_spells):
        target_ids = [target_id for target_id in pending.target_ids if target_id in state]
        text = f"{caster.name}’s spell takes effect."
        play.tell_about(caster, text, rules=("Houses",), tone="magic", private=True)
        if target_ids:
            state = apply_spell_effect(
                play, state, caster, pending.effect, pending.roll, target_ids
            )
    return state
