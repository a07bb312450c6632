"""Character ids. Players receive them, so an id holds only a name that players were shown."""

import re
from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from tablekeep.rules.copying import replace
from tablekeep.rules.state import Character
from tablekeep.rules.words import make_unique_id, make_unique_name
from tablekeep.table.model.world import World

# Hidden characters have a separate namespace. Otherwise the numeric suffix in the id of a visible
# character with the same name would show that they exist.
_HIDDEN_PREFIX = "npc--"


def create_character_id(world: World, character: Character) -> str:
    """Return an unused id, made from the character's name."""
    used_ids = _list_used_ids(world, character.name)
    if character.hidden:
        stems = {i.removeprefix(_HIDDEN_PREFIX) for i in used_ids if i.startswith(_HIDDEN_PREFIX)}
        return _HIDDEN_PREFIX + make_unique_id(character.name, stems)
    return make_unique_id(f"npc {character.name}" if character.npc else character.name, used_ids)


def reveal_character(world: World, character: Character) -> World:
    """Make `character` visible, with a unique name and an id that contains no earlier name."""
    other_characters = [c for c in world.state.characters if c.id != character.id]
    name = make_unique_name(character.name, (c.name for c in other_characters if not c.hidden))
    # Moved to the end of the list, since the index would reveal when the character was added.
    revealed = replace(character, hidden=False, name=name)
    world = replace(world, state=replace(world.state, characters=(*other_characters, revealed)))
    return _update_revealed_id(world, revealed)


def _update_revealed_id(world: World, character: Character) -> World:
    """Assign a new id to a character who was just revealed, unless the id matches their name."""
    stem = make_unique_id(character.name, ())
    if re.fullmatch(rf"{_HIDDEN_PREFIX}{stem}|npc-{stem}(-\d+)?", character.id):
        return world
    new_id = _HIDDEN_PREFIX + stem
    if new_id in _list_used_ids(world, character.name):
        new_id = create_character_id(world, character)
    # The portrait stays under the old id too, since undo does not cover portraits.
    portraits = {**world.portraits, **_replace_ids(world.portraits, {character.id: new_id})}
    return _replace_references(replace(world, portraits=portraits), {character.id: new_id})


def renumber_copies(world: World, character_ids: Collection[str]) -> tuple[World, dict[str, str]]:
    """Give these hidden copies their group's lowest numbers, by swapping with other hidden ones.

    Otherwise "Goblin 3" would tell players of two more. Returns each one's new id, by its old id.
    """
    state = world.state
    new_ids: dict[str, str] = {}
    for character in sorted((state[i] for i in character_ids), key=_get_copy_number):
        siblings = (
            other
            for other in state.characters
            if other.hidden
            and (other.group or other.name) == character.group
            and other.id not in new_ids.values()
            and 0 < _get_copy_number(other) < _get_copy_number(character)
            and world.portraits.get(other.id) == world.portraits.get(character.id)
        )
        new_ids[character.id] = min(siblings, key=_get_copy_number, default=character).id
    old_ids = {new_id: old_id for old_id, new_id in new_ids.items()}
    permutation = {old_id: new_id for old_id, new_id in new_ids.items() if old_id != new_id}
    for displaced_id in old_ids.keys() - new_ids.keys():
        vacant_id = displaced_id
        while vacant_id in old_ids:
            vacant_id = old_ids[vacant_id]
        permutation[displaced_id] = vacant_id
    if not permutation:
        return world, new_ids
    renamed = (
        replace(state[old_id], name=state[new_id].name, group=state[new_id].group)
        for old_id, new_id in permutation.items()
    )
    world = replace(world, state=state.replace_characters(*renamed))
    return _replace_references(world, permutation), new_ids


def _get_copy_number(character: Character) -> int:
    """Return 3 for "Goblin 3" in the group "Goblin", 1 without a group, and otherwise 0."""
    suffix = character.name.removeprefix(f"{character.group} ") if character.group else "1"
    return int(suffix) if suffix.isdecimal() else 0


def _replace_references(world: World, new_ids: Mapping[str, str]) -> World:
    references = {
        name: _replace_ids(getattr(world, name), new_ids)
        for name in ("state", "players", "travelling_ids")
    }
    scenes = tuple(
        scene
        if scene.tokens.keys().isdisjoint(new_ids)
        else replace(scene, tokens=_replace_ids(scene.tokens, new_ids))
        for scene in world.scenes
    )
    moves = {
        name: _replace_ids(getattr(world.map_memory, name), new_ids)
        for name in ("gm_moves", "public_moves")
    }
    memory = replace(world.map_memory, **moves)
    return replace(world, scenes=scenes, map_memory=memory, **references)


def _list_used_ids(world: World, name: str) -> set[str]:
    """Return the ids that a new character called `name` cannot have."""
    # A new character must not inherit the portrait of a removed one with the same name.
    used_ids = {*(character.id for character in world.state.characters), *world.portraits}
    # Records of people are matched by id. One with the same name is replaced in any case, and its
    # id stays free so that replaying the action that added that person gives the same id.
    used_ids |= {person.id for person in world.acquaintances if person.name != name}
    # A suspended NPC's id is also the key of its record among the people met, and undo restores it.
    return used_ids | {npc.character["id"] for scene in world.scenes for npc in scene.npcs}


def _replace_ids(node: Any, new_ids: Mapping[str, str]) -> Any:
    """Return `node` with each string that is a key of `new_ids` replaced. The rest is reused."""
    if isinstance(node, str):
        return new_ids.get(node, node)
    if not node or isinstance(node, int):
        return node
    if type(node) is tuple:
        items = tuple([_replace_ids(item, new_ids) for item in node])
        return node if items == node else items
    if isinstance(node, Mapping):
        mapping = dict(_replace_ids(tuple(node.items()), new_ids))
        return node if mapping == node else mapping
    if is_dataclass(node) and not isinstance(node, type):
        values = ((f.name, getattr(node, f.name)) for f in fields(node) if f.init)
        changes = {
            name: new for name, old in values if (new := _replace_ids(old, new_ids)) is not old
        }
        return replace(node, **changes) if changes else node
    return node
