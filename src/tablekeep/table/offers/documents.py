"""Offers for the journal's pages.

Writing bypasses the undo stack, so that the GM's Undo never takes anyone's text. So does all that
a player does. The GM's sharing, deleting and tracking of quests can be undone.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from tablekeep.rules.context import GM
from tablekeep.rules.fields import MAX_TEXT_LENGTHS, Field, InvalidChoiceError, Option
from tablekeep.table.journal.editing import (
    add_page,
    normalize_folder,
    replace_page,
)
from tablekeep.table.journal.merging import merge_texts
from tablekeep.table.journal.recap import RECAP_FOLDER, format_quest_event, format_recap
from tablekeep.table.model.event_references import replace_reference
from tablekeep.table.model.pages import EveningEnd, Page, QuestStatus, list_picture_ids
from tablekeep.table.model.secret_passages import has_secret_passage
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.visibility.image_access import get_permitted_image

_TITLE_FIELD = Field("text", "title", "Title", "", required=True)
_TEXT_FIELD = Field("prose", "text", "Text", "")
_PICTURE_FIELD = Field("picture", "picture", "Picture", "")
_FOLDER_FIELD = Field("text", "folder", "Folder", "", tucked=True)
_EDITABLE_FIELD = Field("toggle", "is_editable", "Players can edit it", False, tucked=True)
_MARKDOWN_FIELD = Field("toggle", "is_markdown", "Markdown", True, tucked=True)
_SHARED_FIELD = Field("toggle", "shared", "Share with everyone", False)
_QUEST_OPTIONS = (
    Option("", "Not a quest"),
    Option("open", "Open"),
    Option("done", "Done"),
    Option("failed", "Failed"),
)

_make_offer = partial(TableOffer, hide_button=True)


def list_journal_offers(seat_context: SeatContext, page_id: str | None) -> Iterator[TableOffer]:
    """Yield the viewer's offers for the journal, and for the page `page_id` or, if None, all."""
    if seat_context.viewer is SCREEN:
        return
    yield from list_general_offers(seat_context)
    pages = seat_context.pages.by_id
    for key in pages if page_id is None else [page_id]:
        if (page := pages.get(key)) and page.is_editable_by(seat_context.viewer):
            yield _make_edit_offer(seat_context, page)
            yield from list_page_offers(seat_context, page)


def list_general_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    is_gm = seat_context.viewer.gm
    fields = _TITLE_FIELD, _TEXT_FIELD, _FOLDER_FIELD, _EDITABLE_FIELD if is_gm else _SHARED_FIELD
    create = partial(_create_note, seat_context)
    yield _make_offer("new-note", "New page", create, fields=fields, skip_undo=True)
    folder_fields = (
        Field("text", "folder", "Folder", "", required=True),
        Field("text", "name", "New name", "", help="A / puts one folder inside another."),
    )
    rename = partial(_rename_folder, seat_context)
    yield _make_offer(
        "rename-folder", "Rename folder", rename, fields=folder_fields, skip_undo=True
    )
    if is_gm:
        yield _make_offer(
            "new-handout",
            "New handout",
            partial(_create_handout, seat_context),
            fields=(_TITLE_FIELD, _TEXT_FIELD, _PICTURE_FIELD),
        )
        end = partial(_end_evening, seat_context)
        yield _make_offer("end-evening", "End the evening", end, skip_undo=True)


