"""Sets a table up for play with no GM: the host's seat, their character, and the adventure."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablekeep.files.documents import get_value, parse_document
from tablekeep.files.pack_archive import read_pack_data
from tablekeep.rules.adventure.schema import Adventure
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import InvalidChoiceError, Value
from tablekeep.rules.words import find_name
from tablekeep.table import saving
from tablekeep.table.director.controls import START_OFFER_ID, STOP_OFFER_ID
from tablekeep.table.engine.errors import StaleCommandError
from tablekeep.table.model.action_records import Choice
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.table.model.uploads import Upload
from tablekeep.table.offers.homebrew import MAX_PACKS
from tablekeep.table.offers.solo_party import GATHER_OFFER_ID
from tablekeep.table.pack_io.pack_uploads import prepare_pack
from tablekeep.table.table import Table


@dataclass(frozen=True, slots=True)
class CharacterExport:
    """A character's file, with the options of their table and the packs that the file needs."""

    name: str
    text: str
    options: Mapping[str, Value]
    packs: tuple[Upload, ...]


def switch_host_seat(table: Table, is_playing: bool) -> tuple[LogEntry, ...]:
    """Seat the host as a player and make the table the GM, or the reverse."""
    was_playing = table.seats.is_host_playing
    table.seats.set_host_playing(is_playing)
    if table.is_table_gm == is_playing:
        return ()
    try:
        return table.submit_choice(Choice(START_OFFER_ID if is_playing else STOP_OFFER_ID))
    except BaseException:
        table.seats.set_host_playing(was_playing)
        raise


def export_character(table: Table, character_id: str) -> CharacterExport:
    """Raises `InvalidChoiceError` unless `character_id` is a player's character."""
    character = table.vantage().get_character(character_id)
    if character.npc:
        raise InvalidChoiceError("There is no such character.")
    text = saving.character_file(table.vantage(), character_id)
    needed_names = get_value(parse_document(text.encode(), ""), "packs") or ()
    homebrew = table.vantage().context.homebrew
    needed_indexes = [i for i, pack in enumerate(homebrew) if find_name(pack.name, needed_names)]
    # A pack may use the items of any that precedes it.
    packs = tuple(
        saving.pack_file(table.vantage(), pack.name)
        for pack in homebrew[: max(needed_indexes, default=-1) + 1]
        if any(pack.rule_catalogues.values())
    )
    return CharacterExport(character.name, text, table.history.world.options, packs)


def import_character(table: Table, export: CharacterExport) -> None:
    """Add the character for the host's seat. The GM loads it, so nothing in it needs approval."""
    prepared = [prepare_pack(read_pack_data(p.data, p.name), table.game) for p in export.packs]
    if prepared:
        table.take("add-pack", files=[pack.store_uploads(table.uploads) for pack in prepared])
    (character_id,) = table.add(parse_document(export.text.encode(), ""), override=True)
    table.take("give", character_id, to=table.seats.host_seat_id)


def list_adventures(content: Pack) -> list[Adventure]:
    """Return the adventures of `content`, with those that teach the rules first."""
    return sorted(content.adventures.values(), key=lambda adventure: not adventure.tutorial)


def gather_party(table: Table, adventure_name: str = "") -> tuple[LogEntry, ...]:
    """Rest the party, and add companions until it is as large as the adventure's own."""
    require_no_adventure(table)
    return table.submit_choice(Choice(GATHER_OFFER_ID, values={"adventure": adventure_name}))


def start_adventure(table: Table, name: str, upload_id: str = "") -> tuple[LogEntry, ...]:
    """Start the adventure `name` with a full party. `upload_id` is the pack that holds it."""
    require_no_adventure(table)
    entries: tuple[LogEntry, ...] = ()
    if upload_id:
        entries = _free_pack_slot(table)
        entries += table.submit_choice(Choice("add-pack", values={"files": [upload_id]}))
    entries += gather_party(table, name)
    return entries + table.submit_choice(Choice("start-adventure", values={"adventure": name}))


def _free_pack_slot(table: Table) -> tuple[LogEntry, ...]:
    """At `MAX_PACKS`, remove the oldest pack that has nothing but finished adventures.

    Each generated adventure is a pack, and a host who plays cannot remove one. The table keeps
    its own copy of every adventure that has started.
    """
    seat_context = table.vantage()
    packs = seat_context.context.homebrew
    finished_names = {a.name for a in seat_context.world.adventures if a.status == "finished"}
    for pack in packs if len(packs) >= MAX_PACKS else ():
        kinds = [kind for kind, catalogue in pack.catalogues.items() if catalogue]
        names = {adventure.name for adventure in pack.adventures.values()}
        if kinds == ["adventures"] and names <= finished_names:
            return table.submit_choice(Choice("remove-pack", values={"pack": pack.name}))
    return ()


def require_no_adventure(table: Table) -> None:
    world = table.history.world
    if not world.director.is_on:
        raise StaleCommandError("The table has a GM now, who chooses the adventure.")
    if world.adventure_id:
        raise StaleCommandError("An adventure has already started.")
