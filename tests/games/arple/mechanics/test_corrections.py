import pytest

from tablekeep.files.characters import build_character_document
from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health, compute_points_spent
from tablekeep.rules.state import Condition
from tests.support.arple import (
    create_driver,
    make_caster_document,
    make_player_document,
    parse_character,
)
from tests.support.arple_fights import ArpleFightDriver, make_archer_document, make_npc_document


def save_character(driver, character_id="hero"):
    """Return the file's keys, after checking that the file is valid at this table."""
    document = build_character_document(driver.state[character_id], GAME, driver.context)
    assert parse_character(document, points=driver.context.get_int_option("points")).errors == ()
    return document


def get_point_terms(driver):
    terms = compute_points_spent(driver.state["hero"], driver.context).terms
    return {term.label: term.amount for term in terms}


def test_swapping_skill_moves_its_points():
    driver = create_driver(make_player_document(skills={"Sword": 3}), points=31)
    driver.set_values("hero", skill_sword=0, skill_axe=3)
    assert get_point_terms(driver) == {"Attributes": 25, "Axe 3": 6}
    document = save_character(driver)
    assert (document["skills"], "advancement" in document) == ({"Axe": 3}, False)


def get_health(driver, character_id="hero"):
    return driver.state[character_id].health, compute_max_health(
        driver.state[character_id], driver.context
    ).value


def test_swapping_attribute_points_changes_bought_scores():
    driver = create_driver(make_player_document(), points=25)
    driver.set_values("hero", strength=7, charisma=3)
    document = save_character(driver)
    assert (document["attributes"]["strength"], document["attributes"]["charisma"]) == (7, 3)
    assert ("advancement" in document, get_health(driver)) == (False, (19, 19))


def test_increase_beyond_points_is_advancement_and_is_removed_first():
    driver = create_driver(make_player_document(skills={"Sword": 1}), points=30)
    driver.set_values("hero", skill_sword=4)
    document = save_character(driver)
    assert (document["skills"], document["advancement"]) == ({"Sword": 2}, {"skills": {"Sword": 2}})
    driver.set_values("hero", skill_sword=3)
    assert get_point_terms(driver) == {"Attributes": 25, "Sword 2": 4}


def test_restoring_lost_attribute_point_costs_nothing():
    driver = create_driver(make_player_document())
    driver.take_offer(None, "lower-attribute", who="hero", attribute="dexterity", points=2)
    driver.set_values("hero", dexterity=5)
    assert get_point_terms(driver) == {"Attributes": 25}


def test_lowering_specialised_skill_below_requirement_keeps_file_valid():
    driver = create_driver(
        make_player_document(skills={"Sword": 3}, traits=["Specialisation: Sword"])
    )
    driver.set_values("hero", skill_sword=2)
    assert save_character(driver)["advancement"] == {"traits": [{"Specialisation": "Sword"}]}


def test_swapping_house_moves_starting_points():
    driver = create_driver(make_caster_document())
    driver.set_values("hero", **{"Minor Aggressive": 0})
    assert save_character(driver)["magic"] == {"aggressive": 3, "mana": 2}
    driver.set_values("hero", **{"Minor Creative": 2, "full-mana": 3})
    document = save_character(driver)
    assert (document["magic"], "advancement" in document) == ({"creative": 2, "mana": 3}, False)
    assert driver.state["hero"].mana == 3


@pytest.mark.parametrize(("health", "lowered"), [(15, 11), (10, 6), (2, 1), (0, 0)])
def test_lowering_and_restoring_strength_restores_health(health, lowered):
    driver = create_driver(make_player_document(health=health))
    driver.set_values("hero", strength=3)
    assert get_health(driver) == (lowered, 11)
    driver.set_values("hero", strength=5)
    assert get_health(driver) == (health, 15)


def test_health_set_together_with_strength_is_kept():
    driver = create_driver(make_player_document())
    driver.set_values("hero", strength=8, health=9)
    assert get_health(driver) == (9, 21)


@pytest.mark.parametrize(("health", "lowered"), [(28, 24), (20, 16), (3, 1)])
def test_lowering_and_restoring_trait_health_bonus_restores_health(health, lowered):
    def set_bonus(bonus):
        trait = {"name": "Tough", "cost": 1, "modifiers": {"health": bonus}}
        driver.table.add_pack({"game": "arple", "name": "Grit", "traits": [trait]})

    driver = create_driver()
    set_bonus(5)
    driver.add_character(make_player_document(strength=9, traits=["Tough"], health=health))
    set_bonus(1)
    assert get_health(driver) == (lowered, 24)
    set_bonus(5)
    assert get_health(driver) == (health, 28)


def load_mutant_as_player(health, **modifiers):
    driver = create_driver()
    mutation = {"Mutation": {"detail": "Bulk", "cost": 2, "modifiers": modifiers | {"health": 4}}}
    document = {"game": "arple", **make_player_document(traits=[mutation], health=health)}
    driver.table.add(document, seat=driver.get_seat_id("Ann"))
    return driver


@pytest.mark.parametrize("health", [0, 1, 4, 17, 19])
def test_health_in_player_file_survives_mutation_pricing(health):
    driver = load_mutant_as_player(health)
    driver.take_offer(None, "price:hero:mutationbulk")
    assert get_health(driver) == (health, 19)


def test_health_survives_second_save_while_mutation_awaits_price():
    driver = create_driver(save_character(load_mutant_as_player(1)))
    driver.take_offer(None, "price:hero:mutationbulk")
    assert get_health(driver) == (1, 19)


def test_healing_clears_health_deficit():
    driver = load_mutant_as_player(1)
    driver.take_offer("hero", "restore", amount="99")
    driver.take_offer(None, "price:hero:mutationbulk")
    assert get_health(driver) == (19, 19)


def test_pricing_keeps_mutation_armour_penalty():
    driver = load_mutant_as_player(19, armour=-1)
    driver.take_offer(None, "price:hero:mutationbulk")
    assert driver.state["hero"].traits[0].modifiers == {"armour": -1, "health": 4}


def test_timed_conditions_and_fire_damage_survive_file_round_trip():
    fight = ArpleFightDriver(
        make_archer_document("Fire Arrow"), make_npc_document(), make_npc_document("Other")
    )
    fight.shoot_foe(6, 1, 1, 6, 2)
    fight.take_offer(fight.foe, "mark", condition="Under a spell", turns=3)
    loaded = parse_character(save_character(fight, fight.foe)).character
    assert loaded.conditions == (Condition("Burning"), Condition("Under a spell", 3))
    assert loaded.combat_state.burn_damage == "1d4"
