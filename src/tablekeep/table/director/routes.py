"""Routes for the party. They are planned on the map as the party knows it, and on nothing else."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Square
from tablekeep.table.sight.knowledge import MapKnowledge

SEARCHED_DISTANCE_STEPS = 3
"""A known square counts as searched once the party has walked within this many steps of it."""


@dataclass(frozen=True, slots=True)
class Route:
    """`path` has both ends. If it `is_forced`, it passes a door that is known to be locked."""

    path: tuple[Square, ...]
    is_forced: bool = False


def get_known_map(knowledge: MapKnowledge) -> GameMap:
    assert knowledge.scene is not None
    game_map = knowledge.sight.known_map.game_map if knowledge.sight else knowledge.scene.game_map
    assert game_map is not None
    return game_map


def is_known(knowledge: MapKnowledge, square: Square) -> bool:
    return knowledge.sight is None or knowledge.sight.known_map.contains_squares([square])


def plan_exploration(knowledge: MapKnowledge, leader_id: str) -> Route | None:
    """Return the route to the nearest unknown square, or None if the party can reach none.

    Failing that, it leads to a square that is not searched, if the scene has events or its rooms
    are shown from the start. In a scene without events, the last resort is a locked door.
    """
    if leader_id not in knowledge.board.squares:
        return None
    routes = _get_route_cache(knowledge)
    if leader_id not in routes:
        routes[leader_id] = _plan_exploration(knowledge, leader_id)
    return routes[leader_id]


def plan_walk(knowledge: MapKnowledge, leader_id: str, goals: Collection[Square]) -> Route | None:
    """Return the route over known squares to the nearest of `goals`, unless it has no step."""
    if leader_id not in knowledge.board.squares:
        return None
    unknown = knowledge.sight.known_map.frontier if knowledge.sight else frozenset()
    path = _find_nearest(
        knowledge, get_known_map(knowledge), leader_id, goals.__contains__, unknown
    )
    return Route(path) if len(path) > 1 else None


@cache_recent(4)
def _get_route_cache(knowledge: MapKnowledge) -> dict[str, Route | None]:
    return {}


def _plan_exploration(knowledge: MapKnowledge, leader_id: str) -> Route | None:
    scene = knowledge.scene
    assert scene is not None
    game_map, start = get_known_map(knowledge), knowledge.board.squares[leader_id]
    unknown = (knowledge.sight.known_map.frontier if knowledge.sight else frozenset()) - {start}
    if unknown and (path := _find_nearest(knowledge, game_map, leader_id, unknown.__contains__)):
        return Route(path)
    searched: Collection[Square] | None = None

    def is_goal(square: Square) -> bool:
        return square in unknown if searched is None else square not in searched

    if scene.events or (scene.lifted and game_map.doors):
        walked = (start, *knowledge.world.director.progress.walked_squares)
        searched = game_map.compute_step_counts(walked, max_steps=SEARCHED_DISTANCE_STEPS)
        if path := _find_nearest(knowledge, game_map, leader_id, is_goal):
            return Route(path)
    if not scene.events and any(door.state == "locked" for door in game_map.doors):
        doors = (replace(d, state="closed") if d.state == "locked" else d for d in game_map.doors)
        if path := _find_nearest(knowledge, replace(game_map, doors=(*doors,)), leader_id, is_goal):
            return Route(path, is_forced=True)
    return None


def _find_nearest(
    knowledge: MapKnowledge,
    game_map: GameMap,
    leader_id: str,
    is_goal: Callable[[Square], bool],
    avoided: frozenset[Square] = frozenset(),
) -> tuple[Square, ...]:
    """Return a shortest path to a square that satisfies `is_goal`, or () if there is none."""
    start, size = knowledge.board.squares[leader_id], knowledge.board.get_size(leader_id)
    blocked = avoided.union(knowledge.world.director.progress.impassable_squares)
    squares = game_map.compute_step_counts([start], size=size, blocked=blocked, through_doors=True)
    if (goal := next(filter(is_goal, squares), None)) is None:
        return ()
    path = game_map.find_path(start, goal, size=size, blocked=blocked, through_doors=True)
    return tuple(path or ())
