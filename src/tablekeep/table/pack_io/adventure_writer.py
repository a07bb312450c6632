"""Converts scenes, as they were prepared, to the file model of an adventure."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.rules.adventure.schema import (
    Adventure,
    CheckSpec,
    CreatureGroupSpec,
    HandoutSpec,
    SceneSpec,
)
from tablekeep.rules.map.ascii_map import START
from tablekeep.rules.words import make_unique_name, normalize_name
from tablekeep.table.journal.files import build_page_spec, build_pin_specs, list_adventure_pages
from tablekeep.table.model.adventures import CastEntry, StoredAdventure
from tablekeep.table.model.pages import Page
from tablekeep.table.model.scenes import Scene
from tablekeep.table.pack_io.event_writer import write_events
from tablekeep.table.pack_io.map_writer import build_map_spec, find_ascii_map
from tablekeep.table.pack_io.picture_collector import PictureCollector
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.files import write_containers, write_shops

_CHARACTER_HEADER_KEYS = ("game", "version", "packs")


def write_adventure(
    seat_context: SeatContext,
    adventure: StoredAdventure,
    scenes: Sequence[Scene],
    pictures: PictureCollector,
) -> Adventure:
    """Return `adventure` with `scenes`, and add their pictures to `pictures`.

    Exits to other scenes are left out.
    """
    scenes = [scene.restore_prepared() for scene in scenes]
    pages = list_adventure_pages(seat_context.world, scenes, adventure.name if adventure.id else "")
    writer = _AdventureWriter(seat_context, adventure, scenes, pages, pictures)
    ready_made = seat_context.context.content.characters
    return Adventure(
        name=adventure.name,
        about=adventure.about,
        introduction=adventure.introduction,
        characters=tuple(name for name in adventure.characters if name in ready_made),
        scenes=tuple(map(writer.write_scene, scenes)),
        pages=tuple(
            build_page_spec(page, partial(pictures.add_upload, page.title))
            for page in writer.pages.values()
            if page.id not in writer.inline_page_ids
        ),
    )


def strip_character_header(document: Mapping[str, Any], name: str) -> dict[str, Any]:
    """Return a character file's keys without those that its place in a pack implies."""
    return {
        key: value
        for key, value in document.items()
        if key not in _CHARACTER_HEADER_KEYS and (key, value) != ("name", name)
    }


