"""Upgrade advice, against duels of characters who have the upgrade."""

import json
import random
import re
from dataclasses import replace
from itertools import product

import pytest

from tablekeep import lab
from tablekeep.files.characters import load_character, read_character, write_character
from tablekeep.files.documents import parse_document
from tablekeep.files.packs import load_packs
from tablekeep.lab import transition_tables
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.engines.variant_batches import count_variant_wins
from tablekeep.lab.errors import LabError
from tablekeep.lab.exact import graph
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.lab.upgrade_sets import find_promising_sets
from tablekeep.rules.upgrades import Upgrade
from tests.support.fighters import load_fighter
from tests.support.tables import SAMPLES_DIRECTORY

RAIDER, ODO = SAMPLES_DIRECTORY / "arple" / "raider.yaml", SAMPLES_DIRECTORY / "arkana" / "odo.yaml"
SQUIRE = {
    "game": "arple",
    "name": "Squire",
    "attributes": {"strength": 6, "intelligence": 5, "dexterity": 5, "charisma": 5, "composure": 5},
    "skills": {"Sword": 3},
    "weapons": ["Long Sword"],
    "armour": "Studded Leather",
}


@pytest.fixture(scope="module")
def write_document(tmp_path_factory):
    def write_json(document):
        path = tmp_path_factory.mktemp("file") / "file.json"
        path.write_text(json.dumps(document))
        return path

    return write_json


@pytest.fixture(scope="module")
def advice(write_document):
    return lab.advise(write_document(SQUIRE), RAIDER, points=4, money=150)


def load_upgrades(path, missiles=True):
    loaded = load_character(path)
    upgrades = loaded.game.upgrades.list_upgrades(
        loaded.character, loaded.context, missiles=missiles
    )
    return loaded, {upgrade.label: upgrade for upgrade in upgrades}


@pytest.mark.parametrize(
    ("label", "price", "change"),
    [
        ("Sword 3 to 4", "2 points", {"skills": {"Sword": 4}}),
        ("Strength 6 to 7", "1 point", {"attributes": SQUIRE["attributes"] | {"strength": 7}}),
        ("Body Building", "2 points", {"traits": ["Body Building"]}),
        ("Specialisation: Sword", "2 points", {"traits": ["Specialisation: Sword"]}),
        ("Great Sword", "80P", {"weapons": ["Great Sword"]}),
        ("Chain Mail", "150P", {"armour": "Chain Mail"}),
        ("Buckler", "50P", {"shield": "Buckler"}),
    ],
)
def test_upgrade_chance_equals_duel_of_upgraded_character(
    advice, write_document, label, price, change
):
    ranked = (result for budget_advice in advice.spending for result in budget_advice.ranked)
    equipment = (result for category in advice.categories.values() for result in category)
    evaluated = next(result for result in (*ranked, *equipment) if result.label == label)
    assert evaluated.price == price
    assert evaluated.chance == pytest.approx(
        lab.duel_odds(write_document(SQUIRE | change), RAIDER).a_wins
    )
    assert evaluated.gain == pytest.approx(evaluated.chance - advice.chance)


def test_ranking_has_only_affordable_upgrades_with_positive_gain(advice):
    assert (advice.exact, advice.margin, advice.seed) == (True, 0, None)
    for budget_advice in advice.spending:
        gains = [round(result.gain, 9) for result in budget_advice.ranked]
        assert gains == sorted(gains, reverse=True)
        assert gains[-1] > 0
        assert (
            max(result.cost for result in (*budget_advice.ranked, budget_advice.best))
            <= budget_advice.budget
        )
        assert budget_advice.best.gain >= budget_advice.ranked[0].gain
    labels = " ".join(result.label for result in advice.spending[0].ranked)
    assert "Charisma" not in labels
    assert " and " in advice.spending[0].best.label


def test_equipment_comparison_includes_current_and_unaffordable_items(advice):
    armour = {result.label: result for result in advice.categories["Armour"]}
    assert (armour["Studded Leather"].in_use, armour["Studded Leather"].gain) == (True, 0)
    assert armour["Plate Mail"].gain > armour["Chain Mail"].gain > 0 > armour["Leather Armour"].gain


