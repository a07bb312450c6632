"""The inventory: buying, picking up, putting down and equipping items."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.content_models.values import MAX_COINS, MAX_ITEM_POUNDS
from tablekeep.games.arkana.mechanics.items import (
    find_armour,
    find_item,
    find_usable_gear,
    find_weapon,
    remove_item,
)
from tablekeep.games.arkana.pack_schema import ArkanaPack, get_item_catalogue
from tablekeep.games.arkana.state import (
    MAX_ITEM_COUNT,
    MAX_LIST_ENTRIES,
    MAX_NAME_LENGTH,
    STARTING_COINS,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.messages import describe_load, make_item_option
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    check_length,
    make_choice_field,
    make_options,
)
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.inventory import Inventory, ItemListing, ItemStack
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import changing
from tablekeep.rules.shop import Stock, make_store_offer
from tablekeep.rules.state import adjust_count, replace_at_path
from tablekeep.rules.wallet import Wallet
from tablekeep.rules.words import counted, find_name

_NO_ITEM = "nothing"
_DEFAULT_POUNDS = 1

_COUNT_FIELD = Field("number", "count", "How many", 1, low=1, high=MAX_ITEM_COUNT)
_PICK_UP_FIELDS = (
    Field("text", "item", "What", "", required=True),
    Field(
        "number",
        "weight",
        "Pounds each",
        _DEFAULT_POUNDS,
        high=MAX_ITEM_POUNDS,
        help="Anything that is sold, or already carried, keeps its own weight.",
    ),
    _COUNT_FIELD,
)

WALLET: Wallet[ArkanaCharacter] = Wallet(
    get_balance=lambda character: character.coins,
    set_balance=lambda character, balance: replace(character, coins=balance),
    max_balance=MAX_COINS,
    format_price=partial(counted, singular="coin"),
    format_balance=str,
)


class ArkanaInventory(Inventory[ArkanaCharacter, ArkanaState, ArkanaPack]):
    wallet = WALLET
    rules = ("Gear", "Encumbrance")
    max_name_length = MAX_NAME_LENGTH

    def count_items(self, character: ArkanaCharacter) -> Mapping[str, int]:
        return character.inventory

    def add_stack(
        self, state: ArkanaState, context: ArkanaContext, owner_id: str, stack: ItemStack
    ) -> ArkanaState:
        owner = state[owner_id]
        name = _resolve_item_name(owner, context.content, stack.name)
        weight = _DEFAULT_POUNDS if stack.weight is None else stack.weight
        return state.replace_characters(_add_item(owner, context, name, stack.count, weight))

    def remove_stack(
        self, play: ArkanaPlay, state: ArkanaState, owner_id: str, name: str, count: int
    ) -> tuple[ArkanaState, ItemStack]:
        owner = state[owner_id]
        stack = ItemStack(name, count, weight=owner.weights.get(name))
        return state.replace_characters(remove_item(owner, name, count)), stack

    def list_catalogue(self, content: ArkanaPack) -> tuple[ItemListing, ...]:
        return _build_listings(content)

    def describe_load(self, character: ArkanaCharacter, context: ArkanaContext) -> str:
        return describe_load(character, context)

    def is_dead(self, character: ArkanaCharacter) -> bool:
        return character.dead

    def is_lootable(self, character: ArkanaCharacter) -> bool:
        return character.is_down

    def get_lootable_money(self, character: ArkanaCharacter) -> int:
        """A file without `coins` gives `STARTING_COINS`, even to a wolf, so that counts as none."""
        return 0 if character.coins == STARTING_COINS else character.coins


INVENTORY = ArkanaInventory()


@cache_by_identity
def _build_listings(content: ArkanaPack) -> tuple[ItemListing, ...]:
    catalogues = {"Weapons": content.weapons, "Armour": content.armour, "Gear": content.gear}
    return tuple(
        ItemListing(item.name, item.cost, category, make_item_option(item).help, item.treasure)
        for category, catalogue in catalogues.items()
        for item in catalogue.values()
    )


def _resolve_item_name(owner: ArkanaCharacter, content: ArkanaPack, text: str) -> str:
    return find_name(text, (*owner.inventory, *get_item_catalogue(content))) or text


def list_gear_offers(
    view_context: ArkanaViewContext, character: ArkanaCharacter
) -> Iterator[Offer]:
    content = view_context.context.content

    def make_offer(
        offer_id: str, label: str, update: Callable[..., ArkanaCharacter], *fields: Field
    ) -> Offer:
        handler = changing(character.id, update)
        return Offer(offer_id, label, handler, fields=fields, group="Gear", rules=INVENTORY.rules)

    if view_context.has_general_store and (stock := _build_stock(content)):
        offer = make_store_offer(
            INVENTORY, view_context, character.id, "buy", "Buy", stock, _COUNT_FIELD
        )
        yield replace(offer, group="Gear")
    yield make_offer("pick-up", "Pick something up", _pick_up_item, *_PICK_UP_FIELDS)
    if carried := tuple(character.inventory):
        item_field = make_choice_field("item", "What", make_options(*carried))
        yield make_offer("put-down", "Put something down", _put_down_item, item_field, _COUNT_FIELD)
    weapons = [name for name in carried if find_weapon(content, name)]
    armour = [name for name in carried if find_armour(content, name)]
    for slot, label, candidates, equipped in (
        ("weapon", "Take a weapon in hand", weapons, character.weapon),
        ("armour", "Change armour", armour, character.armour),
    ):
        if candidates:
            options = (*make_options(*candidates), Option(_NO_ITEM, "Nothing"))
            item_field = Field(
                "choice", "item", slot.title(), equipped or candidates[0], options=options
            )
            yield make_offer(f"use-{slot}", label, partial(_equip_item, slot=slot), item_field)
    coins_field = Field(
        "number", "coins", "Coins gained, or minus if spent", 0, low=-(10**6), high=10**6
    )
    yield make_offer("coins", "Gain or spend coins", _adjust_coins, coins_field)


@cache_by_identity
def _build_stock(content: ArkanaPack) -> Stock | None:
    items = [item for item in get_item_catalogue(content).values() if not item.treasure]
    if not items:
        return None
    cheapest = min(items, key=lambda item: item.cost)
    unit_prices = {item.name: item.cost for item in items}
    return Stock(tuple(map(make_item_option, items)), unit_prices, cheapest.name)


def _add_item(
    character: ArkanaCharacter, context: ArkanaContext, item: str, count: int, weight: float = 0
) -> ArkanaCharacter:
    """Add `count` of `item`, and equip it if it is a weapon or armour whose slot is empty.

    `weight` applies only to an item that is neither carried nor in the catalogue.
    """
    content = context.content
    if (total_count := character.inventory.get(item, 0) + count) > MAX_ITEM_COUNT:
        raise InvalidChoiceError(
            f"{character.name} would carry {total_count:,} of “{item}”; "
            f"the limit is {MAX_ITEM_COUNT:,}."
        )
    if item not in character.inventory and len(character.inventory) >= MAX_LIST_ENTRIES:
        raise InvalidChoiceError(
            f"{character.name} carries {len(character.inventory)} kinds of item; "
            f"the limit is {MAX_LIST_ENTRIES}."
        )
    if item not in character.inventory and find_item(content, item) is None:
        character = replace(character, weights={**character.weights, item: float(weight)})
    can_wield = find_weapon(content, item) and not character.stat_line
    return replace(
        character,
        inventory=adjust_count(character.inventory, item, count),
        weapon=character.weapon or (item if can_wield else ""),
        armour=character.armour or (item if find_armour(content, item) else ""),
    )


def _log_inventory_change(
    play: ArkanaPlay, character: ArkanaCharacter, action_text: str
) -> ArkanaCharacter:
    text = f"{character.name} {action_text}, and carries {describe_load(character, play.context)}."
    play.tell_about(character, text, rules=("Encumbrance",))
    return character


def _format_quantity(item: str, count: int) -> str:
    return item if count == 1 else f"{item} ×{count}"


def _pick_up_item(
    play: ArkanaPlay, character: ArkanaCharacter, item: str, weight: int, count: int
) -> ArkanaCharacter:
    check_length("The item’s name", item, MAX_NAME_LENGTH)
    item = _resolve_item_name(character, play.context.content, item)
    content = play.context.content
    listing = INVENTORY.find_listing(content, item)
    # An unlisted name such as "Sword +3" or "Flask, heals 9d6" is at work as soon as it is carried.
    is_treasure = (
        listing.is_treasure
        if listing
        else find_item(content, item) or find_usable_gear(content, item)
    )
    if is_treasure and not play.viewer.gm:
        play.refuse(f"{item} is treasure, which only the GM can add.")
    character = _add_item(character, play.context, item, count, weight)
    return _log_inventory_change(play, character, f"picks up {_format_quantity(item, count)}")


def _put_down_item(
    play: ArkanaPlay, character: ArkanaCharacter, item: str, count: int
) -> ArkanaCharacter:
    count = min(count, character.inventory[item])
    character = remove_item(character, item, count)
    return _log_inventory_change(play, character, f"puts down {_format_quantity(item, count)}")


def _equip_item(
    play: ArkanaPlay, character: ArkanaCharacter, slot: str, item: str
) -> ArkanaCharacter:
    verb = "wields" if slot == "weapon" else "wears"
    text = f"{character.name} now {verb} {f'no {slot}' if item == _NO_ITEM else item}."
    play.tell_about(character, text, rules=("Gear",))
    return replace_at_path(character, (slot,), "" if item == _NO_ITEM else item)


def _adjust_coins(play: ArkanaPlay, character: ArkanaCharacter, coins: int) -> ArkanaCharacter:
    character = WALLET.pay_price(play, character, -coins)
    action_text = f"{'spends' if coins < 0 else 'gains'} {counted(abs(coins), 'coin')}"
    play.tell_about(
        character, f"{character.name} {action_text}, and has {character.coins}.", rules=("Gear",)
    )
    return character
