"""Offers that reveal, hide, lend, give, rename, sit out and remove characters."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.context import GM
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    check_length,
    make_choice_field,
)
from tablekeep.rules.play import SecretText
from tablekeep.rules.state import Character
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name
from tablekeep.table.model.world import World
from tablekeep.table.offers.character_edits import discard_edit
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.visibility.sight_updates import reveal_characters

OFFER_GROUP = "At the table"

DismissFunction = Callable[[SeatContext, TablePlay, World, str], World]


def list_reveal_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    if hidden := [c for c in seat_context.state.characters if _can_reveal(seat_context, c)]:
        characters_field = make_characters_field(
            "characters", "Who appears", hidden, select_all=True
        )
        run = partial(reveal_hidden, seat_context)
        yield TableOffer(
            "reveal", "Reveal…", run, fields=(characters_field,), detail=f"{len(hidden)} hidden"
        )


def list_management_offers(seat_context: SeatContext, character: Character) -> Iterator[TableOffer]:
    def make_offer(offer_id: str, label: str, run: Any, *fields: Field) -> TableOffer:
        return TableOffer(
            offer_id, label, partial(run, seat_context, character), fields=fields, group=OFFER_GROUP
        )

    viewer, player_seats = seat_context.viewer, seat_context.get_player_seats(character.id)
    seat_options = [Option(seat.id, seat.name) for seat in seat_context.services.seats.active]
    name_field = Field("text", "name", "Name", character.name, required=True)
    side_field = Field("text", "side", "Side", character.side, required=True)
    if player_seats and (viewer.gm or player_seats[0] == viewer.seat):
        if len(player_seats) > 1:
            yield make_offer("take-back", "End the loan", _end_loan)
        elif borrowers := tuple(seat for seat in seat_options if seat.value != player_seats[0]):
            seat_field = make_choice_field("to", "Who plays them", borrowers)
            yield make_offer("lend", "Lend to another player", _lend_character, seat_field)
    if not character.npc:
        yield make_offer(
            "sit-out", "Come back in" if character.inactive else "Sit out", _toggle_inactive
        )
    if not viewer.gm:
        yield make_offer("rename", "Rename", rename_character, name_field)
        if player_seats[:1] == (viewer.seat,) and not character.npc:
            confirmation = (
                f"{character.name} leaves the table. Save their file first, to keep them."
            )
            yield replace(
                make_offer("withdraw", "Withdraw", _withdraw_character), confirmation=confirmation
            )
        return
    yield make_offer("rename", "Rename or change side", rename_character, name_field, side_field)
    if not character.hidden:
        owners = (Option(GM.seat, "The GM"), *seat_options)
        owner_seat = next(
            (seat.value for seat in seat_options if (seat.value,) == player_seats[:1]), GM.seat
        )
        seat_field = Field("choice", "to", "Whose they are", owner_seat, options=owners)
        yield make_offer("give", "Assign to a player", _give_character, seat_field)
    if character.npc:
        yield make_offer(
            "show",
            f"{'Keep' if character.stats_revealed else 'Show'} their numbers",
            _toggle_stats_shown,
        )
    if character.hidden and character.appears_on_sight:
        yield make_offer("keep-hiding", "Hide even when in sight", _toggle_appearance)
    elif character.hidden and any(scene.has_map for scene in seat_context.world.scenes):
        yield make_offer("appear-on-sight", "Appear when in sight", _toggle_appearance)
    if _can_reveal(seat_context, character):
        run = partial(reveal_hidden, seat_context, characters=(character.id,))
        yield TableOffer("reveal", "Reveal", run, group=OFFER_GROUP)
    elif character.npc and not player_seats:
        yield make_offer("hide", "Hide", _hide_character)
    yield make_offer("remove", "Remove from the table", _log_and_remove)


def reveal_hidden(
    seat_context: SeatContext, play: TablePlay, world: World, characters: Sequence[str]
) -> World:
    """Reveal `characters`. One whose token the party cannot see is not announced."""
    knowledge = seat_context.map_knowledge
    placed_ids = set(characters) & knowledge.board.squares.keys() if knowledge.has_sight else set()
    unseen_ids = placed_ids - knowledge.find_seen_ids(placed_ids)
    return reveal_characters(seat_context.services, play, world, characters, unseen_ids)[0]


def _can_reveal(seat_context: SeatContext, character: Character) -> bool:
    """A character that left the map while out of sight stays secret until it is revealed."""
    return character.hidden or (
        character.out_of_sight and character.id not in seat_context.board.squares
    )


def _toggle_appearance(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    appears = not character.appears_on_sight
    play.whisper(f"{character.name} {'will appear on sight' if appears else 'is hiding'}.")
    return _update_character(world, world.state, character.id, appears_on_sight=appears)


def _take_out_of_play(
    seat_context: SeatContext, play: TablePlay, world: World, character_id: str
) -> Any:
    """Return the state after the game's `dismiss` hook, with the character out of any fight.

    Requests that ask the character, or that it has asked, are closed.
    """
    state = world.state.close_requests(
        request
        for request in world.state.requests
        if character_id in (request.asked_id, request.asker_id)
    )
    state = seat_context.game.dismiss(play, state, character_id)
    combat = seat_context.game.combat
    return combat.remove_fighter(play, state, character_id) if combat else state


def _update_character(world: World, state: Any, character_id: str, **changes: object) -> World:
    return replace(world, state=state.replace_characters(replace(state[character_id], **changes)))


def _assign_seats(world: World, character_id: str, *seats: str) -> World:
    players = {
        other_id: seat_ids
        for other_id, seat_ids in world.players.items()
        if other_id != character_id
    }
    return replace(world, players=players | ({character_id: seats} if seats else {}))


def _lend_character(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World, to: str
) -> World:
    play.tell(f"{character.name} is lent to {seat_context.services.seats.by_id[to].name}.")
    return _assign_seats(world, character.id, seat_context.get_player_seats(character.id)[0], to)


def _end_loan(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    owner = seat_context.get_player_seats(character.id)[0]
    play.tell(f"{character.name} goes back to {seat_context.services.seats.by_id[owner].name}.")
    return _assign_seats(world, character.id, owner)


def _give_character(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World, to: str
) -> World:
    if to == GM.seat:
        play.tell(f"The GM now plays {character.name}.")
        return _assign_seats(world, character.id)
    play.tell(f"{seat_context.services.seats.by_id[to].name} now plays {character.name}.")
    return _assign_seats(world, character.id, to)


def _toggle_inactive(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    if character.inactive:
        play.tell(f"{character.name} is back.")
        world = _update_character(world, world.state, character.id, inactive=False)
        combat = seat_context.game.combat
        if combat is None:
            return world
        return replace(world, state=combat.add_fighters(play, world.state, [character.id]))
    if world.state.fight and character.id in world.state.fight and not seat_context.viewer.gm:
        play.refuse("Only the GM can sit someone out in the middle of a fight.")
    play.tell(f"{character.name} sits out.")
    state = _take_out_of_play(seat_context, play, world, character.id)
    return _update_character(world, state, character.id, inactive=True)


def rename_character(
    seat_context: SeatContext,
    character: Character,
    play: TablePlay,
    world: World,
    name: str,
    side: str = "",
) -> World:
    side = side or character.side
    check_length("The name", name, MAX_NAME_LENGTH)
    check_length("The side", side, MAX_NAME_LENGTH)
    renamed = replace(character, name=name, side=side)
    if name != character.name:
        # A hidden character may have any name. It gets a number when it is revealed.
        other_characters = (
            c for c in world.state.characters if c.id != character.id and not c.hidden
        )
        if not character.hidden and find_name(name, (c.name for c in other_characters)):
            raise InvalidChoiceError(f"There is a “{name}” here already. Choose another name.")
        play.tell(f"{character.name} is now called {name}.", about=[character])
        renamed = replace(renamed, group="")
    if side != character.side:
        text = f"{name} goes over to another side"
        public_context = seat_context.services.create_seat_context(world, SCREEN.seat)
        public_side = public_context.get_side_name(renamed)
        if public_side == public_context.get_side_name(character):
            play.whisper(f"{text}: {side}.")
        else:
            play.tell(
                f"{text}: {public_side}.", secret=SecretText(f"{text}: {side}."), about=[character]
            )
    world = replace(world, state=world.state.replace_characters(renamed))
    combat = seat_context.game.combat
    return replace(world, state=combat.reconcile_fight(play, world.state)) if combat else world


def _toggle_stats_shown(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    verb = "no longer shows" if character.stats_revealed else "shows"
    play.tell(f"The GM {verb} {character.name}’s numbers.")
    return _update_character(
        world, world.state, character.id, stats_revealed=not character.stats_revealed
    )


def _hide_character(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    play.tell(f"Exit {character.name}.")
    return hide_character(seat_context, play, world, character.id)


def hide_character(
    seat_context: SeatContext, play: TablePlay, world: World, character_id: str
) -> World:
    """Hide the character until the GM reveals it. Logs no exit message."""
    state = _take_out_of_play(seat_context, play, world, character_id)
    return _update_character(
        world, state, character_id, hidden=True, appears_on_sight=False, out_of_sight=False
    )


def _log_and_remove(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    play.tell(f"Exit {character.name}.")
    return remove_character(seat_context, play, world, character.id)


def _withdraw_character(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World
) -> World:
    if world.state.is_fighting(character.id):
        play.refuse("Only the GM can remove someone in the middle of a fight.")
    return _log_and_remove(seat_context, character, play, world)


def remove_character(
    seat_context: SeatContext, play: TablePlay, world: World, character_id: str
) -> World:
    """Remove the character, with their tokens, seats and proposed edit. Logs no exit message."""
    state = _take_out_of_play(seat_context, play, world, character_id)
    remaining = tuple(c for c in state.characters if c.id != character_id)
    scenes = tuple(scene.remove_token(character_id) for scene in world.scenes)
    world = replace(world, state=replace(state, characters=remaining), scenes=scenes)
    if character_id in world.travelling_ids:
        travelling_ids = tuple(other for other in world.travelling_ids if other != character_id)
        world = replace(world, travelling_ids=travelling_ids)
    if character_id in world.director.auto_ids:
        auto_ids = tuple(other for other in world.director.auto_ids if other != character_id)
        world = world.update_director(auto_ids=auto_ids)
    return discard_edit(_assign_seats(world, character_id), character_id)
