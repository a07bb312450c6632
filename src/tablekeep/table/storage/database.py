"""A table's SQLite connection and queries. Each transaction is on disk before it returns."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from tablekeep.errors import TablekeepError
from tablekeep.rules.context import Viewer
from tablekeep.rules.play import MessageText
from tablekeep.table.model.action_records import Transaction
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.table.storage import backup_uploads, backups, migrations, schema
from tablekeep.table.storage.filesystem import (
    create_directory,
    create_temporary_directory,
    move_file,
)
from tablekeep.table.storage.serialization import encode_json, split_json_strings

DAMAGED_TABLE_MESSAGE = "This table is damaged. Restore it from a backup."
CORRUPTION_ERRORS = (LookupError, TypeError, ValueError, sqlite3.Error)
"""What loading a damaged file can raise."""

# An entry's search text for one viewer, or NULL if the entry is hidden from them.
_VISIBLE_TEXT_SQL = """CASE WHEN private_text IS NOT NULL AND
    CASE WHEN confidential THEN NOT :impersonated AND instr(recipient_seats, :seat)
    ELSE :gm OR instr(recipient_seats, :seat) END
    THEN private_text ELSE public_text END"""

# Entries are never rewritten, so unlike `parse_stored` this need not refuse an unknown key.
_decode_entry = msgspec.json.Decoder(LogEntry).decode

_FULL_FSYNC_PRAGMA = (
    "PRAGMA fullfsync = ON"  # macOS's plain fsync leaves data in the drive's cache.
)
_INCREMENTAL_VACUUM_PRAGMA = "PRAGMA auto_vacuum = INCREMENTAL"
_DISK_ERROR_CODES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_READONLY_DIRECTORY,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_FSYNC,
)


class StorageError(TablekeepError):
    """A table's file cannot be opened or written."""


class DatabaseLockedError(StorageError):
    """Another connection has the table's file open."""


class NewerFormatError(StorageError):
    """The file's format version is above `schema.FORMAT_VERSION`."""


class DiskError(StorageError):
    """The file system refused an operation. The table itself may be intact."""


@contextmanager
def translate_errors(operation: str) -> Iterator[None]:
    """Raise SQLite and OS errors as a `StorageError`: "The table could not be `operation`"."""
    try:
        yield
    except sqlite3.Error as error:
        if (code := getattr(error, "sqlite_errorcode", None)) == sqlite3.SQLITE_BUSY:
            raise DatabaseLockedError(
                "Another Tablekeep has this table open. Stop it first."
            ) from error
        error_class = DiskError if code in _DISK_ERROR_CODES else StorageError
        raise error_class(f"The table could not be {operation}: {error}.") from error
    except OSError as error:
        raise DiskError(f"The table could not be {operation}: {error.strerror}.") from error


