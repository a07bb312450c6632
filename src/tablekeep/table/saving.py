"""Exports a table's characters, encounter and packs as files.

In each function, `vantage` is a `Table`, or the `SeatContext` that `Table.vantage` returns.
"""

import base64
from dataclasses import replace

from tablekeep.arguments import check_arguments
from tablekeep.files.characters import write_character
from tablekeep.files.encounters import build_encounter, write_encounter
from tablekeep.rules.fields import InvalidChoiceError, check_length
from tablekeep.rules.words import find_name, format_unknown_name
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.model.uploads import Upload
from tablekeep.table.pack_io.pack_uploads import build_stored_pack_file
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.source_resolver import resolve_character_id
from tablekeep.table.table import Table

MAX_ENCOUNTER_NAME_LENGTH = 80


def _convert_table(name: str, value: object) -> object:
    return value.vantage() if isinstance(value, Table) else value


@check_arguments(vantage=_convert_table)
def character_file(vantage: SeatContext, who: str) -> str:
    """Return a character's current state as YAML. `who` is their id or name.

    A player's copy has no `secrets`, and none of an NPC's notes.
    """
    character = vantage.get_character(resolve_character_id(vantage, who))
    if not vantage.viewer.gm:
        character = replace(
            character, secrets="", description=remove_secret_passages(character.description)
        )
    if not vantage.viewer.can_read_notes(character):
        character = vantage.game.clear_notes(character)
    return write_character(
        character, vantage.game, vantage.context, _encode_portrait(vantage, character.id)
    )


@check_arguments(vantage=_convert_table)
def encounter_file(vantage: SeatContext, name: str = "", party: bool = True) -> str:
    """Return an encounter as YAML: all NPCs, hidden ones too, and with `party` the active party.

    `name` defaults to the table's. Raises `InvalidChoiceError` if there is no character to save.
    """
    name = " ".join(name.split()) or vantage.services.name[:MAX_ENCOUNTER_NAME_LENGTH]
    check_length("The encounter’s name", name, MAX_ENCOUNTER_NAME_LENGTH)
    characters = [c for c in vantage.state.characters if c.npc or (party and not c.inactive)]
    if not characters:
        raise InvalidChoiceError(f"There {'is nobody' if party else 'are no NPCs'} here to save.")
    encounter = build_encounter(characters, name, vantage.game, vantage.context)
    portraits = {
        character.name: _encode_portrait(vantage, character.id) for character in characters
    }
    return write_encounter(replace(encounter, portraits=portraits))


@check_arguments(vantage=_convert_table)
def pack_file(vantage: SeatContext, name: str) -> Upload:
    """Return the stored copy of the pack `name`, with the bytes that were uploaded.

    A pack with pictures is returned as an archive of those bytes and its pictures.
    """
    references = {reference.name: reference for reference in vantage.world.packs}
    if (pack_name := find_name(name, references)) is None:
        raise InvalidChoiceError(format_unknown_name("pack", name, references))
    return build_stored_pack_file(vantage.services.uploads, references[pack_name])


def _encode_portrait(seat_context: SeatContext, character_id: str) -> str:
    upload_id = seat_context.world.portraits.get(character_id, "")
    upload = seat_context.services.uploads.find_upload(upload_id)
    return base64.b64encode(upload.data).decode() if upload else ""
