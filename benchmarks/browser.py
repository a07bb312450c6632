"""Input-to-display latency in Chromium against the real server, at two campaign sizes.

The page measures from the input event to the end of the first frame that shows the result.
Each figure is the median of several inputs. Screens that are the same in every game are measured in
the first game only. `python -m benchmarks.browser [GAME...]`
"""

import argparse
import itertools
import json
import re
import sqlite3  # noqa: F401 - before Playwright, as in the browser tests
import statistics
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.campaigns import GAMES, SIZES, create_campaign, find_typical_offer
from benchmarks.timing import format_duration, format_markdown_table, format_size_table
from tablekeep.table.data_directory import Shelf
from tests.support.browser import (
    LAPTOP,
    PHONE,
    BrowserSessions,
    create_seeded_server,
    launch_browser,
)
from tests.support.pages import find_button, find_card, find_offer_button, open_tab

TARGET_SECONDS = 0.1
REPEAT_COUNT = 3
SOLO_TAP_COUNT = 10
PAGES_PER_SESSION = 10
CASTER_NAMES = {"arple": "Ysolde Marrow", "arkana": "Corwin Ash", "apprentice": "Wick"}
WORDS = "the a of eel salt tide *wet* rope under lantern mud bell and Saltmarsh 2d6".split()
TABLE_ID, PLAYER_KEY = "campaign", "the-benchmark-key-of-ann"
LOG_LINE_SELECTOR = "[aria-label='Log and chat'] .line"
RESULT_SELECTOR = f"{LOG_LINE_SELECTOR}, .question"
SUBMIT_SELECTOR = "dialog .form-footer > button"

START_TIMER_SCRIPT = """([selector, attribute]) => {
    const read = (element) => (attribute ? element.getAttribute(attribute) : element.outerHTML);
    const snapshot = () => [...document.querySelectorAll(selector)].map(read).join();
    const before = snapshot();
    let start = 0;
    const recordStart = (event) => (start ||= event.timeStamp);
    for (const kind of ["pointerup", "keydown", "input"]) {
        addEventListener(kind, recordStart, { capture: true, once: true });
    }
    window.latency = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} did not change.`)), 20_000);
        const observer = new MutationObserver(() => {
            if (!start || [before, ""].includes(snapshot())) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        const options = { subtree: true, childList: true, attributes: true, characterData: true };
        observer.observe(document.body, options);
    });
}"""


def measure_latency(page, send_input, selector, attribute=""):
    """Return the seconds from `send_input` until `selector`'s HTML, or its `attribute`, changes."""
    page.wait_for_timeout(120)  # Lets the previous step finish rendering.
    page.evaluate(START_TIMER_SCRIPT, [selector, attribute])
    send_input()
    return page.evaluate("window.latency") / 1000


def measure_row(label, page, send_input, selector, setup=None, reset=None, attribute=""):
    """Return a table row with the median latency. `setup` and `reset` surround each input."""
    timings = []
    for _ in range(REPEAT_COUNT):
        if setup:
            setup()
        timings.append(measure_latency(page, send_input, selector, attribute))
        if reset:
            reset()
    return label, statistics.median(timings), TARGET_SECONDS


def make_text_filler(field, *texts):
    texts = itertools.cycle(texts)
    return lambda: field.fill(next(texts))


def open_player_page(sessions):
    credentials = {
        "name": "tablekeep.1.passes",
        "value": json.dumps({TABLE_ID: {"key": PLAYER_KEY}}),
    }
    storage_state = {
        "origins": [{"origin": sessions.url.rstrip("/"), "localStorage": [credentials]}]
    }
    return sessions.open_page(f"#table={TABLE_ID}", PHONE, storage_state=storage_state)


def close_dialog(page):
    find_button(page, "Close").click()


def measure_game_on_phone(page, client, offer_id):
    take_offer = find_offer_button(page, offer_id).click
    find_offer_button(page, offer_id).wait_for()
    selector, undo = "[aria-label=Latest], .question", client.undo_action
    yield measure_row("Phone: an attack or attempt", page, take_offer, selector, reset=undo)
    open_sheet, open_play = partial(open_tab, page, "Sheet"), partial(open_tab, page, "Play")
    yield measure_row("Phone: opening the sheet", page, open_sheet, ".sheet-name", reset=open_play)


def measure_game_as_gm(page, client, character_id, offer_id):
    find_card(page, character_id).locator(".card-name").click()
    take_offer, undo = find_offer_button(page, offer_id).click, client.undo_action
    yield measure_row("GM: an attack or attempt", page, take_offer, RESULT_SELECTOR, reset=undo)
    click_undo, redo = find_button(page, "Undo").click, client.redo_action
    yield measure_row("GM: undo", page, click_undo, LOG_LINE_SELECTOR, setup=redo)


