from fractions import Fraction

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_caster_document,
    make_player_document,
    pass_days,
)

VETERAN = {"level": 20, "strength": 2}
"""Has a full health of 28, and regains 7 in a week."""


@pytest.mark.parametrize(
    ("keys", "companions", "instructor", "modifier"),
    [
        ({}, [], 0, -1),
        ({"skills": {"Climb": 1}}, [], 0, -2),
        ({"dexterity": 8}, [], 0, 0),
        ({"dexterity": 7}, [], 0, -1),
        ({"intelligence": 3}, [], 0, -2),
        ({"intelligence": 4}, [], 0, -1),
        (
            {},
            [
                make_player_document("A", skills={"Climb": 4}),
                make_player_document("B", skills={"Climb": 5}),
            ],
            0,
            1,
        ),
        ({}, [make_player_document("A", skills={"Climb": 3})], 0, -1),
        ({"training": {"failures": {"Climb 1": 2, "Climb 2": 5}}}, [], 0, 1),
        ({"training": {"studies": [{"subject": "Bow"}]}}, [], 1, -2),
        ({"skills": {"Climb": 4}}, [], 5, 0),
        ({"skills": {"Climb": 2, "Axe": 3}, "traits": [{"Specialisation": "Axe"}]}, [], 3, 0),
        ({}, [make_player_document("A", skills={"Climb": 4}, conditions=["Dead"])], 0, -1),
        ({"skills": {"Climb": 4}}, [make_player_document("A", skills={"Climb": 4})], 5, 1),
        ({"health": 7}, [], 1, -2),
        ({**VETERAN, "health": 22}, [], 0, -1),
        ({**VETERAN, "health": 21}, [], 0, -2),
        ({**VETERAN, "health": 15}, [], 0, -2),
        ({**VETERAN, "health": 14}, [], 1, -2),
    ],
)
def test_study_roll_includes_each_modifier(keys, companions, instructor, modifier):
    driver = create_driver(make_player_document(money=1000, **keys), *companions)
    plan = {"subject": "Climb", "instructor": instructor}
    chance = driver.get_forecast("hero", "study", **plan).chances[0].probability
    assert chance == Fraction(3 + modifier, 6)
    driver.take_offer("hero", "study", **plan)
    before = driver.state["hero"].skills.get("Climb", 0)
    studies = len(driver.state["hero"].training.studies)
    for face, gain in ((3 - modifier, 0), (4 - modifier, 1)):
        assert pass_days(driver, 7, [face] * studies).skills.get("Climb", 0) == before + gain
        driver.undo_action()


def test_gm_modifier_applies_to_study_roll():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "study", subject="Climb")
    chances = get_probabilities(driver.get_forecast(None, "pass-days", days=7, modifier=2))
    assert chances == {"Hero reaches Climb 1": Fraction(4, 6)}
    assert pass_days(driver, 7, [3], modifier=2).skills == {"Climb": 1}


@pytest.mark.parametrize(("face", "level"), [(5, 0), (6, 1)])
def test_health_penalty_uses_health_as_week_begins(face, level):
    driver = create_driver(make_player_document(health=11))
    driver.take_offer("hero", "study", subject="Climb")
    assert pass_days(driver, 3).health == 15
    assert pass_days(driver, 4, [face]).skills.get("Climb", 0) == level


def test_minor_house_takes_no_instructor():
    stored_study = {"studies": [{"subject": "Minor Passive", "instructor": 3}]}
    driver = create_driver(make_caster_document(money=500, training=stored_study))
    with pytest.raises(RefusalError, match="always self-taught"):
        driver.take_offer("hero", "study", subject="Minor Creative", instructor=2)
    student = pass_days(driver, 7, [4])
    assert (student.money, student.houses.get("Minor Passive")) == (500, None)
    assert pass_days(driver, 7, [4]).houses["Minor Passive"] == 1


def test_minor_house_is_self_taught_up_to_level_5():
    driver = create_driver(make_caster_document(magic={"aggressive": 4, "mana": 1}))
    driver.take_offer("hero", "study", seat="Ann", subject="Minor Aggressive")
    # Level 5 is at −5, so a 6 reaches 4 only after three failures.
    assert pass_days(driver, 21, [6, 6, 6]).houses["Minor Aggressive"] == 4
    assert pass_days(driver, 7, [6]).houses["Minor Aggressive"] == 5


def test_study_rolls_weekly_and_each_failure_adds_1():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "study", seat="Ann", subject="Climb")
    chance = 1 - Fraction(4, 6) * Fraction(3, 6)
    assert get_probabilities(driver.get_forecast(None, "pass-days", days=14)) == {
        "Hero reaches Climb 1": chance
    }
    assert pass_days(driver, 6).skills == {}
    assert pass_days(driver, 9, pace="road").skills == {}
    assert pass_days(driver, 1, [4]).skills == {}
    student = pass_days(driver, 70, [4])
    assert (student.skills, student.training.studies) == ({"Climb": 1}, ())


def test_studies_due_on_same_day_penalise_each_other():
    driver = create_driver(make_player_document(money=400))
    for subject in ("Climb", "Bow"):
        driver.take_offer("hero", "study", subject=subject, instructor=3)
    assert pass_days(driver, 7, [4, 3]).skills == {"Climb": 1}


def test_instructor_is_paid_weekly_until_money_is_insufficient():
    driver = create_driver(make_player_document(skills={"Axe": 2}, money=450))
    driver.take_offer("hero", "study", subject="Axe", instructor=3)
    assert "fees come to 400P" in " ".join(driver.get_forecast(None, "pass-days", days=28).lines)
    student = pass_days(driver, 28, [3, 2])
    assert (student.money, student.skills, student.training.studies) == (50, {"Axe": 2}, ())


