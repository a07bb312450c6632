"""The GM's downloads: a table's characters as an encounter file, and a homebrew pack."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.files.pack_archive import is_archive
from tablekeep.table import saving
from tablekeep.web.routes.base import require_host

_YAML_MEDIA_TYPE = "application/yaml"


async def download_encounter(request: Request) -> Response:
    """Query parameters: `name` names the encounter, and `npcs` omits the party."""
    session = await require_host(request).sessions.get_session(request.path_params["table"])
    query = request.query_params
    name, include_party = query.get("name", ""), "npcs" not in query
    text = await session.run_locked(
        lambda: saving.encounter_file(session.table.vantage(), name, include_party)
    )
    return Response(text, media_type=_YAML_MEDIA_TYPE)


async def download_pack(request: Request) -> Response:
    session = await require_host(request).sessions.get_session(request.path_params["table"])
    name = request.query_params.get("name", "")
    upload = await session.run_locked(lambda: saving.pack_file(session.table.vantage(), name))
    return Response(
        upload.data, media_type="application/zip" if is_archive(upload.data) else _YAML_MEDIA_TYPE
    )


ROUTES = [
    Route("/api/tables/{table}/encounter", download_encounter),
    Route("/api/tables/{table}/pack", download_pack),
]
