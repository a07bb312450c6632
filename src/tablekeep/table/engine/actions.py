"""Commands that run an action: take an offer, answer its question, or cancel it.

Each returns a `Transaction` and stores nothing.
"""

from dataclasses import replace

from tablekeep.rules.combat.npc_offers import RUN_NPCS_OFFER_ID
from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError
from tablekeep.rules.replay_dice import PendingQuestion
from tablekeep.rules.words import find_name, format_unknown_name
from tablekeep.table.engine import holds
from tablekeep.table.engine.command import Command
from tablekeep.table.engine.errors import (
    CharacterHeldError,
    DependentActionError,
    StaleCommandError,
)
from tablekeep.table.engine.executor import execute_action, resolve_choice
from tablekeep.table.engine.history import History
from tablekeep.table.engine.revisions import create_notice, remove_action
from tablekeep.table.model.action_records import ActionRecord, Choice, Transaction, TurnReference
from tablekeep.table.model.patches import apply_patch, has_overlap, invert_patch
from tablekeep.table.model.world import World

_STALE_TURN_MESSAGE = "The turn has moved on since you chose that, so it was not done."


def run_choice(command: Command, choice: Choice, turn: TurnReference | None) -> Transaction:
    """Run `choice` at the end of the timeline. `turn` is the one that its sender saw, if known."""
    if choice.override and command.seat != GM.seat:
        raise InvalidChoiceError("Only the GM can override the rules.")
    seat_context = command.seat_context
    current_turn = TurnReference.from_world(seat_context.world)
    is_late = turn is not None and turn != current_turn
    resolved = resolve_choice(seat_context, choice)
    if resolved.is_undoable:
        if turn and is_late and _is_turn_bound(choice.actor, turn, current_turn):
            raise StaleCommandError(_STALE_TURN_MESSAGE)
        named_ids = holds.list_named_ids(
            replace(choice, values=resolved.values), seat_context.state
        )
        holds.require_not_held(seat_context, (*named_ids, *resolved.offer.involved_ids))
    transaction = execute_action(command.create_action(choice), resolved, command.random_face)
    if transaction.action and transaction.world:
        new_turn = TurnReference.from_world(transaction.world)
        if is_late and new_turn != current_turn:
            raise StaleCommandError(_STALE_TURN_MESSAGE)
        if command.history.suspended_actions:
            touched_ids = _list_touched_ids(
                transaction.action, seat_context.world, transaction.world
            )
            holds.require_not_held(seat_context, touched_ids)
            _require_no_overlap(command, transaction.action)
    return transaction


def answer_question(command: Command, question_id: str, value: str) -> Transaction:
    """Run a suspended action again with `value` as its answer, on the world as it now is.

    Without `question_id`, the question is the oldest that the seat may answer.
    """
    history, viewer = command.history, command.seat_context.viewer
    question = _find_question(history.list_questions_for(viewer), question_id)
    suspended = history.get_suspended_action(question)
    record = suspended.record.add_answer(question.replay_key, _parse_answer(question, value))
    action = replace(suspended, record=record, position=command.number)
    # No later action overlaps a provisional patch, so it can be reverted out of order.
    base = apply_patch(history.world, invert_patch(suspended.patch), history.services.game)
    try:
        resolved = resolve_choice(
            history.services.create_seat_context(base, action.seat), action.choice
        )
    except InvalidChoiceError:
        return _discard_action(command, suspended, "This is no longer possible")
    try:
        transaction = execute_action(action, resolved, command.random_face)
    except RefusalError:
        return _discard_action(command, suspended, "This is no longer possible")
    assert transaction.action is not None
    _require_no_overlap(command, transaction.action)
    if len(transaction.entries) > transaction.action.message_count - suspended.message_count:
        # The world has changed what it says, so its earlier entries are replaced.
        renumbered = replace(transaction.action, id=command.number)
        transaction = replace(transaction, action=renumbered, deleted_action_ids=(suspended.id,))
    if viewer.gm and command.seat_context.get_player_seats(question.asked_id):
        author = f"{GM.name}, for {history.world.state[question.asked_id].name}"
        entries = tuple(replace(entry, author=author) for entry in transaction.entries)
        transaction = replace(transaction, entries=entries)
    return transaction


