"""Play now, from the lobby to an ending, at phone size."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.pages import click_and_wait, click_button, find_button, find_offer_button
from tests.support.solo import ADVENTURE_NAME, build_toll_house

MAX_TAPS_TO_FIRST_ROLL = 4
COUNT_TAPS = "addEventListener('pointerup', () => (window.tapCount = (window.tapCount ?? 0) + 1))"


@pytest.mark.parametrize("title", ["Apprentice", "Arkana", "ARPLE"])
def test_first_roll_takes_at_most_four_taps_from_the_lobby(sessions, title):
    page = sessions.open_gm(device=PHONE, init_script=COUNT_TAPS)
    page.get_by_role("link", name="Play now").tap()
    page.get_by_role("radio", name=title, exact=True).tap()
    find_button(page, "Start").tap()
    page.locator(".story-choices .offer-main:has(.chance)").first.tap()
    expect(page.locator(".story .die, .question .die").first).to_be_visible()
    assert page.evaluate("window.tapCount") <= MAX_TAPS_TO_FIRST_ROLL


def test_adventure_is_played_to_its_ending_and_another_begins(sessions, server):
    pack = build_toll_house("arple")
    server.send_http_request("POST", "api/library?replace", content=pack).raise_for_status()
    page = sessions.open_gm(device=PHONE)
    page.get_by_role("link", name="Play now").press("Enter")
    page.get_by_role("radio", name="ARPLE", exact=True).press("Space")
    page.get_by_role("radio", name=ADVENTURE_NAME).press("Space")
    assert_accessible(page)
    find_button(page, "Start").dblclick()
    story = page.get_by_role("region", name="Story")
    expect(story).to_contain_text("The bar is down")
    find_offer_button(page, "choice:").press("Enter")
    expect(story).to_contain_text("Something has been at the oats.")
    expect(page.get_by_role("region", name="Choices")).to_be_focused()
    assert_accessible(page)

    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    page.go_back()
    page.get_by_role("link", name="’s adventures").first.click()
    expect(story).to_contain_text("Something has been at the oats.")
    page.reload()
    find_button(page, "Party:", exact=False).press("Enter")
    assert frames
    assert not any('"gm":true' in text or "Wolf" in text for text in frames)
    switch = page.get_by_role("switch", checked=False)
    switch.press("Space")
    expect(switch).to_have_count(0)
    click_button(page, "Close")

    final_choice = find_button(page, "Lift the bar", exact=False)
    for _ in range(4):
        if not final_choice.count():
            click_and_wait(find_offer_button(page, "explore"))
    final_choice.dblclick()
    ending = page.get_by_role("region", name="Ending")
    expect(ending.get_by_role("heading", name="Victory")).to_be_visible()
    expect(ending).to_contain_text("What you won")
    assert_accessible(page)
    click_button(page, "Play another")
    click_button(page, "Start")
    expect(page.locator(".story-choices .offer").first).to_be_visible()

    click_button(page, "Menu")
    click_button(page, "Take the GM’s seat")
    click_button(page, "Yes, I am the GM")
    expect(page.locator(".scene-guide")).to_be_visible()
    click_button(page, "Tools")
    expect(find_offer_button(page, "load")).to_be_visible()
    expect(find_offer_button(page, "table-as-gm")).to_have_count(0)
    page.get_by_role("dialog").get_by_label("Search").fill("let the table be the GM")
    expect(find_button(page, "Sit as a player, and", exact=False)).to_be_visible()
    expect(find_button(page, re.compile("^Let the table be the GM"))).to_have_count(0)
    find_button(page, "Sit as a player, and", exact=False).click()
    click_button(page, "Sit as a player")
    click_button(page, "Yes, I will play")
    expect(story).to_be_visible()
    server.send_http_request("DELETE", "api/library/arple-the-toll-house").raise_for_status()


def test_built_character_starts_the_chosen_adventure_and_a_friend_takes_a_companion(sessions):
    page = sessions.open_gm(device=PHONE)
    page.get_by_role("link", name="Play now").click()
    page.get_by_role("radio", name="One Level Spoonful").check()
    page.get_by_role("radio", name="Build my own").check()
    click_button(page, "Start")
    find_button(page, "Surprise me", exact=False).click()
    click_button(page, "Join the table")
    expect(page.get_by_role("region", name="Story")).to_contain_text("One Level Spoonful")
    click_button(page, "Menu")
    click_button(page, "My link")
    expect(page.get_by_role("img", name="QR code of your link")).to_have_attribute(
        "src", re.compile("^data:image")
    )
    assert_accessible(page)

    friend = sessions.open_player(page.url.partition("table=")[2], "Ann")
    find_offer_button(friend, "take-over:").click()
    expect(friend.get_by_role("region", name="Story")).to_be_visible()
