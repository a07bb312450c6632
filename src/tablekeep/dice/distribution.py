"""`Odds`: the probability distribution of a roll, and queries on it."""

from __future__ import annotations

import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import inf, log, sqrt
from operator import mul
from typing import Any, NamedTuple, cast

from tablekeep.arguments import convert_argument, create_argument_error
from tablekeep.dice.description import describe_expression
from tablekeep.dice.errors import DiceError
from tablekeep.dice.exact.cost_budget import BudgetExceededError, CostBudget, estimate_export_cost
from tablekeep.dice.exact.evaluator import compute_distribution, estimate_mean, find_open_ends
from tablekeep.dice.exact.weights import WeightByValue, compare_weights
from tablekeep.dice.parser import parse
from tablekeep.dice.roller import convert_rng
from tablekeep.dice.sampling import sample_totals
from tablekeep.dice.syntax_tree import Expression

_EXACT_BUDGET_SECONDS = 5.0
_EXPORT_BUDGET_SECONDS = 10.0
_SAMPLING_BUDGET_SECONDS = 2.0
_MEAN_BUDGET_SECONDS = 0.02
_SIGNIFICANCE_LEVEL = 0.05


def odds(
    text: str, *, effort: float = 1.0, for_export: bool = False, rng: random.Random | None = None
) -> Odds:
    """Return the distribution of `text`. Raises a `DiceError` if any roll of it would.

    The result is exact if its estimated cost is within a budget of a few seconds times `effort`.
    Otherwise it is sampled, with `rng` or a fixed seed. `for_export` also estimates the cost of
    formatting every fraction, which for thousands of dice far exceeds that of computing them; if
    it is over budget, exports contain decimals instead.
    """
    expression = parse(text)
    # The checks are inline because `check_arguments` takes as long as a small distribution.
    if type(effort) is not float:
        effort = convert_argument("effort", effort, float)
    if not 0 <= effort < inf:
        raise create_argument_error("effort", effort, "a finite number, 0 or more")
    if type(for_export) is not bool:
        for_export = convert_argument("for_export", for_export, bool)
    if rng is not None:
        rng = convert_rng(rng)
    try:
        try:
            distribution = compute_distribution(
                expression.root, CostBudget(_EXACT_BUDGET_SECONDS * effort)
            )
        except BudgetExceededError:
            counts = sample_totals(
                expression, rng or random.Random(0), _SAMPLING_BUDGET_SECONDS * effort
            )
            return Odds(expression, dict(counts), counts.total(), exact=False)
    except DiceError as error:
        error.text = text
        raise
    weights = cast("dict[int, int]", distribution.weights)
    result = Odds(
        expression,
        weights,
        distribution.denominator,
        exact=True,
        exact_mean=distribution.exact_mean,
    )
    if distribution.is_truncated and distribution.exact_mean is None:
        result._untrimmed_mean = distribution.untrimmed_mean
    if for_export:
        export_cost = estimate_export_cost(len(weights), distribution.bits)
        result.exports_fractions = (
            export_cost <= CostBudget(_EXPORT_BUDGET_SECONDS * effort).remaining_nanoseconds
        )
    return result


def _convert_total(total: Any) -> Any:
    """Return `total` as a number. A fraction or an infinity is a valid bound, so it is kept."""
    if type(total) is int or (isinstance(total, float) and abs(total) == inf):
        return total
    return convert_argument("total", total, int | Fraction)


class DistributionRow(NamedTuple):
    """One total with its probabilities as floats, for charts."""

    total: int
    chance: float
    at_least: float
    at_most: float


