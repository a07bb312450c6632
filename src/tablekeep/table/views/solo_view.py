"""The section of a player's view that exists while the table is the GM."""

from dataclasses import dataclass

from tablekeep.table.director.party import find_lead
from tablekeep.table.model.director import Ending
from tablekeep.table.seat_context import SeatContext


@dataclass(frozen=True, slots=True)
class SoloView:
    """`adventure` is the running adventure's name, or "". `can_start` is for the host's seat.

    `lead_id` is the viewer's own character, and `auto_ids` are those on auto-play.
    """

    adventure: str
    lead_id: str
    auto_ids: tuple[str, ...]
    ending: Ending | None
    can_start: bool


def build_solo_view(seat_context: SeatContext) -> SoloView | None:
    world, seat = seat_context.world, seat_context.viewer.seat
    if not world.director.is_on or seat_context.viewer.gm:
        return None
    adventure, lead = world.running_adventure, find_lead(seat_context, seat)
    return SoloView(
        adventure.name if adventure else "",
        lead.id if lead else "",
        tuple(filter(seat_context.is_visible, world.director.auto_ids)),
        world.director.ending,
        seat == seat_context.services.seats.host_seat_id,
    )
