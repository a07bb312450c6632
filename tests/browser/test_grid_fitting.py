import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible
from tests.support.grid_images import draw_grid, make_terrain
from tests.support.images import encode_image, make_plain_image
from tests.support.map_pages import drag_between_points, tap_point, upload_map
from tests.support.pages import click_button, open_tab, submit_dialog


@pytest.fixture
def client(server):
    """The GM's WebSocket client at a table that shows a scene without a map."""
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-scene", name="Crypt")
    client.act(None, "show-scene:crypt")
    yield client
    client.close()


def open_scene_tab(sessions, client, device=LAPTOP):
    gm = sessions.open_gm(client.table, device)
    open_tab(gm, "Scene")
    return gm


def get_grid(client):
    client.sync_client()
    return client.view["map"]["grid"]


def get_placement(client):
    placement = get_grid(client)["image_placement"]
    return [placement[key] for key in ("left", "top", "column_count", "row_count")]


def test_detected_grid_is_previewed_and_nudged_by_keyboard(sessions, client):
    gm = open_scene_tab(sessions, client)
    upload_map(gm, "crypt.png", encode_image(draw_grid(make_terrain((600, 400)), 40, (10, 20))))
    expect(gm.get_by_role("dialog")).to_contain_text("A grid was found")
    assert get_placement(client) == pytest.approx([0.75, 0.5, 15, 10], abs=0.02)
    assert_accessible(gm)

    preview = gm.get_by_role("application", name="Grid preview")
    for key in "Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp":
        preview.press(key)
    submit_dialog(gm)
    assert get_placement(client) == pytest.approx([0.65, 0.7, 15, 10], abs=0.02)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "touch"])
def test_grid_is_marked_moved_and_stretched_by_dragging(sessions, client, device):
    gm = open_scene_tab(sessions, client, device)
    upload_map(gm, "photo.png", encode_image(make_plain_image((600, 400))))
    dialog = gm.get_by_role("dialog")
    expect(dialog).to_contain_text("No grid was found")
    across = gm.get_by_label("Squares across")
    expect(across).to_have_value("30")

    def expect_across(expected_count):
        gm.wait_for_function(
            "([input, count]) => Math.abs(input.value - count) < 0.2",
            arg=[across.element_handle(), expected_count],
        )

    tap_point(dialog, 2, 2)
    tap_point(dialog, 17, 17)
    expect_across(6)
    drag_between_points(dialog, (2, 2), (8, 8))
    expect_across(15)
    click_button(dialog, "Stretch")
    drag_between_points(dialog, (18, 2), (26, 2))
    expect_across(10)
    click_button(dialog, "Move")
    drag_between_points(dialog, (10, 10), (15.5, 10))
    submit_dialog(gm)
    # The lines are now 3 old squares apart, and cross at (7.5, 2).
    assert get_placement(client) == pytest.approx([0.5, 1 / 3, 10, 20 / 3], abs=0.1)


def test_picture_can_be_shown_without_a_grid(sessions, client):
    gm = open_scene_tab(sessions, client)
    upload_map(gm, "portrait.png", encode_image(make_plain_image((600, 400))))
    gm.get_by_role("switch", name="Draw the grid").click()
    submit_dialog(gm)
    assert get_grid(client)["show_grid"] is False


def test_import_reports_its_contents_and_asks_for_a_missing_picture(sessions, client):
    corners = [{"x": x, "y": y} for x, y in [(1, 1), (7, 1), (7, 5), (1, 5)]]
    door = {"position": {"x": 1, "y": 3}, "bounds": [corners[0], corners[3]], "closed": True}
    document = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}},
        "line_of_sight": [corners],
        "portals": [door],
        "image": "maps/crypt.png",
    }
    gm = open_scene_tab(sessions, client)
    upload_map(gm, "crypt.uvtt", json.dumps(document).encode())
    expect(gm.locator(".toast")).to_have_text(
        "The map is 8 squares by 6, with 3 walls and 1 door. The file has no picture."
    )

    gm.reload()
    upload_map(gm, "crypt.png", encode_image(make_plain_image((800, 600))), "Add its picture")
    expect(gm.get_by_label("Add its picture")).to_have_count(0)
    assert get_placement(client) == [0, 0, 8, 6]
    expect(gm.locator(".door")).to_have_count(1)
