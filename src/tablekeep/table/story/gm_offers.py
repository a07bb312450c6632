"""A human GM's buttons for events, and the rolls that they ask of players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.fields import Field, Option
from tablekeep.rules.gm_defaults import STORY_GROUP
from tablekeep.rules.state import Character
from tablekeep.rules.words import format_list
from tablekeep.rules.written_checks import WrittenCheck
from tablekeep.table.model.scene_events import EventRoll, EventRuling, SceneEvent
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_triggers import list_able_members, list_due_events
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import checks, firing
from tablekeep.table.story.choices import list_open_choices, make_event_offer
from tablekeep.table.story.outcomes import OutcomeRunner
from tablekeep.table.story.summaries import describe_outcome, describe_trigger

EVENT_OFFER_PREFIXES = ("event:", "event-success:", "event-failure:", "event-rolls:")
"""Those of the main offers that the scene guide shows."""


def list_event_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Yield each open check's outcomes, each due trigger and, with no check open, each choice."""
    world, scene = seat_context.world, seat_context.world.active_scene
    if scene is None or not scene.events or world.director.is_on:
        return
    rulings = world.state.list_requests(EventRuling)
    for ruling in rulings:
        if event := firing.find_event(world, ruling.event_id):
            yield from _list_ruling_offers(seat_context, event, ruling)
    for event, actor_id in list_due_events(world):
        offer = _make_offer(seat_context, event, actor_id if actor_id in world.state else "")
        details = filter(None, (describe_trigger(scene, event), offer.detail))
        yield replace(offer, urgent=True, detail=". ".join(details))
    for event in () if rulings else list_open_choices(seat_context.game, world):
        yield _make_offer(seat_context, event, "")


