"""Chapter files: a list of challenges and an optional party."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from tablekeep.files.character_resolver import (
    CharacterResolver,
    has_document_suffix,
    resolve_relative_path,
)
from tablekeep.files.documents import BadFileError, load_document
from tablekeep.files.game_registry import expect_game
from tablekeep.lab.errors import LabError
from tablekeep.rules.challenge_model import ChallengeSpec
from tablekeep.rules.game import CharacterFile
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import LongText, OneOrMany, ValidationReport

T = TypeVar("T", bound=ChallengeSpec)


class ChapterFile(CharacterFile, Generic[T]):
    """`party` names files beside this one, or ready-made characters."""

    party: OneOrMany[LongText] = ()
    challenges: OneOrMany[T]


@dataclass(frozen=True)
class Chapter:
    name: str
    party: tuple[Character, ...]
    challenges: tuple[ChallengeSpec, ...]


def load_chapter(path: Path, resolver: CharacterResolver) -> Chapter:
    """Load the chapter at `path`, and resolve its party.

    Raises `BadFileError` for an invalid file, and `LabError` if the game has no challenges.
    """
    if (model := resolver.game.trials) is None:
        raise LabError(f"{resolver.game.title} is not played in challenges.")
    document = load_document(path)
    expect_game(document, resolver.game, str(path))
    report = ValidationReport(document)
    chapter_file = report.validate_document(ChapterFile[model.spec_class])  # type: ignore[name-defined]
    if chapter_file is None or report.errors:
        raise BadFileError(report.errors, str(path))
    party = (
        str(resolve_relative_path(path, name)) if has_document_suffix(name) else name
        for name in chapter_file.party
    )
    return Chapter(
        chapter_file.name, tuple(resolver.resolve_characters(party)), chapter_file.challenges
    )
