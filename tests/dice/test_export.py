"""JSON and CSV exports of odds."""

import csv
import json
from fractions import Fraction

import pytest

from tablekeep.dice import (
    odds,
    odds_csv,
    odds_json,
)


def test_export_cost_is_checked_only_with_for_export():
    assert odds("2000d6", effort=0.02).exports_fractions
    assert not odds("2000d6", effort=0.02, for_export=True).exports_fractions


def test_json_describes_one_distribution_or_compares_several():
    data = odds_json(odds("3d6"))
    assert (data["outcomes"]["3"], data["outcomes"]["10"]) == ("1/216", "1/8")
    assert (data["mean"], data["exact"], data["remainder"]) == (10.5, True, 0)
    comparison = odds_json(odds("1d2"), odds("1"))
    assert [entry["expression"] for entry in comparison["odds"]] == ["1d2", "1"]
    assert [comparison["contests"][0][key] for key in ("a_wins", "tie", "b_wins")] == [
        "1/2",
        "1/2",
        "0",
    ]


def test_exports_format_numbers_of_any_size():
    long_fractions = odds("6000d6kh1")
    assert len(odds_json(long_fractions)["outcomes"]["1"]) == len("1/") + 4669
    assert len(odds_csv(long_fractions).splitlines()) == 7
    huge_totals = odds_json(odds("1d2*1" + "0" * 400))
    assert json.loads(json.dumps(huge_totals, allow_nan=False))["mean"] == 15 * 10**399


@pytest.mark.parametrize("text", ["-1d2", "+1d2", "\t-1d2", '-1d2 # a, "b"\r\n=c', "1/2"])
def test_csv_cells_are_not_formulas_or_dates(text):
    heading, *rows = csv.reader(odds_csv(odds(text)).splitlines())
    assert heading == ["expression", "total", "chance", "at_least", "at_most", "fraction", "error"]
    assert sum(float(row[2]) for row in rows) == 1
    assert all(row[0][0] == row[5][0] == "'" for row in rows)


def test_export_over_budget_has_exact_odds_as_decimals():
    result = odds("2000d6", effort=0.02, for_export=True)
    data = odds_json(result)
    assert (data["exact"], data["mean"], data["error"]) == (True, 7000, 0)
    for total in (2000, 7000):
        ratio = Fraction(data["outcomes"][str(total)]) / result.probability(total)
        assert abs(ratio - 1) < 1e-14
    assert odds_csv(result).count("\n") == 10_002
