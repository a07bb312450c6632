"""Prompts for a table to open or create."""

from collections.abc import Mapping

from tablekeep.cli.rendering.terminal import Terminal
from tablekeep.cli.repl.field_prompts import FieldPrompter
from tablekeep.errors import TablekeepError
from tablekeep.files.game_registry import find_game, list_game_names
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.words import find_name
from tablekeep.table import Table
from tablekeep.table.data_directory import Shelf

_NEW_TABLE_OPTION = Option("", "A new table")


def prompt_for_table(shelf: Shelf, terminal: Terminal) -> Table:
    prompter = FieldPrompter(terminal)
    summaries = sorted(
        map(shelf.read_summary, shelf.list_ids()), key=lambda summary: -(summary.played or 0)
    )
    if summaries:
        table_options = (
            *(
                Option(summary.id, summary.name, summary.fault or summary.game)
                for summary in summaries
            ),
            _NEW_TABLE_OPTION,
        )
        table_field = Field(
            "choice", "table", "Table", table_options[0].value, options=table_options
        )
        if table_id := prompter.prompt_value(table_field, table_field.default):
            return shelf.open(str(table_id))
    game_options = tuple(
        Option(game.name, game.title, game.blurb) for game in map(find_game, list_game_names())
    )
    game = prompter.prompt_value(
        Field("choice", "game", "Game", "", options=game_options), game_options[0].value
    )
    name = prompter.prompt_value(
        Field("text", "name", "The table’s name", ""), _make_default_name(shelf, str(game))
    )
    return create_table(shelf, str(game), str(name), {})


def create_table(shelf: Shelf, game: str, name: str, options: Mapping[str, object]) -> Table:
    """Create a table, with a default name if `name` is empty. Raises if `name` is in use."""
    if find_name(name, _list_table_names(shelf)):
        raise TablekeepError(f"A table named “{name}” already exists. Choose another name.")
    return shelf.create(game, name or _make_default_name(shelf, game), options)[1]


def _list_table_names(shelf: Shelf) -> list[str]:
    return [shelf.read_summary(table_id).name for table_id in shelf.list_ids()]


def _make_default_name(shelf: Shelf, game: str) -> str:
    title, used_names = find_game(game).title, _list_table_names(shelf)
    names = (f"{title} {number}" for number in range(1, len(used_names) + 2))
    return next(name for name in names if not find_name(name, used_names))
