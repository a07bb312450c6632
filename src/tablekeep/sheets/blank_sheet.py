"""A sheet with its values removed, to be printed and filled in by hand."""

from dataclasses import replace

from tablekeep.rules.views import Block, ResourceBar, Row, Status
from tablekeep.table.views.card_view import CharacterCardView
from tablekeep.table.views.sheet_view import SheetView

MIN_SPARE_LINES = 3


def make_blank_sheet(sheet: SheetView) -> SheetView:
    """Return the layout of `sheet` with no name, and only the labels of `fixed` blocks and bars."""
    bars = tuple(ResourceBar(bar.label, 0, 0, bar.tone) for bar in sheet.card.status.bars)
    card = CharacterCardView("", "", "", sheet.card.npc, False, False, False, "", Status(bars=bars))
    return SheetView(card, tuple(map(_clear_block, sheet.blocks)), ())


def _clear_block(block: Block) -> Block:
    if block.fixed:
        return replace(block, rows=tuple(Row(row.label) for row in block.rows))
    return replace(block, rows=(), spare=max(block.spare, MIN_SPARE_LINES))
