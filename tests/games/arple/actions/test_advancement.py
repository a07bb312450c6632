from tablekeep.files.characters import write_character
from tablekeep.games.arple import GAME
from tests.support.arple import (
    create_driver,
    make_caster_document,
    make_player_document,
    parse_character,
)


def test_character_file_stays_valid_after_awards():
    driver = create_driver(
        make_caster_document(strength=7, intelligence=9, skills={"Sword": 4, "Climb": 1}), points=50
    )
    driver.take_offer(None, "award-level", who=["hero"])
    driver.take_offer(None, "award-intelligence", who="hero")
    driver.take_offer(None, "award-mana", who="hero", points=2)
    driver.set_values("hero", dexterity=9, **{"skill-bow": 5})
    reloaded = parse_character(write_character(driver.state["hero"], GAME, driver.context))
    assert reloaded.problems == ()
    character = reloaded.character
    assert (character.level, character.health, character.max_mana) == (2, 22, 4)
    assert (character.attributes["intelligence"], character.skills["Bow"]) == (10, 5)


def test_level_award_defaults_to_no_recipients():
    driver = create_driver(make_player_document(), make_player_document("Other"))
    assert driver.list_offers()["award-level"].fields[0].default == ()
