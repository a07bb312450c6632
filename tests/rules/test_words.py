"""Formatting of probabilities and of unknown-name errors."""

from fractions import Fraction

from tablekeep.rules.words import format_percent, format_unknown_name


def test_only_exact_zero_and_one_format_as_0_and_100_percent():
    probabilities = (0, Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), 1)
    assert list(map(format_percent, probabilities)) == ["0%", "<1%", "13%", ">99%", "100%"]


def test_list_names_false_omits_the_list_but_keeps_a_suggestion():
    names = ["Attack", "Flee"]
    assert format_unknown_name("offer", "xyz", names).endswith(" Choose from: Attack, Flee.")
    assert (
        format_unknown_name("offer", "xyz", names, list_names=False) == "There is no offer “xyz”."
    )
    assert format_unknown_name("offer", "atack", names, list_names=False).endswith("“Attack”?")
