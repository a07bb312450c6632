"""A player's evening in WebKit and in Firefox: joining, the builder, and a fight on a dark map."""

import pytest

from tests.support.other_browsers import launch_firefox, launch_webkit
from tests.support.waiting import wait_until

SQUARE_CENTRE_SCRIPT = """(x, y) => {
  const matrix = document.querySelector(".map-view svg").getScreenCTM();
  const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(matrix);
  return [Math.round(point.x), Math.round(point.y)];
}"""


@pytest.fixture(scope="module", params=[launch_webkit, launch_firefox])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def click_square(browser, x, y):
    browser.locate_element(".token.controlled")
    browser.click_point(*browser.evaluate_script(SQUARE_CENTRE_SCRIPT, x, y))


def test_player_joins_builds_character_and_fights_on_map(browser, server):
    gm = server.connect_gm(server.create_table("arple", type(browser).__name__))
    browser.open_url(gm.send_request("get_links")["links"][0]["invite"])
    browser.click_element("form input")
    browser.type_text("Ann")
    browser.click_element("button", "Take a seat")

    browser.click_element("button", "Build your own")
    browser.click_element(".builder-step input")
    browser.type_text("Wren")
    browser.click_element("button", "Next: ")
    browser.locate_element(".builder.in-progress")
    browser.evaluate_script("() => history.back()")
    browser.locate_element(".builder:not(.in-progress)")
    browser.click_element(".builder button", "Finish")
    browser.click_element(".builder-footer .primary")
    wait_until(lambda: "wren" in gm.sync_client().view["roster"])

    gm.act("", "new-scene", name="Hall")
    gm.act("", "grid:hall", width=8, height=6)
    gm.act("", "lighting:hall", lighting="dim")
    gm.act("", "show-scene:hall")
    gm.act("wren", "move-token:hall", x=2, y=2)
    gm.act("", "add-npc", line="Goblin: health 100, attack 1, defence 1, damage 1", on_sight=False)
    goblin_id = gm.view["roster"][-1]
    gm.act(goblin_id, "move-token:hall", x=4, y=2)
    gm.act("", "start-fight")
    gm.act("", "give-turn", who="wren")
    browser.click_element("nav button", "Play")
    browser.locate_element(".in-fight .map-raster:not([data-loading])")
    click_square(browser, 2, 2)
    click_square(browser, 3, 2)
    wait_until(lambda: gm.sync_client().view["map"]["tokens"]["wren"] == [3, 2])
    browser.click_element('[data-offer^="attack:"]')
    wait_until(lambda: gm.sync_client().view["fight"]["turn"] == goblin_id)
    assert browser.evaluate_script("() => errors") == []


def test_fast_typing_on_odds_page_reaches_address_without_error(browser, server):
    browser.open_url(f"{server.url}#odds=1d6")
    browser.click_element("main input")
    browser.type_text("+1" * 60)
    wait_until(lambda: browser.evaluate_script("() => location.hash").count("1") > 60)
    assert browser.evaluate_script("() => errors") == []
