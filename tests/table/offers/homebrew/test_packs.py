"""Packs at a table: adding, replacing and removing them, and playing with what they hold."""

import pytest

from tablekeep import (
    BadFileError,
    InvalidChoiceError,
    RefusalError,
    Table,
    lab,
    load_character,
    load_encounter,
)
from tablekeep.files.characters import write_character
from tablekeep.files.packs import load_pack
from tablekeep.table import saving
from tablekeep.table.offers.character_builder import CREATE_OFFER_ID
from tablekeep.table.views import table_view
from tests.support.tables import SAMPLES_DIRECTORY, TableDriver

SALTMARSH, WREN = (
    SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml",
    SAMPLES_DIRECTORY / "homebrew" / "wren.yaml",
)
RAIDER = SAMPLES_DIRECTORY / "arple" / "raider.yaml"


@pytest.fixture
def driver():
    driver = TableDriver("arple")
    driver.table.add_pack(SALTMARSH)
    return driver


def make_saltmarsh_document(**changes):
    return load_pack(SALTMARSH).as_document | changes


def test_pack_weapon_works_in_builder_fight_and_lab(driver):
    ann = driver.get_seat_id("Ann")
    steps = table_view.build_builder_view(driver.table.vantage(ann), {}).steps
    fields = {field.name: field for step in steps for field in step.fields}
    assert "Eel Spear" in [option.value for option in fields["weapon"].options]
    values = {"name": "Ila", "skill-polearm": 2, "weapon": "Eel Spear"}
    driver.take_offer(None, CREATE_OFFER_ID, seat="Ann", **values)
    ila, raider = driver.state["ila"], driver.add_character(RAIDER)

    driver.take_offer(None, "start-fight", faces=[6, 1])
    # The spear's 3 attack dice against 3 of defence, then 1d6+1 less 2 for armour.
    driver.take_offer("ila", f"attack:{raider}", seat="Ann", faces=[6, 6, 6, 1, 1, 1, 5])
    assert driver.state[raider].health == 21 - (5 + 1 - 2)
    assert "eel spear" in driver.list_log_texts()[-1].lower()

    stats = "Twin: health 15, attack 3, defence 3, damage 1d6+1"
    duel = lab.duel_odds(ila, RAIDER, "a", packs=[SALTMARSH])
    assert duel.a_wins == pytest.approx(lab.duel_odds(stats, RAIDER, "a").a_wins)
    assert 0 < duel.a_wins < 1


def test_pack_content_appears_in_shop_bestiary_random_tables_and_sheet(driver):
    wren = driver.add_character(WREN, seat="Ann")
    shop = [o for o in driver.list_offers(wren, "Ann").values() if o.id.startswith("buy")]
    assert "Oilskins" in [option.value for o in shop for f in o.fields for option in f.options]
    assert driver.table.add("bog lurker", count=2) == ["npc-bog-lurker-1", "npc-bog-lurker-2"]
    driver.take_offer(None, "draw", table="Out of the fog", faces=[2])
    assert driver.list_log_texts()[-1] == "Out of the fog: An empty punt, still warm."
    # Twice Strength 8, plus 5, plus 2 for Marsh-born.
    assert driver.state[wren].health == 23
    assert "Eel Spear" in driver.serialize_views("Ann")


def test_players_cannot_see_or_edit_packs(driver):
    assert "Saltmarsh" not in driver.serialize_views("Ann")
    assert "Bog Lurker" not in driver.serialize_views("Ann")
    for offer in ("remove-pack", "new-item:gear", "edit-item:weapons:Eel Spear"):
        with pytest.raises(InvalidChoiceError, match="not on offer"):
            driver.take_offer(None, offer, seat="Ann")


def test_character_file_lists_only_required_packs(driver, tmp_path):
    driver.table.add_pack({"name": "Unused", "characters": make_saltmarsh_document()["creatures"]})
    wren, brenna = driver.add_character(WREN), driver.add_character("samples/arple/brenna.yaml")
    files = {
        character_id: write_character(driver.state[character_id], driver.table.game, driver.context)
        for character_id in (wren, brenna)
    }
    assert "packs" not in files[brenna]
    (tmp_path / "w.yaml").write_text(files[wren], encoding="utf-8")
    with pytest.raises(
        BadFileError, match="w.yaml, line 4: This needs the pack “Saltmarsh”. Add it first.$"
    ):
        load_character(tmp_path / "w.yaml")


def test_pack_with_same_name_replaces_existing_and_can_be_undone(driver):
    driver.table.add_pack({"name": "SALTMARSH", "gear": {"name": "Eel Trap"}}, override=True)
    assert [pack.summary for pack in driver.context.homebrew] == ["1 gear"]
    assert "Eel Spear" not in driver.context.content.weapons
    driver.undo_action()
    assert "Eel Spear" in driver.context.content.weapons
    assert saving.pack_file(driver.table.vantage(), "saltmarsh").data == SALTMARSH.read_bytes()


