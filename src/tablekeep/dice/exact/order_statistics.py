"""The sum of the dice at selected ranks of a sorted pool."""

from collections.abc import Iterator
from math import comb, prod

from tablekeep.dice.exact.cost_budget import (
    CostBudget,
    estimate_arithmetic_cost,
    estimate_storage_cost,
)
from tablekeep.dice.exact.keep_threshold import (
    ScoreFunction,
    compute_scores,
    sum_best_dice,
    sum_many_best_dice,
    sum_without_worst_dice,
)
from tablekeep.dice.exact.packed_ranks import (
    estimate_identical_ranks_cost,
    estimate_mixed_dice_cost,
    sum_best_mixed_dice,
    sum_identical_ranks,
)
from tablekeep.dice.exact.sums import sum_identical_dice
from tablekeep.dice.exact.weights import (
    FRACTION_COST_FACTOR,
    DiceMultiset,
    WeightByValue,
    WeightedDistribution,
    accumulate_weights,
    compute_extremum,
    compute_powers,
    create_constant,
    create_distribution,
    mix_distributions,
    sum_distributions,
)
from tablekeep.dice.syntax_tree import Value

_MIN_COMBINATION_COST = 30_000
"""A lower bound on the nanoseconds to enumerate and evaluate one combination of kept values."""

_THRESHOLD_STEP_COST = 3_000
"""About what `sum_best_dice` takes for each face and kept die of a small pool, in nanoseconds."""

_MAX_SPARSITY = 5
"""The range of a die's values, relative to their number, up to which packing them pays."""


def sum_kept_ranks(
    multiset: DiceMultiset,
    low: int,
    high: int,
    score_function: ScoreFunction | None,
    inverse_tolerance: int,
    budget: CostBudget,
) -> WeightedDistribution:
    """Return the distribution of the sum of ranks `low` to `high - 1`, where 0 is the lowest die.

    Each truncated tail has a probability below 1 / `inverse_tolerance`.
    """
    if len(multiset) == 1 and low < high:
        return _sum_partition_ranks(
            multiset, multiset[0][1], low, high, score_function, inverse_tolerance, budget
        )
    parts = []
    for partition in _split_by_value_range(multiset):
        pool_size = sum([count for _, count in partition])
        start, stop = max(low, 0), min(high, pool_size)
        if start < stop:
            parts.append(
                _sum_partition_ranks(
                    partition, pool_size, start, stop, score_function, inverse_tolerance, budget
                )
            )
        else:
            parts += [
                sum_identical_dice(die.map_values(lambda _: 0), count, inverse_tolerance, budget)
                for die, count in partition
                if die.is_truncated
            ]
        low, high = low - pool_size, high - pool_size
    return sum_distributions(parts, budget)


def enumerate_kept_dice(
    multiset: DiceMultiset, low: int, high: int, budget: CostBudget
) -> tuple[list[tuple[int, DiceMultiset]], int]:
    """Return each combination of values at ranks `low` to `high - 1`, and a denominator.

    A combination is a `(weight, multiset)` pair, in which every die is a constant.
    """
    values = sorted({value for die, _ in multiset for value in die.weights})
    base = high - low + 1
    kept_count = high - low
    per_die_bound = prod(
        [
            comb(len(die.weights) + min(count, kept_count), min(count, kept_count))
            for die, count in multiset
        ]
    )
    budget.check_cost(
        _MIN_COMBINATION_COST
        * min(per_die_bound, comb(len(values) + kept_count - 1, kept_count), 10**12)
    )
    budget.charge_cost(estimate_storage_cost(len(values), len(values) * base.bit_length()))
    # A combination is encoded as an integer with one digit for each value's count, so that
    # enumerating combinations reduces to computing a sum's distribution.
    digit_weights = {value: base**index for index, value in enumerate(values)}
    combinations = _sum_ranks_by_value(
        _merge_identical_dice(multiset),
        low,
        high,
        lambda value: create_constant(digit_weights[value]),
        budget,
    )
    budget.charge_cost(estimate_arithmetic_cost(len(combinations.weights) * (len(values) + 100), 0))
    dice = [create_constant(value) for value in values]

    def decode_combination(encoded: int) -> Iterator[tuple[WeightedDistribution, int]]:
        for die in dice:
            encoded, count = divmod(encoded, base)
            if count:
                yield die, count

    cases = [
        (weight, list(decode_combination(int(encoded))))
        for encoded, weight in combinations.weights.items()
    ]
    return cases, combinations.denominator


def _merge_identical_dice(multiset: DiceMultiset) -> DiceMultiset:
    entries: dict[object, tuple[WeightedDistribution, int]] = {}
    for die, count in multiset:
        if count:
            key = frozenset(die.weights.items()), die.denominator
            entries[key] = die, count + entries.get(key, (die, 0))[1]
    return list(entries.values())


