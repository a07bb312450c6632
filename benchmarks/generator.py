"""The CPU time of one tuned adventure: `python -m benchmarks.generator [--seeds N]`.

Each is a run of `tablekeep generate` in a new process, so its time includes start-up.
"""

import argparse
import os
import statistics
import subprocess
import sys

from benchmarks.timing import compile_source, format_duration, format_markdown_table
from tablekeep.generator.options import LENGTHS, TARGET_RATES

GAME_NAMES = ("apprentice", "arkana", "arple")
TARGET_SECONDS = 5


def measure_cpu_seconds(game_name, seed):
    options = [
        f"--seed={seed}",
        f"--difficulty={list(TARGET_RATES)[seed % 3]}",
        f"--length={LENGTHS[(seed + seed // 3) % 3]}",
    ]
    before = os.times()
    command = [sys.executable, "-m", "tablekeep", "generate", game_name, *options]
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    return after.children_user + after.children_system - sum(before[2:4])


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.generator", description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = range(parser.parse_args().seeds)
    compile_source()
    rows = []
    for game_name in GAME_NAMES:
        timings = [measure_cpu_seconds(game_name, seed) for seed in seeds]
        durations = statistics.median(timings), max(timings), TARGET_SECONDS
        rows.append([game_name, *map(format_duration, durations)])
    print(format_markdown_table(["Game", "Median", "Slowest", "Target"], rows))


if __name__ == "__main__":
    main()
