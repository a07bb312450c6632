"""What a viewer is shown of the open questions, and of what waits for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablekeep.rules.offers import Question
from tablekeep.rules.replay_dice import LoggedRoll, PendingQuestion
from tablekeep.rules.views import AwaitedInput
from tablekeep.table.engine.history import History
from tablekeep.table.engine.holds import describe_wait
from tablekeep.table.seat_context import SeatContext


@dataclass(frozen=True, slots=True)
class QuestionView:
    """A question that the viewer may answer. With `notation`, it asks for faces."""

    id: str
    character_id: str
    question: Question
    notation: str
    rolls: tuple[LoggedRoll, ...]
    can_cancel: bool


@dataclass(frozen=True, slots=True)
class SuspendedActionView:
    """The viewer's own action, which waits for another seat's answer and can be cancelled."""

    question_id: str
    label: str
    wait_reason: str


def build_question_views(seat_context: SeatContext, history: History) -> tuple[QuestionView, ...]:
    viewer = seat_context.viewer
    return tuple(
        QuestionView(
            question.id,
            question.asked_id,
            question.question,
            question.notation,
            tuple(
                roll
                for roll in history.get_suspended_action(question).unlogged_rolls
                if viewer.gm or not (roll.secret or _is_out_of_sight(seat_context, roll.roller_id))
            ),
            history.can_cancel(viewer, question),
        )
        for question in history.list_questions_for(viewer)
    )


def build_suspended_action_views(
    seat_context: SeatContext, history: History
) -> tuple[SuspendedActionView, ...]:
    answerable = history.list_questions_for(seat_context.viewer)
    return tuple(
        SuspendedActionView(
            question.id,
            history.get_suspended_action(question).label,
            describe_wait(seat_context, question),
        )
        for question in history.questions
        if question not in answerable and history.can_cancel(seat_context.viewer, question)
    )


def list_awaited_inputs(seat_context: SeatContext, history: History) -> Iterator[AwaitedInput]:
    """Yield whom each known question asks, and the fighter whose turn it is unless it is held."""
    questions, fight = _list_known_questions(seat_context, history), seat_context.state.fight
    for question in questions:
        asked_id = question.asked_id if seat_context.is_visible(question.asked_id) else ""
        yield AwaitedInput(asked_id, "to roll" if question.notation else "to decide")
    if fight and not any(fight.turn in question.held_ids for question in questions):
        yield AwaitedInput(fight.turn if seat_context.is_visible(fight.turn) else "", "to act")


def get_wait_reasons(seat_context: SeatContext, history: History) -> dict[str, str]:
    """Return, by the id of each character that a known question holds, for whom it waits."""
    return {
        held_id: describe_wait(seat_context, question)
        for question in _list_known_questions(seat_context, history)
        for held_id in question.held_ids
    }


def _list_known_questions(seat_context: SeatContext, history: History) -> list[PendingQuestion]:
    """Leave out the questions that would tell the viewer of a secret action."""
    if not history.questions:
        return []
    answerable = history.list_questions_for(seat_context.viewer)
    return [
        question
        for question in history.questions
        if question in answerable
        or seat_context.is_visible(question.asked_id)
        or seat_context.is_visible(question.asker_id)
    ]


def _is_out_of_sight(seat_context: SeatContext, character_id: str) -> bool:
    return character_id in seat_context.state and seat_context.state[character_id].out_of_sight
