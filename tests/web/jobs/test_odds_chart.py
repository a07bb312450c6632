import json

import pytest

from tablekeep.dice import odds
from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.jobs import odds_chart


def build_chart(*expressions, fractions=False):
    return json.loads(encode_json(odds_chart.build_chart(expressions, fractions, lambda _: None)))


def test_expressions_share_bins():
    chart = build_chart("1d4", "2d4", fractions=True)
    assert [low for low, _ in chart["bins"]] == list("12345678")
    d4, two_d4 = chart["rolls"]
    assert d4["probabilities"]["exactly"] == [0.25] * 4 + [0] * 4
    assert d4["probabilities"]["at_most"] == [0.25, 0.5, 0.75, 1, 1, 1, 1, 1]
    assert two_d4["fractions"]["at_least"][:4] == ["1", "1", "15/16", "13/16"]
    assert (two_d4["mean"], two_d4["deviation"], two_d4["description"]) == (
        "5",
        "1.58",
        odds("2d4").words,
    )
    assert chart["contests"][0]["fractions"] == ["1/16", "3/32", "27/32"]


def test_invalid_expression_does_not_affect_others():
    chart = build_chart("1d6", "2d6 + + ", "1d8")
    assert chart["rolls"][1]["error"]["position"] is not None
    assert [(contest["a"], contest["b"]) for contest in chart["contests"]] == [(0, 2)]


@pytest.mark.parametrize("text", ["1000d6", "1d100000", "10d6!", "3d6*1000", "1d6-1d6!", "7"])
def test_chart_is_small_and_omits_only_tails(text):
    chart = build_chart(text)
    assert len(chart["bins"]) <= odds_chart.MAX_BINS + 1
    assert len(json.dumps(chart)) < 30_000
    charted_probability = sum(chart["rolls"][0]["probabilities"]["exactly"])
    assert charted_probability == pytest.approx(
        1, abs=2 * odds_chart.TAIL_PROBABILITY if chart["is_trimmed"] else 1e-6
    )


def test_rounding_never_produces_zero_or_one():
    (roll,) = build_chart("50d2")["rolls"]
    assert 0 < roll["probabilities"]["exactly"][0] < 1e-14
    assert roll["probabilities"]["at_least"][0] == 1 > roll["probabilities"]["at_least"][1]


def test_unbounded_roll_reports_remainder():
    assert build_chart("1d6!")["rolls"][0]["remainder"] == float(odds("1d6!").remainder) > 0
