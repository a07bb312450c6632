"""Regenerate the manual's screenshots, with random rolls: `python -m scripts.screenshots`."""

import io
import sqlite3  # noqa: F401 - before Playwright, whose C++ library is too old for some builds of it
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import (
    HOST,
    LAPTOP,
    PHONE,
    SHARED_DISPLAY,
    BrowserSessions,
    find_free_port,
    launch_browser,
)
from tests.support.pages import (
    click_and_wait,
    find_button,
    find_offer_button,
    open_tab,
    submit_dialog,
)
from tests.support.server import Server

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "docs" / "images"
BACKGROUND_COLOUR, MARGIN_PIXELS = "#31585b", 20
HALL_SCENE_ID, HERO_ID = "the-wardens-stair", "berrin-holt"
PARTY_SQUARES = {
    "mother-anwen": (9, 4),
    HERO_ID: (10, 5),
    "sable-wren": (8, 5),
    "corwin-ash": (7, 4),
}
SOLO_OFFER_IDS = (
    "choice:wake-the-verger-politely",
    "choice:go-down-to-the-grype-vault",
    *["explore"] * 4,
    "choice:go-down-the-stair",
    "choice:stand-your-ground",
)


def take_screenshot(page):
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)
    expect(page.locator("[aria-busy=true], .loading")).to_have_count(0, timeout=60_000)
    expect(page.get_by_text("Working out the odds")).to_have_count(0, timeout=60_000)
    return Image.open(io.BytesIO(page.screenshot()))


def save_montage(name, *screenshots):
    width = sum(screenshot.width + MARGIN_PIXELS for screenshot in screenshots) + MARGIN_PIXELS
    montage = Image.new(
        "RGB",
        (width, max(screenshot.height for screenshot in screenshots) + 2 * MARGIN_PIXELS),
        BACKGROUND_COLOUR,
    )
    x_offset = MARGIN_PIXELS
    for screenshot in screenshots:
        corner_mask = Image.new("L", screenshot.size)
        ImageDraw.Draw(corner_mask).rounded_rectangle((0, 0, *screenshot.size), 14, fill=255)
        montage.paste(
            screenshot, (x_offset, (montage.height - screenshot.height) // 2), corner_mask
        )
        x_offset += screenshot.width + MARGIN_PIXELS
    montage.save(OUTPUT_DIRECTORY / name, optimize=True, quality=85)


def start_adventure(sessions, game, name):
    gm = sessions.server.connect_gm(sessions.server.create_table(game, name))
    gm.act("", "start-sample")
    phone = sessions.open_player(gm.table, "Player 1")
    chooser_screenshot = take_screenshot(phone)
    click_and_wait(phone.locator(".ready-made").first)
    gm.act("", "bring-party")
    return gm, sessions.open_gm(gm.table), phone, chooser_screenshot


def start_hall_fight(gm):
    """Start a fight by lantern light in the pillared hall, where one NPC precedes the hero."""
    gm.act("", "go-to-scene", scene=HALL_SCENE_ID)
    entrance = min(gm.view["map"]["doors"], key=lambda door: door["start"])
    gm.act("", f"edit-door:{HALL_SCENE_ID}", door=entrance["id"], state="open")
    gm.act("mother-anwen", "light:Lantern")
    for character_id, (x, y) in PARTY_SQUARES.items():
        gm.act(character_id, f"move-token:{HALL_SCENE_ID}", x=x, y=y)
    gm.act("", "start-fight-in-sight")
    npc_ids = sorted(set(gm.view["fight"]["order"]) - set(PARTY_SQUARES))
    for position, character_id in enumerate((npc_ids[0], HERO_ID), 1):
        gm.act("", "reorder", who=character_id, place=position)
    gm.act("", "give-turn", who=npc_ids[0])


def answer_questions(gm):
    while question := gm.question:
        answer = question["question"]["answers"][-1]["value"]
        gm.send_request("answer_question", question_id=question["id"], value=answer)


def capture_arkana(sessions):
    gm, laptop, phone, chooser_screenshot = start_adventure(sessions, "arkana", "Harrow Pass")
    start_hall_fight(gm)
    find_button(phone, "Ready: ", exact=False).first.click()
    waiting_screenshot = take_screenshot(phone)
    find_button(phone, "Cancel the readied action").click()
    gm.act("", "run-npcs")
    answer_questions(gm)
    turn_screenshot = take_screenshot(phone)
    save_montage("table.webp", take_screenshot(laptop), turn_screenshot)
    shared_display = sessions.open_page(
        sessions.get_link(gm.table, "screen"), SHARED_DISPLAY, color_scheme="dark"
    )
    save_montage(
        "television.webp",
        take_screenshot(shared_display).resize((1366, 768), Image.Resampling.LANCZOS),
    )
    open_tab(phone, "Sheet")
    save_montage(
        "phone.webp",
        chooser_screenshot,
        waiting_screenshot,
        turn_screenshot,
        take_screenshot(phone),
    )


def capture_arple(sessions):
    gm, laptop, _, _ = start_adventure(sessions, "arple", "Sallow Mere")
    gm.act("", "go-on:the-sluice-house")
    save_montage("adventure.webp", take_screenshot(laptop))

    open_tab(laptop, "Scene")
    laptop.get_by_text("Details", exact=True).click()
    save_montage("scene.webp", take_screenshot(laptop))

    find_button(laptop, "Tools").click()
    find_button(laptop, "Build a character").click()
    click_and_wait(find_button(laptop, "Surprise me"))
    find_button(laptop, "Attributes", exact=False).first.click()
    save_montage("builder.webp", take_screenshot(laptop))


def capture_solo_play(sessions):
    page = sessions.open_gm()
    page.get_by_text("Play now").click()
    page.get_by_text("ARPLE", exact=True).click()
    find_button(page, "Start").click()
    expect(find_offer_button(page, "choice:")).to_be_visible()
    page.set_viewport_size(PHONE["viewport"])
    choices_screenshot = take_screenshot(page)
    page.set_viewport_size(LAPTOP["viewport"])
    for offer_id in SOLO_OFFER_IDS:
        # Without the pause, consecutive clicks at one position count as a double-click.
        page.wait_for_timeout(1000)
        click_and_wait(find_offer_button(page, offer_id))
    save_montage("solo.webp", choices_screenshot, take_screenshot(page))


def capture_apprentice(sessions):
    gm, laptop, phone, _ = start_adventure(sessions, "apprentice", "The sourdough")
    gm.act("", "pose:1")
    find_offer_button(phone, "simplify:").click()
    phone.get_by_label("How would you make it easier?").fill("Butter the hinges")
    submit_dialog(phone)
    save_montage("apprentice.webp", take_screenshot(laptop), take_screenshot(phone))


port = find_free_port()
with (
    TemporaryDirectory() as data_directory,
    Server(data_directory, "--url", f"http://{HOST}:{port}/", port=port) as server,
    sync_playwright() as playwright,
):
    browser = launch_browser(playwright)
    for capture_game in capture_arkana, capture_arple, capture_apprentice, capture_solo_play:
        capture_game(sessions := BrowserSessions(browser, server))
        sessions.close()
