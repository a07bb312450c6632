"""Memoised functions over numpy arrays of integer keys."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablekeep.rules.lazy_dict import LazyDict

Array: TypeAlias = NDArray[Any]  # noqa: UP040 - mypy 1.10 lacks `type`

MAX_HASHED_ID = 2**16
"""The exclusive bound on the second and third key of a `HashedLookupTable`."""

_NOT_COMPUTED = -1
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SLOTS_PER_ENTRY = 8


class LazyLookupTable:
    """Memoises `compute_value` for small keys. Keys and values are non-negative integers."""

    def __init__(
        self, compute_value: Callable[[int], int], dtype: type[np.integer[Any]] = np.int16
    ):
        self._compute_value = compute_value
        self._values: Array = np.full(64, _NOT_COMPUTED, dtype)

    def __call__(self, keys: Array) -> Array:
        # A key past the end is clipped to the last entry, which is never computed.
        values: Array = self._values.take(keys, mode="clip")
        if values.size and values.item(values.argmin()) == _NOT_COMPUTED:
            missed_keys = keys[values == _NOT_COMPUTED].astype(np.intp)
            if (length := missed_keys.max() + 2) > len(self._values):
                self._values = grow_array(self._values, length, _NOT_COMPUTED)
            for key in missed_keys[_select_one_per_slot(missed_keys, len(self._values))].tolist():
                self._values[key] = self._compute_value(key)
            values = self._values.take(keys)
        return values


class HashedLookupTable:
    """Memoises `compute_value` for sparse triples of non-negative 32-bit integers.

    It is a direct-mapped cache in front of a dict. The three arrays are broadcast together. With
    a `dtype` such as `(np.int32, 3)`, the keys are one-dimensional and each value is a row.
    """

    def __init__(self, compute_value: Callable[[int, int, int], Any], dtype: Any = np.int32):
        self._entries = LazyDict[int, Any](
            lambda key: compute_value(key >> 32, key >> 16 & 0xFFFF, key & 0xFFFF)
        )
        self._dtype = dtype
        self._allocate_slots(12)

    def __call__(self, first: Array, second: Array | int, third: Array | int = 0) -> Array:
        keys = (first.astype(np.int64) << 16 | second) << 16 | third
        slots = self._get_slots(keys)
        values: Array = self._values.take(slots, axis=0)
        if len(misses := (self._keys.take(slots) != keys).ravel().nonzero()[0]):
            rows = values.reshape(keys.size, *self._values.shape[1:])
            rows[misses] = self._load_entries(keys.take(misses), slots.take(misses))
        return values

    def _load_entries(self, keys: Array, slots: Array) -> Array:
        """Return the values of `keys`, which are not in their `slots`, and store them there."""
        selected = _select_one_per_slot(slots, len(self._keys))
        stored_keys = keys[selected]
        self._store_entries(stored_keys, self._get_entries(stored_keys))
        values: Array = self._values.take(slots, axis=0)
        if len(collisions := (self._keys.take(slots) != keys).nonzero()[0]):
            distinct_keys, inverse = np.unique(keys.take(collisions), return_inverse=True)
            values[collisions] = self._get_entries(distinct_keys).take(inverse, axis=0)
        if (slot_count := len(self._entries) * _SLOTS_PER_ENTRY) > len(self._keys):
            self._allocate_slots(slot_count.bit_length() + 1)
        return values

    def _get_entries(self, keys: Array) -> Array:
        return np.fromiter(map(self._entries.__getitem__, keys.tolist()), self._dtype)

    def _allocate_slots(self, bit_count: int) -> None:
        self._shift = np.uint64(64 - bit_count)
        self._keys = np.full(2**bit_count, _NOT_COMPUTED, np.int64)
        self._values = np.zeros(2**bit_count, self._dtype)
        self._store_entries(
            np.fromiter(self._entries, np.int64), np.fromiter(self._entries.values(), self._dtype)
        )

    def _store_entries(self, keys: Array, values: Array) -> None:
        slots = self._get_slots(keys)
        self._keys[slots], self._values[slots] = keys, values

    def _get_slots(self, keys: Array) -> Array:
        hashes: Array = keys.view(np.uint64) * _HASH_MULTIPLIER
        hashes >>= self._shift
        return hashes.view(np.int64)


def find_nonzero(values: Array) -> Array:
    """Return the indexes of non-zero `values`. numpy finds them much faster in a boolean array."""
    return values.astype(bool).nonzero()[0]


def grow_array(array: Array, length: int, fill_value: int = 0) -> Array:
    grown = np.full(length + length // 2, fill_value, array.dtype)
    grown[: len(array)] = array
    return grown


def _select_one_per_slot(slots: Array, slot_count: int) -> Array:
    """Return a mask of one occurrence of each value in `slots`. It is faster than a sort."""
    indexes, last_indexes = np.arange(len(slots)), np.empty(slot_count, np.intp)
    last_indexes[slots] = indexes
    return np.equal(last_indexes.take(slots), indexes)
