from dataclasses import replace
from math import sqrt

import pytest

from tablekeep.games.arkana import GAME
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.simulation import run_simulation
from tablekeep.rules.enumeration import clear_caches


def test_single_hit_duel_matches_closed_form(driver):
    shared_stats = {"injury-points": 1, "damage": "5", "armour": 0}
    a, b = (
        driver.get_character(driver.add_npc(attack=attack, **shared_stats)) for attack in (50, 25)
    )
    assert compute_duel_odds(GAME, driver.context, a, b, "a").a_wins == pytest.approx(
        0.5 / (1 - 0.5 * 0.75)
    )


def test_encumbered_fighter_attacks_every_second_round(driver):
    sack = {"name": "Sack", "weight": 60}
    ada = driver.get_character(
        driver.add_player_character(weapons="Sword", carrying=sack, **{"injury-points": 1})
    )
    npc = driver.get_character(
        driver.add_npc(attack=50, damage="5", armour=0, **{"injury-points": 1})
    )
    assert compute_duel_odds(GAME, driver.context, ada, npc, "a").a_wins == pytest.approx(
        0.5 / (1 - 0.5**3)
    )


@pytest.mark.parametrize(
    "keys",
    [
        {"weapons": "Sword", "armour": "Leather"},
        {"weapons": "Dagger", "AGL": 90, "DEX": 61, "LUC": 54},
        {"weapons": "Greatsword", "armour": "Plate", "STR": 30},
        {"weapons": ["Bow", "Mace"], "conditions": [{"name": "Paralysed", "turns": 2}, "Afraid"]},
    ],
)
def test_exact_duel_simulation_and_play_agree(driver, keys):
    ada = driver.get_character(driver.add_player_character(**keys))
    npc = driver.get_character(driver.add_npc(actions=2, attack=30, **{"injury-points": 28}))
    exact_probability = compute_duel_odds(GAME, driver.context, ada, npc, melee=True).a_wins
    assert 0.1 < exact_probability < 0.9
    for engine, fight_count in (("tables", 20_000), ("live", 300)):
        sides = {"a": [ada], "b": [npc]}
        result = run_simulation(
            GAME, driver.context, sides, fight_count, 1, missiles=False, engine=engine
        )
        assert result.engine == engine
        standard_error = sqrt(exact_probability * (1 - exact_probability) / fight_count)
        assert result.wins["a"].value == pytest.approx(exact_probability, abs=4 * standard_error)


def test_archer_shoots_by_default_and_draws_best_weapon_with_melee(driver):
    npc = driver.get_character(driver.add_npc())

    def compute_win_probability(weapons, **keywords):
        ada = driver.get_character(driver.add_player_character(weapons=weapons, STR=80))
        return compute_duel_odds(GAME, driver.context, ada, npc, **keywords).a_wins

    bow, dagger, sword = (compute_win_probability([name]) for name in ("Bow", "Dagger", "Sword"))
    assert dagger < bow < sword
    assert compute_win_probability(["Bow", "Dagger"]) == pytest.approx(bow)
    assert compute_win_probability(["Bow", "Dagger"], melee=True) == pytest.approx(dagger)
    assert compute_win_probability(["Dagger", "Sword"], melee=True) == pytest.approx(sword)


def test_patched_damage_rule_changes_play_and_duel(driver, monkeypatch):
    ada, bandit = driver.start_duel()
    fighters = driver.state[ada], driver.state[bandit]
    assert compute_duel_odds(GAME, driver.context, *fighters, "a").a_wins < 0.99
    monkeypatch.setattr(
        rolls, "apply_armour", lambda raw_damage, protection: rolls.DamageResult(99 * protection, 0)
    )
    clear_caches()
    try:
        assert compute_duel_odds(GAME, driver.context, *fighters, "a").a_wins == pytest.approx(1)
        driver.take_offer(ada, f"attack:{bandit}", faces=[1, 1, 1])
        assert driver.state[bandit].is_down
    finally:
        clear_caches()


def test_party_fight_against_bandits_without_spells_lasts_six_to_nine_rounds(driver):
    for name in driver.context.content.characters:
        driver.take_offer(None, "ready-made", character=name)
    party = driver.state.party
    bandits = [driver.get_character(driver.add_npc()) for _ in party]
    sides = {"party": [replace(member, arkana=()) for member in party], "bandits": bandits}
    assert 6 < run_simulation(GAME, driver.context, sides, 1000, 1).rounds < 9
