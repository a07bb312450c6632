"""Moves format 1's rows into format 2's SQL tables."""

import json
import sqlite3

from tablekeep.table.storage import schema
from tablekeep.table.storage.migrations.format_1_history import migrate_history
from tablekeep.table.storage.migrations.format_1_json import convert_entry
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.storage.world_store import write_world

_UNCHANGED_TABLES = ("seats", "uploads")
_REBUILT_TABLES = ("facts", "parts", "journal", "entries", "keys", "luck")
_ROW_QUERIES = {
    "metadata": "SELECT * FROM old_facts WHERE name != 'head'",
    "transactions": "SELECT number, seat, request, at, kind FROM old_journal",
    "keys": "SELECT digest, seat, '', NULL FROM old_keys",
    "fresh_uploads": "SELECT id, strftime('%s', 'now') FROM uploads",
    "face_counts": "SELECT * FROM old_luck",
}


def migrate_tables(connection: sqlite3.Connection) -> None:
    for name in _REBUILT_TABLES:
        connection.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
    for name, definition in schema.TABLES.items():
        if name not in _UNCHANGED_TABLES:
            connection.execute(f"CREATE TABLE {name} {definition}")
    for name, query in _ROW_QUERIES.items():
        connection.execute(f"INSERT INTO {name} {query}")
    _migrate_entries(connection)
    write_world(connection, migrate_history(connection))
    for name in _REBUILT_TABLES:
        connection.execute(f"DROP TABLE old_{name}")
    for statement in schema.INDEX_STATEMENTS:
        connection.execute(statement)


def _migrate_entries(connection: sqlite3.Connection) -> None:
    old_rows = connection.execute(
        "SELECT number, id, action, readers, public_words, private_words, struck, json "
        "FROM old_entries"
    )
    connection.executemany(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)",
        ((*columns, encode_json(convert_entry(json.loads(text)))) for *columns, text in old_rows),
    )
