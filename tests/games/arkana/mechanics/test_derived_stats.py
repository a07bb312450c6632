from tablekeep.files.characters import load_character
from tablekeep.games.arkana import GAME
from tests.support.tables import SAMPLES_DIRECTORY


def test_sample_character_has_expected_derived_values():
    odo = load_character(SAMPLES_DIRECTORY / "arkana/odo.yaml")
    derived = {
        name: breakdown.value for name, breakdown in GAME.derive(odo.character, odo.context).items()
    }
    assert derived == {
        "run": 55,
        "trot": 40,
        "jog": 25,
        "walk": 15,
        "fastest_pace": "trot",
        "actions": 1,
        "injury_points": 51,
        "hearing": 11,
        "smell": 11,
        "arkana": 1,
        "luck_modifier": 5,
        "luck_bonus": 1,
        "day_vision": 120,
        "night_vision": 30,
        "protection": 0,
    }
    assert odo.notices == ()


def test_load_includes_weapons_armour_and_item_counts(derive_values):
    load = {"weapons": "Sword", "armour": "Leather"}
    for count, pace in ((80, "run"), (81, "trot")):
        nails = {"name": "Nail", "weight": 0.1, "count": count}
        assert derive_values(**load, carrying=[nails])["fastest_pace"] == pace


def test_racial_modifiers_apply_to_derived_values(derive_values):
    values = derive_values(race="gifted human", INT=51, carrying=[{"name": "Sack", "weight": 21}])
    assert (values["arkana"], values["injury_points"], values["fastest_pace"]) == (1, 40, "trot")


def test_racial_modifier_cannot_lower_score_below_one(derive_values):
    assert derive_values(race="Gifted human", HEA=8)["injury_points"] == 1
