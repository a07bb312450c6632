"""The offer that adds packs and puts their adventures among the table's scenes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tablekeep.rules.adventure.schema import Adventure
from tablekeep.rules.words import counted, find_name
from tablekeep.table.model.adventures import StoredAdventure
from tablekeep.table.model.world import World
from tablekeep.table.offers import homebrew
from tablekeep.table.offers.scenes import check_scene_count
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.pack_io.adventure_reader import read_adventure
from tablekeep.table.pack_io.pack_uploads import read_uploaded_packs
from tablekeep.table.seat_context import SeatContext


def make_import_offer(seat_context: SeatContext) -> TableOffer:
    return TableOffer(
        "import-pack",
        "Add a pack and its scenes",
        partial(_import_packs, seat_context),
        fields=(homebrew.FILES_FIELD,),
        group=homebrew.OFFER_GROUP,
    )


def add_adventure(
    seat_context: SeatContext, play: TablePlay, world: World, definition: Adventure
) -> tuple[World, StoredAdventure]:
    """Add the adventure with its scenes and pages, and show none of them."""
    check_scene_count(len(world.scenes) + len(definition.scenes))
    return read_adventure(seat_context, world, definition, play.create_id())


def _import_packs(
    seat_context: SeatContext, play: TablePlay, world: World, files: Iterable[str]
) -> World:
    uploaded_packs = list(read_uploaded_packs(seat_context, files, play.uploads))
    world = homebrew.add_packs(seat_context, play, world, uploaded_packs)
    for name in dict.fromkeys(name for u in uploaded_packs for name in u.pack.adventures):
        seat_context = replace(seat_context, world=world)
        definition = seat_context.context.content.adventures[name]
        is_lone_scene = _is_lone_scene(definition)
        scene_names, adventure_names = (
            [s.name for s in world.scenes],
            [a.name for a in world.adventures],
        )
        if find_name(name, scene_names if is_lone_scene else adventure_names):
            play.refuse(f"“{name}” is at this table already. This would add a second copy.")
        world, adventure = add_adventure(seat_context, play, world, definition)
        if is_lone_scene:
            world = replace(world, adventures=world.adventures[:-1])
            world = world.replace_scene(replace(world.scenes[-1], adventure_id=""))
        play.whisper(f"“{adventure.name}” is added: {counted(len(definition.scenes), 'scene')}.")
    return world


def _is_lone_scene(definition: Adventure) -> bool:
    """Return whether `definition` has the form in which a single scene is exported."""
    has_own_text = definition.about or definition.introduction or definition.characters
    return not has_own_text and [scene.name for scene in definition.scenes] == [definition.name]
