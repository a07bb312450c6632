"""The recap that each screen opens with after a gap in play."""

from dataclasses import dataclass

from tablekeep.table.journal.recap import format_recap
from tablekeep.table.journal.rendering import RichText, render_text
from tablekeep.table.reports.log_export import SESSION_GAP_SECONDS
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.table import Table

MIN_SESSION_ENTRIES = 10
"""Fewer public entries than this, such as chat between sessions, are not a session."""
MAX_SCANNED_ENTRIES = 5000


@dataclass(frozen=True, slots=True)
class Recap:
    """`end_time` is in Unix seconds."""

    end_time: int
    title: str
    content: RichText


def build_recap(table: Table, seat_context: SeatContext) -> Recap | None:
    """Return the last evening's page or, if it has none, what that page would have said."""
    pages, cutoff = seat_context.pages.by_id, table.clock() - SESSION_GAP_SECONDS
    end_time, page_id = max(
        (
            (page.evening_end.timestamp, page_id)
            for page_id, page in pages.items()
            if page.evening_end and page.evening_end.timestamp <= cutoff
        ),
        default=(0, ""),
    )
    session, store = _find_last_session(table), seat_context.services.events
    if session and session[0] > end_time and (events := store.list_events_between(*session)):
        text = format_recap(events, pages.values())
        return Recap(session[1], "Last time", render_text(seat_context, text))
    if not page_id:
        return None
    page = pages[page_id]
    content = render_text(seat_context, page.text, is_markdown=page.is_markdown, own_id=page_id)
    return Recap(end_time, page.title, content)


def _find_last_session(table: Table) -> tuple[int, int] | None:
    """Return the timestamps of the first and last entries of the last finished session.

    Only public entries count. Otherwise a gap would reveal when the GM worked in secret.
    """
    sessions: list[list[int]] = [[]]
    next_timestamp = table.clock()
    for timestamp in table.database.query_public_entry_times(MAX_SCANNED_ENTRIES):
        if next_timestamp - timestamp >= SESSION_GAP_SECONDS:
            if len(sessions) > 1 and len(sessions[-1]) >= MIN_SESSION_ENTRIES:
                break
            sessions.append([])
        sessions[-1].append(timestamp)
        next_timestamp = timestamp
    is_found = len(sessions) > 1 and len(sessions[-1]) >= MIN_SESSION_ENTRIES
    return (sessions[-1][-1], sessions[-1][0]) if is_found else None
