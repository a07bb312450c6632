"""Haggling: one test a shop a day, whose successes move prices in the character's favour."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions import checks
from tablekeep.games.arple.actions.fields import MODIFIER
from tablekeep.games.arple.mechanics.checks import (
    SkillCheckResult,
    prepare_skill_check,
    roll_skill_check,
)
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    HagglingResult,
)
from tablekeep.rules.enumeration import compute_expected_value, outcomes
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Forecast, Offer

HAGGLING = "Haggling"
PERCENT_PER_SUCCESS = 5
MAX_PERCENT = 25


def find_result(state: ArpleState, character_id: str, shop_id: str) -> HagglingResult | None:
    """Return the result of the character's test at the shop today, or None."""
    key = (character_id, state.scene, shop_id, state.day)
    return next(
        (r for r in state.haggling if (r.character_id, r.scene_id, r.shop_id, r.day) == key), None
    )


def compute_discount_percent(result: SkillCheckResult) -> int:
    return min(MAX_PERCENT, PERCENT_PER_SUCCESS * result.successes) if result.passed else 0


def list_haggling_offers(
    view_context: ArpleViewContext, customer: ArpleCharacter, shop_id: str, shop_name: str
) -> Iterator[Offer]:
    make_offer = partial(Offer, group="Shop", rules=(HAGGLING,))
    result, is_gm = find_result(view_context.state, customer.id, shop_id), view_context.viewer.gm
    yield make_offer(
        f"haggle:{shop_id}",
        "Haggle",
        partial(_roll_haggling, customer.id, shop_id, shop_name),
        fields=(replace(checks.DIFFICULTY, tucked=True), MODIFIER) if is_gm else (),
        forecast=None if result else partial(_forecast_haggling, view_context, customer),
        refusal=f"{customer.name} has haggled here today." if result else "",
    )
    if is_gm and result:
        label = "Percent in their favour"
        yield make_offer(
            f"set-haggling:{shop_id}",
            "Change the result of haggling",
            partial(_set_percent, customer.id, shop_id, shop_name),
            fields=(Field("number", "percent", label, result.percent, high=100),),
        )


def _store_result(state: ArpleState, character_id: str, shop_id: str, percent: int) -> ArpleState:
    previous = find_result(state, character_id, shop_id)
    others = (r for r in state.haggling if r.day == state.day and r is not previous)
    result = HagglingResult(character_id, state.scene, shop_id, state.day, percent)
    return replace(state, haggling=(*others, result))


def _roll_haggling(
    character_id: str,
    shop_id: str,
    shop_name: str,
    play: ArplePlay,
    state: ArpleState,
    **values: Any,
) -> ArpleState:
    customer = state[character_id]
    check = prepare_skill_check(customer, play.context, skill=HAGGLING, **values)
    result = roll_skill_check(play.dice.by(customer), check.parameters)
    percent = compute_discount_percent(result)
    outcome = f"prices move {percent}% in their favour today" if percent else "the prices stand"
    play.tell_about(
        customer,
        f"{customer.name} haggles at {shop_name}, and {outcome}.",
        calculation=checks.format_check_calculation(check, result),
        rules=(HAGGLING,),
        tone="good" if percent else "bad",
    )
    if percent < MAX_PERCENT:
        checks.offer_check_retry(play, customer, check, result)
    return _store_result(state, character_id, shop_id, percent)


def _forecast_haggling(
    view_context: ArpleViewContext, customer: ArpleCharacter, **values: Any
) -> Forecast:
    check = prepare_skill_check(customer, view_context.context, skill=HAGGLING, **values)
    forecast = checks.forecast_prepared_check(check)
    results = outcomes(roll_skill_check, check.parameters)
    mean = float(compute_expected_value(results, compute_discount_percent))
    return replace(forecast, lines=(*forecast.lines, f"Moves prices {mean:.0f}% on average."))


def _set_percent(
    character_id: str,
    shop_id: str,
    shop_name: str,
    play: ArplePlay,
    state: ArpleState,
    percent: int,
) -> ArpleState:
    customer = state[character_id]
    text = f"The GM moves prices at {shop_name} {percent}% in {customer.name}’s favour today."
    play.tell_about(customer, text, rules=(HAGGLING,))
    return _store_result(state, character_id, shop_id, percent)