def test_equipment_comparison_includes_homebrew(write_document):
    weapon = {"name": "Sunblade", "skill": "Sword", "attack": 7, "defence": 5, "damage": "2d8"}
    pack = write_document({"game": "arple", "name": "Mine", "weapons": [weapon | {"cost": 10}]})
    advice = lab.advise(write_document(SQUIRE), RAIDER, points=0, money=10, packs=[pack])
    assert (advice.spending[0].best, advice.spending[1].best.label) == (None, "Sunblade")


def evaluate_separately(loaded, opponent, upgrades):
    """Return the win probability with `upgrades`, from a duel that shares nothing with another."""
    character = loaded.character
    for upgrade in upgrades:
        character = character if upgrade.in_use else upgrade.apply(character)
    return compute_duel_odds(loaded.game, loaded.context, character, opponent).a_wins


def search_exhaustively(loaded, opponent, budgets):
    """Return `(ranked, equipment)`: win probabilities by label, with each upgrade tried alone."""
    baseline, thresholds = evaluate_separately(loaded, opponent, ()), {}
    ranked, equipment = {}, {}
    for upgrade in loaded.game.upgrades.list_upgrades(
        loaded.character, loaded.context, missiles=True
    ):
        is_item = upgrade.currency_kind == "money"
        is_affordable = upgrade.cost <= budgets[upgrade.currency_kind]
        if not (is_item or is_affordable):
            continue
        probability = evaluate_separately(loaded, opponent, [upgrade])
        if is_item:
            equipment[upgrade.label] = probability
        if is_affordable and probability > thresholds.get(upgrade.exclusive_group, baseline) + 5e-4:
            ranked[upgrade.label] = probability
            thresholds[upgrade.exclusive_group] = baseline if is_item else probability
    return ranked, equipment


SABRE = {"skill": "Sword", "attack": 4, "defence": 3, "damage": "2d4", "cost": 20}
ARPLE_PACK = {
    "weapons": [
        SABRE | {"name": "Sabre"},
        SABRE | {"name": "Dear Sabre", "cost": 900},
        SABRE | {"name": "Silver Sabre"},
        SABRE | {"name": "Mighty Sabre", "modifiers": {"strength": 2}},
    ]
}
ARKANA_PACK = {
    "weapons": [
        {"name": name, "damage": "2d8", "weight": weight}
        for name, weight in (("Pike", 3), ("Pike +1", 3), ("Bill", 3), ("Glaive", 3), ("Log", 40))
    ]
}
ARCHER = SQUIRE | {"skills": {"Sword": 2, "Bow": 2}, "ammunition": {"Regular Arrow": 2}}
BRUTE = {"health": 14, "attack": 4, "defence": 3, "damage": "1d8", "armour": 1}
SILVER_RESISTANCE = {"Superhuman Resistance": {"detail": "Silver Sabre", "cost": 2}}


@pytest.mark.parametrize(
    ("document", "pack", "opponent_stats"),
    [
        (SQUIRE | {"traits": ["Die Hard"]}, ARPLE_PACK, BRUTE | {"traits": [SILVER_RESISTANCE]}),
        (ARCHER | {"weapons": ["Short Bow", "Long Sword"]}, {}, BRUTE | {"venom": "Spider Venom"}),
        (ARCHER | {"weapons": ["Short Bow", "Long Sword", "Club"]}, {}, BRUTE),
        (
            parse_document(ODO.read_bytes()) | {"arkana": [], "skills": {"Bill": 70}},
            ARKANA_PACK,
            {"injury-points": 25, "attack": 50, "damage": "2d10"},
        ),
    ],
    ids=["die-hard", "archer", "archer-with-choice", "arkana"],
)
def test_advice_equals_exhaustive_search(write_document, document, pack, opponent_stats):
    game_name, budgets = document["game"], {"points": 2, "money": 60}
    packs = load_packs([write_document({"game": game_name, "name": "Mine", **pack})])
    loaded = load_character(write_document(document), packs=packs)
    opponent = load_fighter({"name": "Foe", "npc": opponent_stats}, loaded.game, loaded.context)
    advice = lab.advise(loaded, opponent, packs=packs, **budgets)
    expected_ranked, expected_equipment = search_exhaustively(loaded, opponent, budgets)
    ranked = {item.label: item.chance for budget in advice.spending for item in budget.ranked}
    equipment = {item.label: item.chance for items in advice.categories.values() for item in items}
    assert advice.exact
    assert ranked == pytest.approx(expected_ranked, abs=1e-12)
    assert equipment == pytest.approx(expected_equipment, abs=1e-12)


