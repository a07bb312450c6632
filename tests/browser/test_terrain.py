import json
from itertools import batched

from playwright.sync_api import expect

from tablekeep.rules.map.terrain import TERRAIN_STYLES
from tests.support.map_pages import read_map_colours

COLUMN_COUNT = 8


def test_every_terrain_style_is_painted(sessions, server, tmp_path):
    points = {
        style: (3 * (index % COLUMN_COUNT) + 1.5, 3 * (index // COLUMN_COUNT) + 1.5)
        for index, style in enumerate(TERRAIN_STYLES)
    }
    drawings = [{"at": [at], "style": style, "fill": True} for style, at in points.items()]
    scene = {"name": "Styles", "map": {"size": "24x18", "show-grid": False, "drawings": drawings}}
    adventures = [{"name": "Styles", "scenes": [scene]}]
    pack = {"game": "arple", "name": "Styles", "adventures": adventures}
    (path := tmp_path / "styles.yaml").write_text(json.dumps(pack))
    gm = server.connect_gm(server.create_table("arple"))
    gm.act(None, "add-pack", files=[gm.upload(path)])
    gm.act(None, "start-adventure", adventure="Styles")
    page = sessions.open_page(sessions.get_link(gm.table, "screen"))
    expect(page.locator(".map-view")).to_be_visible()

    # Several samples, because rubble and webs leave most of their square bare.
    offsets = [(dx / 10, dy / 10) for dx in range(-3, 4) for dy in range(-3, 4)]
    samples = [(x + dx, y + dy) for x, y in points.values() for dx, dy in offsets]
    blank, *colours = read_map_colours(page, (12, 17), *samples)
    colours_by_style = zip(points, batched(colours, len(offsets)), strict=True)
    assert [style for style, group in colours_by_style if all(c == blank for c in group)] == []
    gm.close()
