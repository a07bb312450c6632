"""The Play tab: offers, forecasts, questions, corrections, keyboard use and reconnection."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_card,
    find_log_lines,
    find_offer_button,
    give_turn,
    load_samples,
    open_tab,
    send_chat,
    submit_dialog,
    toggle_manual_dice,
    type_faces,
    upload_samples,
    wait_for_log_line,
)

COUNT_TAPS_SCRIPT = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


@pytest.fixture
def melee(sessions, server):
    """Ann's phone page and the GM's client, on the turn of her Gate Guard against two enemies."""
    table = server.create_table("arple")
    ann, gm = sessions.open_player(table, "Ann"), server.connect_gm(table)
    load_samples(gm, "arple/guard.yaml", "arple/raider.yaml")
    gm.act("", "add-npc", line="Brute: health 30, attack 5, defence 3, damage 1d10, armour 5")
    gm.act("npc-gate-guard", "rename", side="Town")
    gm.act("npc-gate-guard", "give", to="Ann")
    gm.act("", "start-fight")
    give_turn(gm, "npc-gate-guard")
    expect(ann.locator(".awaited-inputs")).to_contain_text("Your turn")
    yield ann, gm
    gm.close()


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_first_roll_takes_at_most_five_taps_from_invitation_link(sessions, server, game):
    gm = server.connect_gm(table := server.create_table(game))
    ann = sessions.open_page(sessions.get_link(table), PHONE)
    ann.evaluate(COUNT_TAPS_SCRIPT)
    ann.get_by_label("Your name").tap()
    ann.keyboard.type("Ann")
    find_button(ann, "Take a seat").tap()
    ann.locator(".ready-made").first.tap()
    expect(ann.locator(".main-panel .card")).to_be_visible()
    if game == "apprentice":
        gm.act("", "pose", name="The door", difficulty=6)
    ann.locator(".main-panel [data-offer]").first.tap()
    dice = ann.get_by_role("region", name="Latest").locator(".die").first
    submit_button = ann.locator("dialog .form-footer > button")
    expect(dice.or_(submit_button)).to_be_visible()
    if submit_button.count():
        submit_button.tap()
    expect(dice).to_be_in_viewport()
    assert 4 <= ann.evaluate("taps") <= 5
    gm.close()


def test_attack_shows_forecast_and_takes_one_tap(melee):
    ann, gm = melee
    attack = find_offer_button(ann, "attack:npc-raider")
    choice = {"offer": "attack:npc-raider", "actor": "npc-gate-guard"}
    forecasts = [
        gm.send_request("get_forecast", choice={**choice, "values": {"modifier": modifier}})
        for modifier in (0, 1)
    ]
    base_chance, modified_chance = (forecast["chances"][0] for forecast in forecasts)
    expect(attack).to_contain_text(f"{base_chance['percent']} {base_chance['label']}")
    expect(attack).to_be_in_viewport()
    assert "Your turn" in ann.title()

    find_button(ann, "Adjust: Attack Raider").tap()
    expect(ann.locator(".fraction").first).to_have_text(base_chance["probability"])
    find_button(ann, "modifier: more", exact=False).tap()
    assert modified_chance != base_chance
    expect(ann.locator(".fraction").first).to_have_text(modified_chance["probability"])
    assert_accessible(ann)
    find_button(ann, "Close").tap()

    ann.evaluate(COUNT_TAPS_SCRIPT)
    attack.tap()
    recent_lines = ann.get_by_role("region", name="Latest")
    expect(recent_lines.get_by_role("img", name=re.compile("^d6")).first).to_be_in_viewport()
    assert ann.evaluate("taps") == 1
    expect(ann.get_by_role("log")).to_contain_text(
        recent_lines.locator(".line-text").first.inner_text()
    )

    expect(attack).to_contain_text("Ready: Attack Raider")
    for tab in "Roster", "Log":
        open_tab(ann, tab)
        assert_accessible(ann)
    find_button(ann, "Menu").tap()
    assert_accessible(ann)


def test_second_click_of_double_click_is_ignored(sessions, melee):
    _, client = melee
    gm = sessions.open_gm(client.table)
    previous_fight = client.sync_client().view["fight"]
    for detail, expected_change in (2, False), (1, True):
        find_offer_button(gm, "end-turn").dispatch_event("click", {"detail": detail})
        send_chat(gm, "This is answered after the click.")
        assert (client.sync_client().view["fight"] != previous_fight) == expected_change


def test_gm_amends_undoes_and_overrides_actions(sessions, melee):
    ann, client = melee
    gm = sessions.open_gm(client.table)
    toggle_manual_dice(ann)
    click_and_wait(find_offer_button(ann, "attack:npc-raider"))
    assert_accessible(ann)
    type_faces(ann, "6 6 6 6")
    type_faces(ann, "8")
    expect(find_card(gm, "npc-raider")).to_contain_text("Health 15/21")

    find_button(gm, "Menu").click()
    find_button(gm, "Amend the last action").click()
    gm.get_by_label("It should have been").select_option(label="Attack Brute")
    assert_accessible(gm)
    submit_dialog(gm)
    expect(find_card(gm, "npc-brute")).to_contain_text("Health 27/30")
    expect(find_card(gm, "npc-raider")).to_contain_text("Health 21/21")
    expect(wait_for_log_line(ann, "hits Raider")).to_contain_text("Undone")

    find_button(gm, "Undo").click()
    expect(find_card(gm, "npc-raider")).to_contain_text("Health 15/21")
    find_button(gm, "Redo").click()
    expect(find_card(gm, "npc-brute")).to_contain_text("Health 27/30")

    find_button(gm, "Act for Gate Guard").click()
    expect(gm.get_by_role("heading", name="Acting for Gate Guard")).to_be_visible()
    find_offer_button(gm, "attack:npc-raider").click()
    assert_accessible(gm)
    find_button(gm, "Do it anyway").click()
    expect(wait_for_log_line(ann, "The GM overrides the rules")).to_contain_text(
        "GM, for Gate Guard"
    )
    find_button(gm, "Tools").click()
    expect(find_offer_button(gm, "load")).to_be_visible()
    assert_accessible(gm)


def test_gm_controls_work_on_phone(sessions, melee):
    ann, client = melee
    gm = sessions.open_gm(client.table, PHONE)
    toggle_manual_dice(ann)
    click_and_wait(find_offer_button(ann, "attack:npc-raider"))
    expect(gm.locator(".player-question")).to_contain_text("You can answer for them")
    assert_accessible(gm)
    find_button(gm, "Undo").tap()
    expect(ann.locator(".question")).to_have_count(0)
    open_tab(gm, "Roster")
    assert_accessible(gm)
    find_button(gm, "Act for Brute").tap()
    expect(gm.get_by_role("heading", name="Acting for Brute")).to_be_visible()
    find_button(gm, "Menu").tap()
    find_button(gm, "Invite and seats").tap()
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(gm)


def test_question_and_forecast_are_shown_only_to_deciding_player(sessions, server):
    gm = server.connect_gm(table := server.create_table("arple"))
    ann, bo = sessions.open_player(table, "Ann"), sessions.open_player(table, "Bo")
    find_button(ann, "Load a file").click()
    upload_samples(ann, "arple/isaude.yaml")
    click_and_wait(bo.locator(".ready-made").first)
    archer = gm.sync_client().view["roster"][0]
    gm.act("", "add-npc", line="Ogre: health 90, attack 1, defence 1, damage 1d4")
    gm.act(archer, "orders", pick_weakness="ask", opening_shot="never")
    open_tab(ann, "Roster")
    gm.act("", "start-fight")
    while not gm.question:
        give_turn(gm, archer)
        gm.act(archer, "shoot:npc-ogre")

    expect(bo.locator(".awaited-inputs")).to_contain_text("Waiting for Isaude d’Évreux to decide.")
    expect(bo.locator(".question")).to_have_count(0)
    find_button(ann, "Your move").tap()
    first_answer = gm.question["question"]["answers"][0]
    answer = find_button(ann.locator(".question"), first_answer["label"], exact=False).first
    expect(answer).to_contain_text(first_answer["forecast"]["chances"][0]["percent"])
    assert_accessible(ann)
    click_and_wait(answer)
    wait_for_log_line(bo, "hits Ogre")
    gm.close()


def test_retry_offer_does_not_block_table(sessions, server):
    ann = sessions.open_player(server.create_table("arple"), "Ann")
    find_button(ann, "Load a file").click()
    upload_samples(ann, "arple/tamsin.yaml")
    toggle_manual_dice(ann)
    find_offer_button(ann, "attribute").click()
    submit_dialog(ann)
    type_faces(ann, "6 6")
    expect(ann.locator(".awaited-inputs")).to_be_hidden()
    assert_accessible(ann)
    click_and_wait(ann.locator(".retry-offers .offer-main"))
    type_faces(ann, "1 2")
    expect(wait_for_log_line(ann, "tests Strength and fails")).to_contain_text("Undone")
    expect(find_log_lines(ann).last).to_contain_text("tests Strength and passes")
    expect(find_card(ann, "tamsin-vey")).to_contain_text("Mana 0/1")
    expect(ann.locator(".retry-offers")).to_have_count(0)


def test_multiple_retry_offers_are_collapsed_and_numbered(sessions, server):
    gm = server.connect_gm(table := server.create_table("arple"))
    load_samples(gm, "arple/tamsin.yaml")
    for name in "Rat", "Stoat":
        gm.act("", "add-npc", line=f"{name}: health 90, attack 1, defence 1, damage 1")
    gm.act("", "start-fight")
    give_turn(gm, "tamsin-vey")
    gm.act("tamsin-vey", "end-turn")
    gm.send_request(
        "submit_choice", choice={"offer": "run-npcs", "actor": "", "values": {}, "real": True}
    )
    while question := gm.question:
        count = int(question["notation"].split("d")[0] or 1)
        gm.send_request("answer_question", question_id=question["id"], value=" ".join("2" * count))

    phone = sessions.open_gm(table, PHONE)
    retry_offers = phone.locator(".retry-offers")
    expect(retry_offers).to_contain_text("2 rolls can be tried again for Tamsin Vey")
    expect(retry_offers.locator(".offer").first).to_be_hidden()
    retry_offers.get_by_text("rolls can be tried again").tap()
    assert_accessible(phone)
    click_and_wait(find_button(retry_offers, "roll 2 of 2", exact=False))
    wait_for_log_line(phone, "spends a point of mana")
    gm.close()


def focus_with_keyboard(page, control):
    """Press Tab until `control` has the focus."""
    expect(control).to_be_visible()
    for _ in range(120):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"{control} did not get the focus within 120 Tab presses.")


def activate_with_keyboard(page, control):
    focus_with_keyboard(page, control)
    page.keyboard.press("Enter")


def test_session_is_playable_by_keyboard_only(sessions):
    gm = sessions.open_gm()
    activate_with_keyboard(gm, find_button(gm, "Open the table"))
    activate_with_keyboard(gm, find_button(gm, "Invite players"))
    ann = sessions.open_page(gm.get_by_role("textbox", name="Players’ link").input_value(), LAPTOP)
    gm.keyboard.press("Escape")
    expect(find_button(gm, "Invite players")).to_be_focused()

    expect(ann.get_by_label("Your name")).to_be_focused()
    ann.keyboard.type("Ann\n")
    activate_with_keyboard(ann, ann.locator(".ready-made").first)
    activate_with_keyboard(gm, find_offer_button(gm, "pose"))
    expect(gm.get_by_label("What must be done")).to_be_focused()
    gm.keyboard.type("The locked door")
    focus_with_keyboard(gm, gm.get_by_role("textbox", name="Difficulty"))
    gm.keyboard.type("6\n")

    activate_with_keyboard(ann, find_button(ann, "Menu"))
    focus_with_keyboard(ann, ann.get_by_role("switch", name="I roll real dice"))
    ann.keyboard.press("Space")
    ann.keyboard.press("Escape")
    activate_with_keyboard(ann, find_offer_button(ann, "attempt:"))
    expect(ann.get_by_label("Faces")).to_be_focused()
    ann.keyboard.type("6\n")
    line = wait_for_log_line(ann, "overcomes “The locked door”")
    activate_with_keyboard(ann, find_button(line, "Arithmetic"))
    expect(line.locator(".calculation")).to_be_visible()
    focus_with_keyboard(ann, ann.get_by_label("Message"))
    ann.keyboard.type("Easy\n")
    wait_for_log_line(gm, "Easy")
    activate_with_keyboard(gm, find_button(gm, "Undo"))
    expect(wait_for_log_line(ann, "Undone")).to_contain_text("overcomes “The locked door”")


def test_builder_and_sheet_are_usable_by_keyboard_only(sessions, server):
    ann = sessions.open_player(server.create_table("arkana"), "Ann", LAPTOP)
    activate_with_keyboard(ann, find_button(ann, "Build your own"))
    activate_with_keyboard(ann, find_button(ann, "Surprise me"))
    expect(ann.get_by_text("is ready to play")).to_be_visible()
    activate_with_keyboard(ann, find_button(ann, "Join the table"))
    activate_with_keyboard(ann, find_button(ann.get_by_role("navigation", name="Table"), "Sheet"))
    activate_with_keyboard(ann, ann.locator(".sheet-offer", has_text="Agility"))
    expect(wait_for_log_line(ann, "Agility").locator(".die").first).to_be_visible()


def test_typed_text_survives_server_updates(melee):
    ann, gm = melee
    open_tab(ann, "Log")
    ann.get_by_label("Message").press_sequentially("I think we sh")
    gm.act("npc-gate-guard", "end-turn")
    wait_for_log_line(ann, gm.log[-1])
    ann.keyboard.type("ould run")
    open_tab(ann, "Play")

    give_turn(gm, "npc-gate-guard")
    expect(ann.locator(".awaited-inputs")).to_contain_text("Your turn")
    find_button(ann, "Adjust: Attack Raider").tap()
    modifier = ann.get_by_role("textbox", name="modifier")
    modifier.fill("-")
    gm.act("npc-raider", "remove")
    wait_for_log_line(ann, "Exit Raider")
    ann.keyboard.type("2")
    expect(modifier).to_have_value("-2")
    ann.keyboard.press("Enter")
    expect(ann.get_by_role("alert")).to_contain_text("not on offer now")
    find_button(ann, "Close").tap()
    open_tab(ann, "Log")
    expect(ann.get_by_label("Message")).to_have_value("I think we should run")


def test_closed_form_keeps_draft_until_submitted(sessions, server):
    gm = sessions.open_gm(server.create_table("apprentice"))
    text_input = gm.get_by_label("What must be done")

    def reopen_form():
        gm.keyboard.press("Escape")
        find_offer_button(gm, "pose").click()

    find_offer_button(gm, "pose").click()
    text_input.fill("A first thought")
    reopen_form()
    expect(text_input).to_have_value("A first thought")
    find_button(gm, "Discard it").click()
    reopen_form()
    expect(text_input).to_have_value("")

    text_input.fill("The locked door")
    gm.reload()
    find_offer_button(gm, "pose").click()
    assert_accessible(gm)
    submit_dialog(gm)
    wait_for_log_line(gm, "The locked door")
    find_offer_button(gm, "pose").click()
    expect(text_input).to_have_value("")


def test_recent_lines_collapse_on_phone_during_players_turn(melee):
    ann, gm = melee
    gm.send_request("send_chat", text="The rain comes down. " * 40)
    recent_lines = ann.get_by_role("region", name="Latest")
    expect(recent_lines).to_contain_text("The rain")
    for offer_id in "attack:npc-raider", "end-turn":
        expect(find_offer_button(ann, offer_id)).to_be_in_viewport(ratio=1)
    collapsed_height = recent_lines.bounding_box()["height"]
    find_button(recent_lines, "The rain", exact=False).tap()
    expect(recent_lines.locator(".line")).to_be_visible()
    assert recent_lines.bounding_box()["height"] > 2 * collapsed_height


# `dropMessages` simulates a socket that dies during device sleep, without a close event.
TRACK_SOCKETS_SCRIPT = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
};
window.dropMessages = () => { sockets.at(-1).onmessage = null; };
"""


