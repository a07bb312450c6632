"""Parsing: accepted spellings, errors with their positions, and limits."""

import pickle

import pytest

from tablekeep.dice import (
    AmbiguousError,
    DiceError,
    LimitError,
    odds,
    parse,
    roll,
)
from tablekeep.errors import TablekeepError
from tests.dice.expressions import enumerate_rolls


def get_parse_error(text):
    with pytest.raises(DiceError) as exc_info:
        parse(text)
    return exc_info.value


# The caret in each text marks where the error should point.
@pytest.mark.parametrize(
    ("marked_text", "expected_message", "expected_suggestions"),
    [
        ("4d6^q3", "means nothing", ["4d6", "4d6 # q3"]),
        ("3d6^cs>4", "differently", ["3d6>4"]),
        ("4d6^p1", "differently", ["4d6pl1"]),
        ("4d6^k>3", "differently", []),
        ("4d6^r", "which faces", ["4d6r1"]),
        ("d1^!", "never end", ["d1"]),
        ("1d6^r<7", "never end", ["1d6ro<7"]),
        ("d2r1^r2", "never end", ["d2r1ro2"]),
        ("1d6r<4^r>3", "never end", ["1d6r<4ro>3"]),
        ("1d6^!>=1", "never end", ["1d6!", "1d6"]),
        ("1dF^!!<2", "never end", ["1dF!!", "1dF"]),
        ("2d6^>=7", "No d6 shows 7", ["2d6 >= 7"]),
        ("2d6^<=7", "No d6 shows 7", ["2d6 <= 7"]),
        ("2d6^>6", "more than 6", ["2d6 > 6"]),
        ("2d6^x10", "No d6 shows 10", ["2d6*10"]),
        ("2d6^!>=8", "No d6 shows 8", ["2d6! >=8"]),
        ("2d6^r7", "No d6 shows 7", ["2d6"]),
        ("5d6>=5f^0", "No d6 shows 0", ["5d6>=5"]),
        ("5+1d20^>=15", "whole total", ["5+1d20 >= 15", "5+(1d20>=15)"]),
        ("1d20+1d4^>=3 hit", "whole total", ["1d20+1d4 >= 3 hit", "1d20+(1d4>=3) hit"]),
        ("(1-2*1d6^>3[x])", "whole total", ["(1-2*1d6 > 3[x])", "(1-2*(1d6>3)[x])"]),
        ("1d20^>1d20", "whole number", ["1d20 > 1d20"]),
        ("1d20+5 =^> 15", "Expected", ["1d20+5 >= 15"]),
        ("1 < 1d6 ^< 5", "chained", []),
        ("5d10>=7^!", "Modifiers come", ["5d10!10>=7"]),
        ("4d6[str]^kh3", "Modifiers come", ["4d6kh3[str]"]),
        ("4d6 ^kh3", "or a comment", ["4d6kh3"]),
        ("1d20 ^5", "or a comment", ["1d20 + 5", "1d20 # 5"]),
        ("2d6 ^x 10", "or a comment", ["2d6 * 10", "2d6 # x 10"]),
        ("2d6 ^fire - 1d4", "or a comment", ["2d6[fire] - 1d4"]),
        ("(1d6 + 3 + ^)", "Expected a number", ["(1d6 + 3)"]),
        ("1d20+^", "the roll ends", ["1d20"]),
        ("^(1d6", "never closed", ["(1d6)"]),
        ("1d6^)", "closes nothing", ["1d6"]),
        ("1d6^[fire", "never closed", ["1d6[fire]"]),
        ("2^(1d6)", "multiply", ["2*(1d6)"]),
        ("(1d6^,1d8)kh1", "braces", ["{1d6,1d8}kh1"]),
        ("{4d6}^kh3", "only one", ["4d6kh3"]),
        ("^max(2d20)", "two or more", ["2d20kh1"]),
        ("^sqrt(1d6)", "functions are", []),
        ("abs(1^,2)", "one value", []),
        ("^/r 2d6", "starts with", ["2d6"]),
        ("2d^", "sides", ["2d6"]),
        ("^", "nothing to roll", ["1d20"]),
        ("^(-3)d6", "negative", []),
        ("1d^0", "one side", []),
        ("1d6^/0", "zero", []),
        ("1d6^%(2-2)", "zero", []),
    ],
)
def test_error_has_message_position_and_suggestions(
    marked_text, expected_message, expected_suggestions
):
    error = get_parse_error(marked_text.replace("^", ""))
    assert expected_message in error.message
    assert error.position == marked_text.index("^")
    assert list(error.suggestions) == expected_suggestions


@pytest.mark.parametrize("text", ["1d20dex", "1d20str", "1d6fire", "1d20+5hit", "2d6kh1z", "1d6xz"])
def test_text_attached_to_term_is_rejected(text):
    assert get_parse_error(text).position > 0


