"""The abstract source of all randomness and all player decisions in a rule."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Concatenate, Literal, ParamSpec, Protocol, TypeVar

from tablekeep.rules.offers import Question, Tone

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
OpposedResult = TypeVar("OpposedResult", bound=tuple[int, int])
Arguments = ParamSpec("Arguments")

StandingOrder = Literal["always", "never", "ask"]


class Roller(Protocol):
    """The character that makes a roll."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class DiceSource(ABC):
    """Supplies a rule's rolls and decisions: sampled in `replay_dice`, exhaustive in `enumeration`.

    `purpose`, such as "attack", labels a roll in the log. With the roller's id it forms the
    stored replay key, so changing it makes a suspended or amended action roll again.
    """

    @abstractmethod
    def roll(self, notation: str, purpose: str) -> int:
        """Return the total of `notation`, such as `1d8+1`."""

    @abstractmethod
    def roll_and_classify(self, notation: str, purpose: str, classify: Callable[[int], H]) -> H:
        """Return `classify(total)`. Enumeration merges the totals of one class into one branch."""

    @abstractmethod
    def pool(
        self,
        count: int,
        purpose: str,
        classify: Callable[[int], H],
        tones: Mapping[H, Tone],
        sides: int = 6,
    ) -> Counter[H]:
        """Roll `count` dice, and return the number of dice for each value of `classify(face)`.

        `tones` gives each class its colour in the log. A class without one is dimmed.
        """

    @abstractmethod
    def pick(self, items: Sequence[T], purpose: str) -> T:
        """Return one of `items`, chosen uniformly at random. No roll is logged."""

    @abstractmethod
    def ask_question(self, topic: str, default: str, build_question: Callable[[], Question]) -> str:
        """Prompt the roller's player with `build_question()`, and return the answer's value.

        Enumeration and non-interactive play return `default`. `topic` is part of the replay key.
        """

    def decide(
        self,
        order: StandingOrder,
        topic: str,
        default: bool,
        build_question: Callable[[], Question],
    ) -> bool:
        """Resolve a yes-or-no decision by the standing `order`, prompting only if it is "ask".

        The question's answers must have the values "yes" and "no".
        """
        if order == "ask":
            return self.ask_question(topic, "yes" if default else "no", build_question) == "yes"
        return order == "always"

    def run_subrule(
        self,
        rule: Callable[Concatenate["DiceSource", Arguments], T],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> T:
        """Return `rule(self, *arguments)`. Enumeration caches it, and merges equal results.

        This keeps the number of branches small. The arguments and the result must be hashable.
        Put detail that only the log needs in a `field(compare=False)` of the result.
        """
        return rule(self, *arguments, **keywords)

    def run_opposed_subrules(
        self,
        rule: Callable[..., OpposedResult],
        arguments: tuple[Hashable, ...],
        opponent_arguments: tuple[Hashable, ...],
    ) -> tuple[OpposedResult, OpposedResult]:
        """Run `rule` for the roller and then the opponent. It returns `(offence, defence)`.

        Only each side's offence less the other's defence may decide anything, since enumeration
        merges the results in which both of those margins are equal. The counts must be small.
        """
        own_result = self.run_subrule(rule, *arguments)
        return own_result, self.for_opponent.run_subrule(rule, *opponent_arguments)

    def by(self, roller: Roller, opponent: Roller | None = None) -> "DiceSource":
        """Return a source whose rolls and questions are attributed to `roller`."""
        return self

    @property
    def for_opponent(self) -> "DiceSource":
        """This source with roller and opponent swapped. Without an opponent, the GM rolls."""
        return self

    @property
    def as_secret(self) -> "DiceSource":
        """This source with its rolls omitted from public log messages."""
        return self
