"""Shop items, and adding, removing and equipping a character's items by name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tablekeep.games.arple.content_models.items import Enchantable, Item, Weapon, split_enchantment
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import (
    MAX_ITEM_COUNT,
    MAX_ITEM_NAME_LENGTH,
    MAX_WEAPON_COUNT,
    ArpleCharacter,
)
from tablekeep.rules.content import Catalogue
from tablekeep.rules.fields import InvalidChoiceError, check_length
from tablekeep.rules.state import adjust_count
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import find_name, normalize_name

ItemKind = Literal["weapon", "armour", "shield", "ammunition", "gear"]


@dataclass(frozen=True, slots=True)
class ShopItem:
    """An item as the shop sells it. A spiked suit is a separate shop item."""

    kind: ItemKind
    item: Item
    name: str
    cost: int
    spiked: bool = False


def format_money(amount: int) -> str:
    return f"{amount:,}P"


@cache_weakly
def index_shop_items(content: ArplePack) -> dict[str, ShopItem]:
    """Return every shop item, keyed by normalised name."""
    catalogues: dict[ItemKind, Catalogue[Item]] = {
        "gear": content.gear,
        "weapon": content.weapons,
        "armour": content.armour,
        "shield": content.shields,
        "ammunition": content.ammunition,
    }
    shop_items = []
    for kind, catalogue in catalogues.items():
        for item in catalogue.values():
            shop_items.append(ShopItem(kind, item, item.name, item.cost))
            if kind == "armour" and (spikes := content.armour[item.name].spikes):
                shop_items.append(
                    ShopItem(kind, item, f"Spiked {item.name}", item.cost + spikes.cost, True)
                )
    return {normalize_name(shop_item.name): shop_item for shop_item in shop_items}


def validate_item_name(item: str) -> None:
    check_length("The item’s name", item, MAX_ITEM_NAME_LENGTH)


def find_shop_item(content: ArplePack, name: str) -> ShopItem | None:
    """Return the item called `name`, which may be an enchanted variant such as "Club +1"."""
    if shop_item := index_shop_items(content).get(normalize_name(name)):
        return shop_item
    base_name, bonus = split_enchantment(name)
    base = index_shop_items(content).get(normalize_name(base_name)) if bonus else None
    if base is None or not isinstance(base.item, Enchantable):
        return None
    item = base.item.apply_enchantment(bonus)
    cost = base.cost + item.cost - base.item.cost
    return ShopItem(base.kind, item, f"{base.name} +{bonus}", cost, base.spiked)


def has_mount(character: ArpleCharacter, content: ArplePack) -> bool:
    return any(item and item.mount for item in map(content.gear.get, character.gear))


def list_shop_items(content: ArplePack, kind: ItemKind) -> list[ShopItem]:
    """Return the ordinary stock of `kind`, which excludes treasure."""
    return [
        shop_item
        for shop_item in index_shop_items(content).values()
        if shop_item.kind == kind and not shop_item.item.treasure
    ]


def select_in_hand(weapon: Weapon | None, weapons: Sequence[str]) -> tuple[str, ...]:
    """Return `in_hand` for `weapon`: two if it can be paired and `weapons` has a second."""
    if weapon is None:
        return ()
    paired = weapon.paired_attack is not None and weapons.count(weapon.name) > 1
    return (weapon.name,) * (2 if paired else 1)


def select_default_in_hand(weapons: Sequence[str], content: ArplePack) -> tuple[str, ...]:
    return select_in_hand(content.weapons.get(weapons[0]), weapons) if weapons else ()


def get_worn_suit_name(character: ArpleCharacter) -> str:
    return f"Spiked {character.suit}" if character.spiked else character.suit


def count_items(character: ArpleCharacter) -> Counter[str]:
    carried = Counter(
        filter(None, (*character.weapons, get_worn_suit_name(character), character.shield))
    )
    return carried + Counter(character.ammunition) + Counter(character.gear)


def add_item(
    character: ArpleCharacter, content: ArplePack, name: str, count: int = 1
) -> ArpleCharacter:
    """Add `count` of `name`. A weapon, suit or shield is equipped if the character had none.

    Raises `InvalidChoiceError` beyond `MAX_ITEM_COUNT` or `MAX_WEAPON_COUNT`.
    """
    shop_item = find_shop_item(content, name)
    name = shop_item.name if shop_item else find_name(name, character.gear) or name
    # The errors omit the current counts, because the recipient's stats can be hidden.
    if count_items(character)[name] + count > MAX_ITEM_COUNT:
        raise InvalidChoiceError(
            f"Adding {count:,} × {name} would exceed the limit of {MAX_ITEM_COUNT:,} of one item."
        )
    kind = shop_item.kind if shop_item else "gear"
    if kind == "weapon":
        if len(character.weapons) + count > MAX_WEAPON_COUNT:
            raise InvalidChoiceError(
                f"Adding {count:,} × {name} would exceed the limit of {MAX_WEAPON_COUNT} weapons."
            )
        weapons = (*character.weapons, *[name] * count)
        in_hand = (
            character.in_hand if character.weapons else select_default_in_hand(weapons, content)
        )
        return replace(character, weapons=weapons, in_hand=in_hand)
    if kind == "ammunition":
        return replace(character, ammunition=adjust_count(character.ammunition, name, count))
    character = replace(character, gear=adjust_count(character.gear, name, count))
    slot_is_empty = (kind == "armour" and not character.suit) or (
        kind == "shield" and not character.shield
    )
    return equip_armour(character, shop_item) if shop_item and slot_is_empty else character


def remove_item(character: ArpleCharacter, name: str, count: int = 1) -> ArpleCharacter:
    """Remove up to `count` of `name`, taking unequipped items first."""
    gear_count = min(count, character.gear.get(name, 0))
    character = replace(character, gear=adjust_count(character.gear, name, -gear_count))
    if name not in character.gear and find_name(name, (character.lit_item,)):
        character = replace(character, lit_item="")
    count = count - gear_count
    if not count:
        return character
    if name == get_worn_suit_name(character):
        return replace(character, suit="", spiked=False)
    if name == character.shield:
        return replace(character, shield="")
    if name in character.ammunition:
        return replace(character, ammunition=adjust_count(character.ammunition, name, -count))
    indexes = [index for index, weapon in enumerate(character.weapons) if weapon == name]
    removed_indexes = indexes[-count:]
    weapons = tuple(
        weapon for index, weapon in enumerate(character.weapons) if index not in removed_indexes
    )
    in_hand = tuple((Counter(character.in_hand) & Counter(weapons)).elements())
    owned_names = {*weapons, *character.combat_state.spent_missiles}
    enchanted = {
        weapon: bonus for weapon, bonus in character.enchanted.items() if weapon in owned_names
    }
    return replace(character, weapons=weapons, in_hand=in_hand, enchanted=enchanted)


def unequip_armour(character: ArpleCharacter, kind: ItemKind) -> ArpleCharacter:
    """Move the worn suit, or the shield, to `gear`."""
    if kind == "armour":
        worn, character = get_worn_suit_name(character), replace(character, suit="", spiked=False)
    else:
        worn, character = character.shield, replace(character, shield="")
    return replace(character, gear=adjust_count(character.gear, worn, 1)) if worn else character


def equip_armour(character: ArpleCharacter, shop_item: ShopItem) -> ArpleCharacter:
    """Swap the worn suit or shield for `shop_item`, which is taken from `gear`."""
    character = unequip_armour(character, shop_item.kind)
    gear_name = find_name(shop_item.name, character.gear) or shop_item.name
    character = replace(character, gear=adjust_count(character.gear, gear_name, -1))
    if shop_item.kind == "armour":
        return replace(character, suit=shop_item.item.name, spiked=shop_item.spiked)
    return replace(character, shield=shop_item.name)
