"""Editing a character in the builder. A player's edit takes effect when the GM approves it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from tablekeep.files.characters import (
    LoadedCharacter,
    build_character_document,
    parse_character_lenient,
)
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import InvalidChoiceError, Value
from tablekeep.rules.game import Game
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import SecretText
from tablekeep.rules.state import Character
from tablekeep.rules.words import find_name
from tablekeep.table.model.world import World
from tablekeep.table.offers import character_builder
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

EDIT_OFFER_ID = "edit-character"


def is_editable(seat_context: SeatContext, character: Character) -> bool:
    game_supports_edits = type(seat_context.game).edit_character is not Game.edit_character
    return game_supports_edits and not character.npc and seat_context.viewer.can_control(character)


def preview_edit(
    seat_context: SeatContext, character_id: str, values: Mapping[str, object]
) -> tuple[CharacterDraft, LoadedCharacter]:
    """Return the builder's state for these answers, and the edited character with its problems."""
    character = seat_context.get_character(character_id)
    game = seat_context.game
    context = seat_context.context
    if not is_editable(seat_context, character):
        raise InvalidChoiceError(f"You cannot open the builder on {character.name}.")
    draft = CharacterDraft(values)
    edited = game.edit_character(seat_context.view_context, draft, character)
    other_names = (
        c.name for c in seat_context.view_context.visible if c.id != character_id and not c.hidden
    )
    if not edited.name:
        draft.add_error(character_builder.MISSING_NAME_MESSAGE)
        edited = replace(edited, name=character.name)
    elif edited.name != character.name and find_name(edited.name, other_names):
        draft.add_error(f"There is a “{edited.name}” here already. Choose another name.")
    loaded = parse_character_lenient(build_character_document(edited, game, context), game, context)
    # Rules that the GM has already waived for this character do not block an edit.
    waived = parse_character_lenient(
        build_character_document(character, game, context), game, context
    ).errors
    problems = tuple(problem for problem in loaded.problems if problem not in waived)
    return draft, replace(loaded, character=edited, problems=problems)


def make_edit_offer(
    seat_context: SeatContext, character_id: str, values: Mapping[str, object]
) -> tuple[Offer, Mapping[str, object]]:
    """Return the offer that applies or proposes these answers, and its values."""
    draft, loaded = preview_edit(seat_context, character_id, values)
    changes, summary = _find_changes(seat_context, character_id, draft)

    def submit_edit(play: TablePlay, world: World, /, **_: object) -> World:
        name = world.state[character_id].name
        if not changes:
            raise InvalidChoiceError(f"No answer for {name} has changed.")
        if problems := character_builder.list_errors(draft, loaded):
            play.refuse("\n".join(problems))
        if not seat_context.viewer.gm:
            play.whisper(f"{name}’s changes await the GM: {summary}.", to=(character_id,))
            return replace(world, proposed_edits={**world.proposed_edits, character_id: changes})
        text = f"The GM changes {name} in the builder"
        play.tell(
            f"{text}.", secret=SecretText(f"{text}: {summary}.", to=(character_id,)), tone="warn"
        )
        state = seat_context.game.settle(play, world.state.replace_characters(loaded.character))
        return discard_edit(replace(world, state=state), character_id)

    fields = tuple(field for step in draft.steps for field in step.fields)
    return TableOffer(
        EDIT_OFFER_ID, "Edit in the builder", submit_edit, fields=fields
    ), draft.values


def list_approval_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    for character_id, changes in seat_context.world.proposed_edits.items():
        draft, _ = preview_edit(seat_context, character_id, changes)
        group = f"Changes to {seat_context.state[character_id].name}"
        yield TableOffer(
            f"approve-edit:{character_id}",
            "Approve them",
            make_edit_offer(seat_context, character_id, changes)[0].run,
            detail=_find_changes(seat_context, character_id, draft)[1],
            group=group,
            urgent=True,
        )
        reject = partial(_reject_edit, character_id)
        yield TableOffer(
            f"reject-edit:{character_id}", "Reject them", reject, group=group, urgent=True
        )


def is_edit_legal(
    seat_context: SeatContext, character_id: str, values: Mapping[str, object]
) -> bool:
    """Return whether these answers change the character, and break no rule."""
    draft, loaded = preview_edit(seat_context, character_id, values)
    changes, _ = _find_changes(seat_context, character_id, draft)
    return bool(changes) and not character_builder.list_errors(draft, loaded)


def discard_edit(world: World, character_id: str) -> World:
    if character_id not in world.proposed_edits:
        return world
    other_edits = {key: edit for key, edit in world.proposed_edits.items() if key != character_id}
    return replace(world, proposed_edits=other_edits)


def _reject_edit(character_id: str, play: TablePlay, world: World) -> World:
    name = world.state[character_id].name
    play.whisper(f"The GM rejects the changes to {name}.", to=(character_id,))
    return discard_edit(world, character_id)


def _find_changes(
    seat_context: SeatContext, character_id: str, draft: CharacterDraft
) -> tuple[dict[str, Value], str]:
    """Return the answers that differ from the character's current ones, and the same in words."""
    current = CharacterDraft({})
    seat_context.game.edit_character(
        seat_context.view_context, current, seat_context.state[character_id]
    )
    changes, descriptions = {}, []
    for field in (field for step in draft.steps for field in step.fields):
        old, new = current.values.get(field.name, field.default), draft.values[field.name]
        if new != old:
            changes[field.name] = new
            change = (
                "rewritten"
                if field.kind == "prose"
                else f"from {field.format_value(old)} to {field.format_value(new)}"
            )
            descriptions.append(f"{field.label} {change}")
    return changes, "; ".join(descriptions)
