"""The GM's view of a table's homebrew packs, the item search and an item's form."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from tablekeep.errors import TablekeepError
from tablekeep.files.form_builder import FormSection
from tablekeep.files.item_forms import build_item_forms
from tablekeep.files.item_preview import ItemPreview, build_item_preview
from tablekeep.rules.fields import InvalidChoiceError, validate_values
from tablekeep.rules.words import normalize_name
from tablekeep.table.model.action_records import Choice
from tablekeep.table.offers import homebrew, homebrew_items
from tablekeep.table.pack_io.exports import list_exportable_creatures
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.views.offer_view import OfferView, build_offer_view

MAX_SEARCH_RESULTS = 20


@dataclass(frozen=True, slots=True)
class PackSummary:
    name: str
    about: str
    summary: str
    has_pictures: bool


@dataclass(frozen=True, slots=True)
class ItemSearchResult:
    """`pack` is "" for built-in content. Only items of the custom pack have a `delete_offer`.

    `edit_offer` has only its text fields, for the client's draft. `ItemFormView` has the form.
    """

    name: str
    noun: str
    pack: str
    edit_offer: OfferView
    delete_offer: OfferView | None


@dataclass(frozen=True, slots=True)
class HomebrewView:
    """`is_truncated` is whether the search matched more items than `results` has."""

    packs: tuple[PackSummary, ...]
    offers: tuple[OfferView, ...]
    results: tuple[ItemSearchResult, ...]
    is_truncated: bool
    exportable_creatures: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ItemFormView:
    """`source_names` are the items that a new one can start as a copy of.

    If the values make no valid item, `preview` is None and `error` says why. `note` explains what
    saving under a changed name does.
    """

    layout: FormSection
    source_names: tuple[str, ...]
    preview: ItemPreview | None
    error: str
    note: str


def build_item_form_view(seat_context: SeatContext, choice: Choice) -> ItemFormView:
    """Raises `InvalidChoiceError` unless `choice` is for an offer that saves an item."""
    if (
        editor := homebrew_items.find_item_editor(seat_context, choice.offer, choice.values)
    ) is None:
        raise InvalidChoiceError(f"“{choice.offer[:80]}” is not a homebrew form.")
    form, preview, error, note = editor.bound_form, None, "", ""
    try:
        values = validate_values(form.fields, choice.values)
        item, context, notices = editor.parse_item(values)
        preview = build_item_preview(item, form, values, seat_context.game, context)
        note = " ".join(filter(None, (*notices, editor.describe_rename(item))))
    except TablekeepError as validation_error:
        error = str(validation_error)
    source_names = sorted(
        seat_context.context.content.catalogues[editor.form.kind], key=normalize_name
    )
    return ItemFormView(form.layout, tuple(source_names), preview, error, note)


def build_homebrew_view(seat_context: SeatContext, search: str = "") -> HomebrewView:
    """Search all content for `search`. If it is empty, list the items of the custom pack."""
    results = tuple(islice(_search_items(seat_context, search.strip()), MAX_SEARCH_RESULTS + 1))
    offers = (
        *homebrew.list_pack_offers(seat_context),
        *homebrew_items.list_new_item_offers(seat_context),
    )
    return HomebrewView(
        tuple(
            PackSummary(pack.name, pack.about, pack.summary, bool(reference.pictures))
            for reference, pack in zip(
                seat_context.world.packs, seat_context.context.homebrew, strict=True
            )
        ),
        tuple(map(build_offer_view, offers)),
        results[:MAX_SEARCH_RESULTS],
        len(results) > MAX_SEARCH_RESULTS,
        tuple(list_exportable_creatures(seat_context)),
    )


def _search_items(seat_context: SeatContext, search: str) -> Iterator[ItemSearchResult]:
    context, forms = seat_context.context, build_item_forms(seat_context.game)
    catalogues = (context.content if search else homebrew.get_custom_pack(seat_context)).catalogues
    search_key = normalize_name(search)
    hits = [
        (key != search_key, key, kind, name)
        for kind in forms
        for name in catalogues[kind]
        if search_key in (key := normalize_name(name))
    ]
    for _, _, kind, name in sorted(hits, key=lambda hit: hit[:2]):
        edit_offer = homebrew_items.find_item_offer(seat_context, f"edit-item:{kind}:{name}")
        delete_offer = homebrew_items.find_item_offer(seat_context, f"delete-item:{kind}:{name}")
        pack_names = [pack.name for pack in context.homebrew if name in pack.catalogues[kind]]
        if edit_offer:
            pack_name = pack_names[-1] if pack_names else ""
            delete_view = build_offer_view(delete_offer) if delete_offer else None
            text_fields = tuple(f for f in edit_offer.fields if f.kind in ("text", "prose"))
            edit_view = build_offer_view(replace(edit_offer, fields=text_fields))
            yield ItemSearchResult(name, forms[kind].noun, pack_name, edit_view, delete_view)
