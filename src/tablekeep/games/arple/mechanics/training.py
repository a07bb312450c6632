"""Weekly study of a skill or house, and monthly training of an attribute."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    MAX_SKILL_LEVEL,
    ItemizedTotal,
    compute_attribute,
    compute_max_health,
    follow_max_health,
    list_skill_attributes,
    sum_terms,
)
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import MAGICALLY_GIFTED, ArpleCharacter, Study
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.views import Term

DAYS_PER_WEEK = 7
DAYS_PER_MONTH = 28
STUDY_TARGET = 4
MAX_SELF_TAUGHT_LEVEL = 2
EXPERT_LEVEL = 4
UNIVERSITY_INSTRUCTOR_LEVEL = 4
MAX_TRAINED_SCORE = 8


@dataclass(frozen=True, slots=True)
class Instructor:
    """An instructor of one level, available in a town of at least `min_population`."""

    min_population: int
    weekly_fee: int


INSTRUCTORS = {
    1: Instructor(100, 50),
    2: Instructor(1_000, 100),
    3: Instructor(10_000, 200),
    4: Instructor(20_000, 500),
    5: Instructor(100_000, 1_000),
}


def get_weekly_fee(study: Study) -> int:
    return INSTRUCTORS[study.instructor].weekly_fee if study.instructor else 0


def get_subject_level(character: ArpleCharacter, subject: str) -> int:
    """Return the level in a skill or house, before Specialisation."""
    return (character.houses if subject in HOUSES else character.skills).get(subject, 0)


def format_study_goal(character: ArpleCharacter, subject: str) -> str:
    """Return the subject with its next level, such as "Axe 3"."""
    return f"{subject} {get_subject_level(character, subject) + 1}"


def is_mastered(character: ArpleCharacter, subject: str) -> bool:
    return get_subject_level(character, subject) >= (
        HOUSES[subject].max_level if subject in HOUSES else MAX_SKILL_LEVEL
    )


def is_minor_house(subject: str) -> bool:
    return subject in HOUSES and not HOUSES[subject].is_major


def begin_study_week(student: ArpleCharacter, study: Study, context: ArpleContext) -> Study:
    """Return `study` with the penalty for the student's health, if its week is yet to begin."""
    if study.days:
        return study
    max_health = compute_max_health(student, context).value
    wounds = (student.health * 4 <= max_health * 3) + (student.health * 2 <= max_health)
    return replace(study, wounds=wounds)


def get_study_refusal(student: ArpleCharacter, study: Study) -> str:
    """Return why `student` cannot take `study`, or "" if they can."""
    subject, house = study.subject, HOUSES.get(study.subject)
    level, goal = get_subject_level(student, subject), format_study_goal(student, subject)
    if is_mastered(student, subject):
        return f"{subject} goes no higher than {level}."
    if study.waived:
        return ""
    if house and not student.has_trait(MAGICALLY_GIFTED):
        return "Only the Magically Gifted can study magic."
    if is_minor_house(subject) and study.instructor:
        return "A minor house is always self-taught, with no instructor."
    if (
        house
        and house.is_major
        and level + 1 == house.max_level
        and study.instructor < MAX_SKILL_LEVEL
    ):
        return f"{goal} takes an apprenticeship to a weaver of level 5."
    if house and house.is_major and study.instructor < UNIVERSITY_INSTRUCTOR_LEVEL:
        return "A major house is taught only at a university, as by an instructor of level 4."
    if 0 < study.instructor <= level:
        return f"{goal} needs an instructor above level {level}."
    if not (house or study.instructor) and level >= MAX_SELF_TAUGHT_LEVEL:
        return f"{goal} cannot be self-taught. It needs an instructor above level {level}."
    return ""


def _list_companions(
    student: ArpleCharacter, characters: Iterable[ArpleCharacter]
) -> list[ArpleCharacter]:
    """Return the other living party members, or [] if `student` is not in the party."""
    party = {
        character.id: character
        for character in characters
        if character.in_party and not character.has_condition(DEAD)
    }
    return list(party.values()) if party.pop(student.id, None) else []


