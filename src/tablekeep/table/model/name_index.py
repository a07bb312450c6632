"""Finds the names of pages, people and scenes in text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

MIN_NAME_LENGTH = 3

_WORD_PATTERN = re.compile(r"[^\W_]+")
_ONE_TO_ONE_FOLDS = str.maketrans("’İςΣ", "'iσσ")


@dataclass(frozen=True, slots=True)
class NameMatch:
    start: int
    end: int
    target_id: str


def fold_text(text: str) -> str:
    """Return `text` in lower case and with plain apostrophes. Every index is unchanged."""
    return text.translate(_ONE_TO_ONE_FOLDS).lower()


def trim_name(name: str) -> str:
    """Return `name` from its first word to its last."""
    words = list(_WORD_PATTERN.finditer(name))
    return name[words[0].start() : words[-1].end()] if words else ""


class NameIndex:
    """Matches whole words, and prefers the longest name.

    A name of one word must have the same case, so that a page "Door" does not link every door.
    """

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        """`names` are `(name, target_id)` pairs. Of equal names, the first is used."""
        self._target_ids: dict[str, str] = {}
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for full_name, target_id in names:
            if len(name := trim_name(full_name)) >= MIN_NAME_LENGTH:
                self._target_ids.setdefault(_get_name_key(name), target_id)
                lengths[_WORD_PATTERN.findall(fold_text(name))[0]].add(len(name))
        self._lengths = {word: sorted(values, reverse=True) for word, values in lengths.items()}

    def find_names(self, text: str) -> Iterator[NameMatch]:
        """Yield matches that do not overlap, in order."""
        previous_end = 0
        for word in _WORD_PATTERN.finditer(fold_text(text)):
            if (start := word.start()) < previous_end:
                continue
            for length in self._lengths.get(word[0], ()):
                end = start + length
                if end > len(text) or text[end : end + 1].isalnum():
                    continue
                if target_id := self._target_ids.get(_get_name_key(text[start:end])):
                    yield NameMatch(start, end, target_id)
                    previous_end = end
                    break


def _get_name_key(name: str) -> str:
    return name if name.isalnum() else fold_text(name)
