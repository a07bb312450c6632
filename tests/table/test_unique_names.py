"""No two visible characters, and no two tables, have the same name."""

import pytest

from tablekeep import InvalidChoiceError, Shelf, Table
from tablekeep.table.archive import export_table
from tests.support.tables import SAMPLES_DIRECTORY


def list_names(table):
    return [character.name for character in table.state.characters]


def test_repeated_character_file_is_numbered():
    table = Table.create("arple")
    for _ in range(3):
        table.add(SAMPLES_DIRECTORY / "arple/pell.yaml")
    assert list_names(table) == ["Pell", "Pell 2", "Pell 3"]


def test_repeated_encounter_continues_the_numbering():
    table = Table.create("arple")
    for _ in range(2):
        table.add(SAMPLES_DIRECTORY / "arple/ambush.yaml")
    assert list_names(table)[4:] == [f"Raider {number}" for number in range(1, 9)]


def test_revealed_namesake_is_numbered():
    table = Table.create("arple")
    table.add("Ogre", hidden=True)
    table.add("Ogre")
    table.take("reveal")
    assert list_names(table) == ["Ogre", "Ogre 2"]


def test_rename_to_a_visible_name_is_refused():
    table = Table.create("arple")
    table.add("Ogre"), table.add("Wolf")
    with pytest.raises(InvalidChoiceError, match="“ogre” here already"):
        table.take("rename", "wolf", name="ogre")


def test_created_and_imported_tables_are_numbered(tmp_path):
    shelf = Shelf(tmp_path / "data")
    with (
        shelf.create("arple", "Tuesdays")[1] as first,
        shelf.create("arple", "tuesdays")[1] as second,
    ):
        export_table(first.database, tmp_path / "export")
        imported_id = shelf.import_table(tmp_path / "export")
    assert (second.name, shelf.read_summary(imported_id).name) == ("tuesdays 2", "Tuesdays 3")
