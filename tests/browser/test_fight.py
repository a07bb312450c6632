"""The fight screen: the GM's gesture counts, selection, the phone layout and readied actions."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import LANDSCAPE_PHONE, assert_accessible
from tests.support.map_pages import drag_between_points, tap_point, to_client_point
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_offer_button,
    load_samples,
    open_tab,
    select_target,
)

HERO = "brenna-oakarm"
GOBLIN_COUNT = 8
# The goblins cannot pierce the hero's armour, and her damage cannot fell one.
GOBLIN_LINE = f"Goblin x{GOBLIN_COUNT}: health 100, attack 1, defence 1, damage 1"
COUNT_GESTURES_SCRIPT = """
window.gestureCount = 0;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => gestureCount++, true);
"""


@pytest.fixture
def client(server):
    """The GM's client, at a 40 by 12 map with the hero at (2, 5)."""
    client = server.connect_gm(server.create_table("arple"))
    load_samples(client, "arple/brenna.yaml")
    client.act("", "new-scene", name="Hall")
    client.act("", "grid:hall", width=40, height=12)
    client.act("", "show-scene:hall")
    client.act(HERO, "move-token:hall", x=2, y=5)
    yield client
    client.close()


def add_goblins(client, column=7, **values):
    """Add the goblins in rows 1 to 8 of `column`, and return their ids."""
    client.act("", "add-npc", line=GOBLIN_LINE, **values)
    goblin_ids = client.view["roster"][1:]
    for row, goblin_id in enumerate(goblin_ids, 1):
        client.act(goblin_id, "move-token:hall", x=column, y=row)
    return goblin_ids


def start_fight(client, turn_id):
    """Start a fight in which the hero is last in the order, and give the turn to `turn_id`."""
    client.act("", "start-fight")
    client.act("", "reorder", who=HERO, place=GOBLIN_COUNT + 1)
    client.act("", "give-turn", who=turn_id or client.view["fight"]["order"][0])


def open_hero_page(sessions, client, **options):
    page = sessions.open_player(client.table, "Ann", **options)
    client.act(HERO, "give", to="Ann")
    expect(page.locator(".token.controlled")).to_be_attached()
    return page


def tap_token(page, client, character_id):
    x, y = client.sync_client().view["map"]["tokens"][character_id]
    tap_point(page, x + 0.5, y + 0.5)


def pop_gesture_count(page):
    return page.evaluate("[gestureCount, (gestureCount = 0)][0]")


def test_gm_runs_fight_within_gesture_targets(sessions, client):
    client.act("", "add-room:hall", points="5,0 10,10")
    client.act("", "add-door:hall", at="5,5.5")
    client.act(HERO, "move-token:hall", x=4, y=5)
    add_goblins(client, column=9, on_sight=True)
    gm = sessions.open_gm(client.table)
    expect(gm.locator(".token.unrevealed")).to_have_count(GOBLIN_COUNT)
    gm.evaluate(COUNT_GESTURES_SCRIPT)

    tap_point(gm, 5, 5.5)
    click_and_wait(find_offer_button(gm, "start-fight-in-sight"))
    expect(gm.locator(".turn-order li")).to_have_count(GOBLIN_COUNT + 1)
    assert pop_gesture_count(gm) == 2

    client.act("", "reorder", who=HERO, place=GOBLIN_COUNT + 1)
    goblin_ids = client.view["fight"]["order"][:-1]
    client.act("", "give-turn", who=goblin_ids[0])
    start_squares = dict(client.view["map"]["tokens"])
    expect(gm.get_by_role("list", name="Preview").locator("li")).to_have_count(GOBLIN_COUNT)
    for control in gm.locator(".npc-turns"), gm.get_by_role("group", name="Who is winning"):
        expect(control).to_be_in_viewport(ratio=1)
    click_and_wait(find_offer_button(gm, "run-npcs"))
    expect(gm.locator(".turn-order [aria-current]")).to_contain_text("Brenna")
    assert pop_gesture_count(gm) == 1
    end_squares = client.sync_client().view["map"]["tokens"]
    # In some turn orders, the queue at the door leaves a goblin no free square on its path.
    moved_ids = [i for i in goblin_ids if end_squares[i] != start_squares[i]]
    assert len(moved_ids) > GOBLIN_COUNT / 2

    tap_token(gm, client, goblin_ids[0])
    card = gm.locator(".token-card")
    find_button(card, "Condition").click()
    assert_accessible(gm)
    find_button(card, "Stunned").click()
    expect(find_button(card, "No longer Stunned")).to_be_visible()
    assert pop_gesture_count(gm) == 3
    click_and_wait(find_button(card, "No longer Stunned"))
    assert not client.sync_client().view["cards"][goblin_ids[0]]["conditions"]
    find_button(card, "Deselect").click()

    client.act("", "damage", who=goblin_ids, dice="500")
    expect(gm.locator(".token.down")).to_have_count(GOBLIN_COUNT)
    pop_gesture_count(gm)
    tap_token(gm, client, goblin_ids[0])
    find_button(card, f"Remove all {GOBLIN_COUNT} fallen").click()
    expect(gm.locator(".token")).to_have_count(1)
    assert pop_gesture_count(gm) == 2