def test_best_set_chance_equals_duel_of_character_with_all_its_upgrades(advice, write_document):
    loaded, upgrades = load_upgrades(write_document(SQUIRE))
    best = advice.spending[0].best
    upgrade_set = [upgrades[label] for label in re.split(", | and ", best.label)]
    expected = evaluate_separately(loaded, load_character(RAIDER).character, upgrade_set)
    assert len(upgrade_set) > 1
    assert best.chance == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", range(20))
def test_promising_sets_equal_best_of_all_combinations(seed):
    rng = random.Random(seed)
    groups = [
        [Upgrade("money", name, f"{name}{n}", rng.randint(0, 9), None) for n in range(7)]
        for name in "abcd"
    ]
    gains = {upgrade: rng.random() for group in groups for upgrade in group}
    choices = product(*([None, *group] for group in groups))
    expected = sorted(
        (
            upgrades
            for choice in choices
            if len(upgrades := tuple(filter(None, choice))) > 1
            and sum(upgrade.cost for upgrade in upgrades) <= seed
        ),
        key=lambda upgrades: -sum(map(gains.get, upgrades)),
    )
    assert find_promising_sets(groups, seed, gains.get) == expected[:4]


@pytest.mark.parametrize(
    ("opponent", "expected_chance"),
    [
        ("Straw: health 9, attack 0, defence 0, damage 0", 1),
        ("Wall: health 9, armour 50, damage 0", 0),
        ("Bolt: health 5, missile 20, missile-damage 99, dexterity 10, armour 50", 0),
    ],
)
def test_certain_result_has_no_rounding_error(write_document, opponent, expected_chance):
    advice = lab.advise(write_document(SQUIRE), opponent, points=0)
    assert (advice.exact, advice.chance) == (True, expected_chance)


def test_sampled_batch_over_state_limit_is_split_with_same_results(write_document, monkeypatch):
    def get_advice():
        return lab.advise(write_document(SQUIRE), "Wolf x3", points=0, fights=100, seed=2)

    expected = get_advice()
    monkeypatch.setattr(transition_tables, "MAX_STATES", 24)
    assert get_advice() == expected


def test_batch_over_state_limit_is_split(advice, write_document, monkeypatch):
    monkeypatch.setattr(graph, "MAX_NODES", 400)
    split_advice = lab.advise(write_document(SQUIRE), RAIDER, points=4, money=150)
    assert split_advice.exact
    for category, results in advice.categories.items():
        expected = {result.label: result.chance for result in results}
        actual = {result.label: result.chance for result in split_advice.categories[category]}
        assert actual == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("sample", "opponent", "opponent_count"),
    [("arple/tamsin", "Wolf", 1), ("arple/brenna", "Wolf", 4), ("arkana/odo", "Bandit", 2)],
)
def test_sampled_advice_equals_separate_runs_with_same_seed(sample, opponent, opponent_count):
    loaded, upgrades = load_upgrades(SAMPLES_DIRECTORY / f"{sample}.yaml")
    opponents = create_resolver([loaded]).resolve_characters([f"{opponent} x{opponent_count}"])
    advice = lab.advise(loaded, opponents, points=1, fights=200, seed=3)
    ranked = [result for budget_advice in advice.spending for result in budget_advice.ranked[:2]]
    results = [*ranked, *(items[-1] for items in advice.categories.values())]
    assert not advice.exact
    for result in results:
        sides = {"a": [upgrades[result.label].apply(loaded.character)], "b": opponents}
        setup = build_fight_setup(loaded.game, loaded.context, sides, "random")
        assert count_variant_wins([setup], 200, 3, lambda _: None) == [round(200 * result.chance)]


def test_sampled_advice_defaults_to_seed_zero():
    advice = lab.advise("Sable Wren", "Giant rat x2", points=0, fights=50, game="arkana")
    assert (advice.exact, advice.seed) == (False, 0)


