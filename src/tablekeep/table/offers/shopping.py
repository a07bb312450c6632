"""A character's offers in the shops of the shown scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tablekeep.rules.fields import InvalidChoiceError, Option, make_choice_field
from tablekeep.rules.giving import COUNT_FIELD, make_item_field
from tablekeep.rules.inventory import AnyInventory, ItemStack
from tablekeep.rules.offers import Forecast, Offer, make_empty_forecast
from tablekeep.rules.shop import buy_stack, forecast_purchase, sell_stack
from tablekeep.rules.state import Character
from tablekeep.table.model.treasure import Shop
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import get_inventory
from tablekeep.table.treasure.shop_stock import PriceList, Ware, store_shop


@dataclass(frozen=True)
class ShopVisit:
    """`customer` at `shop`, in the world of `seat_context`. The game must have a wallet."""

    seat_context: SeatContext
    shop: Shop
    customer: Character

    @property
    def inventory(self) -> AnyInventory:
        return get_inventory(self.seat_context)

    @cached_property
    def prices(self) -> PriceList:
        state, content = self.seat_context.state, self.seat_context.context.content
        discount = self.inventory.get_discount_percent(state, self.customer.id, self.shop.id)
        return PriceList(self.shop, self.inventory, content, discount)

    @cached_property
    def wares(self) -> dict[str, Ware]:
        return {ware.listing.name: ware for ware in self.prices.list_wares()}

    def list_offers(self) -> Iterator[Offer]:
        is_fighting = self.seat_context.state.is_fighting(self.customer.id)
        for offer in self._list_unrefused_offers():
            refusal = "Nobody shops in the middle of a fight." if is_fighting else offer.refusal
            yield replace(offer, refusal=refusal, group=self.shop.name)

    def format_price(self, price: int) -> str:
        assert self.inventory.wallet is not None
        return self.inventory.wallet.format_price(price)

    def _list_unrefused_offers(self) -> Iterator[Offer]:
        shop, rules = self.shop, self.inventory.rules
        if self.wares:
            options = tuple(
                Option(name, f"{name} ({self.format_price(self.prices.quote_purchase(ware, 1))})")
                for name, ware in self.wares.items()
            )
            yield TableOffer(
                f"buy:{shop.id}",
                "Buy",
                self._buy_item,
                fields=(
                    make_choice_field("item", "What", options),
                    COUNT_FIELD,
                ),
                forecast=self._forecast_purchase,
                preview_forecast=make_empty_forecast,
                rules=rules,
            )
        if item_counts := self.inventory.count_items(self.customer):
            yield TableOffer(
                f"sell:{shop.id}",
                "Sell",
                self._sell_item,
                fields=(make_item_field(item_counts), COUNT_FIELD),
                forecast=self._forecast_sale,
                preview_forecast=make_empty_forecast,
                rules=rules,
            )
        view_context = self.seat_context.view_context
        yield from self.inventory.list_shop_offers(view_context, self.customer, shop.id, shop.name)

    def _get_shortage(self, item: str, count: int) -> str:
        available_count = self.wares[item].count
        if available_count is None or count <= available_count:
            return ""
        return f"The count is {count}, but {self.shop.name} has only {available_count} of {item}."

    def _forecast_purchase(self, item: str, count: int) -> Forecast:
        if shortage := self._get_shortage(item, count):
            return Forecast(refusal=shortage)
        state, context = self.seat_context.state, self.seat_context.context
        stack, price = ItemStack(item, count), self.prices.quote_purchase(self.wares[item], count)
        return forecast_purchase(self.inventory, state, context, self.customer.id, stack, price)

    def _buy_item(self, play: TablePlay, world: World, item: str, count: int) -> World:
        if shortage := self._get_shortage(item, count):
            raise InvalidChoiceError(shortage)
        stack, price = ItemStack(item, count), self.prices.quote_purchase(self.wares[item], count)
        state = buy_stack(self.inventory, play, world.state, self.customer.id, stack, price)
        shop = self.prices.record_trade(item, -count)
        return store_shop(replace(world, state=state), world.scene, shop)

    def _forecast_sale(self, item: str, count: int) -> Forecast:
        if price := self.prices.quote_sale(item, count):
            return Forecast(lines=(f"Fetches {self.format_price(price)}.",))
        return Forecast(refusal=f"{self.shop.name} pays nothing for {ItemStack(item, count)}.")

    def _sell_item(self, play: TablePlay, world: World, item: str, count: int) -> World:
        play.refuse_once(self._forecast_sale(item, count).refusal)
        stack, price = ItemStack(item, count), self.prices.quote_sale(item, count)
        state = sell_stack(self.inventory, play, world.state, self.customer.id, stack, price)
        shop = self.prices.record_trade(item, count)
        return store_shop(replace(world, state=state), world.scene, shop)
