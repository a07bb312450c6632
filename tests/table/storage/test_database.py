import pytest

from tablekeep.table import Table
from tablekeep.table.storage import migrations, schema
from tablekeep.table.storage.database import (
    DatabaseLockedError,
    NewerFormatError,
    StorageError,
)
from tests.support.data_directories import (
    create_table,
    execute_sql,
    list_log_texts,
    run_tables_command,
)


@pytest.mark.parametrize(
    "statement",
    ["UPDATE world SET json = '{'", "UPDATE world SET json = '7'", "DROP TABLE seats"],
)
def test_corrupt_rows_are_reported_as_damage(shelf, statement):
    execute_sql(path := shelf.get_path(create_table(shelf)), statement)
    with pytest.raises(StorageError, match="damaged. Restore it"):
        Table.open(path)


def test_locked_table_cannot_be_opened_deleted_or_restored(shelf):
    table_id = create_table(shelf, "one")
    run_tables_command(shelf, "back-up", table_id)
    with shelf.open(table_id) as table:
        for operation in (shelf.open, shelf.delete_table, shelf.restore_table):
            with pytest.raises(DatabaseLockedError):
                operation(table_id)
        table.say("two")
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one", "two"]


def test_newer_format_is_rejected_without_modification(shelf):
    path = shelf.get_path(table_id := create_table(shelf, "one"))
    execute_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    for operation in (shelf.open, shelf.delete_table):
        with pytest.raises(NewerFormatError, match="format 99, from a newer Tablekeep"):
            operation(table_id)
    assert (path.read_bytes(), list(shelf.tables_directory.glob("*.sqlite*"))) == (before, [path])


def test_migration_is_atomic_and_preceded_by_backup(shelf, monkeypatch):
    def fail_midway(connection):
        connection.execute("DELETE FROM entries")
        connection.execute("no such statement")

    path = shelf.get_path(table_id := create_table(shelf, "one"))
    version = schema.FORMAT_VERSION
    monkeypatch.setattr(schema, "FORMAT_VERSION", version + 1)
    monkeypatch.setitem(migrations.MIGRATIONS, version, fail_midway)
    with pytest.raises(StorageError):
        shelf.open(table_id)
    monkeypatch.setitem(
        migrations.MIGRATIONS,
        version,
        lambda connection: connection.execute("CREATE TABLE more (x)"),
    )
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one"]
    backup = shelf.list_backups(table_id)[0]
    versions = [execute_sql(file, "PRAGMA user_version")[0][0] for file in (backup.path, path)]
    assert (backup.reason, versions) == ("before-migration", [version, version + 1])
