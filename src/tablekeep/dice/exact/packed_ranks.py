"""Sums of selected ranks of integer-valued dice, on packed polynomials.

These take few Python steps, each on a whole polynomial, so they suit totals of a narrow range.
"""

from math import comb, prod
from operator import add

from tablekeep.dice.exact.cost_budget import (
    estimate_packed_cost,
    estimate_product_cost,
    estimate_storage_cost,
)
from tablekeep.dice.exact.packing import compute_slot_bytes, unpack_weights
from tablekeep.dice.exact.weights import DiceMultiset, WeightedDistribution, create_distribution


def sum_identical_ranks(
    die: WeightedDistribution, pool_size: int, low: int, high: int
) -> WeightedDistribution:
    """Return the sum of ranks `low` to `high - 1` of `pool_size` identical dice.

    Values are taken in sorted order. `states[a]` has the outcomes of `a` dice that show the values
    so far, with each kept rank that they leave unfilled counted at the current value. Adding a
    value is a binomial transform of `states`, which takes only additions if its weight is 1.
    """
    is_descending = pool_size - low < high
    kept_count, state_count = high - low, pool_size - low if is_descending else high
    values = sorted(map(int, die.weights), reverse=is_descending)
    denominator = die.denominator**pool_size
    slot_bytes = compute_slot_bytes(denominator.bit_length())
    arrangements = [comb(pool_size, count) for count in range(state_count)]
    unfilled_counts = [min(kept_count, state_count - count) for count in range(state_count)]

    def sum_unfinished_outcomes(states: list[int], remaining_weight: int) -> int:
        """Return the outcomes in which all other dice show the values of `remaining_weight`."""
        total = 0
        for index, state in enumerate(states):
            total = total * remaining_weight + state * arrangements[index]
        return total * int(remaining_weight ** (pool_size - state_count + 1))

    states, total = [1] + [0] * (state_count - 1), 0
    remaining_weight, previous_value = sum(die.weights.values()), values[0]
    for value in values:
        shift, previous_value = abs(value - previous_value) * 8 * slot_bytes, value
        row = [state << shift * unfilled_counts[index] for index, state in enumerate(states)]
        total += sum_unfinished_outcomes(row, remaining_weight)
        weight, states = die.weights[value], []
        while row:
            states.append(row[0])
            row = [*map(add, row[1:], row if weight == 1 else [weight * item for item in row])]
        remaining_weight -= weight
        total -= sum_unfinished_outcomes(states, remaining_weight)
    totals = _list_totals(values[0], values[-1], kept_count)
    return create_distribution(unpack_weights(total, totals, slot_bytes), denominator, True)


def estimate_identical_ranks_cost(
    die: WeightedDistribution, pool_size: int, low: int, high: int
) -> float:
    state_count, bits = min(pool_size - low, high), pool_size * die.bits
    length = (high - low) * min(int(max(die.weights) - min(die.weights)), 10**15) + 1
    weight_digits = 0 if die.denominator == len(die.weights) else 1 + die.bits // 30
    pass_count = state_count * (
        state_count * (0.5 + weight_digits) + 10 + 4 * weight_digits + pool_size / 20
    )
    pass_count += (pool_size - state_count) * die.bits / 10
    return estimate_packed_cost(
        len(die.weights) * pass_count, length * bits // 2
    ) + estimate_storage_cost(length, bits * (1 + state_count // 4))


def sum_best_mixed_dice(
    multiset: DiceMultiset, kept_count: int, highest: bool
) -> WeightedDistribution:
    """Return the sum of the highest or lowest `kept_count` of dice that need not be identical.

    A boundary between two values splits each die into better faces A(x) and a worse weight w.
    In the product of every `w + y A(x)`, the coefficient of `y**b` has the outcomes with `b` better
    dice. The worst kept die has a value if `b < kept_count` at the boundary above that value, but
    not at the one below. Both x and y are packed.
    """
    values = sorted({int(value) for die, _ in multiset for value in die.weights}, reverse=highest)
    denominator = prod([die.denominator**count for die, count in multiset])
    slot_bytes = compute_slot_bytes(denominator.bit_length())
    totals = _list_totals(values[-1], values[0], kept_count)
    y_shift = len(totals) * 8 * slot_bytes
    y_mask, product_mask = (1 << y_shift) - 1, (1 << y_shift * kept_count) - 1
    better_parts = [0] * len(multiset)
    worse_weights = [sum(die.weights.values()) for die, _ in multiset]
    total, better_shift = 0, 0
    for value in values:
        shift, product = abs(value - values[-1]) * 8 * slot_bytes, 1
        for index, (die, count) in enumerate(multiset):
            better_part, worse_weight = better_parts[index], worse_weights[index]
            for _ in range(count):
                product = product * worse_weight + (product * better_part << y_shift & product_mask)
            if weight := die.weights.get(value):
                better_parts[index] += weight << shift
                worse_weights[index] -= weight
        for tie_count in range(kept_count, 0, -1):
            outcomes, product = product & y_mask, product >> y_shift
            total += outcomes << shift * tie_count
            if better_shift:
                total -= outcomes << better_shift * tie_count
        better_shift = shift
    return create_distribution(unpack_weights(total, totals, slot_bytes), denominator, True)


def estimate_mixed_dice_cost(multiset: DiceMultiset, kept_count: int) -> float:
    values = {value for die, _ in multiset for value in die.weights}
    span = min(int(max(values) - min(values)), 10**15) + 1
    pool_size = sum([count for _, count in multiset])
    bits = sum([die.bits * count for die, count in multiset])
    product_bits = kept_count * kept_count * span * bits
    step_cost = estimate_product_cost(product_bits // 2, span * bits)
    step_cost += estimate_packed_cost(6, product_bits)
    return len(values) * (pool_size + kept_count) * step_cost + estimate_storage_cost(
        span * kept_count, bits * kept_count
    )


def _list_totals(first_value: int, last_value: int, dice_count: int) -> range:
    step = 1 if first_value <= last_value else -1
    return range(first_value * dice_count, last_value * dice_count + step, step)
