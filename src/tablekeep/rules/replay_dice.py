"""The dice source for real play: it rolls, accepts manually entered faces, records and replays."""

import itertools
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tablekeep import dice
from tablekeep.dice.manual_faces import split_faces
from tablekeep.dice.result import EnteredTotal
from tablekeep.rules.dice_source import DiceSource, H, Roller, T
from tablekeep.rules.offers import Answer, Question, Tone
from tablekeep.rules.requests import Request
from tablekeep.rules.words import UNSEEN_NAME

RandomFaceFunction = Callable[[int], int]
"""Takes a die's number of sides, and returns a face from 1 to that number."""

AUTO_ROLL_ANSWER = "roll"


@dataclass(frozen=True, slots=True)
class LoggedDie:
    """One die as the log displays it. `fate` marks a dF, and `mark` is a note."""

    sides: int
    face: int
    tone: Tone = "plain"
    dimmed: bool = False
    fate: bool = False
    mark: str = ""


_create_cached_die = lru_cache(maxsize=2048)(LoggedDie)


@dataclass(frozen=True, slots=True)
class LoggedRoll:
    """One roll as the log displays it. A pool has no `total`.

    `name` is the roller's, and `is_manual` marks physical dice.
    """

    roller_id: str
    name: str
    purpose: str
    notation: str
    dice: tuple[LoggedDie, ...]
    total: int | None
    secret: bool = False
    is_manual: bool = False


@dataclass(frozen=True, slots=True)
class ReplayRecord:
    """The `(sides, face)` pairs and answers of one action, by replay key: enough to rerun it."""

    faces: Mapping[str, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)

    def add_answer(self, key: str, answer: str) -> "ReplayRecord":
        return replace(self, answers={**self.answers, key: answer})

    def replace_rollers(self, new_ids: Mapping[str, str]) -> "ReplayRecord":
        """Return a copy with the roller id in each roll's key mapped through `new_ids`.

        Answers to decisions keep their keys.
        """

        def replace_roller(key: str) -> str:
            roller_id, separator, suffix = key.partition("/")
            return (
                new_ids.get(roller_id, roller_id) + separator + suffix if key in self.faces else key
            )

        return ReplayRecord(
            {replace_roller(key): faces for key, faces in self.faces.items()},
            {replace_roller(key): answer for key, answer in self.answers.items()},
        )

    def remove_key(self, key: str) -> "ReplayRecord":
        return ReplayRecord(
            {other_key: faces for other_key, faces in self.faces.items() if other_key != key},
            {other_key: answer for other_key, answer in self.answers.items() if other_key != key},
        )


@dataclass(frozen=True, kw_only=True)
class PendingQuestion(Request):
    """The question at which an action is suspended. `usual` is the default answer.

    If `notation` is set, it asks for the faces of physical dice.
    """

    kind: str = "question"
    replay_key: str
    question: Question
    usual: str
    notation: str = ""


class ActionSuspended(Exception):
    """Control flow, not an error: the action is replayed once the question is answered."""

    def __init__(self, pending: PendingQuestion) -> None:
        self.pending = pending


