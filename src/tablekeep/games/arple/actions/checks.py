"""Offers, forecasts and handlers for skill and attribute checks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from tablekeep.games.arple.actions.effect_timers import pass_rounds
from tablekeep.games.arple.actions.fields import ATTRIBUTE_OPTIONS, MODIFIER
from tablekeep.games.arple.actions.mana import offer_mana_retry, spend_mana
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.checks import (
    DIFFICULTIES,
    SKILL_CHECK_PURPOSE,
    TOOL_PURPOSE,
    PreparedSkillCheck,
    SkillCheckResult,
    compute_attribute_target,
    compute_pass_probability,
    get_speech_refusal,
    has_tool_for,
    prepare_skill_check,
    roll_attribute_check,
    roll_skill_check,
    roll_tool,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    compute_skill_level,
    list_resistances,
    list_skill_attributes,
    list_skills_by_level,
)
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    RESISTANCE,
    TOOLS_OF_THE_TRADE,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    CheckModifiers,
)
from tablekeep.games.arple.views.messages import format_attribute_target, format_breakdown
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, Option, get_option, make_choice_field, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Chance, Forecast, Offer, Tone, make_empty_forecast
from tablekeep.rules.words import counted, format_signed

MAX_MAIN_SKILL_OFFERS = 3

DIFFICULTY = Field(
    "choice",
    "difficulty",
    "Difficulty",
    CheckModifiers().difficulty,
    options=tuple(
        Option(name, f"{name} ({difficulty.requirement_text})", difficulty.example)
        for name, difficulty in DIFFICULTIES.items()
    ),
    rule="Difficulties",
)
_make_collapsed_field = partial(Field, tucked=True)
STRESS = _make_collapsed_field(
    "number",
    "stress",
    "Penalty from stress",
    0,
    high=10,
    help="Composure of 8 or more ignores it in a skill test.",
    rule="Stress",
)
SUCCESSES = _make_collapsed_field(
    "number", "successes", "Successes needed", 1, low=1, high=10, rule="Skill tests"
)
MOVEMENT = _make_collapsed_field(
    "toggle",
    "movement",
    "Armour gets in the way",
    False,
    help="It always does for climbing, stealth, rope and ships.",
    rule="Armour",
)
BEAUTY = _make_collapsed_field(
    "number",
    "beauty",
    "Charisma lost to other standards of beauty",
    0,
    high=3,
    rule="Attributes",
)
TOOLS = Field(
    "toggle",
    "tools",
    "Try a tool",
    True,
    help="For a thief’s skills: a d6 changes the level by +2 on a 1, −1 on a 6, and otherwise +1.",
    rule=TOOLS_OF_THE_TRADE,
)
FORCE = _make_collapsed_field(
    "toggle",
    "force",
    "Spend 1 mana to roll if failure is automatic",
    False,
    rule="Mana",
)


def _format_pool(check: PreparedSkillCheck, tool_bonus: int = 0) -> str:
    count, target = check.parameters.compute_pool(tool_bonus)
    required = counted(check.parameters.required_successes, "success", "successes")
    return f"{counted(count, 'die', 'dice')}, for {required} on {target}{'+' if target < 6 else ''}"


def forecast_prepared_check(check: PreparedSkillCheck) -> Forecast:
    if check.parameters.fails_automatically:
        warning = "Two or more successes are beyond anyone at level 0, so there is no roll."
        return Forecast(
            (Chance("Pass", compute_pass_probability(check.parameters)),), warning=warning
        )
    results = outcomes(roll_skill_check, check.parameters)
    other_chances = (
        Chance("Partial success", chance_that(results, lambda result: result.partial), "warn"),
        Chance("Critical failure", chance_that(results, lambda result: result.critical), "bad"),
    )
    pass_chance = Chance("Pass", chance_that(results, lambda result: result.passed))
    lines = [format_breakdown(_format_pool(check), check.dice)]
    if check.parameters.uses_tool:
        lines.append("The odds include the roll for a tool.")
    return Forecast(
        (pass_chance, *(chance for chance in other_chances if chance.probability)), tuple(lines)
    )


def format_check_calculation(check: PreparedSkillCheck, result: SkillCheckResult) -> list[str]:
    if check.parameters.fails_automatically:
        return ["Two or more successes are beyond anyone at level 0."]
    if not check.is_rolled(result):
        return ["The tool leaves the skill at level 0, and two or more successes are beyond that."]
    calculation = [format_breakdown(_format_pool(check, result.tool_bonus), check.dice)]
    if check.parameters.uses_tool:
        calculation.append(f"The tool gives {format_signed(result.tool_bonus)}.")
    if check.is_forced(result):
        calculation.append("A point of mana buys the roll.")
    return calculation


def describe_result(result: SkillCheckResult) -> tuple[str, Tone]:
    if result.passed:
        return f"passes, with {counted(result.successes, 'success', 'successes')}", "good"
    if result.partial:
        count = f"{result.successes} of the {result.required_successes} successes needed"
        return f"gets {count}: a partial success, if the GM allows", "warn"
    return "fails critically" if result.critical else "fails", "bad"


def offer_check_retry(
    play: ArplePlay,
    roller: ArpleCharacter,
    check: PreparedSkillCheck,
    first_result: SkillCheckResult,
) -> None:
    """Offer a reroll of the tool, and one of the pool that keeps the tool of `first_result`."""
    if check.parameters.uses_tool and not check.parameters.fails_automatically:
        probability = chance_that(
            outcomes(roll_tool), lambda bonus: bonus > first_result.tool_bonus
        )
        offer_mana_retry(
            play, roller, TOOL_PURPOSE, lambda: Forecast((Chance("A better tool", probability),))
        )
    if check.is_rolled(first_result):
        retry_parameters = replace(
            check.parameters,
            dice_count=check.parameters.dice_count + first_result.tool_bonus,
            uses_tool=False,
        )
        label = "Pass"
        if first_result.passed:
            label = "More successes"
            retry_parameters = replace(
                retry_parameters, required_successes=first_result.successes + 1
            )
        offer_mana_retry(
            play,
            roller,
            SKILL_CHECK_PURPOSE,
            lambda: Forecast((Chance(label, compute_pass_probability(retry_parameters)),)),
        )


def run_skill_check(
    play: ArplePlay, state: ArpleState, /, character_id: str, **values: Any
) -> ArpleState:
    play.refuse_once(get_speech_refusal(state[character_id], play.context, values["skill"]))
    return resolve_skill_check(play, state, character_id, **values)[0]


def resolve_skill_check(
    play: ArplePlay, state: ArpleState, /, character_id: str, **values: Any
) -> tuple[ArpleState, bool]:
    """Roll and log the check, and return the new state and whether it passed."""
    roller = state[character_id]
    check = prepare_skill_check(roller, play.context, **values)
    roller = spend_mana(play, roller, int(check.forced))
    result = roll_skill_check(play.dice.by(roller), check.parameters)
    if check.is_forced(result) and not check.forced:
        roller = spend_mana(play, roller, 1)
    outcome, tone = describe_result(result)
    text = f"{roller.name} tests {check.skill} ({check.difficulty}) and {outcome}."
    play.tell_about(
        roller,
        text,
        redacted_text=text,
        calculation=format_check_calculation(check, result),
        rules=("Skill tests",),
        tone=tone,
    )
    if not result.passed:
        offer_check_retry(play, roller, check, result)
    return pass_rounds(play, state.replace_characters(roller), character_id, 1), result.passed


def forecast_skill_check(
    character: ArpleCharacter, context: ArpleContext, **values: Any
) -> Forecast:
    check = prepare_skill_check(character, context, **values)
    forecast = forecast_prepared_check(check)
    if refusal := get_speech_refusal(character, context, check.skill):
        return replace(forecast, refusal=refusal)
    if check.forced and not character.mana:
        return replace(forecast, refusal=f"{character.name} has no mana left.")
    return forecast


def forecast_attribute_check(
    character: ArpleCharacter, context: ArpleContext, attribute: str, **modifier_values: Any
) -> Forecast:
    target = compute_attribute_target(
        character, context, attribute, CheckModifiers(**modifier_values)
    )
    pass_chance = Chance("Pass", chance_that(outcomes(roll_attribute_check, target.value)))
    return Forecast((pass_chance,), (format_attribute_target(target),))


def run_attribute_check(
    play: ArplePlay, state: ArpleState, /, character_id: str, attribute: str, **modifier_values: Any
) -> ArpleState:
    return resolve_attribute_check(play, state, character_id, attribute, **modifier_values)[0]


def resolve_attribute_check(
    play: ArplePlay, state: ArpleState, /, character_id: str, attribute: str, **modifier_values: Any
) -> tuple[ArpleState, bool]:
    """As `resolve_skill_check`."""
    roller = state[character_id]
    target = compute_attribute_target(
        roller, play.context, attribute, CheckModifiers(**modifier_values)
    )
    passed = roll_attribute_check(play.dice.by(roller), target.value)
    forecast = forecast_attribute_check(roller, play.context, attribute, **modifier_values)
    text = f"{roller.name} tests {attribute.title()} and {'passes' if passed else 'fails'}."
    play.tell_about(
        roller,
        text,
        redacted_text=text,
        calculation=forecast.lines,
        rules=("Attribute tests",),
        tone="good" if passed else "bad",
    )
    if not passed:
        offer_mana_retry(play, roller, "attribute test", lambda: forecast)
    return pass_rounds(play, state, character_id, 1), passed


def make_harm_fields(*characters: ArpleCharacter) -> tuple[Field, ...]:
    """Return the `harm` field if any of `characters` has a resistance, and otherwise ()."""
    damage_types = {
        trait.detail: None for character in characters for trait in list_resistances(character)
    }
    options = (Option("", "Nothing that is resisted"), *make_options(*damage_types))
    field = _make_collapsed_field("choice", "harm", "Against", "", options=options, rule=RESISTANCE)
    return (field,) if damage_types else ()


def list_roller_fields(
    character: ArpleCharacter, context: ArpleContext, skill: str
) -> Iterator[Field]:
    """Yield the fields that the roller decides: for `skill`, or for any skill if it is ""."""
    if character.has_trait(TOOLS_OF_THE_TRADE) and (
        not skill or has_tool_for(character, context, skill)
    ):
        yield TOOLS
    if (character.mana or character.max_mana) and (
        not skill
        or compute_skill_level(character, skill).value <= has_tool_for(character, context, skill)
    ):
        yield FORCE


def _list_skill_fields(
    character: ArpleCharacter, context: ArpleContext, skill: str
) -> Iterator[Field]:
    yield from (
        DIFFICULTY,
        *list_roller_fields(character, context, skill),
        MODIFIER,
        STRESS,
        SUCCESSES,
    )
    if not (skill and context.content.skills[skill].movement):
        yield MOVEMENT
    if not skill or "charisma" in list_skill_attributes(character, context, skill):
        yield BEAUTY
    yield from make_harm_fields(character)


def make_skill_offer(character: ArpleCharacter, context: ArpleContext, skill: str = "") -> Offer:
    """Return the offer to check `skill`. If `skill` is "", a field selects it."""
    fields, fixed_values = tuple(_list_skill_fields(character, context, skill)), {"skill": skill}
    if not skill:
        skills = context.content.skills
        options = (
            get_option(
                name, f"{name} {compute_skill_level(character, name).value}", skills[name].about
            )
            for name in list_skills_by_level(character, context)
        )
        fields = (make_choice_field("skill", "Skill", options, rule="Skills"), *fields)
        fixed_values = {}
    return Offer(
        f"skill:{skill}" if skill else "skill",
        skill or "Any skill",
        partial(run_skill_check, character_id=character.id, **fixed_values),
        fields=fields,
        forecast=lru_cache(16)(partial(forecast_skill_check, character, context, **fixed_values)),
        preview_forecast=None if skill else make_empty_forecast,
        detail=f"Level {compute_skill_level(character, skill).value}" if skill else "",
        group="Tests",
        rules=("Skill tests",),
    )


def make_attribute_offer(character: ArpleCharacter, context: ArpleContext, name: str = "") -> Offer:
    """Return the offer to check the attribute `name`. If it is "", a field selects it."""
    beauty = (BEAUTY,) if name in ("", "charisma") else ()
    fields, fixed_values = (MODIFIER, *beauty, *make_harm_fields(character)), {"attribute": name}
    if not name:
        fields = (make_choice_field("attribute", "Attribute", ATTRIBUTE_OPTIONS), *fields)
        fixed_values = {}
    return Offer(
        f"attribute:{name}" if name else "attribute",
        name.title() or "An attribute",
        partial(run_attribute_check, character_id=character.id, **fixed_values),
        fields=fields,
        forecast=lru_cache(16)(
            partial(forecast_attribute_check, character, context, **fixed_values)
        ),
        preview_forecast=None if name else make_empty_forecast,
        detail="" if name else "When no skill fits",
        group="Tests",
        rules=("Attribute tests",),
    )


@cache_by_identity
def list_main_check_offers(character: ArpleCharacter, context: ArpleContext) -> tuple[Offer, ...]:
    """Return offers for the highest non-combat skills, any skill and any attribute."""
    skills = context.content.skills
    ranked_skills = [
        skill
        for skill in list_skills_by_level(character, context)
        if character.skills.get(skill) and skills[skill].use == "test"
    ]
    return (
        *(
            make_skill_offer(character, context, skill)
            for skill in ranked_skills[:MAX_MAIN_SKILL_OFFERS]
        ),
        make_skill_offer(character, context),
        make_attribute_offer(character, context),
    )


@cache_by_identity
def list_sheet_check_offers(character: ArpleCharacter, context: ArpleContext) -> tuple[Offer, ...]:
    learned_skills = (skill for skill in context.content.skills if character.skills.get(skill))
    return (
        *(make_attribute_offer(character, context, name) for name in ATTRIBUTES),
        *(make_skill_offer(character, context, skill) for skill in learned_skills),
        make_skill_offer(character, context),
    )
