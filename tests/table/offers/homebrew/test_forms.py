"""What the homebrew forms show a GM: labels, help, sections, the preview and copies."""

import re

import pytest

from tablekeep import Table
from tablekeep.files.form_builder import FormBuilder
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.files.item_forms import ItemForm, build_item_forms
from tablekeep.files.model_keys import describe_keys
from tablekeep.rules.fields import validate_values
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import DocumentModel, NamedModel, OneOrMany
from tablekeep.table.model.action_records import Choice
from tablekeep.table.views.homebrew_view import build_item_form_view


@pytest.fixture
def table():
    return Table.create("arple", "Tuesdays")


def iterate_sections(section):
    yield section
    for child in section.sections:
        yield from iterate_sections(child)


def bind_with_an_entry_in_each_list(form, content):
    names = []
    for _ in range(3):
        sections = iterate_sections(form.bind_item(content, None, names).layout)
        names += [s.add_field for s in sections if s.add_field and not s.sections]
    return form.bind_item(content, None, names)


def view_form(table, offer, **values):
    return build_item_form_view(table.vantage(), Choice(offer, values=values))


@pytest.mark.parametrize("game_name", ["arple", "arkana", "apprentice"])
def test_every_field_has_a_label_help_and_no_huge_range(game_name):
    game = find_game(game_name)
    content, problems = build_rules_context(game).content, []
    for kind, form in build_item_forms(game).items():
        bound_form = bind_with_an_entry_in_each_list(form, content)
        for binding in bound_form.bindings:
            key, field = binding.key, binding.field
            is_jargon = re.search(
                r"[a-z]_[a-z]|`|^(Least|Most)$|-1,000", f"{field.label} {field.help}"
            )
            if not (key.title and key.description) or is_jargon:
                problems.append(f"{kind}: {field.name}")
        sections = list(iterate_sections(bound_form.layout))[1:]
        problems += [
            f"{kind}: section {section.title}"
            for section in sections
            if not (section.help or section.presence_field or section.title == "Advanced")
        ]
    assert problems == []


def test_adventures_have_no_form(table):
    assert "new-item:adventures" not in table.offers()


class Duration(DocumentModel):
    turns: int = form_field(REQUIRED, "Turns", "How long.")


class Effect(DocumentModel):
    dice: str = form_field(REQUIRED, "Dice", "What it rolls.")
    duration: Duration | None = form_field(None, "Duration", "If it lasts.")


class Potion(NamedModel):
    effects: OneOrMany[Effect] = form_field((), "Effects", "What it does.")


def test_entries_of_a_list_of_nested_models_are_edited_removed_and_added(table):
    form = ItemForm("potions", "potion", tuple(describe_keys(Potion).values()))
    item = {"name": "Brew", "effects": [{"dice": "1d4"}, {"dice": "1d6", "duration": {"turns": 2}}]}
    values = {"effects_1": False, "effects_2_duration_turns": 3, "effects_3_dice": "1d8"}
    bound_form = form.bind_item(table.vantage().context.content, item, values)
    potion = Potion.model_validate(
        bound_form.build_document(validate_values(bound_form.fields, values))
    )
    assert potion.as_document["effects"] == [
        {"dice": "1d6", "duration": {"turns": 3}},
        {"dice": "1d8"},
    ]
    (effects,) = bound_form.layout.sections
    assert (len(effects.sections), effects.add_field) == (3, "effects-4")


def test_a_huge_entry_number_adds_a_bounded_number_of_fields(table):
    builder = FormBuilder(table.vantage().context.content, ["effects-99999"])
    section, _ = builder.bind_root(describe_keys(Potion).values(), {})
    assert len(section.sections[0].sections) == 100


def test_names_are_chosen_from_their_catalogue(table):
    fields = {field.name: field for field in table.offers()["new-item:weapons"].fields}
    assert {"", "arrow", "quarrel"} <= {option.value for option in fields["shoots"].options}
    fields = {field.name: field for field in table.offers()["new-item:creatures"].fields}
    assert "Frenzy" in [option.value for option in fields["npc-traits"].options]


def test_preview_shows_dice_and_warns_of_an_unusual_value_that_is_still_saved(table):
    values = {"name": "Maul", "damage": "2d6+1", "attack": 15}
    preview = view_form(table, "new-item:weapons", **values).preview
    assert ("Damage roll", "3 to 13, 8.0 on average") in [(r.label, r.value) for r in preview.rows]
    assert preview.warnings == ("Attack dice is usually 0 to 10.",)
    assert table.history.undo_target is None
    table.take("new-item:weapons", **values)
    assert table.vantage().context.content.weapons["Maul"].attack == 15


def test_preview_of_a_creature_has_its_card(table):
    preview = view_form(table, "new-item:creatures", name="Eel", npc_health="17").preview
    assert ("Health", "17") in [(row.label, row.value) for row in preview.rows]


def test_invalid_values_give_an_error_in_place_of_the_preview(table):
    view = view_form(table, "new-item:weapons", name="Maul", damage="2d")
    assert view.preview is None
    assert view.error.startswith("“Damage”: ")


def test_copy_has_the_values_of_its_source_and_leaves_the_source(table):
    table.take("copy-item:weapons:Long Sword", cost=1)
    weapons = table.vantage().context.content.weapons
    expected = weapons["Long Sword"].as_document | {"name": "Long Sword 2", "cost": 1}
    assert weapons["Long Sword 2"].as_document == expected
    assert weapons["Long Sword"].cost != 1
