"""The Lab page and tab, and the win estimate on the GM's Play tab."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.tables import SAMPLES_DIRECTORY

GUARD = "Gate Guard: health 17, attack 4, defence 4, damage 1d8, armour 3"
RAIDER = "Raider: health 21, attack 5, defence 3, damage 1d10, armour 2"
LAB_TIMEOUT_MS = 90_000


def run_query(page):
    page.get_by_role("button", name="Work it out").click()
    result = page.get_by_role("region", name="Answer")
    expect(result).to_be_focused(timeout=LAB_TIMEOUT_MS)
    return result


def select_query_type(page, label):
    page.get_by_role("group", name="Question").get_by_role("button", name=label).click()


def test_lab_page_runs_and_cancels_fight_queries(sessions):
    expect(sessions.open_page("#lab").get_by_text("The lab is the GM’s")).to_be_visible()
    page = sessions.open_gm()
    page.goto(f"{sessions.url}#lab=arple")

    page.get_by_label("Their foes: add someone").select_option(label="Wolf")
    page.get_by_role("button", name="Wolf: one more").click()
    result = run_query(page)
    expect(result).to_contain_text("Wolf 2")
    result.get_by_text("Read one sample fight").click()
    expect(result.get_by_text("A fight begins")).to_be_visible()
    assert_accessible(page)

    select_query_type(page, "Duel")
    for fighter, line in (("Fighter A", GUARD), ("Fighter B", "Raider: helth 21")):
        page.get_by_label(fighter, exact=True).select_option(label="An NPC on one line…")
        page.get_by_label(f"{fighter}: an NPC on one line").fill(line)
    page.get_by_role("button", name="Work it out").click()
    expect(page.get_by_role("alert")).to_contain_text("Did you mean “health”?")
    page.get_by_label("Fighter B: an NPC on one line").fill(RAIDER)
    page.get_by_role("radio", name="A", exact=True).check()
    expect(run_query(page).locator(".stacked-bar b")).to_have_text(["32.0%", "5.0%", "63.1%"])
    page.get_by_role("radio", name="B", exact=True).check()
    expect(page.get_by_text("Things have changed")).to_be_visible()

    select_query_type(page, "Advice")
    page.get_by_label("Points to spend", exact=True).fill("2")
    expect(run_query(page).get_by_role("heading", name="The next 2 points")).to_be_visible()
    assert_accessible(page)

    select_query_type(page, "Balance")
    page.get_by_text("Settings and optional rules").click()
    page.get_by_role("radio", name="1,000,000").check()
    page.get_by_role("button", name="Work it out").click()
    expect(page.get_by_role("progressbar")).to_have_attribute(
        "value", re.compile(r"\d"), timeout=LAB_TIMEOUT_MS
    )
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.get_by_role("radio", name="10,000", exact=True).check()
    expect(run_query(page).get_by_role("img")).to_be_visible()


def test_table_lab_labels_wounded_fighters_and_has_a_melee_switch(sessions, server):
    table = server.create_table("arple")
    gm = server.connect_gm(table)
    gm.act("", "load", files=[gm.upload(SAMPLES_DIRECTORY / "arple" / "isaude.yaml")])
    gm.act("", "add-npc", line=RAIDER)
    raider = server.send_http_request("GET", "api/lab", params={"table": table}).json()[
        "table_fighters"
    ][-1]
    gm.act(raider["id"], "set", health=2)
    page = sessions.open_gm(table, PHONE)
    page.get_by_role("group", name="If they fight now").locator("summary").tap(
        timeout=LAB_TIMEOUT_MS
    )
    page.get_by_role("button", name="Try changes in the lab").tap()

    page.get_by_role("button", name="Raider: one more").tap()
    expect(page.get_by_text("As at the table: 2 of 21 health. Plus 1 fresh copy.")).to_be_visible()
    assert_accessible(page)
    select_query_type(page, "Balance")
    expect(page.get_by_text("Counted as fresh copies")).to_be_visible()

    select_query_type(page, "Duel")
    expect(run_query(page)).to_contain_text("Deadly Aim gives")
    page.get_by_label("Melee only").check()
    result = run_query(page)
    expect(result).to_contain_text("only their best melee weapon")
    expect(result).to_contain_text("Raider (2 of 21 health)")
    gm.close()


def test_chapter_query_includes_added_challenge_on_phone(sessions):
    page = sessions.open_gm(device=PHONE)
    page.goto(f"{sessions.url}#lab=apprentice")
    page.get_by_role("button", name="Add a challenge").tap()
    page.get_by_label("Challenge 4: name").fill("<b>The moat</b>")
    page.get_by_label("Challenge 4: Difficulty").fill("30")
    page.get_by_role("radio", name="No spells").check()
    challenge_row = run_query(page).get_by_role("listitem").filter(has_text="<b>The moat</b>")
    expect(challenge_row.locator("b")).to_have_text("0%")
    assert_accessible(page)


def test_win_estimate_is_gm_only_and_updates_with_table_state(sessions, server):
    table = server.create_table("arple")
    gm = server.connect_gm(table)
    gm.act("", "load", files=[gm.upload(SAMPLES_DIRECTORY / "arple" / "brenna.yaml")])
    gm.act("", "add-npc", line=RAIDER)
    player, page = sessions.open_player(table, "Ann"), sessions.open_gm(table, PHONE)
    requested_urls = []
    player.on("request", lambda request: requested_urls.append(request.url))

    estimate = page.get_by_role("group", name="If they fight now")
    party_percentage = estimate.locator(".stacked-bar .tone-good b")
    expect(party_percentage).to_have_text(re.compile(r"^9[1-5]%"), timeout=LAB_TIMEOUT_MS)
    gm.act("", "add-npc", line=RAIDER.replace("Raider", "Lurker x3"), hidden=True)
    expect(estimate).to_contain_text("counting 3 hidden", timeout=LAB_TIMEOUT_MS)
    expect(party_percentage).to_have_text(re.compile(r"^<?\d%"))
    estimate.locator("summary").tap()
    assert_accessible(page)

    estimate.get_by_role("button", name="Try changes in the lab").click()
    expect(page.get_by_role("group", name="Their foes").get_by_role("listitem")).to_have_count(4)
    select_query_type(page, "Balance")
    page.get_by_role("button", name="Raider: take out").tap()
    page.get_by_label("Chance to keep, in %", exact=True).fill("80")
    expect(run_query(page)).to_contain_text("Up to 1 × Lurker leaves the party 80% or better.")
    assert_accessible(page)

    page.get_by_role("button", name="Play", exact=True).tap()
    gm.act("", "start-fight")
    fight_estimate = page.get_by_role("group", name="Who is winning")
    expect(fight_estimate).to_contain_text("not counting 3 hidden", timeout=LAB_TIMEOUT_MS)
    expect(player.get_by_text("A fight begins").first).to_be_attached()
    expect(player.locator(".win-estimate")).to_have_count(0)
    expect(player.get_by_role("button", name="Lab", exact=True)).to_have_count(0)
    assert not [url for url in requested_urls if "lab" in url or "prospects" in url]
    gm.close()
