"""Converts a scene's events from their file model, which has names, to their stored form."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from tablekeep.rules.adventure.events import EventSpec, OutcomeSpec
from tablekeep.rules.adventure.names import NumberedNamePositions
from tablekeep.rules.adventure.schema import SceneSpec
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import make_unique_id, normalize_name
from tablekeep.table.model.scene_events import NO_OUTCOME, EventOutcome, SceneEvent
from tablekeep.table.model.scenes import Scene

_IdFinder = Callable[[Iterable[str]], tuple[str, ...]]


def read_events(
    spec: SceneSpec, scene: Scene, scene_ids: Mapping[str, str], get_page_id: Callable[[str], str]
) -> tuple[SceneEvent, ...]:
    """`scene` has the cast, containers and challenges of `spec`.

    `scene_ids` is by normalised scene key, and `get_page_id` takes a title.
    """
    reader = _EventReader(spec, scene, scene_ids, get_page_id)
    events: dict[str, SceneEvent] = {}
    for event in spec.events:
        event_id = make_unique_id(event.name, events)
        events[event_id] = reader.read_event(event_id, event)
    return tuple(events.values())


def _create_id_finder(items: Sequence[tuple[str, str]]) -> _IdFinder:
    """`items` are `(name, id)`. The result returns the ids that some keys refer to."""
    positions = NumberedNamePositions([name for name, _ in items])
    return lambda keys: tuple(dict.fromkeys(items[i][1] for i in positions.find_indexes(*keys)))


class _EventReader:
    def __init__(
        self,
        spec: SceneSpec,
        scene: Scene,
        scene_ids: Mapping[str, str],
        get_page_id: Callable[[str], str],
    ) -> None:
        self._spec, self._scene_ids, self._get_page_id = spec, scene_ids, get_page_id
        cast = [(entry.name, entry.id) for entry in scene.cast]
        containers = [(container.name, container.id) for container in scene.containers]
        self._container_ids = {container.id for container in scene.containers}
        self._find_cast = _create_id_finder(cast)
        self._find_cast_and_containers = _create_id_finder([*cast, *containers])
        self._find_challenges = _create_id_finder([(c["name"],) * 2 for c in scene.challenges])

    def read_event(self, event_id: str, event: EventSpec) -> SceneEvent:
        find_subjects = self._find_challenges if event.when == "overcome" else self._find_cast
        return SceneEvent(
            event_id,
            event.name,
            when=event.when,
            at=self._spec.resolve_area(event.at),
            subject=next(iter(find_subjects([event.subject or ""])), ""),
            speaker=next(iter(self._find_cast([event.speaker or ""])), ""),
            requires=event.requires,
            unless=event.unless,
            repeats=event.repeats,
            check=event.check or "",
            who=event.who,
            then=self._read_outcome(event.then),
            success=self._read_outcome(event.success),
            failure=self._read_outcome(event.failure),
        )

    def _read_outcome(self, outcome: OutcomeSpec | None) -> EventOutcome:
        if outcome is None:
            return NO_OUTCOME
        revealed_ids = self._find_cast_and_containers(outcome.reveal)
        return EventOutcome(
            text=outcome.text,
            set_flags=outcome.set,
            clear_flags=outcome.clear,
            effect=to_stored(outcome.effect) or None,
            target=outcome.target,
            give=dict(outcome.give),
            money=outcome.money,
            take=dict(outcome.take),
            hand_out=tuple(dict.fromkeys(map(self._get_page_id, outcome.hand_out))),
            reveal=tuple(i for i in revealed_ids if i not in self._container_ids),
            reveal_containers=tuple(i for i in revealed_ids if i in self._container_ids),
            dismiss=self._find_cast(outcome.dismiss),
            befriend=self._find_cast(outcome.befriend),
            pacify=self._find_cast(outcome.pacify),
            open=self._spec.resolve_area(outcome.open),
            fight=outcome.fight,
            pose=self._find_challenges(outcome.pose),
            rest=outcome.rest,
            award=outcome.award,
            go_to=self._scene_ids[normalize_name(outcome.go_to)] if outcome.go_to else "",
            end=outcome.end,
        )
