"""The result of each element of the notation, with scripted faces."""

import random
from collections import Counter

import pytest

import tablekeep
from tablekeep.dice import FacesError, LimitError, NotationError, roll, roll_many

TOTALS = [
    ("d20", [17], 17),
    ("3D6", [1, 2, 3], 6),
    ("d%", [100], 100),
    ("d%%7", [100], 2),
    ("4dF", [-1, 0, 1, 1], 1),
    ("0d6", [], 0),
    ("(1d4)d6", [2, 5, 6], 11),
    ("(1d4/2)d6", [3, 5], 5),
    ("(1+1)d6", [5, 6], 11),
    ("1d4 − 1", [3], 2),
    ("2×1d6÷4", [5], 2),
    ("\ufeff１ｄ６\xa0＋ 2\n", [5], 7),
    ("1d6-6", [1], -5),
    ("-1d6", [4], -4),
    ("2--1d6", [4], 6),
    ("2+3*1d6", [4], 14),
    ("(2+3)*1d6", [4], 20),
    ("10-1d6-1", [4], 5),
    ("4d20 / 4", [17, 4, 18, 16], 13),
    ("1d6/2+1d6/2", [3, 5], 4),
    ("1d6//2+1d6//2", [3, 5], 3),
    ("1d6/3*3", [1], 1),
    ("-1d6/2", [3], -2),
    ("1d6*1.5", [3], 4),
    ("1d10*0.1*10", [3], 3),
    ("1d6 % 4", [6], 2),
    ("floor(1d6/2)*2", [5], 4),
    ("ceil(1d6/2)", [5], 3),
    ("round(1d6/2)", [5], 3),
    ("round(-1d6/2)", [5], -2),
    ("abs(1d6-4)", [1], 3),
    ("min(1d6, 1d8, 4)", [5, 7], 4),
    ("MAX(1d6,1d8)", [5, 7], 7),
    *((f"4d6{keep}", [3, 1, 6, 4], 13) for keep in ("kh3", "k3", "dl1", "d1", "pl1", "dl", "d")),
    *((f"4d6{keep}", [3, 1, 6, 4], 8) for keep in ("kl3", "dh1", "ph1", "dh")),
    ("2d20kh", [18, 9], 18),
    ("2d20kl", [18, 9], 9),
    ("2d20d1", [18, 9], 18),
    ("2d6kh5", [2, 3], 5),
    ("2d6dl5", [2, 3], 0),
    ("4d6kh3kl1", [3, 1, 6, 4], 3),
    ("2d6r1", [1, 4, 1, 2], 6),
    ("2d6rr1", [1, 4, 1, 2], 6),
    ("1d6r<3", [2, 1, 3], 3),
    ("1d6r1r2", [2, 1, 2, 5], 5),
    ("1d6ro1", [1, 1], 1),
    ("1d6ro1ro2", [1, 2], 2),
    ("2d6ro<3", [2, 3, 1], 4),
    ("2dFr-1", [-1, 1, 0], 1),
    *((f"2d6{modifier}", [6, 2, 6, 1], 15) for modifier in ("!", "x", "e6", "x6", "!6", "!>5")),
    ("1d6!>=5", [5, 6, 4], 15),
    ("1d6!=5", [5, 6], 11),
    ("1d6!-1", [6, 1], 6),
    ("2d6!kh1", [6, 2, 3], 6),
    ("2d6!!kh1", [6, 2, 3], 9),
    ("2d6!pl1", [6, 2, 3], 9),
    ("2d6!p", [6, 6, 6, 4, 1], 20),
    ("2d6kl1!", [6, 2], 2),
    ("1d6r1!", [1, 6, 1], 7),
    ("1d6!r1", [6, 1, 6], 12),
    ("1d6!+1d8", [6, 2, 8], 16),
    *((f"2d6{clamp}", [1, 6], 8) for clamp in ("mi2", "min2")),
    *((f"2d6{clamp}", [1, 6], 6) for clamp in ("ma5", "max5")),
    ("5d10>=7", [7, 1, 10, 6, 1], 2),
    ("5d10>7", [7, 1, 10, 6, 1], 1),
    ("5d10<6", [7, 1, 10, 6, 1], 2),
    ("5d10=1", [7, 1, 10, 6, 1], 2),
    ("5d10>=7f1", [7, 1, 3, 6, 1], -1),
    ("3d10>=7f<4", [7, 8, 3], 1),
    ("2d10>=7+1", [7, 8], 3),
    ("2d10>=7+2d6>=5", [7, 8, 5, 1], 3),
    ("2d10!10>=7", [10, 2, 8], 2),
    ("2d6!!6>=8", [6, 5, 2], 1),
    ("5+(1d20>=15)", [15], 6),
    ("2d6 <= 5", [2, 3], 1),
    ("(2d6)<=5", [3, 3], 0),
    ("1d20+5>=15", [10], 1),
    ("1d6 != 5", [5], 0),
    ("1d6/2 > 1", [3], 1),
    ("{1d8!+2, 1d6!+2}kh1", [7, 6, 3], 11),
    ("{1d6, 1d6, 3}dh1", [5, 1], 4),
    ("{1d6, 1d6}", [5, 1], 6),
    ("1d6[fire]+1d4 [cold]", [5, 1], 6),
]


