"""Character sheets, on screen and printed."""

import io
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support import images
from tests.support.browser import LAPTOP, assert_accessible
from tests.support.pages import click_button, click_matching_button

SAMPLES = Path(__file__).parents[2] / "samples"
PORTRAIT_FILE = {
    "name": "me.png",
    "mimeType": "image/png",
    "buffer": images.encode_image(images.make_plain_image()),
}


def open_sheet(sessions, sample, **options):
    """Return the GM's client, and the page of a player with the sheet of `sample` open."""
    gm = sessions.server.connect_gm(sessions.server.create_table(sample.split("/")[0]))
    page = sessions.open_player(gm.table, "Ann", **options)
    gm.act(None, "load", files=[gm.upload(SAMPLES / sample)])
    gm.act(gm.view["roster"][0], "give", to="Ann")
    click_button(page, "Sheet")
    expect(page.locator(".sheet-name")).to_be_visible()
    return gm, page


def extract_pdf_pages(page, size):
    pdf = PdfReader(io.BytesIO(page.pdf(format=size)))
    return [
        " ".join(unicodedata.normalize("NFKC", pdf_page.extract_text()).split())
        for pdf_page in pdf.pages
    ]


def print_sheet(page, button_name):
    """Click `button_name` in the Print dialog. Return each page's text, for A4 and Letter."""
    page.evaluate("() => { window.print = () => console.info('Printing'); }")
    click_matching_button(page, "Print")
    with page.expect_console_message(lambda message: message.text == "Printing"):
        click_matching_button(page, button_name)
    return [extract_pdf_pages(page, size) for size in ("A4", "Letter")]


@pytest.mark.parametrize(
    ("sample", "row", "odds", "breakdown_row", "breakdown"),
    [
        ("arple/brenna.yaml", "Strength", "72%", "Attack dice", "Battle Axe+4"),
        ("arkana/odo.yaml", "Agility", "61%", "Arkana possible", "68 + 64 = 132"),
    ],
)
def test_tapping_sheet_row_rolls_or_shows_breakdown(
    sessions, sample, row, odds, breakdown_row, breakdown
):
    gm, page = open_sheet(sessions, sample)
    tile = page.locator(".sheet-offer", has_text=row)
    expect(tile).to_contain_text(odds)
    assert_accessible(page)
    tile.tap()
    expect(page.get_by_role("region", name="Latest")).to_contain_text(row)
    assert row in gm.sync_client().log[-1]

    click_matching_button(page, f"About {row}")
    expect(page.get_by_role("dialog", name=row).locator(".fraction").first).to_contain_text("/")
    click_button(page, "Adjust")
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_visible()
    click_matching_button(page, "Close")

    page.locator(".sheet").get_by_role("button", name=breakdown_row).first.tap()
    dialog = page.get_by_role("dialog", name=breakdown_row)
    expect(dialog.locator(".breakdown")).to_contain_text(breakdown)
    expect(dialog.locator(".rule-paragraphs").first).to_be_visible()
    assert_accessible(page)
    gm.close()


@pytest.mark.parametrize("sample", ["arple/tamsin.yaml", "arkana/odo.yaml", "apprentice/jack.yaml"])
def test_interactive_sheet_has_same_cells_as_printed_sheet(sessions, sample):
    gm, page = open_sheet(sessions, sample)
    path = f"api/tables/{gm.table}/characters/{gm.view['roster'][0]}/sheet"
    script = """(markup) => [document, new DOMParser().parseFromString(markup, "text/html")].map(
        (root) => [...root.querySelectorAll(
            `.sheet-name, .sheet-bar b,
            .sheet-row-content > :not(.visually-hidden, .sheet-breakdown)`
        )].map((cell) => [cell.className, cell.textContent]))"""
    interactive, printed = page.evaluate(script, gm.server.send_http_request("GET", path).text)
    assert len(printed) > 10
    assert interactive == printed
    gm.close()


def test_sheet_updates_without_losing_focus(sessions):
    gm, page = open_sheet(sessions, "apprentice/jack.yaml", device=LAPTOP)
    fate = page.locator(".sheet-tiles").get_by_role("button", name="Fate")
    fate.focus()
    gm.act("jack", "set", fate=2)
    expect(fate).to_contain_text("Fate 2")
    expect(fate).to_be_focused()

    click_matching_button(page, "Change the details and answers")
    page.get_by_role("textbox", name="Little details").fill("<img src=x> سيف")
    page.get_by_role("dialog").get_by_role("button", name="Change the details").click()
    expect(page.locator(".sheet")).to_contain_text("<img src=x> سيف")
    assert_accessible(page)
    gm.close()


