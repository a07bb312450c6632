"""Arkana's attacks and spells on a map. Ada has DEX 50, and runs 50 ft."""

from fractions import Fraction

import pytest

from tablekeep.games.arkana.state import PendingSpell
from tablekeep.rules.play import RefusalError


def start_duel_at(driver, distance, **keys):
    ada, bandit = driver.start_duel(**keys)
    driver.place_tokens({ada: (0, 1), bandit: (distance, 1)})
    return ada, bandit, f"attack:{bandit}"


@pytest.mark.parametrize(
    ("distance", "expected"),
    [
        (1, "Sword"),
        (4, "Walk 3 squares · Sword"),
        (5, "Walk 4 squares, at a jog · Sword"),
        (11, "Walk 10 squares, at a run · Sword"),
    ],
)
def test_attack_walks_at_slowest_sufficient_pace(driver, distance, expected):
    ada, bandit, attack_id = start_duel_at(driver, distance)
    assert driver.list_offers(ada, "Ann")[attack_id].detail.startswith(expected)
    driver.take_offer(ada, attack_id, faces=[50, 3, 4], seat="Ann")
    assert driver.get_token_square(ada) == (distance - 1, 1)
    assert driver.state[bandit].injury_points == 15


def test_load_shortens_walk(driver):
    ada, _, attack_id = start_duel_at(driver, 10, carrying={"name": "Sack", "weight": 26})
    with pytest.raises(RefusalError, match="within the 8 squares that Ada can move"):
        driver.take_offer(ada, attack_id, seat="Ann")


def test_carried_missile_weapon_is_default_when_sword_cannot_reach(driver):
    ada, bandit, attack_id = start_duel_at(driver, 12, carrying="Sling")
    offer = driver.list_offers(ada, "Ann")[attack_id]
    assert (offer.detail.partition(",")[0], offer.refusal) == ("Sling", "")
    assert "out of reach" in driver.get_forecast(ada, attack_id, weapon="Sword").refusal
    driver.place_tokens({ada: (0, 1), bandit: (13, 1)})
    assert "65 ft away, out of range" in driver.get_forecast(ada, attack_id, weapon="Sling").refusal
    with pytest.raises(RefusalError):
        driver.take_offer(ada, attack_id, weapon="Sling", seat="Ann")


@pytest.mark.parametrize(
    ("light", "distance", "weapon", "lit", "expected_percent"),
    [
        ("dim", 6, "Sling", None, 50),
        ("dim", 7, "Sling", None, 20),
        ("dim", 7, "Sword", None, 50),
        ("dark", 1, "Sword", None, 20),
        ("dark", 4, "Sling", "Torch", 50),
        ("dark", 5, "Sling", "Torch", 20),
        ("dark", 9, "Sword", "Torch", 50),
    ],
)
def test_attack_on_unseen_target_is_at_minus_30(
    driver, light, distance, weapon, lit, expected_percent
):
    ada, _, attack_id = start_duel_at(driver, distance, carrying=["Sling", "Torch"], lit=lit)
    driver.take_offer(None, "light", light=light)
    probability = driver.get_probabilities(ada, attack_id, weapon=weapon)["Hit"]
    assert probability == Fraction(expected_percent, 100)


def test_darkness_is_named_applied_and_can_be_removed(driver):
    ada, bandit, attack_id = start_duel_at(driver, 1)
    driver.set_lighting("dark")
    assert driver.list_offers(ada, "Ann")[attack_id].detail.endswith("Cannot see the target −30")
    driver.take_offer(ada, attack_id, faces=[21], seat="Ann")
    assert driver.table.log()[-1].working == ("Dexterity 50, Cannot see the target −30 = 20",)
    driver.amend_action(ada, attack_id, faces=[3, 4], unseen="no")
    assert driver.state[bandit].injury_points == 15


def test_darkness_applies_without_map_unless_someone_has_light(driver):
    ada, bandit = driver.start_duel(carrying="Torch")
    driver.take_offer(None, "light", light="dark")
    assert driver.get_probabilities(ada, f"attack:{bandit}")["Hit"] == Fraction(20, 100)
    driver.take_offer(ada, "light:Torch", seat="Ann")
    assert driver.get_probabilities(ada, f"attack:{bandit}")["Hit"] == Fraction(50, 100)


def test_window_gives_cover_and_wall_refuses_shot(driver):
    ada, _, attack_id = start_duel_at(driver, 5, carrying="Sling")
    driver.add_wall("2,0 2,30", "window")
    assert driver.get_probabilities(ada, attack_id)["Hit"] == Fraction(30, 100)
    driver.add_wall("3,0 3,30")
    assert "A wall or a door" in driver.get_forecast(ada, attack_id, weapon="Sling").refusal
    assert attack_id not in driver.list_offers(ada, "Ann")


def test_wall_stops_area_spell_and_aimed_spell(driver):
    ada = driver.add_player_character(INT=81, arkana="Energy", skills={"Cast Spells (Energy)": 60})
    target, near, far, shielded = map(driver.add_npc, ("Target", "Near", "Far", "Shielded"))
    driver.place_tokens({ada: (0, 1), target: (6, 1), near: (8, 1), far: (9, 1), shielded: (6, 2)})
    driver.add_wall("0,2 20,2")
    with pytest.raises(RefusalError, match="between Ada and Shielded"):
        driver.take_offer(ada, "cast:Energy", effect="Fire", targets=[shielded])
    values = {"effect": "Fire", "targets": [target], "radius": 10}
    driver.take_offer(ada, "cast:Energy", faces=[60, 99, 99], seat="Ann", **values)
    assert driver.state.list_requests(PendingSpell)[0].target_ids == (target, near)


def test_players_learn_of_unseen_attack_but_not_of_attacker(driver):
    ada, sniper = driver.add_player_character(), driver.add_npc("Sniper", range=100)
    driver.place_tokens({ada: (0, 1), sniper: (9, 1)})
    driver.take_offer(None, "light", light="dark")
    driver.take_offer(None, "start-fight", faces=[1, 10])
    line_count = len(driver.list_log_texts("Ann"))
    driver.take_offer(sniper, f"attack:{ada}", faces=[10, 3, 4])
    new_lines = driver.table.log(driver.get_seat_id("Ann"), -1)[line_count:]
    assert [line.text for line in new_lines] == [
        "Someone unseen attacks Ada, and hits.",
        "Ada takes 7 damage, and has 43 IP left.",
    ]
    assert "sniper" not in repr(new_lines).lower()
