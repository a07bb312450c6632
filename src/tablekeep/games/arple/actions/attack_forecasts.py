"""Forecasts of attacks, enumerated from the functions that roll them.

Without `stats_visible`, a forecast uses only the target's public stats. With `is_preview`, it omits
the damage distribution, which is most of the cost.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from tablekeep.games.arple.mechanics import damage, melee, missiles
from tablekeep.games.arple.mechanics.damage import ArmourProfile, DamageProfile, Hit
from tablekeep.games.arple.mechanics.melee import (
    Backstab,
    Manoeuvres,
    MeleeAttack,
    MeleeProfile,
)
from tablekeep.games.arple.mechanics.missiles import RangedAttack, RangedTarget, Shot
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.games.arple.views.messages import format_with_bonus
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import chance_that, compute_expected_value, outcomes
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Chance, Forecast
from tablekeep.rules.words import counted, format_percent

_Attack = MeleeAttack | RangedAttack
_Side = Literal["attacker", "defender"]


def forecast_exchange(
    attacker: ArpleCharacter,
    target: ArpleCharacter,
    attack: MeleeAttack,
    stats_visible: bool,
    is_preview: bool,
) -> Forecast:
    forecast = _preview_exchange(target.name, attack.attacker, attack.defender, stats_visible)
    has_damage = stats_visible and not is_preview
    return _add_damage_lines(forecast, attacker, target, attack) if has_damage else forecast


@cache_by_identity
def _preview_exchange(
    target_name: str,
    attacker_profile: MeleeProfile,
    target_profile: MeleeProfile,
    stats_visible: bool,
) -> Forecast:
    """The profiles are separate parameters because the cache is keyed by their identity."""
    attack = MeleeAttack(attacker_profile, target_profile)
    attack = attack if stats_visible else _hide_defender_stats(attack)
    attack_dice = counted(attacker_profile.dice_count, "attack die", "attack dice")
    line = f"{attack_dice} against {target_profile.dice_count} in defence."
    if attacker_profile.dirty_fighting and attacker_profile.dirty_fighting.order != "never":
        hits = outcomes(_roll_hit, _remove_damage_multipliers(attack), "attacker")
        if probability := chance_that(hits, lambda hit: hit and hit.dirty_fighting):
            percent = format_percent(probability)
            line += f" A clean win, {percent} of the time, can put them out of action."
    return _preview_attack(target_name, attack, line, stats_visible)


def forecast_backstab(
    attacker: ArpleCharacter,
    target: ArpleCharacter,
    attack: MeleeAttack,
    stats_visible: bool,
    is_preview: bool,
) -> Forecast:
    backstab = attack.backstab
    assert backstab is not None
    attack = attack if stats_visible else _hide_defender_stats(attack)
    if melee.is_immune_to_backstab(attack.defender.armour_profile, backstab):
        weakness = "cannot be knocked out" if backstab.knocks_out else "has no vitals"
        line = f"{target.name} {weakness}, so this is an ordinary exchange."
        return _forecast_attack(attacker, target, attack, line, stats_visible, is_preview)
    effect = "A knock-out" if backstab.knocks_out else "Triple damage, ignoring armour,"
    line = f"{effect} on {backstab.dexterity} or less with 2d6; otherwise an ordinary exchange."
    forecast = _forecast_attack(attacker, target, attack, line, stats_visible, is_preview)
    chances = (*forecast_backstab_check(backstab).chances, *forecast.chances)
    warning = "" if backstab.knocks_out else forecast.warning
    return replace(forecast, chances=chances, warning=warning)


def forecast_backstab_check(backstab: Backstab) -> Forecast:
    probability = chance_that(outcomes(melee.roll_backstab_check, backstab))
    return Forecast((Chance("Backstab", probability),))


@cache_by_identity
def forecast_shot(
    shooter: ArpleCharacter,
    victim: ArpleCharacter,
    shot: Shot,
    target: RangedTarget,
    stats_visible: bool,
    is_preview: bool,
) -> Forecast:
    target = target if stats_visible else replace(target, armour_profile=ArmourProfile())
    target_text = (
        f"{target.bonus}, as the target is helpless"
        if target.helpless
        else format_with_bonus("d6", target.bonus)
    )
    line = f"{format_with_bonus('d6', shot.to_hit)} must beat {target_text}."
    attack = RangedAttack(shot, target)
    return _forecast_attack(shooter, victim, attack, line, stats_visible, is_preview)


def forecast_exchange_retry(dice_count: int, opposing: Manoeuvres, was_hit: bool) -> Forecast:
    """Return the forecast for rerolling `dice_count` dice against the fixed `opposing` result."""
    rerolls = outcomes(melee.roll_manoeuvres, dice_count, melee.ATTACK_PURPOSE)
    hit = chance_that(rerolls, lambda reroll: melee.count_dice_through(reroll, opposing))
    be_hit = chance_that(rerolls, lambda reroll: melee.count_dice_through(opposing, reroll))
    if was_hit and not hit:
        return Forecast((Chance("Avoid the hit", 1 - be_hit),))
    return Forecast((Chance("Hit", hit), Chance("Be hit", be_hit, "bad")))


def forecast_shot_retry(shot: Shot, target_total: int) -> Forecast:
    totals = outcomes(missiles.roll_shooter_total, shot.to_hit)
    hit = chance_that(totals, lambda total: missiles.compare_totals(total, target_total).is_hit)
    return Forecast((Chance("Hit", hit),))


def forecast_dodge_retry(target: RangedTarget, shooter_total: int) -> Forecast:
    totals = outcomes(missiles.roll_target_total, target.bonus, target.helpless)
    hit = chance_that(totals, lambda total: missiles.compare_totals(shooter_total, total).is_hit)
    return Forecast((Chance("Dodge", 1 - hit),))


def _hide_defender_stats(attack: MeleeAttack) -> MeleeAttack:
    """Replace the defender's damage, armour and traits with placeholders. Dice are public."""
    defender = attack.defender
    public_profile = MeleeProfile(
        defender.dice_count,
        DamageProfile("1"),
        ArmourProfile(),
        tricked_by=defender.tricked_by,
        helpless=defender.helpless,
    )
    return attack._replace(defender=public_profile)


