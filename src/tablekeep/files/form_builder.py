"""Builds the fields and sections for a model's keys, including nested models and lists of them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from tablekeep.files.field_bindings import FieldBinding, bind_field, get_label
from tablekeep.files.model_keys import ModelKey, ValueType, describe_keys, unwrap_annotation
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.validation.form_hints import FormHints
from tablekeep.rules.validation.models import ensure_list
from tablekeep.rules.words import find_name

MAX_NEW_ENTRIES = 100
MAX_NESTING_DEPTH = 4

Values = Mapping[str, Value]
_Writer = Callable[[Values], Any]
"""Returns a key's value in the document for the form's values, or None to leave the key out."""


@dataclass(frozen=True, slots=True)
class FormSection:
    """A group of `fields`, of which the `tucked` start collapsed, and nested `sections`.

    The section of a list has one nested section for each entry, and setting the field
    `add_field` to true adds another. An entry is in the list while its `presence_field` is true.
    """

    title: str
    help: str
    fields: tuple[Field, ...]
    sections: tuple["FormSection", ...]
    is_filled: bool = False
    add_field: str = ""
    presence_field: str = ""


@dataclass(frozen=True, slots=True)
class _Scope:
    """The prefixes of a nested model's field names and labels. `can_omit` if it may be absent."""

    name_prefix: str = ""
    label_prefix: str = ""
    can_omit: bool = False
    depth: int = 0

    def create_child(self, name: str, label: str, *, can_omit: bool) -> "_Scope":
        prefixes = f"{self.name_prefix}{name}-", f"{self.label_prefix}{label}: "
        return _Scope(*prefixes, can_omit, self.depth + 1)


