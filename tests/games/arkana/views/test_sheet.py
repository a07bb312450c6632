from tablekeep.games.arkana import GAME


def test_sheet_reflects_load_and_links_rows_to_offers(driver):
    ada = driver.add_player_character(skills={"Riding": 40})

    def get_rows():
        blocks = GAME.sheet(driver.get_view_context("Ann"), driver.state[ada])
        return {row.label: row for block in blocks for row in block.rows}

    assert get_rows()["Load"].value == "0 lb: free to run"
    driver.take_offer(ada, "pick-up", seat="Ann", item="Anvil", weight=76)
    assert (get_rows()["Actions"].value, get_rows()["Jog"].tone) == ("1 in 3 rounds", "bad")
    driver.take_offer(ada, "put-down", seat="Ann", item="Anvil")
    assert get_rows()["Actions"].value == "1"
    row_offer_ids = {row.offer for row in get_rows().values()} - {""}
    assert len(row_offer_ids) == 11
    assert row_offer_ids <= set(driver.list_offers(ada, seat="Ann"))
