"""Renders a sheet's blocks and rows as static HTML, which `sheet.css` styles.

The client's `sheet_markup.js` renders the interactive sheet with the same classes.
All user text is isolated with `bdi`, so that a right-to-left name cannot reorder adjacent numbers.
"""

from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby

from tablekeep.rules.offers import Chance
from tablekeep.rules.views import Block, ResourceBar, Row, Tag
from tablekeep.sheets.html_builder import SafeHtml, build_element, join_html
from tablekeep.table.views.offer_view import OfferView
from tablekeep.table.views.sheet_view import SheetView

MAX_PIPS = 10
MAX_UNBROKEN_BLOCK_ROWS = 14
"""A block with more rows may break across columns and pages."""
MAX_SHORT_VALUE_LENGTH = 9
MAX_INLINE_NOTE_LENGTH = 16
MAX_FILLED_SHEET_SPARE_LINES = 3


def render_for_print(sheet: SheetView, game_title: str, portrait: bytes = b"") -> SafeHtml:
    """Return static HTML, with breakdowns and spare lines. `portrait` is a WebP image."""
    source = f"data:image/webp;base64,{b64encode(portrait).decode()}"
    image = build_element("img", class_="sheet-portrait", src=source, alt="") if portrait else ""
    return _SheetRenderer(sheet).render_sheet(image, game_title)


def get_headline_chance(offer: OfferView | None) -> Chance | None:
    """Return the first chance of the offer's forecast, which its row displays."""
    chances = offer.forecast.chances if offer and offer.forecast else ()
    return chances[0] if chances else None


class _SheetRenderer:
    def __init__(self, sheet: SheetView) -> None:
        self._sheet = sheet
        self._is_blank = not sheet.card.name
        self._offers_by_id = {offer.id: offer for offer in sheet.offers}

    def render_sheet(self, portrait: str, game_title: str) -> SafeHtml:
        classes = "sheet sheet-static sheet-blank" if self._is_blank else "sheet sheet-static"
        header = self._render_header(portrait, game_title)
        return build_element("div", header, self._render_body(), class_=classes)

    def _render_header(self, portrait: str, game_title: str) -> SafeHtml:
        card, status = self._sheet.card, self._sheet.card.status
        subtitles = filter(None, (status.subtitle, card.player and f"Played by {card.player}"))
        if self._is_blank:
            name = build_element("span", "Name", class_="sheet-placeholder")
        else:
            name = build_element("bdi", card.name)
        tags, bars = map(_render_tag, status.tags), map(self._render_bar, status.bars)
        identity = (
            _render_text("p", "sheet-game", game_title),
            build_element("h1", name, class_="sheet-name"),
            *(_render_text("p", "sheet-subtitle", subtitle) for subtitle in subtitles),
            build_element("p", tags, class_="sheet-tags") if status.tags else "",
        )
        return build_element(
            "div",
            portrait,
            build_element("div", identity, class_="sheet-identity"),
            build_element("div", bars, class_="sheet-bars") if status.bars else "",
            class_="sheet-header",
        )

    def _render_bar(self, bar: ResourceBar) -> SafeHtml:
        gauge = ""
        if 0 < bar.maximum <= MAX_PIPS:
            pips = (
                build_element("i", class_="full" if index < bar.value else None)
                for index in range(bar.maximum)
            )
            gauge = build_element("span", pips, class_="sheet-pips", aria_hidden="true")
        return build_element(
            "p",
            _render_text("span", "sheet-label", bar.label),
            build_element("b", "/" if self._is_blank else f"{bar.value} / {bar.maximum}"),
            gauge,
            class_=f"sheet-bar sheet-{bar.tone}",
        )

    def _render_body(self) -> Iterator[SafeHtml]:
        """Wide blocks span the page, and each run of other blocks flows in columns."""
        blocks = (block for block in self._sheet.blocks if block.rows or block.spare)
        for is_wide, run in groupby(blocks, lambda block: block.wide):
            markup = join_html(map(self._render_block, run))
            yield markup if is_wide else build_element("div", markup, class_="sheet-columns")

    def _render_block(self, block: Block) -> SafeHtml:
        rows = [self._render_row(row, block) for row in block.rows]
        max_spare_lines = block.spare if self._is_blank else MAX_FILLED_SHEET_SPARE_LINES
        spare_line = build_element("li", class_="sheet-row sheet-spare", aria_hidden="true")
        rows += [spare_line] * min(block.spare, max_spare_lines)
        is_prose = block.style == "text" and bool(block.rows)
        is_short = not is_prose and len(rows) <= MAX_UNBROKEN_BLOCK_ROWS
        return build_element(
            "section",
            _render_text("h2", "sheet-title", block.title),
            build_element("ul", rows, class_=f"sheet-{block.style}"),
            class_="sheet-block sheet-short" if is_short else "sheet-block",
        )

    def _render_row(self, row: Row, block: Block) -> SafeHtml:
        is_long = len(row.value) > MAX_SHORT_VALUE_LENGTH
        value_classes = "sheet-value sheet-long" if is_long else "sheet-value"
        is_note_inline = block.style == "list" and len(row.note) <= MAX_INLINE_NOTE_LENGTH
        cells = (
            _render_text("span", "sheet-label", row.label),
            _render_text("span", "sheet-inline-note", row.note) if is_note_inline else "",
            build_element("bdi", row.value, class_=value_classes),
            _render_chance(get_headline_chance(self._offers_by_id.get(row.offer))),
            "" if is_note_inline else _render_text("span", "sheet-note", row.note),
            "" if block.style == "tiles" else _render_breakdown(row),
        )
        # Without the spaces, a screen reader would concatenate the cells.
        content = build_element(
            "div", SafeHtml(" ".join(filter(None, cells))), class_="sheet-row-content"
        )
        return build_element("li", content, class_=f"sheet-row sheet-{row.tone}")


def _render_tag(tag: Tag) -> SafeHtml:
    return build_element(
        "span", build_element("bdi", tag.text), class_=f"sheet-tag sheet-{tag.tone}"
    )


def _render_text(element_name: str, class_name: str, text: str) -> str:
    """Return an element that contains `text` in a `bdi`, or "" if `text` is empty."""
    return text and build_element(element_name, build_element("bdi", text), class_=class_name)


def _render_chance(chance: Chance | None) -> str:
    if chance is None:
        return ""
    percent, label = build_element("b", chance.percent), build_element("bdi", chance.label)
    return build_element("span", percent, " ", label, class_="sheet-odds")


def _render_breakdown(row: Row) -> str:
    # A single term would only repeat the value.
    if len(row.terms) < 2:
        return ""
    terms = (build_element("bdi", str(term)) for term in row.terms)
    return build_element("span", terms, class_="sheet-breakdown")
