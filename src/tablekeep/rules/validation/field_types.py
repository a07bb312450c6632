"""Annotated types for numbers with units, and for damage dice with bounded cost."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from tablekeep import dice
from tablekeep.dice.exact.cost_budget import BudgetExceededError, CostBudget
from tablekeep.dice.exact.evaluator import compute_distribution
from tablekeep.dice.parser import upgrade_notation
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.validation.models import MAX_DICE_COST_SECONDS, Notation

MAX_DAMAGE = 500
_MAX_COST_SECONDS = 0.02
_CHECK_OVERHEAD_COST = CostBudget(0.0001).remaining_nanoseconds


def accept_units(*units: str) -> BeforeValidator:
    """Return a validator for a number that accepts `1,200`, a typeset minus and a unit suffix."""

    def strip_unit(raw_value: object) -> object:
        if not isinstance(raw_value, str):
            return raw_value
        text = raw_value.replace("−", "-").strip().lower()
        unit = max((unit for unit in units if text.endswith(unit)), key=len, default="")
        leading_group, *digit_groups = text.removesuffix(unit).strip().split(",")
        is_well_grouped = all(len(group) == 3 for group in digit_groups)
        return leading_group + "".join(digit_groups) if is_well_grouped else raw_value

    return BeforeValidator(strip_unit)


@lru_cache(maxsize=1024)
def _measure_damage(notation: str) -> tuple[float, tuple[int, int] | None]:
    """Return the estimated cost of the odds of `notation`, and its range or None if too costly."""
    budget = CostBudget(_MAX_COST_SECONDS)
    initial_cost_left = budget.remaining_nanoseconds
    try:
        totals = compute_distribution(dice.parse(notation).root, budget).weights
        total_range = int(min(totals)), int(max(totals))
    except BudgetExceededError:
        total_range = None
    return initial_cost_left - budget.remaining_nanoseconds, total_range


def _check_damage_limits(notation: str, file_budget: CostBudget | None = None) -> str:
    """Return `notation`, or raise `DiceError` if its range or cost would make a fight's odds slow.

    The estimated cost of the check is charged to `file_budget`, whether or not it passes.
    """
    cost, total_range = _measure_damage(notation)
    if file_budget:
        file_budget.remaining_nanoseconds -= _CHECK_OVERHEAD_COST + cost
    limit_text = f"These dice can come to at most {MAX_DAMAGE}"
    if total_range is None:
        raise dice.LimitError(
            f"{limit_text}, and must be few enough for quick odds. The value was “{notation[:40]}”."
        )
    low, high = total_range
    if high > MAX_DAMAGE or low < -MAX_DAMAGE:
        raise dice.LimitError(f"{limit_text}. “{notation[:40]}” ranges from {low:,} to {high:,}.")
    return notation


def _validate_file_damage(notation: str, info: ValidationInfo) -> str:
    file_budget = info.context["report"].budget if info.context else None
    if file_budget and file_budget.remaining_nanoseconds < 0:
        raise ValueError(
            "This file has too many large rolls of dice: their odds would take over "
            f"{MAX_DICE_COST_SECONDS} seconds to compute. Split it in two."
        )
    return _check_damage_limits(notation, file_budget)


def validate_damage_dice(label: str, notation: str) -> str:
    """Return `notation`, which may be empty, if it is within the limits of `Damage`.

    Otherwise raise an `InvalidChoiceError` that names the field's `label`.
    """
    try:
        return notation and _check_damage_limits(notation)
    except dice.DiceError as error:
        raise InvalidChoiceError(f"{label}: {error}") from None


Damage = Annotated[Notation, AfterValidator(_validate_file_damage)]
"""Dice notation in a file, with totals within `MAX_DAMAGE` and a cheap exact distribution."""
StoredDamage = Annotated[str, AfterValidator(upgrade_notation)]
"""Dice notation in a game's state. Notation stored by an earlier version is upgraded on loading."""
