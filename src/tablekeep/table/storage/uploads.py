"""The table's stored copies of uploaded files and images."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.model.uploads import Upload, UploadKind, create_upload
from tablekeep.table.storage.database import TableDatabase

MAX_UPLOAD_BYTES_PER_SEAT = 50_000_000

UPSERT_UPLOAD_SQL = """INSERT INTO uploads VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET data = excluded.data WHERE data != excluded.data"""
"""An id is a hash of the data, so stored data that differs is damaged."""


class Uploads:
    def __init__(self, database: TableDatabase) -> None:
        self._database = database
        self._staged: dict[str, Upload] | None = None

    def add_upload(self, seat: str, name: str, data: bytes, kind: UploadKind = "file") -> str:
        """Store an upload, and return its id. The same file from the same seat is stored once.

        Unless it is staged, it gets a grace period in which `delete_unused_uploads` keeps it.
        Raises `InvalidChoiceError` if a player's total would exceed `MAX_UPLOAD_BYTES_PER_SEAT`.
        """
        upload = create_upload(seat, name, data, kind)
        if self._staged is None:
            with self._database.open_transaction() as connection:
                self.insert_uploads([upload])
                row = upload.id, int(time.time())
                connection.execute("INSERT OR REPLACE INTO fresh_uploads VALUES (?, ?)", row)
            if kind == "picture":
                self._database.truncate_write_ahead_log()
        else:
            self._staged[upload.id] = upload
        return upload.id

    @contextmanager
    def stage_uploads(self) -> Iterator[None]:
        """Within the block, `add_upload` writes nothing until the next `insert_uploads`."""
        self._staged = {}
        try:
            yield
        finally:
            self._staged = None

    def insert_uploads(self, uploads: Iterable[Upload]) -> None:
        """Store `uploads` and any staged ones, inside the caller's transaction."""
        connection = self._database.connection
        for upload in (*(self._staged or {}).values(), *uploads):
            query = "SELECT total(length(data)) FROM uploads WHERE seat = ? AND id != ?"
            stored_bytes = connection.execute(query, (upload.seat, upload.id)).fetchone()[0]
            total_bytes = int(stored_bytes) + len(upload.data)
            if upload.seat != GM.seat and total_bytes > MAX_UPLOAD_BYTES_PER_SEAT:
                limit_megabytes = MAX_UPLOAD_BYTES_PER_SEAT // 10**6
                raise InvalidChoiceError(
                    f"Your uploads would total {total_bytes:,} bytes. "
                    f"A player may upload {limit_megabytes} MB to a table, in all."
                )
            row = upload.id, upload.seat, upload.name, upload.kind, upload.data
            connection.execute(UPSERT_UPLOAD_SQL, row)

    def get_upload(self, upload_id: str) -> Upload:
        if (upload := self.find_upload(upload_id)) is None:
            raise InvalidChoiceError("That upload is not here. Choose the file again.")
        return upload

    def find_upload(self, upload_id: str) -> Upload | None:
        """Return the upload or None. A restored table can refer to one that its backup lost."""
        if self._staged and upload_id in self._staged:
            return self._staged[upload_id]
        query = "SELECT id, seat, name, kind, data FROM uploads WHERE id = ?"
        row = self._database.connection.execute(query, (upload_id,)).fetchone()
        return Upload(*row) if row else None

    def iterate_images(self) -> Iterator[bytes]:
        """Yield the data of every stored image, one at a time."""
        query = "SELECT data FROM uploads WHERE kind = 'picture'"
        return (data for (data,) in self._database.connection.execute(query))
