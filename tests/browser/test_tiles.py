"""A player's screen requests the tiles of a walled map at the resolution that its zoom needs."""

import pytest
from PIL import Image

from tablekeep.table.sight.masked_tiles import TILE_SIZE_PIXELS
from tests.support.images import make_universal_vtt
from tests.support.map_pages import read_map_colours, upload_map
from tests.support.pages import click_button, load_samples

BRENNA = "brenna-oakarm"
PIXELS_PER_SQUARE = 200
SHADED_GREEN = 8, 128, 16
"""No channel of a player's map is darker than the darkness around it."""


def test_zooming_in_replaces_reduced_tiles_with_sharper_ones(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    client.act(None, "new-scene", name="Crypt")
    gm = sessions.open_gm(client.table)
    click_button(gm, "Scene")
    click_button(gm.locator(".scene-outline"), "Crypt")
    image = Image.new("RGB", (10 * PIXELS_PER_SQUARE, 6 * PIXELS_PER_SQUARE), "green")
    upload_map(gm, "crypt.dd2vtt", make_universal_vtt(image, (10, 6)))
    gm.locator(".map-raster").wait_for()
    load_samples(client, "arple/brenna.yaml")
    client.act(None, "add-room:crypt", points="1,1 9,5")
    client.act(BRENNA, "move-token:crypt", x=5, y=3)
    client.act(None, "show-scene:crypt")

    ann = sessions.open_player(client.table, "Ann")
    list_requests = "() => performance.getEntriesByType('resource').map((entry) => entry.name)"

    def count_tile_requests():
        assert read_map_colours(ann, (4.5, 3.5))[0] == pytest.approx(SHADED_GREEN, abs=6)
        return sum("/tiles/" in url for url in ann.evaluate(list_requests))

    client.act(BRENNA, "give", to="Ann")
    full_size_count = (8 * PIXELS_PER_SQUARE) * (4 * PIXELS_PER_SQUARE) // TILE_SIZE_PIXELS**2
    zoomed_out_count = count_tile_requests()
    assert 0 < zoomed_out_count <= full_size_count // 3
    with ann.expect_response(lambda response: "/tiles/" in response.url):
        for _ in range(2):
            ann.get_by_role("application", name="Map").press("+")
    assert count_tile_requests() > zoomed_out_count
    client.close()
