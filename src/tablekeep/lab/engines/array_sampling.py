"""Samplers of weighted outcomes, over numpy arrays of keys and random numbers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from tablekeep.lab.engines.array_lookup import Array, LazyLookupTable, grow_array
from tablekeep.lab.errors import StateSpaceLimitError

Outcomes = Sequence[tuple[Any, ...]]
"""Each outcome is a tuple of integers, followed by its probability."""

MAX_BUCKETS = 2**21
RANDOM_BITS = 32

_PAGE_ENTRIES = 1024


class AliasSampler:
    """Rows of weighted outcomes, each sampled in constant time by Walker's alias method.

    A bucket has two entries in each column. It yields the first if the random number is below its
    threshold, and otherwise the second. A row has a power of two of entries, and is aligned to that
    size. Its handle is the index of its middle entry, which gives both its start and its size.
    """

    def __init__(self, column_count: int) -> None:
        self._entry_count = 0
        self._thresholds: Array = np.zeros(512, np.uint32)
        self._columns: list[Array] = [np.zeros(512, np.int32) for _ in range(column_count)]
        self._spare_starts: dict[int, range] = {}

    def add_row(self, outcomes: Outcomes) -> int:
        """Add a distribution and return its handle. Raises `StateSpaceLimitError` if full."""
        size = 2 << (len(outcomes) - 1).bit_length()
        start = self._allocate_row(size)
        *columns, probabilities = zip(*outcomes, strict=True)
        thresholds, entries = _build_alias_table(probabilities, size // 2)
        self._thresholds[start : start + size : 2] = thresholds
        for stored_column, column in zip(self._columns, columns, strict=True):
            stored_column[start : start + size] = [column[index] for index in entries]
        return start + size // 2

    def sample_rows(self, handles: Array, random_bits: Array) -> list[Array]:
        """Sample each row in the int32 array `handles`, and return an array for each column."""
        buckets = handles - 1
        buckets ^= handles  # The row's size, less 1.
        buckets &= random_bits.view(np.int32)
        buckets ^= handles
        buckets &= -2
        buckets += (random_bits >= self._thresholds.take(buckets, mode="clip")).astype(np.int32)
        entries = buckets.astype(np.intp)
        return [column.take(entries, mode="clip") for column in self._columns]

    def _allocate_row(self, size: int) -> int:
        """Return the start of a free row. Rows of one size share a page, to need no padding."""
        if not (starts := self._spare_starts.get(size)):
            page_size = max(size, _PAGE_ENTRIES)
            start = -(-self._entry_count // page_size) * page_size
            if (end := start + page_size) > 4 * MAX_BUCKETS:
                raise StateSpaceLimitError(
                    f"This fight has over {MAX_BUCKETS:,} outcomes, the lab's limit."
                )
            self._entry_count, starts = end, range(start, end, size)
            if end > len(self._thresholds):
                self._thresholds = grow_array(self._thresholds, end)
                self._columns = [grow_array(column, end) for column in self._columns]
        self._spare_starts[size] = starts[1:]
        return starts[0]


class KeyedSampler:
    """Samples one outcome of `get_outcomes(key)` for each key in an array."""

    def __init__(self, get_outcomes: Callable[[int], Outcomes], column_count: int) -> None:
        self._sampler = sampler = AliasSampler(column_count)
        self._get_handle = LazyLookupTable(lambda key: sampler.add_row(get_outcomes(key)), np.int32)

    def __call__(self, keys: Array, random_bits: Array) -> list[Array]:
        return self._sampler.sample_rows(self._get_handle(keys), random_bits)


def draw_random_bits(rng: np.random.BitGenerator, count: int) -> Array:
    """Return `count` uniform integers of `RANDOM_BITS` bits."""
    return rng.random_raw((count + 1) // 2).view(np.uint32)[:count]


def _build_alias_table(
    probabilities: Sequence[float], bucket_count: int
) -> tuple[list[int], list[int]]:
    """Return a threshold of `RANDOM_BITS` bits and two outcome indexes for each bucket."""
    capacity = 2**RANDOM_BITS
    weights = [probability * bucket_count * capacity for probability in probabilities]
    weights += [0] * (bucket_count - len(weights))
    thresholds, entries = [0] * bucket_count, [0] * (2 * bucket_count)
    entries[: 2 * len(probabilities) : 2] = range(len(probabilities))
    entries[1::2] = entries[::2]
    small = [bucket for bucket, weight in enumerate(weights) if weight < capacity]
    large = [bucket for bucket, weight in enumerate(weights) if weight >= capacity]
    while small and large:
        bucket, donor = small.pop(), large[-1]
        thresholds[bucket], entries[2 * bucket + 1] = int(weights[bucket]), donor
        weights[donor] -= capacity - weights[bucket]
        if weights[donor] < capacity:
            small.append(large.pop())
    return thresholds, entries
