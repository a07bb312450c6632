import pytest

from tablekeep.reference import build_reference
from tablekeep.table.views.search_view import search_table
from tests.support.tables import TableDriver


def find_matches(driver, query, seat=None):
    return search_table(driver.table.vantage(driver.get_seat_id(seat)), query)


@pytest.mark.parametrize(
    ("game", "query", "topic"),
    [
        ("arple", "initiative", "Turn order"),
        ("arple", "hit points", "Health"),
        ("arkana", "Initiative", "Turn order"),
        ("arkana", "hit points", "Injury points"),
        ("apprentice", "initiative", "Challenges"),
        ("apprentice", "hit points", "Fate"),
    ],
)
def test_rules_search_knows_common_terms(game, query, topic):
    driver = TableDriver(game)
    reference = build_reference(driver.table.game, driver.context)
    assert reference.filter_entries(query).topics[0].name == topic


def test_gm_finds_actions_of_table_and_of_character():
    driver = TableDriver("arple")
    character_id = driver.add_character("samples/arple/guard.yaml")
    assert find_matches(driver, "random tab").offers[0].id == "draw"
    assert ("set", character_id) in [
        (o.id, o.actor) for o in find_matches(driver, "set values").offers
    ]


def test_player_finds_no_secret():
    driver = TableDriver("arple")
    driver.add_character("samples/arple/guard.yaml", seat="Ann")
    matches_before = find_matches(driver, "wolf", "Ann")
    driver.take_offer(None, "add-creature", creature="Wolf", hidden=True)
    driver.take_offer(None, "new-scene", name="Wolf den")
    gm_matches = find_matches(driver, "wolf")
    assert gm_matches.characters
    assert gm_matches.creatures
    assert gm_matches.scenes
    assert find_matches(driver, "wolf", "Ann") == matches_before
    assert not matches_before.creatures
