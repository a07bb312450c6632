"""Converts a scene's stored events to their file model. References to what is gone are left out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tablekeep.rules.adventure.areas import build_area
from tablekeep.rules.adventure.events import (
    EventSpec,
    OutcomeSpec,
)
from tablekeep.rules.adventure.names import list_unique_keys
from tablekeep.table.model.pages import Page
from tablekeep.table.model.scene_events import NO_OUTCOME, Area, EventOutcome, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.pack_io.map_writer import find_ascii_map


def write_events(
    scene: Scene, scene_keys: Mapping[str, str], pages: Mapping[str, Page]
) -> tuple[EventSpec, ...]:
    """`scene_keys` and `pages` are by id, and have what is exported with `scene`."""
    ascii_map = find_ascii_map(scene) if scene.events else None
    marked = ascii_map.group_marked_squares().items() if ascii_map else ()
    marks = {build_area(squares): sign for sign, squares in marked}
    return tuple(map(_EventWriter(scene, scene_keys, pages, marks).write_event, scene.events))


def _select_keys(ids: Iterable[str], all_ids: Sequence[str], names: Sequence[str]) -> list[str]:
    keys = dict(zip(all_ids, list_unique_keys(names), strict=True))
    return [keys[item_id] for item_id in ids if item_id in keys]


@dataclass(frozen=True)
class _EventWriter:
    scene: Scene
    scene_keys: Mapping[str, str]
    pages: Mapping[str, Page]
    marks: Mapping[Area, str]

    def write_event(self, event: SceneEvent) -> EventSpec:
        name_subjects = self._name_challenges if event.when == "overcome" else self._name_cast
        return EventSpec(
            name=event.name,
            when=event.when,
            at=self.marks.get(event.at, event.at),
            subject=next(iter(name_subjects([event.subject])), None),
            speaker=next(iter(self._name_cast([event.speaker])), None),
            requires=event.requires,
            unless=event.unless,
            repeats=event.repeats,
            check=event.check or None,
            who=event.who,
            then=self._write_outcome(event.then),
            success=self._write_outcome(event.success),
            failure=self._write_outcome(event.failure),
        )

    def _name_cast(self, ids: Iterable[str]) -> tuple[str, ...]:
        cast = self.scene.cast
        return tuple(_select_keys(ids, [e.id for e in cast], [e.name for e in cast]))

    def _name_challenges(self, names: Iterable[str]) -> tuple[str, ...]:
        known_names = {challenge["name"] for challenge in self.scene.challenges}
        return tuple(name for name in names if name in known_names)

    def _write_outcome(self, outcome: EventOutcome) -> OutcomeSpec | None:
        if outcome == NO_OUTCOME:
            return None
        cast, containers = self.scene.cast, self.scene.containers
        revealed = _select_keys(
            (*outcome.reveal, *outcome.reveal_containers),
            [*(entry.id for entry in cast), *(item.id for item in containers)],
            [*(entry.name for entry in cast), *(item.name for item in containers)],
        )
        return OutcomeSpec(
            text=outcome.text,
            set=outcome.set_flags,
            clear=outcome.clear_flags,
            effect=dict(outcome.effect) if outcome.effect else None,
            target=outcome.target,
            give=dict(outcome.give),
            money=outcome.money,
            take=dict(outcome.take),
            hand_out=tuple(self.pages[i].title for i in outcome.hand_out if i in self.pages),
            reveal=tuple(revealed),
            dismiss=self._name_cast(outcome.dismiss),
            befriend=self._name_cast(outcome.befriend),
            pacify=self._name_cast(outcome.pacify),
            open=self.marks.get(outcome.open, outcome.open),
            fight=outcome.fight,
            pose=self._name_challenges(outcome.pose),
            rest=outcome.rest,
            award=outcome.award,
            go_to=self.scene_keys.get(outcome.go_to),
            end=outcome.end,
        )
