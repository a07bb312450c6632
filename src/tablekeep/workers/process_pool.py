"""Bounded process pools with timeouts, progress reports and cancellation."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tablekeep.errors import TablekeepError
from tablekeep.workers.worker import (
    Job,
    ProgressCallback,
)
from tablekeep.workers.worker_process import SHUTDOWN_MESSAGE, WorkerProcess


class QueueFullError(TablekeepError):
    """Every worker of the pool is busy, and its queue is full."""


class ProcessPool:
    """Up to `worker_count` processes, started on demand and reused, and a queue for them.

    A job has `timeout_seconds` to finish. A cancelled job has `grace_seconds` to stop, which it
    does at its next progress report; after that its worker is killed.
    """

    def __init__(
        self,
        worker_count: int,
        queue_size: int,
        timeout_seconds: float,
        grace_seconds: float = 0.3,
        niceness: int = 5,
    ) -> None:
        self._max_jobs = worker_count + queue_size
        self._timeout_seconds = timeout_seconds
        self._grace_seconds = grace_seconds
        self._niceness = niceness
        self._idle_workers: list[WorkerProcess] = []
        self._cancel_events: set[threading.Event] = set()
        self._closed = False
        # A separate executor, because the event loop's default one runs the tables' requests.
        self._supervisor_threads = ThreadPoolExecutor(worker_count, "job-supervisor")

    async def run_job(self, job: Job, on_progress: ProgressCallback = lambda _: None) -> Any:
        """Run `job` in a worker and return its result. Cancelling this coroutine cancels the job.

        `on_progress` is called on the event loop. Raises `QueueFullError`, `JobTimeoutError`, or
        the job's error.
        """
        if self._closed:
            raise TablekeepError(SHUTDOWN_MESSAGE)
        if len(self._cancel_events) >= self._max_jobs:
            raise QueueFullError(
                f"The limit of {self._max_jobs} running or queued calculations is reached. "
                "Try again in a moment."
            )
        loop, cancel_event = asyncio.get_running_loop(), threading.Event()

        def forward_progress(fraction: float) -> None:
            loop.call_soon_threadsafe(on_progress, fraction)

        self._cancel_events.add(cancel_event)
        try:
            return await loop.run_in_executor(
                self._supervisor_threads, self._supervise_job, job, forward_progress, cancel_event
            )
        finally:
            cancel_event.set()
            self._cancel_events.discard(cancel_event)

    async def close(self) -> None:
        self._closed = True
        for cancel_event in self._cancel_events:
            cancel_event.set()
        await asyncio.to_thread(self._stop_workers)

    def _stop_workers(self) -> None:
        self._supervisor_threads.shutdown()
        while self._idle_workers:
            self._idle_workers.pop().kill_process()

    def _supervise_job(
        self, job: Job, on_progress: ProgressCallback, cancel_event: threading.Event
    ) -> Any:
        if cancel_event.is_set():
            raise TablekeepError(SHUTDOWN_MESSAGE)
        worker = self._acquire_worker()
        try:
            result, error = worker.run_job(
                job, on_progress, cancel_event, self._timeout_seconds, self._grace_seconds
            )
        except BaseException:
            worker.kill_process()
            raise
        self._idle_workers.append(worker)
        if error or cancel_event.is_set():
            raise error or TablekeepError(SHUTDOWN_MESSAGE)
        return result

    def _acquire_worker(self) -> WorkerProcess:
        """Return the most recently used live worker, whose caches are warmest, or a new one."""
        try:
            while not (worker := self._idle_workers.pop()).process.is_alive():
                worker.kill_process()
        except IndexError:
            return WorkerProcess(self._niceness)
        return worker
