"""Cost estimates for exact computation, and the budget that limits it.

Each step's cost is estimated in nanoseconds from its input sizes before it starts. No clock is
read, so whether a roll is computed exactly does not depend on the machine.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_BITS_PER_DIGIT = 30
"""The size of one digit of CPython's integers."""


class BudgetExceededError(Exception):
    """The estimated cost of the next step exceeds the remaining budget."""


class CostBudget:
    """The remaining allowance of estimated CPU time. Costs are in nanoseconds."""

    __slots__ = ("remaining_nanoseconds",)

    def __init__(self, seconds: float) -> None:
        self.remaining_nanoseconds = seconds * 1e9

    def charge_cost(self, cost: float) -> None:
        """Deduct `cost`, or raise `BudgetExceededError` if it exceeds the remaining budget."""
        if cost > self.remaining_nanoseconds:
            raise BudgetExceededError
        self.remaining_nanoseconds -= cost

    def check_cost(self, cost: float) -> None:
        """Raise `BudgetExceededError` if future work of this `cost` exceeds the budget."""
        if cost > self.remaining_nanoseconds:
            raise BudgetExceededError

    def iterate_cases(self, cases: Sequence[T]) -> Iterator[T]:
        """Yield `cases`, extrapolating from the cost of each to fail early if over budget."""
        for completed_count, case in enumerate(cases, 1):
            previous_balance = self.remaining_nanoseconds
            self.charge_cost(5_000)
            yield case
            self.check_cost(
                (previous_balance - self.remaining_nanoseconds) * (len(cases) - completed_count) / 3
            )


def estimate_arithmetic_cost(step_count: float, bits: int, factor_bits: int = 0) -> float:
    """Return the cost of `step_count` multiply-adds on integers of `bits` and `factor_bits`."""
    digits, factor_digits = bits // _BITS_PER_DIGIT, factor_bits // _BITS_PER_DIGIT
    return (step_count if step_count < 1e30 else 1e30) * (100 + digits * (3 + 1.5 * factor_digits))


def estimate_packed_cost(pass_count: float, bits: int) -> float:
    """Return the cost of `pass_count` additions or shifts of integers of `bits`."""
    return pass_count * (50 + 1.5 * (bits // _BITS_PER_DIGIT))


def estimate_storage_cost(outcome_count: float, bits: int) -> float:
    """Return the cost of storing and later reading a distribution. This also bounds memory use."""
    return (outcome_count if outcome_count < 1e30 else 1e30) * (500 + bits)


def estimate_product_cost(bits: int, factor_bits: int) -> float:
    """Return the cost of one large multiplication, for which CPython uses Karatsuba's algorithm."""
    small, large = bits // _BITS_PER_DIGIT + 1, factor_bits // _BITS_PER_DIGIT + 1
    if small > large:
        small, large = large, small
    return float(9 * large * small**0.585)


def estimate_export_cost(outcome_count: int, bits: int) -> float:
    """Return the cost of reducing `outcome_count` fractions and formatting them in decimal."""
    digits = bits // _BITS_PER_DIGIT
    return outcome_count * (3_000 + 200 * digits + 4.0 * digits**2)
