"""Rolls against d20, and odds against icepool: `python -m benchmarks.dice [--quick] [WORD...]`.

Our times include parsing. icepool gets prebuilt calls, with its caches cleared before each, and
every pair of results is checked for agreement. `--quick` omits the cases that take icepool
seconds. Words select the rows that contain any of them.
"""

import argparse
import itertools
import random
import shutil
import sys
import sysconfig
from collections.abc import Callable, Iterator
from typing import NamedTuple

import d20
import icepool
from icepool import d

import tablekeep
from benchmarks.timing import (
    Comparison,
    compile_source,
    format_comparison_table,
    time_best,
    time_process,
)

ROLLS = {
    "1d20": "1d20",
    "1d20+5": "1d20+5",
    "4d6kh3": "4d6kh3",
    "2d20kl1+7": "2d20kl1+7",
    "8d6/2": "8d6/2",
    "2d6ro<3+1d8[fire]+4": "2d6ro<3+1d8[fire]+4",
    "3d6!": "3d6e6",
    "100d6": "100d6",
}
"""Maps an expression in our notation to the same in d20's."""

ROLL_TARGET_RATIO = 8
BATCH_SIZE = 500
MIN_TIMING_SECONDS = 0.1


class OddsCase(NamedTuple):
    expression: str
    build_peer_die: Callable[[], icepool.Die]
    target_ratio: int
    slow: bool = False


def make_exploding_die(sides: int) -> icepool.Die:
    """Return a die with the smallest explosion depth that truncates less than 10**-12."""
    return d(sides).explode(depth=next(n for n in itertools.count() if sides ** (n + 1) > 10**12))


def make_success_die(sides: int, target: int, failure: int = 0) -> icepool.Die:
    return d(sides).map(lambda face: (face >= target) - (face <= failure))


def make_rerolled_die(sides: int, faces: list[int]) -> icepool.Die:
    return d(sides).reroll(faces, depth=1)


