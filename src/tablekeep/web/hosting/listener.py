"""The listening socket, which can move between loopback and all interfaces while serving."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Protocol

from tablekeep.errors import TablekeepError

LOOPBACK = "127.0.0.1"
MAX_CONNECTIONS = 450 if sys.platform == "win32" else 8000
"""On Windows, `select` raises an error beyond 512 sockets, which would stop the event loop."""
_ACCEPT_RETRY_DELAY_SECONDS = 0.1

_logger = logging.getLogger("tablekeep")


class PortError(TablekeepError):
    """The port cannot be bound."""


class OpenConnection(Protocol):
    @property
    def transport(self) -> asyncio.Transport: ...


class Listener:
    """Binds `port` at once, so a link works as soon as it is printed. Raises `PortError`."""

    def __init__(self, port: int, *, is_lan: bool = False) -> None:
        self._socket = _bind_socket(port, is_lan)
        self.port: int = self._socket.getsockname()[1]
        self.is_lan = is_lan
        self._accept_task: asyncio.Task[None] | None = None

    def start_accepting(
        self,
        create_protocol: Callable[[], asyncio.Protocol],
        connections: Collection[OpenConnection],
    ) -> None:
        """`connections` is the live collection to which each protocol adds itself."""
        self._create_protocol, self._connections = create_protocol, connections
        self._accept_task = asyncio.create_task(self._run_accept_loop())

    async def close(self) -> None:
        """Stop listening. Open connections stay open."""
        if self._accept_task:
            self._accept_task.cancel()
            await asyncio.wait([self._accept_task])
        self._socket.close()

    async def set_lan(self, is_lan: bool) -> None:
        """Listen on all interfaces, or on loopback only and close every other connection."""
        if is_lan == self.is_lan:
            return
        await self.close()
        try:
            self._socket, self.is_lan = _bind_socket(self.port, is_lan), is_lan
        except PortError:
            self._socket = _bind_socket(self.port, self.is_lan)
            raise
        finally:
            self._accept_task = asyncio.create_task(self._run_accept_loop())
        for connection in list(self._connections):
            if not is_lan and connection.transport.get_extra_info("sockname")[0] != LOOPBACK:
                connection.transport.abort()

    async def _run_accept_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                client, _ = await loop.sock_accept(self._socket)
            except OSError as error:
                _logger.debug("accept() failed: %s", error)
                await asyncio.sleep(_ACCEPT_RETRY_DELAY_SECONDS)
                continue
            if len(self._connections) >= MAX_CONNECTIONS:
                client.close()
                await asyncio.sleep(0)
                continue
            with suppress(OSError):
                # Without this, a reply can wait 40 ms.
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await loop.connect_accepted_socket(self._create_protocol, client)


def _bind_socket(port: int, is_lan: bool) -> socket.socket:
    try:
        if is_lan:
            # macOS and Windows allow this bind while another server listens on loopback only. The
            # GM's link would then reach that server, and the players' link this one.
            socket.create_server((LOOPBACK, port)).close()
        listening_socket = socket.create_server(("" if is_lan else LOOPBACK, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortError(f"Port {port} is in use. Choose another with --port.") from None
        raise PortError(f"Cannot listen on port {port}: {error.strerror}.") from None
    listening_socket.setblocking(False)
    return listening_socket
