"""Generates many adventures and has the bots play them.

python -m tests.generator.playthroughs --adventures 300
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from statistics import mean
from typing import NamedTuple

from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.generator.api import DEFAULT_PARTY_SIZE, generate_adventure
from tablekeep.generator.options import LENGTHS, TARGET_RATES, GenerationOptions
from tablekeep.playtesting.runner import Playtester
from tablekeep.playtesting.setup import build_setup

GAME_NAMES = ("apprentice", "arkana", "arple")
PARTY_SIZES = (4, 1, 2, 6, 3, 5)


class Trial(NamedTuple):
    game_name: str
    seed: int
    difficulty: str
    length: str
    party_size: int
    run_count: int


class TrialResult(NamedTuple):
    outcomes: Counter
    estimated_rate: float
    generation_seconds: float


def create_trial(game_name, seed, run_count, party_sizes=PARTY_SIZES):
    """Consecutive seeds cover every difficulty, party size and length."""
    difficulty = list(TARGET_RATES)[seed % 3]
    party_size = party_sizes[seed // 3 % len(party_sizes)]
    length = LENGTHS[(seed + seed // 3 + seed // 18) % 3]
    return Trial(game_name, seed, difficulty, length, party_size, run_count)


def run_trial(trial):
    game = find_game(trial.game_name)
    context = build_rules_context(game)
    names = cycle(list(context.content.characters)[:DEFAULT_PARTY_SIZE])
    first_index = trial.seed % DEFAULT_PARTY_SIZE
    party = [
        CharacterResolver(game, context).resolve_template(name)
        for name in islice(names, first_index, first_index + trial.party_size)
    ]
    options = GenerationOptions(trial.seed, trial.difficulty, trial.length)
    start_time = time.process_time()
    result = generate_adventure(game, context, party, options)
    seconds = time.process_time() - start_time
    adventure = result.pack.adventures[result.name]
    playtester = Playtester(build_setup(game, context, adventure, party))
    # A run's number seeds its dice. Adventures that shared a number would share their luck.
    run_numbers = range(trial.seed * trial.run_count, (trial.seed + 1) * trial.run_count)
    outcomes = Counter(playtester.run_playthrough(number).outcome for number in run_numbers)
    return TrialResult(outcomes, result.completion_rate, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_NAMES)
    parser.add_argument("--adventures", type=int, default=300, help="for each game")
    parser.add_argument("--runs", type=int, default=1, help="playthroughs of each adventure")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--party-sizes", type=int, nargs="+", default=PARTY_SIZES)
    parser.add_argument("--processes", type=int)
    arguments = parser.parse_args()
    trials = [
        create_trial(name, seed, arguments.runs, arguments.party_sizes)
        for name in arguments.games
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.adventures)
    ]
    groups = defaultdict(list)
    with ProcessPoolExecutor(arguments.processes) as executor:
        for trial, result in zip(trials, executor.map(run_trial, trials), strict=True):
            print(
                *trial[:-1],
                f"lab {result.estimated_rate:.0%}, {result.generation_seconds:.1f} s,",
                dict(result.outcomes),
                flush=True,
            )
            groups[trial.game_name, trial.difficulty].append(result)
    stuck_count = 0
    for (name, difficulty), results in groups.items():
        outcomes = sum((result.outcomes for result in results), Counter())
        stuck_count += outcomes["stuck"]
        print(
            f"{name} {difficulty}: bots finish {outcomes['completed'] / outcomes.total():.0%} of "
            f"{outcomes.total()}, lab {mean(result.estimated_rate for result in results):.0%}, "
            f"{outcomes['stuck']} stuck, slowest {max(r.generation_seconds for r in results):.1f} s"
        )
    sys.exit(1 if stuck_count else 0)


if __name__ == "__main__":
    main()
