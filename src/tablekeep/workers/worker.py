"""The main loop of a worker process, which runs one job at a time and exits with its parent."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, Protocol

from tablekeep.dice import DiceError
from tablekeep.errors import TablekeepError

PROGRESS_INTERVAL_SECONDS = 0.1
_WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000

ProgressCallback = Callable[[float], None]
Job = Callable[[ProgressCallback], Any]
"""A picklable callable. It may report the completed fraction, from 0 to 1."""


class PipeConnection(Protocol):
    """One end of a `multiprocessing` pipe, whose class differs on Windows.

    The parent sends a job, or None to cancel it. The worker sends progress as floats, starting
    with 0.0, and then `(result, error)`.
    """

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None = ...) -> bool: ...
    def close(self) -> None: ...


class _JobCancelled(BaseException):
    """Unwinds a cancelled job without ending the process."""


def run_worker(pipe: PipeConnection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl+C and kills workers.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if niceness:
        _lower_priority(niceness)
    # Otherwise numpy starts a thread for each core, in each worker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A daemon process may not have children, which could be orphaned. Ours exit with their parent.
    multiprocessing.current_process().daemon = False
    try:
        while True:
            if (job := pipe.recv()) is not None:
                pipe.send(_execute_job(job, pipe))
    except (EOFError, OSError):
        return


def _execute_job(job: Job, pipe: PipeConnection) -> tuple[object, Exception | None]:
    last_report_time = time.monotonic()

    def report_progress(fraction: float) -> None:
        nonlocal last_report_time
        if pipe.poll():
            raise _JobCancelled
        if (current_time := time.monotonic()) - last_report_time > PROGRESS_INTERVAL_SECONDS:
            pipe.send(float(fraction))
            last_report_time = current_time

    pipe.send(0.0)
    try:
        return job(report_progress), None
    except _JobCancelled:
        return None, None
    except DiceError as error:
        return None, error
    except TablekeepError as error:
        return None, TablekeepError(str(error))  # Not every subclass can be unpickled.
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        current_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(current_process, _WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        os.nice(niceness)