def test_error_text_shows_caret_and_suggestions():
    error = get_parse_error("5+1d20>=15")
    assert isinstance(error, AmbiguousError)
    assert isinstance(error, TablekeepError)
    assert isinstance(error, ValueError)
    assert str(error).splitlines()[1:] == [
        "  5+1d20>=15",
        "        ^",
        "Try: 5+1d20 >= 15  or  5+(1d20>=15)",
    ]


def test_error_survives_pickling():
    error = get_parse_error("2d6x10")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("at_limit", "over_limit"),
    [
        ("1" + "+1" * 499 + " ", "1" + "+1" * 500),
        ("(" * 50 + "1" + ")" * 50, "(" * 51 + "1" + ")" * 51),
        ("abs(" * 50 + "1d2" + ")" * 50, "abs(" * 51 + "1d2" + ")" * 51),
        ("5000d1+5000d1", "5000d1+5001d1"),
        ("1d1000000>9", "1d1000001"),
    ],
    ids=["length", "brackets", "functions", "dice", "faces"],
)
def test_input_at_limit_is_accepted_and_over_limit_is_rejected(at_limit, over_limit):
    assert roll(at_limit).total in odds(at_limit).weights
    assert isinstance(get_parse_error(over_limit), LimitError)


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("1" * 1001, "is 1,001 characters long; the limit is 1,000."),
        ("(" * 51 + "1" + ")" * 51, "nested 51 deep; the limit is 50."),
        ("5000d1+5002d1", "This one needs at least 10,002."),
        ("1d1000001", "at most 1,000,000 faces, not 1,000,001."),
        ("1d6mi2000000", "from -1,000,000 to 1,000,000, not 2,000,000."),
    ],
    ids=["length", "brackets", "dice", "faces", "clamp"],
)
def test_limit_error_names_value_and_limit(text, expected_message):
    assert expected_message in get_parse_error(text).message


@pytest.mark.parametrize(
    "text",
    ["-" * 997 + "1d6", "9" * 994 + "*1d6/7", "2d6" + "kh1mi2" * 166, "1d6" + "[a]" * 332],
    ids=["signs", "digits", "modifiers", "labels"],
)
def test_maximum_length_expression_rolls_and_has_odds(text):
    result = roll(text)
    assert result.words
    assert result.total in odds(text, effort=0.2).weights


ACCEPTED_SPELLINGS = [
    ("4d(3+3)", [1, 2, 3, 6], 12, "four 6-sided dice"),
    ("2d(2*3)kh1", [2, 5], 5, "two 6-sided dice, keeping the highest"),
    ("(1d2)d(8/2)", [2, 4, 1], 5, "as many 4-sided dice as (one 2-sided die)"),
    ("d00", [100], 100, "one 100-sided die"),
    ("3d6s", [6, 1, 3], 10, "three 6-sided dice, listed in ascending order"),
    ("3d6sdkh2", [6, 1, 3], 9, "three 6-sided dice, keeping the highest 2, listed in descending"),
    ("3d6>4s", [6, 1, 5], 2, "three 6-sided dice, counting each that shows over 4, listed in"),
    ("2d6xo", [6, 2, 6], 14, "two 6-sided dice, exploding once on 6"),
    ("2d4xo>=3kh2", [3, 1, 4], 7, "two 4-sided dice, exploding once on 3 or more, keeping"),
    ("1d4!o>=1", [1, 2], 3, "one 4-sided die, exploding once on 1 or more"),
    ("1d8 slashing + 3", [2], 5, "one 8-sided die [slashing] plus 3"),
    ("1d8 cold iron+1d6 fire", [2, 4], 6, "one 8-sided die [cold iron] plus one 6-sided die"),
    ("1d8 fire * 2", [2], 4, "one 8-sided die [fire] times 2"),
    ("{2d6, 2d6}>=10", [3] * 4, 0, "the totals of two 6-sided dice and two 6-sided dice, counting"),
    ("{2d6, 2d6}>=10", [5, 5, 6, 6], 2, "the totals of"),
    ("{2d6, 2d6} >= 10", [3] * 4, 1, "1 if the total of (the totals of"),
    ("{d6/2, d6, 3}kh2>2f1", [5, 1], 2, "the totals of"),
    ("1d20 please work", [9], 9, "one 20-sided die"),
    ("1d20 goblin-2", [9], 9, "one 20-sided die"),
    ("1d20 adventure", [9], 9, "one 20-sided die"),
    ("1d20 vs DC 15", [9], 9, "one 20-sided die"),
    ("1d20 # adv + 1d4", [9], 9, "one 20-sided die"),
    ("2d20kh1 advantage", [9, 4], 9, "two 20-sided dice, keeping the highest"),
]


@pytest.mark.parametrize(("text", "faces", "total", "words"), ACCEPTED_SPELLINGS)
def test_accepted_spelling_has_expected_total_words_and_odds(text, faces, total, words):
    result = roll(text, faces=faces)
    assert result.total == total
    assert result.words.startswith(words)
    probabilities, distribution = enumerate_rolls(text)[0], odds(text)
    assert {
        value: distribution.probability(value) for value in distribution.weights
    } == probabilities
