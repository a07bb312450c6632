"""`tablekeep simulate`: Monte Carlo simulation of an encounter."""

from itertools import groupby
from pathlib import Path

import click

from tablekeep.cli.lab_options import (
    add_lab_options,
    add_sampling_options,
    distance_option,
    show_progress,
)
from tablekeep.cli.rendering.json_output import serialize_simulation
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    ResultRow,
    format_interval,
    format_percent,
    print_assumptions,
    print_heading,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.files.encounters import load_encounter
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.lab.simulation import (
    FightTranscript,
    SimulationResult,
    narrate_fight,
    run_simulation,
)
from tablekeep.rules.content import Pack

DEFAULT_FIGHTS = 100_000
_SIDE_COLOURS = ("green", "red", "magenta", "blue", "cyan")


@click.command("simulate")
@click.argument("file", type=click.Path(path_type=Path))
@add_sampling_options(default_fights=DEFAULT_FIGHTS)
@distance_option
@click.option("--surprised", metavar="SIDE", help="The side that is taken by surprise.")
@click.option("--narrate", is_flag=True, help="Also tell one sample fight.")
@add_lab_options
def command(
    file: Path,
    fights: int | None,
    seed: int | None,
    targeting: str,
    distance: int,
    surprised: str | None,
    narrate: bool,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Fight an encounter many times, and see how it goes.

    The file names a game, and lists the fighters on each of its sides.
    """
    encounter = load_encounter(file, options, packs)
    resolver = create_resolver([encounter])
    fight_arguments = resolver.game, resolver.context, encounter.sides
    with show_progress("Fighting") as progress:
        result = run_simulation(
            *fight_arguments,
            fights,
            seed,
            targeting,
            progress,
            distance=distance,
            surprised=surprised,
            default_fights=DEFAULT_FIGHTS,
        )
    transcript = None
    if narrate:
        transcript = narrate_fight(
            *fight_arguments, result.seed, targeting, distance=distance, surprised=surprised
        )
    if as_json:
        echo_json(serialize_simulation(result, encounter.name, transcript))
        return
    if transcript:
        _print_transcript(transcript)
    _print_simulation(encounter.name, result)


def _print_simulation(name: str, result: SimulationResult) -> None:
    print_heading(name, f"{result.fights:,} fights, seed {result.seed}")
    click.echo()
    colours = {
        side: _SIDE_COLOURS[index % len(_SIDE_COLOURS)] for index, side in enumerate(result.wins)
    }
    side_rows: list[ResultRow] = [
        (
            side,
            format_percent(wins.value),
            format_interval(wins.low, wins.high),
            PercentBar(wins.value, colours[side]),
        )
        for side, wins in result.wins.items()
    ]
    draws = {"all fall": result.draws - result.endless, "no end": result.endless}
    for kind, proportion in draws.items():
        if proportion * result.fights > 0.5:
            side_rows.append(
                (f"draw: {kind}", format_percent(proportion), "", PercentBar(proportion, "yellow"))
            )
    print_table(side_rows, "side", "wins", "95% confidence")
    fighter_rows = (
        (
            fighter.name,
            f"{fighter.health_left:.1f} of {fighter.health}",
            format_percent(fighter.fall_probability),
            PercentBar(fighter.fall_probability, colours[fighter.side]),
        )
        for fighter in result.fighters
    )
    print_table(fighter_rows, "fighter", "health left", "falls")
    if result.rounds is not None:
        print_paragraph(f"A fight lasts {result.rounds:.1f} rounds on average.")
        click.echo()
    print_assumptions(result.assumptions)


def _print_transcript(transcript: FightTranscript) -> None:
    for round_number, messages in groupby(transcript.messages, lambda item: item[0]):
        print_heading(f"Round {round_number}")
        for _, message in messages:
            print_paragraph(message.text, "  ")
    print_paragraph(
        f"This one goes to {transcript.winner}." if transcript.winner else "This one is a draw.",
        bold=True,
    )
    click.echo()
