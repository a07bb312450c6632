"""Visibility polygons beside npm's visibility-polygon, and the other queries of a map.

Needs Node.js and `npm ci`.
"""

import json
import random
import statistics
import subprocess
import time
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import isclose
from pathlib import Path

from benchmarks.maps import make_dungeon, make_forest
from benchmarks.timing import (
    Comparison,
    format_comparison_table,
    format_duration,
    format_markdown_table,
)
from tablekeep.geometry.model import Square

SIDES_BY_SEGMENT_COUNT = {500: 30, 5_000: 100, 20_000: 200}
ORIGIN_COUNT = 20
RUN_COUNT = 7
TARGET_RATIO = 5


def measure_cpu_time(function):
    start = time.process_time()
    function()
    return time.process_time() - start


def time_best(function, setup=lambda: None):
    timings = []
    for _ in range(RUN_COUNT):
        setup()
        timings.append(measure_cpu_time(function))
    return min(timings)


def copy_without_caches(game_map):
    """Maps share their caches if they have the identical `walls` tuple."""
    return replace(game_map, walls=(*game_map.walls,))


def compute_area(polygon):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*polygon, polygon[0]]))) / 2


def choose_squares(game_map, count):
    """Return `count` seeded squares that can be walked to from the first room."""
    reachable = game_map.compute_step_counts([(4, 4)], through_doors=True)
    return random.Random(1).sample(sorted(reachable), count)


def run_peer(game_map, origins, run_count):
    corners = [(0, 0), (game_map.width, 0), (game_map.width, game_map.height), (0, game_map.height)]
    items = [*game_map.walls, *(door for door in game_map.doors if door.state != "open")]
    segments = [*pairwise([*corners, corners[0]]), *((item.start, item.end) for item in items)]
    request = json.dumps({"segments": segments, "origins": origins, "runCount": run_count})
    command = ["node", Path(__file__).with_name("sight_peer.js")]
    return json.loads(subprocess.check_output(command, input=request, text=True))


def compare_polygons(label, game_map):
    """Return the mean, over the origins, of the best time for one polygon that is not cached."""
    origins = [square.get_centre() for square in choose_squares(game_map, ORIGIN_COUNT)]
    runs, run_count = [], max(RUN_COUNT, 50_000 // len(game_map.walls))
    for _ in range(run_count):
        uncached = copy_without_caches(game_map)
        uncached.compute_visibility(Square(4, 4).get_centre())
        runs.append(
            [measure_cpu_time(partial(uncached.compute_visibility, point)) for point in origins]
        )
    peer_results = run_peer(game_map, origins, run_count)
    for origin, result in zip(origins, peer_results, strict=True):
        areas = compute_area(game_map.compute_visibility(origin)), compute_area(result["polygon"])
        if not isclose(*areas, rel_tol=1e-6):
            raise AssertionError(f"{label}: our area and the peer's from {origin} are {areas}.")
    seconds = statistics.mean(map(min, zip(*runs, strict=True)))
    peer_seconds = statistics.mean(result["seconds"] for result in peer_results)
    return Comparison(label, seconds, "visibility-polygon", peer_seconds, TARGET_RATIO)


def time_queries(game_map):
    """Yield the label and time of each query, on a map that has cached no earlier result."""
    squares = choose_squares(game_map, 100)
    centres = [square.get_centre() for square in squares]
    corners = [(x + dx, y + dy) for x, y in centres for dx in (-0.4, 0.4) for dy in (-0.4, 0.4)]
    maps = [game_map]

    def index_map(new_map):
        maps[0] = new_map
        maps[0].has_line_of_sight(*centres[:2])
        maps[0].find_path(squares[0], squares[0])
        maps[0].find_path(squares[0], squares[0], through_doors=True)

    def prepare_map():
        index_map(copy_without_caches(game_map))

    def open_door():
        door = next(door for door in game_map.doors if door.state == "closed")
        index_map(maps[0].replace_door(replace(door, state="open")))

    def time_query(query, arguments):
        seconds = time_best(lambda: [query(maps[0], item) for item in arguments], prepare_map)
        return seconds / len(arguments)

    yield "Indexing new walls", time_best(prepare_map)
    yield "Indexing after a door changes", time_best(open_door, prepare_map)
    queries = {
        "A light's polygon, radius 6": (lambda m, p: m.compute_visibility(p, radius=6), centres),
        "Which of 500 points are in sight, with the polygon": (
            lambda m, p: m.list_points_in_sight(p, centres + corners),
            centres[:20],
        ),
        "A line of sight": (lambda m, pair: m.has_line_of_sight(*pair), list(pairwise(centres))),
        "A path across the map": (
            lambda m, pair: m.find_path(*pair, through_doors=True),
            list(pairwise(squares[:20])),
        ),
        "A goal that cannot be reached": (lambda m, s: m.find_path(s, Square(0, 0)), squares),
        "The squares within 8 steps": (
            lambda m, s: m.compute_step_counts([s], max_steps=8),
            squares,
        ),
        "The steps to every square": (
            lambda m, s: m.compute_step_counts([s], through_doors=True),
            squares[:5],
        ),
    }
    for label, (query, arguments) in queries.items():
        yield label, time_query(query, arguments)


def main():
    comparisons = [
        compare_polygons(f"a polygon in a {kind} of {count:,} segments", make_map(side, count))
        for kind, make_map in (("dungeon", make_dungeon), ("forest", make_forest))
        for count, side in SIDES_BY_SEGMENT_COUNT.items()
    ]
    print(format_comparison_table(comparisons), end="\n\n")
    rows = [
        [label, format_duration(seconds)]
        for label, seconds in time_queries(make_dungeon(100, 5_000))
    ]
    print(format_markdown_table(["In the dungeon of 5,000 segments", "Time"], rows))


if __name__ == "__main__":
    main()
