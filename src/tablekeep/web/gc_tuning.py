"""Defers the collection of old garbage collector generations to an hourly task.

A full collection pauses every table, for a second with hundreds of tables, and frees almost
nothing, because states and views have no reference cycles. With the default thresholds it would
run most often when the server is busiest.
"""

import asyncio
import gc

GC_INTERVAL_SECONDS = 3600
_YOUNG_THRESHOLD = 700  # Python's default, which the command line raises for start-up.
_UNREACHABLE_THRESHOLD = 2**31 - 1


async def run_hourly_gc() -> None:
    gc.set_threshold(_YOUNG_THRESHOLD, _UNREACHABLE_THRESHOLD)
    while True:
        await asyncio.sleep(GC_INTERVAL_SECONDS)
        gc.collect()
