"""`tablekeep generate`: prints a pack that holds one generated adventure."""

import click

from tablekeep.cli.completion import complete_games
from tablekeep.cli.lab_options import add_lab_options
from tablekeep.cli.rendering.output import echo_json
from tablekeep.generator.api import generate
from tablekeep.generator.options import LENGTHS, TARGET_RATES
from tablekeep.rules.content import Pack


@click.command("generate")
@click.argument("game", shell_complete=complete_games)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same adventure.")
@click.option(
    "--party",
    multiple=True,
    metavar="FILE",
    help="A character’s file, or a ready-made character’s name. Repeat it for more. The default is "
    "the ready-made party.",
)
@click.option(
    "--difficulty",
    type=click.Choice(list(TARGET_RATES), case_sensitive=False),
    default="normal",
    show_default=True,
    help="The party finishes about 95%, 80% or 55% of the time.",
)
@click.option(
    "--length",
    type=click.Choice(LENGTHS, case_sensitive=False),
    default="medium",
    show_default=True,
    help="How many rooms or mishaps it has.",
)
@click.option("--theme", default="", metavar="NAME", help="The default is chosen by the seed.")
@add_lab_options
def command(
    game: str,
    seed: int | None,
    party: tuple[str, ...],
    difficulty: str,
    length: str,
    theme: str,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Make an adventure that is tuned for a party, and print it as a pack in YAML.

    The output is complete by itself: a table draws the map from its rows.
    """
    result = generate(
        game,
        seed=seed,
        party=party,
        difficulty=difficulty,
        length=length,
        theme=theme,
        options=options,
        packs=packs,
    )
    if as_json:
        echo_json(result.document)
    else:
        # A pack is UTF-8, whatever the encoding of the console.
        click.echo(result.yaml.encode(), nl=False)
