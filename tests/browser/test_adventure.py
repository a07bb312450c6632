from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.map_pages import read_map_colours
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_card,
    find_offer_button,
    submit_dialog,
    wait_for_log_line,
)


def test_sample_adventure_starts_and_advances_with_one_click_each(sessions, server):
    table = server.create_table("arple")
    gm = sessions.open_gm(table)
    click_and_wait(find_button(gm, "Start with the sample adventure", exact=False))
    scene_guide = gm.locator(".scene-guide")
    expect(scene_guide.get_by_role("heading")).to_have_text("The Eel and Lantern")
    expect(scene_guide).to_contain_text("120P, all she has")

    ann = sessions.open_player(table, "Ann")
    click_and_wait(find_button(ann, "Finch", exact=False))
    wait_for_log_line(ann, "It has not rained in New Sallow")

    next_scene_button = find_button(gm, "Go on to “The Sluice House”")
    expect(next_scene_button).to_be_visible()
    click_and_wait(next_scene_button)
    expect(scene_guide.get_by_role("heading")).to_be_in_viewport()
    expect(find_card(gm, "npc--poacher")).to_contain_text("Hidden")
    expect(find_offer_button(gm, "ask-test")).to_be_in_viewport()
    assert_accessible(gm)
    assert_accessible(sessions.open_gm(table, PHONE))

    wait_for_log_line(ann, "Scene: The Sluice House.")
    [(red, _, blue)] = read_map_colours(ann, (1.5, 3.5))
    assert blue > red + 40, "The mill pool is not drawn."
    expect(ann.locator(".map-label")).to_have_text(["The mill pool"])
    expect(ann.locator(".token")).to_have_count(1)
    expect(find_card(ann, "npc--poacher")).to_have_count(0)

    find_offer_button(gm, "reveal").click()
    submit_dialog(gm)
    find_button(gm, "Fog").click()
    find_button(gm, "Hide all").click()
    expect(gm.locator(".fog-warning")).to_contain_text("Poacher")
    expect(find_card(ann, "npc--poacher")).to_have_count(0)
    for _ in range(3):
        click_and_wait(find_button(gm, "Undo", exact=False))
    expect(scene_guide.get_by_role("heading")).to_have_text("The Eel and Lantern")
    expect(find_card(gm, "npc--poacher")).to_have_count(0)
