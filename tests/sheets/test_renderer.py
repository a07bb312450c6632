"""The sheet renderer, on a view model that is independent of any game."""

from fractions import Fraction
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.views import Block, ResourceBar, Row, Status, Tag, Term
from tablekeep.sheets.blank_sheet import make_blank_sheet
from tablekeep.sheets.renderer import render_for_print
from tablekeep.sheets.standalone_page import render_page
from tablekeep.table.views.card_view import CharacterCardView
from tablekeep.table.views.offer_view import build_offer_view
from tablekeep.table.views.sheet_view import SheetView

FORECAST = Forecast((Chance("Pass", Fraction(2, 3)), Chance("Fumble", Fraction(1, 6))))


def build_sheet(text="Wren"):
    status = Status(text, (ResourceBar("Health", 2, 3),), tags=(Tag(text, "warn", text),))
    terms = Term("Born", 15), Term(text, 2)
    offer_row = Row("Might", "17", terms=terms, offer=text)
    item_row = Row(text, text, note=text, terms=terms, rule=text)
    blocks = (
        Block("Attributes", "tiles", (offer_row,), wide=True, fixed=True),
        Block(text, "list", (item_row, Row("Rope")), spare=2),
        Block("Spells", "list", (), spare=4),
    )
    offer = Offer(text, text, print, forecast=lambda: FORECAST)
    return SheetView(
        CharacterCardView("w", text, "", False, False, False, True, text, status),
        blocks,
        (build_offer_view(offer),),
    )


def get_text(element):
    return " ".join("".join(element.itertext()).split())


def find_by_class(markup, class_name):
    elements = ElementTree.fromstring(markup).iter()
    return [element for element in elements if class_name in element.get("class", "").split()]


def test_row_with_offer_has_headline_chance():
    row = find_by_class(render_for_print(build_sheet(), "Game"), "sheet-row")[0]
    assert get_text(row) == "Might 17 67% Pass"


def test_print_has_breakdowns_and_spare_lines_but_no_buttons():
    printed = render_for_print(build_sheet(), "Game")
    (terms,) = find_by_class(printed, "sheet-breakdown")
    assert list(terms.itertext()) == ["Born +15", "Wren +2"]
    assert len(find_by_class(printed, "sheet-spare")) == 2 + 3
    assert "<button" not in printed
    assert "Spells" in printed


def test_blank_sheet_keeps_only_fixed_labels():
    blank = render_for_print(make_blank_sheet(build_sheet("Gear")), "Game")
    words = " ".join(ElementTree.fromstring(blank).itertext()).split()
    assert words == ["Game", "Name", "Health", "/", "Attributes", "Might", "Gear", "Spells"]
    assert len(find_by_class(blank, "sheet-spare")) == 3 + 4


def test_standalone_page_is_ascii_and_self_contained():
    page = render_page(build_sheet("Źdźbło 王"), "Game", portrait=b"RIFF")
    assert page.isascii()
    assert "&#377;d&#378;b&#322;o &#29579;" in page
    assert 'src="data:image/webp;base64,UklGRg=="' in page
    assert not any(word in page for word in ("href", "url(", "@import", "<script"))


@settings(derandomize=True, max_examples=60)
@given(
    st.lists(st.sampled_from([*"<>&\"'/= a\x1bم王\u202e", "<b>", "&amp;"]), min_size=1, max_size=6)
)
def test_user_text_is_escaped(fragments):
    text = f"x{''.join(fragments)}"
    control, actual = (
        ElementTree.fromstring(render_for_print(build_sheet(name), name))
        for name in ("x" * len(text), text)
    )
    assert [(element.tag, list(element.attrib)) for element in actual.iter()] == [
        (element.tag, list(element.attrib)) for element in control.iter()
    ]
    assert text.replace("\x1b", "") in [element.text for element in actual.iter("bdi")]
