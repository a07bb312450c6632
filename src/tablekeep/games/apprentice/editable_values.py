"""The values that the GM can edit directly."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.apprentice.actions.challenges import ATTRIBUTE_FIELD, DIFFICULTY_FIELD
from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.state import (
    MAX_AGE_YEARS,
    MAX_CHAPTERS,
    MAX_SCORE,
    ApprenticeCharacter,
    ApprenticeState,
    Challenge,
)
from tablekeep.rules.fields import Field
from tablekeep.rules.game import Dial, make_number_dial
from tablekeep.rules.state import replace_at_path
from tablekeep.rules.validation.models import KeyPath


def list_character_values(apprentice: ApprenticeCharacter) -> Iterator[Dial]:
    current_stats, base_stats = apprentice.current_stats, apprentice.base_stats
    for name in ("fate", *ATTRIBUTES):
        label = "Fate" if name == "fate" else f"{name.title()} for this chapter"
        yield Dial(
            ("current_stats", name),
            Field("number", name, label, current_stats[name], high=MAX_SCORE),
        )
    for name in ATTRIBUTES:
        label = f"{name.title()} when unharmed"
        base_field = Field("number", f"full-{name}", label, base_stats[name], low=1, high=MAX_SCORE)
        yield Dial(("base_stats", name), base_field)
    yield Dial(("age",), Field("number", "age", "Age", apprentice.age, low=1, high=MAX_AGE_YEARS))
    yield make_number_dial(
        ("chapter_count",), "Chapters seen through", apprentice.chapter_count, MAX_CHAPTERS
    )
    yield make_number_dial(
        ("points_to_spend",), "Points to spend", apprentice.points_to_spend, MAX_SCORE
    )
    yield Dial(("may_cast",), Field("toggle", "may-cast", "May cast a spell", apprentice.may_cast))
    if current_stats.is_out:
        yield Dial(
            ("dropout_reason",),
            Field("text", "why-out", "Why out", apprentice.dropout_reason[:200]),
        )


def reconcile_character(
    before: ApprenticeCharacter, after: ApprenticeCharacter
) -> ApprenticeCharacter:
    """Move each current attribute with its base value, unless the GM has set both.

    The change neither puts an apprentice out of play nor brings one back.
    """
    for name in ATTRIBUTES:
        change = after.base_stats[name] - before.base_stats[name]
        if change and after.current_stats[name] == before.current_stats[name] > 0:
            after = replace_at_path(
                after,
                ("current_stats", name),
                min(MAX_SCORE, max(1, after.current_stats[name] + change)),
            )
    return after


def list_table_values(state: ApprenticeState) -> Iterator[Dial]:
    """Omit prepared challenges, because every edit is logged publicly."""
    yield Dial(("chapter",), Field("number", "chapter", "Chapter", state.chapter, low=1))
    yield Dial(("title",), Field("text", "title", "The chapter’s title", state.title))
    yield Dial(("chore",), Field("prose", "chore", "The chore", state.chore))
    for index, challenge in enumerate(state.challenges):
        yield from _list_challenge_values(("challenges", index), challenge)


def _list_challenge_values(path: KeyPath, challenge: Challenge) -> Iterator[Dial]:
    def specialize_field(field: Field, value: int | str) -> Field:
        name, label = f"{field.name}-{challenge.id}", f"{field.label} of “{challenge.name}”"
        return replace(field, name=name, label=label, default=value)

    name_field = Field("text", "name", "Name", "", required=True)
    yield Dial((*path, "name"), specialize_field(name_field, challenge.name))
    yield Dial((*path, "difficulty"), specialize_field(DIFFICULTY_FIELD, challenge.difficulty))
    yield Dial(
        (*path, "approaches", 0, "attribute"),
        specialize_field(ATTRIBUTE_FIELD, challenge.attribute),
    )
