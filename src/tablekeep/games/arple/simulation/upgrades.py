"""The upgrades that points and money can buy, for the lab's advice."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from tablekeep.games.arple.content_models.abilities import SHIELD, THROWING
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.items import Weapon
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.effect_model import RESISTANCE_PREFIX, ActiveEffect, Effect, Spell
from tablekeep.games.arple.mechanics import combat_stats, inventory
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    MAX_SKILL_LEVEL,
    follow_max_health,
    get_magic_bonus,
    list_resistance_terms,
    normalize_damage_types,
)
from tablekeep.games.arple.mechanics.inventory import ShopItem
from tablekeep.games.arple.mechanics.item_use import list_usable_items
from tablekeep.games.arple.mechanics.missiles import list_ammunition
from tablekeep.games.arple.mechanics.training import set_attribute
from tablekeep.games.arple.mechanics.traits import SPECIALIST_LEVEL, list_trait_errors
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.simulation.abilities import is_usable_in_fight
from tablekeep.games.arple.state import (
    FRENZY,
    MAGICALLY_GIFTED,
    MAX_MANA,
    SPECIALISATION,
    ArpleCharacter,
    CharacterTrait,
    ShieldMode,
)
from tablekeep.games.arple.views.effect_descriptions import describe_spell
from tablekeep.games.arple.views.item_descriptions import describe_item
from tablekeep.rules.copying import replace
from tablekeep.rules.state import replace_at_path
from tablekeep.rules.upgrades import Currency, CurrencyKind, Upgrade, Upgrades

NEW_BOW_AMMUNITION_COUNT = 12
MAX_ADDED_MANA = 10

UpgradeIterator = Iterator[Upgrade[ArpleCharacter]]


class ArpleUpgrades(Upgrades[ArpleCharacter, ArplePack]):
    currencies: Mapping[CurrencyKind, Currency] = {
        "points": Currency("Points", "{} point", "{} points", default_budget=5),
        "money": Currency("Money (P)", "{}P", "{}P", default_budget=100),
    }

    def list_assumptions(self, character: ArpleCharacter, context: ArpleContext) -> Iterator[str]:
        if character.has_trait(MAGICALLY_GIFTED):
            yield (
                "A level of a minor house and a point of mana count as 1 point each, as they do "
                "for a new caster. In play, houses are studied and the GM awards mana. Saving a "
                "spell is free."
            )

    def list_equivalence_keys(
        self, items: Sequence[Weapon], fighters: Sequence[ArpleCharacter], context: ArpleContext
    ) -> Iterator[Hashable]:
        """A weapon's name counts only if it can be resisted, or a spell has enchanted it."""
        resisted_types = set(_list_resisted_types(fighters, context))
        for weapon in items:
            yield (
                weapon.model_dump_json(exclude={"name", "cost", "about"}),
                frozenset(resisted_types.intersection(normalize_damage_types(weapon.name))),
                get_magic_bonus(fighters[0], weapon),
            )

    def list_upgrades(
        self, character: ArpleCharacter, context: ArpleContext, *, missiles: bool
    ) -> UpgradeIterator:
        if character.stat_line is None:
            yield from _list_attribute_upgrades(character, context)
            yield from _list_skill_upgrades(character, context)
            yield from _list_trait_upgrades(character, context)
            if missiles and character.has_trait(MAGICALLY_GIFTED):
                yield from _list_house_upgrades(character)
                yield from _list_spell_upgrades(character, context)
            yield from _list_weapon_upgrades(character, context, missiles)
            yield from _list_armour_upgrades(character, context)
            yield from _list_shield_upgrades(character, context)


def _list_resisted_types(
    fighters: Sequence[ArpleCharacter], context: ArpleContext
) -> Iterator[str]:
    """Yield each damage type that one of `fighters` resists, or could come to in a fight."""
    modifier_sets = [
        condition.modifiers.amounts for condition in context.content.conditions.values()
    ]
    for fighter in fighters:
        yield from (damage_type for damage_type, _ in list_resistance_terms(fighter, context))
        item_effects = filter(
            None, (item.use_effect for item in list_usable_items(fighter, context))
        )
        sources: tuple[Spell | ActiveEffect | Effect, ...] = (
            *fighter.spells,
            *fighter.effects,
            *item_effects,
        )
        modifier_sets += [source.modifiers for source in sources]
    for modifiers in modifier_sets:
        for key, _ in modifiers:
            if key.startswith(RESISTANCE_PREFIX):
                yield key.removeprefix(RESISTANCE_PREFIX)


