"""The win probabilities of a character with sets of upgrades, exact or sampled."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import batched
from typing import Any

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.exact.duel import list_duel_assumptions
from tablekeep.lab.exact.variants import MAX_BATCH_SIZE, VariantSolver
from tablekeep.lab.fight_setup import CountProgressCallback, FightSetup, SimulationCounters
from tablekeep.lab.simulation import Z_SCORE_95
from tablekeep.rules.state import PARTY, Character
from tablekeep.rules.upgrades import AnyUpgrade, Upgrades
from tablekeep.workers.task_sharing import run_shared_tasks
from tablekeep.workers.worker import ProgressCallback

TaskFunction = Callable[[Sequence[FightSetup], ProgressCallback], list[float]]
"""Returns the party's win probability in each setup, and reports the completed fraction."""


class UpgradeEvaluator(ABC):
    """Evaluates each distinct set once. `build_setup` takes a version of `character`."""

    _chunk_size: int
    """The number of sets in one task, which any core can run."""

    def __init__(
        self,
        character: Character,
        build_setup: Callable[[Character], FightSetup],
        progress: CountProgressCallback | None,
    ) -> None:
        self._character, self._build_setup, self._progress = character, build_setup, progress
        self._baseline_setup = build_setup(character)
        self._keys_by_identity: dict[int, Hashable] = {}
        self._probabilities: dict[tuple[Hashable, ...], float] = {}
        self._max_count = 1

    @abstractmethod
    def list_assumptions(self) -> Sequence[str]:
        """Return those of the fight with no upgrade."""

    @abstractmethod
    def estimate_margin(self) -> float:
        """Return the 95% bound on the error of a gain."""

    @abstractmethod
    def _get_task_function(self) -> TaskFunction:
        """Return a function that can be pickled for a worker process."""

    def register_upgrades(
        self, rules: Upgrades[Any, Any], upgrades: Sequence[AnyUpgrade], set_count: int
    ) -> None:
        """Declare all `upgrades` that may be evaluated, singly and in up to `set_count` sets."""
        setup = self._baseline_setup
        purchases = [upgrade for upgrade in upgrades if upgrade.new_item is not None]
        item_keys = rules.list_equivalence_keys(
            [upgrade.new_item for upgrade in purchases], setup.fighters, setup.context
        )
        self._keys_by_identity = {id(upgrade): id(upgrade) for upgrade in upgrades} | {
            id(upgrade): (upgrade.exclusive_group, key)
            for upgrade, key in zip(purchases, item_keys, strict=True)
        }
        self._max_count = 1 + len(set(self._keys_by_identity.values())) + set_count

    def get_probability(self, *upgrade_set: AnyUpgrade) -> float:
        if (key := self._get_key(upgrade_set)) not in self._probabilities:
            self.evaluate_sets([upgrade_set])
        return self._probabilities[key]

    def evaluate_sets(self, upgrade_sets: Iterable[Sequence[AnyUpgrade]]) -> None:
        """Evaluate those of `upgrade_sets` that are new, as one batch."""
        new_sets = {
            key: upgrade_set
            for upgrade_set in upgrade_sets
            if (key := self._get_key(upgrade_set)) not in self._probabilities
        }
        self._report_progress(len(self._probabilities))
        setups = [self._build_setup(self._apply_upgrades(item)) for item in new_sets.values()]
        key_chunks = list(batched(new_sets, self._chunk_size))
        initial_count = len(self._probabilities)
        run_shared_tasks(
            partial(_run_chunk, self._get_task_function(), list(batched(setups, self._chunk_size))),
            len(key_chunks),
            lambda index, results: self._probabilities.update(
                zip(key_chunks[index], results, strict=True)
            ),
            lambda fraction: self._report_progress(initial_count + int(fraction * len(setups))),
        )

    def _get_key(self, upgrade_set: Sequence[AnyUpgrade]) -> tuple[Hashable, ...]:
        keys = self._keys_by_identity
        return tuple([keys[id(upgrade)] for upgrade in upgrade_set if not upgrade.in_use])

    def _apply_upgrades(self, upgrade_set: Sequence[AnyUpgrade]) -> Character:
        character = self._character
        for upgrade in upgrade_set:
            character = character if upgrade.in_use else upgrade.apply(character)
        return character

    def _report_progress(self, completed_count: int) -> None:
        if self._progress:
            self._progress(completed_count, self._max_count)


def _run_chunk(
    function: TaskFunction,
    chunks: Sequence[Sequence[FightSetup]],
    index: int,
    progress: ProgressCallback,
) -> list[float]:
    return function(chunks[index], progress)


class ExactEvaluator(UpgradeEvaluator):
    """For one against one. Evaluation raises `StateSpaceLimitError` if a duel cannot be solved."""

    _chunk_size = MAX_BATCH_SIZE

    def __init__(
        self,
        character: Character,
        build_setup: Callable[[Character], FightSetup],
        progress: CountProgressCallback | None,
    ) -> None:
        super().__init__(character, build_setup, progress)
        self._solver = VariantSolver()

    def list_assumptions(self) -> Sequence[str]:
        return list_duel_assumptions(self._baseline_setup)

    def estimate_margin(self) -> float:
        return 0.0

    def _get_task_function(self) -> TaskFunction:
        return self._solver.compute_win_probabilities


class SampledEvaluator(UpgradeEvaluator):
    """Runs `sample_size` fights for each set, with common random numbers from `seed`."""

    _chunk_size = 32

    def __init__(
        self,
        character: Character,
        build_setup: Callable[[Character], FightSetup],
        progress: CountProgressCallback | None,
        sample_size: int,
        seed: int,
    ) -> None:
        super().__init__(character, build_setup, progress)
        self._sample_size, self._seed = sample_size, seed

    def list_assumptions(self) -> Sequence[str]:
        from tablekeep.lab.simulation import list_simulation_assumptions

        setup = self._baseline_setup
        return tuple(list_simulation_assumptions(setup, SimulationCounters.create_empty(setup)))

    def estimate_margin(self) -> float:
        """Return the bound for the difference of two independent estimates of the baseline."""
        baseline, size = self.get_probability(), self._sample_size
        return Z_SCORE_95 * math.sqrt(2 * (baseline * (1 - baseline) + 1 / size) / size)

    def _get_task_function(self) -> TaskFunction:
        return partial(_estimate_win_probabilities, self._sample_size, self._seed)


def _estimate_win_probabilities(
    fight_count: int, seed: int, setups: Sequence[FightSetup], progress: ProgressCallback
) -> list[float]:
    """Simulate `setups` in one batch or, if the tables cannot hold that, in two halves."""
    # Exact advice does not load the engines.
    from tablekeep.lab.engines.variant_batches import can_share_batch, count_variant_wins
    from tablekeep.lab.simulation import simulate_setup

    if len(setups) == 1 or can_share_batch(setups):
        with suppress(StateSpaceLimitError):
            win_counts = count_variant_wins(setups, fight_count, seed, progress)
            return [win_count / fight_count for win_count in win_counts]
    if len(setups) == 1:
        result = simulate_setup(
            setups[0], fight_count, seed, lambda n, total: progress(n / total), "stepped", 1
        )
        return [result.wins[PARTY].value]
    estimate_part, middle = (
        partial(_estimate_win_probabilities, fight_count, seed),
        len(setups) // 2,
    )
    return [
        *estimate_part(setups[:middle], lambda fraction: progress(fraction / 2)),
        *estimate_part(setups[middle:], lambda fraction: progress((1 + fraction) / 2)),
    ]
