"""The hook through which containers, shops and giving reach any game's items and money."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic

from tablekeep.rules.adventure.treasure import MAX_STACK_COUNT
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import InvalidChoiceError, check_length
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.wallet import Wallet
from tablekeep.rules.words import MAX_NAME_LENGTH, normalize_name


@dataclass(frozen=True, slots=True)
class ItemStack:
    """`count` of the item `name`, while no character carries them."""

    name: str
    count: int = 1
    _: KW_ONLY
    weight: float | None = None
    """The weight of each, in a game that has weights, if its catalogue does not give it."""
    dud_count: int = 0
    """How many will fail when they are used. Players must not learn it."""

    def __str__(self) -> str:
        return format_quantity(self.name, self.count)


@dataclass(frozen=True, slots=True)
class ItemListing:
    """An item of the game's catalogue. One that `is_treasure` is not common gear."""

    name: str
    price: int
    category: str
    description: str = ""
    is_treasure: bool = False


def format_quantity(name: str, count: int) -> str:
    return f"{count:,} × {name}" if count > 1 else name


def draw_dud_count(dice: DiceSource, total_count: int, dud_count: int, drawn_count: int) -> int:
    """Return the number of duds among `drawn_count` of `total_count` items.

    The selection is random, because a fixed order would reveal which are duds.
    """
    remaining_duds = dud_count
    for remaining in range(total_count, max(0, total_count - drawn_count), -1):
        if remaining_duds and (
            remaining_duds >= remaining
            or dice.as_secret.pick(range(remaining), "goods") < remaining_duds
        ):
            remaining_duds -= 1
    return dud_count - remaining_duds


def merge_stacks(stacks: Iterable[ItemStack]) -> tuple[ItemStack, ...]:
    """Combine the stacks of each name. Raises `InvalidChoiceError` above `MAX_STACK_COUNT`."""
    merged: dict[str, ItemStack] = {}
    for stack in stacks:
        key = get_item_key(stack.name)
        first = merged.get(key) or replace(stack, count=0, dud_count=0)
        if (count := first.count + stack.count) > MAX_STACK_COUNT:
            raise InvalidChoiceError(
                f"That makes {count:,} × {stack.name}; the limit is {MAX_STACK_COUNT:,}."
            )
        merged[key] = replace(first, count=count, dud_count=first.dud_count + stack.dud_count)
    return tuple(merged.values())


def get_item_key(name: str) -> str:
    """Return the comparison key of an item's name. "Sword +1" and "Sword -1" differ."""
    return normalize_name(name.replace("+", "plus"))


class Inventory(ABC, Generic[C, S, P]):
    """A game's items and money, by name. Assign an instance to `Game.inventory`."""

    wallet: Wallet[C] | None = None
    """None in a game without money, which has no shops."""
    rules: tuple[str, ...] = ()
    """The reference topics of offers that move items."""
    max_name_length: int = MAX_NAME_LENGTH

    @abstractmethod
    def count_items(self, character: C) -> Mapping[str, int]:
        """Return the count of each item that `character` has, equipped or not."""

    @abstractmethod
    def add_stack(self, state: S, context: RulesContext[P], owner_id: str, stack: ItemStack) -> S:
        """Give `stack` to a character. Raises `InvalidChoiceError` beyond the game's limits."""

    @abstractmethod
    def remove_stack(
        self, play: Play[P], state: S, owner_id: str, name: str, count: int
    ) -> tuple[S, ItemStack]:
        """Remove `count` of `name`, which the character has, and return them too."""

    def list_catalogue(self, content: P) -> tuple[ItemListing, ...]:
        """Return every item that `content` defines."""
        return ()

    def find_listing(self, content: P, name: str) -> ItemListing | None:
        key = get_item_key(name)
        listings = self.list_catalogue(content)
        return next((listing for listing in listings if get_item_key(listing.name) == key), None)

    def receive_income(self, play: Play[P], earner: C, amount: int) -> C:
        """Return `earner` with money from loot or a sale, less any levy on income."""
        return self.wallet.add_money(earner, amount) if self.wallet else earner

    def is_dead(self, character: C) -> bool:
        """Whether `character` gets no share of money that the party splits."""
        return False

    def is_lootable(self, character: C) -> bool:
        """Whether `character` has fallen. One that has fled keeps its items."""
        return False

    def get_lootable_money(self, character: C) -> int:
        """Return the money that is found on `character` when it has fallen."""
        return self.wallet.get_balance(character) if self.wallet else 0

    def add_purchase(
        self, state: S, context: RulesContext[P], buyer_id: str, stack: ItemStack
    ) -> S:
        return self.add_stack(state, context, buyer_id, stack)

    def describe_load(self, character: C, context: RulesContext[P]) -> str:
        """Return what `character` carries in all, such as "42 lb", if the game tracks it."""
        return ""

    def get_discount_percent(self, state: S, customer_id: str, shop_id: str) -> int:
        """Return how far a shop's prices move in the customer's favour."""
        return 0

    def list_shop_offers(
        self, view_context: ViewContext[C, S, P], customer: C, shop_id: str, shop_name: str
    ) -> Iterable[Offer]:
        """List the actions in a shop besides buying and selling. Ids must end in `:shop_id`."""
        return ()

    def take_stack(
        self, play: Play[P], state: S, owner_id: str, name: str, count: int
    ) -> tuple[S, ItemStack]:
        """As `remove_stack`, but raise `InvalidChoiceError` if the character has too few."""
        owner = state[owner_id]
        if count > (owned_count := self.count_items(owner).get(name, 0)):
            raise InvalidChoiceError(
                f"The count is {count}, but {owner.name} has only {owned_count} of {name}."
            )
        return self.remove_stack(play, state, owner_id, name, count)

    def resolve_item_name(self, content: P, name: str) -> str:
        """Return the catalogue's spelling of `name`, or else `name`.

        Raises `InvalidChoiceError` if it is too long.
        """
        if listing := self.find_listing(content, name):
            return listing.name
        check_length("The item’s name", name, self.max_name_length)
        return name


AnyInventory = Inventory[Any, Any, Any]
