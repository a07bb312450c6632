"""Map pings and drag previews, which are broadcast but never stored."""

from collections.abc import Iterator

from tablekeep.geometry.model import Square
from tablekeep.rules.context import Viewer
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.model.scenes import Scene
from tablekeep.table.visibility.map_view import get_viewed_scene
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


@handle_request.register
def ping_map(
    request: protocol.PingMapRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    scene = _require_scene(session, connection, request.square)
    ping = protocol.MapPing(request.square, session.table.vantage(connection.seat).viewer.name)
    return HandlerResult(
        None, events={recipient: ping for recipient, _ in _list_scene_viewers(session, scene)}
    )


@handle_request.register
def preview_drag(
    request: protocol.PreviewDragRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    scene = _require_scene(session, connection, request.square)
    seat_context = session.table.vantage(connection.seat)
    character = seat_context.get_character(request.character_id)
    if not seat_context.viewer.can_control(character) or character.id not in scene.tokens:
        raise InvalidChoiceError(f"“{character.id}” is not your token.")
    squares = scene.tokens[character.id], request.square
    knowledge = seat_context.map_knowledge
    is_unseen = (
        scene is knowledge.scene
        and knowledge.has_sight
        and not (
            knowledge.is_observer(character) or knowledge.is_seen_on(character, request.square)
        )
    )
    return HandlerResult(
        None,
        events={
            recipient: protocol.DragPreview(character.id, request.square)
            for recipient, viewer in _list_scene_viewers(session, scene)
            if recipient is not connection
            and (viewer.gm or not is_unseen)
            and all(scene.is_token_visible(viewer, character, square) for square in squares)
        },
    )


def _require_scene(session: TableSession, connection: ClientConnection, square: Square) -> Scene:
    """Return the scene that `connection` views. Raises unless it contains `square`."""
    scene = get_viewed_scene(
        session.table.vantage(session.get_connection_viewer(connection).seat),
        connection.subscription.scene_id,
    )
    if scene is None or not scene.contains_square(square):
        raise InvalidChoiceError(f"The square {tuple(square)} is not on the map.")
    return scene


def _list_scene_viewers(
    session: TableSession, scene: Scene
) -> Iterator[tuple[ClientConnection, Viewer]]:
    for connection in session.connections:
        if connection.seat:
            seat_context = session.table.vantage(session.get_connection_viewer(connection).seat)
            if get_viewed_scene(seat_context, connection.subscription.scene_id) is scene:
                yield connection, seat_context.viewer
