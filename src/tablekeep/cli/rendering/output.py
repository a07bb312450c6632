"""Output that is safe on any terminal and in any encoding."""

import io
import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

import click

from tablekeep.errors import TablekeepError

MAX_WIDTH_COLUMNS = 100
_EIGHTH_BLOCKS = "▏▎▍▌▋▊▉█"
# Control characters other than tab and newline, and the bidirectional formatting characters.
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_control_characters(text: str) -> str:
    """Return `text` with each control character replaced by its Python escape sequence."""
    return _CONTROL_CHARACTERS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def format_bar(length: float) -> str:
    """Return a bar `length` columns long: in eighths of a block, or in `#` without Unicode."""
    blocks = _EIGHTH_BLOCKS if can_print(_EIGHTH_BLOCKS) else "#"
    full_count, remainder = divmod(round(max(0, length) * len(blocks)), len(blocks))
    return blocks[-1] * full_count + (blocks[remainder - 1] if remainder else "")


def echo_text(text: str = "") -> None:
    """Print `text`, which may contain user input, with control characters escaped."""
    click.echo(escape_control_characters(text))


def echo_json(data: Mapping[str, object]) -> None:
    """Print one JSON object, in ASCII so that it is valid in any code page."""
    click.echo(json.dumps(data, indent=2, allow_nan=False))


def write_file(path: Path, data: bytes) -> None:
    if "\0" in str(path):
        raise TablekeepError(f"The path {str(path)!r} contains a NUL character.")
    try:
        path.write_bytes(data)
    except OSError as error:
        raise TablekeepError(f"Cannot write {path}: {error.strerror}.") from None


def can_print(text: str) -> bool:
    """Return whether standard output's encoding has every character of `text`."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def replace_unencodable_output() -> None:
    """Print `?` for a character that a legacy code page lacks, instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