def test_gm_selects_several_tokens_and_collapses_sidebars(sessions, client):
    goblin_ids = add_goblins(client)
    gm = sessions.open_gm(client.table)
    selected_tokens, card = gm.locator(".token.selected"), gm.locator(".token-card")
    map_box = gm.get_by_role("application", name="Map").bounding_box()
    assert map_box["width"] * map_box["height"] > 0.6 * 1366 * 768

    gm.mouse.dblclick(*to_client_point(gm, 7.5, 1.5))
    expect(selected_tokens).to_have_count(1)
    gm.keyboard.down("Shift")
    tap_point(gm, 7.5, 2.5)
    drag_between_points(gm, (8.5, 3.5), (6.5, 4.5))
    gm.keyboard.up("Shift")
    expect(selected_tokens).to_have_count(4)
    gm.mouse.move(*to_client_point(gm, 6.5, 4.4))
    for key in "ArrowRight", "ArrowDown", "Shift+Enter":
        gm.keyboard.press(key)
    expect(selected_tokens).to_have_count(5)
    card.get_by_label("Amount").fill("30")
    click_and_wait(find_button(card, "Damage"))
    expect(card.get_by_label("Amount")).to_have_value("")
    card.get_by_label("Amount").fill("5")
    click_and_wait(find_button(card, "Heal"))
    expect(card.get_by_label("Amount")).to_have_value("")
    cards = client.sync_client().view["cards"]
    healths = [cards[goblin_id]["status"]["bars"][0]["value"] for goblin_id in goblin_ids]
    assert healths == [75] * 5 + [100] * 3
    find_button(card, "Deselect").click()

    find_button(gm, "Select").click()
    drag_between_points(gm, (8.5, 7.5), (6.5, 8.5))
    find_button(gm, "Move").click()
    drag_between_points(gm, (7.5, 7.5), (20.5, 8.5))
    expect(selected_tokens).to_have_count(0)
    squares = client.sync_client().view["map"]["tokens"]
    assert [squares[goblin_id] for goblin_id in goblin_ids[6:]] == [[20, 8], [20, 9]]
    tap_point(gm, 20.5, 8.5)
    find_button(card, "Hide").click()
    expect(gm.locator(".token.unrevealed")).to_have_count(1)

    open_tab(gm, "Log")
    gm.reload()
    expect(gm.get_by_role("region", name="Log and chat")).to_be_visible()
    expect(gm.locator(".roster")).to_be_hidden()


