"""Which characters an action touches, and whether an open request makes it wait."""

from collections.abc import Iterable
from typing import Any

from tablekeep.files.characters import iterate_strings
from tablekeep.rules.offers import split_offer_id
from tablekeep.rules.requests import Request
from tablekeep.rules.state import State
from tablekeep.table.engine.errors import CharacterHeldError
from tablekeep.table.model.action_records import ActionRecord, Choice
from tablekeep.table.model.patches import Patch
from tablekeep.table.seat_context import SeatContext


def list_named_ids(choice: Choice, state: State[Any]) -> list[str]:
    """Return the ids of the actor and of the characters in the offer's id and values, in order."""
    texts = (
        choice.actor,
        *split_offer_id(choice.offer),
        *iterate_strings([*choice.values.values()]),
    )
    return [text for text in dict.fromkeys(texts) if text in state]


def list_involved_ids(action: ActionRecord, state: State[Any]) -> set[str]:
    """Return the ids of the characters that `action` names, or that roll in it."""
    roller_ids = (key.partition("/")[0] for key in action.record.faces)
    return {*list_named_ids(action.choice, state), *filter(None, roller_ids)}


def list_changed_ids(patch: Patch) -> set[str]:
    """Return the ids of the characters that `patch` adds, removes or changes."""
    paths = (op.path for op in patch if op.path[:2] == ("state", "characters"))
    return {str(path[2]) for path in paths if len(path) > 2}


def describe_wait(seat_context: SeatContext, request: Request) -> str:
    """Return a sentence that names whom `request` asks, as far as the viewer may know."""
    state = seat_context.state
    is_visible = seat_context.is_visible(request.asked_id)
    return f"Waiting for {state[request.asked_id].name if is_visible else 'the GM'} to answer."


def get_wait_reason(
    seat_context: SeatContext, character_ids: Iterable[str], except_id: str = ""
) -> str:
    """Return for whom an action on these characters must wait, or "" if it need not.

    The request with the id `except_id` is ignored.
    """
    ids = set(character_ids)
    for request in seat_context.state.requests:
        if request.id != except_id and not ids.isdisjoint(request.held_ids):
            return describe_wait(seat_context, request)
    return ""


def require_not_held(
    seat_context: SeatContext, character_ids: Iterable[str], except_id: str = ""
) -> None:
    if reason := get_wait_reason(seat_context, character_ids, except_id):
        raise CharacterHeldError(reason)
