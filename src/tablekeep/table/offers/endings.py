"""Ending an adventure in victory or defeat."""

from dataclasses import replace

from tablekeep.rules.adventure.events import AdventureOutcome
from tablekeep.rules.gm_defaults import RULES
from tablekeep.table.model.director import Ending
from tablekeep.table.model.world import World
from tablekeep.table.offers.adventures import make_finish_offer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext


def end_adventure(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    outcome: AdventureOutcome,
    text: str = "",
) -> World:
    """Finish the running adventure, if any, and store its `Ending`. `text` is not logged.

    If the table is the GM, it also awards advancement for a victory.
    """
    game, adventure = seat_context.game, world.running_adventure
    if adventure is None:
        return world
    state = game.combat.end_fight(play, world.state) if game.combat else world.state
    is_victory = outcome == "victory"
    verdict = "The party is victorious." if is_victory else "The party is defeated."
    play.tell(
        verdict, rules=play.context.filter_topics(RULES), tone="good" if is_victory else "bad"
    )
    if world.director.is_on:
        if is_victory and game.combat:
            state = game.gm_defaults.revive_party(play, state)
        if is_victory and not _has_own_awards(world):
            state = game.gm_defaults.award_advancement(play, state)
        state = game.gm_defaults.conclude_adventure(play, state)
    awards = tuple(event.text for event in play.events if event.kind == "award")
    seat_context = play.begin_gm_step(replace(world, state=state))
    world = make_finish_offer(seat_context).run(play, seat_context.world)
    return world.update_director(ending=Ending(adventure.name, outcome, text, awards), fight=None)


def _has_own_awards(world: World) -> bool:
    scenes = world.list_adventure_scenes(world.adventure_id)
    return any(o.award for scene in scenes for event in scene.events for o in event.outcomes)
