"""The rules reference: its page, its tab and rule links."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible


@pytest.mark.parametrize(
    ("title", "author", "search", "topic", "device"),
    [
        ("ARPLE", "Altin Gavranovic", "armor", "Armour", PHONE),
        ("Arkana", "Trey Coonrod", "WEAPONS", "Weapons", LAPTOP),
        ("Apprentice", "Jonathan Palmer", "working tog", "Working together", PHONE),
    ],
)
def test_reference_is_readable_and_searchable_without_key(
    sessions, title, author, search, topic, device
):
    page = sessions.open_page("#rules=", device)
    page.get_by_role("link", name=title).click()
    expect(page.get_by_text(author)).to_contain_text("unofficial")
    expect(page.locator(".legend li")).to_contain_text(["Book", "Ruling", "House"])
    topic_count = page.get_by_role("article").count()
    assert_accessible(page)

    contents = page.get_by_role("navigation", name="Contents")
    contents.locator("summary").last.click()
    contents.get_by_role("button").last.click()
    expect(page.get_by_role("article").last).to_be_focused()
    expect(page.get_by_role("article").last).to_be_in_viewport()

    page.get_by_label("Search the rules").fill(search)
    expect(page.get_by_role("status").first).to_contain_text("those words")
    assert 0 < page.get_by_role("article").count() < topic_count
    page.reload()
    expect(page.get_by_role("article").first.get_by_role("heading")).to_contain_text(topic)
    page.get_by_label("Search the rules").fill("xyzzy")
    expect(page.get_by_role("status").first).to_have_text("No topics have those words.")


def test_unknown_game_error_suggests_closest_name(sessions):
    sessions.expected_errors.append("400")
    expect(sessions.open_page("#rules=arpel").get_by_role("alert")).to_contain_text("mean “arple”?")


def test_log_line_opens_topic_and_rules_tab_searches_reference(sessions):
    gm = sessions.server.connect_gm(sessions.server.create_table("arple"))
    page = sessions.open_player(gm.table, "Ann", LAPTOP)
    gm.act(None, "ready-made")
    gm.send_request("subscribe", subscription={"sheet_id": (character_id := gm.view["roster"][0])})
    gm.act(character_id, gm.view["sheet"]["blocks"][0]["rows"][0]["offer"])
    gm.close()

    page.locator(".log").get_by_role("button", name="Attribute tests").click()
    topic = page.get_by_role("dialog", name="Attribute tests")
    expect(topic.locator(".rule-paragraphs").first.locator(".tag").first).to_have_text("Book")
    expect(topic.locator(".legend")).to_contain_text("The game’s book says so.")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(topic).to_have_count(0)

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules", exact=True).click()
    page.get_by_label("Search the rules").fill("scale mail")
    armour = page.get_by_role("group", name="Table: Armour")
    expect(armour.get_by_role("rowheader")).to_have_text(["Scale Mail"])
    assert_accessible(page)
