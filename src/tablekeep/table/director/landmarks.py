"""The events that have a location, as a walking party meets them."""

from collections.abc import Sequence

from tablekeep.geometry.model import Door, Square
from tablekeep.rules.adventure.areas import list_area_squares
from tablekeep.table.director import routes
from tablekeep.table.model.scene_events import Area, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.scene_triggers import is_hostile, list_area_doors, list_armed_events
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story.choices import is_within_reach
from tablekeep.table.story.outcomes import find_speaker, get_active_scene


def list_located_choices(seat_context: SeatContext) -> list[SceneEvent]:
    """Return the choices whose location the party has seen, and which would be open there."""
    world, knowledge = seat_context.world, seat_context.map_knowledge
    if (scene := knowledge.scene) is None:
        return []

    def is_noticed(event: SceneEvent) -> bool:
        speaker = find_speaker(seat_context.game, world, event)
        if event.speaker and (speaker is None or is_hostile(speaker)):
            return False
        squares = filter(scene.contains_square, list_area_squares(event.at))
        return any(routes.is_known(knowledge, square) for square in squares)

    return [e for e in list_armed_events(world) if e.when == "choice" and e.at and is_noticed(e)]


def list_reach_squares(scene: Scene, area: Area) -> set[Square]:
    """Return the squares from which a choice at `area` is open."""
    grown = tuple(
        (max(0, x - 1), max(0, y - 1), width + 2, height + 2) for x, y, width, height in area
    )
    squares = filter(scene.contains_square, list_area_squares(grown))
    return {square for square in squares if is_within_reach(scene, area, square)}


def has_door_event(world: World, doors: Sequence[Door]) -> bool:
    areas = (event.at for event in list_armed_events(world) if event.when == "door")
    watched = (door for area in areas for door in list_area_doors(get_active_scene(world), area))
    return not {door.id for door in doors}.isdisjoint(door.id for door in watched)
