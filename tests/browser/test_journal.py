import time

from playwright.sync_api import expect

from tablekeep.table.data_directory import Shelf
from tests.support.browser import SHARED_DISPLAY, assert_accessible
from tests.support.images import encode_image, make_plain_image
from tests.support.pages import click_button

PAGE_TEXT = """<img src=x onerror=alert(1)> [Go](javascript:alert(1)) ![](https://x.test/a.png)

The Wight waits. Climb (Medium), or take 2d6+1. :::secret The sexton did it:::"""


def test_gm_writes_shows_and_pins_a_page(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "ready-made")
    client.act(None, "add-npc", line="Wight: health 30", hidden=True)
    client.act(None, "new-scene", name="Crypt")
    client.act(None, "grid:crypt")
    client.act(None, "show-scene:crypt")
    gm, ann = sessions.open_gm(client.table), sessions.open_player(client.table, "Ann")
    shared_display = sessions.open_page(sessions.get_link(client.table, "screen"), SHARED_DISPLAY)
    click_button(gm, "Journal")
    click_button(gm, "New page")
    gm.get_by_label("Title").fill("A <b>tomb</b>")
    editor = gm.get_by_role("textbox", name="Text")
    editor.fill(PAGE_TEXT)
    image = {"name": "a.png", "mimeType": "image/png", "buffer": encode_image(make_plain_image())}
    gm.get_by_label("Picture", exact=True).set_input_files(image)
    expect(editor).not_to_have_value(PAGE_TEXT)
    click_button(gm, "Save")
    expect(gm.locator(".secret-text")).to_have_text("The sexton did it")
    click_button(gm, "Climb (Medium)")
    expect(gm.get_by_role("region", name="Log and chat")).to_contain_text("Climb")
    assert_accessible(gm)

    click_button(gm, "Show to everyone")
    expect(shared_display.get_by_role("dialog")).to_contain_text("The Wight waits.")
    click_button(ann, "Read it")
    dialog = ann.get_by_role("dialog", name="A <b>tomb</b>")
    expect(dialog).to_contain_text("<img src=x onerror=alert(1)> [Go](javascript:alert(1))")
    expect(dialog.locator("img")).to_have_js_property("naturalWidth", 400)
    expect(dialog.get_by_role("link")).to_have_text(["https://x.test/a.png"])
    assert "sexton" not in ann.content()
    click_button(dialog, "2d6+1")
    expect(gm.get_by_role("region", name="Log and chat")).to_contain_text("Ann rolls 2d6+1")

    click_button(gm, "Pin to a map")
    gm.get_by_role("application", name="Map").click()
    click_button(ann, "Scene")
    click_button(ann, "A <b>tomb</b>")
    client.act("npc--wight", "reveal")
    dialog.get_by_role("link", name="Wight").click()
    expect(ann.get_by_role("dialog", name="Wight")).to_contain_text("Mentioned inA <b>tomb</b>")
    client.close()


def test_shared_note_keeps_draft_over_reload_and_merges_two_edits(sessions, server):
    table_id = server.create_table("apprentice")
    ann, bo = sessions.open_player(table_id, "Ann"), sessions.open_player(table_id, "Bo")
    for page in ann, bo:
        click_button(page, "Journal")
    click_button(ann, "New page")
    ann.get_by_label("Title").fill("Clues")
    ann.get_by_role("textbox", name="Text").fill("A wet boot")
    ann.get_by_label("Share with everyone").check()
    click_button(ann, "Save")
    bo.get_by_role("searchbox", name="Search the journal").fill("boot")
    click_button(bo, "Clues A wet boot")
    for page, line in (ann, "A key"), (bo, "A torn map"):
        click_button(page, "Edit")
        page.get_by_role("textbox", name="Text").fill(f"A wet boot\n{line}")
    click_button(ann, "Save")
    bo.reload()
    expect(bo.get_by_role("textbox", name="Text")).to_have_value("A wet boot\nA torn map")
    expect(bo.get_by_text("Someone has changed this page")).to_be_visible()
    assert_accessible(bo)
    click_button(bo, "Save")
    expect(ann.locator(".page-text")).to_have_text("A wet boot A key A torn map")


def test_recap_is_shown_once_per_device_and_journal_has_the_reports(sessions, server):
    table_id, table = Shelf(server.data_directory).create("arple", "Last week")
    with table:
        table.clock = lambda: time.time() - 7 * 24 * 60 * 60
        table.take("new-scene", name="Crypt")
        table.take("show-scene:crypt")
        table.take("add-npc", line="Wight: health 30", hidden=True)
        table.roll("10d6", faces="6 6 6 6 6 6 5 5 5 5")
        table.take("end-evening")

    ann = sessions.open_player(table_id, "Ann")
    recap = ann.get_by_role("region", name="Recap")
    expect(recap.get_by_role("listitem")).to_have_text(["Crypt"])
    click_button(recap, "Play on")
    ann.reload()
    click_button(ann, "Journal")
    dice_statistics = ann.get_by_role("region", name="Luck")
    expect(dice_statistics).to_contain_text("10 rolls of a d6: mean 5.60, expected 3.5")
    with ann.expect_download() as download:
        click_button(ann, "Save the log as Markdown")
    log = download.value.path().read_text(encoding="utf-8")
    assert ("Scene: Crypt" in log, "Wight" in log) == (True, False)
    click_button(ann, "Play")
    expect(recap).to_have_count(0)

    gm = sessions.open_gm(table_id)
    click_button(gm, "Journal")
    hidden_items = gm.get_by_role("region", name="Hidden from the players")
    click_button(hidden_items, "Reveal: Wight")
    expect(hidden_items).not_to_contain_text("Wight")
    click_button(gm, "End the evening")
    click_button(gm, "Yes, end the evening")
    expect(gm.get_by_role("article")).to_contain_text("Recap of")
