"""The world as rows, split so that a change rewrites only the character or scene that it is in.

A row's path is a section, a field or an item's id, with "/" between. A list that is split into
items has a row of its own, with their ids in order.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any

from tablekeep.table.model.patches import find_replaced_items, get_item_id
from tablekeep.table.storage.serialization import encode_json

# A dict splits a dataclass into its fields, and a list splits a tuple into its items. The key
# "*" stands for every key of a mapping.
_LAYOUT: dict[str, Any] = {
    "state": {"characters": [None]},
    "scenes": [{}],
    "adventures": [None],
    "pages": [None],
    "map_memory": {"explorations": {"*": {"regions": {}, "lines": {}, "face_regions": {}}}},
}
_ABSENT: Any = object()


def write_world(connection: sqlite3.Connection, new: object, old: object = _ABSENT) -> None:
    """Store what differs between two worlds, each a `World` or JSON data."""
    rows = []
    for path, value in _diff_rows(old, new, _LAYOUT, ""):
        if value is _ABSENT:
            # "0" is the character after "/".
            query = "DELETE FROM world WHERE path = ? OR (path > ? AND path < ?)"
            connection.execute(query, (path, f"{path}/", f"{path}0"))
        else:
            rows.append((path, encode_json(value)))
    # Unlike REPLACE, an update keeps the row's id, and so does not rewrite the index.
    query = "INSERT INTO world VALUES (?, ?) ON CONFLICT (path) DO UPDATE SET json = excluded.json"
    connection.executemany(query, rows)


def read_world(connection: sqlite3.Connection) -> dict[str, Any]:
    """Return the world as JSON data, by section."""
    tree: dict[str, Any] = {}
    for path, text in connection.execute("SELECT path, json FROM world"):
        node = tree
        for step in path.split("/")[1:]:
            node = node.setdefault(step, {})
        node[""] = json.loads(text)
    sections: dict[str, Any] = _assemble_value(tree, _LAYOUT)
    return sections


def _diff_rows(old: Any, new: Any, layout: Any, path: str) -> Iterator[tuple[str, Any]]:
    if old is new:
        return
    if layout is None or new is _ABSENT:
        if old != new:
            yield path, new
        return
    is_stored_list = isinstance(layout, list) and old is not _ABSENT
    if is_stored_list and (pairs := find_replaced_items(old, new)) is not None:
        for item_id, before, after in pairs:
            yield from _diff_rows(before, after, layout[0], f"{path}/{item_id}")
        return
    old_children, new_children = _get_children(old, layout), _get_children(new, layout)
    if isinstance(layout, list) and (old is _ABSENT or list(old_children) != list(new_children)):
        yield path, list(new_children)
    for key in old_children | new_children:
        old_child, new_child = old_children.get(key, _ABSENT), new_children.get(key, _ABSENT)
        if old_child is not new_child:
            child_layout = layout[0] if isinstance(layout, list) else _get_child_layout(layout, key)
            yield from _diff_rows(old_child, new_child, child_layout, f"{path}/{key}")


def _get_child_layout(layout: dict[str, Any], key: str) -> Any:
    return layout.get(key, layout.get("*"))


def _get_children(value: Any, layout: Any) -> dict[Any, Any]:
    if value is _ABSENT:
        return {}
    if isinstance(layout, list):
        return {get_item_id(item): item for item in value}
    if isinstance(value, Mapping):
        return dict(value)
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _assemble_value(node: dict[str, Any], layout: Any) -> Any:
    if layout is None:
        return node[""]
    if isinstance(layout, list):
        return [_assemble_value(node[item_id], layout[0]) for item_id in node[""]]
    return {
        key: _assemble_value(child, _get_child_layout(layout, key)) for key, child in node.items()
    }
