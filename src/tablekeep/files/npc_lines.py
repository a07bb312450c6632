"""Reads a line that describes NPCs either by numbers, or by a name and a few words."""

import difflib
import re
from dataclasses import dataclass
from functools import cache

from tablekeep.files.characters import parse_npc_line
from tablekeep.files.documents import BadFileError
from tablekeep.files.model_keys import unwrap_annotation
from tablekeep.rules.game import AnyGame
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.state import ENEMIES, NEUTRAL
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import Document, DocumentModel
from tablekeep.rules.words import normalize_name

_MIN_KEY_SIMILARITY = 0.8
_WORD_BEFORE_NUMBER = re.compile(r"(?<![^\W\d])([^\W\d]+)\s*+[=:]?\s*+[-+−]?d?\d")


@dataclass(frozen=True, slots=True)
class NpcDefinition:
    """`count` NPCs with the character file `document`, who are on `side` by default."""

    document: Document
    count: int
    side: str


def build_ordinary_npc_document(name: str, game: AnyGame, description: str = "") -> Document:
    """Return the character file of an NPC with ordinary numbers.

    Raises `BadFileError` if `game` has no `ordinary_npc`.
    """
    if game.ordinary_npc is None:
        raise BadFileError([Diagnostic(f"{game.title} cannot make an NPC from a name alone.")])
    document = {"game": game.name, "name": name, **game.ordinary_npc}
    return {**document, "description": description} if description else document


def parse_npc_definition(line: str, game: AnyGame) -> NpcDefinition:
    """Parse `Raider x4: health 21, attack 5`, or `Mara Voss, chandler, nervous`.

    Raises `BadFileError` for numbers without a colon, so that they never become a description.
    """
    if game.ordinary_npc is None or _has_stats(line, game):
        return NpcDefinition(*parse_npc_line(line, game), ENEMIES)
    name_and_count, *description = re.split("[,:]", line, maxsplit=1)
    name, count = split_name_and_count(name_and_count)
    document = build_ordinary_npc_document(name, game, "".join(description).strip(" ,"))
    return NpcDefinition(document, count, NEUTRAL)


def _has_stats(line: str, game: AnyGame) -> bool:
    if not (keys := _list_stat_keys(game)):
        return False
    name, colon, stats = line.partition(":")
    if colon and "," not in name:
        first_words = re.findall(r"(?:^|,)\s*(\w+)", stats)
        has_key = any(normalize_name(word) in keys for word in first_words)
        return has_key or any(map(str.isdecimal, stats))
    words_before_numbers = _WORD_BEFORE_NUMBER.findall(line)
    return any(
        difflib.get_close_matches(normalize_name(word), keys, 1, _MIN_KEY_SIMILARITY)
        for word in words_before_numbers
    )


@cache
def _list_stat_keys(game: AnyGame) -> tuple[str, ...]:
    """Return the normalised keys of a file's `npc`, and the words of which they consist."""
    field = game.character_file.model_fields.get("npc")
    model_class = unwrap_annotation(field.annotation).model_class if field else None
    if model_class is None or not issubclass(model_class, DocumentModel):
        return ()
    keys = *model_class.model_fields, *model_class.key_aliases
    return tuple({normalize_name(word) for key in keys for word in (key, *key.split("_"))})
