import re
import shutil

import pytest
from playwright.sync_api import expect

from tablekeep import Shelf
from tests.support.browser import PHONE, assert_accessible, create_seeded_server
from tests.support.images import encode_image, make_plain_image
from tests.support.pages import find_button


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A separate server, because axe is slow on a lobby that lists every other test's table."""
    with create_seeded_server(tmp_path_factory.mktemp("tables")) as server:
        yield server


def test_lobby_shows_tables_to_gm_and_seats_to_players(sessions, server):
    table = server.create_table("arkana", "<b>Barrow</b> & Źdźbło")
    gm = sessions.open_gm(device=PHONE)
    expect(gm.get_by_text("Tablekeep is unofficial")).to_be_visible()
    gm.get_by_role("radio", name=re.compile("^ARPLE.*By Altin Gavranovic")).check()
    gm.get_by_text("Options, which you can change later").click()
    assert_accessible(gm)
    find_button(gm, "Switch light and dark").click()
    gm.reload()
    expect(gm.locator("html")).to_have_attribute("data-theme", "dark")
    gm.get_by_role("link", name="<b>Barrow</b> & Źdźbło").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("<b>Barrow</b> & Źdźbło")

    anonymous_page = sessions.open_page(device=PHONE)
    expect(anonymous_page.get_by_text("Scan your GM’s QR code")).to_be_visible()
    assert anonymous_page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    anonymous_page.goto(f"{sessions.url}#table={table}")
    expect(anonymous_page.get_by_role("alert")).to_contain_text("no seat here")
    assert_accessible(anonymous_page)

    ann = sessions.open_player(table, "Ann")
    ann.goto(sessions.url)
    expect(ann.get_by_text("Start a new table")).to_have_count(0)
    assert_accessible(ann)
    ann.get_by_role("link", name="Arkana · as Ann").click()
    expect(ann.get_by_text("Welcome, Ann")).to_be_visible()


def test_lobby_exports_deletes_undeletes_and_imports_table(sessions, server, tmp_path):
    table = server.create_table("apprentice", "Źdźbło <i>night</i>")
    server.connect_gm(table).send_request("send_chat", text="Hello")
    ann = sessions.open_player(table, "Ann")
    for _ in range(2):
        server.create_table("apprentice", "Namesake")
    page = sessions.open_gm(device=PHONE)
    table_link = page.get_by_role("link", name="Źdźbło <i>night</i>", include_hidden=True)
    find_button(page, "Manage and back up tables").click()
    table_row = page.get_by_role("group", name="Źdźbło <i>night</i>")
    find_button(table_row, "Export").dblclick()
    with page.expect_download() as download:
        find_button(table_row, "Download").click()
    download.value.save_as(export_path := tmp_path / "night.tablekeep")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)

    find_button(table_row, "Delete").dblclick()
    expect(table_link).to_have_count(1)
    assert_accessible(page)
    find_button(page, "Yes, delete").dblclick()
    expect(page.get_by_text("is deleted.")).to_be_visible()
    expect(table_link).to_have_count(0)
    expect(ann.get_by_role("alert")).to_have_text("The GM has deleted this table.")
    find_button(table_row, "Bring back").dblclick()
    expect(page.get_by_text("is back, and its players keep their seats.")).to_be_visible()
    expect(table_link).to_have_count(1)
    find_button(ann, "Try again").click()
    expect(ann.get_by_text("Welcome, Ann")).to_be_visible()
    table_row.get_by_text("Go back to a backup").click()
    expect(find_button(table_row, "Restore")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("Import an exported table").set_input_files(export_path)
    expect(table_link).to_have_count(2)


def test_lobby_renames_table_on_connected_screens(sessions, server):
    server.create_table("apprentice", "Taken")
    ann = sessions.open_player(server.create_table("apprentice", "Old name"), "Ann")
    page = sessions.open_gm(device=PHONE)
    sessions.expected_errors.append("400")
    find_button(page, "Manage and back up tables").dblclick()
    find_button(page.get_by_role("group", name="Old name"), "Rename").dblclick()
    dialog = page.get_by_role("dialog", name="Rename “Old name”")
    dialog.get_by_label("The table’s name").fill("taken")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("“Taken” already exists")
    assert_accessible(page)
    dialog.get_by_label("The table’s name").fill("<b>New</b> name")
    find_button(dialog, "Rename").dblclick()
    expect(page.get_by_role("group", name="<b>New</b> name")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(ann).to_have_title(re.compile("<b>New</b> name"))
    ann.goto(sessions.url)
    expect(ann.get_by_role("link", name="<b>New</b> name")).to_be_visible()


def test_lobby_backs_up_once_and_names_a_lost_picture(sessions, server):
    table = server.create_table("apprentice", "Barrow")
    # An import also looks among other tables' backups, so no other test may use this picture.
    content = encode_image(make_plain_image().resize((37, 23)))
    upload = server.send_http_request("POST", f"api/tables/{table}/pictures", content=content)
    page = sessions.open_gm()
    find_button(page, "Manage and back up tables").click()
    table_row = page.get_by_role("group", name="Barrow", exact=True)
    table_row.get_by_text("Go back to a backup").click()
    find_button(table_row, "Back up now").dblclick(delay=150)
    expect(table_row.get_by_text("by hand")).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    (backup,) = Shelf(server.data_directory).list_backups(table)

    shutil.rmtree(backup.path.parent / "uploads")
    page.get_by_label("Import an exported table").set_input_files(backup.path)
    dialog = page.get_by_role("dialog", name="Some uploads are missing")
    expect(dialog.get_by_role("listitem")).to_contain_text(upload.json()["id"])
    assert_accessible(page)


def test_lobby_exports_without_history(sessions, server, tmp_path):
    server.connect_gm(server.create_table("arple", "Crypts")).act(None, "new-scene", name="Crypt")
    page = sessions.open_gm(device=PHONE)
    find_button(page, "Manage and back up tables").click()
    find_button(page.get_by_role("group", name="Crypts"), "Export").click()
    page.get_by_label("Leave out the history").check()
    assert_accessible(page)
    with page.expect_download() as download:
        find_button(page, "Download").dblclick()
    shelf = Shelf(tmp_path)
    with shelf.open(shelf.import_table(download.value.path())) as table:
        assert (table.history.world.scenes[0].name, table.history.undo_target) == ("Crypt", None)
