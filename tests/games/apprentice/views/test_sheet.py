from tablekeep.games.apprentice import GAME


def test_attribute_tile_links_to_matching_attempt_offer(driver):
    driver.pose_challenge(4, "mind")
    tiles, *_ = GAME.sheet(driver.get_view_context("Ann"), driver.state["jack"])
    assert [row.offer for row in tiles.rows] == ["", "attempt:1", "", ""]
