"""Saving a table's characters as an encounter, and loading it again."""

from dataclasses import replace

import pytest

from tablekeep import BadFileError, InvalidChoiceError, RefusalError, Table, lab, load_encounter
from tablekeep.files.characters import build_character_document
from tablekeep.table.saving import encounter_file
from tests.support import bots
from tests.support.tables import SAMPLES_DIRECTORY


@pytest.fixture
def save_encounter(tmp_path):
    def write_file(table, **options):
        path = tmp_path / "saved.yaml"
        path.write_text(encounter_file(table.vantage(), **options), encoding="utf-8")
        return path

    return write_file


def test_groups_sides_wounds_secrecy_and_advancement_round_trip(save_encounter):
    table = Table.create("arple")
    table.add(SAMPLES_DIRECTORY / "arple" / "ambush.yaml")
    table.add("Lurker x3: health 9", hidden=True, side="Things in the water")
    table.add("No: health 7")
    table.take("set", "Raider 2", health=4)
    table.take("show", "Raider 3")
    table.take("rename", "Raider 4", name="The chief")
    table.take("set", "Pell", strength=6, money=3)

    reloaded = Table.create("arple")
    reloaded.add(path := save_encounter(table, name="Round two"))
    expected, actual = (
        sorted(
            (replace(character, id="") for character in source_table.state.characters),
            key=lambda character: character.name,
        )
        for source_table in (table, reloaded)
    )
    assert actual == expected
    assert "count: 3" in path.read_text(encoding="utf-8")
    assert load_encounter(path).name == "Round two"
    assert set(lab.simulate(path, 20, seed=1).wins) == {character.side for character in expected}


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
@pytest.mark.parametrize("seed", range(3))
def test_characters_round_trip_after_random_session(game, seed, save_encounter):
    table = bots.run_random_session(game, seed, steps=60).table
    reloaded = Table.create(game, options=table.history.world.options)
    reloaded.add(save_encounter(table), override=True)

    def summarize_characters(source_table):
        context = source_table.vantage().context
        return sorted(
            (
                character.name,
                character.side,
                character.group,
                character.hidden,
                character.stats_revealed,
                str(build_character_document(character, source_table.game, context)),
            )
            for character in source_table.state.characters
            if not character.inactive
        )

    assert summarize_characters(reloaded) == summarize_characters(table) != []


def test_party_can_be_omitted_and_is_not_duplicated_on_load(save_encounter):
    table = Table.create("arple")
    table.add(SAMPLES_DIRECTORY / "arple" / "brenna.yaml")
    with pytest.raises(InvalidChoiceError, match="no NPCs here"):
        save_encounter(table, party=False)
    table.add(SAMPLES_DIRECTORY / "arple" / "guard.yaml")
    assert list(load_encounter(save_encounter(table, party=False)).sides) == ["Enemies"]
    assert table.add(save_encounter(table)) == ["npc-gate-guard-2"]


def test_illegal_character_requires_override_again_on_load(save_encounter):
    table = Table.create("arple")
    scores = dict.fromkeys(("str", "int", "dex", "cha", "com"), 10)
    table.add({"name": "Titan", "attributes": scores, "skills": {"Axe": 5}}, override=True)
    reloaded = Table.create("arple")
    with pytest.raises(RefusalError, match="saved.yaml, line .*points"):
        reloaded.add(save_encounter(table))
    assert reloaded.add(save_encounter(table), override=True) == ["titan"]


def test_missing_pack_is_named_in_error(save_encounter):
    table = Table.create("arple")
    table.add_pack(SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml")
    table.add(SAMPLES_DIRECTORY / "homebrew" / "wren.yaml")
    with pytest.raises(BadFileError, match="needs the pack “Saltmarsh”"):
        load_encounter(save_encounter(table))


def test_name_without_extension_resolves_to_template():
    table = Table.create("arkana")
    template_name = next(iter(table.vantage().context.content.characters))
    table.add({"name": "Night", "sides": {"party": template_name, "wild": ["wolf"]}})
    assert [character.name for character in table.state.characters] == [template_name, "Wolf"]


def test_creature_name_with_a_dot_is_not_a_file():
    table = Table.create("arple")
    table.add_pack({"name": "Dogs", "creatures": [{"name": "St. Bernard", "npc": {"health": 9}}]})
    assert table.add({"name": "Kennel", "sides": {"wild": ["St. Bernard"]}}) == ["npc-st-bernard"]
