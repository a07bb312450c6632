"""Prompts for field values, one at a time or selected from a list."""

import re
import shlex
from collections.abc import Callable, Mapping, Sequence

from rich.columns import Columns
from rich.text import Text

from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.cli.rendering.terminal import PromptCancelled, Terminal
from tablekeep.errors import TablekeepError
from tablekeep.rules.fields import Field, InvalidChoiceError, Option, Value
from tablekeep.rules.words import find_closest_name, format_unknown_name, normalize_name

Uploader = Callable[[str], list[str]]
"""Uploads the file at a path, with the files that it references, and returns their ids."""

CANCEL_WORD = "cancel"
EMPTY_MARKER = "-"
MAX_LISTED_ITEMS = 40
_YES_WORDS, _NO_WORDS = ("y", "yes", "on"), ("n", "no", "off")


def split_words(text: str) -> list[str]:
    """Split at spaces outside double quotes. Apostrophes and backslashes are literal."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        raise InvalidChoiceError("A quotation mark is not closed.") from None


def resolve_index(text: str, names: Sequence[str], kind: str, *, list_names: bool = True) -> int:
    """Return the index that `text` selects: as a 1-based number, a name or a unique prefix.

    Otherwise raise `InvalidChoiceError`, whose message calls the items `kind`. It suggests a
    close name, or else lists all `names` if `list_names` is true.
    """
    if text.isdecimal() and 1 <= float(text) <= len(names):
        return int(text) - 1
    matches = [
        index for index, name in enumerate(names) if normalize_name(name) == normalize_name(text)
    ]
    matches = matches or [
        index
        for index, name in enumerate(names)
        if normalize_name(name).startswith(normalize_name(text))
    ]
    if len(matches) > 1 and normalize_name(names[matches[0]]) != normalize_name(text):
        candidates = ", ".join(names[index] for index in matches[:MAX_LISTED_ITEMS])
        raise InvalidChoiceError(f"“{text}” could be any of: {candidates}.")
    if not matches and text.isdecimal():
        raise InvalidChoiceError(f"There is no {kind} {text[:9]} on the list.")
    if not matches:
        if not list_names:
            closest_name = find_closest_name(text, names)
            names = [closest_name] if closest_name else []
        raise InvalidChoiceError(format_unknown_name(kind, text, names))
    return matches[0]


class FieldPrompter:
    def __init__(self, terminal: Terminal, upload: Uploader | None = None) -> None:
        self.terminal = terminal
        self._upload = upload
        self._last_listed: tuple[str, tuple[Option, ...]] = ("", ())

    def prompt_value(self, field: Field, current_value: Value) -> Value:
        """Prompt until the input is valid for `field`. Empty input keeps `current_value`."""
        self.terminal.print_hint(field.help)
        if field.name == self._last_listed[0] or field.options != self._last_listed[1]:
            self._print_options(field)
        self._last_listed = field.name, field.options
        while True:
            text = self.terminal.read_line(_format_prompt(field, current_value))
            if text.lower() == CANCEL_WORD:
                raise PromptCancelled
            try:
                return self.parse_input(field, text) if text else field.parse_value(current_value)
            except TablekeepError as error:
                self.terminal.print_error(str(error))

    def parse_input(self, field: Field, text: str) -> Value:
        """Return the value of `field` that `text` denotes, or raise `TablekeepError`."""
        if text == EMPTY_MARKER and field.kind not in ("number", "toggle", "choice"):
            return field.parse_value(() if field.kind in ("many", "files") else "")
        match field.kind:
            case "choice":
                return _resolve_option(field, text)
            case "many":
                parts = text.split() if re.fullmatch(r"[\d\s]+", text) else text.split(",")
                return field.parse_value(
                    [_resolve_option(field, part.strip()) for part in parts if part.strip()]
                )
            case "toggle":
                if text.lower() not in _YES_WORDS + _NO_WORDS:
                    raise InvalidChoiceError(
                        f"{field.label}: Expected yes or no; got “{text[:80]}”."
                    )
                return text.lower() in _YES_WORDS
            case "prose":
                return field.parse_value(text.replace(" // ", "\n"))
            case "files" if self._upload:
                return field.parse_value(
                    [upload_id for path in split_words(text) for upload_id in self._upload(path)]
                )
            case "files" | "picture":
                raise InvalidChoiceError(f"{field.label}: Choose it in the browser.")
        return field.parse_value(text)

    def print_fields(self, fields: Sequence[Field], values: Mapping[str, Value]) -> None:
        self.terminal.print_columns(
            (
                make_text(f"{number:>2}", "cyan"),
                make_text(field.label),
                make_text(_format_value(field, values.get(field.name, field.default)), "bold"),
                make_text(field.help if len(fields) <= MAX_LISTED_ITEMS else "", "dim"),
            )
            for number, field in enumerate(fields, start=1)
        )

    def parse_assignment(
        self, fields: Sequence[Field], values: Mapping[str, Value], text: str
    ) -> dict[str, Value]:
        """Parse `3`, `Stealth`, `Stealth 2` or `stealth=2` as `{field name: value}`.

        If `text` has no value, prompt for one.
        """
        labels = [field.label for field in fields]
        name, separator, raw_value = text.partition("=")
        if not separator and normalize_name(text) not in map(normalize_name, labels):
            space_offsets = (space.start() for space in re.finditer(" ", text))
            label_ends = [
                offset
                for offset in space_offsets
                if normalize_name(text[:offset]) in map(normalize_name, labels)
            ]
            name = text[: label_ends[-1]] if label_ends else text.split()[0]
            raw_value = text.removeprefix(name)
        fields_by_name = {normalize_name(field.name): field for field in fields}
        field = (
            fields_by_name.get(normalize_name(name))
            or fields[resolve_index(name.strip(), labels, "field")]
        )
        if raw_value.strip():
            return {field.name: self.parse_input(field, raw_value.strip())}
        return {field.name: self.prompt_value(field, values.get(field.name, field.default))}

    def _print_options(self, field: Field) -> None:
        rows = [
            (
                make_text(f"{number:>2}", "cyan"),
                make_text(option.label),
                make_text(option.help, "dim"),
            )
            for number, option in enumerate(field.options[:MAX_LISTED_ITEMS], start=1)
        ]
        if rows and not any(help for _, _, help in rows):
            cells = (Text("  ").join(row[:2]) for row in rows)
            self.terminal.print_items(Columns(cells, padding=(0, 3), column_first=True), indent=2)
        else:
            self.terminal.print_columns(rows)
        if (omitted_count := len(field.options) - MAX_LISTED_ITEMS) > 0:
            self.terminal.print_hint(
                f"  And {omitted_count:,} more: type a name, or the start of one."
            )


def _format_value(field: Field, value: Value) -> str:
    if field.kind == "toggle":
        return "yes" if value else "no"
    text = field.format_value(value) if value not in ("", ()) or field.kind == "choice" else ""
    return text.replace("\n", " // ")


def _resolve_option(field: Field, text: str) -> str:
    """A number selects the option with that label, if there is one, rather than by position."""
    labels = [option.label for option in field.options]
    exact_matches = [
        option.value for option in field.options if text in (option.label, option.value)
    ]
    if exact_matches and (not text.isdecimal() or text in labels):
        return exact_matches[0]
    return field.options[resolve_index(text, labels, "choice")].value


def _format_prompt(field: Field, current_value: Value) -> str:
    format_hint = {
        "number": f"{field.low} to {field.high:,}",
        "toggle": "yes or no",
        "many": f"any, with commas between; {EMPTY_MARKER} for none",
        "prose": "// starts a new line",
    }.get(field.kind)
    default_text = _format_value(field, current_value)
    hint_suffix = f" ({format_hint})" if format_hint else ""
    default_suffix = f" [{default_text}]" if default_text else ""
    return f"{field.label}{hint_suffix}{default_suffix}: "
