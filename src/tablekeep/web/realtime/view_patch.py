"""Structural diffs of views. The client's `api/view_patch.js` applies them.

A patch is JSON data that turns one JSON value into another:

- A string, number, boolean or null replaces the value. So does `[value]`, for an array or object.
- An object patches an object key by key, and `[]` removes a key.
- An object patches an array index by index. If it has the key `ranges`, the array is first rebuilt
  by concatenating those `[start, stop]` slices of it.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache
from itertools import compress, count
from operator import attrgetter, is_not
from types import NoneType
from typing import Any

from tablekeep.table.storage.serialization import encode_json

MAX_ORDERED_KEYS = 16
"""A mapping of up to this size keeps its key order. A larger one must not depend on that order."""
MAX_UNMATCHED_SCALARS = 4

_SCALAR_TYPES = (str, int, float, NoneType)
_SEQUENCE_TYPES = (tuple, list)
_IDENTIFYING_FIELDS = ("id", "name", "title", "label")
_UNCHANGED = object()


class ViewDiffer:
    """Computes patches. A pair of objects that several views share is compared only once."""

    def __init__(self) -> None:
        self._results: dict[tuple[int, int], tuple[object, object, object]] = {}

    def diff_views(self, old: Any, new: Any) -> dict[str, object]:
        """Return the patch between two dataclasses of one class. It is empty if they are equal."""
        names, get_values = _get_field_reader(new.__class__)
        old_values, new_values = get_values(old), get_values(new)
        return {
            names[index]: patch
            for index in compress(range(len(names)), map(is_not, old_values, new_values))
            if (patch := self._diff_values(old_values[index], new_values[index])) is not _UNCHANGED
        }

    def _diff_values(self, old: Any, new: Any) -> object:
        if isinstance(new, _SCALAR_TYPES):
            # In Python, unlike JSON, False equals 0 and True equals 1.
            return _UNCHANGED if old == new and (type(old) is bool) is (type(new) is bool) else new
        key = id(old), id(new)
        if (result := self._results.get(key)) is None:
            # The entry references both values, so that their ids cannot be reused.
            patch = _UNCHANGED if old == new else self._diff_containers(old, new)
            result = self._results[key] = patch, old, new
        return result[0]

    def _diff_containers(self, old: Any, new: Any) -> object:
        if type(old) is type(new) and _get_field_names(new):
            return self.diff_views(old, new)
        if isinstance(old, _SEQUENCE_TYPES) and isinstance(new, _SEQUENCE_TYPES):
            return self._diff_sequences(old, new) if old and new else [new]
        if isinstance(old, dict) and isinstance(new, dict):
            return self._diff_mappings(old, new)
        return [new]

    def _diff_mappings(self, old: Mapping[str, object], new: Mapping[str, object]) -> object:
        if len(new) <= MAX_ORDERED_KEYS and list(new) != [key for key in old if key in new]:
            return [new]
        patch: dict[str, object] = {key: [] for key in old if key not in new}
        for key, value in new.items():
            if key not in old:
                patch[key] = [value]
            elif old[key] is not value and (
                (value_patch := self._diff_values(old[key], value)) is not _UNCHANGED
            ):
                patch[key] = value_patch
        return patch

    def _diff_sequences(self, old: Sequence[object], new: Sequence[object]) -> object:
        # Matching a few scalars, such as coordinates, costs more than it saves.
        if len(new) <= MAX_UNMATCHED_SCALARS and isinstance(new[0], _SCALAR_TYPES):
            return [new]
        base_indexes = _match_items(old, new)
        bases = [old[index] for index in base_indexes]
        patch: dict[str, object] = {
            str(index): item_patch
            for index in compress(count(), map(is_not, bases, new))
            if (item_patch := self._diff_values(bases[index], new[index])) is not _UNCHANGED
        }
        if len(patch) == len(new) and not _get_field_names(new[0]):
            return [new]
        if base_indexes != list(range(len(old))):
            patch["ranges"] = _to_ranges(base_indexes)
        return patch


def _match_items(old: Sequence[object], new: Sequence[object]) -> list[int]:
    """Return, for each item of `new`, the index of the item of `old` to patch into it.

    That is one with the same key, or else a removed one or a neighbour, to share most fields.
    """
    if len(old) == 1:
        return [0] * len(new)
    old_keys, new_keys = list(map(_get_item_key, old)), list(map(_get_item_key, new))
    if old_keys == new_keys:
        return list(range(len(old)))
    index_by_key = {key: index for index, key in reversed(list(enumerate(old_keys)))}
    kept_keys = set(new_keys)
    removed_indexes = (index for index, key in enumerate(old_keys) if key not in kept_keys)
    base_indexes, index = [], -1
    for key in new_keys:
        if index + 1 < len(old) and old_keys[index + 1] == key:
            index += 1
        elif key in index_by_key:
            index = index_by_key[key]
        else:
            index = next(removed_indexes, max(index, 0))
        base_indexes.append(index)
    return base_indexes


def _get_item_key(item: Any) -> Hashable:
    if isinstance(item, str):
        return item
    name = _find_identifying_field(item.__class__)
    return (name and getattr(item, name)) or encode_json(item)


@cache
def _find_identifying_field(item_class: Any) -> str:
    return next((name for name in _IDENTIFYING_FIELDS if name in _get_field_names(item_class)), "")


@cache
def _get_field_reader(view_class: Any) -> tuple[Sequence[str], Callable[[Any], Sequence[Any]]]:
    """Return a dataclass's field names, and a function that returns an instance's values."""
    names = tuple(_get_field_names(view_class))
    # With one name, `attrgetter` would not return a tuple.
    return names, attrgetter(*names, "__class__")


def _to_ranges(indexes: Sequence[int]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for index in indexes:
        if ranges and ranges[-1][1] == index:
            ranges[-1][1] += 1
        else:
            ranges.append([index, index + 1])
    return ranges


def _get_field_names(value: object) -> Collection[str]:
    """Return the field names of a dataclass or its instance, and none for any other value."""
    return getattr(value, "__dataclass_fields__", ())
