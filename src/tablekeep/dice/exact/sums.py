"""Sums of identical dice, by recurrences that take a few steps for each total.

A die is a polynomial f, and the sum of n such dice is P = f**n. Then f P' = n f' P, which gives
each coefficient of P from the preceding ones (J. C. P. Miller's recurrence).
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import repeat
from math import gcd, log2, sqrt
from typing import cast

from tablekeep.dice.exact.cost_budget import (
    CostBudget,
    estimate_arithmetic_cost,
    estimate_storage_cost,
)
from tablekeep.dice.exact.packing import compute_slot_bytes, pack_weights, unpack_weights
from tablekeep.dice.exact.weights import (
    Polynomial,
    WeightByValue,
    WeightedDistribution,
    accumulate_weights,
    add_distributions,
    convolve_weights,
    create_constant,
)

_RecurrenceTerms = list[tuple[int, int, int]]

_MAX_PACKED_TOTALS = 300
"""Up to this many totals of 64 bits, one packed power is faster than a recurrence."""


def sum_fair_dice(
    count_by_sides: Mapping[int, int], min_total: int, budget: CostBudget
) -> WeightedDistribution:
    """Return the sum of `count_by_sides[sides]` fair dice of each size, starting at `min_total`."""
    span = dice_count = 0
    bits = 0.0
    for sides, count in count_by_sides.items():
        span += count * (sides - 1)
        dice_count += count
        bits += count * log2(sides)
    half_span = span // 2
    budget.charge_cost(
        estimate_arithmetic_cost(half_span * (1 + len(count_by_sides)), int(bits))
        + estimate_storage_cost(span, int(bits) // 2)
    )
    denominator = 1
    for sides, count in count_by_sides.items():
        denominator *= sides**count
    totals = range(min_total, min_total + span + 1)
    if dice_count == 1:
        return WeightedDistribution(dict.fromkeys(totals, 1), denominator, True)
    if bits < 63 and span < _MAX_PACKED_TOTALS:
        slot_bytes, product = compute_slot_bytes(denominator.bit_length()), 1
        for sides, count in count_by_sides.items():
            product *= int.from_bytes((1).to_bytes(slot_bytes, "little") * sides, "little") ** count
        return WeightedDistribution(unpack_weights(product, totals, slot_bytes), denominator, True)
    # With f = (1 - x**sides) / (1 - x), each coefficient needs only the sum of all preceding
    # coefficients and, for each die size, the sum of those at a multiple of `sides` before it.
    die_sizes = [
        (sides, sides * count, [0] * sides)
        for sides, count in count_by_sides.items()
        if sides <= half_span
    ]
    coefficients, previous, prefix_sum = [1], 1, 0
    for exponent in range(1, half_span + 1):
        prefix_sum += previous
        total = dice_count * prefix_sum
        for sides, factor, strided_sums in die_sizes:
            if exponent >= sides:
                strided_sums[exponent % sides] += coefficients[exponent - sides]
                total -= factor * strided_sums[exponent % sides]
        previous = total // exponent
        coefficients.append(previous)
    coefficients += reversed(coefficients[: span - half_span])
    return WeightedDistribution(dict(enumerate(coefficients, min_total)), denominator, True)


def sum_identical_dice(
    die: WeightedDistribution, dice_count: int, inverse_tolerance: int, budget: CostBudget
) -> WeightedDistribution:
    """Return the distribution of the sum of `dice_count` integer-valued dice.

    If `die` is truncated, the result may omit a further tail of 1 / `inverse_tolerance`.
    """
    if dice_count < 2:
        return die if dice_count else create_constant(0)
    weights = cast(Polynomial, die.weights)
    if die.bits * dice_count <= 64 and not die.is_truncated:
        values = die.get_value_range()
        if (values.stop - values.start) * dice_count <= _MAX_PACKED_TOTALS:
            return _compute_packed_power(die, values, dice_count, budget)
    min_value = min(weights)
    stride = gcd(*[value - min_value for value in weights]) or 1
    span = (max(weights) - min_value) // stride
    if not die.is_truncated and span == 0:
        return create_constant(min_value * dice_count)
    if (
        not die.is_truncated
        and stride == 1
        and span + 1 == len(weights)
        and len(set(weights.values())) == 1
    ):
        return sum_fair_dice({len(weights): dice_count}, min_value * dice_count, budget)
    if len(weights) ** min(dice_count, 50) < 4 * span * dice_count:
        return _sum_by_doubling(die, dice_count, budget)
    common_factor = gcd(die.denominator, *weights.values())
    polynomial = {
        (value - min_value) // stride: weight // common_factor for value, weight in weights.items()
    }
    coefficients = _compute_miller_power(
        polynomial, dice_count, inverse_tolerance if die.is_truncated else None, budget
    )
    min_total = min_value * dice_count
    totals = range(min_total, min_total + stride * len(coefficients), stride)
    mean = None if die.exact_mean is None else die.exact_mean * dice_count
    sum_weights: WeightByValue = {
        total: weight for total, weight in zip(totals, coefficients, strict=True) if weight
    }
    return WeightedDistribution(
        sum_weights, (die.denominator // common_factor) ** dice_count, True, die.is_truncated, mean
    )


def _compute_packed_power(
    die: WeightedDistribution, values: range, dice_count: int, budget: CostBudget
) -> WeightedDistribution:
    totals = range(values.start * dice_count, (values.stop - 1) * dice_count + 1)
    budget.charge_cost(estimate_storage_cost(len(totals), 0))
    slot_bytes = compute_slot_bytes(die.bits * dice_count)
    power = pack_weights(die.weights, values, slot_bytes) ** dice_count
    weights = unpack_weights(power, totals, slot_bytes)
    return WeightedDistribution(weights, die.denominator**dice_count, True)


def _sum_by_doubling(
    die: WeightedDistribution, dice_count: int, budget: CostBudget
) -> WeightedDistribution:
    if dice_count == 1:
        return die
    half = _sum_by_doubling(die, dice_count // 2, budget)
    doubled = add_distributions(half, half, budget)
    return add_distributions(doubled, die, budget) if dice_count % 2 else doubled


def _compute_miller_power(
    polynomial: Polynomial, dice_count: int, inverse_tolerance: int | None, budget: CostBudget
) -> list[int]:
    """Return the coefficients of `polynomial**dice_count`.

    With an `inverse_tolerance`, a tail of up to 1 / `inverse_tolerance` is omitted.
    """
    weight_sum, span = sum(polynomial.values()), max(polynomial)
    length = span * dice_count
    if inverse_tolerance:
        mean = _compute_first_moment(polynomial) / weight_sum
        second_moment = _compute_first_moment(_differentiate_times_x(polynomial)) / weight_sum
        length = min(length, int(mean * dice_count + 10 * sqrt(second_moment * dice_count)) + span)
    terms = _build_recurrence(polynomial, _differentiate_times_x(polynomial), dice_count, budget)
    _charge_recurrence_cost(terms, length, int(log2(weight_sum) * dice_count), budget)
    total_weight = weight_sum**dice_count
    target_weight = total_weight - (total_weight // inverse_tolerance if inverse_tolerance else 0)
    return _run_recurrence(
        terms, polynomial[0], polynomial[0] ** dice_count, target_weight, span * dice_count
    )


def sum_open_ended_dice(
    dividend: Polynomial,
    divisor: Polynomial,
    dice_count: int,
    max_explosions: int,
    inverse_tolerance: int,
    budget: CostBudget,
) -> WeightedDistribution:
    """Return the sum of `dice_count` dice with generating function `dividend / divisor`.

    The quotient is normalised to sum to 1. `divisor` has a constant term, and its other terms
    are what one explosion adds. Totals that need more than `max_explosions` explosions are
    omitted, and all listed weights are exact.
    """
    min_value, common_factor = min(dividend), gcd(*dividend.values())
    dividend = {
        exponent - min_value: coefficient // common_factor
        for exponent, coefficient in dividend.items()
    }
    dividend_sum, divisor_sum = sum(dividend.values()), sum(divisor.values())
    length = dice_count * max(dividend) + max_explosions * max(divisor)
    divisor_power = length // min(exponent for exponent in divisor if exponent)
    budget.charge_cost(estimate_arithmetic_cost(4 * len(dividend) * len(divisor), 0))
    # With P = (f / g)**n, P' / P = n (f' g - f g') / (f g).
    derivative = convolve_weights(_differentiate_times_x(dividend), divisor)
    accumulate_weights(
        derivative, convolve_weights(dividend, _differentiate_times_x(divisor)), 0, -1
    )
    polynomial = convolve_weights(dividend, divisor)
    terms = _build_recurrence(polynomial, derivative, dice_count, budget)
    scale = Fraction(divisor_sum, dividend_sum * divisor[0])
    bits = int(dice_count * log2(scale.denominator) + divisor_power * log2(divisor[0]))
    _charge_recurrence_cost(terms, length, bits, budget)
    denominator = scale.denominator**dice_count * divisor[0] ** divisor_power
    first_coefficient = (dividend[0] * scale.numerator) ** dice_count * divisor[0] ** divisor_power
    target_weight = denominator - denominator // inverse_tolerance
    coefficients = _run_recurrence(terms, polynomial[0], first_coefficient, target_weight, length)
    weights: WeightByValue = {
        total: coefficient
        for total, coefficient in enumerate(coefficients, min_value * dice_count)
        if coefficient
    }
    mean = Fraction(_compute_first_moment(dividend), dividend_sum)
    mean -= Fraction(_compute_first_moment(divisor), divisor_sum)
    return WeightedDistribution(weights, denominator, True, True, dice_count * (min_value + mean))


def _differentiate_times_x(polynomial: Polynomial) -> Polynomial:
    return {exponent: exponent * coefficient for exponent, coefficient in polynomial.items()}


def _compute_first_moment(polynomial: Polynomial) -> int:
    return sum(_differentiate_times_x(polynomial).values())


def _build_recurrence(
    polynomial: Polynomial, derivative: Polynomial, dice_count: int, budget: CostBudget
) -> _RecurrenceTerms:
    """Return terms `(j, a, b)` such that `k polynomial[0] P[k]` sums `(a - k b) P[k - j]`.

    They follow from the equation `polynomial x P' = dice_count derivative P`.
    """
    budget.charge_cost(estimate_arithmetic_cost(12 * len(polynomial), 0))
    if len(polynomial) > 4:
        # Multiplying both sides by (1 - x)**2 cancels runs of equally likely faces.
        left_side, right_side = (
            convolve_weights(side, {0: 1, 1: -2, 2: 1}) for side in (polynomial, derivative)
        )
        term_count = sum(1 for exponent in left_side if left_side[exponent] or right_side[exponent])
        if term_count < len(polynomial):
            polynomial, derivative = left_side, right_side
    return [
        (exponent, dice_count * derivative[exponent] + exponent * coefficient, coefficient)
        for exponent, coefficient in polynomial.items()
        if exponent and (coefficient or derivative[exponent])
    ]


def _charge_recurrence_cost(
    terms: _RecurrenceTerms, length: int, bits: int, budget: CostBudget
) -> None:
    factor_bits = max((intercept.bit_length() for _, intercept, _ in terms), default=0)
    budget.charge_cost(
        estimate_arithmetic_cost(length * (len(terms) + 3), bits, factor_bits)
        + estimate_storage_cost(length, bits)
    )


def _run_recurrence(
    terms: _RecurrenceTerms,
    constant_term: int,
    first_coefficient: int,
    target_weight: int,
    length: int,
) -> list[int]:
    """Return coefficients until they sum to `target_weight`, or up to exponent `length`."""
    max_lag = max((lag for lag, _, _ in terms), default=0)
    coefficients = [*repeat(0, max_lag), first_coefficient]
    target_weight -= first_coefficient
    for exponent in range(1, length + 1):
        if target_weight <= 0:
            break
        total = 0
        for lag, intercept, slope in terms:
            total += (intercept - exponent * slope) * coefficients[-lag]
        total //= exponent * constant_term
        coefficients.append(total)
        target_weight -= total
    return coefficients[max_lag:]
