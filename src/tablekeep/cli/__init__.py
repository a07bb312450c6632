"""The `tablekeep` command line."""

import os
from importlib import import_module
from typing import Any

import click

from tablekeep.cli.rendering.output import escape_control_characters, replace_unencodable_output
from tablekeep.errors import TablekeepError

COMMANDS = {
    "serve": "Start the table, and open the GM’s link.",
    "roll": "Roll dice, such as 4d6kh3.",
    "odds": "Show the exact odds of a roll.",
    "sheet": "Check a character file, and show its sheet.",
    "new": "Make a character, by questions or at random.",
    "play": "Run a table here, without a browser.",
    "duel": "Work out a duel exactly.",
    "simulate": "Fight an encounter many times.",
    "balance": "Find how many foes leave a party a given chance.",
    "advise": "Rank what the next points or money would buy.",
    "chapter": "Work out how a list of challenges will go.",
    "generate": "Make an adventure that is tuned for a party.",
    "playtest": "Have bots play an adventure many times.",
    "rules": "Show or search a game’s rules.",
    "schema": "Print the JSON Schema of a kind of file.",
    "tables": "List, rename, back up, restore, export and import tables.",
}


class _LazyGroup(click.Group):
    """Loads subcommand NAME from the attribute `command` of `tablekeep.cli.commands.NAME`.

    The module is imported only when invoked, so `roll` does not load the server or the games.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Return a stub for help and name completion, which would otherwise import every module."""
        summary = COMMANDS.get(cmd_name)
        return click.Command(cmd_name, short_help=summary) if summary else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            for suggestion in get_close_matches(args[0].lower(), COMMANDS, 1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {suggestion!r}?")
        for argument in args:
            if "\0" in argument:
                ctx.fail(f"The argument {argument!r} contains a NUL character.")
        name, _, remaining_args = super().resolve_command(ctx, args)
        command = import_module(f"{__name__}.commands.{name}").command if name else None
        return name, command, remaining_args

    def main(self, *args: Any, **kwargs: Any) -> Any:
        replace_unencodable_output()
        # The lab's matrices are small; on a busy machine, BLAS threads make them many times slower.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # On Windows, click would otherwise expand the * of 2d6*10 as a glob.
        return super().main(*args, windows_expand_args=False, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TablekeepError as error:
            raise click.ClickException(escape_control_characters(str(error))) from error
        except UnicodeEncodeError as error:
            # Invalid bytes in an argument are decoded to lone surrogates, which cannot be encoded.
            raise click.ClickException(
                f"The input is not valid text: it contains {error.object[error.start]!a}."
            ) from error


@click.group("tablekeep", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tablekeep", prog_name="tablekeep")
def main() -> None:
    """A live table, dice, exact odds and a fight lab for tabletop role-playing games."""
