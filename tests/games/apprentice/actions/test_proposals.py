import pytest

from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.state import Proposal


@pytest.fixture()
def driver(driver):
    """The base driver, with a challenge of difficulty 6 and a proposal to simplify it."""
    driver.pose_challenge(6)
    driver.take_offer("jack", "simplify:1", seat="Ann", text="Find a carrot")
    return driver


def test_only_gm_can_rule_on_proposal(driver):
    assert driver.list_offers()[f"grant:{driver.state.requests[0].id}"].urgent
    assert f"grant:{driver.state.requests[0].id}" not in driver.list_offers(seat="Ann")
    assert [wait.character_id for wait in GAME.stage(driver.get_view_context("Ann")).waiting] == [
        ""
    ]
    driver.resolve_request("refuse")
    assert driver.state.list_requests(Proposal) == []
    assert driver.state.get_challenge(1).difficulty == 6


@pytest.mark.parametrize(("by", "difficulty"), [(2, 4), (9, 1)])
def test_granted_simplification_lowers_difficulty_and_allows_retry(driver, by, difficulty):
    driver.take_offer("jack", "attempt:1", faces=[1])
    driver.resolve_request("grant", by=by)
    assert driver.state.get_challenge(1).difficulty == difficulty
    assert not driver.list_offers("jack")["attempt:1"].refusal


def test_outright_simplification_overcomes_challenge_without_roll(driver):
    driver.resolve_request("grant-outright", faces=[])
    assert driver.state.overcome == ("Catch the goat",)


def test_simplification_posed_as_challenge_applies_when_overcome(driver):
    driver.resolve_request("grant-as-challenge", difficulty=3, attribute="mind", by=3)
    driver.take_offer("jack", "attempt:2", faces=[2])
    assert (driver.state.get_challenge(1).difficulty, driver.state["jack"].current_stats.fate) == (
        6,
        4,
    )
    driver.take_offer("jack", "spell:2", faces=[1], text="Carrot, come")
    assert [(challenge.id, challenge.difficulty) for challenge in driver.state.challenges] == [
        (1, 3)
    ]


def test_nested_simplifications_cascade_and_close_with_parent(driver):
    driver.resolve_request("grant-as-challenge", difficulty=5, no_roll=True)
    driver.take_offer("jack", "simplify:2", text="Ask the cook")
    driver.resolve_request("grant-as-challenge", difficulty=2, no_roll=True)
    driver.take_offer("jack", "attempt:3", faces=[])
    assert driver.state.overcome == ("Ask the cook", "Find a carrot", "Catch the goat")
    driver.undo_action()
    driver.take_offer(None, "close:1")
    assert driver.state.challenges == ()
