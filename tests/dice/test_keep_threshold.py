from fractions import Fraction
from math import comb

import pytest

import tablekeep
from tablekeep.dice.exact.cost_budget import CostBudget
from tablekeep.dice.exact.keep_threshold import sum_best_dice, sum_many_best_dice
from tablekeep.dice.exact.packed_ranks import sum_best_mixed_dice, sum_identical_ranks
from tablekeep.dice.exact.weights import create_distribution


@pytest.mark.parametrize("highest", [True, False])
@pytest.mark.parametrize(("pool_size", "kept_count"), [(3, 2), (12, 11), (25, 9)])
@pytest.mark.parametrize("weights", [{1: 1, 2: 1, 3: 1}, {-2: 3, 0: 1, 5: 2, 6: 7}, {4: 2}])
def test_every_keep_algorithm_gives_the_same_weights(weights, pool_size, kept_count, highest):
    die = create_distribution(weights, sum(weights.values()))
    low = pool_size - kept_count if highest else 0
    expected = sum_best_dice(die, pool_size, kept_count, highest, None, 0, CostBudget(1))
    for actual in (
        sum_many_best_dice(die, pool_size, kept_count, highest, CostBudget(1)),
        sum_identical_ranks(die, pool_size, low, low + kept_count),
        sum_best_mixed_dice([(die, 1), (die, pool_size - 1)], kept_count, highest),
    ):
        assert (actual.weights, actual.denominator) == (expected.weights, expected.denominator)


def test_keeping_half_of_two_thousand_dice_is_exact():
    odds = tablekeep.odds("2000d6kh1000")
    # The top total needs at least 1,000 sixes.
    top_weight = sum(comb(2000, count) * 5 ** (2000 - count) for count in range(1000, 2001))
    assert odds.exact
    assert odds.probability(6000) == Fraction(top_weight, 6**2000)


@pytest.mark.parametrize(
    ("expression", "effort", "expected_mean"),
    [("3d10000dl1dh1", 0.02, Fraction(10_001, 2)), ("300d6dl100dh100", 0.2, 350)],
)
def test_middle_ranks_are_exact_where_packing_is_over_budget(expression, effort, expected_mean):
    """By symmetry, each kept die has the mean of one die."""
    odds = tablekeep.odds(expression, effort=effort)
    assert (odds.exact, odds.mean) == (True, expected_mean)
