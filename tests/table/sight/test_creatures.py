"""Creatures appearing and going out of sight."""

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.maps import add_monster, build_view, create_dungeon_driver


@pytest.fixture
def driver():
    driver = create_dungeon_driver()
    driver.ogre = add_monster(driver, "Ogre", 10, 3)
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=6, y=3)
    return driver


def use_door(driver):
    driver.take_offer(driver.hero, "use-door", seat="Ann")


def start_fight(driver):
    driver.take_offer(None, "start-fight-in-sight")
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[-1].value)


def test_opening_a_door_reveals_those_in_sight_and_offers_their_fight(driver):
    add_monster(driver, "Lurker", 11, 3, hidden=True)
    add_monster(driver, "Dragon", 15, 3)
    assert "Ogre" not in driver.serialize_views("Ann")
    assert "start-fight-in-sight" not in driver.list_offers()
    use_door(driver)
    assert driver.list_log_texts("Ann")[-1] == "Enter Ogre."
    (offer,) = (offer for offer in build_view(driver).gm_offers if offer.urgent)
    assert (offer.id, offer.detail, offer.fields) == ("start-fight-in-sight", "In sight: Ogre", ())
    start_fight(driver)
    assert set(driver.state.fight.fighters) == {driver.hero, driver.ogre}
    assert not [name for name in ("Lurker", "Dragon") if name in driver.serialize_views("Ann")]


def test_undoing_the_door_hides_the_creature_and_redo_shows_it(driver):
    use_door(driver)
    driver.undo_action()
    assert driver.ogre not in build_view(driver, "Ann").cards
    driver.redo_action()
    assert driver.ogre in build_view(driver, "Ann").map.tokens


def test_fighter_out_of_sight_stays_in_the_fight_and_leaves_the_players_view(driver):
    use_door(driver)
    start_fight(driver)
    driver.take_offer(None, "give-turn", who=driver.ogre)
    line_count = len(driver.list_log_texts("Ann"))
    driver.take_offer(driver.ogre, "move-token", x=7, y=6)
    view = build_view(driver, "Ann")
    assert (view.fight.order, view.fight.turn, view.roster) == ((driver.hero,), "", (driver.hero,))
    assert list(view.map.tokens) == [driver.hero]
    assert build_view(driver).cards[driver.ogre].out_of_sight
    with pytest.raises(InvalidChoiceError, match="not on offer"):
        driver.take_offer(driver.hero, f"attack:{driver.ogre}", seat="Ann")
    driver.take_offer(driver.ogre, "end-turn")
    assert "Ogre" not in " ".join(driver.list_log_texts("Ann")[line_count:])
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=7, y=3)
    assert driver.ogre in build_view(driver, "Ann").fight.order


def test_creature_that_appears_during_a_fight_joins_it(driver):
    goblin = add_monster(driver, "Goblin", 7, 6)
    use_door(driver)
    start_fight(driver)
    assert goblin not in driver.state.fight
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=7, y=3)
    assert goblin in driver.state.fight
    driver.undo_action()
    assert driver.state[goblin].hidden


def test_creature_glimpsed_on_the_way_is_announced_and_then_out_of_sight(driver):
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=6, y=1)
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=6, y=6)
    assert driver.list_log_texts("Ann")[-1] == "Enter Ogre."
    assert driver.state[driver.ogre].out_of_sight


def test_hidden_by_gm_stays_hidden_until_set_to_appear(driver):
    use_door(driver)
    driver.take_offer(driver.ogre, "hide")
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=8, y=3)
    assert driver.state[driver.ogre].hidden
    driver.take_offer(driver.ogre, "appear-on-sight")
    assert driver.list_log_texts("Ann")[-1] == "Enter Ogre."


def test_revealing_a_creature_behind_a_wall_does_not_announce_it(driver):
    driver.take_offer(None, "reveal")
    assert not driver.state[driver.ogre].hidden
    assert "Ogre" not in driver.serialize_views("Ann")


def test_npc_added_while_exploring_is_announced_only_when_placed_in_sight(driver):
    driver.take_offer(None, "add-creature", creature="Wolf")
    assert "Wolf" not in driver.serialize_views("Ann")
    driver.take_offer(None, "place:keep", characters=["npc--wolf"], x=3, y=3)
    assert driver.list_log_texts("Ann")[-1] == "Enter Wolf."


def test_renamed_creature_appears_without_its_former_name(driver):
    driver.take_offer(driver.ogre, "rename", name="Old woman")
    driver.take_offer(driver.ogre, "move-token", x=3, y=3)
    assert driver.list_log_texts("Ann")[-1] == "Enter Old woman."
    assert "ogre" not in driver.serialize_views("Ann").lower()


def test_creature_in_darkness_is_seen_only_when_lit_or_adjacent(driver):
    driver.take_offer(None, "lighting:keep", lighting="dark")
    use_door(driver)
    assert driver.state[driver.ogre].hidden
    driver.take_offer(None, "add-light:keep", at="11,3", radius=2)
    assert driver.ogre in build_view(driver, "Ann").cards
    driver.take_offer(None, "erase-wall:keep", at="11,3")
    assert driver.ogre not in build_view(driver, "Ann").cards
    driver.take_offer(driver.ogre, "move-token", x=7, y=3)
    assert driver.ogre in build_view(driver, "Ann").cards


def test_scene_text_that_names_an_unseen_creature_is_still_read_aloud(driver):
    driver.take_offer(None, "reveal")
    driver.table.add_scene("Yard")
    driver.take_offer(driver.ogre, "take-along")
    driver.take_offer(None, "edit-scene:yard", text="Ogre tracks lead east.")
    driver.take_offer(None, "show-scene:yard")
    assert driver.list_log_texts("Ann")[-1] == "Ogre tracks lead east."
    assert driver.ogre not in build_view(driver, "Ann").cards
    driver.take_offer(None, "reveal")
    assert driver.ogre in build_view(driver, "Ann").cards


def test_copies_are_numbered_in_the_order_in_which_they_appear(driver):
    line = "Goblin x4:" + driver.table.game.npc_example.partition(":")[2]
    ids = driver.table.add(line, on_sight=True)
    for goblin_id, square in zip(ids, [(15, 2), (15, 4), (9, 3), (11, 3)], strict=True):
        driver.take_offer(goblin_id, "move-token", x=square[0], y=square[1])
    state_before = driver.state
    use_door(driver)
    assert driver.list_log_texts("Ann")[-1] == "Enter Ogre, Goblin 1 and Goblin 2."
    assert [driver.state[goblin_id].name for goblin_id in ids] == [f"Goblin {n}" for n in "1234"]
    squares = driver.table.vantage().scene.tokens
    assert [squares[goblin_id] for goblin_id in ids] == [(9, 3), (11, 3), (15, 2), (15, 4)]
    assert "goblin-3" not in driver.serialize_views("Ann")
    driver.undo_action()
    assert driver.state == state_before
    assert driver.table.vantage().scene.tokens[ids[0]] == (15, 2)
