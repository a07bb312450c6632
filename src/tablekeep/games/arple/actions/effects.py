"""Rolls, logs and applies an `Effect` at the table."""

from collections.abc import Iterable, Iterator
from functools import partial

from tablekeep.games.arple.actions import health
from tablekeep.games.arple.actions.mana import offer_amount_retry, offer_mana_retry
from tablekeep.games.arple.effect_model import Effect, EffectRoll
from tablekeep.games.arple.mechanics import effects
from tablekeep.games.arple.mechanics.checks import roll_attribute_check
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState
from tablekeep.games.arple.views.effect_descriptions import (
    format_damage,
    format_duration,
    format_effect_modifiers,
)
from tablekeep.games.arple.views.messages import (
    format_attribute_target,
    get_damage_tone,
)
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.offers import Chance, Forecast
from tablekeep.rules.words import format_list

RULES = ("Effects",)


def play_effect(
    play: ArplePlay,
    state: ArpleState,
    effect: Effect,
    target_ids: Iterable[str],
    roller: ArpleCharacter | None = None,
    rules: tuple[str, ...] = RULES,
) -> ArpleState:
    """Roll `effect` once, and log and apply it to each of `target_ids`.

    The GM rolls unless there is a `roller`, who is offered a second try. The turn does not end:
    the caller passes the result to `turns.finish_effect`.
    """
    roll = effects.roll_effect(play.dice.by(roller) if roller else play.dice, effect)
    if roller:
        offer_effect_retries(play, roller, effect, roll)
    return apply_effect(play, state, effect, roll, target_ids, rules)


def offer_effect_retries(
    play: ArplePlay, roller: ArpleCharacter, effect: Effect, roll: EffectRoll
) -> None:
    for name, purpose in effects.ROLL_PURPOSES.items():
        if notation := getattr(effect, name):
            offer_amount_retry(play, roller, purpose, notation, getattr(roll, name))


def apply_effect(
    play: ArplePlay,
    state: ArpleState,
    effect: Effect,
    roll: EffectRoll,
    target_ids: Iterable[str],
    rules: tuple[str, ...] = RULES,
) -> ArpleState:
    """Log and apply `effect`, whose amounts are already in `roll`."""
    # Visible targets are first, because the roll is attached to the first message.
    for target in sorted(map(state.__getitem__, target_ids), key=lambda target: target.is_secret):
        state = _apply_to_target(play, state, effect, roll, target, rules)
    return state


def play_turn_effects(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    """Deal the damage that the character's conditions do as a turn begins."""
    for effect in effects.list_turn_effects(state[character_id]):
        if state[character_id].health > 0:
            state = play_effect(play, state, effect, [character_id])
    return state


def _apply_to_target(
    play: ArplePlay,
    state: ArpleState,
    effect: Effect,
    roll: EffectRoll,
    target: ArpleCharacter,
    rules: tuple[str, ...],
) -> ArpleState:
    if target.has_condition(DEAD) and not effect.raises_dead:
        play.tell(f"{effect.name}: {target.name} is dead.", rules=rules, about=(target,))
        return state
    defence = effects.build_effect_defence(target, play.context, effect)
    result = effects.resolve_effect(play.dice.by(target), roll, defence)
    calculation = list(_list_calculation(play, effect, roll, target, result))
    if result is None:
        text = f"{effect.name}: {target.name} resists."
        play.tell_about(target, text, redacted_text=text, calculation=calculation, rules=rules)
        return state
    after = effects.apply_effect_result(target, play.context, effect, result)

    def format_text(show_stats: bool) -> str:
        changes = _list_changes(play, effect, result, target, after, show_stats=show_stats)
        return f"{effect.name}: {target.name} {format_list(changes) or 'is unchanged'}."

    play.tell_about(
        target,
        format_text(True),
        redacted_text=format_text(False),
        calculation=calculation,
        rules=rules,
        tone=get_damage_tone(target) if effect.damage else "magic" if effect.magical else "plain",
    )
    if defence.save_target is not None:
        forecast = partial(_forecast_save, defence.save_target)
        offer_mana_retry(play, target, effects.SAVE_PURPOSE, forecast)
    if not state.is_fighting(target.id):
        after = after.start_condition_timers()
    return health.lose_health(play, state.replace_characters(after), target.id, result.damage)


def _forecast_save(save_target: int) -> Forecast:
    return Forecast((Chance("Resist", chance_that(outcomes(roll_attribute_check, save_target))),))


def _list_calculation(
    play: ArplePlay,
    effect: Effect,
    roll: EffectRoll,
    target: ArpleCharacter,
    result: EffectRoll | None,
) -> Iterator[str]:
    if effect.save:
        save_target = effects.compute_save_target(target, play.context, effect)
        yield format_attribute_target(save_target)
    if result and roll.damage:
        for term in effects.compute_damage_reduction(target, play.context, effect).terms:
            yield f"{term.label} takes off {term.amount}."


def _list_changes(
    play: ArplePlay,
    effect: Effect,
    result: EffectRoll,
    before: ArpleCharacter,
    after: ArpleCharacter,
    *,
    show_stats: bool,
) -> Iterator[str]:
    """Yield verb phrases. Without `show_stats`, they are the same for any health or resistance."""
    if before.has_condition(DEAD):
        yield "lives again"
    if effect.damage:
        yield f"takes {format_damage(result.damage, effect.kind)}" if show_stats else "is struck"
    if effect.healing:
        yield f"regains {after.health - before.health} health" if show_stats else "is healed"
    if effect.mana:
        yield f"regains {after.mana - before.mana} mana" if show_stats else "regains mana"
    for name in effects.list_cured_conditions(before, effect):
        yield f"is rid of “{name}”"
    if effect.condition_name:
        details = (
            format_effect_modifiers(effect.modifiers, play.context.content),
            effect.damage_per_turn
            and f"{format_damage(effect.damage_per_turn, effect.kind)} a turn",
        )
        detail = ", ".join(filter(None, details))
        condition = effect.condition.lower()
        phrase = f"is {condition}{f' ({detail})' * bool(detail)}" if condition else f"has {detail}"
        yield f"{phrase} {format_duration(effect, result.rounds)}".rstrip()
