"""Walls, doors and lights from the editor, from typed maps and from Universal VTT files."""

import json
from dataclasses import replace

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.geometry.model import MAX_LIGHTS, MAX_WALLS
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.map.ascii_map import AsciiMap
from tablekeep.table.map_io.ascii_import import build_scene_from_ascii
from tablekeep.table.model.scenes import Scene
from tests.support.images import encode_image, make_plain_image, make_universal_vtt
from tests.support.maps import build_view, create_dungeon_driver, list_walls
from tests.support.tables import TableDriver


def write_map_file(path, **changes):
    """Write an 8 by 6 map with its origin at (10, 20): a wall at x = 4 with a door, and a light."""

    def make_points(*points):
        return [{"x": x + 10, "y": y + 20} for x, y in points]

    document = json.loads(make_universal_vtt(make_plain_image(), (8, 6), (10, 20))) | {
        "line_of_sight": [make_points((4, 0), (4, 2)), make_points((4, 3), (4, 6))],
        "portals": [{"bounds": make_points((4, 2), (4, 3)), "closed": True}],
        "lights": [{"position": make_points((1, 1))[0], "range": 3, "color": "ffFF8800"}],
    }
    path.write_text(json.dumps(document | changes))
    return path


def build_typed_scene(rows, **keys):
    return build_scene_from_ascii(Scene("a", "A"), AsciiMap.model_validate({"rows": rows, **keys}))


def test_rooms_share_walls_and_keep_their_doors():
    driver = create_dungeon_driver()
    before = list_walls(build_view(driver).map)
    assert [wall for wall in before if wall[0][0] == wall[1][0] == 7] == [
        ((7, 1), (7, 3), "wall"),
        ((7, 4), (7, 7), "wall"),
    ]
    driver.take_offer(None, "add-room:keep", points="13,7 7,1")
    assert list_walls(build_view(driver).map) == before


def test_erased_door_becomes_wall_and_erased_wall_leaves_a_gap():
    driver = create_dungeon_driver()
    driver.take_offer(None, "erase-wall:keep", at="7.1,3.5")
    assert ((7, 1), (7, 7), "wall") in list_walls(build_view(driver, "Ann").map)
    driver.take_offer(None, "erase-wall:keep", at="7.1,3.5")
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=7, y=3)
    assert build_view(driver, "Ann").map.tokens == {driver.hero: (7, 3)}


def test_secret_door_in_a_slanted_wall_changes_nothing_for_players():
    driver = create_dungeon_driver()
    driver.take_offer(None, "add-wall:keep", points="1,5.3 6.1,6.9")
    before = build_view(driver, "Ann").map
    driver.take_offer(None, "add-door:keep", at="3.3,6", secret=True)
    assert build_view(driver, "Ann").map == before


@pytest.mark.parametrize(
    ("offer", "values", "message"),
    [
        ("add-room", {"points": "1,1 1,5"}, "two opposite corners"),
        ("add-wall", {"points": "1,1 1,1"}, "two different points"),
        ("add-door", {"at": "4,4"}, "no wall there"),
        ("add-door", {"at": "7,3.2 7,5"}, "door there already"),
        ("add-window", {"at": "1,1 2,2 3,3"}, "one point on a wall"),
        ("edit-door", {"door": "nope"}, "no door with the id"),
        ("add-light", {"at": "2,2", "colour": "red"}, "#ffd9a0"),
        ("erase-wall", {"at": "4,4"}, "no wall, door or light"),
        ("backdrop", {}, "Choose a picture"),
    ],
)
def test_invalid_edit_is_refused_with_its_reason(offer, values, message):
    with pytest.raises(InvalidChoiceError, match=message):
        create_dungeon_driver().take_offer(None, f"{offer}:keep", **values)


def test_universal_vtt_file_gives_picture_walls_door_and_light(tmp_path):
    driver = TableDriver("arple")
    scene_id = driver.table.add_scene("Crypt", map_file=write_map_file(tmp_path / "a.dd2vtt"))
    map_view = build_view(driver, scene_id=scene_id).map
    assert (map_view.grid.width, map_view.grid.height, map_view.grid.has_image) == (8, 6, True)
    assert list_walls(map_view) == [((4, 0), (4, 2), "wall"), ((4, 3), (4, 6), "wall")]
    assert [(door.start, door.state) for door in map_view.doors] == [((4, 2), "closed")]
    assert [(light.position, light.colour) for light in map_view.lights] == [((1, 1), "#ff8800")]
    driver.undo_action()
    assert driver.table.history.world.scenes == ()


