"""The Homebrew dialog: uploading a pack, editing items and downloading files."""

from playwright.sync_api import expect

from tablekeep import load_encounter, load_pack
from tests.support.browser import PHONE, assert_accessible
from tests.support.tables import SAMPLES_DIRECTORY

PACK, WREN = (
    SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml",
    SAMPLES_DIRECTORY / "homebrew" / "wren.yaml",
)


def click_last_button(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def click_and_download(page, button_name):
    with page.expect_download() as download:
        click_last_button(page, button_name)
    return download.value


def test_homebrew_is_uploaded_edited_and_downloaded(sessions, server):
    table = server.create_table("arple", "Tuesdays")
    page, gm = sessions.open_gm(table, PHONE), server.connect_gm(table)
    click_last_button(page, "Tools")
    expect(page.get_by_role("button", name="Add creatures")).to_be_visible()
    click_last_button(page, "Homebrew")
    click_last_button(page, "Add a pack")
    page.get_by_label("Packs").set_input_files(PACK)
    expect(page.get_by_role("button", name="Remove saltmarsh.yaml")).to_be_visible()
    click_last_button(page, "Add a pack")
    expect(page.get_by_text("Eel-catchers")).to_be_visible()

    click_last_button(page, "New weapon")
    form = page.get_by_role("dialog", name="New weapon")
    form.get_by_label("Name", exact=True).fill("<b>Boat Hook</b>")
    form.get_by_label("Start from").select_option("Eel Spear")
    damage = form.get_by_label("Damage", exact=True).first
    expect(damage).to_have_value("1d6+1")
    form.get_by_label("Skill", exact=True).select_option("Punting")
    damage.fill("1d")
    click_last_button(page, "Save")
    expect(form.get_by_role("alert")).to_contain_text("“Damage”")
    damage.fill("1d6+2")
    expect(form.get_by_role("region", name="Preview")).to_contain_text("3 to 8, 5.5 on average")
    assert_accessible(page)
    click_last_button(page, "Save")
    click_last_button(page, "Change <b>Boat Hook</b>")
    form = page.get_by_role("dialog", name="Change")
    expect(form.get_by_label("Damage", exact=True).first).to_have_value("1d6+2")
    form.get_by_label("Name", exact=True).fill("Boat Hook")
    click_last_button(page, "Save")
    expect(page.get_by_role("button", name="Delete Boat Hook")).to_be_visible()
    assert_accessible(page)
    table_pack = load_pack(
        click_and_download(page, "Download Tuesdays homebrew").path(), [load_pack(PACK)]
    )
    assert table_pack.weapons["Boat Hook"].damage == "1d6+2"

    page.get_by_label("Find something to change").fill("lurk")
    click_last_button(page, "Change Bog Lurker")
    expect(page.get_by_label("Health", exact=True)).to_have_value("24")
    page.keyboard.press("Escape")

    gm.act(None, "load", files=[gm.upload(WREN)])
    gm.act(None, "add-creature", creature="Bog Lurker", count=2, hidden=True)
    click_last_button(page, "Remove Saltmarsh")
    click_last_button(page, "Remove a pack")
    expect(page.get_by_role("alert")).to_contain_text("Wren Sedge needs Eel Spear")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    click_last_button(page, "Tools")
    click_last_button(page, "Save as an encounter")
    page.get_by_label("Name").fill("In the reeds")
    download = click_and_download(page, "Save the file")
    assert download.suggested_filename == "in-the-reeds.yaml"
    sides = load_encounter(download.path(), packs=(load_pack(PACK),)).sides
    assert [(character.name, character.hidden) for character in sides["Enemies"]] == [
        (f"Bog Lurker {number}", True) for number in (1, 2)
    ]
    gm.close()
