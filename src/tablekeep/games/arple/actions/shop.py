"""Offers to trade at the general store, and to equip and use items."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.money import WALLET
from tablekeep.games.arple.actions.possessions import INVENTORY
from tablekeep.games.arple.mechanics import inventory
from tablekeep.games.arple.mechanics.inventory import ItemKind, format_money
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.games.arple.views.item_descriptions import describe_item, make_shop_option
from tablekeep.rules.fields import Field, Option, make_choice_field, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.inventory import ItemStack
from tablekeep.rules.offers import Forecast, Offer, make_empty_forecast
from tablekeep.rules.play import changing
from tablekeep.rules.shop import (
    FULL_PRICE_PERCENT,
    GENERAL_STORE_ID,
    RESALE_PERCENT,
    Stock,
    compute_sale_price,
    make_store_offer,
    sell_stack,
)

RULES = ("The shop",)
GROUP = "Money and goods"

_BUY_LABELS: dict[ItemKind, str] = {
    "weapon": "Buy a weapon",
    "armour": "Buy armour",
    "shield": "Buy a shield",
    "ammunition": "Buy ammunition",
    "gear": "Buy gear",
}
_COUNT = Field("number", "count", "How many", 1, low=1, high=999)
_RATE = Field(
    "number",
    "rate",
    "Price, as a percentage of the usual",
    FULL_PRICE_PERCENT,
    high=1000,
    help="Lower it for a friend, or to 0 for a gift.",
)


def _add_spikes(play: ArplePlay, wearer: ArpleCharacter, price: int) -> ArpleCharacter:
    wearer = WALLET.pay_price(play, wearer, price)
    text = f"{wearer.name} pays {format_money(price)} to have spikes put on the {wearer.suit}."
    play.tell_about(wearer, text, rules=("Armour",))
    return replace(wearer, spiked=True)


def _quote_sale(
    view_context: ArpleViewContext, seller_id: str, item: str, count: int, rate: int
) -> int:
    shop_item = inventory.find_shop_item(view_context.context.content, item)
    discount = INVENTORY.get_discount_percent(view_context.state, seller_id, GENERAL_STORE_ID)
    return compute_sale_price(shop_item.cost, count, rate, discount) if shop_item else 0


def _sell_item(
    view_context: ArpleViewContext,
    seller_id: str,
    play: ArplePlay,
    state: ArpleState,
    item: str,
    count: int,
    rate: int = RESALE_PERCENT,
) -> ArpleState:
    price = _quote_sale(view_context, seller_id, item, count, rate)
    return sell_stack(INVENTORY, play, state, seller_id, ItemStack(item, count), price)


def _forecast_sale(
    view_context: ArpleViewContext,
    seller_id: str,
    item: str,
    count: int,
    rate: int = RESALE_PERCENT,
) -> Forecast:
    price = _quote_sale(view_context, seller_id, item, count, rate)
    warning = "The shop has no price for this, so it would only be left behind."
    return Forecast(lines=(f"Fetches {format_money(price)}.",), warning="" if price else warning)


def _equip_armour(play: ArplePlay, wearer: ArpleCharacter, item: str) -> ArpleCharacter:
    shop_item = inventory.find_shop_item(play.context.content, item)
    assert shop_item is not None
    play.tell_about(wearer, f"{wearer.name} puts on the {shop_item.name}.", rules=("Armour",))
    return inventory.equip_armour(wearer, shop_item)


def _unequip_armour(play: ArplePlay, wearer: ArpleCharacter, kind: ItemKind) -> ArpleCharacter:
    worn = inventory.get_worn_suit_name(wearer) if kind == "armour" else wearer.shield
    play.tell_about(wearer, f"{wearer.name} packs the {worn} away.", rules=("Armour",))
    return inventory.unequip_armour(wearer, kind)


@cache_by_identity
def _build_stock(content: ArplePack, kind: ItemKind) -> Stock | None:
    if not (shop_items := inventory.list_shop_items(content, kind)):
        return None
    unit_prices = {shop_item.name: shop_item.cost for shop_item in shop_items}
    return Stock(tuple(map(make_shop_option, shop_items)), unit_prices, shop_items[0].name)


def _list_trade_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    content, is_gm = view_context.context.content, view_context.viewer.gm
    make_offer = partial(Offer, group="Shop", rules=RULES)
    for kind, label in _BUY_LABELS.items():
        if stock := _build_stock(content, kind):
            count = replace(_COUNT, default=10) if kind == "ammunition" else _COUNT
            fields = (
                *(() if kind in ("armour", "shield") else (count,)),
                *((_RATE,) if is_gm else ()),
            )
            offer = make_store_offer(
                INVENTORY, view_context, actor.id, f"buy-{kind}", label, stock, *fields
            )
            yield replace(offer, preview_forecast=make_empty_forecast)
    suit = content.armour.get(actor.suit)
    if suit and suit.spikes and not actor.spiked:
        price = suit.spikes.cost
        yield make_offer(
            "buy-spikes",
            f"Add spikes for {format_money(price)}",
            changing(actor.id, partial(_add_spikes, price=price)),
            refusal=WALLET.get_payment_refusal(actor, price),
        )
    if owned := inventory.count_items(actor):
        rate = (replace(_RATE, default=RESALE_PERCENT, help=""),) if is_gm else ()
        yield make_offer(
            "sell",
            "Sell or leave something",
            partial(_sell_item, view_context, actor.id),
            fields=(make_choice_field("item", "What", make_options(*owned)), _COUNT, *rate),
            forecast=partial(_forecast_sale, view_context, actor.id),
        )
    yield from INVENTORY.list_shop_offers(view_context, actor, GENERAL_STORE_ID, "the shop")


def _list_armour_offers(content: ArplePack, actor: ArpleCharacter) -> Iterator[Offer]:
    make_offer = partial(Offer, group=GROUP, rules=("Armour",))
    gear_items = filter(None, (inventory.find_shop_item(content, name) for name in actor.gear))
    spare_options = [
        Option(shop_item.name, shop_item.name, describe_item(shop_item.item))
        for shop_item in gear_items
        if shop_item.kind in ("armour", "shield")
    ]
    if spare_options:
        fields = (make_choice_field("item", "What", spare_options),)
        yield make_offer(
            "wear", "Put on armour or a shield", changing(actor.id, _equip_armour), fields=fields
        )
    worn = (Option("armour", inventory.get_worn_suit_name(actor)), Option("shield", actor.shield))
    if actor.suit or actor.shield:
        fields = (make_choice_field("kind", "What", (piece for piece in worn if piece.label)),)
        run = changing(actor.id, _unequip_armour)
        yield make_offer("take-off", "Take off armour or a shield", run, fields=fields)


def list_item_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    if not (actor.stat_line or view_context.state.is_fighting(actor.id)):
        if view_context.has_general_store:
            yield from _list_trade_offers(view_context, actor)
        yield from _list_armour_offers(view_context.context.content, actor)
