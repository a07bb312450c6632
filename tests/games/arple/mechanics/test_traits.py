import pytest

from tablekeep.games.arple.mechanics.derived_stats import (
    compute_attribute,
    compute_max_health,
)
from tests.support.arple import (
    create_driver,
    make_player_document,
)


def get_strength_and_max_health(driver):
    character, context = driver.state["hero"], driver.context
    return compute_attribute(character, context, "strength").value, compute_max_health(
        character, context
    ).value


@pytest.mark.parametrize(("strength", "expected"), [(5, (6, 19)), (10, (10, 29))])
def test_body_building_adds_1_strength_and_4_health_in_total(strength, expected):
    assert (
        get_strength_and_max_health(
            create_driver(make_player_document(strength=strength, traits=["Body Building"]))
        )
        == expected
    )


def test_body_building_upkeep_is_10_percent_of_income_rounded_down():
    driver = create_driver(
        make_player_document(traits=["Body Building"]), make_player_document("Other")
    )
    driver.take_offer(None, "loot", amount=77)
    driver.take_offer(None, "pass-days", days=100)
    assert [member.money for member in driver.state.party] == [39 - 3, 38]
    assert get_strength_and_max_health(driver) == (6, 19)


def test_body_building_lapses_after_7_unpaid_days_and_returns_on_payment():
    driver = create_driver(make_player_document(traits=["Body Building"]))
    driver.take_offer("hero", "withhold-dues", seat="Ann")
    driver.take_offer(None, "loot", amount=100)
    driver.take_offer(None, "pass-days", days=7)
    assert (driver.state["hero"].money, get_strength_and_max_health(driver)) == (100, (6, 19))
    driver.take_offer(None, "pass-days", days=1)
    assert (driver.state["hero"].health, get_strength_and_max_health(driver)) == (15, (5, 15))
    driver.take_offer("hero", "pay-dues", seat="Ann")
    assert (driver.state["hero"].money, get_strength_and_max_health(driver)) == (90, (6, 19))


def test_lapsed_body_building_returns_with_next_upkeep_when_debt_is_unaffordable():
    lapsed = [{"Body Building": {"lapsed": True}}]
    driver = create_driver(
        make_player_document(traits=lapsed, dues={"withholding": True, "owed": 50})
    )
    driver.take_offer("hero", "pay-dues")
    assert get_strength_and_max_health(driver) == (5, 15)
    driver.take_offer(None, "loot", amount=10)
    assert (driver.state["hero"].money, get_strength_and_max_health(driver)) == (9, (6, 19))
