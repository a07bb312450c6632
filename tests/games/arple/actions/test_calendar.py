import pytest

from tests.support.arple import (
    create_driver,
    make_caster_document,
    make_player_document,
    pass_days,
)


def test_passing_day_removes_only_timed_conditions():
    driver = create_driver(make_player_document(conditions=["Cursed"]))
    driver.take_offer("hero", "mark", condition="Stunned", turns=2)
    driver.take_offer(None, "pass-days")
    assert [condition.name for condition in driver.state["hero"].conditions] == ["Cursed"]


def test_rest_day_restores_half_of_strength_rounded_up():
    driver = create_driver(make_player_document(health=0))
    assert (
        "For Hero, health goes from 0 to 6." in driver.get_forecast(None, "pass-days", days=2).lines
    )
    assert pass_days(driver, 2).health == 6
    assert pass_days(driver, 5, pace="road").health == 6
    assert pass_days(driver, 30).health == 15
    assert driver.state.day == 38


def test_dead_character_does_not_heal():
    assert (
        pass_days(create_driver(make_player_document(health=0, conditions=["Dead"])), 9).health == 0
    )


@pytest.mark.parametrize(("pace", "mana"), [("rest", 2), ("road", 2), ("hardship", 0)])
def test_mana_refills_unless_pace_is_hardship(pace, mana):
    assert pass_days(create_driver(make_caster_document(mana=0)), 1, pace=pace).mana == mana
