"""Offers that create and edit adventures, and order, copy and reset their scenes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.rules.fields import Field, InvalidChoiceError, Option, check_length
from tablekeep.rules.words import MAX_NAME_LENGTH, counted, make_unique_id, make_unique_name
from tablekeep.table.model.adventures import StoredAdventure
from tablekeep.table.model.scene_order import move_scene
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import (
    adventures,
    cast_editing,
    scene_contents,
    scene_transitions,
    scenes,
)
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

MAX_ADVENTURES = 500


def list_preparation_offers(
    seat_context: SeatContext, subject_id: str | None = None
) -> Iterator[TableOffer]:
    """Yield the Scene tab's offers: all, or those whose id continues with `subject_id`."""
    world = seat_context.world
    if not seat_context.viewer.gm:
        return
    yield make_new_adventure_offer(seat_context)
    yield cast_editing.make_foes_offer(seat_context)
    owner_id = (subject_id or "").partition(":")[0]
    for adventure in world.adventures if subject_id is None else [world.find_adventure(owner_id)]:
        yield from list_adventure_offers(seat_context, adventure) if adventure else ()
    for scene in world.scenes if subject_id is None else [world.find_scene(owner_id)]:
        yield from list_scene_preparation_offers(seat_context, scene) if scene else ()


def make_new_adventure_offer(seat_context: SeatContext) -> TableOffer:
    fields = _list_adventure_fields(seat_context, StoredAdventure("", ""))
    return _make_offer("new-adventure", "New adventure", _create_adventure, *fields)


def list_adventure_offers(
    seat_context: SeatContext, adventure: StoredAdventure
) -> Iterator[TableOffer]:
    world, suffix = seat_context.world, adventure.id
    scene_ids = [scene.id for scene in world.list_adventure_scenes(adventure.id)]

    def edit_adventure(play: TablePlay, world: World, /, **values: Any) -> World:
        check_length("The name", values["name"], MAX_NAME_LENGTH)
        return world.replace_adventure(replace(adventure, **values))

    def reset_adventure(play: TablePlay, world: World) -> World:
        for scene_id in scene_ids:
            world = scene_transitions.clear_scene(seat_context, play, world, scene_id)
        play.whisper(f"“{adventure.name}” is reset to how it was prepared.")
        world = world.replace_adventure(replace(adventure, status="prepared", scene_id=""))
        return discard_progress(
            replace(world, scene="" if world.scene in scene_ids else world.scene)
        )

    def delete_adventure(play: TablePlay, world: World) -> World:
        world = scenes.remove_scenes(seat_context, set(scene_ids), play, world)
        remaining = tuple(other for other in world.adventures if other.id != adventure.id)
        return discard_progress(replace(world, adventures=remaining))

    def discard_progress(world: World) -> World:
        world = replace(world, flags={k: v for k, v in world.flags.items() if k != adventure.id})
        return replace(world, adventure_id="") if world.adventure_id == adventure.id else world

    fields = _list_adventure_fields(seat_context, adventure)
    yield _make_offer(f"edit-adventure:{suffix}", "Edit the adventure", edit_adventure, *fields)
    add_scene = partial(scenes.create_scene, adventure_id=adventure.id)
    yield _make_offer(f"add-scene:{suffix}", "New scene", add_scene, *scenes.TEXT_FIELDS)
    if adventure.id == world.adventure_id:
        finish_offer = adventures.make_finish_offer(seat_context)
        yield replace(finish_offer, id=f"finish-adventure:{suffix}", hide_button=True)
    elif scene_ids:
        yield _make_offer(
            f"run-adventure:{suffix}",
            "Start the adventure" if adventure.status == "prepared" else "Resume the adventure",
            partial(adventures.run_adventure, seat_context, adventure),
            confirmation=scene_transitions.describe_scene_exit(seat_context),
        )
    if adventure.status != "prepared":
        yield _make_offer(
            f"reset-adventure:{suffix}",
            "Reset the adventure",
            reset_adventure,
            confirmation="Every scene returns to how it was prepared. Undo takes this back.",
        )
    yield _make_offer(
        f"delete-adventure:{suffix}",
        "Delete the adventure",
        delete_adventure,
        confirmation=(
            f"This deletes “{adventure.name}” and its {counted(len(scene_ids), 'scene')}. "
            "Its journal pages stay. Undo brings it back."
        ),
    )


