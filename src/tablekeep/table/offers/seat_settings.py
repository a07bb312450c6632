"""Offers with which a player changes the settings of their own seat."""

from dataclasses import replace

from tablekeep.rules.fields import Field
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay


def _set_manual_dice(play: TablePlay, world: World, enabled: bool) -> World:
    seat = play.viewer.seat
    other_seats = tuple(other for other in world.manual_dice_seats if other != seat)
    return replace(world, manual_dice_seats=(*other_seats, seat) if enabled else other_seats)


MANUAL_DICE_OFFER = TableOffer(
    "real-defence",
    "Roll my own defence",
    _set_manual_dice,
    fields=(Field("toggle", "enabled", "I roll my own defence", False),),
    skip_undo=True,
    hide_button=True,
)
