"""Binds one key of a pack model, if a single input can hold it, to a form field."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablekeep.errors import TablekeepError
from tablekeep.files.model_keys import ModelKey, ValueType
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import MAX_TEXT_LENGTHS, Field, Option, Value, make_options
from tablekeep.rules.validation.models import accepts_short_form, ensure_list
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import find_name

MAX_STATED_RANGE = 1_000
"""The widest limits that a field's help states when it has no `usual_range`."""

_UNBOUNDED = 10**9
_NONE_OPTION = Option("", "None")
_OPTIONAL_BOOL_OPTIONS = (Option("", "As usual"), Option("yes", "Yes"), Option("no", "No"))


@dataclass(frozen=True, slots=True)
class FieldBinding:
    """`field` is the input for `key`. Its value is left out of the document if it is `unset_value`.

    `has_source_value` is whether `field.default` comes from the item that is being edited.
    """

    key: ModelKey
    field: Field
    unset_value: Value
    has_source_value: bool = False

    def load_value(self, source_value: object) -> "FieldBinding | None":
        """Return a copy whose default is `source_value`, or None if the field cannot hold that."""
        field, is_list = self.field, self.key.value_type.item_type is not None
        entries = ensure_list(source_value) if is_list else [source_value]
        if any(isinstance(entry, dict | list) for entry in entries):
            return None
        texts = [str(entry) for entry in entries]
        if field.options == _OPTIONAL_BOOL_OPTIONS:
            texts = ["yes" if texts[0].lower() in ("yes", "true") else "no"]
        if is_list and any(len(text.splitlines()) > 1 for text in texts):
            return None
        if field.kind == "many" and len(set(texts)) < len(texts):
            return None
        if field.options:
            values = [option.value for option in field.options]
            unlisted = [text for text in texts if find_name(text, values) is None]
            field = replace(field, options=(*field.options, *make_options(*unlisted)))
        try:
            default = field.parse_value(texts if field.kind == "many" else "\n".join(texts))
        except TablekeepError:
            return None
        return replace(self, field=replace(field, default=default), has_source_value=True)

    def to_document_value(self, value: Value) -> object:
        """Return the key's value in a document, or None to leave the key out."""
        if value in ("", ()) or value == self.unset_value:
            return None
        value_type = self.key.value_type
        if isinstance(value, tuple):
            # A browser sends the options' order, but the first weapon listed is the one in hand.
            kept = self.field.default if isinstance(self.field.default, tuple) else ()
            return list(dict.fromkeys((*(entry for entry in kept if entry in value), *value)))
        if value_type.item_type:
            return [line.strip() for line in str(value).splitlines() if line.strip()]
        return next((choice for choice in value_type.choices if str(choice) == value), value)

    def describe_unusual_value(self, value: Value) -> str:
        """Return a warning if `value` is a number outside the key's `usual_range`, or else ""."""
        try:
            number = float(str(value))
        except ValueError:
            return ""
        low, high = self.key.hints.usual_range or (number, number)
        if low <= number <= high or value == self.unset_value:
            return ""
        return f"{self.field.label} is usually {_format_range(low, high)}."


def get_label(key: ModelKey) -> str:
    """Return the key's `title`. A game that gives none gets a label made from the key's name."""
    return key.title or (
        key.name if key.name.isupper() else key.name.replace("-", " ").capitalize()
    )


def list_named_options(key: ModelKey, content: Pack) -> tuple[Option, ...]:
    """Return the names in the key's `choices_from`, or in `skills` for a required `skill`, etc."""
    source = key.hints.choices_from or (f"{key.name}s" if key.is_required else "")
    return _list_source_options(content, source) if source else ()


@cache_weakly
def _list_source_options(content: Pack, source: str) -> tuple[Option, ...]:
    kind, _, attribute = source.partition(".")
    items = content.catalogues[kind].values() if kind in content.catalogues else ()
    return make_options(*dict.fromkeys(getattr(item, attribute or "name") for item in items))


def bind_field(key: ModelKey, name: str, content: Pack, *, can_omit: bool) -> FieldBinding | None:
    """Return the binding for `key`, or None if no kind of field can hold its type.

    With `can_omit`, the field starts empty even if the key is required.
    """
    value_type, default = key.value_type, key.default
    is_required = key.is_required and not can_omit
    field = Field("text", name, get_label(key), "", help=key.description, required=is_required)
    entry_type = value_type.item_type or value_type
    options = _list_literal_options(key, entry_type.choices)
    if not options and _accepts_string(entry_type):
        options = list_named_options(key, content)
    if value_type.item_type:
        if options:
            field = replace(field, kind="many", options=options, default=tuple(default or ()))
        elif _accepts_string(entry_type):
            help_text = (
                key.description
                if "line" in key.description
                else f"{key.description} One to a line."
            )
            field = replace(field, kind="prose", help=help_text.strip())
        else:
            return None
    elif options:
        options = options if is_required or default else (_NONE_OPTION, *options)
        field = replace(
            field, kind="choice", options=options, default=str(default or options[0].value)
        )
    elif value_type.base is bool and default is None and not key.is_required:
        field = replace(field, kind="choice", options=_OPTIONAL_BOOL_OPTIONS)
    elif value_type.base is bool:
        field = replace(field, kind="toggle", default=bool(default))
    elif value_type.base in (int, float):
        field = replace(field, help=f"{key.description} {_describe_range(key)}".strip())
        # A number field cannot be empty or fractional, so other numbers are typed as text.
        if value_type.base is int and default is not None:
            low, high = (
                value_type.get_limit("ge", -_UNBOUNDED),
                value_type.get_limit("le", _UNBOUNDED),
            )
            field = replace(field, kind="number", default=default, low=low, high=high)
    elif value_type.base is str:
        is_long = value_type.get_limit("max_length", 0) > MAX_TEXT_LENGTHS["text"]
        field = replace(field, kind="prose" if is_long else "text", default=default or "")
    else:
        return None
    return FieldBinding(key, field, "" if key.is_required else field.default)


def _list_literal_options(key: ModelKey, choices: Iterable[object]) -> tuple[Option, ...]:
    labelled = {option.value: option for option in key.hints.options}
    return tuple(
        labelled.get(text)
        or Option(text, text if text.isupper() else text.replace("_", " ").capitalize())
        for text in map(str, choices)
    )


def _accepts_string(value_type: ValueType) -> bool:
    if value_type.model_class:
        return accepts_short_form(value_type.model_class, "Text")
    return value_type.base is str


def _describe_range(key: ModelKey) -> str:
    if usual_range := key.hints.usual_range:
        return f"Usually {_format_range(*usual_range)}."
    low, high = key.value_type.get_limit("ge"), key.value_type.get_limit("le")
    if low is None or high is None or high - low > MAX_STATED_RANGE:
        return ""
    return f"From {_format_range(low, high)}."


def _format_range(low: float, high: float) -> str:
    return f"{low:,g} to {high:,.0f}".replace("-", "−")
