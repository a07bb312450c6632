"""Requests that commit a transaction."""

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.model.log_entries import LogEntry
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


def _make_broadcast_result(entries: tuple[LogEntry, ...]) -> HandlerResult[None]:
    return HandlerResult(None, entries=entries, changed=True)


@handle_request.register
def submit_choice(
    request: protocol.SubmitChoiceRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.submit_choice(request.choice, connection.seat, request.id, request.turn)
    )


@handle_request.register
def answer_question(
    request: protocol.AnswerQuestionRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.answer(request.value, connection.seat, request.id, request.question_id)
    )


@handle_request.register
def cancel_question(
    request: protocol.CancelQuestionRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.cancel_question(connection.seat, request.id, request.question_id)
    )


@handle_request.register
def retry_roll(
    request: protocol.RetryRollRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.retry_roll(request.key, connection.seat, request.id)
    )


@handle_request.register
def amend_action(
    request: protocol.AmendActionRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.amend_action(request.choice, connection.seat, request.id, request.action_id)
    )


@handle_request.register
def undo_action(
    request: protocol.UndoActionRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.undo(
            connection.seat, request.id, line=request.line_id, expected_id=request.action_id
        )
    )


@handle_request.register
def redo_action(
    request: protocol.RedoActionRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.redo(connection.seat, request.id, expected_id=request.action_id)
    )


@handle_request.register
def send_chat(
    request: protocol.SendChatRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    table = session.table
    is_new = not table.database.has_request(connection.seat, request.id)
    if request.expects_privacy and table.history.world.gm_reads_whispers and is_new:
        raise InvalidChoiceError("The GM now reads every whisper, so yours was not sent.")
    return _make_broadcast_result(
        table.say(request.text, connection.seat, request.id, request.recipient_id)
    )


@handle_request.register
def roll_dice(
    request: protocol.RollDiceRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[None]:
    return _make_broadcast_result(
        session.table.roll(
            request.text, connection.seat, request.id, request.visibility, request.faces
        )
    )
