"""The effects of one day on each character, shared by the action and its forecast."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from tablekeep.games.arple.mechanics.active_effects import advance_effect_days
from tablekeep.games.arple.mechanics.checks import (
    PreparedSkillCheck,
    SkillCheckResult,
    roll_attribute_check,
    roll_skill_check,
)
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.derived_stats import (
    ItemizedTotal,
    compute_attribute,
    compute_max_health,
)
from tablekeep.games.arple.mechanics.fear import FEAR_PURPOSE, compute_fear_target
from tablekeep.games.arple.mechanics.herbalism import finish_brewing, prepare_brewing
from tablekeep.games.arple.mechanics.inventory import format_money
from tablekeep.games.arple.mechanics.status_effects import end_die_hard
from tablekeep.games.arple.mechanics.training import (
    DAYS_PER_MONTH,
    DAYS_PER_WEEK,
    begin_study_week,
    complete_study,
    complete_training,
    compute_study_modifier,
    format_study_goal,
    get_study_refusal,
    get_training_refusal,
    get_weekly_fee,
    is_minor_house,
    is_regaining,
    record_study_failure,
    remove_study,
    roll_study,
    set_studies,
    stop_training,
)
from tablekeep.games.arple.mechanics.traits import set_body_building
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import BODY_BUILDING, ArpleCharacter, Study
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.offers import Tone

UPKEEP_GRACE_DAYS = 7
Pace = Literal["rest", "road", "hardship"]
Characters = tuple[ArpleCharacter, ...]


@dataclass(frozen=True, slots=True)
class DowntimeEvent:
    character_id: str
    text: str
    rule: str
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class StudyRoll:
    """The roll that ends a week of study towards `goal`, such as "Axe 3"."""

    character_id: str
    goal: str
    modifier: ItemizedTotal
    passed: bool

    @property
    def purpose(self) -> str:
        return format_study_purpose(self.goal)


@dataclass
class DaySimulator:
    """Advances characters day by day at `pace`, adding `modifier` to each roll.

    Subclasses override the `record_` hooks. `fees` accumulates instructors' fees by character
    id. With `tests_recovery`, a month that regains a lost point ends with a Composure test.
    """

    dice: DiceSource
    context: ArpleContext
    pace: Pace
    modifier: int = 0
    tests_recovery: bool = False
    fees: dict[str, int] = field(default_factory=dict)

    def record_event(self, event: DowntimeEvent) -> None: ...

    def record_study_roll(self, study_roll: StudyRoll) -> None: ...

    def record_brew(
        self, brewer: ArpleCharacter, check: PreparedSkillCheck, result: SkillCheckResult
    ) -> None: ...

    def record_recovery_test(
        self, trainee: ArpleCharacter, target: ItemizedTotal, passed: bool
    ) -> None: ...

    def run_days(self, characters: Iterable[ArpleCharacter], days: int) -> Characters:
        current = tuple(characters)
        for _ in range(days):
            updated = tuple(
                character if character.has_condition(DEAD) else self._run_day(character, current)
                for character in (advance_effect_days(before, 1) for before in current)
            )
            if all(before is after for before, after in zip(current, updated, strict=True)):
                break
            current = updated
        return current

    def _run_day(self, character: ArpleCharacter, characters: Characters) -> ArpleCharacter:
        character = self._advance_upkeep(character.remove_timed_conditions())
        if self.pace != "hardship" and character.mana < character.max_mana:
            character = replace(character, mana=character.max_mana)
        if self.pace != "rest":
            return self._interrupt_training(character)
        if character.brewing:
            return self._brew_doses(self._interrupt_training(apply_rest(character, self.context)))
        if studies := character.training.studies:
            character = set_studies(
                character, (begin_study_week(character, study, self.context) for study in studies)
            )
        return self._advance_studies(
            self._advance_training(apply_rest(character, self.context)), characters
        )

    def _brew_doses(self, brewer: ArpleCharacter) -> ArpleCharacter:
        check = prepare_brewing(brewer, self.context, self.modifier)
        result = roll_skill_check(self.dice.by(brewer), check.parameters)
        self.record_brew(brewer, check, result)
        return finish_brewing(brewer, self.context, result.successes)

    def _advance_upkeep(self, character: ArpleCharacter) -> ArpleCharacter:
        upkeep = character.upkeep
        if not (upkeep.owed and character.has_trait(BODY_BUILDING)):
            return character
        character = replace(character, upkeep=replace(upkeep, days=upkeep.days + 1))
        if character.upkeep.days <= UPKEEP_GRACE_DAYS:
            return character
        text = f"{character.name} has gone over a week without paying, and loses Body Building."
        self.record_event(DowntimeEvent(character.id, text, BODY_BUILDING, "bad"))
        return set_body_building(character, self.context, active=False)

    def _interrupt_training(self, character: ArpleCharacter) -> ArpleCharacter:
        training = character.training
        if not (training.attribute and training.days):
            return character
        text = f"{character.name}’s training of {training.attribute.title()} is broken off."
        self.record_event(DowntimeEvent(character.id, text, "Training an attribute", "bad"))
        return stop_training(character)

    def _advance_training(self, character: ArpleCharacter) -> ArpleCharacter:
        training = character.training
        if not (name := training.attribute):
            return character
        if training.days + 1 < DAYS_PER_MONTH:
            return replace(character, training=replace(training, days=training.days + 1))
        if not training.waived and (reason := get_training_refusal(character, name)):
            text = f"{character.name}’s training comes to nothing. {reason}"
            self.record_event(DowntimeEvent(character.id, text, "Training an attribute", "warn"))
            return stop_training(character)
        if self.tests_recovery and is_regaining(character, name):
            target = compute_fear_target(character, self.context, self.modifier)
            passed = roll_attribute_check(self.dice.by(character), target.value, FEAR_PURPOSE)
            self.record_recovery_test(character, target, passed)
            if not passed:
                return stop_training(character)
        character = complete_training(character, self.context)
        text = f"{character.name} trains {name.title()} up to {character.attributes[name]}."
        self.record_event(DowntimeEvent(character.id, text, "Training an attribute", "good"))
        return character

    def _advance_studies(self, student: ArpleCharacter, characters: Characters) -> ArpleCharacter:
        if not student.training.studies:
            return student
        for study in student.training.studies:
            student = self._renew_study(student, study)
        studies = [replace(study, days=study.days + 1) for study in student.training.studies]
        due = [study for study in studies if study.days == DAYS_PER_WEEK]
        # Compute all modifiers first, so that studies due on the same day penalise each other.
        modifiers = [
            compute_study_modifier(student, study, characters, self.context, self.modifier)
            for study in due
        ]
        student = set_studies(
            student, (replace(study, days=study.days % DAYS_PER_WEEK) for study in studies)
        )
        for study, modifier in zip(due, modifiers, strict=True):
            goal = format_study_goal(student, study.subject)
            passed = roll_study(self.dice.by(student), modifier.value, format_study_purpose(goal))
            self.record_study_roll(StudyRoll(student.id, goal, modifier, passed))
            apply_outcome = complete_study if passed else record_study_failure
            student = apply_outcome(student, study.subject)
        return student

    def _renew_study(self, student: ArpleCharacter, study: Study) -> ArpleCharacter:
        """Charge the fee on a week's first day, and drop `study` if it cannot go on."""
        if is_minor_house(study.subject) and study.instructor and not study.waived:
            # A stored study can name an instructor, which earlier rules allowed.
            self_taught = replace(study, instructor=0)
            studies = (self_taught if old == study else old for old in student.training.studies)
            student, study = set_studies(student, studies), self_taught
        fee = 0 if study.days else get_weekly_fee(study)
        reason = get_study_refusal(student, study)
        if not reason and fee > student.money:
            reason = f"The instructor’s {format_money(fee)} cannot be paid."
        if reason:
            text = f"{student.name} stops studying {study.subject}. {reason}"
            self.record_event(DowntimeEvent(student.id, text, "Study", "warn"))
            return remove_study(student, study.subject)
        if not fee:
            return student
        self.fees[student.id] = self.fees.get(student.id, 0) + fee
        return replace(student, money=student.money - fee)


def apply_rest(character: ArpleCharacter, context: ArpleContext) -> ArpleCharacter:
    max_health = compute_max_health(character, context).value
    if character.health >= max_health:
        return character
    daily_healing = (compute_attribute(character, context, "strength").value + 1) // 2
    health = min(max_health, character.health + daily_healing)
    return end_die_hard(replace(character, health=health, health_deficit=0), is_fighting=False)


def format_study_purpose(goal: str) -> str:
    return f"study of {goal}"