def list_scene_preparation_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    yield from cast_editing.list_cast_offers(seat_context, scene)
    yield from scene_contents.list_content_offers(seat_context, scene)
    yield _make_offer(f"duplicate-scene:{scene.id}", "Duplicate", partial(_duplicate_scene, scene))
    position_field = Field("number", "position", "Position", 1, low=1, high=scenes.MAX_SCENES)
    yield _make_offer(
        f"move-scene:{scene.id}",
        "Move in the list",
        lambda play, world, position: move_scene(world, scene, position - 1),
        position_field,
    )
    if options := tuple(Option(item.id, item.name) for item in seat_context.world.adventures):
        options = (Option("", "No adventure"), *options)
        yield _make_offer(
            f"regroup-scene:{scene.id}",
            "Move to an adventure",
            partial(_regroup_scene, scene),
            Field("choice", "adventure", "Adventure", scene.adventure_id, options=options),
        )
    if scene.visit or scene.npcs:
        yield _make_offer(
            f"reset-scene:{scene.id}",
            "Reset the scene",
            partial(scene_transitions.reset_scene, seat_context, scene.id),
            confirmation=(
                "Its NPCs, treasure, events, doors and fog return to how they were prepared. "
                "NPCs who are not in its cast are removed. Undo takes this back."
            ),
        )


def _make_offer(
    offer_id: str, label: str, run: Callable[..., World], *fields: Field, confirmation: str = ""
) -> TableOffer:
    return TableOffer(
        offer_id, label, run, fields=fields, hide_button=True, confirmation=confirmation
    )


def _list_adventure_fields(
    seat_context: SeatContext, adventure: StoredAdventure
) -> Iterator[Field]:
    yield Field("text", "name", "Name", adventure.name, required=True)
    yield Field("prose", "about", "Blurb", adventure.about, help="A line that gives nothing away.")
    yield Field(
        "prose",
        "introduction",
        "Introduction",
        adventure.introduction,
        help="The story behind it. Only you ever see this.",
    )
    if templates := seat_context.context.content.characters:
        yield Field(
            "many",
            "characters",
            "Ready-made party",
            tuple(templates[name].name for name in adventure.characters if name in templates),
            options=tuple(Option(item.name, item.name) for item in templates.values()),
            help="You can bring them in with one click, at a table that has no party.",
        )


def _create_adventure(play: TablePlay, world: World, /, name: str, **values: Any) -> World:
    check_length("The name", name, MAX_NAME_LENGTH)
    if len(world.adventures) >= MAX_ADVENTURES:
        raise InvalidChoiceError(f"The table has reached its limit of {MAX_ADVENTURES} adventures.")
    adventure_id = make_unique_id(name, {other.id for other in world.adventures})
    adventure = StoredAdventure(adventure_id, name, **values)
    return replace(world, adventures=(*world.adventures, adventure))


def _duplicate_scene(scene: Scene, play: TablePlay, world: World) -> World:
    scenes.check_scene_count(len(world.scenes) + 1)
    siblings = world.list_adventure_scenes(scene.adventure_id)
    name = make_unique_name(scene.name, (sibling.name for sibling in siblings))
    scene_id = make_unique_id(name, {other.id for other in world.scenes})
    copy = replace(
        scene.restore_prepared(), id=scene_id, name=name, exploration_id=play.create_id()
    )
    return move_scene(world, copy, [sibling.id for sibling in siblings].index(scene.id) + 1)


def _regroup_scene(scene: Scene, play: TablePlay, world: World, adventure: str) -> World:
    if adventure == scene.adventure_id:
        return world
    return move_scene(world, replace(scene, adventure_id=adventure), scenes.MAX_SCENES)