def compute_study_modifier(
    student: ArpleCharacter,
    study: Study,
    characters: Iterable[ArpleCharacter],
    context: ArpleContext,
    modifier: int = 0,
) -> ItemizedTotal:
    subject = study.subject
    terms = [Term("The level being learned", -get_subject_level(student, subject) - 1)]
    fraction = "half health" if study.wounds > 1 else "three quarters of health"
    terms.append(Term(f"At {fraction} or less", -study.wounds))
    terms += [
        Term(f"{companion.name}’s help", 1)
        for companion in _list_companions(student, characters)
        if get_subject_level(companion, subject) >= EXPERT_LEVEL
    ]
    failures = student.training.failures.get(format_study_goal(student, subject), 0)
    other_study_count = sum(
        other_study.subject != subject for other_study in student.training.studies
    )
    terms += [Term("Earlier failures", failures), Term("Other studies", -2 * other_study_count)]
    for primary in list_skill_attributes(student, context, subject)[:1]:
        terms.append(
            Term(
                f"High {primary.title()}",
                int(compute_attribute(student, context, primary).value >= 8),
            )
        )
    if compute_attribute(student, context, "intelligence").value <= 3:
        terms.append(Term("Low Intelligence", -1))
    return sum_terms((*terms, Term("Instructor", study.instructor), Term("Modifier", modifier)))


def roll_study(dice: DiceSource, modifier: int, purpose: str = "study") -> bool:
    return dice.roll_and_classify("1d6", purpose, lambda face: face + modifier >= STUDY_TARGET)


def compute_study_probability(modifier: int) -> Fraction:
    return chance_that(outcomes(roll_study, modifier))


def set_studies(student: ArpleCharacter, studies: Iterable[Study]) -> ArpleCharacter:
    return replace(student, training=replace(student.training, studies=tuple(studies)))


def remove_study(student: ArpleCharacter, subject: str) -> ArpleCharacter:
    return set_studies(
        student, (study for study in student.training.studies if study.subject != subject)
    )


def record_study_failure(student: ArpleCharacter, subject: str) -> ArpleCharacter:
    goal, failures = format_study_goal(student, subject), student.training.failures
    training = replace(student.training, failures={**failures, goal: failures.get(goal, 0) + 1})
    return replace(student, training=training)


def complete_study(student: ArpleCharacter, subject: str) -> ArpleCharacter:
    """Raise `subject` by one level, and remove its study and its failure count."""
    goal, level = format_study_goal(student, subject), get_subject_level(student, subject) + 1
    failures = {
        other_goal: count
        for other_goal, count in student.training.failures.items()
        if other_goal != goal
    }
    student = replace(student, training=replace(student.training, failures=failures))
    if subject in HOUSES:
        student = replace(student, houses={**student.houses, subject: level})
    else:
        student = replace(student, skills={**student.skills, subject: level})
    return remove_study(student, subject)


def get_former_score(character: ArpleCharacter, name: str) -> int:
    """Return the highest recorded score of the attribute `name`."""
    trained = character.point_allocation.attributes.get(name, 0) + (
        name in character.training.raised
    )
    return max(trained, character.training.former.get(name, 0), character.attributes[name])


def is_regaining(character: ArpleCharacter, name: str) -> bool:
    return character.attributes[name] < get_former_score(character, name)


def get_training_refusal(character: ArpleCharacter, name: str) -> str:
    """Return why `character` cannot train the attribute `name`, or "" if they can."""
    if name == "intelligence":
        return "No training raises Intelligence. Only the GM grants more."
    if character.attributes[name] >= MAX_TRAINED_SCORE:
        return f"Training takes no attribute past {MAX_TRAINED_SCORE}."
    if name in character.training.raised and not is_regaining(character, name):
        return f"{name.title()} has had its one rise from training."
    return ""


def stop_training(character: ArpleCharacter) -> ArpleCharacter:
    training = replace(character.training, attribute="", days=0, waived=False)
    return replace(character, training=training)


def set_attribute(
    character: ArpleCharacter, name: str, score: int, context: ArpleContext
) -> ArpleCharacter:
    changed = replace(character, attributes={**character.attributes, name: score})
    return follow_max_health(character, changed, context)


def complete_training(character: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    name, training = character.training.attribute, character.training
    if not is_regaining(character, name) and name not in training.raised:
        character = replace(character, training=replace(training, raised=(*training.raised, name)))
    score = min(MAX_ATTRIBUTE_SCORE, character.attributes[name] + 1)
    return stop_training(set_attribute(character, name, score, context))
