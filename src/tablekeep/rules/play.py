"""The context of a running action: its dice, its log messages and its refusals."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from tablekeep.errors import TablekeepError
from tablekeep.geometry.model import Square
from tablekeep.rules.content import P
from tablekeep.rules.context import GM, RulesContext, Viewer
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.events import Event, EventKind
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Forecast, Tone
from tablekeep.rules.replay_dice import LoggedRoll, ReplayDiceSource, RollRecorder
from tablekeep.rules.requests import Request
from tablekeep.rules.state import C, Character, S, State


class RefusalError(TablekeepError):
    """The rules forbid the action. The GM may override the refusal."""


@dataclass(frozen=True, slots=True)
class MessageText:
    """One version of a log message: its text, lines of arithmetic and rolls."""

    text: str
    calculation: tuple[str, ...] = ()
    rolls: tuple[LoggedRoll, ...] = ()
    rules: tuple[str, ...] = ()
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class SecretText:
    """The private version of a message, for the GM and the players of the character ids in `to`."""

    text: str
    calculation: tuple[str, ...] = ()
    to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LogMessage:
    """A log message in its public and private versions. Either may be None.

    The GM and the players of the character ids in `recipient_ids` read `private` if there is one.
    Every other viewer reads `public`.
    """

    public: MessageText | None
    private: MessageText | None = None
    recipient_ids: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()
    """Further seats that read `private`. Only the table sets it, since games have no seats."""
    speaker: str = ""
    """If set, the message is a chat line by the NPC with this name."""


@dataclass(frozen=True, slots=True)
class RetryOption:
    """A reroll of the roll with replay key `key`, open to `character_id` for a time."""

    key: str
    character_id: str
    label: str
    forecast: Forecast
    rules: tuple[str, ...] = ()


class Play(Generic[P]):
    """The action context: what an offer's handler uses to roll, write to the log and refuse.

    `dice` is its `DiceSource`, `context` the options and content, `viewer` the seat that acts,
    and `board` the map as that seat knows it. Each message includes the rolls made since the
    previous message.
    """

    def __init__(
        self,
        recorder: RollRecorder,
        context: RulesContext[P],
        viewer: Viewer = GM,
        board: Board | None = None,
        *,
        is_overriding: bool = False,
        id_prefix: str = "",
    ) -> None:
        self.dice: DiceSource = ReplayDiceSource(recorder)
        self.context = context
        self.viewer = viewer
        self.board = board or Board()
        self.messages: list[LogMessage] = []
        self.events: list[Event] = []
        self.retries: list[RetryOption] = []
        self.paid_retry_counts: Counter[str] = Counter()
        """By character id, how often `Game.pay_for_retry` ran before this run of the action."""
        self.checkpoint: State[Any] | None = None
        self._recorder = recorder
        self._is_overriding = is_overriding
        self._overridden_reasons: set[str] = set()
        self._logged_roll_count = 0
        self._id_prefix = id_prefix
        self._id_numbers = itertools.count(1)

    def tell(
        self,
        text: str,
        *,
        calculation: Iterable[str] = (),
        rules: tuple[str, ...] = (),
        tone: Tone = "plain",
        secret: SecretText | None = None,
        about: Iterable[Character] = (),
    ) -> None:
        """Log a public message, or a GM-only one if any character in `about` is secret.

        `calculation` holds lines of arithmetic, and `rules` names reference topics. The GM and the
        recipients of `secret` read that in place of `text`.
        """
        calculation = tuple(calculation)
        private_text = secret or SecretText(text, calculation)
        if any(character.is_secret for character in about):
            self.whisper(
                private_text.text, calculation=private_text.calculation, rules=rules, tone=tone
            )
            return
        rolls = self.pop_unlogged_rolls()
        public_rolls = tuple(roll for roll in rolls if not roll.secret)
        public = MessageText(text, calculation, public_rolls, rules, tone)
        private = MessageText(private_text.text, private_text.calculation, rolls, rules, tone)
        self.messages.append(
            LogMessage(public, None if private == public else private, private_text.to)
        )

    def tell_about(
        self,
        character: Character,
        text: str,
        *,
        redacted_text: str = "",
        calculation: Iterable[str] = (),
        rules: tuple[str, ...] = (),
        tone: Tone = "plain",
        private: bool = False,
    ) -> None:
        """Log `text` for the viewers who can see the stats of `character`.

        With `private`, only those who control it read `text`. Other viewers read `redacted_text`,
        or get no message if that is empty.
        """
        if character.is_secret:
            self.whisper(text, calculation=calculation, rules=rules, tone=tone)
        elif not (character.stats_hidden or private):
            self.tell(text, calculation=calculation, rules=rules, tone=tone)
        elif redacted_text:
            secret = SecretText(text, tuple(calculation), (character.id,))
            self.tell(redacted_text, secret=secret, rules=rules, tone=tone)
        else:
            self.whisper(text, to=(character.id,), calculation=calculation, rules=rules, tone=tone)

    def tell_about_group(
        self,
        characters: Sequence[C],
        format_text: Callable[[Sequence[C]], str],
        *,
        rules: tuple[str, ...] = (),
        tone: Tone = "plain",
    ) -> None:
        """Log `format_text(characters)`. Players read it without the characters that are secret."""
        full_text = format_text(characters)
        if public := [character for character in characters if not character.is_secret]:
            self.tell(format_text(public), secret=SecretText(full_text), rules=rules, tone=tone)
        else:
            self.whisper(full_text, rules=rules, tone=tone)

    def whisper(
        self,
        text: str,
        *,
        to: tuple[str, ...] = (),
        calculation: Iterable[str] = (),
        rules: tuple[str, ...] = (),
        tone: Tone = "plain",
    ) -> None:
        """Log a private message, for the GM and the players of the character ids in `to`.

        It includes secret rolls.
        """
        private = MessageText(text, tuple(calculation), self.pop_unlogged_rolls(), rules, tone)
        self.messages.append(LogMessage(None, private, to))

    def record_event(self, kind: EventKind, text: str, *, about: Iterable[Character] = ()) -> None:
        """Add `text` to the evening's recap, unless a character in `about` is secret.

        Every player reads the recap, so `text` must have only what they all know. It is not logged.
        """
        if not any(character.is_secret for character in about):
            self.events.append(Event(kind, text))

    def record_award(self, character: Character, text: str) -> None:
        """Add `text` to the evening's recap, if every player can see the stats of `character`."""
        if not character.stats_hidden:
            self.record_event("award", text, about=(character,))

    def refuse(self, reason: str) -> None:
        """Raise `RefusalError` or, if the GM is overriding, log the override and return.

        Only the GM can read `reason` in the log, because it may contain any character's secrets.
        """
        if not self._is_overriding:
            raise RefusalError(reason)
        self._overridden_reasons.add(reason)
        secret = SecretText(f"The GM overrides the rules: {reason}")
        self.tell("The GM overrides the rules.", secret=secret, tone="warn")

    def refuse_once(self, reason: str) -> None:
        """Call `refuse`, unless `reason` is "" or was overridden as the offer's own refusal."""
        if reason and reason not in self._overridden_reasons:
            self.refuse(reason)

    def move_token(self, state: S, character_id: str, path: Sequence[Square]) -> S:
        """Move the token along `path`, which begins on its square, and update `board`.

        It neither checks the path nor counts the distance: `MovementTracker.walk_path` does.
        """
        self.board = self.board.place_token(character_id, path[-1])
        return self.on_token_moved(state, character_id, path)

    def open_door(self, state: S, door_id: str) -> S:
        self.board = self.board.open_door(door_id)
        return self.on_door_opened(state, door_id)

    def on_token_moved(self, state: S, character_id: str, path: Sequence[Square]) -> S:
        """A table overrides this to update its scene, and who is seen in the returned state."""
        return state

    def on_door_opened(self, state: S, door_id: str) -> S:
        """As `on_token_moved`, after `open_door`."""
        return state

    def offer_retry(
        self,
        roller_id: str,
        purpose: str,
        label: str,
        forecast: Forecast,
        rules: tuple[str, ...] = (),
    ) -> None:
        """Offer a reroll of the latest roll that `roller_id` made for `purpose`.

        If it is taken, `Game.pay_for_retry` runs, and then the action is replayed with every
        other roll unchanged.
        """
        key = self._recorder.get_last_key(roller_id, purpose)
        self.retries.append(RetryOption(key, roller_id, label, forecast, rules))

    def create_id(self) -> str:
        """Return an id that is unique at the table, and the same on every replay of this action."""
        return f"{self._id_prefix}{next(self._id_numbers)}"

    def open_request(self, state: S, request: Request) -> S:
        """Return `state` with `request` added under a new id."""
        return replace(state, requests=(*state.requests, replace(request, id=self.create_id())))

    def set_checkpoint(self, state: State[Any]) -> None:
        """Set the state that viewers see if a later question suspends the action."""
        self.checkpoint = state

    def has_unlogged_roll(self, roller_id: str, purpose: str) -> bool:
        """Whether `roller_id` has made a roll for `purpose` since the previous message."""
        rolls = self._recorder.rolls[self._logged_roll_count :]
        return any((roll.roller_id, roll.purpose) == (roller_id, purpose) for roll in rolls)

    def pop_unlogged_rolls(self) -> tuple[LoggedRoll, ...]:
        """Return the rolls made since the previous message, and mark them as logged."""
        rolls = tuple(self._recorder.rolls[self._logged_roll_count :])
        self._logged_roll_count = len(self._recorder.rolls)
        return rolls


def changing(character_id: str, update_character: Callable[..., C]) -> Callable[..., Any]:
    """Return an `Offer.run` handler that replaces one character.

    `update_character(play, character, **values)` must return the updated character.
    """

    def run_update(play: Play[Any], state: S, /, **values: object) -> S:
        return state.replace_characters(update_character(play, state[character_id], **values))

    return run_update


def make_group_handler(update_character: Callable[..., C]) -> Callable[..., Any]:
    """As `changing`, for the character id or ids in the offer's field `who`."""

    def run_update(play: Play[Any], state: S, /, who: str | tuple[str, ...], **values: object) -> S:
        character_ids = (who,) if isinstance(who, str) else who
        updated = (
            update_character(play, state[character_id], **values) for character_id in character_ids
        )
        return state.replace_characters(*updated)

    return run_update
