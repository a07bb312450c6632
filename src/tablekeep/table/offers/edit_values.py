"""Offers with which the GM sets values and options."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.files.game_registry import build_rules_context
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.game import AnyGame, Dial
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.play import SecretText
from tablekeep.rules.state import Character, replace_at_path
from tablekeep.table.model.world import World
from tablekeep.table.offers.content_checks import check_optional_content
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

OFFER_GROUP = "GM controls"


def list_character_value_offers(
    seat_context: SeatContext, character: Character
) -> Iterator[TableOffer]:
    if seat_context.viewer.gm and (
        dials := _list_character_dials(seat_context.game, character, seat_context.context)
    ):
        run = partial(_set_character, seat_context, character, dials)
        yield TableOffer("set", "Set values", run, fields=_list_fields(dials), group=OFFER_GROUP)


@cache_by_identity
def _list_character_dials(
    game: AnyGame, character: Character, context: RulesContext[Any]
) -> list[Dial]:
    return [*game.character_dials(character, context)]


def list_table_value_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    game, context = seat_context.game, seat_context.context
    make_offer = partial(TableOffer, group=OFFER_GROUP)
    if dials := [*game.table_dials(seat_context.state, context)]:
        run = partial(_set_table, seat_context, dials)
        yield make_offer("set", "Set the table’s values", run, fields=_list_fields(dials))
    if game.options:
        option_dials = [
            Dial((option.name,), replace(option, default=context.options[option.name]))
            for option in game.options
        ]
        run = partial(_set_options, seat_context, option_dials)
        yield make_offer("options", "Change the options", run, fields=_list_fields(option_dials))
    label = (
        "Make whispers private"
        if seat_context.world.gm_reads_whispers
        else "Read players’ whispers"
    )
    detail = "Players are told. Earlier whispers stay as they were."
    yield make_offer("whispers", label, _toggle_whisper_access, detail=detail, skip_undo=True)


def _list_fields(dials: Iterable[Dial]) -> tuple[Field, ...]:
    return tuple(dial.field for dial in dials)


def _apply_values(
    target: Any, dials: Iterable[Dial], values: Mapping[str, Value]
) -> tuple[Any, str]:
    """Return `target` with `values` set at the dials' paths, and a description of the changes."""
    changes = []
    for dial in dials:
        field = dial.field
        if (value := values[field.name]) != field.default:
            target = replace_at_path(target, dial.path, value)
            old, new = field.format_value(field.default), field.format_value(value)
            changes.append(f"{field.label} from {old} to {new}")
    return target, "; ".join(changes)


def reconcile_world(seat_context: SeatContext, play: TablePlay, world: World) -> World:
    """Return `world` with its characters and fight updated for edited values, options or packs.

    `seat_context` is that from before the edit.
    """
    game, previous_context = seat_context.game, seat_context.context
    context = seat_context.services.get_rules_context(world)
    child_play = play.create_child(context=context)
    reconciled = (
        game.reconcile_character(character, world.state[character.id], previous_context, context)
        for character in seat_context.state.characters
    )
    state = game.settle(child_play, world.state.replace_characters(*reconciled))
    if game.combat:
        state = game.combat.reconcile_fight(child_play, state)
    return replace(world, state=state)


def _set_character(
    seat_context: SeatContext,
    character: Character,
    dials: list[Dial],
    play: TablePlay,
    world: World,
    /,
    **values: Value,
) -> World:
    changed, changes = _apply_values(character, dials, values)
    if changes:
        private_text = f"The GM sets {character.name}’s {changes}."
        # A sheet can contain secrets, so other players learn only that the GM changed it.
        secret = SecretText(private_text, to=(character.id,))
        if character.npc and not character.stats_revealed:
            play.whisper(private_text, to=(character.id,))
        else:
            play.tell(f"The GM sets {character.name}’s values.", secret=secret, tone="warn")
    return reconcile_world(
        seat_context, play, replace(world, state=world.state.replace_characters(changed))
    )


def _set_table(
    seat_context: SeatContext, dials: list[Dial], play: TablePlay, world: World, /, **values: Value
) -> World:
    state, changes = _apply_values(world.state, dials, values)
    if changes:
        play.tell(f"The GM sets {changes}.", tone="warn")
    return reconcile_world(seat_context, play, replace(world, state=state))


def _set_options(
    seat_context: SeatContext, dials: list[Dial], play: TablePlay, world: World, /, **values: Value
) -> World:
    options, changes = _apply_values(world.options, dials, values)
    game, context = seat_context.game, seat_context.context
    if game.optional_content:
        new_context = build_rules_context(game, options, context.homebrew)
        check_optional_content(game, world, context, new_context)
    if changes:
        play.tell(f"The GM changes the options: {changes}.", tone="warn")
    return reconcile_world(seat_context, play, replace(world, options=options))


def _toggle_whisper_access(play: TablePlay, world: World) -> World:
    if world.gm_reads_whispers:
        play.tell("From now on, whispers between players are private.")
    else:
        play.tell("From now on, the GM reads every whisper.", tone="warn")
    return replace(world, gm_reads_whispers=not world.gm_reads_whispers)
