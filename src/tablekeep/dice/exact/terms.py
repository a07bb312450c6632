"""The distribution of one dice term, with any modifiers.

Dice are independent until a keep or drop, so a pool is a multiset of die distributions.
Rerolling, clamping and compounding map one distribution to another. Exploding splits a multiset
into cases by the number of explosions. Only a keep that is followed by another needs the kept
values enumerated.
"""

from fractions import Fraction
from itertools import product
from math import comb, gcd, prod

from tablekeep.dice.errors import MAX_DICE
from tablekeep.dice.exact.cost_budget import (
    BudgetExceededError,
    CostBudget,
    estimate_arithmetic_cost,
)
from tablekeep.dice.exact.order_statistics import enumerate_kept_dice, sum_kept_ranks
from tablekeep.dice.exact.sums import sum_identical_dice, sum_open_ended_dice
from tablekeep.dice.exact.weights import (
    DiceMultiset,
    Polynomial,
    WeightByValue,
    WeightedDistribution,
    accumulate_weights,
    add_distributions,
    convolve_weights,
    create_constant,
    create_uniform,
    mix_distributions,
    sum_distributions,
)
from tablekeep.dice.syntax_tree import (
    Clamp,
    DiceNode,
    Explode,
    FacePredicate,
    Keep,
    Modifier,
    Reroll,
    Value,
    compute_kept_ranks,
)

Modifiers = tuple[Modifier, ...]
WeightedCases = tuple[list[tuple[int, DiceMultiset]], int]
"""`(weight, multiset)` pairs, and the denominator of the weights."""

_MAX_EXPLODE_MODIFIERS = 50
"""Each explosion modifier multiplies the cases, and takes a level of recursion."""

_MAX_DENOMINATOR_OVERHEAD = 10
"""The factor by which the fast recurrence may lengthen a denominator beyond what is needed."""

_MAX_UNTRUNCATED_KEPT_DICE = 100
"""Up to this many kept dice, explosions are enumerated until more cannot change the total."""


