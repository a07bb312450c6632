"""Playtests of the sample adventures: `python -m benchmarks.playtest [RUNS]`.

Each is the whole command, from cold caches. CPU time includes the workers and their start-up.
"""

import json
import os
import subprocess
import sys
import time

from benchmarks.timing import compile_source, format_duration, format_markdown_table
from tablekeep.files.game_registry import find_game
from tablekeep.playtesting.jobs import DEFAULT_RUNS

TARGET_SECONDS = 20


def get_children_cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def measure_playtest(game_name, runs):
    """Return the report, the elapsed seconds and the CPU seconds."""
    command = [sys.executable, "-m", "tablekeep", "playtest", game_name, "--json", "--seed", "1"]
    start, start_cpu = time.perf_counter(), get_children_cpu_seconds()
    output = subprocess.run([*command, "--runs", str(runs)], check=True, capture_output=True).stdout
    return json.loads(output), time.perf_counter() - start, get_children_cpu_seconds() - start_cpu


def main():
    compile_source()
    runs, rows = int(sys.argv[1]) if sys.argv[1:] else DEFAULT_RUNS, []
    target_seconds = TARGET_SECONDS * runs / DEFAULT_RUNS
    for game_name in ("arple", "arkana", "apprentice"):
        report, seconds, cpu_seconds = measure_playtest(game_name, runs)
        text = format_duration(seconds)
        rows.append(
            [
                find_game(game_name).title,
                f"{report['completed']:.0%}",
                format_duration(cpu_seconds / runs),
                text if seconds < target_seconds else f"**{text}**",
                f"under {format_duration(target_seconds)}",
            ]
        )
    headings = ["Game", "Completed", "CPU a playthrough", f"{runs} playthroughs", "Target"]
    print(format_markdown_table(headings, rows))


if __name__ == "__main__":
    main()
