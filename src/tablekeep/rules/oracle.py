"""The oracle, which answers yes or no at stated odds when no person is the GM."""

from fractions import Fraction
from typing import Any

from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Chance, Forecast
from tablekeep.rules.play import Play
from tablekeep.rules.random_tables import draw_entry

RULES = ("The oracle",)
TWISTS_TABLE = "Oracle twists"
DIE_SIDES = 6
EVEN = "even"
LIKELY = "likely"

_YES_FACE_COUNTS = {"very unlikely": 1, "unlikely": 2, EVEN: 3, LIKELY: 4, "very likely": 5}

ODDS_FIELD = Field(
    "choice",
    "odds",
    "How likely is a yes?",
    EVEN,
    options=tuple(
        Option(odds, f"{odds.capitalize()} ({count} in {DIE_SIDES})")
        for odds, count in _YES_FACE_COUNTS.items()
    ),
)


def get_yes_probability(odds: str) -> Fraction:
    return Fraction(_YES_FACE_COUNTS[odds], DIE_SIDES)


def forecast_answer(odds: str, label: str = "Yes") -> Forecast:
    twist = Chance("Twist", Fraction(1, DIE_SIDES), "warn")
    return Forecast((Chance(label, get_yes_probability(odds)), twist))


def consult_oracle(play: Play[Any], question: str, odds: str = EVEN) -> bool:
    """Roll and log the answer to `question`, with a twist if a second die shows 1."""
    lowest_yes = DIE_SIDES - _YES_FACE_COUNTS[odds] + 1
    is_yes = play.dice.roll(f"1d{DIE_SIDES}", "the oracle") >= lowest_yes
    has_twist = play.dice.roll(f"1d{DIE_SIDES}", "a twist") == 1
    play.tell(
        f"{question} The oracle says {'yes' if is_yes else 'no'}.",
        calculation=(f"{odds.capitalize()}: yes on {lowest_yes} or more. A twist on a 1.",),
        rules=play.context.filter_topics(RULES),
        tone="good" if is_yes else "bad",
    )
    tables = play.context.content.tables
    if has_twist and TWISTS_TABLE in tables:
        twist = draw_entry(play.dice, tables, TWISTS_TABLE)
        play.tell(f"A twist: {twist}", rules=play.context.filter_topics(RULES), tone="magic")
    return is_yes
