"""The GM's offer to pass days, with its forecast."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from math import prod

from tablekeep.games.arple.actions import checks, effect_timers, strain
from tablekeep.games.arple.actions.fields import MODIFIER
from tablekeep.games.arple.actions.lights import LIGHT_TIMER
from tablekeep.games.arple.actions.mana import offer_mana_retry, withhold_retry_mana
from tablekeep.games.arple.mechanics.checks import (
    PreparedSkillCheck,
    SkillCheckResult,
    compute_pass_probability,
    roll_attribute_check,
)
from tablekeep.games.arple.mechanics.conditions import SURPRISED
from tablekeep.games.arple.mechanics.daily_update import (
    DaySimulator,
    DowntimeEvent,
    Pace,
    StudyRoll,
)
from tablekeep.games.arple.mechanics.derived_stats import ItemizedTotal, compute_max_health
from tablekeep.games.arple.mechanics.fear import FEAR_PURPOSE
from tablekeep.games.arple.mechanics.inventory import format_money
from tablekeep.games.arple.mechanics.spells import remove_recoverable_conditions
from tablekeep.games.arple.mechanics.training import (
    DAYS_PER_MONTH,
    DAYS_PER_WEEK,
    compute_study_probability,
)
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    CombatState,
)
from tablekeep.games.arple.views.messages import (
    format_attribute_target,
    format_study_calculation,
)
from tablekeep.rules.carried_light import MINUTES_PER_DAY
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, Option, make_choice_field
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.rules.words import counted, format_list

RULES = ("Passing days",)
MAX_DAYS = 3650

_DAYS = Field("number", "days", "Days", 1, low=1, high=MAX_DAYS, help="A month is 28 days.")
_PACES = (
    Option("rest", "At rest", "Wounds heal, mana returns, and study and training go on."),
    Option("road", "Adventuring, with quiet nights", "Only mana returns. Training is broken off."),
    Option("hardship", "Adventuring, without rest", "Nothing returns. Training is broken off."),
)
_PACE = make_choice_field("pace", "Spent", _PACES, rule="Passing days")
_MODIFIER = replace(MODIFIER, label="Modifier to rolls for study, brewing and recovery")
_TEST_RECOVERY = Field(
    "toggle",
    "test_recovery",
    "Regaining a lost attribute point takes a Composure test",
    False,
    rule="Fear",
    tucked=True,
)
_PACE_PHRASES = {"rest": "at rest", "road": "on the adventure", "hardship": "without a quiet night"}


@dataclass(kw_only=True)
class _LoggingDaySimulator(DaySimulator):
    play: ArplePlay
    state: ArpleState
    last_failures: dict[str, StudyRoll] = field(default_factory=dict)

    def record_event(self, event: DowntimeEvent) -> None:
        character = self.state[event.character_id]
        self.play.tell_about(character, event.text, rules=(event.rule,), tone=event.tone)

    def record_study_roll(self, study_roll: StudyRoll) -> None:
        student, goal = self.state[study_roll.character_id], study_roll.goal
        outcome = f"reaches {goal}" if study_roll.passed else f"falls short of {goal}"
        self.play.tell_about(
            student,
            f"After a week’s study, {student.name} {outcome}.",
            calculation=[format_study_calculation(study_roll.modifier)],
            rules=("Study",),
            tone="good" if study_roll.passed else "bad",
        )
        if not study_roll.passed:
            self.last_failures[student.id] = study_roll
        elif (failure := self.last_failures.get(student.id)) and failure.goal == goal:
            del self.last_failures[student.id]

    def record_brew(
        self, brewer: ArpleCharacter, check: PreparedSkillCheck, result: SkillCheckResult
    ) -> None:
        doses = counted(result.successes, "dose") if result.successes else "no dose"
        self.play.tell_about(
            brewer,
            f"After a day’s brewing, {brewer.name} has {doses} of {brewer.brewing}.",
            calculation=checks.format_check_calculation(check, result),
            rules=("Herbalism",),
            tone="good" if result.successes else "bad",
        )
        checks.offer_check_retry(self.play, brewer, check, result)

    def record_recovery_test(
        self, trainee: ArpleCharacter, target: ItemizedTotal, passed: bool
    ) -> None:
        outcome = "keeps the nerve to finish it" if passed else "loses heart, and regains nothing"
        self.play.tell_about(
            trainee,
            f"After a month of recovery, {trainee.name} {outcome}.",
            calculation=[format_attribute_target(target)],
            rules=("Fear",),
            tone="good" if passed else "bad",
        )
        if not passed:
            forecast = Forecast((_get_recovery_chance(trainee, target),))
            offer_mana_retry(self.play, trainee, FEAR_PURPOSE, partial(replace, forecast))


@dataclass
class _PreviewDaySimulator(DaySimulator):
    events: list[DowntimeEvent] = field(default_factory=list)
    study_rolls: dict[tuple[str, str], list[StudyRoll]] = field(default_factory=dict)
    chances: list[Chance] = field(default_factory=list)

    def record_brew(
        self, brewer: ArpleCharacter, check: PreparedSkillCheck, result: SkillCheckResult
    ) -> None:
        probability = compute_pass_probability(check.parameters)
        self.chances.append(Chance(f"{brewer.name} brews {brewer.brewing}", probability))

    def record_recovery_test(
        self, trainee: ArpleCharacter, target: ItemizedTotal, passed: bool
    ) -> None:
        self.chances.append(_get_recovery_chance(trainee, target))

    def record_event(self, event: DowntimeEvent) -> None:
        self.events.append(event)

    def record_study_roll(self, study_roll: StudyRoll) -> None:
        key = (study_roll.character_id, study_roll.goal)
        self.study_rolls.setdefault(key, []).append(study_roll)


def _get_recovery_chance(trainee: ArpleCharacter, target: ItemizedTotal) -> Chance:
    probability = chance_that(outcomes(roll_attribute_check, target.value))
    return Chance(f"{trainee.name} recovers", probability)


def _format_summary(before: ArpleCharacter, after: ArpleCharacter, simulator: DaySimulator) -> str:
    changes = format_list(_list_changes(before, after, simulator.fees.get(after.id, 0)))
    return changes and f"For {after.name}, {changes}."


def _list_changes(before: ArpleCharacter, after: ArpleCharacter, fees: int) -> Iterator[str]:
    if after.health != before.health:
        yield f"health goes from {before.health} to {after.health}"
    if after.mana != before.mana:
        yield f"mana goes from {before.mana} to {after.mana}"
    if after.training.attribute and after.training.days != before.training.days:
        remaining = counted(DAYS_PER_MONTH - after.training.days, "day")
        yield f"{after.training.attribute.title()} has {remaining} of training to go"
    for study in after.training.studies:
        if study.days and study not in before.training.studies:
            remaining = counted(DAYS_PER_WEEK - study.days, "day")
            yield f"{study.subject} is {remaining} from its next roll"
    if fees:
        yield f"fees come to {format_money(fees)}"


def pass_days(
    play: ArplePlay, state: ArpleState, days: int, pace: Pace, modifier: int, test_recovery: bool
) -> ArpleState:
    opening = "A day passes" if days == 1 else f"{days:,} days pass"
    play.tell(f"{opening} {_PACE_PHRASES[pace]}. It is day {state.day + days:,}.", rules=RULES)
    state = effect_timers.begin_days(play, state, days)
    state = LIGHT_TIMER.burn_lights(play, state, days * MINUTES_PER_DAY)
    simulator = _LoggingDaySimulator(
        play.dice, play.context, pace, modifier, test_recovery, play=play, state=state
    )
    # Delayed spells apply after the first day, so that they count on the remaining days.
    next_day = effect_timers.play_next_day_spells(
        play, replace(state, characters=simulator.run_days(state.characters, 1))
    )
    characters = tuple(
        withhold_retry_mana(play, state[after.id], after)
        for after in simulator.run_days(next_day.characters, days - 1)
    )
    for before, after in zip(state.characters, characters, strict=True):
        effect_timers.log_ended_conditions(play, before, after, SURPRISED)
        if summary := _format_summary(before, after, simulator):
            play.tell_about(after, summary, rules=RULES)
    state = replace(next_day, characters=characters)
    for character_id, study_roll in simulator.last_failures.items():
        probability = compute_study_probability(study_roll.modifier.value)
        forecast = Forecast((Chance(f"Reach {study_roll.goal}", probability),))
        offer_mana_retry(play, state[character_id], study_roll.purpose, partial(replace, forecast))
    return replace(strain.reset_daily_strain(state), day=state.day + days, treated_ids=())


def recover_party(play: ArplePlay, state: ArpleState) -> ArpleState:
    """Restore the party's health and mana, and clear their conditions and the day's counts.

    Permanent effects that are not harmful remain, as do spells that await the next day.
    """
    members = (remove_recoverable_conditions(m, play.context.content) for m in state.party)
    recovered = (
        replace(
            member,
            health=compute_max_health(member, play.context).value,
            health_deficit=0,
            mana=member.max_mana,
            pending_spells=tuple(spell for spell in member.pending_spells if spell.delay == "day"),
            days_dead=0,
            combat_state=CombatState(spent_missiles=member.combat_state.spent_missiles),
        )
        for member in members
    )
    return replace(strain.reset_daily_strain(state.replace_characters(*recovered)), treated_ids=())


def _forecast_days(
    state: ArpleState,
    context: ArpleContext,
    days: int,
    pace: Pace,
    modifier: int,
    test_recovery: bool,
) -> Forecast:
    """Simulate the days with every die showing 1, which reaches every roll that could occur."""
    simulator = _PreviewDaySimulator(
        create_dice_source(lambda sides: 1), context, pace, modifier, test_recovery
    )
    characters = simulator.run_days(state.characters, days)
    uncertain_ids = {
        character_id
        for (character_id, _), study_rolls in simulator.study_rolls.items()
        if not study_rolls[0].passed
    }
    lines = [f"It will be day {state.day + days:,}."]
    for before, after in zip(state.characters, characters, strict=True):
        events = (event.text for event in simulator.events if event.character_id == after.id)
        texts = filter(None, (_format_summary(before, after, simulator), *events))
        lines += [
            f"With the worst dice: {text}" if after.id in uncertain_ids else text for text in texts
        ]
    chances = simulator.chances
    for (character_id, goal), study_rolls in simulator.study_rolls.items():
        failure_probability = prod(
            1 - compute_study_probability(roll.modifier.value) for roll in study_rolls
        )
        label = f"{state[character_id].name} reaches {goal}"
        # One study's success can only help another, so with several this is a lower bound.
        if failure_probability and days > DAYS_PER_WEEK and len(simulator.study_rolls) > 1:
            label += ", at least"
        chances.append(Chance(label, Fraction(1 - failure_probability)))
        calculation = format_study_calculation(study_rolls[0].modifier)
        lines.append(f"{state[character_id].name}’s first roll for {goal}: {calculation}")
    return Forecast(tuple(chances), tuple(lines))


def make_pass_days_offer(view_context: ArpleViewContext) -> Offer:
    return Offer(
        "pass-days",
        "Pass days",
        pass_days,
        fields=(_DAYS, _PACE, _MODIFIER, _TEST_RECOVERY),
        forecast=partial(_forecast_days, view_context.state, view_context.context),
        detail=f"It is day {view_context.state.day:,}",
        group="Between fights",
        rules=RULES,
    )
