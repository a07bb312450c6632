"""What the party sees and remembers of a map."""

import io

import pytest
from PIL import Image

from tablekeep.table import Table
from tablekeep.table.map_io.tiles import UNSEEN_COLOUR
from tablekeep.table.storage import images
from tablekeep.table.visibility.map_view import get_visible_tiles
from tests.support.images import encode_image
from tests.support.maps import build_view, create_dungeon_driver, get_sight_level, list_walls

UNSEEN_GREY = Image.new("RGB", (1, 1), UNSEEN_COLOUR).convert("L").getpixel((0, 0))
HALL_WALLS = [
    ((1, 1), (1, 7), "wall"),
    ((1, 1), (7, 1), "wall"),
    ((1, 7), (7, 7), "wall"),
    ((7, 1), (7, 3), "wall"),
    ((7, 4), (7, 7), "wall"),
]


@pytest.fixture
def driver():
    return create_dungeon_driver()


def get_levels(driver, *points):
    map_view = build_view(driver, "Ann").map
    return [get_sight_level(map_view, *point) for point in points]


def walk_to(driver, x, y):
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=x, y=y)


def open_hall_door(driver):
    walk_to(driver, 6, 3)
    driver.take_offer(driver.hero, "use-door", seat="Ann")


def set_picture(driver, colour="white", image_format="PNG", across="20"):
    image = encode_image(Image.new("RGB", (640, 320), colour), image_format)
    data = images.sanitize_image(image, "map").data
    upload_id = driver.table.uploads.add_upload("gm", "map", data, "picture")
    driver.take_offer(None, "backdrop:keep", picture=upload_id, across=across)


def render_player_picture(driver):
    """Return the tiles that Ann gets, joined into one greyscale image of 32 pixels a square."""
    seat_context, picture = driver.table.vantage("seat-ann"), Image.new("L", (640, 320))
    for spec in get_visible_tiles(seat_context, seat_context.scene).values():
        assert spec.reduction == 1
        source = images.open_image(driver.table.uploads.get_upload(spec.picture).data)
        picture.paste(Image.open(io.BytesIO(spec.render_tile(source))), spec.box[:2])
    return picture


def test_player_gets_only_the_walls_and_door_of_the_first_room(driver):
    map_view = build_view(driver, "Ann").map
    assert list_walls(map_view) == HALL_WALLS
    assert [(door.start, door.end, door.state) for door in map_view.doors] == [
        ((7, 3), (7, 4), "closed")
    ]
    assert get_levels(driver, (6.95, 6.95), (7.05, 3.5)) == ["visible", "unseen"]
    assert len(build_view(driver).map.doors) == 2


def test_door_opened_by_gm_explores_without_a_move_and_closing_leaves_memory(driver):
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    assert get_levels(driver, (11.5, 4.5), (8.5, 1.5)) == ["visible", "unseen"]
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="closed")
    assert get_levels(driver, (11.5, 4.5), (8.5, 1.5)) == ["remembered", "unseen"]


def test_move_explores_along_its_whole_path(driver):
    walk_to(driver, 6, 1)
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    assert get_levels(driver, (12.5, 3.5)) == ["unseen"]
    walk_to(driver, 6, 6)
    assert get_levels(driver, (12.5, 3.5)) == ["remembered"]
    (move,) = build_view(driver, "Ann").map.moves.items
    assert move.path == tuple((6, y) for y in range(1, 7))


def test_undo_closes_door_but_keeps_memory_and_forgetting_can_be_undone(driver):
    open_hall_door(driver)
    driver.undo_action()
    assert build_view(driver, "Ann").map.doors[0].state == "closed"
    assert get_levels(driver, (10.5, 3.5)) == ["remembered"]
    driver.take_offer(None, "forget-explored:keep")
    assert get_levels(driver, (10.5, 3.5), (3.5, 3.5)) == ["unseen", "visible"]
    assert list_walls(build_view(driver, "Ann").map) == HALL_WALLS
    driver.undo_action()
    assert get_levels(driver, (10.5, 3.5)) == ["remembered"]


def test_new_scene_does_not_inherit_memory_of_deleted_scene_with_same_id(driver):
    driver.take_offer(None, "delete-scene:keep")
    driver.table.add_scene("Keep")
    driver.take_offer(None, "grid:keep", width=20, height=10)
    driver.take_offer(None, "add-room:keep", points="1,1 7,7")
    driver.take_offer(None, "show-scene:keep")
    assert build_view(driver, "Ann").map.sight.regions == {}


