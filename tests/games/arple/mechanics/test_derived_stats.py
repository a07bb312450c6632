from tablekeep.games.arple import GAME
from tablekeep.games.arple.mechanics.derived_stats import compute_attribute
from tests.support.arple import (
    create_driver,
    make_player_document,
    parse_character,
)


def test_trait_modifier_cannot_lower_attribute_below_1():
    mutation = {"Mutation": {"detail": "Warts", "cost": 1, "modifiers": {"charisma": -9}}}
    loaded = parse_character(make_player_document(traits=[mutation]))
    assert compute_attribute(loaded.character, loaded.context, "charisma").value == 1


def test_breakdown_names_modifying_trait():
    driver = create_driver(make_player_document(traits=["Body Building"]))
    terms = GAME.derive(driver.state["hero"], driver.context)["health"].terms
    assert [str(term) for term in terms] == [
        "2 × Strength 5 +10",
        "Everyone +5",
        "Body Building +4",
    ]
