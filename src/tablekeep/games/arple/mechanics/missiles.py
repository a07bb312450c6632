"""Shots and throws: preparing one, rolling it, and spending and recovering missiles."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeep.games.arple.content_models.abilities import THROWING
from tablekeep.games.arple.content_models.items import Ammunition, Weapon
from tablekeep.games.arple.mechanics import combat_stats
from tablekeep.games.arple.mechanics.active_effects import sum_effect_modifiers
from tablekeep.games.arple.mechanics.conditions import (
    FRENZIED,
    clear_aim,
    is_helpless,
    update_combat_state,
)
from tablekeep.games.arple.mechanics.damage import (
    ArmourProfile,
    DamageProfile,
    Hit,
    MissileEffects,
    Venom,
    build_hit,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    ItemizedTotal,
    compute_exceptional_bonus,
    compute_skill_level,
    get_magic_bonus,
    normalize_damage_types,
    sum_terms,
    sum_trait_modifiers,
)
from tablekeep.games.arple.mechanics.poisons import find_venom, remove_coating
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import DEADLY_AIM, INFRAVISION, ArpleCharacter, StatLine
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import adjust_count
from tablekeep.rules.validation.field_types import validate_damage_dice
from tablekeep.rules.views import Term

SHOT_PURPOSE = "shot"
DODGE_PURPOSE = "dodge"

COVER = "cover"
DARKNESS = "darkness"
MOVING = "moving"
IN_MELEE = "shooter in melee"
OUT_OF_RANGE = "out of range"
CIRCUMSTANCES = (COVER, DARKNESS, MOVING, IN_MELEE, OUT_OF_RANGE)

OPENING_SHOT_AIM_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Shot:
    """One prepared missile attack. It spends `ammunition` or, if there is none, the `weapon`.

    A stat line's missile attack names neither, and is unlimited.
    """

    to_hit: int
    damage_profile: DamageProfile
    range: int
    weapon: str = ""
    ammunition: str = ""
    allows_deadly_aim: bool = False
    terms: tuple[Term, ...] = field(default=(), compare=False)

    @property
    def thrown(self) -> bool:
        return bool(self.weapon and not self.ammunition)

    def add_modifier(self, label: str, to_hit: int, damage: int = 0) -> "Shot":
        if not (to_hit or damage):
            return self
        return replace(
            self,
            to_hit=self.to_hit + to_hit,
            damage_profile=self.damage_profile.add_bonus(damage),
            terms=(*self.terms, Term(label, to_hit)) if to_hit else self.terms,
        )

    def add_aim(self, label: str, rounds: int) -> "Shot":
        """Add Deadly Aim's bonus for `rounds` of aiming: +1 to hit and +2 damage each."""
        return self.add_modifier(label, rounds, 2 * rounds)


@dataclass(frozen=True, slots=True)
class RangedTarget:
    """The target's inputs to a shot. `bonus` comes from the circumstances."""

    armour_profile: ArmourProfile
    helpless: bool = False
    bonus: int = 0


class RangedAttack(NamedTuple):
    shot: Shot
    target: RangedTarget


@dataclass(frozen=True, slots=True)
class ShotRoll:
    """The result of the to-hit roll. The two totals are only for the log."""

    is_hit: bool
    shooter_total: int = field(compare=False)
    target_total: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class RangedResult:
    """The hit, or None for a miss. `roll` is only for the log."""

    hit: Hit | None
    roll: ShotRoll = field(compare=False)


def roll_ranged_attack(dice: DiceSource, attack: RangedAttack) -> RangedResult:
    """Roll `attack` as far as its hit. Play, forecasts and the lab all call this."""
    shot, target = attack
    roll = dice.run_subrule(_roll_to_hit, shot.to_hit, target.bonus, target.helpless)
    hit = build_hit(shot.damage_profile, target.armour_profile) if roll.is_hit else None
    return RangedResult(hit, roll)


def roll_shooter_total(dice: DiceSource, to_hit: int) -> int:
    return dice.roll("1d6", SHOT_PURPOSE) + to_hit


def roll_target_total(dice: DiceSource, bonus: int, helpless: bool) -> int:
    return bonus if helpless else dice.roll("1d6", DODGE_PURPOSE) + bonus


def compare_totals(shooter_total: int, target_total: int) -> ShotRoll:
    return ShotRoll(shooter_total > target_total, shooter_total, target_total)


def _roll_to_hit(dice: DiceSource, to_hit: int, bonus: int, helpless: bool) -> ShotRoll:
    return compare_totals(
        roll_shooter_total(dice, to_hit), roll_target_total(dice.for_opponent, bonus, helpless)
    )


def filter_circumstances(shooter: ArpleCharacter, circumstances: Collection[str]) -> list[str]:
    """Return the `circumstances` that apply against `shooter`."""
    has_infravision = shooter.has_trait(INFRAVISION)
    return [name for name in circumstances if not (name == DARKNESS and has_infravision)]


