"""What every command is given."""

import hashlib
from dataclasses import dataclass

from tablekeep.rules.replay_dice import RandomFaceFunction
from tablekeep.table.engine.history import History
from tablekeep.table.model.action_records import ActionRecord, Choice
from tablekeep.table.seat_context import SeatContext


@dataclass(frozen=True, slots=True)
class Command:
    """One call by `seat`. `request_id` is its idempotency key, or "" if it has none."""

    history: History
    seat: str
    request_id: str
    random_face: RandomFaceFunction

    @property
    def number(self) -> int:
        """The transaction number that it will have."""
        return self.history.transaction_number + 1

    @property
    def seat_context(self) -> SeatContext:
        return self.history.get_seat_context(self.seat)

    def create_action(self, choice: Choice) -> ActionRecord:
        """Return a record for `choice` that has not run, at the end of the timeline."""
        source = repr((self.seat, self.request_id or self.number)).encode()
        public_id = hashlib.blake2s(source, digest_size=6).hexdigest()
        return ActionRecord(
            id=self.number, public_id=public_id, position=self.number, seat=self.seat, choice=choice
        )
