"""Which second tries are still open.

One stays open until its character acts again or its result is built upon. Only public actions
count, or a closed option would tell its player of a secret one.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablekeep.rules.play import RetryOption
from tablekeep.table.engine.holds import list_changed_ids
from tablekeep.table.engine.timeline import MAX_LATER_ACTIONS
from tablekeep.table.model.action_records import ActionRecord
from tablekeep.table.model.patches import PatchOperation, has_overlap
from tablekeep.table.storage.action_store import ActionStore


@dataclass(frozen=True, slots=True)
class OpenRetry:
    action: ActionRecord
    option: RetryOption

    @property
    def public_option(self) -> RetryOption:
        """The option under a key that no other action's has."""
        return replace(self.option, key=f"{self.action.public_id}/{self.option.key}")


def update_open_retries(
    retries: Iterable[OpenRetry], action: ActionRecord
) -> tuple[OpenRetry, ...]:
    """Return the options that are open once `action` has been appended to the timeline."""
    remaining = (retry for retry in retries if not _is_closed_by(retry, action))
    return (*remaining, *(OpenRetry(action, option) for option in action.retries))


def load_open_retries(actions: ActionStore) -> tuple[OpenRetry, ...]:
    """Return what `update_open_retries` would, for the stored timeline."""
    open_retries: list[OpenRetry] = []
    for action in actions.list_with_retries(MAX_LATER_ACTIONS):
        retries = [OpenRetry(action, option) for option in action.retries]
        for later in actions.iterate_from(action.position + 1):
            if not (retries := [retry for retry in retries if not _is_closed_by(retry, later)]):
                break
        open_retries += retries
    return tuple(open_retries)


def _is_closed_by(retry: OpenRetry, later: ActionRecord) -> bool:
    if later.position - retry.action.position >= MAX_LATER_ACTIONS:
        return True
    if later.is_minor or not later.is_public:
        return False
    return (
        retry.option.character_id in (later.choice.actor, *list_changed_ids(later.patch))
        or (not later.choice.actor and any(map(_is_table_change, later.patch)))
        or has_overlap(retry.action.patch, later.patch)
    )


def _is_table_change(operation: PatchOperation) -> bool:
    """Whether it changes the shown scene, or a game's own value such as the day."""
    section, *steps = operation.path
    is_game_value = section == "state" and steps[0] not in ("characters", "requests", "fight")
    return is_game_value or section == "scene"
