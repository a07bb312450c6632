from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.state import Stats
from tablekeep.lab.chapter import compute_chapter_odds

IDEA_PICKS = [1, 1, 1]


def cast_with_side_effect(driver, difficulty_face):
    """Jack casts at difficulty 7, and rolls 2 + 1 against Soul 2."""
    challenge_id = driver.pose_challenge(20 if driver.state.party[1:] else 7)
    faces = [2, *IDEA_PICKS, difficulty_face, 1]
    driver.take_offer("jack", f"spell:{challenge_id}", faces=faces, seat="Ann", text="Stay")
    return driver.state.challenges[-1]


@pytest.mark.parametrize(("face", "difficulty"), [(1, 3), (2, 4), (3, 5)])
def test_side_effect_brings_complication_of_difficulty_three_to_five(driver, face, difficulty):
    complication = cast_with_side_effect(driver, face)
    assert (complication.difficulty, complication.attribute) == (difficulty, "soul")
    probabilities = driver.get_probabilities("jack", f"attempt:{complication.id}")
    assert probabilities["Succeed"] == Fraction(7 - difficulty, 6)


def test_complication_is_tried_once_and_allows_no_spell(driver):
    complication = cast_with_side_effect(driver, 3)
    assert f"spell:{complication.id}" not in driver.list_offers("jack")
    driver.take_offer("jack", f"attempt:{complication.id}", faces=[4], seat="Ann")
    assert driver.state.challenges == ()
    assert driver.state["jack"].current_stats.fate == 3


def test_caster_tries_complication_before_other_challenges(driver):
    other_id = driver.pose_challenge(3, name="Sweep")
    complication = cast_with_side_effect(driver, 1)
    with pytest.raises(TablekeepError):
        driver.take_offer("jack", f"attempt:{other_id}", seat="Ann")
    driver.take_offer("jack", f"attempt:{complication.id}", faces=[3], seat="Ann")
    driver.take_offer("jack", f"attempt:{other_id}", seat="Ann")
    assert driver.state["jack"].current_stats.fate == 4


def test_others_can_only_help_with_complication(driver):
    mia = driver.add_apprentice("Mia", 2, 2, 3)
    complication = cast_with_side_effect(driver, 3)
    assert f"attempt:{complication.id}" not in driver.list_offers(mia)
    driver.take_offer(mia, f"help:{complication.id}", seat="Bo")
    # The group score is 2 + 1 + 2, which reaches 5 with no roll.
    driver.take_offer("jack", f"together:{complication.id}", faces=[], seat="Ann")
    assert driver.state.challenges == ()
    assert driver.state["jack"].current_stats.fate == 4


def test_complication_closes_when_caster_drops_out(driver):
    driver.add_apprentice("Mia", 2, 2, 3)
    cast_with_side_effect(driver, 1)
    driver.set_values("jack", mind=0)
    assert driver.state.challenges == ()


def test_disaster_costs_every_other_apprentice_one_fate(driver):
    mia, tom = driver.add_apprentice("Mia", 2, 2, 3), driver.add_apprentice("Tom", 3, 2, 2)
    driver.set_values("jack", fate=0)
    driver.set_values(tom, fate=0)
    driver.pose_challenge(20, "mind")
    driver.take_offer("jack", "spell:1", faces=[*IDEA_PICKS, 1, 1], text="Zap")
    stats = [driver.state[character_id].current_stats for character_id in ("jack", mia, tom)]
    assert stats == [Stats(3, 1, 2, 5), Stats(2, 2, 3, 4), Stats(3, 1, 2, 5)]


def test_lab_counts_fate_lost_to_complication(driver):
    challenge = {"name": "Lift the tower", "difficulty": 20, "attribute": "body"}
    odds = compute_chapter_odds(GAME, driver.context, driver.state.party, [challenge])
    # The spell costs 1. Soul 2 misses difficulties 3, 4 and 5 on 2, 3 and 4 faces of 6.
    assert odds.cost == 1 + Fraction(2 + 3 + 4, 18)


def test_each_called_apprentice_resists_magic_alone_with_soul(driver):
    mia, tom = driver.add_apprentice("Mia", 1, 2, 4), driver.add_apprentice("Tom", 3, 2, 2)
    driver.take_offer(None, "resist-magic", who=["jack", mia], difficulty=4)
    assert not driver.list_offers(tom).keys() & {"attempt:1", "help:1", "spell:1"}
    driver.take_offer(mia, "attempt:2", faces=[], seat="Bo")
    driver.take_offer("jack", "attempt:1", faces=[3], seat="Ann")
    assert [member.current_stats.fate for member in driver.state.party] == [4, 5, 5]
    assert driver.state.challenges == ()
