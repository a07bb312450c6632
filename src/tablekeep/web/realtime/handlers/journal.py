"""Queries of the journal."""

from tablekeep.table.journal import rendering, search
from tablekeep.table.journal.subjects import get_scene_subject_id
from tablekeep.table.reports.last_evening import Recap, build_recap
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


@handle_request.register
def search_pages(
    request: protocol.SearchPagesRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[search.PageMatches]:
    pages = session.get_seat_context(connection).pages
    return HandlerResult(search.search_pages(pages, request.search))


@handle_request.register
def render_text(
    request: protocol.RenderTextRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[rendering.RichText]:
    seat_context = session.get_seat_context(connection)
    return HandlerResult(
        rendering.render_text(
            seat_context,
            request.text,
            is_markdown=request.is_markdown,
            has_lead_ins=request.has_lead_ins,
            own_id=get_scene_subject_id(seat_context.scene) if seat_context.scene else "",
        )
    )


@handle_request.register
def get_recap(
    request: protocol.GetRecapRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[Recap | None]:
    return HandlerResult(build_recap(session.table, session.get_seat_context(connection)))
