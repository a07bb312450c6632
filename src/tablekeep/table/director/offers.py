"""What a player can do for the whole party while the table is the GM."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules import oracle
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.gm_defaults import RULES, STORY_GROUP
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.rules.words import counted, format_list
from tablekeep.table.director import (
    controls,
    fights,
    landmarks,
    party,
    routes,
    scene_defaults,
    walking,
)
from tablekeep.table.director.routes import Route
from tablekeep.table.model.scene_events import SceneEvent
from tablekeep.table.model.scene_order import list_next_scenes
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import adventures
from tablekeep.table.offers.endings import end_adventure
from tablekeep.table.offers.scene_transitions import show_scene
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import checks, choices

EXPLORE_GROUP = "Explore"
FIGHT_GROUP = "Fight"
ORACLE_GROUP = "Oracle"
ADVENTURE_GROUP = "Adventure"
EXPLORE_OFFER_ID = "explore"
REST_OFFER_ID = "rest-here"
GIVE_UP_OFFER_ID = "give-up"

_QUESTION_FIELD = Field("text", "question", "Your question", "", help="One for a yes or a no.")

_make_offer = partial(TableOffer, group=STORY_GROUP)


def list_party_offers(seat_context: SeatContext, actor: Character) -> Iterator[Offer]:
    """Yield the main offers. Only a seat's lead and its other hand-played members have them."""
    world, fight = seat_context.world, seat_context.state.fight
    if not (world.director.is_on and actor.in_party):
        return
    if fight and fight.turn == actor.id:
        if seat_context.game.policy:
            play_turn = partial(fights.play_one_turn, actor)
            yield _make_offer("auto-turn", "Play this turn for me", play_turn, group=FIGHT_GROUP)
        forecast = partial(oracle.forecast_answer, fights.FLEE_ODDS, "Escape")
        detail = "The whole party falls back. If it cannot, you lose this turn."
        run = partial(fights.flee_fight, actor)
        yield _make_offer(
            "flee",
            "Flee",
            run,
            forecast=forecast,
            detail=detail,
            group=FIGHT_GROUP,
            rules=seat_context.context.filter_topics(RULES),
        )
        yield replace(controls.make_auto_play_offer(seat_context, actor), group=FIGHT_GROUP)
    if not _can_lead(seat_context, actor):
        return
    if not fight:
        offers = list(_list_progress_offers(seat_context, actor))
        yield from offers
        if not world.adventure_id:
            yield from _list_start_offers(seat_context)
        elif not offers and scene_defaults.is_party_free(seat_context):
            yield _make_give_up_offer()
    yield _make_offer(
        "oracle",
        "Ask the oracle",
        partial(_ask_oracle, actor),
        fields=(_QUESTION_FIELD, oracle.ODDS_FIELD),
        forecast=lambda question, odds: oracle.forecast_answer(odds),
        group=ORACLE_GROUP,
        rules=seat_context.context.filter_topics(oracle.RULES),
    )


def list_sheet_offers(seat_context: SeatContext, actor: Character) -> Iterator[Offer]:
    """Yield `auto-play` and `give-up`, unless they are among the main offers."""
    world = seat_context.world
    if not (actor.in_party and (world.director.is_on or seat_context.viewer.gm)):
        return
    main_ids = {offer.id for offer in list_party_offers(seat_context, actor)}
    if controls.AUTO_PLAY_OFFER_ID not in main_ids:
        offer = controls.make_auto_play_offer(seat_context, actor)
        yield replace(offer, hide_button=not world.director.is_on)
    if world.director.is_on and world.adventure_id and GIVE_UP_OFFER_ID not in main_ids:
        yield _make_give_up_offer()


def list_replay_offers(
    seat_context: SeatContext, actor: Character | None, offer_id: str
) -> Iterator[Offer]:
    """Yield `explore` when it has no route, since its own first run may have explored the rest."""
    if (
        offer_id == EXPLORE_OFFER_ID
        and actor
        and actor.in_party
        and seat_context.world.director.is_on
        and seat_context.viewer.can_control(actor)
        and scene_defaults.is_party_free(seat_context)
    ):
        yield _make_explore_offer(actor, None)


def _can_lead(seat_context: SeatContext, actor: Character) -> bool:
    is_played = not (party.is_automatic(seat_context, actor) or party.is_out(seat_context, actor))
    return is_played or party.is_lead(seat_context, actor)


