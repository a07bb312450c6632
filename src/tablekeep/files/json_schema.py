"""JSON Schemas for editors, generated from the models that validate the files.

A schema has each key's canonical spelling and aliases, and the short forms that a model accepts.
The first alternative of an `anyOf` is the canonical form.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from tablekeep.files.encounters import EncounterEntry, EncounterFile
from tablekeep.files.kind_detection import DocumentKind
from tablekeep.rules.content import CharacterTemplate
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import (
    DocumentModel,
    accepts_short_form,
    ensure_bounded_list,
    ensure_list,
)

Schema = dict[str, Any]

_NUMBER_WITH_UNIT_PATTERN = r"^[-+−]?[0-9][0-9,.]* ?[^0-9]*$"
_SINGLE_KEY_SCHEMA = {"type": "object", "minProperties": 1, "maxProperties": 1}
_NULL_SCHEMA = {"type": "null"}


@cache
def build_json_schema(game: AnyGame, kind: DocumentKind) -> Schema:
    """Return the schema of the game's files of this `kind`. It is cached: do not mutate it."""
    # The root model comes first, then any model that embeds a character.
    models_by_kind: dict[DocumentKind, list[type[DocumentModel]]] = {
        "character": [game.character_file],
        "encounter": [EncounterFile, EncounterEntry],
        "pack": [game.pack, CharacterTemplate],
    }
    models = models_by_kind[kind]
    references, combined_schema = models_json_schema(
        [(model, "validation") for model in (*models, game.character_file)],
        schema_generator=_SchemaGenerator,
    )
    definitions = combined_schema["$defs"]
    names = {model: ref["$ref"].rpartition("/")[2] for (model, _), ref in references.items()}
    root, character = definitions[names[models[0]]], definitions[names[game.character_file]]
    if kind == "pack":
        template = definitions[names[CharacterTemplate]]["properties"]
        definitions[names[CharacterTemplate]] = _embed_character(character, **template)
    elif kind == "encounter":
        entry = definitions[names[EncounterEntry]]["anyOf"][0]
        entry["properties"]["character"] = _embed_character(character)
    return {
        "$schema": _SchemaGenerator.schema_dialect,
        **root,
        "title": f"{game.title} {kind} file",
        "properties": root["properties"] | {"game": {"const": game.name}},
        "$defs": {
            name: definition
            for name, definition in definitions.items()
            if definition not in (root, character)
        },
    }


def _embed_character(character: Schema, **extra_properties: Schema) -> Schema:
    """Return the schema of a character within a pack or an encounter, where `game` is optional."""
    required = [key for key in character["required"] if key != "game"]
    properties = character["properties"] | extra_properties
    return character | {"properties": properties, "required": required}


class _SchemaGenerator(GenerateJsonSchema):
    """Widens pydantic's schemas to the input that the validators accept."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        # An editor parses a name such as 007 as a number.
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"type": ["boolean", "string"], "pattern": "^([Yy]es|[Nn]o)$"}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        canonical = super().function_before_schema(schema)
        if schema["function"]["function"] in (ensure_list, ensure_bounded_list):
            return {"anyOf": [canonical, canonical["items"]]}
        if canonical.get("type") in ("integer", "number"):
            types = [canonical["type"], "string"]
            return canonical | {"type": types, "pattern": _NUMBER_WITH_UNIT_PATTERN}
        if canonical.get("type") == "object" and "properties" not in canonical:
            return {"anyOf": [canonical, {"type": ["array", "string"]}]}
        return canonical

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model_class: type[DocumentModel] = schema["cls"]
        canonical = super().model_schema(schema)
        required, properties = canonical.get("required", []), canonical["properties"]
        for key, property_schema in properties.items():
            # Pydantic emits the length limits of a `OneOrMany` as if it were a string.
            for keyword in ("minLength", "maxLength") if "anyOf" in property_schema else ():
                property_schema.pop(keyword, None)
            if key not in required:
                properties[key] = _allow_null(property_schema)
        aliases = _get_key_aliases(model_class)
        for alias, key in aliases.items():
            properties.setdefault(alias, properties[key] | {"$comment": f"Another name for {key}."})
        if any(key in required for key in aliases.values()):
            required_keys = canonical.pop("required")
            canonical["allOf"] = [_require_key_or_alias(key, aliases) for key in required_keys]
        short_forms: list[Schema] = []
        if accepts_short_form(model_class, "Text"):
            short_forms.append({"type": "string"})
        if accepts_short_form(model_class, {"house": "Text"}):
            short_forms.append(_SINGLE_KEY_SCHEMA)
        return {"anyOf": [canonical, *short_forms]} if short_forms else canonical

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        generated = super().generate_inner(schema)
        generated.pop("title", None)
        return generated


def _allow_null(schema: Schema) -> Schema:
    constraints = {key: value for key, value in schema.items() if key not in ("default", "anyOf")}
    variants: list[Schema] = [
        variant for variant in schema.get("anyOf", [constraints]) if variant != _NULL_SCHEMA
    ]
    default = {} if schema.get("default") is None else {"default": schema["default"]}
    if len(variants) == 1 and "type" in variants[0] and "enum" not in variants[0]:
        return variants[0] | {"type": [*ensure_list(variants[0]["type"]), "null"], **default}
    return {"anyOf": [*variants, _NULL_SCHEMA], **default}


def _get_key_aliases(model_class: type[DocumentModel]) -> dict[str, str]:
    return {
        alias.lower().replace(" ", "-"): key.replace("_", "-")
        for alias, key in model_class.key_aliases.items()
    }


def _require_key_or_alias(key: str, aliases: Mapping[str, str]) -> Schema:
    accepted_keys = [key, *(alias for alias, target in aliases.items() if target == key)]
    return {"anyOf": [{"required": [accepted_key]} for accepted_key in accepted_keys]}
