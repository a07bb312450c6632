"""View sections for containers, shops and a character's items."""

from dataclasses import dataclass
from typing import Literal

from tablekeep.geometry.model import Square
from tablekeep.rules import giving
from tablekeep.rules.inventory import ItemStack
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.rules.words import find_name, format_list
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.treasure import Container, Shop
from tablekeep.table.offers import container_editing, shop_editing, treasure
from tablekeep.table.offers.looting import ContainerAccess, list_drop_offers
from tablekeep.table.offers.shopping import ShopVisit
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure import containers
from tablekeep.table.treasure.shop_stock import PriceList
from tablekeep.table.views.offer_view import OfferView, build_offer_views

_UNPLACED_WARNING = ". No token can find it until you place it on the map."


@dataclass(frozen=True, slots=True)
class TreasureSummary:
    """A container or shop of the viewed scene. Only the GM gets one that `is_hidden`."""

    id: str
    kind: Literal["container", "shop"]
    name: str
    square: Square | None = None
    is_hidden: bool = False
    is_empty: bool = False


@dataclass(frozen=True, slots=True)
class TradeQuery:
    """`subject_id` is a container, a shop, or "" for the items of `character_id` alone."""

    character_id: str
    subject_id: str = ""


@dataclass(frozen=True, slots=True)
class ItemRowView:
    """`count` is None for no limit. `price` is that of one item, or "" if it is not traded."""

    name: str
    count: int | None
    description: str = ""
    category: str = ""
    price: str = ""
    is_affordable: bool = True


@dataclass(frozen=True, slots=True)
class HoldingsView:
    """What a character, container or shop has. `money` is "" if there is none to show."""

    id: str
    name: str
    items: tuple[ItemRowView, ...]
    money: str = ""
    detail: str = ""
    keeper_id: str = ""


@dataclass(frozen=True, slots=True)
class TradeView:
    """`offers` are the character's. `editing_offers` are the GM's, for `subject`."""

    query: TradeQuery
    carried: HoldingsView | None = None
    subject: HoldingsView | None = None
    offers: tuple[OfferView, ...] = ()
    editing_offers: tuple[OfferView, ...] = ()


@dataclass(frozen=True, slots=True)
class TreasureEntryView:
    summary: TreasureSummary
    description: str
    offers: tuple[OfferView, ...]


@dataclass(frozen=True, slots=True)
class TreasureEditorView:
    """A scene's containers and shops, for the GM. `offers` create new ones."""

    scene_id: str
    entries: tuple[TreasureEntryView, ...]
    offers: tuple[OfferView, ...]


def list_summaries(seat_context: SeatContext, scene: Scene | None) -> tuple[TreasureSummary, ...]:
    """Return the shops and containers of `scene`, or those outside any scene if it is None."""
    summaries = (
        *(_summarize_shop(shop) for shop in (scene.shops if scene else ())),
        *(
            _summarize_container(seat_context, scene, container)
            for container in (scene.containers if scene else seat_context.world.containers)
        ),
    )
    return tuple(
        summary for summary in summaries if seat_context.viewer.gm or not summary.is_hidden
    )


def _summarize_shop(shop: Shop) -> TreasureSummary:
    return TreasureSummary(shop.id, "shop", shop.name, is_hidden=shop.is_hidden)


def _summarize_container(
    seat_context: SeatContext, scene: Scene | None, container: Container
) -> TreasureSummary:
    is_shown = (scene.id if scene else "") == seat_context.world.scene
    square = container.square
    return TreasureSummary(
        container.id,
        "container",
        container.name,
        square if scene and square and scene.contains_square(square) else None,
        not containers.is_known(seat_context, container) if is_shown else container.is_hidden,
        container.contents.is_empty,
    )


def build_trade_view(seat_context: SeatContext, query: TradeQuery) -> TradeView:
    """A subject or character that the viewer may not have is omitted, as an unknown one is."""
    world, is_gm = seat_context.world, seat_context.viewer.gm
    if seat_context.game.inventory is None:
        return TradeView(query)
    actor = (
        seat_context.state[query.character_id]
        if seat_context.is_visible(query.character_id)
        else None
    )
    if actor and not treasure.can_trade(seat_context, actor):
        actor = None
    for shop in seat_context.scene.shops if seat_context.scene else ():
        if (
            shop.id == query.subject_id
            and (is_gm or not shop.is_hidden)
            and treasure.has_money(seat_context)
        ):
            return _build_shop_view(seat_context, shop, None if shop.is_hidden else actor, query)
    if not query.subject_id:
        return _build_inventory_view(seat_context, actor, query) if actor else TradeView(query)
    for container in (world.stash, *containers.list_containers(world, world.scene)):
        if container.id == query.subject_id:
            is_known = containers.is_known(seat_context, container)
            if is_known or is_gm:
                return _build_container_view(
                    seat_context, container, actor if is_known else None, query
                )
    return TradeView(query)


def _build_row(seat_context: SeatContext, stack: ItemStack, price: str = "") -> ItemRowView:
    inventory = containers.get_inventory(seat_context)
    listing = inventory.find_listing(seat_context.context.content, stack.name)
    return ItemRowView(stack.name, stack.count, listing.description if listing else "", price=price)


