"""Runs `cloudflared` as a quick tunnel, which gives the server a random public address.

A thread supervises it, since the event loop that the server uses on Windows has no subprocesses.
"""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeep.errors import TablekeepError

MIN_RESTART_DELAY_SECONDS = 1
MAX_RESTART_DELAY_SECONDS = 60

_DOWNLOADS_URL = "https://github.com/cloudflare/cloudflared/releases"
_INSTALL_HINTS = {
    "win32": "Install it with: winget install Cloudflare.cloudflared",
    "darwin": "Install it with: brew install cloudflared",
}
# A program started from the desktop, or before the installation, may not have these on its PATH.
_INSTALL_DIRECTORIES = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"%ProgramFiles(x86)%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
)
# The address is printed in a box. An error can also name a host in that domain, outside a box.
_ADDRESS_PATTERN = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s")
_CONNECTED_PATTERN = re.compile(r"Registered tunnel connection|Connection \S+ registered")
# If Cloudflare no longer knows the tunnel, the program keeps retrying with the dead address.
_EXPIRED_PATTERN = re.compile(r'Register tunnel error from server side error="Unauthorized')
_ERROR_PATTERN = re.compile(r" (?:ERR|FTL) (.*)|^(failed .*)")


class TunnelError(TablekeepError):
    """`cloudflared` is not installed."""


@dataclass(frozen=True, slots=True)
class TunnelStatus:
    """`url` is "" until the tunnel is connected. `error` is the latest that it has reported."""

    url: str = ""
    error: str = ""


def find_cloudflared() -> str:
    """Return the program's path. Raises `TunnelError`, whose message says how to install it."""
    extra_directories = filter(os.path.isabs, map(os.path.expandvars, _INSTALL_DIRECTORIES))
    search_path = os.pathsep.join([*os.get_exec_path(), *extra_directories])
    if path := shutil.which("cloudflared", path=search_path):
        return path
    hint = _INSTALL_HINTS.get(sys.platform, "Install your system’s package.")
    raise TunnelError(
        f"The tunnel needs Cloudflare’s program cloudflared, which is not installed. {hint}\n"
        f"Downloads for every system are at {_DOWNLOADS_URL}"
    )


class Tunnel:
    """Forwards a public address to `local_url`, and restarts the program until `stop` is called.

    `on_change` is called in the supervising thread. Raises `TunnelError`.
    """

    def __init__(self, local_url: str, on_change: Callable[[TunnelStatus], None]) -> None:
        self._program = find_cloudflared()
        self._local_url = local_url.rstrip("/")
        self._on_change = on_change
        self._process: subprocess.Popen[str] | None = None
        self._process_lock = threading.Lock()
        self._stop_event = threading.Event()
        self._thread = threading.Thread(target=self._supervise_process, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        with self._process_lock:
            self._stop_event.set()
            if self._process:
                # On SIGTERM it would go on forwarding open connections for 30 seconds.
                self._process.kill()
        self._thread.join(timeout=5)

    def _supervise_process(self) -> None:
        delay_seconds = MIN_RESTART_DELAY_SECONDS
        with TemporaryDirectory() as directory:
            # A quick tunnel does not work with the user's own configuration, so this replaces it.
            config_path = Path(directory, "config.yml")
            config_path.write_text("no-autoupdate: true\n", encoding="utf-8")
            while True:
                try:
                    status = self._run_process(config_path)
                except OSError as error:
                    status = TunnelStatus(error=f"cloudflared cannot start: {error.strerror}.")
                if self._stop_event.is_set():
                    return
                self._on_change(TunnelStatus(error=status.error or "cloudflared has exited."))
                if status.url:
                    delay_seconds = MIN_RESTART_DELAY_SECONDS
                if self._stop_event.wait(delay_seconds):
                    return
                delay_seconds = min(2 * delay_seconds, MAX_RESTART_DELAY_SECONDS)

    def _run_process(self, config_path: Path) -> TunnelStatus:
        """Run the program until it exits, and return its last status."""
        arguments = ["tunnel", "--config", str(config_path), "--no-autoupdate"]
        status, url = TunnelStatus(), ""
        with self._process_lock:
            if self._stop_event.is_set():
                return status
            process = self._process = subprocess.Popen(
                [self._program, *arguments, "--url", self._local_url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        with process:
            for line in process.stdout or ():
                previous_status = status
                if match := _ADDRESS_PATTERN.search(line):
                    url = match[1]
                elif _CONNECTED_PATTERN.search(line):
                    status = TunnelStatus(url)
                elif status.url and _EXPIRED_PATTERN.search(line):
                    process.kill()
                    return TunnelStatus(status.url, "Cloudflare has closed the tunnel.")
                elif not status.url and (match := _ERROR_PATTERN.search(line)):
                    status = TunnelStatus(error=(match[1] or match[2])[:300])
                if status != previous_status and not self._stop_event.is_set():
                    self._on_change(status)
        return status
