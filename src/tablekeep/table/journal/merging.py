"""A three-way merge of text by lines, for two people who edit one page at once."""

from difflib import SequenceMatcher

_MAX_COMPARED_LINES = 500
"""`SequenceMatcher` can take cubic time, so a longer changed range counts as wholly replaced."""


def merge_texts(base: str, stored: str, submitted: str) -> str:
    """Combine two edits of `base`. Where they change the same lines, both versions are kept."""
    if stored in (base, submitted):
        return submitted
    base_lines, stored_lines, submitted_lines = (t.splitlines() for t in (base, stored, submitted))
    stored_indexes = _match_lines(base_lines, stored_lines)
    submitted_indexes = _match_lines(base_lines, submitted_lines)
    anchors = [
        (index, stored_indexes[index], submitted_indexes[index])
        for index in stored_indexes
        if index in submitted_indexes
    ]
    anchors.append((len(base_lines), len(stored_lines), len(submitted_lines)))
    merged: list[str] = []
    base_start = stored_start = submitted_start = 0
    for base_end, stored_end, submitted_end in anchors:
        original = base_lines[base_start:base_end]
        first = stored_lines[stored_start:stored_end]
        second = submitted_lines[submitted_start:submitted_end]
        merged += second if first in (original, second) else first
        merged += second if first not in (original, second) and second != original else ()
        merged += base_lines[base_end : base_end + 1]
        base_start, stored_start, submitted_start = base_end + 1, stored_end + 1, submitted_end + 1
    return "\n".join(merged)


def _match_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """Return, by its index in `old`, the index in `new` of each unchanged line."""
    start = _count_common_lines(old, new)
    end_count = _count_common_lines(old[start:][::-1], new[start:][::-1])
    old_end, new_end = len(old) - end_count, len(new) - end_count
    blocks = [(0, 0, start)]
    if max(old_end, new_end) - start <= _MAX_COMPARED_LINES:
        matcher = SequenceMatcher(None, old[start:old_end], new[start:new_end])
        blocks += [(start + a, start + b, size) for a, b, size in matcher.get_matching_blocks()]
    blocks.append((old_end, new_end, end_count))
    return {a + offset: b + offset for a, b, size in blocks for offset in range(size)}


def _count_common_lines(first: list[str], second: list[str]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
