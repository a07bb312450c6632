"""Monte Carlo simulation: results, assumptions, and the fallback to the sequential engine."""

import tracemalloc
from dataclasses import replace

import pytest
from pytest import approx

from tablekeep.files.encounters import load_encounter
from tablekeep.lab import transition_tables
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.engines import sequential, stepped, vectorized
from tablekeep.lab.errors import LabError
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.simulation import (
    ProportionEstimate,
    narrate_fight,
    run_simulation,
    simulate_setup,
)
from tests.support.arple_fights import (
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)
from tests.support.fighters import load_arple, load_fighter, load_stat_line_fighter
from tests.support.tables import SAMPLES_DIRECTORY

BOTH_ENGINES = pytest.mark.parametrize("engine", ["tables", "live"])


@pytest.fixture(scope="module")
def ambush():
    encounter = load_encounter(SAMPLES_DIRECTORY / "arple" / "ambush.yaml")
    return encounter.game, encounter.context, encounter.sides


def make_sniper(damage):
    """Return an NPC who acts first, never misses, takes no damage, and deals none in melee."""
    shooting = {"missile": 20, "missile_damage": damage}
    return load_stat_line_fighter(
        "Sniper", health=5, armour=99, damage="0", dexterity=10, **shooting
    )


def make_slow_fighter(name, health):
    return load_stat_line_fighter(name, health=health, dexterity=1)


def test_same_seed_gives_same_result_and_proportions_sum_to_one(ambush):
    result = run_simulation(*ambush, 2000, seed=7)
    assert result == run_simulation(*ambush, 2000, seed=7) != run_simulation(*ambush, 2000, seed=8)
    assert sum(estimate.value for estimate in result.wins.values()) + result.draws == approx(1)
    assert sum(result.lengths.values()) == approx(1)
    assert (result.engine, len(result.fighters)) == ("tables", 8)
    unseeded = run_simulation(*ambush, 200)
    assert run_simulation(*ambush, 200, unseeded.seed) == unseeded


def test_confidence_interval_is_wilson_score_interval():
    estimate = ProportionEstimate.from_counts(81, 263)
    assert (estimate.low, estimate.high) == approx((0.2553, 0.3662), abs=1e-4)
    assert (
        ProportionEstimate.from_counts(0, 20).low,
        ProportionEstimate.from_counts(0, 20).high,
    ) == approx((0, 0.1611), abs=1e-4)


@BOTH_ENGINES
def test_deterministic_fight_has_exact_statistics(engine):
    sides = {
        "a": [make_sniper("4")],
        "b": [make_slow_fighter("Twin", 8), make_slow_fighter("Twin", 9)],
    }
    result = run_simulation(*load_arple(), sides, 20, 1, engine=engine)
    assert (result.wins["a"].value, result.rounds, result.lengths) == (1, 5, {5: 1})
    statistics = [
        (fighter.name, fighter.fall_probability, fighter.health_left) for fighter in result.fighters
    ]
    assert statistics == [("Sniper", 0, 5), ("Twin 1", 1, 0), ("Twin 2", 1, 0)]


@BOTH_ENGINES
@pytest.mark.parametrize(
    ("targeting", "falls"),
    [("in-order", [1, 0, 0]), ("weakest", [0, 1, 0]), ("random", [1 / 3] * 3)],
)
def test_targeting_policy_selects_expected_enemy(engine, targeting, falls):
    """The shooter kills exactly one enemy, and is then killed by a survivor."""
    shooter = replace(make_sniper("9"), stat_line=replace(make_sniper("9").stat_line, armour=0))
    lethal_shot = {"missile": 20, "missile_damage": "9", "dexterity": 1}
    sides = {
        "a": [shooter],
        "b": [load_stat_line_fighter(health=health, **lethal_shot) for health in (5, 2, 7)],
    }
    result = run_simulation(*load_arple(), sides, 300, 1, targeting, engine=engine)
    assert [fighter.fall_probability for fighter in result.fighters[1:]] == approx(falls, abs=0.09)


