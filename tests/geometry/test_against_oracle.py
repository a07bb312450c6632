"""Sight and paths equal the exact oracle's on seeded random maps."""

import random
from itertools import pairwise, product
from math import dist

import pytest

from tablekeep.geometry import envelope, visibility
from tests.geometry import oracle
from tests.geometry.oracle import SCALE, make_random_map, unscale_point


@pytest.fixture(params=["one batch", "many batches", "merged halves"])
def strategy(request, monkeypatch):
    """Tiny limits send small maps through the code that large ones need."""
    if request.param == "many batches":
        monkeypatch.setattr(visibility, "_FIRST_BATCH_SIZE", 2)
    elif request.param == "merged halves":
        monkeypatch.setattr(envelope, "_MAX_PAIR_COUNT", 30)
        monkeypatch.setattr(envelope, "_MAX_PAIRS_PER_RAY", 2)


def list_grid_points(game_map, inset):
    xs, ys = (
        range(inset, side * SCALE + 1 - inset, SCALE // 2)
        for side in (game_map.width, game_map.height)
    )
    return list(product(xs, ys))


def check_polygon(exact_map, origin, radius=None):
    game_map, reach = exact_map.game_map, (radius or 1000) * SCALE
    box = (
        max(origin[0] - reach, 0),
        max(origin[1] - reach, 0),
        min(origin[0] + reach, game_map.width * SCALE),
        min(origin[1] + reach, game_map.height * SCALE),
    )
    expected = list(map(unscale_point, oracle.compute_polygon(origin, exact_map.opaque, box)))
    polygon = game_map.compute_visibility(unscale_point(origin), radius=radius)
    assert oracle.is_simple_polygon(polygon)
    corners = oracle.list_corners(polygon, 1e-10)
    assert len(corners) == len(expected)
    if expected:
        offset = min(range(len(corners)), key=lambda index: dist(corners[index], expected[0]))
        assert max(map(dist, corners[offset:] + corners[:offset], expected)) < 1e-9


@pytest.mark.parametrize("seed", range(40))
def test_visibility_polygon_is_exact_and_simple(seed, strategy):
    exact_map = make_random_map(seed, max_segment_count=24, loop_count=seed % 4)
    origins = random.Random(seed).sample(list_grid_points(exact_map.game_map, SCALE // 2), 3)
    for origin, radius in zip(origins, (None, None, 2), strict=True):
        check_polygon(exact_map, origin, radius)


@pytest.mark.parametrize("seed", range(20))
def test_lines_are_exact(seed, strategy):
    exact_map = make_random_map(seed, loop_count=seed % 3)
    game_map = exact_map.game_map
    targets = list_grid_points(game_map, 0)
    points = list(map(unscale_point, targets))
    for origin in random.Random(seed).sample(targets, 3):
        a = unscale_point(origin)
        is_seen = [not oracle.is_line_blocked(origin, t, exact_map.opaque) for t in targets]
        has_cover = [oracle.is_line_blocked(origin, t, exact_map.windows) for t in targets]
        assert game_map.list_points_in_sight(a, points) == is_seen
        assert [game_map.has_line_of_sight(a, b) for b in points] == is_seen
        assert [game_map.has_cover(b, a) for b in points] == has_cover
        assert [game_map.is_line_clear(a, b) for b in points] == [
            seen and not covered for seen, covered in zip(is_seen, has_cover, strict=True)
        ]


@pytest.mark.parametrize("seed", range(3))
def test_lines_are_exact_among_hundreds_of_segments(seed):
    exact_map = make_random_map(seed, max_side=60, max_segment_count=700, loop_count=250)
    rng, game_map = random.Random(seed), exact_map.game_map
    origin, *targets = rng.choices(list_grid_points(game_map, SCALE // 2), k=150)
    expected = [not oracle.is_line_blocked(origin, target, exact_map.opaque) for target in targets]
    a, points = unscale_point(origin), list(map(unscale_point, targets))
    assert game_map.list_points_in_sight(a, points) == expected
    assert [game_map.has_line_of_sight(a, b) for b in points] == expected


@pytest.mark.parametrize(("seed", "size"), [*product(range(30), (1, 2)), (30, 3), (31, 3)])
def test_paths_are_shortest_and_legal(seed, size):
    exact_map = make_random_map(seed)
    rng, game_map, through_doors = random.Random(seed), exact_map.game_map, seed % 3 == 0
    segments = exact_map.fixed if through_doors else exact_map.opaque + exact_map.windows
    graph = oracle.build_step_graph(game_map, segments, size)
    squares = list(product(range(game_map.width), range(game_map.height)))
    options = {"size": size, "through_doors": through_doors}
    for square in squares:
        step_counts = game_map.compute_step_counts([square], max_steps=1, **options)
        assert set(step_counts) == {square, *graph.get(square, ())}
        assert set(graph.get(square, ())) == {
            (square[0] + dx, square[1] + dy)
            for (dx, dy), bitset in game_map.get_step_bitsets(**options).items()
            if bitset >> (square[1] * game_map.width + square[0]) & 1
        }
        assert through_doors or game_map.can_occupy(square, size) == (square in graph)

    for start in rng.sample(squares, 3):
        blocked, max_steps = rng.sample(squares, rng.randint(0, 3)), rng.choice([3, 99, 99])
        excluded = {
            (x - dx, y - dy) for x, y in blocked for dx in range(size) for dy in range(size)
        }
        costs = oracle.compute_costs(graph, start, excluded)
        costs = {square: cost for square, cost in costs.items() if cost[0] <= max_steps}
        options |= {"blocked": blocked, "max_steps": max_steps}
        step_counts = game_map.compute_step_counts([start], **options)
        assert step_counts == {square: cost[0] for square, cost in costs.items()}
        for goal in squares:
            path = game_map.find_path(start, goal, **options)
            assert (path is not None) == (goal in costs)
            if path:
                steps = list(pairwise(path))
                assert (path[0], path[-1]) == (start, goal)
                assert all(b in graph[a] and b not in excluded for a, b in steps)
                assert (len(steps), sum(a.x != b.x and a.y != b.y for a, b in steps)) == costs[goal]


@pytest.mark.parametrize(("seed", "size"), product(range(8), (1, 2)))
def test_doors_crossed_are_those_that_block_the_step(seed, size):
    game_map = make_random_map(seed, max_segment_count=20).game_map
    shut_doors = {
        door: [tuple(round(value * SCALE) for value in end) for end in (door.start, door.end)]
        for door in game_map.doors
        if door.state != "open" and door.start != door.end
    }
    for square, neighbours in oracle.build_step_graph(game_map, [], size).items():
        for neighbour in neighbours[::2]:
            assert game_map.list_doors_crossed(square, neighbour, size) == [
                door
                for door, segment in shut_doors.items()
                if not oracle.is_sweep_clear(game_map, [segment], [square, neighbour], size)
            ]
