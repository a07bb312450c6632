"""A table at one moment: its world, its open questions, and what can be undone or retried."""

from dataclasses import dataclass, field
from functools import cached_property

from tablekeep.rules.context import GM, Viewer
from tablekeep.rules.play import RetryOption
from tablekeep.rules.replay_dice import PendingQuestion
from tablekeep.table.engine.retries import OpenRetry, load_open_retries, update_open_retries
from tablekeep.table.engine.timeline import TimelineEdit
from tablekeep.table.model.action_records import ActionRecord, Transaction
from tablekeep.table.model.world import World
from tablekeep.table.seat_context import SeatContext, TableServices
from tablekeep.table.storage.action_store import ActionStore


@dataclass(frozen=True)
class History:
    """An immutable snapshot. It reads `actions`, so it is valid only until the next commit."""

    actions: ActionStore
    services: TableServices
    world: World
    transaction_number: int
    """The number of the last transaction."""
    undo_target: ActionRecord | None
    """The action that Undo reverses: the latest that is not a player's token move."""
    redo_actions: tuple[ActionRecord, ...]
    """What Redo restores, in order: one action, and any token moves that were undone with it."""
    suspended_actions: tuple[ActionRecord, ...]
    open_retries: tuple[OpenRetry, ...]
    _seat_contexts: dict[str, SeatContext] = field(default_factory=dict, compare=False, repr=False)
    _amend_contexts: dict[int, SeatContext] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def load_from(
        cls, actions: ActionStore, services: TableServices, world: World, transaction_number: int
    ) -> "History":
        return cls(
            actions,
            services,
            world,
            transaction_number,
            actions.find_last_major(),
            actions.list_last_undone(),
            actions.list_suspended(),
            load_open_retries(actions),
        )

    def apply_transaction(self, transaction: Transaction) -> "History":
        """Return the snapshot that follows `transaction`, which must already be written."""
        world, number = transaction.world or self.world, self.transaction_number + 1
        if transaction.updated_actions or transaction.deleted_action_ids:
            return History.load_from(self.actions, self.services, world, number)
        undo_target, redo_actions = self.undo_target, self.redo_actions
        suspended, retries = self.suspended_actions, self.open_retries
        if action := transaction.action:
            suspended = tuple(other for other in suspended if other.id != action.id)
            suspended += (action,) if action.question_id else ()
            retries = update_open_retries(retries, action)
            if not action.is_minor:
                undo_target, redo_actions = action, ()
        return History(
            self.actions,
            self.services,
            world,
            number,
            undo_target,
            redo_actions,
            suspended,
            retries,
        )

    @cached_property
    def questions(self) -> list[PendingQuestion]:
        """The open questions, oldest first."""
        questions: list[PendingQuestion] = self.world.state.list_requests(PendingQuestion)
        return questions

    @cached_property
    def retries(self) -> tuple[RetryOption, ...]:
        return tuple(retry.public_option for retry in self.open_retries)

    @property
    def redo_target(self) -> ActionRecord | None:
        return self.redo_actions[0] if self.redo_actions else None

    @cached_property
    def amend_target(self) -> ActionRecord | None:
        """The default action to amend. Later ones that logged nothing are skipped."""
        return self.actions.find_last_logged()

    def get_seat_context(self, seat: str) -> SeatContext:
        if seat not in self._seat_contexts:
            self._seat_contexts[seat] = self.services.create_seat_context(self.world, seat)
        return self._seat_contexts[seat]

    def get_amend_context(self, action: ActionRecord) -> SeatContext:
        """Return the context in which a replacement for `action` is chosen."""
        if action.id not in self._amend_contexts:
            world = self.start_edit(action).world
            # A player keeps a character that they added, if the GM amends which.
            seat = GM.seat if action.choice.actor else action.seat
            self._amend_contexts[action.id] = self.services.create_seat_context(world, seat)
        return self._amend_contexts[action.id]

    def start_edit(self, removed: ActionRecord) -> TimelineEdit:
        """Return an edit that is rewound to just before `removed`, and leaves it out."""
        return TimelineEdit(self.actions, self.services, self.world, removed.position, removed)

    def get_suspended_action(self, question: PendingQuestion) -> ActionRecord:
        return next(a for a in self.suspended_actions if a.question_id == question.id)

    def list_questions_for(self, viewer: Viewer) -> list[PendingQuestion]:
        """Return the questions that `viewer` may answer. The GM may answer all."""
        return [
            question
            for question in self.questions
            if viewer.gm
            or question.asked_id in viewer.controlled_ids
            or (not question.asked_id and self.get_suspended_action(question).seat == viewer.seat)
        ]

    def can_cancel(self, viewer: Viewer, question: PendingQuestion) -> bool:
        """The GM can always cancel. The seat that began the action can until a die is shown."""
        action = self.get_suspended_action(question)
        return viewer.gm or (action.seat == viewer.seat and not action.has_shown_dice)
