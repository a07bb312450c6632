"""How the command line finds a data directory's running servers, and authenticates them.

Each server writes a random secret to `servers/PORT`. A killed server leaves that file behind, and
any program can then take the port. So a client sends the host key only after the listener has
answered a challenge with a proof that it knows the secret.
"""

import hmac
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

_DIRECTORY_NAME = "servers"

_logger = logging.getLogger("tablekeep")


@dataclass(frozen=True, slots=True)
class ServerIdentity:
    """A server's loopback port, and a secret that is new on each start."""

    port: int
    secret: bytes = field(default_factory=secrets.token_bytes, repr=False)

    def compute_proof(self, challenge: str) -> str:
        return hmac.digest(self.secret, challenge.encode(), "sha256").hex()


@contextmanager
def register_server(data_directory: Path, identity: ServerIdentity) -> Iterator[None]:
    """Keep the server's file for the duration of the block. A full disk only logs a warning."""
    path = data_directory / _DIRECTORY_NAME / str(identity.port)
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.touch(0o600)
        path.write_bytes(identity.secret)
    except OSError as error:
        _logger.warning(
            "Cannot write %s: %s. `tablekeep tables` will not find this server.",
            path,
            error.strerror,
        )
    try:
        yield
    finally:
        # The port is already closed, so the file may belong to a newer server.
        with suppress(OSError):
            if path.read_bytes() == identity.secret:
                path.unlink()


def list_registered_servers(data_directory: Path) -> list[ServerIdentity]:
    """Return the servers that have a file, the latest started first. Some may have been killed."""
    start_times = {}
    for path in (data_directory / _DIRECTORY_NAME).glob("*"):
        with suppress(OSError, ValueError):
            if (secret := path.read_bytes()) and 0 < (port := int(path.name)) < 2**16:
                start_times[ServerIdentity(port, secret)] = path.stat().st_mtime
    return sorted(start_times, key=start_times.__getitem__, reverse=True)
