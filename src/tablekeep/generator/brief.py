"""The inputs that the steps of one generation share, and their result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from tablekeep.generator.grammar import Grammar
from tablekeep.generator.story_book import CommonContent, Plot, Theme
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document


@dataclass(frozen=True)
class Brief:
    """`party` is fully recovered. `report_progress` takes a fraction, and may raise to cancel."""

    game: AnyGame
    context: RulesContext[Any]
    party: Sequence[Character]
    target_rate: float
    length: str
    common: CommonContent
    theme_name: str
    theme: Theme
    plot: Plot
    grammar: Grammar
    rng: Random
    report_progress: Callable[[float], object]


class Draft(NamedTuple):
    """`scenes` and `pages` are as in a file. `completion_rate` is the lab's estimate."""

    introduction: list[str]
    scenes: list[Document]
    pages: list[Document]
    completion_rate: float


def join_paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
