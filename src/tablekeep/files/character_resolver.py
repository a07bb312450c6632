"""Resolves a file path, a template's name or an NPC line, with any count, to characters."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, get_args, get_type_hints

from tablekeep.files.characters import (
    LoadedCharacter,
    build_character_document,
    parse_character_lenient,
    parse_npc_line,
    read_character,
)
from tablekeep.files.documents import get_value, load_document
from tablekeep.rules.content import CharacterTemplate, Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import MAX_NAME_LENGTH, format_unknown_name

FilePath: TypeAlias = str | PathLike[str]  # noqa: UP040 - mypy 1.10 lacks `type`
CharacterSource: TypeAlias = FilePath | LoadedCharacter | Character  # noqa: UP040
"""A file path, a loaded character, a template's name, or an NPC on one line. A string may end with
a count, as in `raider.yaml x4` and `Wolf x3`."""

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
MAX_GROUP_SIZE = 100


class CharacterSourceError(InvalidChoiceError):
    """A source names no character of this game, or has an invalid count."""


@dataclass(frozen=True, slots=True)
class FileReference:
    path: Path
    count: int


@dataclass(frozen=True, slots=True)
class TemplateReference:
    """`template` is a creature or a ready-made character."""

    template: CharacterTemplate
    count: int


@dataclass(frozen=True, slots=True)
class NpcLine:
    """`text` includes any count, as in `Thug x2: health 12`."""

    text: str


def parse_reference(
    source: FilePath, game: AnyGame, content: Pack
) -> FileReference | TemplateReference | NpcLine:
    """Return what `source` refers to, trying a file, then a template, then an NPC line.

    A template whose own name looks like a count or an NPC line is matched whole. Raises
    `CharacterSourceError` if `source` is none of the three.
    """
    name, count = _split_count(source)
    if path := find_file_path(source):
        return FileReference(path, count)
    text = str(source)
    if template := find_template(content, text):
        return TemplateReference(template, 1)
    if template := find_template(content, name):
        return TemplateReference(template, count)
    if ":" in text and game.npc_example:
        return NpcLine(text)
    raise _create_unknown_name_error(name, content)


def find_file_path(source: object) -> Path | None:
    """Return the path in `source`, without any count, or None if `source` is not a path.

    A string is a path if it has one of `DOCUMENT_SUFFIXES`, or names an existing file.
    """
    if not isinstance(source, str | PathLike):
        return None
    name = _split_count(source)[0]
    is_explicit_path = not isinstance(source, str) or has_document_suffix(source)
    # Unlike `Path.is_file`, this does not raise for text that is too long to be a file name.
    return Path(name) if is_explicit_path or os.path.isfile(name) else None  # noqa: PTH113


def has_document_suffix(text: str) -> bool:
    """Whether `text`, without any count, ends in one of `DOCUMENT_SUFFIXES`."""
    return split_name_and_count(text)[0].lower().endswith(DOCUMENT_SUFFIXES)


def resolve_relative_path(file: Path, name: str) -> Path:
    """Return the path that `name`, with either kind of separator, refers to from within `file`."""
    return file.parent / name.replace("\\", "/")


def find_template(content: Pack, name: str) -> CharacterTemplate | None:
    """Return the creature called `name`, or else the ready-made character, or None."""
    return content.creatures.get(name, content.characters.get(name))


def build_template_document(template: CharacterTemplate, game: AnyGame) -> Document:
    return {"game": game.name, **template.document}


@dataclass(frozen=True)
class CharacterResolver:
    """Resolves sources under one game and its options and homebrew.

    Its methods raise `CharacterSourceError`, or `BadFileError` for an invalid character.
    """

    game: AnyGame
    context: RulesContext[Any]

    def resolve_character(self, source: CharacterSource) -> Character:
        """Return the character for `source`, whose count must be 1."""
        if len(characters := self._resolve_source(source)) > 1:
            raise CharacterSourceError(
                f"Expected one fighter, not {len(characters)} × {characters[0].group}."
            )
        return characters[0]

    def resolve_characters(self, sources: Iterable[CharacterSource]) -> list[Character]:
        return [character for source in sources for character in self._resolve_source(source)]

    def resolve_template(self, name: str) -> Character:
        """Return the creature or ready-made character `name`. This never reads a file."""
        if (template := find_template(self.context.content, name)) is None:
            raise _create_unknown_name_error(name, self.context.content)
        return self._read_characters(build_template_document(template, self.game), 1)[0]

    def resolve_npc_line(self, text: str) -> tuple[Character, ...]:
        return self._read_characters(*parse_npc_line(text, self.game))

    def _resolve_source(self, source: CharacterSource) -> tuple[Character, ...]:
        if isinstance(source, LoadedCharacter):
            if source.game is not self.game:
                raise CharacterSourceError(
                    f"{source.character.name} is not a character of {self.game.title}."
                )
            return (source.character,)
        if isinstance(source, Character):
            self._check_character(source)
            return (source,)
        match parse_reference(source, self.game, self.context.content):
            case FileReference(path, count):
                if get_value(document := load_document(path), "sides") is not None:
                    raise CharacterSourceError(
                        f"{path} is an encounter, but a character is expected."
                    )
                return self._read_characters(document, count, str(path))
            case TemplateReference(template, count):
                return self._read_characters(build_template_document(template, self.game), count)
            case NpcLine(text):
                return self.resolve_npc_line(text)

    def _check_character(self, character: Character) -> None:
        """Reject a `character` that is of another game, or uses content that is not loaded.

        Violations of creation rules are accepted, since a GM may have overridden them.
        """
        character_type, _ = get_args(get_type_hints(self.game.state)["characters"])
        if not isinstance(character, character_type):
            raise CharacterSourceError(f"{character.name} is not a character of {self.game.title}.")
        hint = "Pass the pack that defines it in packs."
        try:
            document = build_character_document(character, self.game, self.context)
        except KeyError as error:
            raise CharacterSourceError(
                f"{character.name}: {error} is not defined. {hint}"
            ) from None
        for problem in parse_character_lenient(document, self.game, self.context).errors:
            if problem.is_unknown_name:
                raise CharacterSourceError(f"{character.name}: {problem.message} {hint}")

    def _read_characters(
        self, document: Document, count: int, file: str = ""
    ) -> tuple[Character, ...]:
        character = read_character(document, self.game, self.context, file).character
        return make_copies(character, count)


def make_copies(character: Character, count: int) -> tuple[Character, ...]:
    """Return `count` numbered copies of `character`, or `character` itself if `count` is 1."""
    if not 1 <= count <= MAX_GROUP_SIZE:
        raise CharacterSourceError(
            f"A group’s count must be from 1 to {MAX_GROUP_SIZE}, not {count}."
        )
    if count == 1:
        return (character,)
    return make_numbered_copies(replace(character, name=get_template_name(character), id=""), count)


def make_numbered_copies(character: Any, count: int, first: int = 1) -> tuple[Any, ...]:
    """Return `count` copies in one group, numbered from `first`. A sole copy keeps its name."""
    if count == 1 and first == 1:
        return (character,)
    # A longer name could be saved but not loaded.
    stem = character.name[: MAX_NAME_LENGTH - len(f" {first + count - 1}")].rstrip()
    names = (f"{stem} {number}" for number in range(first, first + count))
    return tuple(replace(character, name=name, group=character.name) for name in names)


def get_template_name(character: Character) -> str:
    """Return the name without its copy number: "Raider" for "Raider 2"."""
    return character.group or character.name


def _split_count(source: FilePath) -> tuple[str, int]:
    return split_name_and_count(source) if isinstance(source, str) else (str(source), 1)


def _create_unknown_name_error(name: str, content: Pack) -> CharacterSourceError:
    names = dict.fromkeys([*content.characters, *content.creatures])
    return CharacterSourceError(
        format_unknown_name("file, creature or ready-made character", name, names)
    )
