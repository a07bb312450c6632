"""Suggested corrections for mistyped notation."""

import pytest

from tablekeep.dice import DiceError, parse


@pytest.mark.parametrize(
    ("text", "suggestions"),
    [
        ("1d20+5 adv", ["2d20kh1+5"]),
        ("1d20+5adv", ["2d20kh1+5"]),
        ("adv 1d20+5", ["2d20kh1+5"]),
        ("1d20 adv + 5", ["2d20kh1 + 5"]),
        ("1d20+5 to hit with Disadvantage", ["2d20kl1+5 to hit"]),
        ("2d6+1 adv", ["{2d6+1, 2d6+1}kh1"]),
        ("+d20+5", ["2d20kh1+5", "1d20+5"]),
        ("-d20+5", ["2d20kl1+5", "-1d20+5"]),
        ("1d8 slashing - 1", ["1d8[slashing] - 1", "1d8 # slashing - 1"]),
        ("1d20 sword +1", ["1d20[sword] +1", "1d20 # sword +1"]),
        ("1d20 attack >= 15", ["1d20[attack] >= 15", "1d20 # attack >= 15"]),
        ("1d8 plus 3", ["1d8 + 3"]),
        ("1d8 fire and 1d6 cold", ["1d8[fire] + 1d6 cold"]),
        ("4d6 drop the lowest", ["4d6dl1"]),
        ("4d6 keep 3 + 1", ["4d6kh3 + 1"]),
        ("2d6 reroll 1s", ["2d6r1"]),
        ("3d6 exploding", ["3d6!"]),
        ("3 d 6", ["3d6"]),
        ("6#4d6", ["4d6"]),
        ("1d4d6", ["(1d4)d6"]),
        ("{2d6}>=10", ["{2d6} >= 10"]),
        ("{3d6}>=5", ["{3d6} >= 5", "3d6>=5"]),
        ("{1d6,1d6}!=3", ["{1d6,1d6} != 3"]),
        ("5+{1d6,1d6}>3", ["5+{1d6,1d6} > 3", "5+({1d6,1d6}>3)"]),
        ("2W6", ["2d6"]),
        ("2w6+1W4", ["2d6+1d4"]),
        ("2k6", ["2d6"]),
        ("4d6-L", ["4d6dl1"]),
        ("4d6b3", ["4d6kh3"]),
        ("(2d6)kh1", ["2d6kh1"]),
        ("1d6*1,5", ["1d6*1.5"]),
        ("{1d6+1d8}kh1", ["{1d6,1d8}kh1"]),
        *((text, []) for text in "{4d6+3d8}kh4 1d6;1d8 4d6^3 max(2d6+1) 1d(1d6) 2d(5/2)".split()),
    ],
)
def test_suggestions_preserve_every_die(text, suggestions):
    with pytest.raises(DiceError) as exc_info:
        parse(text)
    assert list(exc_info.value.suggestions) == suggestions
