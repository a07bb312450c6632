import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.maps import (
    RAIDER,
    build_view,
    create_crypt_driver,
    get_token_squares,
)


def test_gm_move_is_not_logged_but_its_undo_is():
    driver = create_crypt_driver()
    log = driver.list_log_texts("Bo")
    driver.take_offer(driver.brenna, "move-token", x=3, y=3)
    assert driver.list_log_texts("Bo") == log
    driver.undo_action()
    assert get_token_squares(driver, "Bo") == {driver.brenna: (2, 2)}
    assert driver.list_log_texts("Bo") == [*log, "The GM undoes: “Brenna Oakarm moves.”"]


def test_undo_of_move_under_fog_is_logged_only_for_the_gm():
    driver = create_crypt_driver()
    driver.take_offer(driver.brenna, "move-token", seat="Ann", x=12, y=3)
    views_before = driver.serialize_views("Bo")
    driver.take_offer(driver.brenna, "move-token", x=13, y=3)
    driver.undo_action()
    assert driver.list_log_texts()[-1] == "The GM undoes: Brenna Oakarm: Move."
    assert driver.serialize_views("Bo") == views_before


def test_move_logs_warning_and_is_undone_in_one_step():
    driver = create_crypt_driver()
    driver.take_offer(None, "lift-fog:crypt")
    driver.take_offer(None, "start-fight")
    before = driver.table.history.world
    assert driver.brenna in build_view(driver, "Ann").rings
    assert driver.brenna not in build_view(driver, "Bo").rings
    driver.take_offer(driver.brenna, "move-token", seat="Ann", x=19, y=2)
    assert get_token_squares(driver, "Bo")[driver.brenna] == (19, 2)
    assert "17 squares" in driver.list_log_texts("Ann")[-1]
    driver.table.undo(line=driver.table.log()[-1].id)
    assert driver.table.history.world == before


def test_player_can_move_only_controlled_tokens_on_shown_scene():
    driver = create_crypt_driver()
    for actor, offer in [
        (driver.raider, "move-token"),
        (driver.brenna, "move-token:crypt"),
        (None, "lift-fog:crypt"),
        (None, "place:crypt"),
        (None, "new-scene"),
    ]:
        with pytest.raises(InvalidChoiceError, match="not on offer"):
            driver.take_offer(actor, offer, seat="Ann")
    with pytest.raises(InvalidChoiceError, match="from 0 to 19"):
        driver.take_offer(driver.brenna, "move-token", seat="Ann", x=20)


def test_group_is_placed_around_square():
    driver = create_crypt_driver()
    group = [driver.add_character(RAIDER) for _ in range(4)]
    driver.take_offer(None, "place:crypt", characters=group, x=2, y=2)
    assert {get_token_squares(driver)[character_id] for character_id in group} == {
        (2, 1),
        (1, 2),
        (3, 2),
        (2, 3),
    }


def test_group_placement_ignores_hidden_tokens():
    driver = create_crypt_driver()
    placed_id, unplaced_id = (driver.add_character(RAIDER, hidden=True) for _ in range(2))
    driver.take_offer(placed_id, "move-token", x=5, y=5)
    driver.take_offer(None, "place:crypt", characters=[unplaced_id, driver.raider], x=5, y=5)
    assert get_token_squares(driver, "Ann")[driver.raider] == (5, 5)
    assert get_token_squares(driver)[unplaced_id] == (5, 4)


def test_attack_can_be_amended_after_token_move():
    driver = create_crypt_driver()
    x, y = driver.get_token_square(driver.brenna)
    driver.take_offer(driver.raider, "move-token", x=x + 1, y=y)
    driver.take_offer(None, "start-fight", faces=[1, 6])
    attack = driver.raider, f"attack:{driver.brenna}"
    driver.take_offer(*attack, faces=[1] * 9)
    driver.take_offer(driver.raider, "move-token", x=x + 2, y=y)
    driver.amend_action(*attack, faces=[6, 10], modifier=1)
    assert driver.state[driver.brenna].health == 21 - (10 - 4)
    assert get_token_squares(driver)[driver.raider] == (x + 2, y)