@pytest.mark.parametrize(("text", "faces", "total"), TOTALS)
def test_total_matches_scripted_faces(text, faces, total):
    assert roll(text, faces=faces).total == total


@pytest.mark.parametrize(
    "comment",
    ["to hit", "please work", "dex save", "2nd attack", "max damage", "a 9% hit", "(Dex)", "🎲"],
)
@pytest.mark.parametrize("separator", [" ", " # ", "#"])
def test_comment_is_preserved_and_does_not_affect_total(separator, comment):
    result = roll(f"1d20{separator}{comment}", faces=[9])
    assert (result.total, result.comment) == (9, comment)
    assert str(result) == f"1d20 [9] = 9  # {comment}"


def test_draw_is_called_with_sides_of_each_die():
    requested_sides = []

    def draw_face(sides):
        requested_sides.append(sides)
        return 1

    assert roll("(1d4)d8+2dF", draw=draw_face).total == -1
    assert requested_sides == [4, 8, 3, 3]


def test_drawn_face_out_of_range_is_rejected():
    with pytest.raises(FacesError):
        roll("1d6", draw=lambda sides: 0)


def test_multiple_face_sources_are_rejected():
    with pytest.raises(TypeError):
        roll("1d6", rng=random.Random(), faces=[1])


def test_same_seed_gives_same_roll():
    texts = [str(roll("20d20!", rng=random.Random(seed))) for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


def test_faces_are_uniformly_distributed():
    counts = Counter(die.face for die in roll("6000d6", rng=random.Random(1)).dice)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # The 99.9th percentile of chi-squared with five degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_roll_many_consumes_faces_in_order_and_limits_total_dice():
    assert [result.total for result in roll_many("2d6", 2, faces=[1, 2, 3, 4])] == [3, 7]
    with pytest.raises(LimitError):
        roll_many("1000d6", 1001)


@pytest.mark.parametrize("text", ["10000d6!", "9999d6r1", "(1d1*10000)d6", "(1d1*10001)d6"])
def test_extra_dice_count_towards_dice_limit(text):
    with pytest.raises(LimitError, match="10,000 dice"):
        roll(text, rng=random.Random(1))


def test_roll_at_dice_limit_is_accepted():
    assert roll("9999d6ro1", faces=[1] + [2] * 9999).dice_used == 10_000


@pytest.mark.parametrize(("text", "position"), [("6/(1d2-1)", 1), ("1+(1d2-2)d6", 2)])
def test_roll_time_error_has_position_and_text(text, position):
    with pytest.raises(NotationError) as exc_info:
        roll(text, faces=[1])
    assert (exc_info.value.position, exc_info.value.text) == (position, text)


def test_package_exports_resolve():
    assert tablekeep.roll("1d1").total == tablekeep.odds("1d1").mean == 1
    assert all(getattr(tablekeep, name) for name in tablekeep.__all__)
    assert all(getattr(tablekeep.dice, name) for name in tablekeep.dice.__all__)
