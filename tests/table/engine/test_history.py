"""Actions, questions, undo, amend and retry, mostly on the example game."""

from dataclasses import replace

import pytest
import tumble

from tablekeep.dice import DiceError
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.offers import Forecast
from tablekeep.table import Choice, Table
from tests.support.tables import TableDriver


def get_cheers(driver, character_id="zita"):
    return driver.state[character_id].cheers


def test_answer_resumes_action_with_same_faces(driver):
    driver.take_offer("zita", "stunt", faces=[5, 6], seat="Ann")
    assert driver.pending.question.text == "Does Zita risk an encore?"
    assert get_cheers(driver) == 0
    driver.answer_question("yes", faces=[4], seat="Ann")
    assert get_cheers(driver) == 4
    line = driver.table.log()[-1]
    assert [[die.face for die in roll.dice] for roll in line.throws] == [[5, 6], [4]]


def test_pending_question_survives_reopening(driver):
    driver.take_offer("zita", "stunt", faces=[5, 1], seat="Ann")
    driver.table.close()
    driver.table = Table.open(driver.table.database.path)
    driver.answer_question("no", faces=[], seat="Ann")
    assert get_cheers(driver) == 1


def test_only_owner_and_gm_can_read_or_answer_question(driver):
    driver.take_offer("zita", "stunt", faces=[5, 1], seat="Ann")
    assert "risk an encore" in driver.serialize_views("Ann")
    assert "risk an encore" not in driver.serialize_views("Bo")
    with pytest.raises(InvalidChoiceError, match="no question for you"):
        driver.answer_question("yes", seat="Bo")
    with pytest.raises(InvalidChoiceError, match="no longer open"):
        driver.table.answer("yes", question="an earlier one")
    driver.answer_question("Bow")
    assert driver.table.log()[-1].author == "GM, for Zita"


def test_undo_reverses_action_with_its_answers_and_keeps_chat(driver):
    driver.take_offer("zita", "stunt", faces=[5, 5])
    driver.table.say("Go on!", driver.get_seat_id("Bo"))
    driver.answer_question("yes", faces=[6])
    driver.undo_action()
    assert (get_cheers(driver), driver.pending) == (0, None)
    assert driver.list_log_texts("Bo")[-2:] == ["Go on!", "The GM undoes: “Zita earns 4 cheers.”"]
    driver.redo_action()
    assert get_cheers(driver) == 4
    assert "Zita earns 4 cheers." in driver.list_log_texts("Bo")


def test_new_action_clears_redo_stack(driver):
    driver.set_values("zita", cheers=3)
    driver.undo_action()
    driver.set_values("ilo", cheers=1)
    with pytest.raises(InvalidChoiceError, match="nothing to redo"):
        driver.redo_action()


def test_amend_keeps_faces_and_rolls_only_missing_dice(driver):
    driver.take_offer("zita", "stunt", faces=[6, 1])
    driver.answer_question("no")
    driver.amend_action("zita", "stunt", faces=[5], help=1)
    assert get_cheers(driver) == 2
    driver.amend_action("zita", "stunt", faces=[])
    assert get_cheers(driver) == 1
    driver.amend_action("zita", "stunt", faces=[], help=1)
    assert [text for text in driver.list_log_texts() if text.startswith("Zita")] == [
        "Zita earns 2 cheers."
    ]
    driver.undo_action()
    assert get_cheers(driver) == 1
    assert [text for text in driver.list_log_texts() if text.startswith("Zita")] == [
        "Zita earns 1 cheer."
    ]


def test_amended_action_with_new_question_can_be_undone(driver):
    driver.take_offer("zita", "stunt", faces=[1, 1])
    driver.amend_action("zita", "stunt", faces=[6], help=1)
    driver.answer_question("yes", faces=[6])
    assert get_cheers(driver) == 2
    driver.undo_action()
    assert (get_cheers(driver), driver.pending) == (0, None)
    assert "Zita earns 0 cheers." in driver.list_log_texts()