def test_secret_door_is_a_wall_until_it_is_seen_open(driver):
    open_hall_door(driver)
    walk_to(driver, 12, 5)
    map_view = build_view(driver, "Ann").map
    assert ((13, 1), (13, 7), "wall") in list_walls(map_view)
    assert [door.id for door in map_view.doors] == [driver.door]
    assert "use-door" not in driver.list_offers(driver.hero, "Ann")
    driver.take_offer(None, "edit-door:keep", door=driver.secret_door, state="open")
    driver.take_offer(driver.hero, "use-door", seat="Ann")
    map_view = build_view(driver, "Ann").map
    assert ((13, 1), (13, 5), "wall") in list_walls(map_view)
    assert (driver.secret_door, "closed") in [(door.id, door.state) for door in map_view.doors]


def test_door_is_remembered_as_it_was_last_seen(driver):
    driver.take_offer(None, "add-door:keep", at="3.5,7")
    driver.take_offer(driver.hero, "move-token", x=15, y=2)
    before = build_view(driver, "Ann").map
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    assert build_view(driver, "Ann").map == before


def test_window_is_seen_through_and_sent_as_a_window(driver):
    driver.take_offer(None, "add-window:keep", at="7,2.5")
    assert ((7, 2), (7, 3), "window") in list_walls(build_view(driver, "Ann").map)
    assert get_levels(driver, (12.5, 2.5)) == ["visible"]


def test_darkness_shows_only_adjacent_squares_and_what_is_lit(driver):
    driver.take_offer(None, "lighting:keep", lighting="dark")
    driver.take_offer(None, "forget-explored:keep")
    assert get_levels(driver, (3.5, 2.5), (5.5, 5.5)) == ["visible", "unseen"]
    assert all(end[0] < 4 and end[1] < 4 for _, end, _ in list_walls(build_view(driver, "Ann").map))
    driver.take_offer(None, "add-light:keep", at="6,6", radius=2, colour="#FF0000")
    driver.take_offer(None, "add-light:keep", at="8,2", radius=4)
    assert get_levels(driver, (5.5, 5.5), (6.5, 2.5), (8.5, 2.5)) == ["visible", "unseen", "unseen"]
    map_view = build_view(driver, "Ann").map
    assert [(glow.position, glow.colour) for glow in map_view.sight.glows] == [((6, 6), "#ff0000")]
    assert (map_view.lights, len(build_view(driver).map.lights)) == ((), 2)


def test_hand_laid_fog_hides_what_is_in_sight_and_lifting_shows_what_is_not(driver):
    driver.take_offer(None, "lay-fog:keep", left=5, right=8)
    assert get_levels(driver, (4.5, 3.5), (5.5, 3.5)) == ["visible", "unseen"]
    map_view = build_view(driver, "Ann").map
    assert (map_view.doors, max(end[0] for _, end, _ in list_walls(map_view))) == ((), 5)
    driver.take_offer(None, "lift-fog:keep", left=13, top=1, right=17, bottom=6)
    assert get_levels(driver, (15.5, 3.5)) == ["remembered"]
    assert ((13, 1), (13, 7), "wall") in list_walls(build_view(driver, "Ann").map)
    driver.undo_action()
    assert get_levels(driver, (15.5, 3.5)) == ["unseen"]


def test_drawings_are_cut_at_the_edge_of_what_is_known(driver):
    driver.take_offer(None, "draw:keep", points="2,5 4,6 16,6")
    driver.take_offer(None, "label:keep", at="7.2,2", label="Ambush")
    (line,) = build_view(driver, "Ann").map.drawings
    assert line.points == ((2, 5), (4, 6), (6.938, 6))


def add_closet(driver):
    driver.take_offer(None, "add-room:keep", points="4,4 6,6")
    driver.take_offer(None, "forget-explored:keep")


@pytest.mark.parametrize("image_format", ["PNG", "JPEG"])
def test_tiles_show_the_room_and_a_flat_colour_behind_walls(driver, image_format):
    add_closet(driver)
    set_picture(driver, image_format=image_format)
    picture = render_player_picture(driver)
    assert picture.crop((36, 36, 220, 120)).getextrema()[0] > 200
    for unseen_box in (240, 0, 256, 256), (144, 144, 192, 192):
        assert picture.crop(unseen_box).getextrema() == pytest.approx((UNSEEN_GREY,) * 2, abs=4)