def _list_progress_offers(seat_context: SeatContext, actor: Character) -> Iterator[Offer]:
    world, scene = seat_context.world, seat_context.world.active_scene
    companion_ids = world.director.auto_ids
    defaults = seat_context.game.gm_defaults
    yield from defaults.list_team_offers(seat_context.view_context, actor, companion_ids)
    if hostiles := party.list_visible_hostiles(seat_context):
        detail = format_list(hostile.name for hostile in hostiles)
        yield _make_offer("engage", "Fight on", _engage_hostiles, detail=detail)
    yield from choices.list_choice_offers(seat_context, actor)
    if scene is None or not scene_defaults.is_party_free(seat_context):
        return
    if not scene.events:
        yield from _list_check_offers(seat_context, actor, scene)
        yield from _list_rest_offers(seat_context)
    yield from _list_walk_offers(seat_context, actor, scene)
    route = routes.plan_exploration(seat_context.map_knowledge, actor.id)
    if route and not _is_search_needless(seat_context, scene):
        yield _make_explore_offer(actor, route)
    has_own_exit = any(o.go_to or o.end for o in scene_defaults.list_outcomes(scene))
    if not has_own_exit and (scene.events or route is None):
        yield from _list_exit_offers(world, scene)


def _is_search_needless(seat_context: SeatContext, scene: Scene) -> bool:
    """Return whether the whole map is in view, with no door, and a new choice is open."""
    sight = seat_context.map_knowledge.sight
    if sight and (sight.known_map.doors or sight.known_map.frontier or not scene.lifted):
        return False
    open_choices = choices.list_open_choices(seat_context.game, seat_context.world)
    return any(not event.repeats for event in open_choices)


def _list_check_offers(
    seat_context: SeatContext, actor: Character, scene: Scene
) -> Iterator[TableOffer]:
    """Yield each untried check of the scene, which the best party member rolls."""

    def roll_check(event: SceneEvent, play: TablePlay, world: World) -> World:
        check = checks.parse_check(seat_context, event.check, event.name)
        assert check is not None
        (roller,) = checks.choose_rollers(seat_context, check, event.who, actor.id)
        play.announce_text(f"{roller.name}: {event.name}", tone="magic")
        state, _ = seat_context.game.event_rules.roll_check(play, world.state, check, roller.id)
        return _mark_used(replace(world, state=state), event.id)

    for prepared in scene.checks:
        offer_id = f"check:{prepared.id}"
        is_used = offer_id in seat_context.world.director.progress.used_offer_ids
        if not is_used and (check := checks.parse_check(seat_context, prepared.text)):
            name = prepared.reason or check.label
            event = SceneEvent(offer_id, name, check=prepared.text, who="best")
            run = partial(roll_check, event)
            yield choices.make_event_offer(seat_context, offer_id, event, run, actor.id)


def _list_rest_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    game, context, world = seat_context.game, seat_context.context, seat_context.world

    def rest_party(play: TablePlay, world: World) -> World:
        world = play.begin_gm_step(world).world
        state = game.event_rules.rest_party(play, world.state)
        return _mark_used(replace(world, state=state), REST_OFFER_ID)

    if game.combat is None or REST_OFFER_ID in world.director.progress.used_offer_ids:
        return
    bars = (bar for m in world.state.party for bar in game.status(m, context, True).bars[:1])
    if any(bar.value < bar.maximum for bar in bars):
        yield _make_offer(REST_OFFER_ID, "Rest for a day", rest_party, detail="Once in this scene.")


def _mark_used(world: World, offer_id: str) -> World:
    used_ids = (*world.director.progress.used_offer_ids, offer_id)
    return party.update_progress(world, used_offer_ids=used_ids)


