"""A sheet as a self-contained HTML page."""

from pathlib import Path

from tablekeep.sheets.html_builder import SafeHtml, build_element
from tablekeep.sheets.renderer import render_for_print
from tablekeep.table.views.sheet_view import SheetView

STYLESHEET = Path(__file__).with_name("sheet.css")


def render_page(sheet: SheetView, game_title: str, portrait: bytes = b"") -> str:
    """Return the page in ASCII, so that it can be redirected to a file under any code page."""
    head = build_element(
        "head",
        build_element("meta", charset="utf-8"),
        build_element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        build_element("title", f"{sheet.card.name or 'Character sheet'} · {game_title}"),
        build_element("style", SafeHtml(STYLESHEET.read_text(encoding="utf-8"))),
    )
    body = build_element(
        "body",
        build_element("main", render_for_print(sheet, game_title, portrait)),
        class_="sheet-page",
    )
    document = f"<!doctype html>\n{build_element('html', head, body, lang='en')}"
    return document.encode("ascii", "xmlcharrefreplace").decode()
