"""Action records. They store results, so fixing a rule never changes an existing campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tablekeep.rules.events import Event
from tablekeep.rules.play import RetryOption
from tablekeep.rules.replay_dice import LoggedRoll, ReplayRecord
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.table.model.patches import Patch
from tablekeep.table.model.uploads import Upload
from tablekeep.table.model.world import World


@dataclass(frozen=True, slots=True)
class Choice:
    """A request to run the offer with the id `offer`, with `values` for its fields.

    `actor` is a character id, or "" for the seat itself. `override` lets the GM ignore refusals.
    With `real`, the user rolls physical dice and enters the faces.
    """

    offer: str
    actor: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)
    override: bool = False
    real: bool = False


@dataclass(frozen=True, slots=True)
class TurnReference:
    """The turn that a command was made in. Outside a fight, all fields have their defaults."""

    fight_id: str = ""
    round: int = 0
    fighter_id: str = ""

    @classmethod
    def from_world(cls, world: World) -> "TurnReference":
        fight = world.state.fight
        return cls(fight.id, fight.round, fight.turn) if fight else cls()


@dataclass(frozen=True, kw_only=True)
class ActionRecord:
    """One unit of undo: a choice, with its dice faces, its answers and its effect.

    The active records, in order of `position`, are the timeline: each `patch` applies to the
    world that the earlier ones made.
    """

    id: int
    """The number of the transaction that created it."""
    public_id: str
    """An id that players may receive. Unlike `id`, it says nothing of secret actions."""
    position: int
    seat: str
    choice: Choice
    label: str = ""
    record: ReplayRecord = field(default_factory=ReplayRecord)
    patch: Patch = ()
    status: Literal["active", "undone", "replaced"] = "active"
    undone_by: int | None = None
    """The transaction number of the undo. Redo restores the records with the highest."""
    replaces: int | None = None
    """The id of the record that this one amends or retries."""
    replaces_public: bool = False
    is_minor: bool = False
    """A player's token move. Undo passes over it, and no action counts as depended on by it."""
    retried: tuple[RetryOption, ...] = ()
    """Retry options already taken, whose cost is charged on every run."""
    retries: tuple[RetryOption, ...] = ()
    question_id: str = ""
    """If it is suspended, the id of its `PendingQuestion`. `patch` is then provisional."""
    unlogged_rolls: tuple[LoggedRoll, ...] = ()
    """Rolls made before the question that are not yet in the log."""
    has_shown_dice: bool = False
    message_count: int = 0
    message_digest: str = ""
    """A hash of the messages in the log, or "" if it is unknown."""
    summary: str = ""
    """The text of its first public message, or "" if it has none."""
    undo_summary: str = ""
    """Its offer's `undo_summary`, if it changed the players' map."""

    @property
    def is_public(self) -> bool:
        """Whether players saw a message of this action, or saw it replace one that had any."""
        return bool(self.summary or self.replaces_public)


@dataclass(frozen=True, kw_only=True)
class Transaction:
    """A computed write that is not yet committed. A `world` of None is unchanged."""

    kind: str
    entries: tuple[LogEntry, ...] = ()
    world: World | None = None
    action: ActionRecord | None = None
    """The action that ran. The entries of kind "action" are its messages."""
    updated_actions: tuple[ActionRecord, ...] = ()
    """Other records to write. Their entries are marked as undone unless they are active."""
    deleted_action_ids: tuple[int, ...] = ()
    """Records that can never be restored. Their entries are marked as undone."""
    public_rolls: tuple[tuple[str, LoggedRoll], ...] = ()
    """`(seat_id, roll)` pairs to add to the dice statistics."""
    uploads: tuple[Upload, ...] = ()
    events: tuple[Event, ...] = ()
