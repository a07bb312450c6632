from fractions import Fraction

import pytest

from tablekeep.games.arkana import GAME
from tablekeep.games.arkana.state import ArkanaCheckRequest
from tests.support.tables import TableDriver


@pytest.mark.parametrize(
    ("modifier", "face", "passes", "percent"),
    [(5, 65, True, 65), (5, 66, False, 65), (-90, 1, True, 1), (90, 100, False, 99)],
)
def test_check_adds_luck_and_modifier(driver, modifier, face, passes, percent):
    ada = driver.add_player_character(LUC=70)
    assert driver.get_probabilities(ada, "check:AGL", modifier=modifier) == {
        "Pass": Fraction(percent, 100)
    }
    driver.take_offer(ada, "check:AGL", faces=[face], seat="Ann", modifier=modifier)
    assert ("Ada passes" in driver.list_log_texts("Ann")[-1]) is passes


def test_skill_check_adds_luck_to_skill_percent(driver):
    ada = driver.add_player_character(LUC=30, skills={"Riding": 40})
    assert driver.get_probabilities(ada, "skill:Riding") == {"Pass": Fraction(30, 100)}


def test_requested_check_awaits_each_character_until_rolled_or_removed(driver):
    ada, bo = driver.add_player_character(), driver.add_player_character("Bo", "Bo")
    driver.take_offer(None, "call-for-check", attribute="WIL", modifier=-10, reason="A ghost")
    assert driver.get_probabilities(ada, "called:WIL") == {"Pass": Fraction(2, 5)}
    driver.take_offer(ada, "called:WIL", faces=[41], seat="Ann")
    assert driver.list_log_texts("Bo")[-1].startswith(
        "Ada fails a check of Willpower: 41 against 40"
    )
    assert [
        awaited_input.character_id
        for awaited_input in GAME.stage(driver.get_view_context()).waiting
    ] == [bo]
    driver.take_offer(bo, "remove")
    assert driver.state.list_requests(ArkanaCheckRequest) == []


def test_table_shows_that_it_waits_for_skill_check():
    driver = TableDriver("arkana")
    odo = driver.add_character("samples/arkana/odo.yaml", seat="Ann")
    driver.take_offer(None, "call-for-check", who=[odo], attribute="", skill="Riding")
    assert "to roll Riding" in driver.serialize_views("Ann")
