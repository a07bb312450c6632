"""Concurrent questions, stale commands and undo from the log, on real screens."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_log_lines,
    find_offer_button,
    give_turn,
    load_samples,
    toggle_manual_dice,
    type_faces,
    wait_for_log_line,
)


def test_two_players_enter_faces_at_once_and_one_cancels(sessions, server):
    client = server.connect_gm(table := server.create_table("arple"))
    gm = sessions.open_gm(table)
    ann, bo = sessions.open_player(table, "Ann"), sessions.open_player(table, "Bo")
    for page in ann, bo:
        click_and_wait(page.locator(".ready-made").nth(int(page is bo)))
        toggle_manual_dice(page)
    client.act("", "ask-test", test="strength")
    for page in ann, bo:
        click_and_wait(find_offer_button(page, "asked:strength"))
        expect(page.get_by_label("Faces")).to_have_attribute("inputmode", "numeric")
    expect(gm.locator(".player-question")).to_have_count(2)
    gm.get_by_text("Ann is being asked").click()
    assert_accessible(gm)

    find_button(bo, "Cancel").dblclick()
    expect(find_offer_button(bo, "asked:strength")).to_be_visible()
    ann.reload()
    ann.get_by_label("Faces").fill("1")
    find_button(ann, "Next die").tap()
    ann.keyboard.type("2")
    click_and_wait(find_button(ann, "Enter"))
    wait_for_log_line(gm, "tests Strength and passes")
    expect(gm.locator(".player-question")).to_have_count(0)
    client.close()


def test_player_chooses_to_roll_own_defence(sessions, server):
    client = server.connect_gm(table := server.create_table("arple"))
    ann = sessions.open_player(table, "Ann")
    load_samples(client, "arple/guard.yaml", "arple/raider.yaml")
    client.act("npc-gate-guard", "rename", side="Town")
    client.act("npc-gate-guard", "give", to="Ann")
    toggle_manual_dice(ann)
    find_button(ann, "Menu").click()
    ann.get_by_role("switch", name="I roll my own defence too").click()
    expect(ann.get_by_role("switch", name="I roll my own defence too")).to_be_checked()
    find_button(ann, "Close").click()
    client.act("", "start-fight")
    type_faces(ann, "1")
    give_turn(client.sync_client(), "npc-raider")
    client.act("npc-raider", "attack:npc-gate-guard")
    expect(ann.locator(".question")).to_contain_text("for defence against Raider")
    client.close()


def test_gm_undoes_an_earlier_line_unless_a_later_one_depends_on_it(sessions, server):
    client = server.connect_gm(table := server.create_table("arple"))
    load_samples(client, "arple/brenna.yaml", "arple/tamsin.yaml")
    for character_id, amount in ("brenna-oakarm", "3"), ("tamsin-vey", "2"), ("tamsin-vey", "1"):
        client.act(character_id, "hurt", amount=amount)
    gm = sessions.open_gm(table)
    find_button(find_log_lines(gm).nth(-2), "Undo or amend").click()
    expect(gm.get_by_role("dialog")).to_contain_text("depends on that. Undo it first.")
    find_button(gm, "Close").click()
    find_button(find_log_lines(gm).nth(-3), "Undo or amend").click()
    expect(find_button(gm, "Undo this")).to_be_visible()
    assert_accessible(gm)
    find_button(gm, "Undo this").dblclick()
    expect(gm.locator(".log .line.undone")).to_contain_text(["Brenna Oakarm takes 3"])
    expect(gm.get_by_role("dialog")).to_have_count(0)
    client.close()
