"""The parent's handle on one worker process."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker, spawn
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import ModuleType

from tablekeep.errors import TablekeepError
from tablekeep.workers.worker import Job, PipeConnection, ProgressCallback, run_worker

SHUTDOWN_MESSAGE = "Tablekeep is stopping, so the calculation was cancelled."
_POLL_INTERVAL_SECONDS = 0.02
_PROCESS_NAME = "tablekeep-worker"
_start_lock = threading.Lock()


class JobTimeoutError(TablekeepError):
    """The job exceeded its timeout."""


class WorkerProcess:
    def __init__(self, niceness: int) -> None:
        spawn_context = multiprocessing.get_context("spawn")
        server_end, worker_end = spawn_context.Pipe()
        self.pipe: PipeConnection = server_end
        self.process = spawn_context.Process(
            target=run_worker, args=(worker_end, niceness), name=_PROCESS_NAME, daemon=True
        )
        _start_process(self.process)
        worker_end.close()

    def run_job(
        self,
        job: Job,
        on_progress: ProgressCallback,
        cancel_event: threading.Event,
        timeout_seconds: float,
        grace_seconds: float,
    ) -> tuple[object, Exception | None]:
        """Return the job's `(result, error)`. After an exception, the worker cannot be reused."""
        deadline, job_started, cancel_sent = time.monotonic() + timeout_seconds, False, False
        try:
            self.pipe.send(job)
            while time.monotonic() < deadline:
                # Cancel only after the first progress report. Killing workers during start-up would
                # leave the pool empty when every keystroke cancels the previous job.
                if cancel_event.is_set() and job_started and not cancel_sent:
                    self.pipe.send(None)
                    deadline, cancel_sent = time.monotonic() + grace_seconds, True
                if self.pipe.poll(_POLL_INTERVAL_SECONDS):
                    if isinstance(message := self.pipe.recv(), tuple):
                        return message
                    job_started = True
                    on_progress(message)
        except (EOFError, OSError):
            raise TablekeepError(
                "The calculation’s process exited unexpectedly, possibly out of memory."
            ) from None
        if cancel_sent:
            raise TablekeepError(SHUTDOWN_MESSAGE)
        raise JobTimeoutError(
            f"The calculation exceeded the time limit of {timeout_seconds:g} seconds. "
            "The tablekeep command has no time limit."
        )

    def kill_process(self) -> None:
        self.process.kill()
        self.process.join()
        self.process.close()
        self.pipe.close()


def can_spawn_workers() -> bool:
    """Return whether "spawn" would start Python. A frozen or embedding program starts itself."""
    executable_name = Path(os.fsdecode(spawn.get_executable() or "")).name.lower()
    return executable_name.startswith("python") and not getattr(sys, "frozen", False)


def is_foreign_child_process() -> bool:
    """Return whether the user's own use of `multiprocessing` started this process."""
    is_child = multiprocessing.parent_process() is not None
    return is_child and multiprocessing.current_process().name != _PROCESS_NAME


def _start_process(process: BaseProcess) -> None:
    """Start `process` without the main module, which "spawn" would otherwise run again in it.

    A script that starts workers then needs no `if __name__ == "__main__"` guard.
    """
    with _start_lock, _block_interrupts():
        start_method = multiprocessing.get_start_method(allow_none=True)
        main_module, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            process.start()
        finally:
            sys.modules["__main__"] = main_module
            # Spawning fixes the default method, after which `set_start_method` would raise.
            multiprocessing.set_start_method(start_method, force=True)


@contextmanager
def _block_interrupts() -> Iterator[None]:
    """A child inherits the signal mask, so that Ctrl+C prints no traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its first call unblocks SIGINT.
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)
