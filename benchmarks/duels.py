"""Duels, advice, balance and chapters: `python -m benchmarks.duels [--icepool]`.

Every time is cold, and includes building the tables. `--icepool` adds its exact duel, which takes
a minute or more. Run this from the project's root.
"""

import argparse
import json
import math
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.timing import (
    Comparison,
    compile_source,
    format_comparison_table,
    format_duration,
    format_markdown_table,
    format_size_table,
    time_best,
    time_once,
    time_process,
)
from tablekeep import lab
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.rules.enumeration import clear_caches
from tests.support.fighters import (
    load_arple,
    load_fighter,
    load_stat_line_fighter,
    make_random_fighter_document,
)
from tests.support.reference_combat import solve_duel_with_icepool

GUARD = {"health": 17, "attack": 4, "defence": 4, "damage": "1d8", "armour": 3}
RAIDER = {"health": 21, "attack": 5, "defence": 3, "damage": "1d10", "armour": 2}
DUEL_SEEDS = range(100, 120), range(7000, 7020)
PACK_WEAPON_COUNT = 1_000
RAIDER_FILE, ODO_FILE = "samples/arple/raider.yaml", "samples/arkana/odo.yaml"
ADVICE_SECONDS, PACK_ADVICE_SECONDS, WORST_DUEL_SECONDS = 0.8, 3, 0.3
ADVICE_CASES = (
    *(
        (
            f"{name.title()} against a raider, exact",
            "arple",
            f"samples/arple/{name}.yaml",
            RAIDER_FILE,
        )
        for name in ("brenna", "corvin", "isaude", "pell")
    ),
    ("Odo against a bandit in melee, exact", "arkana", ODO_FILE, "Bandit", "--melee"),
    ("Tamsin against a raider, with spells", "arple", "samples/arple/tamsin.yaml", RAIDER_FILE),
    ("Odo against a bandit, with spells", "arkana", ODO_FILE, "Bandit"),
    ("Pell against two wolves, sampled", "arple", "samples/arple/pell.yaml", "Wolf x2"),
)

Row = tuple[str, float] | tuple[str, float, float]


def time_stat_line_duel(health_multiplier: int = 1) -> float:
    a, b = (
        load_stat_line_fighter(**stats | {"health": stats["health"] * health_multiplier})
        for stats in (GUARD, RAIDER)
    )
    return time_best(partial(compute_duel_odds, *load_arple(), a, b, "a"), clear_caches, min_runs=3)


def compare_with_icepool() -> Comparison:
    peer_results = []
    peer_seconds = time_once(lambda: peer_results.append(solve_duel_with_icepool(GUARD, RAIDER)))
    result = compute_duel_odds(
        *load_arple(), load_stat_line_fighter(**GUARD), load_stat_line_fighter(**RAIDER), "a"
    )
    assert math.isclose(peer_results[0]["a"], result.a_wins, abs_tol=1e-12)
    return Comparison(
        "guard against raider, exact", time_stat_line_duel(), "icepool", peer_seconds, 1000
    )


def time_random_duel(seed: int) -> float:
    game, context = load_arple()
    rng = random.Random(seed)
    documents = [make_random_fighter_document(rng, context.content, n, traits=4) for n in "AB"]
    a, b = (load_fighter(document, game, context) for document in documents)
    return time_best(partial(compute_duel_odds, game, context, a, b), clear_caches, min_seconds=0)


def measure_random_duels() -> Iterator[Row]:
    for seeds in DUEL_SEEDS:
        timings = list(map(time_random_duel, seeds))
        label = f"of {len(seeds)} duels, up to 4 traits each (seeds from {seeds.start})"
        yield f"the median {label}", statistics.median(timings)
        yield f"the worst {label}", max(timings), WORST_DUEL_SECONDS
    sampled_duel = partial(lab.duel_odds, ODO_FILE, "Bandit")
    yield "a duel with spells, sampled", time_best(sampled_duel, clear_caches, min_runs=2)


