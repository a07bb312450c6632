"""A server's open tables and their periodic backups. A table is opened on first use."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import partial

from tablekeep.table import Table
from tablekeep.table.data_directory import Shelf, TableSummary, back_up_if_due, build_summary
from tablekeep.table.storage.database import StorageError
from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.realtime.table_session import HandlerResult, TableSession
from tablekeep.web.realtime.thread_limiter import ThreadLimiter

BACKUP_CHECK_INTERVAL_SECONDS = 60

_logger = logging.getLogger("tablekeep")


class SessionRegistry:
    """Holds one session for each open table. A lock serialises opening and closing the files."""

    def __init__(self, shelf: Shelf, host_key: str, address: ServerAddress) -> None:
        self.host_key = host_key
        self._shelf = shelf
        self._address = address
        self._sessions: dict[str, TableSession] = {}
        self._thread_limiter = ThreadLimiter()
        self._lock = asyncio.Lock()

    async def get_session(self, table_id: str) -> TableSession:
        """Return the table's session, opening its file if needed. Raises as `Shelf.open` does."""
        if table_id not in self._sessions:
            async with self._lock:
                if table_id not in self._sessions:
                    table = await asyncio.to_thread(self._shelf.open, table_id)
                    self._register_session(table_id, table)
        return self._sessions[table_id]

    async def create_table(
        self, game: str, name: str, options: Mapping[str, object]
    ) -> TableSession:
        async with self._lock:
            table_id, table = await asyncio.to_thread(self._shelf.create, game, name, options)
            return self._register_session(table_id, table)

    async def rename_table(self, table_id: str, name: str) -> str:
        """Rename the table, update its connections, and return the name as it was stored."""
        session = await self.get_session(table_id)
        async with self._lock:
            await session.run_locked(
                partial(self._shelf.rename_table, table_id, session.table, name)
            )
            await session.run_and_broadcast(None, "", lambda: HandlerResult(None, changed=True))
        return session.table.name

    async def list_summaries(self) -> list[TableSummary]:
        """Return every table, including deleted ones, the most recently played first."""
        summaries = []
        async with self._lock:
            for table_id in (*self._shelf.list_ids(), *self._shelf.list_deleted_ids()):
                if session := self._sessions.get(table_id):
                    read_summary = partial(build_summary, table_id, session.table.database)
                    summaries.append(await session.run_locked(read_summary))
                else:
                    summaries.append(await asyncio.to_thread(self._shelf.read_summary, table_id))
        return sorted(summaries, key=lambda summary: -(summary.played or 0))

    async def run_with_table_closed(
        self, table_id: str, reason: str, function: Callable[[], object]
    ) -> None:
        """Disconnect the table's clients with `reason`, close its file, and run `function`."""
        async with self._lock:
            if session := self._sessions.pop(table_id, None):
                await session.close_with_reason(reason)
            await asyncio.to_thread(function)

    async def run_backup_loop(self) -> None:
        """Check each open table once per interval, staggered to avoid a spike in latency."""
        while True:
            table_ids = list(self._sessions) or [""]
            for table_id in table_ids:
                await asyncio.sleep(BACKUP_CHECK_INTERVAL_SECONDS / len(table_ids))
                if session := self._sessions.get(table_id):
                    await _back_up_table(session)

    async def close_tables(self) -> None:
        for session in list(self._sessions.values()):
            await _back_up_table(session, is_closing=True)
            await session.run_locked(session.table.close)

    def _register_session(self, table_id: str, table: Table) -> TableSession:
        session = TableSession(table_id, table, self.host_key, self._address, self._thread_limiter)
        self._sessions[table_id] = session
        return session


async def _back_up_table(session: TableSession, *, is_closing: bool = False) -> None:
    database = session.table.database
    try:
        await session.run_locked(partial(back_up_if_due, database, ignore_interval=is_closing))
    except (StorageError, OSError) as error:
        _logger.warning("The backup of table %s failed: %s", session.id, error)
