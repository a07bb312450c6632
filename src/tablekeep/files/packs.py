"""Loads, validates and writes homebrew packs, which have the format of the built-in content."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tablekeep.arguments import check_arguments
from tablekeep.files.character_resolver import build_template_document
from tablekeep.files.characters import read_character
from tablekeep.files.documents import FORMAT_VERSION, BadFileError, write_document
from tablekeep.files.event_checks import create_event_validator, parse_whole_check
from tablekeep.files.game_registry import (
    build_rules_context,
    find_document_game,
    find_game,
    parse_pack,
)
from tablekeep.files.pack_archive import PackFile, open_pack_file
from tablekeep.rules.adventure.pictures import (
    PictureUse,
    iterate_picture_uses,
    normalize_picture_name,
)
from tablekeep.rules.adventure.schema import SceneSpec
from tablekeep.rules.adventure.validation import AdventureValidator
from tablekeep.rules.content import Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import Document, KeyPath, ValidationReport
from tablekeep.rules.words import format_unknown_name


@check_arguments()
def load_pack(path: Path | str, others: Iterable[Pack | Path | str] = ()) -> Pack:
    """Load a pack file or archive, which may refer to items in `others`. Raises `BadFileError`."""
    return read_pack_file(open_pack_file(Path(path)), others)


def read_pack_file(pack_file: PackFile, others: Iterable[Pack | Path | str] = ()) -> Pack:
    """As `load_pack`. The pictures that the pack names must exist, but are not read."""
    document, file = pack_file.parse_text(), pack_file.name
    pack = read_pack(document, find_document_game(document, file), load_packs(others), file)
    check_pictures(pack, pack_file, report := ValidationReport(document))
    if report.errors:
        raise BadFileError(report.errors, file)
    return pack


@check_arguments()
def load_packs(packs: Iterable[Pack | str | PathLike[str]]) -> tuple[Pack, ...]:
    """Load each path in `packs`. A pack may refer to items in those before it."""
    loaded: tuple[Pack, ...] = ()
    for pack in packs:
        loaded += (pack if isinstance(pack, Pack) else load_pack(Path(pack), loaded),)
    return loaded


def read_pack(
    document: Document,
    game: AnyGame,
    earlier_packs: Iterable[Pack] = (),
    file: str = "",
    options: Mapping[str, object] | None = None,
) -> Pack:
    """Return the pack, checked against the built-in content and `earlier_packs`.

    Raises `BadFileError` for invalid structure, an unknown name or an illegal character.
    """
    pack, report = parse_pack(document, game, file)
    check_pack(pack, game, build_rules_context(game, options, (*earlier_packs, pack)), report)
    if report.errors:
        raise BadFileError(report.errors, file)
    return pack


def write_pack(pack: Pack) -> str:
    header = {"game": find_game(pack.game).name, "version": FORMAT_VERSION, "name": pack.name}
    return write_document(header | pack.as_document | header)


def list_picture_uses(pack: Pack) -> list[PictureUse]:
    portraits = (
        PictureUse(template.portrait_name, "portrait", (kind, index, "portrait"))
        for kind, templates in (("characters", pack.characters), ("creatures", pack.creatures))
        for index, template in enumerate(templates.values())
        if template.portrait_name
    )
    return [*iterate_picture_uses(pack.adventures, ("adventures",)), *portraits]


def check_pictures(pack: Pack, pack_file: PackFile, report: ValidationReport) -> None:
    """Add an error to `report` for each picture that `pack` names and `pack_file` lacks."""
    for use in list_picture_uses(pack):
        try:
            if pack_file.find_picture(normalize_picture_name(use.name)) is None:
                report.add_error(use.path, f"The picture “{use.name}” is not with the pack.")
        except ValueError as error:
            report.add_error(use.path, str(error))


def check_pack(
    pack: Pack, game: AnyGame, context: RulesContext[Any], report: ValidationReport
) -> None:
    """Add each unknown name and each illegal character in `pack` to `report`.

    `context` must include the pack.
    """
    pack.check_references(context.content, report)
    validator = AdventureValidator(
        game.title,
        context.content.characters,
        context.content.creatures,
        game.trials.spec_class if game.trials else None,
        report,
    )
    for index, adventure in enumerate(pack.adventures.values()):
        validator.check_adventure(adventure, ("adventures", index))
        if any(scene.events for scene in adventure.scenes):
            event_validator = create_event_validator(game, context, report)
            event_validator.check_events(adventure, ("adventures", index))
        for scene_index, scene in enumerate(adventure.scenes):
            _check_scene_rules(
                scene, ("adventures", index, "scenes", scene_index), game, context, report
            )
    shows_tables = any(topic.table for topic in pack.reference.values())
    tables = game.tables(context.content) if shows_tables else {}
    for index, topic in enumerate(pack.reference.values()):
        if topic.table and topic.table not in tables:
            message = format_unknown_name("table", topic.table, tables)
            report.add_unknown_name_error(("reference", index, "table"), message)
    for kind, templates in (("characters", pack.characters), ("creatures", pack.creatures)):
        for index, template in enumerate(templates.values()):
            if report.is_full:
                return
            document = build_template_document(template, game)
            try:
                read_character(document, game, context, parent_report=report)
            except BadFileError as error:
                for diagnostic in error.problems:
                    report.add_nested((kind, index), diagnostic, f"{template.name}: ")


def _check_scene_rules(
    scene: SceneSpec,
    path: KeyPath,
    game: AnyGame,
    context: RulesContext[Any],
    report: ValidationReport,
) -> None:
    for index, check in enumerate(scene.checks):
        try:
            parse_whole_check(game, context, check.check)
        except InvalidChoiceError as error:
            report.add_error((*path, "checks", index), str(error))
    for index, group in enumerate(scene.creatures):
        if report.is_full or (document := group.build_character_document(game.name)) is None:
            continue
        try:
            read_character(document, game, context, parent_report=report)
        except BadFileError as error:
            for diagnostic in error.problems:
                report.add_nested((*path, "creatures", index), diagnostic, f"{group.name}: ")
