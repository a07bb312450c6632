"""Seeded maps with a given number of wall segments, none of which cross."""

import random
from itertools import pairwise, product
from math import cos, pi, sin

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Wall

CELL_SIDE = 10


def list_outline(points):
    return [Wall(*ends) for ends in pairwise(points)]


def list_pillar_walls(rng, x, y, side_count):
    radius, phase = rng.uniform(0.2, 0.4), rng.random()
    angles = [phase + 2 * pi * index / side_count for index in range(side_count)]
    points = [(round(x + radius * cos(a), 6), round(y + radius * sin(a), 6)) for a in angles]
    return list_outline([*points, points[0]])


def add_pillars(rng, walls, positions, segment_count):
    """Add pillars of 5 to 9 sides at `positions`, until `walls` has `segment_count` segments."""
    rng.shuffle(positions)
    for position in positions:
        walls += list_pillar_walls(rng, *position, rng.randint(5, 9))
        if len(walls) >= segment_count:
            return walls[:segment_count]
    raise ValueError(f"{len(positions)} pillars cannot make {segment_count} segments.")


def list_corner_points(rng, style):
    """Return a room's outline from its east doorway to its south one, relative to its centre."""
    if style == "hall":
        return [(4, 1), (4, 4), (1, 4)]
    roughness = 0.35 if style == "cave" else 0
    arc = [(4.12 + rng.uniform(-roughness, roughness), 0.245 + 0.18 * step) for step in range(1, 6)]
    return [(4, 1), *((round(r * cos(a), 6), round(r * sin(a), 6)) for r, a in arc), (1, 4)]


def make_dungeon(side, segment_count, seed=0):
    """Return halls, round rooms and caves with pillars, joined by passages, half of them shut."""
    rng, walls, doors, positions = random.Random(seed), [], [], []
    centres = range(CELL_SIDE // 2, side, CELL_SIDE)
    for x, y in product(centres, centres):
        style = rng.choice(["hall", "hall", "round", "cave"])
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):

            def rotate_points(*points, x=x, y=y, dx=dx, dy=dy):
                return [(x + u * dx - v * dy, y + u * dy + v * dx) for u, v in points]

            walls += list_outline(rotate_points(*list_corner_points(rng, style)))
            if not (0 < x + dx * CELL_SIDE < side and 0 < y + dy * CELL_SIDE < side):
                walls += list_outline(rotate_points((4, -1), (4, 1)))
            elif dx + dy > 0:
                walls += [Wall(*rotate_points((4, v), (6, v))) for v in (-1, 1)]
                state = rng.choice(["open", "closed"])
                doors.append(Door(str(len(doors)), *rotate_points((4, -1), (4, 1)), state))
        positions += [(x + u, y + v) for u, v in [*product((-2, 2), repeat=2), (0, 2), (2, 0)]]
    shut_count = sum(door.state != "open" for door in doors)
    return GameMap(
        side, side, add_pillars(rng, walls, positions, segment_count - shut_count), doors
    )


def make_forest(side, segment_count, seed=0):
    """Return open ground with scattered trees, where much of the map is in sight at once."""
    positions = list(product(range(1, side), repeat=2))
    return GameMap(side, side, add_pillars(random.Random(seed), [], positions, segment_count))
