"""The library: pack archives in the data directory, which any table of their game can add."""

import dataclasses
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablekeep.errors import TablekeepError
from tablekeep.files.documents import BadFileError
from tablekeep.files.game_registry import find_document_game, parse_pack
from tablekeep.files.pack_archive import (
    ARCHIVE_SUFFIX,
    PackFile,
    is_archive,
    read_archive_stream,
    read_pack_data,
    write_archive,
)
from tablekeep.files.packs import check_pictures
from tablekeep.rules.content import Pack
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError
from tablekeep.rules.words import counted, format_list, make_unique_id, normalize_name
from tablekeep.table.storage.database import DiskError
from tablekeep.table.storage.filesystem import (
    create_temporary_directory,
    delete_orphaned_files,
    write_file,
)

_MAX_STEM_LENGTH = 50


@dataclass(frozen=True, slots=True)
class LibraryEntry:
    """`id` is the file's name without its suffix. `error` is why it is unreadable, if it is."""

    id: str
    name: str
    game: str = ""
    about: str = ""
    summary: str = ""
    error: str = ""
    has_adventure: bool = False


class Library:
    """The `.pack` files in `directory`, which is created when the first is saved."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._save_lock = threading.Lock()
        delete_orphaned_files(directory)

    def list_entries(self) -> list[LibraryEntry]:
        with _translate_errors("read"):
            stats = {path: path.stat() for path in self._list_paths()}
        entries = (
            _read_entry(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()
        )
        return sorted(entries, key=lambda entry: normalize_name(entry.name))

    def get_path(self, entry_id: str) -> Path:
        """Raises `InvalidChoiceError` if no entry has this id."""
        if (path := next((p for p in self._list_paths() if p.stem == entry_id), None)) is None:
            raise InvalidChoiceError(f"The library has no pack “{entry_id[:80]}”.")
        return path

    def save_pack(self, data: bytes, file_name: str = "", *, replace: bool = False) -> LibraryEntry:
        """Store an archive, or YAML that names no picture. Raises `BadFileError` if it is invalid.

        Unless `replace` is set, raises `RefusalError` if the game has a pack of that name.
        """
        entry = _describe_pack("", read_pack_data(data, file_name))
        with self._save_lock, _translate_errors("saved"):
            entries = self.list_entries()
            key = entry.game, normalize_name(entry.name)
            old = next((e for e in entries if (e.game, normalize_name(e.name)) == key), None)
            if old and not replace:
                raise RefusalError(f"The library already has “{old.name}”, with {old.summary}.")
            stem = f"{entry.game} {entry.name[:_MAX_STEM_LENGTH]}"
            entry_id = old.id if old else make_unique_id(stem, {e.id.casefold() for e in entries})
            path = self.directory / f"{entry_id}{ARCHIVE_SUFFIX}"
            self.directory.mkdir(mode=0o700, exist_ok=True)
            with create_temporary_directory(self.directory) as temporary_directory:
                write_file(
                    path, data if is_archive(data) else write_archive(data, {}), temporary_directory
                )
        return dataclasses.replace(entry, id=entry_id)

    def delete_entry(self, entry_id: str) -> None:
        with _translate_errors("changed"):
            self.get_path(entry_id).unlink()

    def _list_paths(self) -> list[Path]:
        paths = self.directory.glob(f"*{ARCHIVE_SUFFIX}")
        return [path for path in paths if path.is_file() and not path.name.startswith(".")]


@contextmanager
def _translate_errors(participle: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(f"The library could not be {participle}: {error.strerror}.") from error


@lru_cache(maxsize=1024)
def _read_entry(path: Path, modified_ns: int, size: int) -> LibraryEntry:
    """`modified_ns` and `size` are parts of the cache key."""
    try:
        with path.open("rb") as stream:
            return _describe_pack(path.stem, read_archive_stream(stream, path.name))
    except (TablekeepError, OSError) as error:
        return LibraryEntry(path.stem, path.stem, error=str(error).partition("\n")[0])


def _describe_pack(entry_id: str, pack_file: PackFile) -> LibraryEntry:
    """References are not checked, since a pack may use another that a table has."""
    document = pack_file.parse_text()
    game = find_document_game(document, pack_file.name)
    pack, report = parse_pack(document, game, pack_file.name)
    check_pictures(pack, pack_file, report)
    if report.errors:
        raise BadFileError(report.errors, pack_file.name)
    summary, has_adventure = _summarize_pack(pack), bool(pack.adventures)
    return LibraryEntry(
        entry_id, pack.name, game.name, pack.about, summary, has_adventure=has_adventure
    )


def _summarize_pack(pack: Pack) -> str:
    scene_count = sum(len(adventure.scenes) for adventure in pack.adventures.values())
    scenes = [counted(scene_count, "scene")] if scene_count else []
    others = [
        counted(len(catalogue), kind.removesuffix("s"), kind)
        for kind, catalogue in pack.catalogues.items()
        if catalogue and kind != "adventures"
    ]
    return format_list([*scenes, *others]) or "nothing"
