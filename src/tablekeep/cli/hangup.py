"""Orderly shutdown when the user closes the terminal."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_WINDOWS_CLOSE_EVENT = 2


@contextmanager
def interrupt_on_hangup() -> Iterator[None]:
    """Within the block, closing the terminal raises SIGTERM, and SIGTERM raises `SystemExit`.

    So `finally` blocks run. A server that handles SIGTERM itself shuts down as it does for that.
    """
    signal.signal(signal.SIGTERM, _exit_process)
    if sys.platform == "win32":
        finished = threading.Event()

        # Windows ends the process when this handler returns, or after five seconds.
        def handle_console_event(event: int) -> bool:
            if event == _WINDOWS_CLOSE_EVENT:
                signal.raise_signal(signal.SIGTERM)
                finished.wait()
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_bool, ctypes.c_ulong)(handle_console_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            finished.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # `nohup` ignores it.
            signal.signal(signal.SIGHUP, _raise_sigterm)
        yield


def _raise_sigterm(signal_number: int, _: FrameType | None) -> None:
    # The shell and the kernel each send SIGHUP, and the second must not interrupt the backup.
    signal.signal(signal_number, signal.SIG_IGN)
    signal.raise_signal(signal.SIGTERM)


def _exit_process(signal_number: int, _: FrameType | None) -> None:
    sys.exit(128 + signal_number)
