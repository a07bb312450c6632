"""Divides a run into batches, each with its own seed, so that any core can run any batch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.fight_setup import CountProgressCallback, FightSetup, SimulationCounters
from tablekeep.workers.gc_threshold import raise_gc_threshold
from tablekeep.workers.task_sharing import run_shared_tasks
from tablekeep.workers.worker import ProgressCallback

_SEED_STRIDE = 2**400
"""Larger than any seed that the lab accepts, so that two runs share no batch."""


class BatchSimulation(Protocol):
    """An engine. Its tables grow as it runs, but a batch's result does not depend on them."""

    batch_size: int

    def run_batch(
        self, fight_count: int, seed: int, progress: Callable[[int], object]
    ) -> SimulationCounters:
        """Call `progress` often, with the number of fights that have ended.

        Raises `StateSpaceLimitError` if a table is full.
        """


SimulationFactory = Callable[[FightSetup], BatchSimulation]


def run_batches(
    create_simulation: SimulationFactory,
    setup: FightSetup,
    fight_count: int,
    seed: int,
    progress: CountProgressCallback,
    max_cores: int | None,
) -> SimulationCounters:
    """Raises `StateSpaceLimitError` if one batch alone fills a table."""
    simulation, counters = create_simulation(setup), SimulationCounters.create_empty(setup)
    batch_count = -(-fight_count // simulation.batch_size)
    run_shared_tasks(
        _BatchRunner(create_simulation, setup, fight_count, batch_count, seed, simulation),
        batch_count,
        lambda _, batch_counters: counters.add_counters(batch_counters),
        lambda fraction: progress(int(fraction * fight_count), fight_count),
        max_cores,
    )
    return counters


@dataclass
class _BatchRunner:
    create_simulation: SimulationFactory
    setup: FightSetup
    fight_count: int
    batch_count: int
    seed: int
    simulation: BatchSimulation | None = None
    has_run: bool = False

    def __getstate__(self) -> dict[str, object]:
        """A worker builds its own tables."""
        return vars(self) | {"simulation": None, "has_run": False}

    @raise_gc_threshold()
    def __call__(self, index: int, report_progress: ProgressCallback) -> SimulationCounters:
        self.simulation = simulation = self.simulation or self.create_simulation(self.setup)
        size = (self.fight_count + index) // self.batch_count
        try:
            counters = simulation.run_batch(
                size, self.seed + index * _SEED_STRIDE, lambda count: report_progress(count / size)
            )
        except StateSpaceLimitError:
            if not self.has_run:
                raise
            # Earlier batches differ with the number of cores, so they must not decide the engine.
            self.simulation, self.has_run = None, False
            return self(index, report_progress)
        self.has_run = True
        return counters
