"""Full-text search and backlinks, over the text that one viewer may read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tablekeep.rules.fields import MAX_TEXT_LENGTHS
from tablekeep.table.model.name_index import NameIndex, fold_text, trim_name
from tablekeep.table.model.visible_pages import VisiblePages

MAX_RESULTS = 50
_EXCERPT_CHARS_BEFORE = 40
_EXCERPT_CHARS_AFTER = 100
_MAX_NAME_LENGTH = MAX_TEXT_LENGTHS["text"]
_MARKUP_PATTERN = re.compile(r":{3,}(?:[ \t]*secret\b)?|!\[|\]\(picture:\w*\)?|[*#>`|~]+", re.I)


@dataclass(frozen=True, slots=True)
class PageMatch:
    """`excerpt` is plain text around the first match."""

    id: str
    title: str
    folder: str
    excerpt: str


@dataclass(frozen=True, slots=True)
class PageMatches:
    """The first `MAX_RESULTS` of `total_count` matches."""

    matches: tuple[PageMatch, ...]
    total_count: int


def search_pages(pages: VisiblePages, query: str) -> PageMatches:
    """Find the pages that have every word of `query`. Those with more in the title come first."""
    words = list(dict.fromkeys(fold_text(query).split()))
    ranked = []
    for page_id, page in pages.by_id.items() if words else ():
        title, folder = fold_text(page.title), fold_text(page.folder)
        text = pages.get_folded_text(page_id)
        if all(word in title or word in folder or word in text for word in words):
            offset = min((index for word in words if (index := text.find(word)) >= 0), default=0)
            ranked.append((sum(word not in title for word in words), title, page_id, offset))
    return _build_matches(pages, [(page_id, offset) for *_, page_id, offset in sorted(ranked)])


def find_backlinks(pages: VisiblePages, names: NameIndex, name: str) -> PageMatches:
    """Find the pages in which `name` is a link, other than the page that it leads to."""
    name = trim_name(name)
    whole_match = next((m for m in names.find_names(name) if m.end - m.start == len(name)), None)
    if whole_match is None:
        return PageMatches((), 0)
    folded_name, ranked = fold_text(name), []
    for page_id, page in pages.by_id.items():
        if page_id == whole_match.target_id:
            continue
        text = page.get_text(pages.viewer)
        for offset in _find_offsets(pages.get_folded_text(page_id), folded_name):
            # The occurrence may be part of a longer name.
            start = max(text.rfind("\n", 0, offset) + 1, offset - _MAX_NAME_LENGTH)
            matches = names.find_names(text[start : offset + _MAX_NAME_LENGTH])
            match = next((m for m in matches if start + m.end > offset), None)
            if match and match.target_id == whole_match.target_id:
                ranked.append((fold_text(page.title), page_id, offset))
                break
    return _build_matches(pages, [(page_id, offset) for _, page_id, offset in sorted(ranked)])


def _find_offsets(text: str, part: str) -> Iterator[int]:
    offset = -1
    while (offset := text.find(part, offset + 1)) >= 0:
        if not (text[offset - 1 : offset].isalnum() or text[offset + len(part) :][:1].isalnum()):
            yield offset


def _build_matches(pages: VisiblePages, offsets: list[tuple[str, int]]) -> PageMatches:
    matches = []
    for page_id, offset in offsets[:MAX_RESULTS]:
        page = pages.by_id[page_id]
        excerpt = _build_excerpt(page.get_text(pages.viewer), offset)
        matches.append(PageMatch(page_id, page.title, page.folder, excerpt))
    return PageMatches(tuple(matches), len(offsets))


def _build_excerpt(text: str, offset: int) -> str:
    start, end = max(0, offset - _EXCERPT_CHARS_BEFORE), offset + _EXCERPT_CHARS_AFTER
    if start:
        start = text.find(" ", start, offset) + 1 or start
    words = _MARKUP_PATTERN.sub("", text[start:end]).split()
    return f"{'…' if start else ''}{' '.join(words)}{'…' if end < len(text) else ''}"
