"""Tokens among walls and doors."""

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError
from tests.support.maps import add_monster, build_view, create_dungeon_driver, get_token_squares


@pytest.fixture
def driver():
    return create_dungeon_driver()


def walk_to(driver, x, y):
    driver.take_offer(driver.hero, "move-token", seat="Ann", x=x, y=y)


@pytest.mark.parametrize("goal", [(7, 2), (7, 3), (0, 0), (15, 3)])
def test_walls_stop_a_player_but_not_the_gm(driver, goal):
    walk_to(driver, 6, 3)
    with pytest.raises(RefusalError, match="no open way"):
        walk_to(driver, *goal)
    driver.take_offer(driver.hero, "move-token", x=goal[0], y=goal[1])
    assert get_token_squares(driver, "Ann") == {driver.hero: goal}


def test_player_cannot_walk_to_an_unseen_square_even_if_a_way_exists(driver):
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    with pytest.raises(RefusalError, match="no open way"):
        walk_to(driver, 8, 6)
    walk_to(driver, 8, 3)
    walk_to(driver, 8, 6)
    assert get_token_squares(driver) == {driver.hero: (8, 6)}


def test_walk_stops_at_a_door_that_was_closed_out_of_sight(driver):
    driver.take_offer(None, "add-wall:keep", points="4,1 4,6")
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="open")
    for square in (4, 6), (6, 3), (9, 3), (2, 2):
        walk_to(driver, *square)
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="closed")
    walk_to(driver, 9, 3)
    assert get_token_squares(driver) == {driver.hero: (6, 3)}


def test_player_cannot_pass_a_wall_by_leaving_the_map(driver):
    driver.take_offer(driver.hero, "lift-token", seat="Ann")
    with pytest.raises(RefusalError, match="party can reach"):
        walk_to(driver, 15, 3)
    walk_to(driver, 3, 3)
    assert get_token_squares(driver) == {driver.hero: (3, 3)}


def test_door_is_usable_only_from_beside_it_and_shows_its_lock_when_tried(driver):
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="locked")
    with pytest.raises(InvalidChoiceError, match="not on offer"):
        driver.take_offer(driver.hero, "use-door", seat="Ann", door=driver.door)
    walk_to(driver, 6, 4)
    (door,) = build_view(driver, "Ann").map.doors
    assert (door.state, door.actor_id) == ("closed", driver.hero)
    driver.take_offer(driver.hero, "use-door", seat="Ann", door=door.id)
    assert driver.list_log_texts("Ann")[-1].endswith("tries a door. It is locked.")
    assert build_view(driver, "Ann").map.doors[0].state == "locked"
    driver.take_offer(None, "edit-door:keep", door=driver.door, state="closed")
    driver.take_offer(driver.hero, "use-door", seat="Ann")
    assert build_view(driver, "Ann").map.doors[0].state == "open"


def test_enemy_in_a_doorway_blocks_the_way_and_the_shaded_squares(driver):
    walk_to(driver, 6, 3)
    driver.take_offer(driver.hero, "use-door", seat="Ann")
    add_monster(driver, "Guard", 7, 3)
    driver.take_offer(None, "start-fight-in-sight")
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[-1].value)
    reach = build_view(driver, "Ann", selected_id=driver.hero).map.reach
    assert max(area.right for area in reach.areas) == 7
    with pytest.raises(RefusalError, match="enemy is in the way"):
        walk_to(driver, 9, 3)


def test_undoing_an_open_door_takes_back_the_walk_through_it(driver):
    walk_to(driver, 6, 3)
    driver.take_offer(driver.hero, "use-door", seat="Ann")
    walk_to(driver, 10, 3)
    driver.undo_action()
    assert get_token_squares(driver) == {driver.hero: (6, 3)}


def test_group_is_placed_within_the_room_and_moves_together(driver):
    ids = driver.table.add("Rat x8:" + driver.table.game.npc_example.partition(":")[2], hidden=True)
    driver.take_offer(None, "place:keep", characters=ids, x=7, y=1)
    squares = get_token_squares(driver)
    assert all(squares[i].x >= 7 and squares[i].y >= 1 for i in ids)
    driver.take_offer(None, "move-tokens:keep", characters=ids, dx=2, dy=1)
    assert [get_token_squares(driver)[i] for i in ids] == [
        (squares[i].x + 2, squares[i].y + 1) for i in ids
    ]
    with pytest.raises(InvalidChoiceError, match="off the map"):
        driver.take_offer(None, "move-tokens:keep", characters=ids, dy=-5)
