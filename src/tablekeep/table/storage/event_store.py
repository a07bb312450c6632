"""The notable events of all actions. They outlast the undo history, as the log does."""

from collections.abc import Callable

from tablekeep.rules.events import Event
from tablekeep.table.model.action_records import Transaction
from tablekeep.table.storage.database import TableDatabase


class EventStore:
    """Queries leave out the events of actions that are undone or replaced."""

    def __init__(self, database: TableDatabase, get_time: Callable[[], float]) -> None:
        self._database = database
        self.get_time = get_time

    def write_events(self, transaction: Transaction, timestamp: int) -> None:
        """Call it inside `open_transaction`."""
        connection = self._database.connection
        flags = [(action.status != "active", action.id) for action in transaction.updated_actions]
        flags += [(True, action_id) for action_id in transaction.deleted_action_ids]
        if flags:
            connection.executemany("UPDATE events SET is_undone = ? WHERE action = ?", flags)
        if transaction.events and (action := transaction.action):
            connection.executemany(
                "INSERT INTO events VALUES (NULL, ?, ?, 0, ?, ?)",
                [(action.id, timestamp, event.kind, event.text) for event in transaction.events],
            )

    def get_last_number(self) -> int:
        return int(self._database.fetch_rows("SELECT max(number) FROM events")[0][0] or 0)

    def list_events_after(self, number: int) -> list[Event]:
        return self._select_events("number > ?", number)

    def list_events_between(self, start_time: int, end_time: int) -> list[Event]:
        return self._select_events("timestamp BETWEEN ? AND ?", start_time, end_time)

    def _select_events(self, condition: str, *parameters: int) -> list[Event]:
        query = f"SELECT kind, text FROM events WHERE NOT is_undone AND {condition} ORDER BY number"
        return [Event(*row) for row in self._database.fetch_rows(query, parameters)]
