"""Reads an item's effect from plain words, such as "Heals 2d6"."""

import re

from tablekeep.games.arple.effect_model import Effect
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.validation.field_types import validate_damage_dice

_DICE = r"\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,3})?"
_AMOUNT = rf"(?P<amount>{_DICE}|\d{{1,3}})(?!\w)"
_HEALTH = r"(?:points? of )?(?:health|hit points?|hp)\b"
_PATTERNS = {
    "healing": (
        rf"\bheal(?:s|ing)?:? (?:for |up to )?{_AMOUNT}",
        rf"\b(?:restore|regain|recover|cure)s? (?:up to )?{_AMOUNT} {_HEALTH}",
    ),
    "mana": (rf"\b(?:restore|regain|recover)s? (?:up to )?{_AMOUNT} (?:points? of )?mana\b",),
    "damage": (rf"\b(?:deals?|does|inflicts?|causes?) {_AMOUNT} (?:(?P<kind>[a-z]+) )?damage\b",),
}


def mentions_dice(text: str) -> bool:
    return re.search(rf"\b{_DICE}\b", text, re.IGNORECASE) is not None


def parse_effect(name: str, text: str) -> Effect | None:
    """Return the healing, mana and damage that `text` states, or None if it states none.

    An amount that is not valid as damage is ignored.
    """
    values = {}
    for key, patterns in _PATTERNS.items():
        matches = (re.search(pattern, text.lower()) for pattern in patterns)
        if match := next(filter(None, matches), None):
            try:
                values[key] = validate_damage_dice(key, match["amount"].replace(" ", ""))
            except InvalidChoiceError:
                continue
            values["kind"] = match.groupdict().get("kind") or ""
    if not values:
        return None
    return Effect(
        name,
        damage=values.get("damage", ""),
        kind=values["kind"],
        healing=values.get("healing", ""),
        mana=values.get("mana", ""),
    )
