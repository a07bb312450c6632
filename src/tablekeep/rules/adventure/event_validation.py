"""Checks the names, squares, checks and flags in an adventure's events."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from tablekeep.geometry.model import Point
from tablekeep.rules.adventure.areas import Rectangle, find_nearest_indexes
from tablekeep.rules.adventure.events import (
    EventSpec,
    OutcomeSpec,
)
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.rules.adventure.names import NamePositions, NumberedNamePositions
from tablekeep.rules.adventure.schema import Adventure, SceneSpec
from tablekeep.rules.map.ascii_map import DOOR, LOCKED_DOOR, SECRET_DOOR
from tablekeep.rules.validation.diagnostics import MAX_DIAGNOSTICS
from tablekeep.rules.validation.models import KeyPath, ValidationReport
from tablekeep.rules.words import find_closest_name, format_unknown_name

_MIN_TYPO_SIMILARITY = 0.85
_MAX_SUGGESTED_NAMES = 200
"""The most names among which a suggestion is sought. Each unknown name is compared with all."""


class _KnownNames(NamedTuple):
    """What the events of one scene can refer to."""

    scenes: NamePositions
    pages: NamePositions
    cast: NamePositions
    cast_and_containers: NamePositions
    challenges: NamePositions


@dataclass(frozen=True)
class EventValidator:
    """Adds errors to `report`, and notices for what a table allows but can never happen.

    `describe_check_error` returns "" for a valid check. `check_effect` reports on the effect at a
    path, and `is_known_item` returns whether the game's catalogue, `item_names`, covers a name.
    """

    report: ValidationReport
    describe_check_error: Callable[[str], str]
    check_effect: Callable[[dict[Any, Any], KeyPath], None]
    item_names: Collection[str]
    is_known_item: Callable[[str], bool]
    ignored_keys: Collection[str]
    """The keys of an outcome that do nothing in the game."""

    def check_events(self, adventure: Adventure, path: KeyPath) -> None:
        outcomes = [o for s in adventure.scenes for e in s.events for o in e.outcomes.values()]
        set_flags = {flag for outcome in outcomes for flag in outcome.set}
        item_names = [name for outcome in outcomes for name in outcome.give]
        item_names += [name for s in adventure.scenes for c in s.containers for name in c.items]
        item_names += [e.name for s in adventure.scenes for shop in s.shops for e in shop.stock]
        found_items, pages = NamePositions(item_names), NamePositions(adventure.page_names)
        scenes = NamePositions(scene.key for scene in adventure.scenes)
        for scene_index, scene in enumerate(adventure.scenes):
            container_names = (container.name for container in scene.containers)
            names = _KnownNames(
                scenes,
                pages,
                NumberedNamePositions(scene.cast_names),
                NumberedNamePositions([*scene.cast_names, *container_names]),
                NamePositions(scene.challenge_names),
            )
            for index, event in enumerate(scene.events):
                event_path = (*path, "scenes", scene_index, "events", index)
                self._check_trigger(scene, event, event_path, names)
                self._check_flags(event, event_path, set_flags)
                for key, outcome in event.outcomes.items():
                    self._check_outcome(scene, outcome, (*event_path, key), names)
                    self._check_items(outcome, (*event_path, key), found_items)

    @property
    def _has_room_for_notices(self) -> bool:
        return len(self.report.diagnostics) < MAX_DIAGNOSTICS

    def _check_trigger(
        self, scene: SceneSpec, event: EventSpec, path: KeyPath, names: _KnownNames
    ) -> None:
        report = self.report
        if event.speaker:
            report.resolve_name((*path, "speaker"), "cast entry", event.speaker, names.cast)
        if event.subject and event.when == "overcome":
            report.resolve_name((*path, "subject"), "challenge", event.subject, names.challenges)
        elif event.subject:
            report.resolve_name((*path, "subject"), "cast entry", event.subject, names.cast)
        if event.check and (message := self.describe_check_error(event.check)):
            report.add_unknown_name_error((*path, "check"), message)
        self._check_area(scene, event.at, (*path, "at"), needs_door=event.when == "door")

    def _check_flags(self, event: EventSpec, path: KeyPath, set_flags: set[str]) -> None:
        for key, flags in ("requires", event.requires), ("unless", event.unless):
            for index, flag in enumerate(flags):
                if flag not in set_flags and self._has_room_for_notices:
                    candidates = set_flags if len(set_flags) <= _MAX_SUGGESTED_NAMES else ()
                    closest = find_closest_name(flag, candidates)
                    hint = f" Did you mean “{closest}”?" if closest else ""
                    message = f"No event sets the flag “{flag}”.{hint}"
                    self.report.notice((*path, key, index), message)

    def _check_outcome(
        self, scene: SceneSpec, outcome: OutcomeSpec, path: KeyPath, names: _KnownNames
    ) -> None:
        for key, kind, references, known_names in (
            ("hand-out", "page", outcome.hand_out, names.pages),
            ("reveal", "cast entry or container", outcome.reveal, names.cast_and_containers),
            ("dismiss", "cast entry", outcome.dismiss, names.cast),
            ("befriend", "cast entry", outcome.befriend, names.cast),
            ("pacify", "cast entry", outcome.pacify, names.cast),
            ("pose", "challenge", outcome.pose, names.challenges),
        ):
            for index, name in enumerate(references):
                self.report.resolve_name((*path, key, index), kind, name, known_names)
        for key in self.ignored_keys:
            if getattr(outcome, key):
                self.report.add_error((*path, key), f"“{key}” does nothing in this game.")
        if outcome.go_to:
            self.report.resolve_name((*path, "go-to"), "scene", outcome.go_to, names.scenes)
        if outcome.effect:
            self.check_effect(outcome.effect, (*path, "effect"))
        self._check_area(scene, outcome.open, (*path, "open"), needs_door=True)

    def _check_items(self, outcome: OutcomeSpec, path: KeyPath, found_items: NamePositions) -> None:
        """An adventure may invent an item, so one that it gives is reported only as a near miss."""
        for name in outcome.give:
            if not self.is_known_item(name) and (
                matches := get_close_matches(name, self.item_names, 1, _MIN_TYPO_SIMILARITY)
            ):
                message = f"“{name}” is not in the game’s lists. Did you mean “{matches[0]}”?"
                self.report.notice((*path, "give", name), message)
        for name in outcome.take:
            if self._has_room_for_notices and not (name in found_items or self.is_known_item(name)):
                candidates = [*islice(found_items, _MAX_SUGGESTED_NAMES), *self.item_names]
                message = format_unknown_name("item", name, candidates)
                self.report.notice((*path, "take", name), message)

    def _check_area(
        self, scene: SceneSpec, area: str | tuple[Rectangle, ...], path: KeyPath, needs_door: bool
    ) -> None:
        if not area:
            return
        rectangles = scene.resolve_area(area)
        if isinstance(area, str) and not rectangles:
            self.report.add_error(path, f"No square of the scene’s map is marked “{area}”.")
            return
        width, height = scene.map.size if scene.map else (0, 0)
        if outside := [list(r) for r in rectangles if r[0] >= width or r[1] >= height]:
            size = f"is {width} by {height} squares, counted from 0" if scene.map else "is missing"
            self.report.notice(path, f"{outside[0]} is not on the map, which {size}.")
        elif needs_door and scene.map:
            if not find_nearest_indexes(rectangles, list(_iterate_door_midpoints(scene.map))):
                self.report.notice(path, "The map has no door within a square of this.")


def _iterate_door_midpoints(spec: MapSpec) -> Iterator[Point]:
    for (x1, y1), (x2, y2) in (door.at for door in spec.doors):
        yield (x1 + x2) / 2, (y1 + y2) / 2
    for sign in (DOOR, LOCKED_DOOR, SECRET_DOOR):
        yield from (square.get_centre() for square in spec.list_squares(sign))
