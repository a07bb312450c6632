"""Tasks shared between the calling process and real workers."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import inf
from multiprocessing import active_children, get_context, spawn

import pytest

from tablekeep.workers.process_pool import ProcessPool
from tablekeep.workers.task_sharing import run_shared_tasks
from tablekeep.workers.worker_process import WorkerProcess
from tests.support import shared_tasks

MULTIPROCESSING_SCRIPT = """
import multiprocessing
from tablekeep.workers import task_sharing

def run_task(index, report_progress):
    report_progress(0)

task_sharing.MIN_SECONDS_PER_WORKER = 0
task_sharing.count_workers_in_memory = lambda: 1
task_sharing.run_shared_tasks(run_task, 2, lambda *_: None, lambda _: None, max_cores=2)
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    multiprocessing.Process(target=print, args=["child"]).start()
"""


def collect_results(run_task, task_count=4):
    results, children = {}, set(active_children())
    try:
        run_shared_tasks(run_task, task_count, results.__setitem__, lambda _: None)
    finally:
        assert set(active_children()) <= children
    return [results[index] for index in range(task_count)]


def test_short_run_starts_no_worker():
    def count_children(index, report_progress):
        report_progress(0)
        return len(active_children())

    assert collect_results(count_children) == [len(active_children())] * 4


def test_long_run_uses_this_process_and_a_worker(monkeypatch):
    shared_tasks.force_sharing(monkeypatch)
    first_id, second_id, *_ = collect_results(shared_tasks.get_process_id)
    assert first_id == os.getpid() != second_id


@pytest.mark.parametrize(
    "run_task",
    [shared_tasks.exit_if_in_worker, lambda *arguments: shared_tasks.get_process_id(*arguments)],
    ids=["worker exits", "cannot be pickled"],
)
def test_tasks_that_a_worker_cannot_run_are_run_locally(monkeypatch, run_task):
    shared_tasks.force_sharing(monkeypatch)
    assert collect_results(run_task) == [os.getpid()] * 4


def test_error_of_a_worker_task_is_raised_with_its_own_type(monkeypatch):
    shared_tasks.force_sharing(monkeypatch)
    with pytest.raises(LookupError, match="second task"):
        collect_results(shared_tasks.raise_for_second_task)


def test_pool_worker_can_share_its_job():
    async def run_job():
        pool = ProcessPool(1, queue_size=0, timeout_seconds=120)
        try:
            return await pool.run_job(shared_tasks.list_process_ids_of_shared_tasks)
        finally:
            await pool.close()

    with ThreadPoolExecutor(1) as executor:  # Playwright may be running this thread's event loop.
        process_ids = executor.submit(asyncio.run, run_job()).result()
    assert len({os.getpid(), *process_ids}) == 3


def test_script_can_use_multiprocessing_after_a_shared_run(tmp_path):
    (script := tmp_path / "script.py").write_text(MULTIPROCESSING_SCRIPT)
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("child\n", "")


@pytest.mark.parametrize(
    ("run_task", "expected_count"),
    [(shared_tasks.UnpicklableTask(), 0), (shared_tasks.UnimportableTask(), 1)],
)
def test_no_worker_starts_after_one_fails(run_task, expected_count):
    assert shared_tasks.count_started_workers(run_task) == expected_count


def test_no_worker_starts_without_free_memory():
    assert shared_tasks.count_started_workers(worker_capacity=0) == 0


def test_no_worker_starts_in_a_frozen_program(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert shared_tasks.count_started_workers() == 0


def test_no_worker_starts_in_an_embedded_interpreter(monkeypatch, tmp_path):
    (executable := tmp_path / "map-editor").symlink_to(sys.executable)
    monkeypatch.setattr(spawn, "get_executable", lambda: os.fsencode(executable))
    assert shared_tasks.count_started_workers() == 0


def test_no_worker_starts_in_the_users_process_pool():
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        assert executor.submit(shared_tasks.count_started_workers).result() == 0


def test_worker_ignores_interrupt_during_start_and_uses_one_blas_thread(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    worker = WorkerProcess(niceness=0)
    try:
        os.kill(worker.process.pid, signal.SIGINT)
        job = shared_tasks.get_blas_thread_setting
        assert worker.run_job(job, lambda _: None, threading.Event(), inf, 0) == ("1", None)
    finally:
        worker.kill_process()