def test_weapon_is_bought_from_sheet_on_phone(sessions):
    gm, page = open_sheet(sessions, "arple/tamsin.yaml")
    click_matching_button(page, "Actions")
    expect(page.locator(".sheet-offers summary").first).to_be_in_viewport()
    page.locator(".sheet-offers:has([data-offer=buy-weapon]) summary").tap()
    page.locator("[data-offer=buy-weapon]").tap()
    page.get_by_role("dialog").get_by_role("combobox").select_option(label="Throwing Dagger (10P)")
    assert_accessible(page)
    page.locator("dialog .form-footer > button").tap()
    expect(page.locator(".sheet")).to_contain_text("Throwing Dagger")
    gm.close()


def test_portrait_is_shared_and_downloaded_file_reloads(sessions, tmp_path):
    gm, page = open_sheet(sessions, "arple/pell.yaml")
    other_page = sessions.open_player(gm.table, "Bo", LAPTOP)
    click_matching_button(page, "Portrait")
    page.get_by_label("Add a portrait").set_input_files(
        PORTRAIT_FILE | {"buffer": b"not a picture"}
    )
    sessions.expected_errors.append("400")
    expect(page.get_by_role("alert")).to_contain_text("not a picture")
    page.get_by_label("Add a portrait").set_input_files(PORTRAIT_FILE)
    expect(other_page.locator(".card img.portrait")).to_be_visible()
    assert_accessible(page)
    click_matching_button(page, "Close")
    expect(page.locator(".sheet-portrait")).to_be_visible()

    click_matching_button(other_page, "Sheet: Pell")
    expect(other_page.locator(".sheet-name")).to_have_text("Pell")
    expect(other_page.locator(".sheet-offer")).to_have_count(0)
    expect(other_page.get_by_role("button", name="Save file")).to_have_count(0)

    with page.expect_download() as download:
        click_matching_button(page, "Save file")
    assert download.value.suggested_filename == "pell.yaml"
    download.value.save_as(saved_path := tmp_path / "pell.yaml")
    gm.act(None, "load", files=[gm.upload(saved_path)])
    assert gm.view["cards"]["pell-2"]["status"] == gm.view["cards"]["pell"]["status"]
    gm.close()


@pytest.mark.parametrize(
    ("sample", "character_texts", "label"),
    [
        ("arple/tamsin.yaml", ["Tamsin Vey", "Quarterstaff"], "Composure"),
        ("arkana/odo.yaml", ["Odo Marsh", "Lantern"], "Willpower"),
        ("apprentice/jack.yaml", ["Jack", "A slingshot"], "Temperament"),
    ],
)
def test_filled_and_blank_sheets_print_on_one_page(sessions, sample, character_texts, label):
    gm, page = open_sheet(sessions, sample, color_scheme="dark")
    for (text,) in print_sheet(page, "This sheet"):
        assert all(phrase in text for phrase in (*character_texts, label))
        assert "Save file" not in text
    for (text,) in print_sheet(page, "A blank sheet"):
        assert label in text
        assert not any(phrase in text for phrase in character_texts)
    gm.close()


def test_browser_print_menu_and_shortcut_print_sheet(sessions):
    gm, page = open_sheet(sessions, "arple/tamsin.yaml", device=LAPTOP)
    menu_printout = " ".join(extract_pdf_pages(page, "A4"))
    assert "Tamsin Vey" in menu_printout
    assert not any(phrase in menu_printout for phrase in ("Save file", "Search the log", "Sit out"))

    (expected,), _ = print_sheet(page, "This sheet")
    with page.expect_console_message(lambda message: message.text == "Printing"):
        page.keyboard.press("Control+p")
    assert extract_pdf_pages(page, "A4") == [expected]
    gm.close()


def test_long_multilingual_sheet_prints_on_two_pages(sessions, tmp_path):
    details = [f"Trinket {number};" for number in range(90)]
    (character_path := tmp_path / "long.yaml").write_text(
        "game: apprentice\nname: Źdźbło Grum’shar\nattributes: {body: 3, mind: 2, soul: 2}\n"
        f"answers: {{temperament: عندي 3 قطط!, appearance: 王小明}}\ndetails: {details}",
        encoding="utf-8",
    )
    command = [sys.executable, "-m", "tablekeep", "sheet", str(character_path), "--html"]
    (html_path := tmp_path / "long.html").write_bytes(subprocess.check_output(command))
    page = sessions.open_page(html_path.as_uri())
    expect(page.get_by_text("王小明")).to_have_css("direction", "ltr")
    expect(page.get_by_text("عندي 3 قطط!")).to_have_css("direction", "rtl")
    for size in ("A4", "Letter"):
        pages = extract_pdf_pages(page, size)
        assert len(pages) == 2
        assert "Źdźbło Grum’shar" in pages[0]
        assert [" ".join(pages).count(detail) for detail in details] == [1] * len(details)
