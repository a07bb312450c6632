"""Changing the timeline at any position. A change stands only if nothing later depends on it.

A later action depends on a change if running it again, on its own dice, would give another result.
"""

from dataclasses import replace

from tablekeep.errors import TablekeepError
from tablekeep.table.engine.errors import DependentActionError
from tablekeep.table.engine.executor import execute_action, resolve_choice
from tablekeep.table.model.action_records import ActionRecord, Transaction
from tablekeep.table.model.patches import (
    PatchConflictError,
    apply_patch,
    diff_worlds,
    has_overlap,
    has_same_effect,
    invert_patch,
)
from tablekeep.table.model.world import World
from tablekeep.table.seat_context import TableServices
from tablekeep.table.storage.action_store import ActionStore

MAX_LATER_ACTIONS = 500


class _MissingFaceError(TablekeepError):
    pass


class TimelineEdit:
    """Rewinds the world to before a position, and then moves it forward again.

    Call `advance_to`, `restore_action` and `set_world` in order of position, then `finish_edit`.
    """

    def __init__(
        self,
        actions: ActionStore,
        services: TableServices,
        world: World,
        position: int,
        removed: ActionRecord | None = None,
    ) -> None:
        """Rewind past every active action from `position`. `removed` is not applied again."""
        self._services = services
        self._dropped_moves: list[ActionRecord] = []
        self._replayed: list[ActionRecord] = []
        self._is_changed = False
        self._remaining: list[ActionRecord] = []
        self._removed = removed
        self._map_memory = world.map_memory
        for action in reversed(_list_later_actions(actions, position, removed)):
            previous = apply_patch(world, invert_patch(action.patch), services.game)
            if removed and action.id == removed.id:
                self._remaining.append(action)
            else:
                # A patch from an earlier release may express the same effect in other operations.
                self._remaining.append(replace(action, patch=diff_worlds(previous, world)))
            world = previous
        self.world = world

    def advance_to(self, position: float) -> None:
        """Apply the later actions that precede `position`. Raises `DependentActionError`."""
        while self._remaining and self._remaining[-1].position < position:
            action = self._remaining.pop()
            if self._removed and action.id == self._removed.id:
                self._is_changed = True
            elif self._is_changed:
                self._replay_action(action)
            else:
                self.world = apply_patch(self.world, action.patch, self._services.game)

    def restore_action(self, action: ActionRecord) -> None:
        """Make an undone or replaced action active again, at its own position."""
        self.advance_to(action.position)
        action = replace(action, status="active", undone_by=None)
        if action.is_minor:
            self._is_changed = True
            self._replay_action(action)
            return
        try:
            self.set_world(apply_patch(self.world, action.patch, self._services.game, check=True))
        except PatchConflictError:
            raise DependentActionError(
                f"“{action.label}” cannot be brought back: what came before it has changed."
            ) from None
        self._replayed.append(action)

    def set_world(self, world: World) -> None:
        """Continue from `world`, the result of an action that the caller has run."""
        self.world, self._is_changed = world, True

    def finish_edit(self) -> tuple[World, list[ActionRecord], list[ActionRecord]]:
        """Return the final world, the records to update, and the token moves that were dropped."""
        self.advance_to(float("inf"))
        # Players never saw what the replayed moves would explore.
        world = replace(self.world, map_memory=self._map_memory)
        return world, self._replayed, self._dropped_moves

    def _replay_action(self, action: ActionRecord) -> None:
        transaction = self._run_on_recorded_dice(action)
        if transaction and transaction.action and transaction.world:
            replayed = transaction.action
            if action.is_minor or _has_same_result(action, replayed):
                self.world = transaction.world
                self._replayed.append(replace(action, patch=replayed.patch))
                return
        if not action.is_minor:
            raise _create_dependency_error(action)
        self._dropped_moves.append(action)

    def _run_on_recorded_dice(self, action: ActionRecord) -> Transaction | None:
        """Return None if the action is refused, or needs a die that it did not roll."""

        def refuse_new_face(sides: int) -> int:
            raise _MissingFaceError

        seat_context = self._services.create_seat_context(self.world, action.seat)
        try:
            return execute_action(
                action, resolve_choice(seat_context, action.choice), refuse_new_face
            )
        except TablekeepError:
            return None


def _list_later_actions(
    actions: ActionStore, position: int, removed: ActionRecord | None
) -> list[ActionRecord]:
    """Return the active actions from `position`, stopping early at an evident dependency."""
    later, major_count = [], 0
    for action in actions.iterate_from(position):
        later.append(action)
        if action.is_minor or (removed and action.position <= removed.position):
            continue
        if removed and not removed.is_minor and has_overlap(removed.patch, action.patch):
            raise _create_dependency_error(action)
        if (major_count := major_count + 1) > MAX_LATER_ACTIONS:
            raise DependentActionError(
                f"That is too far back: the limit is {MAX_LATER_ACTIONS} later actions."
            )
    return later


def _has_same_result(original: ActionRecord, replayed: ActionRecord) -> bool:
    has_same_messages = original.message_digest in ("", replayed.message_digest)
    return has_same_messages and has_same_effect(original.patch, replayed.patch)


def _create_dependency_error(action: ActionRecord) -> DependentActionError:
    detail = f" ({action.summary.removesuffix('.')})" if action.summary else ""
    return DependentActionError(f"“{action.label}”{detail} depends on that. Undo it first.")
