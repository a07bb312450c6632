"""Format 1's typed maps get walls where that is safe."""

import json
import shutil

import pytest

from tablekeep.rules.play import RefusalError
from tablekeep.table import Table
from tablekeep.table.views import table_view
from tests.formats.generate import FIXTURES_DIRECTORY
from tests.support.data_directories import execute_sql
from tests.support.maps import get_sight_level

HERO_ID = "hedda-stonebrook"


def open_chapel(tmp_path, edit_scene=lambda scene: None):
    """Open the ARPLE fixture without its history, showing the chapel after `edit_scene`.

    The party is outside the door at (7, 6), and the whole interior is under fog.
    """
    path = shutil.copy(FIXTURES_DIRECTORY / "1/arple.sqlite", tmp_path)
    ((text,),) = execute_sql(path, "SELECT json FROM parts WHERE name = 'scenes'")
    scenes = json.loads(text)
    edit_scene(next(scene for scene in scenes if scene["id"] == "the-drowned-chapel"))
    for name, value in ("scenes", scenes), ("scene", "the-drowned-chapel"):
        escaped = json.dumps(value).replace("'", "''")
        execute_sql(path, f"UPDATE parts SET json = '{escaped}' WHERE name = '{name}'")
    execute_sql(
        path,
        "UPDATE facts SET json = json_set(json, '$.top', NULL, '$.undone', json('[]')) "
        "WHERE name = 'head'",
    )
    return Table.open(path)


def build_player_map(table):
    return table_view.build_view(table, "seat-ann", table_view.Subscription()).map


def test_typed_map_gets_walls_and_opens_as_the_party_explores(tmp_path):
    with open_chapel(tmp_path) as table:
        (seat,) = table.history.world.players[HERO_ID]
        map_view = build_player_map(table)
        assert get_sight_level(map_view, 23.5, 8.5) == "remembered"
        assert get_sight_level(map_view, 12.5, 6.5) == "unseen"
        assert [door.start for door in map_view.doors] == [(7.5, 6)]
        with pytest.raises(RefusalError):
            table.take("move-token", HERO_ID, seat=seat, x=8, y=6)
        table.take("move-token", HERO_ID, seat=seat, x=6, y=6)
        table.take("use-door", HERO_ID, seat=seat)
        assert get_sight_level(build_player_map(table), 12.5, 6.5) == "visible"


def test_fog_in_plain_view_is_kept(tmp_path):
    def lay_fog(scene):
        scene["fog"][3] = "#" * scene["width"]

    with open_chapel(tmp_path, lay_fog) as table:
        assert table.vantage().scene.walls
        assert get_sight_level(build_player_map(table), 2.5, 3.5) == "unseen"
        assert get_sight_level(build_player_map(table), 2.5, 4.5) == "visible"


def test_fog_over_a_party_token_is_kept(tmp_path):
    with open_chapel(tmp_path, lambda s: s["tokens"].update({HERO_ID: [12, 6]})) as table:
        assert get_sight_level(build_player_map(table), 13.5, 6.5) == "unseen"


def test_map_with_a_token_in_its_stone_is_left_as_it_was(tmp_path):
    with open_chapel(tmp_path, lambda s: s["tokens"].update({HERO_ID: [7, 3]})) as table:
        scene = table.vantage().scene
        assert (scene.walls, scene.doors, bool(scene.fog)) == ((), (), True)
        assert build_player_map(table).sight is None
