"""The table's steps for what a scene has prepared but no event uses."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.rules.gm_defaults import make_ruling
from tablekeep.table.director import party, routes
from tablekeep.table.model.director import SceneProgress
from tablekeep.table.model.fog import HIDDEN
from tablekeep.table.model.scene_events import EventOutcome
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import documents
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import store_container


def list_outcomes(scene: Scene) -> Iterator[EventOutcome]:
    return (outcome for event in scene.events for outcome in event.outcomes)


def is_party_free(seat_context: SeatContext) -> bool:
    """Return whether no fight, challenge or enemy in sight occupies the party."""
    state = seat_context.state
    if state.fight or seat_context.game.gm_defaults.is_party_busy(state):
        return False
    return not party.list_visible_hostiles(seat_context)


def is_scene_finished(seat_context: SeatContext) -> bool:
    """Return whether the party is free and, in a scene without events, has explored the map."""
    knowledge, scene = seat_context.map_knowledge, seat_context.world.active_scene
    if not is_party_free(seat_context):
        return False
    if not knowledge.observer_ids or (scene and scene.events):
        return True
    return routes.plan_exploration(knowledge, knowledge.observer_ids[0]) is None


def begin_scene(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Show the active scene without the GM's fog, with a token for each ally."""
    world, state = seat_context.world, seat_context.state
    if (scene := world.active_scene) is None:
        return None
    if world.director.progress.key != scene.exploration_key:
        return world.update_director(progress=SceneProgress(key=scene.exploration_key))
    if world.scene != scene.id:
        return replace(world, scene=scene.id)
    if any(HIDDEN in row for row in scene.fog):
        return world.replace_scene(replace(scene, fog=()))
    unplaced_ids = [a.id for a in party.list_allies(seat_context) if a.id not in scene.tokens]
    if unplaced_ids and scene.has_map and scene.starts:
        occupied = [scene.tokens.get(c.id) for c in state.characters if not c.is_secret]
        free_squares = scene.iterate_free_squares(scene.starts[0], [*filter(None, occupied)])
        if squares := dict(zip(unplaced_ids, free_squares, strict=False)):
            return world.replace_scene(scene.place_tokens(squares))
    if world.adventure_id:
        begun = seat_context.game.gm_defaults.begin_scene_play(play, state)
        return None if begun is state else replace(world, state=begun)
    return None


def pose_next_challenge(seat_context: SeatContext, play: TablePlay) -> World | None:
    world, game, scene = seat_context.world, seat_context.game, seat_context.world.active_scene
    if game.trials is None or not is_party_free(seat_context) or not world.state.party:
        return None
    if not (offer_ids := set(game.trials.list_pose_offer_ids(world.state))):
        return None
    reserved_names = {name for o in list_outcomes(scene) for name in o.pose} if scene else set()
    for offer in game.gm_offers(seat_context.view_context):
        if offer.id in offer_ids and offer.label not in reserved_names and not offer.refusal:
            return replace(world, state=make_ruling(offer)(play, world.state))
    return None


def hand_out_unused_contents(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Once the scene is finished, give the handouts that no event gives.

    In a scene without events, also reveal the containers that wait for the GM.
    """
    world = seat_context.world
    if (scene := world.active_scene) is None:
        return None
    reserved_ids = {page_id for outcome in list_outcomes(scene) for page_id in outcome.hand_out}
    pages = [
        page
        for page_id in scene.handouts
        if page_id not in reserved_ids
        and (page := seat_context.pages.by_stored_id.get(page_id))
        and not (page.public or page.seats)
    ]
    containers = [container for container in scene.containers if container.is_hidden]
    containers = [] if scene.events else containers
    if not ((pages or containers) and world.state.party and is_scene_finished(seat_context)):
        return None
    for page in pages:
        world = documents.publish_handout(seat_context, page, play, world)
    for container in containers:
        play.tell(f"The party finds {container.name}.", tone="good")
        world = store_container(world, scene.id, replace(container, is_found=True))
    return world
