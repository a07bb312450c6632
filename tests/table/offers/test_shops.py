"""A scene's shops, and the general store of a table without one."""

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.rules.play import RefusalError
from tablekeep.table.treasure.files import read_shops, write_shops
from tests.support.arple import create_driver, make_player_document
from tests.support.tables import TableDriver


def open_shop(driver, **values):
    driver.place_tokens({})
    driver.take_offer(None, "new-shop", **values)
    return driver.table.vantage().scene.shops[-1].id


def list_wares(driver, character_id, prefix="buy"):
    offers = driver.list_offers(character_id, "Ann").values()
    fields = [offer.fields[0] for offer in offers if offer.id.startswith(prefix) and offer.fields]
    return {option.value for field in fields for option in field.options}


@pytest.mark.parametrize("game", ["arkana", "arple"])
def test_players_buy_common_gear_only_without_a_scene_or_at_a_shop(game):
    driver = TableDriver(game)
    driver.take_offer(None, "ready-made", seat="Ann")
    hero_id = driver.state.party[0].id
    catalogue = driver.table.game.inventory.list_catalogue(driver.context.content)
    common_names = {item.name for item in catalogue if not item.is_treasure}
    assert len(common_names) < len(catalogue)
    assert list_wares(driver, hero_id) == common_names
    driver.place_tokens({})
    assert list_wares(driver, hero_id) == set()
    shop = open_shop(driver, hidden=True)
    assert list_wares(driver, hero_id) == set()
    driver.take_offer(None, f"edit-shop:test:{shop}", hidden=False)
    assert list_wares(driver, hero_id) == common_names


def test_stock_runs_out_and_what_the_party_sells_can_be_bought_back():
    driver = create_driver(make_player_document(money=100, weapons=["Long Sword"]))
    shop = open_shop(driver, common_gear=False, stock="club x2\nOld map: 7P", price_percent=150)
    prepared = driver.table.vantage().scene.shops
    with pytest.raises(TablekeepError, match="has only 2 of Club"):
        driver.take_offer("hero", f"buy:{shop}", seat="Ann", item="Club", count=3)
    driver.take_offer("hero", f"buy:{shop}", seat="Ann", item="Club", count=2)
    driver.take_offer("hero", f"buy:{shop}", seat="Ann", item="Old map")
    driver.take_offer("hero", f"sell:{shop}", seat="Ann", item="Long Sword")
    assert driver.state["hero"].money == 100 - 2 * 15 - 7 + 25
    driver.take_offer(None, f"edit-shop:test:{shop}")
    assert list_wares(driver, "hero") == {"Old map", "Long Sword"}
    scene = driver.table.vantage().scene
    assert read_shops(write_shops(scene.shops)) == scene.restore_prepared().shops == prepared
    driver.take_offer("hero", f"buy:{shop}", seat="Ann", item="Long Sword")
    with pytest.raises(RefusalError, match="costs 14P, and Hero has 13P"):
        driver.take_offer("hero", f"buy:{shop}", seat="Ann", item="Old map", count=2)


def test_shop_pays_no_more_than_it_asks_and_nothing_for_unpriced_items():
    driver = create_driver(make_player_document(money=0, weapons=["Club"], gear={"Odd idol": 1}))
    shop = open_shop(driver, price_percent=20)
    driver.take_offer("hero", f"sell:{shop}", seat="Ann", item="Club")
    assert driver.state["hero"].money == 2
    with pytest.raises(RefusalError, match="pays nothing for Odd idol"):
        driver.take_offer("hero", f"sell:{shop}", seat="Ann", item="Odd idol")


@pytest.mark.parametrize(
    ("stock", "message"),
    [
        ("Long Sowrd", "no usual price.*did you mean “Long Sword”"),
        ("Club\nclub x2", "twice"),
        ("Club: 2,50", "“2,50” is not a whole amount"),
        ("Club: 1.200 P", "“1.200” is not a whole amount"),
    ],
)
def test_invalid_stock_is_an_error(stock, message):
    with pytest.raises(TablekeepError, match=message):
        open_shop(TableDriver("arple"), stock=stock)
