import pytest

from tablekeep.games.arkana import GAME
from tablekeep.geometry.model import Square
from tablekeep.rules.play import Play
from tablekeep.rules.replay_dice import RollRecorder


@pytest.mark.parametrize(
    ("light", "vision_rings"),
    [("day", {"Day vision 120 ft": 24}), ("dim", {"Night vision 30 ft": 6}), ("dark", {})],
)
def test_overlays_show_vision_for_light(driver, light, vision_rings):
    ada = driver.add_player_character()
    driver.take_offer(None, "light", light=light)
    rings = {
        ring.label: ring.squares
        for ring in GAME.rings(driver.get_view_context(), driver.state[ada])
    }
    assert rings == vision_rings


def test_moves_accumulate_per_turn_and_warn_above_pace(driver):
    ada, _ = driver.start_duel()
    play = Play(RollRecorder(int), driver.context)
    state = GAME.moved(play, driver.state, ada, Square(0, 0), Square(10, 4))
    assert play.messages == []
    GAME.moved(play, state, ada, Square(10, 4), Square(11, 4))
    assert "55 ft this turn, more than the 50 ft of a run" in play.messages[0].public.text
