import pytest

from tablekeep.errors import TablekeepError
from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    make_player_document,
)


def test_purchase_charges_price_and_is_refused_when_unaffordable():
    driver = create_driver(make_player_document(money=100))
    driver.take_offer("hero", "buy-weapon", seat="Ann", item="Light Dagger", count=2)
    driver.take_offer("hero", "buy-ammunition", seat="Ann", item="Regular Quarrel")
    shopper = driver.state["hero"]
    assert (shopper.money, shopper.in_hand) == (56, ("Light Dagger",) * 2)
    assert shopper.ammunition == {"Regular Quarrel": 10}
    with pytest.raises(RefusalError, match="costs 70P, and Hero has 56P"):
        driver.take_offer("hero", "buy-armour", seat="Ann", item="Studded Leather")
    with pytest.raises(TablekeepError, match="no setting “rate”"):
        driver.take_offer("hero", "buy-armour", seat="Ann", item="Studded Leather", rate=0)
    driver.take_offer("hero", "buy-armour", item="Studded Leather", rate=50)
    driver.take_offer("hero", "buy-spikes", seat="Ann")
    assert (driver.state["hero"].money, driver.state["hero"].spiked) == (1, True)


def test_replaced_suit_is_kept_and_can_be_worn_or_sold():
    driver = create_driver(make_player_document(money=150, armour="Studded Leather", spiked=True))
    driver.take_offer("hero", "buy-armour", item="Chain Mail")
    assert driver.state["hero"].gear == {"Spiked Studded Leather": 1}
    driver.take_offer("hero", "wear")
    driver.take_offer("hero", "sell", seat="Ann", item="Chain Mail")
    owner = driver.state["hero"]
    assert (owner.suit, owner.spiked, owner.gear, owner.money) == ("Studded Leather", True, {}, 75)


def test_items_and_money_transfer_between_characters():
    giver = make_player_document(weapons=["Club"], enchanted={"Club": 1}, money=30)
    driver = create_driver(giver, make_player_document("Other", traits=["Body Building"]))
    with pytest.raises(TablekeepError, match="only 1"):
        driver.take_offer("hero", "give-item", seat="Ann", item="Club", count=2)
    driver.take_offer("hero", "give-item", seat="Ann", item="Club")
    driver.take_offer("hero", "give-money", seat="Ann", amount=30)
    driver.take_offer(None, "supply", who="other", item="Lantern", price=5)
    first, second = driver.state.party
    assert (first.weapons, first.in_hand, first.enchanted, first.money) == ((), (), {}, 0)
    assert (second.in_hand, second.enchanted) == (("Club",), {"Club": 1})
    assert (second.gear, second.money) == ({"Lantern": 1}, 25)


def test_weapon_count_is_limited_to_60():
    driver = create_driver(make_player_document())
    driver.take_offer(None, "supply", item="Club", count=60)
    with pytest.raises(TablekeepError, match="1 × Club would exceed the limit of 60 weapons"):
        driver.take_offer(None, "supply", item="Club")
