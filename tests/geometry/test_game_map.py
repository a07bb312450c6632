"""The cases that are easy to get wrong, limits, invalid arguments and shared caches."""

import pickle
import random
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise, product
from math import cos, inf, nan, sin, tau

import pytest

from tablekeep import ArgumentError
from tablekeep.geometry import map_index
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import MAX_DOORS, MAX_LIGHTS, MAX_WALLS, Door, Light, MapError, Wall
from tests.geometry.oracle import is_simple_polygon

DOOR = Door("door", (5, 3), (5, 4))
TWO_ROOMS = GameMap(10, 8, (Wall((5, 0), (5, 3)), Wall((5, 4), (5, 8))), (DOOR,))


def make_map(*segments):
    return GameMap(10, 8, [Wall(*segment) for segment in segments])


def compute_area(polygon):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*polygon, polygon[0]])) / 2


@pytest.mark.parametrize("far_ends", [[(4, 2), (2, 4)], [(4, 2), (5, 3)], [(4, 2), (2, 4), (5, 5)]])
def test_ray_through_joint_of_walls_is_blocked(far_ends):
    game_map = make_map(*(((3, 3), end) for end in far_ends))
    assert not game_map.has_line_of_sight((0.5, 0.5), (6.5, 6.5))
    assert game_map.list_points_in_sight((0.5, 0.5), [(2.9, 2.9), (6.5, 6.5)]) == [True, False]


@pytest.mark.parametrize(
    "offset", [0, *(sign * 10.0**-n for n in range(6, 16) for sign in (1, -1))]
)
def test_wall_nearly_in_line_with_viewer_hides_no_area(offset):
    for wall in (((3, 2.5), (6, 2.5 + offset)), ((0.5, 2.5 + offset), (1.5, 2.5 - offset))):
        polygon = make_map(wall).compute_visibility((2.5, 2.5))
        assert compute_area(polygon) == pytest.approx(80, abs=1e-4)
        assert is_simple_polygon(polygon)


@pytest.mark.parametrize("seed", range(30))
def test_nearly_coincident_walls_give_simple_polygon_of_nearly_the_same_area(seed):
    rng = random.Random(seed)
    segments = [[(rng.randint(0, 10), rng.randint(0, 8)) for _ in range(2)] for _ in range(8)]
    noise = 10.0 ** -rng.randint(7, 15)
    copies = [
        [(x + rng.uniform(-noise, noise), y + rng.uniform(-noise, noise)) for x, y in segment]
        for segment in segments * 2
    ]
    origin = rng.randrange(10) + 0.41, rng.randrange(8) + 0.73
    polygon = make_map(*segments, *copies).compute_visibility(origin)
    expected_area = compute_area(make_map(*segments).compute_visibility(origin))
    assert compute_area(polygon) == pytest.approx(expected_area, abs=1e-3)
    assert is_simple_polygon(polygon)


def test_walls_on_and_past_edge_are_clipped():
    game_map = make_map(((0, -5), (0, 20)), ((4, -1000), (4, 1000)), ((-3, 8), (30, 8)))
    assert set(game_map.compute_visibility((1.5, 1.5))) == {(0, 0), (4, 0), (4, 8), (0, 8)}


def test_near_face_of_pillar_bounds_polygon():
    pillar = make_map(*pairwise([(4, 3), (5, 3), (5, 4), (4, 4), (4, 3)]))
    polygon = pillar.compute_visibility((1.5, 3.5))
    assert ((4, 3), (4, 4)) in pairwise([*polygon, polygon[0]])
    assert not pillar.has_line_of_sight((1.5, 3.5), (4.5, 3.5))


def test_every_side_of_large_round_room_is_seen():
    angles = [tau * index / 3000 for index in range(3000)]
    points = [(50 + 40 * cos(angle), 50 + 40 * sin(angle)) for angle in angles]
    game_map = GameMap(100, 100, [Wall(*ends) for ends in pairwise([*points, points[0]])])
    polygon = game_map.compute_visibility((30.5, 60.5))
    assert (len(polygon), compute_area(polygon)) == (3000, pytest.approx(compute_area(points)))


def test_square_with_diagonal_wall_through_centre_cannot_be_entered():
    game_map = make_map(((3.2, 3.4), (4.1, 3.7)))
    assert not game_map.can_occupy((3, 3))
    assert len(game_map.compute_step_counts([(0, 0)])) == 79


def test_diagonal_step_past_end_of_wall_is_blocked_both_ways():
    game_map = make_map(((3, 0), (3, 3)))
    assert game_map.find_path((2, 2), (3, 3)) == [(2, 2), (2, 3), (3, 3)]
    assert game_map.find_path((3, 3), (2, 2)) == [(3, 3), (2, 3), (2, 2)]


@pytest.mark.parametrize(
    ("changes", "is_open", "can_be_opened"),
    [
        ({}, False, True),
        ({"state": "open"}, True, True),
        ({"state": "locked"}, False, False),
        ({"is_secret": True}, False, False),
        ({"is_secret": True, "state": "open"}, True, True),
    ],
)
def test_door_blocks_sight_and_movement_unless_open(changes, is_open, can_be_opened):
    game_map = TWO_ROOMS.replace_door(replace(DOOR, **changes))
    assert game_map.has_line_of_sight((1.5, 3.5), (8.5, 3.5)) == is_open
    assert bool(game_map.find_path((1, 1), (8, 1))) == is_open
    assert bool(game_map.find_path((1, 1), (8, 1), through_doors=True)) == can_be_opened
    assert game_map.find_path((1, 1), (8, 1), size=2, through_doors=True) is None


