"""Makes even a short run give tasks to a worker process, and has tasks for a worker to run."""

import multiprocessing
import os

import pytest

from tablekeep.workers import task_sharing


def force_sharing(monkeypatch):
    """Make a run on two cores wait for its worker's first result before it does any more work.

    Return a list, to which the index of that result is appended if the task succeeded.
    """
    worker_indexes, scheduler_class = [], task_sharing._TaskScheduler
    start_worker = scheduler_class._start_worker

    def start_worker_and_wait(scheduler):
        start_worker(scheduler)
        if scheduler._workers:
            index, results = message = scheduler._worker_results.get(timeout=120)
            scheduler._worker_results.put(message)
            worker_indexes.extend([index] * len(results))

    monkeypatch.setattr(task_sharing, "MIN_SECONDS_PER_WORKER", 0)
    monkeypatch.setattr(task_sharing, "count_cores", lambda: 2)
    monkeypatch.setattr(task_sharing, "count_workers_in_memory", lambda: 1)
    monkeypatch.setattr(scheduler_class, "_start_worker", start_worker_and_wait)
    return worker_indexes


def get_process_id(index, report_progress):
    report_progress(0)
    return os.getpid()


def exit_if_in_worker(index, report_progress):
    if multiprocessing.parent_process():
        os._exit(1)
    return get_process_id(index, report_progress)


def raise_for_second_task(index, report_progress):
    report_progress(0)
    if index == 1:
        raise LookupError("second task")


def list_process_ids_of_shared_tasks(report_progress):
    """A pool's job, which shares two tasks with a worker of its own."""
    results = {}
    with pytest.MonkeyPatch.context() as monkeypatch:
        force_sharing(monkeypatch)
        task_sharing.run_shared_tasks(get_process_id, 2, results.__setitem__, report_progress)
    return [results[0], results[1]]


def get_blas_thread_setting(report_progress):
    return os.environ.get("OPENBLAS_NUM_THREADS")


class UnpicklableTask:
    def __reduce__(self):
        raise NotImplementedError

    def __call__(self, index, report_progress):
        return get_process_id(index, report_progress)


class UnimportableTask(UnpicklableTask):
    def __reduce__(self):
        return __import__, ("module_of_a_notebook",)


def count_started_workers(run_task=get_process_id, worker_capacity=63):
    """Return how many workers a run of 8 tasks starts on 64 cores, if each waits for the last."""
    workers, scheduler_class = [], task_sharing._TaskScheduler
    start_worker = scheduler_class._start_worker

    def start_worker_and_join(scheduler):
        start_worker(scheduler)
        workers[:] = scheduler._workers
        for supervisor in scheduler._supervisors:
            supervisor.join()

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(task_sharing, "MIN_SECONDS_PER_WORKER", 0)
        monkeypatch.setattr(task_sharing, "count_cores", lambda: 64)
        monkeypatch.setattr(task_sharing, "count_workers_in_memory", lambda: worker_capacity)
        monkeypatch.setattr(scheduler_class, "_start_worker", start_worker_and_join)
        task_sharing.run_shared_tasks(run_task, 8, lambda *_: None, lambda _: None)
    return len(workers)
