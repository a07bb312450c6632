"""Apprentice's stored types: characters, challenges and the game state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tablekeep.games.apprentice.attributes import UNNAMED, Attribute
from tablekeep.games.apprentice.pack_schema import ApprenticePack
from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.play import Play
from tablekeep.rules.requests import Request
from tablekeep.rules.state import Character, State

ChallengeKind = Literal["ordinary", "complication", "resistance"]

DEFAULT_AGE = 11
MAX_SCORE = 20
MAX_AGE_YEARS = 999
MAX_DETAILS = 100
MAX_CHAPTERS = 9999
FULL_FATE = 5
CHAPTERS_PER_POINT = 3
MAX_ADVANCED_SCORE = 5


@dataclass(frozen=True, slots=True)
class Stats:
    """The values of an apprentice that the rolls read and change."""

    body: int
    mind: int
    soul: int
    fate: int = FULL_FATE

    def __getitem__(self, attribute: str) -> int:
        score: int = getattr(self, attribute)
        return score

    @property
    def is_out(self) -> bool:
        return 0 in (self.body, self.mind, self.soul)


@dataclass(frozen=True, kw_only=True)
class ApprenticeCharacter(Character):
    """`base_stats` holds the stats at the start of a chapter.

    `dropout_reason` is the GM's explanation of dropping out. `may_cast` is the GM's permission for
    one spell. `chapter_count` is the chapters seen through, and `points_to_spend` the attribute
    points that those have earned and that are not yet assigned.
    """

    base_stats: Stats
    current_stats: Stats
    age: int = DEFAULT_AGE
    answers: Mapping[str, str] = field(default_factory=dict)
    details: tuple[str, ...] = ()
    possessions: Mapping[str, int] = field(default_factory=dict)
    dropout_reason: str = ""
    may_cast: bool = False
    chapter_count: int = 0
    points_to_spend: int = 0


@dataclass(frozen=True, slots=True)
class Master:
    """The wizard whom the apprentices serve."""

    name: str
    field: str
    temper: str
    sanctum: str


@dataclass(frozen=True, slots=True)
class Approach:
    """A method of attempting a challenge, with the attribute that the GM has assigned to it."""

    attribute: Attribute = UNNAMED
    text: str = ""


@dataclass(frozen=True, slots=True)
class FailedAttempt:
    """`approach_index` is into `Challenge.approaches`. `member_ids` is sorted."""

    approach_index: int
    member_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SimplificationEffect:
    """Lowers the difficulty of a challenge. A `reduction` of None overcomes it."""

    challenge_id: int
    reduction: int | None


@dataclass(frozen=True, slots=True)
class PreparedSimplification:
    """An idea that needs no ruling. With a `difficulty`, it is a challenge of its own."""

    text: str
    reduction: int
    difficulty: int = 0
    attribute: Attribute = UNNAMED
    is_used: bool = False


@dataclass(frozen=True, kw_only=True)
class Challenge:
    """An open or prepared challenge. If `simplification` is set, it is a simplification of another.

    `helper_ids` holds the ids of the characters who have offered to take part. `has_failed_attempt`
    is set by the first failed attempt. A simplification clears `failures`, so `last_approach_index`
    keeps the approach index of the last one.

    A challenge of any `kind` but "ordinary" is for the character `owner_id`, who tries it once.
    """

    id: int
    name: str
    difficulty: int
    approaches: tuple[Approach, ...]
    description: str = ""
    helper_ids: tuple[str, ...] = ()
    failures: tuple[FailedAttempt, ...] = ()
    has_failed_attempt: bool = False
    simplification: SimplificationEffect | None = None
    last_approach_index: int = 0
    kind: ChallengeKind = "ordinary"
    owner_id: str = ""
    prepared_simplifications: tuple[PreparedSimplification, ...] = ()
    idea_count: int = 0
    """The proposals on which the oracle has ruled."""

    @property
    def attribute(self) -> Attribute:
        """The attribute of the approach with which the challenge was posed."""
        return self.approaches[0].attribute

    def get_last_tried_approach_index(self) -> int:
        """Return the index of the approach that failed last, or 0 if none has."""
        return self.failures[-1].approach_index if self.failures else self.last_approach_index

    def has_failed(self, approach_index: int, member_ids: tuple[str, ...]) -> bool:
        return FailedAttempt(approach_index, tuple(sorted(member_ids))) in self.failures


@dataclass(frozen=True, kw_only=True)
class Proposal(Request):
    """The asker's idea, for the GM's ruling. `attribute` is the one that they suggest."""

    kind: str = "apprentice.proposal"
    category: Literal["simplification", "approach"]
    challenge_id: int
    text: str
    attribute: Attribute = UNNAMED


@dataclass(frozen=True, kw_only=True)
class SideEffect(Request):
    """A side effect that the GM has yet to narrate. Only the GM may see `ideas`."""

    kind: str = "apprentice.side_effect"
    caster_name: str
    disastrous: bool
    ideas: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ApprenticeState(State[ApprenticeCharacter]):
    """Prepared challenges have a separate id sequence, so that no gap in ids reveals them."""

    characters: tuple[ApprenticeCharacter, ...] = ()
    chapter: int = 1
    title: str = ""
    ended: bool = False
    master: Master | None = None
    chore: str = ""
    challenges: tuple[Challenge, ...] = ()
    overcome: tuple[str, ...] = ()
    prepared: tuple[Challenge, ...] = ()
    last_challenge_id: int = 0
    last_prepared_id: int = 0

    @property
    def active_members(self) -> tuple[ApprenticeCharacter, ...]:
        return tuple(apprentice for apprentice in self.party if not apprentice.current_stats.is_out)

    def can_act(self, apprentice: ApprenticeCharacter) -> bool:
        """Return whether `apprentice` may roll: only party members in play, in an open chapter."""
        return not self.ended and any(member.id == apprentice.id for member in self.active_members)

    def find_own_challenge(self, character_id: str) -> Challenge | None:
        """Return the oldest open challenge that the character must try before any other."""
        return next((c for c in self.challenges if c.owner_id == character_id), None)

    def get_challenge(self, challenge_id: int) -> Challenge:
        return next(challenge for challenge in self.challenges if challenge.id == challenge_id)

    def replace_challenge(self, replacement: Challenge) -> Self:
        challenges = (
            replacement if existing.id == replacement.id else existing
            for existing in self.challenges
        )
        return replace(self, challenges=tuple(challenges))


ApprenticePlay = Play[ApprenticePack]
ApprenticeContext = RulesContext[ApprenticePack]
ApprenticeViewContext = ViewContext[ApprenticeCharacter, ApprenticeState, ApprenticePack]
