"""Running an adventure at a table."""

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Table
from tablekeep.table.engine.offer_registry import list_main_offers
from tablekeep.table.views import table_view
from tests.support.maps import build_view, get_sight_level
from tests.support.tables import TableDriver

PACK = b"""\
game: arple
name: Cellars
adventures:
  - name: Rats
    introduction: The cook did it.
    characters: [finch, Oswin Reed]
    scenes:
      - name: Yard
        read-aloud: A yard.
        notes: Nobody is here.
      - name: Cellar
        read-aloud: A cellar.
        map:
          fog: yes
          rows: |
            ##########
            #@@.#~r~~#
            #.T.+rr.W#
            #.S.$....#
            ##########
          labels: {S: Steps, W: Well}
          secrets: {T: Trap}
        creatures:
          - {creature: sewer-rat, count: 2, at: r}
          - {creature: Wolf, name: Old Scratch, at: r}
          - {creature: Town guard, side: party}
        handouts: {name: Note, text: Beware.}
      - name: Attic
        creatures: Gallows crow
"""


@pytest.fixture
def driver(tmp_path):
    driver = TableDriver("arple", path=tmp_path / "table.db")
    driver.take_offer(None, "add-pack", files=[driver.upload_file(PACK)])
    driver.take_offer(None, "start-adventure", adventure="Rats")
    driver.take_offer(None, "bring-party")
    driver.take_offer("finch", "give", to=driver.get_seat_id("Ann"))
    yield driver
    driver.table.close()


def list_adventure_offer_ids(driver):
    offers = list_main_offers(driver.table.vantage(), None)
    return [offer.id for offer in offers if offer.group == "Adventure"]


def list_npc_names(driver):
    return [c.name for c in driver.state.characters if c.npc]


def test_sample_is_offered_only_on_unprepared_table():
    driver = TableDriver("arple")
    assert driver.list_offers()["start-sample"].urgent
    assert not [o for o in driver.list_offers(seat="Ann").values() if o.group == "Adventure"]
    driver.take_offer(None, "ready-made", seat="Ann")
    assert list_adventure_offer_ids(driver) == ["start-sample"]
    driver.take_offer(None, "add-npc")
    assert list_adventure_offer_ids(driver) == []
    assert "start-adventure" in driver.list_offers()


def test_next_scene_spawns_hidden_creatures_and_places_party(driver):
    assert list_adventure_offer_ids(driver) == ["go-on:cellar"]
    driver.take_offer(None, "go-on:cellar")
    assert driver.table.vantage().scene.tokens == {
        "finch": (1, 1),
        "oswin-reed": (2, 1),
        "npc--sewer-rat-1": (6, 1),
        "npc--sewer-rat-2": (5, 2),
        "npc--old-scratch": (6, 2),
    }
    npc_states = [(c.side, c.hidden) for c in driver.state.characters if c.npc]
    assert npc_states == [("Enemies", True)] * 3 + [("Party", True)]
    assert list_adventure_offer_ids(driver) == ["hand-out:note", "go-on:attic"]


def test_players_see_only_starting_room(driver):
    driver.take_offer(None, "go-on:cellar")
    map_view = build_view(driver, "Ann").map
    player_drawings = map_view.drawings
    assert [get_sight_level(map_view, x + 0.5, 1.5) for x in (3, 5)] == ["visible", "unseen"]
    assert [(s.label, s.points) for s in player_drawings if s.label] == [("Steps", ((2.5, 3.5),))]
    assert [(door.start, door.end) for door in map_view.doors] == [((4.5, 2), (4.5, 3))]
    assert {s.style for s in player_drawings if s.is_fill} == {"wall"}
    assert ((4.5, 3.5), (4.5, 3.5)) in [
        s.points for s in player_drawings
    ], "The secret door is wall."


def test_water_is_continuous_under_creature_markers(driver):
    driver.take_offer(None, "go-on:cellar")
    water = [s.points for s in driver.table.vantage().scene.drawings if s.style == "water"]
    assert ((5.5, 1.5), (8.5, 1.5)) in water


def test_late_character_is_placed_on_free_starting_square(driver):
    driver.take_offer("oswin-reed", "remove")
    driver.take_offer(None, "go-on:cellar")
    driver.take_offer(None, "ready-made", seat="Bo", character="Hedda Stonebrook")
    assert driver.table.vantage().scene.tokens["hedda-stonebrook"] == (2, 1)


