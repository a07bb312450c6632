"""Shared by the routes: authentication, size-limited request bodies and JSON responses."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar, get_type_hints

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.errors import TablekeepError
from tablekeep.table.seats import SCREEN, is_same_key
from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.app_state import AppState
from tablekeep.web.hosting.rate_limit import refund_request
from tablekeep.web.realtime.table_session import TableSession
from tablekeep.web.validation import convert_validation_error

Model = TypeVar("Model", bound=BaseModel)

MAX_JSON_BYTES = 256_000
_FORBIDDEN_MESSAGE = "Your key does not give access to this."


@dataclass(frozen=True, slots=True)
class CreatedResponse:
    """The id of a new table or upload."""

    id: str


class JsonRoute(Route):
    """A route that sends the return value of `endpoint` as JSON.

    The client's types for it are generated from the return annotation of `endpoint`, and from
    `body_type`, the model that `endpoint` passes to `parse_json_body`.
    """

    def __init__(
        self,
        method: str,
        path: str,
        endpoint: Callable[[Request], Awaitable[object]],
        *,
        body_type: type[BaseModel] | None = None,
        status_code: int = 200,
    ) -> None:
        async def send_json(request: Request) -> Response:
            return make_json_response(await endpoint(request), status_code)

        super().__init__(path, send_json, methods=[method], name=endpoint.__name__)
        self.method = method
        self.body_type = body_type
        self.response_type = get_type_hints(endpoint)["return"]


def get_app_state(request: Request) -> AppState:
    app_state: AppState = request.app.state.app_state
    return app_state


def _get_key(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def require_host(request: Request) -> AppState:
    """Return the application state. Raises HTTP 403 unless the request has the host key."""
    app_state = get_app_state(request)
    if not is_same_key(_get_key(request), app_state.host_key):
        raise HTTPException(403, _FORBIDDEN_MESSAGE)
    refund_request(request.scope)
    return app_state


async def require_seat(request: Request, *, allow_screen: bool = False) -> tuple[TableSession, str]:
    """Return the session of the path's `{table}`, and the seat id of the request's key.

    Raises HTTP 403 if the key has no seat, or is the shared screen's without `allow_screen`.
    Only the host is shown why a table cannot be opened.
    """
    try:
        session = await get_app_state(request).sessions.get_session(request.path_params["table"])
    except TablekeepError:
        require_host(request)
        raise
    seat = await session.run_locked(lambda: session.find_seat(_get_key(request)))
    if not seat or (seat == SCREEN.seat and not allow_screen):
        raise HTTPException(403, _FORBIDDEN_MESSAGE)
    refund_request(request.scope)
    return session, seat


async def stream_body(request: Request, max_bytes: int) -> AsyncIterator[bytes]:
    """Yield the body's chunks. Raises HTTP 413 as soon as it is known to exceed `max_bytes`."""
    size_error = HTTPException(413, f"The upload exceeds the limit of {max_bytes / 1e6:g} MB.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise size_error
    size = 0
    async for chunk in request.stream():
        if (size := size + len(chunk)) > max_bytes:
            raise size_error
        yield chunk


async def read_body(request: Request, max_bytes: int) -> bytes:
    return b"".join([chunk async for chunk in stream_body(request, max_bytes)])


async def parse_json_body(request: Request, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(await read_body(request, MAX_JSON_BYTES))
    except ValidationError as error:
        raise convert_validation_error(error) from None


def make_json_response(value: object, status_code: int = 200) -> Response:
    return Response(encode_json(value), status_code, media_type="application/json")