class FormBuilder:
    """Collects one form's `fields` as a flat list, which is what an offer takes.

    A list has fields for its existing entries and for those that `requested_names` refer to, as
    `effects-3-damage` does to the third of `effects`.
    """

    def __init__(self, content: Pack, requested_names: Iterable[str]) -> None:
        self.fields: list[Field] = []
        self.bindings: list[FieldBinding] = []
        self.has_unbound_keys = False
        self._content = content
        self._requested_names = [name.replace("_", "-") for name in requested_names]

    def bind_root(
        self, keys: Iterable[ModelKey], source: dict[str, Any], inline_key: str = ""
    ) -> tuple[FormSection, _Writer]:
        """Bind `keys`, and remove from `source` the values that become the fields' defaults.

        The fields of the nested model at `inline_key` go in the root section.
        """
        return self._bind_keys(keys, source, _Scope(), inline_key)

    def _bind_keys(
        self, keys: Iterable[ModelKey], source: dict[str, Any], scope: _Scope, inline_key: str = ""
    ) -> tuple[FormSection, _Writer]:
        fields: list[Field] = []
        sections: list[FormSection] = []
        writers: dict[str, _Writer] = {}
        is_filled = bool(source)
        for key in keys:
            source_key = find_name(key.name, source)
            value = source.get(source_key or "")
            if bound := self._bind_key(key, value, scope, is_inline=key.name == inline_key):
                node, writers[key.name] = bound
                if isinstance(node, Field):
                    fields.append(node)
                elif key.name == inline_key:
                    fields += node.fields
                    sections += node.sections
                else:
                    sections.append(node)
                # A nested model's values have been removed from it, except those without a field.
                if source_key and not (
                    key.value_type.model_class and isinstance(value, dict) and value
                ):
                    del source[source_key]
            else:
                self.has_unbound_keys = True

        def write_mapping(values: Values) -> dict[str, Any]:
            written = {name: write(values) for name, write in writers.items()}
            return {name: value for name, value in written.items() if value is not None}

        return FormSection("", "", tuple(fields), tuple(sections), is_filled), write_mapping

    def _bind_key(
        self, key: ModelKey, value: object, scope: _Scope, *, is_inline: bool
    ) -> tuple[Field | FormSection, _Writer] | None:
        value_type = key.value_type
        if value_type.model_class:
            return self._bind_nested_model(key, value_type.model_class, value, scope, is_inline)
        if value_type.base is dict and value_type.arguments:
            return self._bind_mapping(key, value, scope)
        entry_class = value_type.item_type.model_class if value_type.item_type else None
        binding = bind_field(
            key, scope.name_prefix + key.name, self._content, can_omit=scope.can_omit
        )
        loaded = binding.load_value(value) if binding and value is not None else binding
        if loaded and not (entry_class and self._count_requested_entries(key, scope)):
            return self._add_binding(loaded, scope)
        if entry_class and not key.hints.choices_from:
            entries = [_expand_model(entry_class, entry) for entry in ensure_list(value)]
            if None not in entries:
                keys = describe_keys(entry_class).values()
                return self._bind_entries(key, keys, [entry or {} for entry in entries], scope)
        return None

    def _add_binding(self, binding: FieldBinding, scope: _Scope) -> tuple[Field, _Writer]:
        field = binding.field
        is_minor = field.kind == "toggle" or binding.key.hints.is_advanced
        field = replace(field, tucked=is_minor and not (binding.has_source_value or field.required))
        self.bindings.append(binding)
        self.fields.append(
            replace(
                field,
                label=scope.label_prefix + field.label,
                tucked=field.tucked or bool(scope.label_prefix and not binding.has_source_value),
            )
        )
        return field, lambda values: binding.to_document_value(values[field.name])

    def _bind_nested_model(
        self,
        key: ModelKey,
        model_class: type[BaseModel],
        value: object,
        scope: _Scope,
        is_inline: bool,
    ) -> tuple[FormSection, _Writer] | None:
        source = {} if value is None else _expand_model(model_class, value)
        if source is None or scope.depth >= MAX_NESTING_DEPTH:
            return None
        can_omit = scope.can_omit or not (key.is_required or is_inline)
        inner_scope = scope.create_child(key.name, get_label(key), can_omit=can_omit)
        if is_inline:
            inner_scope = replace(inner_scope, label_prefix="")
        section, write = self._bind_keys(describe_keys(model_class).values(), source, inner_scope)
        if isinstance(value, dict) and value is not source:
            value.clear()
        is_filled = section.is_filled or not can_omit
        section = replace(section, title=get_label(key), help=key.description, is_filled=is_filled)
        return section, lambda values: write(values) or None

    def _bind_mapping(
        self, key: ModelKey, value: object, scope: _Scope
    ) -> tuple[FormSection, _Writer] | None:
        """Bind a mapping from names to numbers as a list of entries with a `name` and a `value`."""
        name_type, amount_type = map(unwrap_annotation, key.value_type.arguments)
        if amount_type.base is not int or not isinstance(amounts := value or {}, dict):
            return None
        hints = key.hints
        name_hints = FormHints(choices_from=hints.choices_from, options=hints.options)
        amount_hints = FormHints(usual_range=hints.usual_range)
        name_label = hints.choices_from.removesuffix("s").capitalize() or "Name"
        keys = (
            ModelKey(
                "name",
                _add_hints(name_type, name_hints),
                None,
                True,
                name_label,
                "The one that it applies to.",
            ),
            ModelKey(
                "value",
                _add_hints(amount_type, amount_hints),
                None,
                True,
                "Amount",
                key.description,
            ),
        )
        entries = [{"name": name, "value": amount} for name, amount in amounts.items()]
        if (bound := self._bind_entries(key, keys, entries, scope)) is None:
            return None
        section, write_entries = bound

        def write_mapping(values: Values) -> dict[str, Any] | None:
            written = write_entries(values) or ()
            return {entry.get("name", ""): entry.get("value", "") for entry in written} or None

        return section, write_mapping

    def _bind_entries(
        self, key: ModelKey, keys: Iterable[ModelKey], entries: list[dict[str, Any]], scope: _Scope
    ) -> tuple[FormSection, _Writer] | None:
        if scope.depth >= MAX_NESTING_DEPTH:
            return None
        label, name = get_label(key), scope.name_prefix + key.name
        new_count = min(self._count_requested_entries(key, scope) - len(entries), MAX_NEW_ENTRIES)
        entries = [*entries, *({} for _ in range(new_count))]
        sections: list[FormSection] = []
        writers: list[tuple[str, _Writer, dict[str, Any]]] = []
        for number, source in enumerate(entries, 1):
            title, presence_name = f"{label} {number}", f"{name}-{number}"
            self.fields.append(
                Field(
                    "toggle",
                    presence_name,
                    scope.label_prefix + title,
                    True,
                    help="Off removes it.",
                    tucked=True,
                )
            )
            inner_scope = scope.create_child(f"{key.name}-{number}", title, can_omit=True)
            section, write = self._bind_keys(keys, source, inner_scope)
            sections.append(replace(section, title=title, presence_field=presence_name))
            # `source` now has only the values without a field, which are kept as they are.
            writers.append((presence_name, write, source))

        def write_entries(values: Values) -> list[dict[str, Any]] | None:
            written = (
                {name: value for name, value in unbound.items() if value != {}} | write(values)
                for presence_name, write, unbound in writers
                if values[presence_name]
            )
            return [entry for entry in written if entry] or None

        add_field = f"{name}-{len(entries) + 1}"
        is_filled = bool(entries) or key.is_required
        return FormSection(
            label, key.description, (), tuple(sections), is_filled, add_field
        ), write_entries

    def _count_requested_entries(self, key: ModelKey, scope: _Scope) -> int:
        pattern = re.compile(rf"{re.escape(scope.name_prefix + key.name)}-(\d{{1,5}})(-|$)")
        matches = filter(None, map(pattern.match, self._requested_names))
        return max((int(match[1]) for match in matches), default=0)


def _add_hints(value_type: ValueType, hints: FormHints) -> ValueType:
    return replace(value_type, constraints=(hints, *value_type.constraints))


def _expand_model(model_class: type[BaseModel], value: object) -> dict[str, Any] | None:
    """Return `value` as a mapping of the model's keys, or None if it is invalid.

    A mapping that has one of those keys is returned itself. Anything else may be a short form.
    """
    keys = describe_keys(model_class)
    if isinstance(value, dict) and (not value or any(find_name(name, keys) for name in value)):
        return value
    try:
        model = model_class.model_validate(value)
    except ValidationError:
        return None
    return {
        key.name: to_jsonable_python(child)
        for key, (name, child) in zip(keys.values(), model, strict=True)
        if name in model.model_fields_set and child is not None
    }