def test_scene_change_leaves_npcs_behind_unless_they_joined_the_party(driver):
    driver.take_offer(None, "go-on:cellar")
    driver.take_offer(None, "reveal", characters=["npc--sewer-rat-1", "npc--town-guard"])
    driver.take_offer(None, "add-creature", creature="Ogre", on_sight=False)
    driver.take_offer(None, "start-fight")
    while driver.pending:
        driver.answer_question("no")
    assert list_adventure_offer_ids(driver) == []
    driver.take_offer(None, "go-to-scene", scene="Attic")
    assert list_npc_names(driver) == ["Town guard", "Gallows crow"]
    assert driver.state.fight is None
    assert "Scratch" not in driver.serialize_views("Ann")


def test_show_scene_sets_up_adventure_scene_once(driver):
    driver.take_offer(None, "show-scene:attic")
    driver.take_offer(None, "new-scene", name="Aside")
    driver.take_offer(None, "show-scene:aside")
    driver.take_offer(None, "show-scene:attic")
    assert list_npc_names(driver) == ["Gallows crow"]
    assert list_adventure_offer_ids(driver) == ["finish-adventure"]


def test_each_step_is_reversed_by_one_undo():
    for game in ("apprentice", "arkana", "arple"):
        driver, worlds = TableDriver(game), []
        while not worlds or driver.table.history.world.adventure_id:
            worlds.append(driver.table.history.world)
            offers = list_adventure_offer_ids(driver)
            driver.take_offer(None, offers[0] if len(worlds) < 4 else offers[-1])
        assert len(worlds) > 6
        for world in reversed(worlds):
            driver.undo_action()
            assert driver.table.history.world == world


def test_undoing_start_keeps_gm_notes():
    driver = TableDriver("arple")
    driver.take_offer(None, "start-sample")
    driver.take_offer(None, "new-note", title="Mine")
    driver.undo_action()
    world = driver.table.history.world
    assert ([note.title for note in world.pages], world.scenes) == (["Mine"], ())


def test_scene_change_discards_unposed_challenges():
    driver = TableDriver("apprentice")
    driver.take_offer(None, "start-sample")
    driver.take_offer(None, "pose:1")
    driver.take_offer(None, "prepare", name="My own")
    driver.take_offer(None, "go-on:the-library")
    assert [c.name for c in driver.state.challenges] == ["Get the kitchen door open"]
    assert [c.name for c in driver.state.prepared] == [
        "My own",
        "Catch the cookery book",
        "Make sense of the index",
        "Read the page out, in one breath, as it insists",
    ]
    pose_offer_ids = table_view.build_view(
        driver.table, "gm", table_view.Subscription()
    ).scene_guide.challenges
    assert [driver.list_offers()[offer_id].label for offer_id in pose_offer_ids] == [
        challenge.name for challenge in driver.state.prepared
    ]


def test_deleted_scene_is_skipped(driver):
    driver.take_offer(None, "delete-scene:cellar")
    driver.take_offer(None, "delete-scene:yard")
    assert list_adventure_offer_ids(driver) == ["go-on:attic"]
    assert (
        table_view.build_view(driver.table, "gm", table_view.Subscription()).scene_guide.scene
        == "Between scenes"
    )
    with pytest.raises(InvalidChoiceError, match="no choice “Cellar”"):
        driver.take_offer(None, "go-to-scene", scene="Cellar")


def test_scene_notes_are_logged_only_for_gm(driver):
    driver.take_offer(None, "scene-notes")
    driver.take_offer(None, "introduction")
    assert driver.list_log_texts()[-2:] == ["Nobody is here.", "The cook did it."]
    assert "Nobody is here" not in driver.serialize_views("Ann")
    assert "cook" not in driver.serialize_views("Ann")


def test_adventure_continues_after_reopening(driver, tmp_path):
    driver.take_offer(None, "go-on:cellar")
    world = driver.table.history.world
    driver.table.close()
    driver.table = Table.open(tmp_path / "table.db")
    assert driver.table.history.world == world
    driver.take_offer(None, "go-on:attic")
    assert list_npc_names(driver) == ["Gallows crow"]


def test_party_members_in_excess_of_start_squares_get_the_nearest_free_squares(driver):
    driver.take_offer(None, "ready-made", character="Hedda Stonebrook")
    driver.take_offer(None, "go-on:cellar")
    driver.take_offer(None, "ready-made", character="Ysolde Marrow")
    tokens = driver.table.vantage().world.active_scene.tokens
    assert [tokens[member.id] for member in driver.state.party] == [(1, 1), (2, 1), (1, 2), (2, 2)]
