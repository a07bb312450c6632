"""The character builder, in each game."""

import re

from playwright.sync_api import expect

from tests.support import images
from tests.support.browser import assert_accessible
from tests.support.pages import (
    click_button,
    click_matching_button,
    find_button,
    find_card,
    find_offer_button,
    load_samples,
    open_tab,
)


def open_step(page, title):
    page.get_by_role("navigation", name="Steps").get_by_role("button", name=title).click()
    expect(page.locator(".builder-step > h3")).to_have_text(title)


def find_budget(page, label):
    return page.locator(".budget", has_text=label)


def open_builder(sessions, game, **options):
    table = sessions.server.create_table(game)
    page = sessions.open_player(table, "Ann", **options)
    click_matching_button(page, "Build your own")
    return table, page


def test_arple_builder_creates_character_on_phone(sessions):
    table, page = open_builder(sessions, "arple")
    page.get_by_label("Name", exact=True).fill("Źdźbło <b>")
    assert_accessible(page)

    click_matching_button(page, "Next: Attributes")
    expect(find_budget(page, "Points")).to_contain_text("25 left")
    click_matching_button(page, "Fighter")
    expect(find_budget(page, "Points")).to_contain_text("23 left")
    # 2d6 at or under 5 is 10 in 36, and at or under 8 is 26 in 36.
    expect(page.locator(".builder-changes")).to_contain_text("Strength 28% → 72%")

    open_step(page, "Other skills")
    page.get_by_label("Find in this step").fill("climb")
    expect(page.locator(".builder-field")).to_have_count(1)
    expect(page.locator(".builder-field")).to_contain_text("1 point a level")
    click_matching_button(page, "Climb: more")
    gm = sessions.server.connect_gm(table)
    gm.send_request("send_chat", text="Take your time.")
    gm.close()
    click_matching_button(page, "Climb: more")
    expect(find_budget(page, "Points")).to_contain_text("21 left")
    expect(page.get_by_label("Find in this step")).to_have_value("climb")
    assert_accessible(page)

    page.reload()
    expect(page.locator(".builder-step > h3")).to_have_text("Other skills")
    expect(page.get_by_label("Climb", exact=True)).to_have_value("2")
    click_button(page, "Sheet")
    sheet = page.get_by_role("dialog", name="The sheet so far")
    expect(sheet.get_by_role("button", name="Climb")).to_contain_text("88%")
    assert_accessible(page)
    click_matching_button(page, "Close")

    open_step(page, "Equipment")
    for weapon in ("Long Sword", "Battle Axe", "Long Bow"):
        page.get_by_role("checkbox", name=weapon).check()
    page.get_by_label("Armour", exact=True).select_option("Chain Mail")
    expect(find_budget(page, "Money")).to_contain_text("over")
    expect(page.locator(".builder-changes")).to_contain_text("too much")
    assert_accessible(page)

    open_step(page, "Finish")
    expect(page.get_by_role("group", name="To mend first")).to_contain_text("too much")
    expect(page.get_by_role("group", name="Worth a thought")).to_contain_text("21 points")
    expect(page.get_by_role("button", name="Join the table")).to_be_disabled()
    assert_accessible(page)
    open_step(page, "Equipment")
    page.get_by_label("Weapon in hand", exact=True).select_option("Battle Axe")
    expect(page.get_by_role("checkbox", name="Battle Axe")).to_have_count(0)
    for weapon in ("Long Sword", "Long Bow"):
        expect(checkbox := page.get_by_role("checkbox", name=weapon)).to_be_checked()
        checkbox.uncheck()
    page.get_by_label("Armour", exact=True).select_option("")

    open_step(page, "Finish")
    portrait_file = {
        "name": "me.png",
        "mimeType": "image/png",
        "buffer": images.encode_image(images.make_plain_image()),
    }
    page.get_by_label("Add a portrait").set_input_files(portrait_file)
    expect(page.get_by_alt_text("The portrait")).to_be_visible()
    page.reload()
    expect(page.get_by_alt_text("The portrait")).to_be_visible()
    click_matching_button(page, "Join the table")
    card = page.locator(".main-panel .card")
    expect(card).to_contain_text("Źdźbło <b>")
    expect(card).to_contain_text("21/21")
    expect(card.locator("img.portrait")).to_be_visible()


