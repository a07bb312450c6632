"""An apprentice's status card and sheet."""

from collections.abc import Iterator

from tablekeep.games.apprentice.actions import attempts
from tablekeep.games.apprentice.attributes import ATTRIBUTES, Attribute
from tablekeep.games.apprentice.character_file.schema import BACKGROUND_QUESTIONS
from tablekeep.games.apprentice.mechanics.rolls import (
    DIE_SIDES,
    build_attempt_profile,
    compute_success_probability,
)
from tablekeep.games.apprentice.state import FULL_FATE, ApprenticeCharacter, ApprenticeState
from tablekeep.rules.inventory import format_quantity
from tablekeep.rules.views import Block, Derived, ResourceBar, Row, Status, Tag, Term
from tablekeep.rules.words import format_percent


def build_breakdown(apprentice: ApprenticeCharacter, name: str) -> Derived:
    """Return the value and terms of `name`, which is "fate" or an attribute."""
    start = FULL_FATE if name == "fate" else 1
    current_value, base_value = apprentice.current_stats[name], apprentice.base_stats[name]
    changes = (Term("Points", base_value - start), Term("This chapter", current_value - base_value))
    return Derived(
        current_value, (Term("Start", start), *(term for term in changes if term.amount))
    )


def build_status(apprentice: ApprenticeCharacter, stats_visible: bool) -> Status:
    current_stats, base_stats = apprentice.current_stats, apprentice.base_stats
    tags = [Tag(condition.name, "warn") for condition in apprentice.conditions]
    if current_stats.is_out:
        tags.append(Tag("Out of play", "bad", "Dropping out"))
    if not stats_visible:
        return Status(tags=tuple(tags), down=current_stats.is_out)
    if current_stats.fate == 0 and not current_stats.is_out:
        tags.append(Tag("The next loss hurts", "warn", "Harm"))
    if apprentice.may_cast:
        tags.append(Tag("May cast a spell", "magic", "Spells"))

    def format_score(attribute: Attribute) -> str:
        score, base_score = current_stats[attribute], base_stats[attribute]
        return f"{score} of {base_score}" if score < base_score else str(score)

    return Status(
        apprentice.dropout_reason
        or ("" if apprentice.npc else f"Apprentice, aged {apprentice.age}"),
        (ResourceBar("Fate", current_stats.fate, max(FULL_FATE, current_stats.fate), "magic"),),
        {attribute.title(): format_score(attribute) for attribute in ATTRIBUTES},
        tuple(tags),
        down=current_stats.is_out,
    )


def build_sheet(
    state: ApprenticeState, apprentice: ApprenticeCharacter, include_prose: bool
) -> Iterator[Block]:
    """Without `include_prose`, omit the details and the background answers."""
    current_stats = apprentice.current_stats
    fate_tile = Row(
        "Fate",
        str(current_stats.fate),
        note="The next loss hurts" if current_stats.fate == 0 else f"of {FULL_FATE}",
        rule="Fate",
        tone="warn" if current_stats.fate == 0 else "magic",
    )
    tiles = (
        *(_build_attribute_tile(state, apprentice, attribute) for attribute in ATTRIBUTES),
        fate_tile,
    )
    yield Block("Attributes", "tiles", tiles, wide=True, fixed=True)
    odds_rows = tuple(
        _build_difficulty_row(apprentice, difficulty) for difficulty in range(2, DIE_SIDES + 1)
    )
    yield Block("Chances alone", "list", odds_rows, fixed=True)
    if apprentice.possessions:
        possessions = apprentice.possessions.items()
        yield Block(
            "Possessions", "list", tuple(Row(format_quantity(*item)) for item in possessions)
        )
    if not include_prose:
        return
    detail_rows = tuple(Row(detail, rule="Little details") for detail in apprentice.details)
    yield Block("Little details", "list", detail_rows, spare=4)
    answer_rows = (
        Row(question.label, apprentice.answers.get(key, ""))
        for key, question in BACKGROUND_QUESTIONS.items()
    )
    chapter_rows = [Row("Chapters seen through", str(apprentice.chapter_count), rule="Growing up")]
    background_rows = (
        Row("Age", str(apprentice.age)),
        *(chapter_rows if apprentice.chapter_count else ()),
        *answer_rows,
    )
    yield Block("Who they are", "text", background_rows, wide=True, fixed=True)


def _find_attempt_offer_id(
    state: ApprenticeState, apprentice: ApprenticeCharacter, attribute: str
) -> str:
    """Return the offer id for the newest challenge best attempted with `attribute`, or ""."""
    for challenge in reversed(state.challenges) if state.can_act(apprentice) else ():
        approach = challenge.approaches[attempts.find_best_approach_index((apprentice,), challenge)]
        if approach.attribute == attribute:
            return f"attempt:{challenge.id}"
    return ""


def _build_attribute_tile(
    state: ApprenticeState, apprentice: ApprenticeCharacter, attribute: str
) -> Row:
    current_value, base_value = (
        apprentice.current_stats[attribute],
        apprentice.base_stats[attribute],
    )
    return Row(
        attribute.title(),
        str(current_value),
        note=f"of {base_value}" if current_value != base_value else "",
        terms=build_breakdown(apprentice, attribute).terms,
        offer=_find_attempt_offer_id(state, apprentice, attribute),
        rule="Attributes",
        tone="bad" if current_value < base_value else "plain",
    )


def _build_difficulty_row(apprentice: ApprenticeCharacter, difficulty: int) -> Row:
    def format_probability(attribute: Attribute) -> str:
        profile = build_attempt_profile((apprentice.current_stats,), attribute, difficulty)
        return f"{attribute.title()} {format_percent(compute_success_probability(profile))}"

    text = " · ".join(map(format_probability, ATTRIBUTES))
    return Row(f"Difficulty {difficulty}", text, rule="Challenges")
