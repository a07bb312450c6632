"""Renders a rules reference for a terminal.

Columns are laid out here, because `rich.table` takes 0.4 ms for each of thousands of rows.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, repeat, zip_longest

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style

from tablekeep.cli.rendering.output import can_print
from tablekeep.cli.rendering.rich_text import make_text
from tablekeep.reference import Reference, TopicView
from tablekeep.rules.views import ReferenceTable

_SOURCE_STYLES = {"book": "dim", "ruling": "yellow", "house": "magenta"}
_COLUMN_GAP = "  "


def render_reference(console: Console, reference: Reference) -> Iterator[RenderableType]:
    """Yield the parts of `reference`, laid out for the width of `console`."""
    for topic in reference.topics:
        source = f"homebrew, from {topic.pack}" if topic.pack else topic.chapter
        yield make_text(topic.name, "bold") + make_text(f"  {source}", "not bold dim")
        yield Segments(_render_topic(console, reference, topic))
    yield make_text(reference.credit, "dim")
    for source_label in reference.source_labels.values():
        yield make_text(f"{source_label.label}: {source_label.meaning}", "dim")


def _render_topic(console: Console, reference: Reference, topic: TopicView) -> Iterator[Segment]:
    label_width = max(len(source_label.label) for source_label in reference.source_labels.values())
    indent = label_width + len(_COLUMN_GAP)
    for paragraph in topic.paragraphs:
        label = reference.source_labels[paragraph.source].label
        lines = _wrap_text(console, paragraph.text, console.width - indent)
        yield Segment(label, Style.parse(_SOURCE_STYLES[paragraph.source]))
        yield Segment(" " * (indent - len(label)) + f"\n{'':{indent}}".join(lines) + "\n")
    if topic.table:
        yield from _render_table(console, topic.table)
    yield Segment.line()


def _render_table(console: Console, table: ReferenceTable) -> Iterator[Segment]:
    columns = zip_longest(table.columns, *table.rows, fillvalue="")
    widths = [max(map(cell_len, column)) for column in columns]
    gap_width = len(_COLUMN_GAP) * (len(widths) - 1)
    while sum(widths) + gap_width > console.width and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    yield Segment(_format_row(console, table.columns, widths), Style(bold=True))
    yield Segment(("─" if can_print("─") else "-") * (sum(widths) + gap_width) + "\n")
    yield Segment("".join(_format_row(console, row, widths) for row in table.rows))


def _format_row(console: Console, cells: Sequence[str], widths: Sequence[int]) -> str:
    """Return the lines of one row, each with its newline."""
    columns = list(map(partial(_wrap_text, console), chain(cells, repeat("")), widths))
    return "".join(
        _COLUMN_GAP.join(
            text + " " * (width - cell_len(text)) for text, width in zip(line, widths, strict=True)
        ).rstrip()
        + "\n"
        for line in zip_longest(*columns, fillvalue="")
    )


def _wrap_text(console: Console, text: str, width: int) -> list[str]:
    """Return `text`, with control characters escaped, as lines of at most `width` columns."""
    if text.isprintable() and cell_len(text) <= width:
        return [text]
    lines = make_text(text).wrap(console, max(width, 2), overflow="fold")
    return [line.plain.rstrip() for line in lines]
