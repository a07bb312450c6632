"""A closed terminal, a kill during a file operation, and a directory that cannot be written."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tablekeep import Shelf, Table
from tablekeep.table.archive import export_table
from tablekeep.table.data_directory import back_up_table
from tablekeep.table.storage import filesystem
from tests.support.data_directories import add_map_scene, list_upload_ids
from tests.support.server import Server

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such call.")

KILL_AT_NTH_FILE_OPERATION = """
import os, sys
from pathlib import Path
from tablekeep import Shelf
from tablekeep.table.data_directory import back_up_table
from tablekeep.table.storage import backups

backups.RETAINED_LATEST_COUNT = backups.RETAINED_DAY_COUNT = backups.RETAINED_MONTH_COUNT = 1
data, table_id, operation, remaining = sys.argv[1:4] + [int(sys.argv[4])]
shelf = Shelf(data)

def count_operation(event, _):
    global remaining
    if event in ("os.rename", "os.remove") and (remaining := remaining - 1) < 0:
        os._exit(9)

sys.addaudithook(count_operation)
if operation == "restore":
    shelf.restore_table(table_id)
elif operation == "back-up":
    with shelf.open(table_id) as table:
        back_up_table(table.database, "automatic")
elif operation == "delete":
    shelf.delete_table(table_id)
else:
    shelf.import_table(Path(data, "export"))
"""


def create_table(shelf):
    table_id, table = shelf.create("apprentice", "Tuesdays")
    with table:
        table.say("one")
        table.database.back_up("by-hand")
        export_table(table.database, shelf.directory / "export")
        table.say("two")
    return table_id


@posix_only
def test_server_backs_up_on_hangup(tmp_path):
    server = Server(tmp_path).start()
    server.connect_gm(table_id := server.create_table("apprentice")).send_request(
        "send_chat", text="Hello"
    )
    server.process.send_signal(signal.SIGHUP)
    server.process.communicate(timeout=30)
    assert [backup.number for backup in Shelf(tmp_path).list_backups(table_id)] == [1]


@posix_only
def test_terminal_session_backs_up_on_hangup(tmp_path):
    table_id = create_table(shelf := Shelf(tmp_path))
    command = [sys.executable, "-u", "-m", "tablekeep", "play", table_id, "--data", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        while not process.stdout.read1().endswith(b"> "):
            assert process.poll() is None
        process.send_signal(signal.SIGHUP)
        process.communicate(timeout=30)  # A hangup also ends the input.
    assert [backup.number for backup in shelf.list_backups(table_id)] == [2, 1]


@pytest.mark.parametrize("operation", ["restore", "import"])
def test_kill_at_any_step_leaves_the_table_and_no_temporary_file(operation, tmp_path):
    for step in range(100):
        table_id = create_table(Shelf(data_directory := tmp_path / str(step)))
        arguments = [str(data_directory), table_id, operation, str(step)]
        result = subprocess.run([sys.executable, "-c", KILL_AT_NTH_FILE_OPERATION, *arguments])
        shelf = Shelf(data_directory)
        with shelf.open(table_id) as table:
            assert [line.text for line in table.log()] in (["one"], ["one", "two"])
        files = [path for path in shelf.tables_directory.rglob("*") if path.is_file()]
        assert [path.name for path in files if path.suffix != ".sqlite"] == ["lock"]
        assert not any((shelf.tables_directory / filesystem.TEMPORARY_DIRECTORY_NAME).glob("*/"))
        if result.returncode != 9:
            break
    assert (result.returncode, step > 3) == (0, True)


@pytest.mark.parametrize("operation", ["back-up", "delete", "restore"])
def test_kill_at_any_step_leaves_every_backup_with_its_pictures(operation, tmp_path):
    table_id, table = Shelf(tmp_path / "original").create("apprentice", "Tuesdays")
    with table:
        old_id = add_map_scene(table, "old", seed=1)
        back_up_table(table.database, "automatic")
        table.undo()
        new_id = add_map_scene(table, "new", seed=2)
    for step in range(100):
        data_directory = shutil.copytree(tmp_path / "original", tmp_path / str(step))
        arguments = [str(data_directory), table_id, operation, str(step)]
        result = subprocess.run([sys.executable, "-c", KILL_AT_NTH_FILE_OPERATION, *arguments])
        shelf, used_ids = Shelf(data_directory), set()
        other_shelf = Shelf(data_directory / "other")
        copy_ids = [
            other_shelf.import_table(backup.path, pytest.fail)
            for backup in shelf.list_backups(table_id)
        ]
        assert copy_ids
        for path in (*map(other_shelf.get_path, copy_ids), *map(shelf.get_path, shelf.list_ids())):
            with Table.open(path) as table:
                picture_id = table.history.world.scenes[-1].background.picture
                assert picture_id in list_upload_ids(table)
                used_ids.add(picture_id)
        assert new_id in used_ids
        if result.returncode != 9:
            break
    assert (result.returncode, step >= 3) == (0, True)
    assert (old_id in used_ids) == (operation != "back-up")


def test_temporary_directory_in_use_is_not_deleted(tmp_path):
    with filesystem.create_temporary_directory(tmp_path) as directory:
        filesystem.delete_orphaned_files(tmp_path)
        assert directory.is_dir()


@posix_only
def test_deletion_syncs_the_backup_directory_before_unlinking(tmp_path, monkeypatch):
    table_id = create_table(shelf := Shelf(tmp_path))
    path, observations = shelf.get_path(table_id), []

    def record_sync(descriptor):
        is_backed_up = shelf.list_backups(table_id)[0].reason == "deleted"
        observations.append((os.fstat(descriptor).st_ino, is_backed_up, path.exists()))

    monkeypatch.setattr(os, "fsync", record_sync)
    shelf.delete_table(table_id)
    assert (shelf.list_backups(table_id)[0].path.parent.stat().st_ino, True, True) in observations


def test_import_into_unwritable_directory_names_the_cause(tmp_path):
    create_table(Shelf(tmp_path / "source"))
    # Root ignores permissions, so a file replaces the directory that import writes to.
    (Shelf(tmp_path / "data").tables_directory / filesystem.TEMPORARY_DIRECTORY_NAME).touch()
    with Server(tmp_path / "data") as server:
        content = (tmp_path / "source/export").read_bytes()
        response = server.send_http_request("POST", "api/imports", content=content)
    assert response.status_code == 400
    assert response.json()["error"]["message"].startswith("The table could not be imported: ")
