"""A scene's containers and shops, as a pack writes them."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from tablekeep.rules.adventure.areas import SquareSpec
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import Name, NamedModel, OneOrMany, accept_names, ensure_list

MAX_CONTAINERS = 100
MAX_SHOPS = 20
MAX_ITEM_KINDS = 200
MAX_STACK_COUNT = 99_999
MAX_PRICE = 10**9
MAX_PRICE_PERCENT = 1000

MONEY_UNITS = accept_units("p", "coin", "coins")

_Price = Annotated[int, Field(ge=0, le=MAX_PRICE), MONEY_UNITS]
_Percent = Annotated[int, Field(ge=0, le=MAX_PRICE_PERCENT), accept_units("%")]


def _count_items(raw_value: object) -> object:
    """Convert a list such as `[Rope, Torch x3, {Garnet: 2}]` to a mapping of names to counts."""
    if not isinstance(raw_value, str | list):
        return raw_value
    counts = Counter[str]()
    for item in ensure_list(raw_value):
        if isinstance(item, str):
            name, count = split_name_and_count(item)
            counts[name] += count
        elif isinstance(item, dict) and all(str(n).isdecimal() for n in item.values()):
            counts.update({name: int(count) for name, count in item.items()})
        else:
            raise ValueError("Write each item as a name, or with a count as in “Torch x3”.")
    return dict(counts)


ItemCounts = Annotated[
    dict[Name, Annotated[int, Field(ge=1, le=MAX_STACK_COUNT)]],
    Field(max_length=MAX_ITEM_KINDS),
    BeforeValidator(_count_items),
]


class ContainerSpec(NamedModel):
    """A chest or a loot pile. `items` is a list of names, or maps names to counts.

    `square` is a column and a row, from 0. A `nearby` container is found from the next square.
    """

    items: ItemCounts = Field(default_factory=dict)
    money: _Price = 0
    square: SquareSpec | None = None
    visibility: Annotated[
        Literal["visible", "nearby", "hidden"], accept_names("visible", "nearby", "hidden")
    ] = "hidden"


class StockSpec(NamedModel):
    """An item for sale, or only `Torch` or `Torch x3`. Without a count the supply has no limit."""

    count: Annotated[int, Field(ge=0, le=MAX_STACK_COUNT)] | None = None
    price: _Price | None = None

    @model_validator(mode="before")
    @classmethod
    def _expand_short_form(cls, raw_value: object) -> object:
        if not isinstance(raw_value, str):
            return raw_value
        name, count = split_name_and_count(raw_value)
        return {"name": name, "count": None if name == raw_value.strip() else count}


class ShopSpec(NamedModel):
    """It sells `stock`, and with `common-gear` every item that is not treasure.

    It charges `price-percent` of listed prices, and pays `resale-percent` of them.
    """

    keeper: Name | None = None
    stock: Annotated[OneOrMany[StockSpec], Field(max_length=MAX_ITEM_KINDS)] = ()
    common_gear: bool = False
    price_percent: _Percent = 100
    resale_percent: _Percent = 50
    hidden: bool = False
