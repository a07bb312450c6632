"""Checking only the items that a change can affect finds every error that a full check does."""

import random

import pytest

from tablekeep import Table, TablekeepError
from tablekeep.files.game_registry import (
    build_rules_context,
    find_game,
    load_builtin_content,
    parse_pack,
)
from tablekeep.files.pack_dependencies import find_changed_terms, select_mentioning_items
from tablekeep.files.packs import check_pack
from tablekeep.rules.content import Catalogue
from tablekeep.rules.context import RulesContext
from tablekeep.rules.validation.models import ValidationReport

ARPLE = find_game("arple")
ATTRIBUTES = dict.fromkeys(("str", "int", "dex", "cha", "com"), 5)


def make_pack(game=ARPLE, name="Pack", **catalogues):
    return parse_pack({"game": game.name, "name": name, **catalogues}, game, "")[0]


def select_affected_names(pack, change, game=ARPLE):
    """Return the names of the items of `pack` to check after `change`, or None for all."""
    old, new = (build_rules_context(game, packs=packs) for packs in ([pack], [pack, change]))
    terms = find_changed_terms(old.content, new.content, (load_builtin_content(game), pack, change))
    if terms is None:
        return None
    catalogues = select_mentioning_items(pack, terms).catalogues.values()
    return {name for catalogue in catalogues for name in catalogue}


def list_errors(pack, game, content):
    report = ValidationReport({}, is_stored=True)
    check_pack(pack, game, RulesContext(build_rules_context(game).options, content), report)
    return {error.message for error in report.errors}


@pytest.fixture
def pack():
    return make_pack(
        skills=[{"name": "Whip", "use": "melee"}],
        weapons=[{"name": "Lash", "skill": "whip"}, {"name": "Adze", "skill": "Axe"}],
        characters=[
            {"name": "Drover", "attributes": ATTRIBUTES, "weapons": ["LASH +1"]},
            {"name": "Joiner", "attributes": ATTRIBUTES, "weapons": ["Adze"]},
        ],
    )


def test_new_item_affects_nothing(pack):
    assert select_affected_names(pack, make_pack(gear=[{"name": "Kazoo"}])) == set()


def test_changed_item_affects_items_that_name_it_indirectly(pack):
    change = make_pack(skills=[{"name": "Whip", "cost": 9}])
    assert select_affected_names(pack, change) == {"Whip", "Lash", "Drover"}


def test_listing_an_enchanted_variant_affects_items_that_name_it(pack):
    change = make_pack(weapons=[{"name": "Lash +1", "skill": "Axe"}])
    assert select_affected_names(pack, change) == {"Drover"}


def test_kind_that_is_not_used_by_name_affects_everything():
    game = find_game("arkana")
    change = make_pack(game, levels=[{"name": "Hero", "number": 2}])
    assert select_affected_names(make_pack(game), change, game) is None


def test_changing_the_last_ammunition_of_a_kind_is_refused():
    table = Table.create("arple")
    table.take("new-item:ammunition", name="Pebble", kind="shingle", damage="1d4")
    weapon = {"name": "Flinger", "skill": "Bow", "shoots": "shingle"}
    table.add_pack({"game": "arple", "name": "Shore", "weapons": [weapon]})
    with pytest.raises(TablekeepError, match="would break “Shore”.*ammunition kind “shingle”"):
        table.take("edit-item:ammunition:Pebble", kind="gravel")


@pytest.mark.parametrize("game_name", ["arple", "arkana"])
def test_partial_check_finds_every_error_after_an_item_is_removed(game_name):
    game = find_game(game_name)
    content = load_builtin_content(game)
    pack = content.model_copy(update={"adventures": Catalogue(), "reference": Catalogue()})
    templates = " ".join(str(template.document) for template in content.characters.values())
    used_items = [
        (kind, name)
        for kind, catalogue in content.rule_catalogues.items()
        for name in catalogue
        if f"'{name}'" in templates
    ]
    error_count = 0
    for kind, name in random.Random(1).sample(used_items, 8):
        catalogue = content.catalogues[kind]
        remaining = type(catalogue)(item for item in catalogue.values() if item.name != name)
        new_content = content.model_copy(update={kind: remaining})
        terms = find_changed_terms(content, new_content, [content])
        expected = list_errors(pack, game, new_content)
        assert list_errors(select_mentioning_items(pack, terms), game, new_content) == expected
        error_count += len(expected)
    assert error_count


def test_character_whose_weapon_has_an_unknown_skill_is_reported():
    pack = {
        "game": "arple",
        "name": "Shore",
        "weapons": [{"name": "Gaff", "skill": "Angling"}],
        "characters": [{"name": "Fisher", "attributes": ATTRIBUTES, "weapons": ["Gaff"]}],
    }
    with pytest.raises(TablekeepError, match="no skill “Angling”"):
        Table.create("arple").add_pack(pack)


def test_new_item_cannot_take_the_name_of_a_pack_item_of_another_kind():
    table = Table.create("arkana")
    table.add_pack(
        {"game": "arkana", "name": "Shore", "weapons": [{"name": "Gaff", "damage": "1d6"}]}
    )
    with pytest.raises(TablekeepError, match="would break “Shore”.*also among the gear"):
        table.take("new-item:gear", name="Gaff")


def test_changing_the_default_race_rechecks_a_character_that_names_no_race():
    table = Table.create("arkana")
    scores = dict.fromkeys(("AGL", "AWA", "DEX", "HEA", "STR", "BEA", "CHA", "LUC"), 50)
    mage = {"name": "Mage", "attributes": scores | {"INT": 70, "WIL": 70}, "arkana": ["Power"]}
    table.add_pack({"game": "arkana", "name": "Shore", "characters": [mage]})
    race = {"name": "human", "modifiers": {"INT": -40, "WIL": -40}}
    with pytest.raises(TablekeepError, match="would break “Shore”.*allows no arkana"):
        table.add_pack({"game": "arkana", "name": "Change", "races": [race]})


def test_new_item_rechecks_a_character_whose_text_now_names_it():
    table = Table.create("arple")
    character = {
        "name": "Smith",
        "attributes": ATTRIBUTES,
        "traits": ["Superhuman Resistance (fire)"],
    }
    table.add_pack({"game": "arple", "name": "Shore", "characters": [character]})
    trait = {"name": "Superhuman Resistance (fire)", "cost": 99}
    with pytest.raises(TablekeepError, match="would break “Shore”"):
        table.add_pack({"game": "arple", "name": "Change", "traits": [trait]})


def test_deleting_the_weapon_that_defines_the_skill_of_a_check_is_refused():
    table = Table.create("arkana")
    table.take("new-item:weapons", name="Gaff", damage="1d6", skill="Angling")
    adventure = {"name": "Tide", "scenes": [{"name": "Pier", "checks": ["Angling check"]}]}
    table.add_pack({"game": "arkana", "name": "Shore", "adventures": [adventure]})
    with pytest.raises(TablekeepError, match="would break “Shore”.*Angling"):
        table.take("delete-item:weapons:Gaff")
