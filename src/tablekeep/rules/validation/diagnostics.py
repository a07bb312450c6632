"""Errors and warnings about a document, and the source lines that they refer to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

MAX_DIAGNOSTICS = 100


class LocatedString(str):
    """A string from a file, with its line number."""

    __slots__ = ("line",)
    line: int

    @classmethod
    def at_line(cls, line: int, text: str) -> "LocatedString":
        located = cls(text)
        located.line = line
        return located


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """An error or, if `notice` is set, a warning. `message` is only for display."""

    message: str
    notice: bool = False
    line: int | None = None
    file: str = ""
    key: str = field(default="", compare=False, repr=False)
    """The innermost document key, or the builder field, that it concerns. It may be empty."""
    is_unknown_name: bool = field(default=False, compare=False, repr=False)
    """Whether a value names an item that the loaded content lacks."""

    def __str__(self) -> str:
        location = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else "")))
        return f"{location}: {self.message}" if location else self.message


def get_line_number(node: object) -> int | None:
    """Return the line of a `LocatedString`, or of a collection's first key or item, or None."""
    if isinstance(node, dict | list):
        return next((get_line_number(child) for child in node), None)
    return getattr(node, "line", None) or None


def assign_file(diagnostics: Iterable[Diagnostic], file: str) -> tuple[Diagnostic, ...]:
    """Return `diagnostics` sorted by line, with `file` set on those that have none."""
    ordered = sorted(diagnostics, key=lambda diagnostic: diagnostic.line or 0)
    return tuple(replace(diagnostic, file=diagnostic.file or file) for diagnostic in ordered)