def test_phone_shows_map_order_and_targets_on_one_screen(sessions, client):
    goblin_ids = add_goblins(client)
    near_id, hurt_id, far_id = goblin_ids[3], goblin_ids[4], goblin_ids[0]
    client.act(near_id, "move-token:hall", x=5, y=5)
    client.act(hurt_id, "move-token:hall", x=6, y=3)
    client.act(far_id, "move-token:hall", x=38, y=5)
    client.act("", "damage", who=[near_id], dice="60")
    client.act("", "damage", who=[hurt_id], dice="10")
    ann = open_hero_page(sessions, client)
    start_fight(client, HERO)

    targets = ann.get_by_role("radiogroup", name="Target").locator("label")
    expect(targets.nth(0)).to_contain_text(re.compile(r"Goblin 4 3\ssq.*% badly hurt"))
    expect(targets.nth(1)).to_contain_text(re.compile(r"Goblin 5 4\ssq.*% hurt"))
    expect(targets.last).to_have_attribute("data-target", far_id)
    expect(ann.locator("[data-offer^='attack:']")).to_have_count(1)
    for viewport in LANDSCAPE_PHONE["viewport"], ann.viewport_size:
        ann.set_viewport_size(viewport)
        for selector in ".turn-order", ".token.controlled", ".target-offers", ".other-offers":
            expect(ann.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert_accessible(ann)

    find_button(ann, "Goblin 1, off screen to the east").tap()
    expect(ann.locator(f'[data-token="{far_id}"]')).to_be_in_viewport()
    find_button(ann, "Fit the map").tap()
    tap_token(ann, client, HERO)
    is_shaded_script = "(path, [x, y]) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))"
    shading = ann.locator(".map-reach")
    assert shading.evaluate(is_shaded_script, [8, 10])
    assert not shading.evaluate(is_shaded_script, [9, 10])

    tap_token(ann, client, hurt_id)
    attack = find_offer_button(ann, f"attack:{hurt_id}")
    expect(attack).to_contain_text(re.compile("Walk 3 squares.*% Hit"))
    click_and_wait(attack)
    assert client.sync_client().view["map"]["tokens"][HERO][0] == 5
    assert client.view["fight"]["turn"] != HERO


def test_readied_action_is_submitted_only_if_unchanged(sessions, client):
    goblin_ids = add_goblins(client)
    target_id = goblin_ids[4]
    ann = open_hero_page(sessions, client)
    ann.add_init_script(
        "navigator.vibrate = () => (window.buzzCount = (window.buzzCount ?? 0) + 1)"
    )
    find_button(ann, "Menu").tap()
    ann.get_by_role("switch", name="Buzz").check()
    ann.get_by_role("switch", name="Chime").check()
    expect(ann.get_by_role("switch", name="Keep the screen awake")).to_be_disabled()
    find_button(ann, "Close").tap()
    start_fight(client, "")
    previous_id = client.view["fight"]["order"][-2]
    client.act("", "give-turn", who=previous_id)
    expect(ann.locator(".awaited-inputs")).to_contain_text("You are next")
    bar = ann.locator(".readied-action")

    def ready_attack():
        select_target(ann, target_id)
        find_button(ann, "Ready: Attack Goblin 5", exact=False).click()
        expect(bar).to_contain_text("Readied: Attack Goblin 5")

    ready_attack()
    bar.get_by_role("switch", name="Automatic").check()
    ann.reload()
    expect(bar).to_contain_text("Readied: Attack Goblin 5")
    open_tab(ann, "Play")
    client.act(target_id, "move-token:hall", x=8, y=5)
    client.act(previous_id, "end-turn")
    expect(bar).to_contain_text("The situation has changed")
    ann.wait_for_function("window.buzzCount === 1")
    ann.wait_for_timeout(1800)  # Longer than the delay of an automatic action.
    find_button(bar, "Cancel the readied action").tap()
    assert client.sync_client().view["fight"]["turn"] == HERO

    # An undo returns the turn to the hero a round before the one that she has prepared for.
    client.act(HERO, "end-turn")
    ready_attack()
    client.undo_action()
    expect(bar).to_have_count(0)

    client.undo_action()
    ready_attack()
    open_tab(ann, "Log")
    client.act(previous_id, "end-turn")
    expect(find_button(bar, "In a moment: Attack Goblin 5")).to_be_visible()
    while client.view["fight"]["turn"] == HERO:
        client.receive_message(timeout=20)
    assert client.view["history"]["undo"]["label"].endswith("Attack Goblin 5")
    expect(bar).to_have_count(0)


def test_moves_are_animated_in_sequence_unless_motion_is_reduced(sessions, client):
    add_goblins(client)
    ann = open_hero_page(sessions, client, reduced_motion="no-preference")
    start_fight(client, "")
    ann.evaluate(
        """window.timings = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (keyframes, { delay, duration }) {
            timings.push([delay, delay + duration, keyframes.length, this.dataset.token]);
            return animate.apply(this, arguments);
        };
        undefined"""
    )
    client.act("", "run-npcs")
    expect(ann.locator(".awaited-inputs")).to_contain_text("Your turn")
    timings = sorted(ann.evaluate("timings.splice(0)"))
    assert [timing[3] for timing in timings] == client.view["fight"]["order"][:-1]
    assert all(first[1] < second[0] for first, second in pairwise(timings))
    assert all(timing[2] > 4 for timing in timings)

    ann.emulate_media(reduced_motion="reduce")
    client.undo_action()
    expect(ann.locator(".awaited-inputs")).not_to_contain_text("Your turn")
    client.act("", "run-npcs")
    expect(ann.locator(".awaited-inputs")).to_contain_text("Your turn")
    assert not ann.evaluate("timings")
