"""Converts a pack's adventure to a stored adventure, its scenes and its pages."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.names import NamePositions
from tablekeep.rules.adventure.schema import Adventure, SceneSpec
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.rules.words import find_name, make_unique_id, normalize_name
from tablekeep.table.journal.editing import add_pages
from tablekeep.table.journal.files import build_page, build_pins
from tablekeep.table.model.adventures import CastEntry, SceneCheck, StoredAdventure
from tablekeep.table.model.pages import Page
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.pack_io.event_reader import read_events
from tablekeep.table.pack_io.map_reader import read_map_spec
from tablekeep.table.pack_io.pack_uploads import find_picture_id, list_item_pictures
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.files import read_containers, read_shops


def read_adventure(
    seat_context: SeatContext, world: World, definition: Adventure, exploration_id: str
) -> tuple[World, StoredAdventure]:
    """Add the adventure to `world`, and show none of it. `seat_context` must have its pack."""
    pictures = list_item_pictures(seat_context, "adventures", definition.name)
    find_illustration = partial(find_picture_id, pictures, "handout")
    adventure = StoredAdventure(
        make_unique_id(definition.name, {other.id for other in world.adventures}),
        definition.name,
        about=definition.about,
        introduction=definition.introduction,
        characters=definition.characters,
    )
    world, page_ids, handouts_by_scene = _add_pages(world, definition, find_illustration)
    used_ids, scene_ids = {scene.id for scene in world.scenes}, {}
    for spec in definition.scenes:
        used_ids.add(scene_id := make_unique_id(spec.name, used_ids))
        scene_ids[normalize_name(spec.key)] = scene_id
    scenes = []
    for spec, handouts in zip(definition.scenes, handouts_by_scene, strict=True):
        handout_ids = {normalize_name(page.title): page.id for page in reversed(handouts)}
        get_page_id = partial(_get_page_id, ChainMap(handout_ids, page_ids))
        scene = Scene(
            scene_ids[normalize_name(spec.key)],
            spec.name,
            text=spec.read_aloud,
            notes=spec.notes,
            picture=find_illustration(spec.picture),
            exploration_id=exploration_id,
            adventure_id=adventure.id,
            cast=tuple(
                _read_cast(seat_context, spec, partial(find_picture_id, pictures, "portrait"))
            ),
            handouts=tuple(dict.fromkeys(page.id for page in handouts)),
            pins=build_pins(spec.pins, get_page_id),
            checks=tuple(_read_checks(spec)),
            challenges=tuple(_read_challenges(seat_context, spec)),
            exits=tuple(dict.fromkeys(scene_ids[normalize_name(key)] for key in spec.leads_to)),
            is_ending=spec.ending,
            population=spec.population,
            containers=read_containers(spec.containers),
            shops=read_shops(spec.shops),
        )
        if spec.map:
            upload_id = find_picture_id(pictures, "map", spec.map.picture)
            scene = read_map_spec(
                scene, spec.map, seat_context.services.uploads.find_upload(upload_id)
            )
        events = read_events(spec, scene, scene_ids, get_page_id)
        scenes.append(replace(scene, events=events))
    world = replace(
        world, scenes=(*world.scenes, *scenes), adventures=(*world.adventures, adventure)
    )
    return world, adventure


def _add_pages(
    world: World, definition: Adventure, find_illustration: Callable[[str], str]
) -> tuple[World, dict[str, str], list[list[Page]]]:
    """Return the world, the page ids by normalised title, and the handouts of each scene.

    Of several pages with one title, the first has the title's entry.
    """
    used_names = NamePositions(
        name for scene in definition.scenes for name in scene.page_references
    )
    # Only its folder ties a page that no scene uses to the adventure, for the next export.
    specs = [
        spec
        if spec.folder or spec.name in used_names
        else spec.model_copy(update={"folder": definition.name})
        for spec in definition.pages
    ]
    specs += (h for scene in definition.scenes for h in scene.handouts if not h.is_reference)
    world, pages = add_pages(world, [build_page(spec, find_illustration) for spec in specs])
    pages_by_key = {normalize_name(page.title): page for page in reversed(pages)}
    written_handouts = iter(pages[len(definition.pages) :])
    handouts_by_scene = [
        [
            pages_by_key[normalize_name(h.name)] if h.is_reference else next(written_handouts)
            for h in scene.handouts
        ]
        for scene in definition.scenes
    ]
    return world, {key: page.id for key, page in pages_by_key.items()}, handouts_by_scene


def _get_page_id(page_ids: Mapping[str, str], title: str) -> str:
    return page_ids[normalize_name(title)]


def _read_cast(
    seat_context: SeatContext, spec: SceneSpec, find_portrait: Callable[[str], str]
) -> Iterator[CastEntry]:
    """Groups that share a marker take its squares in order."""
    squares_by_marker = spec.map.group_marked_squares() if spec.map else {}
    unused_squares = {marker: iter(squares) for marker, squares in squares_by_marker.items()}
    used_ids: set[str] = set()
    for group in spec.creatures:
        creature = (
            find_name(group.creature, seat_context.context.content.creatures) or group.creature
        )
        name = group.name or creature
        used_ids.add(entry_id := make_unique_id(name, used_ids))
        marked_squares = tuple(islice(unused_squares.get(group.at or "", ()), group.count))
        yield CastEntry(
            entry_id,
            name,
            creature=creature,
            document=to_stored(group.character),
            count=group.count,
            side=group.side_name,
            visibility="visible"
            if group.visible
            else "on_sight"
            if group.appears_on_sight
            else "hidden",
            squares=marked_squares or tuple(Square(*square) for square in group.squares),
            portrait=find_portrait(group.portrait),
            description=group.description,
            secrets=group.secrets,
        )


def _read_checks(spec: SceneSpec) -> Iterator[SceneCheck]:
    used_ids: set[str] = set()
    for check in spec.checks:
        used_ids.add(check_id := make_unique_id(check.check, used_ids))
        yield SceneCheck(check_id, check.check, check.reason, check.notes)


def _read_challenges(seat_context: SeatContext, spec: SceneSpec) -> Iterator[Mapping[str, Any]]:
    if challenge_model := seat_context.game.trials:
        specs = (
            ValidationReport(challenge).validate_document(challenge_model.spec_class)
            for challenge in spec.challenges
        )
        yield from (spec.model_dump(mode="json") for spec in specs if spec)
