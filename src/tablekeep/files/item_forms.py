"""Input forms for single homebrew items, generated from the game's pack models."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args

from tablekeep.files.documents import parse_document, unquote_scalars, write_document
from tablekeep.files.field_bindings import FieldBinding
from tablekeep.files.form_builder import FormBuilder, FormSection, Values
from tablekeep.files.model_keys import ModelKey, describe_keys
from tablekeep.rules.content import CharacterTemplate, Pack
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import find_name

_NOUNS_BY_CATALOGUE = {
    "characters": "ready-made character",
    "tables": "random table",
    "ideas": "list of ideas",
    "reference": "house rule",
}
_CREATURE_ONLY_KEYS = ("rank", "sites", "tactics")
_YAML_FIELD = Field(
    "prose",
    "more",
    "Advanced (YAML)",
    "",
    tucked=True,
    help="For what has no field here. Write it as in a pack file, such as “age: 30”.",
)


@dataclass(frozen=True, slots=True)
class BoundForm:
    """A form for one item. `fields` are the offer's, and `layout` groups them for the browser."""

    fields: tuple[Field, ...]
    layout: FormSection
    bindings: tuple[FieldBinding, ...]
    write_bound_keys: Callable[[Values], dict[str, Any]]

    def build_document(self, values: Values) -> Document:
        """Return the item's document for the field `values`, without optional defaults.

        Raises `BadFileError` if the YAML is invalid, and `InvalidChoiceError` if it repeats a key.
        """
        yaml_text = str(values[_YAML_FIELD.name])
        yaml_keys = parse_document(yaml_text.encode(), _YAML_FIELD.label) if yaml_text else {}
        return _merge_disjoint(self.write_bound_keys(values), yaml_keys)

    def replace_keys_with_labels(self, message: str) -> str:
        """Return a file's error `message`, with a leading key replaced by its field's label."""
        labels = {binding.key.name: binding.field.label for binding in reversed(self.bindings)}
        pattern = r"(?m)(^|: |above )“([\w-]+)”"
        return re.sub(
            pattern, lambda match: f"{match[1]}“{labels.get(match[2], match[2])}”", message
        )


@dataclass(frozen=True, slots=True)
class ItemForm:
    """The form for an item of the catalogue `kind`, with a field or section for each of `keys`.

    A character file has more keys than that, so a template's form has an `inline_key`: the nested
    model that holds its main numbers. Of those, `attribute_fields` get a section of their own.
    """

    kind: str
    noun: str
    keys: tuple[ModelKey, ...]
    inline_key: str = ""
    attribute_fields: frozenset[str] = frozenset()

    def bind_item(
        self, content: Pack, item: Document | None = None, requested_names: Iterable[str] = ()
    ) -> BoundForm:
        """Return the form for a new item, or with the values of `item` as its defaults.

        See `FormBuilder` for `requested_names`.
        """
        builder, unbound = FormBuilder(content, requested_names), to_stored(item or {})
        layout, write = builder.bind_root(self.keys, unbound, self.inline_key)
        if attributes := tuple(f for f in layout.fields if f.name in self.attribute_fields):
            section = FormSection(
                "Attributes", "For tests. They can be left as they are.", attributes, ()
            )
            other_fields = tuple(field for field in layout.fields if field not in attributes)
            layout = replace(layout, fields=other_fields, sections=(section, *layout.sections))
        unbound = _remove_empty_values(unbound)
        yaml_field = _YAML_FIELD
        if unbound:
            yaml_field = replace(
                yaml_field, default=write_document(unquote_scalars(unbound)).strip(), tucked=False
            )
        if unbound or builder.has_unbound_keys or self.kind in ("characters", "creatures"):
            section = FormSection(
                "Advanced", "", (replace(yaml_field, tucked=False),), (), bool(unbound)
            )
            layout = replace(layout, sections=(*layout.sections, section))
        return BoundForm((*builder.fields, yaml_field), layout, tuple(builder.bindings), write)


@cache
def build_item_forms(game: AnyGame) -> Mapping[str, ItemForm]:
    """Return the form of each catalogue by name, with the game-specific ones first.

    Adventures have none, since they are edited as scenes.
    """
    catalogues = game.pack(game=game.name, name="-").catalogues
    character_keys = describe_keys(game.character_file)
    forms = {}
    for kind in sorted(catalogues, key=Pack.model_fields.__contains__):
        noun = _NOUNS_BY_CATALOGUE.get(kind, kind.replace("_", " ").removesuffix("s"))
        if kind == "characters":
            keys = _list_template_keys(character_keys, "attributes")
            keys = [key for key in keys if key.name not in _CREATURE_ONLY_KEYS]
            forms[kind] = ItemForm(kind, noun, tuple(keys), "attributes")
        elif kind == "creatures":
            if "npc" in character_keys and character_keys["npc"].value_type.model_class:
                keys = _list_template_keys(character_keys, "npc")
                forms[kind] = ItemForm(
                    kind, noun, tuple(keys), "npc", _list_attribute_fields(character_keys)
                )
        elif kind != "adventures":
            (item_class,) = get_args(game.pack.model_fields[kind].annotation)
            keys = sorted(describe_keys(item_class).values(), key=lambda key: key.name == "about")
            forms[kind] = ItemForm(kind, noun, tuple(keys))
    return forms


def _list_template_keys(character_keys: Mapping[str, ModelKey], inline_key: str) -> list[ModelKey]:
    """Return the template's own keys, and those of a character file that have a label."""
    name, *template_keys = describe_keys(CharacterTemplate).values()
    inline_keys = [character_keys[inline_key]] if inline_key in character_keys else []
    used_names = {key.name for key in (name, *template_keys, *inline_keys)}
    labelled = [key for key in character_keys.values() if key.title and key.name not in used_names]
    return [name, *inline_keys, *template_keys, *labelled]


def _list_attribute_fields(character_keys: Mapping[str, ModelKey]) -> frozenset[str]:
    key = character_keys.get("attributes")
    model_class = key.value_type.model_class if key else None
    return frozenset(f"npc-{name}" for name in (describe_keys(model_class) if model_class else ()))


def _remove_empty_values(document: Document) -> dict[str, Any]:
    pruned = {
        key: _remove_empty_values(value) if isinstance(value, dict) else value
        for key, value in document.items()
    }
    return {key: value for key, value in pruned.items() if value not in ({}, None)}


def _merge_disjoint(bound_values: Document, yaml_values: Document) -> dict[str, Any]:
    merged = dict(bound_values)
    for key, value in yaml_values.items():
        if (bound_key := find_name(key, bound_values)) is None:
            merged[key] = value
        elif isinstance(merged[bound_key], dict) and isinstance(value, dict):
            merged[bound_key] = _merge_disjoint(merged[bound_key], value)
        else:
            raise InvalidChoiceError(f"{_YAML_FIELD.label}: “{key}” has a field of its own.")
    return merged
