from fractions import Fraction

import pytest

from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.checks import (
    DIFFICULTIES,
    SkillCheckParameters,
    compute_pass_probability,
)
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_player_document,
)

BOOK_PERCENTAGES = {
    "Simple": (100, 100, 100),
    "Routine": (83, 97, 99),
    "Light": (66, 89, 96),
    "Medium": (50, 75, 88),
    "Hard": (33, 45, 70),
    "Very Hard": (17, 30, 58),
    "Extremely Hard": (0, 3, 7),
    "Sheer Folly": (0, 0, 1),
    "Absurd": (0, 0, 0),
}


def test_pass_probabilities_match_book_except_two_misprints():
    mismatches = {}
    for name, printed in BOOK_PERCENTAGES.items():
        difficulty = DIFFICULTIES[name]
        for dice, book_percentage in enumerate(printed, 1):
            exact_percentage = 100 * compute_pass_probability(
                SkillCheckParameters(dice, difficulty.target, difficulty.successes)
            )
            if abs(exact_percentage - book_percentage) >= 1:
                mismatches[name, dice] = round(float(exact_percentage), 1)
    assert mismatches == {("Hard", 2): 55.6, ("Very Hard", 3): 42.1}
    hard = GAME.tables(build_rules_context(GAME).content)["difficulties"].rows[4]
    assert hard[:5] == ("Hard", "5+", "33.3%", "55.6%", "70.4%")


def run_skill_check(document, faces, skill="Climb", options=None, **values):
    driver = create_driver(document, **(options or {}))
    driver.take_offer("hero", "skill", faces=faces, seat="Ann", skill=skill, **values)
    return driver.list_log_texts("Ann")[-1]


def test_skill_check_rolls_level_plus_1_dice():
    climber = make_player_document(skills={"Climb": 2})
    assert run_skill_check(climber, [3, 4, 6]).endswith("(Medium) and passes, with 2 successes.")
    assert run_skill_check(climber, [4, 4, 1], difficulty="Hard").endswith("fails.")


def test_insufficient_successes_are_partial_success():
    climber = make_player_document(skills={"Climb": 2})
    assert "gets 2 of the 3" in run_skill_check(climber, [6, 6, 5], difficulty="Sheer Folly")
    assert "gets 1 of the 2" in run_skill_check(climber, [4, 1, 1], successes=2)
    forecast = create_driver(climber).get_forecast(
        "hero", "skill:Climb", difficulty="Extremely Hard"
    )
    assert get_probabilities(forecast) == {
        "Pass": Fraction(16, 216),
        "Partial success": Fraction(75, 216),
    }


def test_level_0_fails_automatically_when_two_successes_are_required():
    assert run_skill_check(
        make_player_document(), [], difficulty="Extremely Hard", modifier=5
    ).endswith("fails.")


@pytest.mark.parametrize(
    ("modifier", "chance"), [(1, "7/8"), (-1, "1/2"), (-2, "1/3"), (-3, "1/6"), (-9, "1/6")]
)
def test_penalties_remove_dice_and_then_raise_target(modifier, chance):
    driver = create_driver(make_player_document(skills={"History": 1}))
    forecast = driver.get_forecast("hero", "skill:History", modifier=modifier)
    assert get_probabilities(forecast)["Pass"] == Fraction(chance)