def measure_casting(page, client, caster_id):
    if client.view["fight"]:
        client.act(None, "give-turn", who=caster_id)
    find_card(page, caster_id).locator(".card-name").click()
    offer = page.locator(".offer:has([data-offer^='cast:'], [data-offer^='spell:'])").first

    def open_form():
        offer.locator("button").last.click()
        page.locator(SUBMIT_SELECTOR).wait_for()
        for text_input in page.locator("dialog [aria-required=true]").all():
            text_input.fill("Open, larder")

    submit, undo = page.locator(SUBMIT_SELECTOR).click, client.undo_action
    yield measure_row("GM: casting a spell", page, submit, RESULT_SELECTOR, open_form, undo)


def measure_builder(sessions):
    def measure_random_character(name):
        with sessions.open_player(TABLE_ID, name) as page:
            find_button(page, "Build your own").click()
            (random_button := find_button(page, "Surprise me", exact=False).first).wait_for()
            return measure_latency(page, random_button.click, ".builder-step .note.tone-good")

    median = statistics.median(map(measure_random_character, "XYZ"))
    yield "Builder: Surprise me", median, TARGET_SECONDS


def measure_phone_screens(page):
    open_play, open_log = partial(open_tab, page, "Play"), partial(open_tab, page, "Log")
    yield measure_row("Phone: opening the map", page, open_play, ".token", setup=open_log)

    open_journal = partial(open_tab, page, "Journal")
    yield measure_row("Phone: opening the journal", page, open_journal, ".page-row", open_play)
    type_search = make_text_filler(page.get_by_label("Search the journal"), "salt bell", "Page 3")
    yield measure_row("Phone: searching the journal", page, type_search, ".journal-list > div")
    open_page = page.locator(".journal-list .page-row").first.click
    yield measure_row("Phone: opening a page", page, open_page, ".page-text", reset=open_journal)
    open_play()


def measure_treasure(page):
    open_shop, close = find_button(page, "General store").first.click, partial(close_dialog, page)
    yield measure_row("Phone: opening a shop", page, open_shop, "[data-item]", reset=close)
    open_shop()
    buy = find_button(page, "Buy Tide table", exact=False).first.click
    yield measure_row("Phone: buying", page, buy, ".purse")
    close()
    find_button(page, "Sea chest").first.click()
    take = find_button(page, "Take 1 Torch").click
    yield measure_row("Phone: taking loot", page, take, "[data-item=Torch] .item-text")
    close()


def measure_gm_screens(page):
    chat = page.get_by_label("Message")
    send, fill = partial(chat.press, "Enter"), make_text_filler(chat, "/r 4d6kh3")
    yield measure_row("GM: a roll in chat", page, send, LOG_LINE_SELECTOR, setup=fill)
    open_tools, close = find_button(page, "Tools").click, partial(close_dialog, page)
    yield measure_row("GM: opening the tools", page, open_tools, "dialog [data-offer]", reset=close)
    open_tools()
    search_box = page.get_by_role("searchbox", name="Search", exact=True)
    type_search = make_text_filler(search_box, "wolf", "armour", "salt")
    yield measure_row("GM: searching", page, type_search, ".search-results section:has(h3)")
    close()


def measure_event(page, client):
    run_event, undo = find_offer_button(page, "event:").click, client.undo_action
    yield measure_row("GM: running an event", page, run_event, RESULT_SELECTOR, reset=undo)


def measure_token_move(page, client, character_id):
    selector = f'.token:not(.drag-preview)[data-token="{character_id}"]'
    map_view = page.get_by_role("application", name="Map")

    def select_token():
        page.get_by_label("Tokens").select_option(label=client.view["cards"][character_id]["name"])
        for _ in range(3):
            map_view.press("Shift+ArrowUp")

    place_token, undo = partial(map_view.press, "Enter"), client.undo_action
    yield measure_row(
        "GM: moving a token", page, place_token, selector, select_token, undo, "style"
    )


def place_enemy_in_reach(driver, character_id):
    """In the larger campaign, allies fill every square from which the character could attack."""
    enemy_id = next(key for key in driver.state.fight.fighters if driver.state[key].npc)
    x, y = driver.get_token_square(character_id)
    driver.take_offer(enemy_id, "move-token", x=x + 1, y=y)


def add_caster(driver, game):
    """Add a ready-made spellcaster beside the first character, and return its id."""
    driver.table.add(CASTER_NAMES[game])
    hero, *_, caster = driver.state.characters
    if driver.state.fight:
        x, y = driver.get_token_square(hero.id)
        driver.take_offer(caster.id, "move-token", x=x + 1, y=y + 1)
    return caster.id


def add_preparations(driver, size):
    """Add journal pages, and a shop, a chest and an event to the scene."""
    for index in range(size.session_count * PAGES_PER_SESSION):
        text = " ".join(driver.rng.choices(WORDS, k=300))
        driver.take_offer(None, "new-handout", title=f"Page {index}", text=text)
        driver.take_offer(None, f"publish-handout:{driver.table.history.world.pages[-1].id}")
    driver.take_offer(None, "new-shop", stock="Tide table x9: 1")
    driver.take_offer(
        None, "new-container", name="Sea chest", items="Torch x9", visibility="visible"
    )
    driver.take_offer(None, "add-event:field", name="Pit", success_effect_damage="1d6")


