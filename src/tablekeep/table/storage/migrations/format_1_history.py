"""Converts format 1's undo and redo stacks into format 2's action records.

Format 1's patches address items by position and use its field names. So each is applied to get
the worlds before and after its action, and the new patch is the difference between their
conversions.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tablekeep.rules.context import GM
from tablekeep.rules.stored_data import parse_stored
from tablekeep.table.model.action_records import ActionRecord
from tablekeep.table.model.patches import diff_worlds
from tablekeep.table.model.world import SECTIONS_OUTSIDE_UNDO
from tablekeep.table.storage import schema
from tablekeep.table.storage.migrations.format_1_adventures import AdventureConverter
from tablekeep.table.storage.migrations.format_1_json import (
    Json,
    WorldConverter,
    convert_retry,
    convert_roll,
)
from tablekeep.table.storage.migrations.format_1_pages import convert_page_choice

_TOKEN_OFFERS = ("move-token", "lift-token")


@dataclass(frozen=True)
class _Step:
    """A format 1 action, in journal row `number`, and the world just after it."""

    number: int
    public_id: str
    action: Json
    world: Json

    @property
    def question_id(self) -> str:
        """The id that the executor would have given the action's open question, if any."""
        answer_count = len(self.action["record"]["answers"])
        return f"{self.public_id}-{answer_count}" if self.action["pending"] else ""


def migrate_history(connection: sqlite3.Connection) -> Json:
    """Fill `actions` from the `old_` tables, and return the current world in format 2."""
    metadata, world = (
        {name: json.loads(text) for name, text in connection.execute(f"SELECT * FROM {table}")}
        for table in ("old_facts", "old_parts")
    )
    converter = AdventureConverter(metadata["game"], world)
    current_world = converter.convert_world(world)
    redo_stack = _iterate_redo_stack(connection, metadata["head"]["undone"], world)
    undone = [_convert_step(step, converter) for step in redo_stack]
    new_positions: dict[int, int] = {}
    for record in reversed(undone):
        _move_to_replacement(record, new_positions)
    undone.sort(key=lambda record: (record["position"], record["id"]), reverse=True)
    for undone_by, record in enumerate(undone, 1):
        fields = {"status": "undone", "undone_by": undone_by, "is_minor": False}
        _insert_record(connection, record | fields)
    # An active record must precede the undone ones, or redoing those would run it again.
    new_positions = {i: p for i, p in new_positions.items() if p == undone[-1]["position"]}

    replaced_ids, has_later_public_action = set(), False
    for index, step in enumerate(_iterate_undo_stack(connection, metadata["head"]["top"], world)):
        record = _convert_step(step, converter)
        if index == 0:
            current_world = _convert_world_after(step, converter)
        _move_to_replacement(record, new_positions)
        replaced_ids.add(record["replaces"])
        if record["id"] in replaced_ids:
            record["status"] = "replaced"
        elif has_later_public_action:
            # In format 1 that action closed these options. Format 2's rule could reopen them.
            record["retries"] = []
        has_later_public_action |= bool(record["summary"] or record["replaces_public"])
        _insert_record(connection, record)
    return current_world


def _move_to_replacement(record: Json, new_positions: dict[int, int]) -> None:
    """Give a replaced record its replacement's position. Call it for the newest record first.

    Otherwise, undoing the replacement would run the unlogged or secret actions between the two
    again, which fails if today's rules give another result. Format 1 checked that those actions
    leave the replaced one's changes intact, so they can precede it.
    """
    record["position"] = new_positions.pop(record["id"], record["position"])
    if record["replaces"]:
        new_positions[record["replaces"]] = record["position"]


def _iterate_undo_stack(
    connection: sqlite3.Connection, number: int | None, world: Json
) -> Iterator[_Step]:
    """Yield the newest action first. It stops where format 1's Undo would have failed."""
    while number:
        public_id, action = _read_action(connection, number)
        try:
            previous_world = _revert_edits(world, action["change"])
        except (LookupError, ValueError):
            return
        yield _Step(number, public_id, action, world)
        if action["below"] and action["below"] >= number:
            raise ValueError(f"Journal row {number} is above itself in the undo stack.")
        number, world = action["below"], previous_world


def _iterate_redo_stack(
    connection: sqlite3.Connection, numbers: list[int], world: Json
) -> Iterator[_Step]:
    for number in reversed(numbers):
        public_id, action = _read_action(connection, number)
        for edit in _list_undoable(action["change"]):
            world = _replace_value(world, edit["path"], edit["old"], edit["new"], edit["start"])
        yield _Step(number, public_id, action, world)


