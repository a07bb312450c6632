"""The log as a Markdown file."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from tablekeep.table.model.log_entries import to_viewer_lines
from tablekeep.table.reports.log_export import MarkdownLogWriter
from tablekeep.web.routes.base import require_seat

EXPORT_PAGE_SIZE = 250


async def export_log(request: Request) -> Response:
    """Stream the log as the key's seat sees it. The GM may name another `seat`.

    The lock is released between pages, so play continues during the export.
    """
    session, seat = await require_seat(request, allow_screen=True)
    table = session.table
    viewer = await session.run_locked(
        lambda: session.get_viewer(seat, request.query_params.get("seat", ""))
    )

    async def generate_pages() -> AsyncIterator[str]:
        writer, last_entry_id = MarkdownLogWriter(), ""
        yield writer.format_title(table.name, viewer.name)
        while entries := await session.run_locked(
            partial(table.database.query_entries_after, viewer, last_entry_id, EXPORT_PAGE_SIZE)
        ):
            yield await asyncio.to_thread(writer.format_page, to_viewer_lines(viewer, entries))
            last_entry_id = entries[-1].id

    headers = {"Content-Disposition": 'attachment; filename="log.md"'}
    return StreamingResponse(generate_pages(), media_type="text/markdown", headers=headers)


ROUTES = [Route("/api/tables/{table}/log.md", export_log)]