def write_weapon_pack(directory: Path, game: str) -> Path:
    """Write a pack whose weapons have random stats, so that few of them are equivalent."""
    rng = random.Random(game)

    def make_weapon(index: int) -> dict[str, object]:
        damage = f"{rng.randint(1, 3)}d{rng.choice([4, 6, 8, 10, 12])}+{rng.randint(0, 3)}"
        weapon = {"name": f"Blade {index}", "damage": damage, "cost": rng.randint(5, 200)}
        if game == "arkana":
            return weapon | {"weight": rng.randint(1, 12)}
        skill = rng.choice(["Sword", "Axe", "Dagger", "Polearm"])
        return weapon | {"skill": skill, "attack": rng.randint(1, 5), "defence": rng.randint(1, 4)}

    path, weapons = directory / f"{game}.json", list(map(make_weapon, range(PACK_WEAPON_COUNT)))
    path.write_text(json.dumps({"game": game, "name": "Armoury", "weapons": weapons}))
    return path


def time_advice(*arguments: object, run_count: int) -> float:
    command = sys.executable, "-m", "tablekeep", "advise", "--seed", "1", *map(str, arguments)
    return time_process(command, run_count)


def measure_advice(pack_directory: Path) -> Iterator[list[str]]:
    """Yield the times of the whole command, with no pack and with `PACK_WEAPON_COUNT` weapons."""
    packs = {game: write_weapon_pack(pack_directory, game) for game in ("arple", "arkana")}
    for label, game, *arguments in ADVICE_CASES:
        seconds = time_advice(*arguments, run_count=2)
        pack_seconds = time_advice(*arguments, "--pack", packs[game], run_count=1)
        yield [
            label,
            format_against_target(seconds, ADVICE_SECONDS),
            format_against_target(pack_seconds, PACK_ADVICE_SECONDS),
        ]


def format_against_target(seconds: float, target_seconds: float) -> str:
    text = format_duration(seconds)
    return f"**{text}**" if seconds > target_seconds else text


def measure_sized_queries(scale: int) -> Iterator[Row]:
    yield "a plain duel (times the health)", time_stat_line_duel(scale)
    party = [f"samples/arple/{name}.yaml x{scale}" for name in ("brenna", "pell")]
    find_balance = partial(lab.how_many, party, RAIDER_FILE, seed=1)
    yield "`balance` for a party of 2 (times the party)", time_once(find_balance, clear_caches)
    rng = random.Random(scale)
    attributes = "body", "mind", "soul", "unnamed"
    challenges = [
        {"name": f"Chore {n}", "difficulty": rng.randint(5, 9), "attribute": rng.choice(attributes)}
        for n in range(4 * scale)
    ]
    apprentices = ["samples/apprentice/jack.yaml x2", "Wick x2"]
    for policy in ("spells", "no-spells"):
        solve_chapter = partial(lab.chapter_odds, challenges, apprentices, policy=policy)
        label = f"`chapter` of 4 challenges for 4, {policy} (times the challenges)"
        yield label, time_once(solve_chapter, clear_caches)


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--icepool", action="store_true")
    if parser.parse_args(arguments).icepool:
        print(format_comparison_table([compare_with_icepool()]), end="\n\n")
    compile_source()
    usual_rows = [*measure_random_duels(), *measure_sized_queries(1)]
    print(format_size_table("In Python", usual_rows, measure_sized_queries(10)), end="\n\n")
    headings = [
        "`advise`, the whole command",
        f"No pack (target {ADVICE_SECONDS} s)",
        f"{PACK_WEAPON_COUNT:,} pack weapons (target {PACK_ADVICE_SECONDS} s)",
    ]
    with tempfile.TemporaryDirectory() as directory:
        print(format_markdown_table(headings, measure_advice(Path(directory))))


if __name__ == "__main__":
    main(sys.argv[1:])
