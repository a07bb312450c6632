"""Faces of physical dice entered at a table, and dice notation stored by an earlier version."""

import json
import sqlite3
from contextlib import closing

import pytest

from tablekeep import BadFileError, FacesError, Table, odds
from tests.support.tables import SAMPLES_DIRECTORY


def test_free_roll_is_logged_as_a_total():
    table = Table.create("arple")
    table.roll("20d4", faces="44")
    line = table.log()[-1]
    assert [(roll.dice, roll.total, roll.is_manual) for roll in line.throws] == [((), 44, True)]
    assert "20d4 [total entered: 44] = 44" in line.working


def test_damage_takes_a_total_and_a_pool_needs_every_face():
    table = Table.create("arple")
    table.add(SAMPLES_DIRECTORY / "arple" / "brenna.yaml")
    table.take("hurt", "Brenna", amount="3d4+1", real=True)
    table.answer("7")
    assert table.state["brenna-oakarm"].health == 21 - 8
    assert [(roll.dice, roll.total) for roll in table.log()[-1].throws] == [((), 8)]

    table.add("Wolf")
    table.take("start-fight")
    table.take("attack:brenna-oakarm", "Wolf", real=True, override=True)
    with pytest.raises(FacesError, match="each die of 3d6 is read alone"):
        table.answer("12")


@pytest.mark.parametrize(("entry", "face"), [("70 4", 74), ("00", 100)])
def test_rule_takes_percentile_dice(entry, face):
    table = Table.create("arkana")
    table.add(SAMPLES_DIRECTORY / "arkana" / "odo.yaml")
    table.take("check", "Odo", real=True)
    table.answer(entry)
    assert [die.face for die in table.log()[-1].throws[0].dice] == [face]


@pytest.mark.parametrize("game", ["arple", "arkana"])
def test_stored_damage_with_an_ambiguous_comment_keeps_its_meaning(game, tmp_path):
    path, ambiguous, explicit = tmp_path / "t.sqlite", "1d8 or 1d10", "1d8 # or 1d10"
    weapon = {"name": "Bill", "skill": "Axe", "damage": ambiguous}
    pack = {"game": game, "name": "Old", "weapons": [weapon]}
    with Table.create(game, path=path) as table:
        with pytest.raises(BadFileError, match="could be part of the roll"):
            table.add_pack(pack)
        table.add_pack({**pack, "weapons": [weapon | {"damage": "1d8"}]})
        table.add("Rat: health 5, damage 7d7")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE uploads SET data = ?", (json.dumps(pack).encode(),))
        database.execute("UPDATE world SET json = replace(json, '7d7', ?)", (ambiguous,))
    with Table.open(path) as table:
        assert table.vantage().context.content.weapons["Bill"].damage == explicit
        assert explicit in repr(table.state["npc-rat"])
    assert odds(explicit).mean == 4.5
