"""Adding characters from files, and what players learn of it."""

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.tables import TableDriver

WOLF = {"name": "Wolf", "npc": {"health": 9}}


@pytest.fixture()
def driver():
    return TableDriver("arple")


def test_override_is_private_when_only_hidden_npcs_are_added(driver):
    before = driver.serialize_views("Ann")
    driver.add_character(
        {"name": "Lurker", "npc": {"health": 9, "traits": ["Nonesuch"]}}, hidden=True, override=True
    )
    assert driver.list_log_texts()[0].startswith("The GM overrides the rules:")
    assert driver.serialize_views("Ann") == before


def test_player_encounter_is_rejected_before_creature_names_are_suggested(driver):
    driver.table.add_pack({"name": "Act two", "creatures": [WOLF | {"name": "Werewolf Mayor"}]})
    encounter = {"name": "Guess", "sides": {"a": ["Werewolf May"]}}
    with pytest.raises(InvalidChoiceError, match="^That is an encounter, which only the GM"):
        driver.table.add(encounter, seat=driver.get_seat_id("Ann"))


def test_encounter_adds_npc_with_name_of_existing_party_member(driver):
    driver.add_character("samples/arple/brenna.yaml")
    namesake = {"character": WOLF | {"name": "Brenna Oakarm"}}
    driver.add_character({"name": "Mirror", "sides": {"foes": [namesake]}})
    assert [character.npc for character in driver.state.characters] == [False, True]


def test_files_with_same_name_are_rejected(driver):
    files = [driver.upload_file(WOLF | {"name": name}, "npc.yaml") for name in ("Wolf", "Bear")]
    with pytest.raises(InvalidChoiceError, match="Two of these files are called “npc.yaml”"):
        driver.take_offer(None, "load", files=files)
