"""The exact duel, against reference values, icepool and closed-form cases."""

import pickle
import random
from dataclasses import astuple, replace

import pytest
from pytest import approx

from tablekeep import lab
from tablekeep.files.characters import load_character
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.games.arple.simulation.combat_model import ArpleCombatModel
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.errors import LabError
from tablekeep.lab.exact import damage_operators, duel, graph, propagation
from tablekeep.lab.exact.variants import VariantSolver
from tests.support.arple import make_player_document
from tests.support.fighters import (
    load_arple,
    load_fighter,
    load_stat_line_fighter,
    make_random_fighter_document,
)
from tests.support.reference_combat import solve_duel_with_icepool
from tests.support.tables import SAMPLES_DIRECTORY

HIT_PROBABILITY = 1 / 3 * 2 / 3
"""The probability that one attack die beats one defence die."""


def load_sample(name):
    return load_character(SAMPLES_DIRECTORY / "arple" / f"{name}.yaml").character


def get_probabilities(result):
    return result.a_wins, result.b_wins, result.both_fall, result.never_ends


def test_guard_against_raider_matches_reference_values():
    result = compute_duel_odds(*load_arple(), load_sample("guard"), load_sample("raider"), "a")
    assert get_probabilities(result) == approx(
        (0.319548082384, 0.630756263039, 0.049695654577, 0), abs=1e-12
    )
    swapped = compute_duel_odds(*load_arple(), load_sample("raider"), load_sample("guard"), "b")
    assert (swapped.b_wins, swapped.rounds) == approx((result.a_wins, result.rounds))


def test_small_duel_matches_icepool():
    a = {"health": 5, "attack": 3, "defence": 2, "damage": "1d6", "armour": 1}
    b = {"health": 4, "attack": 2, "defence": 4, "damage": "2d3", "armour": 2}
    reference = solve_duel_with_icepool(a, b)
    expected = [float(reference[name]) for name in ("a", "b", "neither")]
    assert get_probabilities(
        compute_duel_odds(
            *load_arple(), load_stat_line_fighter(**a), load_stat_line_fighter(**b), "a"
        )
    ) == approx((*expected, 0), abs=1e-13)


def test_rounds_and_health_match_closed_form_when_one_fighter_is_invulnerable():
    result = compute_duel_odds(
        *load_arple(),
        load_stat_line_fighter(health=7, armour=9, damage="1"),
        load_stat_line_fighter(health=1),
        "a",
    )
    assert get_probabilities(result) == approx((1, 0, 0, 0))
    assert result.rounds == approx(1 / (1 - (1 - HIT_PROBABILITY) ** 2))
    assert (result.a_health_left, result.b_health_left) == approx((7, 0))


def test_rolled_order_is_weighted_mean_of_both_orders():
    a, b = (
        load_stat_line_fighter(health=9, attack=5, dexterity=7),
        load_stat_line_fighter(health=9, attack=4),
    )
    rolled, a_first, b_first = (
        compute_duel_odds(*load_arple(), a, b, first) for first in (None, "a", "b")
    )
    a_first_probability = 30 / 36
    assert rolled.a_first == approx(a_first_probability)
    assert rolled.a_wins == approx(
        a_first_probability * a_first.a_wins + (1 - a_first_probability) * b_first.a_wins
    )
    assert rolled.rounds == approx(
        a_first_probability * a_first.rounds + (1 - a_first_probability) * b_first.rounds
    )


def test_duel_never_ends_when_no_damage_is_possible():
    result = compute_duel_odds(
        *load_arple(),
        load_stat_line_fighter(health=9, armour=8),
        load_stat_line_fighter(health=9, armour=8),
    )
    assert (get_probabilities(result), result.rounds) == ((0, 0, 0, 1), None)


