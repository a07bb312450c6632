"""Shares one `GameMap`, and so its caches, between the versions of a scene."""

import threading
from collections import deque

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES, Door, Light, Wall

_lock = threading.Lock()


@cache_recent(1)
def _get_recent_maps() -> deque[GameMap]:
    return deque(maxlen=16)


def intern_game_map(
    width: int,
    height: int,
    walls: tuple[Wall, ...],
    doors: tuple[Door, ...],
    lights: tuple[Light, ...],
) -> GameMap:
    """Return a recently used equal map, or else a new one that reuses an equal `walls` tuple.

    Applying a patch copies these tuples, so identity is not enough to recognise them.
    """
    # An offset image can make a scene one square larger than the limit.
    size = min(width, MAX_MAP_SIDE_SQUARES), min(height, MAX_MAP_SIDE_SQUARES)
    recent_maps = _get_recent_maps()
    with _lock:
        for game_map in recent_maps:
            if game_map.walls is walls or game_map.walls == walls:
                walls = game_map.walls
                contents = (game_map.width, game_map.height), game_map.doors, game_map.lights
                if contents == (size, doors, lights):
                    recent_maps.remove(game_map)
                    break
        else:
            game_map = GameMap(*size, walls, doors, lights)
        recent_maps.appendleft(game_map)
        return game_map
