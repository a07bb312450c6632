"""Parses a random table's loot, such as `2 x Torch; 30P`."""

import re
from typing import Any, NamedTuple

from tablekeep.rules.wallet import Wallet, parse_amount
from tablekeep.rules.words import normalize_name

_MONEY_PATTERN = re.compile(r"(\d(?:[\d,.]{0,30}\d)?)\s*+(\D*)")


class Loot(NamedTuple):
    """Each of `item_texts` is as `split_name_and_count` reads it."""

    item_texts: list[str]
    money: int


def parse_loot(text: str, wallet: Wallet[Any] | None) -> Loot:
    """`text` has items and amounts of money, separated by semicolons or line breaks.

    Raises `InvalidChoiceError` for an amount that is not whole.
    """
    currency_names = _list_currency_names(wallet) if wallet else []
    item_texts, money = [], 0
    for part in filter(None, map(str.strip, re.split("[;\n]", text))):
        match = _MONEY_PATTERN.fullmatch(part)
        if match and normalize_name(match[2]) in currency_names:
            money += parse_amount(match[1])
        else:
            item_texts.append(part)
    return Loot(item_texts, money)


def _list_currency_names(wallet: Wallet[Any]) -> list[str]:
    """Return the normalised singular and plural of the currency, and "" for a bare number."""
    prices = map(wallet.format_price, (1, 2))
    return ["", *(normalize_name(re.sub(r"\d", "", price)) for price in prices)]
