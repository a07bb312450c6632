"""Passages between `:::secret` and `:::`, which only the GM reads.

They are found before any Markdown is parsed, so that no other syntax can disable one, and nothing
in one can affect how the rest is rendered.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MARKER_PATTERN = re.compile(r":::(?=:::secret)|:{3,}+([^\S\n]*secret(?:s\b)?)?", re.IGNORECASE)
_LINE_PREFIX_PATTERN = re.compile(r"[ \t]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+|>[ \t]*)+")


@dataclass(frozen=True, slots=True)
class SecretPassage:
    """`text[start:end]` is the passage with its markers, and `content` is what they enclose."""

    start: int
    end: int
    content: str


def find_secret_passages(text: str) -> Iterator[SecretPassage]:
    """Yield the outermost passages. One that is not closed extends to the end of `text`."""
    depth = start = content_start = 0
    for marker in _MARKER_PATTERN.finditer(text):
        if marker[1]:
            if not depth:
                start, content_start = marker.span()
            depth += 1
        elif depth and not (depth := depth - 1):
            yield SecretPassage(start, marker.end(), text[content_start : marker.start()])
    if depth:
        yield SecretPassage(start, len(text), text[content_start:])


def has_secret_passage(text: str) -> bool:
    return any(find_secret_passages(text))


def remove_secret_passages(text: str) -> str:
    """Return `text` without its passages, and without any gap or empty list item in their place."""
    passages = list(find_secret_passages(text))
    if not passages:
        return text
    result = text[: passages[0].start]
    next_starts = [*(passage.start for passage in passages[1:]), len(text)]
    for passage, next_start in zip(passages, next_starts, strict=True):
        following = text[passage.end : next_start]
        after = following.lstrip()
        gap_after = following[: len(following) - len(after)]
        line_start = result.rfind("\n") + 1
        ends_line = "\n" in gap_after or (not after and next_start == len(text))
        if ends_line and _LINE_PREFIX_PATTERN.fullmatch(result, line_start):
            result = result[:line_start]
        before = result.rstrip()
        gap_before = result[len(before) :]
        gap = gap_before if gap_before.count("\n") > gap_after.count("\n") else gap_after
        if after[:1].isalnum() and not gap:
            gap = gap_before
        result = before + gap + after
    return result.strip()
