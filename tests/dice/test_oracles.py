"""Odds agree with icepool's, and rolls with d20's, where the notations mean the same."""

import random
from fractions import Fraction

import d20
import icepool
import pytest
from icepool import d

from tablekeep.dice import odds, roll


def create_success_scorer(target, failure=0):
    return lambda face: (face >= target) - (face <= failure)


BOUNDED = {
    "40d6": lambda: 40 @ d(6),
    "9d4-7d10+5dF+3": lambda: 9 @ d(4) - 7 @ d(10) + 5 @ (d(3) - 2) + 3,
    "20d10kh9": lambda: d(10).highest(20, 9),
    "15d12kl6": lambda: d(12).lowest(15, 6),
    "45d4dl2": lambda: d(4).highest(45, 43),
    "30d4ro1dh1": lambda: d(4).reroll([1], depth=1).lowest(30, 29),
    "12d8dl3dh3": lambda: d(8).middle(12, 6),
    "12d20ro<5ma17kh6": lambda: d(20).reroll([1, 2, 3, 4], depth=1).clip(1, 17).highest(12, 6),
    "12d20r7r8mi3kl5": lambda: d(20).reroll([7, 8]).clip(3, 20).lowest(12, 5),
    "15d30mi4": lambda: 15 @ d(30).clip(4, 30),
    "30d10>=7f1": lambda: 30 @ d(10).map(create_success_scorer(7, 1)),
    "9d10kh4>=7f1": lambda: d(10).map(create_success_scorer(7, 1)).highest(9, 4),
    "(2d6)d8": lambda: (2 @ d(6)) @ d(8),
    "3d6*2d8": lambda: (3 @ d(6)) * (2 @ d(8)),
    "5d6//1d4%5": lambda: (5 @ d(6)) // d(4) % 5,
    "20d20kh10+20d20kl10": lambda: d(20).highest(20, 10) + d(20).lowest(20, 10),
    "{1d6,1d8,2d4,1d12,1d8}kh3": lambda: icepool.highest(d(6), d(8), 2 @ d(4), d(12), d(8), keep=3),
    "{2d4,1d6-3,2d4,1d10}kl2": lambda: icepool.lowest(2 @ d(4), d(6) - 3, 2 @ d(4), d(10), keep=2),
    "30d6ro<3dl4dh9": lambda: d(6).reroll([1, 2], depth=1).pool(30)[4:-9].sum(),
    "40d8ro1kl15": lambda: d(8).reroll([1], depth=1).lowest(40, 15),
    "40d8ro1kh15": lambda: d(8).reroll([1], depth=1).highest(40, 15),
    "3d6/2+1d4-2": lambda: (3 @ d(6)) // 2 + d(4) - 2,
    "10d6 > 8d8": lambda: (10 @ d(6) > 8 @ d(8)).if_else(1, 0),
}


def create_exploding_die(sides, faces=None):
    return d(sides).explode(faces, depth=26)


def create_penetrating_die(sides):
    return d(sides).map({sides: sides + (d(sides) - 1).explode(depth=26)})


def create_exploding_pool(count, sides, kept_count):
    """Each die is a chain of top faces and one other face, so condition on the explosion count."""
    explosion_counts = count @ icepool.Die([0] * (sides - 1) + [1]).explode(depth=26)
    return explosion_counts.map(
        lambda n: sides * n + d(sides - 1).highest(count, kept_count - n)
        if n < kept_count
        else sides * kept_count
    )


OPEN_ENDED = {
    "5d6!": lambda: 5 @ create_exploding_die(6),
    "3d10!>=9": lambda: 3 @ create_exploding_die(10, [9, 10]),
    "3d8!1": lambda: 3 @ create_exploding_die(8, [1]),
    "4d6!p": lambda: 4 @ create_penetrating_die(6),
    "5d6!!kh3": lambda: create_exploding_die(6).highest(5, 3),
    "6d4!!kh4": lambda: create_exploding_die(4).highest(6, 4),
    "4d6!!kl2": lambda: create_exploding_die(6).lowest(4, 2),
    "5d6!kh3": lambda: create_exploding_pool(5, 6, 3),
    "{1d8!+2, 1d6!+2}kh1": lambda: icepool.highest(create_exploding_die(8), create_exploding_die(6))
    + 2,
    "2d6!-1d8!": lambda: 2 @ create_exploding_die(6) - create_exploding_die(8),
}


def get_probabilities(die):
    return {total: Fraction(weight, die.denominator()) for total, weight in die.items() if weight}


@pytest.mark.parametrize("text", BOUNDED)
def test_bounded_odds_equal_icepool(text):
    result = odds(text)
    assert {total: result.probability(total) for total in result.weights} == get_probabilities(
        BOUNDED[text]()
    )


@pytest.mark.parametrize("text", OPEN_ENDED)
def test_open_ended_odds_match_icepool_within_remainder(text):
    result, expected = odds(text), get_probabilities(OPEN_ENDED[text]())
    total_difference = sum(
        abs(result.probability(n) - expected.get(n, 0)) for n in {*result.weights, *expected}
    )
    assert result.exact
    assert total_difference < 1.01e-12


# d20 rerolls and explodes its dice in no fixed order, which the totals of these do not depend on.
@pytest.mark.parametrize(
    "text",
    [
        *"1d20+5 4d6kh3 2d20kl1-1 5d8pl2 5d8ph1 4d6rr1 4d6rr<3 4d6rr1rr2 4d6ro<3".split(),
        *"3d6e6 4d6mi2 4d6ma5 6d6rr1kh3 4d6e6kh3 6d6kh3e6 4d6mi3ro3 3d6*2d4 (1d8+3)*2".split(),
        *[
            "3d6e>4",
            "4d20/4",
            "7d6//2",
            "3d6%4",
            "-1d6+2",
            "1d6[fire]+1d4[cold]",
            "1d20+5 >= 15",
            "2d6 == 7",
        ],
    ],
)
def test_totals_equal_d20_for_same_faces(text, monkeypatch):
    rng = random.Random(text)
    for _ in range(50):
        result = roll(text, rng=rng)
        script = [(die.sides, die.face) for die in reversed(result.dice)]

        def draw_scripted_index(sides, script=script):
            expected, face = script.pop()
            assert sides == expected
            return face - 1

        monkeypatch.setattr(random, "randrange", draw_scripted_index)
        assert d20.roll(text).total == result.total
        assert not script
