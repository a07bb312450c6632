"""Treating wounds: once a day for each patient, restoring 1 health for each success."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions import checks, turns
from tablekeep.games.arple.actions.fields import MODIFIER, make_character_field
from tablekeep.games.arple.actions.turns import finish_action, get_action_refusal
from tablekeep.games.arple.mechanics.checks import (
    SkillCheckResult,
    prepare_skill_check,
    roll_skill_check,
)
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health, list_skills_by_level
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.rules.enumeration import compute_expected_value, outcomes
from tablekeep.rules.fields import make_choice_field, make_options
from tablekeep.rules.offers import Forecast, Offer

RULES = ("Healing",)


def _get_healing_amount(result: SkillCheckResult) -> int:
    return result.successes if result.passed else 0


def _get_treatment_refusal(state: ArpleState, patient_id: str) -> str:
    return (
        f"{state[patient_id].name} has been treated today."
        if patient_id in state.treated_ids
        else ""
    )


def _treat_patient(
    play: ArplePlay, state: ArpleState, character_id: str, patient: str, **values: Any
) -> ArpleState:
    if reason := _get_treatment_refusal(state, patient):
        play.refuse(reason)
    healer, target = state[character_id], state[patient]
    check = prepare_skill_check(healer, play.context, **values)
    result = roll_skill_check(play.dice.by(healer), check.parameters)
    healing = _get_healing_amount(result)
    outcome = f"restores up to {healing} health" if healing else checks.describe_result(result)[0]
    patient_text = "their own wounds" if patient == character_id else target.name
    text = f"{healer.name} treats {patient_text} with {check.skill}, and {outcome}."
    calculation = checks.format_check_calculation(check, result)
    if target.is_secret:
        play.whisper(text, calculation=calculation, rules=RULES)
    else:
        play.tell_about(
            healer,
            text,
            redacted_text=text,
            calculation=calculation,
            rules=RULES,
            tone="good" if healing else "bad",
        )
    checks.offer_check_retry(play, healer, check, result)
    state = turns.heal_character(
        play, replace(state, treated_ids=(*state.treated_ids, patient)), patient, healing
    )
    return finish_action(play, state, character_id)


def _forecast_treatment(
    state: ArpleState, context: ArpleContext, healer: ArpleCharacter, patient: str, **values: Any
) -> Forecast:
    check = prepare_skill_check(healer, context, **values)
    forecast = checks.forecast_prepared_check(check)
    mean = float(
        compute_expected_value(outcomes(roll_skill_check, check.parameters), _get_healing_amount)
    )
    lines = (*forecast.lines, f"Restores {mean:.1f} health on average.")
    return replace(forecast, lines=lines, refusal=_get_treatment_refusal(state, patient))


def list_treatment_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    """Yield the `treat` offer. An NPC with hidden stats is always listed, to hide its health."""
    state, context = view_context.state, view_context.context
    living = [
        character
        for character in view_context.visible
        if not (character.inactive or character.has_condition(DEAD))
    ]
    injured = [
        patient
        for patient in living
        if view_context.viewer.can_see_stats(patient)
        and patient.health < compute_max_health(patient, context).value
    ]
    unknown_health = [
        character for character in living if not view_context.viewer.can_see_stats(character)
    ]
    if not (injured or unknown_health):
        return
    injured.sort(key=lambda patient: (patient.npc, patient.health))
    patients = sorted(
        (*injured, *unknown_health), key=lambda patient: patient.id in state.treated_ids
    )
    skills = context.content.skills
    healing_skills = (
        skill for skill in list_skills_by_level(actor, context) if skills[skill].heals
    )
    yield Offer(
        "treat",
        "Treat wounds",
        partial(_treat_patient, character_id=actor.id),
        fields=(
            make_character_field("patient", "Patient", patients),
            replace(make_choice_field("skill", "With", make_options(*healing_skills)), tucked=True),
            replace(checks.DIFFICULTY, tucked=True),
            MODIFIER,
            checks.STRESS,
        ),
        forecast=partial(_forecast_treatment, state, context, actor),
        group="Healing",
        refusal=get_action_refusal(state, actor),
        rules=RULES,
    )


def is_treatment_needed(view_context: ArpleViewContext, actor: ArpleCharacter) -> bool:
    """Return whether `actor` has a healing skill and a party member needs treatment."""
    state, context = view_context.state, view_context.context
    return any(context.content.skills[skill].heals for skill in actor.skills) and any(
        member.id not in state.treated_ids
        and member.health < compute_max_health(member, context).value
        and not member.has_condition(DEAD)
        for member in state.party
    )