def test_duel_can_be_endless_when_only_frenzy_deals_damage():
    berserker = load_stat_line_fighter(
        health=5, armour=9, damage="1", attack=0, defence=0, traits=["Frenzy"]
    )
    result = compute_duel_odds(
        *load_arple(), berserker, load_stat_line_fighter(health=1, armour=1), "a"
    )
    # A frenzy of n rounds covers n attacks and n - 1 defences, with one die in each.
    endless = sum((1 - HIT_PROBABILITY) ** (2 * rounds - 1) for rounds in range(1, 7)) / 6
    assert get_probabilities(result) == approx((1 - endless, 0, 0, endless))
    assert result.rounds is None


def test_winner_active_through_die_hard_has_no_health_left():
    dying = load_stat_line_fighter(health=1, attack=6, damage="9", strength=10, traits=["Die Hard"])
    enemy = load_stat_line_fighter(health=1, attack=3, defence=3, damage="9")
    with_trait, without_trait = (
        compute_duel_odds(*load_arple(), a, enemy, "b") for a in (dying, replace(dying, traits=()))
    )
    assert with_trait.a_wins > without_trait.a_wins
    assert with_trait.a_wins * with_trait.a_health_left == approx(without_trait.a_wins)


def test_standing_orders_and_options_affect_odds():
    brenna, raider = load_sample("brenna"), load_sample("raider")
    abstaining = replace(brenna, orders=replace(brenna.orders, frenzy="never", die_hard="never"))
    traitless_wins = compute_duel_odds(*load_arple(), replace(brenna, traits=()), raider).a_wins
    assert compute_duel_odds(*load_arple(), abstaining, raider).a_wins == approx(traitless_wins)
    assert compute_duel_odds(*load_arple(), brenna, raider).a_wins > traitless_wins + 0.005
    assert (
        compute_duel_odds(*load_arple(realistic_damage=True), abstaining, raider).rounds
        < 0.8 * compute_duel_odds(*load_arple(), abstaining, raider).rounds
    )


def test_archer_shoots_by_default_and_draws_sword_with_melee():
    isaude = load_sample("isaude")
    swordswoman = replace(isaude, weapons=("Short Sword",), in_hand=("Short Sword",))
    assert solve_wolf_duel(isaude).a_wins == approx(0.9979, abs=1e-4)
    assert solve_wolf_duel(isaude, melee=True).a_wins == approx(0.742, abs=1e-3)
    assert get_probabilities(solve_wolf_duel(isaude, melee=True)) == approx(
        get_probabilities(solve_wolf_duel(swordswoman))
    )


def solve_wolf_duel(fighter, **keywords):
    return lab.duel_odds(fighter, "Wolf", game="arple", **keywords)


def make_shooter(**stats):
    """Return an NPC with Deadly Aim whose every shot hits, for 1 damage before any bonus."""
    return load_stat_line_fighter(
        health=5, missile=20, missile_damage="1", traits=["Deadly Aim"], **stats
    )


def test_opening_shot_precedes_first_turn_and_counts_as_one_round():
    killer = load_stat_line_fighter(health=5, missile=20, missile_damage="99")
    result = compute_duel_odds(*load_arple(), make_shooter(), killer, "b")
    assert (get_probabilities(result), result.rounds) == ((1, 0, 0, 0), 1)
    assert "Deadly Aim gives" in " ".join(result.assumptions)
    assert compute_duel_odds(*load_arple(), make_shooter(), killer, "b", melee=True).a_wins < 0.7


def test_opening_shots_are_taken_in_turn_order():
    a, b = make_shooter(dexterity=7), make_shooter()
    assert [compute_duel_odds(*load_arple(), a, b, first).a_wins for first in "ab"] == [1, 0]
    assert compute_duel_odds(*load_arple(), a, b).a_wins == approx(30 / 36)


def test_opening_shot_does_not_consume_turn():
    """The opening shot does 5 damage, and each later shot does 1."""
    result = compute_duel_odds(
        *load_arple(), make_shooter(damage="0"), load_stat_line_fighter(health=8, damage="0"), "a"
    )
    assert (result.a_wins, result.rounds) == approx((1, 3))


