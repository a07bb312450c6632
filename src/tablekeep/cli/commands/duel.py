"""`tablekeep duel`: the odds of a fight between two characters."""

from typing import Literal

import click

from tablekeep.cli.completion import complete_files
from tablekeep.cli.lab_options import (
    add_lab_options,
    distance_option,
    game_option,
    melee_option,
    show_progress,
)
from tablekeep.cli.rendering.json_output import serialize_duel
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    format_percent,
    print_assumptions,
    print_heading,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.lab.duel import DUEL_SAMPLE_SIZE, compute_duel_odds
from tablekeep.lab.exact.duel import DuelResult
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.rules.content import Pack


@click.command("duel")
@click.argument("a", metavar="FILE_A", shell_complete=complete_files)
@click.argument("b", metavar="FILE_B", shell_complete=complete_files)
@click.option(
    "--first",
    type=click.Choice(["a", "b"], case_sensitive=False),
    help="Who attacks first. Without it, turn order is rolled for.",
)
@melee_option
@distance_option
@click.option(
    "--surprised",
    type=click.Choice(["a", "b"], case_sensitive=False),
    help="Who is taken by surprise.",
)
@click.option(
    "--fights",
    type=click.IntRange(min=1),
    default=DUEL_SAMPLE_SIZE,
    metavar="N",
    help=f"The size of the sample, if it is sampled. The default is {DUEL_SAMPLE_SIZE:,}.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="The seed, if it is sampled.")
@game_option
@add_lab_options
def command(
    a: str,
    b: str,
    first: Literal["a", "b"] | None,
    melee: bool,
    distance: int,
    surprised: Literal["a", "b"] | None,
    fights: int,
    seed: int,
    game: str,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Work out a duel. The two begin adjacent, and use the same tactics as in simulate.

    It is exact, but sampled if there are spells, potions, a distance or too many states. In place
    of a file, give the name of one of the game’s creatures or ready-made characters, or an NPC on
    one line.
    """
    # Not `lab.duel_odds`, which imports the simulation engines and does not return the names.
    resolver = create_resolver([a, b], game, options, packs)
    fighter_a, fighter_b = resolver.resolve_character(a), resolver.resolve_character(b)
    with show_progress("Fighting") as progress:
        result = compute_duel_odds(
            resolver.game,
            resolver.context,
            fighter_a,
            fighter_b,
            first,
            melee=melee,
            distance=distance,
            surprised=surprised,
            fights=fights,
            seed=seed,
            progress=progress,
        )
    if as_json:
        echo_json(serialize_duel(result, fighter_a.name, fighter_b.name))
    elif fighter_a.name == fighter_b.name:
        _print_duel(result, f"{fighter_a.name} (a)", f"{fighter_b.name} (b)")
    else:
        _print_duel(result, fighter_a.name, fighter_b.name)


def _print_duel(result: DuelResult, name_a: str, name_b: str) -> None:
    method = "exact" if result.exact else f"sampled, {result.fights:,} fights, seed {result.seed}"
    print_heading(f"{name_a} against {name_b}", method)
    click.echo()
    draws = {"Both fall": result.both_fall, "It never ends": result.never_ends}
    print_table(
        [
            (f"{name_a} wins", format_percent(result.a_wins), PercentBar(result.a_wins, "green")),
            (f"{name_b} wins", format_percent(result.b_wins), PercentBar(result.b_wins, "red")),
            *(
                (label, format_percent(chance), PercentBar(chance, "yellow"))
                for label, chance in draws.items()
                if chance
            ),
        ]
    )
    if result.rounds is not None:
        print_paragraph(f"It lasts {result.rounds:.1f} rounds on average.")
    winners = (
        (name_a, result.a_wins, result.a_health_left),
        (name_b, result.b_wins, result.b_health_left),
    )
    for name, chance, health in winners:
        if chance:
            print_paragraph(f"When {name} wins, it is with {health:.1f} health left on average.")
    click.echo()
    print_assumptions(result.assumptions)
