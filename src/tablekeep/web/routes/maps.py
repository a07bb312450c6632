"""Map images: uploaded by the GM as one file, and downloaded as the tiles that a seat may see."""

from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.files.universal_vtt import MAX_MAP_FILE_BYTES
from tablekeep.rules.context import GM
from tablekeep.table.map_io.image_import import read_map
from tablekeep.table.map_io.tiles import TileSpec
from tablekeep.table.visibility.map_view import get_viewed_scene, get_visible_tiles
from tablekeep.web.routes.base import (
    JsonRoute,
    get_app_state,
    read_body,
    require_host,
    require_seat,
)
from tablekeep.web.routes.images import make_image_response


@dataclass(frozen=True, slots=True)
class UploadedMap:
    """`values` are for the fields of the offer that sets a scene's background."""

    values: dict[str, str]
    is_grid_guessed: bool
    wall_count: int = 0
    door_count: int = 0
    light_count: int = 0
    missing_image_name: str = ""


async def upload_map(request: Request) -> UploadedMap:
    session = await require_host(request).sessions.get_session(request.path_params["table"])
    data = await read_body(request, MAX_MAP_FILE_BYTES)
    file_name = request.query_params.get("name", "")
    imported_map = await get_app_state(request).image_processor.process_upload(
        lambda: read_map(data, file_name[-200:])
    )
    values = await session.run_locked(lambda: imported_map.store_uploads(session.table.uploads))
    if (layout := imported_map.layout) is None:
        return UploadedMap(values, imported_map.guessed)
    counts = len(layout.walls), len(layout.doors), len(layout.lights)
    return UploadedMap(values, False, *counts, layout.missing_image_name)


async def download_tile(request: Request) -> Response:
    """The GM may pass the query parameters `scene` and `seat` to select another view."""
    session, seat = await require_seat(request, allow_screen=True)
    query, key = request.query_params, request.path_params["key"]

    def find_tile_spec() -> TileSpec | None:
        seat_context = session.table.vantage(query.get("seat", seat) if seat == GM.seat else seat)
        tiles = get_visible_tiles(
            seat_context, get_viewed_scene(seat_context, query.get("scene", ""))
        )
        return next((spec for tile, spec in tiles.items() if tile.key == key), None)

    if (spec := await session.run_locked(find_tile_spec)) is None:
        raise HTTPException(404, "That part of the map has changed.")

    async def fetch_image() -> bytes:
        return (
            await session.run_locked(lambda: session.table.uploads.get_upload(spec.picture))
        ).data

    return make_image_response(
        await get_app_state(request).image_processor.get_tile(spec, fetch_image), "image/jpeg"
    )


ROUTES = [
    JsonRoute("POST", "/api/tables/{table}/maps", upload_map, status_code=201),
    Route("/api/tables/{table}/tiles/{key}", download_tile),
]
