"""Leaving, entering and resetting scenes. Only the active scene's NPCs are in the game's state."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.fields import Option, make_choice_field
from tablekeep.rules.state import NEUTRAL, PARTY, Character
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import make_unique_id, make_unique_name
from tablekeep.table import scene_cast
from tablekeep.table.journal.rendering import format_public_text
from tablekeep.table.model.adventures import CastEntry, SceneVisit, SuspendedNpc
from tablekeep.table.model.character_ids import create_character_id
from tablekeep.table.model.scene_events import EventRoll, EventRuling
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters, manage_characters
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.pack_io.pack_uploads import find_template_portrait
from tablekeep.table.scene_triggers import update_triggers
from tablekeep.table.seat_context import SeatContext


def show_scene(seat_context: SeatContext, play: TablePlay, world: World, scene: str) -> World:
    """Show the scene with the id `scene`, and make it the active one."""
    is_entering = scene != world.active_scene_id
    if is_entering:
        world = leave_scene(seat_context, play, world, world.get_scene(scene))
    shown = world.get_scene(scene)
    play.announce_text(f"Scene: {shown.name.removesuffix('.')}.", tone="magic")
    play.record_event("place", shown.name)
    if text := format_public_text(shown.text):
        play.announce_text(text)
    world = replace(world, scene=scene, state=seat_context.game.enter_scene(world.state, scene))
    world = world.replace_scene(shown.place_party(world.state.party, world.state))
    adventure = world.find_adventure(shown.adventure_id)
    if adventure and adventure.status != "finished":
        adventure = replace(adventure, status="started", scene_id=scene)
        world = replace(world.replace_adventure(adventure), adventure_id=adventure.id)
    return _enter_scene(seat_context, play, world, scene) if is_entering else world


def describe_scene_exit(seat_context: SeatContext, destination: Scene | None = None) -> str:
    """Return the warning for going to `destination`, or "" if that ends no fight."""
    world = seat_context.world
    is_leaving = destination is None or destination.id != world.active_scene_id
    return "This ends the fight." if is_leaving and _ends_fight(world, destination) else ""


def leave_scene(
    seat_context: SeatContext, play: TablePlay, world: World, destination: Scene | None = None
) -> World:
    """Suspend the active scene's NPCs and challenges, and leave no scene active."""
    if (scene := world.active_scene) is None:
        return world
    if seat_context.game.combat and _ends_fight(world, destination):
        world = replace(world, state=seat_context.game.combat.end_fight(play, world.state))
    world = _suspend_events(_suspend_challenges(seat_context, world, scene), scene.id)
    for character in list_scene_npcs(world):
        if destination and character.id in destination.tokens:
            world = world.replace_scene(world.get_scene(scene.id).remove_token(character.id))
            continue
        # One whose only token is on another map was placed there in advance.
        candidates = (s for s in (scene, *world.scenes) if character.id in s.tokens)
        world = suspend_npc(seat_context, play, world, character.id, next(candidates, scene).id)
    return replace(world, active_scene_id="")


def clear_scene(seat_context: SeatContext, play: TablePlay, world: World, scene_id: str) -> World:
    """Restore the scene as it was prepared. If it was active, no scene is active afterwards."""
    if scene_id == world.active_scene_id:
        world = leave_scene(seat_context, play, world)
    scene = world.get_scene(scene_id)
    world = _restore_flags(world, scene)
    return world.replace_scene(replace(scene.restore_prepared(), exploration_id=play.create_id()))


def reset_scene(seat_context: SeatContext, scene_id: str, play: TablePlay, world: World) -> World:
    is_active = scene_id == world.active_scene_id
    old_tokens = world.get_scene(scene_id).tokens
    world = clear_scene(seat_context, play, world, scene_id)
    scene = world.get_scene(scene_id)
    play.whisper(f"“{scene.name}” is reset to how it was prepared.")
    if not is_active:
        return world
    scene = scene.place_party(world.state.party, world.state)
    kept = {k: s for k, s in old_tokens.items() if k in world.state and k not in scene.tokens}
    return _enter_scene(seat_context, play, world.replace_scene(scene.place_tokens(kept)), scene_id)


def list_scene_npcs(world: World) -> list[Character]:
    """Return the NPCs in the state that would not leave the active scene with the party."""
    return [
        character
        for character in world.state.characters
        if character.npc
        and not _has_joined_party(world, character)
        and character.id not in world.travelling_ids
    ]


def suspend_npc(
    seat_context: SeatContext, play: TablePlay, world: World, character_id: str, scene_id: str
) -> World:
    """Move an NPC from the state into the scene `scene_id`, with its token there if it has one."""
    scene = world.get_scene(scene_id)
    npc = SuspendedNpc(
        make_unique_id(character_id, {other.id for other in scene.npcs}),
        to_stored(world.state[character_id]),
        scene.tokens.get(character_id),
        world.portraits.get(character_id, ""),
    )
    world = manage_characters.remove_character(seat_context, play, world, character_id)
    scene = world.get_scene(scene_id)
    return world.replace_scene(replace(scene, npcs=(*scene.npcs, npc)))