def _split_by_value_range(multiset: DiceMultiset) -> list[DiceMultiset]:
    """Partition `multiset` in ascending order, so that no die can exceed one in a later part."""
    partitions: list[DiceMultiset] = []
    max_value: Value = 0
    for die, count in sorted(
        _merge_identical_dice(multiset),
        key=lambda entry: (min(entry[0].weights), max(entry[0].weights)),
    ):
        if partitions and min(die.weights) < max_value:
            partitions[-1].append((die, count))
            max_value = max(max_value, max(die.weights))
        else:
            partitions.append([(die, count)])
            max_value = max(die.weights)
    return partitions


def _sum_partition_ranks(
    multiset: DiceMultiset,
    pool_size: int,
    low: int,
    high: int,
    score_function: ScoreFunction | None,
    inverse_tolerance: int,
    budget: CostBudget,
) -> WeightedDistribution:
    kept_count, highest = high - low, high == pool_size
    includes_extreme = highest or low == 0
    if kept_count == 1 and includes_extreme:
        return _apply_score(compute_extremum(multiset, highest, budget), score_function, budget)
    if not all(die.is_integral for die, _ in multiset):
        return _sum_ranks_by_value(multiset, low, high, score_function, budget)
    if kept_count == pool_size:
        sums = [
            sum_identical_dice(
                _apply_score(die, score_function, budget),
                count,
                inverse_tolerance * pool_size,
                budget,
            )
            for die, count in multiset
        ]
        return sum_distributions(sums, budget)
    if len(multiset) == 1:
        die = multiset[0][0]
        value_span = max(die.weights) - min(die.weights)
        is_dense = value_span < _MAX_SPARSITY * len(die.weights) and not die.is_truncated
        if score_function is None and is_dense:
            cost = estimate_identical_ranks_cost(die, pool_size, low, high)
            alternative_cost = (
                _THRESHOLD_STEP_COST * kept_count * len(die.weights)
                if includes_extreme
                else _estimate_middle_ranks_cost(die, pool_size, low, high)
            )
            if cost < min(alternative_cost, budget.remaining_nanoseconds):
                budget.charge_cost(cost)
                return sum_identical_ranks(die, pool_size, low, high)
        if includes_extreme:
            if score_function is None:
                if (pool_size - kept_count + 1) ** 2 * len(die.weights) < kept_count:
                    return sum_without_worst_dice(die, pool_size, kept_count, highest, budget)
                # `sum_best_dice` is quadratic in `kept_count` if all faces but the worst are
                # equally likely, and otherwise at least cubic.
                weights = [die.weights[value] for value in sorted(die.weights, reverse=highest)]
                is_uniform = len(set(weights[:-1])) == 1 and value_span < len(weights)
                if kept_count > 4 + (10 if is_uniform else 2) * value_span:
                    return sum_many_best_dice(die, pool_size, kept_count, highest, budget)
            return sum_best_dice(
                die, pool_size, kept_count, highest, score_function, inverse_tolerance, budget
            )
    elif includes_extreme and score_function is None:
        cost = estimate_mixed_dice_cost(multiset, kept_count)
        if cost < min(_estimate_by_value_cost(multiset, kept_count), budget.remaining_nanoseconds):
            budget.charge_cost(cost)
            return sum_best_mixed_dice(multiset, kept_count, highest)
    return _sum_ranks_by_value(multiset, low, high, score_function, budget)


def _estimate_by_value_cost(multiset: DiceMultiset, kept_count: int) -> float:
    """Roughly estimate `_sum_ranks_by_value` for the best `kept_count`, to choose an algorithm."""
    face_count = sum([len(die.weights) for die, _ in multiset])
    state_count = min(
        prod([count + 1 for _, count in multiset]),
        comb(kept_count - 1 + len(multiset), len(multiset)),
        10**30,
    )
    sum_count = kept_count * face_count / len(multiset)
    return face_count * (5_000 + state_count * (1_500 + 50 * sum_count))


