"""Whole game sessions, played through the browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_card,
    find_log_lines,
    find_offer_button,
    load_samples,
    open_tab,
    submit_dialog,
    toggle_manual_dice,
    type_faces,
    upload_samples,
    use_tool,
    wait_for_selector_count,
)

AMBUSH_SAMPLES = [
    f"arple/{name}.yaml" for name in ("ambush", "brenna", "pell", "isaude", "corvin", "raider")
]
NEXT_ACTION_SELECTOR = ", ".join(
    f".main-panel {selector}"
    for selector in (
        ".question .offer-main",
        ".offer.urgent .offer-main",
        ".offer:not(.refused) [data-offer^='shoot:']",
        ".offer:not(.refused) [data-offer^='attack:']",
        "[data-offer='end-turn']",
    )
)


def restart_server(sessions, *pages):
    # The GM's win estimate may be in flight when the server is killed.
    sessions.expected_errors += ["WebSocket connection", "/win-estimate"]
    sessions.server.stop(kill=True)
    for page in pages:
        expect(page.get_by_text("Offline.")).to_be_visible()
    sessions.server.start()
    for page in pages:
        expect(page.get_by_text("Offline.")).to_be_hidden()


def pose_challenge(gm, name, difficulty, attribute):
    find_offer_button(gm, "pose").click()
    gm.get_by_label("What must be done").fill(name)
    gm.get_by_role("textbox", name="Difficulty").fill(str(difficulty))
    gm.get_by_role("radio", name=re.compile(f"^{attribute}")).check()
    submit_dialog(gm)


def play_fight_to_end(client, gm, pages_by_character):
    """Play each turn on its character's page, or on `gm`. Return the number of actions taken."""
    for action_count in range(400):
        view = client.sync_client().view
        if not view["fight"]:
            return action_count
        turn, question = view["fight"]["turn"], client.question
        page = pages_by_character.get(question["character_id"] if question else turn, gm)
        expect(page.locator(".turn-order [aria-current] .fighter-name")).to_have_text(
            view["cards"][turn]["name"]
        )
        wait_for_selector_count(page, ".question", int(bool(question)))
        click_and_wait(page.locator(NEXT_ACTION_SELECTOR).first)
    raise AssertionError("The fight did not end within 400 actions.")


def test_apprentice_chapter_completes_across_server_restart(sessions):
    gm = sessions.open_gm()
    assert "host" not in gm.url
    gm.get_by_role("radio", name=re.compile("^Apprentice")).check()
    gm.get_by_label("The table’s name").fill("The Tower")
    find_button(gm, "Open the table").click()
    find_button(gm, "Invite players").click()
    link = gm.get_by_role("textbox", name="Players’ link").input_value()
    find_button(gm, "Close").click()

    ann, bo = sessions.open_page(link, PHONE), sessions.open_page(link, LAPTOP)
    for page, name in (ann, "Ann"), (bo, "Bo"):
        page.get_by_label("Your name").fill(name)
        find_button(page, "Take a seat").click()
    find_button(ann, "Load a file").click()
    upload_samples(ann, "apprentice/jack.yaml")
    click_and_wait(bo.locator(".ready-made").first)
    expect(find_card(gm, "jack")).to_contain_text("Fate 5/5")

    pose_challenge(gm, "Fetch the cat down", 5, "Body")
    expect(find_offer_button(ann, "attempt:")).to_contain_text("33% Succeed")
    find_offer_button(ann, "simplify:").click()
    ann.get_by_role("dialog").get_by_role("textbox").fill("Bribe it with the toad")
    submit_dialog(ann)
    expect(bo.locator(".awaited-inputs")).to_contain_text(
        "Waiting for the GM to rule on Jack’s idea."
    )
    click_and_wait(find_offer_button(gm, "grant:"))
    expect(find_offer_button(ann, "attempt:")).to_contain_text("50% Succeed")

    toggle_manual_dice(ann)
    click_and_wait(find_offer_button(ann, "attempt:"))
    expect(bo.locator(".awaited-inputs")).to_contain_text("Waiting for Jack to roll.")
    ann.get_by_label("Faces").fill("1")
    restart_server(sessions, gm, ann, bo)
    expect(ann.get_by_label("Faces")).to_have_value("1")
    click_and_wait(find_button(ann, "Enter"))
    expect(ann.get_by_role("region", name="Latest")).to_contain_text("real dice")
    expect(find_card(bo, "jack")).to_contain_text("Fate 4/5")

    click_and_wait(find_offer_button(bo, "help:"))
    click_and_wait(find_offer_button(ann, "together:"))
    expect(gm.locator(".situation")).to_contain_text("1 challenge overcome")

    pose_challenge(gm, "Read the master’s note", 4, "Mind")
    click_and_wait(find_offer_button(ann, "attempt:"))
    find_button(ann, "d6: 6").click()
    click_and_wait(find_button(ann, "Enter"))
    click_and_wait(find_offer_button(gm, "end-chapter"))
    for page in gm, ann, bo:
        expect(page.locator(".situation")).to_contain_text("Chapter 1 is over")
        expect(page.locator(".situation")).to_contain_text("2 challenges overcome")


