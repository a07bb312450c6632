"""A character's melee dice, damage and armour, derived from equipment, traits and conditions."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, get_args

from tablekeep import dice
from tablekeep.games.arple.content_models.abilities import SHIELD
from tablekeep.games.arple.content_models.items import Shield, Weapon
from tablekeep.games.arple.mechanics.checks import compute_attribute_target
from tablekeep.games.arple.mechanics.conditions import (
    FRENZIED,
    find_grounding_condition,
    is_helpless,
)
from tablekeep.games.arple.mechanics.damage import (
    ArmourProfile,
    DamageProfile,
    DirtyFightingParameters,
    PickWeaknessParameters,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    ItemizedTotal,
    compute_attribute,
    compute_exceptional_bonus,
    compute_skill_level,
    get_magic_bonus,
    get_natural_weapons,
    get_specialised_skill,
    is_immune_to_stress,
    list_resistance_terms,
    normalize_damage_types,
    sum_terms,
    sum_trait_modifiers,
)
from tablekeep.games.arple.mechanics.inventory import select_in_hand
from tablekeep.games.arple.mechanics.melee import Backstab, MeleeAttack, MeleeProfile
from tablekeep.games.arple.mechanics.poisons import find_venom
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    BACKSTAB,
    DIE_HARD,
    DIRTY_FIGHTING,
    FRENZY,
    PICK_WEAKNESS,
    SPECIALISATION,
    ArpleCharacter,
    CheckModifiers,
    Size,
)
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.views import Derived, Term
from tablekeep.rules.words import normalize_name

MeleeRole = Literal["attack", "defence"]

UNARMED_DAMAGE = "1d3"
COMPETENT_SKILL_LEVEL = 2
MAX_MELEE_DICE = 20


def get_equipped_weapon(fighter: ArpleCharacter, context: ArpleContext) -> Weapon | None:
    if fighter.stat_line or not fighter.in_hand:
        return None
    return context.content.weapons.get(fighter.in_hand[0])


def get_melee_weapon(fighter: ArpleCharacter, context: ArpleContext) -> Weapon | None:
    """Return the equipped weapon, or None if there is none or it shoots ammunition."""
    weapon = get_equipped_weapon(fighter, context)
    return None if weapon is None or weapon.shoots else weapon


def list_carried_weapons(fighter: ArpleCharacter, context: ArpleContext) -> list[Weapon]:
    """Return each distinct carried weapon, in inventory order."""
    weapons = (context.content.weapons.get(name) for name in dict.fromkeys(fighter.weapons))
    return [] if fighter.stat_line else [weapon for weapon in weapons if weapon]


def equip_weapons(fighter: ArpleCharacter, weapon: Weapon | None) -> ArpleCharacter:
    return replace(fighter, in_hand=select_in_hand(weapon, fighter.weapons))


def remove_weapon(fighter: ArpleCharacter, context: ArpleContext, name: str) -> ArpleCharacter:
    """Remove one weapon called `name`. If it was in hand, equip another, preferably alike."""
    weapons = list(fighter.weapons)
    weapons.remove(name)
    fighter = replace(fighter, weapons=tuple(weapons))
    if name not in fighter.in_hand:
        return fighter
    remaining = sorted(
        list_carried_weapons(fighter, context), key=lambda weapon: weapon.name != name
    )
    return equip_weapons(fighter, remaining[0] if remaining else None)


def get_usable_shield(fighter: ArpleCharacter, context: ArpleContext) -> Shield | None:
    """Return the shield, or None if there is none or both hands are occupied."""
    weapon = get_equipped_weapon(fighter, context)
    if not fighter.shield or (weapon and (weapon.two_handed or len(fighter.in_hand) > 1)):
        return None
    return context.content.shields.get(fighter.shield)


def can_parry_with_shield(fighter: ArpleCharacter) -> bool:
    return compute_skill_level(fighter, SHIELD).value >= 1


def is_parrying_with_shield(fighter: ArpleCharacter) -> bool:
    return fighter.shield_mode == "dice" and can_parry_with_shield(fighter)


def count_missing_levels(fighter: ArpleCharacter, skill: str, required_level: int) -> int:
    return max(0, required_level - compute_skill_level(fighter, skill).value)


def apply_stress(fighter: ArpleCharacter, context: ArpleContext, modifier: int, stress: int) -> int:
    """Return `modifier` minus `stress`, or `modifier` alone if high Composure cancels stress."""
    return modifier - stress if stress and not is_immune_to_stress(fighter, context) else modifier


@cache_by_identity
def compute_melee_dice(
    fighter: ArpleCharacter, context: ArpleContext, role: MeleeRole, modifier: int
) -> ItemizedTotal:
    if role == "defence" and is_helpless(fighter):
        return ItemizedTotal(0, (Term("Helpless", "no dice"),))
    terms = [
        *_list_weapon_terms(fighter, context, role),
        *sum_trait_modifiers(fighter, context, role).terms,
        *(_list_attack_terms if role == "attack" else _list_defence_terms)(fighter, context),
        Term(grounding_condition := find_grounding_condition(fighter), -bool(grounding_condition)),
        Term("Modifier", modifier),
    ]
    count = sum_terms(terms).value
    clamped_count = min(MAX_MELEE_DICE, max(1, count))
    terms.append(
        Term("At least 1 die" if count < 1 else f"Stops at {MAX_MELEE_DICE}", clamped_count - count)
    )
    if role == "attack":
        terms.append(Term(DIE_HARD, -min(fighter.combat_state.die_hard_passes, clamped_count)))
    return sum_terms(terms)


def _list_weapon_terms(
    fighter: ArpleCharacter, context: ArpleContext, role: MeleeRole
) -> list[Term]:
    if fighter.stat_line:
        return [Term("Given by the GM", getattr(fighter.stat_line, role))]
    if (weapon := get_melee_weapon(fighter, context)) is None:
        equipped = get_equipped_weapon(fighter, context)
        return [Term(f"{equipped.name} in melee" if equipped else "Unarmed", 1)]
    level = compute_skill_level(fighter, weapon.skill).value
    return [
        _get_weapon_attack_term(fighter, weapon)
        if role == "attack"
        else Term(weapon.name, weapon.defence),
        Term(f"{weapon.skill} {level}", max(0, level - COMPETENT_SKILL_LEVEL)),
        Term(
            f"Short of {weapon.skill} {weapon.level}",
            -count_missing_levels(fighter, weapon.skill, weapon.level),
        ),
        *compute_exceptional_bonus(
            fighter, context, weapon.skill, frenzied=fighter.has_condition(FRENZIED)
        ).terms,
        Term(
            SPECIALISATION,
            int(normalize_name(get_specialised_skill(fighter)) == normalize_name(weapon.skill)),
        ),
    ]


def _get_weapon_attack_term(fighter: ArpleCharacter, weapon: Weapon) -> Term:
    if len(fighter.in_hand) > 1 and weapon.paired_attack is not None:
        return Term(f"{weapon.name} in each hand", weapon.paired_attack)
    if fighter.mounted and weapon.mounted_attack is not None:
        return Term(f"{weapon.name}, mounted", weapon.mounted_attack)
    return Term(weapon.name, weapon.attack)


def _list_attack_terms(fighter: ArpleCharacter, context: ArpleContext) -> list[Term]:
    suit = context.content.armour.get(fighter.suit)
    return [
        Term(FRENZY, int(fighter.has_condition(FRENZIED))),
        Term(fighter.suit, suit.attack if suit else 0),
        Term("Lodged arrows", -len(fighter.combat_state.lodged_arrows)),
    ]


def _list_defence_terms(fighter: ArpleCharacter, context: ArpleContext) -> list[Term]:
    shield = get_usable_shield(fighter, context)
    return [
        Term(FRENZY, -fighter.has_condition(FRENZIED)),
        Term(
            fighter.shield,
            shield.dice + shield.magic if shield and is_parrying_with_shield(fighter) else 0,
        ),
        Term(
            "Outnumbered",
            -fighter.combat_state.defence_count if context.is_option_enabled("outnumbering") else 0,
        ),
    ]


def derive_attack_dice(fighter: ArpleCharacter, context: ArpleContext) -> Derived:
    return compute_melee_dice(fighter, context, "attack", 0).derived


def derive_defence_dice(fighter: ArpleCharacter, context: ArpleContext) -> Derived:
    return compute_melee_dice(fighter, context, "defence", 0).derived


def derive_armour(fighter: ArpleCharacter, context: ArpleContext) -> Derived:
    profile = build_armour_profile(fighter, context)
    suit = Term("Given by the GM" if fighter.stat_line else fighter.suit, profile.suit)
    natural = sum_trait_modifiers(fighter, context, "armour").terms
    rating = sum_terms((suit, Term(fighter.shield, profile.shield), *natural))
    return Derived(max(0, rating.value), rating.terms)


@cache_by_identity
def build_armour_profile(fighter: ArpleCharacter, context: ArpleContext) -> ArmourProfile:
    suit = context.content.armour.get(fighter.suit)
    shield = get_usable_shield(fighter, context)
    rating = (
        fighter.stat_line.armour if fighter.stat_line else suit.rating + suit.magic if suit else 0
    )
    natural = sum_trait_modifiers(fighter, context, "armour").value
    return ArmourProfile(
        rating,
        shield.armour + shield.magic if shield and not is_parrying_with_shield(fighter) else 0,
        natural,
        gaps=bool(suit and suit.gaps),
        is_unarmoured=suit is None and rating == 0 and natural <= 0,
        poison_target=compute_attribute_target(
            fighter, context, "strength", CheckModifiers(harm="poison")
        ).value,
        no_vitals=bool(fighter.stat_line and fighter.stat_line.no_vitals),
        no_knock_out=bool(fighter.stat_line and fighter.stat_line.no_knock_out),
        resistances=tuple(
            (name, int(term.amount)) for name, term in list_resistance_terms(fighter, context)
        ),
    )


def get_unarmed_attack(fighter: ArpleCharacter, context: ArpleContext) -> tuple[str, str]:
    """Return the name and damage notation of the unarmed attack with the highest mean."""
    damage_by_name = {"fists": UNARMED_DAMAGE} | get_natural_weapons(fighter, context)
    suit = context.content.armour.get(fighter.suit)
    if fighter.spiked and suit and suit.spikes:
        damage_by_name["spikes"] = suit.spikes.damage
    if len(damage_by_name) == 1:
        return "fists", UNARMED_DAMAGE
    return max(damage_by_name.items(), key=lambda entry: dice.odds(entry[1]).mean)


def compute_damage_bonus(fighter: ArpleCharacter, context: ArpleContext) -> ItemizedTotal:
    """Return the flat bonus to melee damage."""
    weapon = get_melee_weapon(fighter, context)
    return sum_terms(
        (
            Term(FRENZY, int(fighter.has_condition(FRENZIED))),
            Term("Magic", get_magic_bonus(fighter, weapon) if weapon else 0),
            *sum_trait_modifiers(fighter, context, "damage").terms,
        )
    )


def prepare_pick_weakness(
    fighter: ArpleCharacter, context: ArpleContext, skill: str
) -> PickWeaknessParameters | None:
    order = fighter.get_standing_order("pick_weakness")
    if order == "never" or not fighter.has_trait(PICK_WEAKNESS):
        return None
    intelligence = compute_attribute(fighter, context, "intelligence").value
    level = compute_skill_level(fighter, skill).value if skill else 0
    threshold = intelligence + level + fighter.level + fighter.get_roll_modifier("pick-weakness")
    return PickWeaknessParameters(threshold, order, fighter.stats_hidden)


@cache_by_identity
def build_damage_profile(fighter: ArpleCharacter, context: ArpleContext) -> DamageProfile:
    bonus = compute_damage_bonus(fighter, context).value
    if (weapon := get_melee_weapon(fighter, context)) is None:
        stats = fighter.stat_line
        return DamageProfile(
            stats.damage if stats else get_unarmed_attack(fighter, context)[1],
            bonus,
            normalize_damage_types("melee"),
            ignores_armour=bool(stats and stats.ignores_armour),
            pick_weakness=prepare_pick_weakness(fighter, context, ""),
            venom=find_venom(fighter, context, ""),
        )
    return DamageProfile(
        weapon.damage,
        bonus,
        normalize_damage_types("melee", weapon.name, weapon.skill),
        ignores_armour=weapon.ignores_armour,
        finds_gaps=weapon.dagger,
        doubles_unarmoured=weapon.doubles_unarmoured,
        pick_weakness=prepare_pick_weakness(fighter, context, weapon.skill),
        venom=find_venom(fighter, context, weapon.name),
    )


@cache_by_identity
def build_melee_profile(
    fighter: ArpleCharacter, context: ArpleContext, role: MeleeRole, modifier: int
) -> MeleeProfile:
    fights_dirty = fighter.has_trait(DIRTY_FIGHTING)
    profile = MeleeProfile(
        compute_melee_dice(fighter, context, role, modifier).value,
        build_damage_profile(fighter, context),
        build_armour_profile(fighter, context),
        DirtyFightingParameters(fighter.id, fighter.get_standing_order("knock_out"))
        if fights_dirty
        else None,
        fighter.combat_state.knocked_out_by,
        is_helpless(fighter),
        context.is_option_enabled("realistic-damage"),
    )
    return _intern_profile(profile)


@lru_cache(maxsize=4096)
def _intern_profile(profile: MeleeProfile) -> MeleeProfile:
    """A wound or a move seldom changes a profile, and forecasts are cached by its identity."""
    return profile


def prepare_exchange(
    attacker: ArpleCharacter,
    defender: ArpleCharacter,
    context: ArpleContext,
    modifier: int = 0,
    stress: int = 0,
    defender_modifier: int = 0,
    defender_stress: int = 0,
    bonus: int = 0,
) -> MeleeAttack:
    """Return the attack for the field values of an `attack` offer. `bonus` adds to its damage."""
    attack_modifier = apply_stress(attacker, context, modifier, stress)
    defence_modifier = apply_stress(defender, context, defender_modifier, defender_stress)
    attack = build_melee_profile(attacker, context, "attack", attack_modifier)
    if bonus:
        attack = replace(attack, damage_profile=attack.damage_profile.add_bonus(bonus))
    return MeleeAttack(attack, build_melee_profile(defender, context, "defence", defence_modifier))


def get_size_rank(fighter: ArpleCharacter) -> int:
    return get_args(Size).index(fighter.size)


def build_backstab(
    fighter: ArpleCharacter, context: ArpleContext, modifier: int = 0
) -> Backstab | None:
    """Return the Backstab parameters, or None without the trait or a suitable weapon.

    The attack of a stat line counts as a dagger.
    """
    if not fighter.has_trait(BACKSTAB):
        return None
    weapon = get_melee_weapon(fighter, context)
    if not (fighter.stat_line or (weapon and (weapon.dagger or weapon.small_club))):
        return None
    dexterity = compute_attribute_target(
        fighter, context, "dexterity", CheckModifiers(modifier=modifier)
    ).value
    knocks_out = bool(weapon and not weapon.dagger)
    return Backstab(dexterity, get_size_rank(fighter), knocks_out, fighter.stats_hidden)


def prepare_backstab(
    fighter: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    modifier: int = 0,
    stress: int = 0,
    bonus: int = 0,
) -> MeleeAttack:
    """Return the attack for the field values of a `backstab` offer.

    `modifier` applies only to the Dexterity check. `fighter` must be able to Backstab.
    """
    backstab = build_backstab(fighter, context, apply_stress(fighter, context, modifier, stress))
    assert backstab is not None
    exchange = prepare_exchange(fighter, target, context, stress=stress, bonus=bonus)
    return exchange._replace(backstab=backstab, defender_size=get_size_rank(target))