def test_failed_study_roll_can_be_retried():
    driver = create_driver(make_caster_document())
    driver.take_offer("hero", "study", subject="Climb")
    pass_days(driver, 7, [1])
    driver.retry_roll("hero", faces=[5], seat="Ann")
    assert driver.state["hero"].skills == {"Climb": 1}


@pytest.mark.parametrize(
    ("subject", "instructor", "major", "refusal"),
    [
        ("Axe", 0, 0, "cannot be self-taught"),
        ("Axe", 2, 0, "instructor above level 2"),
        ("Axe", 1, 0, "instructor above level 2"),
        ("Axe", 3, 0, ""),
        ("Minor Aggressive", 0, 0, ""),
        ("Major Passive", 3, 0, "university"),
        ("Major Passive", 4, 1, ""),
        ("Major Passive", 4, 2, "weaver of level 5"),
        ("Major Passive", 5, 2, ""),
    ],
)
def test_study_is_refused_without_required_instructor(subject, instructor, major, refusal):
    driver = create_driver(
        make_caster_document(skills={"Axe": 2}, advancement={"magic": {"major-passive": major}})
    )
    actual = driver.get_forecast("hero", "study", subject=subject, instructor=instructor).refusal
    assert refusal in actual
    assert bool(actual) == bool(refusal)


def test_house_study_has_no_attribute_bonus_and_major_house_stops_at_3():
    majors = {"magic": {"major-passive": 2}}
    driver = create_driver(make_caster_document(intelligence=9, money=1000, advancement=majors))
    driver.take_offer("hero", "study", subject="Major Passive", instructor=5)
    assert get_probabilities(driver.get_forecast(None, "pass-days", days=7)) == {
        "Hero reaches Major Passive 3": Fraction(5, 6)
    }
    assert pass_days(driver, 7, [2]).houses["Major Passive"] == 3
    with pytest.raises(TablekeepError, match="no choice"):
        driver.take_offer("hero", "study", subject="Major Passive", instructor=5)


def test_gm_override_waives_instructor_requirement():
    driver = create_driver(make_player_document(skills={"Axe": 2}, strength=8))
    driver.take_offer("hero", "study", subject="Axe", override=True)
    assert pass_days(driver, 7, [6]).skills == {"Axe": 3}


def test_training_raises_attribute_once_and_adjusts_health():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "study", subject="Climb")
    driver.take_offer("hero", "train", seat="Ann", attribute="strength")
    assert pass_days(driver, 27).attributes["strength"] == 5
    trained = pass_days(driver, 1)
    assert (trained.attributes["strength"], trained.health, trained.skills) == (6, 17, {})
    with pytest.raises(RefusalError, match="one rise"):
        driver.take_offer("hero", "train", attribute="strength")


def test_interrupted_training_has_no_effect():
    driver = create_driver(make_player_document())
    driver.take_offer("hero", "train", attribute="dexterity")
    pass_days(driver, 27)
    pass_days(driver, 1, pace="road")
    assert pass_days(driver, 28).attributes["dexterity"] == 5


@pytest.mark.parametrize(
    ("name", "expected_text"), [("dexterity", "past 8"), ("intelligence", "grants")]
)
def test_training_is_refused_for_intelligence_or_at_limit(name, expected_text):
    with pytest.raises(RefusalError, match=expected_text):
        create_driver(make_player_document(dexterity=8)).take_offer("hero", "train", attribute=name)


def test_gm_override_waives_training_limit_for_one_month():
    driver = create_driver(make_player_document(dexterity=8))
    driver.take_offer("hero", "train", attribute="dexterity", override=True)
    assert pass_days(driver, 28).attributes["dexterity"] == 9
    assert driver.get_forecast("hero", "train", attribute="dexterity").refusal


@pytest.mark.parametrize(("former", "months", "best"), [(10, 1, 8), (6, 4, 7)])
def test_lost_points_are_regained_up_to_former_score_or_8(former, months, best):
    driver = create_driver(make_player_document(charisma=former))
    driver.take_offer(None, "lower-attribute", who="hero", attribute="charisma", points=3)
    for _ in range(months):
        driver.take_offer("hero", "train", attribute="charisma")
        pass_days(driver, 28)
    assert driver.state["hero"].attributes["charisma"] == best
    assert driver.get_forecast("hero", "train", attribute="charisma").refusal


def test_study_defaults_to_allowed_subject():
    driver = create_driver(make_player_document(skills={"Sword": 2, "Climb": 1}))
    driver.take_offer("hero", "study", seat="Ann")
    assert driver.list_log_texts()[-1] == "Hero will study for Climb 2, alone."


@pytest.mark.parametrize(("population", "best_level"), [(99, 0), (100, 1), (9_999, 2), (20_000, 4)])
def test_population_of_the_scene_limits_instructors(population, best_level):
    driver = create_driver(make_player_document(money=1000))
    driver.place_tokens({})
    driver.take_offer(None, "edit-scene:test", population=population)
    options = driver.list_offers("hero", "Ann")["study"].fields[1].options
    assert [int(option.value) for option in options] == list(range(best_level + 1))
    with pytest.raises(RefusalError, match=f"this one has {population:,}"):
        driver.take_offer("hero", "study", subject="Climb", instructor=best_level + 1)
    driver.take_offer("hero", "study", subject="Climb", instructor=best_level)
    # A 4 is needed, and studying for level 1 costs 1.
    driver.take_offer(None, "pass-days", days=7, faces=[5 - best_level])
    assert driver.state["hero"].skills == {"Climb": 1}
