from dataclasses import replace

from tablekeep.files.characters import build_character_document, read_character, write_character
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.apprentice import GAME


def read_text(text):
    return read_character(parse_document(text.encode()), GAME, build_rules_context(GAME))


def test_harm_fate_and_extra_points_round_trip(driver):
    driver.set_values("jack", fate=0, mind=1, age=40, **{"full-body": 6})
    driver.take_offer("jack", "rewrite", seat="Ann", details="A hat\n\nA cat", family="Many.")
    jack = driver.state["jack"]
    assert (jack.details, jack.answers["family"]) == (("A hat", "A cat"), "Many.")
    assert (
        replace(read_text(write_character(jack, GAME, driver.context)).character, id="jack") == jack
    )


def test_spell_permission_round_trips(driver):
    driver.take_offer(None, "allow-spell", who="jack")
    reloaded = driver.add_character(
        build_character_document(driver.state["jack"], GAME, driver.context)
    )
    assert driver.state[reloaded].may_cast
