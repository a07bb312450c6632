"""The Starlette application. The client uses only relative URLs, so it works under a sub-path."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocketClose

from tablekeep.errors import TablekeepError
from tablekeep.web.app_state import AppState
from tablekeep.web.discovery import register_server
from tablekeep.web.error_responses import ErrorPayload, ErrorResponse, serialize_error
from tablekeep.web.gc_tuning import run_hourly_gc
from tablekeep.web.hosting.rate_limit import RateLimitMiddleware
from tablekeep.web.realtime.endpoint import serve_websocket
from tablekeep.web.routes import ROUTES
from tablekeep.web.routes.base import make_json_response
from tablekeep.web.security_middleware import SecurityMiddleware, build_security_headers

CLIENT_DIRECTORY = Path(__file__).with_name("client")


def create_app(app_state: AppState) -> Starlette:
    # Python reads these from the Windows registry, where they are often wrong.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        background_tasks = [
            asyncio.create_task(app_state.sessions.run_backup_loop()),
            asyncio.create_task(run_hourly_gc()),
        ]
        with register_server(app_state.shelf.directory, app_state.identity):
            yield
        for task in background_tasks:
            task.cancel()
        await app_state.sessions.close_tables()

    headers = build_security_headers((CLIENT_DIRECTORY / "index.html").read_text(encoding="utf-8"))
    app = Starlette(
        routes=[
            WebSocketRoute("/socket", partial(serve_websocket, app_state.sessions)),
            WebSocketRoute("/{other_path:path}", WebSocketClose()),
            *ROUTES,
            Mount("/", StaticFiles(directory=CLIENT_DIRECTORY, html=True)),
        ],
        middleware=[
            Middleware(SecurityMiddleware, address=app_state.address, headers=headers),
            Middleware(RateLimitMiddleware, address=app_state.address),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        exception_handlers={
            TablekeepError: _handle_error,
            HTTPException: _handle_error,
            ClientDisconnect: _handle_disconnect,
        },
        lifespan=lifespan,
    )
    app.state.app_state = app_state
    return app


async def _handle_disconnect(_: Request, __: Exception) -> Response:
    """Suppress the traceback when a client disconnects during an upload."""
    return Response(status_code=400)


async def _handle_error(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return make_json_response(ErrorResponse(ErrorPayload(error.detail)), error.status_code)
    return make_json_response(ErrorResponse(serialize_error(error)), 400)