def _forecast_attack(
    attacker: ArpleCharacter,
    target: ArpleCharacter,
    attack: _Attack,
    first_line: str,
    stats_visible: bool,
    is_preview: bool,
) -> Forecast:
    forecast = _preview_attack(target.name, attack, first_line, stats_visible)
    has_damage = stats_visible and not is_preview
    return _add_damage_lines(forecast, attacker, target, attack) if has_damage else forecast


@lru_cache(maxsize=4096)
def _preview_attack(target_name: str, attack: _Attack, line: str, stats_visible: bool) -> Forecast:
    simple_attack = _remove_damage_multipliers(attack)
    chances = [Chance("Hit", _compute_hit_probability(simple_attack, "attacker"))]
    if isinstance(attack, MeleeAttack):
        probability = _compute_hit_probability(simple_attack, "defender")
        chances.append(Chance("Hit back", probability, "bad"))
    warning = ""
    if stats_visible and not chances[0].probability:
        warning = f"This cannot hit {target_name}."
    elif stats_visible and not any(any(outcomes(_can_wound, a)) for a in (simple_attack, attack)):
        warning = f"This cannot hurt {target_name}: no roll of its damage gets through."
    return Forecast(tuple(chances), (line,), warning)


def _remove_damage_multipliers(attack: _Attack) -> _Attack:
    """Return `attack` without realistic damage, which has the same hits in far fewer outcomes."""
    if isinstance(attack, MeleeAttack) and attack.attacker.realistic_damage:
        return attack._replace(attacker=replace(attack.attacker, realistic_damage=False))
    return attack


def _add_damage_lines(
    forecast: Forecast, attacker: ArpleCharacter, target: ArpleCharacter, attack: _Attack
) -> Forecast:
    lines = [_format_damage(target, outcomes(_roll_damage, attack, "attacker"))]
    if isinstance(attack, MeleeAttack):
        lines.append(_format_damage(attacker, outcomes(_roll_damage, attack, "defender")))
    return replace(forecast, lines=(*forecast.lines, *lines))


def _compute_hit_probability(attack: _Attack, side: _Side) -> Fraction:
    return outcomes(_is_hit, attack, side).get(True, Fraction(0))


def _format_damage(victim: ArpleCharacter, probabilities: Mapping[int, Fraction]) -> str:
    mean = float(compute_expected_value(probabilities, int))
    line = f"{victim.name} takes {mean:.1f} damage on average"
    if lethal := chance_that(probabilities, lambda amount: amount >= victim.health):
        return f"{line}, and is brought to 0 health {format_percent(lethal)} of the time."
    return f"{line}."


def _roll_hit(dice: DiceSource, attack: _Attack, side: _Side) -> Hit | None:
    """Return the hit that `side` makes. For a ranged attack, `side` must be "attacker"."""
    if isinstance(attack, RangedAttack):
        return dice.run_subrule(missiles.roll_ranged_attack, attack).hit
    result = dice.run_subrule(melee.roll_melee_attack, attack)
    return result.attacker_hit if side == "attacker" else result.defender_hit


def _is_hit(dice: DiceSource, attack: _Attack, side: _Side) -> bool:
    return dice.run_subrule(_roll_hit, attack, side) is not None


def _roll_damage(dice: DiceSource, attack: _Attack, side: _Side) -> int:
    """A knock-out whose standing order is "ask" counts as the damage that it would replace."""
    if (hit := dice.run_subrule(_roll_hit, attack, side)) is None:
        return 0
    if hit.dirty_fighting and hit.dirty_fighting.order == "ask":
        hit = replace(hit, dirty_fighting=None)
    return dice.run_subrule(damage.roll_injury, hit).damage


def _can_wound(dice: DiceSource, attack: _Attack) -> bool:
    """Return whether the attacker's hit can deal damage or start a fire, ignoring knock-outs."""
    if (hit := dice.run_subrule(_roll_hit, attack, "attacker")) is None:
        return False
    return bool(hit.missile_effects.burns) or dice.run_subrule(damage.can_deal_damage, hit)
