"""Parses YAML and JSON to plain data, and writes YAML. A scalar loads as a `LocatedString`."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import yaml
from yaml import events
from yaml.reader import ReaderError
from yaml.representer import SafeRepresenter

from tablekeep.errors import TablekeepError
from tablekeep.rules.validation.diagnostics import (
    MAX_DIAGNOSTICS,
    Diagnostic,
    LocatedString,
    assign_file,
)
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import normalize_name

MAX_FILE_BYTES = 2_000_000
MAX_NESTING_DEPTH = 20
MAX_VALUE_COUNT = 200_000
FORMAT_VERSION = 1

_TAG_PREFIX = "tag:yaml.org,2002:"
_NULL_SCALARS = ("", "~", "null")
# JSON escapes an astral character as a surrogate pair, which YAML does not allow.
_SURROGATE_PAIR = re.compile(rb"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
# Artefacts of pasting from a web page or a chat. They are searched for only after a parse error.
_PASTE_ARTEFACT_MESSAGES = {
    rb"(?m)^```": "Take out the lines with ```, which are no part of the file.",
    rb"(?m)[:-]\xc2\xa0|^\xc2\xa0": "There is a non-breaking space here. Type a plain one.",
}


class BadFileError(TablekeepError):
    """A file is unreadable or invalid.

    `problems` holds up to `MAX_DIAGNOSTICS` errors in line order, each with `line` and `message`.
    """

    def __init__(self, problems: Iterable[Diagnostic], file: str = "") -> None:
        self.problems = assign_file(islice(problems, MAX_DIAGNOSTICS), file)
        super().__init__("\n".join(map(str, self.problems)))


def read_file(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    """Return at most `max_bytes` + 1 bytes, enough for a parser to reject the file."""
    if "\0" in str(path):
        raise BadFileError([Diagnostic(f"The path {str(path)!r} contains a NUL character.")])
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise BadFileError([Diagnostic(f"Cannot read it: {error.strerror}.")], str(path)) from None


def load_document(path: Path) -> Document:
    return parse_document(read_file(path), str(path))


def parse_document(data: bytes, file: str = "") -> Document:
    """Return the root mapping of YAML or JSON `data`, or raise a `BadFileError` naming `file`."""
    if len(data) > MAX_FILE_BYTES:
        message = f"The file is too large. A file may be {MAX_FILE_BYTES // 10**6} MB at most."
        raise BadFileError([Diagnostic(message)], file)
    data = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), data)
    composer = _Composer(iter(yaml.CBaseLoader(data).get_event, None), file)
    try:
        document = composer.compose_document()
    except yaml.YAMLError as error:
        raise BadFileError([_describe_parse_error(error, data)], file) from None
    if composer.errors:
        raise BadFileError(composer.errors, file)
    _check_version(document, file)
    return document


def get_value(document: Document, key: str) -> Any:
    """Return the value whose normalised key is `key`, or None. For use before validation."""
    return next(
        (value for raw_key, value in document.items() if normalize_name(raw_key) == key), None
    )


def write_document(document: Document) -> str:
    """Return `document` as YAML, with short collections of scalars on one line.

    Raises `BadFileError` if the result would be too large to load.
    """
    # The width keeps each scalar on one line.
    text = yaml.serialize(
        _build_node(document, is_root=True), Dumper=yaml.CSafeDumper, allow_unicode=True, width=-1
    )
    if (size := len(text.encode())) > MAX_FILE_BYTES:
        message = f"The file would be {size:,} bytes; the limit for loading is {MAX_FILE_BYTES:,}."
        raise BadFileError([Diagnostic(message)])
    return str(text)


def unquote_scalars(node: Any) -> Any:
    """Return a copy of JSON data that `write_document` writes with `3`, and not `'3'`."""
    if isinstance(node, Mapping):
        return {key: unquote_scalars(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        return [unquote_scalars(item) for item in node]
    return LocatedString.at_line(0, node) if isinstance(node, str) else node


class _AnchorTarget(NamedTuple):
    """An anchored node, with the value count and nesting depth that each alias of it adds."""

    node: object
    value_count: int
    height: int


class _Composer:
    """Builds data from parser events, so that limits are enforced before the input is expanded."""

    def __init__(self, stream: Iterator[events.Event], file: str) -> None:
        self.errors: list[Diagnostic] = []
        self._stream = stream
        self._file = file
        self._anchors: dict[str, _AnchorTarget] = {}
        self._value_count = 0
        self._max_depth = 0

    def compose_document(self) -> Document:
        roots = [
            (node, _get_event_line(event))
            for event in self._stream
            if isinstance(event, events.NodeEvent)
            and (node := self._compose_node(event, 0)) is not None
        ]
        if len(roots) > 1:
            message = "A second document begins here. Keep one to a file."
            raise self._create_error(message, roots[1][1])
        if not roots or not isinstance(roots[0][0], dict):
            message = "Expected keys with values, such as `game: ...` and `name: ...`."
            raise self._create_error(message, 1)
        return roots[0][0]

    def _compose_node(self, event: Any, depth: int) -> object:
        if type(event) is events.AliasEvent:
            if event.anchor not in self._anchors:
                message = f"The alias *{event.anchor} has no anchor &{event.anchor} above it."
                raise self._create_error(message, _get_event_line(event))
            node, value_count, height = self._anchors[event.anchor]
            self._check_limits(value_count, depth + height, event)
            return node
        if not event.anchor:
            return self._compose_value(event, depth)
        initial_count, outer_max_depth, self._max_depth = self._value_count, self._max_depth, 0
        node = self._compose_value(event, depth)
        self._anchors[event.anchor] = _AnchorTarget(
            node, self._value_count - initial_count, self._max_depth - depth
        )
        self._max_depth = max(self._max_depth, outer_max_depth)
        return node

    def _compose_value(self, event: Any, depth: int) -> object:
        if type(event) is events.ScalarEvent:
            # A long scalar counts as several values, which bounds the text that aliases can repeat.
            self._check_limits(1 + len(event.value) // 100, depth, event)
            if event.value in _NULL_SCALARS and _is_unquoted(event):
                return None
            return LocatedString.at_line(_get_event_line(event), normalize("NFC", event.value))
        self._check_limits(1, depth, event)
        if type(event) is events.SequenceStartEvent:
            return [self._compose_node(item, depth + 1) for item in self._iterate_children()]
        return self._compose_mapping(depth, bool(event.flow_style))

    def _compose_mapping(self, depth: int, is_flow_style: bool) -> dict[str, object]:
        mapping: dict[str, object] = {}
        merged: dict[str, object] = {}
        for event in self._iterate_children():
            line = _get_event_line(event)
            key = self._compose_node(event, depth + 1)
            value = self._compose_node(next(self._stream), depth + 1)
            if not isinstance(key, str):
                raise self._create_error("A key must be plain text.", line)
            if is_flow_style and value is None and _is_unquoted(event) and ":" in key:
                # YAML reads `{Sword:4}` as the key "Sword:4" with no value, which would be ignored.
                key, value = (LocatedString.at_line(line, part) for part in key.split(":", 1))
            if key == "<<" and _is_unquoted(event) and isinstance(value, dict):
                merged |= value
            elif key in mapping:
                self.errors.append(Diagnostic(f"“{key}” is given twice.", line=line, key=str(key)))
            else:
                mapping[key] = value
        return mapping | {key: value for key, value in merged.items() if key not in mapping}

    def _iterate_children(self) -> Iterator[events.Event]:
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            yield event

    def _check_limits(self, value_count: int, depth: int, event: events.Event) -> None:
        self._value_count += value_count
        if depth > self._max_depth:
            self._max_depth = depth
        if depth > MAX_NESTING_DEPTH:
            message = f"This is nested over {MAX_NESTING_DEPTH} deep."
            raise self._create_error(message, _get_event_line(event))
        if self._value_count > MAX_VALUE_COUNT:
            message = (
                f"The file has over {MAX_VALUE_COUNT:,} values, counting each use of an alias."
            )
            raise self._create_error(message, _get_event_line(event))

    def _create_error(self, message: str, line: int) -> BadFileError:
        return BadFileError([Diagnostic(message, line=line)], self._file)


def _is_unquoted(event: events.Event) -> bool:
    return isinstance(event, events.ScalarEvent) and not event.style


def _get_event_line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _describe_parse_error(error: yaml.YAMLError, data: bytes) -> Diagnostic:
    if isinstance(error, ReaderError):
        # `reason` is libyaml's only distinction between a control character and an invalid byte.
        if error.reason.startswith("control") and error.character:
            message = f"The control character U+{error.character:04X} is not allowed. Delete it."
            return Diagnostic(message, line=data.count(b"\n", 0, error.position) + 1)
        return Diagnostic(f"This is not UTF-8 text ({error.reason}). Save it again as UTF-8.")
    for pattern, advice in _PASTE_ARTEFACT_MESSAGES.items():
        if match := re.search(pattern, data):
            return Diagnostic(advice, line=data.count(b"\n", 0, match.start()) + 1)
    mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", error)
    advice = "Indent with spaces, and put quotes around text with a colon or a leading “?”."
    return Diagnostic(f"This is not YAML or JSON: {reason}. {advice}", line=mark and mark.line + 1)


def _check_version(document: Document, file: str) -> None:
    version = get_value(document, "version")
    if (
        isinstance(version, LocatedString)
        and version.isdecimal()
        and float(version) > FORMAT_VERSION
    ):
        message = f"This is format version {version[:9]}, from a newer Tablekeep. Please upgrade."
        raise BadFileError([Diagnostic(message, line=version.line)], file)


def _is_block_scalar_safe(text: str) -> bool:
    return "\n" in text and text == text.strip() and text.replace("\n", "").isprintable()


def _build_node(value: object, is_root: bool = False) -> yaml.Node:
    """Return the YAML node for `value`, in flow style if it is a short collection of scalars."""
    if isinstance(value, str):
        return _build_text_node(value)
    if not isinstance(value, Mapping | list | tuple):
        return SafeRepresenter().represent_data(value)
    children = value.values() if isinstance(value, Mapping) else value
    is_flat = not any(isinstance(child, Mapping | list | tuple) for child in children)
    flow_style = is_flat and not is_root and len(str(value)) < 100
    if isinstance(value, Mapping):
        pairs = [(_build_text_node(str(key)), _build_node(item)) for key, item in value.items()]
        return yaml.MappingNode(f"{_TAG_PREFIX}map", pairs, flow_style=flow_style)
    items = [_build_node(item) for item in value]
    return yaml.SequenceNode(f"{_TAG_PREFIX}seq", items, flow_style=flow_style)


def _build_text_node(text: str) -> yaml.ScalarNode:
    """Return a scalar node. The emitter quotes it if its plain form would have another tag."""
    tag, style = "str", None
    if isinstance(text, LocatedString) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text):
        tag = "int"
    elif isinstance(text, LocatedString) and text in ("yes", "no", "true", "false"):
        tag = "bool"
    elif "\\u" in text:
        # Double quotes escape the backslash, so that `_SURROGATE_PAIR` cannot match the text.
        style = '"'
    elif _is_block_scalar_safe(text):
        style = "|"
    elif not text.isprintable():
        style = '"'
    return yaml.ScalarNode(f"{_TAG_PREFIX}{tag}", str(text), style=style)
