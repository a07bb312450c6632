"""The public API converts an unambiguous argument, and otherwise raises an error that names it."""

from fractions import Fraction
from math import inf, nan
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

from tablekeep import (
    Choice,
    Shelf,
    Table,
    TablekeepError,
    lab,
    load_character,
    load_encounter,
    load_pack,
    odds,
    roll,
)
from tablekeep.dice import odds_csv, odds_json, parse, roll_json, roll_many
from tablekeep.table import saving
from tests.support.tables import SAMPLES_DIRECTORY

BRENNA = SAMPLES_DIRECTORY / "arple" / "brenna.yaml"
PACK, WREN = (
    SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml",
    SAMPLES_DIRECTORY / "homebrew" / "wren.yaml",
)
D6 = odds("1d6")


SHELF_METHODS = "open get_path read_summary list_backups delete_table restore_table".split()


@pytest.fixture
def table():
    with Table.create("arple") as table:
        table.add(BRENNA)
        yield table


def assert_error_names(call, parameter, value):
    with pytest.raises(TablekeepError) as caught:
        call()
    assert parameter in str(caught.value)
    assert value in str(caught.value)


@pytest.mark.parametrize(
    ("call", "parameter", "value"),
    [
        (lambda: roll(20), "`text`", "20"),
        (lambda: roll(10**5000), "`text`", "over 40 digits"),
        (lambda: roll(None), "`text`", "None"),
        (lambda: roll(["1d6"]), "`text`", "['1d6']"),
        (lambda: roll(b"1d6"), "`text`", "b'1d6'"),
        (lambda: roll("1d6", rng="abc"), "`rng`", "'abc'"),
        (lambda: roll("1d6", draw=4), "`draw`", "4"),
        (lambda: roll("1d6", draw=lambda sides: None), "`draw(6)`", "None"),
        (lambda: roll("1d6", draw=lambda sides: 2.5), "`draw(6)`", "2.5"),
        (lambda: roll("2d6", faces=[1, None]), "`faces[1]`", "None"),
        (lambda: roll("1d6", faces=[True]), "`faces[0]`", "True"),
        (lambda: roll("1d6", faces=[1], draw=min), "`faces`", "`draw`"),
        (lambda: roll_many("1d6", "many"), "`times`", "'many'"),
        (lambda: roll_many("1d6", 2.5), "`times`", "2.5"),
        (lambda: roll_many("1d6", -1), "`times`", "-1"),
        (lambda: roll_many(3, "1d6"), "`text`", "3"),
        (lambda: parse(6), "`text`", "6"),
        (lambda: roll_json("1d6"), "`roll`", "'1d6'"),
        (lambda: odds(None), "`text`", "None"),
        (lambda: odds("1d6", effort="high"), "`effort`", "'high'"),
        (lambda: odds("1d6", effort=nan), "`effort`", "nan"),
        (lambda: odds("1d6", effort=-1), "`effort`", "-1"),
        (lambda: odds("1d6", for_export="no"), "`for_export`", "'no'"),
        (lambda: odds("1d6", rng="abc"), "`rng`", "'abc'"),
        (lambda: odds_json("1d6"), "`all_odds`", "'1d6'"),
        (lambda: odds_csv(roll("1d1")), "`all_odds`", "<Roll 1d1"),
        (lambda: D6.probability("three"), "`total`", "'three'"),
        (lambda: D6.probability([1, 2]), "`total`", "[1, 2]"),
        (lambda: D6.at_least(None), "`total`", "None"),
        (lambda: D6.at_most(nan), "`total`", "nan"),
        (lambda: D6.quantile("median"), "`share`", "'median'"),
        (lambda: D6.quantile(50), "`share`", "50"),
        (lambda: D6.beats(None), "`other`", "None"),
        (lambda: load_character(None), "`path`", "None"),
        (lambda: load_character("a\0b"), "`path`", "a\\x00b"),
        (lambda: Table.create("arple").add(Path("a\0b")), "`source`", "a\\x00b"),
        (lambda: lab.simulate("a\0b.yaml"), "NUL", "a\\x00b"),
        (lambda: load_character({"name": "A"}), "`path`", "{'name': 'A'}"),
        (lambda: load_character(WREN, ["a.yaml"]), "`options`", "['a.yaml']"),
        (lambda: load_character(WREN, packs=[3]), "`packs[0]`", "3"),
        (lambda: load_character(WREN, pack=PACK), "keyword", "'pack'"),
        (lambda: load_encounter(3), "`path`", "3"),
        (lambda: load_encounter(WREN, options={1: 2}), "`options`", "{1: 2}"),
        (lambda: load_pack(["a.yaml"]), "`path`", "['a.yaml']"),
        (lambda: load_pack(PACK, others=3), "`others`", "3"),
        (lambda: Table("arple"), "`database`", "'arple'"),
        (lambda: Table.create(None), "`game`", "None"),
        (lambda: Table.create("arple", options="outnumbering"), "`options`", "'outnumbering'"),
        (lambda: Table.create("arple", path=3), "`path`", "3"),
        (lambda: Table.create("arple", options={"outnumbering": 2}), "Outnumbering", "2"),
        (lambda: Table.open(None), "`path`", "None"),
        (lambda: Shelf(3), "`folder`", "3"),
        (lambda: saving.encounter_file("arple"), "`vantage`", "'arple'"),
    ],
)
def test_invalid_argument_is_named_with_its_value(call, parameter, value):
    assert_error_names(call, parameter, value)


