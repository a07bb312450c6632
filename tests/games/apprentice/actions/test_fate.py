from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice.state import Stats


def test_sixth_fate_loss_harms_attribute_and_refills_fate(driver):
    for expected_fate in (4, 3, 2, 1, 0):
        driver.fail_attempt()
        assert driver.state["jack"].current_stats == Stats(3, 2, 2, expected_fate)
    driver.fail_attempt(attribute="mind")
    assert driver.state["jack"].current_stats == Stats(3, 1, 2, 5)


def test_harm_warning_appears_only_at_zero_fate(driver):
    driver.set_values("jack", fate=1)
    driver.pose_challenge(5, "mind")
    assert driver.get_forecast("jack", "attempt:1").warning == ""
    driver.set_values("jack", fate=0)
    assert driver.get_forecast("jack", "attempt:1").warning.endswith("a miss costs 1 Mind.")
    assert driver.get_probabilities("jack", "attempt:1")["Harm"] == Fraction(2, 3)
    driver.set_values("jack", mind=1)
    assert "out of play" in driver.get_forecast("jack", "attempt:1").warning
    tags = driver.get_status("jack", "Ann").tags
    assert [tag.text for tag in tags] == ["The next loss hurts"]


def test_unnamed_attribute_harms_highest_score(driver):
    driver.set_values("jack", fate=0)
    driver.fail_attempt(attribute="unnamed")
    assert driver.state["jack"].current_stats == Stats(2, 2, 2, 5)


def test_each_player_chooses_among_tied_highest_attributes(driver):
    mia = driver.add_apprentice("Mia", 1, 3, 3, fate=0)
    driver.set_values("jack", fate=0, body=2)
    driver.pose_challenge(8, "unnamed")
    driver.take_offer("jack", "together:1", faces=[5], helpers=[mia])
    assert [answer.value for answer in driver.pending.question.answers] == ["body", "mind", "soul"]
    driver.answer_question("mind", faces=[], seat="Ann")
    assert [answer.value for answer in driver.pending.question.answers] == ["mind", "soul"]
    with pytest.raises(TablekeepError):
        driver.answer_question("soul", seat="Ann")
    driver.answer_question("soul", faces=[], seat="Bo")
    assert [member.current_stats for member in driver.state.party] == [
        Stats(2, 1, 2, 5),
        Stats(1, 3, 2, 5),
    ]