def test_arple_duel_completes_across_server_restart(sessions, server):
    table = server.create_table("arple")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    bo = sessions.open_player(table, "Bo", LAPTOP)
    use_tool(gm, "load")
    upload_samples(gm, "arple/guard.yaml", "arple/raider.yaml")
    for name, player in ("Raider", "Bo"), ("Gate Guard", "Ann"):
        find_button(gm, f"Sheet: {name}").click()
        expect(gm.get_by_role("heading", name=name, exact=True)).to_be_visible()
        find_sheet_offer(gm, "give").click()
        gm.get_by_role("radio", name=player).check()
        submit_dialog(gm)
    find_sheet_offer(gm, "rename").click()
    gm.get_by_role("textbox", name="Side").fill("Town")
    submit_dialog(gm)
    open_tab(gm, "Play")
    find_offer_button(gm, "start-fight").click()
    submit_dialog(gm)

    expect(gm.locator(".turn-order li")).to_have_count(2)
    if gm.locator(".turn-order [aria-current] .fighter-name").inner_text() == "Raider":
        click_and_wait(find_offer_button(bo, "end-turn"))
    expect(ann.locator(".awaited-inputs")).to_contain_text("Your turn")
    expect(bo.locator(".awaited-inputs")).to_contain_text("Waiting for Gate Guard to act.")
    toggle_manual_dice(ann)
    click_and_wait(find_offer_button(ann, "attack:npc-raider"))
    restart_server(sessions, gm, ann, bo)
    ann.reload()
    expect(ann.locator(".question")).to_contain_text("Gate Guard rolls 4d6")
    expect(gm.locator(".player-question")).to_contain_text("Ann is being asked")
    type_faces(ann, "6 6 6")
    expect(ann.locator(".question [role=alert]")).to_be_visible()
    type_faces(ann, "6 6 6 6")
    # Three defence dice cannot block four sixes, and armour 2 reduces 8 damage to 6.
    expect(ann.locator(".question")).to_contain_text("Gate Guard rolls 1d8")
    type_faces(ann, "8")
    expect(find_card(gm, "npc-raider")).to_contain_text("Health 15/21")
    toggle_manual_dice(ann)

    client = server.connect_gm(table)
    # At their normal health, both fighters can fall together.
    client.act("npc-gate-guard", "set", **{"full-health": 9999, "health": 9999})
    client.act("npc-raider", "set", health=5)
    expect(find_card(gm, "npc-raider")).to_contain_text("Health 5/21")
    assert play_fight_to_end(client, gm, {"npc-gate-guard": ann, "npc-raider": bo})
    client.close()
    expect(gm.locator(".roster .card.down")).to_have_count(1)
    expect(ann.locator(".turn-order")).to_have_count(0)


def find_sheet_offer(page, offer_id):
    offer_button = find_offer_button(page, offer_id)
    offer_button.evaluate("offer => offer.closest('details').open = true")
    return offer_button


def test_nine_fighter_encounter_fits_laptop_viewport_and_completes(sessions, server):
    table = server.create_table("arple")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    find_button(ann, "Load a file").click()
    upload_samples(ann, "arple/tamsin.yaml")
    use_tool(gm, "load")
    upload_samples(gm, *AMBUSH_SAMPLES)
    find_offer_button(gm, "start-fight").click()
    assert_accessible(gm)
    submit_dialog(gm)

    expect(gm.locator(".turn-order li")).to_have_count(9)
    for selector in ".roster .card", ".turn-order li", NEXT_ACTION_SELECTOR:
        for element in gm.locator(selector).all():
            expect(element).to_be_in_viewport(ratio=0.99)
    assert_accessible(gm)
    assert_accessible(ann)

    client = server.connect_gm(table)
    [tamsin] = (
        character_id
        for character_id in client.view["roster"]
        if client.view["cards"][character_id]["player"]
    )
    # At full health the enemies are a match for the party, and both sides can fall together.
    for character_id, card in client.view["cards"].items():
        if card["side"] != client.view["cards"][tamsin]["side"]:
            client.act(character_id, "set", health=4)
    assert play_fight_to_end(client, gm, {tamsin: ann})
    expect(gm.locator(".side:not(:has(.card:not(.down)))")).to_have_count(1)
    expect(find_log_lines(gm).last).to_contain_text(client.log[-1])
    client.close()


def test_arkana_fight_completes_after_hidden_npcs_are_revealed(sessions, server):
    table = server.create_table("arkana")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    client = server.connect_gm(table)
    click_and_wait(ann.locator(".ready-made").first)
    load_samples(client, "arkana/odo.yaml")
    use_tool(gm, "add-creature")
    find_button(gm, "How many: more").click()
    gm.get_by_role("switch", name="Hidden until you reveal them").check()
    submit_dialog(gm)
    expect(gm.locator(".roster .card").filter(has_text="Hidden")).to_have_count(2)
    expect(ann.locator(".roster .card")).to_have_count(2)
    find_offer_button(gm, "reveal").click()
    submit_dialog(gm)
    expect(ann.locator(".roster .card")).to_have_count(4)

    find_offer_button(gm, "start-fight").click()
    submit_dialog(gm)
    hero_id, _, *enemy_ids = client.sync_client().view["roster"]
    for enemy_id in enemy_ids:
        client.act(enemy_id, "set", injury_points=5)
    assert play_fight_to_end(client, gm, {hero_id: ann})
    client.close()
    expect(gm.locator(".roster .card.down").nth(1)).to_be_visible()
