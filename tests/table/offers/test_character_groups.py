"""What the token card and the target picker use, which is the same in every game with fights."""

import pytest

from tablekeep.files.characters import read_character
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.views.table_view import Subscription, build_view
from tests.support.tables import TableDriver

NPC_LINES = {
    "arple": "Rat x3: health 20, token-size 2",
    "arkana": "Rat x3: injury points 20, token-size 2",
}


@pytest.fixture(params=NPC_LINES)
def driver(request):
    driver = TableDriver(request.param)
    driver.take_offer(None, "ready-made", seat="Ann")
    driver.take_offer(None, "add-npc", line=NPC_LINES[request.param])
    driver.hero, *driver.rats = (character.id for character in driver.state.characters)
    return driver


def list_wound_levels(driver):
    return [driver.get_status(rat, "Ann").wound_level for rat in driver.rats]


def test_players_see_wound_level_after_group_damage_and_healing(driver):
    driver.take_offer(None, "damage", who=driver.rats[:2], dice="1d10", faces=[9])
    driver.take_offer(None, "damage", who=driver.rats[:1], dice="1")
    assert list_wound_levels(driver) == ["badly hurt", "hurt", ""]
    assert driver.get_status(driver.rats[0], "Ann").bars == ()
    driver.take_offer(None, "heal", who=driver.rats, dice="9")
    assert list_wound_levels(driver) == ["hurt", "", ""]


def test_typed_condition_is_added_saved_and_removed(driver):
    driver.take_offer(None, "afflict", who=driver.rats, custom="soaked", turns=0)
    game, rat = driver.table.game, driver.state[driver.rats[0]]
    document = {"game": game.name, "name": "Rat", **game.write_character(rat, driver.context)}
    loaded = read_character(document, game, driver.context).character
    assert (loaded.has_condition("Soaked"), loaded.token_size) == (True, 2)
    driver.take_offer(None, "lift", who=[driver.hero, *driver.rats[:2]], condition="Soaked")
    cards = build_view(driver.table, "gm", Subscription()).cards
    assert [cards[rat].conditions for rat in driver.rats] == [(), (), ("Soaked",)]


@pytest.mark.parametrize("name", ["?!", "x" * 150])
def test_invalid_condition_name_is_rejected(driver, name):
    with pytest.raises(InvalidChoiceError, match="needs a letter or a digit, and at most"):
        driver.take_offer(None, "afflict", who=driver.rats, custom=name)


def test_pack_condition_is_offered(driver):
    pack = driver.upload_file({"name": "Hexes", "conditions": [{"name": "Hexed"}]})
    driver.take_offer(None, "add-pack", files=[pack])
    driver.take_offer(None, "afflict", who=driver.rats[:1], condition="Hexed", turns=0)
    assert [tag.text for tag in driver.get_status(driver.rats[0], "Ann").tags] == ["Hexed"]


@pytest.mark.parametrize("offer_id", ["hide-characters", "remove-characters"])
def test_group_leaves_in_one_undoable_action(driver, offer_id):
    driver.take_offer(None, "start-fight")
    state = driver.state
    driver.take_offer(None, offer_id, characters=driver.rats[:2])
    visible_ids = [character.id for character in driver.get_view_context("Ann").visible]
    assert visible_ids == [driver.hero, driver.rats[2]]
    assert set(driver.state.fight.fighters) == set(visible_ids)
    driver.undo_action()
    assert driver.state == state


def test_removal_does_not_name_hidden_character(driver):
    driver.take_offer(driver.rats[0], "hide")
    driver.take_offer(None, "remove-characters", characters=driver.rats[:2])
    assert driver.list_log_texts("Ann")[-1] == "Exit Rat 2."


def test_offer_list_has_distance_to_each_placed_target(driver):
    driver.take_offer(None, "start-fight")
    driver.place_tokens({driver.hero: (9, 9), driver.rats[0]: (2, 2), driver.rats[1]: (12, 9)})
    view = build_view(driver.table, driver.get_seat_id("Ann"), Subscription())
    assert view.offers[driver.hero].distances == {driver.rats[0]: 6, driver.rats[1]: 3}
