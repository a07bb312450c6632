"""Which of the active scene's choices are open, and the players' offers to take them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tablekeep.geometry.model import Square
from tablekeep.rules.game import AnyGame
from tablekeep.rules.gm_defaults import STORY_GROUP
from tablekeep.rules.offers import Forecast
from tablekeep.rules.state import Character
from tablekeep.rules.words import make_unique_id
from tablekeep.table.model.scene_events import Area, EventRuling, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.scene_triggers import is_hostile, list_able_members, list_armed_events
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story import checks
from tablekeep.table.story.belongings import describe_shortfall
from tablekeep.table.story.firing import fire_event
from tablekeep.table.story.outcomes import find_speaker, get_active_scene


def list_open_choices(
    game: AnyGame, world: World, actor: Character | None = None
) -> list[SceneEvent]:
    """Return the choices that `actor`, or anyone in the party, can make now."""
    if world.state.fight or not (events := list_armed_events(world)):
        return []
    members, scene = list_able_members(game, world), get_active_scene(world)
    if not any(actor is None or member.id == actor.id for member in members):
        return []
    squares = [scene.tokens[member.id] for member in members if member.id in scene.tokens]
    unresolved_ids = {ruling.event_id for ruling in world.state.list_requests(EventRuling)}

    def is_open(event: SceneEvent) -> bool:
        if event.at and not any(is_within_reach(scene, event.at, square) for square in squares):
            return False
        speaker = find_speaker(game, world, event)
        return not event.speaker or (speaker is not None and not is_hostile(speaker))

    return [e for e in events if e.when == "choice" and e.id not in unresolved_ids and is_open(e)]


def is_within_reach(scene: Scene, area: Area, square: Square) -> bool:
    """Return whether `square` is in `area`, or next to it with no wall between."""
    for x, y, width, height in area:
        dx = min(max(square.x, x), x + width - 1) - square.x
        dy = min(max(square.y, y), y + height - 1) - square.y
        if max(abs(dx), abs(dy)) <= 1:
            start = square.get_centre()
            # The line stops short of the centre, which a door or a wall may pass through.
            end = start[0] + 0.9 * dx, start[1] + 0.9 * dy
            if not (dx or dy) or not scene.game_map or scene.game_map.is_line_clear(start, end):
                return True
    return False


def list_choice_offers(seat_context: SeatContext, actor: Character) -> Iterator[TableOffer]:
    """Yield an offer for each open choice. Its id depends on no event that is not open."""
    slugs: list[str] = []
    for event in list_open_choices(seat_context.game, seat_context.world, actor):
        slugs.append(make_unique_id(event.name, slugs))
        run = partial(fire_event, seat_context, event=event, actor_id=actor.id)
        yield make_event_offer(seat_context, f"choice:{slugs[-1]}", event, run, actor.id)


def make_event_offer(
    seat_context: SeatContext,
    offer_id: str,
    event: SceneEvent,
    run: Callable[..., World],
    actor_id: str,
) -> TableOffer:
    """Return an offer with the event's name, its speaker, and its check with the exact odds."""
    game, world = seat_context.game, seat_context.world
    speaker = find_speaker(game, world, event) if event.when == "choice" else None
    offer = TableOffer(offer_id, event.name, run, group=STORY_GROUP)
    details = [f"To {speaker.name}"] if speaker else []
    if event.when == "choice" and game.inventory:
        refusal = describe_shortfall(game.inventory, world.state.party, event.then)
        offer = replace(offer, refusal=refusal)
    check = checks.parse_check(seat_context, event.check) if event.check else None
    if check and (rollers := checks.choose_rollers(seat_context, check, event.who, actor_id)):

        def forecast_event(**_: object) -> Forecast:
            return replace(checks.forecast_check(seat_context, check, rollers), refusal="")

        roller_name = rollers[0].name if len(rollers) == 1 else "Everyone"
        is_own_roll = [roller.id for roller in rollers] == [actor_id] and event.when == "choice"
        details.append(check.label if is_own_roll else f"{roller_name}: {check.label}")
        offer = replace(offer, forecast=forecast_event, involved_ids=tuple(c.id for c in rollers))
    return replace(offer, detail=". ".join(details))
