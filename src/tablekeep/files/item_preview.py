"""Describes a homebrew item as the game would show it, for the preview beside its form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tablekeep import dice
from tablekeep.files.character_resolver import build_template_document
from tablekeep.files.characters import read_character
from tablekeep.files.form_builder import Values
from tablekeep.files.item_forms import BoundForm
from tablekeep.rules.content import CharacterTemplate
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import NamedModel
from tablekeep.rules.views import Row
from tablekeep.rules.words import normalize_name

_MAX_VALUE_LENGTH = 200


@dataclass(frozen=True, slots=True)
class ItemPreview:
    """`warnings` are about values that are valid but unusual."""

    name: str
    about: str
    rows: tuple[Row, ...]
    warnings: tuple[str, ...]


def build_item_preview(
    item: NamedModel, form: BoundForm, values: Values, game: AnyGame, context: RulesContext[Any]
) -> ItemPreview:
    """Describe `item`, which `form` made from `values`, and which `context` includes."""
    if isinstance(item, CharacterTemplate):
        rows = list(_describe_template(item, game, context))
    else:
        rows = list(_find_reference_row(item, game, context))
        # The reference has no columns for nested models, whose fields are not in the root section.
        shown_names = {field.name for field in form.layout.fields} if rows else {"name", "about"}
        rows += _list_set_values(form, values, shown_names)
    warnings = (b.describe_unusual_value(values[b.field.name]) for b in form.bindings)
    return ItemPreview(
        item.name,
        getattr(item, "about", ""),
        (*rows, *_describe_dice(form, values)),
        tuple(filter(None, warnings)),
    )


def _describe_template(
    template: CharacterTemplate, game: AnyGame, context: RulesContext[Any]
) -> Iterator[Row]:
    character = read_character(build_template_document(template, game), game, context).character
    status = game.status(character, context, True)
    yield from (Row(bar.label, str(bar.maximum)) for bar in status.bars)
    yield from (Row(label, value) for label, value in status.stats.items())


def _find_reference_row(
    item: NamedModel, game: AnyGame, context: RulesContext[Any]
) -> Iterator[Row]:
    """Yield the cells of the item's row in the rules reference, unless its name has several."""
    matches = [
        zip(table.columns[1:], row[1:], strict=False)
        for table in game.tables(context.content).values()
        for row in table.rows
        if normalize_name(row[0]) == normalize_name(item.name)
    ]
    name_count = sum(item.name in catalogue for catalogue in context.content.catalogues.values())
    for column, cell in (pair for match in matches[:1] if name_count == 1 for pair in match):
        if cell and cell != getattr(item, "about", ""):
            yield Row(column, cell)


def _list_set_values(form: BoundForm, values: Values, shown_names: set[str]) -> Iterator[Row]:
    labels = {field.name: field.label for field in form.fields}
    for binding in form.bindings:
        name = binding.field.name
        if name not in shown_names and binding.to_document_value(values[name]) is not None:
            text = "; ".join(binding.field.format_value(values[name]).splitlines())
            yield Row(labels[name], text[:_MAX_VALUE_LENGTH])


def _describe_dice(form: BoundForm, values: Values) -> Iterator[Row]:
    for binding in form.bindings:
        if binding.key.value_type.is_damage and (notation := str(values[binding.field.name])):
            odds = dice.odds(notation)
            yield Row(
                f"{binding.field.label} roll",
                f"{min(odds.weights)} to {max(odds.weights)}, {float(odds.mean):.1f} on average",
            )
