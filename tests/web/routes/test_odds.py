from fractions import Fraction

import pytest

from tablekeep.dice import odds, odds_csv, odds_json


def test_odds_route_requires_no_key(server):
    response = server.send_http_request(
        "POST", "api/odds", key="", json={"rolls": ["4d6kh3"], "fractions": True}
    )
    assert Fraction(response.json()["rolls"][0]["fractions"]["exactly"][-1]) == Fraction(21, 1296)


def test_exports_match_dice_package_output(server):
    distributions, body = (odds("2d6"), odds("-1d4")), {"rolls": ["2d6", "-1d4"]}
    assert server.send_http_request(
        "POST", "api/odds/export", key="", json=body
    ).json() == odds_json(*distributions)
    response = server.send_http_request(
        "POST", "api/odds/export", key="", json=body | {"format": "csv"}
    )
    assert response.text == odds_csv(*distributions)


@pytest.mark.parametrize(
    ("rolls", "expected_message"),
    [(["1d6"] * 7, "at most 6"), (["1d1000000"], "40 MB"), (["1d0"], "side")],
)
def test_rejected_export_names_its_cause(server, rolls, expected_message):
    response = server.send_http_request("POST", "api/odds/export", key="", json={"rolls": rolls})
    assert response.status_code == 400
    assert expected_message in response.json()["error"]["message"]
