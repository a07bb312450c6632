"""The Scene tab's playtest, on a real server."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import click_button, open_tab
from tests.support.playtests import BROKEN_SCENES, write_adventure


def test_playtest_is_cancelled_and_then_reports_on_the_map(sessions, server, tmp_path):
    table = server.create_table("arple", "Playtesting")
    gm, page = server.connect_gm(table), sessions.open_gm(table)
    gm.act(None, "import-pack", files=[gm.upload(write_adventure(tmp_path, BROKEN_SCENES))])
    log_before = gm.sync_client().log
    open_tab(page, "Scene")
    page.get_by_role("navigation", name="Adventures and scenes").get_by_text("Trial").click()
    click_button(page, "Playtest")
    expect(page.get_by_role("progressbar")).to_be_visible()
    click_button(page, "Cancel")
    page.get_by_label("Playthroughs").select_option("20")
    page.get_by_label("Seed").fill("3")
    click_button(page, "Run")

    expect(page.get_by_text("20 playthroughs, seed 3")).to_be_visible(timeout=60_000)
    expect(page.get_by_role("region", name="No party can reach")).to_contain_text("The flag “key”")
    cellar_map = page.get_by_role("img", name="Map of Cellar")
    expect(cellar_map.locator(".fall-map-missed")).to_have_count(3)
    expect(cellar_map.locator("circle.stuck").first).to_be_visible()
    assert_accessible(page)
    assert gm.sync_client().log == log_before


def test_route_refuses_a_player_and_bad_values(server):
    table = server.create_table("arple", "Refusing")
    player = server.connect_player(server.connect_gm(table), "Ann")

    def post_playtest(key=None, **body):
        path, json = f"api/tables/{table}/playtest", {"adventure": "none", "runs": 1} | body
        return server.send_http_request("POST", path, key=key, json=json)

    assert post_playtest(player.key).status_code in (401, 403)
    assert "runs" in post_playtest(runs=0).text
    assert "There is no adventure with the id “none”" in post_playtest().json()["error"]["message"]
