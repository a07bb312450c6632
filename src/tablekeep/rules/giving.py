"""Offers that move items and money between characters, and the GM's offer that adds an item."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from tablekeep.rules.context import ViewContext
from tablekeep.rules.fields import Field, Option, make_choice_field, make_options
from tablekeep.rules.inventory import AnyInventory, ItemStack
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import Character, S, State

COUNT_FIELD = Field("number", "count", "How many", 1, low=1, high=9999)
OFFER_GROUP = "Money and goods"


def make_item_field(names: Iterable[str]) -> Field:
    """Return the choice field `item`. `names` must not be empty."""
    options = make_options(*names)
    return make_choice_field("item", "What", options)


def list_recipients(view_context: ViewContext[Any, Any, Any], giver_id: str) -> list[Character]:
    """Return the characters to whom `giver_id` can give items or money."""
    return [c for c in view_context.visible if c.id != giver_id and not c.inactive]


def list_giving_offers(
    inventory: AnyInventory, view_context: ViewContext[Any, Any, Any], giver: Character
) -> Iterator[Offer]:
    item_counts, wallet = inventory.count_items(giver), inventory.wallet
    has_money = wallet is not None and wallet.get_balance(giver) > 0
    if not (item_counts or has_money) or not (others := list_recipients(view_context, giver.id)):
        return
    recipient_field = _make_character_field("to", others)
    if item_counts:
        yield Offer(
            "give-item",
            "Give an item",
            partial(_give_item, inventory, giver.id),
            fields=(make_item_field(item_counts), COUNT_FIELD, recipient_field),
            group=OFFER_GROUP,
        )
    if wallet and has_money:
        amount_field = Field("number", "amount", "How much", 1, low=1, high=wallet.max_balance)
        yield Offer(
            "give-money",
            "Pay someone",
            partial(_give_money, inventory, giver.id),
            fields=(recipient_field, amount_field),
            group=OFFER_GROUP,
        )


def make_award_offer(inventory: AnyInventory, state: State[Any]) -> Offer:
    """Return the GM's `supply` offer. `state` must have a character."""
    help_text = "Anything at all. A name that the game knows gives the real thing."
    fields = [
        _make_character_field("who", state.characters),
        Field("text", "item", "What", "", help=help_text, required=True),
        COUNT_FIELD,
    ]
    if inventory.wallet:
        fields.append(
            Field("number", "price", "Price in all", 0, high=inventory.wallet.max_balance)
        )
    return Offer(
        "supply",
        "Award an item",
        partial(award_item, inventory),
        fields=tuple(fields),
        group="Awards",
        rules=inventory.rules,
    )


def _make_character_field(name: str, characters: Iterable[Character]) -> Field:
    options = tuple(Option(character.id, character.name) for character in characters)
    return make_choice_field(name, "To", options)


def _give_item(
    inventory: AnyInventory,
    giver_id: str,
    play: Play[Any],
    state: S,
    item: str,
    count: int,
    to: str,
) -> S:
    state, stack = inventory.take_stack(play, state, giver_id, item, count)
    state = inventory.add_stack(state, play.context, to, stack)
    giver, recipient = state[giver_id], state[to]
    play.tell(f"{giver.name} gives {stack} to {recipient.name}.", about=(giver, recipient))
    if giver.npc and not recipient.npc:
        text = f"{recipient.name} got {stack} from {giver.name}."
        play.record_event("loot", text, about=(giver, recipient))
    return state


def _give_money(
    inventory: AnyInventory, giver_id: str, play: Play[Any], state: S, to: str, amount: int
) -> S:
    wallet = inventory.wallet
    assert wallet is not None
    giver, recipient = wallet.pay_price(play, state[giver_id], amount), state[to]
    text = f"{giver.name} gives {wallet.format_price(amount)} to {recipient.name}."
    play.tell(text, about=(giver, recipient))
    if giver.npc and not recipient.npc:
        event = f"{recipient.name} got {wallet.format_price(amount)} from {giver.name}."
        play.record_event("loot", event, about=(giver, recipient))
    return state.replace_characters(giver, wallet.add_money(recipient, amount))


def award_item(
    inventory: AnyInventory,
    play: Play[Any],
    state: S,
    who: str,
    item: str,
    count: int,
    price: int = 0,
) -> S:
    stack, cost = ItemStack(inventory.resolve_item_name(play.context.content, item), count), ""
    if inventory.wallet and price:
        state = state.replace_characters(inventory.wallet.pay_price(play, state[who], price))
        cost = f" for {inventory.wallet.format_price(price)}"
    state = inventory.add_stack(state, play.context, who, stack)
    recipient = state[who]
    play.tell_about(recipient, f"{recipient.name} gets {stack}{cost}.", rules=inventory.rules)
    if not recipient.npc:
        play.record_event("loot", f"{recipient.name} got {stack}.")
    return state
