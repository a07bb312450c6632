"""Routes that generate adventures in a worker process, for the host only."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import BaseModel
from starlette.requests import Request

from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.generator.options import GenerationOptions, list_generator_fields
from tablekeep.generator.story_book import GeneratorError
from tablekeep.rules.context import GM
from tablekeep.rules.fields import Field, validate_values
from tablekeep.rules.game import AnyGame
from tablekeep.web.app_state import AppState
from tablekeep.web.jobs.lab_queries import TableSnapshot
from tablekeep.web.realtime.table_session import TableSession
from tablekeep.web.routes.base import JsonRoute, parse_json_body, require_host
from tablekeep.workers.worker import ProgressCallback


@dataclass(frozen=True, slots=True)
class GeneratorForm:
    """`fields` is empty if the game has no story content."""

    fields: tuple[Field, ...]


class GenerateRequest(BaseModel):
    """`values` are for the fields of `GeneratorForm`."""

    values: dict[str, Any] = {}


@dataclass(frozen=True, slots=True)
class GeneratedUpload:
    """`id` is an upload for the offers `add-pack` and `import-pack`. `name` is the adventure's."""

    id: str
    name: str
    seed: int
    completion_rate: float


async def get_generator_form(request: Request) -> GeneratorForm:
    """The query parameter `game` names the game."""
    require_host(request)
    name = request.query_params.get("game", "")
    return await asyncio.to_thread(lambda: GeneratorForm(list_generator_fields(find_game(name))))


async def generate_upload(request: Request) -> GeneratedUpload:
    app_state = require_host(request)
    session = await app_state.sessions.get_session(request.path_params["table"])
    body = await parse_json_body(request, GenerateRequest)
    return await generate_for_table(app_state, session, body.values)


async def generate_for_table(
    app_state: AppState, session: TableSession, values: Mapping[str, Any]
) -> GeneratedUpload:
    """Generate an adventure for the table's party, or else the ready-made one, as an upload."""
    table = session.table
    options = _parse_options(table.game, values)

    def read_table() -> tuple[TableSnapshot, frozenset[str]]:
        seat_context = table.vantage()
        context = seat_context.context
        names = [*context.content.adventures, *(a.name for a in seat_context.world.adventures)]
        names += (pack.name for pack in context.homebrew)
        snapshot = TableSnapshot(
            table.game.name, context.options, context.homebrew, seat_context.state
        )
        return snapshot, frozenset(names)

    snapshot, taken_names = await session.run_locked(read_table)
    job = partial(_generate_in_worker, snapshot, options, taken_names)
    upload: GeneratedUpload
    upload, text = await app_state.worker_pools.lab.run_job(job)
    upload_id = await session.run_locked(
        lambda: table.uploads.add_upload(GM.seat, f"{upload.name}.yaml", text.encode())
    )
    return replace(upload, id=upload_id)


def _parse_options(game: AnyGame, raw_values: Mapping[str, Any]) -> GenerationOptions:
    GenerationOptions().validate_for_game(game)
    values = {
        name: str(value)
        for name, value in validate_values(list_generator_fields(game), raw_values).items()
    }
    if not re.fullmatch(r"(-?[0-9]+)?", seed := values.pop("seed").strip()):
        raise GeneratorError(f"The seed is “{seed[:40]}”; give a whole number.")
    return GenerationOptions(int(seed) if seed else None, **values).validate_for_game(game)


def _generate_in_worker(
    snapshot: TableSnapshot,
    options: GenerationOptions,
    taken_names: frozenset[str],
    report_progress: ProgressCallback,
) -> tuple[GeneratedUpload, str]:
    """Return the result without its id, and the pack's YAML."""
    # Imported here so that the server process never loads the lab's engines.
    from tablekeep.generator.api import generate_adventure

    game = find_game(snapshot.game)
    context = build_rules_context(game, snapshot.options, snapshot.homebrew)
    result = generate_adventure(
        game, context, snapshot.state.party, options, report_progress, taken_names
    )
    return GeneratedUpload("", result.name, result.seed, result.completion_rate), result.yaml


ROUTES = [
    JsonRoute("GET", "/api/generator", get_generator_form),
    JsonRoute(
        "POST",
        "/api/tables/{table}/generate",
        generate_upload,
        body_type=GenerateRequest,
        status_code=201,
    ),
]
