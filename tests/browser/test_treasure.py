"""People, containers and shops in the browser, and the gestures that two common tasks take."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import (
    click_button,
    click_matching_button,
    find_button,
    find_card,
    load_samples,
    open_tab,
    send_chat,
    submit_dialog,
    wait_for_log_line,
)

COUNT_GESTURES = """
window.gestureCount = 0;
addEventListener("pointerdown", () => window.gestureCount++, true);
addEventListener("keydown", (event) => event.key === "Enter" && window.gestureCount++, true);
"""


def pop_gesture_count(page):
    return page.evaluate("[window.gestureCount, window.gestureCount = 0][0]")


def test_people_items_loot_and_shop(sessions):
    gm = sessions.server.connect_gm(sessions.server.create_table("arple"))
    phone = sessions.open_player(gm.table, "Ann", init_script=COUNT_GESTURES)
    load_samples(gm, "arple/brenna.yaml")
    gm.act("", "ready-made")
    giver_id, recipient_id = gm.view["roster"]
    recipient_name = gm.view["cards"][recipient_id]["name"]
    gm.act(giver_id, "give", to="Ann")
    gm.act("", "new-scene", name="Quay")
    gm.act("", "show-scene:quay")
    laptop = sessions.open_gm(gm.table, init_script=COUNT_GESTURES)

    click_button(laptop, "New NPC")
    expect(laptop.get_by_role("textbox", name="Name")).to_be_focused()
    laptop.keyboard.type("Mara Voss, chandler, nervous\n")
    expect(find_card(laptop, "npc-mara-voss")).to_be_visible()
    assert pop_gesture_count(laptop) == 2

    click_button(laptop, "Sheet: Mara Voss")
    click_button(laptop, "Items")
    gm.act("", "supply", who="npc-mara-voss", item="Brass key")
    click_button(laptop, "Give Brass key to Brenna Oakarm")
    wait_for_log_line(phone, "Mara Voss gives Brass key to Brenna Oakarm.")
    assert pop_gesture_count(laptop) == 3
    click_button(laptop, "Close")

    pop_gesture_count(phone)
    open_tab(phone, "Sheet")
    click_button(phone, "Items")
    click_button(phone, f"Give Brass key to {recipient_name}")
    wait_for_log_line(laptop, f"Brenna Oakarm gives Brass key to {recipient_name}.")
    assert pop_gesture_count(phone) == 3
    click_button(phone, "Close")

    open_tab(phone, "Play")
    laptop.get_by_label("Who hears it").select_option(label="Speak as Mara Voss")
    send_chat(laptop, "We are <b>closed</b>.")
    expect(phone.locator(".speaker")).to_contain_text("We are <b>closed</b>.")

    gm.act("", "new-container", name="Sea chest", items="Torch x3", money=21, visibility="visible")
    click_button(phone, "Sea chest")
    click_button(phone, "Take 1 Torch")
    expect(phone.locator('[data-item="Torch"]')).to_contain_text("×2")
    click_button(phone, "Split money")
    wait_for_log_line(phone, "21P from “Sea chest” is split: 11P to Brenna Oakarm and 10P to")
    click_button(phone, "Close")

    click_button(laptop, "Tools")
    click_matching_button(laptop, "Add a shop")
    laptop.get_by_label("Shopkeeper").fill("Mara Voss")
    laptop.get_by_label("Own stock").fill("Tide table x1: 3")
    submit_dialog(laptop)
    click_button(phone, "General store")
    expect(phone.locator(".shopkeeper")).to_contain_text("Mara Voss")
    assert_accessible(phone)
    click_button(phone, "Buy Tide table for 3P")
    wait_for_log_line(phone, "Brenna Oakarm buys Tide table for 3P.")
    expect(find_button(phone, "Buy Tide table for 3P")).to_have_count(0)
    gm.act("", "new-scene", name="Road")
    gm.act("", "show-scene:road")
    click_button(phone, "Continue where I was")
    shop_dialog = phone.get_by_role("dialog", name="General store")
    expect(shop_dialog).to_contain_text("There is nothing left here.")
    click_button(phone, "Close")

    open_tab(phone, "Journal")
    expect(phone.get_by_role("region", name="People met")).to_contain_text("chandler, nervous")
