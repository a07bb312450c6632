"""The keys of an Apprentice character file."""

from typing import Annotated, NamedTuple

import pydantic

from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.state import (
    CHAPTERS_PER_POINT,
    DEFAULT_AGE,
    FULL_FATE,
    MAX_AGE_YEARS,
    MAX_CHAPTERS,
    MAX_DETAILS,
    MAX_SCORE,
    Stats,
)
from tablekeep.rules.adventure.treasure import MAX_STACK_COUNT
from tablekeep.rules.game import CharacterFile
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import DocumentModel, LongText, Name, OneOrMany

STARTING_POINTS = 4


class BackgroundQuestion(NamedTuple):
    label: str
    question: str


BACKGROUND_QUESTIONS = {
    "temperament": BackgroundQuestion("Temperament", "What sort of person are you?"),
    "appearance": BackgroundQuestion("Appearance", "What do you look like?"),
    "first-meeting": BackgroundQuestion(
        "Meeting the master", "How did you first meet your master?"
    ),
    "master": BackgroundQuestion("The master", "How do you and your master get on?"),
    "family": BackgroundQuestion(
        "Family and neighbours", "How do you get on with family and neighbours?"
    ),
    "dark-arts": BackgroundQuestion("The Dark Arts", "What do you make of the Dark Arts?"),
}

BaseScore = Annotated[int, pydantic.Field(ge=1, le=MAX_SCORE)]
CurrentScore = Annotated[int, pydantic.Field(ge=0, le=MAX_SCORE)]


class ApprenticeAttributesSpec(DocumentModel):
    body: BaseScore = form_field(REQUIRED, "Body", "Speed, health and force.")
    mind: BaseScore = form_field(REQUIRED, "Mind", "Knowledge and learning.")
    soul: BaseScore = form_field(REQUIRED, "Soul", "Personality and will. It resists magic.")


class CurrentAttributesSpec(DocumentModel):
    body: CurrentScore | None = None
    mind: CurrentScore | None = None
    soul: CurrentScore | None = None


class BackgroundSpec(DocumentModel):
    temperament: LongText = ""
    appearance: LongText = ""
    first_meeting: LongText = ""
    master: LongText = ""
    family: LongText = ""
    dark_arts: LongText = ""


class ApprenticeFile(CharacterFile):
    """`current` holds attributes that harm has lowered, and `extra-points` a gift of the GM's.

    `chapters` is how many were seen through, and `points-to-spend` how many of the points that
    those earned are not yet in `attributes`.
    """

    npc: bool = False
    attributes: ApprenticeAttributesSpec
    extra_points: Annotated[int, pydantic.Field(ge=0, le=3 * MAX_SCORE)] = 0
    current: CurrentAttributesSpec = pydantic.Field(default_factory=CurrentAttributesSpec)
    fate: CurrentScore = FULL_FATE
    age: Annotated[int, pydantic.Field(ge=1, le=MAX_AGE_YEARS)] = DEFAULT_AGE
    answers: BackgroundSpec = pydantic.Field(default_factory=BackgroundSpec)
    details: Annotated[OneOrMany[LongText], pydantic.Field(max_length=MAX_DETAILS)] = ()
    possessions: dict[Name, Annotated[int, pydantic.Field(ge=1, le=MAX_STACK_COUNT)]] = (
        pydantic.Field(default_factory=dict)
    )
    why_out: LongText = ""
    may_cast: bool = False
    chapters: Annotated[int, pydantic.Field(ge=0, le=MAX_CHAPTERS)] = 0
    points_to_spend: Annotated[int, pydantic.Field(ge=0, le=MAX_CHAPTERS)] = 0


def count_spent_points(stats: Stats) -> int:
    return sum(stats[attribute] - 1 for attribute in ATTRIBUTES)


def count_allowed_points(chapter_count: int, points_to_spend: int) -> int:
    """Return the points that attributes may take, without a gift of the GM's."""
    return STARTING_POINTS + max(0, chapter_count // CHAPTERS_PER_POINT - points_to_spend)