@BOTH_ENGINES
def test_archer_without_arrows_draws_another_weapon(engine):
    game, context = load_arple()
    keys = {"armour": "Plate Mail", "skills": {"Bow": 5, "Sword": 1}}
    target = load_stat_line_fighter(health=30, armour=3)

    def simulate_archer(weapons):
        hero = load_fighter(make_archer_document(weapons=weapons, **keys), game, context)
        result = run_simulation(game, context, {"a": [hero], "b": [target]}, 4, 1, engine=engine)
        return result.wins["a"].value, result.endless

    assert simulate_archer(["Short Bow"]) == (0, 1)
    assert simulate_archer(["Short Bow", "Short Sword"]) == (1, 0)


@BOTH_ENGINES
def test_endless_fight_is_draw_and_long_fight_is_not(engine):
    armoured = load_stat_line_fighter(health=9, armour=8)
    result = run_simulation(*load_arple(), {"a": [armoured], "b": [armoured]}, 3, 1, engine=engine)
    assert (result.draws, result.endless, result.rounds) == (1, 1, None)
    assert [fighter.health_left for fighter in result.fighters] == [9, 9]
    assert "draw" in result.assumptions[-1]
    long_result = run_simulation(
        *load_arple(),
        {"a": [make_sniper("1")], "b": [make_slow_fighter("Ox", 250)]},
        2,
        1,
        engine=engine,
    )
    assert (long_result.draws, long_result.rounds) == (0, 250)


@pytest.mark.parametrize(("engine", "fights"), [("tables", 2000), ("live", 12)])
def test_fight_with_rare_damage_is_not_draw(engine, fights):
    """Only 1 hit in 100 does damage, so 64% of these fights pass 100 rounds with no harm."""
    a = load_stat_line_fighter(health=1, armour=99, damage="1d100")
    b = load_stat_line_fighter(health=1, armour=99)
    assert compute_duel_odds(*load_arple(), a, b).a_wins == 1
    result = run_simulation(*load_arple(), {"a": [a], "b": [b]}, fights, 1, engine=engine)
    assert (result.wins["a"].value, result.endless) == (1, 0)


@BOTH_ENGINES
def test_fight_with_negligible_damage_stops_at_round_limit(engine, monkeypatch):
    monkeypatch.setattr(vectorized, "MAX_STALEMATE_ROUNDS", 200)
    monkeypatch.setattr(sequential, "MAX_STALEMATE_ROUNDS", 200)
    a = load_stat_line_fighter(health=1, armour=99, damage="1d100")
    b = load_stat_line_fighter(health=1, armour=99, attack=20, defence=20)
    assert run_simulation(*load_arple(), {"a": [a], "b": [b]}, 2, 1, engine=engine).endless == 1


def test_equal_sides_win_equally_and_empty_side_never_wins():
    pair = [load_stat_line_fighter(health=6, attack=3)] * 2
    result = run_simulation(*load_arple(), {"a": pair, "none": [], "b": pair, "c": pair}, 30_000, 1)
    third = (1 - result.draws) / 3
    assert [estimate.value for estimate in result.wins.values()] == approx(
        [third, 0, third, third], abs=0.01
    )


@BOTH_ENGINES
def test_fight_in_progress_resumes_from_current_turn(engine):
    fight = ArpleFightDriver(
        make_swordsman_document(health=2),
        make_npc_document(health=2, attack=6),
        make_npc_document("Down"),
    )
    fight.take_offer(fight.ids[2], "hurt", amount="30")
    fight.end_turn()
    hero, enemy, fallen = fight.state.characters
    sides = {"us": [hero], "them": [enemy, fallen]}
    game, context = fight.table.game, fight.context
    result = run_simulation(game, context, sides, 600, 1, fight=fight.state.fight, engine=engine)
    enemy_first, hero_first = (
        compute_duel_odds(game, context, hero, enemy, first).a_wins for first in "ba"
    )
    assert hero_first - enemy_first > 0.15
    assert result.wins["us"].value == approx(enemy_first, abs=0.06)
    assert [fighter.id for fighter in result.fighters] == fight.ids[:2]


