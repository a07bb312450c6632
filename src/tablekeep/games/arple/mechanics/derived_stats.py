"""Attributes, skill levels, health and point costs after traits, each with its breakdown."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablekeep.games.arple.content_models.items import Item, Weapon
from tablekeep.games.arple.mechanics.active_effects import (
    list_effect_resistances,
    list_effect_terms,
    list_modified_keys,
)
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    RESISTANCE,
    SPECIALISATION,
    ArpleCharacter,
    CharacterTrait,
    PointAllocation,
)
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import adjust_health_to_maximum
from tablekeep.rules.views import Derived, Term
from tablekeep.rules.words import normalize_name

MAX_ATTRIBUTE_SCORE = 10
MAX_SKILL_LEVEL = 5
EXCEPTIONAL_SCORE = 9
HIGH_COMPOSURE_SCORE = 8
MAX_LIGHT_ARMOUR_RATING = 3


@dataclass(frozen=True, slots=True)
class ItemizedTotal:
    """An integer and the terms that sum to it."""

    value: int
    terms: tuple[Term, ...] = ()

    @property
    def derived(self) -> Derived:
        return Derived(self.value, self.terms)


_ZERO_TOTAL = ItemizedTotal(0)


def sum_terms(terms: Iterable[Term]) -> ItemizedTotal:
    """Sum the integer amounts of `terms`, dropping terms whose amount is 0."""
    non_zero_terms = [term for term in terms if term.amount]
    amounts = [term.amount for term in non_zero_terms if isinstance(term.amount, int)]
    return ItemizedTotal(sum(amounts), tuple(non_zero_terms))


def clamp_total(amount: ItemizedTotal, minimum: int, maximum: int) -> ItemizedTotal:
    if amount.value > maximum:
        return sum_terms((*amount.terms, Term(f"Stops at {maximum}", maximum - amount.value)))
    if amount.value < minimum:
        return sum_terms((*amount.terms, Term(f"Stops at {minimum}", minimum - amount.value)))
    return amount


def sum_trait_modifiers(
    character: ArpleCharacter, context: ArpleContext, stat: str
) -> ItemizedTotal:
    """Return the sum of the modifiers to `stat` from active traits, conditions and items.

    `stat` is an attribute, a skill, "attack", "defence", "damage", "armour" (natural armour),
    "health" or "missile".
    """
    return _sum_all_modifiers(character, context).get(normalize_name(stat), _ZERO_TOTAL)


@cache_by_identity
def _sum_all_modifiers(
    character: ArpleCharacter, context: ArpleContext
) -> dict[str, ItemizedTotal]:
    """Return a total for each normalised stat that anything modifies."""
    content = context.content
    terms_by_key: defaultdict[str, list[Term]] = defaultdict(list)
    for trait in character.traits:
        if trait.active and (definition := content.traits.get(trait.name)):
            amounts = definition.modifiers.amounts
            for key in {*amounts, *trait.modifiers}:
                label = "Other" if definition.secret and not trait.shown else str(trait)
                amount = amounts.get(key, 0) + trait.modifiers.get(key, 0)
                terms_by_key[key].append(Term(label, amount))
    for key in list_modified_keys(character, content):
        terms_by_key[key] += list_effect_terms(character, content, key)
    items = _list_modifying_items(character, content)
    for key in {key for item in items for key in item.modifiers.amounts}:
        terms_by_key[key] += _list_item_terms(items, key)
    return {key: sum_terms(terms) for key, terms in terms_by_key.items()}


def _list_item_terms(items: Iterable[Item], key: str) -> list[Term]:
    """Return the items' modifiers to `key`: every penalty, and only the greatest bonus."""
    terms = [
        Term(item.name, amount) for item in items if (amount := item.modifiers.amounts.get(key, 0))
    ]
    terms.sort(key=lambda term: term.amount)
    return [term for term in terms if int(term.amount) < 0 or term is terms[-1]]


