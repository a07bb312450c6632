"""Formatting of the lab's results for a terminal: headings, tables and bars."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, SupportsFloat

import click
from rich.cells import cell_len

from tablekeep.cli.rendering.output import (
    MAX_WIDTH_COLUMNS,
    escape_control_characters,
    format_bar,
)

_MAX_BAR_COLUMNS = 24


class PercentBar(NamedTuple):
    proportion: SupportsFloat
    colour: str = "cyan"


ResultRow = Sequence[str | PercentBar]


def format_percent(probability: SupportsFloat) -> str:
    """Format with one decimal. Only exactly 0 and 1 are shown as 0.0% and 100.0%."""
    rounded = round(float(probability), 12)
    if 0 < rounded < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= rounded < 1 else f"{rounded:.1%}"


def format_interval(low: float, high: float) -> str:
    """Format a confidence interval, with a second decimal near 0% or 100%."""
    decimals = 2 if low < 0.001 or high > 0.999 else 1
    return f"{low:.{decimals}%} to {high:.{decimals}%}"


def print_heading(text: str, note: str = "") -> None:
    styled_note = click.style(f"  {escape_control_characters(note)}", dim=True) if note else ""
    click.echo(f"{click.style(escape_control_characters(text), bold=True)}{styled_note}")


def print_paragraph(text: str, prefix: str = "", *, bold: bool = False, dim: bool = False) -> None:
    """Print `text` wrapped to the terminal, with a hanging indent after `prefix`."""
    wrapper = textwrap.TextWrapper(_get_width(), prefix, " " * len(prefix), break_on_hyphens=False)
    click.secho(wrapper.fill(escape_control_characters(text)), bold=bold or None, dim=dim or None)


def print_table(rows: Iterable[ResultRow], *headers: str) -> None:
    """Left-align the first column and right-align the others. A row may end with a bar."""
    rows = [headers, *rows] if headers else list(rows)
    texts = [
        [escape_control_characters(cell) for cell in row if isinstance(cell, str)] for row in rows
    ]
    widths = [max(map(cell_len, column)) for column in zip_longest(*texts, fillvalue="")]
    bar_width = max(6, min(_MAX_BAR_COLUMNS, _get_width() - sum(widths) - 2 * len(widths) - 3))
    for row, cells in zip(rows, texts, strict=True):
        gaps = [" " * (width - cell_len(cell)) for width, cell in zip(widths, cells, strict=False)]
        right_cells = (gap + cell for gap, cell in zip(gaps[1:], cells[1:], strict=True))
        line = "  ".join(["", cells[0] + gaps[0], *right_cells])
        if isinstance(bar := row[-1], PercentBar) and (
            blocks := format_bar(float(bar.proportion) * bar_width)
        ):
            line += f"  {click.style(blocks, fg=bar.colour)}"
        click.secho(line.rstrip(), dim=row is headers or None)
    click.echo()


def print_assumptions(assumptions: Iterable[str]) -> None:
    click.secho("This assumes:", dim=True)
    for assumption in assumptions:
        print_paragraph(assumption, "  - ", dim=True)


def _get_width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, MAX_WIDTH_COLUMNS))
