"""Divides a scene's map into rooms: the areas that its walls and doors enclose."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Square
from tablekeep.rules.adventure.areas import list_area_squares
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.table.model.scenes import Scene, get_midpoint

MAX_DOOR_DISTANCE_SQUARES = 1.5


@dataclass(frozen=True, slots=True)
class Room:
    """`name` is its first label, or "". `centre` is the nearest of `squares` to their mean."""

    name: str
    centre: Square
    squares: frozenset[Square]


@cache_by_identity
def list_rooms(scene: Scene) -> list[Room]:
    """Return the rooms that have a door or any content, which leaves out gaps in solid rock."""
    if scene.game_map is None or not (scene.has_obstacles and scene.starts):
        return []
    shut_map = replace(
        scene.game_map, doors=tuple(replace(door, state="closed") for door in scene.doors)
    )
    labels = [
        (drawing.label, Square(*map(math.floor, drawing.points[0])))
        for drawing in sorted(scene.drawings, key=lambda drawing: drawing.secret)
        if drawing.label
    ]
    rooms, used_squares = [], set[Square]()
    for square in (*_list_content_squares(scene, shut_map), *(square for _, square in labels)):
        if square not in used_squares and shut_map.can_occupy(square):
            squares = frozenset(shut_map.compute_step_counts([square]))
            used_squares |= squares
            mean = [sum(axis) / len(squares) for axis in zip(*squares, strict=True)]
            centre = min(squares, key=lambda other: (math.dist(other, mean), other))
            name = next((label for label, position in labels if position in squares), "")
            rooms.append(Room(name, centre, squares))
    return rooms


def list_door_squares(door: Door) -> list[Square]:
    """Return the squares around `door`, on both sides of it."""
    x, y = midpoint = get_midpoint(door)
    nearby = (Square(int(x) + dx, int(y) + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return [s for s in nearby if math.dist(s.get_centre(), midpoint) <= MAX_DOOR_DISTANCE_SQUARES]


def _list_content_squares(scene: Scene, shut_map: GameMap) -> Iterator[Square]:
    yield from scene.starts
    yield from (square for entry in scene.cast for square in entry.squares)
    yield from (container.square for container in scene.containers if container.square)
    for event in scene.events:
        if event.when == "region":
            yield from [s for s in list_area_squares(event.at) if shut_map.can_occupy(s)][:1]
    for door in scene.doors:
        midpoint = get_midpoint(door)
        yield from (s for s in list_door_squares(door) if math.dist(s.get_centre(), midpoint) <= 1)
