"""Chat messages, whispers and free rolls. They bypass the undo stack."""

import re
from dataclasses import replace
from typing import Literal

from tablekeep import dice
from tablekeep.rules.context import GM, Viewer
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import MessageText
from tablekeep.rules.replay_dice import LoggedRoll, RandomFaceFunction, to_logged_dice
from tablekeep.rules.words import format_unknown_name
from tablekeep.table.model.action_records import Transaction
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.table.seats import Seats

RollVisibility = Literal["open", "gm", "blind"]

MAX_MESSAGE_LENGTH = 2000
MAX_LOGGED_DICE = 100
MAX_CALCULATION_LENGTH = 1000
ROLL_COMMANDS: dict[str, RollVisibility] = {
    "/r": "open",
    "/roll": "open",
    "/gr": "gm",
    "/gmr": "gm",
    "/gmroll": "gm",
    "/br": "blind",
    "/blindroll": "blind",
}


def build_chat_transaction(
    viewer: Viewer,
    text: str,
    recipient_seat: str,
    seats: Seats,
    random_face: RandomFaceFunction,
    *,
    gm_reads_whispers: bool,
) -> Transaction:
    """Post `text` to everyone, or to `recipient_seat` if it is set.

    `text` may be a command such as `/r 2d6` or `/w Ann hello`.
    """
    text = text.strip()
    if not 0 < len(text) <= MAX_MESSAGE_LENGTH:
        raise InvalidChoiceError(
            f"The message has {len(text):,} characters; it must have 1 to {MAX_MESSAGE_LENGTH:,}."
        )
    transaction = None
    if command := re.fullmatch(r"(/[a-z]+)\s*(.*)", text, re.IGNORECASE | re.DOTALL):
        name, argument = command[1].lower(), command[2]
        if name in ROLL_COMMANDS:
            transaction = build_roll_transaction(
                viewer, argument, ROLL_COMMANDS[name], "", random_face
            )
            if ROLL_COMMANDS[name] != "open":
                return transaction
        elif name in ("/w", "/whisper"):
            recipient_seat, text = _parse_whisper(argument, seats)
        else:
            raise InvalidChoiceError(
                format_unknown_name("command", name, ("/r", "/gmr", "/br", "/w"))
            )
    if transaction is None:
        transaction = Transaction(
            kind="chat", entries=(LogEntry(MessageText(text), kind="chat", author=viewer.name),)
        )
    if not recipient_seat:
        return transaction
    if recipient_seat != GM.seat and recipient_seat not in (seat.id for seat in seats.active):
        raise InvalidChoiceError(f"There is no seat “{recipient_seat[:80]}”.")
    recipient_name = GM.name if recipient_seat == GM.seat else seats.by_id[recipient_seat].name
    (entry,) = transaction.entries
    whisper = replace(
        entry,
        public=None,
        private=entry.public,
        recipient_seats=(viewer.seat, recipient_seat),
        author=f"{viewer.name} to {recipient_name}",
        confidential=not (gm_reads_whispers or GM.seat in (viewer.seat, recipient_seat)),
    )
    return Transaction(kind=transaction.kind, entries=(whisper,))


def build_roll_transaction(
    viewer: Viewer,
    text: str,
    visibility: RollVisibility,
    faces: str,
    random_face: RandomFaceFunction,
) -> Transaction:
    """Roll the expression `text`, with the `faces` of physical dice if there are any.

    `visibility` is "open" for everyone, "gm" for the roller and the GM, or "blind" for the GM.
    """
    is_manual = bool(faces.strip())
    result = dice.roll(text, faces=faces) if is_manual else dice.roll(text, draw=random_face)
    expression = text.strip()
    logged_roll = LoggedRoll(
        "",
        viewer.name,
        result.comment or "",
        expression,
        to_logged_dice(result),
        result.total,
        is_manual=is_manual,
    )
    calculation = str(result)
    if len(calculation) > MAX_CALCULATION_LENGTH:
        calculation = f"{calculation[:MAX_CALCULATION_LENGTH]}… = {result.total}"
    message_text = MessageText(
        f"{viewer.name} rolls {expression} and gets {result.total}.",
        (result.words, calculation),
        (replace(logged_roll, dice=logged_roll.dice[:MAX_LOGGED_DICE]),),
    )
    if visibility == "open":
        entry = LogEntry(message_text, kind="roll", author=viewer.name)
        return Transaction(
            kind="roll", entries=(entry,), public_rolls=((viewer.seat, logged_roll),)
        )
    if visibility == "gm":
        entry = LogEntry(None, message_text, (viewer.seat,), "roll", viewer.name)
    else:
        # The expression is secret too: its comment, labels and modifiers say what it is for.
        public_text = MessageText(f"{viewer.name} rolls blind. Only the GM sees it.")
        entry = LogEntry(public_text, message_text, (), "roll", viewer.name)
    return Transaction(kind="roll", entries=(entry,))


def _parse_whisper(text: str, seats: Seats) -> tuple[str, str]:
    seat_by_name = {GM.name: GM.seat} | {seat.name: seat.id for seat in seats.active}
    for name in sorted(seat_by_name, key=len, reverse=True):
        if match := re.fullmatch(rf"{re.escape(name)}[\s,:]+(.+)", text, re.IGNORECASE | re.DOTALL):
            return seat_by_name[name], match[1]
    raise InvalidChoiceError(
        f"Write /w, a name and a message. The names are: {', '.join(seat_by_name)}."
    )
