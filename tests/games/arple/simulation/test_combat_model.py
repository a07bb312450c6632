import pytest

from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.simulation import run_simulation
from tests.support.fighters import load_arple, load_stat_line_fighter


def test_lab_allows_one_backstab_when_surprised_foe_goes_first():
    """Only a Backstab passes the armour, so the chance is one test of Dexterity 5: 10 in 36."""
    game, context = load_arple()
    assassin = load_stat_line_fighter(health=1, damage="1", dexterity=5, traits=["Backstab"])
    guard = load_stat_line_fighter(health=3, attack=9, armour=9, dexterity=10).add_condition(
        "Surprised", 1
    )
    assert compute_duel_odds(game, context, assassin, guard, "b").a_wins == pytest.approx(10 / 36)
    sides = {"a": [assassin], "b": [guard]}
    for engine, fight_count, tolerance in (("tables", 20_000, 0.015), ("live", 400, 0.09)):
        result = run_simulation(game, context, sides, fight_count, 1, engine=engine)
        assert result.wins["a"].value == pytest.approx(10 / 36, abs=tolerance)
