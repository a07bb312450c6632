"""`tablekeep odds`: the distribution of one or more dice expressions."""

import random

import click

from tablekeep.cli.options import ExpressionCommand, json_option
from tablekeep.cli.rendering.odds_report import format_odds_report
from tablekeep.cli.rendering.output import echo_json, echo_text
from tablekeep.dice import odds, odds_csv, odds_json, parse


@click.command("odds", cls=ExpressionCommand)
@click.argument("expressions", nargs=-1, required=True, metavar="EXPRESSION...")
@click.option("--at-least", "statistic", flag_value="at_least", help="Chart each total or more.")
@click.option("--at-most", "statistic", flag_value="at_most", help="Chart each total or less.")
@click.option("--all", "show_all", is_flag=True, help="Give every total a row, however many.")
@click.option("--seed", type=int, metavar="N", help="Seed odds that have to be sampled.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@json_option
def command(
    expressions: tuple[str, ...],
    statistic: str | None,
    show_all: bool,
    seed: int | None,
    as_csv: bool,
    as_json: bool,
) -> None:
    """Show the exact odds of a roll, such as 4d6kh3.

    Give several to see them side by side, with the chance that each beats another. Put quotes
    around one that has spaces.
    """
    if as_csv and as_json:
        raise click.UsageError("Choose one of --csv and --json.")
    texts = [parse(text.strip()).text for text in expressions]
    rng = None if seed is None else random.Random(seed)
    distributions = [odds(text, for_export=as_csv or as_json, rng=rng) for text in texts]
    if as_json:
        echo_json(odds_json(*distributions))
    elif as_csv:
        click.echo(odds_csv(*distributions), nl=False)
    else:
        echo_text("\n".join(format_odds_report(distributions, statistic or "chance", show_all)))
