"""Offers to choose what a character studies or trains as days pass."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from tablekeep.games.arple.actions.fields import ATTRIBUTE_OPTIONS
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.mechanics.derived_stats import list_skills_by_level
from tablekeep.games.arple.mechanics.inventory import format_money
from tablekeep.games.arple.mechanics.training import (
    DAYS_PER_MONTH,
    INSTRUCTORS,
    begin_study_week,
    compute_study_modifier,
    compute_study_probability,
    format_study_goal,
    get_study_refusal,
    get_training_refusal,
    get_weekly_fee,
    is_mastered,
    remove_study,
    set_studies,
    stop_training,
)
from tablekeep.games.arple.state import (
    MAGICALLY_GIFTED,
    ArpleCharacter,
    ArplePlay,
    ArpleViewContext,
    Study,
)
from tablekeep.games.arple.views.messages import format_study_calculation
from tablekeep.rules.fields import Field, Option, make_choice_field, make_options
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast
from tablekeep.rules.play import changing
from tablekeep.rules.words import format_list

GROUP = "Study and training"
MAX_STUDY_COUNT = 8


@lru_cache(maxsize=64)
def _make_instructor_field(population: int | None) -> Field:
    """Return the field `instructor`, with the levels that a town of `population` has."""
    options = [
        Option(
            str(level),
            f"Level {level} ({format_money(instructor.weekly_fee)} a week)",
            f"+{level} to the roll. Found in a town of {instructor.min_population:,} or more.",
        )
        for level, instructor in INSTRUCTORS.items()
        if population is None or instructor.min_population <= population
    ]
    is_limited = population is not None and len(options) < len(INSTRUCTORS)
    return make_choice_field(
        "instructor",
        "Instructor",
        (Option("0", "None", "For skills to level 2, and always for minor houses."), *options),
        help=f"A population of {population:,} has no better one." if is_limited else "",
        rule="Instructors",
    )


def _get_town_refusal(view_context: ArpleViewContext, study: Study) -> str:
    population = view_context.population
    required = INSTRUCTORS[study.instructor].min_population if study.instructor else 0
    if population is None or population >= required:
        return ""
    return (
        f"An instructor of level {study.instructor} takes a town of {required:,}; "
        f"this one has {population:,}."
    )


def _add_study(student: ArpleCharacter, study: Study) -> ArpleCharacter:
    """Add `study` and stop attribute training. A change of instructor restarts the week."""
    if any(replace(existing, days=0, wounds=0) == study for existing in student.training.studies):
        return student
    other_studies = remove_study(student, study.subject).training.studies
    return set_studies(stop_training(student), (*other_studies, study))


def _get_enrolment_refusal(student: ArpleCharacter, study: Study) -> str:
    if (count := len(_add_study(student, study).training.studies)) > MAX_STUDY_COUNT:
        return (
            f"{student.name} would study {count} subjects at once; the limit is {MAX_STUDY_COUNT}."
        )
    return get_study_refusal(student, study)


def _start_study(
    view_context: ArpleViewContext,
    play: ArplePlay,
    student: ArpleCharacter,
    subject: str,
    instructor: str,
) -> ArpleCharacter:
    study = Study(subject, int(instructor))
    play.refuse_once(_get_town_refusal(view_context, study))
    if reason := _get_enrolment_refusal(student, study):
        play.refuse(reason)
        study = replace(study, waived=True)
    instructor_text = (
        f"under an instructor of level {study.instructor}" if study.instructor else "alone"
    )
    text = (
        f"{student.name} will study for {format_study_goal(student, subject)}, {instructor_text}."
    )
    play.tell_about(student, text, rules=("Study",))
    return _add_study(student, study)


def _forecast_study(
    view_context: ArpleViewContext, student: ArpleCharacter, subject: str, instructor: str
) -> Forecast:
    study, warning = Study(subject, int(instructor)), ""
    enrolled, context = _add_study(student, study), view_context.context
    current = next(other for other in enrolled.training.studies if other.subject == subject)
    modifier = compute_study_modifier(
        enrolled,
        begin_study_week(enrolled, current, context),
        view_context.state.characters,
        context,
    )
    goal = format_study_goal(student, subject)
    if student.training.attribute:
        warning = f"This breaks off the training of {student.training.attribute.title()}."
    elif get_weekly_fee(study) > student.money:
        warning = (
            f"{student.name} has {format_money(student.money)}, too little for the first week."
        )
    return Forecast(
        (Chance(f"{goal} after a week", compute_study_probability(modifier.value)),),
        (format_study_calculation(modifier),),
        warning,
        refusal=_get_town_refusal(view_context, study) or _get_enrolment_refusal(student, study),
    )


def _start_training(play: ArplePlay, trainee: ArpleCharacter, attribute: str) -> ArpleCharacter:
    if reason := get_training_refusal(trainee, attribute):
        play.refuse(reason)
    text = f"{trainee.name} will train {attribute.title()} for {DAYS_PER_MONTH} days."
    play.tell_about(trainee, text, rules=("Training an attribute",))
    days = trainee.training.days if trainee.training.attribute == attribute else 0
    training = replace(
        trainee.training, studies=(), attribute=attribute, days=days, waived=bool(reason)
    )
    return replace(trainee, training=training)


def _forecast_training(trainee: ArpleCharacter, attribute: str) -> Forecast:
    if reason := get_training_refusal(trainee, attribute):
        return Forecast(refusal=reason)
    score = trainee.attributes[attribute]
    line = f"{DAYS_PER_MONTH} unbroken days take {attribute.title()} from {score} to {score + 1}."
    dropped = [plan for plan in _list_plans(trainee) if plan != attribute.title()]
    return Forecast(lines=(line,), warning=f"This ends {format_list(dropped)}." if dropped else "")


def _list_plans(character: ArpleCharacter) -> list[str]:
    training = character.training
    return [
        *(study.subject for study in training.studies),
        *filter(None, [training.attribute.title()]),
    ]


def _stop_plan(play: ArplePlay, student: ArpleCharacter, plan: str) -> ArpleCharacter:
    play.tell_about(student, f"{student.name} stops working on {plan}.", rules=("Study",))
    return remove_study(stop_training(student), plan)


def _default_to_allowed(field: Field, get_refusal: Callable[[str], str]) -> Field:
    """Default `field` to its first option that has no refusal, if there is one."""
    allowed = (option.value for option in field.options if not get_refusal(option.value))
    return replace(field, default=next(allowed, field.default))


def list_training_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    if actor.stat_line:
        return
    houses = HOUSES if actor.has_trait(MAGICALLY_GIFTED) else ()
    subjects = [
        Option(subject, format_study_goal(actor, subject))
        for subject in (*houses, *list_skills_by_level(actor, view_context.context))
        if not is_mastered(actor, subject)
    ]
    if subjects:
        subject_field = _default_to_allowed(
            make_choice_field("subject", "To reach", subjects),
            lambda name: _get_enrolment_refusal(actor, Study(name)),
        )
        # The GM is offered every level, in order to override the town's limit.
        population = None if view_context.viewer.gm else view_context.population
        yield Offer(
            "study",
            "Study",
            changing(actor.id, partial(_start_study, view_context)),
            fields=(subject_field, _make_instructor_field(population)),
            forecast=partial(_forecast_study, view_context, actor),
            preview_forecast=make_empty_forecast,
            detail="A roll for each week of rest",
            group=GROUP,
            rules=("Study",),
        )
    attribute_field = _default_to_allowed(
        make_choice_field("attribute", "Attribute", ATTRIBUTE_OPTIONS),
        partial(get_training_refusal, actor),
    )
    yield Offer(
        "train",
        "Train an attribute",
        changing(actor.id, _start_training),
        fields=(attribute_field,),
        forecast=partial(_forecast_training, actor),
        detail="A month, and no roll",
        group=GROUP,
        rules=("Training an attribute",),
    )
    if plans := _list_plans(actor):
        fields = (make_choice_field("plan", "What", make_options(*plans)),)
        yield Offer(
            "stop-learning", "Stop", changing(actor.id, _stop_plan), fields=fields, group=GROUP
        )
