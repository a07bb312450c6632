"""Client state across reconnects and reloads, and confirmation of destructive actions."""

import json

from hypothesis import given, settings
from playwright.sync_api import expect

from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.realtime.view_patch import ViewDiffer
from tests.support.browser import assert_accessible
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_card,
    find_offer_button,
    load_samples,
    open_tab,
    select_target,
    submit_dialog,
    use_tool,
    wait_for_log_line,
)
from tests.support.random_views import VIEW_PAIRS
from tests.support.traffic import create_battle, start_fight

RECORD_HIDDEN_CARDS_SCRIPT = """new MutationObserver(() => {
    window.sawHiddenCard ||= document.querySelector(".card.gm-only") !== null;
}).observe(document, { childList: true, subtree: true })"""


def test_view_as_seat_survives_reconnect_and_reload(sessions, server):
    sessions.expected_errors.append("WebSocket connection")
    client = server.connect_gm(server.create_table("arple"))
    server.connect_player(client, "Ann")
    load_samples(client, "arple/raider.yaml", hidden=True)
    gm = sessions.open_gm(client.table)
    gm.get_by_label("Who hears it").select_option(label="Whisper to Ann")
    gm.get_by_label("Message").fill("The butler")
    find_button(gm, "Menu").click()
    find_button(gm, "Ann").click()
    expect(find_card(gm, "npc--raider")).to_have_count(0)
    gm.evaluate(RECORD_HIDDEN_CARDS_SCRIPT)
    server.restart()
    server.connect_gm(client.table).send_request("send_chat", text="Back again")
    wait_for_log_line(gm, "Back again")
    assert not gm.evaluate("window.sawHiddenCard")
    gm.reload()
    expect(gm.locator(".banner")).to_contain_text("You are viewing the table as Ann")
    find_button(gm, "Back to the GM’s view").click()
    expect(find_card(gm, "npc--raider")).to_be_visible()
    expect(gm.get_by_label("Who hears it")).to_have_value("seat-ann")
    expect(gm.get_by_label("Message")).to_have_value("The butler")


def test_chat_shows_notice_when_gm_reads_whispers(sessions, server):
    table = server.create_table("apprentice")
    gm, ann = sessions.open_gm(table), sessions.open_player(table, "Ann")
    open_tab(ann, "Log")
    expect(ann.locator(".chat small")).to_have_count(0)
    use_tool(gm, "whispers")
    expect(ann.locator(".chat small")).to_have_text("The GM reads every whisper.")


def test_scene_tab_tracks_adventure_and_confirms_ending_fight(sessions, server):
    client = server.connect_gm(server.create_table("arple"))
    for offer_id in "start-sample", "bring-party", "go-on:the-sluice-house":
        client.act(None, offer_id)
    gm = sessions.open_gm(client.table)
    open_tab(gm, "Scene")
    open_tab(gm, "Play")
    click_and_wait(find_offer_button(gm, "go-on:"))
    open_tab(gm, "Scene")
    expect(gm.locator(".scene-outline [aria-current=true]")).to_contain_text("On show")

    client.act(None, "go-to-scene", scene="the-sluice-house")
    client.act(None, "reveal")
    client.act(None, "start-fight")
    client.act(None, "lay-fog:the-sluice-house")
    find_button(gm, "Fog").click()
    find_button(gm, "Reveal all").dblclick()
    find_button(gm, "Cancel").click()
    assert client.sync_client().view["map"]["fog"]
    find_button(gm.locator(".scene-outline"), "The Eel and Lantern").click()
    find_button(gm, "Show to the players").click()
    expect(gm.get_by_role("dialog")).to_contain_text("This ends the fight.")
    assert client.sync_client().view["fight"]
    submit_dialog(gm)
    assert not client.sync_client().view["fight"]