def restore_npcs(
    seat_context: SeatContext, world: World, npcs: Iterable[SuspendedNpc]
) -> tuple[World, list[Character]]:
    """Add `npcs` to the state, and their tokens to the active scene. A free id is kept."""
    restored = []
    for npc in npcs:
        state, character = world.state, scene_cast.parse_suspended_npc(npc, seat_context.game)
        peer_names = (c.name for c in state.characters if character.hidden or not c.hidden)
        character = replace(character, name=make_unique_name(character.name, peer_names))
        if character.id in state or world.portraits.get(character.id, "") != npc.portrait:
            character = replace(character, id=create_character_id(world, character))
        world = replace(world, state=replace(state, characters=(*state.characters, character)))
        world = _set_portrait(world, [character.id], npc.portrait)
        if npc.square and (scene := world.active_scene) and scene.contains_square(npc.square):
            world = world.replace_scene(scene.place_tokens({character.id: npc.square}))
        restored.append(character)
    return world, restored


def spawn_cast(seat_context: SeatContext, play: TablePlay, world: World) -> World:
    """Add to the state each cast entry of the active scene that has not been added before."""
    scene = world.active_scene
    assert scene is not None
    spawned_ids = []
    for entry in scene_cast.list_unspawned_entries(scene):
        loaded = scene_cast.load_cast_entry(entry, seat_context.game, seat_context.context)
        if isinstance(loaded, str):
            play.whisper(loaded, tone="warn")
            continue
        # Announcing a visible NPC would betray one that stands behind a wall.
        is_unseen = entry.visibility == "visible" and entry.squares and scene.limits_sight
        changes = {"hidden": True, "appears_on_sight": True} if is_unseen else {}
        if entry.portrait:
            loaded = replace(loaded, portrait="")
        world = add_characters.add_group(seat_context, play, world, loaded, entry.count, **changes)
        template = seat_context.context.content.creatures.get(entry.creature)
        picture = find_template_portrait(seat_context, template) if template else None
        portrait = entry.portrait or (picture.id if picture else "")
        world = _place_spawned(world, scene.id, replace(entry, portrait=portrait))
        spawned_ids.append(entry.id)
    scene = world.get_scene(scene.id)
    visit = scene.visit or record_visit(scene)
    visit = replace(visit, spawned_cast_ids=(*visit.spawned_cast_ids, *spawned_ids))
    return world.replace_scene(replace(scene, visit=visit))


def record_visit(scene: Scene) -> SceneVisit:
    return SceneVisit(
        prepared_doors=scene.doors, prepared_fog=scene.fog, prepared_lifted=scene.lifted
    )


def update_challenges(
    seat_context: SeatContext, play: TablePlay, world: World, edited: Scene
) -> World:
    """Store `edited`. If it is active, the state's prepared challenges follow the edit."""
    if edited.id != world.active_scene_id:
        return world.replace_scene(edited)
    world = _suspend_challenges(seat_context, world, world.get_scene(edited.id))
    edited = replace(edited, visit=world.get_scene(edited.id).visit)
    return _prepare_challenges(seat_context, play, world.replace_scene(edited), edited)


def list_travel_offers(seat_context: SeatContext, character: Character) -> Iterator[TableOffer]:
    """Yield the GM's offers that take an NPC along, leave it here or move it to another scene."""
    world = seat_context.world
    if not (seat_context.viewer.gm and character.npc and world.scenes):
        return
    make_offer = partial(TableOffer, group=manage_characters.OFFER_GROUP)
    if character.id in world.travelling_ids:
        yield make_offer("leave-here", "Leave in this scene", partial(_stop_travelling, character))
    elif not _has_joined_party(world, character):
        yield make_offer(
            "take-along", "Take along to other scenes", partial(_start_travelling, character)
        )
    if character.id not in world.players and (options := _list_destinations(world)):
        yield make_offer(
            "move-to-scene",
            "Move to another scene",
            partial(_move_npc, seat_context, character),
            fields=(make_choice_field("scene", "Scene", options),),
        )


def _list_destinations(world: World) -> tuple[Option, ...]:
    """Return the other scenes, without those of finished adventures."""
    names = {a.id: a.name for a in world.adventures if a.status != "finished"} | {"": ""}
    return tuple(
        Option(scene.id, scene.name, names[scene.adventure_id])
        for scene in world.scenes
        if scene.adventure_id in names and scene.id not in (world.active_scene_id, world.scene)
    )


def _start_travelling(character: Character, play: TablePlay, world: World) -> World:
    play.whisper(f"{character.name} will come along to the next scene.")
    return replace(world, travelling_ids=(*world.travelling_ids, character.id))


def _stop_travelling(character: Character, play: TablePlay, world: World) -> World:
    play.whisper(f"{character.name} will stay in this scene.")
    scenes = tuple(
        scene if scene.id == world.active_scene_id else scene.remove_token(character.id)
        for scene in world.scenes
    )
    travelling_ids = tuple(other for other in world.travelling_ids if other != character.id)
    return replace(world, scenes=scenes, travelling_ids=travelling_ids)