class RollRecorder:
    """Supplies and records the faces and answers of one run of one action.

    Those in `record` are used first, and further faces come from `random_face`. With `can_suspend`,
    an unanswered question suspends the action. So does an unrecorded roll by a roller id in
    `manual_roller_ids`, whose player has physical dice. With `is_amending`, a roller's first roll
    reuses the faces of their first recorded roll, even if its purpose has changed.
    """

    def __init__(
        self,
        random_face: RandomFaceFunction,
        record: ReplayRecord | None = None,
        *,
        can_suspend: bool = False,
        manual_roller_ids: Collection[str] = (),
        is_amending: bool = False,
    ) -> None:
        self._random_face = random_face
        self.can_suspend = can_suspend
        self.manual_roller_ids = manual_roller_ids
        self.asked_ids: Collection[str] | None = None
        """If set, every other roller gives the default answer and has no physical dice."""
        self.faces = dict(record.faces) if record else {}
        self.answers = record.answers if record else {}
        self.rolls: list[LoggedRoll] = []
        self._key_counts: Counter[tuple[str, str]] = Counter()
        self._first_keys = {
            key.partition("/")[0]: key for key in reversed(self.faces) if is_amending
        }

    def reuse_first_roll(self, roller_id: str, key: str, notation: str) -> None:
        """Move the roller's first recorded faces to `key`, if `notation` has the same die size."""
        old_key = self._first_keys.get(roller_id)
        if old_key is None or not (sample_dice := dice.roll(notation).dice):
            return
        del self._first_keys[roller_id]
        if key not in self.faces and any(
            sides == sample_dice[0].sides for sides, _ in self.faces[old_key]
        ):
            self.faces[key] = self.faces.pop(old_key)
            self.answers = {
                key if answer_key == old_key else answer_key: text
                for answer_key, text in self.answers.items()
            }

    @property
    def record(self) -> ReplayRecord:
        return ReplayRecord(self.faces, self.answers)

    def is_asked(self, roller_id: str) -> bool:
        return self.asked_ids is None or roller_id in self.asked_ids

    def recall_value(self, topic: str, compute_value: Callable[[], str]) -> str:
        """Return `compute_value()` on the action's first run, and the same text on later ones."""
        key = self.allocate_key("", f"{topic}!")
        if key not in self.answers:
            self.answers = {**self.answers, key: compute_value()}
        return self.answers[key]

    def allocate_key(self, roller_id: str, purpose: str) -> str:
        """Return a new replay key, `roller_id/purpose/n`, where `n` counts from 1."""
        self._key_counts[roller_id, purpose] += 1
        return self.get_last_key(roller_id, purpose)

    def get_last_key(self, roller_id: str, purpose: str) -> str:
        return f"{roller_id}/{purpose}/{self._key_counts[roller_id, purpose]}"

    def make_face_function(
        self, key: str, drawn_faces: list[tuple[int, int]]
    ) -> RandomFaceFunction:
        """Return a function that draws the faces recorded under `key`, and then random ones.

        It appends each `(sides, face)` to `drawn_faces`.
        """
        recorded_faces = self.faces.get(key, ())
        indexes = itertools.count()

        def draw_face(sides: int) -> int:
            index = next(indexes)
            if index < len(recorded_faces) and recorded_faces[index][0] == sides:
                face = recorded_faces[index][1]
            else:
                face = self._random_face(sides)
            drawn_faces.append((sides, face))
            return face

        return draw_face

    def store_faces(self, key: str, drawn_faces: list[tuple[int, int]]) -> None:
        """Record `drawn_faces` under `key`, keeping any surplus faces from an earlier run."""
        self.faces[key] = (*drawn_faces, *self.faces.get(key, ())[len(drawn_faces) :])


