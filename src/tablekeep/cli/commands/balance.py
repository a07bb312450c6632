"""`tablekeep balance`: how many enemies a party can beat with a given probability."""

import click

from tablekeep import lab
from tablekeep.cli.completion import complete_files
from tablekeep.cli.lab_options import (
    FIGHTERS_EPILOG,
    add_lab_options,
    add_sampling_options,
    game_option,
    show_progress,
)
from tablekeep.cli.rendering.json_output import serialize_balance
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    format_interval,
    format_percent,
    print_assumptions,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.lab.balance import BalanceResult
from tablekeep.rules.content import Pack


def _parse_probability(_: click.Context, __: click.Parameter, text: str) -> float:
    """Parse `90`, `90%` or `0.9` as 0.9."""
    try:
        number = float(text.strip().removesuffix("%"))
    except ValueError:
        number = 0
    probability = number if number < 1 and "%" not in text else number / 100
    if not 0 < probability < 1:
        raise click.BadParameter(
            f"expected a percentage above 0 and below 100, such as 90; got {text!r}."
        )
    return probability


@click.command("balance", epilog=FIGHTERS_EPILOG)
@click.argument("party", nargs=-1, required=True, metavar="PARTY...", shell_complete=complete_files)
@click.option(
    "--foe",
    metavar="FIGHTER",
    shell_complete=complete_files,
    help="Whom to count, if not an encounter’s commonest.",
)
@click.option(
    "--chance",
    default="90",
    callback=_parse_probability,
    metavar="PERCENT",
    help="The chance to win that the party should keep. The default is 90.",
)
@add_sampling_options(default_fights=10_000)
@game_option
@add_lab_options
def command(
    party: tuple[str, ...],
    foe: str | None,
    chance: float,
    fights: int | None,
    seed: int | None,
    targeting: str,
    game: str,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Find how many of a foe leave a party a given chance to win.

    PARTY is the party’s fighters, or one encounter file, whose other foes stay as they are.
    """
    with show_progress("Balancing") as progress:
        result = lab.how_many(
            party,
            foe,
            chance,
            fights=fights,
            seed=seed,
            targeting=targeting,
            progress=progress,
            game=game,
            options=options,
            packs=packs,
        )
    if as_json:
        echo_json(serialize_balance(result))
    else:
        _print_balance(result)


def _print_balance(result: BalanceResult) -> None:
    print_paragraph(result.verdict, bold=True)
    click.echo()
    rows = (
        (
            f"{'>' if point.count == result.count else ' '} {point.count} × {result.foe}",
            f"{point.fallen:.1f}",
            format_interval(point.wins.low, point.wins.high),
            format_percent(point.wins.value),
            PercentBar(point.wins.value, "green" if point.count <= result.count else "red"),
        )
        for point in result.curve
    )
    print_table(rows, "  against", "party fallen", "95% confidence", "party wins")
    min_fight_count = min(point.fights for point in result.curve)
    print_paragraph(f"At least {min_fight_count:,} fights for each count, with seed {result.seed}.")
    click.echo()
    print_assumptions(result.assumptions)
