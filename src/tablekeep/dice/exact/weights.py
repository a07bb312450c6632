"""Distributions with integer weights, and arithmetic on independent distributions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import accumulate, repeat
from math import gcd, lcm
from operator import mul
from typing import TypeVar

from tablekeep.dice.exact.cost_budget import (
    CostBudget,
    estimate_arithmetic_cost,
    estimate_product_cost,
    estimate_storage_cost,
)
from tablekeep.dice.exact.packing import compute_slot_bytes, pack_weights, unpack_weights
from tablekeep.dice.syntax_tree import COMPARISONS, OPERATORS, VALUE_BOUND, FacePredicate, Value

WeightByValue = dict[Value, int]

Polynomial = dict[int, int]
"""Coefficients by exponent: weights of integer values, except that they may be negative."""

V = TypeVar("V", int, Value)

FRACTION_COST_FACTOR = 40
"""The cost of arithmetic on `Fraction` values, relative to `int` values."""


class WeightedDistribution:
    """A distribution in which `value` has probability `weights[value] / denominator`.

    Values are unordered. If the weights sum to less than `denominator`, a tail was omitted and
    `is_truncated` is true. `exact_mean` is then the mean including that tail, if it is known. If
    it is not, `compute_distribution` sets `untrimmed_mean`: the mean before it trims the least
    likely totals.
    """

    __slots__ = (
        "bits",
        "denominator",
        "exact_mean",
        "is_integral",
        "is_truncated",
        "untrimmed_mean",
        "weights",
    )

    untrimmed_mean: Fraction

    def __init__(
        self,
        weights: WeightByValue,
        denominator: int,
        is_integral: bool = False,
        is_truncated: bool = False,
        exact_mean: Fraction | None = None,
    ) -> None:
        """Pass `is_integral` if every value is known to be an `int`. Otherwise they are checked."""
        self.weights = weights
        self.denominator = denominator
        self.bits = denominator.bit_length()
        self.is_integral = is_integral or Fraction not in map(type, weights)
        self.is_truncated = is_truncated
        self.exact_mean = exact_mean

    def get_value_range(self) -> range:
        """Return the integers from the lowest value to the highest, if `is_integral`."""
        values = sorted(self.weights)
        return range(values[0], values[-1] + 1)  # type: ignore[arg-type]

    def compute_mean(self) -> Fraction | None:
        """Return the mean including any truncated tail, or None if that is unknown."""
        if self.is_truncated:
            return self.exact_mean
        return Fraction(sum(map(mul, self.weights, self.weights.values())), self.denominator)

    def map_values(self, function: Callable[..., Value]) -> WeightedDistribution:
        weights: WeightByValue = {}
        for value, weight in self.weights.items():
            mapped_value = function(value)
            weights[mapped_value] = weights.get(mapped_value, 0) + weight
        return WeightedDistribution(weights, self.denominator, False, self.is_truncated)

    def shift_values(self, offset: int) -> WeightedDistribution:
        weights = {value + offset: weight for value, weight in self.weights.items()}
        mean = None if self.exact_mean is None else self.exact_mean + offset
        return WeightedDistribution(
            weights, self.denominator, self.is_integral, self.is_truncated, mean
        )

    def negate_values(self) -> WeightedDistribution:
        weights = {-value: weight for value, weight in self.weights.items()}
        mean = None if self.exact_mean is None else -self.exact_mean
        return WeightedDistribution(
            weights, self.denominator, self.is_integral, self.is_truncated, mean
        )

    def partition_values(
        self, predicate: FacePredicate
    ) -> tuple[WeightedDistribution, WeightedDistribution]:
        """Return the distributions conditional on matching `predicate`, and on not matching.

        The `denominator` of each is its total weight in this distribution.
        """
        matching: WeightByValue = {}
        nonmatching: WeightByValue = {}
        low, high = predicate.low, predicate.high
        for value, weight in self.weights.items():
            is_match = low <= value <= high and value in predicate
            (matching if is_match else nonmatching)[value] = weight
        return (
            WeightedDistribution(matching, sum(matching.values()), self.is_integral),
            WeightedDistribution(nonmatching, sum(nonmatching.values()), self.is_integral),
        )


DiceMultiset = list[tuple[WeightedDistribution, int]]
"""Independent dice, as `(distribution, count)` pairs."""


def create_constant(value: Value) -> WeightedDistribution:
    return WeightedDistribution({value: 1}, 1, type(value) is int)


def create_distribution(
    weights: WeightByValue, denominator: int, is_integral: bool = False
) -> WeightedDistribution:
    """Return a distribution that is truncated if `weights` sum to less than `denominator`."""
    return WeightedDistribution(
        weights, denominator, is_integral, sum(weights.values()) < denominator
    )


def create_uniform(faces: range, budget: CostBudget) -> WeightedDistribution:
    budget.charge_cost(estimate_storage_cost(len(faces), 0))
    return WeightedDistribution(dict.fromkeys(faces, 1), len(faces), True)


def mix_distributions(
    parts: Iterable[tuple[int, WeightedDistribution]], denominator: int, budget: CostBudget
) -> WeightedDistribution:
    """Return the mixture of `(weight, distribution)` parts, each weight out of `denominator`."""
    parts = [part for part in parts if part[0]]
    common_denominator, value_count, listed_weight, is_integral, is_truncated = 1, 0, 0, True, False
    for weight, part in parts:
        common_denominator = lcm(
            common_denominator, part.denominator // gcd(weight, part.denominator)
        )
        value_count += len(part.weights)
        listed_weight += weight
        is_integral = is_integral and part.is_integral
        is_truncated = is_truncated or part.is_truncated
    bits = common_denominator.bit_length()
    budget.charge_cost(
        3_000 + estimate_arithmetic_cost(value_count, bits, denominator.bit_length())
    )
    weights: WeightByValue = {}
    for weight, part in parts:
        accumulate_weights(
            weights, part.weights, 0, weight * common_denominator // part.denominator
        )
    mixture = WeightedDistribution(
        weights, denominator * common_denominator, is_integral, listed_weight < denominator
    )
    if is_truncated and not mixture.is_truncated:
        mixture.is_truncated = True
        means = [
            weight * mean for weight, part in parts if (mean := part.compute_mean()) is not None
        ]
        if len(means) == len(parts):
            mixture.exact_mean = Fraction(sum(means), denominator)
    return mixture


def accumulate_weights(target: dict[V, int], weights: dict[V, int], shift: V, scale: int) -> None:
    """Add `weights` to `target`, with `shift` added to each value and each weight times `scale`."""
    get_weight = target.get
    for value, weight in weights.items():
        value += shift
        target[value] = get_weight(value, 0) + weight * scale


def convolve_weights(a: dict[V, int], b: dict[V, int]) -> dict[V, int]:
    """Return the weight of each sum of a value of `a` and a value of `b`, in quadratic time."""
    if len(a) < len(b):
        a, b = b, a
    weights: dict[V, int] = {}
    get_weight, items = weights.get, a.items()
    for shift, scale in b.items():
        for value, weight in items:
            weights[value + shift] = get_weight(value + shift, 0) + weight * scale
    return weights


def compute_powers(
    weights: dict[V, int], max_exponent: int, budget: CostBudget
) -> list[dict[V, int]]:
    """Return the convolution powers of `weights`, for exponents 0 to `max_exponent`."""
    if len(weights) == 1:
        ((value, weight),) = weights.items()
        return [{value * exponent: weight**exponent} for exponent in range(max_exponent + 1)]
    powers: list[dict[V, int]] = [{0: 1}]
    bits = max(map(int.bit_length, weights.values()), default=0)
    for exponent in range(max_exponent):
        cost = estimate_arithmetic_cost(len(powers[-1]) * len(weights), bits * exponent, bits)
        budget.check_cost(cost * (max_exponent - exponent))
        budget.charge_cost(cost)
        powers.append(convolve_weights(powers[-1], weights))
    return powers


def add_distributions(
    a: WeightedDistribution, b: WeightedDistribution, budget: CostBudget
) -> WeightedDistribution:
    pair_count, bits = len(a.weights) * len(b.weights), a.bits + b.bits
    large_bits, small_bits = (a.bits, b.bits) if a.bits > b.bits else (b.bits, a.bits)
    pairwise_cost = estimate_arithmetic_cost(pair_count, large_bits, small_bits)
    if not (a.is_integral and b.is_integral):
        budget.charge_cost(2_000 + pairwise_cost * FRACTION_COST_FACTOR)
    elif pair_count < 40:
        budget.charge_cost(2_000 + pairwise_cost)
    else:
        values_a, values_b = a.get_value_range(), b.get_value_range()
        span_a, span_b = values_a.stop - values_a.start, values_b.stop - values_b.start
        # Any wider range is sparse, since it could not be stored.
        if span_a + span_b < VALUE_BOUND:
            packed_cost = estimate_product_cost(span_a * (bits + 8), span_b * (bits + 8))
            packed_cost += (400 if bits > 64 else 100) * (span_a + span_b)
            if packed_cost < pairwise_cost:
                budget.charge_cost(packed_cost + estimate_storage_cost(span_a + span_b, bits))
                slot_bytes = compute_slot_bytes(bits)
                product = pack_weights(a.weights, values_a, slot_bytes)
                product *= pack_weights(b.weights, values_b, slot_bytes)
                totals = range(values_a.start + values_b.start, values_a.stop + values_b.stop - 1)
                return _create_joint_result(unpack_weights(product, totals, slot_bytes), a, b, "+")
        budget.charge_cost(
            pairwise_cost + estimate_storage_cost(min(pair_count, span_a + span_b), bits)
        )
    return _create_joint_result(convolve_weights(a.weights, b.weights), a, b, "+")


def sum_distributions(
    parts: list[WeightedDistribution], budget: CostBudget
) -> WeightedDistribution:
    if len(parts) > 2:
        parts = sorted(parts, key=lambda part: len(part.weights))
    total = parts[0] if parts else create_constant(0)
    for part in parts[1:]:
        total = add_distributions(total, part, budget)
    return total


def apply_operator(
    symbol: str, a: WeightedDistribution, b: WeightedDistribution, budget: CostBudget
) -> WeightedDistribution:
    """Return the distribution of `a symbol b`, for a product, a division or a comparison."""
    if symbol in COMPARISONS:
        return _apply_comparison(symbol, a, b, budget)
    pair_count = len(a.weights) * len(b.weights)
    cost_factor = 1 if symbol != "/" and a.is_integral and b.is_integral else FRACTION_COST_FACTOR
    budget.charge_cost(estimate_arithmetic_cost(pair_count * cost_factor * 1.5, a.bits, b.bits))
    budget.charge_cost(estimate_storage_cost(pair_count / 3, a.bits + b.bits))
    operator, items = OPERATORS[symbol], [*a.weights.items()]
    weights: WeightByValue = {}
    for right, scale in b.weights.items():
        for left, weight in items:
            value = left * right if symbol == "*" else operator(left, right)
            if value in weights:
                weights[value] += weight * scale
            else:
                weights[value] = weight * scale
    return _create_joint_result(weights, a, b, symbol)


def _create_joint_result(
    weights: WeightByValue, a: WeightedDistribution, b: WeightedDistribution, symbol: str
) -> WeightedDistribution:
    joint = WeightedDistribution(
        weights,
        a.denominator * b.denominator,
        a.is_integral and b.is_integral and symbol != "/",
        a.is_truncated or b.is_truncated,
    )
    if joint.is_truncated and symbol in ("+", "*"):
        means = a.compute_mean(), b.compute_mean()
        if None not in means:
            joint.exact_mean = OPERATORS[symbol](*means)
    return joint


def compare_weights(a: WeightByValue, b: WeightByValue) -> tuple[int, int, int]:
    """Return the joint weights of `a < b`, `a == b` and `a > b`."""
    equal = greater = b_cumulative = 0
    for value in sorted(a.keys() | b.keys()):
        a_weight, b_weight = a.get(value, 0), b.get(value, 0)
        greater += a_weight * b_cumulative
        equal += a_weight * b_weight
        b_cumulative += b_weight
    return sum(a.values()) * b_cumulative - equal - greater, equal, greater


def _apply_comparison(
    symbol: str, a: WeightedDistribution, b: WeightedDistribution, budget: CostBudget
) -> WeightedDistribution:
    cost_factor = 4 if a.is_integral and b.is_integral else 4 * FRACTION_COST_FACTOR
    budget.charge_cost(
        estimate_arithmetic_cost((len(a.weights) + len(b.weights)) * cost_factor, a.bits, b.bits)
    )
    weights: WeightByValue = {}
    for sign, weight in zip((-1, 0, 1), compare_weights(a.weights, b.weights), strict=True):
        if weight:
            accumulate_weights(weights, {COMPARISONS[symbol](sign, 0): weight}, 0, 1)
    return _create_joint_result(weights, a, b, symbol)


def compute_extremum(
    multiset: DiceMultiset, highest: bool, budget: CostBudget
) -> WeightedDistribution:
    """Return the distribution of the maximum or, unless `highest`, the minimum."""
    bits, value_count, denominator, is_integral = 0, 0, 1, True
    for die, count in multiset:
        bits += die.bits * count
        value_count += len(die.weights)
        is_integral = is_integral and die.is_integral
    step_cost = 200 if is_integral else 200 * FRACTION_COST_FACTOR
    budget.charge_cost(
        value_count * len(multiset) * (step_cost + estimate_product_cost(bits, bits // 2))
        + estimate_storage_cost(value_count, bits)
    )
    values = [*multiset[0][0].weights]
    if len(multiset) > 1:
        values = [*{value for die, _ in multiset for value in die.weights}]
    values.sort(reverse=not highest)
    joint_cumulative: list[int] = []
    for die, count in multiset:
        denominator *= die.denominator**count
        cumulative = [w**count for w in accumulate(map(die.weights.get, values, repeat(0)))]
        joint_cumulative = (
            [*map(mul, joint_cumulative, cumulative)] if joint_cumulative else cumulative
        )
    weights: WeightByValue = {}
    previous_weight = 0
    for index, weight in enumerate(joint_cumulative):
        if weight > previous_weight:
            weights[values[index]] = weight - previous_weight
            previous_weight = weight
    return WeightedDistribution(weights, denominator, is_integral, previous_weight < denominator)