def test_advice_with_allies_is_simulated_with_one_seed():
    def get_advice():
        odo = replace(load_character(ODO).character, arkana=())
        keywords = {"points": 1, "fights": 400, "seed": 5, "game": "arkana"}
        return lab.advise(odo, "Bandit x2", allies="Bandit", **keywords)

    advice = get_advice()
    assert (advice.exact, advice.fights, advice.seed) == (False, 400, 5)
    assert all(
        result.gain > advice.margin > 0
        for budget_advice in advice.spending
        for result in budget_advice.ranked
    )
    assert "Bow" in [result.label for result in advice.categories["Weapons"]]
    assert get_advice() == advice


@pytest.mark.parametrize("sample", ["arple/brenna", "arple/isaude", "arple/pell", "arkana/odo"])
def test_upgraded_character_can_be_saved_and_loaded(sample):
    loaded, upgrades = load_upgrades(SAMPLES_DIRECTORY / f"{sample}.yaml")
    game, context = loaded.game, loaded.context
    affordable = [
        upgrade
        for upgrade in upgrades.values()
        if upgrade.currency_kind == "money" or upgrade.cost < 6
    ]
    assert len(affordable) > 30
    for upgrade in affordable:
        text = write_character(
            upgrade.apply(loaded.character), game, wide_context := _raise_point_budget(context)
        )
        read_character(parse_document(text.encode()), game, wide_context)


def _raise_point_budget(context):
    return replace(context, options={**context.options, "points": 60})


def test_arple_lists_only_legal_upgrades(write_document):
    _, upgrades = load_upgrades(
        write_document(SQUIRE | {"skills": {"Sword": 2}, "traits": ["Die Hard"]})
    )
    assert not {"Die Hard", "Specialisation: Sword", "Mutation", "Strength 6 to 11"} & {*upgrades}
    assert upgrades["Short Bow, with 12 arrows"].cost == 50 + 12
    assert upgrades["Light Dagger, a pair"].cost == 2 * 12


def test_arkana_upgrades_follow_skill_slot_rules():
    loaded, upgrades = load_upgrades(ODO, missiles=False)
    assert upgrades["Brawling, new, at 46"].cost == 1  # DEX 41 + 5
    assert upgrades["Health 51 to 53"].apply(loaded.character).injury_points == 53
    assert "Bow" not in upgrades


@pytest.mark.parametrize(("melee", "weapon"), [(False, "Long Bow"), (True, "Short Sword")])
def test_advice_uses_same_tactics_as_duel(melee, weapon):
    isaude = SAMPLES_DIRECTORY / "arple" / "isaude.yaml"
    advice = lab.advise(isaude, "Wolf", points=1, melee=melee)
    weapons = {result.label: result for result in advice.categories["Weapons"]}
    assert advice.exact
    assert advice.chance == pytest.approx(lab.duel_odds(isaude, "Wolf", melee=melee).a_wins)
    assert [label for label, result in weapons.items() if result.in_use] == [weapon]
    assert ("Short Bow" in weapons) is not melee
    assert weapons["Club"].gain < 0


def test_melee_applies_to_simulated_advice():
    def get_mode_and_bow_offered(melee):
        keywords = {"points": 0, "fights": 1000, "seed": 1, "game": "arkana", "melee": melee}
        advice = lab.advise("Sable Wren", "Giant rat x2", **keywords)
        weapons = advice.categories["Weapons"]
        return advice.exact, "Bow" in [result.label for result in weapons]

    assert [get_mode_and_bow_offered(melee) for melee in (False, True)] == [
        (False, True),
        (False, False),
    ]


def test_weapon_drawn_by_empty_handed_character_is_in_use():
    odo = load_character(ODO).character
    armed = replace(odo, inventory={"Sword": 1}, arkana=())
    advice = lab.advise(armed, "Bandit", points=1, game="arkana")
    assert [result.label for result in advice.categories["Weapons"] if result.in_use] == ["Sword"]
    assert any(result.label.startswith("Sword, new") for result in advice.spending[0].ranked)


def test_stat_line_npc_is_rejected():
    with pytest.raises(LabError, match="Raider is an NPC stat line"):
        lab.advise(RAIDER, RAIDER)
