"""Preparing adventures and scenes through offers, and what leaving a scene preserves."""

import sys

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Table
from tablekeep.table.views.prepared_fight import build_prepared_fight
from tablekeep.table.views.scene_preparation_view import OutlineQuery
from tests.support.maps import build_view
from tests.support.tables import TableDriver


def create_driver(game="arple", path=None):
    driver = TableDriver(game, path=path)
    driver.take_offer(None, "ready-made", seat="Ann")
    driver.take_offer(None, "new-adventure", name="Salt")
    for name in "Town", "Road", "Crypt":
        driver.take_offer(None, "add-scene:salt", name=name)
    driver.take_offer(None, "cast-npc:town", line="Mara Voss, chandler, nervous")
    return driver


@pytest.fixture
def driver(tmp_path):
    driver = create_driver(path=tmp_path / "table.db")
    driver.take_offer(None, "grid:crypt", width=10, height=8)
    driver.take_offer(None, "cast-creature:crypt", creature="Wolf", count=2, visibility="visible")
    for token_id, x in ("cast:wolf:0", 6), ("cast:wolf:1", 8), ("start:0", 1):
        driver.take_offer(None, "place:crypt", characters=[token_id], x=x, y=2)
    driver.take_offer(None, "run-adventure:salt")
    yield driver
    driver.table.close()


def get_world(driver):
    return driver.table.history.world


def list_npc_names(driver):
    return [character.name for character in driver.state.characters if character.npc]


def list_exit_ids(driver):
    return [offer_id for offer_id in driver.list_offers() if offer_id.startswith("go-on:")]


@pytest.mark.parametrize(
    ("game", "check", "log_text"),
    [
        ("arple", "stealth (hard)", "to test Stealth (Hard): to slip past"),
        ("arkana", "AGL at -20", "a check of Agility at −20"),
        ("apprentice", "Mind (5)", "“to slip past”. Difficulty 5, Mind"),
    ],
)
def test_adventure_is_built_and_run_to_its_end(game, check, log_text):
    driver = create_driver(game)
    driver.take_offer(None, "add-check:road", text=check, reason="to slip past")
    driver.take_offer(None, "add-handout:road", title="Milestone", text="Two miles.")
    driver.take_offer(None, "run-adventure:salt")
    assert list_npc_names(driver) == ["Mara Voss"]
    driver.take_offer(None, "go-on:road")
    assert list_npc_names(driver) == []
    driver.take_offer(None, f"ask-check:{get_world(driver).active_scene.checks[0].id}")
    assert log_text in driver.list_log_texts("Ann")[-1]
    for offer_id in "hand-out:milestone", "go-on:crypt", "finish-adventure":
        driver.take_offer(None, offer_id)
    assert get_world(driver).adventures[0].status == "finished"


def test_text_that_is_not_a_check_is_refused(driver):
    with pytest.raises(InvalidChoiceError, match="“Jump” is not a check"):
        driver.take_offer(None, "add-check:road", text="Jump")


def test_scene_is_found_as_it_was_left_and_can_be_reset(driver, tmp_path):
    driver.take_offer(None, "show-scene:crypt")
    prepared_tokens = get_world(driver).shown_scene.tokens
    assert sorted(prepared_tokens.values()) == [(1, 2), (6, 2), (8, 2)]
    driver.take_offer(None, "damage", who=["npc-wolf-1"], dice="3")
    driver.take_offer("npc-wolf-2", "move-token", x=4, y=4)
    driver.take_offer(None, "add-npc", line="Gravedigger")
    characters, tokens = driver.state.characters, get_world(driver).shown_scene.tokens
    driver.take_offer(None, "show-scene:town")
    assert list_npc_names(driver) == ["Mara Voss"]
    driver.table.close()
    driver.table = Table.open(tmp_path / "table.db")
    driver.take_offer(None, "show-scene:crypt")
    assert (driver.state.characters, get_world(driver).shown_scene.tokens) == (characters, tokens)
    driver.take_offer(None, "reset-scene:crypt")
    assert list_npc_names(driver) == ["Wolf 1", "Wolf 2"]
    assert driver.get_status("npc-wolf-1").bars == driver.get_status("npc-wolf-2").bars
    assert get_world(driver).shown_scene.tokens == prepared_tokens


def test_npc_is_taken_along_moved_and_fetched(driver):
    driver.take_offer("npc-mara-voss", "take-along")
    driver.take_offer(None, "go-on:road")
    assert list_npc_names(driver) == ["Mara Voss"]
    driver.take_offer("npc-mara-voss", "move-to-scene", scene="crypt")
    driver.take_offer(None, "show-scene:town")
    assert list_npc_names(driver) == []
    driver.take_offer(None, "fetch-npc:crypt:npc-mara-voss")
    assert list_npc_names(driver) == ["Mara Voss"]
    assert get_world(driver).get_scene("crypt").npcs == ()


