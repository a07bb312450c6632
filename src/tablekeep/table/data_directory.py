"""The data directory: the host key, the library, and one file and its backups for each table."""

import logging
import os
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakValueDictionary

import platformdirs

import tablekeep.table  # Its `Table` is imported on first use, so listing tables loads no engine.
from tablekeep.arguments import check_arguments
from tablekeep.errors import TablekeepError
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.words import find_name, format_unknown_name, make_unique_name, normalize_name
from tablekeep.table.library import Library
from tablekeep.table.seats import generate_key
from tablekeep.table.storage.backup_uploads import UPLOAD_DIRECTORY_NAME
from tablekeep.table.storage.backups import (
    Backup,
    BackupReason,
    is_backup_due,
    list_backups,
    make_backup_path,
)
from tablekeep.table.storage.database import (
    DatabaseLockedError,
    DiskError,
    NewerFormatError,
    StorageError,
    TableDatabase,
    translate_errors,
)
from tablekeep.table.storage.filesystem import (
    create_directory,
    create_temporary_directory,
    delete_orphaned_files,
    move_file,
    sync_directory,
)
from tablekeep.table.storage.garbage_collection import delete_unused_uploads
from tablekeep.table.storage.transfer import copy_without_keys, embed_uploads

TABLE_SUFFIX = ".sqlite"

WarningHandler = Callable[[str], object]

_logger = logging.getLogger("tablekeep")


class TableNotFoundError(TablekeepError):
    """No table or backup has the requested id or name, or several tables have that name."""


@dataclass(frozen=True, slots=True)
class TableSummary:
    """A table's metadata, read without loading the table.

    `played` is the Unix time of its last change. `fault` is the error if it cannot be read.
    """

    id: str
    name: str
    game: str = ""
    played: int | None = None
    fault: str = ""
    deleted: bool = False
    held: bool = False
    """Whether another process has locked the file."""


