"""Renaming a homebrew item changes everything that refers to it, and nothing else."""

import pytest

from tablekeep import InvalidChoiceError, Table

LAIR = {
    "name": "Lair",
    "read-aloud": "Pole",
    "creatures": [
        "Ferryman",
        {"name": "Pole", "character": {"npc": {"health": 5}, "weapons": "Pole"}},
    ],
    "containers": {"name": "Pole", "items": ["Pole", "Pole +1"]},
    "shops": {"name": "Stall", "stock": "Pole"},
}


@pytest.fixture
def table():
    table = Table.create("arple")
    table.take("new-item:skills", name="Pole", use="melee")
    table.take("new-item:weapons", name="Pole", skill="Pole", attack=3)
    table.take("new-item:creatures", name="Ferryman", npc_health="9", weapons=["Pole"])
    scores = dict.fromkeys(["strength", "intelligence", "dexterity", "charisma", "composure"], 5)
    table.add({"name": "Wat", "attributes": scores, "skills": {"Pole": 2}, "weapons": "Pole"})
    return table


@pytest.fixture
def table_with_lair(table):
    table.import_pack({"name": "Lair", "adventures": {"name": "Lair", "scenes": [LAIR]}})
    table.take("remove-pack", pack="Lair")
    return table


def get_content(table):
    return table.vantage().context.content


def test_weapon_is_renamed_but_not_the_skill_of_the_same_name(table):
    before = table.state
    table.take("edit-item:weapons:Pole", name="Quant")
    wat = table.state["wat"]
    assert (wat.in_hand, dict(wat.skills)) == (("Quant",), {"Pole": 2})
    assert get_content(table).weapons["Quant"].skill == "Pole"
    assert get_content(table).creatures["Ferryman"].document["weapons"] == ["Quant"]
    assert "Pole" not in get_content(table).weapons
    table.undo()
    assert table.state == before


def test_skill_is_renamed_but_not_the_weapon_of_the_same_name(table):
    table.take("edit-item:skills:Pole", name="Poling")
    wat = table.state["wat"]
    assert (wat.in_hand, dict(wat.skills)) == (("Pole",), {"Poling": 2})
    assert get_content(table).weapons["Pole"].skill == "Poling"


def test_casts_containers_shops_and_absent_npcs_follow(table_with_lair):
    table = table_with_lair
    table.take("show-scene:lair")
    table.take(f"show-scene:{table.add_scene('Road')}")
    table.take("edit-item:weapons:Pole", name="Quant")
    table.take("edit-item:creatures:Ferryman", name="Boatman")
    lair = table.history.world.find_scene("lair")
    assert [(entry.name, entry.creature) for entry in lair.cast] == [
        ("Boatman", "Boatman"),
        ("Pole", ""),
    ]
    assert lair.cast[1].document["weapons"] == "Quant"
    assert [stack.name for stack in lair.containers[0].contents.items] == ["Quant", "Quant +1"]
    assert (lair.shops[0].stock[0].name, lair.containers[0].name, lair.text) == (
        "Quant",
        "Pole",
        "Pole",
    )
    table.take("show-scene:lair")
    assert [(c.name, c.in_hand) for c in table.state.characters if c.npc] == [
        ("Ferryman", ("Quant",)),
        ("Pole", ("Quant",)),
    ]


def test_creature_in_a_cast_cannot_be_deleted(table_with_lair):
    with pytest.raises(InvalidChoiceError, match="The scene “Lair” needs Ferryman."):
        table_with_lair.take("delete-item:creatures:Ferryman")


def test_builtin_item_under_a_new_name_is_a_copy(table):
    table.add({"name": "Guard", "npc": {"health": 9}, "weapons": "Light Dagger"})
    table.take("edit-item:weapons:Light Dagger", name="Dirk")
    assert table.state["npc-guard"].in_hand == ("Light Dagger",)
    assert {"Light Dagger", "Dirk"} <= set(get_content(table).weapons)


def test_arkana_weapon_takes_the_skill_that_is_named_after_it():
    table = Table.create("arkana")
    table.take("new-item:weapons", name="Pole", damage="2d6")
    table.add(
        {"name": "Odo", "npc": {"injury-points": 30}, "skills": {"Pole": 55}, "weapons": "Pole"}
    )
    table.take("edit-item:weapons:Pole", name="Quant")
    document = table.game.write_character(table.state["npc-odo"], table.vantage().context)
    assert (document["skills"], "Pole" in str(document)) == ({"Quant": 55}, False)
