"""`tablekeep new`: create a character file, interactively or at random."""

from collections.abc import Mapping
from pathlib import Path

import click

from tablekeep.cli.completion import complete_games
from tablekeep.cli.game_options import pack_paths_option, rules_option
from tablekeep.cli.options import json_option
from tablekeep.cli.rendering.output import echo_json, write_file
from tablekeep.cli.repl.builder_rolls import generate_random_answers, take_prerequisite_offers
from tablekeep.files.characters import build_character_document
from tablekeep.files.documents import write_document
from tablekeep.rules.fields import Value
from tablekeep.table import Choice, Table
from tablekeep.table.offers.character_builder import CREATE_OFFER_ID


@click.command("new")
@click.argument("game", shell_complete=complete_games)
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--random", "at_random", is_flag=True, help="Ask nothing, and roll one up.")
@click.option("--seed", type=int, help="Roll the same dice on every run.")
@rules_option
@pack_paths_option
@json_option
def command(
    game: str,
    file: Path | None,
    at_random: bool,
    seed: int | None,
    options: dict[str, str],
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Make a character, by questions or at random.

    Their file is written to FILE, or else printed.
    """
    if file and as_json:
        raise click.UsageError("--json prints the character, so it cannot go with a FILE.")
    if file and file.exists():
        raise click.ClickException(f"{file} already exists. Choose another name.")
    if file and not file.parent.is_dir():
        raise click.ClickException(f"The directory {file.parent} does not exist.")
    with Table.create(game, options=options) as table:
        if seed is not None:
            table.seed(seed)
        if packs:
            table.add_pack(*packs)
        if at_random:
            take_prerequisite_offers(table)
        values = generate_random_answers(table) if at_random else _prompt_for_answers(table)
        table.submit_choice(Choice(CREATE_OFFER_ID, values=values))
        (character,) = table.state.characters
        document = build_character_document(character, table.game, table.vantage().context)
    if as_json:
        echo_json(document)
    elif file:
        write_file(file, write_document(document).encode())
        click.echo(f"Saved. To see the sheet: tablekeep sheet {file}", err=True)
    else:
        # Write bytes, so that redirected output is UTF-8 on Windows too.
        click.echo(write_document(document).encode(), nl=False)


def _prompt_for_answers(table: Table) -> Mapping[str, Value]:
    # Imported here so that `--random` does not load rich.
    from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
    from tablekeep.cli.repl.character_wizard import CharacterWizard

    try:
        return CharacterWizard(table, Terminal(use_stderr=True)).collect_answers()
    except (PromptCancelled, EOFError):
        raise click.Abort from None
