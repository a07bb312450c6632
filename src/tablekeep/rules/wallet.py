"""Paying for things and sharing money, in any game's currency."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import Play
from tablekeep.rules.state import C


@dataclass(frozen=True, kw_only=True)
class Wallet(Generic[C]):
    """Access to a character's money, which stays between 0 and `max_balance`."""

    get_balance: Callable[[C], int]
    set_balance: Callable[[C, int], C]
    max_balance: int
    format_price: Callable[[int], str]
    format_balance: Callable[[int], str]

    def add_money(self, character: C, amount: int) -> C:
        """Return `character` with `amount`, which may be negative, added to their balance."""
        balance = self.get_balance(character) + amount
        return self.set_balance(character, min(self.max_balance, max(0, balance)))

    def get_payment_refusal(self, payer: C, price: int) -> str:
        """Return the refusal if `payer` cannot afford `price`, or ""."""
        if price <= (balance := self.get_balance(payer)):
            return ""
        price_text, balance_text = self.format_price(price), self.format_balance(balance)
        return f"That costs {price_text}, and {payer.name} has {balance_text}."

    def pay_price(self, play: Play[Any], payer: C, price: int) -> C:
        """Subtract `price`, or refuse. If the GM overrides the refusal, the balance becomes 0."""
        if refusal := self.get_payment_refusal(payer, price):
            play.refuse(refusal)
        return self.add_money(payer, -price)


def parse_amount(text: str) -> int:
    """Parse a whole amount of money, such as "1,200". Raises for "2,50", "2.5" and "1.200"."""
    if not re.fullmatch(r"\d{1,15}|\d{1,3}(,\d{3}){1,4}", text):
        raise InvalidChoiceError(
            f"“{text[:40]}” is not a whole amount. Write one as 1200 or 1,200."
        )
    return int(text.replace(",", ""))


def split_amount(amount: int, character_ids: Sequence[str]) -> dict[str, int]:
    """Return equal shares by character id. The first ids each get 1 of the remainder."""
    share, remainder = divmod(amount, len(character_ids))
    return {
        character_id: share + (index < remainder)
        for index, character_id in enumerate(character_ids)
    }
