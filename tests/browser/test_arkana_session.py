import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import find_card, find_offer_button, submit_dialog


def test_browser_session_covers_creation_fight_adventure_end_and_rest(sessions):
    table = sessions.server.create_table("arkana")
    gm = sessions.open_gm(table)
    ann = sessions.open_player(table, "Ann")
    gm_client = sessions.server.connect_gm(table)

    ann.get_by_role("button", name="Build your own").click()
    ann.get_by_label("Name", exact=True).fill("Ada")
    find_offer_button(ann, "roll-attributes").click()
    expect(gm.get_by_text("Ann rolls for a new character").first).to_be_visible()
    ann.get_by_role("button", name="Next: Occupation").click()
    ann.get_by_role("button", name="Next: Attributes").click()
    ann.get_by_role("button", name="Scout").click()
    assert_accessible(ann)
    ann.get_by_role("button", name="Finish", exact=True).click()
    ann.get_by_role("button", name="Join the table").click()
    expect(gm.get_by_text("Enter Ada, played by Ann.").first).to_be_visible()

    # With these stats Ada goes first, and any attack roll but 100 fells the rat.
    gm_client.act("ada", "set", AGL=200, DEX=200, HEA=50, LUC=50)
    gm_client.act("ada", "set", injury_points=50)
    gm_client.act("", "add-npc", line="Rat: injury points 1, AGL 1")
    gm_client.act("", "damage", who=["ada"], dice="40")
    gm_client.act("", "heal", who=["ada"], dice="40")
    gm_client.act("", "damage", who=["ada"], dice="15")
    expect(find_card(ann, "ada")).to_contain_text("35/50")
    find_offer_button(gm, "start-fight").click()
    submit_dialog(gm)
    log = gm.get_by_role("group", name="Entries", exact=True)
    attack_lines = log.get_by_text(re.compile("Ada (hits|misses) Rat"))
    while not log.get_by_text("Ada hits Rat").count():
        attack_count = attack_lines.count()
        gm_client.act("", "give-turn", who="ada")
        expect(log.get_by_text("The GM gives the turn to Ada.")).to_have_count(attack_count + 1)
        expect(ann.locator(".offer.refused")).to_have_count(0)
        find_offer_button(ann, "attack:npc-rat").click()
        expect(attack_lines).to_have_count(attack_count + 1)
    expect(gm.get_by_text("The fight is over.").first).to_be_visible()

    find_offer_button(gm, "end-adventure").click()
    expect(gm.get_by_text("Ada’s accumulated injury drops from 55 to 5.").first).to_be_visible()
    find_offer_button(ann, "rest").click()
    expect(ann.get_by_text("Ada needs 2 to 4 days to be fully fit")).to_be_visible()
    ann.get_by_label("Days of complete rest", exact=True).fill("10")
    expect(ann.get_by_role("dialog")).to_contain_text("100% Fully fit in 10 days")
    expect(ann.locator("dialog[open] button.primary")).to_be_disabled()
    find_offer_button(gm, "rest-party").click()
    gm.get_by_label("Days of complete rest", exact=True).fill("4")
    submit_dialog(gm)
    expected_text = "regains 15 IP, sheds 5 of accumulated injury and is fully fit"
    expect(gm.get_by_text(expected_text).first).to_be_visible()
    expect(find_card(ann, "ada")).to_contain_text("50/50")
    gm_client.close()
