from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError

MENTAL_CASTER_KEYS = {"INT": 81, "arkana": "Mental", "skills": {"Cast Spells (Mental)": 60}}


@pytest.mark.parametrize(("skill", "percent"), [(49, 50), (51, 51)])
def test_attack_uses_higher_of_skill_and_dexterity(driver, skill, percent):
    ada, bandit = driver.start_duel(skills={"Sword": skill})
    assert driver.get_probabilities(ada, f"attack:{bandit}")["Hit"] == Fraction(percent, 100)
    assert driver.get_probabilities(ada, f"attack:{bandit}", weapon="Bare hands")[
        "Hit"
    ] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("faces", "expected_points"), [([50, 4, 5], 13), ([50, 1, 1], 20), ([51], 20)]
)
def test_attack_deals_dice_less_armour_and_ends_turn(driver, faces, expected_points):
    ada, bandit = driver.start_duel()
    driver.take_offer(ada, f"attack:{bandit}", faces=faces, seat="Ann")
    assert (driver.state[bandit].injury_points, driver.state.fight.turn) == (
        expected_points,
        bandit,
    )
    with pytest.raises(TablekeepError, match="not Ada’s turn"):
        driver.take_offer(ada, f"attack:{bandit}", seat="Ann")


def test_felling_last_enemy_ends_fight(driver):
    ada, bandit = driver.start_duel()
    driver.set_values(bandit, injury_points=17)
    assert driver.get_probabilities(ada, f"attack:{bandit}")["Fell them"] == Fraction(3, 200)
    driver.take_offer(ada, f"attack:{bandit}", faces=[1, 10, 9], move_on=True)
    assert driver.state.fight is None


def test_npc_stats_do_not_affect_player_views_until_revealed(driver):
    control = type(driver)()
    for session, stats in (
        (driver, {}),
        (control, {"injury-points": 77, "armour": 5, "attack": 63}),
    ):
        ada = session.add_player_character(weapons="Sword", **MENTAL_CASTER_KEYS)
        bandit = session.add_npc(**stats)
        session.take_offer(None, "start-fight", faces=[10, 1])
        session.take_offer(ada, f"attack:{bandit}", faces=[1, 4, 5], seat="Ann")
        session.take_offer(bandit, f"attack:{ada}", faces=[30, 2, 2])

    def get_player_data(session):
        lines = [
            (line.text, line.working) for line in session.table.log(session.get_seat_id("Ann"), -1)
        ]
        cast = session.get_forecast(
            ada, "cast:Mental", seat="Ann", effect="Sleep", targets=[bandit]
        )
        status = session.get_status(bandit, "Ann")
        return lines, cast, status, session.get_forecast(ada, f"attack:{bandit}", seat="Ann")

    assert get_player_data(driver) == get_player_data(control)
    driver.take_offer(bandit, "show")
    assert "Fell them" in driver.get_probabilities(ada, f"attack:{bandit}", seat="Ann")
