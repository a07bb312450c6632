"""Resolves the arguments of scripts and the terminal (paths, names, mappings) to choices."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from numbers import Number
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from tablekeep.arguments import convert_argument, create_argument_error
from tablekeep.errors import ArgumentError
from tablekeep.files.character_resolver import (
    FilePath,
    FileReference,
    NpcLine,
    TemplateReference,
    parse_reference,
    resolve_relative_path,
)
from tablekeep.files.characters import LoadedCharacter, write_character
from tablekeep.files.documents import get_value, load_document, parse_document, read_file
from tablekeep.files.encounters import Encounter, list_referenced_files, write_encounter
from tablekeep.files.kind_detection import detect_document_kind
from tablekeep.files.pack_archive import is_archive, open_pack_file
from tablekeep.files.packs import write_pack
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.words import format_unknown_name, normalize_name
from tablekeep.table.model.action_records import Choice
from tablekeep.table.pack_io.pack_uploads import prepare_pack
from tablekeep.table.seat_context import SeatContext

Source: TypeAlias = FilePath | Mapping[str, Any] | LoadedCharacter | Encounter | Pack  # noqa: UP040


def upload_source(seat_context: SeatContext, source: Source) -> str:
    """Upload a path, a mapping of a file's keys or a loaded file, and return the upload's id."""
    if isinstance(source, str | PathLike):
        name, data = Path(source).name, read_file(Path(source))
    else:
        name, data = "", _serialize_source(seat_context, source).encode()
    parse_document(data, name)
    return seat_context.services.uploads.add_upload(seat_context.viewer.seat, name, data)


def upload_pack(seat_context: SeatContext, source: Source) -> str:
    """As `upload_source`. A path may be an archive, and brings the pictures that the pack names."""
    if not (isinstance(source, str | PathLike) and seat_context.viewer.gm):
        return upload_source(seat_context, source)
    prepared = prepare_pack(open_pack_file(Path(source)), seat_context.game)
    return prepared.store_uploads(seat_context.services.uploads)


def upload_with_references(seat_context: SeatContext, source: Source) -> list[str]:
    """Upload `source` and the files that it references, and return their ids in that order."""
    return [upload_source(seat_context, item) for item in (source, *_list_referenced_paths(source))]


def resolve_source(
    seat_context: SeatContext, source: Source, values: Mapping[str, object]
) -> Choice:
    """Return the choice that adds `source`: a file, a mapping, a one-line NPC or a template name.

    Files are uploaded. `values` are added to the choice's values.
    """
    if not isinstance(source, str | PathLike):
        return _make_upload_choice(seat_context, source, values)
    content = seat_context.context.content
    # A player may take a ready-made character, so here it precedes a creature of the same name.
    if isinstance(source, str) and source in content.characters:
        return Choice("ready-made", values={"character": source, **values})
    match parse_reference(source, seat_context.game, content):
        case FileReference(path, 1):
            return _make_upload_choice(seat_context, path, values)
        case TemplateReference(template, count) if template.name in content.creatures:
            return Choice(
                "add-creature", values={"creature": template.name, "count": count, **values}
            )
        case NpcLine(text):
            return Choice("add-npc", values={"line": text, **values})
    raise InvalidChoiceError(
        f"“{str(source)[:80]}” has a count. At a table, only a creature or an NPC line takes one."
    )


def _make_upload_choice(
    seat_context: SeatContext, source: Source, values: Mapping[str, object]
) -> Choice:
    if isinstance(source, str | PathLike) and _is_pack_path(seat_context, Path(source)):
        return Choice("add-pack", values={"files": [upload_pack(seat_context, source)], **values})
    upload_ids = upload_with_references(seat_context, source)
    document = seat_context.services.uploads.get_upload(upload_ids[0]).document
    is_pack = detect_document_kind(document, seat_context.game) == "pack"
    return Choice("add-pack" if is_pack else "load", values={"files": upload_ids, **values})


def _is_pack_path(seat_context: SeatContext, path: Path) -> bool:
    data = read_file(path)
    return (
        is_archive(data)
        or detect_document_kind(parse_document(data, path.name), seat_context.game) == "pack"
    )


def resolve_character_id(seat_context: SeatContext, id_or_name: str) -> str:
    """Return the id of the visible character with this id, name or unique name prefix.

    Returns "" for "". Raises `InvalidChoiceError` if none matches, or several do.
    """
    visible = seat_context.view_context.visible
    if not id_or_name or any(character.id == id_or_name for character in visible):
        return id_or_name
    matches = [c for c in visible if normalize_name(c.name) == normalize_name(id_or_name)]
    matches = matches or [
        c for c in visible if normalize_name(c.name).startswith(normalize_name(id_or_name))
    ]
    if len(matches) > 1:
        raise InvalidChoiceError(
            f"“{id_or_name}” could be any of: {', '.join(c.id for c in matches)}."
        )
    if not matches:
        raise InvalidChoiceError(
            format_unknown_name("character", id_or_name, (c.name for c in visible))
        )
    return str(matches[0].id)


def convert_choice(name: str, choice: object) -> Choice:
    """A `Converter` that checks a choice's fields, and reduces its values to JSON data."""
    checked: Choice = convert_argument(name, choice, Choice)
    field_values = {
        field.name: convert_argument(field.name, getattr(checked, field.name), field.type)
        for field in fields(Choice)
    }
    field_values["values"] = {
        key: _convert_value(key, value) for key, value in field_values["values"].items()
    }
    return Choice(**field_values)


def _convert_value(name: str, value: object) -> object:
    """Return `value` as JSON data to be stored. A character becomes its id, for example."""
    if value is None or isinstance(value, str | int | float | dict):
        return value
    if isinstance(value, Number):
        return str(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [_convert_value(name, item) for item in value]
    if isinstance(object_id := getattr(value, "id", None), str):
        return object_id
    raise create_argument_error(name, value, "a string, a number, a boolean or a list of them")


def _serialize_source(
    seat_context: SeatContext, source: Mapping[str, Any] | LoadedCharacter | Encounter | Pack
) -> str:
    match source:
        case LoadedCharacter():
            return write_character(source.character, source.game, source.context, source.portrait)
        case Encounter():
            return write_encounter(source)
        case Pack():
            return write_pack(source)
    try:
        return json.dumps({"game": seat_context.game.name, **source}, default=_convert_to_json)
    except ArgumentError:
        raise
    except (TypeError, ValueError, RecursionError):
        expected = "a mapping with string keys at every level, and no cycles"
        raise create_argument_error("source", source, expected) from None


def _convert_to_json(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, PathLike | Number):
        return str(value)
    raise create_argument_error("source", value, "made of strings, numbers, lists and mappings")


def _list_referenced_paths(source: Source) -> list[Path]:
    """Return the files that `source` references, if it is the path of an encounter."""
    if not isinstance(source, str | PathLike):
        return []
    if not get_value(document := load_document(Path(source)), "sides"):
        return []
    paths = {resolve_relative_path(Path(source), name) for name in list_referenced_files(document)}
    if len({path.name for path in paths}) < len({path.resolve() for path in paths}):
        raise InvalidChoiceError("Two of this encounter’s files have the same name. Rename one.")
    return sorted(paths)
