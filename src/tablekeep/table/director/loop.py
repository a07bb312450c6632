"""After an action, does what a GM would until a player must decide."""

from collections.abc import Callable
from dataclasses import replace

from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.gm_defaults import RULES, make_ruling
from tablekeep.rules.replay_dice import PendingQuestion
from tablekeep.table.director import controls, fights, party, scene_defaults, walking
from tablekeep.table.model.scene_events import EventRuling
from tablekeep.table.model.world import World
from tablekeep.table.offers import character_edits
from tablekeep.table.offers.endings import end_adventure
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_triggers import list_due_events
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import firing

MAX_STEPS = 5000

Step = Callable[[SeatContext, TablePlay], World | None]
"""Takes the GM's context. Returns the new world, or None if there is nothing for it to do."""


def run_director(before: SeatContext, play: TablePlay, world: World, actor_id: str) -> World:
    """Return `world`, which an action of `actor_id` made from `before`, once no step is due.

    Nothing is done while another action's question is open, since that action will run again.
    """
    if world.state.list_requests(PendingQuestion):
        return world
    seat_context = play.begin_gm_step(world)
    if followed := _follow_mover(before, seat_context, actor_id):
        seat_context = play.begin_gm_step(followed)
    for _ in range(MAX_STEPS):
        play.recorder.asked_ids = party.list_hand_played_ids(seat_context)
        results = (step(seat_context, play) for step in _STEPS)
        if (result := next(filter(None, results), None)) is None:
            return seat_context.world
        # A token move with consequences is an action that Undo must not pass over.
        play.has_revealed = True
        seat_context = play.begin_gm_step(result)
    raise InvalidChoiceError(
        f"The table as GM did not reach a player’s decision in {MAX_STEPS:,} steps, so nothing "
        "was done. Check the scene for events that trigger each other."
    )


def _follow_mover(before: SeatContext, seat_context: SeatContext, actor_id: str) -> World | None:
    """After a party member's own move outside a fight, bring the companions along."""
    world, old_scene, scene = seat_context.world, before.scene, seat_context.scene
    if not (scene and old_scene and scene.id == old_scene.id) or before.state.fight:
        return None
    start, end = old_scene.tokens.get(actor_id), scene.tokens.get(actor_id)
    if not (start and end) or start == end or world.state.fight:
        return None
    mover = world.state[actor_id]
    if not party.is_lead(seat_context, mover):
        return None
    seat = party.get_seat(seat_context, mover)
    followers = [
        ally
        for ally in party.list_allies(seat_context)
        if ally.id != actor_id
        and party.get_seat(seat_context, ally) in (seat, GM.seat)
        and old_scene.tokens.get(ally.id) == scene.tokens.get(ally.id)
        and ally.id in scene.tokens
        and scene.tokens[ally.id].get_distance(end) > walking.FOLLOW_DISTANCE_SQUARES
    ]
    if followers:
        moves = world.map_memory.gm_moves.items
        trail = next((m.path for m in reversed(moves) if m.character_id == actor_id), (start,))
        world = walking.gather_followers(seat_context, mover, followers, trail)
    if world.director.progress.evaded_ids:
        world = party.update_progress(world, evaded_ids=())
    return None if world is seat_context.world else world


def _resolve_open_checks(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Finish the events whose checks a human GM had asked for."""
    if not seat_context.state.list_requests(EventRuling):
        return None
    return firing.resolve_open_checks(seat_context, play, seat_context.world)


def _fire_triggers(seat_context: SeatContext, play: TablePlay) -> World | None:
    """A fallen party is first revived, if the adventure goes on after a lost fight."""
    world = seat_context.world
    if not (events := [event for event, _ in list_due_events(world)]):
        return None
    is_spared = any(e.when == "fight-lost" and not e.then.end for e in events)
    if is_spared and (revived := fights.revive_fallen(seat_context, play)):
        return revived
    return firing.fire_triggers(seat_context, play, world)


def _apply_ruling(seat_context: SeatContext, play: TablePlay) -> World | None:
    world, state = seat_context.world, seat_context.state
    auto_ids = party.list_automatic_ids(seat_context)
    for ruling in seat_context.game.gm_defaults.list_rulings(seat_context.view_context, auto_ids):
        return replace(world, state=ruling(play, state))
    if unruled := [r for r in state.requests if not r.asked_id or r.asked_id in auto_ids]:
        play.whisper(
            "The table has no default for a request, and drops it.",
            rules=play.context.filter_topics(RULES),
        )
        return replace(world, state=state.close_requests(unruled))
    return None


def _approve_edit(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Approve a player's edit in the builder if it is legal, and otherwise reject it."""
    for character_id, changes in seat_context.world.proposed_edits.items():
        approve, reject, *_ = character_edits.list_approval_offers(seat_context)
        is_legal = character_edits.is_edit_legal(seat_context, character_id, changes)
        world: World = make_ruling(approve if is_legal else reject)(play, seat_context.world)
        return world
    return None


def _end_in_defeat(seat_context: SeatContext, play: TablePlay) -> World | None:
    world = seat_context.world
    if world.state.fight or not (world.adventure_id and party.is_party_defeated(seat_context)):
        return None
    return end_adventure(seat_context, play, world, "defeat", "Nobody is left to go on.")


def _revive_fallen(seat_context: SeatContext, play: TablePlay) -> World | None:
    """A defeated party stays as it fell until the next adventure."""
    return None if seat_context.world.director.ending else fights.revive_fallen(seat_context, play)


def _spring_default_ambush(seat_context: SeatContext, play: TablePlay) -> World | None:
    scene = seat_context.world.active_scene
    return None if scene is None or scene.events else fights.spring_ambush(seat_context, play)


_STEPS: tuple[Step, ...] = (
    controls.adopt_companions,
    _resolve_open_checks,
    _apply_ruling,
    _approve_edit,
    scene_defaults.begin_scene,
    fights.conclude_fight,
    _fire_triggers,
    _end_in_defeat,
    _revive_fallen,
    _spring_default_ambush,
    fights.engage_hostiles,
    fights.watch_fight,
    fights.play_automatic_turns,
    scene_defaults.pose_next_challenge,
    scene_defaults.hand_out_unused_contents,
)