def list_page_offers(seat_context: SeatContext, page: Page) -> Iterator[TableOffer]:
    """Yield the offers other than editing. They are its author's, and the GM may delete any."""
    viewer = seat_context.viewer

    def make_offer(
        offer_type: str, label: str, run: Callable[..., World], *fields: Field
    ) -> TableOffer:
        return _make_offer(
            f"{offer_type}:{page.get_id(viewer)}",
            label,
            partial(run, seat_context, page),
            fields=fields,
            skip_undo=page.author != GM.seat,
        )

    if viewer.seat != page.author:
        if viewer.gm:
            yield make_offer("delete-note", "Delete the page", _delete_page)
        return
    if not viewer.gm:
        label = "Make private" if page.public else "Share with everyone"
        yield make_offer("unshare-note" if page.public else "share-note", label, _toggle_sharing)
    else:
        if not page.public:
            yield make_offer("publish-handout", "Show to everyone", publish_handout)
            seats = (s for s in seat_context.services.seats.active if s.id not in page.seats)
            if options := tuple(Option(seat.id, seat.name) for seat in seats):
                recipients = Field("many", "to", "Players", (), options=options, required=True)
                yield make_offer("give-handout", "Show to some", _give_handout, recipients)
        if page.public or page.seats:
            yield make_offer("withdraw-handout", "Hide from players", _withdraw_handout)
        status_field = Field("choice", "status", "Quest", page.quest, options=_QUEST_OPTIONS)
        yield make_offer("set-quest", "Set the quest’s status", _set_quest, status_field)
    yield make_offer("delete-note", "Delete the page", _delete_page)


def _make_edit_offer(seat_context: SeatContext, page: Page) -> TableOffer:
    viewer = seat_context.viewer
    fields = [_TITLE_FIELD, _TEXT_FIELD, _PICTURE_FIELD, _FOLDER_FIELD, _MARKDOWN_FIELD]
    fields += [_EDITABLE_FIELD] if viewer.gm and page.author == GM.seat else []
    base_help = "The text that this edit began from. Changes made since then are merged."
    return _make_offer(
        f"edit-note:{page.get_id(viewer)}",
        "Edit the page",
        partial(_edit_page, seat_context, page),
        fields=(
            *(replace(field, default=getattr(page, field.name)) for field in fields),
            Field("prose", "base", "Earlier text", page.text, help=base_help, tucked=True),
        ),
        skip_undo=True,
    )


def _validate_page(seat_context: SeatContext, page: Page, old_page: Page | None = None) -> None:
    if len(page.text) > (max_length := MAX_TEXT_LENGTHS["prose"]):
        raise InvalidChoiceError(
            f"With the changes made since you began, the page has {len(page.text):,} characters; "
            f"the limit is {max_length:,}."
        )
    # A player who edits a page gets all of its text.
    if page.is_editable and has_secret_passage(page.text):
        raise InvalidChoiceError("A page that players can edit cannot have a :::secret passage.")
    old_ids = {old_page.picture, *old_page.pictures} if old_page else set()
    for upload_id in {page.picture, *page.pictures} - old_ids - {""}:
        get_permitted_image(seat_context, upload_id)


def _create_note(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    title: str,
    text: str,
    folder: str,
    is_editable: bool = True,
    shared: bool = False,
) -> World:
    # Not a slug: undoing a deletion could restore a page with the same one.
    page_id = play.create_id()
    world, page = add_page(
        world,
        title,
        text,
        page_id=page_id,
        public_id=page_id,
        folder=folder,
        author=seat_context.viewer.seat,
        is_editable=is_editable,
        public=shared,
    )
    _validate_page(seat_context, page)
    return world


def _create_handout(
    seat_context: SeatContext, play: TablePlay, world: World, title: str, text: str, picture: str
) -> World:
    world, page = add_page(world, title, text, picture=picture)
    _validate_page(seat_context, page)
    return world


def _edit_page(
    seat_context: SeatContext,
    page: Page,
    play: TablePlay,
    world: World,
    title: str,
    text: str,
    picture: str,
    folder: str,
    is_markdown: bool,
    base: str,
    is_editable: bool | None = None,
) -> World:
    text = merge_texts(base, page.text, text)
    edited = replace(
        page,
        title=title,
        text=text,
        picture=picture,
        pictures=list_picture_ids(text),
        folder=normalize_folder(folder),
        is_markdown=is_markdown,
        is_editable=page.is_editable if is_editable is None else is_editable,
    )
    _validate_page(seat_context, edited, page)
    return replace_page(world, edited)


