from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice.state import SideEffect, Stats


def test_spell_requires_failed_attempt_and_both_cost_fate(driver):
    driver.pose_challenge(5)
    with pytest.raises(TablekeepError, match="last resort"):
        driver.take_offer("jack", "spell:1", seat="Ann", text="Stay")
    driver.take_offer("jack", "attempt:1", faces=[1], seat="Ann")
    driver.take_offer("jack", "spell:1", faces=[2], seat="Ann", text="Stay")
    assert driver.state["jack"].current_stats.fate == 3
    assert driver.state.overcome
    assert driver.state.list_requests(SideEffect) == []


def test_spell_is_allowed_only_while_team_cannot_succeed(driver):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.pose_challenge(8)
    assert not driver.list_offers("jack")["spell:1"].refusal
    driver.take_offer(mia, "help:1")
    assert driver.list_offers("jack")["spell:1"].refusal


@pytest.mark.parametrize("offer_id", ["spell:1", "spell"])
def test_gm_permission_allows_exactly_one_spell(driver, offer_id):
    driver.pose_challenge(4)
    assert driver.list_offers("jack")[offer_id].refusal
    driver.take_offer(None, "allow-spell", who="jack")
    driver.take_offer("jack", offer_id, faces=[1], seat="Ann", text="Tidy up")
    assert driver.state["jack"].current_stats.fate == 4
    assert driver.list_offers("jack")["spell"].refusal


@pytest.mark.parametrize(("difficulty", "sixths"), [(5, 4), (6, 4), (7, 5), (8, 6)])
def test_side_effect_probability_rises_with_difficulty_above_six(driver, difficulty, sixths):
    driver.pose_challenge(difficulty)
    assert driver.get_probabilities("jack", "spell:1", text="Zap")["Side effect"] == Fraction(
        sixths, 6
    )


def test_side_effect_ideas_are_hidden_until_gm_narrates(driver):
    driver.pose_challenge(7)
    driver.take_offer("jack", "spell:1", faces=[2, 1, 1, 1, 1, 1], seat="Ann", text="Stay")
    (effect,) = driver.state.list_requests(SideEffect)
    assert effect.ideas == driver.context.content.tables["Side effects"].entries[:3]
    assert "spoon" in driver.serialize_views("gm")
    assert "spoon" not in driver.serialize_views("Ann")
    driver.resolve_request("narrate", idea="2")
    assert "spoon" in driver.list_log_texts("Ann")[-1]
    driver.undo_action()
    driver.resolve_request("narrate", text="It snows.")
    assert driver.list_log_texts("Ann")[-1] == "The side effect of Jack’s spell: It snows."


def test_spell_at_zero_fate_harms_causes_disaster_and_overcomes(driver):
    driver.set_values("jack", fate=0, soul=1)
    driver.pose_challenge(7, "soul")
    assert driver.get_probabilities("jack", "spell:1", text="Zap")["Disaster"] == 1
    driver.take_offer("jack", "spell:1", faces=[1, 1, 1], text="Zap")
    assert driver.state["jack"].current_stats == Stats(3, 2, 0, 5)
    assert driver.state.overcome
    assert driver.state.ended
    (effect,) = driver.state.list_requests(SideEffect)
    assert effect.ideas == driver.context.content.tables["Disasters"].entries[:3]


def test_spell_spending_last_fate_causes_no_disaster(driver):
    driver.set_values("jack", fate=1)
    driver.pose_challenge(7)
    driver.take_offer("jack", "spell:1", faces=[1], text="Zap")
    assert driver.state["jack"].current_stats == Stats(3, 2, 2, 0)
    assert driver.state.list_requests(SideEffect) == []


def test_modifier_adds_to_side_effect_roll(driver):
    driver.pose_challenge(5)
    assert driver.get_probabilities("jack", "spell:1", text="Zap", modifier=1)[
        "Side effect"
    ] == Fraction(5, 6)


@pytest.mark.parametrize("simplification_count", [1, 2])
def test_spell_harms_last_failed_approach_after_simplification(driver, simplification_count):
    challenge_id = driver.pose_challenge(6, "body")
    driver.take_offer(None, f"approach:{challenge_id}", text="Coax it", attribute="soul")
    driver.set_values("jack", fate=1)
    driver.take_offer("jack", f"attempt:{challenge_id}", approach="2", faces=[1])
    for _ in range(simplification_count):
        driver.take_offer(None, f"ease:{challenge_id}")
    assert (
        "costs 1 Soul" in driver.get_forecast("jack", f"spell:{challenge_id}", text="Sleep").warning
    )
    driver.take_offer("jack", f"spell:{challenge_id}", text="Sleep")
    assert (driver.state["jack"].current_stats.body, driver.state["jack"].current_stats.soul) == (
        3,
        1,
    )
