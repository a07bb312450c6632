"""An adventure that is built in the browser, run, exported and run at a second table."""

from playwright.sync_api import expect

from tests.support.images import encode_image, make_plain_image
from tests.support.map_pages import tap_point
from tests.support.pages import (
    SAMPLES,
    click_button,
    click_matching_button,
    find_button,
    find_card,
    open_tab,
    submit_dialog,
    toggle_manual_dice,
)


def fill_form(page, button, **texts_by_label):
    find_button(page, button).last.click()
    for label, text in texts_by_label.items():
        page.get_by_role("dialog").get_by_role("textbox", name=label).first.fill(text)
    submit_dialog(page)


def double_click_slowly(button, expected_after_first):
    """The second click lands on whatever has replaced `button`."""
    button.click()
    expect(expected_after_first).to_be_visible()
    button.dispatch_event("click", {"detail": 2})


def add_portrait_while_typing(gm, secrets):
    """Type `secrets` while the upload is in progress."""
    routes = []
    gm.route("**/pictures*", lambda route: routes.append(route))
    image = {"name": "a.png", "mimeType": "image/png", "buffer": encode_image(make_plain_image())}
    gm.get_by_label("Portrait").set_input_files(image)
    gm.get_by_label("Secrets").fill(secrets)
    expect(gm.locator("dialog form:invalid")).to_be_visible()
    routes[0].continue_()
    expect(find_button(gm, "Remove a.png")).to_be_visible()
    submit_dialog(gm)


def build_adventure(gm):
    open_tab(gm, "Scene")
    fill_form(gm, "New adventure", Name="Salt Road")
    fill_form(gm, "New scene", Name="Town")
    fill_form(gm, "NPC", NPC="Mara Voss, chandler")
    click_button(gm, "Edit: Mara Voss")
    add_portrait_while_typing(gm, "A smuggler")
    fill_form(gm, "Add a shop", Name="Chandlery", Shopkeeper="Mara Voss")
    fill_form(gm, "New scene", Name="Road")
    click_button(gm, "File")
    gm.get_by_label("Files").set_input_files(SAMPLES / "arple/raider.yaml")
    expect(find_button(gm, "Remove raider.yaml")).to_be_visible()
    submit_dialog(gm)
    fill_form(gm, "New scene", Name="Crypt")
    fill_form(gm, "Check", Check="Stealth (Medium)")
    fill_form(gm, "Handout", Title="Epitaph", Text="Take 2d6.")
    fill_form(gm, "Add a chest or loot pile", Name="Sea chest", Items="Torch x3")
    gm.locator(".file-drop input").set_input_files(SAMPLES / "maps/crypt.dd2vtt")
    click_button(gm, "Details")
    click_button(gm, "Epitaph")
    click_button(gm, "Pin to a map")
    expect(find_button(gm, "Cancel the pin")).to_be_visible()
    tap_point(gm, 4.5, 3.5)
    expect(gm.locator(".map-pin")).to_have_text("Epitaph")


def test_own_adventure_is_built_run_and_reused(sessions, server):
    table = server.create_table("arple")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    click_matching_button(ann, "Finch")
    build_adventure(gm)
    gm.reload()
    open_tab(gm, "Play")
    click_matching_button(gm, "Start “Salt Road”")
    click_button(ann, "Chandlery")
    expect(ann.locator(".shopkeeper")).to_contain_text("Mara Voss")
    ann.go_back()
    expect(ann.get_by_role("dialog")).to_have_count(0)
    expect(find_button(ann, "Chandlery")).to_be_visible()
    go_on_button = find_button(gm, "Go on to", exact=False)
    double_click_slowly(go_on_button, find_button(gm, "Go on to “Crypt”"))
    click_button(gm, "Go on to “Crypt”")
    click_button(gm, "Hand out “Epitaph”")
    toggle_manual_dice(ann)
    click_button(ann, "Read it")
    click_button(ann, "2d6")
    expect(ann.get_by_label("Dice to roll")).to_have_value("2d6")

    click_button(gm, "Tools")
    gm.get_by_role("searchbox", name="Search", exact=True).fill("end evening")
    click_matching_button(gm, "End the evening")
    click_button(gm, "End the evening")
    click_button(gm, "Yes, end the evening")
    expect(gm.get_by_role("article").get_by_role("listitem")).to_have_text(
        ["Town", "Road", "Crypt"]
    )
    open_tab(gm, "Scene")
    gm.locator(".outline-group", has_text="Salt Road").click()
    expect(gm.get_by_role("region", name="Story")).to_be_visible()
    for label in "More actions", "Export", "Save to library":
        click_button(gm, label)
    expect(gm.get_by_text("“Salt Road” is in the library.")).to_be_visible()

    second_gm = sessions.open_gm()
    second_gm.get_by_role("radio", name="ARPLE").check()
    second_gm.get_by_label("Salt Road").check()
    click_button(second_gm, "Open the table")
    click_matching_button(second_gm, "Start “Salt Road”")
    expect(find_card(second_gm, "npc-mara-voss").locator("img")).to_be_visible()
    click_button(second_gm, "Sheet: Mara Voss")
    expect(second_gm.get_by_text("A smuggler")).to_be_visible()
