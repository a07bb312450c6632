"""Checks that a change of packs or options removes nothing that the table still needs."""

from typing import Any

from tablekeep.files.documents import BadFileError
from tablekeep.files.packs import check_pack
from tablekeep.rules.content import Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.rules.words import format_list
from tablekeep.table.model.world import World
from tablekeep.table.pack_io.item_references import find_item_users


def check_removed_items_unused(world: World, old_content: Pack, new_content: Pack) -> None:
    """Raise if `world` refers to a removed item. Rules would fail, so no override applies."""
    new_catalogues = new_content.catalogues
    removed_items = [
        (kind, item.name)
        for kind, items in {
            **old_content.rule_catalogues,
            "creatures": old_content.creatures,
        }.items()
        for item in items.list_replaced_items(new_catalogues[kind])
        if item.name not in new_catalogues[kind]
    ]
    usages = [
        f"{user} needs {format_list(names)}."
        for user, names in find_item_users(world, old_content, removed_items).items()
    ]
    if usages:
        raise InvalidChoiceError(f"That is still in use. {' '.join(usages)}")


def check_optional_content(
    game: AnyGame, world: World, old_context: RulesContext[Any], new_context: RulesContext[Any]
) -> None:
    """Raise if `new_context` turns off built-in content that `world` or a homebrew pack needs."""
    if not any(
        old_context.options[name] and not new_context.options[name]
        for name in game.optional_content
    ):
        return
    check_removed_items_unused(world, old_context.content, new_context.content)
    for pack in new_context.homebrew:
        report = ValidationReport({}, is_stored=True)
        check_pack(pack, game, new_context, report)
        if report.errors:
            raise BadFileError(report.errors, f"That would break “{pack.name}”")
