"""Generating an adventure from the Scene tab."""

from playwright.sync_api import expect

import tablekeep
from tests.support.browser import PHONE, assert_accessible
from tests.support.pages import open_tab


def test_generated_adventure_joins_the_scenes(sessions, server):
    page = sessions.open_gm(server.create_table("apprentice", "Generating"), PHONE)
    open_tab(page, "Scene")
    page.get_by_role("button", name="Generate").first.click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("Short", exact=True).click()
    dialog.get_by_label("Seed").fill("4")
    assert_accessible(page)
    dialog.get_by_role("button", name="Generate", exact=True).click()
    expected_name = tablekeep.generate("apprentice", seed=4, length="short").name
    expect(page.get_by_text(f"“{expected_name}” is added.")).to_be_visible(timeout=60_000)
