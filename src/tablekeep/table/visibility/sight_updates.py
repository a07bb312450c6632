"""Brings a world up to date with what the party sees: exploration, found doors and creatures."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.copying import replace
from tablekeep.rules.play import Play
from tablekeep.rules.state import NEUTRAL, Character
from tablekeep.rules.words import format_list
from tablekeep.table.model.character_ids import renumber_copies, reveal_character
from tablekeep.table.model.exploration import MapMemory, TokenMove
from tablekeep.table.model.world import World
from tablekeep.table.seat_context import TableServices
from tablekeep.table.sight.knowledge import MapKnowledge


def update_sight(
    services: TableServices,
    world: World,
    play: Play[Any] | None,
    glimpsed_ids: Collection[str] = (),
) -> World:
    """Return `world` with its exploration and `out_of_sight` flags current.

    With `play`, secret doors that are seen open are found, and NPCs that appear on sight are
    revealed and announced. `glimpsed_ids` were seen during a move.
    """
    world = _move_explorations(world)
    knowledge = services.get_map_knowledge(world)
    candidates = [c for c in world.state.characters if _is_found_by_sight(knowledge, c)]
    seen_ids = knowledge.find_seen_ids(c.id for c in candidates) if candidates else set()
    world = _store_exploration(knowledge, world)
    scene = knowledge.scene
    unseen_ids = {
        character.id
        for character in candidates
        if character.id not in seen_ids
        and (
            knowledge.has_sight
            if scene and character.id in scene.tokens
            else character.out_of_sight
        )
    }
    if play:
        world = _find_secret_doors(knowledge, world)
        appearing_ids = [
            c.id for c in candidates if c.hidden and (c.id in seen_ids or c.id in glimpsed_ids)
        ]
        world, swapped_ids = renumber_copies(world, appearing_ids)
        world, new_ids = reveal_characters(services, play, world, list(swapped_ids.values()))
        unseen_ids = (unseen_ids - {*swapped_ids, *swapped_ids.values()}) | {
            new for old, new in zip(swapped_ids, new_ids, strict=True) if old in unseen_ids
        }
    changed = [
        replace(character, out_of_sight=is_unseen)
        for character in world.state.characters
        if (is_unseen := character.id in unseen_ids and not character.hidden)
        != character.out_of_sight
    ]
    return replace(world, state=world.state.replace_characters(*changed)) if changed else world


def reveal_characters(
    services: TableServices,
    play: Play[Any],
    world: World,
    character_ids: Sequence[str],
    unseen_ids: Collection[str] = (),
) -> tuple[World, list[str]]:
    """Reveal the characters, add them to any fight, and return their new ids.

    They are announced, except for those in `unseen_ids`, which are marked as out of sight.
    """
    if not character_ids:
        return world, []
    revealed = []
    for character_id in character_ids:
        character = replace(world.state[character_id], out_of_sight=character_id in unseen_ids)
        world = reveal_character(world, character)
        revealed.append(world.state.characters[-1])
    if names := [character.name for character in revealed if not character.out_of_sight]:
        play.tell(f"Enter {format_list(names)}.", tone="warn")
    if names := [character.name for character in revealed if character.out_of_sight]:
        play.whisper(f"In play, but out of sight: {format_list(names)}.")
    revealed_ids = [character.id for character in revealed]
    if combat := services.game.combat:
        joining_ids = [character.id for character in revealed if character.side != NEUTRAL]
        world = replace(world, state=combat.add_fighters(play, world.state, joining_ids))
    return world, revealed_ids


def trace_path(
    knowledge: MapKnowledge, character: Character, path: Sequence[Square]
) -> tuple[World, set[str], list[TokenMove]]:
    """Follow a move in the world before it, and return `(world, glimpsed_ids, seen_moves)`.

    The world has what an observer explored on the way. `seen_moves` are the parts in sight.
    """
    world, sight = knowledge.world, knowledge.sight
    seen_moves = list(_list_seen_moves(knowledge, character, path))
    if not knowledge.is_observer(character):
        return world, {character.id} if seen_moves else set(), seen_moves
    glimpsed_ids: set[str] = set()
    if sight and (squares := path[1:-1]):
        exploration = sight.explore_path(character.id, squares)
        memory = world.map_memory.replace_exploration(sight.scene.exploration_key, exploration)
        world = replace(world, map_memory=memory)
        waiting_ids = {c.id for c in world.state.characters if c.hidden and c.appears_on_sight}
        for square in squares if waiting_ids else ():
            board = knowledge.board.place_token(character.id, square)
            glimpsed_ids |= knowledge.find_seen_ids(waiting_ids, board, [character.id])
    return world, glimpsed_ids, seen_moves


def _list_seen_moves(
    knowledge: MapKnowledge, character: Character, path: Sequence[Square]
) -> Iterator[TokenMove]:
    if character.hidden and not character.appears_on_sight:
        return
    for is_seen, squares in groupby(path, lambda square: knowledge.is_seen_on(character, square)):
        if is_seen and len(seen_path := tuple(squares)) > 1:
            yield TokenMove(character.id, seen_path)


def _is_found_by_sight(knowledge: MapKnowledge, character: Character) -> bool:
    if character.hidden:
        return character.appears_on_sight
    is_affected = knowledge.has_sight or character.out_of_sight
    return is_affected and character.npc and character.id not in knowledge.world.players


def _move_explorations(world: World) -> World:
    """Follow changes to the grid of the shown scene, and to its image."""
    memory: MapMemory = world.map_memory
    for scene in [world.shown_scene] if world.shown_scene else ():
        exploration = memory.explorations.get(scene.exploration_key)
        if exploration and scene.has_map and exploration.placement != scene.image_placement:
            from tablekeep.table.sight.exploring import move_to_grid

            memory = memory.replace_exploration(
                scene.exploration_key, move_to_grid(exploration, scene)
            )
    background = world.shown_scene and world.shown_scene.background
    if background and background.picture != memory.shown_image:
        number = memory.shown_image_number + 1
        memory = replace(memory, shown_image=background.picture, shown_image_number=number)
    return world if memory is world.map_memory else replace(world, map_memory=memory)


def _store_exploration(knowledge: MapKnowledge, world: World) -> World:
    sight = knowledge.sight
    if sight is None or sight.exploration is sight.stored_exploration:
        return world
    memory = world.map_memory.replace_exploration(sight.scene.exploration_key, sight.exploration)
    return replace(world, map_memory=memory)


def _find_secret_doors(knowledge: MapKnowledge, world: World) -> World:
    if (sight := knowledge.sight) is None:
        return world
    scene = sight.scene
    candidates = [
        door
        for door in scene.doors
        if door.is_secret and door.state == "open" == sight.exploration.doors.get(door.id)
    ]
    for observation in sight.observations if candidates else ():
        for door in observation.filter_doors(candidates):
            scene = scene.replace_door(replace(door, is_secret=False))
    return world if scene is sight.scene else world.replace_scene(scene)
