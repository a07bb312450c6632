"""Lazily computed tables that are read with an array of integer keys."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablekeep.geometry.segments import expand_ranges
from tablekeep.rules.lazy_dict import LazyDict

FloatArray: TypeAlias = NDArray[np.float64]  # noqa: UP040 - mypy 1.10 lacks `type`
IntArray: TypeAlias = NDArray[np.int64]  # noqa: UP040


def map_keys(table: Mapping[int, int], keys: IntArray) -> IntArray:
    return np.fromiter(map(table.__getitem__, keys.tolist()), np.int64, len(keys))


def expand_offsets(offsets: IntArray, indexes: IntArray) -> tuple[IntArray, IntArray]:
    """Concatenate `range(offsets[i], offsets[i + 1])` for each `i` in `indexes`.

    Return `(parents, values)`, where `parents` has each value's position in `indexes`.
    """
    starts = offsets[indexes]
    lengths = offsets[indexes + 1] - starts
    return expand_ranges(starts, lengths, lengths.cumsum())


class OutcomeTable:
    """Maps a key to `list_outcomes(key)`: tuples of `column_count` integers and a probability."""

    def __init__(
        self, list_outcomes: Callable[[int], Sequence[tuple[float, ...]]], column_count: int
    ) -> None:
        self._list_outcomes = list_outcomes
        self._entry_ids = LazyDict(self._add_entry)
        self._new_rows: list[tuple[float, ...]] = []
        self._new_offsets: list[int] = []
        self._offsets = np.zeros(1, np.int64)
        self._columns = np.zeros((column_count, 0), np.int64)
        self._probabilities = np.zeros(0)

    def expand_keys(self, keys: IntArray) -> tuple[IntArray, IntArray, FloatArray]:
        """Return `(parents, columns, probabilities)`, with an item for each outcome of each key.

        `parents` has the outcome's index in `keys`.
        """
        entry_ids = map_keys(self._entry_ids, keys)
        if self._new_rows:
            rows = np.array(self._new_rows).T
            self._offsets = np.append(self._offsets, self._new_offsets)
            self._columns = np.concatenate((self._columns, rows[:-1].astype(np.int64)), axis=1)
            self._probabilities = np.concatenate((self._probabilities, rows[-1]))
            self._new_rows, self._new_offsets = [], []
        parents, row_indexes = expand_offsets(self._offsets, entry_ids)
        return parents, self._columns.take(row_indexes, axis=1), self._probabilities[row_indexes]

    def _add_entry(self, key: int) -> int:
        self._new_rows += self._list_outcomes(key)
        self._new_offsets.append(len(self._probabilities) + len(self._new_rows))
        return len(self._entry_ids)
