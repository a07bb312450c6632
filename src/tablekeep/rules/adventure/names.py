"""Looks up the names by which the parts of an adventure refer to one another."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from tablekeep.rules.validation.models import NameIndex
from tablekeep.rules.words import normalize_name


class NamePositions(NameIndex, Collection[str]):
    """Maps each of `names`, after normalisation, to the indexes at which it occurs."""

    def __init__(self, names: Iterable[str]) -> None:
        self._spellings: dict[str, str] = {}
        self._indexes: defaultdict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(names):
            self._add_name(name, index)

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and normalize_name(text) in self._spellings

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def __len__(self) -> int:
        return len(self._spellings)

    def find_name(self, text: str) -> str | None:
        return self._spellings.get(normalize_name(text))

    def find_indexes(self, *texts: str) -> list[int]:
        """Return the indexes of each of `texts` in turn, without repeats."""
        found = (index for text in texts for index in self._indexes.get(normalize_name(text), ()))
        return list(dict.fromkeys(found))

    def _add_name(self, name: str, index: int) -> None:
        self._spellings.setdefault(key := normalize_name(name), name)
        self._indexes[key].append(index)


class NumberedNamePositions(NamePositions):
    """It also has the keys of `list_unique_keys`, unless one equals another of `names`."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names)
        for index, key in enumerate(list_unique_keys(names)):
            if key not in self:
                self._add_name(key, index)


def list_unique_keys(names: Sequence[str]) -> list[str]:
    """Return `names`, with each that occurs more than once numbered, as in "Wolf #2".

    A number is skipped if its key would equal one of `names`, such as "Wolf 2".
    """
    totals, numbers = Counter(map(normalize_name, names)), Counter[str]()
    keys = []
    for name in names:
        key, normalized = name, normalize_name(name)
        while totals[normalized] > 1 and normalize_name(key) in totals:
            numbers[normalized] += 1
            key = f"{name} #{numbers[normalized]}"
        keys.append(key)
    return keys