def test_gm_sees_sheet_preview_and_overrides_builder_errors(sessions):
    page = sessions.open_gm(sessions.server.create_table("apprentice"))
    click_matching_button(page, "Tools")
    click_matching_button(page, "Build a character")
    sheet = page.get_by_role("group", name="The sheet so far")
    open_step(page, "Finish")
    expect(page.get_by_role("group", name="To mend first")).to_contain_text("a name")
    expect(page.get_by_role("button", name="Add to the table")).to_be_disabled()

    open_step(page, "Name")
    page.get_by_label("What is your name?").fill("Jack")
    click_matching_button(page, "Surprise me")
    expect(page.get_by_text("Jack is ready to play.")).to_be_visible()
    expect(sheet.locator(".sheet-block", has_text="Little details")).to_be_visible()
    click_matching_button(page, "Back to my draft")
    expect(sheet.locator(".sheet-block", has_text="Little details")).to_have_count(0)

    open_step(page, "Attributes")
    difficulty_3 = sheet.get_by_role("button", name="Difficulty 3")
    expect(difficulty_3).to_contain_text("Mind 67%")
    page.get_by_role("button", name="Mind: more").press("Enter")
    expect(difficulty_3).to_contain_text("Mind 100%")
    expect(find_budget(page, "Points")).to_contain_text("1 over")
    assert_accessible(page)
    click_matching_button(page, "Rule: Attributes")
    expect(page.get_by_role("dialog", name="Attributes")).to_contain_text("Book")
    click_matching_button(page, "Close")

    open_step(page, "Finish")
    click_matching_button(page, "Add them anyway")
    expect(page.locator(".sheet-panel .sheet-name")).to_have_text("Jack")
    click_matching_button(page, "Tools")
    click_matching_button(page, "Build a character")
    expect(page.get_by_label("What is your name?")).to_have_value("")


def test_random_character_is_valid_and_joins_in_three_clicks(sessions):
    for game in ("arple", "arkana", "apprentice"):
        _, page = open_builder(sessions, game)
        click_matching_button(page, "Surprise me")
        expect(page.get_by_text("is ready to play.")).to_be_visible()
        click_matching_button(page, "Join the table")
        expect(page.locator(".main-panel .card")).to_contain_text("Ann")
        page.close()


def test_arkana_builder_assigns_the_rolled_scores(sessions):
    table, page = open_builder(sessions, "arkana")
    gm_page = sessions.open_gm(table)
    page.get_by_label("Name", exact=True).fill("Odo")
    expect(page.get_by_role("button", name="Next")).to_have_count(0)
    click_matching_button(page, "Roll your attributes")
    roll_line = gm_page.locator(".log").get_by_text("Ann rolls for a new character")
    totals = sorted(map(int, re.findall(r"\d+", roll_line.inner_text())))
    assert len(totals) == 7

    def read_assigned_scores():
        scores = page.locator(".builder-field .option:has(:checked)")
        expect(scores).to_have_count(7)
        return sorted(map(int, scores.all_inner_texts()))

    click_matching_button(page, "Next: Occupation")
    click_matching_button(page, "Next: Attributes")
    assert read_assigned_scores() == totals
    page.get_by_role("radiogroup", name="Intellect").get_by_label(str(totals[-1])).check()
    expect(page.locator(".builder-sheet .sheet-row", has_text="Intellect")).to_contain_text(
        f"Intellect {totals[-1]} "
    )
    assert read_assigned_scores() == totals
    assert_accessible(page)
    click_matching_button(page, "Fighter")
    open_step(page, "Finish")
    click_matching_button(page, "Join the table")
    card, health = page.locator(".main-panel .card"), totals[-1]
    expect(card).to_contain_text(f"{health}/{health}")


def test_player_edit_applies_after_gm_approval(sessions, server):
    client = server.connect_gm(server.create_table("apprentice"))
    gm, ann = sessions.open_gm(client.table), sessions.open_player(client.table, "Ann")
    load_samples(client, "apprentice/jack.yaml")
    client.act("jack", "give", to="seat-ann")
    open_tab(ann, "Sheet")
    find_button(ann, "Edit").click()
    expect(ann.get_by_label("What is your name?")).to_have_value("Jack")
    ann.get_by_label("What is your name?").fill("Jacques")
    find_button(ann, "Finish").click()
    assert_accessible(ann)
    find_button(ann, "Send to the GM").click()
    expect(find_offer_button(gm, "approve-edit:jack")).to_contain_text("from Jack to Jacques")
    find_offer_button(gm, "approve-edit:jack").click()
    expect(find_card(ann, "jack")).to_contain_text("Jacques")


def test_open_builder_updates_when_homebrew_item_is_deleted(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-item:weapons", name="Adze", skill="Axe", damage="1d4")
    ann = sessions.open_player(client.table, "Ann")
    find_button(ann, "Build your own").click()
    find_button(ann, "Equipment").click()
    ann.get_by_label("Weapon in hand", exact=True).select_option("Adze")
    client.act(None, "delete-item:weapons:Adze")
    expect(ann.get_by_label("Weapon in hand", exact=True)).to_have_value("")
    find_button(ann, "Finish", exact=False).first.click()
    expect(ann.get_by_text("“Adze” can no longer be chosen")).to_be_visible()
