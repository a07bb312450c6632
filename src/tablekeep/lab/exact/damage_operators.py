"""Damage as a linear operator on probabilities indexed by the health that a fighter has lost.

An operator id is `2 * distribution_id + is_lethal`. The non-lethal operator of a distribution is
the part of it that leaves at least 1 health. The lethal one is the rest, and has one output.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tablekeep.lab.exact.array_lookup import FloatArray, IntArray

MAX_MATRIX_SIZE = 100
IDENTITY_OPERATOR = 0

DamageDistribution = tuple[tuple[int, float], ...]
"""Pairs of an amount and its probability, which may sum to less than 1."""


class DamageOperators:
    """The operators in `operator_ids`, for an axis of length `health`.

    `row_indexes` is indexed like `operator_ids`, and gives each one's row in the other arrays.
    `nonlethal_lengths` is 1 more than the highest damage that can leave any health.
    `matrix_size` is the number of elements in a non-lethal matrix, or 0 if none is built.
    """

    def __init__(
        self, distributions: Sequence[DamageDistribution], operator_ids: IntArray, health: int
    ) -> None:
        self._health = health
        self.matrix_size = health**2 if health <= MAX_MATRIX_SIZE else 0
        is_used = np.bincount(np.append(operator_ids >> 1, IDENTITY_OPERATOR)) > 0
        self.row_indexes = (is_used.cumsum() - 1)[operator_ids >> 1]
        used = [distributions[index] or ((0, 1.0),) for index in np.flatnonzero(is_used).tolist()]
        rows, amounts, probabilities = zip(
            *((row, min(d, health), p) for row, pairs in enumerate(used) for d, p in pairs),
            strict=True,
        )
        by_damage = np.zeros((len(used), health + 1))
        np.add.at(by_damage, (rows, amounts), probabilities)
        self.nonlethal_probabilities = by_damage[:, :-1]
        self.nonlethal_lengths = ((by_damage[:, :-1] > 0) * np.arange(health)).max(axis=1) + 1
        self._lethal_probabilities = by_damage[:, :0:-1].cumsum(axis=1)

    @cached_property
    def _matrices(self) -> FloatArray:
        padding = np.zeros((len(self.nonlethal_lengths), self._health - 1))
        padded = np.concatenate((padding, self.nonlethal_probabilities), axis=1)
        return sliding_window_view(padded, self._health, axis=1)[:, ::-1].copy()

    def apply_operators(
        self, grids: FloatArray, axis: int, rows: IntArray, *, is_lethal: bool
    ) -> FloatArray:
        """Apply the operator in `rows[i]` to `grids[i]`, along `axis` 1 or 2 of `grids`."""
        if is_lethal:
            matrices = self._lethal_probabilities.take(rows, axis=0)[:, :, None]
        elif self.matrix_size:
            matrices = self._matrices.take(rows, axis=0)
        else:
            return self._convolve_grids(grids.swapaxes(1, axis), rows).swapaxes(1, axis)
        product: FloatArray = matrices.swapaxes(1, 2) @ grids if axis == 1 else grids @ matrices
        return product

    def _convolve_grids(self, grids: FloatArray, rows: IntArray) -> FloatArray:
        probabilities, shifted = self.nonlethal_probabilities[rows], np.zeros_like(grids)
        for damage in np.flatnonzero(probabilities.any(axis=0)):
            shifted[:, damage:] += (
                probabilities[:, damage, None, None] * grids[:, : self._health - damage]
            )
        return shifted
