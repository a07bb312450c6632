import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats


def test_buying_equipping_and_putting_down_update_coins_and_armour(driver):
    ada = driver.add_player_character()
    driver.take_offer(ada, "buy", seat="Ann", item="Chain mail")
    assert (driver.state[ada].coins, driver.state[ada].armour) == (35, "Chain mail")
    with pytest.raises(TablekeepError, match="costs 60 coins, and Ada has 35"):
        driver.take_offer(ada, "buy", seat="Ann", item="Sword", count=2)
    driver.take_offer(ada, "use-armour", seat="Ann", item="nothing")
    assert compute_stats(driver.state[ada], driver.context).protection == 0
    driver.take_offer(ada, "use-armour", seat="Ann", item="Chain mail")
    driver.take_offer(ada, "put-down", seat="Ann", item="Chain mail")
    assert (driver.state[ada].inventory, driver.state[ada].armour) == ({}, "")
