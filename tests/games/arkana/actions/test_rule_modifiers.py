from fractions import Fraction

import pytest


def get_percent(driver, actor, offer, **values):
    return driver.get_forecast(actor, offer, **values).chances[0].probability * 100


def test_luck_adds_to_player_character_turn_order_damage_and_rest(driver):
    ada = driver.add_player_character(LUC=80, weapons="Sword", ip=10)
    bandit = driver.add_npc(LUC=80)
    driver.take_offer(None, "start-fight", faces=[5, 5])
    assert [entry.rank for entry in driver.state.fight.order] == [(5 + 5 + 3,), (5 + 4,)]
    driver.take_offer(ada, f"attack:{bandit}", faces=[65, 4, 4])
    assert driver.state[bandit].injury_points == 20 - (8 + 3 - 2)
    driver.take_offer(bandit, f"attack:{ada}", faces=[55, 1, 1])
    assert driver.state[ada].injury_points == 8
    driver.take_offer(None, "end-fight")
    driver.take_offer(ada, "rest", faces=[2])
    assert driver.state[ada].injury_points == 8 + 2 + 5 + 3


def test_lingering_injury_penalises_attacks_and_four_attributes(driver):
    ada, bandit = driver.start_duel(**{"lingering-injury": 1, "skills": {"Sword": 60}})
    tired = {
        attribute
        for attribute in ("AGL", "AWA", "DEX", "HEA", "INT", "STR", "WIL")
        if get_percent(driver, ada, f"check:{attribute}") == 45
    }
    assert tired == {"AGL", "DEX", "HEA", "STR"}
    assert get_percent(driver, ada, f"attack:{bandit}") == 55
    driver.set_values(ada, lingering=0, accumulated=30)
    assert get_percent(driver, ada, f"attack:{bandit}") == 60


def test_dodge_subtracts_half_agility_until_next_turn(driver):
    ada, bandit = driver.start_duel(AGL=55)
    driver.take_offer(ada, "dodge", seat="Ann")
    assert get_percent(driver, bandit, f"attack:{ada}") == 40 - 27
    driver.take_offer(bandit, f"attack:{ada}", faces=[14])
    assert driver.state[ada].injury_points == 50
    assert get_percent(driver, bandit, f"attack:{ada}") == 40


def test_dodging_npc_does_not_reveal_agility_to_players(driver):
    ada, bandit = driver.start_duel()
    driver.take_offer(ada, "end-turn")
    driver.take_offer(bandit, "dodge")
    forecast = driver.get_forecast(ada, f"attack:{bandit}", seat="Ann")
    assert forecast.chances[0].probability == Fraction(1, 2)
    assert "dodging" in forecast.warning
    driver.take_offer(ada, f"attack:{bandit}", faces=[29], seat="Ann")
    assert "Ada misses Bandit (Sword)." in driver.list_log_texts("Ann")


def test_total_darkness_penalises_attacks_until_torch_is_lit(driver):
    ada, bandit = driver.start_duel(carrying="Torch")
    driver.take_offer(None, "light", light="dark")
    assert get_percent(driver, ada, f"attack:{bandit}") == 20
    driver.take_offer(ada, "light:Torch")
    assert get_percent(driver, ada, f"attack:{bandit}") == 50
    driver.take_offer(None, "end-fight")
    driver.take_offer(None, "pass-time", minutes=50)
    assert "Torch" not in driver.state[ada].inventory


@pytest.mark.parametrize(("faces", "expected_points"), [([40, 7], 17), ([41], 10)])
def test_first_aid_is_tried_once_per_patient_per_fight(driver, faces, expected_points):
    ada, _ = driver.start_duel(skills={"First Aid": 40}, ip=10, **{"accumulated-injury": 40})
    driver.take_offer(ada, "first-aid", faces=faces, seat="Ann")
    patient = driver.state[ada]
    assert (patient.injury_points, patient.accumulated_injury) == (expected_points, 40)
    driver.take_offer(None, "end-fight")
    assert "first-aid" not in driver.list_offers(ada)
    driver.take_offer(None, "start-fight", faces=[10, 1])
    assert "first-aid" in driver.list_offers(ada)
