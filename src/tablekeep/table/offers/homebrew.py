"""Offers that add and remove homebrew packs, and the checks on any change to a table's packs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.files.characters import (
    build_character_document,
    parse_character_lenient,
)
from tablekeep.files.documents import BadFileError
from tablekeep.files.game_registry import build_rules_context, load_builtin_content, parse_pack
from tablekeep.files.pack_dependencies import find_changed_terms, select_mentioning_items
from tablekeep.files.packs import check_pack, list_picture_uses, write_pack
from tablekeep.rules.content import Catalogue, Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import Field, InvalidChoiceError, make_options
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document, ValidationReport
from tablekeep.rules.words import (
    find_name,
    format_list,
    make_unique_id,
    normalize_name,
)
from tablekeep.table.model.world import PackPicture, PackReference, World
from tablekeep.table.offers.content_checks import check_removed_items_unused
from tablekeep.table.offers.edit_values import reconcile_world
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.pack_io.item_references import ItemRenamer
from tablekeep.table.pack_io.pack_uploads import UploadedPack, read_uploaded_packs
from tablekeep.table.seat_context import SeatContext

OFFER_GROUP = "Homebrew"
MAX_PACKS = 30
MAX_NAMES_LISTED = 20

FILES_FIELD = Field(
    "files",
    "files",
    "Packs",
    (),
    required=True,
    help="A .pack file, or YAML with the pictures that it names. "
    "One with the name of a pack that is here updates it.",
)
_make_offer = partial(TableOffer, group=OFFER_GROUP)


def list_pack_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    yield _make_offer(
        "add-pack", "Add a pack", partial(_add_files, seat_context), fields=(FILES_FIELD,)
    )
    if names := [reference.name for reference in seat_context.world.packs]:
        pack_field = Field("choice", "pack", "Pack", names[0], options=make_options(*names))
        yield _make_offer(
            "remove-pack",
            "Remove a pack",
            partial(_remove_pack, seat_context),
            fields=(pack_field,),
        )


def get_custom_pack(seat_context: SeatContext) -> Pack:
    """Return the pack of items that the GM created at this table, or a new empty one."""
    for reference, pack in _index_packs(seat_context).items():
        if reference.is_custom:
            return pack
    name = f"{seat_context.services.name[:60]} homebrew"
    used_names = [reference.name for reference in seat_context.world.packs]
    if find_name(name, used_names):
        name = make_unique_id(name, {make_unique_id(used_name, ()) for used_name in used_names})
    empty: Pack = seat_context.game.pack(game=seat_context.game.name, name=name)
    return empty


def _index_packs(seat_context: SeatContext) -> dict[PackReference, Pack]:
    return dict(zip(seat_context.world.packs, seat_context.context.homebrew, strict=True))


def _add_files(
    seat_context: SeatContext, play: TablePlay, world: World, files: Iterable[str]
) -> World:
    return add_packs(
        seat_context, play, world, read_uploaded_packs(seat_context, files, play.uploads)
    )


def add_packs(
    seat_context: SeatContext, play: TablePlay, world: World, uploaded_packs: Iterable[UploadedPack]
) -> World:
    reference_by_name = {normalize_name(reference.name): reference for reference in world.packs}
    updates: dict[str, UploadedPack] = {}
    for uploaded in uploaded_packs:
        update, pack = uploaded, uploaded.pack
        if normalize_name(pack.name) in updates:
            raise InvalidChoiceError(f"Two of these packs are called “{pack.name}”. Choose one.")
        old = reference_by_name.get(normalize_name(pack.name))
        if old and old.is_custom:
            update = _merge_into_custom_pack(seat_context, play, update)
        elif old:
            _confirm_replacement(play, _index_packs(seat_context)[old], pack)
        updates[normalize_name(pack.name)] = update
        verb = "added" if old is None else "merged" if old.is_custom else "replaced"
        play.whisper(f"The pack “{pack.name}” is {verb}: {pack.summary}.")
    return update_packs(seat_context, play, world, updates.values())


def _confirm_replacement(play: TablePlay, old: Pack, new: Pack) -> None:
    lost_names = [
        name
        for kind, items in old.catalogues.items()
        for name in items
        if name not in new.catalogues[kind]
    ]
    if lost_names:
        play.refuse(
            f"This would replace the pack “{old.name}”, and remove {_format_names(lost_names)}. "
            "To keep both packs, change the “name” in the file."
        )


def _merge_into_custom_pack(
    seat_context: SeatContext, play: TablePlay, update: UploadedPack
) -> UploadedPack:
    """Merge `update` into the custom pack. Overwriting an item needs an override.

    The GM may have no other copy of these items, so none is dropped.
    """
    custom_pack, incoming = get_custom_pack(seat_context), update.pack.catalogues
    overwritten_names = [
        item.name
        for kind, items in custom_pack.catalogues.items()
        for item in items.values()
        if incoming[kind].get(item.name, item).as_document != item.as_document
    ]
    if overwritten_names:
        play.refuse(f"This would overwrite your own {_format_names(overwritten_names)}.")
    # The file's items come first, so that the report's paths still match their lines.
    merged = {
        kind: Catalogue(
            [
                *incoming[kind].values(),
                *(items[name] for name in items if name not in incoming[kind]),
            ]
        )
        for kind, items in custom_pack.catalogues.items()
    }
    pack = update.pack.model_copy(update=merged)
    stored = store_custom_pack(seat_context, play, pack, update.reference.pictures)
    return replace(stored, report=update.report, file=update.file)


def _format_names(names: list[str]) -> str:
    quoted = [f"“{name}”" for name in names[:MAX_NAMES_LISTED]]
    omitted_count = len(names) - len(quoted)
    return format_list([*quoted, f"{omitted_count:,} more"] if omitted_count else quoted)


def _remove_pack(seat_context: SeatContext, play: TablePlay, world: World, pack: str) -> World:
    play.whisper(f"The pack “{pack}” is removed.")
    return update_packs(seat_context, play, world, removed_name=pack)


def store_custom_pack(
    seat_context: SeatContext, play: TablePlay, pack: Pack, new_pictures: Iterable[PackPicture] = ()
) -> UploadedPack:
    """Store `pack` as the custom pack, with those of its old and `new_pictures` that it names."""
    old_pictures = (
        p
        for reference in seat_context.world.packs
        if reference.is_custom
        for p in reference.pictures
    )
    pictures = {(p.name, p.purpose): p for p in (*old_pictures, *new_pictures)}
    used_keys = {(use.name, use.purpose) for use in list_picture_uses(pack)}
    upload = play.add_upload("homebrew.yaml", write_pack(pack).encode())
    # Parse it again, so that the pack in memory equals the one loaded on the next open.
    pack = parse_pack(upload.document, seat_context.game, "", is_stored=True)[0]
    return UploadedPack(
        PackReference(
            pack.name, upload.id, True, tuple(p for key, p in pictures.items() if key in used_keys)
        ),
        pack,
        ValidationReport({}, is_stored=True),
    )


def update_packs(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    updates: Iterable[UploadedPack] = (),
    removed_name: str = "",
    renamer: ItemRenamer | None = None,
) -> World:
    """Return `world` with `updates` and `renamer` applied, and the pack `removed_name` removed.

    Raises if that breaks a pack or removes an item in use. Refuses if it makes a character
    invalid.
    """
    game, old_context = seat_context.game, seat_context.context
    packs = {
        normalize_name(reference.name): UploadedPack(
            reference,
            pack,
            ValidationReport({}, is_stored=True),
            f"That would break “{reference.name}”",
        )
        for reference, pack in _index_packs(seat_context).items()
        if reference.name != removed_name
    }
    packs |= {normalize_name(update.reference.name): update for update in updates}
    if len(packs) > MAX_PACKS:
        raise InvalidChoiceError(
            f"The table would have {len(packs)} packs; the limit is {MAX_PACKS}."
        )
    # Later packs override earlier ones, so the custom pack goes last.
    ordered = sorted(packs.values(), key=lambda entry: entry.reference.is_custom)
    new_context = build_rules_context(game, world.options, (entry.pack for entry in ordered))
    world = renamer.rename_in_world(world) if renamer else world
    check_removed_items_unused(world, old_context.content, new_context.content)
    terms = find_changed_terms(
        old_context.content,
        new_context.content,
        (load_builtin_content(game), *new_context.homebrew),
    )
    for entry in ordered:
        pack = entry.pack
        if terms is not None and pack in old_context.homebrew:
            pack = select_mentioning_items(pack, terms)
        check_pack(pack, game, new_context, entry.report)
        if entry.report.errors:
            raise BadFileError(entry.report.errors, entry.file)
    characters = seat_context.state.characters
    if new_errors := [
        line
        for c in characters
        for line in _list_new_errors(seat_context, c, old_context, new_context, renamer)
    ]:
        play.refuse("\n".join(new_errors))
    for entry in ordered:
        seat_context.services.cache_pack(entry.reference, entry.pack)
    return reconcile_world(
        seat_context, play, replace(world, packs=tuple(entry.reference for entry in ordered))
    )


def _list_new_errors(
    seat_context: SeatContext,
    character: Character,
    old_context: RulesContext[Any],
    new_context: RulesContext[Any],
    renamer: ItemRenamer | None,
) -> Iterator[str]:
    document: Document = build_character_document(character, seat_context.game, old_context)
    document = {key: value for key, value in document.items() if key != "packs"}
    old_errors = parse_character_lenient(document, seat_context.game, old_context).errors
    document = renamer.rename_in_document(document) if renamer else document
    for problem in parse_character_lenient(document, seat_context.game, new_context).errors:
        if problem not in old_errors:
            yield f"{character.name}: {problem.message}"
