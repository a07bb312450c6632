"""Renaming, deleting and restoring tables, and the host key."""

import errno

import pytest
from click.testing import CliRunner

from tablekeep.cli import main
from tablekeep.table.storage import backups
from tablekeep.table.storage.database import (
    TableDatabase,
)
from tests.support.data_directories import (
    DEVICE_KEY,
    create_table,
    list_log_texts,
    run_tables_command,
)


def test_restore_backs_up_replaced_table_and_signs_out_devices(shelf):
    table_id = create_table(shelf, "one")
    assert run_tables_command(shelf, "back-up", "tuesdays").exit_code == 0
    with shelf.open(table_id) as table:
        table.say("two")
        invite = table.seats.invite_key
    assert run_tables_command(shelf, "restore", "Tuesdays").exit_code == 0
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one"]
        assert (table.seats.find_by_key(DEVICE_KEY), table.seats.find_by_name("Ann").name) == (
            None,
            "Ann",
        )
        assert table.seats.invite_key != invite
    assert (
        run_tables_command(
            shelf, "restore", table_id, shelf.list_backups(table_id)[0].name
        ).exit_code
        == 0
    )
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one", "two"]


def test_restore_after_delete_keeps_seats_and_keys(shelf):
    table_id = create_table(shelf, "one")
    assert run_tables_command(shelf, "delete", "Tuesdays").exit_code == 0
    assert shelf.list_ids() == []
    assert run_tables_command(shelf, "list").output.endswith(", deleted\n")
    assert run_tables_command(shelf, "restore", "Tuesdays").exit_code == 0
    with shelf.open(table_id) as table:
        assert (list_log_texts(table), table.seats.find_by_key(DEVICE_KEY).name) == (["one"], "Ann")


@pytest.mark.parametrize("command", ["delete", "restore"])
def test_full_disk_does_not_mark_intact_table_as_damaged(shelf, monkeypatch, command):
    def fail_with_full_disk(database, destination):
        raise OSError(errno.ENOSPC, "No space left on device")

    run_tables_command(shelf, "back-up", table_id := create_table(shelf, "one"))
    with shelf.open(table_id) as table:
        table.say("two")
    monkeypatch.setattr(TableDatabase, "_copy_without_uploads", fail_with_full_disk)
    result = run_tables_command(shelf, command, table_id)
    assert (result.exit_code, "No space left" in result.output) == (1, True)
    with shelf.open(table_id) as table:
        assert list_log_texts(table) == ["one", "two"]


def test_host_key_is_stable_and_ignores_bom_and_newline(shelf):
    key, file = shelf.get_host_key(), shelf.directory / "host.key"
    file.write_text(f"{key}\n", encoding="utf-8-sig")
    assert (len(key), shelf.get_host_key()) == (24, key)


def test_name_with_unpaired_surrogate_is_rejected_without_traceback(shelf):
    arguments = ["play", "caf\udce9", "--new", "tumble", "--data", str(shelf.directory)]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, "not valid text" in result.output, shelf.list_ids()) == (1, True, [])


def test_damaged_table_is_isolated_and_restorable(shelf):
    damaged_id, intact_id = create_table(shelf, "one"), create_table(shelf, "two", name="Fridays")
    run_tables_command(shelf, "back-up", damaged_id)
    shelf.get_path(damaged_id).write_bytes(b"not a database at all" * 100)
    assert "not a database" in shelf.read_summary(damaged_id).fault
    assert shelf.read_summary(intact_id).name == "Fridays"
    shelf.restore_table(shelf.find("Tuesdays"))
    with shelf.open(damaged_id) as table:
        assert list_log_texts(table) == ["one"]
    assert list(backups.get_backup_directory(shelf.get_path(damaged_id)).glob("*.damaged"))


def test_rename_refuses_an_empty_or_used_name(shelf):
    table_id, _ = create_table(shelf), create_table(shelf, name="Fridays")
    for name, message in (("fridays!", "“Fridays” already exists"), (" ", "name")):
        result = run_tables_command(shelf, "rename", table_id, name)
        assert (result.exit_code, message in result.output) == (1, True)
    assert run_tables_command(shelf, "rename", "Tuesdays", "TUESDAYS").exit_code == 0
    assert shelf.read_summary(table_id).name == "TUESDAYS"


def test_restore_keeps_current_name_and_numbers_a_used_one(shelf):
    run_tables_command(shelf, "back-up", table_id := create_table(shelf, "one"))
    run_tables_command(shelf, "rename", table_id, "Fridays")
    shelf.restore_table(table_id)
    assert shelf.read_summary(table_id).name == "Fridays"
    shelf.delete_table(table_id)
    create_table(shelf, name="Fridays")
    shelf.restore_table(table_id)
    assert shelf.read_summary(table_id).name == "Fridays 2"