ODDS_CASES = [
    OddsCase("100d6", lambda: 100 @ d(6), 100),
    OddsCase("1000d6", lambda: 1000 @ d(6), 100, slow=True),
    OddsCase("60d20", lambda: 60 @ d(20), 100),
    OddsCase("300dF", lambda: 300 @ (d(3) - 2), 100),
    OddsCase("80d6+50d8-30d4", lambda: 80 @ d(6) + 50 @ d(8) - 30 @ d(4), 100),
    OddsCase("150d12ro<3", lambda: 150 @ make_rerolled_die(12, [1, 2]), 100),
    OddsCase("100d10kh50", lambda: d(10).highest(100, 50), 150),
    OddsCase("50d100kh25", lambda: d(100).highest(50, 25), 150, slow=True),
    OddsCase("80d12kl30", lambda: d(12).lowest(80, 30), 150),
    OddsCase("200d20kh10", lambda: d(20).highest(200, 10), 150),
    OddsCase("100d6dl1", lambda: d(6).highest(100, 99), 150),
    OddsCase("60d20ro1kh30", lambda: make_rerolled_die(20, [1]).highest(60, 30), 150),
    OddsCase("100d10>=7", lambda: 100 @ make_success_die(10, 7), 10),
    OddsCase("500d10>=8f1", lambda: 500 @ make_success_die(10, 8, 1), 10),
    OddsCase("10d6!", lambda: 10 @ make_exploding_die(6), 10),
    OddsCase("25d10!", lambda: 25 @ make_exploding_die(10), 10, slow=True),
    OddsCase("10d10!!kh5", lambda: make_exploding_die(10).highest(10, 5), 10),
    OddsCase("4d6kh3", lambda: d(6).highest(4, 3), 10),
    OddsCase("3d6*2d8", lambda: (3 @ d(6)) * (2 @ d(8)), 10),
    OddsCase("3d6", lambda: 3 @ d(6), 10),
    OddsCase("2d20kh1+5", lambda: d(20).highest(2, 1) + 5, 10),
    OddsCase("8d6/2", lambda: (8 @ d(6)) // 2, 10),
    OddsCase("2d6ro<3+1d8+4", lambda: 2 @ make_rerolled_die(6, [1, 2]) + d(8) + 4, 10),
    OddsCase("5d10>=7", lambda: 5 @ make_success_die(10, 7), 10),
    OddsCase("(2d6)d8", lambda: (2 @ d(6)) @ d(8), 10),
    OddsCase("5d20dl1dh1", lambda: d(20).middle(5, 3), 10),
    OddsCase("30d10dl10dh10", lambda: d(10).middle(30, 10), 10),
    OddsCase(
        "{1d8!,1d6!}kh1", lambda: icepool.highest(make_exploding_die(8), make_exploding_die(6)), 10
    ),
    OddsCase(
        "{1d6,1d8,1d10,1d12}kh2", lambda: icepool.highest(*map(d, (6, 8, 10, 12)), keep=2), 10
    ),
    OddsCase("10d6 > 8d8", lambda: 10 @ d(6) > 8 @ d(8), 10),
    # These were added after the algorithms were tuned.
    OddsCase("70d8kh45", lambda: d(8).highest(70, 45), 150),
    OddsCase("120d20kl25", lambda: d(20).lowest(120, 25), 150),
    OddsCase("50d12ro1kl20", lambda: make_rerolled_die(12, [1]).lowest(50, 20), 150),
    OddsCase("40d12dl5dh5", lambda: d(12).middle(40, 30), 10),
    OddsCase("7d10!!kh3", lambda: make_exploding_die(10).highest(7, 3), 10),
    OddsCase("6d8kl2+2d4", lambda: d(8).lowest(6, 2) + 2 @ d(4), 10),
    OddsCase("12d6>=5f1", lambda: 12 @ make_success_die(6, 5, 1), 10),
    OddsCase(
        "{1d4,2d6,1d8,1d20,1d12}kh3",
        lambda: icepool.highest(d(4), 2 @ d(6), d(8), d(20), d(12), keep=3),
        10,
    ),
]


def clear_icepool_caches() -> None:
    icepool.d.cache_clear()
    icepool.Pool.clear_cache()
    icepool.math.comb_row_cache.clear()
    icepool.evaluator.sum_evaluator._cache.clear()


def compare_odds(case: OddsCase) -> Comparison:
    peer_results = []
    peer_seconds = time_best(
        lambda: peer_results.append(case.build_peer_die()), clear_icepool_caches, MIN_TIMING_SECONDS
    )
    # `tablekeep.odds` has no cache to clear.
    seconds = time_best(lambda: tablekeep.odds(case.expression), None, MIN_TIMING_SECONDS, 3)
    odds, die = tablekeep.odds(case.expression), peer_results[0]
    for total, weight in die.items():
        if abs(odds.weights.get(total, 0) / odds.denominator - weight / die.denominator()) > 1e-9:
            raise AssertionError(f"{case.expression} and its peer differ on {total}")
    return Comparison(
        f"odds of `{case.expression}`", seconds, "icepool", peer_seconds, case.target_ratio
    )


def time_roll(roll: Callable[[str], object], expressions: Iterator[str]) -> float:
    batch: list[str] = []

    def refill_batch() -> None:
        batch[:] = itertools.islice(expressions, BATCH_SIZE)

    return (
        time_best(
            lambda: [str(roll(expression)) for expression in batch],
            refill_batch,
            MIN_TIMING_SECONDS,
            3,
        )
        / BATCH_SIZE
    )


def compare_rolls(
    label: str, expressions: Iterator[str], peer_expressions: Iterator[str]
) -> Comparison:
    seconds = time_roll(tablekeep.roll, expressions)
    peer_seconds = time_roll(d20.roll, peer_expressions)
    return Comparison(label, seconds, "d20", peer_seconds, ROLL_TARGET_RATIO)


def generate_random_expressions() -> Iterator[str]:
    """Yield seeded sums of one to three terms, in the notation that we share with d20."""
    rng = random.Random(0)
    modifiers = ["", "", "", "kh2", "kl1", "ro1", "rr<3", "mi2", "e4"]
    for constant in itertools.count(1):
        terms = [
            f"{rng.randint(2, 8)}d{rng.choice([4, 6, 8, 10, 12, 20])}{rng.choice(modifiers)}"
            for _ in range(rng.randint(1, 3))
        ]
        yield f"{rng.choice(['+', ' + ', '-']).join(terms)}+{constant}"


def list_roll_cases() -> Iterator[tuple[str, Iterator[str], Iterator[str]]]:
    """Yield a label, our expressions and the peer's."""
    for pair in ROLLS.items():
        ours, theirs = map(itertools.repeat, pair)
        yield f"roll `{pair[0]}` with its text, repeated", ours, theirs
    for pair in ROLLS.items():
        ours, theirs = (map(f"{base}+{{}}".format, itertools.count(1)) for base in pair)
        yield f"roll `{pair[0]}+N` with its text, always new", ours, theirs
    yield (
        "roll random sums with their text, always new",
        generate_random_expressions(),
        generate_random_expressions(),
    )


def compare_processes() -> Iterator[Comparison]:
    def time_import_and_roll(package: str) -> float:
        return time_process(
            [sys.executable, "-c", f"import {package}; print({package}.roll('4d6kh3'))"]
        )

    peer_seconds = time_import_and_roll("d20")
    yield Comparison(
        "a process that imports and rolls once",
        time_import_and_roll("tablekeep"),
        "d20",
        peer_seconds,
        2,
    )
    command = shutil.which("tablekeep", path=sysconfig.get_path("scripts")) or "tablekeep"
    yield Comparison(
        "the `tablekeep roll` command",
        time_process([command, "roll", "4d6kh3"]),
        "d20",
        peer_seconds,
        1,
    )


def run_comparisons(quick: bool = False, words: list[str] | None = None) -> Iterator[Comparison]:
    def is_selected(name: str) -> bool:
        return not words or any(word in name for word in words)

    for label, expressions, peer_expressions in list_roll_cases():
        if is_selected(label):
            yield compare_rolls(label, expressions, peer_expressions)
    # icepool recurses once for each die of a sum.
    sys.setrecursionlimit(10_000)
    for case in ODDS_CASES:
        if is_selected(f"odds {case.expression}") and not (quick and case.slow):
            yield compare_odds(case)
    if is_selected("process"):
        yield from compare_processes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    compile_source()
    print(format_comparison_table(run_comparisons(arguments.quick, arguments.words)))


if __name__ == "__main__":
    main()
