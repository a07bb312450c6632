"""A soft limit on the number of threads that run table requests concurrently."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

MAX_ACTIVE_THREADS = 1
SLOT_TIMEOUT_SECONDS = 0.05


class ThreadLimiter:
    """Threads share the GIL, so running many concurrently increases the latency of all.

    numpy releases the GIL on most calls, so with a second thread an action on a map costs half as
    much CPU again. A call that exceeds `SLOT_TIMEOUT_SECONDS` keeps running but releases its slot.
    """

    def __init__(self) -> None:
        self._semaphore = asyncio.Semaphore(MAX_ACTIVE_THREADS)

    async def run_in_thread(self, function: Callable[[], T]) -> T:
        async with self._semaphore:
            future = asyncio.get_running_loop().run_in_executor(None, function)
            await asyncio.wait([future], timeout=SLOT_TIMEOUT_SECONDS)
        return await future
