"""Character file downloads and printable sheets."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from tablekeep.sheets.blank_sheet import make_blank_sheet
from tablekeep.sheets.renderer import render_for_print
from tablekeep.sheets.standalone_page import STYLESHEET
from tablekeep.table import saving
from tablekeep.table.views import table_view
from tablekeep.web.routes.base import require_seat


async def download_character(request: Request) -> Response:
    session, seat = await require_seat(request)

    def write_file_text() -> str:
        seat_context = session.table.vantage(seat)
        character = seat_context.get_character(request.path_params["character"])
        if not seat_context.viewer.can_control(character):
            raise HTTPException(403, "Only their player or the GM can save a character.")
        return saving.character_file(seat_context, character.id)

    return Response(await session.run_locked(write_file_text), media_type="application/yaml")


async def get_printable_sheet(request: Request) -> Response:
    """Return an HTML fragment of what the seat may see. With `blank`, values are omitted."""
    session, seat = await require_seat(request)

    def render_sheet() -> str:
        seat_context, character_id = session.table.vantage(seat), request.path_params["character"]
        sheet = table_view.build_sheet(seat_context, seat_context.get_character(character_id))
        if "blank" in request.query_params:
            return render_for_print(make_blank_sheet(sheet), seat_context.game.title)
        portrait = session.table.uploads.find_upload(sheet.card.portrait)
        return render_for_print(sheet, seat_context.game.title, portrait.data if portrait else b"")

    return HTMLResponse(await session.run_locked(render_sheet))


async def get_stylesheet(_: Request) -> Response:
    return FileResponse(STYLESHEET, media_type="text/css")


_CHARACTER_PATH = "/api/tables/{table}/characters/{character}"
ROUTES = [
    Route(f"{_CHARACTER_PATH}/file", download_character),
    Route(f"{_CHARACTER_PATH}/sheet", get_printable_sheet),
    Route("/sheet.css", get_stylesheet),
]
