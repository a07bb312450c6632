"""Random bot sessions. `python -m tests.games.arple.test_random_sessions 1000` runs 1,000.

A second argument is the first seed, so that several processes can share the work.
"""

import sys
from dataclasses import replace

import pytest

from tablekeep.files.characters import build_character_document, parse_character_lenient
from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health, compute_points_spent
from tests.support import bots
from tests.support.arple import make_caster_document, make_player_document
from tests.support.tables import TableDriver


def assert_character_invariants(character, context):
    assert 0 <= character.health <= compute_max_health(character, context).value
    assert character.mana >= 0
    assert character.money >= 0
    assert all(1 <= score <= 10 for score in character.attributes.values())
    assert all(1 <= level <= 5 for level in character.skills.values())
    assert all(count > 0 for count in (*character.ammunition.values(), *character.gear.values()))
    assert all(
        character.in_hand.count(name) <= character.weapons.count(name) for name in character.in_hand
    )
    assert compute_points_spent(character, context).value <= 50


def assert_round_trip(character, context):
    """Assert that the character's file is valid and loads as an equal character."""
    document = build_character_document(character, GAME, context)
    original_context = replace(
        context, options={**context.options, "points": 50, "mutations": True}
    )
    loaded = parse_character_lenient(document, GAME, original_context)
    assert loaded.errors == ()
    table_fields = (
        "id",
        "npc",
        "side",
        "group",
        "hidden",
        "appears_on_sight",
        "out_of_sight",
        "stats_revealed",
        "inactive",
        "conditions",
        "combat_state",
        "pending_spells",
    )
    table_values = {name: getattr(character, name) for name in table_fields}
    assert replace(loaded.character, **table_values) == character


def assert_invariants(driver):
    state = driver.state
    for character in state.characters:
        assert_character_invariants(character, driver.context)
    for request in state.requests:
        assert all(i in state for i in (request.asked_id, request.asker_id) if i)
    if state.characters:
        assert_round_trip(driver.rng.choice(state.characters), driver.context)


@pytest.mark.parametrize("seed", range(100, 106))
def test_random_session_keeps_invariants(seed):
    driver = bots.run_random_session("arple", seed, steps=100, check=assert_invariants)
    assert len(driver.step_counts) > 10


def run_equipped_session(seed, step_count):
    """Run a session whose heroes carry every item that has an effect, and return its driver."""
    driver = TableDriver("arple", seed=seed)
    gear = driver.context.content.gear.values()
    keys = {
        "skills": {"Herbalism": 2, "Sword": 2},
        "weapons": ["Long Sword +1", "Hand Crossbow", "Dart"],
        "ammunition": {"Hollow Quarrel": 5, "Silent Quarrel": 5},
        "gear": {item.name: 2 for item in gear if item.use_effect or item.poison or item.mount}
        | {"Torch": 3},
        "lit": "Torch",
        "health": 9,
    }
    for name in ("Ann", "Bo"):
        driver.add_character(make_player_document(name, **keys), seat=name)
    driver.add_character(driver.context.content.creatures["Loom spider"].document)
    for _ in range(step_count):
        driver.step_counts[bots.take_random_step(driver)] += 1
        bots.check_table_invariants(driver)
        assert_invariants(driver)
    return driver


def test_bots_use_items_and_keep_invariants():
    drivers = [run_equipped_session(seed, 60) for seed in range(3)]
    assert {"use", "coat"} <= {kind for driver in drivers for kind in driver.step_counts}


def run_magic_session(seed, step_count):
    """Run a session of masters of every house, and return its driver."""
    driver = TableDriver("arple", seed=seed)
    content = driver.context.content
    houses = ("passive", "creative", "major-passive", "major-aggressive", "major-creative")
    for name in ("Ann", "Bo"):
        spells = driver.rng.sample(list(content.spells), 10)
        advancement = {"magic": dict.fromkeys(houses, 3)}
        document = make_caster_document(name, level=3, advancement=advancement, spells=spells)
        driver.add_character(document, seat=name)
    driver.add_character(content.creatures["Hedge witch"].document)
    for _ in range(step_count):
        driver.step_counts[bots.take_random_step(driver)] += 1
        bots.check_table_invariants(driver)
        assert_invariants(driver)
    return driver


def test_bots_cast_spells_and_keep_invariants():
    drivers = [run_magic_session(seed, 80) for seed in range(3)]
    assert {"cast", "retry", "mishap"} <= {
        kind for driver in drivers for kind in driver.step_counts
    }


if __name__ == "__main__":
    session_count, first_seed, *_ = (*map(int, sys.argv[1:]), 0)
    for seed in range(first_seed, first_seed + session_count):
        bots.run_random_session("arple", seed, steps=100, check=assert_invariants)
        run_equipped_session(seed, 100)
        run_magic_session(seed, 100)
        print(f"Seed {seed} passed.", flush=True)
