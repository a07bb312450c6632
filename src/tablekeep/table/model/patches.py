"""The difference between two worlds, as JSON that can be applied in either direction.

Items with an id, and the entries of mappings, are addressed by key. So patches that change
different items do not overlap, and can be reverted in any order.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from itertools import compress, count
from operator import is_not
from typing import Any, Literal

from tablekeep.rules.game import AnyGame
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.validation.models import KeyPath
from tablekeep.table.model.world import SECTIONS_OUTSIDE_UNDO, World, deserialize_world

OperationKind = Literal["set", "insert", "delete", "splice", "reorder"]
_MAX_ITEMWISE_LENGTH = 256
"""A longer list without ids, such as a map's walls, is patched with one splice."""
_INVERSE_KINDS: dict[OperationKind, OperationKind] = {"insert": "delete", "delete": "insert"}


class PatchConflictError(Exception):
    """The world does not have the value that an operation expects."""


@dataclass(frozen=True, slots=True)
class PatchOperation:
    """One change at `path`, from `old` to `new`. A path names a list item by its id, if any.

    `insert` and `delete` add and remove the keyed item that is at `index`. `splice` replaces a
    run of list items from `index`. For `reorder`, `old` and `new` are lists of ids.
    """

    kind: OperationKind
    path: KeyPath
    old: Any
    new: Any
    index: int = 0


Patch = tuple[PatchOperation, ...]


def diff_worlds(old: object, new: object) -> Patch:
    """Return the patch between two worlds, both given as `World` or both as JSON data."""
    if isinstance(old, World) and isinstance(new, World) and old.map_memory is not new.map_memory:
        new = replace(new, map_memory=old.map_memory)
    return tuple(op for op in _diff_values(old, new, ()) if op.path[0] not in SECTIONS_OUTSIDE_UNDO)


def invert_patch(patch: Patch) -> Patch:
    return tuple(
        PatchOperation(_INVERSE_KINDS.get(op.kind, op.kind), op.path, op.new, op.old, op.index)
        for op in reversed(patch)
    )


def has_same_effect(first: Patch, second: Patch) -> bool:
    """Return whether the patches are equal, apart from the positions of keyed items."""

    def list_effects(patch: Patch) -> list[PatchOperation]:
        return [replace(op, index=0) for op in patch if op.kind != "reorder"]

    return list_effects(first) == list_effects(second)


def has_overlap(first: Patch, second: Patch) -> bool:
    """Return whether either patch changes a value that the other changes, or a part of one."""
    first_paths, second_paths = (
        {op.path for op in patch if op.kind != "reorder"} for patch in (first, second)
    )
    return any(
        path[:length] in other_paths
        for paths, other_paths in ((first_paths, second_paths), (second_paths, first_paths))
        for path in paths
        for length in range(1, len(path) + 1)
    )


def apply_patch(world: World, patch: Patch, game: AnyGame, *, check: bool = False) -> World:
    """Return the patched world. Unchanged objects are reused, so they stay in identity caches.

    Raises `PatchConflictError` if a path is missing or, with `check`, an old value differs.
    """
    if not patch:
        return world
    sections = {str(op.path[0]): getattr(world, str(op.path[0])) for op in patch}
    for op in patch:
        try:
            _apply_operation(sections, op, check)
        except (LookupError, TypeError, ValueError):
            raise PatchConflictError(op.path) from None
    return deserialize_world(sections, game, world)


def get_item_id(item: object) -> str | None:
    item_id = item.get("id") if isinstance(item, dict) else getattr(item, "id", None)
    return item_id if isinstance(item_id, str) else None


def find_replaced_items(
    old: Sequence[Any], new: Sequence[Any]
) -> list[tuple[str, Any, Any]] | None:
    """Return `(id, old item, new item)` for each changed item, or None if the ids' order differs.

    Unchanged items cost one identity comparison each.
    """
    if len(old) != len(new):
        return None
    replaced = []
    for index in compress(count(), map(is_not, old, new)):
        if (item_id := get_item_id(old[index])) is None or item_id != get_item_id(new[index]):
            return None
        replaced.append((item_id, old[index], new[index]))
    return replaced


def _diff_values(old: Any, new: Any, path: KeyPath) -> Iterator[PatchOperation]:
    if old is new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for name in old.__dataclass_fields__:
            before, after = getattr(old, name), getattr(new, name)
            if before is not after:
                yield from _diff_values(before, after, (*path, name))
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        yield from _diff_keyed_items(old, new, path)
    elif type(old) is type(new) and type(old) in (tuple, list):
        yield from _diff_sequences(old, new, path)
    elif old != new:
        yield PatchOperation("set", path, to_stored(old), to_stored(new))


