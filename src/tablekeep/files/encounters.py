"""Encounter files: sides of fighters, each from a file, a template or an inline character."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator

from tablekeep.files.character_resolver import (
    MAX_GROUP_SIZE,
    build_template_document,
    find_template,
    make_numbered_copies,
    resolve_relative_path,
)
from tablekeep.files.characters import (
    LoadedCharacter,
    build_character_document,
    expect_packs,
    parse_character_lenient,
)
from tablekeep.files.documents import (
    FORMAT_VERSION,
    BadFileError,
    get_value,
    load_document,
    write_document,
)
from tablekeep.files.game_registry import build_rules_context, expect_game, find_document_game
from tablekeep.files.kind_detection import expect_kind
from tablekeep.rules.content import Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame, FileHeader
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import (
    Document,
    DocumentModel,
    FieldText,
    KeyPath,
    Name,
    OneOrMany,
    ValidationReport,
)
from tablekeep.rules.words import find_name

MAX_FIGHTERS = 500
MAX_SIDES = 100

DocumentOpener = Callable[[str], tuple[Document, str]]
"""Takes a file name from an entry. Returns that document, and the name to use in its errors."""


class EncounterEntry(DocumentModel):
    """One of `file`, `creature` and `character`. One who is `hidden` waits to be revealed, and
    players see the numbers of one who is `shown`. `group` is for those who belong together.
    `npc` makes an NPC of one who is written as a player's character."""

    file: str = ""
    creature: str = ""
    character: dict[str, Any] | None = None
    count: Annotated[int, Field(ge=1, le=MAX_GROUP_SIZE)] = 1
    group: Name | None = None
    hidden: bool = False
    shown: bool = False
    npc: bool = False

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        """A name that ends in an extension is a file. `St. Bernard` is a creature."""
        if isinstance(raw_value, str):
            return {"file" if re.search(r"\.\w+$", raw_value) else "creature": raw_value}
        return raw_value


class EncounterFile(FileHeader):
    sides: Annotated[dict[FieldText, OneOrMany[EncounterEntry]], Field(max_length=MAX_SIDES)]


@dataclass(frozen=True)
class Encounter:
    game: AnyGame
    context: RulesContext[Any]
    name: str
    sides: Mapping[str, tuple[Any, ...]]
    """Each side's characters. Those of a group are numbered, as in "Raider 2"."""
    portraits: Mapping[str, str] = field(default_factory=dict)
    """Image files in base64, by character name."""

    def __repr__(self) -> str:
        sides = ", ".join(f"{side} {len(fighters)}" for side, fighters in self.sides.items())
        return f"<Encounter “{self.name}” of {self.game.title}: {sides}>"


def load_encounter(
    path: Path | str, options: Mapping[str, object] | None = None, packs: tuple[Pack, ...] = ()
) -> Encounter:
    """Load an encounter, and the character files that it names relative to `path`."""
    path = Path(path)

    @cache
    def open_relative(name: str) -> tuple[Document, str]:
        referenced_path = resolve_relative_path(path, name)
        return load_document(referenced_path), str(referenced_path)

    document = load_document(path)
    game = find_document_game(document, str(path))
    return read_encounter(
        document, game, build_rules_context(game, options, packs), open_relative, str(path)
    )


def read_encounter(
    document: Document,
    game: AnyGame,
    context: RulesContext[Any],
    open_document: DocumentOpener,
    file: str = "",
    on_rule_violation: Callable[[str], None] | None = None,
) -> Encounter:
    """Return the encounter in `document`, or raise `BadFileError`.

    If every fighter is readable but some break the game's rules, `on_rule_violation` is called
    with the error text in place of raising. Unless it raises, those fighters are accepted.
    """
    expect_game(document, game, file)
    expect_kind(document, game, "encounter", file)
    expect_packs(document, context, file)
    report = ValidationReport(document)
    model = report.validate_document(EncounterFile)
    if model is None:
        raise BadFileError(report.errors, file)
    fighter_count = sum(entry.count for entries in model.sides.values() for entry in entries)
    if fighter_count > MAX_FIGHTERS:
        message = f"An encounter holds {MAX_FIGHTERS} fighters at most, not {fighter_count:,}."
        raise BadFileError([Diagnostic(message)], file)
    sides: dict[str, tuple[Any, ...]] = {}
    portraits: dict[str, str] = {}
    is_complete = not report.errors
    for side, entries in model.sides.items():
        if find_name(side, sides):
            report.add_error(("sides", side), f"“{side}” is given twice.")
            is_complete = False
        sides[side] = ()
        for index, entry in enumerate(entries):
            path = ("sides", side, index)
            loaded = _read_entry(entry, path, game, context, open_document, report)
            is_complete = is_complete and loaded is not None
            if loaded:
                character = _apply_entry_settings(loaded.character, entry, side)
                group = make_numbered_copies(character, entry.count)
                sides[side] += group
                portraits |= {copy.name: loaded.portrait for copy in group if loaded.portrait}
    if report.errors:
        error = BadFileError(report.errors, file)
        if not (is_complete and on_rule_violation):
            raise error
        on_rule_violation(str(error))
    return Encounter(game, context, model.name, sides, portraits)


