"""The builder's steps, and the editing of an existing character."""

from dataclasses import replace

from tablekeep.games.apprentice.actions.challenges import ATTRIBUTE_FIELD
from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.character_file.schema import (
    BACKGROUND_QUESTIONS,
    STARTING_POINTS,
    count_spent_points,
)
from tablekeep.games.apprentice.state import (
    DEFAULT_AGE,
    MAX_AGE_YEARS,
    MAX_DETAILS,
    MAX_SCORE,
    ApprenticeCharacter,
    ApprenticePlay,
    Stats,
)
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import changing
from tablekeep.rules.validation.models import Document


def build_character_document(draft: CharacterDraft, max_points: int = STARTING_POINTS) -> Document:
    """Add the builder's steps to `draft`, and return the character document that it describes."""
    draft.step("Name", "You are a wizard’s pupil, and the chores are about to get out of hand.")
    name = draft.text(Field("text", "name", "What is your name?", "", rule="The seven questions"))
    age_help = "Eleven or twelve, unless your GM says otherwise."
    age = draft.number(
        Field("number", "age", "Age", DEFAULT_AGE, low=1, high=MAX_AGE_YEARS, help=age_help)
    )

    draft.step(
        "Attributes",
        f"Each starts at 1. Share {max_points} more points among them. An attribute that "
        "matches a challenge’s difficulty beats it with no roll, and one that falls to 0 puts "
        "you out of play.",
    )
    attributes = {
        option.value: draft.number(
            Field(
                "number",
                option.value,
                option.label,
                default,
                low=1,
                high=min(MAX_SCORE, 1 + max_points),
                help=option.help,
                rule="Attributes",
            )
        )
        for option, default in zip(ATTRIBUTE_FIELD.options, (3, 2, 2), strict=False)
    }
    draft.add_preset("Scamp", {"body": 3, "mind": 2, "soul": 2})
    draft.add_preset("Bookworm", {"body": 2, "mind": 3, "soul": 2})
    draft.add_preset("Charmer", {"body": 2, "mind": 2, "soul": 3})
    draft.add_budget("Points", count_spent_points(Stats(**attributes)), max_points)

    draft.step("Who you are", "Answer as many as you like. None of them changes a roll.")
    answers = {
        key: text for key in BACKGROUND_QUESTIONS if (text := draft.text(_make_answer_field(key)))
    }

    draft.step("In your pockets", "Wealth and rank count for nothing here.")
    details = list(_split_lines(draft.text(_make_details_field())))
    return {
        "name": name,
        "age": age,
        "attributes": attributes,
        "answers": answers,
        "details": details,
    }


def edit_character(draft: CharacterDraft, apprentice: ApprenticeCharacter) -> ApprenticeCharacter:
    """Return `apprentice` with the draft's values, leaving current stats unchanged."""
    draft.defaults = {
        "name": apprentice.name,
        "age": apprentice.age,
        "details": "\n".join(apprentice.details),
        **{attribute: apprentice.base_stats[attribute] for attribute in ATTRIBUTES},
        **apprentice.answers,
    }
    max_points = max(STARTING_POINTS, count_spent_points(apprentice.base_stats))
    document = build_character_document(draft, max_points)
    base_stats = replace(apprentice.base_stats, **document["attributes"])
    if (spent_points := count_spent_points(base_stats)) > max_points:
        draft.add_error(f"These attributes take {spent_points} points; the limit is {max_points}.")
    return replace(
        apprentice,
        name=document["name"],
        age=document["age"],
        base_stats=base_stats,
        answers=document["answers"],
        details=tuple(document["details"]),
    )


def make_rewrite_offer(apprentice: ApprenticeCharacter) -> Offer:
    """Return the offer to edit the details and background answers, which affect no roll."""
    answer_fields = (
        _make_answer_field(key, apprentice.answers.get(key, "")) for key in BACKGROUND_QUESTIONS
    )
    return Offer(
        "rewrite",
        "Change the details and answers",
        changing(apprentice.id, _rewrite_background),
        fields=(_make_details_field(apprentice.details), *answer_fields),
        group="Sheet",
        rules=("Little details",),
    )


def _rewrite_background(
    play: ApprenticePlay, apprentice: ApprenticeCharacter, details: str, **answers: str
) -> ApprenticeCharacter:
    if len(detail_lines := _split_lines(details)) > MAX_DETAILS:
        raise InvalidChoiceError(
            f"“Little details” has {len(detail_lines)} lines; the limit is {MAX_DETAILS}."
        )
    play.tell_about(apprentice, f"{apprentice.name}’s details change.", private=apprentice.npc)
    nonempty_answers = {key: text for key, text in answers.items() if text}
    return replace(apprentice, details=detail_lines, answers=nonempty_answers)


def _make_answer_field(key: str, answer: str = "") -> Field:
    return Field(
        "prose", key, BACKGROUND_QUESTIONS[key].question, answer, rule="The seven questions"
    )


def _make_details_field(details: tuple[str, ...] = ()) -> Field:
    help = "One to a line. Own anything you like: none of it changes a roll."
    default = "\n".join(details)
    return Field("prose", "details", "Little details", default, help=help, rule="Little details")


def _split_lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
