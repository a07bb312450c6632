"""Detects whether a document is a character, an encounter or a pack, for clear error messages."""

from typing import Literal, get_args

from tablekeep.files.documents import BadFileError, get_value
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import Document, ensure_list
from tablekeep.rules.words import normalize_name

DocumentKind = Literal["character", "encounter", "pack"]
DOCUMENT_KINDS: tuple[DocumentKind, ...] = get_args(DocumentKind)

_KIND_DESCRIPTIONS = {
    "character": "a character",
    "encounter": "an encounter",
    "pack": "a homebrew pack",
}


def detect_document_kind(document: Document, game: AnyGame) -> DocumentKind | None:
    """Return the kind that the document's keys indicate, or None if they are inconclusive."""
    if get_value(document, "sides"):
        return "encounter"
    if get_value(document, "attributes") or get_value(document, "npc"):
        return "character"
    keys = set(map(normalize_name, document))
    character_keys, pack_keys = (
        set(map(normalize_name, model_class.model_fields))
        for model_class in (game.character_file, game.pack)
    )
    if keys & (character_keys - pack_keys):
        return None
    has_named_items = (
        isinstance(item, dict) and get_value(item, "name")
        for key in keys & pack_keys
        for item in ensure_list(get_value(document, key))[:1]
    )
    return "pack" if any(has_named_items) else None


def expect_kind(document: Document, game: AnyGame, kind: DocumentKind, file: str = "") -> None:
    """Raise `BadFileError` if `document` is recognisably of a kind other than `kind`."""
    if (actual_kind := detect_document_kind(document, game)) not in (kind, None):
        actual, expected = _KIND_DESCRIPTIONS[str(actual_kind)], _KIND_DESCRIPTIONS[kind]
        message = f"This is {actual}, and {expected} is expected here."
        raise BadFileError([Diagnostic(message, line=1)], file)