def _rename_folder(
    seat_context: SeatContext, play: TablePlay, world: World, folder: str, name: str
) -> World:
    prefix = f"{normalize_folder(folder)}/"
    new_folders = {
        page.id: normalize_folder(f"{name}/{page.folder[len(prefix) :]}")
        for page in seat_context.pages.by_id.values()
        if f"{page.folder}/".startswith(prefix) and page.is_editable_by(seat_context.viewer)
    }
    if not new_folders:
        raise InvalidChoiceError(f"The folder “{folder}” has no page that you can edit.")
    _FOLDER_FIELD.parse_value(max(new_folders.values(), key=len))
    pages = (
        replace(p, folder=new_folders[p.id]) if p.id in new_folders else p for p in world.pages
    )
    return replace(world, pages=tuple(pages))


def _toggle_sharing(seat_context: SeatContext, page: Page, play: TablePlay, world: World) -> World:
    return replace_page(world, replace(page, public=not page.public))


def publish_handout(seat_context: SeatContext, page: Page, play: TablePlay, world: World) -> World:
    play.tell(f"The GM hands everyone “{page.title}”.", tone="magic")
    if page.quest:
        play.record_event("quest", format_quest_event(page))
    public_id = page.public_id or play.create_id()
    return replace_page(world, replace(page, public=True, public_id=public_id))


def _give_handout(
    seat_context: SeatContext, page: Page, play: TablePlay, world: World, to: tuple[str, ...]
) -> World:
    # One message for each seat, so that no recipient learns of the others.
    for seat in to:
        name = seat_context.services.seats.by_id[seat].name
        play.whisper_to_seats(f"The GM hands {name} “{page.title}”.", [seat], tone="magic")
    public_id = page.public_id or play.create_id()
    return replace_page(world, replace(page, seats=(*page.seats, *to), public_id=public_id))


def _withdraw_handout(
    seat_context: SeatContext, page: Page, play: TablePlay, world: World
) -> World:
    _notify_readers(play, page, f"The GM takes back “{page.title}”.")
    return replace_page(world, replace(page, seats=(), public=False))


def _set_quest(
    seat_context: SeatContext, page: Page, play: TablePlay, world: World, status: QuestStatus
) -> World:
    changed = replace(page, quest=status)
    if status not in ("", page.quest):
        text = format_quest_event(changed)
        _notify_readers(play, page, text)
        if page.public:
            play.record_event("quest", text)
    return replace_page(world, changed)


def _delete_page(seat_context: SeatContext, page: Page, play: TablePlay, world: World) -> World:
    if page.author == GM.seat:
        _notify_readers(play, page, f"The GM takes back “{page.title}”.")
        # A later page may get the same id.
        for scene in world.scenes:
            pins = tuple(pin for pin in scene.pins if pin.page_id != page.id)
            handouts = tuple(page_id for page_id in scene.handouts if page_id != page.id)
            if (pins, handouts) != (scene.pins, scene.handouts) or page.id in scene.event_page_ids:
                unlinked = replace_reference(scene, "page", page.id)
                world = world.replace_scene(replace(unlinked, pins=pins, handouts=handouts))
    return replace(world, pages=tuple(p for p in world.pages if p.id != page.id))


def _notify_readers(play: TablePlay, page: Page, text: str) -> None:
    if page.public:
        play.tell(text)
    elif page.seats:
        play.whisper_to_seats(text, page.seats)


def _end_evening(seat_context: SeatContext, play: TablePlay, world: World) -> World:
    """Add a public page with the events since the latest recap that still exists."""
    events, page_id = seat_context.services.events, play.create_id()
    numbers = (page.evening_end.last_event_number for page in world.pages if page.evening_end)
    text = format_recap(events.list_events_after(max(numbers, default=0)), world.pages)
    end = EveningEnd(int(events.get_time()), events.get_last_number())
    date = datetime.fromtimestamp(end.timestamp)
    title = f"Recap of {date.day} {date:%B %Y}"
    play.tell(f"The evening ends. “{title}” is in the journal.", tone="magic")
    return add_page(
        world,
        title,
        text,
        page_id=page_id,
        public_id=page_id,
        folder=RECAP_FOLDER,
        public=True,
        evening_end=end,
    )[0]
