"""The results of the Lab page's queries, as the client receives them. Only workers import this."""

from dataclasses import dataclass

from tablekeep.lab.balance import BalanceResult
from tablekeep.lab.chapter import ChapterOdds
from tablekeep.lab.exact.duel import DuelResult
from tablekeep.lab.simulation import FightTranscript, SimulationResult
from tablekeep.lab.upgrade_advice import Advice
from tablekeep.rules.offers import Tone

MAX_TRANSCRIPT_LINES = 400


@dataclass(frozen=True, slots=True)
class DuelView:
    a_name: str
    b_name: str
    duel: DuelResult


@dataclass(frozen=True, slots=True)
class TranscriptLine:
    round: int
    text: str
    tone: Tone


@dataclass(frozen=True, slots=True)
class TranscriptView:
    lines: list[TranscriptLine]
    omitted_line_count: int
    winner: str | None


@dataclass(frozen=True, slots=True)
class SimulationView:
    simulation: SimulationResult
    transcript: TranscriptView


@dataclass(frozen=True, slots=True)
class ChallengeOddsView:
    name: str
    through: float
    cost: float


@dataclass(frozen=True, slots=True)
class MemberOddsView:
    name: str
    harm: float
    dropping_out: float
    cost: float


@dataclass(frozen=True, slots=True)
class ChapterOddsView:
    """`ChapterOdds` with floats, since its fractions can have thousands of digits."""

    through: float
    harm: float
    dropping_out: float
    all_out: float
    cost: float
    mishaps: float
    challenges: list[ChallengeOddsView]
    members: list[MemberOddsView]
    currency: str
    mishap_name: str
    assumptions: tuple[str, ...]
    exact: bool


LabResult = DuelView | SimulationView | BalanceResult | Advice | ChapterOddsView


def build_transcript_view(transcript: FightTranscript) -> TranscriptView:
    lines = [
        TranscriptLine(round_number, message.text, message.tone)
        for round_number, message in transcript.messages[:MAX_TRANSCRIPT_LINES]
    ]
    return TranscriptView(lines, len(transcript.messages) - len(lines), transcript.winner)


def build_chapter_view(odds: ChapterOdds) -> ChapterOddsView:
    return ChapterOddsView(
        float(odds.through),
        float(odds.harm),
        float(odds.dropping_out),
        float(odds.all_out),
        float(odds.cost),
        float(odds.mishaps),
        [ChallengeOddsView(c.name, float(c.through), float(c.cost)) for c in odds.challenges],
        [
            MemberOddsView(m.name, float(m.harm), float(m.dropping_out), float(m.cost))
            for m in odds.members
        ],
        odds.currency,
        odds.mishap_name,
        odds.assumptions,
        odds.exact,
    )
