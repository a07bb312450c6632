"""Offers that edit a map's walls, windows, doors, lights and lighting."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TypeVar, get_args

from tablekeep.geometry.model import (
    MAX_MAP_SIDE_SQUARES,
    Door,
    DoorState,
    Light,
    Lighting,
    MapError,
    Point,
    Wall,
    WallKind,
    check_map_limits,
)
from tablekeep.rules.fields import Field, InvalidChoiceError, make_options
from tablekeep.rules.words import make_unique_id
from tablekeep.table.model.scenes import Scene, create_door
from tablekeep.table.model.wall_cutting import cut_walls, find_opening, get_distance
from tablekeep.table.model.world import World
from tablekeep.table.offers.map_editing import POINTS_FIELD, POSITION_FIELD, parse_point
from tablekeep.table.offers.scenes import make_scene_edit_offer
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay

SNAP_RADIUS_SQUARES = 0.6

_Item = TypeVar("_Item", Door, Light)

_UNDO_SUMMARY = "The map changes."
_KEEP = "keep"
_KIND_FIELD = Field("choice", "kind", "Kind", "wall", options=make_options(*get_args(WallKind)))
_OPENING_FIELD = replace(POSITION_FIELD, help="A point on a wall, or both ends: 4,3 5,3")
_SECRET_FIELD = Field("toggle", "secret", "Secret", False)
_DOOR_FIELDS = (
    Field("text", "door", "Door", "", required=True),
    Field("choice", "state", "State", _KEEP, options=make_options(_KEEP, *get_args(DoorState))),
    Field("choice", "secrecy", "Secrecy", _KEEP, options=make_options(_KEEP, "secret", "visible")),
)
_LIGHT_ID_FIELD = Field("text", "light", "Light", "", required=True)
_LIGHT_FIELDS = (
    Field("number", "radius", "Radius in squares", 6, low=1, high=MAX_MAP_SIDE_SQUARES),
    Field("text", "colour", "Colour", Light("", (0, 0), 1).colour, required=True),
)


def list_wall_offers(scene: Scene) -> Iterator[TableOffer]:
    if not scene.has_map:
        return
    make_offer = partial(make_scene_edit_offer, scene, undo_summary=_UNDO_SUMMARY)
    corners_field = replace(POINTS_FIELD, help="Two opposite corners, such as: 2,3 8,7")
    lighting_options = make_options(*get_args(Lighting))
    lighting_field = Field(
        "choice", "lighting", "Lighting", scene.lighting, options=lighting_options
    )
    yield make_offer("add-room", "Add a room", _add_room, corners_field)
    yield make_offer("add-wall", "Add a wall", _add_wall, POINTS_FIELD, _KIND_FIELD)
    yield make_offer("add-door", "Add a door", _add_door, _OPENING_FIELD, _SECRET_FIELD)
    yield make_offer("add-window", "Add a window", _add_window, _OPENING_FIELD)
    yield make_offer("edit-door", "Change a door", _edit_door, *_DOOR_FIELDS)
    yield make_offer("add-light", "Add a light", _add_light, POSITION_FIELD, *_LIGHT_FIELDS)
    yield make_offer("edit-light", "Change a light", _edit_light, _LIGHT_ID_FIELD, *_LIGHT_FIELDS)
    yield make_offer("erase-wall", "Remove a wall, door or light", _erase_nearest, POSITION_FIELD)
    yield make_offer("lighting", "Set the lighting", replace, lighting_field)
    yield TableOffer(
        f"forget-explored:{scene.id}",
        "Forget what was explored",
        partial(_forget_explored, scene),
        hide_button=True,
        undo_summary=_UNDO_SUMMARY,
    )


def _add_room(scene: Scene, points: str) -> Scene:
    """Add four walls, around any doors and windows that are already on their lines."""
    corners = _parse_points(scene, points)
    if len(corners) != 2 or any(first == second for first, second in zip(*corners, strict=True)):
        raise InvalidChoiceError("A room needs two opposite corners, such as 2,3 8,7.")
    (left, top), (right, bottom) = corners
    outline = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    sides = cut_walls((Wall(*ends) for ends in pairwise(outline)), (*scene.walls, *scene.doors))
    return _check_limits(replace(scene, walls=(*scene.walls, *sides)))


def _add_wall(scene: Scene, points: str, kind: WallKind) -> Scene:
    polyline = pairwise(_parse_points(scene, points))
    if not (walls := [Wall(start, end, kind) for start, end in polyline if start != end]):
        raise InvalidChoiceError("A wall needs two different points.")
    return _insert_walls(scene, walls)


def _add_window(scene: Scene, at: str) -> Scene:
    return _insert_walls(scene, [Wall(*_parse_opening(scene, at), "window")])


def _insert_walls(scene: Scene, walls: Sequence[Wall]) -> Scene:
    added = cut_walls(walls, scene.doors)
    return _check_limits(replace(scene, walls=(*cut_walls(scene.walls, walls), *added)))


def _add_door(scene: Scene, at: str, secret: bool) -> Scene:
    door = create_door(*_parse_opening(scene, at), is_secret=secret)
    span = (Wall(door.start, door.end),)
    if cut_walls(span, scene.doors) != span:
        raise InvalidChoiceError("There is a door there already.")
    door = replace(door, id=make_unique_id(door.id, {other.id for other in scene.doors}))
    walls = cut_walls(scene.walls, span)
    return _check_limits(replace(scene, walls=walls, doors=(*scene.doors, door)))


def _edit_door(scene: Scene, door: str, state: DoorState, secrecy: str) -> Scene:
    old = _find_item(scene.doors, door, "door")
    is_secret = old.is_secret if secrecy == _KEEP else secrecy == "secret"
    if state not in get_args(DoorState):
        state = "closed" if is_secret and old.state == "open" and secrecy != _KEEP else old.state
    return scene.replace_door(replace(old, state=state, is_secret=is_secret))


def _add_light(scene: Scene, at: str, radius: int, colour: str) -> Scene:
    light_id = make_unique_id("light", {light.id for light in scene.lights})
    light = Light(light_id, parse_point(scene, at), radius, _parse_colour(colour))
    return _check_limits(replace(scene, lights=(*scene.lights, light)))


def _edit_light(scene: Scene, light: str, radius: int, colour: str) -> Scene:
    old = _find_item(scene.lights, light, "light")
    new = replace(old, radius=radius, colour=_parse_colour(colour))
    return replace(scene, lights=tuple(new if item is old else item for item in scene.lights))


def _erase_nearest(scene: Scene, at: str) -> Scene:
    """Remove a light, a door or a wall. A door becomes wall, so that no room opens by mistake."""
    point = parse_point(scene, at)

    def measure_item(item: Light | Door | Wall) -> float:
        return (
            math.dist(item.position, point) / 2
            if isinstance(item, Light)
            else get_distance(item, point)
        )

    items: tuple[Light | Door | Wall, ...] = (*scene.lights, *scene.doors, *scene.walls)
    nearest = min(items, key=measure_item, default=None)
    if nearest is None or measure_item(nearest) > SNAP_RADIUS_SQUARES:
        raise InvalidChoiceError("There is no wall, door or light there.")
    if isinstance(nearest, Light):
        return replace(scene, lights=tuple(item for item in scene.lights if item is not nearest))
    if isinstance(nearest, Door):
        doors = tuple(door for door in scene.doors if door is not nearest)
        walls = (*scene.walls, Wall(nearest.start, nearest.end))
        return _check_limits(replace(scene, doors=doors, walls=walls))
    return replace(scene, walls=tuple(wall for wall in scene.walls if wall is not nearest))


def _forget_explored(scene: Scene, play: TablePlay, world: World) -> World:
    return world.replace_scene(replace(scene, exploration_id=play.create_id(), lifted=()))


def _parse_points(scene: Scene, text: str) -> list[Point]:
    return [parse_point(scene, pair) for pair in text.split()]


def _parse_opening(scene: Scene, text: str) -> tuple[Point, Point]:
    """Return the two points in `text`, or an opening in the wall that is nearest to its one."""
    match _parse_points(scene, text):
        case [start, end] if start != end:
            return start, end
        case [point]:
            wall = min(scene.walls, key=lambda wall: get_distance(wall, point), default=None)
            if wall is None or get_distance(wall, point) > SNAP_RADIUS_SQUARES:
                raise InvalidChoiceError("There is no wall there. Pick a point on a wall.")
            return find_opening(scene.walls, wall, point)
    raise InvalidChoiceError("Give one point on a wall, or two different ends.")


def _parse_colour(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise InvalidChoiceError(f"Colour: Write it as #ffd9a0, not “{text[:40]}”.")
    return text.lower()


def _find_item(items: Sequence[_Item], item_id: str, noun: str) -> _Item:
    for item in items:
        if item.id == item_id:
            return item
    raise InvalidChoiceError(f"The map has no {noun} with the id “{item_id[:40]}”.")


def _check_limits(scene: Scene) -> Scene:
    try:
        check_map_limits(len(scene.walls), len(scene.doors), len(scene.lights))
    except MapError as error:
        raise InvalidChoiceError(str(error)) from None
    return scene