def list_ammunition(
    fighter: ArpleCharacter, context: ArpleContext, weapon: Weapon
) -> list[Ammunition]:
    """Return the carried ammunition that fits `weapon`, with the loaded kind first."""
    carried = (
        context.content.ammunition.get(name) for name, count in fighter.ammunition.items() if count
    )
    compatible = [kind for kind in carried if kind and kind.fits_weapon(weapon)]
    return sorted(compatible, key=lambda kind: kind.name != fighter.loaded)


@cache_by_identity
def prepare_equipped_shot(
    fighter: ArpleCharacter, context: ArpleContext, ammunition: str
) -> Shot | None:
    """Return the shot with the equipped weapon, or None if it cannot make one.

    `ammunition` names the kind to use, and "" selects the loaded kind.
    """
    if fighter.stat_line:
        return _build_stat_line_shot(fighter, context, fighter.stat_line)
    weapon = combat_stats.get_equipped_weapon(fighter, context)
    return _build_weapon_shot(fighter, context, weapon, ammunition) if weapon else None


def get_loaded_ammunition(character: ArpleCharacter, context: ArpleContext) -> str:
    shot = prepare_equipped_shot(character, context, "")
    return shot.ammunition if shot and shot.ammunition else character.loaded


def prepare_opening_shot(fighter: ArpleCharacter, context: ArpleContext) -> Shot | None:
    """Return Deadly Aim's free shot, preferring the equipped weapon, or None."""
    if not fighter.has_trait(DEADLY_AIM) or fighter.get_standing_order("opening_shot") == "never":
        return None
    carried = (
        _build_weapon_shot(fighter, context, weapon, "")
        for weapon in combat_stats.list_carried_weapons(fighter, context)
    )
    shots = (prepare_equipped_shot(fighter, context, ""), *carried)
    shot = next((shot for shot in shots if shot and shot.allows_deadly_aim), None)
    if shot is None:
        return None
    shot = shot.add_aim(DEADLY_AIM, OPENING_SHOT_AIM_ROUNDS)
    return shot.add_modifier("Modifier", fighter.get_roll_modifier("opening-shot"))


def prepare_shot(
    shooter: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    ammunition: str = "",
    circumstances: Collection[str] = (),
    other: int = 0,
    modifier: int = 0,
    stress: int = 0,
    bonus: int = 0,
    flammable: bool = True,
    poison: str = "",
) -> RangedAttack:
    """Return the attack for the field values of a `shoot` offer.

    Raises `InvalidChoiceError` if `shooter` has no shot, or `poison` is invalid for the
    ammunition.
    """
    shot = prepare_equipped_shot(shooter, context, ammunition)
    if shot is None:
        raise InvalidChoiceError(f"{shooter.name} has nothing to shoot.")
    kind = context.content.ammunition.get(shot.ammunition)
    if validate_damage_dice("Poison", poison) and not (kind and kind.holds_poison):
        raise InvalidChoiceError(
            f"Poison: {shot.ammunition or shot.weapon or 'This missile'} cannot hold poison."
        )
    if poison or not flammable:
        shot = _set_fire_and_poison(shot, flammable=flammable, poison=poison)
    shot = _apply_aim(shot, shooter, target.id)
    shot = shot.add_modifier(
        "Modifier", combat_stats.apply_stress(shooter, context, modifier, stress), bonus
    )
    return RangedAttack(shot, prepare_target(shooter, target, context, circumstances, other))


def prepare_target(
    shooter: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    circumstances: Collection[str] = (),
    other_modifier: int = 0,
) -> RangedTarget:
    bonus = len(filter_circumstances(shooter, circumstances)) + other_modifier
    return _build_ranged_target(target, context, bonus)


@cache_by_identity
def _build_ranged_target(target: ArpleCharacter, context: ArpleContext, bonus: int) -> RangedTarget:
    bonus += sum_effect_modifiers(target, context.content, "dodge")
    return RangedTarget(
        combat_stats.build_armour_profile(target, context), is_helpless(target), bonus
    )


def _apply_aim(shot: Shot, shooter: ArpleCharacter, target_id: str) -> Shot:
    """Return `shot` with the bonus for any aim that `shooter` has taken at `target_id`."""
    aiming = shot.allows_deadly_aim and shooter.combat_state.aim_target_id == target_id
    return shot.add_aim("Aim", shooter.combat_state.aim_rounds) if aiming else shot


def _set_fire_and_poison(shot: Shot, *, flammable: bool, poison: str) -> Shot:
    effects = shot.damage_profile.missile_effects
    effects = replace(effects, burns=effects.burns if flammable else "", poison=poison)
    return replace(shot, damage_profile=replace(shot.damage_profile, missile_effects=effects))


