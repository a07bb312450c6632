"""Runs numbered tasks in the calling process and, if they take long, in workers on other cores."""

import pickle
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from math import inf
from typing import Any, Generic, TypeVar

from tablekeep.workers.capacity import count_cores, count_workers_in_memory
from tablekeep.workers.worker import PROGRESS_INTERVAL_SECONDS, Job, ProgressCallback
from tablekeep.workers.worker_process import (
    WorkerProcess,
    can_spawn_workers,
    is_foreign_child_process,
)

T = TypeVar("T")
TaskFunction = Callable[[int, ProgressCallback], T]
"""Takes a task's index and a callback, to which it reports its completed fraction often."""

MIN_SECONDS_PER_WORKER = 1.0
"""A worker starts for each this much remaining work, which is about twice its start-up time."""

_worker_function: TaskFunction[Any]


def run_shared_tasks(
    run_task: TaskFunction[T],
    task_count: int,
    on_result: Callable[[int, T], object],
    on_progress: Callable[[float], object],
    max_cores: int | None = None,
) -> None:
    """Call `on_result(index, result)` for each index below `task_count`, in any order.

    `on_progress` gets the completed fraction of all tasks, and may raise to cancel them. Both are
    called on this thread. Each worker gets one pickled copy of `run_task`, so a result must depend
    only on its index. A task that fails in a worker runs again here, and raises its error here.

    `max_cores` defaults to every core, or to 1 if the caller already runs in a process pool.
    """
    _TaskScheduler(run_task, task_count, on_result, on_progress, max_cores).run_tasks()


class _TaskScheduler(Generic[T]):
    def __init__(
        self,
        run_task: TaskFunction[T],
        task_count: int,
        on_result: Callable[[int, T], object],
        on_progress: Callable[[float], object],
        max_cores: int | None,
    ) -> None:
        self._run_task, self._task_count = run_task, task_count
        self._on_result, self._on_progress = on_result, on_progress
        self._max_cores, self._has_worker_failed = max_cores, False
        self._claimed_count = self._completed_count = self._local_count = 0
        self._claim_lock = threading.Lock()
        self._start_time = time.monotonic()
        self._supervisors: list[threading.Thread] = []
        self._workers: list[WorkerProcess] = []
        self._worker_results = queue.SimpleQueue[tuple[int, list[T]]]()
        """Each has a task's index, and a list of its result that is empty if the task failed."""

    def run_tasks(self) -> None:
        try:
            while self._completed_count < self._task_count:
                if not self._worker_results.empty() or (index := self._claim_task()) is None:
                    self._receive_result()
                else:
                    self._store_result(index, self._run_locally(index))
        finally:
            self._stop_workers()

    def _claim_task(self) -> int | None:
        with self._claim_lock:
            if self._claimed_count == self._task_count:
                return None
            self._claimed_count += 1
            return self._claimed_count - 1

    def _run_locally(self, index: int) -> T:
        self._local_count += 1
        return self._run_task(index, self._report_progress)

    def _receive_result(self) -> None:
        try:
            index, results = self._worker_results.get(timeout=PROGRESS_INTERVAL_SECONDS)
        except queue.Empty:
            self._report_progress(0)
        else:
            self._store_result(index, results[0] if results else self._run_locally(index))

    def _store_result(self, index: int, result: T) -> None:
        self._completed_count += 1
        self._on_result(index, result)

    def _report_progress(self, task_fraction: float) -> None:
        self._on_progress((self._completed_count + task_fraction) / self._task_count)
        unclaimed_count = self._task_count - self._claimed_count
        if len(self._workers) < unclaimed_count and not self._has_worker_failed:
            seconds_per_task = (time.monotonic() - self._start_time) / self._local_count
            required_seconds = (len(self._workers) + 1) * MIN_SECONDS_PER_WORKER
            is_long_run = seconds_per_task * unclaimed_count >= required_seconds
            if is_long_run and len(self._workers) < self._max_workers:
                self._start_worker()

    @cached_property
    def _max_workers(self) -> int:
        core_count = self._max_cores or (1 if is_foreign_child_process() else count_cores())
        if core_count == 1 or not can_spawn_workers():
            return 0
        return min(core_count - 1, count_workers_in_memory())

    @cached_property
    def _install_job(self) -> Job:
        return partial(_install_function, pickle.dumps(self._run_task))

    def _start_worker(self) -> None:
        try:
            install_job, worker = self._install_job, WorkerProcess(niceness=0)
            self._workers.append(worker)
            supervisor = threading.Thread(target=self._supervise_worker, args=(worker, install_job))
            supervisor.start()
            self._supervisors.append(supervisor)
        except Exception:
            # Pickling can raise any exception, and so can starting a process or a thread.
            self._has_worker_failed = True

    def _supervise_worker(self, worker: WorkerProcess, install_job: Job) -> None:
        def run_job(job: Job) -> list[Any]:
            with suppress(Exception):
                result, error = worker.run_job(job, lambda _: None, threading.Event(), inf, 0)
                return [] if error else [result]
            return []

        # No task is claimed until the worker has started, so that a short run never waits for it.
        results = run_job(install_job)
        while results and (index := self._claim_task()) is not None:
            results = run_job(partial(_call_installed_function, index))
            self._worker_results.put((index, results))
        if not results:
            # Another worker would fail to import the same game, or run out of the same memory.
            self._has_worker_failed = True

    def _stop_workers(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for supervisor in self._supervisors:
            supervisor.join()
        for worker in self._workers:
            worker.kill_process()


def _install_function(pickled_function: bytes, _: ProgressCallback) -> None:
    global _worker_function
    _worker_function = pickle.loads(pickled_function)


def _call_installed_function(index: int, report_progress: ProgressCallback) -> Any:
    return _worker_function(index, report_progress)
