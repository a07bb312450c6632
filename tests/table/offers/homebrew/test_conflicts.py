"""Adding a pack drops no item without an override, and a refused action stores no upload."""

import pytest

from tablekeep import RefusalError, Table, TablekeepError
from tablekeep.table import saving


def create_table(**weapons):
    table = Table.create("arple")
    for name, damage in weapons.items():
        table.take("new-item:weapons", name=name, skill="Axe", damage=damage)
    return table


def save_custom_pack(table, directory):
    path = directory / "pack.yaml"
    path.write_bytes(saving.pack_file(table.vantage(), "A table homebrew").data)
    return path


def list_damage(table):
    (pack,) = table.vantage().context.homebrew
    return {weapon.name: weapon.damage for weapon in pack.weapons.values()}


def count_uploads(table):
    return table.database.connection.execute("SELECT count(*) FROM uploads").fetchone()[0]


def test_pack_with_name_of_custom_pack_is_merged(tmp_path):
    table = create_table(Adze="1d4", Maul="1d10")
    table.add_pack(save_custom_pack(create_table(Cleaver="1d6", Maul="1d10"), tmp_path))
    assert list_damage(table) == {"Adze": "1d4", "Cleaver": "1d6", "Maul": "1d10"}


def test_overwriting_custom_item_needs_override(tmp_path):
    table = create_table(Adze="1d4", Maul="1d10")
    path = save_custom_pack(create_table(Adze="1d8"), tmp_path)
    with pytest.raises(RefusalError, match="overwrite your own “Adze”"):
        table.add_pack(path)
    table.add_pack(path, override=True)
    assert list_damage(table) == {"Adze": "1d8", "Maul": "1d10"}


def test_replacing_pack_lists_removed_items(tmp_path):
    table = create_table()
    table.add_pack(save_custom_pack(create_table(Adze="1d4"), tmp_path))
    with pytest.raises(RefusalError, match="remove “Adze”"):
        table.add_pack(save_custom_pack(create_table(Maul="1d10"), tmp_path))


@pytest.mark.parametrize("refused", ["item", "character", "pack"])
def test_refused_action_stores_no_upload(refused):
    table = create_table(Adze="1d4", Maul="1d10")
    table.add(
        {"name": "Wielder", "attributes": {"strength": 5, "dexterity": 5}, "gear": ["Adze"]},
        override=True,
    )
    upload_count = count_uploads(table)
    with pytest.raises(TablekeepError):
        if refused == "item":
            table.take("delete-item:weapons:Adze")
        elif refused == "character":
            table.add({"name": "Nobody", "attributes": "none"})
        else:
            table.add_pack({"name": "Broken", "weapons": [{"name": "Stick"}]})
    assert count_uploads(table) == upload_count


def test_stored_pack_with_now_invalid_notation_still_loads(tmp_path):
    imp = {"name": "Imp", "npc": {"health": 5, "damage": "1d6 # plus 1d4 fire"}}
    with Table.create("arple", path=tmp_path / "t") as table:
        table.add_pack({"name": "Old", "creatures": [imp]})
        table.database.connection.execute(
            "UPDATE uploads SET data = cast(replace(data, '# ', '') AS BLOB)"
        )
    with Table.open(tmp_path / "t") as table:
        table.take("new-item:weapons", name="Adze", skill="Axe", damage="1d4")
        table.add("Imp")
        assert table.state["npc-imp"].stat_line.damage == "1d6 # plus 1d4 fire"
