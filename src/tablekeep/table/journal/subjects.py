"""The people and scenes whose names link themselves."""

from tablekeep.cache_scope import cache_recent
from tablekeep.table.model.people import Acquaintance
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.model.visible_pages import Subject
from tablekeep.table.seat_context import SeatContext


def list_subjects(seat_context: SeatContext) -> tuple[Subject, ...]:
    """Return those that the viewer knows of. Of equal names, the first is linked."""
    world, scene = seat_context.world, seat_context.scene
    subjects = [
        Subject(f"person:{c.name}", c.name, c.id, remove_secret_passages(c.description))
        for c in seat_context.view_context.visible
    ]
    subjects += _list_met_subjects(world.acquaintances)
    if seat_context.viewer.gm:
        subjects += _list_prepared_subjects(world.scenes)
    elif scene:
        subjects.append(Subject(get_scene_subject_id(scene), scene.name))
    return tuple(subjects)


@cache_recent(8)
def _list_met_subjects(people: tuple[Acquaintance, ...]) -> tuple[Subject, ...]:
    return tuple(Subject(f"person:{p.name}", p.name, "", p.description) for p in people)


@cache_recent(8)
def _list_prepared_subjects(scenes: tuple[Scene, ...]) -> tuple[Subject, ...]:
    cast = (entry for scene in scenes for entry in scene.cast)
    return (
        *(Subject(f"person:{entry.name}", entry.name, "", entry.description) for entry in cast),
        *(Subject(get_scene_subject_id(scene), scene.name, scene.id) for scene in scenes),
    )


def get_scene_subject_id(scene: Scene) -> str:
    return f"scene:{scene.name}"
