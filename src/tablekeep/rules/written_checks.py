"""Checks that are written as text, such as "Climb (Medium)", and the offers that request them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tablekeep.rules.fields import MAX_TEXT_LENGTHS, Value

SPACE_PATTERN = r"[^\S\n]"
SIGN_PATTERN = "[-+−–]"
"""A word processor replaces a typed minus with an en dash."""


@dataclass(frozen=True, slots=True)
class WrittenCheck:
    """A check found at `text[start:end]`. The GM requests it by taking the offer `offer_id`.

    `label` is its canonical spelling. `reason_field` names the offer's field for the reason.
    """

    start: int
    end: int
    label: str
    offer_id: str
    values: Mapping[str, Value]
    reason_field: str = "reason"

    def build_values(self, reason: str = "") -> dict[str, Value]:
        """Return the values for the offer. Its other fields keep their defaults."""
        reason_values = {self.reason_field: reason[: MAX_TEXT_LENGTHS["text"]]} if reason else {}
        return {**self.values, **reason_values}


def parse_modifier(text: str | None) -> int:
    """Return the value of digits that may follow a `SIGN_PATTERN`, or 0 for None."""
    return int(text.replace("−", "-").replace("–", "-")) if text else 0


def build_names_pattern(names: Iterable[str]) -> str:
    """Return a pattern for any of `names`, with either apostrophe and any horizontal whitespace.

    The longest comes first, so that it wins over a name that is its prefix.
    """
    patterns = (re.escape(name) for name in sorted(names, key=len, reverse=True))
    return re.sub("['’]", "['’]", "|".join(patterns)).replace(r"\ ", f"{SPACE_PATTERN}+") or "(?!)"
