"""Converts a validated character file to an `ApprenticeCharacter`."""

from dataclasses import replace

from tablekeep.games.apprentice.character_file.schema import (
    ApprenticeFile,
    count_allowed_points,
    count_spent_points,
)
from tablekeep.games.apprentice.state import ApprenticeCharacter, Stats
from tablekeep.rules.state import NEUTRAL, PARTY
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.rules.words import counted


def read_character(file: ApprenticeFile, report: ValidationReport) -> ApprenticeCharacter:
    """Return the character. Overspent points are an error in `report`, unspent ones a notice."""
    base_stats = Stats(**file.attributes.model_dump())
    spent_points = count_spent_points(base_stats)
    max_points = count_allowed_points(file.chapters, file.points_to_spend) + file.extra_points
    rule = f"Each attribute starts at 1, with {max_points} more points to share"
    if spent_points > max_points and not file.npc:
        report.add_error(("attributes",), f"{rule}, and these take {spent_points}.")
    elif spent_points < max_points and not file.npc:
        report.notice(
            ("attributes",), f"{rule}: {counted(max_points - spent_points, 'point')} unspent."
        )
    return ApprenticeCharacter(
        name=file.name,
        npc=file.npc,
        side=NEUTRAL if file.npc else PARTY,
        possessions=file.possessions,
        base_stats=base_stats,
        current_stats=replace(
            base_stats, fate=file.fate, **file.current.model_dump(exclude_none=True)
        ),
        age=file.age,
        answers=file.answers.model_dump(by_alias=True, exclude_defaults=True),
        details=tuple(filter(None, file.details)),
        dropout_reason=file.why_out,
        may_cast=file.may_cast,
        chapter_count=file.chapters,
        points_to_spend=file.points_to_spend,
    )
