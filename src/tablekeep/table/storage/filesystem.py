"""File operations that survive a crash: durable renames, and temporary files that get deleted."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

TEMPORARY_DIRECTORY_NAME = ".temporary"
_LOCK_FILE_NAME = "lock"
_LOCK_TIMEOUT_SECONDS = 60


def create_directory(directory: Path) -> None:
    """Create `directory` and any missing parents, and flush each new entry to disk."""
    if not directory.is_dir():
        create_directory(directory.parent)
        directory.mkdir(exist_ok=True)
        sync_directory(directory.parent)


def move_file(source: Path, destination: Path) -> None:
    """Rename atomically, replacing `destination`. The new name is on disk when this returns."""
    create_directory(destination.parent)
    source.replace(destination)
    sync_directory(destination.parent)


def write_file(destination: Path, data: bytes, temporary_directory: Path) -> None:
    """Write `destination` atomically and durably, through a file in `temporary_directory`."""
    partial_path = temporary_directory / destination.name
    with partial_path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    move_file(partial_path, destination)


def sync_directory(directory: Path) -> None:
    """Flush the directory's entries. Windows cannot open a directory, and journals its renames."""
    if sys.platform != "win32":
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def create_temporary_directory(parent: Path) -> Iterator[Path]:
    """Yield an empty directory on the file system of `parent`, and delete it afterwards.

    If the process is killed first, `delete_orphaned_files` deletes it.
    """
    root = parent / TEMPORARY_DIRECTORY_NAME
    root.mkdir(exist_ok=True)
    with _connect_to_lock(root, _LOCK_TIMEOUT_SECONDS) as lock:
        lock.executescript("BEGIN; SELECT * FROM sqlite_master")
        with TemporaryDirectory(dir=root) as directory:
            yield Path(directory)


def delete_orphaned_files(parent: Path) -> None:
    """Delete the temporary directories of dead processes, unless a live process is using one."""
    root = parent / TEMPORARY_DIRECTORY_NAME
    if any(root.glob("*/")):
        with suppress(sqlite3.Error, OSError), _connect_to_lock(root, 0) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            for directory in root.glob("*/"):
                shutil.rmtree(directory)


def _connect_to_lock(root: Path, timeout_seconds: float) -> closing[sqlite3.Connection]:
    """SQLite provides shared and exclusive file locks that work on Linux, macOS and Windows."""
    return closing(
        sqlite3.connect(
            root / _LOCK_FILE_NAME, timeout_seconds, isolation_level=None, check_same_thread=False
        )
    )
