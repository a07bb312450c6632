"""Writes the recap of an evening as Markdown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from tablekeep.markdown import escape_markdown
from tablekeep.rules.events import Event, EventKind
from tablekeep.rules.fields import MAX_TEXT_LENGTHS
from tablekeep.table.model.pages import Page

RECAP_FOLDER = "Recaps"
_HEADINGS: dict[EventKind, str] = {
    "place": "Places",
    "fight": "Encounters",
    "loot": "Loot",
    "quest": "Quests",
    "award": "Awards",
}
# The rest is left for the GM's additions.
_MAX_SECTION_LENGTH = MAX_TEXT_LENGTHS["prose"] // (len(_HEADINGS) + 1)


def format_recap(events: Sequence[Event], pages: Iterable[Page]) -> str:
    """Return a section for each kind of event, or "" if there is nothing to tell.

    Those of `pages` that are public, open quests are listed too.
    """
    texts = {kind: [event.text for event in events if event.kind == kind] for kind in _HEADINGS}
    texts["quest"] += sorted(
        f"Still open: {page.title}"
        for page in pages
        if page.public and page.quest == "open" and format_quest_event(page) not in texts["quest"]
    )
    lines = {
        kind: [_format_repeated(text, count) for text, count in Counter(texts[kind]).items()]
        for kind in _HEADINGS
    }
    lines["place"] = [name for name, _ in groupby(texts["place"])]
    return "\n\n".join(
        _format_section(heading, lines[kind]) for kind, heading in _HEADINGS.items() if lines[kind]
    )


def format_quest_event(page: Page) -> str:
    prefixes = {"open": "New quest", "done": "Completed", "failed": "Failed"}
    return f"{prefixes[page.quest]}: {page.title}"


def _format_repeated(text: str, count: int) -> str:
    return text if count == 1 else f"{text.removesuffix('.')} ({count} times)."


def _format_section(heading: str, lines: list[str]) -> str:
    text = f"## {heading}\n"
    for index, line in enumerate(lines):
        item = f"\n- {escape_markdown(line, starts_block=True)}"
        if len(text) + len(item) > _MAX_SECTION_LENGTH:
            return f"{text}\n- And {len(lines) - index:,} more."
        text += item
    return text