@pytest.mark.parametrize(
    ("call", "parameter", "value"),
    [
        (lambda table: table.add(["Wolf", "Ogre"]), "`source`", "['Wolf', 'Ogre']"),
        (lambda table: table.add(None), "`source`", "None"),
        (lambda table: table.add({"name": "A", "traits": {"Frenzy"}}), "`source`", "{'Frenzy'}"),
        (lambda table: table.add({"skills": {(1, 2): 3}}), "`source`", "(1, 2)"),
        (lambda table: table.add("Wolf", 2), "positional", "3 were given"),
        (lambda table: table.add("Wolf", count=2.5), "How many", "2.5"),
        (lambda table: table.add("Wolf", count=0), "How many", "0"),
        (lambda table: table.add("Wolf", side=["a"]), "Side", "['a']"),
        (lambda table: table.add("Wolf", side=print), "`side`", "print"),
        (lambda table: table.add("Wolf", override="no"), "`override`", "'no'"),
        (lambda table: table.add("Wolf", seat=None), "`seat`", "None"),
        (lambda table: table.add_pack(3), "`sources`", "3"),
        (lambda table: table.take(None), "`offer`", "None"),
        (lambda table: table.take("rename", 0), "`actor`", "0"),
        (lambda table: table.take("rename", "Brenna", real="no"), "`real`", "'no'"),
        (lambda table: table.odds(3), "`offer`", "3"),
        (lambda table: table.offers(["Brenna"]), "`actor`", "['Brenna']"),
        (lambda table: table.submit_choice("start-fight"), "`choice`", "'start-fight'"),
        (lambda table: table.submit_choice(Choice("start-fight", values=[1])), "`values`", "[1]"),
        (lambda table: table.get_forecast(Choice(None)), "`offer`", "None"),
        (lambda table: table.answer(None), "`value`", "None"),
        (lambda table: table.say(None), "`text`", "None"),
        (lambda table: table.say("\ud83c"), "`text`", "\\ud83c"),
        (lambda table: table.roll(20), "`text`", "20"),
        (lambda table: table.roll("1d6", openness="secret"), "`openness`", "'secret'"),
        (lambda table: table.log(5), "`seat`", "5"),
        (lambda table: table.log(count="all"), "`count`", "'all'"),
        (lambda table: table.log(search=3), "`search`", "3"),
        (lambda table: table.undo(2), "`seat`", "2"),
        (lambda table: table.seed([1]), "`seed`", "[1]"),
        (lambda table: table.vantage(["gm"]), "`seat`", "['gm']"),
        (lambda table: saving.character_file(table.vantage(), 0), "`who`", "0"),
        (lambda table: saving.encounter_file(table.vantage(), False), "`name`", "False"),
        (lambda table: saving.pack_file(table.vantage(), None), "`name`", "None"),
    ],
)
def test_invalid_table_argument_is_named_and_changes_nothing(table, call, parameter, value):
    history = table.history
    assert_error_names(lambda: call(table), parameter, value)
    assert table.history is history


