"""Who plays whom while the table is the GM, and whom the party must fight."""

from dataclasses import replace
from typing import Any

from tablekeep.rules.context import GM
from tablekeep.rules.state import PARTY, Character
from tablekeep.table.model.world import World
from tablekeep.table.scene_triggers import is_hostile
from tablekeep.table.seat_context import SeatContext


def is_automatic(seat_context: SeatContext, character: Character) -> bool:
    """Return whether the table plays `character`. The GM's seat plays a party with no player."""
    if character.id in seat_context.world.director.auto_ids:
        return True
    if seat_context.get_player_seats(character.id):
        return False
    return character.npc or any(
        seat_context.get_player_seats(member.id) for member in seat_context.state.party
    )


def list_automatic_ids(seat_context: SeatContext) -> list[str]:
    return [c.id for c in seat_context.state.characters if is_automatic(seat_context, c)]


def list_hand_played_ids(seat_context: SeatContext) -> list[str]:
    return [c.id for c in seat_context.state.characters if not is_automatic(seat_context, c)]


def is_out(seat_context: SeatContext, character: Character) -> bool:
    game = seat_context.game
    if game.combat:
        return game.combat.is_out(character)
    model = game.trials
    return model is not None and model.is_out(model.get_state_key(character, seat_context.context))


def find_lead(seat_context: SeatContext, seat: str) -> Character | None:
    """Return the seat's first party member, preferring one who can act and then one played by hand.

    The GM's seat has the members that no player has.
    """
    members: list[Character] = [
        member for member in seat_context.state.party if seat == get_seat(seat_context, member)
    ]
    members.sort(key=lambda m: (is_out(seat_context, m), is_automatic(seat_context, m)))
    return members[0] if members else None


def get_seat(seat_context: SeatContext, character: Character) -> str:
    """Return the seat that plays `character`: a borrower's, else the owner's, else "gm"."""
    return (GM.seat, *seat_context.get_player_seats(character.id))[-1]


def is_lead(seat_context: SeatContext, character: Character) -> bool:
    lead = find_lead(seat_context, get_seat(seat_context, character))
    return lead is not None and lead.id == character.id


def list_allies(seat_context: SeatContext) -> list[Character]:
    """Return the party, and the NPCs that travel and fight with it."""
    return [
        character
        for character in seat_context.state.characters
        if character.in_party
        or (character.side == PARTY and not (character.is_secret or character.inactive))
    ]


def list_hostiles(seat_context: SeatContext) -> list[Character]:
    """Return the enemies that can fight, including those that are secret."""
    combat = seat_context.game.combat
    return [
        character
        for character in seat_context.state.characters
        if combat
        and is_hostile(character)
        and not (character.inactive or combat.is_out(character))
        and character.id not in seat_context.world.players
    ]


def list_visible_hostiles(seat_context: SeatContext) -> list[Character]:
    return [hostile for hostile in list_hostiles(seat_context) if not hostile.is_secret]


def is_party_defeated(seat_context: SeatContext) -> bool:
    party = seat_context.state.party
    return bool(party) and all(is_out(seat_context, member) for member in party)


def update_progress(world: World, **changes: Any) -> World:
    return world.update_director(progress=replace(world.director.progress, **changes))
