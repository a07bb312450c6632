"""Options and argument parsing that several commands share. Importing this loads no game."""

import re
from pathlib import Path

import click

_NEGATIVE_EXPRESSION = re.compile(r"-+(?:[0-9.({\s]|d[0-9%f]|[a-z]+\()", re.IGNORECASE)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

data_option = click.option(
    "--data",
    "data_directory",
    type=click.Path(file_okay=False, path_type=Path),
    help="The directory that holds the tables. The default is your user's data directory.",
)


class ExpressionCommand(click.Command):
    """A command whose arguments may start with a minus sign, as `-1d6` does."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A leading space stops click from parsing an option, and the dice parser ignores it.
        return super().parse_args(
            ctx, [f" {arg}" if _NEGATIVE_EXPRESSION.match(arg) else arg for arg in args]
        )
