"""`tablekeep schema`: print a JSON Schema, for completion and validation in an editor."""

from typing import cast

import click

from tablekeep.cli.completion import complete_games
from tablekeep.cli.rendering.output import echo_json
from tablekeep.files.game_registry import find_game
from tablekeep.files.json_schema import build_json_schema
from tablekeep.files.kind_detection import DOCUMENT_KINDS, DocumentKind


@click.command("schema")
@click.argument("game", shell_complete=complete_games)
@click.argument("kind", type=click.Choice(DOCUMENT_KINDS, case_sensitive=False))
@click.option("--json", is_flag=True, expose_value=False, help="It is JSON with or without this.")
def command(game: str, kind: str) -> None:
    """Print the JSON Schema of one kind of a game’s files."""
    echo_json(build_json_schema(find_game(game), cast(DocumentKind, kind)))