class _AdventureWriter:
    def __init__(
        self,
        seat_context: SeatContext,
        adventure: StoredAdventure,
        scenes: Sequence[Scene],
        pages: Sequence[Page],
        pictures: PictureCollector,
    ) -> None:
        self._seat_context = seat_context
        self._party_size = len(adventure.characters)
        self._pictures = pictures
        self._scene_keys = _assign_scene_keys(scenes)
        handout_counts = Counter(page_id for scene in scenes for page_id in scene.handouts)
        self.inline_page_ids = {
            page.id
            for page in pages
            if handout_counts[page.id] == 1 and (page.text or page.picture)
        }
        """The pages that are written in the one scene that hands them out."""
        named_ids = {pin.page_id for scene in scenes for pin in scene.pins}
        named_ids |= {page_id for scene in scenes for page_id in scene.event_page_ids}
        named_ids |= handout_counts.keys() - self.inline_page_ids
        self.pages = {page.id: page for page in _make_titles_unique(pages, named_ids)}

    def write_scene(self, scene: Scene) -> SceneSpec:
        add_picture, key = self._pictures.add_upload, self._scene_keys[scene.id]
        exits = tuple(
            self._scene_keys[exit_id] for exit_id in scene.exits if exit_id in self._scene_keys
        )
        creatures = tuple(self._write_cast(scene))
        events = write_events(scene, self._scene_keys, self.pages)
        marks = {group.at for group in creatures if group.at}
        marks.update(mark for event in events for mark in event.marks)
        challenge_model = self._seat_context.game.trials
        return SceneSpec(
            name=scene.name,
            id=None if key == scene.name else key,
            read_aloud=scene.text,
            notes=scene.notes,
            picture=add_picture(scene.name, scene.picture),
            population=scene.population,
            map=self._write_map(scene, marks) if scene.has_map else None,
            creatures=creatures,
            checks=tuple(
                CheckSpec(check=c.text, reason=c.reason, notes=c.notes) for c in scene.checks
            ),
            challenges=tuple(
                challenge_model.spec_class.model_validate(challenge).as_document
                for challenge in scene.challenges
                if challenge_model
            ),
            containers=write_containers(scene.containers),
            shops=write_shops(scene.shops),
            handouts=tuple(
                self._write_handout(self.pages[i]) for i in scene.handouts if i in self.pages
            ),
            pins=build_pin_specs(scene, self.pages.values()),
            events=events,
            leads_to=exits,
            ending=not exits and (scene.is_ending or bool(scene.exits)),
        )

    def _write_handout(self, page: Page) -> HandoutSpec:
        if page.id not in self.inline_page_ids:
            return HandoutSpec(name=page.title)
        spec = build_page_spec(page, partial(self._pictures.add_upload, page.title))
        return HandoutSpec.model_validate(spec.as_document)

    def _write_map(self, scene: Scene, marks: set[str]) -> MapSpec:
        upload_id = scene.background.picture if scene.background else ""
        picture_name = self._pictures.add_upload(f"{scene.name} map", upload_id)
        spec = build_map_spec(scene, picture_name, marks)
        # A pack is refused if its rows alone mark too few starts, but a table allows that.
        if spec.rows and spec.rows.count(START) < max(self._party_size, bool(spec.fog)):
            layers = tuple(dict.fromkeys((*spec.replace, "starts")))
            return spec.model_copy(update={"replace": layers, "starts": scene.starts})
        return spec

    def _write_cast(self, scene: Scene) -> Iterator[CreatureGroupSpec]:
        ascii_map = find_ascii_map(scene)
        unused_squares = ascii_map.group_marked_squares() if ascii_map else {}
        for entry in scene.cast:
            marker = _take_marker(entry, unused_squares)
            squares = [s for s in entry.squares[: entry.count] if scene.contains_square(s)]
            group = CreatureGroupSpec(
                creature=entry.creature,
                name=None if entry.name == entry.creature else entry.name,
                character=None
                if entry.creature or not entry.document
                else strip_character_header(entry.document, entry.name),
                count=entry.count,
                at=marker,
                squares=() if marker else tuple(squares),
                visible=entry.visibility == "visible",
                appears_on_sight=entry.visibility == "on_sight",
                portrait=self._pictures.add_upload(entry.name, entry.portrait),
                description=entry.description,
                secrets=entry.secrets,
            )
            yield (
                group
                if group.side_name == entry.side
                else group.model_copy(update={"side": entry.side})
            )


def _take_marker(entry: CastEntry, unused_squares: dict[str, tuple[Square, ...]]) -> str | None:
    """Return the marker whose next unused squares are those of `entry`, and remove them."""
    for marker, squares in unused_squares.items():
        if len(entry.squares) == entry.count and squares[: entry.count] == entry.squares:
            unused_squares[marker] = squares[entry.count :]
            return marker
    return None


def _assign_scene_keys(scenes: Sequence[Scene]) -> dict[str, str]:
    """Return, by id, what `leads-to` calls each scene: its name, unless another has that too."""
    name_counts = Counter(normalize_name(scene.name) for scene in scenes)
    keys: dict[str, str] = {}
    for scene in scenes:
        if name_counts[normalize_name(scene.name)] == 1:
            keys[scene.id] = scene.name
        else:
            used_names = [*(other.name for other in scenes), *keys.values()]
            keys[scene.id] = make_unique_name(scene.name, used_names)
    return keys


def _make_titles_unique(pages: Sequence[Page], named_ids: set[str]) -> Iterator[Page]:
    """Number each page in `named_ids` whose title another has: a file refers to it by title."""
    titles = {page.id: page.title for page in pages}
    for page in reversed(pages):
        if page.id in named_ids:
            others = (title for page_id, title in titles.items() if page_id != page.id)
            titles[page.id] = make_unique_name(page.title, others)
    return (replace(page, title=titles[page.id]) for page in pages)
