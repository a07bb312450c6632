from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError

AWARD_OFFER_IDS = ("award-slots", "award-injury-points", "award-action", "award-charisma")


def get_injury_values(driver):
    ada = driver.state["ada"]
    return ada.injury_points, ada.accumulated_injury, ada.lingering_injury


@pytest.mark.parametrize("offer_id", ["damage", "heal", "afflict", *AWARD_OFFER_IDS])
def test_gm_tool_has_empty_default_selection(driver, offer_id):
    driver.add_player_character()
    driver.add_player_character("Bea", seat="Bo")
    who_field = driver.list_offers()[offer_id].fields[0]
    assert (who_field.default, who_field.required) == ((), True)


def test_armour_reduces_gm_damage_only_when_enabled(driver):
    driver.add_player_character(armour="Leather")
    driver.take_offer(None, "damage", who=["ada"], dice="10")
    driver.take_offer(None, "damage", who=["ada"], dice="10", armour=True)
    assert get_injury_values(driver) == (32, 18, 0)
    with pytest.raises(TablekeepError, match="at most 500"):
        driver.take_offer(None, "damage", who=["ada"], dice="99d100")


def test_condition_modifies_checks_until_removed(driver):
    ada = driver.add_player_character()
    driver.take_offer(None, "afflict", who=["ada"], condition="Blinded", turns=0)
    assert driver.get_probabilities(ada, "check:AWA") == {"Pass": Fraction(1, 5)}
    driver.take_offer(ada, "lift:Blinded")
    assert driver.get_probabilities(ada, "check:AWA") == {"Pass": Fraction(1, 2)}
