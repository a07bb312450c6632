"""The DDL of a table's file. `docs/architecture.md` says how to change the format."""

from tablekeep.table.model.action_records import ActionRecord
from tablekeep.table.storage.serialization import encode_json

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"TKep")

TABLES = {
    "metadata": "(name TEXT PRIMARY KEY, json TEXT NOT NULL)",
    "world": "(path TEXT PRIMARY KEY, json TEXT NOT NULL)",
    "actions": """(
        id INTEGER PRIMARY KEY, position INTEGER NOT NULL, is_active INTEGER NOT NULL,
        undone_by INTEGER, is_minor INTEGER NOT NULL, is_logged INTEGER NOT NULL,
        is_suspended INTEGER NOT NULL, has_retries INTEGER NOT NULL, json TEXT NOT NULL
    )""",
    "transactions": """(
        number INTEGER PRIMARY KEY, seat TEXT NOT NULL, request TEXT NOT NULL,
        timestamp INTEGER NOT NULL, kind TEXT NOT NULL, UNIQUE (seat, request)
    )""",
    "entries": """(
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, action INTEGER,
        recipient_seats TEXT NOT NULL, public_text TEXT, private_text TEXT,
        is_undone INTEGER NOT NULL, json TEXT NOT NULL, confidential INTEGER NOT NULL
    )""",
    "events": """(
        number INTEGER PRIMARY KEY, action INTEGER NOT NULL, timestamp INTEGER NOT NULL,
        is_undone INTEGER NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL
    )""",
    "seats": "(id TEXT PRIMARY KEY, name TEXT NOT NULL, revoked INTEGER NOT NULL DEFAULT 0)",
    "keys": """(
        digest TEXT PRIMARY KEY, seat TEXT NOT NULL, device TEXT NOT NULL, created_at INTEGER
    )""",
    "uploads": """(
        id TEXT PRIMARY KEY, seat TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
        data BLOB NOT NULL
    )""",
    # Uploads in their grace period. As a column of `uploads`, each update would rewrite the blob.
    "fresh_uploads": "(id TEXT PRIMARY KEY, uploaded_at INTEGER NOT NULL)",
    "face_counts": """(
        seat TEXT, sides INTEGER, face INTEGER, count INTEGER NOT NULL,
        PRIMARY KEY (seat, sides, face)
    ) WITHOUT ROWID""",
}
"""By table name, the rest of its `CREATE TABLE` statement."""

INDEX_STATEMENTS = (
    "CREATE INDEX timeline ON actions (position) WHERE is_active",
    "CREATE INDEX suspended_actions ON actions (position) WHERE is_active AND is_suspended",
    "CREATE INDEX undone_actions ON actions (undone_by) WHERE undone_by IS NOT NULL",
    "CREATE INDEX events_by_action ON events (action)",
    "CREATE INDEX entries_by_action ON entries (action) WHERE action IS NOT NULL",
)

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
{"".join(f"CREATE TABLE {name} {definition};" for name, definition in TABLES.items())}
{";".join(INDEX_STATEMENTS)};
"""

INSERT_ACTION_SQL = "INSERT OR REPLACE INTO actions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


def to_action_row(action: ActionRecord) -> tuple[object, ...]:
    """Return the columns of `actions`. All but `json` are copies, for its indexes."""
    return (
        action.id,
        action.position,
        action.status == "active",
        action.undone_by,
        action.is_minor,
        bool(action.message_count or action.question_id or action.replaces),
        bool(action.question_id),
        bool(action.retries),
        encode_json(action),
    )
