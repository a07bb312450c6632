"""Export and import of a whole table as one file, with its uploads and history but no keys."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from tablekeep.errors import TablekeepError
from tablekeep.rules.context import GM
from tablekeep.rules.words import make_unique_name
from tablekeep.table.storage import images
from tablekeep.table.storage.database import (
    CORRUPTION_ERRORS,
    DiskError,
    NewerFormatError,
    StorageError,
    TableDatabase,
    translate_errors,
)
from tablekeep.table.storage.filesystem import create_temporary_directory, move_file
from tablekeep.table.storage.transfer import (
    copy_and_migrate,
    copy_rows,
    copy_without_history,
    copy_without_keys,
    embed_uploads,
)
from tablekeep.table.table import Table
from tablekeep.table.views import table_view

EXPORT_SUFFIX = ".tablekeep"
MAX_EXPORT_BYTES = 2_000_000_000


def export_table(
    database: TableDatabase, destination: Path, *, include_history: bool = True
) -> None:
    """Write the table to `destination`. The log is kept even without `include_history`."""
    if include_history:
        copy_without_keys(database, destination)
    else:
        copy_without_history(database, destination)


def import_table(
    source: Path, destination: Path, used_names: Iterable[str], upload_directories: Iterable[Path]
) -> list[str]:
    """Write the table in the export or backup `source` at `destination`.

    If its name is among `used_names`, a number is appended. A backup's uploads are read from
    beside it, or else from `upload_directories`. Returns a warning for each that is not found.
    Raises `StorageError`, and writes nothing, unless the rest of the table is valid.
    """
    with translate_errors("imported"), create_temporary_directory(destination.parent) as directory:
        migrated_path, rebuilt_path = directory / "migrated.sqlite", directory / "rebuilt.sqlite"
        try:
            copy_and_migrate(source, migrated_path)
            with closing(TableDatabase(rebuilt_path, create=True)) as database:
                copy_rows(migrated_path, database)
                warnings = embed_uploads(source, database, upload_directories)
                name = make_unique_name(database.read_metadata()["name"], used_names)
                with database.open_transaction():
                    database.write_metadata({"name": name})
                _check_readable(Table(database))
        except (DiskError, NewerFormatError):
            raise
        except (TablekeepError, *CORRUPTION_ERRORS) as error:
            reason = f" {error}" if isinstance(error, TablekeepError) else ""
            raise StorageError(f"That is not a whole exported table.{reason}") from error
        move_file(rebuilt_path, destination)
    return warnings


def _check_readable(table: Table) -> None:
    """Raise if the GM's view, the log or any image's header cannot be read."""
    table_view.build_view(table, GM.seat, table_view.Subscription(tools=True))
    table.log()
    for data in table.uploads.iterate_images():
        images.open_image(data)
