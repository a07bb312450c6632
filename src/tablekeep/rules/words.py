"""Name matching, unique names, pluralisation and number formatting."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import count

MAX_NAME_LENGTH = 80
UNSEEN_NAME = "Someone unseen"
MAX_LISTED_NAMES = 24

_NON_ALPHANUMERIC = re.compile(r"[\W_]+")


@lru_cache(maxsize=65536)
def normalize_name(text: str) -> str:
    """Return the comparison key for a name: without case, spacing, punctuation or accents."""
    normalized = _NON_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", text).casefold())
    return normalized.replace("armor", "armour").replace("defense", "defence") or text


def find_name(text: str, names: Iterable[str]) -> str | None:
    """Return the first of `names` that equals `text` after normalisation, or None."""
    normalized_text = normalize_name(text)
    return next((name for name in names if normalize_name(name) == normalized_text), None)


def find_closest_name(text: str, names: Iterable[str]) -> str | None:
    """Return the best fuzzy match for `text` among `names`, or None if none is similar."""
    names_by_normalized = {normalize_name(name): name for name in names}
    matches = difflib.get_close_matches(
        normalize_name(text[:80]), names_by_normalized, n=1, cutoff=0.6
    )
    return names_by_normalized[matches[0]] if matches else None


def format_unknown_name(
    kind: str, text: str, names: Iterable[str], *, list_names: bool = True
) -> str:
    """Return the error message for a `text` that is not among the `names` of this `kind`.

    It suggests the closest name. Failing that, it lists a few `names` if `list_names` is set.
    """
    names = list(names)
    message = f"There is no {kind} “{text[:80]}”."
    if suggestion := find_closest_name(text, names):
        return f"{message} Did you mean “{suggestion}”?"
    if list_names and 0 < len(names) <= MAX_LISTED_NAMES:
        return f"{message} Choose from: {', '.join(names)}."
    return message


def make_unique_id(name: str, used_ids: Container[str]) -> str:
    """Return `name` as a slug, numbered if that is among `used_ids`: `brenna-oakarm-2`."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold())) or "unnamed"
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in used_ids)


def make_unique_name(name: str, used_names: Iterable[str]) -> str:
    """Return `name` or, if it is in use, `name` with the lowest free number from 2: `Pell 2`."""
    used = set(map(normalize_name, used_names))
    if normalize_name(name) not in used:
        return name
    stem = re.sub(r" \d{1,3}$", "", name)
    candidates = (f"{stem[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
    return next(candidate for candidate in candidates if normalize_name(candidate) not in used)


def format_list(items: Iterable[str], conjunction: str = "and") -> str:
    """Join `items` as `a, b and c`."""
    *leading, last = list(items) or [""]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def counted(number: int, singular: str, plural: str = "") -> str:
    """Format `number` with its noun: `1 die`, `3 dice`. `plural` defaults to `singular` + "s"."""
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def format_signed(number: int) -> str:
    """Format `number` with an explicit, typeset sign: `+2`, `−1`."""
    return f"{number:+}".replace("-", "−")


def format_percent(probability: Fraction | float) -> str:
    """Format `probability` in whole percent. Only exactly 0 and 1 give 0% and 100%."""
    numerator, denominator = probability.as_integer_ratio()
    percent = (numerator * 200 + denominator) // (2 * denominator)
    if percent == 0 and numerator > 0:
        return "<1%"
    if percent == 100 and numerator < denominator:
        return ">99%"
    return f"{percent}%"


def split_words(text: str) -> list[str]:
    """Return the normalised words of `text`, for `matches_prefixes`."""
    return [normalize_name(word) for word in re.findall(r"[^\W_]+", text)]


def join_words(text: str) -> str:
    """Return the normalised words of `text`, each after a space, for `has_prefixes`."""
    return " ".join(("", *split_words(text)))


def has_prefixes(joined_words: str, prefixes: Iterable[str]) -> bool:
    """Whether each of `prefixes` begins some word of a result of `join_words`."""
    for prefix in prefixes:  # noqa: SIM110 - `all` is three times slower, over thousands of rows.
        if f" {prefix}" not in joined_words:
            return False
    return True


def matches_prefixes(text: str, prefixes: Iterable[str]) -> bool:
    """Whether each of `prefixes` begins some word of `text`."""
    return has_prefixes(join_words(text), prefixes)
