"""Offers that create, copy, edit, rename and delete single homebrew items.

Items go into the table's custom pack, whose `PackReference` has `is_custom` set.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from tablekeep.files.documents import BadFileError
from tablekeep.files.game_registry import build_rules_context, load_builtin_content, parse_pack
from tablekeep.files.item_forms import BoundForm, ItemForm, build_item_forms
from tablekeep.files.packs import check_pack
from tablekeep.rules.content import Catalogue, Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError, Value
from tablekeep.rules.validation.models import NamedModel
from tablekeep.rules.words import format_unknown_name, make_unique_name, normalize_name
from tablekeep.table.model.world import PackPicture, World
from tablekeep.table.offers.homebrew import (
    OFFER_GROUP,
    get_custom_pack,
    store_custom_pack,
    update_packs,
)
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.pack_io.item_references import ItemRenamer
from tablekeep.table.pack_io.pack_uploads import list_item_pictures
from tablekeep.table.seat_context import SeatContext

_make_offer = partial(TableOffer, group=OFFER_GROUP)


@dataclass(frozen=True, slots=True)
class ItemEditor:
    """A form whose defaults come from `source`, if any. Saving replaces `source` if `is_edit`."""

    seat_context: SeatContext
    form: ItemForm
    bound_form: BoundForm
    source: NamedModel | None = None
    is_edit: bool = False

    def make_offer(self, offer_id: str) -> TableOffer:
        label = f"New {self.form.noun}"
        if self.source:
            label = f"{'Change' if self.is_edit else 'Copy'} {self.source.name}"
        return _make_offer(offer_id, label, self._save_item, fields=self.bound_form.fields)

    def parse_item(
        self, values: Mapping[str, Value]
    ) -> tuple[NamedModel, RulesContext[Any], list[str]]:
        """Return the item for `values`, a context that includes it, and any notices about it.

        Raises `InvalidChoiceError` if it is invalid, or has the name of another item.
        """
        game, kind, old_context = self.seat_context.game, self.form.kind, self.seat_context.context
        document = {"game": game.name, "name": "-", kind: [self.bound_form.build_document(values)]}
        try:
            pack, report = parse_pack(document, game, "")
            options = self.seat_context.world.options
            context = build_rules_context(game, options, (*old_context.homebrew, pack))
            check_pack(pack, game, context, report)
            if report.errors:
                raise BadFileError(report.errors)
        except BadFileError as error:
            # Line numbers are dropped, since they refer to a generated document.
            message = "\n".join(problem.message for problem in error.problems)
            raise InvalidChoiceError(self.bound_form.replace_keys_with_labels(message)) from None
        (item,) = pack.catalogues[kind].values()
        if self._has_new_name(item) and item.name in old_context.content.catalogues[kind]:
            raise InvalidChoiceError(
                f"There is a “{item.name}” already. Change it, or pick a new name."
            )
        return item, context, [notice.message for notice in report.diagnostics]

    def describe_rename(self, item: NamedModel) -> str:
        """Return what saving `item` under a changed name does, or "" if it has none."""
        if not (self.source and self.is_edit and self._has_new_name(item)):
            return ""
        if self._create_renamer(item):
            return f"Everything at this table that has {self.source.name} will have {item.name}."
        return (
            f"The game’s own {self.source.name} stays, and this is saved as a new {self.form.noun}."
        )

    def _has_new_name(self, item: NamedModel) -> bool:
        old_name = self.source.name if self.source and self.is_edit else ""
        return normalize_name(old_name) != normalize_name(item.name)

    def _create_renamer(self, item: NamedModel) -> ItemRenamer | None:
        """Return None unless a homebrew item's name changes. Rules may name a built-in item."""
        if not (self.source and self.is_edit) or item.name == self.source.name:
            return None
        kind = self.form.kind
        if self.source.name in load_builtin_content(self.seat_context.game).catalogues[kind]:
            return None
        is_custom = self.source.name in get_custom_pack(self.seat_context).catalogues[kind]
        if not (is_custom or self._has_new_name(item)):
            return None
        return ItemRenamer(self.seat_context.context.content, kind, self.source.name, item.name)

    def _save_item(self, play: TablePlay, world: World, /, **values: Value) -> World:
        seat_context, kind = self.seat_context, self.form.kind
        item, pack = self.parse_item(values)[0], get_custom_pack(seat_context)
        old_name = normalize_name(self.source.name) if self.source and self.is_edit else None
        items = [
            item if normalize_name(existing.name) == old_name else existing
            for existing in pack.catalogues[kind].values()
        ]
        pack = pack.model_copy(update={kind: Catalogue([*items, item])})
        if renamer := self._create_renamer(item):
            pack = _rename_in_pack(seat_context, pack, renamer)
            change = f"“{renamer.old_name}” is now “{item.name}”"
        else:
            change = f"“{item.name}” is {'new' if self._has_new_name(item) else 'changed'}"
        play.whisper(f"Homebrew: the {self.form.noun} {change}.")
        pictures = list_item_pictures(seat_context, kind, self.source.name) if self.source else ()
        return _set_custom_pack(seat_context, play, world, pack, pictures, renamer)


