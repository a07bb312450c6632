"""Exports an adventure, a scene or some creatures as a pack archive that any table can add."""

import base64
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pydantic import ValidationError

from tablekeep.files.documents import FORMAT_VERSION, BadFileError, unquote_scalars, write_document
from tablekeep.files.npc_lines import build_ordinary_npc_document
from tablekeep.files.pack_archive import PackFile, write_archive
from tablekeep.files.packs import read_pack
from tablekeep.rules.content import CharacterTemplate
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.validation.error_messages import format_validation_error
from tablekeep.rules.validation.models import NamedModel
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name, format_unknown_name, normalize_name
from tablekeep.table.model.adventures import CastEntry, StoredAdventure
from tablekeep.table.model.scenes import Scene
from tablekeep.table.pack_io.adventure_reader import read_adventure
from tablekeep.table.pack_io.adventure_writer import strip_character_header, write_adventure
from tablekeep.table.pack_io.dependencies import find_needed_homebrew
from tablekeep.table.pack_io.pack_uploads import find_template_portrait
from tablekeep.table.pack_io.picture_collector import PictureCollector
from tablekeep.table.seat_context import SeatContext


def export_adventure(seat_context: SeatContext, name: str) -> bytes:
    """Return the archive of the adventure `name`.

    If there is none, every scene of the table is exported as an adventure called `name`.
    """
    world, definitions = seat_context.world, seat_context.context.content.adventures
    by_name = {adventure.name: adventure for adventure in world.adventures}
    adventure = by_name.get(name) or by_name.get(find_name(name, by_name) or "")
    if adventure is None and name in definitions:
        world, adventure = read_adventure(seat_context, world, definitions[name], "")
        seat_context = SeatContext(seat_context.services, world, seat_context.viewer)
    if adventure is None:
        return _export_scenes(seat_context, StoredAdventure(name, name), world.scenes)
    return export_stored_adventure(seat_context, adventure.id)


def export_stored_adventure(seat_context: SeatContext, adventure_id: str) -> bytes:
    if (adventure := seat_context.world.find_adventure(adventure_id)) is None:
        raise InvalidChoiceError(f"There is no adventure with the id “{adventure_id[:80]}”.")
    return _export_scenes(
        seat_context, adventure, seat_context.world.list_adventure_scenes(adventure_id)
    )


def export_scene(seat_context: SeatContext, name: str) -> bytes:
    """Return the archive of the scene with this id or name, as an adventure of that one scene."""
    world = seat_context.world
    by_name = {scene.name: scene for scene in reversed(world.scenes)}
    if (scene := world.find_scene(name) or by_name.get(find_name(name, by_name) or "")) is None:
        raise InvalidChoiceError(format_unknown_name("scene", name, by_name))
    return _export_scenes(seat_context, StoredAdventure("", scene.name), [scene])


def export_creatures(seat_context: SeatContext, pack_name: str, names: Iterable[str]) -> bytes:
    """Return an archive of the creatures and cast members that are called `names`."""
    cast = _index_cast(seat_context)
    creatures = seat_context.context.content.creatures

    def build_catalogues(pictures: PictureCollector) -> dict[str, list[dict[str, Any]]]:
        documents = []
        for key, name in {normalize_name(name): name for name in names}.items():
            if name in creatures:
                documents.append(_write_item(seat_context, creatures[name], pictures))
            elif key in cast:
                documents.append(_write_cast_entry(seat_context, cast[key], pictures))
            else:
                known_names = [*creatures, *(entry.name for entry in cast.values())]
                raise InvalidChoiceError(format_unknown_name("creature", name, known_names))
        if not documents:
            raise InvalidChoiceError("Choose at least one creature to export.")
        return {"creatures": documents}

    return _build_archive(seat_context, pack_name, "", build_catalogues)


