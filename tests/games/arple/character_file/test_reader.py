import pytest

from tablekeep.files.characters import load_character
from tablekeep.games.arple import GAME
from tests.support.arple import list_error_messages, make_player_document, parse_character
from tests.support.tables import SAMPLES_DIRECTORY


def get_derived_values(loaded):
    values = GAME.derive(loaded.character, loaded.context)
    return {name: value.value for name, value in values.items()}


@pytest.mark.parametrize(
    ("sample", "values"),
    [
        ("brenna", (50, 21, 6, 4, 4)),
        ("corvin", (47, 25, 7, 7, 4)),
        ("isaude", (50, 15, 1, 1, 1)),
        ("pell", (50, 13, 6, 4, 2)),
        ("tamsin", (50, 13, 2, 4, 0)),
        ("guard", (0, 17, 4, 4, 3)),
        ("raider", (0, 21, 5, 3, 2)),
    ],
)
def test_sample_derived_values_match_sample_comments(sample, values):
    loaded = load_character(SAMPLES_DIRECTORY / "arple" / f"{sample}.yaml")
    names = ("points_spent", "health", "attack_dice", "defence_dice", "armour")
    assert get_derived_values(loaded) == dict(zip(names, values, strict=True))
    assert len(loaded.notices) == (sample == "corvin")
    for value in GAME.derive(loaded.character, loaded.context).values():
        assert (
            sum(term.amount for term in value.terms if isinstance(term.amount, int)) == value.value
        )


def test_loosely_typed_file_equals_canonical_file():
    clean = make_player_document(
        "007",
        strength=8,
        skills={"Mace/Club": 3},
        traits=["The Go-To Guy", {"Specialisation": "Mace/Club"}],
        weapons=["Footman’s Mace", "Flail (Morning Star)"],
        armour="Leather Armour",
        gear={"Rope": 1},
        money=1200,
    )
    typed = (
        "Game: ARPLE\r\nname: 007\r\n"
        'Attributes: {STR: "8", int: 5, DEX: 5, Cha: 5, composure: 5}\r\n'
        "skills:\r\n  mace club: 3\r\n  Climb:\r\n"
        "traits: [go to guy, specialisation (mace/club)]\r\n"
        "weapons: [footman's mace, morning star]\r\n"
        "armor: leather armor\r\nshield:\r\ngear: Rope\r\nmoney: 1,200P\r\n"
    )
    assert list_error_messages(typed) == []
    assert parse_character(typed).character == parse_character(clean).character


@pytest.mark.parametrize(("strength", "level", "health"), [(5, 1, 15), (7, 3, 25), (1, 9, 7)])
def test_each_level_adds_half_of_strength_rounded_down(strength, level, health):
    assert (
        get_derived_values(parse_character(make_player_document(strength=strength, level=level)))[
            "health"
        ]
        == health
    )


def test_advancement_costs_no_points():
    advancement = {"attributes": {"strength": 1}, "skills": {"Axe": 3}, "traits": ["Die Hard"]}
    loaded = parse_character(make_player_document(skills={"Axe": 1}, advancement=advancement))
    assert loaded.character.skills == {"Axe": 4}
    assert loaded.character.has_trait("Die Hard")
    assert (get_derived_values(loaded)["points_spent"], get_derived_values(loaded)["health"]) == (
        27,
        17,
    )
