"""`Odds` against published values and values derived from the notation's definition."""

import random
from fractions import Fraction

import pytest

from tablekeep.dice import DiceError, LimitError, NotationError, odds, odds_json


def test_drop_lowest_matches_published_weights():
    result = odds("4d6dl1")
    counts = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
    assert list(result.weights.items()) == list(enumerate(counts, 3))
    assert (result.denominator, result.exact, result.remainder, result.error) == (1296, True, 0, 0)
    assert (result.probability(18), result.mean) == (Fraction(7, 432), Fraction(15869, 1296))


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("2d20k1", "13.825"),
        ("1d6!", "4.2"),
        ("1d6!!", "4.2"),
        ("1d6!p", "4"),
        ("1000d6!", "4200"),
        ("2*1d6!-1d6!+1", "5.2"),
        ("(1d3)d6!", "8.4"),
        ("1d6r1!", "4.84"),
        ("9d10!10>=7f1", "3"),
        ("10000d6", "35000"),
    ],
)
def test_mean_is_exact(text, mean):
    assert odds(text).mean == Fraction(mean)


def test_probability_queries_match_2d6():
    result = odds("2d6")
    assert [result.at_least(total) * 36 for total in (-5, 2, 7, 12, 13)] == [36, 36, 21, 1, 0]
    assert [result.at_most(total) * 36 for total in (1, 2, 7, 12, 99)] == [0, 1, 21, 36, 36]
    assert result.probability(13) == 0
    assert result.deviation == pytest.approx((35 / 6) ** 0.5)
    assert list(result.rows())[1] == (3, 2 / 36, 35 / 36, 3 / 36)


def test_quantile_returns_lowest_total_reaching_level():
    assert [odds("1d10").quantile(level) for level in (0, 0.1, 0.11, 0.5, 0.9, 1)] == [
        1,
        1,
        2,
        5,
        9,
        10,
    ]
    with pytest.raises(DiceError):
        odds("1d10").quantile(1.5)


def test_against_and_beats_compare_independent_rolls():
    assert odds("1d8").against(odds("1d6")) == (Fraction(27, 48), Fraction(6, 48), Fraction(15, 48))
    assert odds("1d6").beats(odds("1d6")) == Fraction(15, 36)


def test_open_ended_probabilities_and_remainder_sum_to_one():
    result = odds("1d6!")
    assert result.exact
    assert 0 < result.remainder < Fraction(1, 10**12)
    assert sum(map(result.probability, result.weights)) + result.remainder == 1
    assert (result.probability(6), result.probability(13)) == (0, Fraction(1, 216))
    assert (result.at_least(7), result.at_most(6)) == (Fraction(1, 6), Fraction(5, 6))
    assert odds("-1d6!").at_most(-7) == Fraction(1, 6)


def test_bounded_roll_of_exploding_dice_has_no_remainder():
    result = odds("2d6!kh1")
    assert (result.probability(6), result.remainder) == (Fraction(11, 36), 0)


@pytest.mark.parametrize(
    "text",
    "1000d6dl1 200d20kh100 100d100ro1 1000d6!p 20d6!dl1 10d10kh5!kh3 10d6!r1kh5 30d20dl5dh5 "
    "(1d20)d20kh3 1d20!>=3 500d6+500d8 40d6*40d6".split(),
)
def test_large_and_combined_rolls_are_exact(text):
    result = odds(text)
    assert result.exact
    assert 0 <= result.remainder < Fraction(1, 10**12)
    assert min(result.weights.values()) > 0


def test_odds_over_budget_are_sampled_and_marked_inexact():
    result = odds("100d1000000", effort=0.05)
    assert not result.exact
    assert sum(result.weights.values()) == result.denominator
    assert abs(result.at_most(50_000_050) - Fraction(1, 2)) < result.error < 0.05
    assert odds("100d1000000", effort=0.05).weights == result.weights
    assert odds("100d1000000", effort=0.05, rng=random.Random(5)).weights != result.weights
    data = odds_json(result)
    assert (data["exact"], data["samples"]) == (False, result.denominator)
    assert abs(data["mean"] - 50_000_050) < 2 * data["mean_error"]


@pytest.mark.parametrize(
    ("text", "error"),
    [("6/(1d6-1)", NotationError), ("(1d6-2)d6", NotationError), ("10000d6!", LimitError)],
)
def test_odds_raise_when_any_roll_would_raise(text, error):
    with pytest.raises(error):
        odds(text, effort=0.05)


@pytest.mark.parametrize(
    "text", ["1d2dl4ma1dl2mi7kh0", "3d5dh4r>=3kl0!pdl3", "0d6!kh1", "{1,2}kh0"]
)
def test_modifiers_on_empty_pool_total_zero(text):
    result = odds(text)
    assert (result.probability(0), result.remainder) == (1, 0)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        # Half of 4.2, less half of the 3/5 chance that the last face is odd.
        ("1d6!/2", Fraction(9, 5)),
        ("1d6! >= 4", Fraction(1, 2)),
        # The lower of the two has mean (1 + 25/36 + ... + 1/36) / (1 - 1/36) = 13/5.
        ("max(1d6!, 1d6!)", 2 * Fraction(21, 5) - Fraction(13, 5)),
        ("2d6!!kh1", 2 * Fraction(21, 5) - Fraction(13, 5)),
    ],
)
def test_open_ended_mean_includes_tail(text, mean):
    result = odds(text)
    assert (result.mean, result.has_exact_mean) == (mean, True)


def test_mean_over_budget_has_float_precision():
    result = odds("(1d4!)d6")
    assert not result.has_exact_mean
    assert float(result.mean) == pytest.approx(35 / 3, rel=1e-14, abs=0)