def _move_npc(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World, scene: str
) -> World:
    play.tell(f"Exit {character.name}.")
    play.whisper(f"{character.name} waits in “{world.get_scene(scene).name}”.")
    return suspend_npc(seat_context, play, world, character.id, scene)


def fetch_npc(
    seat_context: SeatContext, scene_id: str, npc: SuspendedNpc, play: TablePlay, world: World
) -> World:
    """Bring a suspended NPC of the scene `scene_id` into play."""
    scene = world.get_scene(scene_id)
    world = world.replace_scene(replace(scene, npcs=tuple(n for n in scene.npcs if n is not npc)))
    arriving = replace(npc, square=None, character={**npc.character, "out_of_sight": False})
    world, (character,) = restore_npcs(seat_context, world, [arriving])
    add_characters.check_character_count(len(world.state.characters))
    if character.hidden:
        play.whisper(f"Waiting unseen: {character.name}.")
        return world
    play.tell(f"Enter {character.name}.")
    combat = seat_context.game.combat
    if combat is None or character.side == NEUTRAL or combat.is_out(character):
        return world
    return replace(world, state=combat.add_fighters(play, world.state, [character.id]))


def _enter_scene(seat_context: SeatContext, play: TablePlay, world: World, scene_id: str) -> World:
    scene = world.get_scene(scene_id)
    world = replace(world.replace_scene(replace(scene, npcs=())), active_scene_id=scene_id)
    world, _ = restore_npcs(seat_context, world, scene.npcs)
    add_characters.check_character_count(len(world.state.characters))
    world = _prepare_challenges(seat_context, play, spawn_cast(seat_context, play, world), scene)
    return update_triggers(seat_context.game, world)


def _suspend_events(world: World, scene_id: str) -> World:
    """Forget the scene's due triggers and open checks, so that coming back is an arrival."""
    scene, state = world.get_scene(scene_id), world.state
    if not (scene.events and scene.visit):
        return world
    visit = replace(scene.visit, due_events=(), trigger_signals={})
    state = state.close_requests(
        [*state.list_requests(EventRuling), *state.list_requests(EventRoll)]
    )
    return replace(world.replace_scene(replace(scene, visit=visit)), state=state)


def _restore_flags(world: World, scene: Scene) -> World:
    if not (previous_flags := scene.visit.previous_flags if scene.visit else {}):
        return world
    values = dict.fromkeys(world.flags.get(scene.adventure_id, ()), True) | dict(previous_flags)
    flags = tuple(sorted(flag for flag, is_set in values.items() if is_set))
    return replace(world, flags={**world.flags, scene.adventure_id: flags})


def _place_spawned(world: World, scene_id: str, entry: CastEntry) -> World:
    spawned_ids = [character.id for character in world.state.characters[-entry.count :]]
    scene = world.get_scene(scene_id)
    squares = dict(zip(spawned_ids, filter(scene.contains_square, entry.squares), strict=False))
    world = world.replace_scene(scene.place_tokens(squares))
    return _set_portrait(world, spawned_ids, entry.portrait)


def _set_portrait(world: World, character_ids: Iterable[str], portrait: str) -> World:
    if not portrait:
        return world
    return replace(world, portraits={**world.portraits, **dict.fromkeys(character_ids, portrait)})


def _prepare_challenges(
    seat_context: SeatContext, play: TablePlay, world: World, scene: Scene
) -> World:
    if (model := seat_context.game.trials) is None:
        return world
    posed_names = scene.visit.posed_challenge_names if scene.visit else ()
    specs = (
        model.spec_class.model_validate(challenge)
        for challenge in scene.challenges
        if challenge["name"] not in posed_names
    )
    return replace(world, state=model.prepare_challenges(play, world.state, specs))


def _suspend_challenges(seat_context: SeatContext, world: World, scene: Scene) -> World:
    """Discard the scene's unposed challenges from the state, and record the names of the rest."""
    if (model := seat_context.game.trials) is None or not scene.challenges:
        return world
    names = [challenge["name"] for challenge in scene.challenges]
    posed_names = tuple(
        name for name in names if model.discard_challenges(world.state, {name}) == world.state
    )
    visit = replace(scene.visit or record_visit(scene), posed_challenge_names=posed_names)
    world = world.replace_scene(replace(scene, visit=visit))
    return replace(world, state=model.discard_challenges(world.state, names))


def _ends_fight(world: World, destination: Scene | None) -> bool:
    """A fight continues only into a scene outside any adventure, and only with all its fighters."""
    if (fight := world.state.fight) is None or not world.active_scene_id:
        return False
    if destination is None or destination.adventure_id:
        return True
    return any(c.id in fight and c.id not in destination.tokens for c in list_scene_npcs(world))


def _has_joined_party(world: World, character: Character) -> bool:
    return not character.hidden and (character.side == PARTY or character.id in world.players)