def _estimate_middle_ranks_cost(
    die: WeightedDistribution, pool_size: int, low: int, high: int
) -> float:
    """Roughly estimate `_sum_ranks_by_value` for identical dice, to choose an algorithm."""
    face_count, bits = len(die.weights), pool_size * die.bits
    state_count, kept_count = min(pool_size - low, high), high - low
    step_count = 30 + 8 * state_count**2 + (kept_count**3 - kept_count) * face_count / 12
    return estimate_arithmetic_cost(face_count * step_count, bits // 2, bits // 8)


def _apply_score(
    die: WeightedDistribution, score_function: ScoreFunction | None, budget: CostBudget
) -> WeightedDistribution:
    if score_function is None:
        return die
    return mix_distributions(
        [(weight, score_function(value)) for value, weight in die.weights.items()],
        die.denominator,
        budget,
    )


def _sum_ranks_by_value(
    multiset: DiceMultiset,
    low: int,
    high: int,
    score_function: ScoreFunction | None,
    budget: CostBudget,
) -> WeightedDistribution:
    """Sum any ranks of any dice, by dynamic programming over the values in sorted order.

    Each value is assigned to some of the unassigned dice, until the kept ranks are filled.
    """
    pool_size = sum([count for _, count in multiset])
    kept_count = high - low
    if not kept_count:
        listed_weight = prod([sum(die.weights.values()) ** count for die, count in multiset])
        return create_distribution(
            {0: listed_weight}, prod([die.denominator**count for die, count in multiset])
        )
    is_descending = pool_size - low < high
    skipped_count = pool_size - high if is_descending else low
    required_count = skipped_count + kept_count
    kept_count_by_assigned = [0] * skipped_count + [*range(kept_count)]
    budget.charge_cost(sum([len(die.weights) for die, _ in multiset]) * (3_000 + 200 * kept_count))
    faces = [
        (value, die_index) for die_index, (die, _) in enumerate(multiset) for value in die.weights
    ]
    faces.sort(reverse=is_descending)
    scores, score_denominator = compute_scores([value for value, _ in faces], score_function)
    bits = (
        sum([die.bits * count for die, count in multiset])
        + kept_count * (score_denominator - 1).bit_length()
    )
    cost_factor = 1 if all(die.is_integral for die, _ in multiset) else FRACTION_COST_FACTOR
    unassigned_weights = [sum(die.weights.values()) for die, _ in multiset]

    # Maps the unassigned count of each die type to the weights of the kept sum so far.
    states: dict[tuple[int, ...], WeightByValue] = {tuple(count for _, count in multiset): {0: 1}}
    total_weights: WeightByValue = {}
    for face_index, ((value, die_index), score) in enumerate(zip(faces, scores, strict=True)):
        face_weight = multiset[die_index][0].weights[value]
        unassigned_weights[die_index] -= face_weight
        # Fewest unassigned dice first, so that each state adds only to states already processed.
        transitions = sorted(
            [
                (state[die_index], state, pool_size - sum(state))
                for state in states
                if state[die_index]
            ]
        )
        entry_cost = cost_factor if len(score) == 1 else cost_factor * kept_count * len(score) // 2
        step_count = sum(
            [
                (len(states[state]) * entry_cost + 15) * min(count, required_count - assigned_count)
                for count, state, assigned_count in transitions
            ]
        )
        # Large tables of sums do not fit in the CPU cache.
        exceeds_cache = step_count > 50_000 and max(map(len, states.values())) > 50_000
        cost = estimate_arithmetic_cost(
            step_count * (6 if exceeds_cache else 1),
            bits // 2,
            bits // (8 if score_denominator == 1 else 3),
        )
        budget.charge_cost(cost + 100 * len(states))
        budget.check_cost(cost * (len(faces) - face_index) / 2)
        score_powers = compute_powers(score, kept_count, budget)
        unassigned_weight = unassigned_weights[die_index]
        for unassigned_count, state, assigned_count in transitions:
            sums = states[state] if unassigned_weight else states.pop(state)
            kept_so_far = kept_count_by_assigned[assigned_count]
            completing_weight = (face_weight + unassigned_weight) ** unassigned_count
            completing_weight -= unassigned_weight**unassigned_count
            for match_count in range(1, min(unassigned_count + 1, required_count - assigned_count)):
                remaining_count = unassigned_count - match_count
                if unassigned_weight or not remaining_count:
                    weight = comb(unassigned_count, match_count) * face_weight**match_count
                    completing_weight -= weight * unassigned_weight**remaining_count
                    next_state = (*state[:die_index], remaining_count, *state[die_index + 1 :])
                    target = states.setdefault(next_state, {})
                    newly_kept = kept_count_by_assigned[assigned_count + match_count] - kept_so_far
                    for shift, scale in score_powers[newly_kept].items():
                        accumulate_weights(target, sums, shift, scale * weight)
            if completing_weight:
                completing_weight *= prod(
                    [
                        unassigned_weights[index] ** count
                        for index, count in enumerate(state)
                        if index != die_index
                    ]
                )
                if completing_weight:
                    for shift, scale in score_powers[kept_count - kept_so_far].items():
                        accumulate_weights(total_weights, sums, shift, scale * completing_weight)
    return create_distribution(
        total_weights,
        prod([die.denominator**count for die, count in multiset]) * score_denominator**kept_count,
    )
