"""Play, the exact duel and bulk simulation run on the same rules, so they must agree.

Comparisons with play are exact. Those of a sampled result allow `MAX_STANDARD_ERRORS`.
"""

import math
import random

import d20
import pytest

from tablekeep import lab
from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.games.arple.mechanics import damage
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.simulation import run_simulation
from tablekeep.rules.combat.targeting import TargetingPolicy, list_target_candidates
from tablekeep.rules.enumeration import clear_caches
from tablekeep.rules.map.board import Board
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)
from tests.support.exact_fights import choose_offer, list_enemy_ids, solve_fight
from tests.support.fighters import (
    load_arple,
    load_fighter,
    load_stat_line_fighter,
    make_random_fighter_document,
)
from tests.support.reference_combat import make_reference_fighters, run_reference_fight
from tests.support.seeded_fights import (
    FIGHT_SPECS,
    FightSpec,
    make_archer_keys,
    set_up_fight,
)
from tests.support.tables import SAMPLES_DIRECTORY

MAX_STANDARD_ERRORS = 4


def assert_near(proportion, probability, fights):
    standard_error = math.sqrt(probability * (1 - probability) / fights)
    assert abs(proportion - probability) <= MAX_STANDARD_ERRORS * standard_error + 1 / fights


def assert_same_length(result, rounds):
    deviation = math.sqrt(sum(p * (n - result.rounds) ** 2 for n, p in result.lengths.items()))
    assert abs(result.rounds - rounds) <= MAX_STANDARD_ERRORS * deviation / math.sqrt(result.fights)


def get_options(seed):
    return {"realistic_damage": seed % 3 == 0, "outnumbering": seed % 2 == 0}


def make_random_sides(seed, game, context, size, **keywords):
    rng = random.Random(seed)
    documents = (
        make_random_fighter_document(rng, context.content, f"F{n}", **keywords)
        for n in range(2 * size)
    )
    fighters = [load_fighter(document, game, context) for document in documents]
    return {"a": fighters[:size], "b": fighters[size:]}


@pytest.mark.parametrize("seed", range(3, 10))
def test_duel_matches_both_engines(seed):
    game, context = load_arple(**get_options(seed))
    sides = make_random_sides(seed, game, context, 1, traits=4)
    exact = compute_duel_odds(game, context, *sides["a"], *sides["b"], melee=True)
    assert exact.a_wins + exact.b_wins + exact.both_fall + exact.never_ends == pytest.approx(1)
    for engine, fights in (("tables", 40_000), ("live", 120)):
        result = run_simulation(game, context, sides, fights, seed, missiles=False, engine=engine)
        assert_near(result.wins["a"].value, exact.a_wins, fights)
        assert_near(result.wins["b"].value, exact.b_wins, fights)
        assert_same_length(result, exact.rounds)
        statistics = result.fighters[0]
        error = statistics.health / 2 / math.sqrt(fights)
        expected_health = exact.a_wins * exact.a_health_left
        assert abs(statistics.health_left - expected_health) <= MAX_STANDARD_ERRORS * error


def assert_duel_matches_simulation(exact, result):
    probabilities = exact.a_wins, exact.b_wins, exact.both_fall, exact.never_ends
    assert all(0 <= probability <= 1 for probability in probabilities)
    assert sum(probabilities) == pytest.approx(1, abs=1e-15)
    assert_near(result.wins["a"].value, exact.a_wins, result.fights)
    assert_near(result.wins["b"].value, exact.b_wins, result.fights)
    assert_near(result.endless, exact.never_ends, result.fights)
    if exact.rounds is not None:
        assert_same_length(result, exact.rounds)


ARPLE_SAMPLES = [
    SAMPLES_DIRECTORY / "arple" / f"{name}.yaml"
    for name in ("brenna", "corvin", "isaude", "pell", "tamsin")
]
FIGHTERS = {
    "arple": [*ARPLE_SAMPLES, "Oswin Reed"],
    "arkana": [
        SAMPLES_DIRECTORY / "arkana" / "odo.yaml",
        "Berrin Holt",
        "Sable Wren",
        "Corwin Ash",
    ],
}
OPPONENTS = {
    "arple": [
        "Wolf",
        "Poacher",
        "Press-gang bosun",
        "Marksman",
        "Black knight",
        "Manticore",
        "Oswin Reed",
    ],
    "arkana": ["Giant rat", "Bandit archer", "Veteran", "Wyvern", "Sable Wren"],
}


@pytest.mark.parametrize(
    ("game", "fighter"),
    [(game, fighter) for game, fighters in FIGHTERS.items() for fighter in fighters],
    ids=lambda value: getattr(value, "stem", value),
)
def test_duel_matches_simulate_for_sample_characters(game, fighter):
    for opponent in OPPONENTS[game]:
        duel = lab.duel_odds(fighter, opponent, fights=10_000, game=game)
        fights = 20_000 if duel.exact else 600  # Small enough that the duel's own error is minor.
        result = lab.simulate({"a": fighter, "b": opponent}, fights, seed=1, game=game)
        assert_duel_matches_simulation(duel, result)


