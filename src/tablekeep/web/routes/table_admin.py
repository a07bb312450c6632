"""Renaming, backing up, deleting, restoring, exporting and importing tables, for the host only."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from pydantic import BaseModel
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from tablekeep.table.archive import EXPORT_SUFFIX, MAX_EXPORT_BYTES, export_table
from tablekeep.table.data_directory import back_up_table
from tablekeep.table.storage.backups import Backup
from tablekeep.table.storage.database import translate_errors
from tablekeep.table.storage.filesystem import create_temporary_directory
from tablekeep.web.routes.base import (
    JsonRoute,
    get_app_state,
    parse_json_body,
    require_host,
    stream_body,
)
from tablekeep.web.validation import ShortString


class RenameRequest(BaseModel):
    name: ShortString


class RestoreRequest(BaseModel):
    backup: ShortString = ""


@dataclass(frozen=True, slots=True)
class IdentityResponse:
    proof: str


@dataclass(frozen=True, slots=True)
class RenameResponse:
    name: str


@dataclass(frozen=True, slots=True)
class BackupView:
    name: str
    taken: datetime
    reason: str


@dataclass(frozen=True, slots=True)
class RestoreResponse:
    warnings: list[str]
    """One message for each upload that the backup has lost."""


@dataclass(frozen=True, slots=True)
class ImportResponse:
    id: str
    warnings: list[str]
    """One message for each upload that an imported backup has lost."""


async def prove_identity(request: Request) -> IdentityResponse:
    """Answer the query parameter `challenge`, as `discovery` describes. It needs no key."""
    challenge = request.query_params.get("challenge", "")
    return IdentityResponse(get_app_state(request).identity.compute_proof(challenge))


async def rename_table(request: Request) -> RenameResponse:
    sessions = require_host(request).sessions
    body = await parse_json_body(request, RenameRequest)
    return RenameResponse(await sessions.rename_table(request.path_params["table"], body.name))


async def delete_table(request: Request) -> None:
    app_state, table_id = require_host(request), request.path_params["table"]
    await app_state.sessions.run_with_table_closed(
        table_id, "The GM has deleted this table.", partial(app_state.shelf.delete_table, table_id)
    )


async def list_backups(request: Request) -> list[BackupView]:
    backups = require_host(request).shelf.list_backups(request.path_params["table"])
    return list(map(_build_backup_view, backups))


async def create_backup(request: Request) -> BackupView:
    app_state = require_host(request)
    session = await app_state.sessions.get_session(request.path_params["table"])
    path = await session.run_locked(partial(back_up_table, session.table.database, "by-hand"))
    return _build_backup_view(app_state.shelf.find_backup(session.id, path.stem))


async def restore_table(request: Request) -> RestoreResponse:
    app_state, table_id = require_host(request), request.path_params["table"]
    body = await parse_json_body(request, RestoreRequest)
    # Find the backup first, so that an invalid request disconnects nobody.
    backup_name = app_state.shelf.find_backup(table_id, body.backup).name
    reason = "The GM has restored this table from a backup. Ask for the new link."
    warnings: list[str] = []
    restore = partial(app_state.shelf.restore_table, table_id, backup_name, warnings.append)
    await app_state.sessions.run_with_table_closed(table_id, reason, restore)
    return RestoreResponse(warnings)


async def download_table(request: Request) -> Response:
    """The query parameter `no-history` omits undo and redo, and the uploads that only they use."""
    app_state, include_history = require_host(request), "no-history" not in request.query_params
    session = await app_state.sessions.get_session(request.path_params["table"])
    with translate_errors("exported"), ExitStack() as stack:
        directory = stack.enter_context(
            create_temporary_directory(app_state.shelf.tables_directory)
        )
        path = directory / f"table{EXPORT_SUFFIX}"
        await session.run_locked(
            partial(export_table, session.table.database, path, include_history=include_history)
        )
        cleanup = BackgroundTask(stack.pop_all().close)
    return FileResponse(path, filename=path.name, background=cleanup)


async def import_table(request: Request) -> ImportResponse:
    app_state = require_host(request)
    with (
        translate_errors("imported"),
        create_temporary_directory(app_state.shelf.tables_directory) as directory,
    ):
        path = directory / f"table{EXPORT_SUFFIX}"
        with path.open("wb") as file:
            async for chunk in stream_body(request, MAX_EXPORT_BYTES):
                await asyncio.to_thread(file.write, chunk)
        warnings: list[str] = []
        table_id = await asyncio.to_thread(app_state.shelf.import_table, path, warnings.append)
    return ImportResponse(table_id, warnings)


def _build_backup_view(backup: Backup) -> BackupView:
    return BackupView(backup.name, backup.taken, backup.reason)


ROUTES = [
    JsonRoute("GET", "/api/identity", prove_identity),
    JsonRoute("DELETE", "/api/tables/{table}", delete_table),
    JsonRoute("POST", "/api/tables/{table}/name", rename_table, body_type=RenameRequest),
    JsonRoute("GET", "/api/tables/{table}/backups", list_backups),
    JsonRoute("POST", "/api/tables/{table}/backups", create_backup, status_code=201),
    JsonRoute("POST", "/api/tables/{table}/restore", restore_table, body_type=RestoreRequest),
    Route("/api/tables/{table}/export", download_table),
    JsonRoute("POST", "/api/imports", import_table, status_code=201),
]
