"""Which scenes follow which, and changes to the list of scenes that keep exits valid."""

from collections.abc import Collection
from dataclasses import replace

from tablekeep.table.model.event_references import replace_reference
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World


def list_next_scenes(world: World, scene: Scene) -> list[Scene]:
    """Return the scene's exits or, if it has none, the next scene of its adventure."""
    if scene.exits or scene.is_ending or not scene.adventure_id:
        return [found for scene_id in scene.exits if (found := world.find_scene(scene_id))]
    next_scene = world.find_adjacent_scene(scene, 1)
    return [next_scene] if next_scene else []


def move_scene(world: World, scene: Scene, index: int) -> World:
    """Put `scene` at `index` among the scenes with its `adventure_id`, or last if it is beyond."""
    scenes = [other for other in world.scenes if other.id != scene.id]
    indexes = [i for i, other in enumerate(scenes) if other.adventure_id == scene.adventure_id]
    end_index = indexes[-1] + 1 if indexes else len(scenes)
    scenes.insert(indexes[index] if index < len(indexes) else end_index, scene)
    return replace(world, scenes=tuple(scenes))


def delete_scenes(world: World, scene_ids: Collection[str]) -> World:
    """An exit or an event that leads to a deleted scene then leads to what followed it."""

    def bypass_deleted(scene: Scene) -> Scene:
        if not any(exit_id in scene_ids for exit_id in scene.exits):
            return scene
        queue = list(scene.exits)
        for exit_id in queue:
            if exit_id in scene_ids and (deleted := world.find_scene(exit_id)):
                queue += [s.id for s in list_next_scenes(world, deleted) if s.id not in queue]
        exits = tuple(i for i in queue if i not in scene_ids and i != scene.id)
        return replace(scene, exits=exits, is_ending=not exits)

    def redirect_events(scene: Scene) -> Scene:
        for target_id in {outcome.go_to for event in scene.events for outcome in event.outcomes}:
            if target_id in scene_ids:
                next_ids = bypass_deleted(replace(scene, exits=(target_id,))).exits
                scene = replace_reference(scene, "scene", target_id, next(iter(next_ids), ""))
        return scene

    remaining = (scene for scene in world.scenes if scene.id not in scene_ids)
    scenes = tuple(redirect_events(bypass_deleted(scene)) for scene in remaining)
    adventure = world.running_adventure
    current = adventure and adventure.scene_id in scene_ids and world.find_scene(adventure.scene_id)
    result = replace(world, scenes=scenes)
    if adventure and current:
        # The adventure resumes at the first scene that followed the deleted one.
        exits = tuple(scene.id for scene in list_next_scenes(world, current))
        next_ids = bypass_deleted(replace(current, exits=exits)).exits
        result = result.replace_adventure(replace(adventure, scene_id=next(iter(next_ids), "")))
    return result
