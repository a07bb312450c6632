"""The exact win probabilities of many versions of one fighter, against one opponent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.exact.duel import (
    check_solvable,
    compute_a_first,
    create_chains,
    solve_chains,
    solve_setup,
)
from tablekeep.lab.exact.propagation import ChainTotals
from tablekeep.lab.exact.step_tables import StepTables
from tablekeep.lab.fight_setup import FightSetup
from tablekeep.lab.transition_tables import TransitionTables

MAX_BATCH_SIZE = 100
BATCH_CELLS = 2_000_000
"""The number of grid cells at which the size of a batch of duels is aimed."""
_LIMIT_FACTOR = 10
_MAX_ROUNDING_ERROR = 1e-13


@dataclass
class VariantSolver:
    """Solves duels that differ only in the version of their first fighter, with shared tables."""

    _steps: StepTables | None = None
    _batch_size: int = 1

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process builds its own tables."""
        return VariantSolver, (None, self._batch_size)

    def compute_win_probabilities(
        self, setups: Sequence[FightSetup], progress: Callable[[float], object]
    ) -> list[float]:
        """Return `a_wins` for each of `setups`. Raises `StateSpaceLimitError` as `solve_setup`.

        `progress` gets the completed fraction after each batch.
        """
        for setup in setups:
            check_solvable(setup)
        probabilities: list[float] = []
        while batch := setups[len(probabilities) : len(probabilities) + self._batch_size]:
            has_new_tables = self._steps is None
            try:
                probabilities += self._solve_batch(batch)
            except StateSpaceLimitError:
                self._steps, self._batch_size = None, max(1, len(batch) // 2)
                if len(batch) == 1 and has_new_tables:
                    probabilities.append(solve_setup(batch[0]).a_wins)
            progress(len(probabilities) / len(setups))
        return probabilities

    def _solve_batch(self, setups: Sequence[FightSetup]) -> list[float]:
        steps = self._steps = self._steps or StepTables(
            TransitionTables(setups[0].game, setups[0].context, _LIMIT_FACTOR)
        )
        chain_lists = [
            create_chains(steps, setup, compute_a_first(setup), counts_rounds=False)
            for setup in setups
        ]
        chains = [chain for chain_list in chain_lists for chain in chain_list]
        chain_totals, cell_count = solve_chains(steps, chains, only_a_wins=True)
        self._batch_size = max(1, min(MAX_BATCH_SIZE, BATCH_CELLS * len(setups) // cell_count))
        offsets = np.cumsum([0, *map(len, chain_lists[:-1])])
        a_wins = np.add.reduceat(chain_totals[ChainTotals._fields.index("a_wins")], offsets)
        return [1.0 if p > 1 - _MAX_ROUNDING_ERROR else p for p in a_wins.tolist()]
