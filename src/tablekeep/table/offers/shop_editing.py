"""The GM's offers that create, stock and delete a scene's shops."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.adventure.treasure import (
    MAX_ITEM_KINDS,
    MAX_PRICE,
    MAX_PRICE_PERCENT,
    MAX_SHOPS,
    MAX_STACK_COUNT,
)
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.inventory import get_item_key
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.wallet import parse_amount
from tablekeep.rules.words import find_closest_name
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.treasure import Shop, StockEntry, create_public_id, reset_shops
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import get_inventory, validate_name
from tablekeep.table.treasure.shop_stock import find_entry, store_shop

_NEW_SHOP = Shop("", "General store", sells_common_gear=True)
_STOCK_HELP = (
    "One item to a line, with any count and price: Rope, or Long Sword x2, or Old map x1: 40. "
    "Without a count it never runs out. With x0 it is only bought."
)


def make_new_shop_offer(seat_context: SeatContext, scene: Scene, offer_id: str) -> TableOffer:
    run = partial(_save_shop, seat_context, scene, _NEW_SHOP)
    return TableOffer(offer_id, "Add a shop", run, fields=_make_fields(_NEW_SHOP), group="Awards")


def list_shop_offers(seat_context: SeatContext, scene: Scene, shop: Shop) -> Iterator[TableOffer]:
    """Yield offers whose ids are `KIND:SCENE_ID:SHOP_ID`."""
    suffix = f"{scene.id}:{shop.id}"
    run = partial(_save_shop, seat_context, scene, shop)
    yield TableOffer(f"edit-shop:{suffix}", "Edit", run, fields=_make_fields(shop))
    if any(entry.traded_count for entry in shop.stock):
        yield TableOffer(f"restock-shop:{suffix}", "Restock", partial(_restock_shop, scene, shop))
    yield TableOffer(f"delete-shop:{suffix}", "Delete", partial(_delete_shop, scene, shop))


def _make_fields(shop: Shop) -> tuple[Field, ...]:
    make_percent_field = partial(Field, "number", high=MAX_PRICE_PERCENT, tucked=True)
    stock_text = "\n".join(_format_entry(entry) for entry in shop.stock if not entry.is_temporary)
    return (
        Field("text", "name", "Name", shop.name, required=True),
        Field(
            "text", "keeper", "Shopkeeper", shop.keeper, help="An NPC’s name shows their portrait."
        ),
        Field("toggle", "common_gear", "Sells all common gear", shop.sells_common_gear),
        Field("prose", "stock", "Own stock", stock_text, help=_STOCK_HELP),
        make_percent_field("price_percent", "Charges, in % of the usual price", shop.price_percent),
        make_percent_field("resale_percent", "Pays, in % of the usual price", shop.resale_percent),
        Field("toggle", "hidden", "Hidden from the players", shop.is_hidden, tucked=True),
    )


def _format_entry(entry: StockEntry) -> str:
    count = "" if entry.count is None else f" x{entry.count}"
    return f"{entry.name}{count}{'' if entry.price is None else f': {entry.price}'}"


def _parse_entry(seat_context: SeatContext, line: str) -> StockEntry:
    inventory, content = get_inventory(seat_context), seat_context.context.content
    match = re.fullmatch(r"(.*\S)\s*:\s*(\d(?:[\d,.]{0,30}\d)?)\s*[^\W\d]*[,.]?", line)
    text, price = (match[1], parse_amount(match[2])) if match else (line, None)
    name, count = split_name_and_count(text)
    if count > MAX_STACK_COUNT or (price or 0) > MAX_PRICE:
        raise InvalidChoiceError(
            f"In “{line[:80]}”, the count’s limit is {MAX_STACK_COUNT:,} "
            f"and the price’s is {MAX_PRICE:,}."
        )
    if price is None and inventory.find_listing(content, name) is None:
        closest = find_closest_name(name, (item.name for item in inventory.list_catalogue(content)))
        suggestion = f" Or did you mean “{closest}”?" if closest else ""
        raise InvalidChoiceError(
            f"“{name[:80]}” has no usual price. Give one, as in “{name[:80]}: 10”.{suggestion}"
        )
    return StockEntry(
        inventory.resolve_item_name(content, name), None if name == text else count, price
    )


def _parse_stock(seat_context: SeatContext, shop: Shop, text: str) -> tuple[StockEntry, ...]:
    """Return the entries in `text`. Trade so far still counts, unless an entry's count changed."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if len(lines) > MAX_ITEM_KINDS:
        raise InvalidChoiceError(
            f"The stock has {len(lines)} lines; the limit is {MAX_ITEM_KINDS}."
        )
    entries: dict[str, StockEntry] = {}
    for line in lines:
        entry = _parse_entry(seat_context, line)
        if (key := get_item_key(entry.name)) in entries:
            raise InvalidChoiceError(f"“{entry.name}” is given twice.")
        old = find_entry(shop, entry.name)
        entries[key] = (
            replace(entry, traded_count=old.traded_count)
            if old and old.count == entry.count
            else entry
        )
    bought = (e for e in shop.stock if e.is_temporary and get_item_key(e.name) not in entries)
    return (*entries.values(), *bought)


def _save_shop(
    seat_context: SeatContext,
    scene: Scene,
    shop: Shop,
    play: TablePlay,
    world: World,
    *,
    name: str,
    keeper: str,
    common_gear: bool,
    stock: str,
    price_percent: int,
    resale_percent: int,
    hidden: bool,
) -> World:
    saved = Shop(
        shop.id or create_public_id("shop", name, [s.id for s in scene.shops], is_hidden=hidden),
        validate_name(name),
        keeper=validate_name(keeper),
        stock=_parse_stock(seat_context, shop, stock),
        sells_common_gear=common_gear,
        price_percent=price_percent,
        resale_percent=resale_percent,
        is_hidden=hidden,
    )
    if scene.id == world.scene and not hidden and (shop.is_hidden or not shop.id):
        play.tell(f"{name} is open for business.")
    else:
        play.whisper(f"The shop “{name}” is saved.")
    if shop.id:
        return store_shop(world, scene.id, saved)
    if len(scene.shops) >= MAX_SHOPS:
        raise InvalidChoiceError(f"A scene can have at most {MAX_SHOPS} shops.")
    return world.replace_scene(replace(scene, shops=(*scene.shops, saved)))


def _restock_shop(scene: Scene, shop: Shop, play: TablePlay, world: World) -> World:
    play.whisper(f"The shop “{shop.name}” is restocked.")
    return store_shop(world, scene.id, *reset_shops([shop]))


def _delete_shop(scene: Scene, shop: Shop, play: TablePlay, world: World) -> World:
    play.whisper(f"The shop “{shop.name}” is deleted.")
    return world.replace_scene(replace(scene, shops=tuple(s for s in scene.shops if s is not shop)))
