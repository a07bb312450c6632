"""The melee attack sequence: an optional Backstab check, the exchange, and the resulting hits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tablekeep.games.arple.mechanics.checks import roll_attribute_check
from tablekeep.games.arple.mechanics.damage import (
    ArmourProfile,
    DamageProfile,
    DirtyFightingParameters,
    Hit,
    build_hit,
)
from tablekeep.games.arple.state import BACKSTAB
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.offers import Tone

FaceCategory = Literal["fumble", "defensive", "offensive"]

ATTACK_PURPOSE = "attack"
DEFENCE_PURPOSE = "defence"
BACKSTAB_PURPOSE = f"{BACKSTAB} test"
_TONES: dict[FaceCategory, Tone] = {"offensive": "good", "defensive": "plain"}
_KNOCK_OUT_ROUNDS_BY_RELATIVE_SIZE = {-1: "1d8", 0: "1d6", 1: "1d4"}


@dataclass(frozen=True, slots=True)
class MeleeProfile:
    """One fighter's inputs to an exchange, as attacker or defender.

    With `realistic_damage`, the damage dice are multiplied by the number of dice through.
    """

    dice_count: int
    damage_profile: DamageProfile
    armour_profile: ArmourProfile
    dirty_fighting: DirtyFightingParameters | None = None
    tricked_by: tuple[str, ...] = ()
    helpless: bool = False
    realistic_damage: bool = False


@dataclass(frozen=True, slots=True)
class Backstab:
    """A check against `dexterity`. A success `knocks_out`, or else deals triple damage.

    `size` is the attacker's size rank. With `stats_hidden`, the check is rolled in secret.
    """

    dexterity: int
    size: int
    knocks_out: bool = False
    stats_hidden: bool = field(default=False, compare=False)


class MeleeAttack(NamedTuple):
    """The inputs of `roll_melee_attack`. `defender_size` is a size rank, used by `backstab`."""

    attacker: MeleeProfile
    defender: MeleeProfile
    backstab: Backstab | None = None
    defender_size: int = 0


class Manoeuvres(NamedTuple):
    offensive: int
    defensive: int


@dataclass(frozen=True, slots=True)
class ExchangeRoll:
    """The result of both fighters' pools. `attack` and `defence` are only for the log."""

    attacker_dice_through: int
    defender_dice_through: int
    attack: Manoeuvres = field(compare=False)
    defence: Manoeuvres = field(compare=False)


@dataclass(frozen=True, slots=True)
class MeleeResult:
    """The hit that each fighter makes. `roll` is only for the log.

    After a successful Backstab there is no exchange: `defended` is false and `roll` is None.
    """

    attacker_hit: Hit | None
    defender_hit: Hit | None
    defended: bool
    roll: ExchangeRoll | None = field(compare=False)


@dataclass(frozen=True, slots=True)
class _DamageMultipliers:
    """Each fighter's multiplier for the damage dice, or 0 with no dice through."""

    attacker: int
    defender: int
    roll: ExchangeRoll = field(compare=False)


def roll_melee_attack(
    dice: DiceSource,
    attack: MeleeAttack,
    on_backstab_check: Callable[[Backstab, bool], None] | None = None,
) -> MeleeResult:
    """Roll `attack` as far as its hits. Play, forecasts and the lab all call this.

    `dice` must be bound to the attacker. `on_backstab_check(backstab, passed)` is called before any
    further roll, so that play can log the check with its own dice.
    """
    attacker, defender, backstab, defender_size = attack
    if backstab and not is_immune_to_backstab(defender.armour_profile, backstab):
        passed = roll_backstab_check(dice, backstab)
        if on_backstab_check:
            on_backstab_check(backstab, passed)
        if passed:
            hit = _build_backstab_hit(backstab, attacker, defender, defender_size)
            return MeleeResult(hit, None, defended=False, roll=None)
    multipliers = dice.run_subrule(
        _roll_damage_multipliers,
        attacker.dice_count,
        defender.dice_count,
        attacker.realistic_damage,
    )
    return MeleeResult(
        _build_exchange_hit(attacker, defender, multipliers.attacker, multipliers.defender > 0),
        _build_exchange_hit(defender, attacker, multipliers.defender, multipliers.attacker > 0),
        defended=True,
        roll=multipliers.roll,
    )