def test_large_quiver_is_solved_without_exploring_every_arrow():
    def compute_odds(arrow_count):
        archer = replace(load_sample("isaude"), ammunition={"Regular Arrow": arrow_count})
        return get_probabilities(compute_duel_odds(*load_arple(), archer, load_sample("guard")))

    assert compute_odds(99_999) == approx(compute_odds(100), abs=1e-14)


def test_exploration_deepens_until_result_converges(monkeypatch):
    fighters = load_sample("isaude"), load_stat_line_fighter(health=150, armour=2, damage="1d2")
    monkeypatch.setattr(duel, "INITIAL_DEPTH", 1000)
    expected = compute_duel_odds(*load_arple(), *fighters)
    monkeypatch.setattr(duel, "INITIAL_DEPTH", 1)
    result = compute_duel_odds(*load_arple(), *fighters)
    assert (*get_probabilities(result), result.rounds) == approx(
        (*get_probabilities(expected), expected.rounds)
    )


def make_soldier(*weapons, **keys):
    skills = {"Sword": 2, "Mace/Club": 1, "Dagger": 1, "Bow": 1}
    return load_fighter(
        make_player_document(skills=skills, weapons=list(weapons), **keys), *load_arple()
    )


@pytest.mark.parametrize(("armour", "expected"), [(0, "Long Sword"), (7, "Footman’s Mace")])
def test_melee_selects_best_weapon_against_opponent(armour, expected):
    weapons = "Combat Dagger", "Footman’s Mace", "Long Sword"
    enemy = load_stat_line_fighter(health=14, attack=3, defence=3, damage="1d6", armour=armour)
    odds = {
        name: compute_duel_odds(*load_arple(), make_soldier(name), enemy).a_wins for name in weapons
    }
    assert max(odds, key=odds.get) == expected
    soldier = make_soldier(*weapons)
    assert compute_duel_odds(*load_arple(), soldier, enemy, melee=True).a_wins == approx(
        odds[expected]
    )
    assert compute_duel_odds(*load_arple(), enemy, soldier, melee=True).b_wins == approx(
        odds[expected]
    )


def test_fighter_with_empty_hands_draws_carried_weapon():
    soldier = make_soldier("Long Sword")
    assert solve_wolf_duel(replace(soldier, in_hand=())) == solve_wolf_duel(soldier)


def test_archer_without_arrows_draws_best_melee_weapon():
    result = solve_wolf_duel(make_soldier("Short Bow", "Combat Dagger", "Long Sword"), first="a")
    assert result.a_wins == approx(solve_wolf_duel(make_soldier("Long Sword"), first="a").a_wins)


def test_dirty_trick_is_not_repeated_on_same_opponent():
    trickster = replace(make_soldier("Long Sword", traits=["Dirty Fighting"]), id="trickster")
    guard = replace(load_sample("guard"), id="guard")
    tricked = replace(
        guard, combat_state=replace(guard.combat_state, knocked_out_by=("trickster",))
    )
    abstaining = replace(trickster, orders=replace(trickster.orders, knock_out="never"))
    expected = compute_duel_odds(*load_arple(), abstaining, guard).a_wins
    assert compute_duel_odds(*load_arple(), trickster, tricked).a_wins == approx(expected)
    assert compute_duel_odds(*load_arple(), trickster, guard).a_wins != approx(expected)


@pytest.mark.parametrize(
    ("game", "a", "b"),
    [("arkana", "Berrin Holt", "Giant rat"), ("arple", "Ysolde Marrow", "Black knight")],
)
def test_rounding_error_keeps_probabilities_within_bounds(game, a, b):
    probabilities = get_probabilities(lab.duel_odds(a, b, game=game))
    assert all(0 <= probability <= 1 for probability in probabilities)
    assert sum(probabilities) == approx(1, abs=1e-15)


