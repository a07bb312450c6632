from fractions import Fraction
from itertools import product

import pytest

from tablekeep.table.reports.dice_statistics import compute_dice_statistics, compute_die_statistics
from tests.support.tables import TableDriver


@pytest.fixture
def driver():
    driver = TableDriver("arple")
    driver.brenna = driver.add_character("samples/arple/brenna.yaml", seat="Ann")
    driver.get_seat_id("Bo")
    return driver


def test_statistics_count_only_public_rolls_by_seat(driver):
    table, ann = driver.table, driver.get_seat_id("Ann")
    with driver.script_dice([6, 6, 5, 20, 1, 1]):
        table.roll("3d6", ann)
        table.roll("d20", ann)
        table.roll("d6", ann, openness="blind")
        table.roll("d6", openness="gm")
    [statistics] = compute_dice_statistics(table)
    assert (statistics.name, [die.sides for die in statistics.dice]) == ("Ann", [6, 20])
    d6_statistics = statistics.dice[0]
    assert (d6_statistics.face_counts, d6_statistics.mean, d6_statistics.expected_mean) == (
        (0, 0, 0, 0, 1, 2),
        17 / 3,
        3.5,
    )
    assert (d6_statistics.p_value, d6_statistics.verdict) == (8 / 216, "Too few rolls to judge.")


def test_p_value_matches_brute_force_enumeration():
    totals = [sum(faces) for faces in product(range(1, 4), repeat=10)]
    for faces in [5, 3, 2], [0, 1, 9], [3, 4, 3]:
        deviation = abs(faces[0] + 2 * faces[1] + 3 * faces[2] - 20)
        expected = Fraction(sum(abs(total - 20) >= deviation for total in totals), len(totals))
        assert compute_die_statistics(faces).p_value == pytest.approx(expected)


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([5, 5], "Right on the average."),
        ([7, 3], "Ordinary. Fair dice stray this far 3 times in 10."),
        ([8, 2], "A little low. Fair dice stray this far about 1 time in 9."),
        ([1, 9], "Unusually high. Fair dice stray this far about 1 time in 47."),
        ([0, 10], "Remarkably high. Fair dice stray this far about 1 time in 510."),
        ([469, 531], "A little high. Fair dice stray this far about 1 time in 19."),
        ([900, 100], "Remarkably low. Fair dice stray this far less than 1 time in a million."),
    ],
)
def test_verdict_matches_p_value_range(faces, verdict):
    assert compute_die_statistics(faces).verdict == verdict