def list_exportable_creatures(seat_context: SeatContext) -> list[str]:
    """Return the names of the homebrew creatures, and of the people who are in a scene's cast."""
    creatures = seat_context.context.content.creatures
    names = {
        creatures[name].name for pack in seat_context.context.homebrew for name in pack.creatures
    }
    names |= {
        entry.name for entry in _index_cast(seat_context).values() if entry.name not in creatures
    }
    return sorted(names, key=normalize_name)


def _index_cast(seat_context: SeatContext) -> dict[str, CastEntry]:
    scenes = reversed(seat_context.world.scenes)
    return {normalize_name(entry.name): entry for scene in scenes for entry in scene.cast}


def _export_scenes(
    seat_context: SeatContext, adventure: StoredAdventure, scenes: Sequence[Scene]
) -> bytes:
    if not scenes:
        raise InvalidChoiceError(f"“{adventure.name[:MAX_NAME_LENGTH]}” has no scenes to export.")

    def build_catalogues(pictures: PictureCollector) -> dict[str, list[dict[str, Any]]]:
        return {
            "adventures": [write_adventure(seat_context, adventure, scenes, pictures).as_document]
        }

    return _build_archive(seat_context, adventure.name, adventure.about, build_catalogues)


def _build_archive(
    seat_context: SeatContext,
    name: str,
    about: str,
    build_catalogues: Callable[[PictureCollector], dict[str, list[dict[str, Any]]]],
) -> bytes:
    """Add the homebrew that the catalogues need, and check that the pack loads without others."""
    game, pictures = seat_context.game, PictureCollector(seat_context.services.uploads)
    try:
        catalogues = build_catalogues(pictures)
    except ValidationError as error:
        raise _create_export_error(name, map(format_validation_error, error.errors())) from None
    for kind, items in find_needed_homebrew(seat_context.context, catalogues).items():
        documents = catalogues.setdefault(kind, [])
        present_names = [document["name"] for document in documents]
        documents += [
            _write_item(seat_context, item, pictures)
            for item in items
            if item.name not in present_names
        ]
    header = {"game": game.name, "version": FORMAT_VERSION, "name": name[:MAX_NAME_LENGTH]}
    try:
        text = write_document(
            header | ({"about": about} if about else {}) | unquote_scalars(catalogues)
        ).encode()
        read_pack(PackFile("", text).parse_text(), game, options=seat_context.world.options)
    except BadFileError as error:
        raise _create_export_error(name, (problem.message for problem in error.problems)) from None
    return write_archive(text, pictures.files)


def _write_item(
    seat_context: SeatContext, item: NamedModel, pictures: PictureCollector
) -> dict[str, Any]:
    if not isinstance(item, CharacterTemplate):
        return item.as_document
    document = {
        key: value for key, value in item.as_document.items() if key not in ("packs", "portrait")
    }
    if upload := find_template_portrait(seat_context, item):
        document["portrait"] = pictures.add_picture(item.name, upload.data)
    elif base64_text := item.document.get("portrait"):
        document["portrait"] = pictures.add_picture(item.name, base64.b64decode(base64_text))
    return document


def _write_cast_entry(
    seat_context: SeatContext, entry: CastEntry, pictures: PictureCollector
) -> dict[str, Any]:
    if template := seat_context.context.content.creatures.get(entry.creature):
        document = _write_item(seat_context, template, pictures)
    else:
        character = entry.document or build_ordinary_npc_document(entry.name, seat_context.game)
        document = {"name": entry.name} | strip_character_header(character, entry.name)
    overrides = {
        "name": entry.name,
        "description": entry.description,
        "secrets": entry.secrets,
        "portrait": pictures.add_upload(entry.name, entry.portrait),
    }
    return document | {key: value for key, value in overrides.items() if value}


def _create_export_error(name: str, messages: Iterable[str]) -> InvalidChoiceError:
    return InvalidChoiceError(
        "\n".join((f"“{name[:MAX_NAME_LENGTH]}” cannot be exported.", *messages))
    )
