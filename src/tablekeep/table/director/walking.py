"""Walks the party along a route, opening doors, until it meets anything new."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from tablekeep.geometry.model import Door, Square
from tablekeep.rules.state import Character
from tablekeep.table.director import landmarks, party
from tablekeep.table.director.fights import AMBUSH_DISTANCE_SQUARES
from tablekeep.table.director.routes import Route
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_triggers import clip_path, list_due_events
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.sight.knowledge import MapKnowledge
from tablekeep.table.treasure.containers import list_known_containers

MAX_WALK_STEPS = 60
"""A walk that has met nothing begins no further route after this many steps."""
FOLLOW_DISTANCE_SQUARES = 2
_MAX_FORMATION_STEPS = 6
_NO_ROUTE = "none"

RoutePlanner = Callable[[MapKnowledge], Route | None]


def walk_party(
    leader: Character, plan_route: RoutePlanner, play: TablePlay, world: World, end_text: str = ""
) -> World:
    """Follow each route that `plan_route` returns, and then gather the party round `leader`.

    `end_text` is logged if the walk ends because there is no further route.
    """
    seat_context = play.begin_gm_step(world)
    first_context, walked, should_stop = seat_context, list[Square](), False
    initial_landmark_ids = _list_landmark_ids(seat_context)

    def plan_next_route() -> str:
        if walked and _list_landmark_ids(seat_context) - initial_landmark_ids:
            return ""
        if (route := plan_route(seat_context.map_knowledge)) is None:
            return _NO_ROUTE
        if walked and route.is_forced:
            return ""
        return json.dumps([route.path, route.is_forced])

    # Routes depend on `World.map_memory`, which grows between two runs of one action.
    while not should_stop and len(walked) < MAX_WALK_STEPS:
        stored_route = play.recorder.recall_value("route", plan_next_route)
        if stored_route == _NO_ROUTE and end_text:
            play.tell(end_text)
        if stored_route in ("", _NO_ROUTE):
            break
        squares, is_forced = json.loads(stored_route)
        route = Route(tuple(Square(*square) for square in squares), is_forced)
        if not walked:
            play.tell(f"{leader.name} leads the way.")
        world, path, should_stop = _follow_route(seat_context, play, leader, route)
        walked += path
        progress = world.director.progress
        walked_squares = tuple(dict.fromkeys((*progress.walked_squares, *path)))
        world = party.update_progress(world, walked_squares=walked_squares, evaded_ids=())
        message_count = len(play.messages)
        seat_context = play.begin_gm_step(world)
        should_stop = should_stop or len(play.messages) > message_count
    if not walked:
        play.refuse("The party knows no way on from here.")
        return first_context.world
    followers = (ally for ally in party.list_allies(seat_context) if ally.id != leader.id)
    return gather_followers(seat_context, leader, followers, walked)


def gather_followers(
    seat_context: SeatContext,
    leader: Character,
    followers: Iterable[Character],
    trail: Sequence[Square],
) -> World:
    """Put `followers` on the free squares nearest to `leader`, preferring those on its `trail`."""
    knowledge = seat_context.map_knowledge
    scene, board = knowledge.scene, knowledge.board
    assert scene is not None
    assert scene.game_map is not None
    follower_ids = [follower.id for follower in followers if follower.id in board.squares]
    occupied = {
        square
        for character in seat_context.state.characters
        if character.id in board.squares
        and character.id not in follower_ids
        and not character.is_secret
        for square in board.list_covered_squares(character.id)
    }
    end = board.squares[leader.id]
    rear = next((square for square in reversed(trail) if square.get_distance(end) > 1), trail[0])
    step_counts = scene.game_map.compute_step_counts([end], max_steps=_MAX_FORMATION_STEPS)
    rear_counts = scene.game_map.compute_step_counts([rear], max_steps=_MAX_FORMATION_STEPS)
    candidates = sorted(
        step_counts,
        key=lambda s: (
            step_counts[s] + rear_counts.get(s, _MAX_FORMATION_STEPS),
            step_counts[s],
            s,
        ),
    )
    squares = {}
    for key in follower_ids:
        size = board.get_size(key)
        for square in candidates:
            covered = [Square(square.x + x, square.y + y) for x in range(size) for y in range(size)]
            if occupied.isdisjoint(covered) and scene.game_map.can_occupy(square, size):
                squares[key] = square
                occupied.update(covered)
                break
    return seat_context.world.replace_scene(scene.place_tokens(squares))


def _list_landmark_ids(seat_context: SeatContext) -> set[str]:
    """Return the ids of the known containers and located choices, at which a walk stops."""
    containers = list_known_containers(seat_context)
    return {
        *(c.id for c in containers),
        *(e.id for e in landmarks.list_located_choices(seat_context)),
    }


def _follow_route(
    seat_context: SeatContext, play: TablePlay, leader: Character, route: Route
) -> tuple[World, list[Square], bool]:
    """Return the world, the squares walked, and whether something stopped the party."""
    world, path = seat_context.world, [route.path[0]]
    get_knowledge = seat_context.services.get_map_knowledge
    knowledge, is_stopped, moved_count = get_knowledge(world), False, 0
    size = knowledge.board.get_size(leader.id)
    is_noticed = partial(_is_creature_noticed, seat_context, leader)

    def move_leader(world: World) -> World:
        steps = path[moved_count:]
        return play.apply_move(world, leader.id, steps) if len(steps) > 1 else world

    for square, next_square in pairwise(clip_path(world, route.path)):
        game_map = knowledge.board.terrain
        if doors := game_map.list_doors_crossed(square, next_square, size):
            world, moved_count = move_leader(world), len(path) - 1
            if not any(door.is_secret for door in doors):
                world, is_stopped = _open_doors(seat_context, play, world, leader, doors, route)
                knowledge = get_knowledge(world)
                game_map = knowledge.board.terrain
                if is_stopped := is_stopped or is_noticed(knowledge, square):
                    break
        if not game_map.find_path(square, next_square, size=size, max_steps=1):
            impassable = (*world.director.progress.impassable_squares, next_square)
            world = party.update_progress(world, impassable_squares=impassable)
            break
        path.append(next_square)
        if is_stopped := is_noticed(knowledge, next_square):
            break
    world = move_leader(world)
    return world, path, is_stopped or bool(list_due_events(world))


def _open_doors(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    leader: Character,
    doors: Sequence[Door],
    route: Route,
) -> tuple[World, bool]:
    """Return the world, and whether the party stops: a door is locked, or has an event."""
    knowledge = seat_context.services.get_map_knowledge(world)
    assert knowledge.sight is not None
    scene, exploration = knowledge.sight.scene, knowledge.sight.exploration
    locked = {door.id: door.state for door in doors if door.state == "locked"}
    if locked and not route.is_forced:
        play.tell(f"{leader.name} tries a door. It is locked.")
        tried = replace(exploration, doors={**exploration.doors, **locked})
        memory = world.map_memory.replace_exploration(scene.exploration_key, tried)
        return replace(world, map_memory=memory), True
    play.tell(f"{leader.name} {'forces' if locked else 'opens'} a door.")
    for door in doors:
        scene = scene.replace_door(replace(door, state="open"))
    return world.replace_scene(scene), landmarks.has_door_event(world, doors)


def _is_creature_noticed(
    seat_context: SeatContext, leader: Character, knowledge: MapKnowledge, square: Square
) -> bool:
    """Return whether, from `square`, `leader` meets a creature that was not in sight."""
    squares, scene = knowledge.board.squares, knowledge.scene
    assert scene is not None
    hostile_ids = {hostile.id for hostile in party.list_hostiles(seat_context)}

    def can_appear(character: Character) -> bool:
        if not character.hidden:
            return character.id in hostile_ids
        if character.appears_on_sight:
            return True
        is_near = squares[character.id].get_distance(square) <= AMBUSH_DISTANCE_SQUARES
        return is_near and character.id in hostile_ids and not scene.events

    ids = [c.id for c in knowledge.world.state.characters if c.id in squares and can_appear(c)]
    board = knowledge.board.place_token(leader.id, square)
    return bool(ids and knowledge.find_seen_ids(ids, board, [leader.id]))
