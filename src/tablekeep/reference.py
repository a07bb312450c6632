"""A game's searchable rules reference, used by the client, `tablekeep rules` and the docs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

from tablekeep.markdown import escape_markdown
from tablekeep.rules.content import RuleSource
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.views import ReferenceTable
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import (
    has_prefixes,
    join_words,
    matches_prefixes,
    normalize_name,
    split_words,
)


@dataclass(frozen=True, slots=True)
class RuleSourceLabel:
    """The display text for one source of rules: book, ruling or house."""

    label: str
    meaning: str


RULE_SOURCE_LABELS: dict[RuleSource, RuleSourceLabel] = {
    "book": RuleSourceLabel("Book", "The game’s book says so."),
    "ruling": RuleSourceLabel(
        "Ruling", "The book is unclear or at odds with itself, and we read it so."
    ),
    "house": RuleSourceLabel("House", "The book as we have it says nothing, so we filled the gap."),
}


@dataclass(frozen=True, slots=True)
class RuleParagraphView:
    source: RuleSource
    text: str


@dataclass(frozen=True, slots=True)
class TopicView:
    """A topic with its table resolved. `pack` names the homebrew that defines it, or is ""."""

    name: str
    chapter: str
    paragraphs: tuple[RuleParagraphView, ...]
    table: ReferenceTable | None
    pack: str
    keywords: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Reference:
    """A game's `topics`, grouped by chapter in order of first appearance."""

    game: str
    title: str
    blurb: str
    credit: str
    source_labels: dict[RuleSource, RuleSourceLabel]
    topics: tuple[TopicView, ...]

    def filter_entries(self, query: str) -> "Reference":
        """Return the entries in which each word of `query` is a word prefix, name matches first.

        An entry that matches only through its table keeps only the matching rows.
        """
        if not (prefixes := split_words(query[:200])):
            return self
        matches = filter(None, (_filter_topic(entry, prefixes) for entry in _index_topics(self)))
        ranked = sorted(matches, key=partial(_rank_topic, prefixes))
        return replace(self, topics=tuple(ranked))


class _IndexedTopic(NamedTuple):
    """A topic, with the results of `join_words` for its text and for each row of its table."""

    topic: TopicView
    words: str
    row_words: list[str]


def build_reference(game: AnyGame, context: RulesContext[Any]) -> Reference:
    return _build_reference(context, game)


@cache_weakly
def _build_reference(context: RulesContext[Any], game: AnyGame) -> Reference:
    tables = game.tables(context.content)
    packs = {
        normalize_name(name): pack.name for pack in context.homebrew for name in pack.reference
    }
    chapters: dict[str, list[TopicView]] = {}
    for topic in context.content.reference.values():
        table, pack = tables.get(topic.table), packs.get(normalize_name(topic.name), "")
        paragraphs = tuple(
            RuleParagraphView(paragraph.standing, paragraph.text) for paragraph in topic.rules
        )
        entry = TopicView(topic.name, topic.chapter, paragraphs, table, pack, topic.keywords)
        chapters.setdefault(normalize_name(topic.chapter), []).append(entry)
    credit = (
        f"{game.title} is by {game.credit}. This reference is unofficial: it gives the game’s "
        "mechanics in our own words. No Ruling or House rule comes from the book."
    )
    entries = tuple(entry for chapter in chapters.values() for entry in chapter)
    return Reference(game.name, game.title, game.blurb, credit, RULE_SOURCE_LABELS, entries)


def render_markdown(reference: Reference) -> str:
    return "\n\n".join(_render_markdown_blocks(reference)) + "\n"


def _rank_topic(prefixes: list[str], entry: TopicView) -> tuple[bool, bool, bool]:
    """Return a sort key: exact name matches first, then prefix matches of the name or a keyword."""
    return (
        split_words(entry.name) != prefixes,
        not matches_prefixes(entry.name, prefixes),
        not any(matches_prefixes(keyword, prefixes) for keyword in entry.keywords),
    )


@cache_weakly
def _index_topics(reference: Reference) -> list[_IndexedTopic]:
    return list(map(_index_topic, reference.topics))


def _index_topic(topic: TopicView) -> _IndexedTopic:
    labelled_paragraphs = (
        f"{RULE_SOURCE_LABELS[paragraph.source].label} {paragraph.text}"
        for paragraph in topic.paragraphs
    )
    words = join_words(" ".join((topic.name, topic.chapter, *topic.keywords, *labelled_paragraphs)))
    if topic.table is None:
        return _IndexedTopic(topic, words, [])
    heading = join_words(" ".join((topic.name, *topic.table.columns)))
    row_words = [heading + join_words(" ".join(row)) for row in topic.table.rows]
    return _IndexedTopic(topic, words, row_words)


def _filter_topic(indexed: _IndexedTopic, prefixes: list[str]) -> TopicView | None:
    topic = indexed.topic
    if has_prefixes(indexed.words, prefixes):
        return topic
    if topic.table is None:
        return None
    is_match = (has_prefixes(words, prefixes) for words in indexed.row_words)
    rows = tuple(compress(topic.table.rows, is_match))
    return replace(topic, table=replace(topic.table, rows=rows)) if rows else None


def _render_markdown_blocks(reference: Reference) -> Iterator[str]:
    yield f"# {escape_markdown(reference.title)}: the rules"
    yield escape_markdown(reference.blurb)
    yield escape_markdown(reference.credit)
    legend_rows = tuple(
        (source.label, source.meaning) for source in reference.source_labels.values()
    )
    yield _render_markdown_table(ReferenceTable(("Mark", "Meaning"), legend_rows))
    chapter = ""
    for entry in reference.topics:
        if entry.chapter != chapter:
            yield f"## {escape_markdown(chapter := entry.chapter)}"
        yield f"### {escape_markdown(entry.name)}"
        if entry.pack:
            yield f"Homebrew, from the pack “{escape_markdown(entry.pack)}”."
        if entry.paragraphs:
            yield "\n".join(map(_render_markdown_paragraph, entry.paragraphs))
        if entry.table:
            yield _render_markdown_table(entry.table)


def _render_markdown_paragraph(paragraph: RuleParagraphView) -> str:
    label = RULE_SOURCE_LABELS[paragraph.source].label
    return f"- **{label}:** {escape_markdown(paragraph.text)}"


def _render_markdown_table(table: ReferenceTable) -> str:
    rows = (table.columns, ("---",) * len(table.columns), *table.rows)
    return "\n".join(f"| {' | '.join(map(escape_markdown, row))} |" for row in rows)
