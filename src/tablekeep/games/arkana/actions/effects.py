"""Applies an `ArkanaEffect` at the table, and forecasts it."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tablekeep.games.arkana.actions import health
from tablekeep.games.arkana.content_models.effects import ArkanaEffect
from tablekeep.games.arkana.content_models.values import ATTRIBUTES
from tablekeep.games.arkana.mechanics import effects, rolls
from tablekeep.games.arkana.mechanics.effects import EffectTarget
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.messages import log_check
from tablekeep.rules.combat.gm_effects import format_condition
from tablekeep.rules.enumeration import chance_that, compute_expected_value, outcomes
from tablekeep.rules.offers import Chance, Forecast
from tablekeep.rules.words import format_signed


class EffectUse(NamedTuple):
    """An effect, with the `name` of its spell or item. `bonus` is added to its dice."""

    name: str
    effect: ArkanaEffect
    bonus: int = 0
    is_spell: bool = False
    save_modifier: int = 0

    def is_resisted_spell(self, source: ArkanaCharacter, target: ArkanaCharacter) -> bool:
        return self.is_spell and effects.is_unwilling(source, target, self.effect)

    def build_target(
        self, source: ArkanaCharacter, target: ArkanaCharacter, context: ArkanaContext
    ) -> EffectTarget:
        resists_spell = self.is_resisted_spell(source, target)
        return effects.build_effect_target(
            target, context, self.effect, resists_spell, self.save_modifier
        )


def apply_effect(
    play: ArkanaPlay, state: ArkanaState, use: EffectUse, source_id: str, target_id: str
) -> ArkanaState:
    """Roll, log and apply `use` on one target. It neither spends an action nor ends a fight."""
    source, target, context = state[source_id], state[target_id], play.context
    profile = use.build_target(source, target, context)
    if profile.is_immune:
        play.tell(f"{use.name} does nothing to {target.name}.", rules=("Effects",), about=(target,))
        return state
    # The rolls are logged with the target, so they must not name a secret source.
    dice = play.dice.by(target if source.is_secret else source, target)
    result = effects.roll_effect(dice, use.effect, use.bonus, profile)
    if result.save:
        _log_save(play, use, source, target, result.save)
    if use.effect.damage and (result.takes_hold or use.effect.save_halves):
        hit = rolls.DamageResult(result.damage, result.raw_damage)
        target = health.apply_damage(
            play,
            target,
            hit,
            _format_bonus(use, use.effect.damage),
            ignores_armour=use.effect.ignores_armour,
        )
    if use.effect.healing and result.takes_hold:
        calculation = _format_bonus(use, use.effect.healing)
        target = health.apply_healing(play, target, result.healing, calculation)
    if result.takes_hold:
        changed = effects.apply_conditions(target, use.effect, context)
        _log_condition_changes(play, target, changed)
        target = changed if state.is_fighting(target_id) else changed.start_condition_timers()
    return state.replace_characters(target)


def forecast_effect(
    view_context: ArkanaViewContext,
    use: EffectUse,
    source: ArkanaCharacter,
    target: ArkanaCharacter,
    probability: Fraction,
) -> Forecast:
    """`probability` is that of the effect being rolled at all, and scales each chance."""
    context, effect = view_context.context, use.effect
    if not view_context.viewer.can_see_stats(target):
        if effect.save or use.is_resisted_spell(source, target):
            attribute = ATTRIBUTES[effect.save or effects.SPELL_SAVE_ATTRIBUTE]
            return Forecast(lines=(f"{target.name} may save with {attribute}.",))
        return Forecast()
    profile = use.build_target(source, target, context)
    if profile.is_immune:
        return Forecast(lines=(f"{target.name} is immune to {effect.kind}.",))
    results = outcomes(effects.roll_effect, effect, use.bonus, profile)
    chances, lines = [], []
    if profile.save_number is not None:
        takes_hold = chance_that(results, lambda result: result.takes_hold)
        chances.append(Chance(f"Takes hold of {target.name}", takes_hold))
    if effect.damage and not target.is_down:
        falls = chance_that(results, lambda result: result.damage >= target.injury_points)
        chances += [Chance(f"{target.name} falls", falls)] if falls else []
        mean = float(compute_expected_value(results, lambda result: result.damage))
        lines.append(f"{target.name} takes {mean:.1f} on average.")
    if effect.healing and not target.dead:
        lost_points = health.count_lost_points(target, context)
        if lost_points:
            is_full = chance_that(results, lambda result: result.healing >= lost_points)
            chances.append(Chance(f"{target.name} regains all IP", is_full))
        mean = float(compute_expected_value(results, lambda r: min(lost_points, r.healing)))
        lines.append(f"{target.name} regains {mean:.1f} IP on average, of {lost_points} lost.")
    scaled = (replace(chance, probability=chance.probability * probability) for chance in chances)
    return Forecast(tuple(scaled), tuple(lines))


def _format_bonus(use: EffectUse, notation: str) -> tuple[str, ...]:
    return (f"{notation}, Luck {format_signed(use.bonus)}",) if use.bonus else ()


def _log_save(
    play: ArkanaPlay,
    use: EffectUse,
    source: ArkanaCharacter,
    target: ArkanaCharacter,
    save: rolls.CheckResult,
) -> None:
    target_number = effects.compute_save_target(
        target, play.context, use.effect, use.is_resisted_spell(source, target), use.save_modifier
    )
    assert target_number is not None
    outcome = f"{target.name} {'saves' if save.passed else 'fails to save'} against {use.name}"
    log_check(play, target, outcome, target_number, save, "Saves")


def _log_condition_changes(
    play: ArkanaPlay, before: ArkanaCharacter, after: ArkanaCharacter
) -> None:
    for condition in before.conditions:
        if not after.has_condition(condition.name):
            text = f"{after.name} is no longer {condition.name.lower()}."
            play.tell(text, rules=("Conditions",), about=(after,))
    for condition in after.conditions:
        if condition not in before.conditions:
            phrase = format_condition(condition.name, condition.turns or 0)
            text = f"{after.name} is {phrase}{'' if condition.turns else ' until it is lifted'}."
            play.tell(text, rules=("Conditions",), tone="magic", about=(after,))
