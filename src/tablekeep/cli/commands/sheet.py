"""`tablekeep sheet`: validate a character file and print its sheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tablekeep.cli.game_options import pack_option, rules_option
from tablekeep.cli.options import json_option
from tablekeep.cli.rendering.json_output import serialize_character_summary
from tablekeep.cli.rendering.output import echo_json, echo_text, escape_control_characters
from tablekeep.errors import TablekeepError
from tablekeep.files.characters import LoadedCharacter, load_character, parse_character_lenient
from tablekeep.files.game_registry import build_rules_context, find_game, list_game_names
from tablekeep.rules.content import Pack
from tablekeep.rules.context import GM, RulesContext, ViewContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.words import find_name

if TYPE_CHECKING:
    from tablekeep.table.views.sheet_view import SheetView


@click.command("sheet")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--html", "as_html", is_flag=True, help="Print a web page, ready for a printer.")
@click.option("--blank", is_flag=True, help="A web page to fill in. FILE may be a game’s name.")
@rules_option
@pack_option
@json_option
def command(
    file: Path,
    as_html: bool,
    blank: bool,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Check a character file, and show the sheet with its odds.

    To print it: tablekeep sheet FILE --html > sheet.html, and open that in a browser.
    """
    if as_json and (as_html or blank):
        raise click.UsageError("--json cannot go with --html or --blank, which print a web page.")
    if as_json:
        echo_json(serialize_character_summary(load_character(file, options, packs)))
        return
    # Imported here so that `--json` does not load the table and sheet packages.
    from tablekeep.cli.rendering.sheet import print_sheet
    from tablekeep.sheets.blank_sheet import make_blank_sheet
    from tablekeep.sheets.standalone_page import render_page

    if blank and not file.is_file() and find_name(str(file), list_game_names()):
        game = find_game(str(file))
        largest_sheet = _build_largest_sheet(game, build_rules_context(game, options, packs))
        click.echo(render_page(make_blank_sheet(largest_sheet), game.title))
        return
    loaded = load_character(file, options, packs)
    sheet, title = _build_sheet(loaded), loaded.game.title
    if as_html or blank:
        click.echo(render_page(make_blank_sheet(sheet) if blank else sheet, title))
    else:
        print_sheet(sheet, title)
    for notice in () if blank else loaded.notices:
        if as_html:
            click.echo(escape_control_characters(f"Notice: {notice}"), err=True)
        else:
            echo_text(f"Notice: {notice}")


def _build_sheet(loaded: LoadedCharacter) -> "SheetView":
    from tablekeep.table.views.sheet_view import build_standalone_sheet

    view_context: ViewContext[Any, Any, Any] = ViewContext(loaded.game.state(), loaded.context, GM)
    return build_standalone_sheet(view_context, loaded.game, loaded.character)


def _build_largest_sheet(game: AnyGame, context: RulesContext[Any]) -> "SheetView":
    """Return the template character's sheet with the most sections, as the layout of a blank."""
    documents = (
        {"game": game.name, **template.document} for template in context.content.characters.values()
    )
    sheets = [
        _build_sheet(parse_character_lenient(document, game, context)) for document in documents
    ]
    if not sheets:
        raise TablekeepError(f"{game.title} has no ready-made character. Give a character’s file.")
    return max(sheets, key=lambda sheet: len(sheet.blocks) + len(sheet.card.status.bars))
