"""Keeping the highest or lowest of identical dice, by conditioning on a threshold value.

"Better" means higher when keeping the highest, and lower when keeping the lowest.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from itertools import accumulate, count
from math import comb, lcm
from operator import add, mul

from tablekeep.dice.exact.cost_budget import (
    CostBudget,
    estimate_arithmetic_cost,
    estimate_product_cost,
    estimate_storage_cost,
)
from tablekeep.dice.exact.sums import sum_identical_dice
from tablekeep.dice.exact.weights import (
    Polynomial,
    WeightByValue,
    WeightedDistribution,
    accumulate_weights,
    compute_powers,
    convolve_weights,
    create_distribution,
)
from tablekeep.dice.syntax_tree import Value

ScoreFunction = Callable[[Value], WeightedDistribution]
"""Maps a kept die's value to the distribution of its contribution to the total. Where it is
optional, None means the identity."""


def compute_scores(
    values: list[Value], score_function: ScoreFunction | None
) -> tuple[list[WeightByValue], int]:
    """Return the weights of each value's score, and their common denominator."""
    if score_function is None:
        return [{value: 1} for value in values], 1
    distributions = [score_function(value) for value in values]
    score_denominator = lcm(*[score.denominator for score in distributions])
    scores = [
        convolve_weights(score.weights, {0: score_denominator // score.denominator})
        for score in distributions
    ]
    return scores, score_denominator


class _ThresholdWeigher:
    """Weighs the outcomes in which a value is the worst of `kept_count` kept from `pool_size`."""

    def __init__(self, pool_size: int, kept_count: int) -> None:
        self.kept_count = kept_count
        self._dropped_count = dropped_count = pool_size - kept_count
        # For 1, 2... kept ties: the ways to choose the better dice, and one too many worse dice.
        arrangements, excess_arrangements = comb(pool_size, kept_count - 1), 1
        self._arrangements = []
        for tie_count in range(1, kept_count + 1):
            self._arrangements.append((arrangements, excess_arrangements))
            arrangements = (
                arrangements * (kept_count - tie_count) // (dropped_count + tie_count + 1)
            )
            excess_arrangements = excess_arrangements * (dropped_count + tie_count) // tie_count

    def compute_weights(self, tie_weight: int, worse_weight: int) -> list[int]:
        """Return the weight for each number of better dice, without the better dice's own."""
        # At most `_dropped_count` of the other dice may be worse. Each additional die adds the
        # case of exactly one too many, which is subtracted.
        at_most_weight = tie_weight + worse_weight
        other_dice_weight = at_most_weight**self._dropped_count
        excess_weight = worse_weight ** (self._dropped_count + 1)
        weights = []
        for arrangements, excess_arrangements in self._arrangements:
            other_dice_weight *= at_most_weight
            other_dice_weight -= excess_weight * excess_arrangements
            weights.append(arrangements * other_dice_weight)
            if tie_weight != 1:
                excess_weight *= tie_weight
        weights.reverse()
        return weights


class _ThresholdCase:
    """The case in which the worst kept die has one particular value, which scores `score`.

    That value has `tie_weight`, and all worse values have `worse_weight`. Better values form a
    polynomial A, stored as (1 - x) A, which is sparse because runs of equally likely faces
    cancel. It is split into `adjacent_term`, its lowest `(exponent, weight)`, and `shared_terms`,
    which consecutive cases have in common.
    """

    __slots__ = ("adjacent_term", "score", "shared_terms", "tie_weight", "worse_weight")

    def __init__(
        self, score: Polynomial, tie_weight: int, worse_weight: int, better_terms: Polynomial
    ) -> None:
        self.score = score
        self.tie_weight = tie_weight
        self.worse_weight = worse_weight
        self.shared_terms = dict(better_terms)
        exponent = min(better_terms, default=0)
        self.adjacent_term = exponent, self.shared_terms.pop(exponent, 0)

    @property
    def is_uniform(self) -> bool:
        """Whether the score is constant, and the better values are one run of equal weight."""
        return len(self.score) == len(self.shared_terms) == 1


def sum_best_dice(
    die: WeightedDistribution,
    pool_size: int,
    kept_count: int,
    highest: bool,
    score_function: ScoreFunction | None,
    inverse_tolerance: int,
    budget: CostBudget,
) -> WeightedDistribution:
    """Return the sum of the best `kept_count` of `pool_size` integer-valued dice.

    If `a` dice are better than the worst kept die, their sum is A**a. It is expanded while still
    multiplied by (1 - x)**a, so that all cases share the prefix sums that divide by it.
    """
    budget.charge_cost(len(die.weights) * kept_count * 1_000)
    values = sorted(die.weights, reverse=highest)
    raw_scores, score_denominator = compute_scores(values, score_function)
    # Exponents count from the worst score, where the weights are smallest.
    direction = 1 if highest else -1
    worst_score = int(min(map(min, raw_scores)) if highest else max(map(max, raw_scores)))
    scores = [
        {(int(score) - worst_score) * direction: weight for score, weight in terms.items()}
        for terms in raw_scores
    ]
    length = kept_count * max(map(max, scores)) + 1
    score_bits = (score_denominator - 1).bit_length()
    bits = pool_size * die.bits + kept_count * score_bits
    cases = _build_threshold_cases([die.weights[value] for value in values], scores, budget)
    if die.is_truncated:
        cases = [
            case
            for case in cases
            if not _is_negligible(case, die, pool_size, kept_count, inverse_tolerance, budget)
        ]
        if highest and score_function is None and cases:
            # One die, or the worst kept die, reaches these totals only with a probability near
            # the tolerance. `compute_distribution` tightens that if too much weight is omitted.
            improbable_total = max(min(scores[0]), kept_count * min(cases[0].score))
            length = min(length, improbable_total * 3 // 2 + 1)
    budget.charge_cost(
        estimate_arithmetic_cost(
            _estimate_multiplications(cases, kept_count, length),
            bits // 2,
            kept_count * (die.bits + 2 * score_bits) // 4,
        )
        + estimate_storage_cost(length, bits)
    )
    budget.charge_cost(len(cases) * estimate_product_cost(bits, bits))

    weigher = _ThresholdWeigher(pool_size, kept_count)
    coefficients = [0] * (kept_count * (max(map(max, scores)) + 1) + 1)
    rows = _expand_cases([case for case in cases if not case.is_uniform], weigher, length, budget)
    runs = [_prepare_run(case, weigher) for case in cases if case.is_uniform]
    # The coefficients of (1 - x)**better_count.
    binomials = [comb(kept_count, index) * (-1) ** index for index in range(kept_count + 1)]
    for better_count in reversed(range(kept_count)):
        coefficients = [*accumulate(coefficients)]
        binomials = [*accumulate(binomials[:-1])]
        if row := rows.pop(better_count, None):
            coefficients[:length] = map(add, coefficients, row)
        for score, run_start, run_length, weights in runs:
            exponent = score * (kept_count - better_count) + run_start * better_count
            weight = weights[better_count]
            for binomial in binomials:
                coefficients[exponent] += binomial * weight
                exponent += run_length
    totals = count(worst_score * kept_count, direction)
    total_weights: WeightByValue = {
        total: weight
        for total, weight in zip(totals, coefficients[:length], strict=False)
        if weight
    }
    return create_distribution(
        total_weights, die.denominator**pool_size * score_denominator**kept_count, True
    )


def _prepare_run(
    case: _ThresholdCase, weigher: _ThresholdWeigher
) -> tuple[int, int, int, list[int]]:
    """Return a uniform case's score, the start and length of its run, and its scaled weights."""
    ((score, score_weight),), (run_start, face_weight) = case.score.items(), case.adjacent_term
    weights = weigher.compute_weights(case.tie_weight, case.worse_weight)
    if face_weight != 1 or score_weight != 1:
        weights = [
            weight * (face_weight**index * score_weight ** (len(weights) - index))
            for index, weight in enumerate(weights)
        ]
    return score, run_start, min(case.shared_terms) - run_start, weights


def _expand_cases(
    cases: list[_ThresholdCase], weigher: _ThresholdWeigher, length: int, budget: CostBudget
) -> dict[int, list[int]]:
    """Map `a` to the first `length` coefficients of the outcomes with `a` better dice.

    These are still multiplied by (1 - x)**a.
    """
    kept_count = weigher.kept_count
    rows: dict[int, list[int]] = defaultdict(lambda: [0] * length)
    shared_terms, shared_powers = None, []
    for case in cases:
        if case.shared_terms != shared_terms:
            shared_terms = case.shared_terms
            shared_powers = [
                sorted(terms.items())
                for terms in compute_powers(shared_terms, kept_count - 1, budget)
            ]
        tie_powers = compute_powers(case.score, kept_count, budget)
        adjacent_exponent, adjacent_weight = case.adjacent_term
        weights = weigher.compute_weights(case.tie_weight, case.worse_weight)
        for better_count, weight in enumerate(weights if adjacent_weight else weights[:1]):
            row = rows[better_count]
            for shift, scale in tie_powers[kept_count - better_count].items():
                scale *= weight
                # The binomial expansion of (adjacent term + shared terms)**better_count.
                for shared_count in range(better_count, -1, -1):
                    for exponent, coefficient in shared_powers[shared_count]:
                        exponent += shift
                        if exponent >= length:
                            break
                        row[exponent] += coefficient * scale
                    shift += adjacent_exponent
                    scale *= adjacent_weight * shared_count
                    scale //= better_count - shared_count + 1
    return rows


def _build_threshold_cases(
    tie_weights: list[int], scores: list[Polynomial], budget: CostBudget
) -> list[_ThresholdCase]:
    cases, worse_weight = [], sum(tie_weights)
    better_terms: Polynomial = {}
    for tie_weight, score in zip(tie_weights, scores, strict=True):
        budget.charge_cost(100 * len(better_terms) + 400 * len(score))
        worse_weight -= tie_weight
        cases.append(_ThresholdCase(score, tie_weight, worse_weight, better_terms))
        for exponent, weight in score.items():
            for term_exponent, delta in (
                (exponent, weight * tie_weight),
                (exponent + 1, -weight * tie_weight),
            ):
                better_terms[term_exponent] = better_terms.get(term_exponent, 0) + delta
                if not better_terms[term_exponent]:
                    del better_terms[term_exponent]
    return cases


def _is_negligible(
    case: _ThresholdCase,
    die: WeightedDistribution,
    pool_size: int,
    kept_count: int,
    inverse_tolerance: int,
    budget: CostBudget,
) -> bool:
    """Return whether the good dice or the bad dice that `case` needs are too improbable."""
    budget.charge_cost(4 * estimate_product_cost(pool_size * die.bits, pool_size * die.bits // 2))
    requirements = (
        (die.denominator - case.worse_weight, kept_count),
        (case.tie_weight + case.worse_weight, pool_size - kept_count + 1),
    )
    return any(
        comb(pool_size, dice_count) * weight**dice_count * inverse_tolerance * len(die.weights)
        < die.denominator**dice_count
        for weight, dice_count in requirements
    )


def _estimate_multiplications(cases: list[_ThresholdCase], kept_count: int, length: int) -> float:
    """Estimate the multiplications in `sum_best_dice`, excluding `compute_powers`."""
    step_count = kept_count * length * 0.3
    for case in cases:
        if case.is_uniform:
            step_count += kept_count * (kept_count / 2 + 4)
            continue
        # The terms in all powers of `shared_terms`: the lower of a sparse and a dense bound.
        term_count = min(
            comb(kept_count + len(case.shared_terms) - 1, kept_count - 1), kept_count * length // 3
        )
        score_span = kept_count * (max(case.score) - min(case.score)) // 3 + 1
        step_count += (term_count + 2 * kept_count) * kept_count / 3 * score_span
    return step_count


def sum_without_worst_dice(
    die: WeightedDistribution, pool_size: int, kept_count: int, highest: bool, budget: CostBudget
) -> WeightedDistribution:
    """Like `sum_best_dice`, but conditioned on the best dropped value: faster if few are dropped.

    For each number of dice worse than that value, all the others are at least as good. The
    outcomes in which too few of those equal it are subtracted.
    """
    dropped_count, bits = pool_size - kept_count, pool_size * die.bits
    values = sorted(die.weights, reverse=highest)
    length = pool_size * int(max(values) - min(values)) // 2 + 1
    budget.charge_cost(
        estimate_arithmetic_cost(
            len(values) * (dropped_count + 1) ** 2 * length / 2, bits // 2, dropped_count * 20
        )
    )
    budget.check_cost(len(values) * dropped_count * estimate_storage_cost(length, bits // 4))
    total_weights: WeightByValue = {}
    at_least_faces: WeightByValue = {}
    better_sums: list[WeightByValue] = [{}] * dropped_count
    worse_weight = sum(die.weights.values())
    for value in values:
        tie_weight = at_least_faces[value] = die.weights[value]
        worse_weight -= tie_weight
        at_least_sums = [
            _sum_restricted_dice(at_least_faces, pool_size - worse_count, budget)
            for worse_count in range(dropped_count)
        ]
        for worse_count in range(dropped_count):
            weight = comb(pool_size, worse_count) * worse_weight**worse_count
            accumulate_weights(
                total_weights,
                at_least_sums[worse_count],
                (worse_count - dropped_count) * value,
                weight,
            )
            for tie_count in range(dropped_count - worse_count):
                excluded_weight = (
                    weight * comb(pool_size - worse_count, tie_count) * tie_weight**tie_count
                )
                accumulate_weights(
                    total_weights,
                    better_sums[worse_count + tie_count],
                    (worse_count + tie_count - dropped_count) * value,
                    -excluded_weight,
                )
        better_sums = at_least_sums
    return create_distribution(
        {total: weight for total, weight in total_weights.items() if weight},
        die.denominator**pool_size,
    )


def sum_many_best_dice(
    die: WeightedDistribution, pool_size: int, kept_count: int, highest: bool, budget: CostBudget
) -> WeightedDistribution:
    """Like `sum_best_dice`, but linear in `kept_count`: faster if that far exceeds the faces.

    Take n dice with k kept, and a worst kept value of weight c, with weight w for worse values.
    Let U(x) be the better values, by their distance from it, and s = c + w. The kept dice's total
    distance G(x) satisfies (U + s) G' - n U' G = R', where
    R = C(n, k) (w**(n - k + 1) (U + c)**k - s**(n - k + 1) U**k).
    Each coefficient of G follows from the few before it.
    """
    values, direction = sorted(map(int, die.weights), reverse=highest), 1 if highest else -1
    bits, max_distance = pool_size * die.bits, abs(values[0] - values[-1])
    coefficient_count = len(values) * kept_count * max_distance / 2
    budget.charge_cost(
        estimate_arithmetic_cost(coefficient_count * (max_distance + 10), bits, 30)
        + estimate_arithmetic_cost(2 * coefficient_count, bits // 2, bits // 2)
        + estimate_storage_cost(kept_count * max_distance, bits)
    )
    total_weights: WeightByValue = {}
    at_least_faces: WeightByValue = {}
    better_sums: WeightByValue = {}
    worse_weight, arrangements = sum(die.weights.values()), comb(pool_size, kept_count)
    weigher = _ThresholdWeigher(pool_size, kept_count)
    for value in values:
        at_most_weight = worse_weight
        tie_weight = at_least_faces[value] = die.weights[value]
        worse_weight -= tie_weight
        at_least_sums = _sum_restricted_dice(at_least_faces, kept_count, budget)
        at_least_scale = arrangements * worse_weight ** (pool_size - kept_count + 1)
        better_scale = arrangements * at_most_weight ** (pool_size - kept_count + 1)
        distances = range(1, abs(values[0] - value) + 1)
        better_weights = [die.weights.get(value + direction * d, 0) for d in distances]
        moments = [(pool_size + 1) * d * w for d, w in zip(distances, better_weights, strict=True)]
        coefficient = weigher.compute_weights(tie_weight, worse_weight)[0]
        previous_coefficients: deque[int] = deque(maxlen=len(distances))
        for index in range((kept_count - 1) * len(distances) + 1):
            total = value * kept_count + direction * index
            if index:
                source = at_least_scale * at_least_sums.get(total, 0)
                source -= better_scale * better_sums.get(total, 0)
                factors = [m - index * w for m, w in zip(moments, better_weights, strict=True)]
                coefficient = index * source + sum(map(mul, factors, previous_coefficients))
                coefficient //= index * at_most_weight
            previous_coefficients.appendleft(coefficient)
            if coefficient:
                total_weights[total] = total_weights.get(total, 0) + coefficient
        better_sums = at_least_sums
    return create_distribution(total_weights, die.denominator**pool_size)


def _sum_restricted_dice(
    face_weights: WeightByValue, dice_count: int, budget: CostBudget
) -> WeightByValue:
    """Return the weight of each sum of `dice_count` dice that show only `face_weights`' faces."""
    weight_sum = sum(face_weights.values())
    distribution = sum_identical_dice(
        WeightedDistribution(face_weights, weight_sum), dice_count, 0, budget
    )
    scale = weight_sum**dice_count // distribution.denominator
    return (
        distribution.weights if scale == 1 else convolve_weights(distribution.weights, {0: scale})
    )
