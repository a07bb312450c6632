"""Listing and creating tables, for the host only."""

import asyncio
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from starlette.requests import Request

from tablekeep.files.game_registry import find_game, list_game_names
from tablekeep.rules.fields import Field
from tablekeep.table.data_directory import TableSummary
from tablekeep.table.table import Table
from tablekeep.web.routes.base import CreatedResponse, JsonRoute, parse_json_body, require_host
from tablekeep.web.validation import ShortString


class CreateTableRequest(BaseModel):
    game: ShortString
    name: ShortString
    options: dict[str, Any] = {}
    library_ids: list[ShortString] = []


@dataclass(frozen=True, slots=True)
class GameSummary:
    name: str
    title: str
    blurb: str
    credit: str
    options: tuple[Field, ...]


@dataclass(frozen=True, slots=True)
class LobbyView:
    games: list[GameSummary]
    tables: list[TableSummary]


async def get_lobby(request: Request) -> LobbyView:
    app_state = require_host(request)
    games = await asyncio.to_thread(list_game_summaries)
    return LobbyView(games, await app_state.sessions.list_summaries())


async def create_table(request: Request) -> CreatedResponse:
    app_state = require_host(request)
    body = await parse_json_body(request, CreateTableRequest)
    paths = [app_state.shelf.library.get_path(entry_id) for entry_id in body.library_ids]

    def check_packs() -> None:
        with Table.create(body.game, body.name, body.options) as scratch_table:
            scratch_table.import_pack(*paths)

    if paths:
        # A pack that cannot be added must not leave an empty table behind.
        await app_state.image_processor.process_upload(check_packs)
    session = await app_state.sessions.create_table(body.game, body.name, body.options)
    if paths:
        await session.run_locked(lambda: session.table.import_pack(*paths))
    return CreatedResponse(session.id)


def list_game_summaries() -> list[GameSummary]:
    return [
        GameSummary(game.name, game.title, game.blurb, game.credit, game.options)
        for game in map(find_game, list_game_names())
    ]


ROUTES = [
    JsonRoute("GET", "/api/tables", get_lobby),
    JsonRoute("POST", "/api/tables", create_table, body_type=CreateTableRequest, status_code=201),
]
