"""Read-only requests and subscriptions."""

from collections.abc import Mapping

from tablekeep.reference import build_reference
from tablekeep.rules.fields import Value
from tablekeep.rules.offers import Forecast
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.table.base_table import LOG_PAGE_SIZE
from tablekeep.table.model.log_entries import LogLine, to_viewer_lines
from tablekeep.table.reports.dice_statistics import SeatDiceStatistics, compute_dice_statistics
from tablekeep.table.views.homebrew_view import (
    HomebrewView,
    ItemFormView,
    build_homebrew_view,
    build_item_form_view,
)
from tablekeep.table.views.search_view import MAX_MATCHES_PER_KIND, SearchMatch, search_table
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


@handle_request.register
def answer_heartbeat(
    request: protocol.HeartbeatRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return HandlerResult(None)


@handle_request.register
def set_subscription(
    request: protocol.SubscribeRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    subscription = request.subscription
    if connection.is_gm and subscription.seat_id != connection.subscription.seat_id:
        connection.needs_full_sync = True
    connection.subscription = subscription
    return HandlerResult(None, sender_changed=True)


@handle_request.register
def get_forecast(
    request: protocol.GetForecastRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[Forecast]:
    seat = session.get_connection_viewer(connection).seat
    return HandlerResult(
        session.table.get_forecast(request.choice, seat, amended_id=request.amended_id)
    )


@handle_request.register
def generate_character(
    request: protocol.GenerateCharacterRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[Mapping[str, Value]]:
    table = session.table
    view_context = table.vantage(connection.seat).view_context
    return HandlerResult(table.game.surprise(view_context, create_dice_source(table.random_face)))


@handle_request.register
def get_log_page(
    request: protocol.GetLogPageRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[list[LogLine]]:
    viewer = session.get_connection_viewer(connection)
    entries = session.table.database.query_entries(
        viewer, LOG_PAGE_SIZE, request.before_id, request.search
    )
    return HandlerResult(to_viewer_lines(viewer, entries))


@handle_request.register
def search_everything(
    request: protocol.SearchRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[protocol.SearchResults]:
    seat_context = session.get_seat_context(connection)
    reference = build_reference(seat_context.game, seat_context.context)
    topics = reference.filter_entries(request.query).topics[:MAX_MATCHES_PER_KIND]
    return HandlerResult(
        protocol.SearchResults(
            search_table(seat_context, request.query, request.actor_id),
            tuple(SearchMatch(topic.name, topic.name, topic.chapter) for topic in topics),
        )
    )


@handle_request.register
def search_homebrew(
    request: protocol.SearchHomebrewRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[HomebrewView]:
    return HandlerResult(build_homebrew_view(session.table.vantage(), request.search))


@handle_request.register
def get_item_form(
    request: protocol.GetItemFormRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[ItemFormView]:
    return HandlerResult(build_item_form_view(session.table.vantage(), request.choice))


@handle_request.register
def get_dice_statistics(
    request: protocol.GetDiceStatisticsRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[list[SeatDiceStatistics]]:
    return HandlerResult(compute_dice_statistics(session.table))
