"""Shares a playtest's runs among the cores. A run's seed depends only on its index."""

import secrets

from tablekeep.playtesting.playthrough import Playthrough
from tablekeep.playtesting.runner import Playtester
from tablekeep.playtesting.setup import PlaytestSetup
from tablekeep.workers.gc_threshold import raise_gc_threshold
from tablekeep.workers.task_sharing import run_shared_tasks
from tablekeep.workers.worker import ProgressCallback

DEFAULT_RUNS = 200
MAX_RUNS = 100_000


def generate_seed() -> int:
    return secrets.randbelow(1_000_000)


def run_playthroughs(
    setup: PlaytestSetup,
    runs: int,
    seed: int,
    on_progress: ProgressCallback,
    max_processes: int | None = None,
) -> list[Playthrough]:
    playthroughs: dict[int, Playthrough] = {}
    run_shared_tasks(
        _PlaythroughTask(setup, seed), runs, playthroughs.__setitem__, on_progress, max_processes
    )
    return [playthroughs[index] for index in range(runs)]


class _PlaythroughTask:
    def __init__(self, setup: PlaytestSetup, seed: int) -> None:
        self._setup, self._seed, self._playtester = setup, seed, Playtester(setup)

    def __reduce__(self) -> tuple[object, ...]:
        return _PlaythroughTask, (self._setup, self._seed)

    def __call__(self, index: int, report_progress: ProgressCallback) -> Playthrough:
        with raise_gc_threshold():
            return self._playtester.run_playthrough(
                f"{self._seed}/{index}", lambda: report_progress(0)
            )