def test_item_in_use_cannot_be_removed_even_with_override(driver):
    wren = driver.add_character(WREN)
    message = "Wren Sedge needs Eel Spear, Marsh-born, Oilskins and Punting."
    with pytest.raises(InvalidChoiceError, match=message):
        driver.take_offer(None, "remove-pack", override=True)
    with pytest.raises(InvalidChoiceError, match="Wren Sedge needs Oilskins."):
        driver.table.add_pack(make_saltmarsh_document(armour=[]), override=True)
    driver.take_offer(wren, "remove")
    driver.take_offer(None, "remove-pack")
    assert driver.context.homebrew == ()


def test_skill_in_open_check_request_cannot_be_removed(driver):
    driver.add_character("samples/arple/brenna.yaml")
    (request_offer,) = (
        offer for offer in driver.list_offers().values() if offer.label == "Ask for a test"
    )
    (skill_field,) = (
        f for f in request_offer.fields if "Punting" in [option.value for option in f.options]
    )
    driver.take_offer(None, request_offer.id, **{skill_field.name: "Punting"})
    with pytest.raises(InvalidChoiceError, match="at the table needs Punting"):
        driver.take_offer(None, "remove-pack")


def test_change_that_invalidates_character_needs_override(driver):
    driver.add_character(WREN)
    costlier_pack = make_saltmarsh_document(
        traits=[{"name": "Marsh-born", "cost": 30, "modifiers": {"health": 2}}]
    )
    files = [driver.upload_file(costlier_pack)]
    with pytest.raises(RefusalError, match="^Wren Sedge: .*points"):
        driver.take_offer(None, "add-pack", files=files)
    driver.take_offer(None, "add-pack", files=files, override=True)
    assert driver.context.content.traits["Marsh-born"].cost == 30


def test_pack_that_another_depends_on_cannot_be_removed(driver):
    poles = {
        "name": "Poles",
        "traits": {"name": "Ferrier", "modifiers": {"skills": {"Punting": 1}}},
    }
    driver.table.add_pack(poles)
    with pytest.raises(BadFileError, match="That would break “Poles”: There is no skill “Punting”"):
        driver.take_offer(None, "remove-pack", pack="Saltmarsh")
    second_table = Table.create("arple")
    second_table.add_pack(poles, SALTMARSH)
    assert "Ferrier" in second_table.vantage().context.content.traits


def test_invalid_pack_is_rejected_with_lines_and_changes_nothing(driver):
    invalid_data = (
        SALTMARSH.read_bytes().replace(b"Polearm", b"Polarm").replace(b"health: 24", b"helth: 24")
    )
    before = driver.table.history
    with pytest.raises(BadFileError) as error_info:
        driver.take_offer(None, "add-pack", files=[driver.upload_file(invalid_data, "bad.yaml")])
    assert str(error_info.value).splitlines() == [
        "bad.yaml, line 8: There is no skill “Polarm”. Did you mean “Polearm”?",
        "bad.yaml, line 18: Bog Lurker: There is no key “helth”. Did you mean “health”?",
    ]
    assert driver.table.history is before


def test_table_opens_after_pack_file_is_deleted(tmp_path):
    (pack := tmp_path / "pack.yaml").write_bytes(SALTMARSH.read_bytes())
    with Table.create("arple", path=tmp_path / "table.sqlite") as table:
        table.add_pack(pack)
        table.add(WREN)
        table.take("new-item:gear", name="Eel Trap", cost=4)
        before = table_view.build_sheet(table.vantage(), table.state["wren-sedge"])
    pack.unlink()
    with Table.open(tmp_path / "table.sqlite") as table:
        assert table_view.build_sheet(table.vantage(), table.state["wren-sedge"]) == before


def test_pack_with_2000_items_is_playable(driver):
    weapons = [{"name": f"Blade {n}", "skill": "Axe", "attack": n % 5} for n in range(1200)]
    beasts = [{"name": f"Beast {n}", "npc": {"health": n + 1}} for n in range(800)]
    driver.table.add_pack({"name": "Big", "weapons": weapons, "creatures": beasts})
    driver.add_character({"name": "B", "npc": {"health": 9}, "weapons": "blade-1199"})
    driver.table.add("Beast 799")
    assert driver.state["npc-b"].weapons == ("Blade 1199",)
    assert driver.state["npc-beast-799"].health == 800
    driver.take_offer(None, "start-fight")
    assert "Blade 1199" in driver.serialize_views("gm")


def test_loaded_objects_and_their_files_give_equal_state():
    loaded, from_files = Table.create("arple"), Table.create("arple")
    ambush = SAMPLES_DIRECTORY / "arple" / "ambush.yaml"
    loaded.add_pack(load_pack(SALTMARSH))
    loaded.add(load_character(WREN, packs=[SALTMARSH]))
    loaded.add(load_encounter(ambush))
    from_files.add_pack(SALTMARSH)
    from_files.add(WREN)
    from_files.add(ambush)
    assert len(loaded.state.characters) == 9
    assert loaded.state == from_files.state