def _list_attribute_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    for name in ATTRIBUTES:
        current, title = character.attributes[name], name.title()
        for score in range(current + 1, MAX_ATTRIBUTE_SCORE + 1):
            apply = partial(set_attribute, name=name, score=score, context=context)
            yield Upgrade("points", title, f"{title} {current} to {score}", score - current, apply)


def _list_skill_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    weapons = combat_stats.list_carried_weapons(character, context)
    names = [weapon.skill for weapon in weapons]
    names += [THROWING] if any(weapon.thrown for weapon in weapons) else []
    for skill in {context.content.skills[name].name: None for name in names}:
        current, cost = character.skills.get(skill, 0), context.content.skills[skill].cost
        for level in range(current + 1, MAX_SKILL_LEVEL + 1):
            apply = partial(_set_skill_level, skill=skill, level=level)
            label = f"{skill} {current} to {level}"
            yield Upgrade("points", skill, label, cost * (level - current), apply)
    if character.shield and not character.skills.get(SHIELD):
        cost = context.content.skills[SHIELD].cost
        yield Upgrade("points", SHIELD, f"{SHIELD} 1, to take its dice", cost, _learn_shield_parry)


def _set_skill_level(character: ArpleCharacter, skill: str, level: int) -> ArpleCharacter:
    return replace(character, skills={**character.skills, skill: level})


def _learn_shield_parry(character: ArpleCharacter) -> ArpleCharacter:
    return replace(_set_skill_level(character, SHIELD, 1), shield_mode="dice")


def _list_house_upgrades(character: ArpleCharacter) -> UpgradeIterator:
    """Major houses are omitted, because they are only taught, and have no price in points."""
    for house in HOUSES.values():
        current = character.houses.get(house.name, 0)
        for level in () if house.is_major else range(current + 1, MAX_SKILL_LEVEL + 1):
            apply = partial(replace_at_path, path=("houses", house.name), value=level)
            label = f"{house.name} {current} to {level}"
            yield Upgrade("points", house.name, label, level - current, apply)
    current = character.max_mana
    for added in range(1, min(MAX_ADDED_MANA, MAX_MANA - current) + 1):
        apply = partial(_add_mana, amount=added)
        yield Upgrade("points", "Mana", f"Mana {current} to {current + added}", added, apply)


def _add_mana(character: ArpleCharacter, amount: int) -> ArpleCharacter:
    return replace(character, mana=character.mana + amount, max_mana=character.max_mana + amount)


def _list_spell_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    saved_names = {spell.name for spell in character.spells}
    for example in context.content.spells.values():
        spell = example.spell
        if spell.name not in saved_names and is_usable_in_fight(spell, character):
            label = f"The spell {spell.name}"
            apply = partial(_save_spell, spell=spell)
            detail = describe_spell(spell, character, context.content)
            yield Upgrade("points", label, label, 0, apply, detail=detail)


def _save_spell(character: ArpleCharacter, spell: Spell) -> ArpleCharacter:
    return replace(character, spells=(*character.spells, spell))


def _list_trait_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    """Traits that need the GM's price or a free-text detail are omitted."""
    content = context.content
    eligible_skills = [
        skill
        for skill in content.weapon_skills
        if character.skills.get(skill, 0) >= SPECIALIST_LEVEL
    ]
    for definition in content.traits.values():
        if (
            definition.cost is None
            or definition.cost < 0
            or (definition.mutation and not context.is_option_enabled("mutations"))
        ):
            continue
        for detail in eligible_skills if definition.name == SPECIALISATION else [""]:
            trait = CharacterTrait(definition.name, detail)
            if not any(list_trait_errors(trait, character.traits, content)):
                apply = partial(_add_trait, trait=trait, context=context)
                yield Upgrade(
                    "points",
                    definition.name,
                    str(trait),
                    definition.cost,
                    apply,
                    detail=definition.about,
                )