def spend_missile(
    fighter: ArpleCharacter, context: ArpleContext, weapon: str, ammunition: str
) -> ArpleCharacter:
    """Remove one of `ammunition` or, if that is "", the thrown `weapon`, and record it."""
    fighter = remove_coating(clear_aim(fighter), ammunition or weapon)
    if ammunition:
        fighter = replace(fighter, ammunition=adjust_count(fighter.ammunition, ammunition, -1))
    elif weapon:
        fighter = combat_stats.remove_weapon(fighter, context, weapon)
    else:
        return fighter
    return update_combat_state(
        fighter,
        spent_missiles=adjust_count(fighter.combat_state.spent_missiles, ammunition or weapon, 1),
    )


def count_recoverable_missiles(fighter: ArpleCharacter, context: ArpleContext) -> dict[str, int]:
    """Return every thrown weapon and half the ammunition, rounded up, by name.

    Ammunition that burns or explodes is never recovered.
    """
    counts = {}
    for name, count in fighter.combat_state.spent_missiles.items():
        if (kind := context.content.ammunition.get(name)) is None:
            counts[name] = count
        elif not (kind.burns or kind.stuns):
            counts[name] = (count + 1) // 2
    return counts


def _build_stat_line_shot(
    fighter: ArpleCharacter, context: ArpleContext, stats: StatLine
) -> Shot | None:
    if not stats.missile_damage:
        return None
    to_hit = sum_terms(
        (
            Term("Missile", stats.missile),
            *sum_trait_modifiers(fighter, context, "missile").terms,
        )
    )
    damage_profile = DamageProfile(
        stats.missile_damage,
        damage_types=normalize_damage_types("missile"),
        finds_gaps=True,
        pick_weakness=combat_stats.prepare_pick_weakness(fighter, context, ""),
        venom=find_venom(fighter, context, ""),
    )
    return Shot(
        to_hit.value, damage_profile, stats.range, allows_deadly_aim=True, terms=to_hit.terms
    )


def _build_weapon_shot(
    fighter: ArpleCharacter, context: ArpleContext, weapon: Weapon, ammunition: str
) -> Shot | None:
    kinds = [
        kind for kind in list_ammunition(fighter, context, weapon) if ammunition in ("", kind.name)
    ]
    if not (kinds if weapon.shoots else weapon.thrown):
        return None
    skill = weapon.skill if weapon.shoots else THROWING
    to_hit = _compute_to_hit(fighter, context, weapon, skill)
    damage_profile = DamageProfile(
        weapon.damage,
        get_magic_bonus(fighter, weapon),
        normalize_damage_types("missile", weapon.name, weapon.skill),
        ignores_armour=weapon.ignores_armour,
        finds_gaps=True,
        doubles_unarmoured=weapon.doubles_unarmoured,
        pick_weakness=combat_stats.prepare_pick_weakness(fighter, context, skill),
        venom=find_venom(fighter, context, weapon.name),
    )
    shot = Shot(
        to_hit.value, damage_profile, weapon.range, weapon.name, "", weapon.deadly_aim, to_hit.terms
    )
    if not weapon.shoots:
        return shot
    return _load_ammunition(shot, weapon, kinds[0], find_venom(fighter, context, kinds[0].name))


def _load_ammunition(shot: Shot, weapon: Weapon, kind: Ammunition, venom: Venom | None) -> Shot:
    damage_profile = replace(
        shot.damage_profile,
        damage=kind.damage,
        venom=venom,
        damage_types=(
            *shot.damage_profile.damage_types,
            *normalize_damage_types(kind.kind, *(["fire"] if kind.burns else [])),
        ),
        bonus=shot.damage_profile.bonus + weapon.bonus,
        ignores_armour=weapon.ignores_armour or kind.ignores_armour,
        doubles_armour=kind.doubles_armour,
        missile_effects=MissileEffects(
            kind.burns or "", kind.barbs or "", "", kind.stuns, kind.knocks_down
        ),
    )
    loaded_shot = replace(shot, damage_profile=damage_profile, ammunition=kind.name)
    return loaded_shot.add_modifier(kind.name, kind.to_hit + kind.magic, kind.magic)


def _compute_to_hit(
    fighter: ArpleCharacter, context: ArpleContext, weapon: Weapon, skill: str
) -> ItemizedTotal:
    missing_levels = combat_stats.count_missing_levels(fighter, weapon.skill, weapon.level)
    if not weapon.shoots:
        missing_levels += combat_stats.count_missing_levels(fighter, THROWING, weapon.throwing or 0)
    return sum_terms(
        (
            Term(skill, compute_skill_level(fighter, skill).value),
            *compute_exceptional_bonus(
                fighter, context, skill, frenzied=fighter.has_condition(FRENZIED)
            ).terms,
            Term("Magic", get_magic_bonus(fighter, weapon)),
            Term("Short of the skill needed", -missing_levels),
            *sum_trait_modifiers(fighter, context, "missile").terms,
        )
    )
