"""Sharing between tables: exporting to the library, and adding from it."""

from playwright.sync_api import expect

from tablekeep import load_pack
from tests.support.browser import PHONE, assert_accessible
from tests.support.packs import FILES, write_directory, write_zip


def click_last_button(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def open_homebrew(page):
    click_last_button(page, "Tools")
    click_last_button(page, "Homebrew")


def test_creatures_go_through_the_library_to_a_new_table(sessions, server, tmp_path):
    page = sessions.open_gm(server.create_table("arple", "Exporting"), PHONE)
    write_directory(tmp_path, FILES)
    open_homebrew(page)
    click_last_button(page, "Add from the library")
    page.get_by_label("Or add a file").set_input_files([tmp_path / name for name in FILES])
    expect(page.get_by_text("“pack.yaml” is added.")).to_be_visible()

    open_homebrew(page)
    click_last_button(page, "Export creatures")
    page.get_by_label("Name of the pack").fill("Crypt folk")
    page.get_by_label("Brine Ghoul").check()
    assert_accessible(page)
    click_last_button(page, "Save to library")
    expect(page.get_by_text("“Crypt folk” is in the library.")).to_be_visible()

    lobby = sessions.open_gm()
    click_last_button(lobby, "Library")
    with lobby.expect_download() as download:
        click_last_button(lobby, "Download")
    assert list(load_pack(download.value.path()).creatures) == ["Brine Ghoul"]
    assert_accessible(lobby)
    lobby.keyboard.press("Escape")
    lobby.get_by_role("radio", name="ARPLE").check()
    lobby.get_by_label("Crypt folk").check()
    click_last_button(lobby, "Open the table")
    open_homebrew(lobby)
    expect(lobby.get_by_text("Holds 1 creature.")).to_be_visible()


def test_adventure_downloads_from_the_scene_tab(sessions, server, tmp_path):
    table = server.create_table("arple", "Preparing")
    gm, page = server.connect_gm(table), sessions.open_gm(table)
    gm.act(None, "import-pack", files=[gm.upload(write_zip(tmp_path / "crypt.pack", FILES))])
    open_homebrew(page)
    click_last_button(page, "New adventure")
    page.get_by_role("navigation", name="Adventures and scenes").get_by_text("Salt Crypt").click()
    page.get_by_role("button", name="More").last.click()
    click_last_button(page, "Export")
    with page.expect_download() as download:
        click_last_button(page, "Download")
    assert download.value.suggested_filename == "salt-crypt.pack"
    (scene,) = load_pack(download.value.path()).adventures["Salt Crypt"].scenes
    assert scene.map.picture.startswith("pictures/vault-map-")
    gm.close()
