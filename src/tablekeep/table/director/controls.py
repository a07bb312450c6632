"""The offers that make the table the GM, and that choose which party members it plays."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.gm_defaults import RULES
from tablekeep.rules.state import Character
from tablekeep.table.director import party
from tablekeep.table.model.world import World
from tablekeep.table.offers.manage_characters import OFFER_GROUP
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN

START_OFFER_ID = "table-as-gm"
STOP_OFFER_ID = "take-gm-seat"
AUTO_PLAY_OFFER_ID = "auto-play"

_make_offer = partial(TableOffer, group=OFFER_GROUP)


def list_seat_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    viewer, director = seat_context.viewer, seat_context.world.director
    if viewer.gm and director.is_on:
        yield _make_offer(STOP_OFFER_ID, "Take the GM’s seat", partial(_set_switch, False))
    elif viewer.gm:
        detail = "It runs the scenes, plays the NPCs and rules by stated defaults."
        run, rules = partial(_set_switch, True), seat_context.context.filter_topics(RULES)
        yield _make_offer(
            START_OFFER_ID, "Let the table be the GM", run, detail=detail, rules=rules
        )
    elif director.is_on and viewer is not SCREEN:
        for member in seat_context.state.party:
            is_auto = member.id in director.auto_ids
            is_companion = is_auto and not party.is_lead(seat_context, member)
            is_unowned = not seat_context.get_player_seats(member.id)
            if (is_companion or is_unowned) and not viewer.can_control(member):
                run = partial(_take_over, seat_context, member)
                yield _make_offer(f"take-over:{member.id}", f"Play {member.name}", run)


def make_auto_play_offer(seat_context: SeatContext, member: Character) -> TableOffer:
    is_automatic = member.id in seat_context.world.director.auto_ids

    def toggle_auto_play(play: TablePlay, world: World) -> World:
        play.tell(f"{member.name} is now played by {'hand' if is_automatic else 'the table'}.")
        return _set_auto_play(world, member.id, not is_automatic)

    label = f"Play {member.name} by hand" if is_automatic else f"Auto-play {member.name}"
    return _make_offer(AUTO_PLAY_OFFER_ID, label, toggle_auto_play)


def adopt_companions(seat_context: SeatContext, play: TablePlay) -> World | None:
    """Make the party members that have no player companions of the first member that has one."""
    world = seat_context.world
    seats = {member.id: seat_context.get_player_seats(member.id) for member in world.state.party}
    unowned_ids = [member_id for member_id, seat_ids in seats.items() if not seat_ids]
    if not 0 < len(unowned_ids) < len(seats):
        return None
    owner = next(filter(None, seats.values()))[:1]
    for member_id in unowned_ids:
        world = _set_auto_play(world, member_id, True)
    return replace(world, players={**world.players, **dict.fromkeys(unowned_ids, owner)})


def _set_switch(is_on: bool, play: TablePlay, world: World) -> World:
    play.tell(
        "The table is now the GM." if is_on else "The host takes the GM’s seat.",
        rules=play.context.filter_topics(RULES),
    )
    return world.update_director(is_on=is_on)


def _set_auto_play(world: World, member_id: str, is_on: bool) -> World:
    other_ids = tuple(other for other in world.director.auto_ids if other != member_id)
    return world.update_director(auto_ids=(*other_ids, member_id) if is_on else other_ids)


def _take_over(
    seat_context: SeatContext, member: Character, play: TablePlay, world: World
) -> World:
    viewer = seat_context.viewer
    play.tell(f"{viewer.name} now plays {member.name}.")
    world = replace(world, players={**world.players, member.id: (viewer.seat,)})
    return _set_auto_play(world, member.id, False)
