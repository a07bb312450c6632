"""The interface through which the table and the lab use a game's challenges."""

from abc import ABC, abstractmethod
from collections.abc import Container, Hashable, Iterable
from typing import Annotated, Any, Generic, NamedTuple

import pydantic

from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Option
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.validation.models import Document, LongText, NamedModel


class ChallengeSpec(NamedModel):
    """One challenge in a file. A game's subclass narrows the difficulty and the attribute."""

    difficulty: Annotated[int, pydantic.Field(ge=1)]
    attribute: str = ""
    description: LongText = ""


class MemberOutcome(NamedTuple):
    """One party member's state after a challenge, the resource `spent`, and any harm taken."""

    state_key: Hashable
    spent: int = 0
    harmed: bool = False


class ChallengeOutcome(NamedTuple):
    """The result of one challenge. If it is not `overcome`, the chapter ends there."""

    overcome: bool
    member_outcomes: tuple[MemberOutcome, ...]
    mishaps: int = 0


class ChallengeModel(ABC, Generic[C, S, P]):
    """The steps by which a party resolves a sequence of challenges under a documented policy."""

    spec_class: type[ChallengeSpec]
    attributes: tuple[Option, ...]
    policies: tuple[Option, ...]
    """The first is the default. Each option's `help` fully describes the party's behaviour."""
    currency: str
    """The name of the resource that `MemberOutcome.spent` counts."""
    mishaps: str
    """The plural name of the events that `ChallengeOutcome.mishaps` counts."""

    @abstractmethod
    def list_upcoming(self, state: S) -> Iterable[ChallengeSpec]:
        """List the open challenges, then the prepared ones. Only the GM may see the result."""

    @abstractmethod
    def prepare_challenges(self, play: Play[P], state: S, challenges: Iterable[Any]) -> S:
        """Return the state with `challenges`, instances of `spec_class`, secretly prepared."""

    def parse_challenge(self, text: str) -> Document:
        """Return the keys of `spec_class` for a challenge written on one line of a random table."""
        return {"name": text, "difficulty": 1}

    @abstractmethod
    def list_pose_offer_ids(self, state: S) -> Iterable[str]:
        """List the ids of the GM's offers that pose the prepared challenges."""

    @abstractmethod
    def discard_challenges(self, state: S, names: Container[str]) -> S:
        """Return the state without the prepared challenges in `names`. Open ones are kept."""

    def restore_character(self, character: C) -> C:
        """Return `character` as at the start of a chapter. The lab makes copies from this."""
        return character

    def describe_state(self, character: C) -> Iterable[str]:
        """Return a phrase, such as "2 of 5 Fate", for each value that restoring would change."""
        return ()

    @abstractmethod
    def get_state_key(self, character: C, context: RulesContext[P]) -> Hashable:
        """Return every value of `character` that resolving a challenge reads or writes."""

    @abstractmethod
    def is_out(self, state_key: Any) -> bool:
        """Whether the member with this `state_key` has dropped out of the chapter."""

    @abstractmethod
    def resolve_challenge(
        self, dice: DiceSource, party: tuple[Any, ...], challenge: Any, policy: str
    ) -> ChallengeOutcome:
        """Resolve `challenge` with the rule functions that the table uses.

        `party` has a state key for each member, including any that are out.
        """


AnyChallengeModel = ChallengeModel[Any, Any, Any]
