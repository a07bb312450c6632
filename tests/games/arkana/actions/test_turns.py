import pytest

from tablekeep.games.arkana import GAME


def get_durations(driver, character_id):
    return {
        condition.name: condition.turns
        for condition in driver.get_character(character_id).conditions
    }


@pytest.mark.parametrize(("agility", "first_name"), [(69, "Bo"), (80, "Ada")])
def test_initiative_is_d10_plus_tenth_of_agility(driver, agility, first_name):
    driver.add_player_character(AGL=agility)
    driver.add_player_character("Bo", AGL=50)
    driver.take_offer(None, "start-fight", faces=[3, 5])
    assert driver.state[driver.state.fight.turn].name == first_name


@pytest.mark.parametrize(
    ("has_two_actions", "pounds", "actions_by_round"),
    [
        (False, 50, [1, 1, 1, 1, 1]),
        (False, 51, [1, 0, 1, 0, 1]),
        (False, 75, [1, 0, 1, 0, 1]),
        (False, 76, [1, 0, 0, 1, 0]),
        (False, 100, [1, 0, 0, 1, 0]),
        (True, 50, [2, 2, 2, 2, 2]),
        (True, 51, [1, 1, 1, 1, 1]),
        (True, 76, [1, 0, 1, 0, 1]),
    ],
)
def test_load_reduces_actions_from_first_round(driver, has_two_actions, pounds, actions_by_round):
    sack = {"name": "Sack", "weight": pounds - 3}
    ada, bandit = driver.start_duel(DEX=101 if has_two_actions else 100, carrying=sack)
    for expected in actions_by_round:
        for _ in range(expected):
            driver.take_offer(ada, f"attack:{bandit}", faces=[100], seat="Ann")
        assert driver.list_offers(ada)[f"attack:{bandit}"].refusal
        if not expected:
            driver.take_offer(ada, "end-turn", seat="Ann")
        driver.take_offer(bandit, "end-turn")


def test_overloaded_character_cannot_move_or_act(driver):
    ada, bandit = driver.start_duel(carrying={"name": "Sack", "weight": 98})
    assert driver.state.fight.turn == bandit
    assert "too much" in driver.list_offers(ada)[f"attack:{bandit}"].refusal
    assert [ring.label for ring in GAME.rings(driver.get_view_context(), driver.state[ada])] == [
        "Day vision 120 ft"
    ]


def test_move_on_keeps_turn_after_last_action(driver):
    ada, bandit = driver.start_duel()
    driver.take_offer(ada, f"attack:{bandit}", faces=[99], move_on=True)
    assert driver.state.fight.turn == ada
    assert driver.list_offers(ada)[f"attack:{bandit}"].refusal == "No action is left."


def test_npc_encumbrance_is_logged_only_to_gm(driver):
    ada, bandit = driver.start_duel()
    driver.take_offer(bandit, "pick-up", item="Anvil", weight=60)
    for character_id in (ada, bandit, ada):
        driver.take_offer(character_id, "end-turn")
    assert "slowed by their load" in driver.list_log_texts()[-1]
    assert not any("load" in line for line in driver.list_log_texts("Ann"))


def test_turn_lost_to_condition_counts_toward_encumbrance_wait(driver):
    ada, bandit = driver.start_duel(carrying={"name": "Sack", "weight": 60})
    driver.take_offer(ada, "end-turn")
    driver.take_offer(None, "afflict", who=[ada], condition="Asleep", turns=1)
    driver.take_offer(bandit, "end-turn")
    driver.take_offer(bandit, "end-turn")
    assert (driver.state.fight.round, driver.state[ada].turn.actions) == (3, 1)


def test_condition_gained_in_own_turn_skips_that_turn(driver):
    ada, bandit = driver.start_duel()
    driver.take_offer(None, "afflict", who=[ada, bandit], condition="Afraid", turns=2)
    driver.take_offer(ada, "end-turn")
    driver.take_offer(bandit, "end-turn")
    assert get_durations(driver, ada) == {"Afraid": 2}
    assert get_durations(driver, bandit) == {"Afraid": 1}
    driver.take_offer(ada, "end-turn")
    assert get_durations(driver, ada) == {"Afraid": 1}


def test_leaving_fight_ends_timed_conditions(driver):
    ada, bea = driver.add_player_character(), driver.add_player_character("Bea", seat="Bo")
    driver.add_npc()
    driver.take_offer(None, "start-fight", faces=[10, 5, 1])
    driver.take_offer(None, "afflict", who=[ada, bea], condition="Afraid", turns=2)
    driver.take_offer(None, "leave-fight", who=ada)
    assert (get_durations(driver, ada), get_durations(driver, bea)) == ({}, {"Afraid": 2})
