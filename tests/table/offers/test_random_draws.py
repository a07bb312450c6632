import random

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.rules.random_tables import expand_entry
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.rules.state import NEUTRAL
from tests.support.tables import TableDriver

GAMES = ["arple", "arkana", "apprentice"]


def make_driver(game, *tables):
    driver = TableDriver(game)
    driver.table.add_pack({"game": game, "name": "Tables", "tables": list(tables)})
    return driver


def test_entry_rolls_dice_and_draws_on_other_tables():
    driver = make_driver(
        "arple",
        {"name": "Road", "entries": ["[[1d4+1]] [[ birds ]] on a gibbet"]},
        {"name": "Birds", "entries": ["crows", "[[2d6]]-legged hens"]},
    )
    driver.take_offer(None, "draw", table="Road", faces=[3, 2, 1, 2])
    assert driver.list_log_texts()[-1] == "Road: 4 3-legged hens on a gibbet"
    assert "hens" not in driver.serialize_views("Ann")


def test_unknown_table_stays_as_written_and_gm_is_told():
    driver = make_driver("arple", {"name": "Road", "entries": ["Meet [[Nmes]]"]})
    driver.take_offer(None, "draw", table="Road")
    result, problem = driver.list_log_texts()[-2:]
    assert result == "Road: Meet [[Nmes]]"
    assert "“Names”" in problem


def test_cycle_of_tables_is_refused():
    driver = make_driver("arple", {"name": "Echo", "entries": ["[[Echo]] [[Echo]]"]})
    with pytest.raises(TablekeepError, match="limit of 100 rolls and tables at “Echo”"):
        driver.take_offer(None, "draw", table="Echo")


def test_person_is_secret_until_added_as_npc():
    driver = make_driver("arple", {"name": "Quay", "gives": "npc", "entries": ["Mara, chandler"]})
    views_before = driver.serialize_views("Ann")
    driver.take_offer(None, "draw", table="Quay")
    assert driver.serialize_views("Ann") == views_before
    driver.take_offer(None, "use-draw")
    (npc,) = driver.state.characters
    assert (npc.name, npc.description, npc.side) == ("Mara", "chandler", NEUTRAL)
    assert "use-draw" not in driver.list_offers()


@pytest.mark.parametrize(("game", "money"), [("arple", "1,200P"), ("arkana", "1200 coins")])
def test_result_becomes_loot_pile(game, money):
    entry = f"{money}; 3 x torch; 5; 2 left boots"
    driver = make_driver(game, {"name": "Sack", "gives": "loot", "entries": [entry]})
    driver.take_offer(None, "draw", table="Sack")
    driver.take_offer(None, "use-draw")
    (pile,) = driver.table.history.world.containers
    assert pile.contents.money == 1205
    assert [str(stack) for stack in pile.contents.items] == ["3 × Torch", "2 left boots"]


def test_decimal_amount_of_money_is_an_error():
    driver = make_driver("arple", {"name": "Sack", "gives": "loot", "entries": ["2,50P"]})
    driver.take_offer(None, "draw", table="Sack")
    with pytest.raises(TablekeepError, match="“2,50” is not a whole amount"):
        driver.take_offer(None, "use-draw")


def test_result_becomes_prepared_challenge():
    entry = "Catch the goose (Mind [[1d3+3]]). It has the key."
    driver = make_driver("apprentice", {"name": "Yard", "gives": "challenge", "entries": [entry]})
    driver.take_offer(None, "draw", table="Yard", faces=[2])
    driver.take_offer(None, "use-draw")
    (challenge,) = driver.state.prepared
    assert (challenge.name, challenge.attribute) == ("Catch the goose", "mind")
    assert (challenge.difficulty, challenge.description) == (5, "It has the key.")


@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_entry_expands_and_goes_into_play(game):
    driver, rng = TableDriver(game), random.Random(1)
    content, inventory = driver.context.content, driver.table.game.inventory
    dice = create_dice_source(lambda sides: rng.randint(1, sides))
    for table in content.tables.values():
        for entry in table.entries:
            text = expand_entry(dice, content.tables, entry, pytest.fail)
            if table.gives != "text":
                driver.take_offer(None, "draw", table=table.name)
                driver.take_offer(None, "use-draw", text=text)
                for pile in driver.table.history.world.containers if inventory.wallet else ():
                    for stack in pile.contents.items:
                        assert inventory.find_listing(content, stack.name), stack
                driver.undo_action()
