"""Options that the lab's commands share, and their progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from tablekeep.cli.completion import complete_games
from tablekeep.cli.game_options import pack_option, rules_option
from tablekeep.cli.options import json_option
from tablekeep.lab.fight_setup import (
    SLOW_FIGHT_SAMPLE_DIVISOR,
    TARGETING_DESCRIPTIONS,
    CountProgressCallback,
)
from tablekeep.lab.open_field import MAX_DISTANCE_SQUARES

Command = TypeVar("Command", bound=Callable[..., None])

PROGRESS_DELAY_SECONDS = 1.0
FIGHTERS_EPILOG = """A fighter is a file, the name of one of the game’s creatures or ready-made
characters, or an NPC on one line. Add x4 for four of them, as in "raider.yaml x4"."""

game_option = click.option(
    "--game",
    default="",
    shell_complete=complete_games,
    metavar="NAME",
    help="The game, if no file here names it.",
)

melee_option = click.option(
    "--melee", is_flag=True, help="Keep each fighter to their best melee weapon."
)

distance_option = click.option(
    "--distance",
    type=click.IntRange(1, MAX_DISTANCE_SQUARES),
    default=1,
    metavar="SQUARES",
    help="How far apart the sides begin. The default is 1, which is adjacent.",
)


def add_lab_options(command: Command) -> Command:
    """Add the parameters `options`, `packs` and `as_json` to `command`."""
    return rules_option(pack_option(json_option(command)))


def add_sampling_options(default_fights: int) -> Callable[[Command], Command]:
    """Return a decorator that adds the parameters `fights`, `seed` and `targeting`."""
    fights_option = click.option(
        "--fights",
        type=click.IntRange(min=1),
        metavar="N",
        help=(
            f"How many times to fight each fight. The default is {default_fights:,}, or "
            f"{default_fights // SLOW_FIGHT_SAMPLE_DIVISOR:,} with spells, potions or a distance."
        ),
    )
    seed_option = click.option("--seed", type=int, metavar="N", help="Make the run repeatable.")
    targeting_option = click.option(
        "--targeting",
        type=click.Choice(list(TARGETING_DESCRIPTIONS), case_sensitive=False),
        default="random",
        show_default=True,
        help="How each fighter chooses whom to attack.",
    )
    return lambda command: fights_option(seed_option(targeting_option(command)))


@contextmanager
def show_progress(label: str) -> Iterator[CountProgressCallback]:
    """Yield a progress callback that writes to standard error after `PROGRESS_DELAY_SECONDS`.

    It draws a bar on a terminal, and otherwise prints a line for every 10%.
    """
    start_time, shown_percent, is_terminal = time.monotonic(), 0, sys.stderr.isatty()

    def report_progress(completed_count: int, total_count: int) -> None:
        nonlocal shown_percent
        step = 1 if is_terminal else 10
        percent = 100 * completed_count // total_count // step * step
        if percent > shown_percent and time.monotonic() - start_time > PROGRESS_DELAY_SECONDS:
            shown_percent = percent
            bar = f"\r{label} [{'#' * (percent // 4):-<25}]" if is_terminal else label
            click.echo(f"{bar} {percent}%", err=True, nl=not is_terminal)

    try:
        yield report_progress
    finally:
        if is_terminal and shown_percent:
            click.echo(f"\r{'':{len(label) + 34}}\r", err=True, nl=False)
