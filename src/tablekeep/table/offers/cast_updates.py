"""Applies an edit of a cast entry to the NPCs that were already made from it."""

from dataclasses import replace

from tablekeep.files.character_resolver import get_template_name
from tablekeep.rules.state import Character
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import MAX_NAME_LENGTH
from tablekeep.table.model.adventures import CastEntry, SuspendedNpc
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers.manage_characters import rename_character
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_cast import parse_suspended_npc
from tablekeep.table.seat_context import SeatContext


def describe_edit_scope(scene: Scene, entry: CastEntry) -> str:
    """Return which edits of `entry` wait for a reset, or "" if none does."""
    if not _is_spawned(scene, entry):
        return ""
    if _has_unique_name(scene, entry):
        return "They are already in play. How many and their visibility change at the next reset."
    return "They are in play with others of this name, so this applies when the scene is reset."


def update_spawned_npcs(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    scene: Scene,
    entry: CastEntry,
    edited: CastEntry,
) -> World:
    """Copy the values in which `edited` differs from `entry` to the NPCs named after `entry`."""
    if not (_is_spawned(scene, entry) and _has_unique_name(scene, entry)):
        return world
    has_new_portrait = edited.portrait != entry.portrait

    def update_suspended(npc: SuspendedNpc) -> SuspendedNpc:
        character = parse_suspended_npc(npc, seat_context.game)
        if get_template_name(character) != entry.name:
            return npc
        return replace(
            npc,
            character=to_stored(_apply_edit(character, entry, edited)),
            portrait=edited.portrait if has_new_portrait else npc.portrait,
        )

    if scene.id != world.active_scene_id:
        return world.replace_scene(replace(scene, npcs=tuple(map(update_suspended, scene.npcs))))
    npcs = [c for c in world.state.characters if c.npc and get_template_name(c) == entry.name]
    for npc_id in (npc.id for npc in npcs):
        npc = world.state[npc_id]
        updated = _apply_edit(npc, entry, edited)
        world = rename_character(seat_context, npc, play, world, updated.name, updated.side)
        updated = replace(
            _apply_edit(world.state[npc_id], entry, edited), name=updated.name, group=updated.group
        )
        world = replace(world, state=world.state.replace_characters(updated))
        if has_new_portrait:
            portraits = {**world.portraits, npc_id: edited.portrait}
            world = replace(world, portraits={key: id_ for key, id_ in portraits.items() if id_})
    return world


def _is_spawned(scene: Scene, entry: CastEntry) -> bool:
    return scene.visit is not None and entry.id in scene.visit.spawned_cast_ids


def _has_unique_name(scene: Scene, entry: CastEntry) -> bool:
    """NPCs are matched by name, since those of a format 1 table have no `cast_id`."""
    return sum(other.name == entry.name for other in scene.cast) == 1


def _apply_edit(npc: Character, entry: CastEntry, edited: CastEntry) -> Character:
    changes = {
        key: getattr(edited, key)
        for key in ("side", "description", "secrets")
        if getattr(edited, key) != getattr(entry, key)
    }
    if edited.name != entry.name:
        number = npc.name.rpartition(" ")[2]
        suffix = f" {number}" if npc.group and number.isdecimal() else ""
        changes["name"] = edited.name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
        changes["group"] = edited.name if npc.group else ""
    return replace(npc, **changes)
