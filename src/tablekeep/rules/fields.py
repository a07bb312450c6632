"""Typed input fields for offers, the character builder and table options, and their validation."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from numbers import Real
from typing import Any, Literal, TypeAlias
from unicodedata import normalize

from tablekeep import dice
from tablekeep.arguments import convert_argument
from tablekeep.errors import ArgumentError, TablekeepError
from tablekeep.rules.words import find_name, format_unknown_name, normalize_name

Value: TypeAlias = bool | int | str | tuple[str, ...]  # noqa: UP040 - mypy 1.10 lacks `type`
FieldKind = Literal[
    "number", "toggle", "choice", "many", "text", "prose", "dice", "files", "picture"
]

MAX_TEXT_LENGTHS = {"text": 200, "dice": 200, "prose": 20_000, "files": 64, "picture": 64}
_TOGGLE_VALUES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_TOGGLE_VALUES |= {"1": True, "0": False}


class InvalidChoiceError(TablekeepError):
    """The requested offer is not available, or a value is invalid for its field."""


@dataclass(frozen=True, slots=True)
class Option:
    """One selectable `value` of a field, with its display text."""

    value: str
    label: str
    help: str = ""


get_option = lru_cache(maxsize=8192)(Option)
"""As `Option`, for options such as characters', which every view lists again."""


def make_options(*names: str) -> tuple[Option, ...]:
    """Return an option for each name, with the name as both value and label."""
    return tuple(Option(name, name) for name in names)


@dataclass(frozen=True, slots=True)
class Field:
    """One typed input. `name` is the keyword under which a handler receives its value.

    A `number` lies from `low` to `high` inclusive. A `choice` takes one of `options`, and `many`
    any subset. `files` and `picture` hold upload ids, and are for the table's own offers.

    A `tucked` field is collapsed until the user expands it, so an offer with only such fields
    takes one tap. A `required` field rejects an empty value. `rule` names a reference topic.
    """

    kind: FieldKind
    name: str
    label: str
    default: Value
    _: KW_ONLY
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 9999
    help: str = ""
    rule: str = ""
    tucked: bool = False
    required: bool = False

    def parse_value(self, raw_value: object) -> Value:
        """Validate and convert `raw_value`, which is JSON data or typed text.

        Raises `InvalidChoiceError`, or `DiceError` for invalid notation in a `dice` field.
        """
        value: Value
        match self.kind:
            case "number":
                return self._parse_number(raw_value)
            case "toggle":
                return self._parse_toggle(raw_value)
            case "choice":
                return self._parse_option(raw_value)
            case "many" | "files":
                items = raw_value if isinstance(raw_value, list | tuple) else [raw_value]
                if isinstance(raw_value, str) and "\n" in raw_value:
                    items = raw_value.splitlines()
                parse_item = self._parse_option if self.kind == "many" else self._parse_text
                value = tuple(dict.fromkeys(map(parse_item, items)))
            case _:
                value = self._parse_text(raw_value)
        if self.required and not value:
            raise self._create_error("This cannot be left empty.")
        return value

    def format_value(self, value: Value) -> str:
        """Return the display text for `value`."""
        if isinstance(value, tuple):
            return ", ".join(self.format_value(item) for item in value) or "none"
        if isinstance(value, bool):
            return "on" if value else "off"
        labels = (option.label for option in self.options if option.value == value)
        return next(labels, str(value) or "nothing")

    def _parse_number(self, raw_value: object) -> int:
        normalized: Any = raw_value.replace("−", "-") if isinstance(raw_value, str) else raw_value
        try:
            is_int = type(normalized) is int
            number: int = normalized if is_int else convert_argument(self.name, normalized, int)
        except ArgumentError:
            raise self._create_error(f"Give a whole number. {_describe_value(raw_value)}") from None
        if not self.low <= number <= self.high:
            raise self._create_error(
                f"Give a number from {self.low} to {self.high}. {_describe_value(number)}"
            )
        return number

    def _parse_toggle(self, raw_value: object) -> bool:
        if (value := _TOGGLE_VALUES.get(normalize_name(str(raw_value)[:10]))) is None:
            raise self._create_error(f"Say on or off. {_describe_value(raw_value)}")
        return value

    def _parse_option(self, raw_value: object) -> str:
        text = str(raw_value)[: MAX_TEXT_LENGTHS["text"]]
        if any(option.value == text for option in self.options):
            return text
        values_by_name = {option.label: option.value for option in self.options}
        values_by_name |= {option.value: option.value for option in self.options}
        if (name := find_name(text, values_by_name)) is None:
            labels = (option.label for option in self.options)
            raise self._create_error(format_unknown_name("choice", text, labels))
        return values_by_name[name]

    def _parse_text(self, raw_value: object) -> str:
        if isinstance(raw_value, Real) and not isinstance(raw_value, bool):
            raw_value = str(raw_value)
        if not isinstance(raw_value, str):
            raise self._create_error(f"Give some text. {_describe_value(raw_value)}")
        if re.search("[\ud800-\udfff]", raw_value):
            raise self._create_error(
                f"{raw_value[:40]!a} contains an unpaired surrogate code point."
            )
        # Files are also normalised to NFC, so that text is unchanged by saving and loading.
        raw_value = normalize("NFC", raw_value)
        if len(raw_value) > (max_length := MAX_TEXT_LENGTHS[self.kind]):
            raise self._create_error(
                f"Keep it to {max_length:,} characters. The value has {len(raw_value):,}."
            )
        text = raw_value.strip() if self.kind == "prose" else " ".join(raw_value.split())
        if self.kind == "dice" and text:
            dice.parse(text)
        return text

    def _create_error(self, message: str) -> InvalidChoiceError:
        return InvalidChoiceError(f"{self.label}: {message}")


def make_choice_field(
    name: str, label: str, options: Iterable[Option], *, default: str | None = None, **settings: Any
) -> Field:
    """Return a `choice` field. Its default is the first option, unless `default` is another."""
    options = tuple(options)
    value = next((option.value for option in options if option.value == default), options[0].value)
    return Field("choice", name, label, value, options=options, **settings)


def _describe_value(value: object) -> str:
    return f"The value was “{str(value)[:40]}”."


def check_length(description: str, text: str, max_length: int) -> None:
    """Raise `InvalidChoiceError` if `text` is too long. `description` is such as "The name"."""
    if len(text) > max_length:
        raise InvalidChoiceError(
            f"{description} has {len(text):,} characters; the limit is {max_length:,}."
        )


def validate_values(fields: Iterable[Field], raw_values: Mapping[str, object]) -> dict[str, Value]:
    """Return a validated value for every field, from `raw_values` or else its default.

    Raises `InvalidChoiceError` for a key that names no field, and as `Field.parse_value` does.
    """
    fields_by_name = {field.name: field for field in fields}
    values_by_name = {}
    for key, value in raw_values.items():
        if (name := key if key in fields_by_name else find_name(key[:200], fields_by_name)) is None:
            raise InvalidChoiceError(format_unknown_name("setting", key, fields_by_name))
        values_by_name[name] = value
    return {
        name: field.parse_value(values_by_name.get(name, field.default))
        for name, field in fields_by_name.items()
    }
