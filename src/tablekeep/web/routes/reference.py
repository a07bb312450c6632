"""The rules reference, filtered by the query parameter `words`. A table's requires a key."""

import asyncio
from functools import cache

from starlette.requests import Request

from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.reference import Reference, build_reference
from tablekeep.rules.game import AnyGame
from tablekeep.web.routes.base import JsonRoute, require_seat
from tablekeep.web.routes.lobby import GameSummary, list_game_summaries


async def list_games(_: Request) -> list[GameSummary]:
    return await asyncio.to_thread(list_game_summaries)


async def get_game_reference(request: Request) -> Reference:
    name = request.path_params["game"]
    reference = await asyncio.to_thread(lambda: _build_game_reference(find_game(name)))
    return await _search_reference(request, reference)


@cache
def _build_game_reference(game: AnyGame) -> Reference:
    return build_reference(game, build_rules_context(game))


async def get_table_reference(request: Request) -> Reference:
    session, seat = await require_seat(request, allow_screen=True)
    table = session.table
    reference = await session.run_locked(
        lambda: build_reference(table.game, table.vantage(seat).context)
    )
    return await _search_reference(request, reference)


async def _search_reference(request: Request, reference: Reference) -> Reference:
    return await asyncio.to_thread(reference.filter_entries, request.query_params.get("words", ""))


ROUTES = [
    JsonRoute("GET", "/api/rules", list_games),
    JsonRoute("GET", "/api/rules/{game}", get_game_reference),
    JsonRoute("GET", "/api/tables/{table}/rules", get_table_reference),
]
