"""The GM's offers that add, edit and delete a scene's events."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.files.event_checks import describe_check_error
from tablekeep.rules.adventure.events import MAX_EVENTS
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    make_choice_field,
    make_options,
)
from tablekeep.rules.words import make_unique_id
from tablekeep.table.model.scene_events import NO_OUTCOME, EventRuling, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import firing
from tablekeep.table.story.outcome_form import (
    OutcomeForm,
    format_area,
    list_cast_options,
    read_area,
    read_flags,
)

NEW_EVENT = SceneEvent("", "")
OUTCOME_KEYS = ("then", "success", "failure")
TRIGGER_FIELD_NAMES = {
    "choice": ("speaker", "at"),
    "region": ("at",),
    "door": ("at",),
    "fight-won": ("beaten",),
    "overcome": ("challenge",),
}
"""By trigger, the fields that apply only to it."""

_ROLLERS = (
    Option("actor", "Whoever acts"),
    Option("best", "The best in the party"),
    Option("everyone", "Everyone, and half must pass"),
)


def list_editing_offers(seat_context: SeatContext, offer_id: str = "") -> Iterator[TableOffer]:
    """Yield the offer `offer_id` or, without one, those of the active scene."""
    world, (offer_type, *subject_ids) = seat_context.world, offer_id.split(":")
    if not seat_context.viewer.gm or offer_type not in (
        "",
        "add-event",
        "edit-event",
        "delete-event",
    ):
        return
    if (
        scene := world.find_scene(subject_ids[0] if subject_ids else world.active_scene_id)
    ) is None:
        return
    if not subject_ids[1:]:
        yield make_save_offer(seat_context, scene, NEW_EVENT)
    for event in scene.events:
        if not offer_id or [event.id] == subject_ids[1:]:
            yield make_delete_offer(scene, event)
            yield make_save_offer(seat_context, scene, event)


def make_delete_offer(scene: Scene, event: SceneEvent) -> TableOffer:
    run = partial(_delete_event, scene, event)
    return TableOffer(f"delete-event:{scene.id}:{event.id}", "Remove", run, hide_button=True)


def make_save_offer(seat_context: SeatContext, scene: Scene, event: SceneEvent) -> TableOffer:
    """Return the offer that edits `event`, or that adds one if it is `NEW_EVENT`."""
    forms = [
        OutcomeForm(seat_context, scene, key, outcome)
        for key, outcome in zip(OUTCOME_KEYS, event.outcomes, strict=True)
    ]

    def save_event(play: TablePlay, world: World, /, **values: Any) -> World:
        edited = _read_event(seat_context, event, forms, values)
        events = [other for other in scene.events if other is not event]
        if len(events) >= MAX_EVENTS:
            raise InvalidChoiceError(f"A scene can have at most {MAX_EVENTS} events.")
        edited = replace(edited, id=event.id or make_unique_id(edited.name, {e.id for e in events}))
        events.insert(values["position"] - 1, edited)
        world = world.replace_scene(replace(scene, events=tuple(events)))
        is_same_trigger = all(
            getattr(edited, name) == getattr(event, name)
            for name in ("when", "at", "subject", "check")
        )
        return world if is_same_trigger else _reset_trigger(world, scene.id, event.id)

    fields = (*_iterate_fields(seat_context, scene, event), *(f for o in forms for f in o.fields))
    offer_id = f"edit-event:{scene.id}:{event.id}" if event.id else f"add-event:{scene.id}"
    label = "Save the event" if event.id else "Add the event"
    return TableOffer(offer_id, label, save_event, fields=fields, hide_button=True)


def _list_trigger_options(seat_context: SeatContext, scene: Scene, current: str) -> list[Option]:
    game = seat_context.game
    triggers = (
        ("choice", "A player chooses it", True),
        ("arrival", "The party arrives", True),
        ("region", "Someone enters an area", scene.has_map),
        ("door", "A door is opened", scene.doors),
        ("fight-won", "A fight is won", game.combat),
        ("fight-lost", "The whole party is out", True),
        ("overcome", "A challenge is overcome", game.trials),
        ("flag", "Its flags are set", True),
    )
    return [Option(key, label) for key, label, is_usable in triggers if is_usable or key == current]


def _iterate_fields(seat_context: SeatContext, scene: Scene, event: SceneEvent) -> Iterator[Field]:
    cast = list_cast_options(scene)
    challenges = make_options(*(challenge["name"] for challenge in scene.challenges))
    name_help = "Players read a choice’s name on its button."
    yield Field("text", "name", "Name", event.name, required=True, help=name_help)
    triggers = _list_trigger_options(seat_context, scene, event.when)
    yield make_choice_field("when", "Happens when", triggers, default=event.when)
    yield make_choice_field(
        "speaker", "Said to", (Option("", "Nobody"), *cast), default=event.speaker
    )
    yield make_choice_field(
        "beaten", "Against", (Option("", "Anyone"), *cast), default=event.subject
    )
    yield make_choice_field(
        "challenge",
        "Challenge",
        (Option("", "All of this scene’s"), *challenges),
        default=event.subject,
    )
    yield Field("prose", "at", "Where", format_area(event.at))
    yield Field("prose", "requires", "Only if these flags are set", "\n".join(event.requires))
    yield Field("prose", "unless", "Not if any of these is set", "\n".join(event.unless))
    yield Field("toggle", "repeats", "Can happen more than once", event.repeats)
    count = len(scene.events) + (not event.id)
    position = scene.events.index(event) + 1 if event.id else count
    yield Field("number", "position", "Position in the list", position, low=1, high=count)
    yield Field("text", "check", "Check", event.check)
    yield make_choice_field("who", "Who rolls", _ROLLERS, default=event.who)


def _read_event(
    seat_context: SeatContext, event: SceneEvent, forms: list[OutcomeForm], values: dict[str, Any]
) -> SceneEvent:
    when, check = values["when"], values["check"]
    own_values = {name: values[name] for name in TRIGGER_FIELD_NAMES.get(when, ())}
    area, requires = read_area(own_values.get("at", "")), read_flags(values["requires"])
    if when in ("region", "door") and not area:
        raise InvalidChoiceError(
            f"Where: Pick the {'door' if when == 'door' else 'area'} on the map."
        )
    if when == "flag" and not requires:
        raise InvalidChoiceError("Only if these flags are set: Choose at least one flag.")
    if check and (error := describe_check_error(seat_context.game, seat_context.context, check)):
        raise InvalidChoiceError(f"Check: {error}")
    then_form, success_form, failure_form = forms
    return replace(
        event,
        name=values["name"],
        when=when,
        at=area,
        subject=own_values.get("beaten") or own_values.get("challenge", ""),
        # A file can give any trigger a speaker, which the form shows only for a choice.
        speaker=values["speaker"] if when in ("choice", event.when) else "",
        requires=requires,
        unless=read_flags(values["unless"]),
        repeats=values["repeats"],
        check=check,
        who=values["who"],
        then=then_form.read_outcome(values),
        success=success_form.read_outcome(values) if check else NO_OUTCOME,
        failure=failure_form.read_outcome(values) if check else NO_OUTCOME,
    )


def _reset_trigger(world: World, scene_id: str, event_id: str) -> World:
    """Remove the event's signal, its entry among the due events, and its open check."""
    scene = world.get_scene(scene_id)
    if (visit := scene.visit) is None:
        return world
    for ruling in world.state.list_requests(EventRuling):
        if (scene_id, event_id) == (world.active_scene_id, ruling.event_id):
            world = firing.close_ruling(world, ruling)
    visit = replace(
        visit,
        due_events=tuple(due for due in visit.due_events if due.event_id != event_id),
        trigger_signals={k: v for k, v in visit.trigger_signals.items() if k != event_id},
    )
    return world.replace_scene(replace(scene, visit=visit))


def _delete_event(scene: Scene, event: SceneEvent, play: TablePlay, world: World) -> World:
    # A later event may get the same id.
    visit = scene.visit and replace(
        scene.visit, fired_event_ids=tuple(i for i in scene.visit.fired_event_ids if i != event.id)
    )
    events = tuple(other for other in scene.events if other is not event)
    world = world.replace_scene(replace(scene, events=events, visit=visit))
    return _reset_trigger(world, scene.id, event.id)
