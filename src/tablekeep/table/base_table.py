"""`BaseTable`: opening a table, its queries, and the commands that commit a transaction."""

import random
import secrets
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from tablekeep.arguments import check_arguments, join_numbers
from tablekeep.files.game_registry import find_game
from tablekeep.rules.context import GM
from tablekeep.rules.fields import Field, InvalidChoiceError, validate_values
from tablekeep.rules.game import AnyGame
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import RefusalError
from tablekeep.rules.replay_dice import PendingQuestion, RandomFaceFunction
from tablekeep.table import source_resolver
from tablekeep.table.director import party
from tablekeep.table.engine import actions, chat, revisions
from tablekeep.table.engine.command import Command
from tablekeep.table.engine.errors import StaleCommandError
from tablekeep.table.engine.history import History
from tablekeep.table.engine.offer_registry import find_offer, list_all_offers
from tablekeep.table.model.action_records import ActionRecord, Choice, Transaction, TurnReference
from tablekeep.table.model.director import Ending
from tablekeep.table.model.log_entries import LogEntry, LogLine, assign_entry_ids, to_viewer_lines
from tablekeep.table.model.world import World, deserialize_world
from tablekeep.table.seat_context import SeatContext, TableServices
from tablekeep.table.seats import SCREEN, Seats
from tablekeep.table.storage.action_store import ActionStore
from tablekeep.table.storage.database import (
    CORRUPTION_ERRORS,
    DAMAGED_TABLE_MESSAGE,
    StorageError,
    TableDatabase,
)
from tablekeep.table.storage.event_store import EventStore
from tablekeep.table.storage.uploads import Uploads
from tablekeep.table.storage.world_store import read_world, write_world
from tablekeep.table.visibility.sight_updates import update_sight

LOG_PAGE_SIZE = 60
_NAME_FIELD = Field("text", "name", "The table’s name", "", required=True)


