from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.pages import click_matching_button, find_button, find_offer_button, submit_dialog


def test_tools_search_adds_creature_from_bestiary(sessions, server):
    gm = sessions.open_gm(server.create_table("arple"), PHONE)
    find_button(gm, "Tools").tap()
    expect(find_offer_button(gm, "load")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("searchbox", name="Search", exact=True).fill("teapot")
    expect(gm.get_by_text("Nothing matches “teapot”.")).to_be_visible()
    gm.get_by_role("searchbox", name="Search", exact=True).fill("WOLF")
    gm.locator(".search-results section", has_text="Bestiary").get_by_role("button").first.tap()
    submit_dialog(gm)
    expect(gm.get_by_text("Enter Wolf.").first).to_be_attached()


def test_slash_opens_search_that_finds_rule_by_common_term(sessions, server):
    gm = sessions.open_gm(server.create_table("arkana"))
    gm.keyboard.press("/")
    expect(gm.get_by_role("searchbox", name="Search", exact=True)).to_be_focused()
    gm.keyboard.type("hit points")
    click_matching_button(gm, "Injury points")
    expect(gm.get_by_role("dialog", name="Injury points")).to_contain_text("Book")
    assert_accessible(gm)
