"""Exact enumeration agrees with running a rule on every sequence of faces."""

from collections import Counter
from fractions import Fraction
from itertools import product

from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import (
    EnumeratingDiceSource,
    chance_that,
    compute_expected_value,
    outcomes,
)
from tablekeep.rules.replay_dice import create_dice_source


def roll_net_hits(dice, count):
    class_counts = dice.pool(count, "hits", lambda face: (face + 1) // 2, {})
    return class_counts[3] - class_counts[1]


def roll_branching_rule(dice):
    """Every path rolls four dice and one pick, so all face sequences are equally likely."""
    margin = dice.run_subrule(roll_net_hits, 2)
    if margin > 0:
        return margin * dice.roll("2d6kh1", "damage") + dice.pick([0, 0, 10], "lot")
    return dice.roll_and_classify("2d6", "luck", lambda total: total > 9) + dice.pick(
        [0, 0, 10], "lot"
    )


def test_enumeration_equals_brute_force_over_all_face_sequences():
    counts = Counter()
    for face_sequence in product(*[range(1, 7)] * 4, range(1, 4)):
        faces = iter(face_sequence)
        counts[roll_branching_rule(create_dice_source(lambda _, faces=faces: next(faces)))] += 1
    assert outcomes(roll_branching_rule) == {
        result: Fraction(count, 6**4 * 3) for result, count in counts.items()
    }


def test_paths_of_different_lengths_are_weighted_correctly():
    def roll_with_reroll(dice):
        return dice.roll("1d4", "first") == 4 or dice.roll("1d6", "second") == 6

    assert chance_that(outcomes(roll_with_reroll)) == Fraction(1, 4) + Fraction(3, 4) / 6


def test_enumeration_uses_default_answer():
    def roll_doubled(dice, order):
        return dice.roll("1d6", "it") * (1 + dice.decide(order, "double", True, lambda: None))

    means = {
        order: compute_expected_value(outcomes(roll_doubled, order), int)
        for order in ("ask", "never")
    }
    assert means == {"ask": 7, "never": Fraction(7, 2)}


def roll_stance(dice, sides):
    face = dice.roll(f"1d{sides}", "stance")
    return face % 4 - 1, face // 3


def roll_margins(dice, run_opposed):
    (offence, defence), (other_offence, other_defence) = run_opposed(dice, roll_stance, (8,), (12,))
    return offence - other_defence, other_offence - defence


def test_opposed_subrules_have_the_outcomes_of_running_each_in_the_same_order():
    merged = outcomes(roll_margins, EnumeratingDiceSource.run_opposed_subrules)
    unmerged = outcomes(roll_margins, DiceSource.run_opposed_subrules)
    assert list(merged.items()) == list(unmerged.items())
