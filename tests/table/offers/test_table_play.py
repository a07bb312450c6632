"""A hook that gets a child play sees its board, and logs into the parent's action."""

from dataclasses import replace

import pytest
import tumble

from tablekeep.rules.play import RefusalError
from tests.support.tables import TableDriver


@pytest.fixture
def driver():
    driver = TableDriver("tumble")
    driver.add_character({"name": "Zita", "poise": 1}, seat="Ann")
    driver.add_character({"name": "Ilo", "poise": 1})
    driver.take_offer(None, "new-scene", name="Tent")
    driver.take_offer(None, "grid:tent", width=10, height=1)
    driver.take_offer(None, "lay-fog:tent", left=5)
    driver.take_offer(None, "show-scene:tent")
    driver.take_offer("zita", "move-token", x=0)
    driver.take_offer("ilo", "move-token", x=9)
    return driver


def test_child_play_has_public_board_when_gm_moves_token(driver, monkeypatch):
    def log_board(_game, play, state, *_):
        play.tell(", ".join(play.board.squares))
        return state

    monkeypatch.setattr(tumble.Tumble, "moved", log_board)
    driver.take_offer("zita", "move-token", x=1)
    assert driver.list_log_texts()[-1] == "zita"


def test_child_play_rolls_and_checkpoint_belong_to_parent(driver, monkeypatch):
    def perform_stunt(_game, play, state, character_id, *_):
        state = state.replace_characters(replace(state[character_id], cheers=10))
        play.set_checkpoint(state)
        return state.replace_characters(tumble.perform(play, state[character_id], 0))

    monkeypatch.setattr(tumble.Tumble, "moved", perform_stunt)
    driver.take_offer("zita", "move-token", x=1, faces=[6])
    assert driver.state["zita"].cheers == 10
    driver.answer_question("no", faces=[])
    line = driver.table.log()[-1]
    faces = [die.face for roll in line.throws for die in roll.dice]
    assert (line.text, faces) == ("Zita earns 1 cheer.", [6])
    assert driver.state["zita"].cheers == 11


def test_child_play_refusal_follows_parent_override(driver, monkeypatch):
    def refuse_move(_game, play, state, *_):
        play.refuse("No net.")
        return state

    monkeypatch.setattr(tumble.Tumble, "moved", refuse_move)
    with pytest.raises(RefusalError, match="No net"):
        driver.take_offer("zita", "move-token", x=1)
    driver.take_offer("zita", "move-token", x=1, override=True)
    assert driver.list_log_texts()[-1] == "The GM overrides the rules: No net."
