"""Document uploads. The request body is the file, and the response has the upload's id."""

from starlette.requests import Request

from tablekeep.files.documents import MAX_FILE_BYTES
from tablekeep.files.pack_archive import (
    ARCHIVE_SUFFIX,
    MAX_ARCHIVE_BYTES,
    MAX_PICTURE_BYTES,
    is_archive,
    read_archive,
)
from tablekeep.rules.context import GM
from tablekeep.table.pack_io.pack_uploads import PICTURE_SUFFIXES, prepare_pack
from tablekeep.web.routes.base import (
    CreatedResponse,
    JsonRoute,
    get_app_state,
    read_body,
    require_seat,
)


async def upload_file(request: Request) -> CreatedResponse:
    session, seat = await require_seat(request)
    name, table = request.query_params.get("name", "file"), session.table
    data = await read_body(request, _get_size_limit(name) if seat == GM.seat else MAX_FILE_BYTES)
    if seat == GM.seat and is_archive(data):
        prepared = await get_app_state(request).image_processor.process_upload(
            lambda: prepare_pack(read_archive(data, name), table.game)
        )
        return CreatedResponse(
            await session.run_locked(lambda: prepared.store_uploads(table.uploads))
        )
    return CreatedResponse(
        await session.run_locked(lambda: table.uploads.add_upload(seat, name, data))
    )


def _get_size_limit(name: str) -> int:
    if name.lower().endswith((ARCHIVE_SUFFIX, ".zip")):
        return MAX_ARCHIVE_BYTES
    return MAX_PICTURE_BYTES if name.lower().endswith(PICTURE_SUFFIXES) else MAX_FILE_BYTES


ROUTES = [JsonRoute("POST", "/api/tables/{table}/files", upload_file, status_code=201)]