def _add_trait(
    character: ArpleCharacter, trait: CharacterTrait, context: ArpleContext
) -> ArpleCharacter:
    """Add `trait`. Frenzy also gets the standing order "always", so that it is used."""
    orders = (
        replace(character.orders, frenzy="always") if trait.name == FRENZY else character.orders
    )
    changed = replace(character, traits=(*character.traits, trait), orders=orders)
    return follow_max_health(character, changed, context)


def _list_weapon_upgrades(
    character: ArpleCharacter, context: ArpleContext, missiles: bool
) -> UpgradeIterator:
    for weapon in context.content.weapons.values():
        if weapon.treasure:
            continue
        in_use = weapon.name in character.in_hand
        if weapon.shoots and not (missiles or in_use):
            continue
        paired = weapon.paired_attack is not None and not in_use
        missing_count = max(0, 1 + paired - character.weapons.count(weapon.name))
        bought, cost = {weapon.name: missing_count}, weapon.cost * missing_count
        label = f"{weapon.name}, a pair" if paired else weapon.name
        ammunition_kinds = context.content.ammunition.values() if weapon.shoots else ()
        compatible = [kind for kind in ammunition_kinds if kind.fits_weapon(weapon)]
        if compatible and not (in_use or list_ammunition(character, context, weapon)):
            ammunition = min(compatible, key=lambda kind: kind.cost)
            bought[ammunition.name] = NEW_BOW_AMMUNITION_COUNT
            cost += ammunition.cost * NEW_BOW_AMMUNITION_COUNT
            label += f", with {NEW_BOW_AMMUNITION_COUNT} {weapon.shoots}s"
        apply = partial(_buy_weapon, weapon=weapon, bought=bought, content=context.content)
        detail = describe_item(weapon)
        new_item = None if weapon.name in character.weapons else weapon
        yield Upgrade(
            "money", "Weapons", label, cost, apply, detail=detail, in_use=in_use, new_item=new_item
        )


def _buy_weapon(
    character: ArpleCharacter, weapon: Weapon, bought: Mapping[str, int], content: ArplePack
) -> ArpleCharacter:
    for name, count in bought.items():
        character = inventory.add_item(character, content, name, count)
    return combat_stats.equip_weapons(character, weapon)


def _list_armour_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    for shop_item in inventory.list_shop_items(context.content, "armour"):
        in_use = shop_item.name == inventory.get_worn_suit_name(character)
        # Spikes affect only unarmed attacks.
        if in_use or not (shop_item.spiked and character.in_hand):
            cost = _get_purchase_cost(character, shop_item)
            apply = partial(_equip_suit, shop_item=shop_item)
            detail = describe_item(shop_item.item)
            yield Upgrade(
                "money", "Armour", shop_item.name, cost, apply, detail=detail, in_use=in_use
            )


def _list_shield_upgrades(character: ArpleCharacter, context: ArpleContext) -> UpgradeIterator:
    can_parry = combat_stats.can_parry_with_shield(character)
    modes: list[ShieldMode] = ["armour", "dice"] if can_parry else ["armour"]
    current = (
        character.shield,
        "dice" if combat_stats.is_parrying_with_shield(character) else "armour",
    )
    for shop_item in inventory.list_shop_items(context.content, "shield"):
        for mode in modes:
            yield Upgrade(
                "money",
                "Shields",
                f"{shop_item.name}, for {mode}" if can_parry else shop_item.name,
                _get_purchase_cost(character, shop_item),
                partial(_equip_shield, shop_item=shop_item, mode=mode),
                detail=describe_item(shop_item.item),
                in_use=(shop_item.name, mode) == current,
            )


def _get_purchase_cost(character: ArpleCharacter, shop_item: ShopItem) -> int:
    return 0 if inventory.count_items(character)[shop_item.name] else shop_item.cost


def _equip_suit(character: ArpleCharacter, shop_item: ShopItem) -> ArpleCharacter:
    return replace(character, suit=shop_item.item.name, spiked=shop_item.spiked)


def _equip_shield(
    character: ArpleCharacter, shop_item: ShopItem, mode: ShieldMode
) -> ArpleCharacter:
    return replace(character, shield=shop_item.name, shield_mode=mode)
