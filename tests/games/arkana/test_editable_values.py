import pytest

from tablekeep.files.characters import build_character_document
from tablekeep.games.arkana import GAME


def get_injury_values(driver):
    ada = driver.state["ada"]
    return ada.injury_points, ada.accumulated_injury, ada.lingering_injury


def test_skill_set_to_zero_is_removed(driver):
    ada = driver.add_player_character(skills={"Riding": 40, "Sword": 50})
    driver.set_values(ada, **{"skill:Riding": 0})
    assert driver.get_character(ada).skills == {"Sword": 50}


@pytest.mark.parametrize(("initial_points", "lowered_points"), [(50, 30), (40, 20), (5, 1), (0, 0)])
def test_lowering_and_restoring_health_restores_injury_points(
    driver, initial_points, lowered_points
):
    ada = driver.add_player_character(ip=initial_points)
    driver.set_values(ada, HEA=30)
    assert driver.get_character(ada).injury_points == lowered_points
    reloaded = driver.add_character(
        build_character_document(driver.get_character(ada), GAME, driver.context)
    )
    driver.set_values(reloaded, HEA=50)
    assert driver.get_character(reloaded).injury_points == initial_points


def test_changing_and_restoring_racial_health_keeps_full_injury_points(driver):
    def set_modifier(modifier):
        race = {"name": "Dwarf", "modifiers": {"HEA": modifier}}
        driver.table.add_pack({"game": "arkana", "name": "Folk", "races": [race]})

    set_modifier(10)
    ada = driver.add_player_character(race="Dwarf")
    set_modifier(0)
    set_modifier(10)
    assert driver.get_character(ada).injury_points == 60


def test_lowering_health_lowers_injury_points(driver):
    ada = driver.add_player_character()
    driver.set_values(ada, HEA=30)
    assert get_injury_values(driver) == (30, 0, 0)


def test_editing_revealed_npc_notes_is_not_logged_to_players(driver):
    bandit = driver.add_npc()
    driver.take_offer(bandit, "show")
    driver.take_offer(bandit, "notes", notes="A spy")
    assert driver.list_log_texts("Ann")[-1] == "The GM shows Bandit’s numbers."
