"""Format 1's notes and handouts become pages.

`1-pages/pages.sqlite` was written by the release at commit ddfa6bf. It has a note "Letter", and
these actions: a handout "Letter" is made, given to Ann and edited; "Map" is made, published and
deleted; "Rhyme" is made and undone.
"""

import shutil

import pytest

from tablekeep.table import Table
from tablekeep.table.journal.rendering import TextNode
from tablekeep.table.views.journal_view import build_page_view
from tests.formats.generate import FIXTURES_DIRECTORY

NOTE_TEXT = "# Not a heading\n  *indented*, <b>and</b> 2d6"


@pytest.fixture
def table(tmp_path):
    with Table.open(shutil.copy(FIXTURES_DIRECTORY / "1-pages/pages.sqlite", tmp_path)) as opened:
        yield opened


def list_texts(table, seat):
    return sorted(page.text for page in table.vantage(seat).pages.by_id.values())


def test_text_stays_plain_and_keeps_its_readers(table):
    (note,) = build_page_view(table.vantage(), "note--letter").content
    roll = TextNode("roll", ("2d6",), "2d6")
    assert note == TextNode("plain", (NOTE_TEXT.removesuffix("2d6"), roll))
    (page_id,) = table.vantage("seat-ann").pages.by_id
    handout = build_page_view(table.vantage("seat-ann"), page_id)
    assert handout.content == (TextNode("plain", ("1. Flee *now*",)),)
    assert "letter" not in page_id
    assert list_texts(table, "screen") == []


def test_undo_and_redo_pass_through_each_handout_state(table):
    table.redo()
    final_world, ann_texts = table.history.world, []
    assert list_texts(table, "gm") == [NOTE_TEXT, "1. Flee *now*", "Ding dong"]
    while table.history.undo_target:
        table.undo()
        ann_texts.append(list_texts(table, "seat-ann"))
    edited = ["1. Flee *now*"]
    assert ann_texts == [edited, [*edited, "North"], edited, edited, ["First draft"], [], []]
    assert list_texts(table, "gm") == [NOTE_TEXT]
    for _ in ann_texts:
        table.redo()
    assert table.history.world == final_world


def test_redo_restores_text_written_after_migration(table):
    table.take("edit-note:letter", text="Newer")
    for _ in range(6):
        table.undo()
    for _ in range(6):
        table.redo()
    assert list_texts(table, "seat-ann") == ["Newer"]
