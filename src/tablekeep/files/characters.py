"""Reads and writes character files, and parses one-line NPCs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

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
from tablekeep.rules.game import AnyGame
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.validation.diagnostics import Diagnostic, assign_file
from tablekeep.rules.validation.models import Document, ValidationReport, ensure_list
from tablekeep.rules.words import find_name


@dataclass(frozen=True)
class LoadedCharacter:
    """A character with the errors and warnings of its file.

    `character` is None if `parse_character_lenient` could not read it.
    """

    game: AnyGame
    context: RulesContext[Any]
    character: Any
    problems: tuple[Diagnostic, ...]
    portrait: str = ""
    """An image file in base64, or ""."""

    def __repr__(self) -> str:
        name = f"“{self.character.name}”" if self.character else "unreadable"
        return f"<Character {name} of {self.game.title}>"

    @property
    def derived(self) -> dict[str, int | str]:
        """The values that the rules compute, such as `health`, by name."""
        derived = self.game.derive(self.character, self.context)
        return {name: derived_value.value for name, derived_value in derived.items()}

    @property
    def notices(self) -> tuple[Diagnostic, ...]:
        return tuple(diagnostic for diagnostic in self.problems if diagnostic.notice)

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(diagnostic for diagnostic in self.problems if not diagnostic.notice)


def load_character(
    path: Path | str, options: Mapping[str, object] | None = None, packs: tuple[Pack, ...] = ()
) -> LoadedCharacter:
    """Load a character file of any game, under the table `options` and homebrew `packs`.

    Raises `BadFileError` if the file is unreadable or invalid, or breaks the game's rules.
    """
    document = load_document(Path(path))
    game = find_document_game(document, str(path))
    return read_character(document, game, build_rules_context(game, options, packs), str(path))


def read_character(
    document: Document,
    game: AnyGame,
    context: RulesContext[Any],
    file: str = "",
    parent_report: ValidationReport | None = None,
) -> LoadedCharacter:
    """As `parse_character_lenient`, but raise `BadFileError` if there is any error."""
    loaded = parse_character_lenient(document, game, context, file, parent_report)
    if loaded.errors:
        raise BadFileError(loaded.errors, file)
    return loaded


def parse_character_lenient(
    document: Document,
    game: AnyGame,
    context: RulesContext[Any],
    file: str = "",
    parent_report: ValidationReport | None = None,
) -> LoadedCharacter:
    """Return as much of the character as is valid, with its diagnostics.

    `file` is the name for diagnostics, and `parent_report` that of an enclosing document. Raises
    `BadFileError` only for another game, another kind of document or a missing pack.
    """
    expect_game(document, game, file)
    expect_kind(document, game, "character", file)
    expect_packs(document, context, file)
    report = ValidationReport(document, parent_report)
    model = report.validate_document(game.character_file)
    character = model and game.read_character(model, context, report)
    if model and character and model.icon:
        character = replace(character, icon=model.icon)
    if model and character and (model.description or model.secrets):
        character = replace(character, description=model.description, secrets=model.secrets)
    diagnostics = assign_file(report.diagnostics, file)
    return LoadedCharacter(game, context, character, diagnostics, model.portrait if model else "")


def build_character_document(
    character: Any, game: AnyGame, context: RulesContext[Any], portrait: str = ""
) -> Document:
    """Return the character's file as data. `packs` lists the homebrew whose items it names."""
    body = game.write_character(character, context)
    if character.icon:
        body = {"icon": character.icon, **body}
    strings = set(iterate_strings(body)) if context.homebrew else set()
    pack_names = [
        pack.name
        for pack in context.homebrew
        if any(
            string in catalogue for catalogue in pack.rule_catalogues.values() for string in strings
        )
    ]
    header = {"game": game.name, "version": FORMAT_VERSION, "name": character.name}
    optional_keys = {
        "description": character.description,
        "secrets": character.secrets,
        "portrait": portrait,
    }
    return {**header, **({"packs": pack_names} if pack_names else {}), **body} | {
        key: value for key, value in optional_keys.items() if value
    }


def write_character(
    character: Any, game: AnyGame, context: RulesContext[Any], portrait: str = ""
) -> str:
    return write_document(build_character_document(character, game, context, portrait))


def parse_npc_line(line: str, game: AnyGame) -> tuple[Document, int]:
    """Return the document and count for a line such as `Raider x4: health 21, damage 1d10`."""
    name_and_count, colon, stats = line.partition(":")
    if not colon:
        message = (
            f"“{line[:40]}” has no colon. Write a name, a colon and numbers: {game.npc_example}"
        )
        raise BadFileError([Diagnostic(message)])
    name, count = split_name_and_count(name_and_count)
    values_by_key: dict[str, list[str]] = {}
    for stat in filter(None, map(str.strip, stats.split(","))):
        key, value = _split_stat(stat)
        values_by_key.setdefault(key, []).append(value)
    npc = {key: values[0] if len(values) == 1 else values for key, values in values_by_key.items()}
    return {"game": game.name, "name": name, "npc": npc}, count


def _split_stat(stat: str) -> tuple[str, str]:
    """Return `(key, value)`, split at a colon, else before the first number, else at a space.

    A single word is a key with the value "yes".
    """
    for pattern in (r"(.+?)\s*[:=]\s*(.+)", r"(\D+?)\s+([-+−]?d?\d.*)", r"(\S+)\s+(.+)"):
        if match := re.fullmatch(pattern, stat):
            return match[1], match[2]
    return stat, "yes"


def expect_packs(document: Document, context: RulesContext[Any], file: str) -> None:
    """Raise `BadFileError` unless every pack in the document's `packs` is loaded in `context`."""
    loaded_names = [pack.name for pack in context.homebrew]
    required_names = (
        name for name in ensure_list(get_value(document, "packs")) if isinstance(name, str)
    )
    if missing := [name for name in required_names if find_name(name, loaded_names) is None]:
        errors = (
            Diagnostic(
                f"This needs the pack “{name}”. Add it first.", line=getattr(name, "line", 0)
            )
            for name in missing
        )
        raise BadFileError(errors, file)


def iterate_strings(node: object) -> Iterator[str]:
    """Yield every string in a document, including its keys."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, Mapping):
        yield from iterate_strings([*node.keys(), *node.values()])
    elif isinstance(node, list | tuple):
        for item in node:
            yield from iterate_strings(item)