def test_file_without_its_picture_gives_walls_and_asks_for_the_picture(tmp_path):
    driver = TableDriver("arple")
    path = write_map_file(tmp_path / "a.uvtt", image="maps/ballroom.webp")
    scene_id = driver.table.add_scene("Ballroom", map_file=path)
    before = build_view(driver, scene_id=scene_id).map
    assert before.grid.missing_image_name == "ballroom.webp"
    assert "Upload “ballroom.webp”" in driver.list_log_texts()[-1]
    picture = driver.table.uploads.add_upload(
        "gm", "map", encode_image(make_plain_image()), "picture"
    )
    driver.take_offer(None, f"backdrop:{scene_id}", picture=picture)
    after = build_view(driver, scene_id=scene_id).map
    assert after.grid == replace(
        before.grid, has_image=True, missing_image_name="", image_pixels=(400, 300)
    )
    assert (after.walls, after.doors) == (before.walls, before.doors)


def test_plain_picture_is_a_scene_without_walls(tmp_path):
    (path := tmp_path / "Inn 16x12.png").write_bytes(encode_image(make_plain_image()))
    driver = TableDriver("apprentice")
    driver.take_offer(None, f"show-scene:{driver.table.add_scene('Inn', path)}")
    map_view = build_view(driver, "Ann").map
    assert (map_view.grid.width, map_view.sight, len(map_view.tiles)) == (16, None, 1)


def test_map_past_a_limit_is_refused_and_adds_nothing(tmp_path):
    driver, light = TableDriver("arple"), {"position": {"x": 11, "y": 21}, "range": 1}
    zigzag = [{"x": 11 + index % 2, "y": 21} for index in range(MAX_WALLS + 2)]
    with pytest.raises(TablekeepError, match="25,001 wall segments; the limit is 25,000"):
        driver.table.add_scene("Maze", write_map_file(tmp_path / "a.uvtt", line_of_sight=[zigzag]))
    assert driver.table.history.world.scenes == ()
    driver.table.add_scene("Lit", write_map_file(tmp_path / "b.uvtt", lights=[light] * MAX_LIGHTS))
    with pytest.raises(InvalidChoiceError, match="501 lights; the limit is 500"):
        driver.take_offer(None, "add-light:lit", at="2,2")


def test_typed_map_has_doors_locks_secrets_windows_and_lights():
    scene = build_typed_scene("#+#&#$#:#\n#...^...#\n#########", lighting="Dark")
    assert [(door.start, door.end, door.state, door.is_secret) for door in scene.doors] == [
        ((1, 0.5), (2, 0.5), "closed", False),
        ((3, 0.5), (4, 0.5), "locked", False),
        ((5, 0.5), (6, 0.5), "closed", True),
    ]
    assert [(w.start, w.end) for w in scene.walls if w.kind == "window"] == [((7, 0.5), (8, 0.5))]
    assert ([light.position for light in scene.lights], scene.lighting) == ([(4.5, 1.5)], "dark")


@pytest.mark.parametrize(
    "rows",
    [
        "a#.\n.#.\n.#b",
        "a.#\n.#.\n#.b",
        "a##.\n.##.\n.##b",
        "a+.\n.+.\n.$b",
        "a.#.\n..+.\n.#.b",
        "a.#..\n..#..\n#+#..\n....b",
    ],
)
def test_typed_walls_leave_no_gap_and_cannot_be_stood_on(rows):
    scene, list_squares = build_typed_scene(rows), AsciiMap.model_validate(rows).list_squares
    (start,), (goal,) = list_squares("a"), list_squares("b")
    assert not scene.game_map.has_line_of_sight(start.get_centre(), goal.get_centre())
    reachable = scene.game_map.compute_step_counts([start])
    assert not {goal, *list_squares("#")} & reachable.keys()


@pytest.mark.parametrize("rows", ["a#.\n.+.\n.#b", "a##.\n.++.\n.##b", "a##.\n.+..\n.##b"])
def test_typed_doors_can_be_passed_when_open(rows):
    scene, list_squares = build_typed_scene(rows), AsciiMap.model_validate(rows).list_squares
    assert scene.game_map.find_path(*list_squares("a"), *list_squares("b")) is None
    assert scene.game_map.find_path(*list_squares("a"), *list_squares("b"), through_doors=True)