def is_immune_to_backstab(armour_profile: ArmourProfile, backstab: Backstab) -> bool:
    return armour_profile.no_knock_out if backstab.knocks_out else armour_profile.no_vitals


def roll_backstab_check(dice: DiceSource, backstab: Backstab) -> bool:
    check_dice = dice.as_secret if backstab.stats_hidden else dice
    return roll_attribute_check(check_dice, backstab.dexterity, BACKSTAB_PURPOSE)


def roll_manoeuvres(dice: DiceSource, dice_count: int, purpose: str) -> Manoeuvres:
    counts = dice.pool(dice_count, purpose, _classify_face, _TONES)
    return Manoeuvres(counts["offensive"], counts["defensive"])


def count_dice_through(manoeuvres: Manoeuvres, opposing: Manoeuvres) -> int:
    return max(0, manoeuvres.offensive - opposing.defensive)


def _classify_face(face: int) -> FaceCategory:
    return "offensive" if face >= 5 else "defensive" if face >= 3 else "fumble"


def _roll_exchange(dice: DiceSource, attack_dice: int, defence_dice: int) -> ExchangeRoll:
    attack, defence = dice.run_opposed_subrules(
        roll_manoeuvres, (attack_dice, ATTACK_PURPOSE), (defence_dice, DEFENCE_PURPOSE)
    )
    return ExchangeRoll(
        count_dice_through(attack, defence), count_dice_through(defence, attack), attack, defence
    )


def _roll_damage_multipliers(
    dice: DiceSource, attack_dice: int, defence_dice: int, realistic_damage: bool
) -> _DamageMultipliers:
    """Without `realistic_damage` a multiplier is 0 or 1, so only four outcomes are enumerated."""
    roll = dice.run_subrule(_roll_exchange, attack_dice, defence_dice)
    attacker, defender = roll.attacker_dice_through, roll.defender_dice_through
    if realistic_damage:
        return _DamageMultipliers(attacker, defender, roll)
    return _DamageMultipliers(min(1, attacker), min(1, defender), roll)


def _build_exchange_hit(
    striker: MeleeProfile, victim: MeleeProfile, multiplier: int, victim_hits: bool
) -> Hit | None:
    """Return the hit that `striker` makes with dice through, or by Dirty Fighting in a tie."""
    dirty_fighting = striker.dirty_fighting
    if multiplier:
        can_knock_out = (
            dirty_fighting
            and not (victim_hits or victim.armour_profile.no_knock_out)
            and dirty_fighting.fighter_id not in victim.tricked_by
        )
        return build_hit(
            striker.damage_profile,
            victim.armour_profile,
            dice_multiplier=multiplier,
            dirty_fighting=dirty_fighting if can_knock_out else None,
        )
    if dirty_fighting and not (victim_hits or victim.dirty_fighting or striker.helpless):
        return build_hit(striker.damage_profile, victim.armour_profile, allow_pick_weakness=False)
    return None


def _build_backstab_hit(
    backstab: Backstab, attacker: MeleeProfile, defender: MeleeProfile, defender_size: int
) -> Hit:
    if backstab.knocks_out:
        relative_size = (defender_size > backstab.size) - (defender_size < backstab.size)
        rounds = _KNOCK_OUT_ROUNDS_BY_RELATIVE_SIZE[relative_size]
        return Hit(attacker.damage_profile.damage, knock_out_rounds=rounds)
    return build_hit(
        replace(attacker.damage_profile, ignores_armour=True),
        defender.armour_profile,
        total_multiplier=3,
        allow_pick_weakness=False,
    )