def list_event_tools(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Yield the offers to fire any of the active scene's events, and to skip a due one."""
    world = seat_context.world
    events = {e.id: e for e in world.active_scene.events} if world.active_scene else {}
    waiting_ids = [ruling.event_id for ruling in world.state.list_requests(EventRuling)]

    def fire_any(play: TablePlay, world: World, event: str) -> World:
        return _ask_or_fire(seat_context, events[event], play, world)

    def skip_event(play: TablePlay, world: World, event: str) -> World:
        play.whisper(f"Skipped: {events[event].name}")
        for ruling in world.state.list_requests(EventRuling):
            world = firing.close_ruling(world, ruling) if ruling.event_id == event else world
        return firing.mark_fired(world, events[event])

    idle_ids = [event_id for event_id in events if event_id not in waiting_ids]
    waiting_ids += [event.id for event, _ in list_due_events(world)]
    for offer_id, label, run, event_ids in (
        ("fire-event", "Run any event", fire_any, idle_ids),
        ("skip-event", "Skip an event that is due", skip_event, waiting_ids),
    ):
        if options := tuple(Option(i, e.name) for i, e in events.items() if i in event_ids):
            field = Field("choice", "event", "Event", options[0].value, options=options)
            yield TableOffer(offer_id, label, run, fields=(field,), group=STORY_GROUP)


def list_roll_offers(seat_context: SeatContext, actor: Character) -> Iterator[TableOffer]:
    """Yield the oldest roll that `actor` was asked for. Its id does not name the event."""
    for request in seat_context.state.list_requests(EventRoll):
        event = firing.find_event(seat_context.world, request.event_id)
        if request.asked_id != actor.id or event is None:
            continue
        if check := checks.parse_check(seat_context, event.check, event.name):
            yield TableOffer(
                "event-roll",
                f"Roll {check.label}",
                partial(_roll_check, seat_context, request, check),
                forecast=partial(checks.forecast_check, seat_context, check, [actor]),
                group="The GM asks",
                urgent=True,
            )
            return


def _make_offer(seat_context: SeatContext, event: SceneEvent, actor_id: str) -> TableOffer:
    run = partial(_ask_or_fire, seat_context, event)
    offer = make_event_offer(seat_context, f"event:{event.id}", event, run, actor_id)
    members = list_able_members(seat_context.game, seat_context.world)
    has_actor = event.check or any(o.effect or o.give for o in event.outcomes)
    if not (has_actor and event.who == "actor" and members):
        return replace(offer, run=partial(run, actor=actor_id))
    check = checks.parse_check(seat_context, event.check)
    default = checks.choose_rollers(seat_context, check, "actor", actor_id)[0].id if check else ""
    options = tuple(Option(member.id, member.name) for member in members)
    default = default or next((c.id for c in members if c.id == actor_id), members[0].id)
    field = Field("choice", "actor", "Who", default, options=options, tucked=True)
    if check is None:
        return replace(offer, fields=(field,))
    return replace(
        offer,
        fields=(field,),
        forecast=lambda actor: replace(
            checks.forecast_check(seat_context, check, [seat_context.state[actor]]), refusal=""
        ),
    )


def _ask_or_fire(
    seat_context: SeatContext, event: SceneEvent, play: TablePlay, world: World, actor: str = ""
) -> World:
    runner = OutcomeRunner(seat_context, play, event)
    if event.when != "choice":
        play.whisper(f"Event: {event.name}")
    world, check, rollers = firing.begin_event(runner, world, actor)
    if check is None:
        return firing.finish_event(runner, world, None, {})
    play.tell(f"The GM asks {format_list(c.name for c in rollers)} to roll {check.label}.")
    roller_ids = tuple(roller.id for roller in rollers)
    state = play.open_request(world.state, EventRuling(event_id=event.id, roller_ids=roller_ids))
    for roller_id in roller_ids:
        state = play.open_request(state, EventRoll(asked_id=roller_id, event_id=event.id))
    return replace(world, state=state)


def _roll_check(
    seat_context: SeatContext,
    request: EventRoll,
    check: WrittenCheck,
    play: TablePlay,
    world: World,
) -> World:
    rules, state = seat_context.game.event_rules, world.state.close_requests([request])
    state, passed = rules.roll_check(play, state, check, request.asked_id)
    for ruling in state.list_requests(EventRuling):
        if ruling.event_id == request.event_id:
            results = {**ruling.results, request.asked_id: passed}
            state = state.replace_request(replace(ruling, results=results))
    return replace(world, state=state)


def _list_ruling_offers(
    seat_context: SeatContext, event: SceneEvent, ruling: EventRuling
) -> Iterator[TableOffer]:
    """The outcome that the dice chose is urgent. The GM may take either, even before the rolls."""
    world, scene = seat_context.world, seat_context.world.active_scene
    assert scene is not None
    rolls = firing.list_open_rolls(world, ruling)
    rolled_success = None if rolls else checks.is_success(ruling.results.values())
    if rolls and (check := checks.parse_check(seat_context, event.check, event.name)):

        def roll_remaining(play: TablePlay, world: World) -> World:
            for roll in rolls:
                world = _roll_check(seat_context, roll, check, play, world)
            return world

        names = format_list(world.state[roll.asked_id].name for roll in rolls)
        yield TableOffer(
            f"event-rolls:{event.id}",
            f"Roll for {names}",
            roll_remaining,
            detail=f"Or wait for them to roll {check.label}",
            group=STORY_GROUP,
            involved_ids=ruling.roller_ids,
        )

    def apply_ruling(is_success: bool, play: TablePlay, world: World) -> World:
        play.whisper(f"{event.name}: {'success' if is_success else 'failure'}.")
        results = ruling.results if is_success == rolled_success else {}
        results = {i: results.get(i, is_success) for i in ruling.roller_ids}
        runner = OutcomeRunner(seat_context, play, event)
        return firing.finish_event(runner, firing.close_ruling(world, ruling), is_success, results)

    for is_success, key, outcome in (
        (True, "success", event.success),
        (False, "failure", event.failure),
    ):
        detail = describe_outcome(seat_context, scene, outcome) or "nothing happens"
        yield TableOffer(
            f"event-{key}:{event.id}",
            f"{key.title()}: {event.name}",
            partial(apply_ruling, is_success),
            detail=f"{detail[0].upper()}{detail[1:]}",
            group=STORY_GROUP,
            urgent=is_success == rolled_success,
            involved_ids=ruling.roller_ids,
        )
