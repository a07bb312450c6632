"""Deletes the uploads that neither the world nor undo or redo refers to."""

import json
import time
from datetime import timedelta

from tablekeep.table.storage.database import TableDatabase, translate_errors
from tablekeep.table.storage.serialization import split_json_strings

GRACE_PERIOD = timedelta(days=1)
PORTRAIT_GRACE_PERIOD = timedelta(days=30)
"""A builder's draft is stored in the browser, so its portrait has no reference in the table."""


def delete_unused_uploads(database: TableDatabase, *, keep_fresh: bool = True) -> None:
    """Delete unreferenced uploads, and shrink the file.

    With `keep_fresh`, an upload is kept for a grace period, which ends early once it is found to
    be in use.
    """
    with translate_errors("read"):
        rows = database.connection.execute(
            "SELECT id, name, uploaded_at FROM uploads LEFT JOIN fresh_uploads USING (id)"
        ).fetchall()
        used_ids = _find_used_ids(database, {upload_id for upload_id, _, _ in rows})
    fresh_ids = {
        upload_id
        for upload_id, name, uploaded_at in rows
        if keep_fresh and upload_id not in used_ids and _is_in_grace_period(name, uploaded_at)
    }
    stale_rows = [[upload_id] for upload_id, _, _ in rows if upload_id not in fresh_ids]
    unused_rows = [row for row in stale_rows if row[0] not in used_ids]
    with database.open_transaction() as connection:
        connection.executemany("DELETE FROM fresh_uploads WHERE id = ?", stale_rows)
        connection.executemany("DELETE FROM uploads WHERE id = ?", unused_rows)
    if unused_rows:
        database.release_free_pages()


def _is_in_grace_period(upload_name: str, uploaded_at: int | None) -> bool:
    period = PORTRAIT_GRACE_PERIOD if upload_name == "portrait" else GRACE_PERIOD
    return uploaded_at is not None and time.time() < uploaded_at + period.total_seconds()


def _find_used_ids(database: TableDatabase, upload_ids: set[str]) -> set[str]:
    """Return those of `upload_ids` that the world or the history refers to.

    `World.portraits` keeps the entries of removed characters, so a portrait is in use only if its
    character's id occurs elsewhere. The entry of a deleted portrait remains, and reserves that id.
    """
    portraits: dict[str, str] = {}
    for name, text in database.iterate_json_texts(include_history=False):
        if name == "portraits":
            portraits = json.loads(text)
    unseen_ids = upload_ids | portraits.keys()
    unused_ids = set(upload_ids)
    for name, text in database.iterate_json_texts(include_history=True):
        if not unused_ids:
            break
        if name != "portraits":
            seen_ids = unseen_ids.intersection(split_json_strings(text))
            unseen_ids -= seen_ids
            unused_ids -= {portraits.get(seen_id, seen_id) for seen_id in seen_ids}
    return upload_ids - unused_ids
