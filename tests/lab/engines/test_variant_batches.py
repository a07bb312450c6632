"""Versions of a fighter in one batch, against exact duels and against each other."""

from dataclasses import replace
from math import sqrt

import pytest

from tablekeep.files.characters import load_character
from tablekeep.lab.engines import vectorized
from tablekeep.lab.engines.variant_batches import can_share_batch, count_variant_wins
from tablekeep.lab.exact.duel import build_duel_setup, solve_setup
from tests.support.fighters import load_arple, load_stat_line_fighter
from tests.support.tables import SAMPLES_DIRECTORY

STATS = {"health": 14, "attack": 4, "defence": 3, "damage": "1d8"}


def build_setups(fighters, opponent=None):
    opponent = opponent or load_stat_line_fighter(**STATS)
    return [build_duel_setup(*load_arple(), f, opponent, missiles=True) for f in fighters]


def count_wins(setups, fight_count):
    return count_variant_wins(setups, fight_count, 1, lambda _: None)


def test_each_variant_matches_its_exact_duel():
    changes = (
        {},
        {"health": 20},
        {"dexterity": 10, "damage": "3d6"},
        {"strength": 9, "traits": ["Die Hard"]},
        {"traits": ["Dirty Fighting"]},
        {"missile": 2, "missile_damage": "1d6", "traits": ["Deadly Aim"]},
    )
    setups = build_setups(load_stat_line_fighter("A", **STATS | change) for change in changes)
    for setup, win_count in zip(setups, count_wins(setups, 20_000), strict=True):
        expected = solve_setup(setup).a_wins
        standard_error = sqrt(expected * (1 - expected) / 20_000)
        assert win_count / 20_000 == pytest.approx(expected, abs=4 * standard_error)


def test_irrelevant_change_and_batch_size_do_not_affect_wins(monkeypatch):
    caster = load_character(SAMPLES_DIRECTORY / "arple" / "tamsin.yaml").character
    charming = replace(caster, attributes={**caster.attributes, "charisma": 9})
    setups = build_setups([caster, replace(caster, health=40), charming])
    baseline_wins, healthy_wins, charming_wins = expected = count_wins(setups, 600)
    assert 0 < baseline_wins == charming_wins < healthy_wins
    monkeypatch.setattr(vectorized, "MAX_BATCH_CELLS", 2**13)
    assert count_wins(setups, 600) == expected


def test_variants_cannot_share_batch_if_opponent_state_may_hold_their_id():
    trickster = load_stat_line_fighter("A", **STATS, traits=["Dirty Fighting"])
    opponent = load_stat_line_fighter(**STATS)
    tricked = replace(opponent, combat_state=replace(opponent.combat_state, knocked_out_by=("f1",)))
    assert can_share_batch(build_setups([trickster] * 2, replace(opponent, health=3)))
    assert not can_share_batch(build_setups([trickster] * 2, tricked))
