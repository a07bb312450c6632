"""Parses modifiers that a user types, such as "attack +1, Stealth -2, resist fire 3"."""

import re

from tablekeep.games.arple.effect_model import RESISTANCE_PREFIX, ModifierAmounts
from tablekeep.games.arple.effect_schema import EFFECT_STATS, MAX_MODIFIER
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name, format_unknown_name, normalize_name

_AMOUNT = r"(?P<amount>[+-]? ?[0-9]{1,4})"
_PATTERNS = (re.compile(rf"(?P<name>\D+?):? ?{_AMOUNT}"), re.compile(rf"{_AMOUNT} ?(?P<name>\D+)"))
_RESISTANCE = re.compile(r"resist(?:ance to)? (.+)", re.IGNORECASE)


def parse_modifiers(text: str, content: ArplePack) -> ModifierAmounts:
    """Return the modifiers in `text`, which commas separate. Raises `InvalidChoiceError`."""
    amounts: dict[str, int] = {}
    for part in filter(None, map(str.strip, re.split("[,;]", text.replace("−", "-")))):
        match = next(filter(None, (pattern.fullmatch(part) for pattern in _PATTERNS)), None)
        if match is None:
            raise InvalidChoiceError(
                f"Modifiers: Give a name and a number, such as “attack +1”. The value was “{part}”."
            )
        key = _resolve_key(match["name"].strip(), content)
        amounts[key] = amounts.get(key, 0) + int(match["amount"].replace(" ", ""))
        minimum = 0 if key == "light" else -MAX_MODIFIER
        if not minimum <= amounts[key] <= MAX_MODIFIER:
            raise InvalidChoiceError(
                f"Modifiers: Give a number from {minimum} to {MAX_MODIFIER}. "
                f"The value was “{part}”."
            )
    return tuple(sorted((key, amount) for key, amount in amounts.items() if amount))


def _resolve_key(name: str, content: ArplePack) -> str:
    if (resistance := _RESISTANCE.fullmatch(name)) and len(resistance[1]) <= MAX_NAME_LENGTH:
        return RESISTANCE_PREFIX + normalize_name(resistance[1])
    names = (*EFFECT_STATS, *content.skills)
    if key := find_name(name, names) or find_name(re.sub(" (die|dice)$", "", name), names):
        return normalize_name(key)
    raise InvalidChoiceError(f"Modifiers: {format_unknown_name('modifier', name, names)}")
