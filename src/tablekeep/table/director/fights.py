"""The table's steps in and around a fight. Each returns the new world, or None if it is not due."""

from collections.abc import Sequence

from tablekeep.rules import oracle
from tablekeep.rules.combat.npc_turns import NpcRunner
from tablekeep.rules.copying import replace
from tablekeep.rules.gm_defaults import RULES
from tablekeep.rules.state import Character
from tablekeep.rules.tactics import FLED
from tablekeep.table.director import party
from tablekeep.table.model.director import FightWatch
from tablekeep.table.model.world import World
from tablekeep.table.offers import looting
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.sight_updates import reveal_characters

MAX_UNEVENTFUL_ROUNDS = 10
MAX_ROUNDS = 100
MAX_ROUNDS_WITHOUT_CONTACT = 3
AMBUSH_DISTANCE_SQUARES = 3
FLEE_ODDS = oracle.LIKELY


def engage_hostiles(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Start a fight with the enemies in sight, or add them to the current one."""
    world, state, combat = seat_context.world, seat_context.state, seat_context.game.combat
    hostiles = [h for h in party.list_visible_hostiles(seat_context) if not state.is_fighting(h.id)]
    if combat is None or not hostiles:
        return None
    hostile_ids = [hostile.id for hostile in hostiles]
    if state.fight:
        return replace(world, state=combat.add_fighters(play, state, hostile_ids))
    allies = [ally for ally in party.list_allies(seat_context) if not combat.is_out(ally)]
    is_evaded = set(hostile_ids) <= set(world.director.progress.evaded_ids)
    if is_evaded or not any(ally.in_party for ally in allies):
        return None
    state = combat.start_fight(play, state, [*(ally.id for ally in allies), *hostile_ids])
    return replace(world, state=state).update_director(fight=FightWatch(""))


def watch_fight(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Record the fight's progress, and end it if it has none."""
    world, state, game = seat_context.world, seat_context.state, seat_context.game
    if (fight := state.fight) is None or game.combat is None:
        return None
    watch = world.director.fight
    if watch is None or watch.fight_id != fight.id:
        watch = FightWatch(fight.id, 0, fight.round, fight.round)
    hostiles = [h for h in party.list_hostiles(seat_context) if h.id in fight]
    model = game.sparring
    total_health = sum(model.get_health(state[key]) for key in fight.fighters) if model else 0
    if model is None or total_health != watch.total_health:
        watch = replace(watch, total_health=total_health, health_round=fight.round)
    if not hostiles or not all(hostile.is_secret for hostile in hostiles):
        watch = replace(watch, contact_round=fight.round)
    if watch != world.director.fight:
        return world.update_director(fight=watch)
    if fight.round - watch.contact_round >= MAX_ROUNDS_WITHOUT_CONTACT:
        play.tell("No enemy is in sight.", rules=play.context.filter_topics(RULES))
    elif fight.round - watch.health_round >= MAX_UNEVENTFUL_ROUNDS or fight.round > MAX_ROUNDS:
        play.tell(
            "Neither side can win, and the enemy withdraws.",
            rules=play.context.filter_topics(RULES),
        )
        state = state.replace_characters(*(hostile.add_condition(FLED) for hostile in hostiles))
        world = _mark_evaded(world, hostiles)
    else:
        return None
    return replace(world, state=game.combat.end_fight(play, state))


def play_automatic_turns(seat_context: SeatContext, play: TablePlay) -> World | None:
    world, state, game = seat_context.world, seat_context.state, seat_context.game
    if (fight := state.fight) is None or game.combat is None:
        return None
    if not fight.turn:
        return replace(world, state=game.combat.resume_fight(play, state))
    auto_ids = party.list_automatic_ids(seat_context)
    if fight.turn in auto_ids and game.policy:
        # One turn to a step, so that the creatures and events that it brings come before the next.
        return replace(world, state=NpcRunner(game.policy).play_turns(play, state, [fight.turn]))
    if fight.turn in auto_ids or game.combat.get_lost_turn_reason(
        state[fight.turn], fight, play.context
    ):
        return replace(world, state=game.combat.pass_turn(play, state))
    return None


def play_one_turn(actor: Character, play: TablePlay, world: World) -> World:
    """Play the rest of the current turn of `actor` by the policy."""
    seat_context = play.begin_gm_step(world)
    assert seat_context.game.policy is not None
    state = NpcRunner(seat_context.game.policy).play_turns(play, seat_context.state, [actor.id])
    return replace(seat_context.world, state=state)


def conclude_fight(seat_context: SeatContext, play: TablePlay) -> World | None:
    world = seat_context.world
    if world.state.fight or world.director.fight is None:
        return None
    world = world.update_director(fight=None)
    if party.is_party_defeated(seat_context):
        return world
    state = seat_context.game.gm_defaults.conclude_fight(play, world.state)
    seat_context = play.begin_gm_step(replace(world, state=state))
    world = seat_context.world
    if not party.list_visible_hostiles(seat_context):
        for offer in looting.list_fallen_loot_offers(seat_context):
            world = offer.run(play, world)
    return world


def revive_fallen(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Outside a fight, revive the party's fallen. The enemies in sight then wait for the party."""
    world, state = seat_context.world, seat_context.state
    if state.fight or (revived := seat_context.game.gm_defaults.revive_party(play, state)) is state:
        return None
    if party.is_party_defeated(seat_context):
        world = _mark_evaded(world, party.list_visible_hostiles(seat_context))
    return replace(world, state=revived)


def spring_ambush(
    seat_context: SeatContext, play: TablePlay, *, is_leaving: bool = False
) -> World | None:
    """Reveal the hidden enemies in sight, if one is near the party or the party `is_leaving`."""
    knowledge = seat_context.map_knowledge
    squares = knowledge.board.squares
    hidden_ids = [
        hostile.id
        for hostile in party.list_hostiles(seat_context)
        if hostile.hidden and not (hostile.appears_on_sight and hostile.id in squares)
    ]
    if not hidden_ids:
        return None
    seen_ids = knowledge.find_seen_ids(hidden_ids)
    is_near = any(
        squares[key].get_distance(squares[observer_id]) <= AMBUSH_DISTANCE_SQUARES
        for key in seen_ids
        for observer_id in knowledge.observer_ids
    )
    appearing_ids = [key for key in hidden_ids if key in seen_ids or key not in squares]
    if not (appearing_ids and (is_near or is_leaving)):
        return None
    play.tell("It is an ambush!", rules=play.context.filter_topics(RULES), tone="warn")
    return reveal_characters(seat_context.services, play, seat_context.world, appearing_ids)[0]


def flee_fight(actor: Character, play: TablePlay, world: World) -> World:
    """Take the party out of the fight and back to the scene's start, or else lose the turn."""
    seat_context = play.begin_gm_step(world)
    world, combat = seat_context.world, seat_context.game.combat
    assert combat is not None
    if not oracle.consult_oracle(play, f"{actor.name} calls a retreat. Is there a way?", FLEE_ODDS):
        play.tell(f"{actor.name} loses the turn.", rules=play.context.filter_topics(RULES))
        return replace(world, state=combat.pass_turn(play, world.state))
    allies = party.list_allies(seat_context)
    play.tell("The party falls back.", rules=play.context.filter_topics(RULES), tone="warn")
    world = _mark_evaded(world, [h for h in party.list_hostiles(seat_context) if not h.hidden])
    state = combat.end_fight(play, world.state)
    if scene := seat_context.map_knowledge.scene:
        occupied = {scene.tokens.get(h.id) for h in party.list_visible_hostiles(seat_context)}
        starts = (s for s in scene.starts if scene.contains_square(s) and s not in occupied)
        squares = dict(zip((ally.id for ally in allies), starts, strict=False))
        world = world.replace_scene(scene.place_tokens(squares))
    return replace(world, state=state)


def _mark_evaded(world: World, hostiles: Sequence[Character]) -> World:
    return party.update_progress(world, evaded_ids=tuple(hostile.id for hostile in hostiles))