class TableDatabase:
    """One table's connection. It locks the file exclusively until it is closed.

    Calls may come from any thread, but not concurrently.
    """

    def __init__(self, path: Path | None, *, create: bool = False, read_only: bool = False) -> None:
        """Open `path`, or an in-memory database if it is None. `create` creates the schema.

        An older format is backed up and migrated, unless `read_only` is set.
        """
        self.path = path
        if path and not create and not path.is_file():
            raise StorageError(f"There is no file {path}.")
        with translate_errors("opened"):
            self.connection = sqlite3.connect(
                path or ":memory:", timeout=0, isolation_level=None, check_same_thread=False
            )
            try:
                self._configure_connection(create, read_only)
            except BaseException:
                self.connection.close()
                raise

    def _configure_connection(self, create: bool, read_only: bool) -> None:
        self.connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        self.connection.execute("PRAGMA trusted_schema = OFF")
        # In KiB. Actions touch only the last pages, so a small cache is enough.
        self.connection.execute("PRAGMA cache_size = -128")
        version = schema.FORMAT_VERSION if create else self._read_format_version()
        if read_only:
            self.connection.execute("PRAGMA query_only = ON")
            return
        if create:
            self.connection.execute(_INCREMENTAL_VACUUM_PRAGMA)
        self.connection.execute("PRAGMA journal_mode = WAL")
        self.connection.execute("PRAGMA synchronous = FULL")
        self.connection.execute(_FULL_FSYNC_PRAGMA)
        self.connection.executescript(f"BEGIN EXCLUSIVE; {schema.SCHEMA if create else ''} COMMIT;")
        if version < schema.FORMAT_VERSION:
            self._run_migrations(version)

    def _read_format_version(self) -> int:
        """Return the version, or raise if it is unsupported. The file is not modified."""
        if self.connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise StorageError("This is not a Tablekeep table.")
        version: int = self.connection.execute("PRAGMA user_version").fetchone()[0]
        if version > schema.FORMAT_VERSION:
            raise NewerFormatError(
                f"This table is in format {version}, from a newer Tablekeep. Please upgrade."
            )
        if any(step not in migrations.MIGRATIONS for step in range(version, schema.FORMAT_VERSION)):
            raise StorageError(
                f"The table’s format version, {version}, is unknown: the table is damaged."
            )
        return version

    def _run_migrations(self, version: int) -> None:
        backup_path = self.back_up("before-migration")
        try:
            with self.open_transaction() as connection:
                for step in range(version, schema.FORMAT_VERSION):
                    try:
                        migrations.MIGRATIONS[step](connection)
                    except (AttributeError, LookupError, TypeError, ValueError) as error:
                        raise StorageError(DAMAGED_TABLE_MESSAGE) from error
                connection.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION}")
        except StorageError:
            # The file is unchanged. Each attempt would add a copy, which `restore` would choose.
            backup_path.unlink()
            raise
        # The migration is committed, so a full disk only leaves the old rows' pages in the file.
        with suppress(DiskError):
            self.release_free_pages()

    def back_up(self, reason: backups.BackupReason) -> Path:
        """Write a backup, delete the files that rotation frees, and return the backup's path."""
        assert self.path is not None
        destination = backups.make_backup_path(
            self.path, self.read_last_transaction_number(), reason
        )
        with translate_errors("copied"), create_temporary_directory(self.path.parent) as directory:
            copy_path = directory / destination.name
            if reason == "before-migration":
                # It is self-contained, so that the previous release can restore it.
                self.copy_to(copy_path)
            else:
                backup_uploads.save_upload_files(
                    self.connection,
                    backup_uploads.get_upload_directory(destination),
                    directory,
                    verify_existing=reason in ("before-restore", "deleted"),
                )
                self._copy_without_uploads(copy_path)
            move_file(copy_path, destination)
            if reason == "automatic":
                backups.prune_backups(self.path)
            backup_uploads.prune_upload_files(destination)
        return destination

    def _copy_without_uploads(self, destination: Path) -> None:
        """Copy the rows to a new file, in which uploads are only listed."""
        objects = self.fetch_rows(
            "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'"
        )
        with closing(sqlite3.connect(destination, isolation_level=None)) as copy:
            copy.executescript(
                f"""{_INCREMENTAL_VACUUM_PRAGMA}; PRAGMA synchronous = OFF; BEGIN;
                PRAGMA application_id = {schema.APPLICATION_ID};
                PRAGMA user_version = {schema.FORMAT_VERSION};
                {"; ".join(sql for _, _, sql in objects)}; COMMIT"""
            )
        world_strings: set[str] = set()
        for _, text in self.iterate_json_texts(include_history=False):
            world_strings.update(split_json_strings(text))
        self.connection.execute("ATTACH ? AS backup", [str(destination)])
        try:
            self.connection.execute("BEGIN")
            with self.connection:
                for object_type, name, _ in objects:
                    if object_type == "table" and name != "uploads":
                        self.connection.execute(
                            f'INSERT INTO backup."{name}" SELECT * FROM main."{name}"'
                        )
                backup_uploads.insert_upload_rows(self.connection, world_strings)
        finally:
            self.connection.execute("DETACH backup")

    def copy_to(self, destination: Path, *statements: str) -> None:
        """Atomically write a copy to `destination`, after running `statements` on the copy."""
        partial_path = destination.with_name(f"{destination.name}.partial")
        with translate_errors("copied"):
            create_directory(destination.parent)
            partial_path.unlink(missing_ok=True)
            try:
                with closing(sqlite3.connect(partial_path, isolation_level=None)) as copy:
                    copy.execute(_FULL_FSYNC_PRAGMA)
                    self.connection.backup(copy)
                    # Without WAL mode the copy is one self-contained file.
                    for statement in ("PRAGMA journal_mode = DELETE", *statements):
                        copy.execute(statement)
                move_file(partial_path, destination)
            finally:
                partial_path.unlink(missing_ok=True)

    def release_free_pages(self) -> None:
        """Shrink the file by the pages that deleted rows have left."""
        with translate_errors("compacted"):
            # A file from format 1 must be rewritten once, to enable incremental vacuuming.
            is_incremental = self.connection.execute("PRAGMA auto_vacuum").fetchone()[0]
            self.connection.executescript(
                "PRAGMA incremental_vacuum"
                if is_incremental
                else f"{_INCREMENTAL_VACUUM_PRAGMA}; VACUUM"
            )
        self.truncate_write_ahead_log()

    def truncate_write_ahead_log(self) -> None:
        """Empty the log, which otherwise keeps the size of its largest transaction until closed."""
        # If this fails, the committed data is still in the log.
        with suppress(sqlite3.OperationalError):
            self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def iterate_json_texts(self, *, include_history: bool) -> Iterator[tuple[str, str]]:
        """Yield `(name, json_text)` for all stored data that can refer to an upload or a character.

        That is the world and, with `include_history`, each action that undo or redo can reach.
        An id must be a whole JSON string. `name` is "portraits" only for `World.portraits`.
        """
        yield from self.connection.execute("SELECT substr(path, 2), json FROM world")
        # A suspended action's choice is part of the open question.
        query = "SELECT 'action', json FROM actions WHERE ? OR (is_active AND is_suspended)"
        yield from self.connection.execute(query, [include_history])

    def clear_history(self) -> None:
        """Delete what undo and redo need. The world, the log and open questions are kept."""
        with self.open_transaction() as connection:
            connection.execute("DELETE FROM actions WHERE NOT (is_active AND is_suspended)")
            connection.execute("UPDATE actions SET json = json_set(json, '$.replaces', NULL)")

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def open_transaction(self) -> Iterator[sqlite3.Connection]:
        with translate_errors("saved, so nothing was changed"):
            self.connection.execute("BEGIN")
            with self.connection:
                yield self.connection

    def fetch_rows(
        self, sql: str, parameters: Mapping[str, object] | tuple[object, ...] = ()
    ) -> list[Any]:
        with translate_errors("read"):
            return self.connection.execute(sql, parameters).fetchall()

    def read_metadata(self) -> dict[str, Any]:
        """Return the table's name, its game and its link keys, by name."""
        rows = self.fetch_rows(f"SELECT name, json FROM {self.get_sql_name('metadata')}")
        try:
            return {name: json.loads(text) for name, text in rows}
        except ValueError as error:
            raise StorageError(DAMAGED_TABLE_MESSAGE) from error

    def write_metadata(self, values: Mapping[str, object]) -> None:
        """Insert or update `values`. Call it inside `open_transaction`."""
        rows = [(name, encode_json(value)) for name, value in values.items()]
        self.connection.executemany("INSERT OR REPLACE INTO metadata VALUES (?, ?)", rows)

    def read_last_transaction_number(self) -> int:
        with translate_errors("read"):
            query = f"SELECT max(number) FROM {self.get_sql_name('transactions')}"
            return int(self.connection.execute(query).fetchone()[0] or 0)

    def read_last_entry_id(self) -> str:
        rows = self.fetch_rows("SELECT id FROM entries ORDER BY number DESC LIMIT 1")
        return str(rows[0][0]) if rows else ""

    def read_last_transaction_time(self) -> int | None:
        with translate_errors("read"):
            column, table = map(self.get_sql_name, ("timestamp", "transactions"))
            query = f"SELECT {column} FROM {table} ORDER BY number DESC"
            row = self.connection.execute(query).fetchone()
        return int(row[0]) if row else None

    def get_sql_name(self, name: str) -> str:
        """Return what this file calls a table or column. A read-only file is not migrated."""
        return migrations.FORMAT_1_SQL_NAMES[name] if self._read_format_version() == 1 else name

    def has_request(self, seat: str, request: str) -> bool:
        query = "SELECT 1 FROM transactions WHERE seat = ? AND request = ?"
        return bool(self.fetch_rows(query, (seat, request)))

    def append_transaction(
        self,
        transaction_number: int,
        seat: str,
        request: str,
        timestamp: int,
        transaction: Transaction,
    ) -> tuple[LogEntry, ...]:
        """Write its row, log entries and dice counts, inside `open_transaction`.

        Returns the existing entries that were marked as undone or restored.
        """
        self.connection.execute(
            "INSERT INTO transactions VALUES (?, ?, ?, ?, ?)",
            (transaction_number, seat, request, timestamp, transaction.kind),
        )
        undone_flags = {a.id: a.status != "active" for a in transaction.updated_actions}
        updated_entries = tuple(
            entry
            for item in (undone_flags | dict.fromkeys(transaction.deleted_action_ids, True)).items()
            for entry in self._mark_entries(*item)
        )
        action_id = transaction.action.id if transaction.action else None
        self.connection.executemany(
            "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, ?)",
            [
                _to_entry_row(e, action_id if e.kind == "action" else None)
                for e in transaction.entries
            ],
        )
        face_counts = Counter(
            (seat_id, die.sides, die.face)
            for seat_id, roll in transaction.public_rolls
            for die in roll.dice
            if not die.fate and die.sides <= 100
        )
        self.connection.executemany(
            "INSERT INTO face_counts VALUES (?, ?, ?, ?) "
            "ON CONFLICT (seat, sides, face) DO UPDATE SET count = count + excluded.count",
            [(*key, count) for key, count in face_counts.items()],
        )
        return updated_entries

    def _mark_entries(self, action_id: int, is_undone: bool) -> list[LogEntry]:
        """Set whether an action's entries are undone, and return those that this changes."""
        # RETURNING needs SQLite 3.35, and some Linux systems give Python 3.12 an older one.
        query = "SELECT json FROM entries WHERE action = ? AND is_undone != ? ORDER BY number"
        rows = self.connection.execute(query, (action_id, is_undone)).fetchall()
        self.connection.execute(
            "UPDATE entries SET is_undone = ? WHERE action = ?", (is_undone, action_id)
        )
        return [_parse_entry(is_undone, text) for (text,) in rows]

    def query_entries(
        self, viewer: Viewer, count: int, before_id: str = "", search_text: str = ""
    ) -> list[LogEntry]:
        """Return the last `count` entries that `viewer` can read, oldest first, or all for -1.

        Only entries before `before_id` that contain `search_text` are counted.
        """
        rows = self.fetch_rows(
            f"""SELECT is_undone, json FROM entries
            WHERE number < coalesce((SELECT number FROM entries WHERE id = :before), 1 << 62)
            AND instr({_VISIBLE_TEXT_SQL}, :words) ORDER BY number DESC LIMIT :count""",
            {
                **_get_viewer_parameters(viewer),
                "before": before_id,
                "words": search_text.casefold(),
                "count": count,
            },
        )
        return [_parse_entry(*row) for row in reversed(rows)]

    def query_entries_after(self, viewer: Viewer, after_id: str, count: int) -> list[LogEntry]:
        """Return the `count` entries that `viewer` can read after `after_id`, or from the start."""
        rows = self.connection.execute(
            f"""SELECT is_undone, json FROM entries
            WHERE number > coalesce((SELECT number FROM entries WHERE id = :after), 0)
            AND {_VISIBLE_TEXT_SQL} IS NOT NULL ORDER BY number LIMIT :count""",
            {**_get_viewer_parameters(viewer), "after": after_id, "count": count},
        ).fetchall()
        return [_parse_entry(*row) for row in rows]

    def query_face_counts(self) -> list[tuple[str, int, int, int]]:
        """Return `(seat_id, sides, face, count)` for all public dice with more than one side."""
        return self.fetch_rows("SELECT seat, sides, face, count FROM face_counts WHERE sides > 1")

    def query_public_entry_times(self, count: int) -> list[int]:
        """Return the timestamps of the last `count` public entries, newest first."""
        query = """SELECT json_extract(json, '$.timestamp') FROM entries
            WHERE public_text IS NOT NULL ORDER BY number DESC LIMIT ?"""
        return [timestamp for (timestamp,) in self.connection.execute(query, (count,))]


def _to_entry_row(entry: LogEntry, action_id: int | None) -> tuple[object, ...]:
    def to_search_text(message_text: MessageText | None) -> str | None:
        return f"{entry.author} {message_text.text}".casefold() if message_text else None

    readers = f" {' '.join(entry.recipient_seats)} "
    search_texts = to_search_text(entry.public), to_search_text(entry.private)
    return entry.id, action_id, readers, *search_texts, encode_json(entry), entry.confidential


def _get_viewer_parameters(viewer: Viewer) -> dict[str, object]:
    return {"gm": viewer.gm, "seat": f" {viewer.seat} ", "impersonated": viewer.impersonated}


def _parse_entry(is_undone: int, text: str) -> LogEntry:
    try:
        entry = _decode_entry(text)
    except msgspec.DecodeError as error:
        raise StorageError(DAMAGED_TABLE_MESSAGE) from error
    return replace(entry, undone=True) if is_undone else entry
