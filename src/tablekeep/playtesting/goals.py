"""The scenes, rooms and keys of an adventure, and which of them a world shows as reached."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tablekeep.geometry.model import Door, Square
from tablekeep.playtesting.rooms import list_rooms
from tablekeep.rules.inventory import get_item_key
from tablekeep.table.model.scenes import Scene, get_midpoint
from tablekeep.table.model.world import World
from tablekeep.table.sight.known_map import KnownMap

GoalKind = Literal["scene", "room", "door", "flag", "item"]


class Goal(NamedTuple):
    """`key` is a room's index, a door's id, a flag or an item's key. The last two have no scene."""

    kind: GoalKind
    scene_id: str
    key: str = ""


class GoalDescription(NamedTuple):
    name: str
    square: Square | None = None


def list_goals(world: World) -> dict[Goal, GoalDescription]:
    """Return every scene, room, and locked or secret door, and each flag or item that is needed."""
    goals = {Goal("scene", s.id): GoalDescription(f"The scene “{s.name}”") for s in world.scenes}
    for scene in world.scenes:
        for index, room in enumerate(list_rooms(scene)):
            label = f" “{room.name}”" if room.name else ""
            name = f"The room{label} at {room.centre.x},{room.centre.y}"
            goals[Goal("room", scene.id, str(index))] = GoalDescription(name, room.centre)
        for door in filter(is_barred, scene.doors):
            square = Square(*map(int, get_midpoint(door)))
            name = f"The {'secret' if door.is_secret else 'locked'} door at {square.x},{square.y}"
            goals[Goal("door", scene.id, door.id)] = GoalDescription(name, square)
    for event in (event for scene in world.scenes for event in scene.events):
        for flag in event.requires:
            goals[Goal("flag", "", flag)] = GoalDescription(f"The flag “{flag}”")
        for item in event.then.take if event.when == "choice" else ():
            goals[Goal("item", "", get_item_key(item))] = GoalDescription(f"The item “{item}”")
    return goals


def is_barred(door: Door) -> bool:
    return door.state == "locked" or (door.is_secret and door.state != "open")


def list_reached_map_goals(prepared: Scene, world: World) -> Iterator[Goal]:
    """Yield the doors that are no longer barred, and the rooms that were opened up and seen."""
    scene = world.get_scene(prepared.id)
    yield from (Goal("door", scene.id, door.id) for door in scene.doors if not is_barred(door))
    if scene.game_map is None or not (rooms := list_rooms(prepared)):
        return
    connected = scene.game_map.compute_step_counts(scene.starts)
    exploration = world.map_memory.explorations.get(scene.exploration_key)
    known_map = KnownMap(scene, exploration) if exploration else None
    for index, room in enumerate(rooms):
        if room.centre in connected and (
            known_map is None or any(known_map.contains_squares([s]) for s in room.squares)
        ):
            yield Goal("room", scene.id, str(index))