def _list_walk_offers(
    seat_context: SeatContext, actor: Character, scene: Scene
) -> Iterator[TableOffer]:
    """Yield a walk to each seen location that has a choice, unless the party is there."""
    knowledge = seat_context.map_knowledge
    seen_areas = {e.at for e in choices.list_open_choices(seat_context.game, seat_context.world)}
    destinations = set()
    for event in landmarks.list_located_choices(seat_context):
        if event.at in seen_areas:
            continue
        seen_areas.add(event.at)
        goals = landmarks.list_reach_squares(scene, event.at)
        plan_route = partial(routes.plan_walk, leader_id=actor.id, goals=goals)
        if (route := plan_route(knowledge)) and route.path[-1] not in destinations:
            destinations.add(route.path[-1])
            yield _make_offer(
                "walk-to:{},{}".format(*route.path[-1]),
                f"Go there: {event.name}",
                partial(walking.walk_party, actor, plan_route),
                detail=counted(len(route.path) - 1, "square"),
                group=EXPLORE_GROUP,
            )


def _make_explore_offer(actor: Character, route: Route | None) -> TableOffer:
    plan_route = partial(routes.plan_exploration, leader_id=actor.id)
    return _make_offer(
        EXPLORE_OFFER_ID,
        "Force the locked door" if route and route.is_forced else "Explore on",
        partial(walking.walk_party, actor, plan_route, end_text="Nothing is left to explore."),
        group=EXPLORE_GROUP,
    )


def _list_exit_offers(world: World, scene: Scene) -> Iterator[TableOffer]:
    destinations = {other.id: other for other in list_next_scenes(world, scene)}
    adventure = world.running_adventure
    if adventure and not destinations and scene.adventure_id != adventure.id:
        destinations = {s.id: s for s in filter(None, [world.find_scene(adventure.scene_id)])}
    for key, destination in destinations.items():
        label = f"Go on to “{destination.name}”"
        yield _make_offer(f"go-on:{key}", label, partial(_leave_scene, key))
    if adventure and not destinations:
        yield _make_offer("go-on:end", "Finish the adventure", partial(_leave_scene, ""))


def _leave_scene(destination_id: str, play: TablePlay, world: World) -> World:
    """Go to the scene `destination_id`, or win the adventure if that is "", unless ambushed."""
    seat_context = play.begin_gm_step(world)
    world, scene = seat_context.world, seat_context.world.active_scene
    assert scene is not None
    if not scene.events and (ambush := fights.spring_ambush(seat_context, play, is_leaving=True)):
        return ambush
    if destination_id:
        return show_scene(seat_context, play, world, destination_id)
    return end_adventure(seat_context, play, world, "victory")


def _engage_hostiles(play: TablePlay, world: World) -> World:
    return party.update_progress(world, evaded_ids=())


def _ask_oracle(actor: Character, play: TablePlay, world: World, question: str, odds: str) -> World:
    text = f"{actor.name} asks: “{question}”" if question else f"{actor.name} asks a question."
    oracle.consult_oracle(play, text, odds)
    return world


def _make_give_up_offer() -> TableOffer:
    def give_up(play: TablePlay, world: World) -> World:
        seat_context, text = play.begin_gm_step(world), "The party turns for home."
        play.tell(text)
        return end_adventure(seat_context, play, seat_context.world, "defeat", text)

    return _make_offer(
        GIVE_UP_OFFER_ID,
        "Abandon the adventure",
        give_up,
        group=ADVENTURE_GROUP,
        confirmation="The adventure ends in defeat, for the whole party.",
    )


def _list_start_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Players are not told of adventures in the GM's packs. Unplayed tutorials come first."""
    context = seat_context.context
    secret_packs = () if seat_context.viewer.gm else context.homebrew
    played_names = {a.name for a in seat_context.world.adventures if a.status == "finished"}
    definitions = sorted(
        (
            definition
            for definition in context.content.adventures.values()
            if not any(definition.name in pack.adventures for pack in secret_packs)
        ),
        key=lambda definition: (definition.name in played_names, not definition.tutorial),
    )
    if options := tuple(Option(item.name, item.name, item.about) for item in definitions):
        field = Field("choice", "adventure", "Adventure", options[0].value, options=options)
        yield _make_offer(
            "play-adventure",
            "Play an adventure",
            _play_adventure,
            fields=(field,),
            group=ADVENTURE_GROUP,
        )


def _play_adventure(play: TablePlay, world: World, adventure: str) -> World:
    seat_context = play.begin_gm_step(world)
    world = seat_context.world
    if world.director.ending:
        state = seat_context.game.recover_party(play, world.state)
        seat_context = play.begin_gm_step(replace(world, state=state))
    return adventures.start_adventure(seat_context, play, seat_context.world, adventure)
