"""Containers and shops as a scene stores them."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import count
from typing import Literal

from tablekeep.geometry.model import Square
from tablekeep.rules.inventory import ItemStack
from tablekeep.rules.shop import FULL_PRICE_PERCENT, RESALE_PERCENT

ContainerVisibility = Literal["visible", "nearby", "hidden"]
"""A `nearby` container is hidden until a party member's token is next to its square."""

STASH_ID = "stash"


@dataclass(frozen=True, slots=True)
class Contents:
    """`deposited_money` is the part of `money` that characters put in, which is not income."""

    items: tuple[ItemStack, ...] = ()
    money: int = 0
    deposited_money: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.items or self.money)


@dataclass(frozen=True, slots=True)
class Container:
    """A chest, a loot pile or the party's stash. `id` is unique in its scene.

    `prepared` holds the contents from before a character first took or added anything. An
    `is_temporary` one was made in play, and is removed when it is empty or its scene is reset.
    """

    id: str
    name: str
    contents: Contents = field(default_factory=Contents)
    _: KW_ONLY
    square: Square | None = None
    visibility: ContainerVisibility = "visible"
    is_found: bool = False
    is_temporary: bool = False
    prepared: Contents | None = None

    @property
    def is_hidden(self) -> bool:
        return self.visibility != "visible" and not self.is_found


EMPTY_STASH = Container(STASH_ID, "Party stash")


@dataclass(frozen=True, slots=True)
class StockEntry:
    """`count` is the prepared supply, or None for no limit. `price` overrides the catalogue's.

    `traded_count` is the net number bought from the party since. An entry that `is_temporary`
    exists only because of such a purchase.
    """

    name: str
    count: int | None = None
    price: int | None = None
    traded_count: int = 0
    is_temporary: bool = False

    @property
    def available_count(self) -> int | None:
        return None if self.count is None else max(0, self.count + self.traded_count)


@dataclass(frozen=True, slots=True)
class Shop:
    """`id` is unique in its scene, and `keeper` is the name of the NPC who runs it, or "".

    It charges `price_percent` of the catalogue's prices, and pays `resale_percent` of them.
    """

    id: str
    name: str
    _: KW_ONLY
    keeper: str = ""
    stock: tuple[StockEntry, ...] = ()
    sells_common_gear: bool = False
    price_percent: int = FULL_PRICE_PERCENT
    resale_percent: int = RESALE_PERCENT
    is_hidden: bool = False


def create_public_id(kind: str, name: str, used_ids: Collection[str], *, is_hidden: bool) -> str:
    """Return an unused id. That of a visible object does not depend on the hidden ones."""
    digests = (
        hashlib.blake2s(repr((name, is_hidden, number)).encode(), digest_size=4).hexdigest()
        for number in count()
    )
    return next(new_id for digest in digests if (new_id := f"{kind}-{digest}") not in used_ids)


def reset_containers(containers: Iterable[Container]) -> tuple[Container, ...]:
    """Return the containers as they were prepared, without those that were made in play."""
    return tuple(
        replace(item, contents=item.prepared or item.contents, prepared=None, is_found=False)
        for item in containers
        if not item.is_temporary
    )


def reset_shops(shops: Iterable[Shop]) -> tuple[Shop, ...]:
    """Return the shops with their prepared stock."""
    return tuple(
        replace(
            shop, stock=tuple(replace(e, traded_count=0) for e in shop.stock if not e.is_temporary)
        )
        for shop in shops
    )
