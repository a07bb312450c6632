"""The table and the lab resolve a string to the same characters."""

import shutil

import pytest

from tablekeep import InvalidChoiceError, Table
from tablekeep.files.character_resolver import CharacterResolver
from tests.support.tables import SAMPLES_DIRECTORY


@pytest.fixture()
def table(tmp_path, monkeypatch):
    for name in ("raider.yaml", "raider"):
        shutil.copy(SAMPLES_DIRECTORY / "arple" / "raider.yaml", tmp_path / name)
    monkeypatch.chdir(tmp_path)
    table = Table.create("arple", "Test")
    creatures = [{"name": name, "npc": {"health": 3}} for name in ("Mk X 2", "Orc: Chief", "Finch")]
    table.add_pack({"name": "Homebrew", "creatures": creatures})
    return table


def resolve_characters(table, source):
    return CharacterResolver(table.game, table.vantage().context).resolve_characters([source])


@pytest.mark.parametrize(
    ("source", "expected_names"),
    [
        ("raider.yaml", ["Raider"]),
        ("raider", ["Raider"]),
        ("oswin reed", ["Oswin Reed"]),
        ("wolf x2", ["Wolf 1", "Wolf 2"]),
        ("Thug x2: health 12", ["Thug 1", "Thug 2"]),
        ("Mk X 2", ["Mk X 2"]),
        ("Orc: Chief x2", ["Orc: Chief 1", "Orc: Chief 2"]),
    ],
)
def test_table_and_lab_resolve_source_alike(table, source, expected_names):
    assert [character.name for character in resolve_characters(table, source)] == expected_names
    table.add(source)
    assert [character.name for character in table.state.characters] == expected_names


def test_unknown_name_suggests_template(table):
    for resolve_source in (table.add, lambda source: resolve_characters(table, source)):
        with pytest.raises(InvalidChoiceError, match="“Wolff”. Did you mean “Wolf”"):
            resolve_source("Wolff x2")


@pytest.mark.parametrize("source", ["raider.yaml x2", "Oswin Reed x2"])
def test_only_lab_takes_count_of_file_or_ready_made_character(table, source):
    assert len(resolve_characters(table, source)) == 2
    with pytest.raises(InvalidChoiceError, match="only a creature or an NPC line"):
        table.add(source)


def test_shared_name_is_creature_in_lab_and_ready_made_character_at_table(table):
    assert resolve_characters(table, "Finch")[0].npc
    (added_id,) = table.add("Finch")
    assert not table.state[added_id].npc
