"""Using an item from a phone."""

import json

from playwright.sync_api import expect

from tests.support.arple import make_player_document
from tests.support.browser import assert_accessible
from tests.support.pages import click_and_wait, find_offer_button, wait_for_log_line


def test_player_drinks_a_potion_in_one_tap(sessions, tmp_path):
    gm = sessions.server.connect_gm(sessions.server.create_table("arple"))
    page = sessions.open_player(gm.table, "Ann")
    document = make_player_document(game="arple", health=1, gear=["Healing Potion", "Rope"])
    (path := tmp_path / "hero.json").write_text(json.dumps(document))
    gm.act(None, "load", files=[gm.upload(path)])
    gm.act("hero", "give", to="Ann")
    button = find_offer_button(page, "use:Healing Potion")
    expect(button).to_contain_text("Heals 2d6")
    expect(button).to_contain_text("58%")
    assert_accessible(page)
    click_and_wait(button)
    wait_for_log_line(page, "Hero regains")
    expect(button).to_have_count(0)