def test_neutral_npc_is_not_selected_to_fight(driver):
    driver.take_offer(None, "cast-creature:town", creature="Wolf", visibility="visible")
    fighters_field = driver.list_offers()["start-fight"].fields[0]
    assert fighters_field.default == (driver.state.party[0].id, "npc-wolf")
    assert "npc-mara-voss" in [option.value for option in fighters_field.options]


def test_preparing_another_scene_changes_nothing_for_a_player(driver):
    expected = driver.serialize_views("Ann")
    driver.take_offer(None, "cast-npc:crypt", line="The Abbot, a liar")
    driver.take_offer(None, "place:crypt", characters=["cast:the-abbot:0"], x=3, y=3)
    driver.take_offer(None, "cast-creature:town", creature="Wolf")
    driver.take_offer(None, "add-check:town", text="Strength", notes="The lid is trapped.")
    driver.take_offer(None, "duplicate-scene:crypt")
    driver.take_offer(None, "new-adventure", name="Sequel")
    assert driver.serialize_views("Ann") == expected
    assert build_view(driver, "Ann", scene_id="crypt", outline=OutlineQuery()).preparation is None
    assert "cast-npc:crypt" not in driver.list_offers(seat="Ann")


def test_order_and_exits_decide_the_next_scene(driver):
    driver.take_offer(None, "move-scene:crypt", position=2)
    assert list_exit_ids(driver) == ["go-on:crypt"]
    driver.take_offer(None, "duplicate-scene:crypt")
    driver.take_offer(None, "set-exits:town", exits=["road", "crypt"])
    assert list_exit_ids(driver) == ["go-on:road", "go-on:crypt"]
    driver.take_offer(None, "delete-scene:crypt")
    assert list_exit_ids(driver) == ["go-on:road", "go-on:crypt-2"]


def test_saving_as_prepared_keeps_an_improvised_npc_through_a_reset(driver):
    driver.take_offer(None, "add-npc", line="Gravedigger")
    driver.take_offer(None, "save-scene:town")
    driver.take_offer(None, "reset-scene:town")
    assert list_npc_names(driver) == ["Mara Voss", "Gravedigger"]


def test_prepared_fight_has_the_party_and_that_scenes_cast(driver):
    state, board = build_prepared_fight(driver.table.vantage(), "crypt")
    assert [c.name for c in state.characters] == [driver.state.party[0].name, "Wolf 1", "Wolf 2"]
    assert sorted(board.squares.values()) == [(1, 2), (6, 2), (8, 2)]


def test_lab_foes_include_the_copies_already_at_the_table(driver):
    driver.take_offer(None, "add-foes", name="Wolf")
    driver.take_offer(None, "add-foes", source="table", name="npc--wolf", count=3)
    assert list_npc_names(driver) == ["Mara Voss", "Wolf", "Wolf 2", "Wolf 3"]


def test_posed_challenge_is_not_prepared_again():
    driver = create_driver("apprentice")
    driver.take_offer(None, "run-adventure:salt")
    for name in "Haggle", "Carry":
        driver.take_offer(None, "add-challenge:town", name=name)
    driver.take_offer(None, f"pose:{driver.state.prepared[0].id}")
    driver.take_offer(None, "go-on:road")
    assert driver.state.prepared == ()
    driver.take_offer(None, "show-scene:town")
    assert [challenge.name for challenge in driver.state.prepared] == ["Carry"]


def test_finishing_takes_arkanas_end_of_adventure_which_has_no_button_meanwhile():
    driver = create_driver("arkana")
    driver.take_offer(None, "run-adventure:salt")
    assert "end-adventure" not in [offer.id for offer in build_view(driver).gm_offers]
    driver.take_offer(None, "finish-adventure")
    assert driver.state.adventure == 2
    assert "end-adventure" in [offer.id for offer in build_view(driver).gm_offers]


def test_function_calls_per_action_do_not_grow_with_finished_adventures(driver):
    def count_calls():
        events = []
        for x in 2, 3:
            events.clear()
            sys.setprofile(lambda frame, event, argument: events.append(event))
            try:
                driver.take_offer("npc-wolf-1", "move-token", x=x, y=5)
                build_view(driver)
            finally:
                sys.setprofile(None)
        return events.count("call")

    driver.take_offer(None, "show-scene:crypt")
    expected = count_calls()
    for index in range(20):
        driver.take_offer(None, "new-adventure", name=f"Old {index}")
        for _ in range(5):
            driver.take_offer(None, f"add-scene:old-{index}", name="Room")
        driver.take_offer(None, f"run-adventure:old-{index}")
        driver.take_offer(None, "finish-adventure")
    driver.take_offer(None, "run-adventure:salt")
    assert count_calls() < expected + 100