def generate_random_face(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class BaseTable:
    """The part of `Table` that takes a `Choice` or an id, and commits the result."""

    @check_arguments()
    def __init__(self, database: TableDatabase) -> None:
        self.database = database
        self.random_face: RandomFaceFunction = generate_random_face
        self.clock: Callable[[], float] = time.time
        try:
            metadata = database.read_metadata()
            self.name: str = metadata["name"]
            self.game: AnyGame = find_game(metadata["game"])
            self.seats = Seats(database, metadata)
            self.uploads = Uploads(database)
            events = EventStore(database, lambda: self.clock())
            services = TableServices(self.game, self.name, self.seats, self.uploads, events)
            world = deserialize_world(read_world(database.connection), self.game)
            transaction_number = database.read_last_transaction_number()
            self.history = History.load_from(
                ActionStore(database), services, world, transaction_number
            )
        except CORRUPTION_ERRORS as error:
            database.close()
            raise StorageError(DAMAGED_TABLE_MESSAGE) from error
        except BaseException:
            database.close()
            raise

    @classmethod
    @check_arguments()
    def create(
        cls,
        game: str,
        name: str = "A table",
        options: Mapping[str, object] | None = None,
        path: Path | str | None = None,
    ) -> Self:
        """Create a table of `game` in a new file at `path`, or in memory if `path` is None."""
        game_definition = find_game(game)
        metadata = {
            "game": game_definition.name,
            "name": _NAME_FIELD.parse_value(name),
        }
        world = World(
            game_definition.state(), validate_values(game_definition.options, options or {})
        )
        database = TableDatabase(None, create=True)
        with database.open_transaction():
            database.write_metadata(metadata)
            write_world(database.connection, world)
        if path is None:
            return cls(database)
        with closing(database):
            if Path(path).exists():
                raise StorageError(f"{path} is there already.")
            database.copy_to(Path(path))
        return cls.open(path)

    @classmethod
    @check_arguments()
    def open(cls, path: Path | str) -> Self:
        """Open and lock the file at `path`. Raises `StorageError` if it is locked or invalid."""
        return cls(TableDatabase(Path(path)))

    @check_arguments()
    def set_name(self, name: str) -> None:
        """Rename the table. `Shelf.rename_table` also keeps the name unique."""
        name = str(_NAME_FIELD.parse_value(name))
        with self.database.open_transaction():
            self.database.write_metadata({"name": name})
        self.name = self.history.services.name = name

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        names = ", ".join(character.name for character in self.state.characters)
        return f"<Table “{self.name}” of {self.game.title}: {names or 'nobody yet'}>"

    @check_arguments()
    def seed(self, seed: int) -> None:
        """Seed the dice, so that every run rolls the same. The seed is not stored."""
        rng = random.Random(seed)
        self.random_face = lambda sides: rng.randint(1, sides)

    # Queries

    @property
    def state(self) -> Any:
        """The game's whole state, including secrets."""
        return self.history.world.state

    @property
    def pending(self) -> PendingQuestion | None:
        """The oldest open question, or None."""
        return next(iter(self.history.questions), None)

    @property
    def is_table_gm(self) -> bool:
        """Whether the table is its own GM."""
        return self.history.world.director.is_on

    @property
    def ending(self) -> Ending | None:
        """How an event or the table ended the last adventure, until another begins."""
        return self.history.world.director.ending

    @check_arguments()
    def vantage(self, seat: str = GM.seat) -> SeatContext:
        """Return the `SeatContext` of `seat`: the current world with that seat as its viewer."""
        return self.history.get_seat_context(seat)

    @check_arguments()
    def offers(self, actor: str = "", seat: str = GM.seat) -> dict[str, Offer]:
        """Return, by id, all offers of `seat` for the character `actor`, or for the seat itself."""
        seat_context = self.vantage(seat)
        actor_id = source_resolver.resolve_character_id(seat_context, actor)
        return {offer.id: offer for offer in list_all_offers(seat_context, actor_id)}

    @check_arguments(choice=source_resolver.convert_choice)
    def get_forecast(
        self, choice: Choice, seat: str = GM.seat, *, amended_id: int | None = None
    ) -> Forecast:
        """Return the forecast of `choice` without running it.

        With `amended_id`, which is for the GM only, it is as a replacement for that action.
        """
        seat_context = self.vantage(seat)
        if amended_id is not None:
            _require_gm(seat)
            seat_context = self.history.get_amend_context(self._get_active_action(amended_id))
        offer, raw_values = find_offer(seat_context, choice)
        return (
            offer.forecast(**validate_values(offer.fields, raw_values))
            if offer.forecast
            else Forecast()
        )

    @check_arguments()
    def log(
        self, seat: str = GM.seat, count: int = LOG_PAGE_SIZE, before: str = "", search: str = ""
    ) -> list[LogLine]:
        """Return the last `count` lines that `seat` can read, oldest first, or all for -1.

        `before` is a line's id, for paging. `search` is text that the lines must contain.
        """
        viewer = self.vantage(seat).viewer
        count = max(-1, min(count, sys.maxsize))
        return to_viewer_lines(viewer, self.database.query_entries(viewer, count, before, search))

    # Commands

    @check_arguments(choice=source_resolver.convert_choice)
    def submit_choice(
        self,
        choice: Choice,
        seat: str = GM.seat,
        request: str = "",
        turn: TurnReference | None = None,
    ) -> tuple[LogEntry, ...]:
        """Run `choice`. Raises `InvalidChoiceError` or, if the rules forbid it, `RefusalError`.

        `turn` is the turn in which it was chosen. If that matters and has passed, it is refused.
        """
        return self._commit_action(seat, request, lambda c: actions.run_choice(c, choice, turn))

    @check_arguments(value=join_numbers)
    def answer(
        self, value: str, seat: str = GM.seat, request: str = "", question: str = ""
    ) -> tuple[LogEntry, ...]:
        """Answer a question with an answer's value or label, or with dice faces.

        `question` is its id. The default is the oldest that `seat` may answer.
        """
        return self._commit_action(
            seat, request, lambda c: actions.answer_question(c, question, value)
        )

    @check_arguments()
    def cancel_question(
        self, seat: str = GM.seat, request: str = "", question: str = ""
    ) -> tuple[LogEntry, ...]:
        """Abandon an action of `seat` that is waiting for an answer, before any die is shown."""
        return self._commit_transaction(
            seat, request, lambda c: actions.cancel_question(c, question)
        )

    @check_arguments()
    def retry_roll(self, key: str, seat: str = GM.seat, request: str = "") -> tuple[LogEntry, ...]:
        """Take the retry option `key`: run its action again, with new faces for that one roll."""
        return self._commit_transaction(seat, request, lambda c: revisions.retry_roll(c, key))

    @check_arguments(choice=source_resolver.convert_choice)
    def amend_action(
        self, choice: Choice, seat: str = GM.seat, request: str = "", action_id: int | None = None
    ) -> tuple[LogEntry, ...]:
        """Replace an action with `choice`, on the same dice. The default is the last in the log."""
        _require_gm(seat)

        def amend_target(command: Command) -> Transaction:
            action = self._get_active_action(action_id) if action_id else self.history.amend_target
            if action is None:
                raise InvalidChoiceError("There is no action to amend.")
            return revisions.amend_action(command, action, choice)

        return self._commit_transaction(seat, request, amend_target)

    @check_arguments()
    def undo(
        self,
        seat: str = GM.seat,
        request: str = "",
        *,
        line: str = "",
        expected_id: int | None = None,
    ) -> tuple[LogEntry, ...]:
        """Reverse the action that wrote the log line with the id `line`, or else the last action.

        Players' token moves are passed over. `expected_id` is the id of the action that the
        caller takes to be the last. GM only, except that a player can undo the last action by any
        player while the table is the GM.
        """
        last_action = self.history.undo_target
        if line or not (self.is_table_gm and last_action and last_action.seat != GM.seat):
            _require_gm(seat)

        def undo_action(command: Command) -> Transaction:
            action = self.get_line_action(line) if line else self.history.undo_target
            _require_expected(action, expected_id, "undone")
            if action is None:
                raise InvalidChoiceError("There is nothing to undo.")
            return revisions.undo_action(command, action)

        return self._commit_transaction(seat, request, undo_action)

    @check_arguments()
    def redo(
        self, seat: str = GM.seat, request: str = "", *, expected_id: int | None = None
    ) -> tuple[LogEntry, ...]:
        """Apply the last undone action again, with the same results. GM only."""
        _require_gm(seat)

        def redo_action(command: Command) -> Transaction:
            _require_expected(self.history.redo_target, expected_id, "redone")
            return revisions.redo_action(command)

        return self._commit_transaction(seat, request, redo_action)

    @check_arguments()
    def say(
        self, text: str, seat: str = GM.seat, request: str = "", to: str = ""
    ) -> tuple[LogEntry, ...]:
        """Send a chat message or command to everyone, or only to the seat `to`."""
        viewer = self.vantage(seat).viewer
        gm_reads = self.history.world.gm_reads_whispers
        return self._commit_transaction(
            seat,
            request,
            lambda _: chat.build_chat_transaction(
                viewer, text, to, self.seats, self.random_face, gm_reads_whispers=gm_reads
            ),
        )

    @check_arguments(faces=join_numbers)
    def roll(
        self,
        text: str,
        seat: str = GM.seat,
        request: str = "",
        openness: chat.RollVisibility = "open",
        faces: str = "",
    ) -> tuple[LogEntry, ...]:
        """Roll the dice expression `text`. `faces` are those of physical dice, if any.

        `openness` is "open" for everyone, "gm" for the roller and the GM, or "blind" for the GM.
        """
        viewer = self.vantage(seat).viewer
        return self._commit_transaction(
            seat,
            request,
            lambda _: chat.build_roll_transaction(viewer, text, openness, faces, self.random_face),
        )

    def get_line_action(self, line_id: str) -> ActionRecord:
        """Return the action that wrote a log line. Raises if it has none, or is undone."""
        if action := self.history.actions.find_by_entry(line_id):
            return action
        raise StaleCommandError("That line is already undone, or is not part of an action.")

    def _get_active_action(self, action_id: int) -> ActionRecord:
        if action := self.history.actions.find_active(action_id):
            return action
        raise StaleCommandError("That action has since been undone or amended.")

    def _commit_action(
        self, seat: str, request: str, build_transaction: Callable[[Command], Transaction]
    ) -> tuple[LogEntry, ...]:
        """As `_commit_transaction`, and then play the NPCs that are up, if they play themselves."""
        previous = self.history
        entries = self._commit_transaction(seat, request, build_transaction)
        if self.is_table_gm:
            return entries + self._answer_for_table()
        if choice := actions.find_automatic_choice(previous, self.history):
            # No NPC may be up, or one may have to wait for an answer.
            with suppress(InvalidChoiceError, RefusalError):
                entries += self._commit_transaction(
                    GM.seat,
                    request and f"{seat}/{request}",
                    lambda c: actions.run_choice(c, choice, None),
                )
        return entries

    def _answer_for_table(self) -> tuple[LogEntry, ...]:
        """Give the default answer to a question that was open when the table became the GM."""
        for question in self.history.questions:
            if question.asked_id not in party.list_hand_played_ids(self.vantage()):
                return self.answer(question.usual, question=question.id)
        return ()

    def _commit_transaction(
        self, seat: str, request: str, build_transaction: Callable[[Command], Transaction]
    ) -> tuple[LogEntry, ...]:
        """Build a transaction and store it atomically. `history` advances only if that succeeds."""
        if seat != GM.seat and seat not in (active_seat.id for active_seat in self.seats.active):
            if seat == SCREEN.seat:
                raise InvalidChoiceError("A shared screen only shows the table.")
            raise InvalidChoiceError(f"You have no seat at the table: “{seat}” is not active.")
        if request and self.database.has_request(seat, request):
            return ()
        previous, timestamp = self.history, int(self.clock())
        transaction = build_transaction(Command(previous, seat, request, self.random_face))
        if (
            transaction.world
            and transaction.kind != "aside"
            and (transaction.updated_actions or not transaction.action)
        ):
            # Undo and cancellation change what is in sight without running a handler.
            world = update_sight(previous.services, transaction.world, None)
            transaction = replace(transaction, world=world)
        request = request or secrets.token_hex(8)
        transaction = replace(
            transaction, entries=assign_entry_ids(transaction.entries, seat, request, timestamp)
        )
        with self.database.open_transaction():
            updated_entries = self.database.append_transaction(
                previous.transaction_number + 1, seat, request, timestamp, transaction
            )
            previous.actions.write_actions(transaction)
            previous.services.events.write_events(transaction, timestamp)
            write_world(
                self.database.connection, transaction.world or previous.world, previous.world
            )
            self.uploads.insert_uploads(transaction.uploads)
            history = previous.apply_transaction(transaction)
        self.history = history
        return (*updated_entries, *transaction.entries)


def _require_gm(seat: str) -> None:
    if seat != GM.seat:
        raise InvalidChoiceError("Only the GM can do that.")


def _require_expected(
    action: ActionRecord | None, expected_id: int | None, participle: str
) -> None:
    if expected_id is not None and (action is None or action.id != expected_id):
        raise StaleCommandError(f"Something else has happened since, so nothing was {participle}.")
