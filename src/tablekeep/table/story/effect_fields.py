"""The form fields for an outcome's effect, which are generated from the game's effect model."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from tablekeep.files.event_checks import check_effect
from tablekeep.files.field_bindings import FieldBinding, bind_field
from tablekeep.files.model_keys import describe_keys
from tablekeep.rules.fields import Field, InvalidChoiceError, Value
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.table.seat_context import SeatContext

_KeyPath = tuple[str, ...]


class EffectFields:
    """Edits `effect` through fields whose names start with `prefix`. Other keys are kept."""

    def __init__(
        self, seat_context: SeatContext, prefix: str, effect: Mapping[str, Any] | None
    ) -> None:
        self._seat_context, self._prefix, self._effect = seat_context, prefix, effect
        model_class = seat_context.game.event_rules.effect_class
        report = ValidationReport(effect)
        model = report.validate_document(model_class) if effect and model_class else None
        self._document: dict[str, Any] = model.as_document if model else {}
        self._bindings = (
            dict(self._bind_fields(model_class, (), self._document)) if model_class else {}
        )

    @property
    def fields(self) -> list[Field]:
        return [
            replace(
                binding.field,
                tucked=not binding.has_source_value
                and (len(path) > 1 or binding.field.kind not in ("text", "choice", "number"))
                or binding.key.hints.is_advanced,
            )
            for path, binding in self._bindings.items()
        ]

    def read_effect(self, values: Mapping[str, Value]) -> Mapping[str, Any] | None:
        """Raises `InvalidChoiceError` if `values` make an invalid effect."""
        if all(values[b.field.name] == b.field.default for b in self._bindings.values()):
            return self._effect
        document = deepcopy(self._document)
        for (*parent_keys, key), binding in self._bindings.items():
            parent = document.setdefault(parent_keys[0], {}) if parent_keys else document
            parent[key] = binding.to_document_value(values[binding.field.name])
            if parent[key] is None:
                del parent[key]
        if not (document := {key: value for key, value in document.items() if value != {}}):
            return None
        report = ValidationReport({})
        check_effect(self._seat_context.game, self._seat_context.context, report, document, ())
        if report.errors:
            raise InvalidChoiceError(f"Effect: {report.errors[0].message}")
        return document

    def _bind_fields(
        self, model_class: type[BaseModel], path: _KeyPath, document: Mapping[str, Any]
    ) -> Iterator[tuple[_KeyPath, FieldBinding]]:
        for name, key in describe_keys(model_class).items():
            value, nested_class = document.get(name), key.value_type.model_class
            if nested_class and not path:
                yield from self._bind_fields(nested_class, (name,), value or {})
                continue
            field_name = "-".join((self._prefix, *path, name))
            content = self._seat_context.context.content
            binding = bind_field(key, field_name, content, can_omit=True)
            if loaded := binding.load_value(value) if binding and value is not None else binding:
                yield (*path, name), loaded
