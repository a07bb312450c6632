from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.pages import click_button, find_button


def test_internet_needs_consent_and_lock_refuses_newcomers(sessions, server):
    table_id = server.create_table("arple", "Locked")
    gm = sessions.open_gm(table_id)
    click_button(gm, "Invite")
    click_button(gm, "The internet")
    expect(gm.get_by_text("will pass through Cloudflare")).to_be_visible()
    expect(find_button(gm, "This computer")).to_have_attribute("aria-pressed", "true")
    assert_accessible(gm)
    link = gm.get_by_label("Players’ link", exact=True).input_value()
    gm.get_by_label("Lock the table").click()
    expect(gm.get_by_label("Lock the table")).to_be_checked()
    newcomer = sessions.open_page(link, PHONE)
    expect(newcomer.get_by_text("locked the table")).to_be_visible()
    expect(find_button(newcomer, "Take a seat")).to_be_hidden()


def test_personal_link_restores_seat_in_empty_browser(sessions, server):
    ann = sessions.open_player(server.create_table("arple", "Fortnightly"), "Ann")
    click_button(ann, "Menu")
    click_button(ann, "My link")
    link = ann.get_by_label("Whoever has it can play as you", exact=True).input_value()
    assert_accessible(ann)
    new_phone = sessions.open_page(link, PHONE)
    expect(new_phone.get_by_text("ARPLE · Ann")).to_be_visible()
    new_phone.wait_for_url(lambda url: "seat=" not in url)
    new_phone.reload()
    expect(new_phone.get_by_text("ARPLE · Ann")).to_be_visible()
