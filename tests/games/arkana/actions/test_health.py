from fractions import Fraction

import pytest

from tablekeep.rules.play import RefusalError


def get_injury_values(driver):
    ada = driver.state["ada"]
    return ada.injury_points, ada.accumulated_injury, ada.lingering_injury


def get_durations(driver, character_id):
    return {
        condition.name: condition.turns
        for condition in driver.get_character(character_id).conditions
    }


def test_healing_restores_points_but_not_accumulated_injury(driver):
    driver.add_player_character()
    driver.take_offer(None, "damage", who=["ada"], faces=[10, 8])
    driver.take_offer(None, "heal", who=["ada"], faces=[5, 5])
    assert get_injury_values(driver) == (42, 18, 0)
    driver.take_offer(None, "heal", who=["ada"], dice="100")
    assert get_injury_values(driver) == (50, 18, 0)


def test_damage_stops_at_zero_and_all_of_it_accumulates(driver):
    ada = driver.add_player_character()
    driver.take_offer(None, "damage", who=["ada"], dice="49")
    assert not driver.state[ada].is_down
    driver.take_offer(None, "damage", who=["ada"], dice="30")
    assert get_injury_values(driver) == (0, 79, 0)
    assert "check:AGL" not in driver.list_offers(ada, seat="Ann")
    driver.take_offer(None, "heal", who=["ada"], dice="1")
    assert driver.list_log_texts("Ann")[-1] == "Ada wakes from the coma."


def test_only_gm_can_declare_death_and_dead_cannot_heal(driver):
    ada = driver.add_player_character(**{"injury-points": 0})
    assert "die" not in driver.list_offers(ada, seat="Ann")
    driver.take_offer(ada, "die")
    driver.take_offer(None, "heal", who=["ada"], dice="10")
    assert driver.state[ada].is_down
    assert "rest" not in driver.list_offers(ada)


@pytest.mark.parametrize(("accumulated", "remaining"), [(49, 0), (50, 0), (51, 1), (120, 70)])
def test_adventure_end_subtracts_health_from_accumulated_injury_once(
    driver, accumulated, remaining
):
    driver.add_player_character(
        **{"injury-points": 20, "accumulated-injury": accumulated, "lingering-injury": 7}
    )
    driver.take_offer(None, "end-adventure")
    assert get_injury_values(driver) == (20, 0, 7 + remaining)
    driver.take_offer(None, "end-adventure")
    assert get_injury_values(driver) == (20, 0, 7 + remaining)


@pytest.mark.parametrize(
    ("health", "face", "expected"),
    [(59, 4, (58, 3, 6)), (59, 5, (59, 3, 6)), (59, 6, (59, 3, 5)), (60, 10, (60, 3, 0))],
)
def test_rest_heals_lost_points_before_accumulated_injury(driver, health, face, expected):
    injury_keys = {"injury-points": health - 10, "accumulated-injury": 3, "lingering-injury": 6}
    ada = driver.add_player_character(HEA=health, **injury_keys)
    driver.take_offer(ada, "rest", faces=[face])
    assert get_injury_values(driver) == expected


def test_rest_ends_coma_and_stops_at_full_fitness(driver):
    driver.add_player_character(HEA=20, **{"injury-points": 0, "accumulated-injury": 4})
    driver.take_offer(None, "rest-party", faces=[10, 9, 1], days=30)
    assert get_injury_values(driver) == (20, 0, 0)
    assert "rests for 3 days" in driver.list_log_texts("Ann")[-2]


def test_rest_forecast_gives_recovery_probability_and_duration(driver):
    # 14 points at 6 to 15 a day: one day on a 9 or 10, and a third only after 1+1, 1+2 or 2+1.
    ada = driver.add_player_character(**{"injury-points": 40, "lingering-injury": 4})
    forecasts = [driver.get_forecast(ada, "rest", days=days) for days in (1, 2, 3)]
    chances = [forecast.chances[0].probability for forecast in forecasts]
    assert chances == [Fraction(1, 5), Fraction(97, 100), 1]
    assert forecasts[0].lines == ("Ada needs 1 to 3 days to be fully fit, 1.8 on average.",)
    assert "never heal" in driver.get_forecast(ada, "rest", modifier=-15).lines[0]


@pytest.mark.parametrize(("remaining", "healing"), [(0, "0"), (1, "5")])
def test_waking_is_logged_only_for_positive_healing_from_coma(driver, remaining, healing):
    driver.add_player_character(**{"injury-points": remaining})
    driver.take_offer(None, "heal", who=["ada"], dice=healing)
    assert "wakes" not in driver.list_log_texts("Ann")[-1]


def test_rest_logs_sum_of_lingering_and_accumulated_injury_healed(driver):
    ada = driver.add_player_character(**{"accumulated-injury": 3, "lingering-injury": 3})
    driver.take_offer(ada, "rest", faces=[1])
    assert "sheds 6 of accumulated injury and is fully fit" in driver.list_log_texts("Ann")[-1]


def test_rest_ends_timed_conditions(driver):
    ada = driver.add_player_character(ip=10, conditions=[{"name": "Afraid", "turns": 2}])
    driver.take_offer(None, "rest-party", faces=[1])
    assert get_durations(driver, ada) == {}


def test_player_cannot_take_rest_offer(driver):
    ada = driver.add_player_character(ip=0)
    with pytest.raises(RefusalError, match="The GM says when"):
        driver.take_offer(ada, "rest", days=30, seat="Ann")
    assert driver.get_character(ada).is_down
