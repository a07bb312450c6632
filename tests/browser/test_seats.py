"""Joining, claiming and revoking seats, and what each seat sees."""

import re
import sys

from playwright.sync_api import expect

from tests.support.browser import PHONE, SHARED_DISPLAY, assert_accessible
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_card,
    find_log_lines,
    find_offer_button,
    load_samples,
    open_tab,
    send_chat,
    submit_dialog,
    wait_for_log_line,
)
from tests.support.server import Server


def test_invite_dialog_says_that_only_this_computer_can_join(sessions, tmp_path):
    with Server(tmp_path) as local_server:
        table = local_server.create_table("apprentice")
        gm = sessions.open_page(f"{local_server.url}#host={local_server.host_key}&table={table}")
        find_button(gm, "Invite players").click()
        expect(gm.get_by_role("dialog")).to_contain_text("Only this computer can join.")

        # Opening the players' link in a second tab must not change the first tab's seat.
        tab = gm.context.new_page()
        tab.goto(gm.get_by_role("textbox", name="Players’ link").input_value())
        tab.get_by_label("Your name").fill("Ann")
        find_button(tab, "Take a seat").click()
        expect(tab.get_by_text("Welcome, Ann")).to_be_visible()
        for page, name in (tab, "Ann"), (gm, "GM"):
            page.reload()
            expect(page.locator(".table-name")).to_contain_text(f"Apprentice · {name}")
        gm.context.close()


def test_new_device_claims_seat_until_revoked(sessions, server):
    table = server.create_table("apprentice")
    gm, old_phone = sessions.open_gm(table), sessions.open_player(table, "Ann")
    click_and_wait(old_phone.locator(".ready-made").first)
    character = old_phone.locator(".main-panel .card-name").inner_text()
    find_button(gm, "Invite").click()
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()
    expect(gm.locator(".seats li")).to_contain_text("online")
    link = gm.get_by_role("textbox", name="Players’ link").input_value()
    find_button(gm, "Copy Players’ link").click()
    assert_accessible(gm)
    old_phone.close()
    expect(gm.locator(".seats li")).to_contain_text("offline")
    find_button(gm, "Close").click()
    gm.get_by_label("Message").press("Meta+V" if sys.platform == "darwin" else "Control+V")
    expect(gm.get_by_label("Message")).to_have_value(link)

    new_phone = sessions.open_page(link, PHONE)
    new_phone.get_by_label("Your name").fill("ann")
    find_button(new_phone, "Take a seat").click()
    expect(new_phone.get_by_role("alert")).to_contain_text("is taken")
    assert_accessible(new_phone)
    find_button(new_phone, "I am Ann").click()
    find_button(gm, "Refuse").click()
    expect(new_phone.get_by_role("alert")).to_contain_text("has not let you in")
    find_button(new_phone, "I am Ann").click()
    expect(gm.locator(".banner")).to_contain_text(
        new_phone.locator(".claim-code strong").inner_text()
    )
    assert_accessible(new_phone)
    assert_accessible(gm)
    find_button(gm, "Let them in").click()
    expect(new_phone.locator(".main-panel .card-name")).to_have_text(character)

    find_button(gm, "Invite").click()
    gm.get_by_text("Personal link and devices").click()
    expect(gm.locator(".seats .device")).to_have_count(2)
    assert_accessible(gm)
    find_button(gm, "Sign out", exact=False).first.click()
    find_button(gm, "Yes, sign out").click()
    expect(gm.locator(".seats .device")).to_have_count(1)
    expect(gm.locator(".seats .device")).to_contain_text("connected now")
    find_button(gm, "Revoke Ann").click()
    find_button(gm, "Yes, revoke").click()
    expect(new_phone.get_by_role("alert")).to_have_text("The GM has taken this seat back.")
    expect(gm.get_by_role("textbox", name="Players’ link")).not_to_have_value(link)
    new_phone.reload()
    expect(new_phone.get_by_role("alert")).to_contain_text("out of date")


