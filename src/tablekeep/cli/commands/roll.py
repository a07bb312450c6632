"""`tablekeep roll`: roll dice."""

import random

import click

from tablekeep.cli.options import ExpressionCommand, json_option
from tablekeep.cli.rendering.output import echo_json, echo_text
from tablekeep.dice import roll_json, roll_many


@click.command("roll", cls=ExpressionCommand)
@click.argument("expression", nargs=-1, required=True)
@click.option("--times", type=click.IntRange(min=1), metavar="N", help="Roll N times.")
@click.option("--seed", type=int, metavar="N", help="Make the roll repeatable.")
@click.option("--dice", metavar="4,2,6", help="What real dice showed, in the order rolled.")
@json_option
def command(
    expression: tuple[str, ...],
    times: int | None,
    seed: int | None,
    dice: str | None,
    as_json: bool,
) -> None:
    """Roll dice, such as 4d6kh3 or "1d20+5 >= 15".

    Dice are marked ~1~ dropped, 1r rerolled, 6! exploded, 1->2 changed, 8* success, 1f failure.
    """
    text = " ".join(part.strip() for part in expression)
    if dice is not None and seed is not None:
        raise click.UsageError("--seed has no use with --dice, which gives every face.")
    if dice is None:
        rolls = roll_many(text, times or 1, rng=random.Random(seed))
    else:
        rolls = roll_many(text, times or 1, faces=dice)
    if not as_json:
        echo_text("\n".join([*map(str, rolls), f"Rolled {rolls[0].words}."]))
    elif times is None:
        echo_json(roll_json(rolls[0]))
    else:
        totals = [roll.total for roll in rolls]
        echo_json({"total": sum(totals), "totals": totals, "rolls": [*map(roll_json, rolls)]})
