"""Slow, exact geometry on integers and fractions, and seeded maps full of degenerate cases.

All coordinates here are multiplied by `SCALE`, which makes tenths and quarters integers.
"""

import random
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Wall

SCALE = 20
NEIGHBOUR_OFFSETS = [offset for offset in product((-1, 0, 1), repeat=2) if offset != (0, 0)]


@dataclass
class ExactMap:
    game_map: GameMap
    opaque: list
    windows: list
    fixed: list
    """What blocks movement for a token that opens doors."""


def unscale_point(point):
    return float(point[0] / SCALE), float(point[1] / SCALE)


_LOOP_SHAPES = (
    ((0, 0), (1, 0), (1, 1), (0, 1)),
    ((0, 0), (1, 0), (2, 0), (1, 2)),
    ((1, 0), (2, 1), (2, 2), (1, 3), (0, 2), (0, 1)),
    ((0, 0), (2, 0), (1, 1), (2, 2), (0, 2)),
    ((0, 0), (2, 2), (2, 0), (0, 2)),
    ((2, 0), (3, 4), (0, 1), (4, 1), (1, 4)),
    ((0, 0), (2, 1)),
)


def make_random_map(seed, max_side=7, max_segment_count=14, loop_count=0):
    """Return a map whose segments cross, meet, overlap, repeat, leave it or have no length.

    It also has `loop_count` closed walls, which may be convex, concave or self-intersecting.
    """
    rng = random.Random(seed)
    width, height = rng.randint(2, max_side), rng.randint(2, max_side)
    unit = rng.choice([SCALE, SCALE // 2, SCALE // 2, SCALE // 4, SCALE // 10])

    def choose_point():
        return tuple(
            rng.randrange(-SCALE, (side + 1) * SCALE + 1, unit) for side in (width, height)
        )

    segments = []
    for _ in range(rng.randint(max_segment_count // 4, max_segment_count)):
        start = choose_point()
        reach = rng.choice([1, 2, 2 * SCALE // unit])
        offset = [unit * rng.randint(-reach, reach) for _ in range(2)]
        if segments and rng.random() < 0.4:
            other_start, start = rng.choice(segments)
            if rng.random() < 0.3:
                factor = rng.choice([-2, -1, 1])
                offset = [factor * (b - a) for a, b in zip(other_start, start, strict=True)]
        end = choose_point() if rng.random() < 0.1 else (start[0] + offset[0], start[1] + offset[1])
        segments.append((start, end))

    loose_count = len(segments)
    for _ in range(loop_count):
        x, y = choose_point()
        corners = [(x + unit * dx, y + unit * dy) for dx, dy in rng.choice(_LOOP_SHAPES)]
        corners = corners[:: rng.choice([1, -1])]
        segments += zip(corners, [*corners[1:], corners[0]], strict=True)

    walls, doors, opaque, windows, fixed = [], [], [], [], []
    for index, segment in enumerate(segments):
        kind = rng.choice(["wall"] * 8 + ["window", "open", "closed", "locked", "secret"])
        kind = kind if index < loose_count else "wall"
        ends = list(map(unscale_point, segment))
        if kind in ("wall", "window"):
            walls.append(Wall(*ends, kind))
        else:
            state = "closed" if kind == "secret" else kind
            doors.append(Door(str(index), *ends, state, kind == "secret"))
        if kind != "open" and segment[0] != segment[1]:
            (windows if kind == "window" else opaque).append(segment)
            if kind != "closed":
                fixed.append(segment)
    return ExactMap(GameMap(width, height, walls, doors), opaque, windows, fixed)


def compute_cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def is_on_segment(point, a, b):
    return min(a, b) <= point <= max(a, b) and compute_cross(a, b, point) == 0


def do_segments_touch(a, b, c, d):
    return (
        compute_cross(a, b, c) * compute_cross(a, b, d) < 0
        and compute_cross(c, d, a) * compute_cross(c, d, b) < 0
    ) or any(is_on_segment(*case) for case in ((a, c, d), (b, c, d), (c, a, b), (d, a, b)))


def is_line_blocked(a, b, segments):
    return any(do_segments_touch(a, b, *segment) for segment in segments)


def compute_polygon(origin, segments, box):
    """Return the corners of the polygon in sight, by casting a ray between all critical angles."""
    if is_line_blocked(origin, origin, segments):
        return []
    left, top, right, bottom = box
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    segments = [*segments, *zip(corners, corners[1:] + corners[:1], strict=True)]
    points = {point for segment in segments for point in segment}
    for (a, b), (c, d) in combinations(segments, 2):
        first, second = compute_cross(c, d, a), compute_cross(c, d, b)
        if first != second and do_segments_touch(a, b, c, d):
            points.add(_interpolate_point(a, b, Fraction(first, first - second)))
    directions = {_normalize_direction(x - origin[0], y - origin[1]) for x, y in points}
    directions = sorted(directions, key=lambda d: (d[1] < 0, d[0] if d[1] < 0 else -d[0]))

    def cast_ray(direction, a, b):
        """Return where the ray meets the line, as fractions of the ray and of the segment."""
        target = origin[0] + direction[0], origin[1] + direction[1]
        first, second = compute_cross(origin, target, a), compute_cross(origin, target, b)
        if first == second:
            return -1, -1
        return Fraction(compute_cross(origin, a, b), second - first), Fraction(
            first, first - second
        )

    vertices = []
    for first, second in zip(directions, directions[1:] + directions[:1], strict=True):
        middle = first[0] + second[0], first[1] + second[1]
        factor = middle[0].denominator * middle[1].denominator
        middle = int(middle[0] * factor), int(middle[1] * factor)
        hits = [(cast_ray(middle, *segment), segment) for segment in segments]
        _, nearest = min(hit for hit in hits if hit[0][0] > 0 and 0 <= hit[0][1] <= 1)
        vertices += [
            _interpolate_point(*nearest, cast_ray(d, *nearest)[1]) for d in (first, second)
        ]
    return list_corners(vertices)


def list_corners(vertices, tolerance=0):
    """Return `vertices` without repeated ones and those in the middle of a straight edge."""
    vertices = [vertex for index, vertex in enumerate(vertices) if vertex != vertices[index - 1]]
    return [
        vertices[index - 1]
        for index in range(len(vertices))
        if abs(compute_cross(vertices[index - 2], vertices[index - 1], vertices[index])) > tolerance
    ]


def is_simple_polygon(vertices):
    points = [(int(Fraction(x) * 2**120), int(Fraction(y) * 2**120)) for x, y in vertices]
    edges = list(enumerate(zip(points, points[1:] + points[:1], strict=True)))
    return len(set(points)) == len(points) and not any(
        1 < j - i < len(edges) - 1 and do_segments_touch(*first, *second)
        for (i, first), (j, second) in combinations(edges, 2)
    )


def is_sweep_clear(game_map, segments, squares, size):
    """Return whether the convex hull of a token's centres, at all of `squares`, touches nothing."""
    covered = {(x + dx, y + dy) for x, y in squares for dx, dy in product({0, size - 1}, repeat=2)}
    if not all(0 <= x < game_map.width and 0 <= y < game_map.height for x, y in covered):
        return False
    centres = [(x * SCALE + SCALE // 2, y * SCALE + SCALE // 2) for x, y in covered]
    edges = [
        (a, b)
        for a, b in product(centres, repeat=2)
        if (a != b or len(centres) == 1) and all(compute_cross(a, b, c) >= 0 for c in centres)
    ]
    return not any(
        is_line_blocked(*segment, edges)
        or all(compute_cross(a, b, segment[0]) > 0 for a, b in edges)
        for segment in segments
    )


def build_step_graph(game_map, segments, size):
    """Return the squares one step from each square in which a token of `size` fits."""
    squares = [
        square
        for square in product(range(game_map.width), range(game_map.height))
        if is_sweep_clear(game_map, segments, [square], size)
    ]
    return {
        (x, y): [
            neighbour
            for dx, dy in NEIGHBOUR_OFFSETS
            if (neighbour := (x + dx, y + dy)) in squares
            and is_sweep_clear(game_map, segments, [(x, y), neighbour], size)
        ]
        for x, y in squares
    }


def compute_costs(graph, start, excluded):
    """Return the least `(step count, diagonal count)` to each square that `start` reaches."""
    costs, pending = {start: (0, 0)}, [start]
    for square in pending:
        for neighbour in set(graph.get(square, ())) - excluded:
            is_diagonal = square[0] != neighbour[0] and square[1] != neighbour[1]
            cost = costs[square][0] + 1, costs[square][1] + is_diagonal
            if neighbour not in costs or cost < costs[neighbour]:
                costs[neighbour] = cost
                pending.append(neighbour)
    return costs


def _interpolate_point(a, b, fraction):
    return a[0] + fraction * (b[0] - a[0]), a[1] + fraction * (b[1] - a[1])


def _normalize_direction(x, y):
    return Fraction(x) / (abs(x) + abs(y)), Fraction(y) / (abs(x) + abs(y))
