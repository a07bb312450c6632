"""Exact probabilities for any rule, computed by running it once for each sequence of outcomes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, lcm
from typing import Any, Concatenate, NamedTuple

from tablekeep.dice import odds
from tablekeep.dice.exact import packing
from tablekeep.rules.dice_source import Arguments, DiceSource, H, OpposedResult, T
from tablekeep.rules.offers import Question, Tone


class WeightedOutcomes(NamedTuple):
    """Pairs of an outcome and its integer weight. The weights sum to `total`."""

    outcomes: Sequence[tuple[Any, int]]
    total: int


def outcomes(
    rule: Callable[Concatenate[DiceSource, Arguments], H],
    *arguments: Arguments.args,
    **keywords: Arguments.kwargs,
) -> Mapping[H, Fraction]:
    """Return each possible result of `rule(dice, *arguments)` with its exact probability.

    The arguments and results must be hashable. The mapping is cached, and must not be mutated.
    """
    cached: Callable[..., Mapping[H, Fraction]] = _enumerate_probabilities
    return cached(rule, *arguments, **keywords)


def chance_that(
    probabilities: Mapping[H, Fraction], predicate: Callable[[H], object] = bool
) -> Fraction:
    """Return the total probability of the results that satisfy `predicate`."""
    return sum(
        (probability for result, probability in probabilities.items() if predicate(result)),
        Fraction(0),
    )


def compute_expected_value(
    probabilities: Mapping[H, Fraction], get_value: Callable[[H], int]
) -> Fraction:
    """Return the mean of `get_value(result)`."""
    return sum(
        (get_value(result) * probability for result, probability in probabilities.items()),
        Fraction(0),
    )


def to_probabilities(distribution: WeightedOutcomes) -> list[tuple[Any, float]]:
    return [(outcome, weight / distribution.total) for outcome, weight in distribution.outcomes]


def clear_caches() -> None:
    """Clear every enumeration cache. This is required after replacing a rule function."""
    enumerate_weights.cache_clear()
    _enumerate_probabilities.cache_clear()
    _enumerate_totals.cache_clear()
    _enumerate_class_counts.cache_clear()


@lru_cache(maxsize=20_000)
def _enumerate_probabilities(
    rule: Callable[..., H], *arguments: Hashable, **keywords: Hashable
) -> dict[H, Fraction]:
    results, total = enumerate_weights(rule, *arguments, **keywords)
    return {result: Fraction(weight, total) for result, weight in results}


@lru_cache(maxsize=20_000)
def enumerate_weights(
    rule: Callable[..., Hashable], *arguments: Hashable, **keywords: Hashable
) -> WeightedOutcomes:
    """As `outcomes`, with integer weights in place of fractions."""
    return enumerate_uncached(rule, *arguments, **keywords)


def enumerate_uncached(
    rule: Callable[..., Hashable], *arguments: Any, **keywords: Any
) -> WeightedOutcomes:
    """As `enumerate_weights` without its cache, so the arguments need not be hashable."""
    weights: defaultdict[tuple[Hashable, int], int] = defaultdict(int)
    dice = EnumeratingDiceSource()
    while True:
        result = rule(dice, *arguments, **keywords)
        weights[result, dice.total] += dice.weight
        if not dice.advance_path():
            break
    common_total = lcm(*{total for _, total in weights})
    merged: defaultdict[Hashable, int] = defaultdict(int)
    for (result, total), weight in weights.items():
        merged[result] += weight * (common_total // total)
    return WeightedOutcomes(tuple(merged.items()), common_total)


class EnumeratingDiceSource(DiceSource):
    """Traverses a rule's outcome tree depth first, one path for each run of the rule.

    After a run, the probability of its path is `weight / total`.
    """

    def __init__(self) -> None:
        self.weight = self.total = 1
        self._nodes: list[WeightedOutcomes] = []
        self._branch_indexes: list[int] = []
        self._depth = 0

    def advance_path(self) -> bool:
        """Select the next path for another run, or return False if all have been visited."""
        indexes, nodes = self._branch_indexes, self._nodes
        while indexes and indexes[-1] + 1 == len(nodes[-1].outcomes):
            indexes.pop()
            nodes.pop()
        if not indexes:
            return False
        indexes[-1] += 1
        self.weight = self.total = 1
        self._depth = 0
        return True

    def _take_branch(
        self, list_branches: Callable[..., WeightedOutcomes], *arguments: Any, **keywords: Any
    ) -> Any:
        """Return the current path's outcome at this depth. A new node calls `list_branches`."""
        depth = self._depth
        if depth == len(self._branch_indexes):
            self._nodes.append(list_branches(*arguments, **keywords))
            self._branch_indexes.append(0)
        results, total = self._nodes[depth]
        result, weight = results[self._branch_indexes[depth]]
        self._depth = depth + 1
        self.weight *= weight
        self.total *= total
        return result

    def roll(self, notation: str, purpose: str) -> int:
        total: int = self._take_branch(_enumerate_totals, notation)
        return total

    def roll_and_classify(self, notation: str, purpose: str, classify: Callable[[int], H]) -> H:
        result: H = self._take_branch(_enumerate_classes, notation, classify)
        return result

    def pool(
        self,
        count: int,
        purpose: str,
        classify: Callable[[int], H],
        tones: Mapping[H, Tone],
        sides: int = 6,
    ) -> Counter[H]:
        class_counts: Counter[H] = self._take_branch(_enumerate_pool, count, sides, classify)
        return class_counts

    def pick(self, items: Sequence[T], purpose: str) -> T:
        picked: T = self._take_branch(WeightedOutcomes, [(item, 1) for item in items], len(items))
        return picked

    def ask_question(self, topic: str, default: str, build_question: Callable[[], Question]) -> str:
        return default

    def run_subrule(
        self,
        rule: Callable[Concatenate[DiceSource, Arguments], T],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> T:
        result: T = self._take_branch(enumerate_weights, rule, *arguments, **keywords)
        return result

    def run_opposed_subrules(
        self,
        rule: Callable[..., OpposedResult],
        arguments: tuple[Hashable, ...],
        opponent_arguments: tuple[Hashable, ...],
    ) -> tuple[OpposedResult, OpposedResult]:
        results: tuple[OpposedResult, OpposedResult] = self._take_branch(
            _enumerate_margins, rule, arguments, opponent_arguments
        )
        return results


def _enumerate_margins(
    rule: Callable[..., tuple[int, int]],
    arguments: tuple[Hashable, ...],
    opponent_arguments: tuple[Hashable, ...],
) -> WeightedOutcomes:
    """Return one pair of results for each distinct pair of margins, with the weight of all such.

    Both margins are digits of one key, which is the sum of a key for each side. So the weights are
    a convolution, computed as one product of packed integers.
    """
    own, opposing = (enumerate_weights(rule, *values) for values in (arguments, opponent_arguments))
    own_results, opposing_results = ([r for r, _ in side.outcomes] for side in (own, opposing))
    counts = [count for pair in (*own_results, *opposing_results) for count in pair]
    base = 2 * (max(counts) - min(counts)) + 1
    own_keys = [offence * base - defence for offence, defence in own_results]
    opposing_keys = [offence - defence * base for offence, defence in opposing_results]
    total = own.total * opposing.total
    slot_bytes, polynomial = packing.compute_slot_bytes(total.bit_length()), 1
    for keys, side in (own_keys, own), (opposing_keys, opposing):
        key_weights: dict[Any, int] = dict(zip(keys, (w for _, w in side.outcomes), strict=True))
        polynomial *= packing.pack_weights(key_weights, range(min(keys), max(keys) + 1), slot_bytes)
    sums = range(min(own_keys) + min(opposing_keys), max(own_keys) + max(opposing_keys) + 1)
    weights = packing.unpack_weights(polynomial, sums, slot_bytes)
    pairs: dict[int, object] = {}
    for key, result in zip(own_keys, own_results, strict=True):
        row = product([result], opposing_results)
        pairs.update(zip(map(key.__add__, opposing_keys), row, strict=True))
    return WeightedOutcomes([(pair, weights[key]) for key, pair in pairs.items()], total)


@lru_cache(maxsize=1024)
def _enumerate_totals(notation: str) -> WeightedOutcomes:
    weights = odds(notation).weights
    return WeightedOutcomes(tuple(weights.items()), sum(weights.values()))


def _enumerate_classes(notation: str, classify: Callable[[int], Hashable]) -> WeightedOutcomes:
    totals = _enumerate_totals(notation)
    merged: defaultdict[Hashable, int] = defaultdict(int)
    for total, weight in totals.outcomes:
        merged[classify(total)] += weight
    return WeightedOutcomes(tuple(merged.items()), totals.total)


def _enumerate_pool(
    count: int, sides: int, classify: Callable[[int], Hashable]
) -> WeightedOutcomes:
    face_counts = Counter(map(classify, range(1, sides + 1)))
    return _enumerate_class_counts(count, tuple(face_counts.items()))


@lru_cache(maxsize=1024)
def _enumerate_class_counts(
    count: int, face_counts: tuple[tuple[Hashable, int], ...]
) -> WeightedOutcomes:
    """Return the multinomial distribution of `count` dice over classes of faces.

    `face_counts` pairs each class with the number of faces in it.
    """

    def distribute_dice(
        dice_left: int, class_index: int
    ) -> Iterator[tuple[dict[Hashable, int], int]]:
        face_class, face_count = face_counts[class_index]
        if class_index == len(face_counts) - 1:
            yield {face_class: dice_left}, face_count**dice_left
            return
        for class_count in range(dice_left + 1):
            for later_counts, weight in distribute_dice(dice_left - class_count, class_index + 1):
                yield (
                    {face_class: class_count, **later_counts},
                    comb(dice_left, class_count) * face_count**class_count * weight,
                )

    weighted_counts = tuple(
        (+Counter(counts), weight) for counts, weight in distribute_dice(count, 0)
    )
    return WeightedOutcomes(
        weighted_counts, sum(face_count for _, face_count in face_counts) ** count
    )
