"""Stored log entries, and their projection to one viewer's log lines."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from tablekeep.rules.context import Viewer
from tablekeep.rules.offers import Tone
from tablekeep.rules.play import LogMessage, MessageText
from tablekeep.rules.replay_dice import LoggedRoll

LogEntryKind = Literal["action", "chat", "roll", "table"]


@dataclass(frozen=True, slots=True)
class LogLine:
    """A log entry as one viewer reads it. `timestamp` is in Unix seconds.

    `working` is the calculation, and `throws` the rolls. `private` means that this text is not
    public, and `has_private_detail` that the other viewers get a less detailed one.
    """

    id: str
    timestamp: int
    kind: LogEntryKind
    author: str
    text: str
    working: tuple[str, ...]
    throws: tuple[LoggedRoll, ...]
    rules: tuple[str, ...]
    tone: Tone
    private: bool
    undone: bool
    has_private_detail: bool = False

    def __str__(self) -> str:
        return f"{self.author}: {self.text}" if self.kind == "chat" else self.text

    def __repr__(self) -> str:
        return f"<Line{' (struck out)' if self.undone else ''}: {self}>"


@dataclass(frozen=True, slots=True)
class LogEntry:
    """The GM and `recipient_seats` read `private` if it is set. All others read `public`.

    The GM cannot read a `confidential` entry, which is a whisper between players. An entry is
    `undone` while its action is undone or replaced.
    """

    public: MessageText | None
    private: MessageText | None = None
    recipient_seats: tuple[str, ...] = ()
    kind: LogEntryKind = "action"
    author: str = ""
    id: str = ""
    timestamp: int = 0
    undone: bool = False
    confidential: bool = False

    def to_line(self, viewer: Viewer) -> LogLine | None:
        """Return the line that `viewer` reads, or None if the entry is hidden from them."""
        if self.confidential:
            is_recipient = viewer.seat in self.recipient_seats and not viewer.impersonated
        else:
            is_recipient = self.private is not None and (
                viewer.gm or viewer.seat in self.recipient_seats
            )
        if (message_text := self.private if is_recipient else self.public) is None:
            return None
        return LogLine(
            self.id,
            self.timestamp,
            self.kind,
            self.author,
            message_text.text,
            message_text.calculation,
            message_text.rolls,
            message_text.rules,
            message_text.tone,
            is_recipient,
            self.undone,
            is_recipient and self.public is not None,
        )


def create_log_entry(
    message: LogMessage, players: Mapping[str, tuple[str, ...]], author: str
) -> LogEntry:
    """Return an entry whose recipients are the seats that now play the message's recipients.

    They are resolved once, so a seat that gets the character later cannot read it.
    """
    if message.speaker:
        return LogEntry(message.public, kind="chat", author=message.speaker)
    recipient_seats = sorted(
        {seat for character_id in message.recipient_ids for seat in players.get(character_id, ())}
        | {*message.seats}
    )
    return LogEntry(message.public, message.private, tuple(recipient_seats), author=author)


def assign_entry_ids(
    entries: Iterable[LogEntry], seat: str, request_id: str, timestamp: int
) -> tuple[LogEntry, ...]:
    """Return `entries` with their ids and `timestamp` set.

    Ids are hashes, counted separately for each audience, so that no gap reveals a hidden entry.
    """
    counts: Counter[tuple[str, ...] | None] = Counter()
    stamped_entries = []
    for entry in entries:
        audience = None if entry.public else entry.recipient_seats
        counts[audience] += 1
        digest = hashlib.blake2s(repr((seat, request_id, audience, counts[audience])).encode())
        stamped_entries.append(replace(entry, id=digest.hexdigest()[:20], timestamp=timestamp))
    return tuple(stamped_entries)


def to_viewer_lines(viewer: Viewer, entries: Iterable[LogEntry]) -> list[LogLine]:
    return [line for entry in entries if (line := entry.to_line(viewer))]
