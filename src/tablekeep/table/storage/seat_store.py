"""Queries for seats and device keys. A key is stored only as its digest."""

import hashlib
import time

from tablekeep.table.model.seats import Device, Seat
from tablekeep.table.storage.database import TableDatabase

DEVICE_ID_LENGTH = 16
"""A device's id is this many leading characters of its key's digest."""


def hash_key(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class SeatStore:
    """Methods that write must be called inside `TableDatabase.open_transaction`."""

    def __init__(self, database: TableDatabase) -> None:
        self._connection = database.connection

    def list_seats(self) -> list[Seat]:
        """Return all seats, including revoked ones, oldest first."""
        rows = self._connection.execute("SELECT id, name, revoked FROM seats ORDER BY rowid")
        return [Seat(seat_id, name, bool(revoked)) for seat_id, name, revoked in rows]

    def list_devices(self) -> list[Device]:
        query = "SELECT substr(digest, 1, ?), seat, device, created_at FROM keys ORDER BY rowid"
        return [Device(*row) for row in self._connection.execute(query, (DEVICE_ID_LENGTH,))]

    def find_seat_id(self, key: str) -> str | None:
        query = "SELECT seat FROM keys WHERE digest = ?"
        row = self._connection.execute(query, (hash_key(key),)).fetchone()
        return row[0] if row else None

    def insert_seat(self, seat: Seat) -> None:
        self._connection.execute("INSERT INTO seats VALUES (?, ?, 0)", (seat.id, seat.name))

    def insert_device(self, seat_id: str, key: str, device_name: str) -> None:
        row = hash_key(key), seat_id, device_name, int(time.time())
        self._connection.execute("INSERT OR REPLACE INTO keys VALUES (?, ?, ?, ?)", row)

    def delete_device(self, device_id: str) -> None:
        query = "DELETE FROM keys WHERE substr(digest, 1, ?) = ?"
        self._connection.execute(query, (DEVICE_ID_LENGTH, device_id))

    def revoke_seat(self, seat_id: str) -> None:
        """Mark the seat as revoked, and delete the keys of all its devices."""
        self._connection.execute("UPDATE seats SET revoked = 1 WHERE id = ?", (seat_id,))
        self._connection.execute("DELETE FROM keys WHERE seat = ?", (seat_id,))
