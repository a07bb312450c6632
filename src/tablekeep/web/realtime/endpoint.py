"""The WebSocket endpoint: the handshake, the receive loop and the send loop."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from tablekeep.errors import TablekeepError
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.data_directory import TableNotFoundError
from tablekeep.table.seats import is_same_key
from tablekeep.web.hosting.rate_limit import refund_request
from tablekeep.web.realtime.connection import MAX_REQUESTS_PER_SECOND, ClientConnection
from tablekeep.web.realtime.handlers.base import authorize_and_handle
from tablekeep.web.realtime.handlers.seats import OUTDATED_LINK_MESSAGE
from tablekeep.web.realtime.protocol import Handshake, parse_request
from tablekeep.web.realtime.session_registry import SessionRegistry
from tablekeep.web.realtime.table_session import HandlerResult, TableSession
from tablekeep.web.user_agent import describe_device
from tablekeep.web.validation import convert_validation_error

MAX_MESSAGE_BYTES = 256_000
HANDSHAKE_TIMEOUT_SECONDS = 10
MAX_CONNECTIONS_PER_SEAT = 20

_MESSAGE_ADAPTER = TypeAdapter(dict[str, Any])


async def serve_websocket(sessions: SessionRegistry, websocket: WebSocket) -> None:
    await websocket.accept()
    connection = ClientConnection(
        key="", device_name=describe_device(websocket.headers.get("user-agent", ""))
    )
    receive_task = asyncio.create_task(_run_receive_loop(sessions, websocket, connection))
    send_task = asyncio.create_task(_run_send_loop(websocket, connection))
    drop_task = asyncio.create_task(connection.dropped.wait())
    await asyncio.wait([receive_task, send_task, drop_task], return_when=asyncio.FIRST_COMPLETED)
    connection.dropped.set()
    send_task.cancel()
    # uvicorn keeps the connection open unless it is closed explicitly. Closing also disconnects a
    # peer that does not respond.
    if websocket.client_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.close()
    # Never cancel the receive task: it may hold a table's lock while a thread runs under it.
    await receive_task


async def _run_send_loop(websocket: WebSocket, connection: ClientConnection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await connection.dequeue_message()) is not None:
            await websocket.send_text(message)


async def _run_receive_loop(
    sessions: SessionRegistry, websocket: WebSocket, connection: ClientConnection
) -> None:
    try:
        session = await _perform_handshake(sessions, websocket, connection)
    except TablekeepError as error:
        connection.close_with_reason(str(error))
        await connection.dropped.wait()
        return
    except (TimeoutError, WebSocketDisconnect):
        return
    try:
        with suppress(WebSocketDisconnect):
            while not connection.dropped.is_set():
                await _handle_message(session, connection, await _receive_message(websocket))
    finally:
        await session.run_and_broadcast(None, "", partial(_remove_connection, session, connection))


async def _perform_handshake(
    sessions: SessionRegistry, websocket: WebSocket, connection: ClientConnection
) -> TableSession:
    """Read the first message and add `connection` to its table's session, or raise."""
    text = await asyncio.wait_for(_receive_message(websocket), HANDSHAKE_TIMEOUT_SECONDS)
    try:
        handshake = Handshake.model_validate_json(text)
    except ValidationError as error:
        raise convert_validation_error(error) from None
    try:
        session = await sessions.get_session(handshake.table)
    except TablekeepError as error:
        # Only the host may learn whether the table exists, or why it cannot be opened.
        if is_same_key(handshake.key, sessions.host_key):
            raise
        is_unknown = isinstance(error, TableNotFoundError)
        raise InvalidChoiceError(
            OUTDATED_LINK_MESSAGE if is_unknown else "Ask the GM to open the table."
        ) from None
    connection.key, connection.subscription = handshake.key, handshake.subscription
    await session.run_and_broadcast(
        None, "", partial(_add_connection, session, connection, handshake.invite)
    )
    if connection not in session.connections:
        raise InvalidChoiceError(OUTDATED_LINK_MESSAGE)
    if connection.seat:
        refund_request(websocket.scope)
    return session


def _add_connection(
    session: TableSession, connection: ClientConnection, invite: str
) -> HandlerResult[None]:
    connection.seat = session.find_seat(connection.key)
    if not connection.seat and not is_same_key(invite, session.table.seats.invite_key):
        return HandlerResult(None)
    same_seat = [
        other_connection
        for other_connection in session.connections
        if other_connection.seat == connection.seat
    ]
    session.connections.append(connection)
    if len(same_seat) >= MAX_CONNECTIONS_PER_SEAT:
        reason = f"This seat has reached its limit of {MAX_CONNECTIONS_PER_SEAT} open screens."
        return HandlerResult(None, changed=True, close_reasons={same_seat[0]: reason})
    return HandlerResult(None, changed=True)


def _remove_connection(session: TableSession, connection: ClientConnection) -> HandlerResult[None]:
    session.connections = [
        other_connection
        for other_connection in session.connections
        if other_connection is not connection
    ]
    return HandlerResult(None, changed=True)


async def _handle_message(
    session: TableSession, connection: ClientConnection, text: str | bytes
) -> None:
    try:
        message = _MESSAGE_ADAPTER.validate_json(text)
    except ValidationError:
        message = {}
    request_id = str(message.get("id"))[:64]
    if connection.rate_limit.consume_tokens():
        await session.run_and_broadcast(
            connection,
            request_id,
            lambda: authorize_and_handle(parse_request(message), session, connection),
        )
    else:
        await session.run_and_broadcast(connection, request_id, _raise_rate_limit_error)
        await asyncio.sleep(1 / MAX_REQUESTS_PER_SECOND)


def _raise_rate_limit_error() -> HandlerResult[None]:
    raise InvalidChoiceError(
        f"Too many requests: the limit is {MAX_REQUESTS_PER_SECOND} a second for each screen."
    )


async def _receive_message(websocket: WebSocket) -> str | bytes:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
