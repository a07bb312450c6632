"""Keeps a scene's events valid when what they refer to is deleted, renamed or moved."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from tablekeep.table.model.scene_events import Area, EventOutcome, SceneEvent
from tablekeep.table.model.scenes import Scene

ReferenceKind = Literal["cast", "container", "page", "challenge", "scene"]

_OUTCOME_FIELD_NAMES = {
    "cast": ("reveal", "dismiss", "befriend", "pacify"),
    "container": ("reveal_containers",),
    "page": ("hand_out",),
    "challenge": ("pose",),
}


def replace_reference(scene: Scene, kind: ReferenceKind, old_id: str, new_id: str = "") -> Scene:
    """Return `scene` with `new_id` in place of `old_id` in its events. "" removes the reference."""

    def replace_id(item_id: str) -> str:
        return new_id if item_id == old_id else item_id

    def update_outcome(outcome: EventOutcome) -> EventOutcome:
        if kind == "scene":
            return replace(outcome, go_to=replace_id(outcome.go_to))
        for name in _OUTCOME_FIELD_NAMES[kind]:
            ids = tuple(filter(None, map(replace_id, getattr(outcome, name))))
            outcome = replace(outcome, **{name: ids})  # type: ignore[arg-type]
        return outcome

    def update_event(event: SceneEvent) -> SceneEvent:
        if kind == ("challenge" if event.when == "overcome" else "cast"):
            event = replace(event, subject=replace_id(event.subject))
        if kind == "cast":
            event = replace(event, speaker=replace_id(event.speaker))
        return map_outcomes(event, update_outcome)

    return _map_events(scene, update_event)


def transform_areas(scene: Scene, transform_area: Callable[[Area], Area]) -> Scene:
    def update_event(event: SceneEvent) -> SceneEvent:
        event = replace(event, at=transform_area(event.at))
        return map_outcomes(event, lambda o: replace(o, open=transform_area(o.open)))

    return _map_events(scene, update_event)


def map_outcomes(event: SceneEvent, update: Callable[[EventOutcome], EventOutcome]) -> SceneEvent:
    then, success, failure = map(update, event.outcomes)
    return replace(event, then=then, success=success, failure=failure)


def _map_events(scene: Scene, update: Callable[[SceneEvent], SceneEvent]) -> Scene:
    """Return `scene` itself if nothing changes, since scenes are diffed by identity."""
    events = tuple(map(update, scene.events))
    return scene if events == scene.events else replace(scene, events=events)
