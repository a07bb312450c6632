"""Copying a table's database for export, restore and import."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeep.table.storage import schema
from tablekeep.table.storage.backup_uploads import get_upload_directory, list_external_uploads
from tablekeep.table.storage.database import StorageError, TableDatabase, translate_errors
from tablekeep.table.storage.filesystem import create_directory
from tablekeep.table.storage.garbage_collection import delete_unused_uploads
from tablekeep.table.storage.uploads import UPSERT_UPLOAD_SQL

_DELETE_LINK_KEYS = "DELETE FROM {} WHERE name IN ('invite', 'screen', 'personal', 'webhook')"


def copy_without_keys(database: TableDatabase, destination: Path) -> None:
    """Copy `database` without its device keys and link keys."""
    with translate_errors("copied"):
        delete_link_keys = _DELETE_LINK_KEYS.format(database.get_sql_name("metadata"))
    # Without VACUUM, the deleted rows would remain in the file's free pages.
    database.copy_to(destination, "DELETE FROM keys", delete_link_keys, "VACUUM")


def copy_without_history(database: TableDatabase, destination: Path) -> None:
    """As `copy_without_keys`, and without undo, redo or the uploads that the world does not use."""
    with translate_errors("copied"):
        create_directory(destination.parent)
        with TemporaryDirectory(dir=destination.parent) as directory:
            database.copy_to(copy_path := Path(directory, "table.sqlite"))
            with closing(TableDatabase(copy_path)) as copy:
                copy.clear_history()
                delete_unused_uploads(copy, keep_fresh=False)
                copy_without_keys(copy, destination)


def embed_uploads(
    backup_path: Path, database: TableDatabase, fallback_directories: Iterable[Path] = ()
) -> list[str]:
    """Insert the uploads that the backup keeps as files into `database`, which is its copy.

    Returns a message for each upload that has no intact file, and is left out.
    """
    directories = [get_upload_directory(backup_path), *fallback_directories]
    warnings = []
    for upload in list_external_uploads(backup_path):
        copies = map(upload.read_verified_file, directories)
        data = next((copy for copy in copies if copy is not None), None)
        with database.open_transaction() as connection:
            if data is not None:
                connection.execute(UPSERT_UPLOAD_SQL, (*upload, data))
            elif not connection.execute(
                "SELECT 1 FROM uploads WHERE id = ?", [upload.id]
            ).fetchall():
                paths = directories[0].glob("*")
                problem = "damaged" if any(path.stem == upload.id for path in paths) else "missing"
                warnings.append(
                    f"The backup’s {upload.description} is {problem}, and was left out: "
                    f"{directories[0].name}/{upload.id}."
                )
    with database.open_transaction() as connection:
        connection.execute("DROP TABLE IF EXISTS external_uploads")
    return warnings


def copy_and_migrate(source: Path, destination: Path) -> None:
    """Copy an untrusted file, and migrate the copy to the current format.

    Raises `StorageError` if `source` defines anything but plain tables and indexes.
    """
    with closing(TableDatabase(source, read_only=True)) as database:
        objects = database.connection.execute("SELECT type, sql FROM sqlite_master").fetchall()
        if any(kind not in ("table", "index") or _is_computed(sql or "") for kind, sql in objects):
            raise StorageError("It contains a trigger, a view or computed data.")
        database.copy_to(destination)
    TableDatabase(destination).close()


def copy_rows(source: Path, database: TableDatabase) -> None:
    """Insert the rows of `source`, except for keys, into the empty `database`.

    Only the tables and columns of the current schema are read, so nothing else is carried over.
    """
    with closing(sqlite3.connect(source)) as reader, database.open_transaction() as writer:
        for table in (table for table in schema.TABLES if table != "keys"):
            columns = [column for _, column, *_ in writer.execute(f"PRAGMA table_info({table})")]
            order = "" if table == "face_counts" else "ORDER BY rowid"
            writer.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
                reader.execute(f"SELECT {', '.join(columns)} FROM {table} {order}"),
            )
        writer.execute(_DELETE_LINK_KEYS.format("metadata"))


def _is_computed(definition: str) -> bool:
    """Detect a virtual table or generated column, which can make a small file endless to read."""
    return bool({"VIRTUAL", "AS"} & set(definition.upper().replace("(", " ").split()))