def test_doors_are_kept_on_return_and_restored_by_a_reset(driver):
    driver.take_offer(None, "add-room:crypt", points="0,0 4,8")
    driver.take_offer(None, "add-door:crypt", at="4,2.5")
    driver.take_offer(None, "show-scene:crypt")
    door_id = get_world(driver).active_scene.doors[0].id
    driver.take_offer(None, "edit-door:crypt", door=door_id, state="open")
    for offer_id, state in [
        ("show-scene:town", "open"),
        ("show-scene:crypt", "open"),
        ("reset-scene:crypt", "closed"),
    ]:
        driver.take_offer(None, offer_id)
        assert get_world(driver).get_scene("crypt").doors[0].state == state


@pytest.mark.parametrize("offer_id", ["reset-adventure:salt", "delete-adventure:salt"])
def test_resetting_or_deleting_an_adventure_ends_its_fight_and_is_undone(driver, offer_id):
    driver.take_offer(None, "show-scene:crypt")
    driver.take_offer(None, "start-fight")
    before = get_world(driver)
    driver.take_offer(None, offer_id)
    world = get_world(driver)
    assert (list_npc_names(driver), driver.state.fight) == ([], None)
    assert (world.scene, world.adventure_id) == ("", "")
    assert not any(scene.visit or scene.npcs for scene in world.scenes)
    driver.undo_action()
    assert (get_world(driver).scenes, driver.state) == (before.scenes, before.state)


@pytest.mark.parametrize("scene_id", ["crypt", "town"])
def test_cast_edit_reaches_spawned_npcs_and_keeps_their_wounds(driver, scene_id):
    driver.take_offer(None, "show-scene:crypt")
    driver.set_values("npc-wolf-1", health=2)
    if scene_id != "crypt":
        driver.take_offer(None, f"show-scene:{scene_id}")
    driver.take_offer(None, "edit-cast:crypt:wolf", name="Warg", side="Neutral", secrets="Cursed")
    if scene_id != "crypt":
        driver.take_offer(None, "show-scene:crypt")
    npcs = [(c.name, c.side, c.secrets) for c in driver.state.characters if c.npc]
    assert npcs == [("Warg 1", "Neutral", "Cursed"), ("Warg 2", "Neutral", "Cursed")]
    assert driver.state["npc-wolf-1"].health == 2
    assert "Cursed" not in str(driver.serialize_views("Ann"))


def test_editing_a_hidden_spawned_npc_changes_nothing_for_a_player(driver):
    driver.take_offer(None, "cast-creature:town", creature="Ogre")
    before = driver.serialize_views("Ann")
    driver.take_offer(None, "edit-cast:town:ogre", name="Grub", side="Party", description="Big")
    assert list_npc_names(driver) == ["Mara Voss", "Grub"]
    assert driver.serialize_views("Ann") == before


@pytest.mark.parametrize(
    ("offer_id", "values"), [("start-prepared", {}), ("start-adventure", {"adventure": "Salt"})]
)
def test_own_adventure_starts_from_play_and_tools_without_a_copy(offer_id, values):
    driver = create_driver()
    driver.take_offer(None, offer_id, **values)
    assert (get_world(driver).scene, len(get_world(driver).scenes)) == ("town", 3)
    assert "start-prepared" not in driver.list_offers()


def test_read_aloud_text_is_logged_without_markup_or_secrets(driver):
    text = "# Mud\nA **deep** [rut](https://x.test).\nSo 2*3.\n\n- tar\n- salt :::secret Gold:::"
    driver.take_offer(None, "edit-scene:road", text=text)
    driver.take_offer(None, "go-on:road")
    assert driver.list_log_texts("Ann")[-1] == "Mud\n\nA deep rut.\nSo 2*3.\n• tar\n• salt"


def test_prepared_fight_without_any_party_uses_the_samples():
    driver = TableDriver("arple")
    driver.take_offer(None, "new-scene", name="Den")
    driver.take_offer(None, "cast-creature:den", creature="Wolf")
    state, _ = build_prepared_fight(driver.table.vantage(), "den")
    assert "Hedda Stonebrook" in [character.name for character in state.party]


@pytest.mark.parametrize(
    ("check", "label"),
    [
        ("{skill} check", "Roll {skill}"),
        ("Picking Locks (+10)", "Roll Picking Locks"),
        ("picking locks or DEX", "Roll Dexterity"),
    ],
)
def test_arkana_check_names_a_skill_and_rolls_the_higher_alternative(check, label):
    driver = create_driver("arkana")
    (hero,) = driver.state.party
    skill = next(iter(hero.skills))
    assert "Picking Locks" not in hero.skills
    driver.take_offer(None, "add-check:town", text=check.format(skill=skill))
    driver.take_offer(None, "run-adventure:salt")
    driver.take_offer(None, f"ask-check:{get_world(driver).active_scene.checks[0].id}")
    (offer,) = (o for i, o in driver.list_offers(hero.id).items() if i.startswith("called:"))
    assert offer.label == label.format(skill=skill)
    driver.take_offer(hero.id, offer.id, faces=[100])
    assert f"fails a check of {offer.label.removeprefix('Roll ')}" in driver.list_log_texts()[-1]
