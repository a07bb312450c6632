"""Any action can be undone or amended while no later one depends on it."""

import pytest

from tablekeep.table import Choice
from tablekeep.table.engine.errors import DependentActionError, StaleCommandError
from tests.support.arple import create_driver, make_player_document
from tests.support.arple_fights import ArpleFightDriver, make_npc_document, make_swordsman_document


@pytest.fixture
def driver():
    return create_driver(make_player_document(), make_player_document("Other"))


def get_last_line_id(driver):
    return driver.table.log()[-1].id


def list_health(driver):
    return [character.health for character in driver.state.characters]


def test_earlier_action_is_undone_and_redone_alone(driver):
    driver.take_offer("hero", "hurt", amount="3")
    line_id = get_last_line_id(driver)
    driver.take_offer("other", "hurt", amount="1d6", faces=[4])
    with driver.script_dice([]):
        driver.table.undo(line=line_id)
    assert list_health(driver) == [15, 11]
    with pytest.raises(StaleCommandError, match="already undone"):
        driver.table.undo(line=line_id)
    driver.redo_action()
    assert list_health(driver) == [12, 11]


def test_earlier_action_is_amended_on_its_own_dice(driver):
    driver.take_offer("hero", "hurt", amount="1d6", faces=[3])
    action_id = driver.table.history.undo_target.id
    driver.take_offer("other", "hurt", amount="1")
    with driver.script_dice([]):
        driver.table.amend_action(Choice("hurt", "hero", {"amount": "1d6+2"}), action_id=action_id)
    assert list_health(driver) == [10, 14]


def test_refusal_names_the_action_that_changed_the_same_value(driver):
    driver.take_offer("hero", "hurt", amount="3")
    line_id = get_last_line_id(driver)
    driver.take_offer("hero", "hurt", amount="2")
    with pytest.raises(DependentActionError, match="“Hero: .*takes 2.* depends on that"):
        driver.table.undo(line=line_id)
    assert list_health(driver) == [10, 15]


def test_action_that_only_read_a_value_depends_on_it(driver):
    driver.set_values("hero", strength=9)
    line_id = get_last_line_id(driver)
    driver.take_offer("hero", "attribute", faces=[4, 4])
    assert "passes" in driver.list_log_texts()[-1]
    with pytest.raises(DependentActionError, match="passes"):
        driver.table.undo(line=line_id)


def test_player_move_neither_hides_the_last_attack_nor_clears_redo():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.place_tokens({"hero": (1, 1), fight.foe: (2, 1)})
    fight.attack_foe(6, 1, 1, 4)
    damage = fight.get_damage_taken(fight.foe)
    fight.take_offer("hero", "move-token", seat="Ann", x=1, y=2)
    fight.undo_action()
    assert (fight.get_damage_taken(fight.foe), damage > 0) == (0, True)
    fight.take_offer("hero", "move-token", seat="Ann", x=2, y=2)
    fight.redo_action()
    assert fight.get_damage_taken(fight.foe) == damage
    assert fight.table.vantage().scene.tokens["hero"] == (2, 2)
