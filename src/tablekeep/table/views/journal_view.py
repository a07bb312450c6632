"""View sections for the journal: its list, one open page, and the pins on a map."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tablekeep.geometry.model import Square
from tablekeep.rules.context import GM
from tablekeep.table.journal.rendering import RichText, render_text
from tablekeep.table.journal.search import PageMatches, find_backlinks
from tablekeep.table.journal.subjects import list_subjects
from tablekeep.table.model.fog import is_fogged
from tablekeep.table.model.pages import Page, QuestStatus
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.visible_pages import PageSummary, Subject
from tablekeep.table.offers import documents
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.views.offer_view import OfferView, build_offer_view


@dataclass(frozen=True, slots=True)
class JournalView:
    """`pages` is keyed by id."""

    pages: Mapping[str, PageSummary]
    offers: tuple[OfferView, ...]


@dataclass(frozen=True, slots=True)
class PageSource:
    """The current values of the fields of the offer `edit-note`."""

    title: str
    text: str
    picture: str
    folder: str
    is_markdown: bool
    is_editable: bool


@dataclass(frozen=True, slots=True)
class PageView:
    """A page, or a `subject`, which has only backlinks. `title` is "" if `id` names neither.

    `audience` says who can read it, and is "" for a player's view of the GM's page. `source` is
    set if the viewer can edit it.
    """

    id: str
    title: str = ""
    backlinks: PageMatches | None = None
    subject: Subject | None = None
    content: RichText = ()
    folder: str = ""
    picture: str = ""
    quest: QuestStatus = ""
    audience: str = ""
    is_private: bool = False
    source: PageSource | None = None
    offers: tuple[OfferView, ...] = ()


@dataclass(frozen=True, slots=True)
class PinView:
    """`is_hidden` means that the page is not shown to everyone. It is set only for the GM."""

    page_id: str
    title: str
    square: Square
    is_hidden: bool


def build_journal_view(seat_context: SeatContext) -> JournalView:
    offers = () if seat_context.viewer is SCREEN else documents.list_general_offers(seat_context)
    return JournalView(seat_context.pages.summaries, tuple(map(build_offer_view, offers)))


def build_page_view(seat_context: SeatContext, page_id: str) -> PageView:
    """A hidden page gives the same view as one that does not exist."""
    pages, subjects = seat_context.pages, list_subjects(seat_context)
    seats = tuple((seat.id, seat.name) for seat in seat_context.services.seats.active)
    cache_key = page_id, subjects, seat_context.context, seats
    if pages.last_view is None or pages.last_view[0] != cache_key:
        pages.last_view = cache_key, _build_uncached_view(seat_context, page_id, subjects)
    view: PageView = pages.last_view[1]
    return view


def _build_uncached_view(
    seat_context: SeatContext, page_id: str, subjects: tuple[Subject, ...]
) -> PageView:
    pages, viewer = seat_context.pages, seat_context.viewer
    names = pages.get_name_index(subjects)
    if (page := pages.by_id.get(page_id)) is None:
        if subject := next((s for s in subjects if s.id == page_id), None):
            backlinks = find_backlinks(pages, names, subject.name)
            return PageView(page_id, subject.name, backlinks, subject)
        return PageView(page_id)
    view = PageView(
        page_id,
        page.title,
        find_backlinks(pages, names, page.title),
        next((subject for subject in subjects if subject.name == page.title), None),
        render_text(seat_context, page.text, is_markdown=page.is_markdown, own_id=page_id),
        page.folder,
        page.picture,
        page.quest,
        _describe_audience(seat_context, page),
        viewer.seat == page.author and not page.public,
    )
    if viewer.seat == SCREEN.seat or not page.is_editable_by(viewer):
        return view
    source = PageSource(
        page.title, page.text, page.picture, page.folder, page.is_markdown, page.is_editable
    )
    offers = tuple(map(build_offer_view, documents.list_page_offers(seat_context, page)))
    return replace(view, source=source, offers=offers)


def _describe_audience(seat_context: SeatContext, page: Page) -> str:
    seats = seat_context.services.seats
    if seat_context.viewer.seat != page.author:
        return "" if page.author == GM.seat else f"Shared by {seats.by_id[page.author].name}"
    if page.public:
        return "Everyone"
    return ", ".join(seat.name for seat in seats.active if seat.id in page.seats) or "Only you"


def list_pin_views(seat_context: SeatContext, scene: Scene | None) -> tuple[PinView, ...]:
    """A player gets a pin only if they can read its page, and know the square that it is on."""
    if scene is None or not scene.pins:
        return ()
    viewer, pages = seat_context.viewer, seat_context.pages.by_stored_id
    pins = [p for p in scene.pins if p.page_id in pages and scene.contains_square(p.square)]
    if not viewer.gm:
        pins = [pin for pin in pins if not is_fogged(scene.fog, *pin.square)]
        if sight := seat_context.map_knowledge.sight:
            pins = [pin for pin in pins if sight.known_map.contains_squares([pin.square])]
    views = (
        PinView(page.get_id(viewer), page.title, pin.square, viewer.gm and not page.public)
        for pin in pins
        for page in [pages[pin.page_id]]
    )
    return tuple(sorted(views, key=lambda view: view.page_id))
