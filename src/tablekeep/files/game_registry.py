"""Discovers games through their entry points, and loads their built-in content."""

import inspect
import re
from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from tablekeep.errors import TablekeepError
from tablekeep.files.documents import BadFileError, get_value, parse_document, read_file
from tablekeep.files.kind_detection import expect_kind
from tablekeep.rules.content import Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import validate_values
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.diagnostics import Diagnostic, get_line_number
from tablekeep.rules.validation.models import Document, NamedModel, ValidationReport
from tablekeep.rules.words import find_name, format_unknown_name, normalize_name

ENTRY_POINT_GROUP = "tablekeep.games"

_TOP_LEVEL_KEY_PATTERN = re.compile(rb"\n([^\s#-][^:\n]*):")
_HEADER_KEYS = {"game", "name", "version", "about"}

_last_merges: WeakKeyDictionary[Pack, tuple[Pack, Pack]] = WeakKeyDictionary()
"""For each pack in use: the content that it was last merged over, and the result."""


class UnknownGameError(TablekeepError):
    """No installed game has the requested name."""


def list_game_names() -> list[str]:
    return sorted(_discover_entry_points())


def find_game(name: str) -> AnyGame:
    """Return the installed game with this name, or raise `UnknownGameError`."""
    if (canonical_name := find_name(name, _discover_entry_points())) is None:
        raise UnknownGameError(format_unknown_name("game", name, list_game_names()))
    game: AnyGame = _discover_entry_points()[canonical_name].load()
    return game


def find_document_game(document: Document, file: str = "") -> AnyGame:
    """Return the game that the document's `game` key names, or raise `BadFileError`."""
    name = get_value(document, "game")
    if not isinstance(name, str):
        message, line = f"“game” is missing. Give one of: {', '.join(list_game_names())}.", 1
        for key, value in document.items():
            if (
                isinstance(value, str)
                and find_name(value, list_game_names())
                and normalize_name(key) != "name"
            ):
                message, line = format_unknown_name("key", key, ["game"]), get_line_number(key) or 1
        raise BadFileError([Diagnostic(message, line=line)], file)
    try:
        return find_game(name)
    except UnknownGameError as error:
        raise BadFileError([Diagnostic(str(error), line=get_line_number(name))], file) from None


def expect_game(document: Document, game: AnyGame, file: str = "") -> None:
    """Raise `BadFileError` unless `document` is for `game`."""
    if (document_game := find_document_game(document, file)) is not game:
        line = get_line_number(get_value(document, "game"))
        message = f"This is for {document_game.title}, and the game here is {game.title}."
        raise BadFileError([Diagnostic(message, line=line)], file)


def get_content_directory(game: AnyGame) -> Path:
    return Path(inspect.getfile(type(game))).with_name("content")


@cache
def load_builtin_content(game: AnyGame, omitted_names: frozenset[str] = frozenset()) -> Any:
    """Return the packs in the game's `content` directory, merged in file name order.

    Those of each subdirectory in `Game.optional_content` follow, unless it is in `omitted_names`.
    Each catalogue is loaded when it is first read, which raises `BadFileError` if it is invalid.
    """
    root = get_content_directory(game)
    optional = (root / name for name in game.optional_content if name not in omitted_names)
    paths = [path for directory in (root, *optional) for path in sorted(directory.glob("*.yaml"))]
    empty = game.pack(game=game.name, name=game.title)
    return _merge_packs(empty, (_open_builtin_pack(path, game, empty) for path in paths))


def _open_builtin_pack(path: Path, game: AnyGame, empty: Pack) -> Pack:
    """Return the pack at `path`. It is parsed and validated when one of its catalogues is read.

    A file whose catalogues cannot be listed without parsing it, such as JSON, is parsed at once.
    """
    data, catalogues = read_file(path), empty.catalogues

    @cache
    def parse_file() -> Pack:
        return parse_pack(parse_document(data, str(path)), game, str(path))[0]

    def load_items(kind: str) -> Iterable[NamedModel]:
        return parse_file().catalogues[kind].values()

    keys = {key.decode(errors="replace") for key in _TOP_LEVEL_KEY_PATTERN.findall(b"\n" + data)}
    kinds = keys - _HEADER_KEYS
    if not (kinds and kinds <= catalogues.keys()):
        return parse_file()
    return empty.model_copy(
        update={kind: catalogues[kind].defer_items(partial(load_items, kind)) for kind in kinds}
    )


def parse_pack(
    document: Document, game: AnyGame, file: str, *, is_stored: bool = False
) -> tuple[Pack, ValidationReport]:
    """Validate a pack's structure, but not its references. Raises `BadFileError`.

    The report is returned for `check_pack`. See `ValidationReport` for `is_stored`.
    """
    expect_game(document, game, file)
    expect_kind(document, game, "pack", file)
    report = ValidationReport(document, is_stored=is_stored)
    pack = report.validate_document(game.pack)
    if pack is None or report.errors:
        raise BadFileError(report.errors, file)
    return pack, report


def _merge_packs(content: Pack, packs: Iterable[Pack]) -> Pack:
    """Return `content` with `packs` merged over it, so a change to the last merges only that."""
    for pack in packs:
        last_merge = _last_merges.get(pack)
        if last_merge is None or last_merge[0] is not content:
            last_merge = _last_merges[pack] = content, content.merge_pack(pack)
        content = last_merge[1]
    return content


def build_rules_context(
    game: AnyGame, options: Mapping[str, object] | None = None, packs: Iterable[Pack] = ()
) -> RulesContext[Any]:
    """Return a context with validated `options`, and `packs` merged over the built-in content."""
    packs = tuple(packs)
    for pack in packs:
        if (pack_game := find_game(pack.game)) is not game:
            message = f"The pack “{pack.name}” is for {pack_game.title}, not {game.title}."
            raise TablekeepError(message)
    values = validate_values(game.options, options or {})
    omitted_names = frozenset(name for name in game.optional_content if not values[name])
    return RulesContext(
        values, _merge_packs(load_builtin_content(game, omitted_names), packs), packs
    )


@cache
def _discover_entry_points() -> dict[str, EntryPoint]:
    return {entry_point.name: entry_point for entry_point in entry_points(group=ENTRY_POINT_GROUP)}
