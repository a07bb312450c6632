"""The distribution of a whole expression."""

from collections.abc import Callable
from fractions import Fraction
from math import floor
from operator import mul

from tablekeep.dice.exact.cost_budget import CostBudget, estimate_arithmetic_cost
from tablekeep.dice.exact.order_statistics import sum_kept_ranks
from tablekeep.dice.exact.sums import sum_fair_dice
from tablekeep.dice.exact.terms import TermEvaluator
from tablekeep.dice.exact.weights import (
    FRACTION_COST_FACTOR,
    WeightedDistribution,
    apply_operator,
    compute_extremum,
    create_constant,
    mix_distributions,
    sum_distributions,
)
from tablekeep.dice.syntax_tree import (
    COMPARISONS,
    DIVISIONS,
    FUNCTIONS,
    DiceNode,
    Explode,
    FunctionCallNode,
    GroupNode,
    LabelNode,
    Node,
    NumberNode,
    OperatorChainNode,
    SuccessCount,
    Value,
    compute_kept_ranks,
    convert_dice_count,
    create_zero_division_error,
    evaluate_constant,
    floor_final_division,
)

_INVERSE_TOLERANCE = 10**12
"""A distribution omits a probability below the reciprocal of this."""

_INNER_TOLERANCE_FACTOR = 10**4
"""Subexpressions are truncated this much more finely, so that listed totals lose little weight."""

# An arbitrary number is within `_MEAN_TOLERANCE` of a fraction whose denominator is at most
# `_MAX_MEAN_DENOMINATOR` with a probability of about 10**-12.
_MEAN_INVERSE_TOLERANCE = 10**48
_MEAN_TOLERANCE = Fraction(1, 10**42)
_MAX_MEAN_DENOMINATOR = 10**15


def compute_distribution(root: Node, budget: CostBudget) -> WeightedDistribution:
    """Return the distribution of the total of `root`, rounded down.

    Raises `BudgetExceededError` if that would exceed `budget`, and `DiceError` if any roll
    would.
    """
    inverse_tolerance = _INVERSE_TOLERANCE * _INNER_TOLERANCE_FACTOR
    while True:
        evaluator = _ExpressionEvaluator(inverse_tolerance, budget)
        distribution = evaluator.evaluate_node(floor_final_division(root))
        if not distribution.is_integral:
            distribution = distribution.map_values(floor)
        if not distribution.is_truncated:
            return distribution
        omitted_weight = distribution.denominator - sum(distribution.weights.values())
        spare_weight = (distribution.denominator - 1) // _INVERSE_TOLERANCE - omitted_weight
        if spare_weight >= 0:
            if distribution.exact_mean is None:
                distribution.untrimmed_mean = compute_listed_mean(distribution)
            return _trim_tails(distribution, spare_weight, *find_open_ends(root))
        inverse_tolerance *= _INNER_TOLERANCE_FACTOR


def estimate_mean(root: Node, budget: CostBudget) -> tuple[Fraction, bool]:
    """Return `(mean, is_exact)` for an open-ended roll whose mean has no closed form here.

    The tail is truncated at 1 / `_MEAN_INVERSE_TOLERANCE`. Such a mean is rational, so a
    fraction with a small denominator that agrees to `_MEAN_TOLERANCE` is treated as exact.
    Raises `BudgetExceededError`.
    """
    evaluator = _ExpressionEvaluator(_MEAN_INVERSE_TOLERANCE, budget)
    distribution = evaluator.evaluate_node(floor_final_division(root))
    mean = compute_listed_mean(
        distribution if distribution.is_integral else distribution.map_values(floor)
    )
    candidate = mean.limit_denominator(_MAX_MEAN_DENOMINATOR)
    return (candidate, True) if abs(candidate - mean) < _MEAN_TOLERANCE else (mean, False)


def compute_listed_mean(distribution: WeightedDistribution) -> Fraction:
    return Fraction(
        sum(map(mul, distribution.weights, distribution.weights.values())),
        sum(distribution.weights.values()),
    )


def find_open_ends(node: Node) -> tuple[bool, bool]:
    """Return whether explosions can make `node` unbounded below, and whether unbounded above."""
    match node:
        case LabelNode(inner, _):
            return find_open_ends(inner)
        case DiceNode(count=count, faces=faces, modifiers=modifiers, success_count=success_count):
            is_unbounded = any(
                type(modifier) is Explode and not modifier.once for modifier in modifiers
            )
            is_unbounded = is_unbounded or (
                not isinstance(count, int) and any(find_open_ends(count))
            )
            can_be_negative = faces.start < 0 or bool(success_count and success_count.failure)
            return is_unbounded and can_be_negative, is_unbounded
        case OperatorChainNode(first, steps):
            open_below, open_above = find_open_ends(first)
            for symbol, operand, _ in steps:
                operand_below, operand_above = find_open_ends(operand)
                if symbol in ("+", "-"):
                    if symbol == "-":
                        operand_below, operand_above = operand_above, operand_below
                    open_below = open_below or operand_below
                    open_above = open_above or operand_above
                elif symbol in COMPARISONS or symbol == "%":
                    open_below = open_above = False
                elif (evaluate_constant(operand) or 0) <= 0:
                    open_below = open_above = (
                        open_below or open_above or operand_below or operand_above
                    )
            return open_below, open_above
        case GroupNode(success_count=SuccessCount()):
            return False, False
        case FunctionCallNode(_, children) | GroupNode(children, _):
            open_below, open_above = map(any, zip(*map(find_open_ends, children), strict=True))
            name = node.name if isinstance(node, FunctionCallNode) else ""
            if name == "abs":
                return False, open_below or open_above
            return (open_above, open_below) if name == "-" else (open_below, open_above)
    return False, False


