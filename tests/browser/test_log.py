"""The log, chat and the dice roller."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import (
    find_button,
    find_log_lines,
    open_tab,
    send_chat,
    submit_dialog,
    wait_for_log_line,
)


def test_chat_command_and_dice_roller_log_rolls(sessions, server):
    table = server.create_table("apprentice")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    send_chat(gm, "/r 4d6kh3")
    line = wait_for_log_line(gm, "GM rolls 4d6kh3")
    expect(line.locator(".die")).to_have_count(4)
    expect(line.get_by_role("img", name=re.compile("dropped"))).to_have_count(1)
    faces = sorted(die.locator("circle").count() for die in line.locator(".die").all())
    expect(line.locator(".roll-total")).to_have_text(f"= {sum(faces[1:])}")

    gm.get_by_label("Message").fill("/r 2d6x10")
    find_button(gm, "Send").click()
    expect(gm.locator(".notation-error mark")).to_have_text("x")
    assert_accessible(gm)
    find_button(gm, "Use 2d6*10").click()
    expect(gm.get_by_label("Message")).to_have_value("/r 2d6*10")

    find_button(ann, "Dice").tap()
    for name in "d6", "d6", "d20", "+1", "+1":
        find_button(ann, name).tap()
    expect(ann.get_by_label("Dice to roll")).to_have_value("2d6 + 1d20 + 2")
    ann.get_by_text("I rolled real dice").tap()
    ann.get_by_label("Faces").fill("3 4")
    find_button(ann, "d20: 17").tap()
    assert_accessible(ann)
    submit_dialog(ann)
    expect(ann.get_by_role("region", name="Latest")).to_contain_text("and gets 26")
    expect(wait_for_log_line(gm, "and gets 26")).to_contain_text("real dice")

    find_button(ann, "Dice").tap()
    find_button(ann, "2d6 + 1d20 + 2").tap()
    ann.get_by_role("radio", name="blind").check()
    submit_dialog(ann)
    expect(wait_for_log_line(ann, "Only the GM sees it").locator(".die")).to_have_count(0)
    expect(find_log_lines(gm).last.get_by_role("img", name="Others are told less")).to_be_visible()
    expect(find_log_lines(gm).last.locator(".die")).to_have_count(3)
    expect(find_log_lines(gm).last).not_to_contain_text("Private")


def test_long_log_is_paginated_and_searchable(sessions, server):
    client = server.connect_gm(table := server.create_table("apprentice"))
    gm = sessions.open_gm(table)
    client.act("", "pose", name="The <i>first</i> door", difficulty=6)
    for number in range(130):
        client.send_request("send_chat", text=f"Remark {number}.")
    wait_for_log_line(gm, "Remark 129.")
    expect(find_log_lines(gm)).to_have_count(120)
    ann = sessions.open_player(table, "Ann")
    open_tab(ann, "Log")
    expect(find_log_lines(ann)).to_have_count(60)
    expect(find_log_lines(ann).last).to_be_in_viewport()

    client.undo_action()
    expect(find_log_lines(ann).last).to_contain_text("The GM undoes")
    expect(find_log_lines(ann)).to_have_count(61)
    client.redo_action()
    expect(find_log_lines(ann).last).to_contain_text("The GM redoes")
    client.close()
    for count in 122, 133:
        find_button(ann, "Show older entries").click()
        expect(find_log_lines(ann)).to_have_count(count)
    expect(find_button(ann, "Show older entries")).to_have_count(0)
    expect(find_log_lines(ann).first).to_contain_text("“The <i>first</i> door”")
    expect(ann.get_by_role("log")).not_to_contain_text("Remark")

    find_button(find_log_lines(ann).first, "Rule: Challenges").click()
    expect(ann.get_by_role("dialog").get_by_role("heading").first).to_have_text("Challenges")
    find_button(ann, "Close").click()

    ann.get_by_role("searchbox").fill("remark 12")
    expect(find_log_lines(ann)).to_have_count(11)
    ann.get_by_role("searchbox").fill("remark")
    expect(find_log_lines(ann)).to_have_count(60)
    find_button(ann, "Show older entries").click()
    expect(find_log_lines(ann)).to_have_count(120)

    send_chat(ann, "W" * 2000)
    expect(find_log_lines(ann).last).to_be_in_viewport()
    assert_accessible(ann)
    ann.get_by_label("Message").fill("W" * 300_000)
    find_button(ann, "Send").click()
    expect(ann.get_by_role("alert")).to_have_text(
        re.compile(r"^The message is 300,\d{3} bytes; the limit is 256,000\.$")
    )
