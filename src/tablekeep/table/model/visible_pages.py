"""The pages that one viewer may see. All that a viewer gets of the journal is built on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablekeep.rules.context import GM, Viewer
from tablekeep.table.model.name_index import NameIndex, fold_text
from tablekeep.table.model.pages import Page, QuestStatus


@dataclass(frozen=True, slots=True)
class PageSummary:
    """A row of the journal's list. `is_shared` is set only for the page's author."""

    title: str
    folder: str
    quest: QuestStatus
    is_shared: bool


@dataclass(frozen=True, slots=True)
class Subject:
    """A person or a scene, whose name links to a list of the pages that mention it.

    `id` is `person:NAME` or `scene:NAME`. `table_id` is that of the live character or of the
    scene, if the viewer can open it.
    """

    id: str
    name: str
    table_id: str = ""
    description: str = ""


class VisiblePages:
    """It is reused until `World.pages` changes, so other actions do no work for each page."""

    def __init__(self, all_pages: tuple[Page, ...], viewer: Viewer) -> None:
        self.all_pages = all_pages
        self.viewer = viewer
        self.last_view: tuple[object, Any] | None = None
        """The cache key and the view of the page that was last opened."""
        self._folded_texts: dict[str, str] = {}
        self._name_index: tuple[tuple[Subject, ...], NameIndex] | None = None

    @cached_property
    def by_id(self) -> Mapping[str, Page]:
        """Keyed by the viewer's ids, and sorted so as not to reveal the order of creation."""
        viewer = self.viewer
        pages = {page.get_id(viewer): page for page in self.all_pages if page.is_visible_to(viewer)}
        return {page_id: pages[page_id] for page_id in sorted(pages)}

    @cached_property
    def by_stored_id(self) -> Mapping[str, Page]:
        return {page.id: page for page in self.by_id.values()}

    @cached_property
    def summaries(self) -> Mapping[str, PageSummary]:
        return {
            page_id: PageSummary(
                page.title,
                page.folder,
                page.quest,
                page.author == self.viewer.seat and bool(page.public or page.seats),
            )
            for page_id, page in self.by_id.items()
        }

    @cached_property
    def handout_titles(self) -> Mapping[str, str]:
        """By id, the titles of the GM's pages."""
        return {key: page.title for key, page in self.by_id.items() if page.author == GM.seat}

    def get_folded_text(self, page_id: str) -> str:
        if page_id not in self._folded_texts:
            self._folded_texts[page_id] = fold_text(self.by_id[page_id].get_text(self.viewer))
        return self._folded_texts[page_id]

    def get_name_index(self, subjects: tuple[Subject, ...]) -> NameIndex:
        """A page takes precedence over a subject of the same name, and the GM's over a player's."""
        if self._name_index is None or self._name_index[0] != subjects:
            pages = sorted(self.by_id.items(), key=lambda item: item[1].author != GM.seat)
            names = [(page.title, page_id) for page_id, page in pages]
            names += [(subject.name, subject.id) for subject in subjects]
            self._name_index = subjects, NameIndex(names)
        return self._name_index[1]
