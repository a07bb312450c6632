"""The Scene tab's list of a scene's events, and the form that edits one."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablekeep.rules.fields import Value
from tablekeep.table.model.scene_events import NO_OUTCOME
from tablekeep.table.model.scenes import Scene
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import editing
from tablekeep.table.story.outcome_form import OutcomeForm, OutcomePart
from tablekeep.table.story.summaries import describe_event, describe_problem
from tablekeep.table.views.offer_view import OfferView, build_offer_view


@dataclass(frozen=True, slots=True)
class EventRow:
    """`problem` says why the event can never happen, or is ""."""

    id: str
    name: str
    summary: str
    problem: str
    has_fired: bool


@dataclass(frozen=True, slots=True)
class EventFormView:
    """How to lay out the fields of `offer`, and the names that its pickers suggest.

    Each outcome has the same `parts`, whose fields do nothing at their `blank_values`.
    `checks` has the texts of the game's checks, by skill or attribute.
    """

    offer: OfferView
    trigger_field_names: Mapping[str, tuple[str, ...]]
    parts: tuple[OutcomePart, ...]
    blank_values: Mapping[str, Value]
    checks: Mapping[str, tuple[str, ...]]
    flags: tuple[str, ...]
    items: tuple[str, ...]


def list_event_rows(seat_context: SeatContext, scene: Scene) -> tuple[EventRow, ...]:
    fired_ids = scene.visit.fired_event_ids if scene.visit else ()
    return tuple(
        EventRow(
            event.id,
            event.name,
            describe_event(seat_context, scene, event),
            describe_problem(seat_context, scene, event),
            event.id in fired_ids,
        )
        for event in scene.events
    )


def build_event_form(seat_context: SeatContext, scene: Scene, event_id: str) -> EventFormView:
    """An `event_id` that `scene` lacks gives the form for a new event."""
    game, content = seat_context.game, seat_context.context.content
    event = next((event for event in scene.events if event.id == event_id), editing.NEW_EVENT)
    blank_form = OutcomeForm(seat_context, scene, "then", NO_OUTCOME)
    scenes = seat_context.world.list_adventure_scenes(scene.adventure_id)
    events = [other for sibling in scenes for other in sibling.events]
    outcomes = [outcome for other in events for outcome in other.outcomes]
    flags = {flag for outcome in outcomes for flag in outcome.set_flags}
    flags.update(flag for other in events for flag in (*other.requires, *other.unless))
    items = {name for outcome in outcomes for name in outcome.give}
    items.update(i.name for s in scenes for c in s.containers for i in c.contents.items)
    items.update(i.name for i in (game.inventory.list_catalogue(content) if game.inventory else ()))
    return EventFormView(
        build_offer_view(editing.make_save_offer(seat_context, scene, event)),
        editing.TRIGGER_FIELD_NAMES,
        blank_form.parts,
        {field.name.removeprefix("then-"): field.default for field in blank_form.fields},
        game.event_rules.list_checks(content),
        tuple(sorted(flags)),
        tuple(sorted(items)),
    )
