"""Generated sites, checked with the walls and doors that a table derives from their maps."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from random import Random
from typing import get_args

import pytest

from tablekeep.generator.sites.generation import MAX_ROOM_COUNT, generate_site
from tablekeep.generator.sites.kinds import KINDS
from tablekeep.generator.sites.model import Rectangle, SiteKind
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.table.model.scenes import Scene, get_midpoint
from tablekeep.table.pack_io.map_reader import read_map_spec
from tablekeep.table.pack_io.map_writer import build_map_spec

CASES = [(kind, room_count, room_count) for kind in KINDS for room_count in (4, 6, 9, 12)]
for_each_site = pytest.mark.parametrize("case", CASES, ids=str)


@cache
def build_site(kind, room_count, seed):
    site = generate_site(kind, room_count, Random(seed))
    spec = MapSpec.model_validate(site.build_map().as_document)
    return site, read_map_spec(Scene("a", "A"), spec)


def open_doors(scene, connections):
    """Return the scene's geometry with the doors of `connections` open."""
    game_map = scene.game_map
    centres = {square.get_centre() for c in connections for square in c.threshold.list_squares()}
    for door in scene.doors:
        if get_midpoint(door) in centres:
            game_map = game_map.replace_door(replace(door, state="open"))
    return game_map


def list_reached_rooms(site, game_map, **options):
    reached = game_map.compute_step_counts(site.starts[:1], **options)
    return [room for room in site.rooms if not room.squares.isdisjoint(reached)]


def can_see_any(game_map, origins, targets):
    points = [square.get_centre() for square in targets]
    return any(any(game_map.list_points_in_sight(s.get_centre(), points)) for s in origins)


def test_every_kind_has_enough_rooms():
    assert tuple(KINDS) == get_args(SiteKind)
    assert all(len(spec.rooms) >= MAX_ROOM_COUNT - 2 for spec in KINDS.values())


def test_seed_determines_the_site():
    first, repeated, other = (generate_site("cave", 7, Random(seed)) for seed in (1, 1, 2))
    assert first == repeated
    assert first.build_map().rows != other.build_map().rows


@pytest.mark.parametrize(
    ("kind", "room_count", "message"),
    [("moon", 5, "kind is 'moon'"), ("cave", 3, "expected 4 to 12"), ("cave", 13, "is 13")],
)
def test_invalid_argument_is_rejected(kind, room_count, message):
    with pytest.raises(ValueError, match=message):
        generate_site(kind, room_count, Random(1))


@for_each_site
def test_every_square_of_every_room_is_reachable_and_nothing_outside(case):
    site, scene = build_site(*case)
    assert len({room.name for room in site.rooms}) == case[1] + 1
    assert len(site.connections) == len(site.rooms), "A tree with one more edge has one loop."
    reached = open_doors(scene, site.connections).compute_step_counts(site.starts[:1])
    assert all(room.squares <= reached.keys() for room in site.rooms)
    assert (0, 0) not in reached
    assert len(scene.walls) < 25 * len(site.rooms)


@for_each_site
def test_only_the_goal_needs_the_key_and_only_the_secret_room_needs_the_secret_door(case):
    site, scene = build_site(*case)
    for kind, expected in (
        ("door", {"goal", "secret"}),
        ("locked", {"secret"}),
        ("secret", {"goal"}),
    ):
        game_map = open_doors(scene, site.list_connections(kind))
        reached = list_reached_rooms(site, game_map, through_doors=True)
        assert {room.role for room in site.rooms if room not in reached} == expected


@for_each_site
def test_route_reaches_key_and_goal_unseen_from_the_avoidable_room(case):
    site, scene = build_site(*case)
    avoidable, key, goal = map(site.get_room, ("avoidable", "key", "goal"))
    assert (site.route[0], site.route[-1]) == (1, goal.number)
    assert key.number in site.route
    edges = {tuple(sorted(pair)) for pair in pairwise(site.route)}
    game_map = open_doors(scene, [c for c in site.connections if c.rooms in edges])
    reached = game_map.compute_step_counts(site.starts[:1])
    assert key.squares | goal.squares <= reached.keys()
    assert not can_see_any(game_map, avoidable.squares, reached)
    assert site.traps[0].rooms in edges


@for_each_site
def test_lairs_are_out_of_sight_of_each_other_and_of_the_entrance(case):
    site, scene = build_site(*case)
    rooms = [room for room in site.rooms if room.is_lair or room.role == "entrance"]
    assert {room.role for room in rooms} >= {"avoidable", "key", "goal"}
    for first, second in combinations(rooms, 2):
        assert not can_see_any(scene.game_map, first.free_squares[:4], second.squares)


@for_each_site
def test_thresholds_cannot_be_bypassed(case):
    site, scene = build_site(*case)
    game_map = open_doors(scene, site.connections)
    blocked = [square for c in site.connections for square in c.threshold.list_squares()]
    for room in site.rooms:
        reached = game_map.compute_step_counts([room.chest_square], blocked=blocked)
        assert [other for other in site.rooms if other.chest_square in reached] == [room]


@for_each_site
def test_rooms_hold_their_tokens(case):
    site, scene = build_site(*case)
    assert len(set(scene.starts)) == 8
    assert set(scene.starts) <= site.get_room("entrance").squares
    lairs = [room for room in site.rooms if room.is_lair]
    for room, sizes in product(lairs, ([1] * 12, [2, 1, 1, 1, 1], [3])):
        placed = list(zip(room.place_tokens(sizes), sizes, strict=True))
        assert all(scene.game_map.can_occupy(square, size) for square, size in placed)
        covered = [s for at, size in placed for s in Rectangle(*at, size, size).list_squares()]
        assert len({*covered, room.chest_square}) == len(covered) + 1


@pytest.mark.parametrize("kind", KINDS)
def test_room_keys_are_secret_and_the_map_exports_as_it_was(kind):
    site, scene = build_site(kind, 6, 6)
    labels = [drawing for drawing in scene.drawings if drawing.label]
    assert [(d.label, d.secret) for d in labels] == [
        (f"{room.number}. {room.name}", True) for room in site.rooms
    ]
    assert build_map_spec(scene, "", ()).as_document == site.build_map().as_document
    assert site.build_map({1: "Lobby"}).drawings[0].label == "1. Lobby"
