"""Buying and selling on a game's `Inventory`, for the general store and for a scene's shops."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.inventory import AnyInventory, ItemStack
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import S, State

FULL_PRICE_PERCENT = 100
RESALE_PERCENT = 50
GENERAL_STORE_ID = "general-store"
"""The id of the shop that sells all common gear while no scene is shown."""


@dataclass(frozen=True, slots=True)
class Stock:
    """The general store's items. `unit_prices` and `default_item` use the values of `options`."""

    options: tuple[Option, ...]
    unit_prices: Mapping[str, int]
    default_item: str


def compute_purchase_price(unit_price: int, count: int, rate: int, discount_percent: int) -> int:
    """Return `rate` percent of the items' price, less the discount. Both are rounded down."""
    price = unit_price * count * rate // FULL_PRICE_PERCENT
    return price - price * discount_percent // FULL_PRICE_PERCENT


def compute_sale_price(unit_price: int, count: int, rate: int, discount_percent: int) -> int:
    """As `compute_purchase_price`, but the discount is added, since the customer is paid."""
    price = unit_price * count * rate // FULL_PRICE_PERCENT
    return price + price * discount_percent // FULL_PRICE_PERCENT


def buy_stack(
    inventory: AnyInventory, play: Play[Any], state: S, buyer_id: str, stack: ItemStack, price: int
) -> S:
    """Charge `price`, add `stack` and log it. It is refused if the buyer cannot pay."""
    assert inventory.wallet is not None
    state = state.replace_characters(inventory.wallet.pay_price(play, state[buyer_id], price))
    state = inventory.add_purchase(state, play.context, buyer_id, stack)
    buyer = state[buyer_id]
    text = f"{buyer.name} buys {stack} for {inventory.wallet.format_price(price)}"
    if load := inventory.describe_load(buyer, play.context):
        text += f", and carries {load}"
    play.tell_about(buyer, f"{text}.", rules=inventory.rules)
    return state


def forecast_purchase(
    inventory: AnyInventory,
    state: State[Any],
    context: RulesContext[Any],
    buyer_id: str,
    stack: ItemStack,
    price: int,
) -> Forecast:
    wallet, buyer = inventory.wallet, state[buyer_id]
    assert wallet is not None
    if refusal := wallet.get_payment_refusal(buyer, price):
        return Forecast(refusal=refusal)
    balance = wallet.format_price(wallet.get_balance(buyer) - price)
    lines = [f"Costs {wallet.format_price(price)}, which leaves {balance}."]
    if inventory.describe_load(buyer, context):
        buyer = inventory.add_purchase(state, context, buyer_id, stack)[buyer_id]
        lines.append(f"Then carrying {inventory.describe_load(buyer, context)}.")
    return Forecast(lines=tuple(lines))


def sell_stack(
    inventory: AnyInventory, play: Play[Any], state: S, seller_id: str, stack: ItemStack, price: int
) -> S:
    """Remove `stack`, pay `price` as income and log it."""
    assert inventory.wallet is not None
    state, _ = inventory.take_stack(play, state, seller_id, stack.name, stack.count)
    seller = state[seller_id]
    if price:
        text = f"{seller.name} sells {stack} for {inventory.wallet.format_price(price)}."
    else:
        text = f"{seller.name} leaves {stack} behind."
    play.tell_about(seller, text, rules=inventory.rules)
    return state.replace_characters(inventory.receive_income(play, seller, price))


def make_store_offer(
    inventory: AnyInventory,
    view_context: ViewContext[Any, Any, Any],
    buyer_id: str,
    offer_id: str,
    label: str,
    stock: Stock,
    *fields: Field,
) -> Offer:
    """Return an offer to buy the field `item` from the general store's `stock`.

    `fields` may add `count`, and `rate`: a percentage of the stock's price.
    """
    discount = inventory.get_discount_percent(view_context.state, buyer_id, GENERAL_STORE_ID)

    def quote_item(
        item: str, count: int = 1, rate: int = FULL_PRICE_PERCENT
    ) -> tuple[ItemStack, int]:
        price = compute_purchase_price(stock.unit_prices[item], count, rate, discount)
        return ItemStack(item, count), price

    forecast = partial(forecast_purchase, inventory, view_context.state, view_context.context)
    return Offer(
        offer_id,
        label,
        lambda play, state, **values: buy_stack(
            inventory, play, state, buyer_id, *quote_item(**values)
        ),
        fields=(
            Field("choice", "item", "What", stock.default_item, options=stock.options),
            *fields,
        ),
        forecast=lambda **values: forecast(buyer_id, *quote_item(**values)),
        group="Shop",
        rules=inventory.rules,
    )
