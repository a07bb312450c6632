import pytest

from tests.support.arple import create_driver, make_caster_document, make_player_document, pass_days

BACKFIRE, SIDEWAYS = 1, 2


def break_thread(entry_number, pack=None):
    """Return a table where Hero has broken the thread, with Other 2 squares away and Far 3."""
    driver = create_driver(
        make_caster_document(), make_player_document("Other"), make_player_document("Far")
    )
    if pack:
        driver.table.add_pack({"game": "arple", "name": "Mine", **pack})
    driver.place_tokens({"hero": (0, 0), "other": (2, 0), "far": (3, 0)})
    driver.take_offer(None, "set", strain=3)
    driver.take_offer("hero", "cast", faces=[1, 6, entry_number], seat="Ann")
    return driver


def list_health(driver):
    return [character.health for character in driver.state.characters]


def test_mishap_applies_its_damage_and_condition_in_one_tap():
    driver = break_thread(BACKFIRE)
    assert "Backfire" not in driver.serialize_views("Ann")
    assert all(
        field.tucked
        for field in driver.list_offers()[f"mishap:{driver.state.requests[0].id}"].fields
    )
    driver.resolve_request("mishap", faces=[3])
    assert (list_health(driver), driver.state.requests) == ([12, 12, 15], ())
    assert driver.state["other"].has_condition("Knocked down")


def test_victim_who_passes_saving_test_is_unaffected():
    driver = break_thread(SIDEWAYS)
    driver.resolve_request("mishap", faces=[4, 3, 3, 2, 3])
    assert list_health(driver) == [15 - 4, 15, 15]
    driver.retry_roll("hero", faces=[1, 1], seat="Ann")
    assert (list_health(driver), driver.state["hero"].mana) == ([15, 15, 15], 1)


def test_gm_can_change_victims_damage_and_condition():
    driver = break_thread(BACKFIRE)
    driver.resolve_request("mishap", who=["far"], damage="5", condition="stunned", rounds="2")
    assert list_health(driver) == [15, 15, 10]
    assert [tag.text for tag in driver.get_status("far").tags] == ["Stunned (2 turns)"]


@pytest.mark.parametrize(
    "close_mishap",
    [
        lambda driver: driver.resolve_request("drop-mishap"),
        lambda driver: pass_days(driver, 1, pace="hardship"),
    ],
)
def test_skipped_mishap_does_nothing(close_mishap):
    driver = break_thread(BACKFIRE)
    close_mishap(driver)
    assert (list_health(driver), driver.state.requests) == ([15, 15, 15], ())


def test_entry_of_homebrew_table_does_d6_to_caster():
    table = {"name": "Aggressive mishaps", "entries": ["Frogs.", "More frogs."]}
    driver = break_thread(2, {"tables": [table]})
    driver.resolve_request("mishap", faces=[6])
    assert list_health(driver) == [9, 15, 15]
    assert "More frogs." in driver.list_log_texts("Bo")


def test_each_shipped_entry_names_a_mishap_with_an_effect():
    content = create_driver().context.content
    for kind in ("Passive", "Aggressive", "Creative"):
        for entry in content.tables[f"{kind} mishaps"].entries:
            effect = content.mishaps[entry.partition(":")[0]].effect.build_effect("Mishap")
            assert effect.damage or effect.condition_name
