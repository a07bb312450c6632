"""Renders a character sheet for a terminal."""

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from tablekeep.cli.rendering.rich_text import TONE_COLOURS, create_console, make_text
from tablekeep.rules.views import Block, Row
from tablekeep.sheets.renderer import get_headline_chance
from tablekeep.table.views.offer_view import OfferView
from tablekeep.table.views.sheet_view import SheetView


def print_sheet(sheet: SheetView, game_title: str) -> None:
    console, offers = create_console(), {offer.id: offer for offer in sheet.offers}
    for line in _render_header(sheet, game_title):
        console.print(line)
    for block in (block for block in sheet.blocks if block.rows):
        body = (_render_tiles if block.style == "tiles" else _render_rows)(block, offers)
        title = make_text(block.title, "bold not dim")
        console.print(Panel(body, title=title, title_align="left", border_style="dim"))


def _render_header(sheet: SheetView, game_title: str) -> Iterator[Text]:
    status = sheet.card.status
    subtitle = " · ".join(filter(None, (game_title, status.subtitle)))
    yield Text.assemble(make_text(sheet.card.name, "bold"), "  ", make_text(subtitle, "dim"))
    indicators = [
        make_text(f"{bar.label} {bar.value}/{bar.maximum}", TONE_COLOURS[bar.tone])
        for bar in status.bars
    ]
    indicators += [make_text(f"[{tag.text}]", TONE_COLOURS[tag.tone]) for tag in status.tags]
    if indicators:
        yield Text("  ").join(indicators)


def _format_odds(row: Row, offers: dict[str, OfferView]) -> str:
    chance = get_headline_chance(offers.get(row.offer))
    return f"{chance.percent} {chance.label}" if chance else ""


def _render_tiles(block: Block, offers: dict[str, OfferView]) -> RenderableType:
    def render_tile(row: Row) -> Text:
        lines = (
            make_text(row.label, "dim"),
            make_text(row.value, f"bold {TONE_COLOURS[row.tone]}"),
            make_text(_format_odds(row, offers), "cyan"),
            make_text(row.note, "dim"),
        )
        return Text("\n", justify="center").join(filter(None, lines))

    return Columns(map(render_tile, block.rows), padding=(1, 3), expand=True)


def _render_rows(block: Block, offers: dict[str, OfferView]) -> RenderableType:
    cells = [
        (
            make_text(row.label),
            make_text(
                row.value, f"{'bold' if block.style == 'list' else ''} {TONE_COLOURS[row.tone]}"
            ),
            make_text(_format_odds(row, offers), "cyan"),
            make_text(row.note or _format_breakdown(row), "dim"),
        )
        for row in block.rows
    ]
    used_columns = [index for index, column in enumerate(zip(*cells, strict=True)) if any(column)]
    grid = Table.grid(padding=(0, 2))
    for _ in used_columns:
        grid.add_column(overflow="fold")
    for line in cells:
        grid.add_row(*(line[index] for index in used_columns))
    return grid


def _format_breakdown(row: Row) -> str:
    return "; ".join(map(str, row.terms)) if len(row.terms) > 1 else ""