@pytest.mark.parametrize("seed", range(20, 32))
def test_duel_matches_simulate_with_special_ammunition_and_thrown_weapons(seed):
    game, context = load_arple(**get_options(seed))
    sides = make_random_sides(seed, game, context, 1, missiles=True)
    exact = compute_duel_odds(game, context, *sides["a"], *sides["b"])
    assert_duel_matches_simulation(exact, run_simulation(game, context, sides, 20_000, seed))


def test_duel_with_opening_shots_matches_sequential_engine():
    resolver = CharacterResolver(*load_arple())
    sides = {
        "a": resolver.resolve_characters([SAMPLES_DIRECTORY / "arple" / "isaude.yaml"]),
        "b": [resolver.resolve_template("Oswin Reed")],
    }
    result = run_simulation(*load_arple(), sides, 500, 1, engine="live")
    assert_duel_matches_simulation(
        compute_duel_odds(*load_arple(), *sides["a"], *sides["b"]), result
    )


def test_duel_simulation_and_reference_agree_on_die_hard_timing():
    """At Strength 6, a test too many or too few moves the odds from 9.6% to 7.9% or 27%."""
    game, context = load_arple()
    dying = load_stat_line_fighter(health=1, attack=9, damage="9", strength=6, traits=["Die Hard"])
    sides = {
        "a": [dying],
        "b": [load_stat_line_fighter(health=18, attack=9, defence=1, damage="9")],
    }
    exact = compute_duel_odds(game, context, *sides["a"], *sides["b"]).a_wins
    assert_near(run_simulation(game, context, sides, 200_000, 1).wins["a"].value, exact, 200_000)
    random.seed(1)
    fighters = make_reference_fighters(sides, context)
    winners = [run_reference_fight(fighters, d20.roll) for _ in range(4000)]
    assert_near(winners.count("a") / 4000, exact, 4000)


@pytest.mark.parametrize(("seed", "targeting"), [(1, "random"), (3, "weakest"), (6, "in-order")])
def test_engines_agree_on_group_fight_with_missiles(seed, targeting):
    game, context = load_arple(**get_options(seed))
    sides = make_random_sides(seed, game, context, 3, missiles=True)
    tables = run_simulation(game, context, sides, 20_000, seed, targeting)
    live = run_simulation(game, context, sides, 100, seed, targeting, engine="live")
    assert_near(live.wins["a"].value, tables.wins["a"].value, live.fights)
    assert_same_length(live, tables.rounds)
    for live_fighter, table_fighter in zip(live.fighters, tables.fighters, strict=True):
        assert_near(live_fighter.fall_probability, table_fighter.fall_probability, live.fights)


@pytest.mark.parametrize("seed", [101, 102])
def test_vectorized_engine_matches_reference_implementation(seed):
    game, context = load_arple()
    sides = make_random_sides(seed, game, context, 2, traits=4)
    tables, fights = run_simulation(game, context, sides, 20_000, seed), 600
    fighters = make_reference_fighters(sides, context)
    random.seed(seed)
    winners = [run_reference_fight(fighters, d20.roll) for _ in range(fights)]
    assert_near(winners.count("a") / fights, tables.wins["a"].value, fights)


def run_table_fight(driver, start_values):
    """Run a fight through its offers, on the first enemy listed. Return the final characters.

    Each question is answered "yes", or with its default if it has no such answer.
    """
    game = driver.table.game
    driver.take_offer(None, "start-fight", **start_values)
    while driver.pending or driver.state.fight:
        if pending := driver.pending:
            is_yes_or_no = any(answer.value == "yes" for answer in pending.question.answers)
            driver.answer_question("yes" if is_yes_or_no else pending.usual)
        else:
            target_id = list_enemy_ids(game, driver.state)[0]
            offer = choose_offer(game, driver.context, driver.state, target_id)
            driver.take_offer(driver.state.fight.turn, offer.id)
    return driver.state.characters


@pytest.mark.parametrize("name", FIGHT_SPECS)
def test_sequential_engine_equals_play_with_same_faces(name):
    fight_count, seed, final_health = 2, 1, []
    rng = random.Random(seed)
    for _ in range(fight_count):
        driver, start_values, sides = set_up_fight(FIGHT_SPECS[name], name)
        game, driver.rng = driver.table.game, rng
        final_health.append(map(game.sparring.get_health, run_table_fight(driver, start_values)))
    result = run_simulation(
        game, driver.context, sides, fight_count, seed, "in-order", engine="live"
    )
    assert [(fighter.fall_probability, fighter.health_left) for fighter in result.fighters] == [
        (health.count(0) / fight_count, sum(health) / fight_count)
        for health in zip(*final_health, strict=True)
    ]


