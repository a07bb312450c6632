"""Editing a character in the builder, and a player's other offers for their own character."""

import pytest

from tablekeep import InvalidChoiceError, RefusalError
from tablekeep.table import saving
from tablekeep.table.offers.character_edits import preview_edit
from tablekeep.table.views import table_view
from tests.support import bots
from tests.support.tables import TableDriver


@pytest.fixture()
def driver():
    driver = TableDriver("arple")
    driver.add_character("samples/arple/brenna.yaml", seat="Ann")
    return driver


def get_brenna(driver):
    return driver.state["brenna-oakarm"]


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
@pytest.mark.parametrize("seed", range(3))
def test_edit_without_answers_changes_nothing(game, seed):
    def check_characters(driver):
        for character in driver.state.party:
            draft, loaded = preview_edit(driver.table.vantage(), character.id, {})
            assert (loaded.character, loaded.errors) == (character, ())
            assert (draft.errors, draft.dropped_selection_messages) == ([], [])

    check_characters(bots.run_random_session(game, seed, steps=60))


def test_player_edit_applies_on_approval_and_keeps_wounds(driver):
    driver.set_values("brenna-oakarm", health=15)
    changes = {"strength": 7, "dexterity": 7, "skill-climb": 0, "skill-medicine": 1}
    driver.take_offer("brenna", "edit-character", seat="Ann", **changes)
    assert get_brenna(driver).attributes["strength"] == 8
    assert "Strength from 8 to 7" in driver.list_offers()["approve-edit:brenna-oakarm"].detail
    driver.take_offer(None, "approve-edit:brenna-oakarm")
    brenna = get_brenna(driver)
    assert (brenna.health, brenna.skills["Medicine"], brenna.weapons) == (13, 1, ("Battle Axe",))
    assert "Climb" not in saving.character_file(driver.table.vantage(), "brenna")
    assert "approve-edit:brenna-oakarm" not in driver.list_offers()


@pytest.mark.parametrize("choice", [("", "reject-edit:brenna-oakarm"), ("brenna", "remove")])
def test_rejection_or_removal_discards_the_edit(driver, choice):
    driver.take_offer("brenna", "edit-character", seat="Ann", strength=7)
    driver.take_offer(*choice)
    assert not driver.table.history.world.proposed_edits


def test_edit_over_budget_or_by_another_player_is_refused(driver):
    with pytest.raises(RefusalError, match="50"):
        driver.take_offer("brenna", "edit-character", seat="Ann", strength=10)
    with pytest.raises(InvalidChoiceError, match="cannot open the builder"):
        driver.take_offer("brenna", "edit-character", seat="Bo", strength=7)


def test_arkana_edit_reassigns_rolled_totals_but_refuses_new_ones():
    driver = TableDriver("arkana")
    odo = driver.add_character("samples/arkana/odo.yaml")
    scores = driver.state[odo].scores
    with pytest.raises(RefusalError, match="Each total goes on one attribute"):
        driver.take_offer(odo, "edit-character", AGL=str(scores["INT"]))
    driver.take_offer(odo, "edit-character", AGL=str(scores["STR"]), STR=str(scores["AGL"]))
    assert driver.state[odo].scores == {**scores, "AGL": scores["STR"], "STR": scores["AGL"]}


def test_apprentice_edit_cannot_add_points():
    driver = TableDriver("apprentice")
    driver.add_character("samples/apprentice/jack.yaml", seat="Ann")
    with pytest.raises(RefusalError, match="12 points; the limit is 4"):
        driver.take_offer("jack", "edit-character", seat="Ann", body=5, mind=5, soul=5)


def test_player_can_edit_notes_and_withdraw_character(driver):
    driver.take_offer("brenna", "notes", seat="Ann", notes="Born at sea.")
    assert get_brenna(driver).notes == "Born at sea."
    driver.take_offer("brenna", "withdraw", seat="Ann")
    assert driver.state.characters == ()


def test_builder_reports_and_refuses_deleted_weapon(driver):
    driver.take_offer(None, "new-item:weapons", name="Adze", skill="Axe", damage="1d4")
    answers = {"name": "Wright", "weapon": "Adze"}
    seat_id = driver.get_seat_id("Bo")
    driver.take_offer(None, "delete-item:weapons:Adze")
    message = "Weapon in hand: “Adze” can no longer be chosen."
    assert (
        table_view.build_builder_view(driver.table.vantage(seat_id), answers).problems[0].message
        == message
    )
    with pytest.raises(RefusalError, match=message):
        driver.take_offer(None, "make-character", seat="Bo", **answers)
