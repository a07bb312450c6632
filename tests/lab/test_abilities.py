"""Spells, potions, distance and surprise: the fast engines against the live one, and the API."""

import math
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tablekeep import lab
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.engines import sequential
from tablekeep.lab.engines.stepped import SteppedSimulation
from tablekeep.lab.engines.vectorized_abilities import AbilitySimulation
from tablekeep.lab.errors import LabError
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.lab.simulation import run_simulation, simulate_setup
from tablekeep.rules.turn_order import Fight, InitiativeEntry
from tests.support.casters import make_random_sides
from tests.support.fighters import load_arple, load_fighter, load_stat_line_fighter
from tests.support.fixed_dice import fix_lab_dice
from tests.support.tables import SAMPLES_DIRECTORY

MAX_STANDARD_ERRORS = 4
GAMES = ("arple", "arkana")
GUARD, RAIDER = (SAMPLES_DIRECTORY / "arple" / f"{name}.yaml" for name in ("guard", "raider"))


def assert_same_proportion(first, second, first_size, second_size):
    pooled = (first * first_size + second * second_size) / (first_size + second_size)
    error = math.sqrt(pooled * (1 - pooled) * (1 / first_size + 1 / second_size))
    assert abs(first - second) <= MAX_STANDARD_ERRORS * error + 1 / min(first_size, second_size)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game_name", GAMES)
def test_fast_engines_equal_live_engine_on_fixed_dice(monkeypatch, game_name, seed):
    setup = build_fight_setup(*make_random_sides(game_name, seed, 3), "in-order")
    order = tuple(InitiativeEntry(setup.fighters[index].id, ()) for index in (0, 3, 1, 4, 2, 5))
    setup = replace(setup, fight=Fight(order))
    get_face = fix_lab_dice(monkeypatch, {6: 5 + seed % 2, 100: 25 + 3 * seed})
    stepped = SteppedSimulation(setup, 0).run_fight()
    fixed_rng = SimpleNamespace(randrange=lambda sides: get_face(sides) - 1)
    live = sequential.run_fight(setup, fixed_rng)
    assert (stepped.is_endless, stepped.is_endless or stepped.round) == (
        live.endless,
        live.endless or live.rounds,
    )
    health = {
        unit.id: unit.health
        for unit in stepped.active_units
        if stepped.tables.survives_fight[stepped.state_ids[unit.id]]
    }
    assert health == {
        fighter.id: setup.game.sparring.get_health(fighter)
        for fighter in live.final_state.characters
        if not setup.game.combat.is_out(fighter)
    }
    expected = SteppedSimulation(setup).run_batch(2, 0, lambda _: None)
    actual = AbilitySimulation(setup).run_batch(2, 0, lambda _: None)
    assert actual == expected


@pytest.mark.parametrize("game_name", GAMES)
def test_representative_has_the_profiles_of_each_state_that_it_replaces(game_name):
    setup = build_fight_setup(*make_random_sides(game_name, 21, 2), "random")
    simulation = SteppedSimulation(setup)
    simulation.run_batch(5, 0, lambda _: None)
    states = list(simulation.abilities.states.values())
    model, context = simulation.abilities.chooser.tables.abilities, setup.context
    assert len({state.representative for state in states}) < len(states)
    rng = random.Random(0)
    for user, target in (rng.choices(states, k=2) for _ in range(200)):
        source, substitute = user.representative.fighter, target.representative.fighter
        for ability in user.abilities:
            assert model.get_effect_profile(
                ability.effect, source, substitute, context
            ) == model.get_effect_profile(ability.effect, user.fighter, target.fighter, context)
            assert model.get_use_profile(
                ability, user.fighter, [substitute], 0, context
            ) == model.get_use_profile(ability, user.fighter, [target.fighter], 0, context)


def test_two_delayed_spells_heal_one_ally_after_the_last_turn(monkeypatch):
    game, context = load_arple()
    attributes = dict.fromkeys(
        ("strength", "intelligence", "dexterity", "charisma", "composure"), 5
    )
    healer = {"attributes": attributes, "traits": ["Magically Gifted"], "magic": {"passive": 5}}
    healers = [load_fighter({"name": name, **healer}, game, context) for name in "AB"]
    patient = load_stat_line_fighter(health=60, attack=9, defence=1, damage="1", armour=9)
    patient = replace(patient, health=5)
    enemy = load_stat_line_fighter(health=1, attack=1, defence=1, damage="1")
    setup = build_fight_setup(game, context, {"a": [*healers, patient], "b": [enemy]}, "in-order")
    order = tuple(InitiativeEntry(fighter.id, ()) for fighter in setup.fighters)
    setup = replace(setup, fight=Fight(order))
    fix_lab_dice(monkeypatch, {6: 6})
    for simulation in SteppedSimulation(setup), AbilitySimulation(setup):
        counters = simulation.run_batch(1, 0, lambda _: None)
        assert (counters.length_counts, counters.health_totals[2]) == ({1: 1}, 5 + 2 * 6)