def measure_campaign(browser, game, size, includes_common_screens):
    with tempfile.TemporaryDirectory() as data_directory:
        driver = create_campaign(
            game, size, Shelf(Path(data_directory)).tables_directory / f"{TABLE_ID}.sqlite"
        )
        character_id = driver.state.characters[0].id
        if driver.state.fight:
            place_enemy_in_reach(driver, character_id)
        caster_id = add_caster(driver, game)
        if includes_common_screens:
            add_preparations(driver, size)
        # A prefix, because only the selected target has a button.
        offer_id = find_typical_offer(driver, character_id).id.partition(":")[0] + ":"
        driver.table.seats.add_device(driver.get_seat_id("Ann"), PLAYER_KEY)
        driver.table.close()
        with create_seeded_server(data_directory) as server:
            sessions, client = BrowserSessions(browser, server), server.connect_gm(TABLE_ID)
            with sessions.open_gm(TABLE_ID, LAPTOP) as page:
                for sidebar in "Roster", "Log":
                    open_tab(page, sidebar)
                yield from measure_game_as_gm(page, client, character_id, offer_id)
                if includes_common_screens:
                    yield from measure_gm_screens(page)
                    yield from measure_token_move(page, client, character_id)
                yield from measure_casting(page, client, caster_id)
            if client.view["fight"]:
                client.undo_action()
            with open_player_page(sessions) as page:
                yield from measure_game_on_phone(page, client, offer_id)
                if includes_common_screens:
                    yield from measure_phone_screens(page)
                    client.act(None, "end-fight")
                    yield from measure_treasure(page)
            if includes_common_screens:
                with sessions.open_gm(TABLE_ID, LAPTOP) as page:
                    yield from measure_event(page, client)
            yield from measure_builder(sessions)
            sessions.close()


def measure_solo_play(sessions, game):
    """Return the latency of each of the first taps of the game's first adventure."""
    with sessions.open_gm(device=PHONE) as page:
        page.get_by_role("link", name="Play now").click()
        page.get_by_role("radio", name=re.compile(f"^{game}$", re.IGNORECASE)).check()
        find_button(page, "Start").click()
        choice = page.locator(".choices .offer:not(.refused) .offer-main:visible")
        choice = choice.filter(has_not_text="…").first
        choice.wait_for()
        timings = []
        while len(timings) < SOLO_TAP_COUNT:
            choice.or_(page.locator(".ending")).first.wait_for()
            if not choice.count():
                break
            timings.append(measure_latency(page, choice.click, ".story > div, .question, .token"))
        return timings


def measure_standalone_pages(sessions, games):
    def format_row(label, seconds, target=TARGET_SECONDS):
        return label, format_duration(seconds), format_duration(target) if target else ""

    page = sessions.open_page(sessions.get_link(sessions.server.create_table("arple")), PHONE)
    page.get_by_label("Your name").fill("Ann")
    yield format_row(
        "From the link to the first page", page.evaluate("performance.now()") / 1000, 0
    )
    find_button(page, "Take a seat").click()
    page.locator(".ready-made").first.wait_for()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    yield "A player’s first page, compressed", f"{sum(sizes) / 1000:.0f} KB", "150 KB"

    for game in games:
        timings = measure_solo_play(sessions, game)
        yield format_row(f"Playing {game} alone: the median tap", statistics.median(timings))
        yield format_row(f"Playing {game} alone: the slowest tap", max(timings))

    page = sessions.open_page("#odds=2d6")
    page.locator(".plot-readout").wait_for()
    roll = page.get_by_label("Roll 1", exact=True)
    for name, notation in (("small", "{}d6kh3"), ("large", "{}0d100kh25")):
        type_roll = make_text_filler(roll, *map(notation.format, range(4, 4 + REPEAT_COUNT)))
        yield format_row(*measure_row(f"Odds: a {name} roll", page, type_roll, ".plot-readout"))

    page = sessions.open_page("#rules=arple")
    page.get_by_role("article").first.wait_for()
    type_search = make_text_filler(page.get_by_label("Search the rules"), "armour", "mana")
    yield format_row(*measure_row("Rules: searching", page, type_search, "article"))

    page = sessions.open_gm()
    page.goto(f"{sessions.url}#lab=arple")
    page.get_by_label("Their foes: add someone").select_option(label="Wolf")
    run, add_wolf = (find_button(page, name).click for name in ("Work it out", "Wolf: one more"))
    selector = "[aria-label=Answer] > div"
    label, seconds, _ = measure_row("Lab: a simulation", page, run, selector, reset=add_wolf)
    yield format_row(label, seconds, 0)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    games = parser.parse_args(arguments).games
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data_directory:
        browser = launch_browser(playwright)
        for game in games:
            sizes = (
                list(measure_campaign(browser, game, size, game == games[0])) for size in SIZES
            )
            print(format_size_table(f"Tap to screen ({game})", *sizes), end="\n\n", flush=True)
        with create_seeded_server(data_directory) as server:
            sessions = BrowserSessions(browser, server)
            print(
                format_markdown_table(
                    ["Work", "Measured", "Target"], measure_standalone_pages(sessions, games)
                )
            )
            sessions.close()


if __name__ == "__main__":
    main()
