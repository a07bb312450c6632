import pytest

from tablekeep.files.game_registry import list_game_names
from tablekeep.table.visibility.map_view import SceneView
from tests.support.bots import seat_players
from tests.support.maps import (
    RAIDER,
    build_view,
    create_crypt_driver,
    get_token_squares,
)
from tests.support.tables import TableDriver


def test_player_gets_shown_scene_and_gm_gets_requested_scene():
    driver = create_crypt_driver()
    driver.take_offer(None, "new-scene", name="Lair")
    assert build_view(driver, "Ann", scene_id="lair").scene == SceneView("Crypt", "It is cold.")
    assert build_view(driver, scene_id="lair").scene.name == "Lair"
    assert build_view(driver, scene_id="lair").map is None
    assert build_view(driver).scene_guide.notes == "A trap!"
    assert driver.list_log_texts("Ann")[-2:] == ["Scene: Crypt.", "It is cold."]
    driver.take_offer(None, "delete-scene:crypt")
    assert build_view(driver, "Ann").scene is None


def test_viewer_gets_only_visible_tokens():
    driver = create_crypt_driver()
    hidden_id = driver.add_character(RAIDER, hidden=True)
    driver.take_offer(hidden_id, "move-token", x=3, y=2)
    assert get_token_squares(driver).keys() == {driver.brenna, driver.raider, hidden_id}
    assert driver.get_view_context().board.squares.keys() == {driver.brenna, driver.raider}
    for seat in "Ann", "Bo", "screen":
        assert get_token_squares(driver, seat) == driver.get_view_context(seat).board.squares
        assert get_token_squares(driver, seat) == {driver.brenna: (2, 2)}
    driver.take_offer(driver.brenna, "move-token", seat="Ann", x=12, y=2)
    assert get_token_squares(driver, "Ann") == {driver.brenna: (12, 2)}
    assert get_token_squares(driver, "Bo") == {}
    driver.take_offer(None, "lift-fog:crypt", left=15, right=15, top=5, bottom=5)
    assert get_token_squares(driver, "Bo") == {driver.raider: (15, 5)}


SECRET_ACTIONS = {
    "a new scene": lambda driver: driver.take_offer(None, "new-scene", name="Crypt"),
    "the GM's notes": lambda driver: driver.take_offer(
        None, "edit-scene:crypt", notes="Two traps!"
    ),
    "a move under fog": lambda driver: driver.take_offer(driver.raider, "move-token", x=11, y=9),
    "a token lifted under fog": lambda driver: driver.take_offer(driver.raider, "lift-token"),
    "a hidden NPC in the open": lambda driver: driver.take_offer(
        driver.add_character(RAIDER, hidden=True), "move-token", x=3, y=2
    ),
    "a line under fog": lambda driver: driver.take_offer(
        None, "draw:crypt", points="11,1 19,1 10.5,9"
    ),
    "a label under fog": lambda driver: driver.take_offer(
        None, "label:crypt", at="10.5,3", label="Gold"
    ),
    "a secret label": lambda driver: driver.take_offer(
        None, "label:crypt", at="1,1", label="Pit", secret=True
    ),
    "a handout": lambda driver: driver.take_offer(None, "new-handout", title="Letter"),
}


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("secret", SECRET_ACTIONS)
def test_secret_action_and_its_undo_do_not_change_player_view(secret, fighting):
    driver = create_crypt_driver()
    if fighting:
        driver.take_offer(None, "start-fight")
    before = driver.serialize_views("Ann"), driver.serialize_views("screen")
    for step in SECRET_ACTIONS[secret], TableDriver.undo_action, TableDriver.redo_action:
        world = driver.table.history.world
        step(driver)
        assert driver.table.history.world != world
        assert (driver.serialize_views("Ann"), driver.serialize_views("screen")) == before


def test_player_actions_do_not_reveal_positions_under_fog():
    def play_with_raider_at(square):
        driver = create_crypt_driver()
        driver.take_offer(driver.raider, "move-token", **square)
        driver.take_offer(None, "start-fight")
        driver.take_offer(driver.brenna, "move-token", seat="Ann", x=9, y=2)
        driver.take_offer(driver.brenna, "move-token", seat="Ann", x=10, y=2)
        driver.take_offer(driver.brenna, f"attack:{driver.raider}", seat="Ann")
        return driver.serialize_views("Ann")

    assert play_with_raider_at({"x": 10, "y": 2}) == play_with_raider_at({"x": 19, "y": 9})


@pytest.mark.parametrize("game", list_game_names())
def test_move_under_fog_is_hidden_from_other_players_in_every_game(game):
    driver = TableDriver(game)
    seat_players(driver)
    mover_id = driver.state.party[0].id
    driver.take_offer(None, "new-scene", name="Moor")
    driver.take_offer(None, "grid:moor", width=60, height=5)
    driver.take_offer(None, "lay-fog:moor", left=5)
    driver.take_offer(
        None, "place:moor", characters=[c.id for c in driver.state.characters], x=2, y=2
    )
    driver.take_offer(None, "show-scene:moor")
    if driver.table.game.combat:
        driver.take_offer(None, "start-fight")
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[0].value)
    driver.take_offer(mover_id, "move-token", seat="Ann", x=5, y=2)
    views_before = driver.serialize_views("Bo")
    driver.take_offer(mover_id, "move-token", seat="Ann", x=59, y=2)
    assert get_token_squares(driver, "Ann")[mover_id] == (59, 2)
    assert driver.serialize_views("Bo") == views_before


def test_attack_from_fog_does_not_reveal_distance():
    logs = []
    for x in (11, 19):
        driver = create_crypt_driver()
        driver.take_offer(driver.raider, "move-token", x=x, y=5)
        driver.take_offer(None, "start-fight")
        driver.take_offer(driver.raider, f"attack:{driver.brenna}", override=True)
        logs.append(driver.serialize_views("Ann"))
    assert logs[0] == logs[1]
