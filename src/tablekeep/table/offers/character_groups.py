"""Offers with which the GM hides or removes several characters in one action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.words import format_list
from tablekeep.table.model.world import World
from tablekeep.table.offers import manage_characters
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext


def list_group_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    characters = seat_context.state.characters
    hideable = [
        c for c in characters if c.npc and not (c.hidden or seat_context.get_player_seats(c.id))
    ]
    for offer_id, label, candidates, dismiss in (
        ("hide-characters", "Hide several", hideable, manage_characters.hide_character),
        ("remove-characters", "Remove several", characters, manage_characters.remove_character),
    ):
        if candidates:
            field = replace(make_characters_field("characters", "Who", candidates), required=True)
            run = partial(_dismiss_characters, seat_context, dismiss)
            yield TableOffer(
                offer_id, label, run, fields=(field,), group=manage_characters.OFFER_GROUP
            )


def _dismiss_characters(
    seat_context: SeatContext,
    dismiss: manage_characters.DismissFunction,
    play: TablePlay,
    world: World,
    characters: Sequence[str],
) -> World:
    play.tell_about_group(
        [world.state[character_id] for character_id in characters],
        lambda group: f"Exit {format_list(character.name for character in group)}.",
    )
    # The current fighter is last, so that the turn does not pass to one that is about to leave.
    current_id = world.state.fight.turn if world.state.fight else ""
    for character_id in sorted(characters, key=lambda character_id: character_id == current_id):
        world = dismiss(seat_context, play, world, character_id)
    return world
