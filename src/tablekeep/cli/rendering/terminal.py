"""Line input and styled output. User input is never interpreted as markup or escape codes."""

import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tablekeep.cli.rendering.output import MAX_WIDTH_COLUMNS, escape_control_characters
from tablekeep.cli.rendering.rich_text import make_text

with suppress(ImportError):
    import readline  # noqa: F401 - gives `input` a history. Windows has its own.


class PromptCancelled(Exception):
    """The user cancelled a prompt."""


class Terminal:
    """With `use_stderr`, prompts and output go to standard error, leaving standard output free."""

    def __init__(self, *, use_stderr: bool = False) -> None:
        width = min(Console(stderr=use_stderr).width, MAX_WIDTH_COLUMNS)
        self.console = Console(width=width, highlight=False, stderr=use_stderr)
        self._use_stderr = use_stderr

    def print_items(self, *items: RenderableType, indent: int = 0) -> None:
        for item in items:
            renderable = make_text(item) if isinstance(item, str) else item
            with self.console.capture() as capture:
                self.console.print(Padding.indent(renderable, indent) if indent else renderable)
            # A grid pads its lines with spaces, which wrap when the window is made narrower.
            click.echo(re.sub(r"(?m) +$", "", capture.get()), nl=False, err=self._use_stderr)

    def print_heading(self, title: str, detail: str = "") -> None:
        self.print_items(
            "", Text("  ").join(filter(None, (make_text(title, "bold"), make_text(detail, "dim"))))
        )

    def print_hint(self, text: str) -> None:
        if text:
            self.print_items(make_text(text, "dim"))

    def print_error(self, text: str) -> None:
        self.print_items(make_text(text, "red"))

    def print_columns(self, rows: Iterable[Sequence[Text]], indent: int = 2) -> None:
        """Print a grid. The first column never wraps, and empty columns are omitted."""
        rows = list(rows)
        used_columns = [
            index for index, column in enumerate(zip(*rows, strict=True)) if any(column)
        ]
        grid = Table.grid(padding=(0, 2))
        for index in used_columns:
            grid.add_column(overflow="fold", no_wrap=index == 0)
        for row in rows:
            grid.add_row(*(row[index] for index in used_columns))
        if rows:
            self.print_items(grid, indent=indent)

    def read_line(self, prompt: str) -> str:
        """Return a stripped line. Raises `PromptCancelled` on Ctrl+C, and `EOFError` at EOF."""
        prompt, file = escape_control_characters(prompt), self.console.file
        try:
            if self._use_stderr and not sys.stdout.isatty():
                print(prompt, end="", file=file, flush=True)
                prompt = ""
            line = input(prompt)
        except KeyboardInterrupt:
            print(file=file)
            raise PromptCancelled from None
        if not sys.stdin.isatty():
            print(escape_control_characters(line), file=file)
        # Undecodable bytes arrive as lone surrogates, which cannot be stored.
        return line.encode(errors="replace").decode().strip()

    def ask_confirmation(self, question: str) -> bool:
        return self.read_line(f"{question} [y/N] ").lower() in ("y", "yes")
