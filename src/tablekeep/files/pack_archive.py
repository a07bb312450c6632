"""A pack's YAML with its pictures: either files in a directory, or one ZIP archive."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import IO
from unicodedata import normalize

from tablekeep.files.documents import MAX_FILE_BYTES, BadFileError, parse_document, read_file
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import Document

ARCHIVE_SUFFIX = ".pack"
DOCUMENT_NAME = "pack.yaml"
MAX_ARCHIVE_BYTES = 200_000_000
"""The limit on an archive, and separately on its unpacked size."""
MAX_ARCHIVE_MEMBERS = 2_000
MAX_PICTURE_BYTES = 60_000_000

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800


@dataclass(frozen=True, slots=True)
class PackFile:
    """The YAML or JSON `text` of the file `name`.

    `find_picture` takes a name relative to it, and returns a function that reads that file, or
    None if there is no such file.
    """

    name: str
    text: bytes
    find_picture: Callable[[str], Callable[[], bytes] | None] = lambda _: None

    def parse_text(self) -> Document:
        return parse_document(self.text, self.name)


def is_archive(data: bytes) -> bool:
    return data.startswith(_ZIP_SIGNATURES)


def open_pack_file(path: Path) -> PackFile:
    """Open an archive, or YAML or JSON with its pictures beside it. Raises `BadFileError`."""
    text = read_file(path)
    if is_archive(text):
        return read_archive(read_file(path, MAX_ARCHIVE_BYTES), str(path))

    @cache
    def list_names(directory: Path) -> dict[str, str]:
        return {_fold_name(name): name for name in os.listdir(directory)}

    def find_picture(name: str) -> Callable[[], bytes] | None:
        picture_path = path.parent
        with suppress(OSError, ValueError, KeyError):
            # Names match as in an archive, so that a pack from Windows or macOS loads on Linux.
            for part in name.split("/"):
                is_exact = (picture_path / part).exists()
                picture_path /= part if is_exact else list_names(picture_path)[_fold_name(part)]
            if picture_path.is_file():
                return lambda: _check_picture_size(read_file(picture_path, MAX_PICTURE_BYTES), name)
        return None

    return PackFile(str(path), text, find_picture)


def read_pack_data(data: bytes, name: str) -> PackFile:
    """Open `data`, which is an archive, or YAML or JSON without pictures."""
    return read_archive(data, name) if is_archive(data) else PackFile(name, data)


def read_archive(data: bytes, name: str) -> PackFile:
    """Open the archive `data`. Raises `BadFileError`, before unpacking, if it exceeds a limit."""
    if len(data) > MAX_ARCHIVE_BYTES:
        raise _create_error(
            f"The file is over {MAX_ARCHIVE_BYTES // 10**6} MB, the limit for a pack.", name
        )
    return read_archive_stream(io.BytesIO(data), name)


def read_archive_stream(stream: IO[bytes], name: str) -> PackFile:
    """As `read_archive`. Pictures can be read only while `stream` is open."""
    try:
        archive = zipfile.ZipFile(stream)
    except _ZIP_ERRORS:
        raise _create_damage_error(name) from None
    _check_limits(archive.infolist(), name)
    members = {_get_member_path(info): info for info in archive.infolist() if not info.is_dir()}
    document_path = _find_document_path(list(members), name)
    members_by_key = {_fold_name(str(path)): info for path, info in members.items()}

    def read_member(info: zipfile.ZipInfo, max_bytes: int) -> bytes:
        try:
            with archive.open(info) as member:
                return member.read(min(info.file_size, max_bytes) + 1)
        except _ZIP_ERRORS:
            raise _create_damage_error(name) from None

    def find_picture(picture_name: str) -> Callable[[], bytes] | None:
        if (
            info := members_by_key.get(_fold_name(str(document_path.parent / picture_name)))
        ) is None:
            return None
        return lambda: _check_picture_size(read_member(info, MAX_PICTURE_BYTES), picture_name)

    return PackFile(name, read_member(members[document_path], MAX_FILE_BYTES), find_picture)


def write_archive(text: bytes, pictures: Mapping[str, bytes]) -> bytes:
    """Return an archive, whose bytes depend only on the arguments.

    Raises `BadFileError` if it would exceed the limits of `read_archive`.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in {DOCUMENT_NAME: text, **pictures}.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = 0o644 << 16
            archive.writestr(
                info, data, zipfile.ZIP_DEFLATED if data is text else zipfile.ZIP_STORED
            )
        _check_limits(archive.infolist(), "")
    return buffer.getvalue()


def write_pack_file(path: Path, archive: bytes) -> None:
    """Write `archive` to `path` or, if that is a YAML file, its members to that file and beside it.

    Raises `BadFileError` if a file cannot be written.
    """
    try:
        if path.suffix.lower() not in (".yaml", ".yml"):
            path.write_bytes(archive)
            return
        with zipfile.ZipFile(io.BytesIO(archive)) as members:
            path.write_bytes(members.read(DOCUMENT_NAME))
            members.extractall(path.parent, [n for n in members.namelist() if n != DOCUMENT_NAME])
    except OSError as error:
        raise _create_error(f"Cannot write it: {error.strerror}.", str(path)) from None


def _check_limits(members: list[zipfile.ZipInfo], name: str) -> None:
    if len(members) > MAX_ARCHIVE_MEMBERS:
        message = f"The pack has {len(members):,} files; the limit is {MAX_ARCHIVE_MEMBERS:,}."
        raise _create_error(message, name)
    if (size := sum(info.file_size for info in members)) > MAX_ARCHIVE_BYTES:
        message = f"The pack unpacks to {size:,} bytes; the limit is {MAX_ARCHIVE_BYTES:,}."
        raise _create_error(message, name)
    for info in members:
        # `zipfile` does not bound the output of its other decompressors.
        is_supported = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if info.flag_bits & _ENCRYPTED_FLAG or not is_supported:
            raise _create_error(
                "Save the ZIP again with no password and with ordinary (Deflate) compression.", name
            )


def _get_member_path(info: zipfile.ZipInfo) -> PurePosixPath:
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        # macOS writes UTF-8 names without setting the flag.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/"))


def _fold_name(name: str) -> str:
    return normalize("NFC", name).casefold()


def _find_document_path(paths: list[PurePosixPath], name: str) -> PurePosixPath:
    candidates = [
        path
        for path in paths
        if path.suffix.lower() in _DOCUMENT_SUFFIXES
        and not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    ]
    candidates = [path for path in candidates if path.name.lower() == DOCUMENT_NAME] or candidates
    if not candidates:
        raise _create_error(f"This ZIP file is not a pack: it has no {DOCUMENT_NAME}.", name)
    if len(candidates) > 1:
        names = ", ".join(str(path)[:80] for path in candidates[:5])
        raise _create_error(
            f"It has several YAML or JSON files: {names}. Name only the pack “{DOCUMENT_NAME}”.",
            name,
        )
    return candidates[0]


def _check_picture_size(data: bytes, name: str) -> bytes:
    if len(data) > MAX_PICTURE_BYTES:
        raise _create_error(
            f"The picture is over the limit of {MAX_PICTURE_BYTES // 10**6} MB.", name
        )
    return data


def _create_damage_error(name: str) -> BadFileError:
    return _create_error("The file is damaged or cut short. Copy or export it again.", name)


def _create_error(message: str, name: str) -> BadFileError:
    return BadFileError([Diagnostic(message)], name)