class Shelf:
    """A data directory of tables. `folder` defaults to the one that `tablekeep serve` uses."""

    @check_arguments()
    def __init__(self, folder: Path | str | None = None) -> None:
        self.directory = Path(folder or platformdirs.user_data_path("Tablekeep", appauthor=False))
        self.tables_directory = self.directory / "tables"
        try:
            self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.tables_directory.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"Cannot keep tables in {self.directory}: {error.strerror}."
            ) from None
        self._open_tables: WeakValueDictionary[str, tablekeep.table.Table] = WeakValueDictionary()
        # `read_summary` locks the table's file, which would make another thread's `open` fail.
        self._open_lock = threading.Lock()
        delete_orphaned_files(self.tables_directory)
        self.library = Library(self.directory / "library")

    def get_host_key(self) -> str:
        """Return the GM's key, and create it if its file is missing or empty."""
        path = self.directory / "host.key"
        try:
            path.touch(0o600)
            # Keys are ASCII. Ignoring other bytes drops the byte order mark that Notepad may add.
            if not (key := path.read_text(encoding="ascii", errors="ignore").strip()):
                path.write_text(key := generate_key(), encoding="ascii")
        except OSError as error:
            raise StorageError(f"Cannot keep the host’s key in {path}: {error.strerror}.") from None
        return key

    def list_ids(self) -> list[str]:
        return sorted(
            path.stem
            for path in self.tables_directory.glob(f"*{TABLE_SUFFIX}")
            if _is_valid_table_id(path.stem)
        )

    def list_deleted_ids(self) -> list[str]:
        """Return the ids of tables that have a backup but no file."""
        backup_directories = (self.tables_directory / "backups").glob("*")
        deleted_ids = (
            directory.name
            for directory in backup_directories
            if _is_valid_table_id(directory.name) and not self._build_path(directory.name).exists()
        )
        return sorted(table_id for table_id in deleted_ids if self.list_backups(table_id))

    @check_arguments()
    def find(self, name: str) -> str:
        """Return the id of the table, deleted or not, whose id or name is `name`.

        Raises `TableNotFoundError` if none matches, or several do.
        """
        ids = [*self.list_ids(), *self.list_deleted_ids()]
        if name in ids:
            return name
        summaries = list(map(self.read_summary, ids))
        names = {summary.id: summary.name for summary in summaries}
        matching_ids = [
            table_id for table_id in ids if normalize_name(names[table_id]) == normalize_name(name)
        ]
        existing_ids = [i for i in matching_ids if self._build_path(i).exists()]
        matching_ids = existing_ids or matching_ids
        if len(matching_ids) > 1:
            raise TableNotFoundError(
                f"Several tables are named “{name}”. Give an id: {', '.join(matching_ids)}."
            )
        if not matching_ids:
            if locked_ids := [
                summary.id for summary in summaries if summary.held and summary.fault
            ]:
                raise TableNotFoundError(
                    f"No table that can be read is named “{name}”. Another Tablekeep, such as "
                    f"`tablekeep play`, has {', '.join(locked_ids)} open. Stop it first."
                )
            raise TableNotFoundError(format_unknown_name("table", name, names.values()))
        return matching_ids[0]

    @check_arguments()
    def get_path(self, table_id: str) -> Path:
        if not (path := self._build_path(table_id)).exists():
            raise TableNotFoundError(f"There is no table with the id “{table_id[:80]}”.")
        return path

    @check_arguments()
    def create(
        self, game: str, name: str, options: Mapping[str, object] | None = None
    ) -> tuple[str, "tablekeep.table.Table"]:
        """Create and open a table, and return `(table_id, table)`. A name in use gets a number."""
        table_id = _generate_table_id()
        with (
            tablekeep.table.Table.create(game, name, options) as table,
            translate_errors("created"),
        ):
            with table.database.open_transaction():
                table.database.write_metadata(
                    {"name": make_unique_name(table.name, self._list_names())}
                )
            with create_temporary_directory(self.tables_directory) as directory:
                table.database.copy_to(copy_path := directory / "table.sqlite")
                move_file(copy_path, self._build_path(table_id))
        return table_id, self.open(table_id)

    @check_arguments()
    def open(self, table_id: str) -> "tablekeep.table.Table":
        with self._open_lock:
            table = self._open_tables[table_id] = tablekeep.table.Table.open(
                self.get_path(table_id)
            )
        return table

    @check_arguments()
    def read_summary(self, table_id: str) -> TableSummary:
        """Read the metadata of a table that this process does not have open.

        If its file is damaged or locked, the name is that in its latest backup, or else its id.
        """
        deleted = not (path := self._build_path(table_id)).exists()
        try:
            source = self.find_backup(table_id).path if deleted else path
            return replace(self._read_file_summary(table_id, source), deleted=deleted)
        except StorageError as error:
            name, is_locked = table_id, isinstance(error, DatabaseLockedError)
            with suppress(StorageError, TableNotFoundError):
                name = self._read_file_summary(table_id, self.find_backup(table_id).path).name
            return TableSummary(table_id, name, fault=str(error), deleted=deleted, held=is_locked)

    @check_arguments()
    def rename_table(self, table_id: str, table: "tablekeep.table.Table", name: str) -> None:
        """Rename `table`, which is open. Raises `InvalidChoiceError` if `name` is in use."""
        if used_name := find_name(name, self._list_names(excluded_id=table_id)):
            raise InvalidChoiceError(
                f"A table named “{used_name}” already exists. Choose another name."
            )
        table.set_name(name)

    @check_arguments()
    def list_backups(self, table_id: str) -> list[Backup]:
        return list_backups(self._build_path(table_id))

    @check_arguments()
    def find_backup(self, table_id: str, name: str = "") -> Backup:
        """Return the backup `name` or, by default, the latest that is not "before-restore"."""
        backups = self.list_backups(table_id)
        for backup in backups:
            if backup.name == name or (not name and backup.reason != "before-restore"):
                return backup
        description = f"backup “{name[:80]}”" if name else "backup"
        raise TableNotFoundError(f"There is no {description} of the table “{table_id}”.")

    @check_arguments()
    def delete_table(self, table_id: str) -> None:
        """Back the table up and delete its file. `restore_table` reverses this."""
        path = self.get_path(table_id)
        with translate_errors("deleted"):
            self._back_up_file(path, "deleted")
            self._delete_sidecar_files(path)
            path.unlink()
            sync_directory(self.tables_directory)

    @check_arguments()
    def restore_table(
        self, table_id: str, backup: str = "", on_warning: WarningHandler = _logger.warning
    ) -> Backup:
        """Replace the table with `backup`, by default the latest, after backing the table up.

        The table keeps its current name. `on_warning` is called for each upload that is lost.

        An old backup can contain keys that were revoked since. So all devices are signed out and
        the link keys change, unless this only reverses a deletion.
        """
        source_backup, path = self.find_backup(table_id, backup), self._build_path(table_id)
        is_undelete = (
            source_backup == self.list_backups(table_id)[0] and source_backup.reason == "deleted"
        )
        keep_keys = is_undelete and not path.exists()
        current = self.read_summary(table_id)
        with (
            translate_errors("restored"),
            create_temporary_directory(self.tables_directory) as directory,
        ):
            copy_path = directory / path.name
            with closing(TableDatabase(source_backup.path, read_only=True)) as source:
                if keep_keys:
                    source.copy_to(copy_path)
                else:
                    copy_without_keys(source, copy_path)
            # This precedes `embed_uploads`, since it repairs the upload files from the table.
            if path.exists():
                self._back_up_file(path, "before-restore")
            with closing(TableDatabase(copy_path)) as copy:
                warnings = embed_uploads(source_backup.path, copy)
                name = (build_summary(table_id, copy) if current.fault else current).name
                name = make_unique_name(name, self._list_names(excluded_id=table_id))
                with copy.open_transaction():
                    copy.write_metadata({"name": name})
            self._delete_sidecar_files(path)
            move_file(copy_path, path)
        for warning in warnings:
            on_warning(warning)
        return source_backup

    @check_arguments()
    def import_table(self, exported: Path, on_warning: WarningHandler = _logger.warning) -> str:
        """Import an export or a backup, and return the new table's id.

        `on_warning` is called for each of a backup's uploads that is lost.
        """
        from tablekeep.table.archive import import_table

        table_id = _generate_table_id()
        path = self._build_path(table_id)
        upload_directories = self.tables_directory.glob(f"backups/*/{UPLOAD_DIRECTORY_NAME}")
        for warning in import_table(exported, path, self._list_names(), upload_directories):
            on_warning(warning)
        return table_id

    def _build_path(self, table_id: str) -> Path:
        if not _is_valid_table_id(table_id):
            raise TableNotFoundError(f"There is no table with the id “{table_id[:80]}”.")
        return self.tables_directory / f"{table_id}{TABLE_SUFFIX}"

    def _read_file_summary(self, table_id: str, path: Path) -> TableSummary:
        with self._open_lock, closing(TableDatabase(path, read_only=True)) as database:
            return build_summary(table_id, database)

    def _list_names(self, excluded_id: str = "") -> list[str]:
        """Return the tables' names. The files of tables that are open cannot be read."""
        summaries = (self.read_summary(i) for i in self.list_ids() if i != excluded_id)
        return [
            (self._open_tables.get(summary.id, summary) if summary.held else summary).name
            for summary in summaries
        ]

    def _back_up_file(self, path: Path, reason: BackupReason) -> None:
        try:
            with closing(TableDatabase(path)) as database:
                database.back_up(reason)
        except (DiskError, DatabaseLockedError, NewerFormatError):
            raise
        except StorageError:
            self._back_up_damaged_files(path, reason)

    def _back_up_damaged_files(self, path: Path, reason: BackupReason) -> None:
        """Copy the bytes of a file that SQLite cannot read, since some may be recoverable."""
        target = make_backup_path(path, 0, reason).with_suffix(".damaged")
        create_directory(target.parent)
        for file in self.tables_directory.glob(f"{path.name}*"):
            copy_path = target.with_name(target.name + file.name.removeprefix(path.name))
            with file.open("rb") as original, copy_path.open("wb") as copy:
                shutil.copyfileobj(original, copy)
                copy.flush()
                os.fsync(copy.fileno())
        sync_directory(target.parent)

    def _delete_sidecar_files(self, path: Path) -> None:
        """A write-ahead log left behind would be replayed into the next file of this name."""
        for file in self.tables_directory.glob(f"{path.name}-*"):
            file.unlink()


def build_summary(table_id: str, database: TableDatabase) -> TableSummary:
    metadata = database.read_metadata()
    return TableSummary(
        table_id,
        metadata.get("name", table_id),
        metadata.get("game", ""),
        database.read_last_transaction_time(),
    )


def back_up_table(database: TableDatabase, reason: BackupReason) -> Path:
    """Free unused uploads, then write a backup and return its path."""
    try:
        delete_unused_uploads(database)
    except StorageError as error:
        _logger.warning("Unused uploads in %s were not freed: %s", database.path, error)
    return database.back_up(reason)


def back_up_if_due(database: TableDatabase, *, ignore_interval: bool = False) -> None:
    """Write an automatic backup if one is due. `ignore_interval` is for closing a table."""
    if database.path and is_backup_due(
        database.path, database.read_last_transaction_number(), ignore_interval=ignore_interval
    ):
        back_up_table(database, "automatic")


def _generate_table_id() -> str:
    return secrets.token_hex(5)


def _is_valid_table_id(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9_-]{1,64}", text) is not None
