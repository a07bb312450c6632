"""The offer that sets a portrait. It is not a game action, so it bypasses the undo stack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.fields import Field
from tablekeep.rules.state import Character
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.image_access import get_permitted_image

_PICTURE_FIELD = Field("picture", "picture", "Portrait", "", help="Leave it empty to have none.")


def list_portrait_offers(seat_context: SeatContext, character: Character) -> Iterator[TableOffer]:
    run = partial(_set_portrait, seat_context, character.id)
    yield TableOffer(
        "portrait", "Portrait", run, fields=(_PICTURE_FIELD,), skip_undo=True, hide_button=True
    )


def _set_portrait(
    seat_context: SeatContext, character_id: str, play: TablePlay, world: World, picture: str
) -> World:
    other_portraits = {
        other_id: upload for other_id, upload in world.portraits.items() if other_id != character_id
    }
    new_portrait = {character_id: get_permitted_image(seat_context, picture).id} if picture else {}
    return replace(world, portraits=other_portraits | new_portrait)
