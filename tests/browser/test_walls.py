import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.map_pages import (
    drag_between_points,
    read_map_colours,
    tap_point,
    to_client_point,
)
from tests.support.pages import click_button, load_samples, open_tab

BRENNA = "brenna-oakarm"


@pytest.fixture
def client(server):
    """The GM's WebSocket client at a table that shows a blank 14 by 10 map."""
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-scene", name="Crypt")
    client.act(None, "grid:crypt", width=14, height=10)
    client.act(None, "show-scene:crypt")
    yield client
    client.close()


def build_two_rooms(client):
    """Add two rooms that share a door from (7, 4) to (7, 5). Brenna is at (3, 4)."""
    load_samples(client, "arple/brenna.yaml")
    client.act(None, "add-room:crypt", points="2,2 7,8")
    client.act(None, "add-room:crypt", points="7,2 12,8")
    client.act(None, "add-door:crypt", at="7,4.5")
    client.act(BRENNA, "move-token:crypt", x=3, y=4)


def wait_for_map(client, predicate):
    while not predicate(client.view["map"]):
        client.receive_message(timeout=20)
    return client.view["map"]


def list_segments(map_view, kind):
    walls = (wall for region in map_view["walls"].values() for wall in region)
    return sorted(sorted([wall["start"], wall["end"]]) for wall in walls if wall["kind"] == kind)


def expect_door(page, state):
    expect(page.locator(".door")).to_have_class(re.compile(rf"\b{state}\b"))


def test_gm_builds_a_lit_room_with_the_editor(sessions, client):
    gm = sessions.open_gm(client.table)
    open_tab(gm, "Scene")
    click_button(gm, "Walls")
    drag_between_points(gm, (2.1, 2.9), (7.8, 8.2))
    assert list_segments(wait_for_map(client, lambda view: view["walls"]), "wall") == [
        [[2, 3], [2, 8]],
        [[2, 3], [8, 3]],
        [[2, 8], [8, 8]],
        [[8, 3], [8, 8]],
    ]

    click_button(gm, "Door")
    tap_point(gm, 8.1, 5.4)
    expect_door(gm, "closed")
    tap_point(gm, 8, 5.8)
    click_button(gm.get_by_role("group", name="This door"), "Locked")
    expect_door(gm, "locked")
    gm.get_by_label("Secret").click()
    expect_door(gm, "secret")

    click_button(gm, "Window")
    tap_point(gm, 4.5, 8)
    map_view = wait_for_map(client, lambda view: list_segments(view, "window"))
    assert list_segments(map_view, "window") == [[[4, 8], [5, 8]]]

    click_button(gm, "Wall")
    gm.get_by_label("Snap").uncheck()
    drag_between_points(gm, (8.05, 8.05), (11.5, 4.5))
    map_view = wait_for_map(client, lambda view: list_segments(view, "wall")[-1][1][0] > 8)
    assert list_segments(map_view, "wall")[-1] == [[8, 8], pytest.approx([11.5, 4.5], abs=0.03)]
    click_button(gm, "Erase")
    gm.mouse.dblclick(*to_client_point(gm, 8.3, 7.7))
    map_view = wait_for_map(client, lambda view: list_segments(view, "wall")[-1][1][0] == 8)
    remaining_walls = map_view["walls"]

    click_button(gm, "Light")
    gm.get_by_label("Lighting").select_option("dark")
    drag_between_points(gm, (4, 5), (7, 5))
    expect(gm.locator(".light-marker")).to_have_count(1)
    tap_point(gm, 4, 5)
    expect(gm.get_by_label("Radius")).to_have_value("3")
    gm.get_by_label("Colour").fill("#ff0000")
    map_view = wait_for_map(
        client, lambda view: [light["colour"] for light in view["lights"]] == ["#ff0000"]
    )
    assert map_view["lighting"] == "dark"
    assert map_view["walls"] == remaining_walls
    gm.set_viewport_size(PHONE["viewport"])
    assert_accessible(gm)


def test_player_opens_a_door_and_remembers_the_room_behind_it(sessions, client):
    def read_brightness():
        """Return the brightness of the first room and of the second, from 0 to 255."""
        return [max(colour) for colour in read_map_colours(ann, (4.5, 6.5), (8.5, 4.5))]

    build_two_rooms(client)
    ann = sessions.open_player(client.table, "Ann")
    client.act(BRENNA, "give", to="Ann")
    expect_door(ann, "closed")
    # Away from the next tap, which can follow soon enough to count as a double tap.
    tap_point(ann, 7, 4.15)
    expect(ann.locator(".toast")).to_have_text("Move next to the door first.")

    drag_between_points(ann, (3.5, 4.5), (6.5, 4.5))
    expect_door(ann, "usable")
    for key in "Escape", "0":
        ann.get_by_role("application", name="Map").press(key)
    visible, unseen = read_brightness()
    assert visible > 200
    assert unseen < 30

    tap_point(ann, 7, 4.5)
    expect_door(ann, "open")
    assert read_brightness() == [visible, visible]
    assert_accessible(ann)

    ann.get_by_role("application", name="Map").press("d")
    expect_door(ann, "closed")
    assert 60 < read_brightness()[1] < 140

    gm = sessions.open_gm(client.table)
    click_button(gm, "Fog")
    click_button(gm, "Forget explored")
    deadline = time.monotonic() + 20
    while read_brightness()[1] >= 30:
        assert time.monotonic() < deadline, "The forgotten room is still drawn."
    loaded_urls = ann.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [url for url in loaded_urls if "/editor_" in url]


def test_gm_opens_a_door_with_one_click_and_locks_it_from_the_context_menu(sessions, client):
    build_two_rooms(client)
    gm = sessions.open_gm(client.table)
    expect_door(gm, "closed")
    gm.mouse.dblclick(*to_client_point(gm, 7, 4.5), delay=60)
    expect_door(gm, "open")
    click_button(gm, "Zoom in")
    gm.mouse.click(*to_client_point(gm, 7, 4.5), button="right")
    expect_door(gm, "open")
    click_button(gm.get_by_role("group", name="This door"), "Locked")
    expect_door(gm, "locked")


def test_light_tints_only_the_area_that_it_reaches(sessions, client):
    build_two_rooms(client)
    client.act(None, "lighting:crypt", lighting="dark")
    client.act(None, "add-light:crypt", at="4.5,6.5", radius=3, colour="#ff2000")
    shared_display = sessions.open_page(sessions.get_link(client.table, "screen"))
    expect(shared_display.locator(".map-view.has-sight")).to_be_visible()
    click_button(shared_display, "Fit the map")
    lit, behind_wall = read_map_colours(shared_display, (4.5, 6.5), (4.5, 8.5))
    assert lit[0] > 230
    assert lit[0] - lit[2] > 80
    assert max(behind_wall) < 30