def _list_modifying_items(character: ArpleCharacter, content: ArplePack) -> list[Item]:
    items = (
        *map(content.weapons.get, character.in_hand[:1]),
        content.armour.get(character.suit) if character.suit else None,
        content.shields.get(character.shield) if character.shield else None,
        *map(content.gear.get, character.gear),
    )
    return [item for item in items if item and item.modifiers.amounts]


@cache_by_identity
def compute_attribute(character: ArpleCharacter, context: ArpleContext, name: str) -> ItemizedTotal:
    base_term = Term(name.title(), character.attributes[name])
    return clamp_total(
        sum_terms((base_term, *sum_trait_modifiers(character, context, name).terms)),
        1,
        MAX_ATTRIBUTE_SCORE,
    )


def get_specialised_skill(character: ArpleCharacter) -> str:
    """Return the weapon skill of the active Specialisation, or ""."""
    trait = character.find_trait(SPECIALISATION)
    return trait.detail if trait else ""


@cache_by_identity
def compute_skill_level(character: ArpleCharacter, skill: str) -> ItemizedTotal:
    """Return the level after Specialisation, as checks and weapon requirements use it."""
    bought = next(
        (
            level
            for name, level in character.skills.items()
            if normalize_name(name) == normalize_name(skill)
        ),
        0,
    )
    terms = [Term(skill, bought)]
    if specialised_skill := get_specialised_skill(character):
        terms.append(
            Term(
                SPECIALISATION,
                2 if normalize_name(specialised_skill) == normalize_name(skill) else -1,
            )
        )
    return clamp_total(sum_terms(terms), 0, MAX_SKILL_LEVEL)


def list_skills_by_level(character: ArpleCharacter, context: ArpleContext) -> list[str]:
    """Return the name of every skill, sorted by the character's level, descending."""
    return sorted(context.content.skills, key=lambda skill: -character.skills.get(skill, 0))


def list_skill_attributes(
    character: ArpleCharacter, context: ArpleContext, skill: str
) -> list[str]:
    """Return the attributes that can give `skill` a bonus, the primary one first."""
    if (definition := context.content.skills.get(skill)) is None:
        return []
    primary = character.skill_attributes.get(definition.name, definition.attribute)
    return [name for name in (primary, definition.or_attribute) if name]


def has_dexterity_bonuses(character: ArpleCharacter, context: ArpleContext) -> bool:
    """Return False if `character` wears heavy armour."""
    suit = context.content.armour.get(character.suit)
    return suit is None or suit.rating <= MAX_LIGHT_ARMOUR_RATING


def compute_exceptional_bonus(
    character: ArpleCharacter, context: ArpleContext, skill: str, *, frenzied: bool = False
) -> ItemizedTotal:
    """Return 1 if an exceptional attribute applies to `skill`, and otherwise 0."""
    dexterity_applies = not frenzied and has_dexterity_bonuses(character, context)
    for name in list_skill_attributes(character, context, skill):
        score = compute_attribute(character, context, name).value
        if score >= EXCEPTIONAL_SCORE and (dexterity_applies or name != "dexterity"):
            return sum_terms([Term(f"Exceptional {name.title()}", 1)])
    return _ZERO_TOTAL


def is_immune_to_stress(character: ArpleCharacter, context: ArpleContext) -> bool:
    return compute_attribute(character, context, "composure").value >= HIGH_COMPOSURE_SCORE


@cache_by_identity
def compute_max_health(character: ArpleCharacter, context: ArpleContext) -> ItemizedTotal:
    """Return maximum health. Strength from a trait adds none: the trait states its own."""
    strength, extra_levels = character.attributes["strength"], character.level - 1
    if character.stat_line:
        base_terms = [Term("Given by the GM", character.stat_line.health)]
    else:
        base_terms = [
            Term(f"2 × Strength {strength}", 2 * strength),
            Term("Everyone", 5),
            Term(
                f"Half of Strength for levels past the first ({extra_levels})",
                strength // 2 * extra_levels,
            ),
        ]
    health = sum_terms((*base_terms, *sum_trait_modifiers(character, context, "health").terms))
    return clamp_total(health, 1, max(1, health.value))


