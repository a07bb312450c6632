"""A player's character who becomes able to fight is rolled into the fight in progress."""

import pytest

from tablekeep.table import Choice
from tests.support.tables import TableDriver

for_each_combat_game = pytest.mark.parametrize("game_name", ["arple", "arkana"])


def add_template_character(driver, seat, index):
    name = list(driver.context.content.characters)[index]
    driver.table.submit_choice(
        Choice("ready-made", values={"character": name}), driver.get_seat_id(seat)
    )
    return driver.state.characters[-1]


def create_table(game_name):
    driver = TableDriver(game_name)
    add_template_character(driver, "Ann", 0)
    driver.take_offer(None, "add-npc")
    return driver


def assert_joined(driver, character):
    assert character.id in driver.state.fight
    line = driver.table.log(driver.get_seat_id("Ann"), -1)[-1]
    assert line.text == f"{character.name} joins the fight."
    assert [(roll.roller_id, roll.purpose) for roll in line.throws] == [
        (character.id, "turn order")
    ]


@for_each_combat_game
def test_added_character_joins_without_taking_turn(game_name):
    driver = create_table(game_name)
    driver.take_offer(None, "start-fight")
    turn = driver.state.fight.turn
    assert_joined(driver, add_template_character(driver, "Bo", 1))
    assert driver.state.fight.turn == turn


@for_each_combat_game
def test_character_joins_after_sitting_out(game_name):
    driver = create_table(game_name)
    character = add_template_character(driver, "Bo", 1)
    driver.take_offer(character.id, "sit-out", seat="Bo")
    driver.take_offer(None, "start-fight")
    driver.take_offer(character.id, "sit-out", seat="Bo")
    assert_joined(driver, character)


@for_each_combat_game
def test_character_down_at_fight_start_joins_when_healed(game_name):
    driver = create_table(game_name)
    character = add_template_character(driver, "Bo", 1)
    driver.set_values(character.id, **{"health" if game_name == "arple" else "injury_points": 0})
    driver.take_offer(None, "start-fight")
    if game_name == "arple":
        driver.take_offer(character.id, "restore", amount="1d6")
    else:
        driver.take_offer(None, "heal", who=[character.id])
    assert_joined(driver, character)
