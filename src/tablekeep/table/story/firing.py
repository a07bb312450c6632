"""Fires an event of the active scene: its `then`, its check, and the outcome that follows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablekeep.rules.adventure.events import MAX_EVENTS
from tablekeep.rules.state import Character
from tablekeep.rules.written_checks import WrittenCheck
from tablekeep.table.model.scene_events import NO_OUTCOME, EventRoll, EventRuling, SceneEvent
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_triggers import list_able_members, list_due_events, update_triggers
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import checks
from tablekeep.table.story.outcomes import OutcomeRunner, get_active_scene, update_visit

MAX_CHAINED_EVENTS = MAX_EVENTS
"""Repeating triggers can form a cycle. Every event of a full scene can still fire once."""


def fire_event(
    seat_context: SeatContext, play: TablePlay, world: World, event: SceneEvent, actor_id: str = ""
) -> World:
    """Apply `event` whole, with its check rolled at once. `actor_id` chose or caused it."""
    runner = OutcomeRunner(seat_context, play, event)
    world, check, rollers = begin_event(runner, world, actor_id)
    if check is None:
        return finish_event(runner, world, None, {})
    world, results = _roll_checks(runner, world, check, [roller.id for roller in rollers])
    return finish_event(runner, world, checks.is_success(results.values()), results)


def fire_triggers(
    seat_context: SeatContext, play: TablePlay, world: World, actor_id: str = ""
) -> World:
    """Fire each due trigger, and those that it makes due. Returns `world` if nothing changes."""
    world = update_triggers(seat_context.game, world, actor_id)
    for _ in range(MAX_CHAINED_EVENTS):
        if not (due_events := list_due_events(world)):
            return world
        event, cause_id = due_events[0]
        world = fire_event(seat_context, play, world, event, cause_id or actor_id)
    if not list_due_events(world):
        return world
    play.whisper(f"Events stopped after {MAX_CHAINED_EVENTS} in a row.", tone="warn")
    return update_visit(world, due_events=())


def resolve_open_checks(seat_context: SeatContext, play: TablePlay, world: World) -> World:
    """Roll what is left of each check that a human GM has asked for, and apply its outcome."""
    while rulings := world.state.list_requests(EventRuling):
        ruling = rulings[0]
        rolls = list_open_rolls(world, ruling)
        world = close_ruling(world, ruling)
        if (event := find_event(world, ruling.event_id)) is None:
            continue
        runner, results = OutcomeRunner(seat_context, play, event), ruling.results
        if check := checks.parse_check(seat_context, event.check, event.name):
            world, rolled = _roll_checks(runner, world, check, [roll.asked_id for roll in rolls])
            results = {**results, **rolled}
        world = finish_event(runner, world, checks.is_success(results.values()), results)
    return world


def find_event(world: World, event_id: str) -> SceneEvent | None:
    events = scene.events if (scene := world.active_scene) else ()
    return next((event for event in events if event.id == event_id), None)


def list_open_rolls(world: World, ruling: EventRuling) -> list[EventRoll]:
    return [r for r in world.state.list_requests(EventRoll) if r.event_id == ruling.event_id]


def close_ruling(world: World, ruling: EventRuling) -> World:
    requests = [ruling, *list_open_rolls(world, ruling)]
    return replace(world, state=world.state.close_requests(requests))


def mark_fired(world: World, event: SceneEvent, *, is_finished: bool = True) -> World:
    visit = get_active_scene(world).visit
    assert visit is not None
    due_events = (
        replace(due, has_begun=True) if due.event_id == event.id else due
        for due in visit.due_events
        if not (is_finished and due.event_id == event.id)
    )
    return update_visit(
        world,
        fired_event_ids=tuple(dict.fromkeys((*visit.fired_event_ids, event.id))),
        due_events=tuple(due_events),
    )


def begin_event(
    runner: OutcomeRunner, world: World, actor_id: str
) -> tuple[World, WrittenCheck | None, list[Character]]:
    """Apply the event's `then`. Return the world, and any check with those who must roll it.

    Without `actor_id`, the actor is the first party member who can act.
    """
    event, game = runner.event, runner.seat_context.game
    world = mark_fired(runner.play.begin_gm_step(world).world, event, is_finished=False)
    actor_ids = [actor_id] if actor_id else [c.id for c in list_able_members(game, world)[:1]]
    if event.when == "choice":
        subject = world.state[actor_id].name if actor_id else "The party"
        runner.play.announce_text(f"{subject}: {event.name}", tone="magic")
    world = runner.apply_outcome(world, event.then, actor_ids)
    if not event.check:
        return world, None, []
    seat_context = runner.play.begin_gm_step(world)
    world = seat_context.world
    if (check := checks.parse_check(seat_context, event.check, event.name)) is None:
        message = f"“{event.check}” is no longer a check, so “{event.name}” has no result."
        runner.play.whisper(message, tone="warn")
        return world, None, []
    rollers = checks.choose_rollers(seat_context, check, event.who, actor_id)
    return world, check if rollers else None, rollers


def finish_event(
    runner: OutcomeRunner, world: World, is_success: bool | None, results: Mapping[str, bool]
) -> World:
    """Apply the outcome for `is_success`, which is None if there was no check.

    `results` is by roller id. Each roller gets the effect on the actor of their own result.
    """
    event, outcome = runner.event, NO_OUTCOME
    if is_success is not None:
        outcome = event.success if is_success else event.failure
        other = event.failure if is_success else event.success
        own_ids = [i for i, passed in results.items() if passed == is_success]
        other_ids = [i for i in results if i not in own_ids]
        if other_ids and other.target == "actor":
            world = runner.apply_effect(world, other, other_ids)
        world = runner.apply_outcome(world, outcome, own_ids)
    world = runner.leave_scene(mark_fired(world, event), outcome)
    return runner.play.begin_gm_step(world).world


def _roll_checks(
    runner: OutcomeRunner, world: World, check: WrittenCheck, roller_ids: Sequence[str]
) -> tuple[World, dict[str, bool]]:
    state, results = world.state, {}
    for roller_id in roller_ids:
        runner.play.set_checkpoint(state)
        state, results[roller_id] = runner.seat_context.game.event_rules.roll_check(
            runner.play, state, check, roller_id
        )
    return replace(world, state=state), results
