import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import create_driver, make_player_document

HAGGLE = "haggle:general-store"


def create_haggler():
    return create_driver(make_player_document(money=100, skills={"Haggling": 2}))


@pytest.mark.parametrize(
    ("faces", "price", "proceeds"), [([1, 2, 3], 80, 40), ([4, 2, 3], 76, 42), ([6, 5, 1], 72, 44)]
)
def test_each_success_moves_prices_five_percent(faces, price, proceeds):
    driver = create_haggler()
    driver.take_offer("hero", HAGGLE, seat="Ann", faces=faces)
    driver.take_offer("hero", "buy-weapon", seat="Ann", item="Great Sword")
    assert driver.state["hero"].money == 100 - price
    driver.take_offer("hero", "sell", seat="Ann", item="Great Sword")
    assert driver.state["hero"].money == 100 - price + proceeds


def test_discount_stops_at_25_percent_and_the_gm_can_change_it():
    driver = create_haggler()
    driver.take_offer("hero", HAGGLE, modifier=3, faces=[6] * 6)
    assert "Costs 60P" in driver.get_forecast("hero", "buy-weapon", item="Great Sword").lines[0]
    driver.take_offer("hero", "set-haggling:general-store", percent=50)
    assert "Costs 40P" in driver.get_forecast("hero", "buy-weapon", item="Great Sword").lines[0]


def test_one_test_a_shop_a_day():
    driver = create_haggler()
    for name in "East", "West":
        driver.take_offer(None, "new-scene", name=name)
        driver.take_offer(None, f"show-scene:{name.lower()}")
        driver.take_offer(None, "new-shop")
        shop = driver.table.vantage().scene.shops[0].id
        driver.take_offer("hero", f"haggle:{shop}", seat="Ann", faces=[6, 5, 1])
    with pytest.raises(RefusalError, match="has haggled here today"):
        driver.take_offer("hero", f"haggle:{shop}", seat="Ann")
    assert "Costs 72P" in driver.get_forecast("hero", f"buy:{shop}", item="Great Sword").lines[0]
    driver.take_offer(None, "pass-days", days=1)
    assert "Costs 80P" in driver.get_forecast("hero", f"buy:{shop}", item="Great Sword").lines[0]
    driver.take_offer("hero", f"haggle:{shop}", seat="Ann", faces=[1, 2, 3])
