"""The book's tables and formulas, as functions of attributes. Only movement rounds to nearest."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

from tablekeep.games.arkana.content_models.values import ASSIGNABLE_ATTRIBUTES

ATTRIBUTE_DICE = dict.fromkeys(ASSIGNABLE_ATTRIBUTES, "8d10") | {
    "BEA": "9d10",
    "CHA": "35+1d10",
    "LUC": "9d10",
}
MIN_TOTAL_FOR_TWO_ACTIONS = 151
APTITUDE_THRESHOLDS = (131, 151, 171, 191)


class Pace(NamedTuple):
    """`speed_factor` × (AGL + HEA) is feet per round; `load_factor` × (STR + HEA) is max pounds."""

    name: str
    speed_factor: Fraction
    load_factor: Fraction
    action_penalty: int


PACES = (
    Pace("run", Fraction(1, 2), Fraction(1, 4), 0),
    Pace("trot", Fraction(3, 8), Fraction(1, 2), 0),
    Pace("jog", Fraction(1, 4), Fraction(3, 4), 1),
    Pace("walk", Fraction(1, 8), Fraction(1), 2),
)


def compute_feet_per_round(pace: Pace, agility: int, health: int) -> int:
    return 5 * max(1, floor((agility + health) * pace.speed_factor / 5 + Fraction(1, 2)))


def compute_max_pounds(pace: Pace, strength: int, health: int) -> int:
    return floor((strength + health) * pace.load_factor)


def find_fastest_pace(pounds: float, strength: int, health: int) -> Pace | None:
    """Return None if `pounds` is too much to move or act with."""
    return next(
        (pace for pace in PACES if pounds <= compute_max_pounds(pace, strength, health)), None
    )


def compute_actions_per_round(agility: int, dexterity: int) -> int:
    return 2 if agility + dexterity >= MIN_TOTAL_FOR_TWO_ACTIONS else 1


def compute_rounds_per_action(action_count: int) -> int:
    """`action_count` is after encumbrance: 0 acts every second round, and −1 every third."""
    return max(1, 2 - action_count)


def compute_sense_percent(awareness: int, racial_modifier: int) -> int:
    return min(100, max(0, awareness // 4 + racial_modifier))


def count_initial_arkana(intellect: int, willpower: int) -> int:
    return sum(intellect + willpower >= threshold for threshold in APTITUDE_THRESHOLDS)


def compute_luck_modifier(luck: int) -> int:
    """Return the modifier to checks."""
    return int((luck - 50) / 2)


def compute_luck_bonus(luck: int) -> int:
    """Return the modifier to a player character's rolls other than checks."""
    return int((luck - 50) / 10)


def compute_dodge_modifier(agility: int) -> int:
    return -(agility // 2)