class Odds:
    """A distribution in which `total` has probability `weights[total] / denominator`.

    `weights` is in ascending order of total. If not `exact`, the weights are frequencies in a
    sample of `denominator` rolls.
    """

    def __init__(
        self,
        expression: Expression,
        weights: dict[int, int],
        denominator: int,
        *,
        exact: bool,
        exact_mean: Fraction | None = None,
    ) -> None:
        self._expression = expression
        listed_totals = [*weights]
        self._totals = sorted(listed_totals)
        self._exact_mean = exact_mean
        self._untrimmed_mean: Fraction | None = None
        self.exports_fractions = True
        is_sorted = listed_totals == self._totals
        self.weights = weights if is_sorted else {total: weights[total] for total in self._totals}
        self.denominator = denominator
        self.exact = exact

    @property
    def expression(self) -> str:
        return self._expression.text

    @property
    def words(self) -> str:
        """An English description of the expression."""
        return describe_expression(self._expression)

    @property
    def remainder(self) -> Fraction:
        """The probability of the truncated tail of an open-ended roll: below 10**-12."""
        return Fraction(self.denominator - self._cumulative_weights[-1], self.denominator)

    @property
    def error(self) -> float:
        """The 95% confidence bound on the error of a sampled probability, or 0 if `exact`.

        This is the Dvoretzky-Kiefer-Wolfowitz bound.
        """
        return 0.0 if self.exact else sqrt(log(2 / _SIGNIFICANCE_LEVEL) / (2 * self.denominator))

    @property
    def is_unbounded(self) -> bool:
        """Whether the total has no lowest or no highest value."""
        return bool(self.remainder) and any(find_open_ends(self._expression.root))

    def probability(self, total: int) -> Fraction:
        return Fraction(self.weights.get(_convert_total(total), 0), self.denominator)

    def at_least(self, total: int) -> Fraction:
        total = _convert_total(total)
        lower_weight = self._cumulative_weights[bisect_left(self._totals, total)]
        tail_weight = self._tail_weights[1] if total <= self._totals[-1] + 1 else 0
        return Fraction(self._cumulative_weights[-1] - lower_weight + tail_weight, self.denominator)

    def at_most(self, total: int) -> Fraction:
        total = _convert_total(total)
        tail_weight = self._tail_weights[0] if total >= self._totals[0] - 1 else 0
        return Fraction(
            self._cumulative_weights[bisect_right(self._totals, total)] + tail_weight,
            self.denominator,
        )

    @property
    def mean(self) -> Fraction:
        """The mean, including the tail of an open-ended roll."""
        return self._mean_with_exactness[0]

    @property
    def has_exact_mean(self) -> bool:
        """False for sampled odds, and for a mean that omits a probability of about 10**-16."""
        return self._mean_with_exactness[1]

    @cached_property
    def _mean_with_exactness(self) -> tuple[Fraction, bool]:
        if self._exact_mean is not None:
            return self._exact_mean, True
        if self._untrimmed_mean is None:
            return Fraction(self._weighted_sum, self._cumulative_weights[-1]), self.exact
        try:
            return estimate_mean(self._expression.root, CostBudget(_MEAN_BUDGET_SECONDS))
        except BudgetExceededError:
            return self._untrimmed_mean, False

    @cached_property
    def deviation(self) -> float:
        """The standard deviation."""
        listed_weight = self._cumulative_weights[-1]
        sum_of_squares = sum(total * total * weight for total, weight in self.weights.items())
        # Decimal, because the variance of a large product can overflow a float.
        variance = Decimal(
            (sum_of_squares * listed_weight - self._weighted_sum**2 << 128) // listed_weight**2
        )
        return float((variance / 2**128).sqrt())

    def quantile(self, share: float | Fraction) -> int:
        """Return the lowest total whose cumulative probability is at least `share`.

        0.5 gives the median. Raises `DiceError` unless `share` is from 0 to 1.
        """
        fraction = convert_argument("share", share, Fraction)
        if not 0 <= fraction <= 1:
            raise DiceError(f"A quantile's `share` must be between 0 and 1, not {share}.")
        target_weight = fraction * self.denominator - self._tail_weights[0]
        index = bisect_left(self._cumulative_weights, target_weight, 1)
        return self._totals[min(index, len(self._totals)) - 1]

    def beats(self, other: Odds | str | int) -> Fraction:
        """Return the probability that this roll exceeds an independent roll of `other`."""
        return self.against(other)[0]

    def against(self, other: Odds | str | int) -> tuple[Fraction, Fraction, Fraction]:
        """Return the probabilities that this roll is above, equal to and below `other`.

        `other` is independent of this roll, and can also be dice notation or a constant total.
        """
        if not isinstance(other, Odds):
            other = odds(str(convert_argument("other", other, Odds | int | str)))
        losses, ties, wins = compare_weights(
            cast(WeightByValue, self.weights), cast(WeightByValue, other.weights)
        )
        denominator = self.denominator * other.denominator
        return (
            Fraction(wins, denominator),
            Fraction(ties, denominator),
            Fraction(losses, denominator),
        )

    def rows(self) -> Iterator[DistributionRow]:
        """Yield each total with its probabilities as floats, which are faster than fractions."""
        low_tail, high_tail = self._tail_weights
        total_weight, denominator = self._cumulative_weights[-1] + high_tail, self.denominator
        for (total, weight), lower_weight in zip(
            self.weights.items(), self._cumulative_weights, strict=False
        ):
            yield DistributionRow(
                total,
                weight / denominator,
                (total_weight - lower_weight) / denominator,
                (low_tail + lower_weight + weight) / denominator,
            )

    @cached_property
    def _cumulative_weights(self) -> list[int]:
        """Item `i` is the weight of the `i` lowest totals, so the last is the listed weight."""
        return list(accumulate(self.weights.values(), initial=0))

    @cached_property
    def _weighted_sum(self) -> int:
        return sum(map(mul, self.weights, self.weights.values()))

    @cached_property
    def _tail_weights(self) -> tuple[int, int]:
        """The truncated weight below and above the listed totals. Both are 0 if unknown."""
        remainder_weight = self.denominator - self._cumulative_weights[-1]
        open_below, open_above = find_open_ends(self._expression.root)
        if open_below == open_above:
            return 0, 0
        return (remainder_weight, 0) if open_below else (0, remainder_weight)

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "sampled"
        return f"<Odds of {self.expression!r}: {self._totals[0]} to {self._totals[-1]}, {kind}>"
