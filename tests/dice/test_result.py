"""A `Roll`'s text, description and dice."""

import pytest

from tablekeep.dice import Die, roll


@pytest.mark.parametrize(
    ("text", "faces", "expected_text"),
    [
        ("4d6kh3+2", [3, 1, 6, 4], "4d6kh3 [3, ~1~, 6, 4] + 2 = 15"),
        ("2d6r1!", [1, 4, 6, 2], "2d6r1! [1r, 4, 6!, 2] = 12"),
        ("2d6!!kl1", [6, 4, 6, 2], "2d6!!kl1 [~6!+6!+2~, 4] = 4"),
        ("1d6!p", [6, 4], "1d6!p [6!, 4->3] = 9"),
        ("2d6mi3", [1, 4], "2d6mi3 [1->3, 4] = 7"),
        ("3d10>=7f1", [8, 1, 4], "3d10>=7f1 [8*, 1f, 4] = 0"),
        ("{1d8,2d4}kh1", [7, 1, 2], "{1d8 [7], 2d4 [~1~, ~2~]}kh1 = 7"),
        ("(1d4)d%[50% Fire]", [1, 77], "(1d4 [1])d% [77] [50% Fire] = 77"),
    ],
)
def test_text_shows_every_die(text, faces, expected_text):
    assert str(roll(text, faces=faces)) == expected_text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6d1", "four 6-sided dice, dropping the lowest"),
        ("d20+5>=15", "1 if the total of (one 20-sided die plus 5) is at least 15, otherwise 0"),
        ("1d6!=5", "one 6-sided die, exploding on 5"),
        ("2dFr-1r0", "two Fate dice, rerolling -1 or 0 every time"),
        ("12d10>7f1", "12 10-sided dice, counting each that shows over 7, less each that shows 1"),
        ("2d6/2", "two 6-sided dice divided by 2, with the total rounded down"),
    ],
)
def test_words_describe_expression(text, words):
    assert roll(text).words == words


def test_dice_are_listed_in_rolling_order_with_flags():
    assert roll("2d6r1!kh2+1dF+1d3", faces=[1, 2, 6, 3, -1, 3]).dice == (
        Die(6, 1, rerolled=True),
        Die(6, 2, dropped=True),
        Die(6, 6, exploded=True),
        Die(6, 3),
        Die(3, -1, fate=True),
        Die(3, 3),
    )


def test_dropping_compounded_die_drops_its_extra_dice():
    dice = roll("2d6!!kl1", faces=[6, 4, 2]).dice
    assert [die.dropped for die in dice] == [True, False, True]


def test_sort_order_changes_only_text():
    result = roll("4d6kh3sd", faces=[3, 1, 6, 4])
    assert str(result) == "4d6kh3sd [6, 4, 3, ~1~] = 13"
    assert [die.face for die in result.dice] == [3, 1, 6, 4]