def list_referenced_files(document: Document) -> list[str]:
    """Return the file names in the valid entries of an encounter `document`."""
    model = ValidationReport(document).validate_document(EncounterFile)
    sides = model.sides.values() if model else ()
    return [entry.file for entries in sides for entry in entries if entry.file]


def write_encounter(encounter: Encounter) -> str:
    """Return the encounter as self-contained YAML, with every fighter inline."""
    sides = {
        side: list(_build_entry_documents(fighters, encounter))
        for side, fighters in encounter.sides.items()
    }
    header = {"game": encounter.game.name, "version": FORMAT_VERSION, "name": encounter.name}
    return write_document({**header, "sides": sides})


def build_encounter(
    characters: Iterable[Any], name: str, game: AnyGame, context: RulesContext[Any]
) -> Encounter:
    """Return an encounter of `characters`, grouped by their `side`."""
    sides: dict[str, tuple[Any, ...]] = {}
    for character in characters:
        side = find_name(character.side, sides) or character.side
        sides[side] = (*sides.get(side, ()), character)
    return Encounter(game, context, name, sides)


def _apply_entry_settings(character: Any, entry: EncounterEntry, side: str) -> Any:
    character = replace(character, npc=character.npc or entry.npc)
    secrecy = {"hidden": entry.hidden, "stats_revealed": entry.shown} if character.npc else {}
    return replace(character, side=side, group=entry.group or "", **secrecy)


def _read_entry(
    entry: EncounterEntry,
    path: KeyPath,
    game: AnyGame,
    context: RulesContext[Any],
    open_document: DocumentOpener,
    report: ValidationReport,
) -> LoadedCharacter | None:
    """Return the entry's character, or None if it is unreadable. Errors are added to `report`."""
    if [bool(entry.file), bool(entry.creature), bool(entry.character)].count(True) != 1:
        report.add_error(path, "Give one of “file”, “creature” and “character”.")
        return None
    try:
        document: Document
        file = ""
        if entry.file:
            document, file = open_document(entry.file)
        elif entry.character:
            game_key = {} if get_value(entry.character, "game") else {"game": game.name}
            document = game_key | entry.character
        elif template := find_template(context.content, entry.creature):
            document = build_template_document(template, game)
        else:
            creatures = context.content.creatures
            report.resolve_name((*path, "creature"), "creature", entry.creature, creatures)
            return None
        loaded = parse_character_lenient(document, game, context, file, report)
        result, errors = loaded if loaded.character else None, loaded.errors
    except BadFileError as error:
        result, errors = None, error.problems
    for nested_error in errors:
        report.add_nested(path, nested_error)
    return result


def _build_entry_documents(fighters: Sequence[Any], encounter: Encounter) -> Iterable[Document]:
    """Yield an entry for each fighter, or one with `count` for identical numbered copies."""

    def build_entry(fighter: Any, name: str, **extra_keys: object) -> Document:
        portrait = encounter.portraits.get(fighter.name, "")
        renamed = replace(fighter, name=name)
        document = build_character_document(renamed, encounter.game, encounter.context, portrait)
        character = {key: document[key] for key in document if key not in ("game", "version")}
        flags = {"npc": fighter.npc and "npc" not in document, "hidden": fighter.hidden}
        keys = {**extra_keys, **flags, "shown": fighter.stats_revealed, "character": character}
        return {key: value for key, value in keys.items() if value}

    runs = groupby(fighters, lambda fighter: build_entry(fighter, fighter.group or fighter.name))
    for shared_entry, run in runs:
        group = list(run)
        is_numbered_in_order = all(
            fighter.name == f"{fighter.group} {number}"
            for number, fighter in enumerate(group, start=1)
        )
        if 1 < len(group) <= MAX_GROUP_SIZE and is_numbered_in_order:
            yield {"count": len(group), **shared_entry}
        else:
            yield from (
                build_entry(fighter, fighter.name, group=fighter.group) for fighter in group
            )
