"""The names of all stored fields. To record them: `python -m tests.formats.stored_names`."""

import dataclasses
import json
import typing
from collections.abc import Mapping
from pathlib import Path

from tablekeep.files.game_registry import find_game
from tablekeep.rules.requests import REQUEST_TYPES
from tablekeep.table.model.action_records import ActionRecord
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.table.model.world import World

MANIFEST_PATH = Path(__file__).with_name("stored_names.json")


def list_field_paths(annotation, prefix):
    """Yield the dotted path of each dataclass field that can be reached from `annotation`."""
    if dataclasses.is_dataclass(annotation):
        hints = typing.get_type_hints(annotation)
        for field in dataclasses.fields(annotation):
            yield f"{prefix}.{field.name}"
            yield from list_field_paths(hints[field.name], f"{prefix}.{field.name}")
    for argument in typing.get_args(annotation):
        yield from list_field_paths(argument, prefix)


def list_stored_names():
    roots = {"world": World, "action": ActionRecord, "entry": LogEntry}
    roots |= {name: find_game(name).state for name in ("apprentice", "arkana", "arple")}
    roots |= {f"request.{kind}": request_type for kind, request_type in REQUEST_TYPES.items()}
    return sorted({path for name, root in roots.items() for path in list_field_paths(root, name)})


def list_unused_fields(root_class, values):
    """Return each dataclass field below `root_class` that has its default in all of `values`."""
    return sorted(set(_iterate_class_fields(root_class)) - set(_iterate_used_fields(tuple(values))))


def _iterate_class_fields(annotation):
    if dataclasses.is_dataclass(annotation):
        hints = typing.get_type_hints(annotation)
        for field in dataclasses.fields(annotation):
            yield f"{annotation.__name__}.{field.name}"
            yield from _iterate_class_fields(hints[field.name])
    for argument in typing.get_args(annotation):
        yield from _iterate_class_fields(argument)


def _iterate_used_fields(node):
    if dataclasses.is_dataclass(node):
        for field in dataclasses.fields(node):
            has_factory = field.default_factory is not dataclasses.MISSING
            default = field.default_factory() if has_factory else field.default
            if (value := getattr(node, field.name)) != default:
                yield f"{type(node).__name__}.{field.name}"
            yield from _iterate_used_fields(value)
    elif isinstance(node, tuple | Mapping):
        for item in node.values() if isinstance(node, Mapping) else node:
            yield from _iterate_used_fields(item)


if __name__ == "__main__":
    MANIFEST_PATH.write_text(json.dumps(list_stored_names(), indent=0) + "\n", encoding="utf-8")