def test_second_handout_with_same_title_is_announced(sessions, server):
    client = server.connect_gm(server.create_table("apprentice"))
    ann = sessions.open_player(client.table, "Ann")
    for handout_id, text in ("letter", "Stay"), ("letter-2", "Flee"):
        client.act(None, "new-handout", title="Letter", text=text)
        client.act(None, f"publish-handout:{handout_id}")
        find_button(ann, "Read it").click()
        expect(ann.get_by_role("dialog")).to_contain_text(text)
        find_button(ann, "Close").click()


def test_downloaded_character_file_uses_current_name(sessions, server):
    client = server.connect_gm(server.create_table("apprentice"))
    load_samples(client, "apprentice/jack.yaml")
    client.act("jack", "rename", name="Jacques Noir")
    gm = sessions.open_gm(client.table)
    open_tab(gm, "Sheet")
    with gm.expect_download() as download:
        find_button(gm, "Save file").click()
    assert download.value.suggested_filename == "jacques-noir.yaml"


def test_client_applies_patches_as_server_builds_them(sessions):
    cases = []

    @settings(derandomize=True, max_examples=300, database=None, deadline=None)
    @given(VIEW_PAIRS)
    def collect_case(views):
        cases.append((*views, ViewDiffer().diff_views(*views)))

    collect_case()
    script = """async (text) => {
        const { applyPatch } = await import("./api/view_patch.js");
        return JSON.stringify(JSON.parse(text).map(([old, , patch]) => applyPatch(old, patch)));
    }"""
    patched_views = json.loads(sessions.open_page().evaluate(script, encode_json(cases)))
    assert patched_views == json.loads(encode_json([new for _, new, _ in cases]))


def test_any_of_200_foes_can_be_attacked_from_target_picker(sessions, server):
    client, _, hero_id = create_battle(server, "arple/corvin.yaml")
    ann = sessions.open_player(client.table, "Bo")
    client.act(hero_id, "give", to="Bo")
    start_fight(client, hero_id)
    far_id = client.view["roster"][1]
    client.act(far_id, "move-token", x=45, y=30)
    expect(find_offer_button(ann, "attack:")).to_be_visible()
    expect(find_offer_button(ann, f"attack:{far_id}")).to_have_count(0)
    expect(ann.get_by_role("radiogroup", name="Target").get_by_role("radio")).to_have_count(200)
    select_target(ann, far_id)
    expect(find_offer_button(ann, f"attack:{far_id}")).to_contain_text("%")
    expect(ann.locator(".token.targeted")).to_have_attribute("data-token", far_id)
    assert_accessible(ann)
    click_and_wait(find_offer_button(ann, f"attack:{far_id}"))
    assert any("Corvin" in line and "blade A 1" in line for line in client.sync_client().log[-4:])


def test_character_id_can_be_an_object_prototype_key(sessions, server):
    client = server.connect_gm(server.create_table("apprentice"))
    client.act(None, "make-character", name="Constructor")
    assert client.view["roster"] == ["constructor"]
    for offer_id, values in ("new-scene", {"name": "Hall"}), ("grid:hall", {}):
        client.act(None, offer_id, **values)
    client.act(None, "show-scene:hall")
    gm = sessions.open_gm(client.table)
    open_tab(gm, "Scene")
    expect(gm.get_by_label("Tokens")).to_contain_text("1 to place")


def test_builder_reports_oversized_draft_and_recovers_after_restart(sessions, server):
    sessions.expected_errors.append("WebSocket connection")
    table = server.create_table("arple")
    ann = sessions.open_player(table, "Ann")
    find_button(ann, "Build your own").click()
    ann.get_by_label("Looks and story").fill("x" * 300_000)
    expect(ann.get_by_role("alert")).to_contain_text("the limit is 256,000")
    server.restart()
    ann.get_by_label("Looks and story").fill("Tall")
    ann.get_by_label("Name", exact=True).fill("Wren")
    expect(ann.locator(".builder-sheet .sheet-name")).to_have_text("Wren")
    expect(ann.get_by_role("alert")).to_have_count(0)
