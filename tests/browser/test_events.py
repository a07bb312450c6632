from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.map_pages import tap_point
from tests.support.pages import (
    click_button,
    click_matching_button,
    find_offer_button,
    open_tab,
    wait_for_log_line,
)


def test_trap_is_written_on_a_phone_and_run_with_single_taps(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-scene", name="Hall")
    client.act(None, "grid:hall", width=8, height=6)
    client.act(None, "show-scene:hall")
    gm, ann = sessions.open_gm(client.table, PHONE), sessions.open_player(client.table, "Ann")
    click_matching_button(ann, "Finch")
    open_tab(gm, "Scene")
    click_button(gm, "Details")
    click_button(gm, "Event")
    gm.get_by_label("Name", exact=True).fill("Pit")
    gm.get_by_label("Happens when").select_option("region")
    click_button(gm, "Pick on the map")
    tap_point(gm, 4.5, 3.5)
    click_button(gm, "Done")
    gm.get_by_label("Check", exact=True).select_option("Dexterity")
    gm.get_by_label("Add to: On a success").select_option("Set a flag")
    gm.get_by_role("group", name="Set these flags").get_by_label("A new flag").fill("Wary")
    gm.get_by_label("Add to: On a failure").select_option("Read out text")
    gm.get_by_label("Read out", exact=True).fill("You fall.")
    assert_accessible(gm)
    click_button(gm, "Add the event")
    expect(gm.locator(".event-summary")).to_have_text(
        "On entering an area: Dexterity test. Success: set flag “wary”"
    )

    open_tab(gm, "Play")
    client.act("finch", "move-token", x=4, y=3)
    find_offer_button(gm, "event:pit").click()
    find_offer_button(ann, "event-roll").click()
    wait_for_log_line(ann, "Finch tests Dexterity")
    find_offer_button(gm, "event-failure:pit").click()
    wait_for_log_line(ann, "You fall.")
