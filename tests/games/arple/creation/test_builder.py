import random

import pytest

from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.arple import GAME
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.context import GM, ViewContext
from tablekeep.rules.play import RefusalError
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.table.offers import character_builder
from tests.support.arple import parse_character
from tests.support.tables import TableDriver


def run_builder(driver, **answers):
    draft = CharacterDraft({"name": "Hero", **answers})
    document = GAME.build(driver.get_view_context("Ann"), draft)
    return draft, document, {bar.label: (bar.value, bar.maximum) for bar in draft.budgets}


def test_builder_tracks_point_magic_and_money_budgets():
    answers = {
        "strength": 8,
        "skill-bow": 3,
        "skill-medicine": 1,
        "traits": ["Magically Gifted", "Specialisation"],
        "creative": 2,
        "weapon": "Short Bow",
        "spares": ["Throwing Club"],
        "count-throwingclub": 3,
        "armour": "Spiked Studded Leather",
    }
    _, document, budgets = run_builder(TableDriver("arple"), **answers)
    assert budgets == {"Points": (45, 50), "Magic": (2, 5), "Money": (165, 200)}
    character = parse_character(document).character
    assert character.weapons == ("Short Bow", *["Throwing Club"] * 3)
    assert (character.ammunition, character.spiked, character.money) == (
        {"Regular Arrow": 10},
        True,
        35,
    )
    assert character.find_trait("Specialisation").detail == "Bow"


def test_builder_refuses_overspent_money():
    driver = TableDriver("arple")
    with pytest.raises(RefusalError, match="300P too much"):
        driver.take_offer(
            None, character_builder.CREATE_OFFER_ID, seat="Ann", name="Hero", armour="Plate Armour"
        )


def test_repeatable_trait_is_added_once_per_detail():
    answers = {"traits": ["Superhuman Resistance"], "trait-superhumanresistance": "fire, cold"}
    _, document, budgets = run_builder(TableDriver("arple"), **answers)
    assert [trait.detail for trait in parse_character(document).character.traits] == [
        "fire",
        "cold",
    ]
    assert budgets["Points"] == (27, 50)


def test_mutation_is_not_offered_when_option_is_off():
    _, document, _ = run_builder(TableDriver("arple", {"mutations": False}), traits=["Mutation"])
    assert "traits" not in document


@pytest.mark.parametrize(
    ("points", "money", "sample_count"), [(50, 200, 150), (5, 0, 10), (30, 40, 20), (150, 5000, 10)]
)
def test_random_character_is_valid_and_spends_all_points(points, money, sample_count):
    options = {"points": points, "starting-money": money}
    driver, rng = TableDriver("arple", options), random.Random(1)
    for _ in range(sample_count):
        dice = create_dice_source(lambda sides: rng.randint(1, sides))
        draft, document, budgets = run_builder(
            driver, **GAME.surprise(driver.get_view_context(), dice)
        )
        loaded = parse_character(document, **options)
        assert (draft.errors, loaded.errors, budgets["Points"]) == ([], (), (points, points))
        if points == 50:
            assert loaded.notices == ()
            assert loaded.character.in_hand
            assert loaded.character.suit


def test_builder_sells_picked_gear_and_no_treasure():
    view_context = ViewContext(GAME.state(), build_rules_context(GAME), GM)
    answers = {"name": "Hero", "gear": ["Rope", "Remedy"], "count-remedy": 2}
    document = GAME.build(view_context, CharacterDraft(answers))
    assert (document["gear"], document["money"]) == ({"Rope": 1, "Remedy": 2}, 200 - 5 - 40)
    document = GAME.build(view_context, CharacterDraft({"name": "Hero", "gear": ["Uncut Ruby"]}))
    assert (document.get("gear"), document["money"]) == (None, 200)
