"""Faces and totals of physical dice, as users enter them."""

import pytest

from tablekeep.dice import FacesError, roll, roll_many


@pytest.mark.parametrize(
    ("faces", "message"),
    [([1], "Too few"), ([1, 2, 3], "Too many"), ([1, 7], "Face 2 is 7"), ([0, 1], "Face 1 is 0")],
)
def test_mismatched_faces_are_rejected(faces, message):
    with pytest.raises(FacesError, match=message):
        roll("2d6", faces=faces)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d%", "70 4", 74),
        ("d%", "4 70", 74),
        ("d%", "7 4", 74),
        ("d%", "00 4", 4),
        ("d%", "4 00", 4),
        ("d%", "10 0", 10),
        ("d%", "00 0", 100),
        ("d%", "00", 100),
        ("d%", "74", 74),
        ("d%", [70, 4], 74),
        ("2d100", "70 4", 74),
        ("2d100kl1", "70 4 20 9", 29),
        ("1d100+1d6", "70 4 5", 79),
        ("2d10", "0 3", 13),
        ("20d4", "44", 44),
        ("1d8+2d6-1", "20", 19),
        ("3d6*10", "7", 70),
        ("4dF+1", "−2", -1),
    ],
)
def test_entered_faces_give_expected_total(text, faces, total):
    assert roll(text, faces=faces).total == total


def test_every_possible_total_is_accepted_and_displayed_as_total():
    assert [roll("1d20+3d4+1d1", faces=str(total)).total for total in range(5, 34)] == [
        *range(5, 34)
    ]
    result = roll("20d4+1", faces="44")
    assert (str(result), result.dice) == ("20d4 [total entered: 44] + 1 = 45", ())


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("d%", "74 4"),
        ("d%", "70 10"),
        ("20d4", "19"),
        ("20d4", "81"),
        ("4d6kh3", "12"),
        ("5d10>=7", "9"),
        ("1d8-1d6", "7"),
        ("1d8+2*1d6", "7"),
        ("2d6", "six"),
    ],
)
def test_entry_that_does_not_determine_result_is_rejected(text, faces):
    with pytest.raises(FacesError):
        roll(text, faces=faces)


def test_percentile_pairs_continue_across_repeated_rolls():
    assert [result.total for result in roll_many("d%", 2, faces="70 4 00 0")] == [74, 100]