def _read_action(connection: sqlite3.Connection, number: int) -> tuple[str, Json]:
    query = "SELECT seat, request, action FROM old_journal WHERE number = ?"
    seat, request, text = connection.execute(query, [number]).fetchone()
    public_id = hashlib.blake2s(repr((seat, request)).encode(), digest_size=6).hexdigest()
    return public_id, json.loads(text)


def _insert_record(connection: sqlite3.Connection, record: Json) -> None:
    row = schema.to_action_row(parse_stored(ActionRecord, record))
    connection.execute(schema.INSERT_ACTION_SQL, row)


def _convert_step(step: _Step, converter: WorldConverter) -> Json:
    """Return the fields of the action's `ActionRecord`."""
    action, choice = step.action, step.action["choice"]
    before, after = _convert_world_before(step, converter), _convert_world_after(step, converter)
    return {
        "id": action["id"],
        "public_id": step.public_id,
        "position": step.number,
        "seat": action["seat"],
        "choice": convert_page_choice(choice),
        "label": action["label"],
        "record": action["record"],
        "patch": diff_worlds(before, after),
        "replaces": action["replaces"],
        "replaces_public": bool(action["replaces"]) and not action["replaces_secret"],
        "is_minor": choice["offer"] in _TOKEN_OFFERS
        and action["seat"] != GM.seat
        and not action["replaces"],
        "retried": [*map(convert_retry, action["retried"])],
        "retries": [] if step.question_id else [*map(convert_retry, action["retries"])],
        "question_id": step.question_id,
        "unlogged_rolls": [*map(convert_roll, action["throws"])],
        "has_shown_dice": bool(action["record"]["faces"]),
        "message_count": action["told"],
        "summary": action["summary"],
        "undo_summary": action["gist"],
    }


def _convert_world_before(step: _Step, converter: WorldConverter) -> Json:
    # `effect` is a replacement's change to a world without the action that it replaces.
    edits = step.action["change"] if step.action["effect"] is None else step.action["effect"]
    return converter.convert_world(_revert_edits(step.world, edits))


def _convert_world_after(step: _Step, converter: WorldConverter) -> Json:
    """Return `step.world` in format 2, where it includes the action's open question."""
    world = converter.convert_world(step.world)
    if not step.question_id:
        return world
    state, previous_state = world["state"], _convert_world_before(step, converter)["state"]
    question = _convert_question(step.action, step.question_id, previous_state, state)
    return world | {"state": state | {"requests": [*state["requests"], question]}}


def _convert_question(action: Json, question_id: str, before: Json, after: Json) -> Json:
    pending, choice = action["pending"], action["choice"]
    named_texts = {
        pending["who"],
        choice["actor"],
        *choice["offer"].split(":"),
        *json.dumps(choice["values"], ensure_ascii=False).split('"'),
        *(key.partition("/")[0] for key in action["record"]["faces"]),
    }
    held = (
        c for c in after["characters"] if c["id"] in named_texts or c not in before["characters"]
    )
    return {
        "kind": "question",
        "id": question_id,
        "asked_id": pending["who"],
        "asker_id": choice["actor"],
        "held_ids": sorted(character["id"] for character in held),
        "replay_key": pending["key"],
        "question": pending["question"],
        "usual": pending["usual"],
        "notation": pending["notation"],
    }


def _list_undoable(edits: Iterable[Json]) -> list[Json]:
    return [edit for edit in edits if edit["path"][0] not in ("notes", *SECTIONS_OUTSIDE_UNDO)]


def _revert_edits(world: Json, edits: Iterable[Json]) -> Json:
    for edit in reversed(_list_undoable(edits)):
        world = _replace_value(world, edit["path"], edit["new"], edit["old"], edit["start"])
    return world


def _replace_value(node: Any, path: list[Any], old: Any, new: Any, start: int | None) -> Any:
    """Return a copy with `new` at `path` or, from `start`, in place of the list items `old`."""
    if not path:
        return new if start is None else [*node[:start], *new, *node[start + len(old) :]]
    key = path[0]
    if isinstance(node, list) and isinstance(key, str):
        key = [item["id"] for item in node].index(key)
    copy = node.copy()
    copy[key] = _replace_value(node[key], path[1:], old, new, start)
    return copy
