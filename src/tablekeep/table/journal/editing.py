"""Adds and replaces pages, within the journal's limits."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import make_unique_id
from tablekeep.table.model.pages import Page, list_picture_ids
from tablekeep.table.model.patches import Patch, PatchOperation
from tablekeep.table.model.world import World

MAX_GM_PAGES = 5000
MAX_PLAYER_PAGES = 500
"""For each seat. A limit for the whole table would reveal the number of hidden pages."""
MAX_FOLDER_DEPTH = 5


def add_page(
    world: World, title: str, text: str = "", *, page_id: str = "", **fields: Any
) -> tuple[World, Page]:
    """Return the new world and page. `page_id` defaults to a slug of `title`.

    Raises `InvalidChoiceError` if the author has too many pages.
    """
    world, (page,) = add_pages(world, [Page(page_id, title, text, **fields)])
    return world, page


def add_pages(world: World, pages: Iterable[Page]) -> tuple[World, list[Page]]:
    """As `add_page`, for each of `pages`. One whose id is "" gets a slug of its title."""
    used_ids = {page.id for page in world.pages}
    counts_by_author = Counter(page.author for page in world.pages)
    added = []
    for page in pages:
        limit = MAX_GM_PAGES if page.author == GM.seat else MAX_PLAYER_PAGES
        if counts_by_author[page.author] >= limit:
            raise InvalidChoiceError(f"You have reached the limit of {limit:,} pages. Delete some.")
        counts_by_author[page.author] += 1
        used_ids.add(page_id := page.id or make_unique_id(page.title, used_ids))
        folder, pictures = normalize_folder(page.folder), list_picture_ids(page.text)
        added.append(replace(page, id=page_id, folder=folder, pictures=pictures))
    return replace(world, pages=(*world.pages, *added)), added


def replace_page(world: World, page: Page) -> World:
    return replace(world, pages=tuple(page if p.id == page.id else p for p in world.pages))


def refresh_page_operations(patch: Patch, world: World) -> Patch:
    """Return `patch` with the pages' values from `world`, in which it is about to be undone.

    Writing bypasses the undo stack, so Redo would otherwise restore a page without later edits.
    """

    def refresh_operation(op: PatchOperation) -> PatchOperation:
        if op.path[0] != "pages" or op.kind not in ("insert", "set") or len(op.path) > 3:
            return op
        page = next(page for page in world.pages if page.id == op.path[1])
        value = page if op.kind == "insert" else getattr(page, str(op.path[2]))
        return replace(op, new=to_stored(value))

    return tuple(map(refresh_operation, patch))


def normalize_folder(path: str) -> str:
    """Remove empty parts, and spaces around "/". Parts beyond `MAX_FOLDER_DEPTH` are joined."""
    parts = [part.strip() for part in path.split("/") if part.strip()]
    last_part = " ".join(parts[MAX_FOLDER_DEPTH - 1 :])
    return "/".join(filter(None, (*parts[: MAX_FOLDER_DEPTH - 1], last_part)))