def test_player_controls_two_characters_and_lends_one(sessions, server):
    table = server.create_table("apprentice")
    gm, ann, bo = (
        server.connect_gm(table),
        sessions.open_player(table, "Ann"),
        sessions.open_player(table, "Bo"),
    )
    click_and_wait(ann.locator(".ready-made").first)
    find_button(ann, "Menu").click()
    find_button(ann.get_by_role("dialog"), "Add a character").click()
    ann.locator(".ready-made").nth(1).click()
    character_buttons = ann.get_by_role("group", name="Your characters").get_by_role("button")
    expect(character_buttons).to_have_count(2)
    second_name = character_buttons.last.inner_text()
    gm.act("", "pose", name="The door", difficulty=6)
    character_buttons.last.click()
    expect(ann.locator(".main-panel .card-name")).to_have_text(second_name)
    assert_accessible(ann)
    click_and_wait(find_offer_button(ann, "help:"))
    wait_for_log_line(bo, f"{second_name} offers to help")

    find_button(ann.locator(".main-panel"), f"Sheet: {second_name}").click()
    find_offer_button(ann, "lend").click()
    submit_dialog(ann)
    expect(bo.locator(".main-panel .card-name")).to_have_text(second_name)
    click_and_wait(find_offer_button(bo, "help:"))
    expect(wait_for_log_line(ann, f"{second_name} stands back")).to_contain_text("Bo")
    click_and_wait(find_offer_button(ann, "take-back"))
    expect(bo.get_by_text("Who will you play?")).to_be_visible()
    click_and_wait(find_offer_button(ann, "sit-out"))
    open_tab(ann, "Play")
    expect(ann.get_by_text(f"{second_name} is sitting out.")).to_be_visible()
    gm.close()


def test_shared_display_and_view_as_seat_omit_secrets(sessions, server):
    table = server.create_table("arple")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    bo, client = sessions.open_player(table, "Bo"), server.connect_gm(table)
    shared_display = sessions.open_page(sessions.get_link(table, "screen"), SHARED_DISPLAY)
    load_samples(client, "arple/raider.yaml", hidden=True)
    load_samples(client, "arple/brenna.yaml")
    client.close()
    expect(find_card(gm, "npc--raider")).to_contain_text("Hidden")

    open_tab(ann, "Log")
    ann.get_by_label("Who hears it").select_option(label="Whisper to Bo")
    send_chat(ann, "I took the ring")
    send_chat(ann, "/r 1d20 # pocketing")
    assert_accessible(ann)
    for text in "I took the ring", "pocketing":
        expect(wait_for_log_line(bo, text)).to_contain_text("Private")
    send_chat(gm, "All is quiet")
    assert not re.search("ring\\b|pocketing", " ".join(find_log_lines(gm).all_text_contents()))
    expect(shared_display.get_by_role("region", name="Log")).to_contain_text("All is quiet")
    expect(find_card(shared_display, "brenna-oakarm")).to_be_visible()
    assert not re.search("Raider|ring\\b|pocketing", shared_display.locator("body").text_content())
    expect(shared_display.get_by_role("textbox")).to_have_count(0)
    assert_accessible(shared_display)

    find_button(gm, "Menu").click()
    find_button(gm, "Bo").click()
    expect(gm.locator(".banner")).to_contain_text("You are viewing the table as Bo")
    expect(find_card(gm, "npc--raider")).to_have_count(0)
    wait_for_log_line(bo, "All is quiet")
    expect(find_log_lines(gm).locator(".line-text")).to_have_text(
        find_log_lines(bo).filter(has_not_text="Private").locator(".line-text").all_text_contents()
    )
    expect(gm.get_by_label("Message")).to_have_count(0)
    assert_accessible(gm)
    find_button(gm, "Back to the GM’s view").click()
    find_button(gm, "Menu").click()
    find_button(gm, "Shared screen").click()
    expect(gm.locator(".shared-display")).to_contain_text("All is quiet")
    assert "Raider" not in gm.locator("body").text_content()
    find_button(gm, "Back to the GM’s view").click()
    expect(find_card(gm, "npc--raider")).to_be_visible()

    find_button(gm, "Invite").click()
    find_button(gm, "Make new links").click()
    find_button(gm, "Yes, make new links").click()
    expect(shared_display.get_by_role("alert")).to_contain_text("out of date")
