"""Less frequent garbage collection, for work that fills large caches."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MIN_THRESHOLD = 100_000


@contextmanager
def raise_gc_threshold() -> Iterator[None]:
    """With the default threshold, rescanning the caches takes up to a quarter of the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(thresholds[0] and max(_MIN_THRESHOLD, thresholds[0]))
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
