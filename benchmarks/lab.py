"""Simulations against a loop on d20: `python -m benchmarks.lab [--fights N]`.

Every time is cold: it includes building the transition tables and starting any worker. The peer
gets the same fights, and its results are checked against ours. Run this from the project's root.
"""

import argparse
import math
import random
import sys
import tracemalloc
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import starmap
from typing import Any

import d20

from benchmarks.timing import (
    format_duration,
    format_markdown_table,
    format_number,
    time_once,
)
from tablekeep.files.encounters import load_encounter
from tablekeep.lab.fight_setup import FightSetup, build_fight_setup
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.lab.simulation import SimulationResult, simulate_setup
from tablekeep.rules.enumeration import clear_caches
from tablekeep.workers.capacity import count_cores
from tests.support.fighters import (
    load_arple,
    load_fighter,
    make_random_fighter_document,
)
from tests.support.reference_combat import (
    make_reference_fighters,
    run_reference_fight,
)

TARGET_RATIO = 1000
PEER_FIGHT_COUNT = 400
WHOLE_PARTY = "the ready-made party"
CASTER_FIGHTS = (
    ("arple", "Ysolde Marrow", "Hired blade"),
    ("arple", WHOLE_PARTY, "Hired blade x4"),
    ("arkana", "Corwin Ash", "Bandit"),
    ("arkana", WHOLE_PARTY, "Veteran x4"),
)
CASTER_FIGHT_COUNTS = (2_000, 20_000)
SEEDS = range(100, 120)

Sides = Mapping[str, Sequence[Any]]


def time_simulation(
    setup: FightSetup, fight_count: int, max_cores: int | None
) -> tuple[float, SimulationResult]:
    """Return the seconds per fight, and the result."""
    results = []
    seconds = time_once(
        lambda: results.append(simulate_setup(setup, fight_count, 1, max_cores=max_cores)),
        clear_caches,
    )
    return seconds / fight_count, results[0]


def compare_with_d20(sides: Sides, fight_count: int) -> list[str]:
    """Return the peer's time per fight, and ours: on one core, on all, and at ten times."""
    game, context = load_arple()
    setup, winners = build_fight_setup(game, context, sides, "random"), []
    timings, results = zip(
        time_simulation(setup, fight_count, 1),
        time_simulation(setup, fight_count, None),
        time_simulation(setup, 10 * fight_count, None),
        strict=True,
    )
    assert results[0] == results[1]
    random.seed(1)
    run_peer_fight = partial(run_reference_fight, make_reference_fighters(sides, context), d20.roll)
    peer_seconds = time_once(
        lambda: winners.extend(run_peer_fight() for _ in range(PEER_FIGHT_COUNT))
    )
    side, wins = next(iter(results[0].wins.items()))
    standard_error = math.sqrt(wins.value * (1 - wins.value) / PEER_FIGHT_COUNT)
    assert (
        abs(winners.count(side) / PEER_FIGHT_COUNT - wins.value)
        < 4 * standard_error + 1 / PEER_FIGHT_COUNT
    )
    peer_seconds /= PEER_FIGHT_COUNT
    cells = [f"{format_duration(t)}, {format_number(peer_seconds / t)}×" for t in timings]
    verdict = "" if peer_seconds / timings[-1] >= TARGET_RATIO else " **missed**"
    return [format_duration(peer_seconds), *cells, f"{TARGET_RATIO:,}×{verdict}"]


def time_casters(game_name: str, party: str, enemies: str) -> list[str]:
    """`party` is a ready-made character's name, or `WHOLE_PARTY`."""
    resolver = create_resolver([], game_name)
    names = resolver.context.content.characters if party == WHOLE_PARTY else [party]
    sides = {"a": resolver.resolve_characters(names), "b": resolver.resolve_characters([enemies])}
    setup = build_fight_setup(resolver.game, resolver.context, sides, "random")
    timings = (time_simulation(setup, count, None)[0] * count for count in CASTER_FIGHT_COUNTS)
    return [f"{resolver.game.title}: {party} against {enemies}", *map(format_duration, timings)]


def make_random_sides(seed: int) -> Sides:
    game, context = load_arple()
    rng = random.Random(seed)
    return {
        side: [
            load_fighter(
                make_random_fighter_document(rng, context.content, f"{side} {n}"), game, context
            )
            for n in range(4)
        ]
        for side in ("Red", "Blue")
    }


def measure_peak_memory(sides: Sides, fight_count: int) -> str:
    tracemalloc.start()
    simulate_setup(build_fight_setup(*load_arple(), sides, "random"), fight_count, 1, max_cores=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{format_number(peak / 1e6)} MB"


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=500_000)
    options = parser.parse_args(arguments)
    ambush = load_encounter("samples/arple/ambush.yaml").sides

    encounters = {"the sample ambush": ambush}
    encounters |= {
        f"all with traits (seed {seed})": make_random_sides(seed) for seed in (100, 101, 102)
    }
    count, cores = options.fights, f"{count_cores()} cores"
    headings = [f"{count:,}, one core", f"{count:,}, {cores}", f"{10 * count:,}, {cores}"]
    rows = [[label, *compare_with_d20(sides, count)] for label, sides in encounters.items()]
    print(
        format_markdown_table(
            ["One fight of four a side", "d20", *headings, "Target at ten times"], rows
        )
    )
    headings = ["With spells and potions", *(f"{n:,} fights" for n in CASTER_FIGHT_COUNTS)]
    print("", format_markdown_table(headings, starmap(time_casters, CASTER_FIGHTS)), sep="\n")
    memory = measure_peak_memory(ambush, count // 2)
    print(f"\nEach process allocates at most {memory} for ambushes (guide: under 300 MB).")


if __name__ == "__main__":
    main(sys.argv[1:])
