import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.web.jobs.worker_pools import WorkerPools
from tablekeep.workers.process_pool import (
    ProcessPool,
    QueueFullError,
)
from tablekeep.workers.worker_process import JobTimeoutError
from tests.support import jobs
from tests.support.tables import PROJECT_ROOT


def with_process_pool(worker_count=1, queue_size=1, timeout_seconds=60):
    """Turn an async test that takes a `ProcessPool` into a synchronous one."""

    def decorate_test(test_function):
        async def run_test():
            pool = ProcessPool(worker_count, queue_size, timeout_seconds)
            try:
                await asyncio.wait_for(test_function(pool), 60)
            finally:
                await pool.close()

        return lambda: asyncio.run(run_test())

    return decorate_test


@asynccontextmanager
async def start_then_cancel(pool, job):
    """Enter the block once `job` has reported progress, and cancel the job on exit."""
    progress_event = asyncio.Event()
    task = asyncio.create_task(pool.run_job(job, lambda _: progress_event.set()))
    await progress_event.wait()
    yield
    task.cancel()


@with_process_pool()
async def test_worker_is_reused_separate_process_with_lower_priority(pool):
    original_pid = await pool.run_job(jobs.get_pid)
    assert original_pid != os.getpid()
    assert await pool.run_job(jobs.get_pid) == original_pid
    if sys.platform != "win32":
        assert await pool.run_job(jobs.get_niceness) == min(os.nice(0) + 5, 19)


@with_process_pool()
async def test_worker_is_kept_when_cancelled_job_stops(pool):
    original_pid = await pool.run_job(jobs.get_pid)
    async with start_then_cancel(pool, jobs.report_forever):
        pass
    assert await pool.run_job(jobs.get_pid) == original_pid


@with_process_pool()
async def test_worker_is_replaced_when_job_ignores_cancellation(pool):
    original_pid = await pool.run_job(jobs.get_pid)
    async with start_then_cancel(pool, jobs.sleep_without_reporting):
        pass
    assert await pool.run_job(jobs.get_pid) != original_pid


@with_process_pool(queue_size=1)
async def test_full_queue_rejects_job(pool):
    async with start_then_cancel(pool, jobs.report_forever):
        queued_task = asyncio.create_task(pool.run_job(jobs.get_pid))
        await asyncio.sleep(0)
        with pytest.raises(QueueFullError):
            await pool.run_job(jobs.get_pid)
    assert await queued_task


@with_process_pool(timeout_seconds=0.5)
async def test_job_times_out(pool):
    with pytest.raises(JobTimeoutError, match="time limit of 0.5 seconds"):
        await pool.run_job(jobs.report_forever)


@with_process_pool()
async def test_user_errors_internal_errors_and_worker_exits_are_distinguished(pool):
    with pytest.raises(TablekeepError, match="a.yaml.*No such raider"):
        await pool.run_job(jobs.raise_user_error)
    with pytest.raises(RuntimeError, match="KeyError"):
        await pool.run_job(jobs.raise_internal_error)
    with pytest.raises(TablekeepError, match="exited unexpectedly"):
        await pool.run_job(jobs.exit_process)
    assert await pool.run_job(jobs.get_pid)


def test_full_odds_pool_does_not_block_lab_pool():
    async def run_scenario():
        pools = WorkerPools()
        odds_tasks = [
            asyncio.create_task(pools.odds.run_job(jobs.sleep_without_reporting)) for _ in range(30)
        ]
        try:
            assert await asyncio.wait_for(pools.lab.run_job(jobs.get_pid), 30)
            assert isinstance(odds_tasks[-1].exception(), QueueFullError)
        finally:
            for task in odds_tasks:
                task.cancel()
            await asyncio.gather(*odds_tasks, return_exceptions=True)
            await pools.close()

    asyncio.run(run_scenario())


def test_busy_worker_exits_when_server_is_killed():
    program = (
        "import asyncio; from tests.support import jobs;"
        "from tablekeep.workers.process_pool import ProcessPool;"
        "job, report = jobs.sleep_without_reporting, lambda _: print('busy', flush=True);"
        "asyncio.run(ProcessPool(1, 0, 600).run_job(job, report))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=PROJECT_ROOT, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().strip() == b"busy"
        process.kill()
        # The worker inherits this pipe, so the pipe closes only when the worker has exited.
        assert process.communicate(timeout=20)[0] == b""
