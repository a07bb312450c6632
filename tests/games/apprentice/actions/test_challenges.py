from tablekeep.games.apprentice import GAME
from tablekeep.table.model.action_records import Choice


def test_new_approach_uses_gm_attribute_and_allows_retry(driver):
    driver.pose_challenge(3, "mind")
    driver.take_offer("jack", "attempt:1", faces=[1], seat="Ann")
    driver.take_offer("jack", "approach:1", seat="Ann", text="Wrestle it", attribute="soul")
    assert driver.list_offers("jack", seat="Ann")["attempt:1"].refusal
    driver.resolve_request("allow", attribute="body")
    assert driver.get_forecast("jack", "attempt:1", seat="Ann", approach="1").refusal
    driver.take_offer("jack", "attempt:1", faces=[], seat="Ann")
    assert driver.state.overcome


def test_closing_challenge_removes_proposals_without_overcoming_it(driver):
    driver.pose_challenge(4)
    driver.take_offer("jack", "simplify:1", seat="Ann", text="A carrot")
    driver.take_offer(None, "close:1")
    assert driver.state.challenges == driver.state.requests == driver.state.overcome == ()


def test_prepared_challenge_does_not_change_player_views(driver):
    control = type(driver)()
    for name in ("The cellar", "The attic", "Catch the goat"):
        driver.take_offer(None, "prepare", name=name, difficulty=5, attribute="body")
    driver.take_offer(None, "discard:2")
    driver.take_offer(None, "revise:1", difficulty=6)
    assert [challenge.difficulty for challenge in driver.state.prepared] == [6, 5]
    assert "The cellar" in driver.serialize_views("gm")
    assert GAME.stage(driver.get_view_context("Ann")) == GAME.stage(control.get_view_context("Ann"))
    driver.take_offer(None, "pose:3")
    control.pose_challenge(5)
    for session in (driver, control):
        choice = Choice("simplify:1", "jack", {"text": "A carrot"})
        session.table.submit_choice(choice, session.get_seat_id("Ann"), request="same")
    assert driver.state.challenges == control.state.challenges
    views = [
        session.serialize_views("Ann").replace(session.get_seat_id("Ann"), "")
        for session in (driver, control)
    ]
    assert views[0] == views[1]


def test_approach_and_prepared_challenge_limits_are_enforced(driver):
    driver.pose_challenge(4)
    for _ in range(11):
        driver.take_offer(None, "approach:1")
    assert "at most 12 approaches" in driver.list_offers()["approach:1"].refusal
    for index in range(100):
        driver.take_offer(None, "prepare", name=f"Chore {index}")
    assert "At most 100" in driver.list_offers()["prepare"].refusal