class TermEvaluator:
    """Evaluates one term. Each truncated tail has a probability below 1 / `inverse_tolerance`."""

    def __init__(self, term: DiceNode, inverse_tolerance: int, budget: CostBudget) -> None:
        self.term = term
        self.inverse_tolerance = inverse_tolerance
        self.budget = budget
        self.fair_die = create_uniform(term.faces, budget)
        self._score_cache: dict[tuple[Value, int], WeightedDistribution] = {}

    def evaluate_term(self, count: int) -> WeightedDistribution:
        """Return the term's distribution when it starts with `count` dice."""
        if not count:
            return create_constant(0)
        modifiers = self.term.modifiers
        modifier_types = [*map(type, modifiers)]
        if modifier_types.count(Explode) > _MAX_EXPLODE_MODIFIERS:
            raise BudgetExceededError
        if Keep not in modifier_types:
            return self._sum_dice(self.fair_die, count, modifiers, self.inverse_tolerance)
        return self._evaluate_pool([(self.fair_die, count)], modifiers, self.inverse_tolerance)

    def _evaluate_pool(
        self, multiset: DiceMultiset, modifiers: Modifiers, inverse_tolerance: int
    ) -> WeightedDistribution:
        if Keep not in map(type, modifiers):
            part_inverse_tolerance = inverse_tolerance * len(multiset)
            sums = [
                self._sum_dice(die, count, modifiers, part_inverse_tolerance)
                for die, count in multiset
            ]
            return sum_distributions(sums, self.budget)
        pool_size = sum([count for _, count in multiset])
        if not pool_size:
            return create_constant(0)
        while type(modifiers[0]) is not Keep and _is_per_die_modifier(modifiers[0]):
            multiset = [
                (self._apply_modifier(die, modifiers[0], inverse_tolerance * pool_size), count)
                for die, count in multiset
            ]
            modifiers = modifiers[1:]
        if isinstance(modifiers[0], Explode):
            later_modifiers = modifiers[1:]
            cases, denominator = self._enumerate_explosions(
                multiset, modifiers[0], later_modifiers[0], inverse_tolerance
            )
        else:
            keeps = []
            for modifier in modifiers:
                if type(modifier) is not Keep:
                    break
                keeps.append(modifier)
            later_modifiers = modifiers[len(keeps) :]
            low, high = compute_kept_ranks(keeps, pool_size)
            if not later_modifiers or Keep not in map(type, later_modifiers):
                score_function = (
                    (lambda value: self._score_value(value, later_modifiers))
                    if later_modifiers or self.term.success_count
                    else None
                )
                return sum_kept_ranks(
                    multiset, low, high, score_function, inverse_tolerance, self.budget
                )
            cases, denominator = enumerate_kept_dice(multiset, low, high, self.budget)
        totals = []
        for weight, case in self.budget.iterate_cases(cases):
            # An improbable case can be truncated with a proportionally larger tolerance.
            case_inverse_tolerance = max(2, inverse_tolerance * weight * len(cases) // denominator)
            totals.append(
                (weight, self._evaluate_pool(case, later_modifiers, case_inverse_tolerance))
            )
        return mix_distributions(totals, denominator, self.budget)

    def _score_value(self, value: Value, modifiers: Modifiers) -> WeightedDistribution:
        key = value, len(modifiers)
        if key not in self._score_cache:
            self._score_cache[key] = self._sum_dice(
                create_constant(value), 1, modifiers, self.inverse_tolerance * 100
            )
        return self._score_cache[key]

    def _sum_dice(
        self, die: WeightedDistribution, count: int, modifiers: Modifiers, inverse_tolerance: int
    ) -> WeightedDistribution:
        """Return the sum of `count` identical dice under `modifiers` that include no `Keep`."""
        budget, success_count = self.budget, self.term.success_count
        budget.charge_cost(2_000 + 300 * len(die.weights))
        if not count or not die.weights:
            return create_constant(0)
        for applied_count, modifier in enumerate(modifiers, 1):
            if isinstance(modifier, Explode):
                later_modifiers = modifiers[applied_count:]
                # If nothing follows, compounding and exploding have the same distribution.
                if modifier.style != "compound" or not (later_modifiers or success_count):
                    return self._sum_exploding_dice(
                        die, count, modifier, later_modifiers, inverse_tolerance
                    )
            die = self._apply_modifier(die, modifier, inverse_tolerance * count)
        return sum_identical_dice(
            die.map_values(success_count.score_die) if success_count else die,
            count,
            inverse_tolerance,
            budget,
        )

    def _sum_exploding_dice(
        self,
        die: WeightedDistribution,
        count: int,
        explode: Explode,
        later_modifiers: Modifiers,
        inverse_tolerance: int,
    ) -> WeightedDistribution:
        budget, die_inverse_tolerance = self.budget, inverse_tolerance * count
        matching, nonmatching = die.partition_values(explode.predicate)
        if not matching.weights:
            return self._sum_dice(die, count, later_modifiers, inverse_tolerance)
        repeat_die, final_die = self._split_extra_die(explode)
        repeat_ratio = repeat_die.denominator // final_die.denominator
        repeat_inverse_tolerance = die_inverse_tolerance * (1 + repeat_ratio)
        repeat_score = self._sum_dice(repeat_die, 1, later_modifiers, repeat_inverse_tolerance)
        final_score = self._sum_dice(final_die, 1, later_modifiers, die_inverse_tolerance)
        if die is self.fair_die and not (explode.penalty or explode.once):
            # Each chain is any number of exploding faces, then one face that does not explode.
            unexploded, chain_ends = (0, create_constant(0)), (1, final_score)
        else:
            unexploded_score = self._sum_dice(
                nonmatching, 1, later_modifiers, die_inverse_tolerance
            )
            first_score = self._sum_dice(matching, 1, later_modifiers, die_inverse_tolerance)
            unexploded = nonmatching.denominator, unexploded_score
            chain_ends = matching.denominator, add_distributions(first_score, final_score, budget)
        is_finite = not (
            die.is_truncated
            or repeat_score.is_truncated
            or chain_ends[1].is_truncated
            or unexploded[1].is_truncated
        )
        if is_finite and min(repeat_score.weights) > 0 and count * len(repeat_score.weights) > 1:
            dividend, divisor = self._build_quotient(
                unexploded, chain_ends, repeat_die, repeat_score
            )
            explosion_weights, _ = self._compute_explosion_weights(
                count, repeat_die.denominator, inverse_tolerance, None
            )
            max_explosions = len(explosion_weights)
            # Every explosion that fits within `max_span` enlarges the denominator.
            max_span = count * (max(dividend) - min(dividend)) + max_explosions * max(divisor)
            min_span = (count + max_explosions) * min(repeat_score.weights)
            if max_span <= _MAX_DENOMINATOR_OVERHEAD * min_span:
                return sum_open_ended_dice(
                    dividend, divisor, count, max_explosions, inverse_tolerance, budget
                )
        if not unexploded[0] and not die.is_truncated:
            repeats_sum = self._sum_repeat_explosions(
                repeat_score, count, repeat_die.denominator, inverse_tolerance
            )
            return add_distributions(
                sum_identical_dice(chain_ends[1], count, inverse_tolerance, budget),
                repeats_sum,
                budget,
            )
        repeats_sum = self._sum_repeat_explosions(
            repeat_score, 1, repeat_die.denominator, die_inverse_tolerance
        )
        exploded = chain_ends[0], add_distributions(chain_ends[1], repeats_sum, budget)
        die_total = mix_distributions([exploded, unexploded], die.denominator, budget)
        return sum_identical_dice(die_total, count, inverse_tolerance, budget)

    def _build_quotient(
        self,
        unexploded: tuple[int, WeightedDistribution],
        chain_ends: tuple[int, WeightedDistribution],
        repeat_die: WeightedDistribution,
        repeat_score: WeightedDistribution,
    ) -> tuple[Polynomial, Polynomial]:
        """Return one exploding die's generating function as `(dividend, divisor)`, up to a factor.

        `unexploded` is the weight and score of a die that does not explode. `chain_ends` is the
        weight of one that does, and the score of its chain's first and last dice. Each
        `repeat_die` between those adds `repeat_score`.
        """
        (unexploded_weight, unexploded_score), (ends_weight, ends_score) = unexploded, chain_ends
        sides, exploding_weight = self.fair_die.denominator, repeat_die.denominator
        self.budget.charge_cost(
            estimate_arithmetic_cost(
                2 * (len(unexploded_score.weights) + 1) * (len(repeat_score.weights) + 2), 0
            )
        )
        divisor: WeightByValue = {0: sides * repeat_score.denominator}
        accumulate_weights(divisor, repeat_score.weights, 0, -exploding_weight)
        unexploded_scale = unexploded_weight * ends_score.denominator
        dividend = convolve_weights(
            convolve_weights(unexploded_score.weights, {0: unexploded_scale}), divisor
        )
        final_weight = (sides - exploding_weight) * repeat_score.denominator
        ends_scale = ends_weight * unexploded_score.denominator * final_weight
        accumulate_weights(dividend, ends_score.weights, 0, ends_scale)
        common_factor = gcd(*divisor.values())
        return (
            {int(exponent): weight for exponent, weight in dividend.items() if weight},
            {int(exponent): weight // common_factor for exponent, weight in divisor.items()},
        )

    def _apply_modifier(
        self, die: WeightedDistribution, modifier: Modifier, inverse_tolerance: int
    ) -> WeightedDistribution:
        """Return the distribution of `die` after a reroll, a clamp or a compounding explosion."""
        budget = self.budget
        budget.charge_cost(2_000 + estimate_arithmetic_cost(3 * len(die.weights), die.bits))
        if isinstance(modifier, Clamp):
            return die.map_values(modifier.clamp_value)
        assert not isinstance(modifier, Keep)
        if die is self.fair_die and type(modifier) is Reroll and modifier.once:
            return _reroll_fair_die_once(self.term.faces, modifier.predicate)
        matching, nonmatching = die.partition_values(modifier.predicate)
        if not matching.weights:
            return die
        if isinstance(modifier, Reroll):
            budget.charge_cost(estimate_arithmetic_cost(3 * len(self.fair_die.weights), 0))
            replacement = (
                self.fair_die
                if modifier.once
                else self.fair_die.partition_values(modifier.predicate)[1]
            )
            if die is self.fair_die and not modifier.once:
                return replacement
        else:
            repeat_die, final_die = self._split_extra_die(modifier)
            repeats_sum = self._sum_repeat_explosions(
                repeat_die, 1, repeat_die.denominator, inverse_tolerance
            )
            replacement = sum_distributions([matching, repeats_sum, final_die], budget)
        return mix_distributions(
            [(matching.denominator, replacement), (nonmatching.denominator, nonmatching)],
            die.denominator,
            budget,
        )

    def _split_extra_die(
        self, explode: Explode
    ) -> tuple[WeightedDistribution, WeightedDistribution]:
        """Return an extra die's distribution conditional on exploding, and on not exploding."""
        self.budget.charge_cost(estimate_arithmetic_cost(4 * len(self.fair_die.weights), 0))
        if explode.once:
            repeat_die, final_die = WeightedDistribution({}, 0), self.fair_die
        else:
            repeat_die, final_die = self.fair_die.partition_values(explode.predicate)
        return repeat_die.shift_values(-explode.penalty), final_die.shift_values(-explode.penalty)

    def _sum_repeat_explosions(
        self, die: WeightedDistribution, count: int, exploding_weight: int, inverse_tolerance: int
    ) -> WeightedDistribution:
        """Return the sum of the dice that explode in `count` chains, each distributed as `die`."""
        if not exploding_weight or (not die.is_truncated and die.weights.keys() == {0}):
            return create_constant(0)
        weights, denominator = self._compute_explosion_weights(
            count, exploding_weight, inverse_tolerance, None
        )
        span = int(max(die.weights) - min(die.weights))
        outcome_count = len(weights) ** 2 * span / 2
        self.budget.check_cost(
            estimate_arithmetic_cost(
                outcome_count * 3, denominator.bit_length(), die.bits * len(weights)
            )
        )
        totals = [create_constant(0)]
        for _ in weights[1:]:
            totals.append(add_distributions(totals[-1], die, self.budget))
        repeats_sum = mix_distributions(zip(weights, totals, strict=True), denominator, self.budget)
        if (mean := die.compute_mean()) is not None:
            repeats_sum.exact_mean = mean * Fraction(
                count * exploding_weight, self.fair_die.denominator - exploding_weight
            )
        return repeats_sum

    def _compute_explosion_weights(
        self, count: int, exploding_weight: int, inverse_tolerance: int, max_explosions: int | None
    ) -> tuple[list[int], int]:
        """Return the weights of 0, 1, 2... explosions in `count` chains, and their denominator.

        Unless `max_explosions` is None, the last weight is that of `max_explosions` or more.
        """
        if not count or not exploding_weight:
            return [1], 1
        common_factor = gcd(exploding_weight, self.fair_die.denominator)
        sides = self.fair_die.denominator // common_factor
        exploding_weight = exploding_weight // common_factor
        final_weight = sides - exploding_weight
        if max_explosions is None and (count + 10) * exploding_weight > MAX_DICE * final_weight:
            raise BudgetExceededError
        weight, denominator = final_weight**count, sides**count
        weights, tail_weight = [weight], denominator - weight
        while (
            len(weights) < max_explosions
            if max_explosions is not None
            else tail_weight * inverse_tolerance >= denominator
        ):
            bits = denominator.bit_length()
            self.budget.charge_cost(estimate_arithmetic_cost(20, bits, bits // 20))
            weight = weight * exploding_weight * (count + len(weights) - 1) // len(weights)
            tail_weight, denominator = tail_weight * sides - weight, denominator * sides
            weights.append(weight)
        scale = 1
        for index in reversed(range(len(weights))):
            weights[index] *= scale
            scale *= sides
        return weights if max_explosions is None else [*weights, tail_weight], denominator

    def _enumerate_explosions(
        self,
        multiset: DiceMultiset,
        explode: Explode,
        next_modifier: Modifier,
        inverse_tolerance: int,
    ) -> WeightedCases:
        """Return the weighted multisets that can result from applying `explode` to `multiset`."""
        repeat_die, final_die = self._split_extra_die(explode)
        max_explosions = None
        if (
            isinstance(next_modifier, Keep)
            and not next_modifier.drop
            and len(repeat_die.weights) == 1
        ):
            max_explosions = (
                max(1, next_modifier.dice_count)
                if next_modifier.dice_count <= _MAX_UNTRUNCATED_KEPT_DICE
                else None
            )

        def add_extra_dice(initial_dice: DiceMultiset, chain_count: int) -> WeightedCases:
            weights, denominator = self._compute_explosion_weights(
                chain_count, repeat_die.denominator, inverse_tolerance, max_explosions
            )
            self.budget.charge_cost(2_000 * len(weights))
            multisets = (
                [*initial_dice, (final_die, chain_count), (repeat_die, repeat_count)]
                for repeat_count in range(len(weights))
            )
            entries = ([entry for entry in case if entry[1]] for case in multisets)
            return list(zip(weights, entries, strict=True)), denominator

        if (
            len(multiset) == 1
            and multiset[0][0] is self.fair_die
            and not (explode.penalty or explode.once)
        ):
            return add_extra_dice([], multiset[0][1])
        splits = [
            _split_by_match_count(die, count, explode.predicate, self.budget)
            for die, count in multiset
        ]
        self.budget.check_cost(20_000 * prod(map(len, splits)))
        branches = []
        for choice in product(*splits):
            initial_dice = [entry for _, _, entries in choice for entry in entries]
            extra_cases = add_extra_dice(
                initial_dice, sum(match_count for _, match_count, _ in choice)
            )
            branches.append((prod(weight for weight, _, _ in choice), extra_cases))
        # The denominators are powers of one base, so the largest is a common denominator.
        common_denominator = max(denominator for _, (_, denominator) in branches)
        cases = [
            (branch_weight * weight * (common_denominator // denominator), case)
            for branch_weight, (branch_cases, denominator) in branches
            for weight, case in branch_cases
        ]
        return cases, common_denominator * prod(die.denominator**count for die, count in multiset)


def _reroll_fair_die_once(faces: range, predicate: FacePredicate) -> WeightedDistribution:
    """Every face can come from a reroll, and one that does not match also from the first roll."""
    candidates = range(max(faces.start, predicate.low), min(faces.stop, predicate.high + 1))
    rerolled_faces = [face for face in candidates if face in predicate]
    divisor = gcd(len(rerolled_faces), len(faces))
    reroll_weight, first_weight = len(rerolled_faces) // divisor, len(faces) // divisor
    weights: WeightByValue = dict.fromkeys(faces, reroll_weight + first_weight)
    for face in rerolled_faces:
        weights[face] = reroll_weight
    return WeightedDistribution(weights, first_weight * len(faces), True)


def _split_by_match_count(
    die: WeightedDistribution, count: int, predicate: FacePredicate, budget: CostBudget
) -> list[tuple[int, int, DiceMultiset]]:
    """Return `(weight, match_count, multiset)` for each possible number of matching dice."""
    budget.charge_cost(
        estimate_arithmetic_cost(
            3 * len(die.weights) + 10 * count, die.bits * count, die.bits * count
        )
    )
    matching, nonmatching = die.partition_values(predicate)
    cases: list[tuple[int, int, DiceMultiset]] = []
    for match_count in range(count + 1):
        nonmatch_count = count - match_count
        weight = comb(count, match_count) * matching.denominator**match_count
        weight *= nonmatching.denominator**nonmatch_count
        if weight:
            multiset = [(matching, match_count), (nonmatching, nonmatch_count)]
            cases.append((weight, match_count, multiset))
    return cases


def _is_per_die_modifier(modifier: Modifier) -> bool:
    """Return whether `modifier`, which is not a `Keep`, replaces each die with one die."""
    return type(modifier) is not Explode or modifier.style == "compound"
