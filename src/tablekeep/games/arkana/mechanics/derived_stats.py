"""Values derived from a character, after race, load, gear and conditions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tablekeep.games.arkana.content_models.backgrounds import Race
from tablekeep.games.arkana.content_models.effects import ConditionDefinition, Modifiers
from tablekeep.games.arkana.content_models.items import UNARMED, ArkanaWeapon
from tablekeep.games.arkana.content_models.values import ATTRIBUTES
from tablekeep.games.arkana.mechanics import formulas
from tablekeep.games.arkana.mechanics.formulas import PACES, Pace
from tablekeep.games.arkana.mechanics.items import (
    ATTACK_BONUS_PER_ENCHANTMENT,
    find_armour,
    find_item,
    find_weapon,
    get_damage_enchantment,
    get_enchantment,
)
from tablekeep.games.arkana.mechanics.rolls import AttackProfile
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext, ArkanaStatLine, Light
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.map.board import Vision
from tablekeep.rules.views import Term
from tablekeep.rules.words import find_name, normalize_name

STAT_LINE_ATTACK_NAME = "Own attack"
FATIGUE = Term("Fatigue", -5)
DODGE_LABEL = "Dodge"

_FATIGUED_LABELS = frozenset(ATTRIBUTES[attribute] for attribute in ("AGL", "DEX", "HEA", "STR"))


@dataclass(frozen=True, slots=True, kw_only=True)
class DerivedStats:
    """`action_count` is before encumbrance. `fastest_pace` is None if the load is too heavy.

    `helpless_condition` names a condition that costs the character their turns, or is "".
    `own_scores` has only racial modifiers, and `scores` also those in `modifiers`, which maps the
    name of each condition or item at work to its changes. `defence_modifiers` apply to attacks on
    the character, and `luck_bonus` to their rolls other than checks.
    """

    race: Race
    own_scores: Mapping[str, int]
    scores: Mapping[str, int]
    modifiers: Mapping[str, Modifiers]
    max_injury_points: int
    feet_by_pace: Mapping[str, int]
    action_count: int
    carried_pounds: float
    fastest_pace: Pace | None
    sense_percents: Mapping[str, int]
    max_arkana: int
    protection: int
    check_modifiers: tuple[Term, ...]
    defence_modifiers: tuple[Term, ...]
    luck_bonus: int
    night_vision_feet: int
    immunities: frozenset[str]
    helpless_condition: str

    @property
    def defence_modifier(self) -> int:
        return sum_terms(self.defence_modifiers)

    def list_terms(self, field_name: str) -> tuple[Term, ...]:
        """Return a term for each of `modifiers` whose field `field_name` is not 0."""
        return _list_terms(self.modifiers, field_name)

    def get_vision_feet(self, light: Light) -> int:
        return {"day": self.race.day_vision, "dim": self.night_vision_feet, "dark": 0}[light]


class TargetNumber(NamedTuple):
    """A number to roll at or under, and the terms that sum to it."""

    number: int
    terms: tuple[Term, ...]


def apply_racial_modifiers(scores: Mapping[str, int], race: Race) -> dict[str, int]:
    return {name: max(1, scores[name] + getattr(race.modifiers, name)) for name in ATTRIBUTES}


def get_item_weight(name: str, character: ArkanaCharacter, context: ArkanaContext) -> float:
    return _get_weight(name, character.weights, context)


def _get_weight(name: str, weights: Mapping[str, float], context: ArkanaContext) -> float:
    if name in weights:
        return weights[name]
    item = find_item(context.content, name)
    return item.weight if item else 0


def sum_terms(terms: tuple[Term, ...]) -> int:
    return sum(int(term.amount) for term in terms)


def _list_terms(modifiers: Mapping[str, Modifiers], field_name: str) -> tuple[Term, ...]:
    return tuple(
        Term(name, amount)
        for name, changes in modifiers.items()
        if (amount := getattr(changes, field_name))
    )


class _StatInputs(NamedTuple):
    """What `DerivedStats` depend on, so that a wound or a spent action reuses them."""

    race: str
    npc: bool
    stat_line: ArkanaStatLine | None
    armour: str
    is_dodging: bool
    extra_injury_points: int
    extra_actions: int
    condition_names: tuple[str, ...]
    scores: tuple[tuple[str, int], ...]
    item_names: tuple[str, ...]
    pounds: float


def _list_modifiers(
    character: _StatInputs, context: ArkanaContext
) -> Iterator[tuple[str, Modifiers]]:
    content = context.content
    for name in character.condition_names:
        if definition := content.conditions.get(name):
            yield definition.name, definition
    worn = find_armour(content, character.armour)
    for item in (worn, *map(content.gear.get, character.item_names)):
        if item and item.passive:
            yield item.name, item.passive


@cache_by_identity
def compute_stats(character: ArkanaCharacter, context: ArkanaContext) -> DerivedStats:
    inputs = _StatInputs(
        character.race,
        character.npc,
        character.stat_line,
        character.armour,
        character.turn.is_dodging,
        character.extra_injury_points,
        character.extra_actions,
        tuple([condition.name for condition in character.conditions]),
        tuple(character.scores.items()),
        tuple(character.inventory),
        _compute_pounds(
            tuple(character.inventory.items()), tuple(character.weights.items()), context
        ),
    )
    return _derive_stats(inputs, context)


@lru_cache(maxsize=1024)
def _compute_pounds(
    counts: tuple[tuple[str, int], ...],
    weights: tuple[tuple[str, float], ...],
    context: ArkanaContext,
) -> float:
    return round(sum(_get_weight(name, dict(weights), context) * n for name, n in counts), 2)


@lru_cache(maxsize=4096)
def _derive_stats(character: _StatInputs, context: ArkanaContext) -> DerivedStats:
    content, stat_line, pounds = context.content, character.stat_line, character.pounds
    race = content.races[character.race]
    own_scores = apply_racial_modifiers(dict(character.scores), race)
    modifiers = dict(_list_modifiers(character, context))

    def sum_modifiers(field_name: str) -> int:
        return sum_terms(_list_terms(modifiers, field_name))

    scores = dict(own_scores)
    for changes in modifiers.values():
        if changes.attribute:
            scores[changes.attribute] = max(1, scores[changes.attribute] + changes.attribute_bonus)
    helpless_names = (
        name
        for name, changes in modifiers.items()
        if isinstance(changes, ConditionDefinition) and changes.helpless
    )
    helpless_condition = next(helpless_names, "")
    luck = Term("Luck", formulas.compute_luck_modifier(scores["LUC"]))
    defence_modifiers = [
        Term(term.label, -int(term.amount)) for term in _list_terms(modifiers, "defence")
    ]
    if character.is_dodging and not helpless_condition:
        defence_modifiers.append(Term(DODGE_LABEL, formulas.compute_dodge_modifier(scores["AGL"])))
    base_action_count = (
        stat_line.actions
        if stat_line
        else formulas.compute_actions_per_round(scores["AGL"], scores["DEX"])
    )
    armour = find_armour(content, character.armour)
    protection = armour.protection + get_enchantment(armour) if armour else 0
    protection += (stat_line.armour if stat_line else 0) + sum_modifiers("protection")
    base_injury_points = stat_line.injury_points if stat_line else own_scores["HEA"]
    speed = sum_modifiers("speed")
    hearing = race.hearing + sum_modifiers("hearing")
    immunities = (changes.immune for changes in modifiers.values() if changes.immune)
    return DerivedStats(
        race=race,
        own_scores=own_scores,
        scores=scores,
        modifiers=modifiers,
        max_injury_points=base_injury_points + character.extra_injury_points,
        feet_by_pace={
            pace.name: max(
                0, formulas.compute_feet_per_round(pace, scores["AGL"], scores["HEA"]) + speed
            )
            for pace in PACES
        },
        action_count=base_action_count + character.extra_actions + sum_modifiers("actions"),
        carried_pounds=pounds,
        fastest_pace=formulas.find_fastest_pace(pounds, scores["STR"], scores["HEA"]),
        sense_percents={
            "hearing": formulas.compute_sense_percent(scores["AWA"], hearing),
            "smell": formulas.compute_sense_percent(scores["AWA"], race.smell),
        },
        max_arkana=formulas.count_initial_arkana(own_scores["INT"], own_scores["WIL"]),
        protection=max(0, protection),
        check_modifiers=(*([luck] if luck.amount else ()), *_list_terms(modifiers, "modifier")),
        defence_modifiers=tuple(defence_modifiers),
        luck_bonus=0 if character.npc else formulas.compute_luck_bonus(scores["LUC"]),
        night_vision_feet=race.night_vision + sum_modifiers("night_vision"),
        immunities=frozenset((*immunities, *(stat_line.immune if stat_line else ()))),
        helpless_condition=helpless_condition,
    )


def get_light_radii(character: ArkanaCharacter, context: ArkanaContext) -> dict[str, int]:
    """Return the radius, in feet, of each carried item that can be lit."""
    carried = filter(None, map(context.content.gear.get, character.inventory))
    return {item.name: item.light for item in carried if item.light}


@cache_by_identity
def compute_vision(
    character: ArkanaCharacter, context: ArkanaContext, feet_per_square: int
) -> Vision:
    """Night vision needs dim light, and gives nothing in darkness."""
    stats = compute_stats(character, context)
    lit_feet = get_light_radii(character, context).get(character.lit_item, 0)
    light_feet = max([lit_feet, *(changes.light for changes in stats.modifiers.values())])
    return Vision(stats.night_vision_feet / feet_per_square, 0, light_feet / feet_per_square)


def compute_target_number(
    character: ArkanaCharacter,
    context: ArkanaContext,
    base_term: Term,
    modifier: int = 0,
    circumstances: tuple[Term, ...] = (),
    *,
    is_attack: bool = False,
) -> TargetNumber:
    """Return the target number of a check on `base_term`, which is an attribute or a skill."""
    modifier_terms = (Term("Modifier", modifier),) if modifier else ()
    stats = compute_stats(character, context)
    skill_terms = (
        Term(name, changes.skill_bonus)
        for name, changes in stats.modifiers.items()
        if changes.skill and normalize_name(changes.skill) == normalize_name(base_term.label)
    )
    is_fatigued = character.lingering_injury and (is_attack or base_term.label in _FATIGUED_LABELS)
    terms = (
        base_term,
        *stats.check_modifiers,
        *skill_terms,
        *((FATIGUE,) if is_fatigued else ()),
        *circumstances,
        *modifier_terms,
    )
    return TargetNumber(sum_terms(terms), terms)


def get_attribute_term(character: ArkanaCharacter, context: ArkanaContext, attribute: str) -> Term:
    """`attribute` is an abbreviation, such as "WIL"."""
    return Term(ATTRIBUTES[attribute], compute_stats(character, context).scores[attribute])


@cache_by_identity
def get_usable_weapons(
    character: ArkanaCharacter, context: ArkanaContext
) -> Mapping[str, ArkanaWeapon]:
    """Return the weapons that `character` can attack with, by name, the wielded one first."""
    innate_weapon = UNARMED
    if stat_line := character.stat_line:
        innate_weapon = ArkanaWeapon.model_construct(
            name=STAT_LINE_ATTACK_NAME, damage=stat_line.damage, range=stat_line.range
        )
    carried = filter(None, (find_weapon(context.content, name) for name in character.inventory))
    wielded_weapon = find_weapon(context.content, character.weapon) or innate_weapon
    return {weapon.name: weapon for weapon in (wielded_weapon, *carried, innate_weapon)}


def get_wielded_weapon(character: ArkanaCharacter, context: ArkanaContext) -> ArkanaWeapon:
    return next(iter(get_usable_weapons(character, context).values()))


def get_attack_term(
    character: ArkanaCharacter, context: ArkanaContext, weapon: ArkanaWeapon
) -> Term:
    """Return the higher of the weapon's skill and DEX, or the stat line's attack value."""
    if character.stat_line and weapon.name == STAT_LINE_ATTACK_NAME:
        return Term("Attack", character.stat_line.attack)
    dexterity = get_attribute_term(character, context, "DEX")
    skill = find_name(weapon.skill_name, character.skills)
    if skill and character.skills[skill] >= int(dexterity.amount):
        return Term(skill, character.skills[skill])
    return dexterity


def compute_attack_target(
    character: ArkanaCharacter,
    context: ArkanaContext,
    weapon: ArkanaWeapon,
    modifier: int = 0,
    circumstances: tuple[Term, ...] = (),
) -> TargetNumber:
    """`circumstances` are those of the map, and the defender's `defence_modifiers`."""
    enchantment = Term("Enchanted", ATTACK_BONUS_PER_ENCHANTMENT * get_enchantment(weapon))
    terms = (
        *((enchantment,) if enchantment.amount else ()),
        *compute_stats(character, context).list_terms("attack"),
        *circumstances,
    )
    base_term = get_attack_term(character, context, weapon)
    return compute_target_number(character, context, base_term, modifier, terms, is_attack=True)