def _diff_keyed_items(
    old: Mapping[Any, Any], new: Mapping[Any, Any], path: KeyPath
) -> Iterator[PatchOperation]:
    old_keys, new_keys = list(old), list(new)
    if old_keys != new_keys:
        for index, key in reversed(list(enumerate(old_keys))):
            if key not in new:
                yield PatchOperation("delete", (*path, key), to_stored(old[key]), None, index)
        old_order, new_order = [k for k in old if k in new], [k for k in new if k in old]
        if old_order != new_order:
            yield PatchOperation("reorder", path, old_order, new_order)
    for index, (key, item) in enumerate(new.items()):
        if key not in old:
            yield PatchOperation("insert", (*path, key), None, to_stored(item), index)
        elif old[key] is not item:
            yield from _diff_values(old[key], item, (*path, key))


def _diff_sequences(
    old: Sequence[Any], new: Sequence[Any], path: KeyPath
) -> Iterator[PatchOperation]:
    if all(map(get_item_id, old[:1])) and all(map(get_item_id, new[:1])):
        if (pairs := find_replaced_items(old, new)) is not None:
            for item_id, before, after in pairs:
                yield from _diff_values(before, after, (*path, item_id))
            return
        old_items, new_items = ({get_item_id(i): i for i in items} for items in (old, new))
        yield from _diff_keyed_items(old_items, new_items, path)
        return
    if len(old) == len(new) <= _MAX_ITEMWISE_LENGTH:
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before is not after:
                yield from _diff_values(before, after, (*path, index))
        return
    start, end, shorter_length = 0, 0, min(len(old), len(new))
    while start < shorter_length and old[start] == new[start]:
        start += 1
    while start + end < shorter_length and old[-1 - end] == new[-1 - end]:
        end += 1
    if start == len(old) == len(new):
        return
    old_run, new_run = (to_stored(items[start : len(items) - end]) for items in (old, new))
    yield PatchOperation("splice", path, old_run, new_run, start)


def _apply_operation(parent: Any, op: PatchOperation, check: bool) -> None:
    *steps, last_step = op.path
    for step in steps:
        parent = _copy_child(parent, _resolve_step(parent, step))
    if op.kind == "insert":
        _insert_item(parent, last_step, op)
        return
    key: Any = _resolve_step(parent, last_step)
    if op.kind == "reorder":
        parent[key] = _sort_items(parent[key], op.new)
        return
    if op.kind == "splice":
        parent, key = _copy_child(parent, key), slice(op.index, op.index + len(op.old))
    if check and not _matches_stored(to_stored(parent[key]), op.old):
        raise PatchConflictError(op.path)
    if op.kind == "delete":
        del parent[key]
    else:
        parent[key] = op.new


def _insert_item(parent: Any, key: str | int, op: PatchOperation) -> None:
    if key in (parent if isinstance(parent, dict) else map(get_item_id, parent)):
        raise PatchConflictError(op.path)
    if isinstance(parent, list):
        parent.insert(op.index, op.new)
    else:
        items = list(parent.items())
        items.insert(op.index, (key, op.new))
        parent.clear()
        parent.update(items)


def _sort_items(items: Any, keys: list[str]) -> Any:
    ranks: dict[str | None, int] = {key: rank for rank, key in enumerate(keys)}
    if isinstance(items, Mapping):
        return {key: items[key] for key in sorted(items, key=lambda k: ranks.get(k, len(ranks)))}
    return sorted(items, key=lambda item: ranks.get(get_item_id(item), len(ranks)))


def _matches_stored(current: Any, stored: Any) -> bool:
    """Compare JSON data, ignoring fields that were added to a dataclass after `stored` was."""
    if isinstance(stored, dict) and isinstance(current, dict):
        return all(k in current and _matches_stored(current[k], v) for k, v in stored.items())
    if isinstance(stored, list) and isinstance(current, list):
        return len(current) == len(stored) and all(map(_matches_stored, current, stored))
    return bool(current == stored)


def _copy_child(parent: Any, key: str | int) -> Any:
    """Replace `parent[key]` with a shallow, mutable copy, and return the copy."""
    child = parent[key]
    if is_dataclass(child):
        parent[key] = {name: getattr(child, name) for name in child.__dataclass_fields__}
    else:
        parent[key] = dict(child) if isinstance(child, Mapping) else list(child)
    return parent[key]


def _resolve_step(parent: Any, step: str | int) -> str | int:
    if isinstance(parent, list) and isinstance(step, str):
        return list(map(get_item_id, parent)).index(step)
    return step
