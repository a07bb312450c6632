from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.map_pages import tap_point
from tests.support.pages import (
    click_button,
    click_matching_button,
    find_button,
    find_card,
    find_offer_button,
    open_tab,
    submit_dialog,
)


def test_adventure_is_prepared_unseen_and_takes_players_to_its_scene(sessions, server):
    table = server.create_table("arple")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    click_matching_button(ann, "Finch")
    open_tab(ann, "Roster")
    open_tab(gm, "Scene")
    for offer_id, name in ("new-adventure", "Salt"), ("add-scene:salt", "Crypt"):
        find_offer_button(gm, offer_id).click()
        gm.get_by_label("Name", exact=True).fill(name)
        submit_dialog(gm)
    click_button(gm, "Bestiary")
    submit_dialog(gm)
    expect(gm.locator(".win-chance")).to_contain_text("Party wins")
    click_button(gm, "NPC")
    gm.get_by_role("textbox", name="NPC").fill("Mara Voss, chandler")
    submit_dialog(gm)
    assert_accessible(gm)
    click_button(gm, "Draw on a blank grid")
    submit_dialog(gm)
    gm.get_by_label("Tokens").select_option(label="Mara Voss")
    tap_point(gm, 4.5, 3.5)
    expect(gm.locator(".token")).to_have_count(1)
    expect(find_card(ann, "npc-mara-voss")).to_have_count(0)

    click_button(gm, "Show to the players")
    expect(find_button(ann, "Play")).to_have_attribute("aria-current", "page")
    expect(ann.locator(".token")).to_have_count(1)


def test_showing_a_scene_keeps_the_builder_open(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-scene", name="Yard", text="It rains.")
    ann = sessions.open_player(client.table, "Ann")
    click_button(ann, "Build your own")
    ann.get_by_label("Looks and story").fill("Tall")
    client.act(None, "show-scene:yard")
    expect(ann.get_by_role("dialog")).to_contain_text("It rains.")
    click_button(ann, "Continue where I was")
    expect(ann.get_by_label("Looks and story")).to_have_value("Tall")
