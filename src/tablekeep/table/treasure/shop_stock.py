"""What a scene's shop has for sale, its prices, and how trade changes its stock."""

from dataclasses import dataclass, replace

from tablekeep.rules.adventure.treasure import MAX_ITEM_KINDS
from tablekeep.rules.content import Pack
from tablekeep.rules.inventory import AnyInventory, ItemListing, get_item_key
from tablekeep.rules.shop import FULL_PRICE_PERCENT, compute_purchase_price, compute_sale_price
from tablekeep.table.model.treasure import Shop, StockEntry
from tablekeep.table.model.world import World


@dataclass(frozen=True, slots=True)
class Ware:
    """An item for sale. `listing.price` is the shop's, and `count` is None for no limit."""

    listing: ItemListing
    count: int | None


@dataclass(frozen=True)
class PriceList:
    """The prices of `shop` for a customer whose discount is `discount_percent`."""

    shop: Shop
    inventory: AnyInventory
    content: Pack
    discount_percent: int = 0

    def list_wares(self) -> list[Ware]:
        """Return the shop's own stock, uncategorised, then any common gear. None is sold out."""
        wares: dict[str, Ware] = {}
        for entry in self.shop.stock:
            if listing := self._find_shop_listing(entry.name):
                wares[get_item_key(listing.name)] = Ware(
                    replace(listing, category=""), entry.available_count
                )
        for listing in self.inventory.list_catalogue(self.content):
            if self.shop.sells_common_gear and not listing.is_treasure:
                wares.setdefault(get_item_key(listing.name), Ware(self._mark_up(listing), None))
        return [ware for ware in wares.values() if ware.count != 0]

    def quote_purchase(self, ware: Ware, count: int) -> int:
        unit_price = ware.listing.price
        return compute_purchase_price(unit_price, count, FULL_PRICE_PERCENT, self.discount_percent)

    def quote_sale(self, name: str, count: int) -> int:
        """Return what the shop pays: 0 for an item without a price, and never more than it asks."""
        if (shop_listing := self._find_shop_listing(name)) is None:
            return 0
        entry, listing = (
            find_entry(self.shop, name),
            self.inventory.find_listing(self.content, name),
        )
        has_own_price = entry is not None and entry.price is not None
        unit_price = listing.price if listing and not has_own_price else shop_listing.price
        price = compute_sale_price(
            unit_price, count, self.shop.resale_percent, self.discount_percent
        )
        return min(price, self.quote_purchase(Ware(shop_listing, None), count))

    def record_trade(self, name: str, delta: int) -> Shop:
        """Return the shop with `delta` more of `name`. An unlimited supply does not change."""
        shop, entry = self.shop, find_entry(self.shop, name)
        if entry is None:
            listing = self.inventory.find_listing(self.content, name)
            is_common = shop.sells_common_gear and listing and not listing.is_treasure
            if is_common or listing is None or len(shop.stock) >= MAX_ITEM_KINDS:
                return shop
            added = StockEntry(name, 0, traded_count=delta, is_temporary=True)
            return replace(shop, stock=(*shop.stock, added))
        if entry.count is None:
            return shop
        traded = replace(entry, traded_count=entry.traded_count + delta)
        return replace(shop, stock=tuple(traded if e is entry else e for e in shop.stock))

    def _find_shop_listing(self, name: str) -> ItemListing | None:
        entry, listing = (
            find_entry(self.shop, name),
            self.inventory.find_listing(self.content, name),
        )
        if entry and entry.price is not None:
            return replace(listing or ItemListing(entry.name, 0, ""), price=entry.price)
        return self._mark_up(listing) if listing else None

    def _mark_up(self, listing: ItemListing) -> ItemListing:
        """Apply `price_percent`, rounding up so that no priced item becomes free."""
        price = -(-listing.price * self.shop.price_percent // FULL_PRICE_PERCENT)
        return listing if price == listing.price else replace(listing, price=price)


def find_entry(shop: Shop, name: str) -> StockEntry | None:
    key = get_item_key(name)
    return next((entry for entry in shop.stock if get_item_key(entry.name) == key), None)


def list_open_shops(world: World) -> list[Shop]:
    scene = world.shown_scene
    return [shop for shop in scene.shops if not shop.is_hidden] if scene else []


def store_shop(world: World, scene_id: str, shop: Shop) -> World:
    """Replace the shop with the same id."""
    scene = world.find_scene(scene_id)
    assert scene is not None
    shops = tuple(shop if other.id == shop.id else other for other in scene.shops)
    return world.replace_scene(replace(scene, shops=shops))