@pytest.mark.parametrize(
    ("method", "parameter"),
    [
        *((method, "`table_id`") for method in SHELF_METHODS),
        ("find", "`name`"),
        ("import_table", "`exported`"),
    ],
)
def test_invalid_shelf_argument_is_named(tmp_path, method, parameter):
    assert_error_names(lambda: getattr(Shelf(tmp_path), method)(7), parameter, "7")


def test_numbers_are_converted():
    assert (
        D6.probability("3") == D6.probability(3.0) == D6.probability(np.int64(3)) == D6.at_most(1)
    )
    assert D6.at_least("5") == D6.at_least(4.5) == Fraction(1, 3)
    assert (D6.probability(2.5), D6.at_most(inf), D6.quantile("0.5")) == (0, 1, 3)
    assert len(roll_many("1d6", 1e2)) == 100
    assert roll("2d6", faces=np.array([4, 2])).total == roll("2d6", faces="4, 2").total == 6
    assert roll("1d6", faces=4).total == roll("1d6", draw=lambda sides: 4.0).total == 4
    assert str(roll("9d20", rng=1)) == str(roll("9d20", rng=1))


def test_odds_are_compared_with_notation_or_a_number():
    assert (D6.beats("1d6"), D6.beats(4)) == (Fraction(15, 36), Fraction(1, 3))


def test_list_is_accepted_for_variable_arguments(table):
    assert odds_csv([D6, D6]) == odds_csv(D6, D6)
    table.add_pack([PACK])
    assert table.add(WREN) == ["wren-sedge"]


@pytest.mark.parametrize("packs", [str(PACK), PACK, load_pack(PACK), {PACK}])
def test_single_pack_is_accepted_for_a_list(packs):
    assert load_character(WREN, packs=packs).character.name == "Wren Sedge"


def test_field_values_are_converted(table):
    assert len(table.add("Wolf", count=2.0, hidden=0, side=7)) == 2
    assert table.state.characters[-1].side == "7"
    table.take("hurt", "Brenna", amount=3, armour=np.int64(0))
    assert table.state["brenna-oakarm"].health == 18
    assert len(table.log(count=1e0)) == 1


def test_objects_are_accepted_for_their_ids(table):
    seat, brenna = table.seats.add("Ann"), table.state["brenna-oakarm"]
    table.take(table.offers(brenna)["give"], brenna, to=seat)
    assert "rename" in table.offers(brenna, seat)
    assert table.offers(None).keys() == table.offers().keys()
    assert saving.character_file(table, brenna) == saving.character_file(table.vantage(), "Brenna")


def test_faces_may_be_numbers(table):
    table.roll("2d6", faces=[4, 2])
    assert table.log()[-1].throws[0].total == 6
    table.take("hurt", "Brenna", amount="2d6", real=True)
    assert table.pending.notation == "2d6"
    table.answer([1, 2])
    assert table.log()[-1].throws[0].total == 3


def test_any_mapping_and_path_are_accepted(table, tmp_path):
    table.add({"name": "Rat", "npc": MappingProxyType({"health": np.int64(3)})})
    assert table.state["npc-rat"].health == 3
    with pytest.raises(TablekeepError):
        Shelf(tmp_path).import_table(str(tmp_path / "missing.tablekeep"))


@pytest.mark.parametrize("method", ["say", "roll"])
def test_closed_table_raises_a_tablekeep_error(table, method):
    table.close()
    with pytest.raises(TablekeepError, match="closed"):
        getattr(table, method)("1d6")


def test_log_count_beyond_64_bits_returns_every_line(table):
    table.say("Hello")
    assert table.log(count=2**64) == table.log(count=-1) != []
