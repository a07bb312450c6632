"""Tests of fear, and the other things that hinder Charisma and Composure."""

from fractions import Fraction

import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import create_driver, make_player_document, pass_days
from tests.support.arple_fights import ArpleFightDriver, make_npc_document, make_swordsman_document


@pytest.mark.parametrize(
    ("faces", "conditions"),
    [
        ([2, 3], []),
        ([3, 3, 2], [("Panicked", 2)]),
        ([4, 5, 4], [("Panicked", 4)]),
        ([5, 5, 3], [("Out of action", 3)]),
    ],
)
def test_failed_fear_test_is_panic_or_by_5_a_faint(faces, conditions):
    driver = create_driver(make_player_document())
    assert driver.get_probabilities(None, "test-fear") == {"Hero stands firm": Fraction(10, 36)}
    driver.take_offer(None, "test-fear", faces=faces)
    assert [(item.name, item.turns) for item in driver.state["hero"].conditions] == conditions


def test_panic_costs_a_die_in_melee_and_in_tests():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(None, "test-fear", faces=[2, 2, 1], modifier=-2)
    assert fight.get_combat_stats(fight.hero) == (1, 1, 0)
    assert fight.get_probabilities(fight.hero, "skill:Sword") == {"Pass": Fraction(1, 2)}


@pytest.mark.parametrize(("faces", "strength"), [([2, 3], 5), ([3, 3], 4)])
def test_month_of_recovery_fails_with_composure_test(faces, strength):
    driver = create_driver(make_player_document())
    driver.take_offer(None, "lower-attribute", attribute="strength")
    driver.take_offer("hero", "train", attribute="strength")
    hero = pass_days(driver, 28, faces, test_recovery=True)
    assert (hero.attributes["strength"], hero.training.attribute) == (strength, "")


def test_frenzy_refuses_only_charisma_skills():
    fight = ArpleFightDriver(make_player_document(traits=["Frenzy"]), make_npc_document())
    fight.take_offer(fight.hero, "frenzy", faces=[3])
    with pytest.raises(RefusalError, match="in a frenzy"):
        fight.take_offer(fight.hero, "skill", skill="Etiquette")
    fight.take_offer(fight.hero, "skill", faces=[4], skill="Climb")
    assert "passes" in fight.list_log_texts()[-1]


@pytest.mark.parametrize(
    ("cost", "concealed", "dice_count"), [(2, False, 4), (5, False, 3), (6, False, 2), (6, True, 4)]
)
def test_each_3_points_of_visible_mutation_cost_a_charisma_die(cost, concealed, dice_count):
    mutation = {"Mutation": {"detail": "Horns", "cost": cost, "concealed": concealed}}
    driver = create_driver()
    driver.add_character(
        make_player_document(skills={"Etiquette": 3, "Climb": 3}, traits=[mutation])
    )
    assert driver.get_probabilities("hero", "skill:Etiquette")["Pass"] == 1 - Fraction(
        1, 2**dice_count
    )
    assert driver.get_probabilities("hero", "skill:Climb")["Pass"] == Fraction(15, 16)
