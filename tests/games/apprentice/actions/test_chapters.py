import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.state import Stats


def test_zero_attribute_puts_apprentice_out_and_gm_explains(driver):
    mia = driver.add_apprentice("Mia", 1, 4, 2, fate=0)
    driver.pose_challenge(6)
    driver.take_offer(mia, "help:1")
    driver.take_offer(mia, "attempt:1", faces=[1])
    assert list(GAME.offers(driver.get_view_context("Bo"), driver.state[mia])) == []
    assert driver.state.get_challenge(1).helper_ids == ()
    assert not driver.state.ended
    driver.take_offer(None, f"explain:{mia}", text="Eaten by the goat, briefly.")
    status = driver.get_status(mia, "Ann")
    assert (status.down, status.subtitle) == (True, "Eaten by the goat, briefly.")
    assert GAME.stage(driver.get_view_context("Ann")).waiting == ()


def test_chapter_ends_when_all_are_out_and_next_restores_stats(driver):
    driver.set_values("jack", fate=0, body=1, mind=1)
    driver.fail_attempt()
    assert driver.state.ended
    assert driver.state.challenges == ()
    assert driver.list_offers()["pose"].refusal
    driver.take_offer(None, "begin-chapter", title="The Morning After")
    assert driver.state["jack"].current_stats == Stats(3, 2, 2, 5)
    assert GAME.stage(driver.get_view_context("Ann")).title == "Chapter 2: The Morning After"


def test_chapter_ends_when_last_active_member_is_removed_or_set_to_zero(driver):
    mia = driver.add_apprentice("Mia", 1, 4, 2)
    driver.set_values(mia, body=0)
    assert not driver.state.ended
    driver.take_offer("jack", "remove")
    assert driver.state.ended
    driver.undo_action()
    driver.set_values("jack", soul=0)
    assert driver.state.ended


def test_second_chapter_is_refused_without_career_option(driver):
    assert driver.context.is_option_enabled("career")
    one_shot_driver = type(driver)(career=False)
    one_shot_driver.take_offer(None, "end-chapter")
    with pytest.raises(TablekeepError, match="only one chapter"):
        one_shot_driver.take_offer(None, "begin-chapter")


@pytest.mark.parametrize(
    ("attribute", "expected_text"), [("body", "bed"), ("mind", "muddled"), ("soul", "Hiding")]
)
def test_default_dropout_reason_matches_lost_attribute(driver, attribute, expected_text):
    driver.set_values("jack", **{"body": 1, "mind": 1, "soul": 1, attribute: 0})
    assert expected_text in driver.list_offers()["explain:jack"].fields[0].default
