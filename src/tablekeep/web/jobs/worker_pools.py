"""The server's process pools."""

import asyncio

from tablekeep.workers.process_pool import ProcessPool


class WorkerPools:
    """One pool for each kind of job, so that unauthenticated odds cannot starve the GM's jobs."""

    def __init__(self) -> None:
        self.odds = ProcessPool(2, queue_size=16, timeout_seconds=40, niceness=10)
        self.lab = ProcessPool(2, queue_size=4, timeout_seconds=300, grace_seconds=1)
        self.win_estimate = ProcessPool(1, queue_size=16, timeout_seconds=60, grace_seconds=2)
        self.playtest = ProcessPool(1, queue_size=1, timeout_seconds=900, grace_seconds=2)

    async def close(self) -> None:
        pools = self.odds, self.lab, self.win_estimate, self.playtest
        await asyncio.gather(*(pool.close() for pool in pools))