@dataclass(frozen=True, slots=True)
class ReplayDiceSource(DiceSource):
    """A `DiceSource` that draws its faces and answers from a `RollRecorder`."""

    recorder: RollRecorder
    roller: Roller | None = None
    opponent: Roller | None = None
    is_secret: bool = False

    def by(self, roller: Roller, opponent: Roller | None = None) -> DiceSource:
        return ReplayDiceSource(self.recorder, roller, opponent, self.is_secret)

    @property
    def for_opponent(self) -> DiceSource:
        return ReplayDiceSource(self.recorder, self.opponent, self.roller, self.is_secret)

    @property
    def as_secret(self) -> DiceSource:
        return ReplayDiceSource(self.recorder, self.roller, self.opponent, is_secret=True)

    def roll(self, notation: str, purpose: str) -> int:
        result, is_manual = self._roll_notation(notation, purpose)
        if is_manual and self._is_entered_as_total(result, purpose):
            self._log_roll(purpose, notation, (), result.total, is_manual)
        elif result.dice:
            self._log_roll(purpose, notation, to_logged_dice(result), result.total, is_manual)
        return result.total

    def roll_and_classify(self, notation: str, purpose: str, classify: Callable[[int], H]) -> H:
        return classify(self.roll(notation, purpose))

    def pool(
        self,
        count: int,
        purpose: str,
        classify: Callable[[int], H],
        tones: Mapping[H, Tone],
        sides: int = 6,
    ) -> Counter[H]:
        if count == 0:
            return Counter()
        notation = f"{count}d{sides}"
        result, is_manual = self._roll_notation(notation, purpose, allow_total=False)
        face_classes = [classify(die.face) for die in result.dice]
        logged_dice = tuple(
            _create_cached_die(
                sides,
                die.face,
                tones.get(face_class, "plain"),
                face_class not in tones,
                mark=_format_face_class(face_class),
            )
            for die, face_class in zip(result.dice, face_classes, strict=True)
        )
        self._log_roll(purpose, notation, logged_dice, None, is_manual)
        return Counter(face_classes)

    def pick(self, items: Sequence[T], purpose: str) -> T:
        if len(items) == 1:
            return items[0]
        key = self.recorder.allocate_key(self._roller_id, purpose)
        drawn_faces: list[tuple[int, int]] = []
        face = self.recorder.make_face_function(key, drawn_faces)(len(items))
        self.recorder.store_faces(key, drawn_faces)
        return items[face - 1]

    def ask_question(self, topic: str, default: str, build_question: Callable[[], Question]) -> str:
        key = self.recorder.allocate_key(self._roller_id, f"{topic}?")
        if not (self.recorder.can_suspend and self.recorder.is_asked(self._roller_id)):
            return self.recorder.answers.get(key, default)
        question = build_question()
        if self.recorder.answers.get(key) in [answer.value for answer in question.answers]:
            return self.recorder.answers[key]
        text = question.text.format(
            who=_get_roller_name(self.roller),
            opponent=UNSEEN_NAME if _is_secret(self.opponent) else _get_roller_name(self.opponent),
        )
        raise ActionSuspended(
            PendingQuestion(
                replay_key=key,
                asked_id=self._roller_id,
                question=replace(question, text=text),
                usual=default,
            )
        )

    @property
    def _roller_id(self) -> str:
        return self.roller.id if self.roller else ""

    def _roll_notation(
        self, notation: str, purpose: str, allow_total: bool = True
    ) -> tuple[dice.Roll, bool]:
        """Return the roll, and whether its faces were entered manually."""
        recorder, key = self.recorder, self.recorder.allocate_key(self._roller_id, purpose)
        recorder.reuse_first_roll(self._roller_id, key, notation)
        is_manual = recorder.answers.get(key, AUTO_ROLL_ANSWER) != AUTO_ROLL_ANSWER
        if key not in recorder.faces:
            if is_manual:
                answer = recorder.answers[key]
                recorder.faces[key] = _parse_manual_faces(notation, answer, allow_total)
            elif (
                self._roller_id in recorder.manual_roller_ids
                and recorder.is_asked(self._roller_id)
                and key not in recorder.answers
                and not self.is_secret
            ):
                self._ask_for_faces(key, notation, purpose)
        drawn_faces: list[tuple[int, int]] = []
        result = dice.roll(notation, draw=recorder.make_face_function(key, drawn_faces))
        recorder.store_faces(key, drawn_faces)
        return result, is_manual

    def _is_entered_as_total(self, roll: dice.Roll, purpose: str) -> bool:
        key = self.recorder.get_last_key(self._roller_id, purpose)
        return len(split_faces(self.recorder.answers[key])) == 1 < roll.dice_used

    def _ask_for_faces(self, key: str, notation: str, purpose: str) -> None:
        if dice.roll(notation).dice:
            name = _get_roller_name(self.roller)
            is_opposed = self.opponent is not None and not _is_secret(self.opponent)
            against = f" against {_get_roller_name(self.opponent)}" if is_opposed else ""
            text = f"{name} rolls {notation} for {purpose}{against}. What do the dice show?"
            question = Question(text, (Answer(AUTO_ROLL_ANSWER, "Roll these for me"),))
            raise ActionSuspended(
                PendingQuestion(
                    replay_key=key,
                    asked_id=self._roller_id,
                    question=question,
                    usual=AUTO_ROLL_ANSWER,
                    notation=notation,
                )
            )

    def _log_roll(
        self,
        purpose: str,
        notation: str,
        logged_dice: tuple[LoggedDie, ...],
        total: int | None,
        is_manual: bool,
    ) -> None:
        name = _get_roller_name(self.roller)
        # A roll shows its roller's name, even in a message about someone else.
        is_secret = self.is_secret or getattr(self.roller, "out_of_sight", False)
        roll = LoggedRoll(
            self._roller_id, name, purpose, notation, logged_dice, total, is_secret, is_manual
        )
        self.recorder.rolls.append(roll)


def create_dice_source(random_face: RandomFaceFunction) -> DiceSource:
    """Return a non-interactive source, in which every question gets its default answer."""
    return ReplayDiceSource(RollRecorder(random_face))


def to_logged_dice(roll: dice.Roll) -> tuple[LoggedDie, ...]:
    """Convert the dice of `roll` for display in the log."""
    return tuple(
        _create_cached_die(
            die.sides,
            die.face,
            "good" if die.exploded else "plain",
            dimmed=die.dropped or die.rerolled,
            fate=die.fate,
            mark=", ".join(
                flag for flag in ("dropped", "rerolled", "exploded") if getattr(die, flag)
            ),
        )
        for die in roll.dice
    )


def _parse_manual_faces(notation: str, text: str, allow_total: bool) -> tuple[tuple[int, int], ...]:
    roll = dice.roll(notation, faces=text)
    entered_dice = roll.dice
    if isinstance(roll, EnteredTotal):
        if not allow_total:
            raise dice.FacesError(
                f"Too few faces: each die of {notation} is read alone. "
                f"Give {roll.dice_used} faces, not the total {roll.total}."
            )
        entered_dice = roll.substitute_dice
    return tuple((die.sides, die.face + 2 * die.fate) for die in entered_dice)


def _get_roller_name(roller: Roller | None) -> str:
    return roller.name if roller else "The GM"


def _is_secret(roller: Roller | None) -> bool:
    return getattr(roller, "is_secret", False)


def _format_face_class(face_class: object) -> str:
    return str(face_class) if isinstance(face_class, str) else ""
