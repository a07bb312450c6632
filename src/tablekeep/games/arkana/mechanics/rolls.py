"""Arkana's rolls, as pure functions of hashable values. Play, forecasts and the lab share them."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import chance_that, outcomes


@dataclass(frozen=True, slots=True)
class CheckResult:
    passed: bool
    face: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class DamageResult:
    """`raw_damage` is the total before armour, and may be negative."""

    damage: int
    raw_damage: int = field(compare=False)


class AttackProfile(NamedTuple):
    """`target_number` includes every modifier."""

    target_number: int
    damage_dice: str
    damage_bonus: int = 0


def roll_check(dice: DiceSource, target_number: int, purpose: str = "a check") -> CheckResult:
    """Roll `target_number` or under on a d100. A 1 always passes, and a 100 always fails."""
    return dice.roll_and_classify(
        "1d100",
        purpose,
        lambda face: CheckResult(face == 1 or face <= min(target_number, 99), face),
    )


def compute_pass_probability(target_number: int) -> Fraction:
    return chance_that(outcomes(roll_check, target_number), lambda result: result.passed)


def roll_sense(dice: DiceSource, percent: int, purpose: str = "a sense") -> CheckResult:
    """Roll `percent` or under on a d100, with no automatic pass or failure."""
    return dice.roll_and_classify("1d100", purpose, lambda face: CheckResult(face <= percent, face))


def roll_to_hit(dice: DiceSource, profile: AttackProfile) -> CheckResult:
    return roll_check(dice, profile.target_number, "attack")


def apply_armour(raw_damage: int, protection: int) -> DamageResult:
    return DamageResult(max(0, raw_damage - protection), raw_damage)


def roll_damage(
    dice: DiceSource, damage_dice: str, damage_bonus: int, protection: int
) -> DamageResult:
    return dice.roll_and_classify(
        damage_dice, "damage", lambda total: apply_armour(total + damage_bonus, protection)
    )


def roll_attack(
    dice: DiceSource, profile: AttackProfile, protection: int
) -> tuple[CheckResult, DamageResult | None]:
    """Return the check to hit and the damage, which is None on a miss."""
    check = dice.run_subrule(roll_to_hit, profile)
    if not check.passed:
        return check, None
    hit = dice.run_subrule(roll_damage, profile.damage_dice, profile.damage_bonus, protection)
    return check, hit


def roll_recovery(dice: DiceSource, health: int, modifier: int, purpose: str = "rest") -> int:
    """Roll 1d10 + HEA ÷ 10: the points of a day's rest, or a rise in injury points."""
    return max(0, dice.roll("1d10", purpose) + health // 10 + modifier)


def roll_initiative(dice: DiceSource, agility: int, luck_bonus: int) -> int:
    return dice.roll("1d10", "turn order") + agility // 10 + luck_bonus