def list_damage_terms(
    character: ArkanaCharacter, context: ArkanaContext, weapon: ArkanaWeapon
) -> tuple[Term, ...]:
    """Return what is added to the weapon's dice."""
    stats = compute_stats(character, context)
    terms = (
        Term("Luck", stats.luck_bonus),
        Term("Enchanted", get_damage_enchantment(weapon)),
        *stats.list_terms("damage"),
    )
    return tuple(term for term in terms if term.amount)


def build_attack_profile(
    character: ArkanaCharacter,
    context: ArkanaContext,
    weapon: ArkanaWeapon,
    modifier: int = 0,
    bonus: int = 0,
    circumstances: tuple[Term, ...] = (),
) -> AttackProfile:
    target = compute_attack_target(character, context, weapon, modifier, circumstances)
    bonus += sum_terms(list_damage_terms(character, context, weapon))
    return AttackProfile(target.number, weapon.damage, bonus)


def get_incapacity_reason(character: ArkanaCharacter, context: ArkanaContext) -> str:
    """Return why `character` cannot act at all, such as "is in a coma", or "" if they can."""
    if character.is_down:
        return "is dead" if character.dead else "is in a coma"
    stats = compute_stats(character, context)
    if stats.helpless_condition:
        return f"is {stats.helpless_condition.lower()}"
    return "" if stats.fastest_pace else "is carrying too much to move or act"
