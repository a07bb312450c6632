"""Locators and interactions for a table's pages."""

from pathlib import Path

from playwright.sync_api import expect

SAMPLES = Path(__file__).parents[2] / "samples"
_WAIT_FOR_COUNT_SCRIPT = """async ([selector, expectedCount]) => {
    const deadline = performance.now() + 20_000;
    let count;
    while ((count = document.querySelectorAll(selector).length) !== expectedCount) {
        if (performance.now() > deadline) {
            throw new Error(`Expected ${expectedCount} of ${selector}, but found ${count}.`);
        }
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
}"""


def wait_for_selector_count(page, selector, expected_count):
    """Like `to_have_count` for a CSS `selector`, which waits 100 ms or more between attempts."""
    page.evaluate(_WAIT_FOR_COUNT_SCRIPT, [selector, expected_count])


def find_button(scope, name, exact=True):
    return scope.get_by_role("button", name=name, exact=exact)


def click_button(scope, name):
    find_button(scope, name).click()


def click_matching_button(scope, text):
    """Click the button whose accessible name contains `text`."""
    find_button(scope, text, exact=False).click()


def find_offer_button(page, offer_id):
    """Locate the offer with `offer_id`. An id that ends in a colon is matched as a prefix."""
    operator = "^=" if offer_id.endswith(":") else "="
    return page.locator(f'[data-offer{operator}"{offer_id}"]').first


def select_target(page, character_id):
    page.locator(f'[data-target="{character_id}"] input').check()


def find_card(page, character_id):
    return page.locator(f'.roster [data-character="{character_id}"]')


def find_log_lines(page):
    return page.locator("[aria-label='Log and chat'] .line")


def wait_for_log_line(page, text):
    """Wait for a log line that contains `text`, and return the last such line."""
    line = find_log_lines(page).filter(has_text=text).last
    line.wait_for(state="attached")
    return line


def click_and_wait(control):
    """Click `control`, and wait until no request is in progress other than the win estimate."""
    control.click()
    wait_for_selector_count(control.page, "[aria-busy=true]:not(.win-estimate)", 0)


def open_tab(page, tab):
    find_button(page.get_by_role("navigation", name="Table"), tab).click()


def submit_dialog(page):
    page.locator("dialog .form-footer > button").click()
    wait_for_selector_count(page, "dialog[open]", 0)


def send_chat(page, text):
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")
    expect(page.get_by_label("Message")).to_have_value("")


def upload_samples(page, *samples):
    """Upload `samples` in the open form for loading characters, and submit it."""
    page.get_by_label("Files").set_input_files([SAMPLES / sample for sample in samples])
    expect(find_button(page, "Remove ", exact=False)).to_have_count(len(samples))
    submit_dialog(page)


def use_tool(page, offer_id):
    find_button(page, "Tools").click()
    find_offer_button(page.get_by_role("dialog"), offer_id).click()


def toggle_manual_dice(page):
    find_button(page, "Menu").click()
    page.get_by_role("switch", name="I roll real dice").click()
    find_button(page, "Close").click()


def type_faces(page, faces):
    page.get_by_label("Faces, one for each die").fill(faces)
    click_and_wait(find_button(page, "Enter"))


def load_samples(client, *samples, **values):
    """Load `samples` through the WebSocket `client`, bypassing the UI."""
    client.act("", "load", files=[client.upload(SAMPLES / name) for name in samples], **values)


def give_turn(gm, character_id):
    """End turns until it is the turn of `character_id`."""
    while (turn := gm.view["fight"]["turn"]) != character_id:
        gm.act(turn, "end-turn")
