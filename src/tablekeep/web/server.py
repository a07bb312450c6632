"""Runs uvicorn on the connections that the server's `Listener` accepts."""

import asyncio
import socket
import sys
from functools import partial

import uvicorn

from tablekeep.web.app import create_app
from tablekeep.web.app_state import AppState
from tablekeep.web.hosting.listener import LOOPBACK
from tablekeep.web.realtime.endpoint import MAX_MESSAGE_BYTES

MAX_OPEN_FILES = 10_000


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, app_state: AppState) -> None:
        super().__init__(config)
        self._app_state = app_state

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        create_protocol = partial(
            self.config.http_protocol_class,
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        self._app_state.hosting.listener.start_accepting(
            create_protocol, self.server_state.connections
        )

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._app_state.is_stop_requested

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Cancel jobs first; otherwise shutdown would wait for the requests that started them."""
        await self._app_state.hosting.listener.close()
        await self._app_state.worker_pools.close()
        await super().shutdown(sockets)


def run_server(app_state: AppState) -> None:
    _raise_open_file_limit()
    if sys.platform == "win32":
        # The default event loop permanently stops accepting if a client resets during accept:
        # https://github.com/python/cpython/issues/93821
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    config = uvicorn.Config(
        create_app(app_state),
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=LOOPBACK,
        ws="websockets",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_max_queue=8,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    try:
        _Server(config, app_state).run()
    finally:
        app_state.hosting.stop_tunnel()


def _raise_open_file_limit() -> None:
    """A connection uses one descriptor and a table two; the macOS default limit is 256."""
    if sys.platform != "win32":
        import resource

        soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        new_limit = (
            MAX_OPEN_FILES
            if hard_limit == resource.RLIM_INFINITY
            else min(MAX_OPEN_FILES, hard_limit)
        )
        if 0 <= soft_limit < new_limit:
            resource.setrlimit(resource.RLIMIT_NOFILE, (new_limit, hard_limit))