@pytest.fixture()
def stunt_retries(monkeypatch):
    """Patch the example game so that a stunt can be retried, at the cost of one cheer."""
    perform = tumble.perform

    def perform_with_retry(play, acrobat, help):
        acrobat = perform(play, acrobat, help)
        play.offer_retry(acrobat.id, "stunt", "Again", Forecast())
        return acrobat

    def charge_cheer(_, play, state, character_id):
        return state.replace_characters(
            replace(state[character_id], cheers=state[character_id].cheers - 1)
        )

    monkeypatch.setattr(tumble, "perform", perform_with_retry)
    monkeypatch.setattr(tumble.Tumble, "pay_for_retry", charge_cheer)


def test_retry_charges_cost_rerolls_and_cannot_be_repeated(driver, stunt_retries):
    driver.set_values("zita", cheers=5)
    driver.take_offer("zita", "stunt", faces=[1, 1], seat="Ann")
    with pytest.raises(InvalidChoiceError, match="too late"):
        driver.retry_roll("zita", seat="Bo")
    driver.retry_roll("zita", faces=[2, 2], seat="Ann")
    assert get_cheers(driver) == 4
    assert driver.table.history.retries == ()


def test_retry_survives_other_actions_until_its_character_changes(driver, stunt_retries):
    driver.take_offer("zita", "stunt", faces=[1, 1], seat="Ann")
    before = driver.serialize_views("Ann")
    driver.take_offer(None, "new-scene", name="Backstage")
    assert driver.serialize_views("Ann") == before
    driver.retry_roll("zita", faces=[1, 2], seat="Ann")
    assert [scene.name for scene in driver.table.history.world.scenes] == ["Backstage"]
    driver.take_offer("zita", "stunt", faces=[1, 1], seat="Ann")
    driver.set_values("ilo", cheers=1)
    assert len(driver.table.history.retries) == 1
    driver.set_values("zita", cheers=5)
    assert driver.table.history.retries == ()


def test_retry_survives_amending_secret_action(driver, stunt_retries):
    driver.take_offer("zita", "stunt", faces=[1, 1], seat="Ann")
    before = driver.serialize_views("Ann")
    driver.table.add_pack({"name": "Props"})
    driver.amend_action(None, "new-scene", name="Backstage")
    assert driver.serialize_views("Ann") == before
    driver.table.close()
    driver.table = Table.open(driver.table.database.path)
    assert driver.serialize_views("Ann") == before


def test_amend_skips_unlogged_actions_but_not_secret_ones(driver):
    driver.set_values("zita", cheers=3)
    driver.table.add_pack({"name": "Props"})
    driver.take_offer(None, "new-scene", name="Backstage")
    driver.amend_action("ilo", "set", cheers=1)
    assert (get_cheers(driver), get_cheers(driver, "ilo"), driver.context.homebrew) == (3, 1, ())


def test_amending_target_refunds_old_target_retry():
    driver = TableDriver("arple")
    wolf, first, second = (
        driver.add_character(
            {"name": name, "npc": {"health": 50, "attack": 2, "defence": 1}}, side=side
        )
        for name, side in (("Wolf", "Wolves"), ("Ash", "Folk"), ("Elm", "Folk"))
    )
    driver.set_values(first, mana=1)
    driver.take_offer(None, "start-fight")
    driver.take_offer(wolf, f"attack:{first}", faces=[6, 6, 2, 1], override=True)
    driver.retry_roll(first)
    assert driver.state[first].mana == 0
    driver.table.amend_action(Choice(f"attack:{second}", wolf, override=True))
    assert driver.state[first].mana == 1


def test_manual_dice_are_requested_validated_and_marked(driver):
    driver.take_offer("zita", "stunt", faces=[], seat="Ann", real=True)
    assert driver.pending.notation == "2d6"
    for invalid_faces in ("7 1", "1", "1 2 3"):
        with pytest.raises(DiceError):
            driver.answer_question(invalid_faces, seat="Ann")
    driver.answer_question("6, 2", faces=[], seat="Ann")
    driver.answer_question("yes", faces=[], seat="Ann")
    driver.answer_question("Roll these for me", faces=[5], seat="Ann")
    assert get_cheers(driver) == 2
    assert [roll.is_manual for roll in driver.table.log()[-1].throws] == [True, False]


def test_repeated_request_id_runs_once(driver):
    choice = Choice("stunt", "zita")
    with driver.script_dice([1, 1]):
        assert len(driver.table.submit_choice(choice, "seat-ann", "request")) == 1
        assert driver.table.submit_choice(choice, "seat-ann", "request") == ()