def test_reconnect_restores_question_and_applies_request_once(sessions, melee):
    ann, gm = melee
    ann.add_init_script(TRACK_SOCKETS_SCRIPT)
    ann.reload()
    toggle_manual_dice(ann)
    ann.evaluate("dropMessages()")
    find_offer_button(ann, "attack:npc-raider").tap()
    while not gm.question:
        gm.receive_message()
    expect(ann.locator(".question")).to_have_count(0)

    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.locator(".question")).to_contain_text("Gate Guard rolls 4d6", timeout=12_000)
    type_faces(ann, "6 6 6 6")
    expect(ann.get_by_role("dialog")).to_have_count(0)

    sessions.expected_errors.append("WebSocket connection")
    ann.context.set_offline(True)
    ann.evaluate("sockets.at(-1).dispatchEvent(new Event('close'))")
    expect(ann.get_by_text("Offline.")).to_be_visible()
    ann.get_by_label("Faces").fill("8")
    find_button(ann, "Enter").tap()
    assert_accessible(ann)
    ann.context.set_offline(False)
    expect(ann.get_by_text("Offline.")).to_be_hidden()
    wait_for_log_line(ann, "hits Raider")
    assert gm.sync_client().view["cards"]["npc-raider"]["status"]["bars"][0]["value"] == 15


def test_undo_is_available_when_view_fails_to_build(sessions, melee):
    _, client = melee
    gm = sessions.open_gm(client.table)
    gm.add_init_script(TRACK_SOCKETS_SCRIPT)
    gm.reload()
    expect(gm.locator(".situation")).to_be_visible()
    # No built-in game fails to build a view, so inject the server's fallback view.
    empty_sections = {"situation": None, "scene_editor": None, "roster": [], "gm_offers": []}
    view = client.view | empty_sections | {"cards": {}, "error": "Something went wrong."}
    message = json.loads(client.received_messages[0]) | {"view": view}
    gm.evaluate("(message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) })", message)
    expect(gm.locator(".banner")).to_contain_text("Something went wrong.")
    # The server's patches are against the view that it sent, and not the injected one.
    gm.evaluate("dropMessages()")
    find_button(gm, "Undo").click()
    while not any("The GM undoes" in line for line in client.log):
        client.receive_message()
