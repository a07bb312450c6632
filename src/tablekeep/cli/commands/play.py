"""`tablekeep play`: run a table in the terminal."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablekeep.cli.completion import complete_games, complete_tables
from tablekeep.cli.game_options import rules_option
from tablekeep.cli.hangup import interrupt_on_hangup
from tablekeep.cli.options import data_option
from tablekeep.errors import TablekeepError

if TYPE_CHECKING:
    from tablekeep.table import Table
    from tablekeep.table.data_directory import Shelf

_LOCKED_MESSAGE = (
    "A running server, or another terminal, has a table open. "
    "Play it there, or stop that one and try again."
)


@click.command("play")
@click.argument("name", metavar="[TABLE]", default="", shell_complete=complete_tables)
@click.option(
    "--new", "game", metavar="GAME", shell_complete=complete_games, help="Start a table of GAME."
)
@click.option("--seed", type=int, help="Roll the same dice on every run.")
@click.option("--solo", is_flag=True, help="Play, while the table is the GM.")
@rules_option
@data_option
def command(
    name: str,
    game: str | None,
    seed: int | None,
    solo: bool,
    options: dict[str, str],
    data_directory: Path | None,
) -> None:
    """Run a table here, without a browser. It is one of the tables that `serve` keeps.

    TABLE is a table’s name or id. Without it, you are asked which.
    """
    from tablekeep.cli.rendering.table_view import print_log_lines
    from tablekeep.cli.rendering.terminal import Terminal
    from tablekeep.cli.repl.commands import COMMANDS
    from tablekeep.cli.repl.session import ReplSession
    from tablekeep.cli.repl.solo import begin_solo_play
    from tablekeep.table.data_directory import Shelf, back_up_if_due

    if options and not game:
        raise click.UsageError("--option goes with --new. At a table, change options under tools.")
    terminal = Terminal()
    with (
        interrupt_on_hangup(),
        closing(_open_table(Shelf(data_directory), name, game, options)) as table,
    ):
        if seed is not None:
            table.seed(seed)
        terminal.print_heading(table.name, f"{table.game.title}. Type a number, or help.")
        if solo:
            begin_solo_play(table)
        session = ReplSession(table, terminal, COMMANDS)
        print_log_lines(terminal, table.log(session.seat_context.viewer.seat, 5))
        try:
            session.run_loop()
        finally:
            back_up_if_due(table.database, ignore_interval=True)
    terminal.print_items("", f"“{table.name}” is saved.")


def _open_table(shelf: "Shelf", name: str, game: str | None, options: dict[str, str]) -> "Table":
    """Create a table of `game` if that is given; otherwise open `name`, or prompt for a table."""
    from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
    from tablekeep.cli.repl.table_picker import create_table, prompt_for_table
    from tablekeep.table.data_directory import TableNotFoundError
    from tablekeep.table.storage.database import DatabaseLockedError

    try:
        if game:
            return create_table(shelf, game, name, options)
        return shelf.open(shelf.find(name)) if name else prompt_for_table(shelf, Terminal())
    except DatabaseLockedError:
        raise TablekeepError(_LOCKED_MESSAGE) from None
    except TableNotFoundError as error:
        is_any_locked = any(summary.held for summary in map(shelf.read_summary, shelf.list_ids()))
        if is_any_locked:
            raise TablekeepError(
                f"No unlocked table is named “{name}”. {_LOCKED_MESSAGE}"
            ) from None
        raise TablekeepError(f"{error} To start a table, add --new GAME.") from None
    except (PromptCancelled, EOFError):
        raise click.Abort from None