def make_small_npc(health, **stats):
    return {"npc": {"health": health, "attack": 2, "defence": 1, "damage": "1d2", **stats}}


def make_small_arkana_npc(injury_points, **stats):
    return {"npc": {"ip": injury_points, "attack": 45, "damage": "1d2", **stats}}


# With so little health, a whole fight has few enough states to solve from its offers.
SMALL_DUELS = {
    "Backstab and surprise": FightSpec(
        "arple",
        make_small_npc(3, dexterity=6, traits=["Backstab"]),
        (make_small_npc(5, armour=1),),
        surprises_enemies=True,
    ),
    "Die Hard": FightSpec(
        "arple", make_small_npc(1, strength=5, traits=["Die Hard"]), (make_small_npc(3),)
    ),
    "Frenzy": FightSpec("arple", make_small_npc(2, traits=["Frenzy"]), (make_small_npc(3),)),
    "Deadly Aim": FightSpec(
        "arple",
        make_archer_keys("Regular Arrow", traits=["Deadly Aim"], health=2, armour=None),
        (make_small_npc(3, armour=4),),
    ),
    "Arkana extra actions": FightSpec(
        "arkana", make_small_arkana_npc(3, actions=2), (make_small_arkana_npc(4),)
    ),
}


def solve_small_fight(spec, targeting="random"):
    """Return the odds from the offers, and the lab's `(game, context, sides)`."""
    driver, start_values, sides = set_up_fight(spec, seed=0)
    game, context = driver.table.game, driver.context

    def list_target_ids(state):
        attacker, enemies = state[state.fight.turn], [state[e] for e in list_enemy_ids(game, state)]
        candidates = list_target_candidates(
            TargetingPolicy(targeting), attacker, enemies, Board(), game.sparring.get_health
        )
        return [candidate.id for candidate in candidates]

    odds = solve_fight(game, context, driver.state, list_target_ids, **start_values)
    return odds, (game, context, sides)


def assert_vectorized_engine_matches(odds, lab_arguments, targeting="random"):
    result = run_simulation(*lab_arguments, 200_000, 1, targeting)
    assert result.engine == "tables"
    assert_same_length(result, odds.rounds)
    for side, probability in odds.wins.items():
        assert_near(result.wins[side].value, probability, result.fights)
    for fighter, probability in zip(result.fighters, odds.falls, strict=True):
        assert_near(fighter.fall_probability, probability, result.fights)


@pytest.mark.parametrize("name", SMALL_DUELS)
def test_duel_equals_chain_of_enumerated_offers(name):
    odds, (game, context, sides) = solve_small_fight(SMALL_DUELS[name])
    duel = compute_duel_odds(game, context, *sides["Party"], *sides["Enemies"])
    assert 0.05 < duel.a_wins < 0.95
    assert [duel.a_wins, duel.b_wins, duel.rounds, duel.b_wins * duel.b_health_left] == (
        pytest.approx([*odds.wins.values(), odds.rounds, odds.health_left[1]], rel=1e-9)
    )
    assert_vectorized_engine_matches(odds, (game, context, sides))


@pytest.mark.parametrize("targeting", ["random", "weakest", "in-order"])
def test_vectorized_group_fight_matches_chain_of_enumerated_offers(targeting):
    enemies = (make_small_npc(2), make_small_npc(1))
    spec = FightSpec("arple", make_small_npc(3, defence=2), enemies, ("outnumbering",))
    assert_vectorized_engine_matches(*solve_small_fight(spec, targeting), targeting)


def test_rule_change_affects_play_forecast_duel_and_simulation(monkeypatch):
    def measure_results():
        clear_caches()
        driver = ArpleFightDriver(
            make_swordsman_document(), make_npc_document(health=15, attack=2, defence=2, armour=4)
        )
        game, context, (a, b) = driver.table.game, driver.context, driver.state.characters
        odds = driver.get_forecast(driver.hero, f"attack:{driver.foe}").lines[1]
        driver.attack_foe(HIT, FUMBLE, FUMBLE, FUMBLE, 5)
        simulated = (
            run_simulation(game, context, {"a": [a], "b": [b]}, 4000, seed=1).wins["a"].value
        )
        return (
            driver.get_damage_taken(driver.foe, 15),
            odds,
            compute_duel_odds(game, context, a, b).a_wins,
            simulated,
        )

    before = measure_results()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(damage.ArmourProfile, "compute_armour", lambda armour, damage_profile: 0)
            after = measure_results()
    finally:
        clear_caches()
    assert (before[0], after[0]) == (2, 6)
    assert before[1] != after[1]
    assert before[2] < 0.1 and after[2] > 0.6
    assert_near(before[3], before[2], 4000)
    assert_near(after[3], after[2], 4000)