def list_new_item_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    for form in build_item_forms(seat_context.game).values() if seat_context.viewer.gm else ():
        editor = ItemEditor(seat_context, form, form.bind_item(seat_context.context.content))
        yield editor.make_offer(f"new-item:{form.kind}")


def find_item_editor(
    seat_context: SeatContext, offer_id: str, value_names: Iterable[str] = ()
) -> ItemEditor | None:
    """Return the editor of `new-item:KIND`, `edit-item:KIND:NAME` or `copy-item:KIND:NAME`.

    Its lists have a field for each of `value_names` that refers to a new entry.
    """
    offer_type, form, name = _parse_offer_id(seat_context, offer_id)
    if form is None or offer_type not in ("new-item", "edit-item", "copy-item"):
        return None
    content = seat_context.context.content
    if offer_type == "new-item":
        return ItemEditor(seat_context, form, form.bind_item(content, None, value_names))
    source = _get_item(seat_context, form, name)
    document = source.as_document
    if offer_type == "copy-item":
        document["name"] = make_unique_name(source.name, content.catalogues[form.kind])
    bound_form = form.bind_item(content, document, value_names)
    return ItemEditor(seat_context, form, bound_form, source, offer_type == "edit-item")


def find_item_offer(
    seat_context: SeatContext, offer_id: str, value_names: Iterable[str] = ()
) -> TableOffer | None:
    """Return the offer of `find_item_editor`, or `delete-item:KIND:NAME`, or None.

    There can be thousands, so they are not listed. An edited item is stored in the custom pack,
    and deleting it there restores the item that it overrode.
    """
    if editor := find_item_editor(seat_context, offer_id, value_names):
        return editor.make_offer(offer_id)
    offer_type, form, name = _parse_offer_id(seat_context, offer_id)
    if form is None or offer_type != "delete-item":
        return None
    item = _get_item(seat_context, form, name)
    if name not in get_custom_pack(seat_context).catalogues[form.kind]:
        return None
    run = partial(_delete_item, seat_context, form, item)
    return _make_offer(offer_id, f"Delete {item.name}", run)


def _parse_offer_id(seat_context: SeatContext, offer_id: str) -> tuple[str, ItemForm | None, str]:
    offer_type, kind, name = [*offer_id.split(":", 2), "", ""][:3]
    if not (seat_context.viewer.gm and offer_type.endswith("-item")):
        return offer_type, None, name
    return offer_type, build_item_forms(seat_context.game).get(kind), name


def _get_item(seat_context: SeatContext, form: ItemForm, name: str) -> NamedModel:
    catalogue: Catalogue[NamedModel] = seat_context.context.content.catalogues[form.kind]
    if (item := catalogue.get(name)) is None:
        raise InvalidChoiceError(format_unknown_name(form.noun, name, catalogue))
    return item


def _rename_in_pack(seat_context: SeatContext, pack: Pack, renamer: ItemRenamer) -> Pack:
    document = {
        kind: [renamer.rename_in_document(item.as_document) for item in items.values()]
        for kind, items in pack.catalogues.items()
    }
    return parse_pack(pack.as_document | document, seat_context.game, "", is_stored=True)[0]


def _delete_item(
    seat_context: SeatContext, form: ItemForm, item: NamedModel, play: TablePlay, world: World
) -> World:
    pack = get_custom_pack(seat_context)
    items = pack.catalogues[form.kind]
    remaining = Catalogue(other for other in items.values() if other is not items[item.name])
    play.whisper(f"Homebrew: the {form.noun} “{item.name}” is deleted.")
    return _set_custom_pack(
        seat_context, play, world, pack.model_copy(update={form.kind: remaining})
    )


def _set_custom_pack(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    pack: Pack,
    new_pictures: Iterable[PackPicture] = (),
    renamer: ItemRenamer | None = None,
) -> World:
    if not any(pack.catalogues.values()):
        return update_packs(seat_context, play, world, removed_name=pack.name)
    update = store_custom_pack(seat_context, play, pack, new_pictures)
    return update_packs(seat_context, play, world, [update], renamer=renamer)
