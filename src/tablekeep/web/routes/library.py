"""The library, and exports of adventures, scenes and creatures, for the host only."""

import asyncio
from typing import Literal

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from tablekeep.files.pack_archive import MAX_ARCHIVE_BYTES, open_pack_file
from tablekeep.table.library import LibraryEntry
from tablekeep.table.pack_io import exports
from tablekeep.table.pack_io.pack_uploads import prepare_pack
from tablekeep.web.routes.base import (
    CreatedResponse,
    JsonRoute,
    parse_json_body,
    read_body,
    require_host,
)
from tablekeep.web.validation import ShortString

_ARCHIVE_MEDIA_TYPE = "application/zip"
# An explicit encoding stops the middleware from compressing the archive on the event loop.
_ARCHIVE_HEADERS = {"Content-Encoding": "identity"}


class ExportRequest(BaseModel):
    """`subject` is the id of an adventure or a scene, or the name for a pack of `creatures`."""

    kind: Literal["adventure", "scene", "creatures"]
    subject: str
    creatures: list[ShortString] = []


async def list_library(request: Request) -> list[LibraryEntry]:
    return await asyncio.to_thread(require_host(request).shelf.library.list_entries)


async def upload_library_entry(request: Request) -> LibraryEntry:
    """The body is the file. Query parameters: its `name`, and `replace` to overwrite an entry."""
    require_host(request)
    return await _save_to_library(request, await read_body(request, MAX_ARCHIVE_BYTES))


async def download_library_entry(request: Request) -> Response:
    path = require_host(request).shelf.library.get_path(request.path_params["entry"])
    return FileResponse(path, headers=_ARCHIVE_HEADERS, media_type=_ARCHIVE_MEDIA_TYPE)


async def delete_library_entry(request: Request) -> None:
    require_host(request).shelf.library.delete_entry(request.path_params["entry"])


async def download_export(request: Request) -> Response:
    """The body is an `ExportRequest`."""
    return Response(
        await _build_export(request), headers=_ARCHIVE_HEADERS, media_type=_ARCHIVE_MEDIA_TYPE
    )


async def save_export(request: Request) -> LibraryEntry:
    """The query parameter `replace` overwrites an entry of the same name."""
    return await _save_to_library(request, await _build_export(request))


async def copy_entry_to_table(request: Request) -> CreatedResponse:
    """Upload a library entry to a table. The id is for the offers `add-pack` and `import-pack`."""
    app_state = require_host(request)
    session = await app_state.sessions.get_session(request.path_params["table"])
    path, table = app_state.shelf.library.get_path(request.path_params["entry"]), session.table
    prepared = await app_state.image_processor.process_upload(
        lambda: prepare_pack(open_pack_file(path), table.game)
    )
    return CreatedResponse(await session.run_locked(lambda: prepared.store_uploads(table.uploads)))


async def _save_to_library(request: Request, data: bytes) -> LibraryEntry:
    library, query = require_host(request).shelf.library, request.query_params
    return await asyncio.to_thread(
        library.save_pack, data, query.get("name", ""), replace="replace" in query
    )


async def _build_export(request: Request) -> bytes:
    session = await require_host(request).sessions.get_session(request.path_params["table"])
    body = await parse_json_body(request, ExportRequest)

    def build_archive() -> bytes:
        seat_context = session.table.vantage()
        if body.kind == "creatures":
            return exports.export_creatures(seat_context, body.subject, body.creatures)
        if body.kind == "scene":
            return exports.export_scene(seat_context, body.subject)
        return exports.export_stored_adventure(seat_context, body.subject)

    return await session.run_locked(build_archive)


ROUTES = [
    JsonRoute("GET", "/api/library", list_library),
    JsonRoute("POST", "/api/library", upload_library_entry, status_code=201),
    Route("/api/library/{entry}", download_library_entry),
    JsonRoute("DELETE", "/api/library/{entry}", delete_library_entry),
    Route("/api/tables/{table}/pack-export", download_export, methods=["POST"]),
    JsonRoute(
        "POST", "/api/tables/{table}/library", save_export, body_type=ExportRequest, status_code=201
    ),
    JsonRoute("POST", "/api/tables/{table}/library/{entry}", copy_entry_to_table, status_code=201),
]
