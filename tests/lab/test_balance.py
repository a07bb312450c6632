"""The balance search, against plain simulations of the same counts."""

from dataclasses import replace

import pytest

from tablekeep import lab
from tablekeep.files.character_resolver import CharacterSourceError
from tablekeep.files.characters import load_character
from tablekeep.games.arple.state import CombatState
from tablekeep.lab.errors import LabError
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.rules.state import Condition
from tests.support.arple import make_player_document
from tests.support.arple_fights import ArpleFightDriver, make_archer_document, make_npc_document
from tests.support.tables import SAMPLES_DIRECTORY

GUARD, RAIDER, AMBUSH = (
    str(SAMPLES_DIRECTORY / "arple" / f"{n}.yaml") for n in ("guard", "raider", "ambush")
)
HARMLESS = "Moth: health 1, attack 1, defence 1, damage 0"


@pytest.mark.parametrize("chance", [0.97, 0.9, 0.5, 0.1])
def test_count_is_largest_that_simulation_finds_safe(chance):
    result = lab.how_many(f"{GUARD} x5", RAIDER, chance, fights=2_000, seed=1)

    def estimate_wins(count):
        sides = {"guards": f"{GUARD} x5", "raiders": f"{RAIDER} x{count}"}
        return lab.simulate(sides, 20_000, seed=2).wins["guards"]

    assert estimate_wins(result.count).high >= chance > estimate_wins(result.count + 1).low
    counts = [point.count for point in result.curve]
    assert counts == list(range(max(1, result.count - 3), result.count + 4))
    assert all(
        (point.wins.value >= chance) == (point.count <= result.count) for point in result.curve
    )


def test_count_is_zero_when_one_foe_is_too_many():
    result = lab.how_many(GUARD, RAIDER, 0.9, fights=4_000, seed=1)
    assert (result.count, result.verdict) == (0, "Even 1 × Raider leaves the party less than 90%.")
    assert result.curve[0].wins.value == pytest.approx(
        lab.duel_odds(GUARD, RAIDER).a_wins, abs=0.03
    )


def test_close_result_is_resampled_and_flagged():
    result = lab.how_many(GUARD, RAIDER, lab.duel_odds(GUARD, RAIDER).a_wins, fights=1_000, seed=2)
    assert result.close
    assert "close call" in result.verdict
    assert [point.fights for point in result.curve[:2]] == [10_000, 1_000]


def test_search_is_capped_at_max_group_size():
    result = lab.how_many(GUARD, HARMLESS, 0.5, fights=20, seed=1)
    assert (result.count, result.capped, result.curve[-1].count) == (100, True, 100)


def test_encounter_varies_most_frequent_foe_and_keeps_others():
    default_result = lab.how_many(AMBUSH, fights=1_000, seed=1)
    assert (default_result.foe, default_result.count) == ("Raider", 5)
    assert lab.how_many(AMBUSH, "raider", fights=1_000, seed=1) == default_result
    mixed_result = lab.how_many(AMBUSH, GUARD, fights=1_000, seed=1)
    assert "× Gate Guard, with 4 other foes," in mixed_result.verdict


@pytest.mark.parametrize(
    ("game", "party", "changes"),
    [
        ("arple", GUARD, {"health": 1}),
        ("arple", GUARD, {"health": 0}),
        ("arple", GUARD, {"conditions": (Condition("Out of action", 6),)}),
        ("arple", GUARD, {"combat_state": CombatState(lodged_arrows=("1d4", "1d4"))}),
        ("arkana", "Berrin Holt", {"injury_points": 1}),
        ("arkana", "Berrin Holt", {"injury_points": 0, "dead": True}),
        ("arkana", "Berrin Holt", {"conditions": (Condition("Paralysed"),)}),
    ],
)
def test_counted_foes_are_restored_copies(game, party, changes):
    wolf = create_resolver([], game).resolve_character("Wolf")
    expected, result = (
        lab.how_many(party, foe, 0.9, fights=40, seed=1, game=game)
        for foe in (wolf, replace(wolf, **changes))
    )
    assert result == expected
    assert "begins fresh" in result.assumptions[0]


def test_party_keeps_current_state_and_assumptions_report_it():
    wounded = replace(load_character(GUARD).character, health=4).add_condition("Stunned", 1)
    expected, result = (
        lab.how_many(party, "Wolf", 0.5, fights=300, seed=1, game="arple")
        for party in (GUARD, wounded)
    )
    assert result.count < expected.count
    assert "Not everyone begins fresh: Gate Guard (4 of 17 health, Stunned)." in result.assumptions


@pytest.mark.parametrize(
    "document",
    [
        make_archer_document(weapons=["Short Bow", "Club"]),
        make_player_document(weapons=["Throwing Axe", "Club"]),
    ],
)
def test_restore_fighter_returns_spent_missiles(document):
    fight = ArpleFightDriver(document, make_npc_document(), start=False)
    model, original = fight.table.game.sparring, fight[fight.hero]
    fight.start_fight()
    fight.shoot_foe(1, 6)
    spent = fight[fight.hero]
    assert list(model.describe_state(spent, fight.context)) == ["1 missile spent"]
    assert model.restore_fighter(spent, fight.context) == original


def test_progress_stays_in_bounds_and_can_cancel():
    reports = []
    lab.how_many(AMBUSH, fights=600, seed=1, progress=lambda *step: reports.append(step))
    assert reports
    assert all(0 <= completed_count <= total_count for completed_count, total_count in reports)

    def cancel_run(completed_count, total_count):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        lab.how_many(AMBUSH, progress=cancel_run)


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ((GUARD, RAIDER, 1), "chance must be a probability above 0 and below 1"),
        ((GUARD,), "which foe"),
    ],
)
def test_invalid_arguments_are_rejected(arguments, expected_message):
    with pytest.raises(LabError, match=expected_message):
        lab.how_many(*arguments)


def test_foe_with_count_is_rejected():
    with pytest.raises(CharacterSourceError, match="one fighter"):
        lab.how_many(GUARD, "Wolf x2")
