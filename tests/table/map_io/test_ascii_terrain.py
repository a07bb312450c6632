"""The terrain fills of typed maps."""

import pytest
from pydantic import ValidationError

from tablekeep.rules.adventure.maps import DrawingSpec
from tablekeep.rules.map.ascii_map import AsciiMap
from tablekeep.table.map_io.ascii_terrain import draw_terrain
from tests.support.maps import build_view
from tests.support.tables import TableDriver


def list_styles(drawings, x, y):
    return {
        drawing.style
        for drawing in drawings
        for (left, top), (right, bottom) in [(drawing.points[0], drawing.points[-1])]
        if top == bottom == y + 0.5 and left <= x + 0.5 <= right
    }


def show_map(rows, legend):
    driver = TableDriver("arple")
    driver.take_offer(None, "ready-made", seat="Ann")
    scene = {"name": "Cave", "map": {"rows": rows, "legend": legend, "fog": True}}
    pack = {"name": "Cave", "adventures": [{"name": "Cave", "scenes": [scene]}]}
    driver.take_offer(None, "add-pack", files=[driver.upload_file(pack)])
    driver.take_offer(None, "start-adventure", adventure="Cave")
    return driver


def test_objects_and_marks_have_the_floor_of_their_room():
    legend = {".": "earth", "#": "rock", "t": "tiles", "b": "barrel"}
    drawings = list(draw_terrain(AsciiMap(rows=".^#bxt\n..#ttt", legend=legend)))
    assert [list_styles(drawings, x, 0) for x in range(6)] == [
        {"earth"},
        {"earth", "brazier"},
        {"earth", "rock"},
        {"tiles", "barrel"},
        {"tiles"},
        {"tiles"},
    ]


def test_lone_wall_square_is_a_pillar():
    drawings = list(draw_terrain(AsciiMap(rows="....#\n.#..#\n.....")))
    assert (list_styles(drawings, 1, 1), list_styles(drawings, 4, 1)) == ({"pillar"}, {"wall"})


@pytest.mark.parametrize("wall_style", ["wall", "rock", "thicket"])
def test_secret_door_and_the_room_behind_it_do_not_show_in_a_players_terrain(wall_style):
    legend = {".": "earth", "#": wall_style, "t": "tiles", "c": "coffin"}
    with_secret = show_map("#######\n#..#tc#\n#@.$tt#\n#..#tt#\n#######", legend)
    without_secret = show_map("#######\n#..####\n#@.####\n#..####\n#######", legend)
    drawings = build_view(with_secret, "Ann").map.drawings
    assert drawings == build_view(without_secret, "Ann").map.drawings
    assert list_styles(drawings, 3, 2) == {"earth", wall_style}

    (door,) = build_view(with_secret).map.doors
    with_secret.take_offer(
        None, f"edit-door:{with_secret.table.vantage().scene.id}", door=door.id, secrecy="visible"
    )
    assert list_styles(build_view(with_secret, "Ann").map.drawings, 3, 2) == {"earth"}


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ({".": "barrel"}, "“.” cannot be barrel. It can be: flagstones"),
        ({"#": "grass"}, "It can be: wall, rock, thicket"),
        ({"r": "rock"}, "“r” cannot be rock"),
        ({"+": "bed"}, "one letter or digit"),
    ],
)
def test_invalid_legend_is_rejected(legend, message):
    with pytest.raises(ValidationError, match=message):
        AsciiMap(rows="..\n..", legend=legend)


def test_terrain_style_is_rejected_for_a_line():
    with pytest.raises(ValidationError, match="needs “fill: yes”"):
        DrawingSpec(at="1,1 2,2", style="grass")
