"""The offers that edit events, and the edits elsewhere that events must follow."""

from dataclasses import replace

import pytest

from tablekeep import Table
from tablekeep.errors import TablekeepError
from tablekeep.table.model.regridding import GridChange, GridTransform
from tablekeep.table.model.scenes import ImagePlacement
from tablekeep.table.views.event_view import build_event_form, list_event_rows
from tests.support.events import MAP, get_world, list_event_offer_ids, start_adventure

CAST = [{"name": "Marget", "visible": True}, {"creature": "Wolf"}]


def get_event(driver, scene_id="hall"):
    return get_world(driver).get_scene(scene_id).events[-1]


def test_added_trap_is_summarised_and_can_be_sprung():
    driver = start_adventure(creatures=CAST, map=MAP)
    driver.take_offer(
        None,
        "add-event:hall",
        name="Pit",
        when="region",
        at="4,1,1,2",
        unless="Warned",
        check="Dexterity test",
        failure_effect_damage="1d6",
        failure_effect_modifiers_dice=-1,
        failure_reveal=["wolf"],
        success_give="torch x2",
    )
    assert get_event(driver).failure.effect == {"damage": "1d6", "modifiers": {"dice": -1}}
    (row,) = list_event_rows(driver.table.vantage(), get_world(driver).active_scene)
    assert row.summary == (
        "On entering an area, unless flag “warned”: Dexterity test. Success: give 2 × Torch. "
        "Failure: damage 1d6, modifiers, reveal Wolf"
    )
    driver.take_offer("hero", "move-token", x=4, y=2)
    assert list_event_offer_ids(driver) == ["event:pit"]
    driver.take_offer(None, "event:pit")
    driver.take_offer(None, "delete-event:hall:pit")
    assert (get_world(driver).active_scene.events, driver.state.requests) == ((), ())


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"when": "door"}, "Pick the door"),
        ({"when": "flag"}, "at least one flag"),
        ({"check": "Luck"}, "is not a check"),
        ({"at": "1,2,3"}, "x, y, width, height"),
        ({"then_effect_damage": "lots"}, "Effect: "),
    ],
)
def test_invalid_event_is_refused(values, expected):
    with pytest.raises(TablekeepError, match=expected):
        start_adventure(map=MAP).take_offer(None, "add-event:hall", name="X", **values)


@pytest.mark.parametrize("game", ["arple", "arkana", "apprentice"])
def test_saving_a_shipped_event_unchanged_keeps_it(game):
    table = Table.create(game)
    adventures = table.vantage().context.content.adventures.values()
    table.take("start-adventure", adventure=next(a.name for a in adventures if a.tutorial))
    scenes = table.history.world.scenes
    offer_ids = [f"edit-event:{scene.id}:{e.id}" for scene in scenes for e in scene.events]
    assert offer_ids
    for offer_id in offer_ids:
        table.take(offer_id)
    assert [s.events for s in table.history.world.scenes] == [s.events for s in scenes]
    seat_context = table.vantage()
    for texts in build_event_form(seat_context, scenes[0], "").checks.values():
        found = (next(iter(table.game.find_checks(text, seat_context.context))) for text in texts)
        assert tuple(check.label for check in found) == texts


def test_events_follow_renamed_and_deleted_cast_scenes_and_containers():
    outcome = {"reveal": ["Wolf", "Chest"], "go-to": "Yard"}
    driver = start_adventure(
        {"name": "Ask", "speaker": "Marget", "then": outcome},
        creatures=CAST,
        containers=[{"name": "Chest"}],
    )
    before = get_event(driver)
    driver.take_offer(None, "edit-cast:hall:marget", name="Peg")
    driver.take_offer(None, "edit-scene:yard", name="Court")
    driver.take_offer(None, "save-scene:hall")
    driver.take_offer(None, "duplicate-scene:hall")
    assert get_event(driver) == get_event(driver, "hall-2") == before
    assert list_event_offer_ids(driver) == ["event:ask"]
    for offer_id in "delete-cast:hall-2:wolf", "delete-cast:hall-2:marget", "delete-scene:yard":
        driver.take_offer(None, offer_id)
    driver.take_offer(None, f"delete-container:hall-2:{before.then.reveal_containers[0]}")
    expected = replace(before.then, reveal=(), reveal_containers=(), go_to="road")
    assert get_event(driver, "hall-2") == replace(before, speaker="", then=expected)


def test_events_follow_a_renamed_challenge():
    driver = start_adventure(
        {"name": "Done", "when": "overcome", "subject": "Broom", "then": {"pose": "Broom"}},
        challenges=[{"name": "Broom", "difficulty": 4}],
        game="apprentice",
    )
    driver.take_offer(None, "edit-challenge:hall:broom", name="Mop")
    assert (get_event(driver).subject, get_event(driver).then.pose) == ("Mop", ("Mop",))


def test_area_keeps_its_place_on_a_finer_grid():
    driver = start_adventure({"name": "Pit", "when": "region", "at": "T"}, map=MAP)
    placements = ImagePlacement(0, 0, 9, 4), ImagePlacement(0, 0, 18, 8)
    change = GridChange(18, 8, None, GridTransform.from_placements(*placements))
    assert change.transform_scene(get_world(driver).active_scene, ()).events[0].at == (
        (8, 2, 2, 2),
    )


def test_event_that_cannot_happen_is_marked():
    driver = start_adventure({"name": "A", "at": "T"}, {"name": "B", "requires": "key"}, map=MAP)
    driver.take_offer(None, "unmap:hall")
    rows = list_event_rows(driver.table.vantage(), get_world(driver).active_scene)
    assert [row.problem for row in rows] == ["Its area is not on the map.", "No event sets “key”."]


@pytest.mark.parametrize(("value", "suffix"), [("yes", ", armour applies"), ("no", "")])
def test_summary_names_a_switch_only_if_it_is_on(value, suffix):
    effect = {"damage": "1d6", "armour-applies": value}
    driver = start_adventure(events=[{"name": "Fall", "then": {"effect": effect}}])
    (row,) = list_event_rows(driver.table.vantage(), get_world(driver).active_scene)
    assert row.summary == f"A choice: damage 1d6{suffix}"