def cancel_question(command: Command, question_id: str) -> Transaction:
    history, viewer = command.history, command.seat_context.viewer
    own_questions = [
        question
        for question in history.questions
        if viewer.gm or history.get_suspended_action(question).seat == viewer.seat
    ]
    question = _find_question(own_questions, question_id)
    if not history.can_cancel(viewer, question):
        raise InvalidChoiceError("Dice have been rolled for that, so only the GM can cancel it.")
    return _discard_action(
        command, history.get_suspended_action(question), f"{viewer.name} cancels"
    )


def find_automatic_choice(before: History, after: History) -> Choice | None:
    """Return the GM's choice that follows a command, if the GM has set NPCs to play themselves.

    There is none while the command's second try is open, since the NPCs' turns would close it.
    """
    old_fight, fight = before.world.state.fight, after.world.state.fight
    if not (old_fight and fight and fight.runs_npcs and after.undo_target):
        return None
    has_turn_passed = TurnReference.from_world(before.world) != TurnReference.from_world(
        after.world
    )
    is_resumed = len(after.questions) < len(before.questions)
    is_due = has_turn_passed or is_resumed or not old_fight.runs_npcs
    return Choice(RUN_NPCS_OFFER_ID) if is_due and not after.undo_target.retries else None


def _discard_action(command: Command, action: ActionRecord, reason: str) -> Transaction:
    """Remove a suspended action for good. It has had no effect that Redo could restore."""
    history = command.history
    if action.replaces:
        try:
            transaction = remove_action(command, action)
        except DependentActionError:
            if command.seat == GM.seat:
                raise
            # Its message may name a secret action.
            raise StaleCommandError("It is too late to go back to the first try.") from None
        restored = tuple(a for a in transaction.updated_actions if a.status == "active")
        deleted_ids = tuple(a.id for a in transaction.updated_actions if a.status != "active")
        transaction = replace(transaction, updated_actions=restored, deleted_action_ids=deleted_ids)
    else:
        world = apply_patch(history.world, invert_patch(action.patch), history.services.game)
        transaction = Transaction(kind="cancel", world=world, deleted_action_ids=(action.id,))
    return replace(transaction, kind="cancel", entries=(create_notice(action, reason),))


def _find_question(questions: list[PendingQuestion], question_id: str) -> PendingQuestion:
    for question in questions:
        if question_id in ("", question.id):
            return question
    if question_id:
        raise StaleCommandError("That question is no longer open.")
    raise InvalidChoiceError("There is no question for you to answer.")


def _parse_answer(question: PendingQuestion, text: str) -> str:
    """Return the value of the answer that `text` names or, for physical dice, `text` itself."""
    values = {answer.label: answer.value for answer in question.question.answers}
    values |= {answer.value: answer.value for answer in question.question.answers}
    name = text if text in values else find_name(text, values)
    if name is None and not question.notation:
        raise InvalidChoiceError(format_unknown_name("answer", text, values))
    return text if name is None else values[name]


def _is_turn_bound(actor_id: str, seen: TurnReference, current: TurnReference) -> bool:
    """Return whether a character's command depends on the turn that was `seen`.

    One made during another's turn, such as a test, outlasts the next few turns.
    """
    is_long_ago = seen.fight_id != current.fight_id or abs(current.round - seen.round) > 1
    return bool(actor_id) and (is_long_ago or actor_id in (seen.fighter_id, current.fighter_id))


def _list_touched_ids(action: ActionRecord, world: World, new_world: World) -> set[str]:
    """Return the characters that must not be held. Receiving the turn is not being touched."""
    new_turn = TurnReference.from_world(new_world)
    touched_ids = holds.list_involved_ids(action, world.state)
    remaining_ids = {request.id for request in new_world.state.requests}
    touched_ids.update(r.asked_id for r in world.state.requests if r.id not in remaining_ids)
    for request in new_world.state.requests:
        if request.id == action.question_id:
            touched_ids.update(request.held_ids)
    if not action.choice.actor:
        touched_ids |= holds.list_changed_ids(action.patch) - {new_turn.fighter_id}
    if (old_turn := TurnReference.from_world(world)) != new_turn:
        touched_ids.add(old_turn.fighter_id)
    return touched_ids


def _require_no_overlap(command: Command, action: ActionRecord) -> None:
    """Refuse a change to what another suspended action has changed provisionally."""
    for question in command.history.questions:
        suspended = command.history.get_suspended_action(question)
        if suspended.id != action.id and has_overlap(suspended.patch, action.patch):
            raise CharacterHeldError(holds.describe_wait(command.seat_context, question))
