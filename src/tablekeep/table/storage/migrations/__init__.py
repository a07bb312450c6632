"""Migrations between format versions. All the steps run in one transaction."""

import sqlite3
from collections.abc import Callable

from tablekeep.table.storage.migrations.format_1_tables import migrate_tables

MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {1: migrate_tables}
"""By format version, the migration to the next version."""

FORMAT_1_SQL_NAMES = {"metadata": "facts", "timestamp": "at", "transactions": "journal"}
"""Format 1's names for what listing and restoring use in a file that is not yet migrated."""
