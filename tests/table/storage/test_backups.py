from datetime import UTC, datetime, timedelta

from tablekeep.table.data_directory import back_up_if_due
from tablekeep.table.storage import backups
from tests.support.data_directories import (
    create_table,
    list_log_texts,
    run_tables_command,
)


def test_backup_is_due_only_after_new_actions(shelf):
    with shelf.open(table_id := create_table(shelf, "one")) as table:
        back_up_if_due(table.database)
        back_up_if_due(table.database, ignore_interval=True)
        table.say("two")
        back_up_if_due(table.database)
        assert [backup.number for backup in shelf.list_backups(table_id)] == [1]
        back_up_if_due(table.database, ignore_interval=True)
        assert [backup.number for backup in shelf.list_backups(table_id)] == [2, 1]


def test_pruning_keeps_latest_daily_and_monthly_backups(tmp_path):
    table, start = tmp_path / "t.sqlite", datetime(2024, 1, 2, 19, tzinfo=UTC)
    backups.get_backup_directory(table).mkdir(parents=True)
    backups.make_backup_path(table, 0, "before-migration", start).touch()
    for week in range(70):
        for half_hour in range(7):
            created_at = start + timedelta(weeks=week, minutes=30 * half_hour)
            backups.make_backup_path(table, week * 7 + half_hour, "automatic", created_at).touch()
        backups.prune_backups(table)
    retained = backups.list_backups(table)
    assert [backup.number for backup in retained[:8]] == [489, 488, 487, 486, 485, 484, 482, 475]
    assert len({(backup.taken.year, backup.taken.month) for backup in retained[:-1]}) == 12
    assert len(retained) < 6 + 8 + 12
    assert retained[-1].reason == "before-migration"


def test_backup_is_due_after_restore_at_same_transaction_number(shelf):
    run_tables_command(shelf, "back-up", table_id := create_table(shelf, "one"))
    with shelf.open(table_id) as table:
        table.say("two")
    shelf.restore_table(table_id)
    with shelf.open(table_id) as table:
        table.say("another")
        back_up_if_due(table.database, ignore_interval=True)
    shelf.restore_table(table_id)
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one", "another"]


def test_backups_with_equal_timestamps_are_ordered_by_transaction_number(tmp_path):
    table, timestamp = tmp_path / "t.sqlite", datetime.now(UTC)
    backups.get_backup_directory(table).mkdir(parents=True)
    for number in range(12):
        backups.make_backup_path(table, number, "automatic", timestamp).touch()
    assert [backup.number for backup in backups.list_backups(table)] == list(range(11, -1, -1))