def _build_carried_view(
    seat_context: SeatContext, actor: Character, visit: ShopVisit | None = None
) -> HoldingsView:
    inventory = containers.get_inventory(seat_context)

    def format_sale_price(name: str) -> str:
        return (
            visit.format_price(price)
            if visit and (price := visit.prices.quote_sale(name, 1))
            else ""
        )

    rows = (
        _build_row(seat_context, ItemStack(name, count), format_sale_price(name))
        for name, count in inventory.count_items(actor).items()
    )
    wallet = inventory.wallet
    money = wallet.format_price(wallet.get_balance(actor)) if wallet else ""
    load = inventory.describe_load(actor, seat_context.context)
    return HoldingsView(actor.id, actor.name, tuple(rows), money, load)


def _build_inventory_view(
    seat_context: SeatContext, actor: Character, query: TradeQuery
) -> TradeView:
    inventory = containers.get_inventory(seat_context)
    offers: list[Offer] = [
        *giving.list_giving_offers(inventory, seat_context.view_context, actor),
        *list_drop_offers(seat_context, actor),
        *ContainerAccess(seat_context, seat_context.world.stash, actor).list_offers(),
    ]
    gm_offers = (
        [giving.make_award_offer(inventory, seat_context.state)] if seat_context.viewer.gm else []
    )
    carried = _build_carried_view(seat_context, actor)
    return TradeView(
        query, carried, None, build_offer_views(offers, actor.id), build_offer_views(gm_offers)
    )


def _build_container_view(
    seat_context: SeatContext, container: Container, actor: Character | None, query: TradeQuery
) -> TradeView:
    world, contents = seat_context.world, container.contents
    wallet = containers.get_inventory(seat_context).wallet
    rows = tuple(_build_row(seat_context, stack) for stack in contents.items)
    money = wallet.format_price(contents.money) if wallet and contents.money else ""
    is_editable = seat_context.viewer.gm and container is not world.stash
    editing_offers = container_editing.list_container_offers(seat_context, world.scene, container)
    return TradeView(
        query,
        _build_carried_view(seat_context, actor) if actor else None,
        HoldingsView(container.id, container.name, rows, money),
        build_offer_views(ContainerAccess(seat_context, container, actor).list_offers(), actor.id)
        if actor
        else (),
        build_offer_views(editing_offers) if is_editable else (),
    )


def _build_shop_view(
    seat_context: SeatContext, shop: Shop, customer: Character | None, query: TradeQuery
) -> TradeView:
    inventory = containers.get_inventory(seat_context)
    wallet, visit = inventory.wallet, ShopVisit(seat_context, shop, customer) if customer else None
    assert wallet is not None
    assert seat_context.scene is not None
    prices = visit.prices if visit else PriceList(shop, inventory, seat_context.context.content)
    rows = tuple(
        ItemRowView(
            ware.listing.name,
            ware.count,
            ware.listing.description,
            ware.listing.category,
            wallet.format_price(price := prices.quote_purchase(ware, 1)),
            customer is not None and price <= wallet.get_balance(customer),
        )
        for ware in prices.list_wares()
    )
    npc_ids = {c.name: c.id for c in seat_context.view_context.visible if c.npc}
    discount = prices.discount_percent
    detail = (
        f"Prices move {discount}% in {customer.name}’s favour today."
        if customer and discount
        else ""
    )
    keeper_id = npc_ids.get(find_name(shop.keeper, npc_ids) or "", "")
    editing_offers = shop_editing.list_shop_offers(seat_context, seat_context.scene, shop)
    return TradeView(
        query,
        _build_carried_view(seat_context, visit.customer, visit) if visit else None,
        HoldingsView(shop.id, shop.name, rows, detail=detail, keeper_id=keeper_id),
        build_offer_views(visit.list_offers(), visit.customer.id) if visit else (),
        build_offer_views(editing_offers) if seat_context.viewer.gm else (),
    )


def build_editor_view(seat_context: SeatContext, scene_id: str) -> TreasureEditorView | None:
    scene, inventory = seat_context.world.find_scene(scene_id), seat_context.game.inventory
    if scene is None or inventory is None:
        return None
    shop_entries = (
        TreasureEntryView(
            _summarize_shop(shop),
            _describe_stock(shop),
            build_offer_views(shop_editing.list_shop_offers(seat_context, scene, shop)),
        )
        for shop in scene.shops
    )
    container_entries = (
        TreasureEntryView(
            _summarize_container(seat_context, scene, container),
            containers.describe_contents(inventory, container.contents)
            + (
                _UNPLACED_WARNING
                if container.visibility == "nearby" and not container.square
                else ""
            ),
            build_offer_views(
                container_editing.list_container_offers(seat_context, scene.id, container)
            ),
        )
        for container in scene.containers
    )
    offers = build_offer_views(treasure.list_creation_offers(seat_context, scene.id))
    return TreasureEditorView(scene.id, (*shop_entries, *container_entries), offers)


def _describe_stock(shop: Shop) -> str:
    names = [entry.name for entry in shop.stock if entry.available_count != 0]
    return (
        format_list([*names, *(["all common gear"] if shop.sells_common_gear else [])]) or "nothing"
    )
