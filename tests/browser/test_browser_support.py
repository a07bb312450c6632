import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import click_button, click_matching_button, find_button, open_tab

BLOCK_STORAGE_SCRIPT = """
for (const name of ["localStorage", "sessionStorage"]) {
  const get = () => { throw new DOMException("Denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""


def test_player_with_blocked_storage_keeps_seat_after_reload(sessions, server):
    link = sessions.get_link(server.create_table("arple", "No storage"))
    page = sessions.open_page(link, PHONE, BLOCK_STORAGE_SCRIPT)
    page.get_by_label("Your name").fill("Ann")
    click_button(page, "Take a seat")
    expect(page).to_have_url(re.compile("seat="))
    page.reload()
    expect(page.get_by_text("ARPLE · Ann")).to_be_visible()


def test_browser_without_import_maps_is_told_what_it_needs(sessions):
    page = sessions.open_page(init_script="delete HTMLScriptElement.supports")
    expect(page.get_by_text("needs iOS or Safari 16.4")).to_be_visible()


def test_back_and_forward_move_between_tabs_and_builder_steps(sessions, server):
    page = sessions.open_player(server.create_table("apprentice", "History"), "Ann")
    open_tab(page, "Log")
    open_tab(page, "Play")
    click_button(page, "Build your own")
    click_matching_button(page, "Next: Attributes")
    page.go_back()
    expect(page.get_by_role("heading", name="Name", exact=True)).to_be_visible()
    page.go_forward()
    expect(page.get_by_role("heading", name="Attributes", exact=True).first).to_be_visible()
    for _ in range(3):
        page.go_back()
    expect(find_button(page, "Log")).to_have_attribute("aria-current", "page")

    click_button(page, "Dice")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(find_button(page, "Log")).to_have_attribute("aria-current", "page")


def test_second_click_of_double_click_reaches_only_repeatable_controls(sessions, server):
    page = sessions.open_player(server.create_table("apprentice"), "Ann")
    page.locator(".ready-made").first.dispatch_event("click", {"detail": 2})
    click_button(page, "Dice")
    find_button(page, "d6").dblclick()
    expect(page.get_by_label("Dice to roll")).to_have_value("2d6")
    expect(page.get_by_text("Who will you play?")).to_be_attached()
