"""The upgrades that skill slots and coins can buy, for the lab's advice."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from tablekeep.games.arkana.actions.advancement import (
    SKILL_PERCENT_PER_SLOT,
    compute_starting_percent,
    set_attribute_score,
)
from tablekeep.games.arkana.content_models.items import ArkanaItem, ArkanaWeapon, Armour
from tablekeep.games.arkana.content_models.values import (
    ASSIGNABLE_ATTRIBUTES,
    ATTRIBUTES,
    MAX_SCORE,
)
from tablekeep.games.arkana.mechanics.casting import SKILLS_BY_ARKANA, list_castable_spells
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats, get_wielded_weapon
from tablekeep.games.arkana.mechanics.items import get_damage_enchantment, get_enchantment
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.simulation.abilities import can_change_fight
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext
from tablekeep.games.arkana.views.messages import make_item_option
from tablekeep.rules.copying import replace
from tablekeep.rules.state import adjust_count, replace_at_path
from tablekeep.rules.upgrades import Currency, CurrencyKind, Upgrade, Upgrades
from tablekeep.rules.words import find_name

MAX_SLOTS_PER_UPGRADE = 20

UpgradeIterator = Iterator[Upgrade[ArkanaCharacter]]


class ArkanaUpgrades(Upgrades[ArkanaCharacter, ArkanaPack]):
    currencies: Mapping[CurrencyKind, Currency] = {
        "points": Currency("Skill slots", "{} skill slot", "{} skill slots", default_budget=3),
        "money": Currency("Coins", "{} coin", "{} coins", default_budget=100),
    }

    def list_equivalence_keys(
        self,
        items: Sequence[ArkanaWeapon | Armour],
        fighters: Sequence[ArkanaCharacter],
        context: ArkanaContext,
    ) -> Iterator[Hashable]:
        buyer = fighters[0]
        for item in items:
            stats = item.model_dump_json(exclude={"name", "cost", "about", "skill"})
            has_other_weight = item.name in buyer.weights or item.name in context.content.gear
            key: tuple[Hashable, ...] = stats, get_enchantment(item), has_other_weight and item.name
            if isinstance(item, ArkanaWeapon):
                key += get_damage_enchantment(item), find_name(item.skill_name, buyer.skills)
            yield key

    def list_upgrades(
        self, character: ArkanaCharacter, context: ArkanaContext, *, missiles: bool
    ) -> UpgradeIterator:
        if character.stat_line is None:
            yield from _list_attribute_upgrades(character, context)
            weapon_skill = get_wielded_weapon(character, context).skill_name
            yield from _list_skill_upgrades(character, context, weapon_skill)
            for arkana in character.arkana if missiles else ():
                yield from _list_skill_upgrades(character, context, SKILLS_BY_ARKANA[arkana])
            if missiles and character.spells:
                yield from _list_spell_upgrades(character, context)
            for weapon in context.content.weapons.values():
                if (missiles or not weapon.range) and _is_obtainable(character, weapon):
                    yield _make_item_upgrade(character, "Weapons", "weapon", weapon)
            for armour in context.content.armour.values():
                if _is_obtainable(character, armour):
                    yield _make_item_upgrade(character, "Armour", "armour", armour)


def _is_obtainable(character: ArkanaCharacter, item: ArkanaItem) -> bool:
    return not item.treasure or item.name in character.inventory


def _list_attribute_upgrades(character: ArkanaCharacter, context: ArkanaContext) -> UpgradeIterator:
    for attribute in ASSIGNABLE_ATTRIBUTES:
        name = ATTRIBUTES[attribute]
        current_score = compute_stats(character, context).scores[attribute]
        max_slots = min(MAX_SLOTS_PER_UPGRADE, MAX_SCORE - character.scores[attribute])
        for slot_count in range(1, max_slots + 1):
            score = character.scores[attribute] + slot_count
            apply_upgrade = partial(
                set_attribute_score, attribute=attribute, score=score, context=context
            )
            yield Upgrade(
                "points",
                name,
                f"{name} {current_score} to {current_score + slot_count}",
                slot_count,
                apply_upgrade,
            )


def _list_spell_upgrades(character: ArkanaCharacter, context: ArkanaContext) -> UpgradeIterator:
    """For a character who keeps to a list of spells, each other spell of their arkana is free."""
    for spell in list_castable_spells(replace(character, spells=()), context):
        if spell.name not in character.spells and can_change_fight(spell.effect):
            label = f"The spell {spell.name}"
            yield Upgrade("points", label, label, 0, partial(_add_spell, name=spell.name))


def _add_spell(character: ArkanaCharacter, name: str) -> ArkanaCharacter:
    return replace(character, spells=(*character.spells, name))


def _list_skill_upgrades(
    character: ArkanaCharacter, context: ArkanaContext, skill_name: str
) -> UpgradeIterator:
    if skill := find_name(skill_name, character.skills):
        first_percent = character.skills[skill] + SKILL_PERCENT_PER_SLOT
        label_prefix = f"{skill} {character.skills[skill]} to"
    else:
        skill = skill_name
        first_percent = compute_starting_percent(character, skill_name, context)
        label_prefix = f"{skill_name}, new, at"
    percents = range(first_percent, MAX_SCORE + 1, SKILL_PERCENT_PER_SLOT)[:MAX_SLOTS_PER_UPGRADE]
    for slot_count, percent in enumerate(percents, start=1):
        apply_upgrade = partial(replace_at_path, path=("skills", skill), value=percent)
        yield Upgrade("points", skill, f"{label_prefix} {percent}", slot_count, apply_upgrade)


def _make_item_upgrade(
    character: ArkanaCharacter, category: str, slot: str, item: ArkanaItem
) -> Upgrade[ArkanaCharacter]:
    return Upgrade(
        "money",
        category,
        item.name,
        0 if item.name in character.inventory else item.cost,
        partial(_equip_purchase, slot=slot, item=item.name),
        detail=make_item_option(item).help,
        in_use=getattr(character, slot) == item.name,
        new_item=None if item.name in character.inventory else item,
    )


def _equip_purchase(character: ArkanaCharacter, slot: str, item: str) -> ArkanaCharacter:
    """Equip `item`. A new one replaces the old in the inventory, so that only one is weighed."""
    if item not in character.inventory:
        remaining = adjust_count(character.inventory, getattr(character, slot), -1)
        character = replace(character, inventory=adjust_count(remaining, item, 1))
    return replace_at_path(character, (slot,), item)
