from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice import GAME


def test_attempt_passes_without_roll_when_score_equals_difficulty(driver):
    driver.pose_challenge(3)
    assert driver.get_probabilities("jack", "attempt:1") == {"Succeed": 1}
    driver.take_offer("jack", "attempt:1", faces=[], seat="Ann")
    assert driver.state.overcome == ("Catch the goat",)
    assert driver.state.challenges == ()


@pytest.mark.parametrize(("face", "overcome", "fate"), [(4, True, 5), (3, False, 4)])
def test_score_below_difficulty_adds_nothing_to_roll(driver, face, overcome, fate):
    driver.pose_challenge(4)
    assert driver.get_probabilities("jack", "attempt:1") == {"Succeed": Fraction(1, 2)}
    driver.take_offer("jack", "attempt:1", faces=[face], seat="Ann")
    assert bool(driver.state.overcome) is overcome
    assert bool(driver.state.challenges) is not overcome
    assert driver.state["jack"].current_stats.fate == fate


def test_modifier_changes_forecast_and_is_logged(driver):
    driver.pose_challenge(4)
    assert driver.get_probabilities("jack", "attempt:1", modifier=1) == {"Succeed": Fraction(2, 3)}
    driver.take_offer("jack", "attempt:1", faces=[3], modifier=1)
    assert (
        "rolls 4 with a modifier of +1 against 4, and overcomes" in driver.list_log_texts("Ann")[-1]
    )


def test_forecast_warns_when_difficulty_exceeds_die(driver):
    driver.pose_challenge(7)
    forecast = driver.get_forecast("jack", "attempt:1", seat="Ann")
    assert forecast.chances[0].probability == 0
    assert "No roll can succeed" in forecast.warning


def test_unnamed_attribute_always_needs_roll(driver):
    driver.pose_challenge(2, "unnamed")
    assert driver.get_probabilities("jack", "attempt:1") == {"Succeed": Fraction(5, 6)}


def test_group_passes_without_roll_when_score_equals_difficulty(driver):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.pose_challenge(5)
    driver.take_offer(mia, "help:1", seat="Bo")
    driver.take_offer("jack", "together:1", faces=[], seat="Ann")
    assert driver.state.overcome


@pytest.mark.parametrize(("face", "fate"), [(4, 5), (3, 4)])
def test_group_roll_adds_size_and_failure_costs_each_member_fate(driver, face, fate):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.pose_challenge(6)
    driver.take_offer(mia, "help:1", seat="Bo")
    assert driver.get_probabilities("jack", "together:1") == {
        "Together": Fraction(1, 2),
        "Alone": Fraction(1, 6),
    }
    driver.take_offer("jack", "together:1", faces=[face], seat="Ann")
    assert [member.current_stats.fate for member in driver.state.party] == [fate, fate]


def test_forecast_warns_when_helper_lowers_probability(driver):
    ox, mia = driver.add_apprentice("Ox", 5, 1, 1), driver.add_apprentice("Mia", 1, 4, 2)
    driver.pose_challenge(5)
    forecast = driver.get_forecast(ox, "together:1", helpers=[mia])
    assert [chance.probability for chance in forecast.chances] == [Fraction(2, 3), 1]
    assert "Ox would do better alone" in forecast.warning
    (block,) = GAME.stage(driver.get_view_context("Ann")).blocks
    assert {row.label: row.value for row in block.rows} == {
        "Jack alone": "33%",
        "Ox alone": "100%",
        "Mia alone": "33%",
        "Everyone together": "100%",
    }


def test_group_excludes_characters_who_have_not_volunteered(driver):
    mia, ox = driver.add_apprentice("Mia", 2, 3, 2), driver.add_apprentice("Ox", 5, 1, 1, seat="Cy")
    driver.pose_challenge(6)
    assert "together:1" not in driver.list_offers("jack", seat="Ann")
    driver.take_offer(mia, "help:1", seat="Bo")
    with pytest.raises(TablekeepError, match="no choice"):
        driver.take_offer("jack", "together:1", seat="Ann", helpers=[mia, ox])
    driver.take_offer(mia, "help:1", seat="Bo")
    assert "together:1" not in driver.list_offers("jack", seat="Ann")


def test_retry_requires_different_team_or_gm_override(driver):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.pose_challenge(6)
    driver.take_offer("jack", "attempt:1", faces=[1])
    with pytest.raises(TablekeepError, match="Change the approach, or who takes part"):
        driver.take_offer("jack", "attempt:1", seat="Ann")
    driver.take_offer("jack", "together:1", faces=[1], helpers=[mia])
    with pytest.raises(TablekeepError, match="Change the approach"):
        driver.take_offer(mia, "together:1", helpers=["jack"])
    driver.take_offer("jack", "attempt:1", faces=[6], override=True)
    assert driver.state.overcome
    assert sum("overrides" in line for line in driver.list_log_texts("Ann")) == 1


def test_failed_approach_stays_refused_after_another_is_added(driver):
    driver.pose_challenge(6)
    driver.take_offer("jack", "attempt:1", faces=[1])
    driver.take_offer(None, "approach:1", attribute="mind")
    with pytest.raises(TablekeepError, match="Change the approach"):
        driver.take_offer("jack", "attempt:1", seat="Ann", approach="1")


def test_default_group_contains_only_volunteers(driver):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.add_apprentice("Ox", 5, 1, 1, seat="Cy")
    driver.pose_challenge(6)
    driver.take_offer(mia, "help:1")
    driver.take_offer("jack", "together:1", faces=[1])
    assert [member.current_stats.fate for member in driver.state.party] == [4, 4, 5]


def test_group_offer_is_not_refused_while_another_team_can_try(driver):
    challenge_id = driver.pose_challenge(12)
    for helper_id in (
        driver.add_apprentice("Ida", 2, 3, 2),
        driver.add_apprentice("Tom", 2, 2, 3, seat="Cy"),
    ):
        driver.take_offer(helper_id, f"help:{challenge_id}")
    driver.take_offer("jack", f"together:{challenge_id}", faces=[1], seat="Ann")
    offer = driver.list_offers("jack", seat="Ann")[f"together:{challenge_id}"]
    assert (offer.default_forecast.refusal, offer.fields[0].tucked) == ("", False)


def test_lowered_attribute_applies_to_solo_and_group_attempts(driver):
    mia = driver.add_apprentice("Mia", 2, 3, 2)
    driver.set_values("jack", body=2)
    driver.pose_challenge(3)
    driver.pose_challenge(5)
    assert driver.get_probabilities("jack", "attempt:1")["Succeed"] == Fraction(2, 3)
    assert driver.get_probabilities("jack", "together:2", helpers=[mia])["Together"] == Fraction(
        2, 3
    )


def test_roll_and_earlier_losses_are_visible_while_harm_question_is_pending(driver):
    mia = driver.add_apprentice("Mia", 1, 3, 3, fate=0)
    driver.pose_challenge(8, "unnamed")
    driver.take_offer("jack", "together:1", faces=[5], helpers=[mia])
    assert driver.pending
    assert driver.list_log_texts("Ann")[-2:] == [
        "Jack and Mia roll 7 against 8, and fail “Catch the goat”.",
        "Jack loses 1 Fate, and has 4 left.",
    ]
    assert driver.state["jack"].current_stats.fate == 4