def _trim_tails(
    distribution: WeightedDistribution, spare_weight: int, open_below: bool, open_above: bool
) -> WeightedDistribution:
    """Remove totals from the open ends, in place, up to a combined weight of `spare_weight`."""
    for is_open, is_descending in ((open_above, True), (open_below, False)):
        if is_open:
            removable_weight = spare_weight // 2 if open_above and open_below else spare_weight
            for total in sorted(distribution.weights, reverse=is_descending):
                removable_weight -= distribution.weights[total]
                if removable_weight < 0:
                    break
                del distribution.weights[total]
    return distribution


class _ExpressionEvaluator:
    __slots__ = ("budget", "inverse_tolerance")

    def __init__(self, inverse_tolerance: int, budget: CostBudget) -> None:
        self.inverse_tolerance = inverse_tolerance
        self.budget = budget

    def evaluate_node(self, node: Node) -> WeightedDistribution:
        if type(node) is DiceNode:
            return self._evaluate_term(node)
        if type(node) is OperatorChainNode and node.steps[0][0] in ("+", "-"):
            return self._evaluate_sum(node)
        match node:
            case NumberNode(value):
                return create_constant(value)
            case LabelNode(inner, _):
                return self.evaluate_node(inner)
            case OperatorChainNode(first, steps):
                total = self.evaluate_node(first)
                for symbol, operand, position in steps:
                    right = self.evaluate_node(operand)
                    if symbol in DIVISIONS and 0 in right.weights:
                        raise create_zero_division_error(position)
                    total = apply_operator(symbol, total, right, self.budget)
                return total
            case FunctionCallNode("min" | "max", arguments):
                multiset = [(self.evaluate_node(argument), 1) for argument in arguments]
                return compute_extremum(multiset, node.name == "max", self.budget)
            case FunctionCallNode("-", (argument,)):
                return self._charge_traversal(self.evaluate_node(argument)).negate_values()
            case FunctionCallNode(name, (argument,)):
                inner_node = floor_final_division(argument) if name == "floor" else argument
                return self._map_values(self.evaluate_node(inner_node), FUNCTIONS[name])
        assert isinstance(node, GroupNode)
        multiset = [(self.evaluate_node(member), 1) for member in node.members]
        low, high = compute_kept_ranks(node.keeps, len(multiset))
        if success_count := node.success_count:
            if high - low == len(multiset):
                scores = [
                    self._map_values(member, success_count.score_total) for member, _ in multiset
                ]
                return sum_distributions(scores, self.budget)
            return sum_kept_ranks(
                multiset,
                low,
                high,
                lambda total: create_constant(success_count.score_total(total)),
                self.inverse_tolerance,
                self.budget,
            )
        if high - low == len(multiset):
            return sum_distributions([member for member, _ in multiset], self.budget)
        return sum_kept_ranks(multiset, low, high, None, self.inverse_tolerance, self.budget)

    def _charge_traversal(self, distribution: WeightedDistribution) -> WeightedDistribution:
        """Charge the budget for one pass over `distribution`, and return it."""
        step_count = len(distribution.weights) * (
            3 if distribution.is_integral else FRACTION_COST_FACTOR
        )
        self.budget.charge_cost(estimate_arithmetic_cost(step_count, distribution.bits))
        return distribution

    def _map_values(
        self, distribution: WeightedDistribution, function: Callable[..., Value]
    ) -> WeightedDistribution:
        return self._charge_traversal(distribution).map_values(function)

    def _evaluate_term(self, term: DiceNode) -> WeightedDistribution:
        count, position = term.count, term.position
        evaluate_count: Callable[[int], WeightedDistribution]
        if term.modifiers or term.success_count:
            evaluate_count = TermEvaluator(term, self.inverse_tolerance, self.budget).evaluate_term
        else:
            faces, budget = term.faces, self.budget

            def evaluate_count(count: int) -> WeightedDistribution:
                return sum_fair_dice({len(faces): count}, count * faces.start, budget)

        if isinstance(count, int):
            return evaluate_count(count)
        counts = self._map_values(
            self.evaluate_node(count), lambda value: convert_dice_count(value, position)
        )
        cases = self.budget.iterate_cases(sorted(counts.weights.items(), reverse=True))
        return mix_distributions(
            [(weight, evaluate_count(int(value))) for value, weight in cases],
            counts.denominator,
            self.budget,
        )

    def _evaluate_sum(self, chain: OperatorChainNode) -> WeightedDistribution:
        """Evaluate a sum, with all unmodified dice in one step, since fair dice are symmetric."""
        count_by_sides: dict[int, int] = {}
        offset = 0
        parts = []
        for symbol, node, _ in (("+", chain.first, 0), *chain.steps):
            while type(node) is LabelNode:
                node = node.node
            if type(node) is NumberNode and type(node.value) is int:
                offset += node.value if symbol == "+" else -node.value
            elif (
                type(node) is DiceNode
                and type(node.count) is int
                and not (node.modifiers or node.success_count)
            ):
                sides = len(node.faces)
                count_by_sides[sides] = count_by_sides.get(sides, 0) + node.count
                offset += node.count * (node.faces[0] if symbol == "+" else -node.faces[-1])
            else:
                distribution = self.evaluate_node(node)
                if symbol == "-":
                    distribution = self._charge_traversal(distribution).negate_values()
                parts.append(distribution)
        if count_by_sides:
            return sum_distributions(
                [sum_fair_dice(count_by_sides, offset, self.budget), *parts], self.budget
            )
        total = sum_distributions(parts, self.budget)
        return self._charge_traversal(total).shift_values(offset) if offset else total
