"""Creating and editing single items through the forms generated from content models."""

import pytest

from tablekeep import InvalidChoiceError, Table, TablekeepError
from tablekeep.files.characters import read_character
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import (
    build_rules_context,
    find_game,
    list_game_names,
    parse_pack,
)
from tablekeep.files.item_forms import build_item_forms
from tablekeep.files.packs import read_pack
from tablekeep.rules.fields import validate_values
from tablekeep.table import saving
from tablekeep.table.views.homebrew_view import MAX_SEARCH_RESULTS, build_homebrew_view
from tests.support.tables import SAMPLES_DIRECTORY


@pytest.fixture
def table():
    return Table.create("arple", "Tuesdays")


def get_content(table):
    return table.vantage().context.content


@pytest.mark.parametrize("name", list_game_names())
def test_builtin_items_round_trip_through_forms(name):
    game = find_game(name)
    content = build_rules_context(game).content
    for kind, form in build_item_forms(game).items():
        for item in content.catalogues[kind].values():
            bound_form = form.bind_item(content, item.as_document)
            document = bound_form.build_document(validate_values(bound_form.fields, {}))
            pack, _ = parse_pack({"game": name, "name": "Again", kind: document}, game, "")
            parsed_item = pack.catalogues[kind][item.name]
            if kind in ("characters", "creatures"):
                assert parse_template(parsed_item, game) == parse_template(item, game)
            else:
                assert parsed_item.as_document == item.as_document


def parse_template(template, game):
    document = {"game": game.name, **template.document}
    return template.about, read_character(document, game, build_rules_context(game)).character


def test_form_fields_have_kinds_limits_and_defaults_of_model(table):
    fields = {field.name: field for field in table.offers()["new-item:weapons"].fields}
    assert (fields["level"].kind, fields["level"].default, fields["level"].high) == ("number", 1, 5)
    assert (fields["two-handed"].kind, fields["about"].kind) == ("toggle", "prose")
    assert "Polearm" in [option.value for option in fields["skill"].options]
    assert fields["name"].required


def test_new_items_are_stored_in_loadable_custom_pack(table):
    table.take("new-item:skills", name="Punting", attribute="dexterity")
    table.take("new-item:weapons", name="Pole", skill="Punting", attack=3, two_handed=True)
    table.take(
        "new-item:traits",
        name="Stout",
        cost="2",
        modifiers_health=3,
        modifiers_skills_1_name="punting",
        modifiers_skills_1_value=1,
    )
    table.take("new-item:creatures", name="007", npc_health="30", npc_traits="Frenzy\nDie Hard")
    table.take("new-item:tables", name="Smells", entries="Tar\n\nEels: smoked")
    table.take("new-item:reference", name="Mud", chapter="Marsh", rules="It is slow: halve moves.")
    text = saving.pack_file(table.vantage(), "Tuesdays homebrew").data
    assert b"- {name: Pole, skill: Punting, attack: 3, two-handed: true}" in text
    pack = read_pack(parse_document(text), table.game)
    assert pack.traits["Stout"].modifiers.amounts == {"health": 3, "punting": 1}
    assert pack.tables["Smells"].entries == ("Tar", "Eels: smoked")
    assert [(p.standing, p.text) for p in pack.reference["Mud"].rules] == [
        ("house", "It is slow: halve moves.")
    ]
    table.add("007")
    (character,) = table.state.characters
    assert (character.health, [trait.name for trait in character.traits]) == (
        30,
        ["Frenzy", "Die Hard"],
    )


def test_deleting_edit_restores_builtin_item(table):
    table.add(SAMPLES_DIRECTORY / "arple" / "brenna.yaml")

    def derive_values():
        return table.game.derive(table.state["brenna-oakarm"], table.vantage().context)

    assert derive_values()["attack_dice"].value == 6
    table.take("edit-item:weapons:battle axe", attack=5, name="BATTLE AXE")
    assert derive_values()["attack_dice"].value == 7
    assert get_content(table).weapons["Battle Axe"].as_document["name"] == "Battle Axe"
    table.take("delete-item:weapons:Battle Axe")
    assert derive_values()["attack_dice"].value == 6
    assert table.history.world.packs == ()
    with pytest.raises(InvalidChoiceError, match="not on offer"):
        table.take("delete-item:weapons:Battle Axe")


def test_custom_item_overrides_pack_added_later(table):
    table.take("new-item:gear", name="Net", cost=1)
    table.add_pack({"name": "Nets", "gear": {"name": "Net", "cost": 9}})
    assert get_content(table).gear["Net"].cost == 1


def test_item_in_use_cannot_be_deleted(table):
    table.take("new-item:weapons", name="Pole")
    table.add({"name": "Ferryman", "npc": {"health": 9}, "weapons": "Pole"})
    with pytest.raises(InvalidChoiceError, match="Ferryman needs Pole."):
        table.take("delete-item:weapons:Pole")
    table.take("remove", "Ferryman")
    table.take("edit-item:weapons:Pole", name="Staff of Office")
    assert list(table.vantage().context.homebrew[0].weapons) == ["Staff of Office"]


@pytest.mark.parametrize(
    ("kind", "values", "problem"),
    [
        ("weapons", {"name": "long sword"}, "There is a “long sword” already"),
        ("weapons", {"name": "Pole", "damage": "1d"}, "^“Damage”: "),
        (
            "weapons",
            {"name": "Pole", "throwing": "lots"},
            "^“Throwing level needed” should be a whole number",
        ),
        ("armour", {"name": "Hide"}, "^Armour rating: This cannot be left empty"),
        (
            "creatures",
            {"name": "Rat", "npc-health": "2", "more": "trats: X"},
            "Did you mean “traits”",
        ),
        (
            "creatures",
            {"name": "Rat", "npc-health": "2", "more": "name: Cat"},
            "a field of its own",
        ),
        ("creatures", {"name": "Rat", "more": "a: b: c"}, "not YAML"),
    ],
)
def test_invalid_item_is_rejected_with_reason(table, kind, values, problem):
    with pytest.raises(TablekeepError, match=problem):
        table.take(f"new-item:{kind}", **values)
    assert table.history.undo_target is None


def test_homebrew_view_lists_custom_items_and_searches_all_content(table):
    table.take("new-item:gear", name="Sword Oil")
    assert [
        (result.name, result.pack) for result in build_homebrew_view(table.vantage()).results
    ] == [("Sword Oil", "Tuesdays homebrew")]
    results = build_homebrew_view(table.vantage(), "sword").results
    assert (results[0].name, results[0].noun, results[0].delete_offer) == ("Sword", "skill", None)
    truncated_view = build_homebrew_view(table.vantage(), "e")
    assert (len(truncated_view.results), truncated_view.is_truncated) == (MAX_SEARCH_RESULTS, True)