def test_state_limit_falls_back_to_stepped_and_then_sequential_engine(ambush, monkeypatch):
    monkeypatch.setattr(transition_tables, "MAX_STATES", 12)
    assert run_simulation(*ambush, 5, seed=1).engine == "stepped"
    monkeypatch.setattr(stepped, "LIMIT_FACTOR", 1)
    result = run_simulation(*ambush, 5, seed=1)
    assert (result.engine, result.fights) == ("live", 5)
    assert "live loop" in result.assumptions[-1]


def test_outcome_limit_falls_back_to_stepped_engine():
    giant = load_stat_line_fighter(health=900, attack=9, defence=9, damage="1d500")
    result = run_simulation(
        *load_arple(realistic_damage=True), {"a": [giant], "b": [giant]}, 5, seed=1
    )
    assert result.engine == "stepped"


def test_assumptions_name_the_casters():
    game, context = load_arple()
    caster = make_swordsman_document(
        name="Tamsin", traits=["Magically Gifted"], magic={"passive": 5}
    )
    sides = {"a": [load_fighter(caster, game, context)], "b": [load_stat_line_fighter(health=5)]}
    assumptions = " ".join(run_simulation(game, context, sides, 10).assumptions)
    assert "no map" in assumptions and "than an attack, by Tamsin" in assumptions


def test_progress_is_reported_and_can_cancel(ambush, monkeypatch):
    monkeypatch.setattr(vectorized, "MAX_BATCH_CELLS", 800)
    reports = []
    run_simulation(*ambush, 250, 1, progress=lambda *report: reports.append(report))
    assert (reports[0], reports[-1]) == ((0, 250), (250, 250))
    assert reports == sorted(reports) and len(set(reports)) > 10

    def cancel_run(completed_count, fights):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_simulation(*ambush, 10**9, progress=cancel_run)


def test_memory_does_not_grow_with_fight_count(monkeypatch):
    monkeypatch.setattr(vectorized, "MAX_BATCH_CELLS", 10_000)
    sides = {"a": [load_stat_line_fighter(health=3)], "b": [load_stat_line_fighter(health=3)]}
    peaks = []
    for fights in (10_000, 200_000):
        tracemalloc.start()
        simulate_setup(build_fight_setup(*load_arple(), sides, "random"), fights, 1, max_cores=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_transcript_is_reproducible_and_covers_whole_fight(ambush):
    transcript = narrate_fight(*ambush, seed=3)
    assert transcript == narrate_fight(*ambush, seed=3)
    (first_round, opening), (last_round, closing) = transcript.messages[0], transcript.messages[-1]
    assert (first_round, closing.text) == (1, "The fight is over.")
    assert "A fight begins" in opening.text and transcript.rounds - last_round in (0, 1)
    losers = next(members for side, members in ambush[2].items() if side != transcript.winner)
    texts = [message.text for _, message in transcript.messages]
    assert all(f"{loser.name} falls." in texts for loser in losers)


@pytest.mark.parametrize(
    ("sides", "keywords", "expected_message"),
    [
        ({"a": 1}, {}, "two sides"),
        ({"a": 1, "b": 0}, {}, "two sides"),
        ({"a": 1, "b": 501}, {}, "at most 500 fighters, not 502"),
        ({"a": 1, "b": 1}, {"fights": 0}, "must be from 1 to 1,000,000,000, not 0"),
        ({"a": 1, "b": 1}, {"targeting": "weekest"}, "Did you mean “weakest”"),
    ],
)
def test_invalid_input_is_rejected_with_cause(sides, keywords, expected_message):
    with pytest.raises(LabError, match=expected_message):
        run_simulation(
            *load_arple(),
            {side: [load_stat_line_fighter(health=3)] * count for side, count in sides.items()},
            **keywords,
        )
