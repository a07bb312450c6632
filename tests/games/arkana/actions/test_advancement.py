import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arkana import GAME


def test_awards_change_injury_points_actions_and_charisma(driver):
    ada = driver.add_player_character(HEA=59)
    driver.set_values(ada, injury_points=50)
    driver.take_offer(None, "award-injury-points", who=["ada"], faces=[7])
    driver.take_offer(None, "award-action", who=["ada"])
    driver.take_offer(None, "award-charisma", who=["ada"], change=-3)
    derived = GAME.derive(driver.state[ada], driver.context)
    assert (derived["injury_points"].value, driver.state[ada].injury_points) == (71, 62)
    assert (derived["actions"].value, driver.state[ada].scores["CHA"]) == (2, 37)
    assert "award-action" not in driver.list_offers(seat="Ann")


def test_skill_slots_raise_skills_learn_skills_and_raise_attributes(driver):
    ada = driver.add_player_character(DEX=62, skills={"Riding": 40})
    driver.take_offer(None, "award-slots", who=["ada"], slots=4)
    for attribute in ("BEA", "CHA", "LUC"):
        with pytest.raises(TablekeepError, match="no choice"):
            driver.take_offer(ada, "raise-attribute", seat="Ann", attribute=attribute)
    with pytest.raises(TablekeepError, match="already"):
        driver.take_offer(ada, "learn-skill", seat="Ann", skill="riding")
    driver.take_offer(ada, "raise-skill", seat="Ann", skill="Riding")
    driver.take_offer(ada, "learn-skill", seat="Ann", skill="Juggling")
    driver.take_offer(ada, "learn-skill", seat="Ann", skill="axe")
    driver.take_offer(ada, "raise-attribute", seat="Ann", attribute="HEA")
    assert driver.state[ada].skills == {"Riding": 45, "Juggling": 20, "Axe": 67}
    assert (driver.state[ada].scores["HEA"], driver.state[ada].injury_points) == (51, 51)
    assert "raise-skill" not in driver.list_offers(ada, seat="Ann")


def test_gm_sets_and_removes_any_skill(driver):
    ada = driver.add_player_character(skills={"Riding": 40})
    driver.take_offer(ada, "set-skill", skill="Juggling", percent=70)
    driver.take_offer(ada, "set-skill", skill="riding", percent=0)
    assert driver.state[ada].skills == {"Juggling": 70}


def test_skill_count_and_name_length_limits_are_enforced(driver):
    ada = driver.add_player_character(skills={f"Craft {index}": 20 for index in range(99)})
    with pytest.raises(TablekeepError, match="81 characters; the limit is 80"):
        driver.take_offer(ada, "set-skill", skill="x" * 81)
    driver.take_offer(ada, "set-skill", skill="x" * 80)
    with pytest.raises(TablekeepError, match="100 skills; the limit is 100"):
        driver.take_offer(ada, "set-skill", skill="Juggling")
