"""The offer that readies a party with no GM for its next adventure."""

from dataclasses import replace
from functools import partial

from tablekeep.rules.adventure.schema import DEFAULT_PARTY_SIZE
from tablekeep.rules.fields import Field
from tablekeep.rules.words import find_name
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

GATHER_OFFER_ID = "gather-party"


def make_gather_offer(seat_context: SeatContext) -> TableOffer:
    return TableOffer(
        GATHER_OFFER_ID,
        "Rest the party and add companions",
        partial(_gather_party, seat_context),
        fields=(Field("text", "adventure", "Adventure", ""),),
        hide_button=True,
    )


def _gather_party(
    seat_context: SeatContext, play: TablePlay, world: World, adventure: str
) -> World:
    """Fill the party up to the size of that of `adventure`, from its ready-made characters."""
    content = seat_context.context.content
    definition = content.adventures.get(adventure)
    names = [n for n in (definition.characters if definition else ()) if n in content.characters]
    names = names or [item.name for item in content.characters.values()][:DEFAULT_PARTY_SIZE]
    world = replace(world, state=seat_context.game.recover_party(play, world.state))
    present_names = [character.name for character in world.state.characters]
    absent_names = [name for name in names if not find_name(name, present_names)]
    # A character from elsewhere replaces the first of the list, who is the default hero.
    surplus_count = len(absent_names) - (len(names) - len(world.state.party))
    companions = [
        add_characters.parse_template(seat_context, play, content.characters[name])
        for name in absent_names[max(0, surplus_count) :]
    ]
    characters = [loaded.character for loaded in companions]
    portraits = [loaded.portrait for loaded in companions]
    return add_characters.insert_characters(seat_context, play, world, characters, portraits)
