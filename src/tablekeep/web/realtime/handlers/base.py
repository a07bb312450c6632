"""The role check, and the dispatch of a request to its handler."""

from functools import singledispatch
from typing import Any

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.seats import SCREEN
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.protocol import BaseRequest, Role
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


@singledispatch
def handle_request(
    request: BaseRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[Any]:
    """Handle an authorised request. Runs in a thread, under the session's lock."""
    raise NotImplementedError(f"No handler is registered for {type(request).__name__}.")


def authorize_and_handle(
    request: BaseRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[Any]:
    is_allowed = _get_role(connection) in request.allowed_roles or (
        "host" in request.allowed_roles and session.is_host(connection)
    )
    if connection not in session.connections or not is_allowed:
        raise InvalidChoiceError("Your seat cannot do that.")
    return handle_request(request, session, connection)


def _get_role(connection: ClientConnection) -> Role:
    if not connection.seat:
        return "unseated"
    return "gm" if connection.is_gm else "screen" if connection.seat == SCREEN.seat else "player"
