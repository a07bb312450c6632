"""The stored action records: the timeline, and what Redo can restore."""

import json
from collections.abc import Iterator

from tablekeep.rules.stored_data import parse_stored
from tablekeep.table.model.action_records import ActionRecord, Transaction
from tablekeep.table.storage.database import TableDatabase
from tablekeep.table.storage.schema import INSERT_ACTION_SQL, to_action_row

_PAGE_SIZE = 20


class ActionStore:
    def __init__(self, database: TableDatabase) -> None:
        self._database = database

    def get_action(self, action_id: int) -> ActionRecord:
        return self._select_records("id = ?", action_id)[0]

    def find_active(self, action_id: int) -> ActionRecord | None:
        return self._select_first("id = ? AND is_active", action_id)

    def find_by_entry(self, entry_id: str) -> ActionRecord | None:
        """Return the active action that wrote the log entry."""
        condition = "is_active AND id = (SELECT action FROM entries WHERE id = ?)"
        return self._select_first(condition, entry_id)

    def find_last_major(self) -> ActionRecord | None:
        return self._select_first("is_active AND NOT is_minor ORDER BY position DESC")

    def find_last_logged(self) -> ActionRecord | None:
        return self._select_first("is_active AND is_logged AND NOT is_minor ORDER BY position DESC")

    def list_last_undone(self) -> tuple[ActionRecord, ...]:
        latest = "SELECT max(undone_by) FROM actions WHERE undone_by IS NOT NULL"
        return self._select_records(f"undone_by = ({latest}) ORDER BY position")

    def list_suspended(self) -> tuple[ActionRecord, ...]:
        return self._select_records("is_active AND is_suspended ORDER BY position")

    def list_with_retries(self, window: int) -> tuple[ActionRecord, ...]:
        """Return the active actions with retry options among the last `window` positions."""
        last_position = "SELECT max(position) FROM actions WHERE is_active"
        condition = f"is_active AND position > ({last_position}) - ? AND has_retries"
        return self._select_records(f"{condition} ORDER BY position", window)

    def iterate_from(self, position: int) -> Iterator[ActionRecord]:
        """Yield the active actions from `position` on, reading few ahead of the caller."""
        condition, page_size = "is_active AND position >= ? ORDER BY position LIMIT ?", 1
        while page := self._select_records(condition, position, page_size):
            yield from page
            position, page_size = page[-1].position + 1, min(2 * page_size, _PAGE_SIZE)

    def write_actions(self, transaction: Transaction) -> None:
        """Store the transaction's records. Call it inside `open_transaction`."""
        connection, action = self._database.connection, transaction.action
        records = (*transaction.updated_actions, *filter(None, [action]))
        connection.executemany(INSERT_ACTION_SQL, map(to_action_row, records))
        deleted_rows = [(action_id,) for action_id in transaction.deleted_action_ids]
        connection.executemany("DELETE FROM actions WHERE id = ?", deleted_rows)
        if action and not action.is_minor:
            connection.execute("DELETE FROM actions WHERE undone_by IS NOT NULL")

    def _select_records(self, condition: str, *parameters: object) -> tuple[ActionRecord, ...]:
        rows = self._database.fetch_rows(f"SELECT json FROM actions WHERE {condition}", parameters)
        return tuple(parse_stored(ActionRecord, json.loads(text)) for (text,) in rows)

    def _select_first(self, condition: str, *parameters: object) -> ActionRecord | None:
        return next(iter(self._select_records(f"{condition} LIMIT 1", *parameters)), None)