def test_path_on_open_ground_turns_at_most_once():
    game_map = make_map()
    for goal in product(range(10), range(8)):
        steps = [(b.x - a.x, b.y - a.y) for a, b in pairwise(game_map.find_path((3, 2), goal))]
        assert sum(first != second for first, second in pairwise(steps)) <= 1


def test_goal_surrounded_by_tokens_is_reached_only_through_gap():
    game_map = GameMap(40, 40)
    ring = set(product(range(29, 32), repeat=2)) - {(30, 30)}
    assert game_map.find_path((2, 2), (30, 30), blocked=ring) is None
    assert game_map.find_path((2, 2), (30, 30), blocked=ring - {(31, 31)})[-2] == (31, 31)


def test_step_counts_are_from_nearest_start():
    step_counts = make_map().compute_step_counts([(0, 0), (9, 0)])
    assert [step_counts[x, 0] for x in range(10)] == [0, 1, 2, 3, 4, 4, 3, 2, 1, 0]


def test_changing_door_does_not_index_walls_again(monkeypatch):
    game_map = replace(TWO_ROOMS, walls=list(TWO_ROOMS.walls))
    assert game_map.find_path((1, 1), (8, 1)) is None
    indexed, build_segments = [], map_index.build_segments
    monkeypatch.setattr(
        map_index, "build_segments", lambda items: indexed.extend(items) or build_segments(items)
    )
    opened = game_map.replace_door(replace(DOOR, state="open"))
    assert opened.find_path((1, 1), (8, 1))
    assert compute_area(opened.compute_visibility((1.5, 3.5))) > 40
    assert indexed == []


def test_used_map_can_be_pickled():
    assert TWO_ROOMS.compute_step_counts([(0, 0)])
    assert pickle.loads(pickle.dumps(TWO_ROOMS)).doors == (DOOR,)


def test_constructing_map_does_not_import_numpy():
    code = "import sys, tablekeep; tablekeep.GameMap(5, 5); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("point", [(-1, 2), (2, 8.5), (1e300, 1), (5, 1), (5, 3), (5, 3.5)])
def test_point_off_map_or_on_wall_sees_nothing(point):
    assert TWO_ROOMS.compute_visibility(point) == []
    assert not TWO_ROOMS.has_line_of_sight(point, (1.5, 1.5))
    assert TWO_ROOMS.list_points_in_sight(point, [(1.5, 1.5)]) == [False]
    assert TWO_ROOMS.list_points_in_sight((1.5, 1.5), [point]) == [False]


def test_point_on_edge_of_map_sees_into_it():
    assert compute_area(TWO_ROOMS.compute_visibility((0, 0))) == pytest.approx(40)


def test_square_off_map_has_no_path():
    assert TWO_ROOMS.find_path((1, 1), (-1, 1)) is TWO_ROOMS.find_path((10, 1), (9, 1)) is None


def test_lists_and_whole_floats_are_converted():
    assert TWO_ROOMS.has_line_of_sight([1, 1], [2.5, "3"])
    assert TWO_ROOMS.find_path([1.0, 1], [3, 1], blocked=[[2, 1], [2, 0]])[1] == (2, 2)
    assert not GameMap(4, 4, doors=[Door("a", [2, 0], [2, 4])]).find_path((0, 0), (3, 0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: m.compute_visibility((nan, 1.0)), r"`point\[0\]` must be a number, not nan"),
        (lambda m: m.has_line_of_sight((1, 1), (1.0, inf)), r"`b\[1\]` must be a number"),
        (lambda m: m.has_line_of_sight((1, 1, 1), (2, 2)), "`a` must be a point"),
        (lambda m: m.compute_visibility(None), "`point` must be a point"),
        (lambda m: m.list_points_in_sight((1, 1), [(nan, 1)]), "`points` must be a list of"),
        (lambda m: m.list_points_in_sight((1, 1), (2, 2)), "`points` must be a list of"),
        (lambda m: m.find_path((1.5, 1), (2, 2)), r"`start\[0\]` must be a whole number"),
        (lambda m: m.find_path((1, 1), (2, 2), size=0), "`size` must be at least 1"),
        (lambda m: m.find_path((1, 1), (2, 2), size=11), "`size` must be at most 10"),
        (lambda m: m.find_path((1, 1), (2, 2), max_steps=-1), "`max_steps` must be at least 0"),
        (lambda m: m.compute_step_counts((1, 1)), "`starts` must be a list of squares"),
        (lambda m: m.list_doors_crossed((1, 1), (3, 1)), "`next_square` must be adjacent"),
        (lambda m: GameMap(5, 5, [((0, 0), (1, 1))]), r"`walls\[0\]` must be a Wall"),
    ],
)
def test_invalid_argument_is_named(call, message):
    with pytest.raises(ArgumentError, match=message):
        call(TWO_ROOMS)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: GameMap(201, 5), "201 by 5 squares"),
        (lambda: GameMap(5, 0), "5 by 0 squares"),
        (lambda: GameMap(5, 5, TWO_ROOMS.walls[:1] * (MAX_WALLS + 1)), "25,001 wall segments"),
        (lambda: GameMap(5, 5, doors=(DOOR,) * (MAX_DOORS + 1)), "2,001 doors"),
        (lambda: GameMap(5, 5, lights=(Light("a", (1, 1), 3),) * (MAX_LIGHTS + 1)), "501 lights"),
        (lambda: make_map(((0, 0), (nan, 1))).can_occupy((1, 1)), r"to \(nan, 1\) has a coord"),
        (lambda: make_map(((0, 0), (1,))).can_occupy((1, 1)), "two numbers"),
        (lambda: TWO_ROOMS.replace_door(replace(DOOR, id="gate")), "no door with the id 'gate'"),
    ],
)
def test_invalid_map_is_refused_with_reason(call, message):
    with pytest.raises(MapError, match=message):
        call()
