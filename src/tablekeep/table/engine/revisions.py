"""Commands that revise the timeline: undo, redo, amend and retry.

Each returns a `Transaction` and stores nothing.
"""

from dataclasses import replace
from typing import Any

from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import MessageText
from tablekeep.rules.state import State
from tablekeep.table.engine import holds
from tablekeep.table.engine.command import Command
from tablekeep.table.engine.errors import DependentActionError, StaleCommandError
from tablekeep.table.engine.executor import execute_action, resolve_choice
from tablekeep.table.engine.timeline import TimelineEdit
from tablekeep.table.journal.editing import refresh_page_operations
from tablekeep.table.model.action_records import ActionRecord, Choice, Transaction
from tablekeep.table.model.log_entries import LogEntry


def undo_action(command: Command, action: ActionRecord) -> Transaction:
    """Raises `DependentActionError` if a later action depends on `action`."""
    transaction = remove_action(command, action)
    return replace(transaction, entries=(create_notice(action, "The GM undoes"),))


def remove_action(command: Command, action: ActionRecord) -> Transaction:
    """Mark `action` as undone, and restore any action that it replaced."""
    history = command.history
    replaced = history.actions.get_action(action.replaces) if action.replaces else None
    position = min(action.position, replaced.position) if replaced else action.position
    edit = TimelineEdit(history.actions, history.services, history.world, position, action)
    if replaced:
        edit.restore_action(replaced)
    world, updated, dropped_moves = edit.finish_edit()
    action = replace(action, patch=refresh_page_operations(action.patch, history.world))
    undone = (
        replace(a, status="undone", undone_by=command.number) for a in (action, *dropped_moves)
    )
    return Transaction(kind="undo", world=world, updated_actions=(*updated, *undone))


def redo_action(command: Command) -> Transaction:
    history = command.history
    if (action := history.redo_target) is None:
        raise InvalidChoiceError("There is nothing to redo.")
    replaced = history.actions.get_action(action.replaces) if action.replaces else None
    position = min(action.position, replaced.position) if replaced else action.position
    edit = TimelineEdit(history.actions, history.services, history.world, position, replaced)
    for undone in history.redo_actions:
        edit.restore_action(undone)
    world, updated, dropped_moves = edit.finish_edit()
    return Transaction(
        kind="redo",
        entries=(create_notice(action, "The GM redoes"),),
        world=world,
        updated_actions=(*updated, *([replace(replaced, status="replaced")] if replaced else ())),
        deleted_action_ids=tuple(move.id for move in dropped_moves),
    )


def amend_action(command: Command, old: ActionRecord, choice: Choice) -> Transaction:
    """Replace `old` with `choice`, on the same dice."""
    edit = command.history.start_edit(old)
    # Another offer may have another target, who must not pay for a retry that it does not have.
    retried = tuple(
        retry
        for retry in old.retried
        if choice.actor == old.choice.actor
        and (choice.offer == old.choice.offer or retry.character_id == choice.actor)
    )
    new = replace(
        command.create_action(choice),
        seat=GM.seat if choice.actor or old.choice.actor else old.seat,
        record=old.record.replace_rollers(_pair_characters(old.choice, choice, edit.world.state)),
        retried=retried,
    )
    transaction = _replace_action(command, edit, old, new, is_amending=True)
    notice = create_notice(old, "The GM amends, on the same dice")
    return replace(transaction, entries=(notice, *transaction.entries))


def retry_roll(command: Command, key: str) -> Transaction:
    """Run an action again, with new faces for the one roll whose retry option has `key`."""
    viewer = command.seat_context.viewer
    too_late = StaleCommandError("It is too late for a second try.")
    for retry in command.history.open_retries:
        if retry.public_option.key == key and (
            viewer.gm or retry.option.character_id in viewer.controlled_ids
        ):
            old = retry.action
            new = replace(
                command.create_action(old.choice),
                seat=old.seat,
                record=old.record.remove_key(retry.option.key),
                retried=(*old.retried, retry.option),
            )
            try:
                return _replace_action(command, command.history.start_edit(old), old, new)
            except DependentActionError:
                raise too_late from None  # Its message may name a secret action.
    raise too_late


def create_notice(action: ActionRecord, prefix: str) -> LogEntry:
    """Return a log entry about `action`: public if players saw it, or else for its seat."""
    if summary := action.undo_summary or action.summary:
        return LogEntry(MessageText(f"{prefix}: “{summary}”", tone="warn"), kind="table")
    notice = MessageText(f"{prefix}: {action.label}.", tone="warn")
    return LogEntry(None, notice, (action.seat,), kind="table")


def _replace_action(
    command: Command,
    edit: TimelineEdit,
    old: ActionRecord,
    new: ActionRecord,
    *,
    is_amending: bool = False,
) -> Transaction:
    new = replace(new, position=old.position, replaces=old.id, replaces_public=old.is_public)
    seat_context = command.history.services.create_seat_context(edit.world, new.seat)
    resolved = resolve_choice(seat_context, new.choice)
    if not resolved.is_undoable:
        raise InvalidChoiceError(f"“{resolved.offer.label}” cannot take the place of an action.")
    transaction = execute_action(new, resolved, command.random_face, is_amending=is_amending)
    assert transaction.world is not None
    assert transaction.action is not None
    involved_ids = holds.list_involved_ids(transaction.action, edit.world.state)
    holds.require_not_held(command.seat_context, involved_ids, except_id=old.question_id)
    edit.set_world(transaction.world)
    world, updated, dropped_moves = edit.finish_edit()
    return replace(
        transaction,
        world=world,
        action=replace(transaction.action, is_minor=False),
        updated_actions=(*updated, replace(old, status="replaced")),
        deleted_action_ids=tuple(move.id for move in dropped_moves),
    )


def _pair_characters(old: Choice, new: Choice, state: State[Any]) -> dict[str, str]:
    """Swap each character that only `old` names with one that only `new` names, in order."""
    old_ids, new_ids = holds.list_named_ids(old, state), holds.list_named_ids(new, state)
    removed = [character_id for character_id in old_ids if character_id not in new_ids]
    added = [character_id for character_id in new_ids if character_id not in old_ids]
    return dict(zip(removed, added, strict=False)) | dict(zip(added, removed, strict=False))