@pytest.mark.parametrize("seed", range(6))
def test_profiles_shared_by_key_give_same_odds_as_profiles_of_each_state(seed, monkeypatch):
    game, context = load_arple(outnumbering=bool(seed % 2))
    rng = random.Random(seed)
    documents = [
        make_random_fighter_document(rng, context.content, name, missiles=True, traits=1)
        for name in "AB"
    ]
    a, b = (load_fighter(document, game, context) for document in documents)
    result = compute_duel_odds(game, context, a, b, surprised="b")
    for name in ("get_profile_key", "get_defence_key"):
        monkeypatch.setattr(ArpleCombatModel, name, ArpleCombatModel.get_state_key)
    expected = compute_duel_odds(game, context, a, b, surprised="b")
    assert get_probabilities(result) == approx(get_probabilities(expected), abs=1e-14)


def test_turn_orders_are_solved_separately_if_together_they_exceed_state_limit(monkeypatch):
    fighters = load_sample("brenna"), load_sample("raider")
    expected = compute_duel_odds(*load_arple(), *fighters)
    monkeypatch.setattr(graph, "MAX_NODES", 200)
    result = compute_duel_odds(*load_arple(), *fighters)
    assert result.exact
    assert (result.a_wins, result.rounds) == approx((expected.a_wins, expected.rounds))


def test_used_variant_solver_can_be_pickled_for_worker():
    brenna, raider = load_sample("brenna"), load_sample("raider")
    fighters = [replace(brenna, health=health) for health in (21, 5, 12)]
    setups = [duel.build_duel_setup(*load_arple(), f, raider, missiles=True) for f in fighters]
    expected = [duel.solve_setup(setup).a_wins for setup in setups]
    solver = VariantSolver()
    assert solver.compute_win_probabilities(setups, lambda _: None) == approx(expected)
    solver, setups = pickle.loads(pickle.dumps((solver, setups)))
    assert solver.compute_win_probabilities(setups, lambda _: None) == approx(expected)


def test_large_grids_give_the_same_result_in_chunks_of_one(monkeypatch):
    a = load_stat_line_fighter(health=300, attack=1, defence=1, damage="1d2")
    b = load_stat_line_fighter(health=12, attack=6, defence=2, damage="6d10")
    batched = compute_duel_odds(*load_arple(), a, b)
    monkeypatch.setattr(propagation, "CHUNK_ELEMENTS", 1)
    monkeypatch.setattr(propagation, "_MIN_LOOPED_CELLS", 10**9)
    unbatched = compute_duel_odds(*load_arple(), a, b)
    assert batched.exact and 0 < batched.a_wins < 1
    assert astuple(batched)[:7] == approx(astuple(unbatched)[:7], rel=1e-9, abs=0)


def test_slice_and_matrix_damage_operators_agree(monkeypatch):
    a, b = load_sample("brenna"), load_sample("raider")
    by_matrix = compute_duel_odds(*load_arple(), a, b)
    monkeypatch.setattr(damage_operators, "MAX_MATRIX_SIZE", 0)
    by_slices = compute_duel_odds(*load_arple(), a, b)
    assert (by_slices.a_wins, by_slices.rounds) == approx((by_matrix.a_wins, by_matrix.rounds))


def test_invalid_duel_is_rejected_and_oversized_duel_is_sampled():
    guard, giant = load_sample("guard"), load_stat_line_fighter(health=9000)
    with pytest.raises(LabError, match="already out"):
        compute_duel_odds(*load_arple(), guard, replace(guard, health=0))
    oversized = compute_duel_odds(*load_arple(), giant, giant, fights=1)
    assert not oversized.exact and "grid cells" in oversized.assumptions[0]
    game = find_game("apprentice")
    with pytest.raises(LabError, match="no fights"):
        compute_duel_odds(game, build_rules_context(game), guard, guard)
