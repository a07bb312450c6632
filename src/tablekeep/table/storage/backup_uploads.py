"""The uploads of a table's backups: one file each, shared by all the backups.

A file's name is its upload's id, which is a hash of the content. A backup lists the files that it
needs in the SQL table `external_uploads`.
"""

import logging
import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from tablekeep.table.model.uploads import UploadKind, compute_upload_id
from tablekeep.table.storage.filesystem import write_file

UPLOAD_DIRECTORY_NAME = "uploads"
_DAMAGED_SUFFIX = ".damaged"
_METADATA_COLUMNS = "id, seat, name, kind"

_logger = logging.getLogger("tablekeep")


class UploadMetadata(NamedTuple):
    id: str
    seat: str
    name: str
    kind: UploadKind

    @property
    def description(self) -> str:
        """For messages, such as "map picture" or "file “omens.yaml”"."""
        return f"{self.name} picture" if self.kind == "picture" else f"file “{self.name}”"

    def verify_data(self, data: bytes) -> bool:
        return compute_upload_id(self.seat, self.name, self.kind, data) == self.id

    def read_verified_file(self, directory: Path) -> bytes | None:
        """Return the upload's data from `directory`, or None if it is missing or damaged."""
        with suppress(OSError):
            if _is_valid_id(self.id) and self.verify_data(
                data := (directory / self.id).read_bytes()
            ):
                return data
        return None


def get_upload_directory(backup_path: Path) -> Path:
    return backup_path.parent / UPLOAD_DIRECTORY_NAME


def save_upload_files(
    connection: sqlite3.Connection,
    directory: Path,
    temporary_directory: Path,
    *,
    verify_existing: bool,
) -> None:
    """Write each upload that has no file in `directory`.

    An existing file is checked by its size or, with `verify_existing`, by its hash. Only data
    that matches its id is written under that id, so damage never replaces a good copy.
    """
    rows = connection.execute(f"SELECT {_METADATA_COLUMNS}, length(data) FROM uploads").fetchall()
    for *columns, size in rows:
        if not _is_valid_id((upload := UploadMetadata(*columns)).id):
            continue
        path = directory / upload.id
        if not verify_existing and path.is_file() and path.stat().st_size == size:
            continue
        if upload.read_verified_file(directory) is not None:
            continue
        data = _read_blob(connection, upload.id)
        if data is None or not upload.verify_data(data):
            # Part of it may be recoverable by hand.
            path = path.with_suffix(_DAMAGED_SUFFIX)
            _logger.warning(
                "The table’s %s %s is damaged, and %s has no intact copy. Upload it again.",
                upload.description,
                upload.id,
                directory,
            )
        if data is not None:
            write_file(path, data, temporary_directory)


def insert_upload_rows(connection: sqlite3.Connection, world_strings: set[str]) -> None:
    """List the uploads in the attached database `backup`.

    The data of documents whose id is in `world_strings` is included. These are the packs in use,
    without which the table could not be played if the files were lost.
    """
    connection.execute(
        "CREATE TABLE IF NOT EXISTS backup.external_uploads "
        "(id TEXT PRIMARY KEY, seat TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL)"
    )
    rows = connection.execute(f"SELECT {_METADATA_COLUMNS} FROM main.uploads").fetchall()
    connection.executemany("REPLACE INTO backup.external_uploads VALUES (?, ?, ?, ?)", rows)
    for upload in map(UploadMetadata._make, rows):
        if (upload.kind == "file" and upload.id in world_strings) or not _is_valid_id(upload.id):
            query = "INSERT INTO backup.uploads SELECT * FROM main.uploads WHERE id = ?"
            connection.execute(query, [upload.id])


def list_external_uploads(backup_path: Path) -> list[UploadMetadata]:
    """Return the uploads that the backup keeps as files. An export has none."""
    # `Path.as_uri` would make a UNC path's host the URI's authority, which SQLite refuses.
    uri = f"file:{quote(os.fsencode(backup_path.absolute()), safe='')}?mode=ro"
    with closing(sqlite3.connect(uri, timeout=0, uri=True)) as connection:
        query = "SELECT 1 FROM sqlite_master WHERE name = 'external_uploads'"
        if not connection.execute(query).fetchall():
            # SQLite opens an empty file as an empty database.
            connection.execute("SELECT 1 FROM uploads LIMIT 0")
            return []
        rows = connection.execute(f"SELECT {_METADATA_COLUMNS} FROM external_uploads")
        return list(map(UploadMetadata._make, rows))


def prune_upload_files(backup_path: Path) -> None:
    """Delete the files that no backup beside `backup_path` lists, including renamed backups.

    Nothing is deleted while a backup is unreadable, since it might be recovered.
    """
    if not (upload_paths := list(get_upload_directory(backup_path).glob("*"))):
        return
    required_ids: set[str] = set()
    for path in backup_path.parent.glob(f"*{backup_path.suffix}"):
        try:
            required_ids.update(upload.id for upload in list_external_uploads(path))
        except sqlite3.Error as error:
            _logger.warning(
                "The backup %s cannot be read: %s. No backed-up picture is freed until it is "
                "deleted.",
                path,
                error,
            )
            return
    for path in upload_paths:
        if _is_valid_id(path.stem) and path.stem not in required_ids:
            path.unlink(missing_ok=True)


def _read_blob(connection: sqlite3.Connection, upload_id: str) -> bytes | None:
    """Return the upload's data, or None if its pages are corrupt."""
    query = "SELECT CAST(data AS BLOB) FROM uploads WHERE id = ?"
    try:
        data: bytes = connection.execute(query, [upload_id]).fetchone()[0]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
            raise
        return None
    return data


def _is_valid_id(upload_id: str) -> bool:
    """An imported table can contain any id, which must not be used as a path."""
    return re.fullmatch("[0-9a-f]{32}", upload_id) is not None
