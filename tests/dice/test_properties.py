"""Odds equal the roller's enumerated outcomes, and any text rolls or raises `DiceError`."""

import random
import re
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from tablekeep.dice import DiceError, odds, odds_csv, odds_json, parse, roll
from tests.dice import expressions
from tests.dice.expressions import enumerate_rolls


def create_settings(example_count):
    return settings(
        max_examples=example_count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def assert_odds_match_rolls(text):
    try:
        probabilities, unexplored = enumerate_rolls(text, max_denominator=3_000)
    except DiceError as error:
        with pytest.raises(type(error)):
            odds(text)
        return
    assume(not unexplored)
    result = odds(text)
    assert result.exact
    assert result.remainder == 0
    assert {total: result.probability(total) for total in result.weights} == probabilities
    assert list(result.weights) == sorted(probabilities)
    assert result.mean == sum(total * probability for total, probability in probabilities.items())


def assert_odds_bound_rolls(text, max_denominator=3_000):
    """Assert that each total's probability is at least that of its enumerated rolls.

    Probabilities sum to 1, so none is too high by more than the unexplored probability, which is
    returned.
    """
    probabilities, unexplored = enumerate_rolls(text, max_denominator)
    result = odds(text)
    assert result.exact
    assert 0 <= result.remainder < Fraction(1, 10**12)
    for total, probability in probabilities.items():
        assert probability <= result.probability(total) + result.remainder
    listed_mean = sum(total * result.probability(total) for total in result.weights)
    assert float(result.mean) == pytest.approx(float(listed_mean), abs=1e-8)
    return unexplored


@create_settings(250)
@given(expressions.generate_terms(expressions.BOUNDED_MODIFIERS, counts="0 1 2 3 4 (1d2) (1d3-1)"))
def test_odds_match_rolls_for_bounded_modifiers(text):
    assert_odds_match_rolls(text)


@create_settings(200)
@given(
    expressions.generate_expressions(
        expressions.generate_terms(expressions.BOUNDED_MODIFIERS, counts="1 2", max_modifiers=1),
        max_leaves=4,
    )
)
def test_odds_match_rolls_for_arithmetic_functions_and_groups(text):
    assert_odds_match_rolls(text)


@create_settings(120)
@given(
    expressions.generate_terms(
        st.one_of(expressions.BOUNDED_MODIFIERS, expressions.UNBOUNDED_MODIFIERS),
        counts="1 2 (1d2)",
        sides="3 4",
        max_modifiers=3,
    ),
)
def test_odds_bound_rolls_for_rerolls_and_explosions(text):
    assume(len(re.findall("!+", text)) <= 2)
    assert_odds_bound_rolls(text)


@pytest.mark.parametrize(
    "text",
    "2d4!kh2 2d4!kl2 2d4!dl1 2d4!dh1 2d4!pkh2 2d4!pdl1 2d4!>=4ro1kh1 2d4kh1!kh1 2d4kl1!p "
    "2d4!!kh1 2d4!!ro<3 2d4!!4>=6 2d4!1kh1 2d4!4>=3f1 2d4!1>=3f1 2d4!ma3dl1 2dF!-1d4! 1d4!*1d4! "
    "2d4ro1!kh2 2d4!>=3ma3 2d4mi2!p 2d4!4>=4f1 2d4!!kh1! 1d4!3!4 2d4!3!4kh2 "
    "(1d4!)d2kh1 {1d4!,1d4!,2}kh2 {1d4!,0-1d4}kl1 2d4!kh2>=3 1d4!/2 max(1d4!,1d3)".split(),
)
def test_odds_bound_rolls_for_deep_explosions(text):
    assert assert_odds_bound_rolls(text, max_denominator=100_000) < 0.05


_TOKENS = (
    "d d d6 1d20 2d6 4dF d% 0 1 2 3 6 10 99999 .5 + - * / // % ( ) { } , [ ] # ! !! !p x e r ro k "
    "s xo d( 00 adv keep plus W "
    "kh kl dl p mi ma f cs > < = >= != floor( min( abs( − × İ ٣ ² \x00 \x1b \ud800 %s to hit"
).split()
_TOKENS += [" ", " ", "\n", "\xa0"]


def assert_rolls_or_raises(text):
    try:
        result = roll(text, rng=random.Random(1))
    except DiceError as error:
        assert error.message in str(error) or not error.message.isprintable()
        assert error.position is None or 0 <= error.position <= len(text)
        for suggestion in error.suggestions:
            parse(suggestion)
        return
    assert type(result.total) is int
    assert f"= {result.total}" in str(result)
    assert result.words
    assert len(result.dice) == result.dice_used


@create_settings(300)
@given(st.text(max_size=40))
def test_arbitrary_text_rolls_or_raises_dice_error(text):
    assert_rolls_or_raises(text)


def test_random_token_sequence_rolls_or_raises_dice_error():
    rng = random.Random(1)
    for _ in range(20_000):
        start = rng.choice(["", "2d6", "4d6", "(1d4", "{1d8,"])
        assert_rolls_or_raises(start + "".join(rng.choices(_TOKENS, k=rng.randint(1, 6))))


def test_random_token_sequence_has_odds_or_raises_dice_error():
    rng = random.Random(2)
    texts = ("3d4" + "".join(rng.choices(_TOKENS, k=rng.randint(1, 5))) for _ in range(3_000))
    checked_count = 0
    for text in filter(expressions.can_parse, texts):
        try:
            result = odds(text, effort=0.005)
        except DiceError:
            continue
        assert sum(result.weights.values()) == result.denominator * (1 - result.remainder)
        assert odds_json(result)["outcomes"]
        assert odds_csv(result).count("\n") == len(result.weights) + 1
        checked_count += 1
    assert checked_count > 200
