"""The Odds page, on a device without a host key."""

import json

import pytest
from playwright.sync_api import expect

from tablekeep.dice import odds, odds_csv
from tests.support.browser import PHONE, assert_accessible


def test_rolls_are_compared_while_typing_and_stored_in_url(sessions):
    page = sessions.open_page("#odds=")
    page.get_by_label("Roll 1", exact=True).press_sequentially("3d6")
    expect(page.get_by_text("three 6-sided dice")).to_be_visible()
    page.keyboard.press("Enter")
    page.keyboard.type("4d6kh3 + 0")
    readout = page.locator(".plot-readout")
    expect(readout).to_contain_text("4d6kh3 + 0")

    page.get_by_role("button", name="At least").click()
    page.get_by_label("Exact fractions").check()
    page.get_by_role("slider").press("End")
    expect(readout).to_have_text(
        "At least 18 3d6 0.46% 1/216 4d6kh3 + 0 1.62% 7/432", use_inner_text=True
    )
    expect(page.locator(".stacked-bar")).to_contain_text(str(odds("3d6").beats(odds("4d6kh3"))))
    expect(page.get_by_role("row", name="Mean")).to_contain_text("15869/1296")
    page.get_by_text("The chart as a table").click()
    expect(page.get_by_role("row", name="At least 11 ")).to_contain_text("50.00%")
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV").click()
    assert download.value.path().read_text() == odds_csv(odds("3d6"), odds("4d6kh3 + 0"))
    with page.expect_download() as download:
        page.get_by_role("button", name="Export JSON").click()
    assert len(json.loads(download.value.path().read_text())["contests"]) == 1

    shared_page = sessions.open_page(page.url, PHONE)
    expect(shared_page.get_by_label("Roll 2", exact=True)).to_have_value("4d6kh3 + 0")
    expect(shared_page.get_by_role("button", name="At least")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(shared_page.get_by_label("Exact fractions")).to_be_checked()
    expect(shared_page.get_by_role("row", name="At least 11 ")).to_contain_text("1/2")
    shared_page.get_by_role("link", name="Advantage").click()
    expect(shared_page.get_by_label("Exact fractions")).to_be_checked()
    expect(shared_page.get_by_label("Roll 3", exact=True)).to_have_value("2d20kl1")


def test_unbounded_rolls_show_exact_mean_and_range(sessions):
    page = sessions.open_page("#odds=1d6!/2&odds=(1d6!)>=4&fractions=1")
    expect(page.get_by_role("row", name="Mean").locator(".fraction")).to_have_text(["9/5", "1/2"])
    expect(page.get_by_role("row", name="Range").locator("td")).to_have_text(
        ["open-ended", "0 to 1"]
    )


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (500, "Internal Server Error", "The server failed to do that (HTTP 500)."),
        (404, '{"detail": "Not Found"}', "The server refused the request (HTTP 404)."),
        (502, "<h1>Bad Gateway</h1>", "Tablekeep cannot be reached."),
    ],
)
def test_error_response_without_message_is_described_by_status(sessions, status, body, expected):
    page = sessions.open_page("#odds=")
    sessions.expected_errors.append(f"status of {status}")
    page.route("**/api/odds", lambda route: route.fulfill(status=status, body=body))
    page.get_by_label("Roll 1", exact=True).fill("3d6")
    expect(page.get_by_text(expected)).to_be_visible()


def test_notation_errors_unbounded_rolls_and_large_rolls_render_on_phone(sessions):
    page = sessions.open_page("#odds=1d20+5&odds=3d6!&odds=2d6+", PHONE)
    expect(page.get_by_label("Roll 1", exact=True)).to_have_value("1d20+5")
    expect(page.get_by_text("3d6! has no end")).to_be_visible()
    third_input = page.get_by_label("Roll 3", exact=True)
    expect(third_input).to_have_attribute("aria-invalid", "true")
    expect(page.locator("mark")).to_have_count(1)
    expect(page.locator(".odds-feedback code")).to_have_text("2d6+")
    assert_accessible(page)
    page.get_by_role("button", name="Try 2d6").tap()
    expect(third_input).to_have_value("2d6")
    expect(page.locator(".stacked-bar")).to_have_count(3)

    third_input.fill("1000d6 # <img src=x onerror=alert(1)>")
    expect(page.get_by_text("so they are in bands")).to_be_visible()
    assert page.locator("main img").count() == 0
    assert page.locator(".plot svg *").count() < 200
    page.get_by_role("button", name="Remove roll 1").tap()
    expect(page.get_by_label("Roll 1", exact=True)).to_have_value("3d6!")
    expect(page.locator(".stacked-bar")).to_have_count(1)
    assert_accessible(page)