def follow_max_health(
    before: ArpleCharacter, after: ArpleCharacter, context: ArpleContext
) -> ArpleCharacter:
    """Return `after` with health shifted by the change in maximum health since `before`.

    The shift never takes health to 0 or up from 0.
    """
    change = compute_max_health(after, context).value - compute_max_health(before, context).value
    return shift_health(after, change)


def shift_health(character: ArpleCharacter, change: int) -> ArpleCharacter:
    """Return `character` after maximum health has changed by `change`."""
    if not change:
        return character
    health, deficit = adjust_health_to_maximum(character.health, character.health_deficit, change)
    return replace(character, health=health, health_deficit=deficit)


def list_resistances(character: ArpleCharacter) -> list[CharacterTrait]:
    return [trait for trait in character.traits if trait.name == RESISTANCE and trait.active]


def normalize_damage_types(*names: str) -> tuple[str, ...]:
    """Return the normalised singular and plural of each name. A resistance may use either."""
    return tuple(normalize_name(name) + ending for name in names for ending in ("", "s"))


def list_resistance_terms(
    character: ArpleCharacter, context: ArpleContext
) -> list[tuple[str, Term]]:
    """Return each normalised damage type that a trait or a condition resists, with its term."""
    traits = (
        (normalize_name(trait.detail), Term(str(trait), trait.price or 0))
        for trait in list_resistances(character)
    )
    return [*traits, *list_effect_resistances(character, context.content)]


@cache_by_identity
def compute_resistance(
    character: ArpleCharacter, context: ArpleContext, *damage_types: str
) -> ItemizedTotal:
    """Return the amount subtracted from damage of these types, and added to checks against it."""
    names = normalize_damage_types(*damage_types)
    return sum_terms(
        term for name, term in list_resistance_terms(character, context) if name in names
    )


def get_natural_weapons(character: ArpleCharacter, context: ArpleContext) -> dict[str, str]:
    """Return the damage notation of each natural weapon from a trait, by name."""
    damage_by_name = {}
    for trait in character.traits:
        definition = context.content.traits.get(trait.name)
        if (
            trait.active
            and definition
            and (damage := trait.natural_weapon or definition.natural_weapon)
        ):
            damage_by_name[trait.detail or trait.name] = damage
    return damage_by_name


def get_magic_bonus(character: ArpleCharacter, weapon: Weapon) -> int:
    return weapon.magic + character.enchanted.get(weapon.name, 0)


def get_trait_cost(trait: CharacterTrait, content: ArplePack) -> int:
    """Return the point cost of `trait`: 0 if granted, and its minimum if not yet priced."""
    if trait.granted or (definition := content.traits.get(trait.name)) is None:
        return 0
    if definition.cost is not None:
        return definition.cost
    return definition.least if trait.price is None else trait.price


def compute_points_spent(character: ArpleCharacter, context: ArpleContext) -> ItemizedTotal:
    """Return the cost of what was bought at creation. Advancement is not counted."""
    if character.stat_line:
        return _ZERO_TOTAL
    return compute_point_cost(character.point_allocation, character.traits, context.content)


def compute_point_cost(
    build: PointAllocation, traits: Iterable[CharacterTrait], content: ArplePack
) -> ItemizedTotal:
    skill_terms = (
        Term(f"{name} {level}", level * content.skills[name].cost)
        for name, level in build.skills.items()
        if name in content.skills
    )
    trait_terms = (Term(str(trait), get_trait_cost(trait, content)) for trait in traits)
    return sum_terms(
        (Term("Attributes", sum(build.attributes.values())), *skill_terms, *trait_terms)
    )