def test_near_side_of_an_obstacle_is_shown_and_remembered_but_nothing_in_it(driver):
    driver.take_offer(None, "label:keep", at="4.2,4.6", label="Hoard")
    driver.take_offer(None, "draw:keep", points="4.1,4.3 4.1,5.5")
    add_closet(driver)
    near_side, centre, far_side = (4.1, 4.6), (5, 5), (5.9, 5.5)
    assert get_levels(driver, near_side, centre, far_side) == ["visible", "unseen", "unseen"]
    assert build_view(driver, "Ann").map.drawings == ()
    driver.take_offer(driver.hero, "move-token", x=10, y=3)
    assert get_levels(driver, near_side) == ["remembered"]


def test_light_inside_an_obstacle_does_not_show_its_near_side(driver):
    driver.take_offer(None, "lighting:keep", lighting="dark")
    driver.take_offer(None, "add-light:keep", at="5,5", radius=3)
    driver.take_offer(None, "add-wall:keep", points="4.7,4.9 4.9,4.7")
    add_closet(driver)
    assert get_levels(driver, (4.1, 4.6)) == ["unseen"]
    driver.take_offer(None, "add-light:keep", at="3,5", radius=3)
    assert get_levels(driver, (4.1, 4.6)) == ["visible"]


@pytest.mark.parametrize("image_format", ["PNG", "JPEG"])
def test_no_pixel_inside_a_closet_affects_a_tile_of_any_reduction(driver, image_format):
    # At 100 pixels a square, the closet's walls run through JPEG blocks and reduced pixels.
    driver.take_offer(
        None, "add-wall:keep", points="4.03,4.03 5.47,4.03 5.47,5.47 4.03,5.47 4.03,4.03"
    )
    driver.take_offer(None, "forget-explored:keep")
    for square in (6, 2), (6, 6), (2, 6):
        walk_to(driver, *square)

    def render_tiles(painted_box):
        image = Image.new("RGB", (2000, 1000), "white")
        image.paste("red", painted_box)
        data = images.sanitize_image(
            encode_image(image, image_format, subsampling="4:4:4"), "map"
        ).data
        upload_id = driver.table.uploads.add_upload("gm", "map", data, "picture")
        driver.take_offer(None, "backdrop:keep", picture=upload_id, across="20")
        seat_context, source = driver.table.vantage("seat-ann"), images.open_image(data)
        specs = get_visible_tiles(seat_context, seat_context.scene).values()
        assert {spec.reduction for spec in specs} == {1, 2, 4}
        return [spec.render_tile(source) for spec in specs]

    blank_tiles = render_tiles((0, 0, 0, 0))
    assert render_tiles((403, 403, 547, 547)) == blank_tiles
    assert render_tiles((380, 403, 547, 547)) != blank_tiles


def test_refitting_grid_and_replacing_picture_keep_everything_on_the_picture(driver):
    set_picture(driver)
    driver.take_offer(None, "add-light:keep", at="10,4", radius=3)
    open_hall_door(driver)
    walk_to(driver, 10, 3)
    walk_to(driver, 2, 2)
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="closed")
    walls, picture = list_walls(build_view(driver, "Ann").map), render_player_picture(driver)

    driver.take_offer(None, "grid:keep", across="40")
    map_view, (light,) = build_view(driver, "Ann").map, build_view(driver).map.lights
    doubled = [((2 * x1, 2 * y1), (2 * x2, 2 * y2), kind) for (x1, y1), (x2, y2), kind in walls]
    assert list_walls(map_view) == doubled
    assert (light.position, light.radius, map_view.tokens[driver.hero]) == ((20, 8), 6, (5, 5))
    assert render_player_picture(driver) == picture

    driver.undo_action()
    old_keys = {tile.key for tile in build_view(driver, "Ann").map.tiles}
    set_picture(driver, "red")
    map_view = build_view(driver, "Ann").map
    assert list_walls(map_view) == walls
    assert get_levels(driver, (12.5, 6.5), (13.5, 6.5)) == ["remembered", "unseen"]
    assert old_keys.isdisjoint(tile.key for tile in map_view.tiles)


def test_memory_is_stored_and_a_step_does_not_rewrite_the_walls(tmp_path):
    driver = create_dungeon_driver(tmp_path / "table.db")
    open_hall_door(driver)
    statements = []
    driver.table.database.connection.set_trace_callback(statements.append)
    walk_to(driver, 7, 3)
    written = " ".join(statement for statement in statements if "INTO world" in statement)
    assert "/scenes/keep/tokens" in written
    assert "/scenes/keep/walls" not in written
    walk_to(driver, 2, 6)
    expected = build_view(driver, "Ann").map
    driver.table.close()
    with Table.open(tmp_path / "table.db") as driver.table:
        assert build_view(driver, "Ann").map == expected
