"""ARPLE's `Inventory`, through which containers, shops and giving move items and money."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tablekeep.games.arple.actions import haggling, procurement
from tablekeep.games.arple.actions.money import WALLET, earn_income
from tablekeep.games.arple.mechanics import inventory
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.inventory import ItemKind, ShopItem
from tablekeep.games.arple.mechanics.poisons import remove_coating
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    MAX_ITEM_NAME_LENGTH,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    Dud,
)
from tablekeep.games.arple.views.item_descriptions import describe_item
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.inventory import Inventory, ItemListing, ItemStack
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import find_name

_CATEGORIES: dict[ItemKind, str] = {
    "weapon": "Weapons",
    "armour": "Armour",
    "shield": "Shields",
    "ammunition": "Ammunition",
    "gear": "Gear",
}


class ArpleInventory(Inventory[ArpleCharacter, ArpleState, ArplePack]):
    """A weapon with a bonus in `enchanted` is named as `Club (+1)` while nobody carries it."""

    wallet = WALLET
    rules = ("The shop",)
    max_name_length = MAX_ITEM_NAME_LENGTH

    def count_items(self, character: ArpleCharacter) -> Mapping[str, int]:
        return inventory.count_items(character)

    def add_stack(
        self, state: ArpleState, context: ArpleContext, owner_id: str, stack: ItemStack
    ) -> ArpleState:
        owner, name = state[owner_id], stack.name
        match = re.fullmatch(r"(.+) \(([-+](?:1?\d|20))\)", name)
        if match and (weapon_name := context.content.weapons.find_name(match[1])):
            name = weapon_name
            owner = replace(owner, enchanted={**owner.enchanted, name: int(match[2])})
        owner = inventory.add_item(owner, context.content, name, stack.count)
        duds = [Dud(owner_id, find_name(name, owner.gear) or name)] * stack.dud_count
        return replace(state.replace_characters(owner), duds=(*state.duds, *duds))

    def remove_stack(
        self, play: ArplePlay, state: ArpleState, owner_id: str, name: str, count: int
    ) -> tuple[ArpleState, ItemStack]:
        bonus = state[owner_id].enchanted.get(name)
        owner = inventory.remove_item(state[owner_id], name, count)
        if inventory.has_mount(state[owner_id], play.context.content):
            owner = replace(
                owner, mounted=owner.mounted and inventory.has_mount(owner, play.context.content)
            )
        if name not in inventory.count_items(owner):
            owner = remove_coating(owner, name)
        without_duds = procurement.discard_duds(play, state, owner_id, name, count)
        if bonus and name not in owner.enchanted:
            name = f"{name} ({bonus:+})"
        stack = ItemStack(name, count, dud_count=len(state.duds) - len(without_duds.duds))
        return without_duds.replace_characters(owner), stack

    def add_purchase(
        self, state: ArpleState, context: ArpleContext, buyer_id: str, stack: ItemStack
    ) -> ArpleState:
        """A suit or shield replaces the one that the buyer wears."""
        shop_item = inventory.find_shop_item(context.content, stack.name)
        if shop_item and shop_item.kind in ("armour", "shield"):
            buyer = inventory.unequip_armour(state[buyer_id], shop_item.kind)
            state = state.replace_characters(buyer)
        return self.add_stack(state, context, buyer_id, stack)

    def list_catalogue(self, content: ArplePack) -> tuple[ItemListing, ...]:
        return _build_listings(content)

    def find_listing(self, content: ArplePack, name: str) -> ItemListing | None:
        shop_item = inventory.find_shop_item(content, name)
        return _build_listing(shop_item) if shop_item else None

    def receive_income(
        self, play: ArplePlay, earner: ArpleCharacter, amount: int
    ) -> ArpleCharacter:
        return earn_income(play, earner, amount)

    def is_dead(self, character: ArpleCharacter) -> bool:
        return character.has_condition(DEAD)

    def is_lootable(self, character: ArpleCharacter) -> bool:
        return character.health == 0 or self.is_dead(character)

    def get_discount_percent(self, state: ArpleState, customer_id: str, shop_id: str) -> int:
        result = haggling.find_result(state, customer_id, shop_id)
        return result.percent if result else 0

    def list_shop_offers(
        self, view_context: ArpleViewContext, customer: ArpleCharacter, shop_id: str, shop_name: str
    ) -> Iterable[Offer]:
        return haggling.list_haggling_offers(view_context, customer, shop_id, shop_name)


INVENTORY = ArpleInventory()


def _build_listing(shop_item: ShopItem) -> ItemListing:
    item = shop_item.item
    category = _CATEGORIES[shop_item.kind]
    return ItemListing(shop_item.name, shop_item.cost, category, describe_item(item), item.treasure)


@cache_by_identity
def _build_listings(content: ArplePack) -> tuple[ItemListing, ...]:
    return tuple(map(_build_listing, inventory.index_shop_items(content).values()))
