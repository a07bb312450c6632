"""Converts an `ApprenticeCharacter` to the keys of its file."""

from typing import Any

from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.character_file.schema import (
    count_allowed_points,
    count_spent_points,
)
from tablekeep.games.apprentice.state import DEFAULT_AGE, FULL_FATE, ApprenticeCharacter
from tablekeep.rules.validation.models import Document


def write_character(apprentice: ApprenticeCharacter) -> Document:
    """Return the keys of the character's file, omitting those with default values."""
    base_stats, current_stats = apprentice.base_stats, apprentice.current_stats
    allowed_points = count_allowed_points(apprentice.chapter_count, apprentice.points_to_spend)
    values: dict[str, Any] = {
        "npc": apprentice.npc,
        "attributes": {attribute: base_stats[attribute] for attribute in ATTRIBUTES},
        "extra-points": max(0, count_spent_points(base_stats) - allowed_points),
        "current": {
            attribute: current_stats[attribute]
            for attribute in ATTRIBUTES
            if current_stats[attribute] != base_stats[attribute]
        },
        "age": apprentice.age != DEFAULT_AGE and apprentice.age,
        "answers": {key: text for key, text in apprentice.answers.items() if text},
        "details": list(apprentice.details),
        "possessions": dict(apprentice.possessions),
        "why-out": apprentice.dropout_reason,
        "may-cast": apprentice.may_cast,
        "chapters": apprentice.chapter_count,
        "points-to-spend": apprentice.points_to_spend,
    }
    document = {key: value for key, value in values.items() if value}
    return document if current_stats.fate == FULL_FATE else {**document, "fate": current_stats.fate}