@pytest.mark.parametrize(
    ("keys", "skill", "values", "dice"),
    [
        ({"dexterity": 8}, "Lockpicking", {}, 1),
        ({"dexterity": 9}, "Lockpicking", {}, 2),
        ({"dexterity": 9, "armour": "Brigandine"}, "Lockpicking", {}, 2),
        ({"dexterity": 9, "armour": "Chain Mail"}, "Lockpicking", {}, 1),
        ({"strength": 9, "armour": "Chain Mail"}, "Blacksmithing", {}, 2),
        ({"dexterity": 9}, "Medicine", {}, 2),
        ({"dexterity": 9, "intelligence": 9}, "Medicine", {}, 2),
        ({"dexterity": 9}, "Artistic Ability", {}, 1),
        (
            {"dexterity": 9, "skill-attributes": {"Artistic Ability": "dex"}},
            "Artistic Ability",
            {},
            2,
        ),
        ({"charisma": 10}, "Haggling", {"beauty": 1}, 2),
        ({"charisma": 10}, "Haggling", {"beauty": 2}, 1),
        ({"armour": "Scale Mail", "shield": "Medium Shield"}, "Stealth", {"modifier": 5}, 3),
        ({"armour": "Scale Mail"}, "History", {"modifier": 5}, 6),
        ({"armour": "Scale Mail"}, "History", {"modifier": 5, "movement": True}, 4),
        ({"composure": 7}, "History", {"modifier": 3, "stress": 2}, 2),
        ({"composure": 8}, "History", {"modifier": 3, "stress": 2}, 4),
    ],
)
def test_dice_count_includes_each_modifier(keys, skill, values, dice):
    assert f"with {dice} success" in run_skill_check(
        make_player_document(**keys), [6] * dice, skill, **values
    )


@pytest.mark.parametrize(("skill", "dice"), [("Sword", 6), ("Climb", 2), ("History", 1)])
def test_specialisation_raises_one_skill_up_to_5_and_lowers_others(skill, dice):
    specialist = make_player_document(
        skills={"Sword": 4, "Climb": 2}, traits=[{"Specialisation": "Sword"}]
    )
    assert f"with {dice} success" in run_skill_check(specialist, [6] * dice, skill)


@pytest.mark.parametrize(("tool", "dice"), [(1, 4), (2, 3), (5, 3), (6, 1)])
def test_tool_roll_changes_dice_count(tool, dice):
    thief = make_player_document(skills={"Trapping": 1}, traits=["Tools of the Trade"])
    assert f"with {dice} success" in run_skill_check(thief, [tool, *[6] * dice], "Trapping")


def test_tool_is_optional_forecast_and_limited_to_thievery_skills():
    thief = make_player_document(skills={"Trapping": 1}, traits=["Tools of the Trade"])
    assert "with 2" in run_skill_check(thief, [6, 6], "Trapping", tools=False)
    assert "with 1" in run_skill_check(thief, [6], "History")
    chance = (Fraction(15, 16) + 4 * Fraction(7, 8) + Fraction(1, 2)) / 6
    assert (
        get_probabilities(create_driver(thief).get_forecast("hero", "skill:Trapping"))["Pass"]
        == chance
    )


def test_all_ones_risk_critical_failure_when_ones_fail():
    climber, options = make_player_document(skills={"Climb": 1}), {"ones-fail": True}
    assert "passes" in run_skill_check(climber, [1, 1], difficulty="Simple")
    assert run_skill_check(climber, [1, 1, 2], options=options, difficulty="Simple").endswith(
        "fails."
    )
    assert run_skill_check(climber, [1, 1, 1], options=options).endswith("fails critically.")
    assert run_skill_check(climber, [1, 2], options=options).endswith("fails.")
    forecast = create_driver(climber, **options).get_forecast("hero", "skill:Climb")
    assert get_probabilities(forecast)["Critical failure"] == Fraction(1, 216)


def test_attribute_check_passes_at_or_below_score():
    driver = create_driver(make_player_document(charisma=7))
    assert get_probabilities(driver.get_forecast("hero", "attribute:charisma"))["Pass"] == Fraction(
        21, 36
    )
    for faces, values, outcome in [
        ([3, 4], {}, "passes"),
        ([4, 4], {}, "fails"),
        ([4, 4], {"modifier": 1}, "passes"),
        ([2, 3], {"beauty": 3}, "fails"),
    ]:
        driver.take_offer("hero", "attribute:charisma", faces=faces, **values)
        assert driver.list_log_texts()[-1] == f"Hero tests Charisma and {outcome}."


def test_requirement_text_describes_each_difficulty():
    needs = ", ".join(difficulty.requirement_text for difficulty in DIFFICULTIES.values())
    assert needs == "1+, 2+, 3+, 4+, 5+, a 6, two 6s, three 6s, four 6s"