@pytest.mark.parametrize(("seed", "distance"), [(10, 1), (11, 1), (12, 15)])
@pytest.mark.parametrize("game_name", GAMES)
def test_duel_matches_simulate_and_live_engine_for_casters(game_name, seed, distance):
    game, context, sides = make_random_sides(game_name, seed, 1)
    duel = compute_duel_odds(game, context, *sides["a"], *sides["b"], distance=distance, fights=400)
    assert not duel.exact
    assert duel.a_wins + duel.b_wins + duel.both_fall + duel.never_ends == pytest.approx(1)
    for engine, fights in (("tables", 400), ("live", 30)):
        result = run_simulation(game, context, sides, fights, 1, distance=distance, engine=engine)
        assert_same_proportion(result.wins["a"].value, duel.a_wins, fights, duel.fights)


@pytest.mark.parametrize(("seed", "size"), [(10, 1), (11, 1)])
@pytest.mark.parametrize("game_name", GAMES)
def test_vectorized_engine_matches_stepped_engine_for_casters(game_name, seed, size):
    lab_arguments = make_random_sides(game_name, seed, size)
    vectorized = run_simulation(*lab_arguments, 2000, 1)
    stepped = run_simulation(*lab_arguments, 600, 1, engine="stepped")
    assert (vectorized.engine, stepped.engine) == ("tables", "stepped")
    for first, second in zip(vectorized.fighters, stepped.fighters, strict=True):
        assert_same_proportion(first.fall_probability, second.fall_probability, 2000, 600)


@pytest.mark.parametrize("first", ["a", "b"])
def test_vectorized_engine_lets_the_first_side_act_first(first):
    resolver = create_resolver([], "arple")
    fighter = resolver.resolve_character("Thug: health 1, attack 4, defence 1, damage 1")
    setup = build_fight_setup(
        resolver.game, resolver.context, {"a": [fighter], "b": [fighter]}, "random"
    )
    result = simulate_setup(replace(setup, first_side=first), 3000, 1)
    exact = compute_duel_odds(resolver.game, resolver.context, fighter, fighter, first)
    assert result.engine == "tables" and abs(exact.a_wins - exact.b_wins) > 0.2
    assert_same_proportion(result.wins["a"].value, exact.a_wins, 3000, 10**9)


def test_stepped_engine_matches_exact_duel():
    resolver = create_resolver([GUARD])
    sides = {"a": resolver.resolve_characters([GUARD]), "b": resolver.resolve_characters([RAIDER])}
    result = run_simulation(
        resolver.game, resolver.context, sides, 4000, 1, surprised="b", engine="stepped"
    )
    exact = lab.duel_odds(GUARD, RAIDER, surprised="b")
    assert exact.exact and exact.a_wins > lab.duel_odds(GUARD, RAIDER).a_wins
    assert_same_proportion(result.wins["a"].value, exact.a_wins, 4000, 10**9)


def test_sampled_duel_says_so_and_melee_makes_it_exact():
    sampled = lab.duel_odds("Ysolde Marrow", "Wolf", "b", game="arple", fights=300)
    melee = lab.duel_odds("Ysolde Marrow", "Wolf", "b", game="arple", melee=True)
    assert (sampled.exact, sampled.fights, sampled.a_first) == (False, 300, 0)
    assert "sampled" in sampled.assumptions[0]
    assert melee.exact and sampled.a_wins - sampled.margin > melee.a_wins


def test_distance_favours_an_archer():
    archer = "Archer: health 8, attack 1, defence 1, missile 4, missile-damage 2d6, range 60"
    near, far = (
        lab.duel_odds(archer, RAIDER, distance=distance, fights=200) for distance in (2, 60)
    )
    assert far.a_wins - far.margin > near.a_wins + near.margin


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"distance": 0}, "distance must be at least 1"),
        ({"distance": 101}, "distance must be at most 100"),
        ({"distance": 5, "targeting": "in-order"}, "needs a distance of 1"),
        ({"surprised": "c"}, "side"),
        ({"surprised": "a"}, "Arkana has no rule for surprise"),
    ],
)
def test_invalid_start_is_rejected(keywords, message):
    with pytest.raises(LabError, match=message):
        lab.simulate({"a": "Wolf", "b": "Bandit"}, 10, game="arkana", **keywords)


def list_offered_upgrades(game_name, name, **changes):
    resolver = create_resolver([], game_name)
    character = replace(resolver.resolve_template(name), **changes)
    upgrades = resolver.game.upgrades.list_upgrades(character, resolver.context, missiles=True)
    return {upgrade.label: upgrade.apply(character) for upgrade in upgrades}


def test_upgrades_include_houses_mana_and_spells():
    upgraded = list_offered_upgrades("arple", "Ysolde Marrow", spells=())
    assert upgraded["Minor Aggressive 3 to 4"].houses["Minor Aggressive"] == 4
    assert upgraded["Mana 2 to 5"].mana == 5
    assert [spell.name for spell in upgraded["The spell Small Hours"].spells] == ["Small Hours"]
    upgraded = list_offered_upgrades("arkana", "Corwin Ash")
    assert upgraded["Cast Spells (Energy) 50 to 60"].skills["Cast Spells (Energy)"] == 60


def test_best_advice_for_a_mage_is_magic():
    resolver = create_resolver([], "arple")
    mage = replace(resolver.resolve_template("Ysolde Marrow"), spells=())
    advice = lab.advise(mage, "Hired blade", points=1, money=0, fights=150, seed=1, game="arple")
    assert not advice.exact
    assert advice.spending[0].ranked[0].label.startswith(("The spell", "Minor", "Mana"))
