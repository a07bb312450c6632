"""Format 1's backups and exports. `test_format_1_histories` says how the fixtures were made.

The table `scenes` has three maps: one in use, one of a deleted scene, and one that was never used.
"""

import shutil
import time

import pytest

from tablekeep import Shelf
from tablekeep.table.data_directory import back_up_table
from tablekeep.table.storage import backups
from tablekeep.table.storage.database import StorageError
from tablekeep.table.storage.garbage_collection import GRACE_PERIOD
from tests.formats.format_1_mapping import translate_snapshot
from tests.formats.generate import FIXTURES_DIRECTORY, serialize_table
from tests.formats.snapshots import assert_contains, read_snapshot
from tests.support.data_directories import execute_sql, list_upload_ids, run_tables_command

TABLE_PATH = FIXTURES_DIRECTORY / "1-histories/scenes.sqlite"
EXPORT_PATH = TABLE_PATH.with_suffix(".tablekeep")
SNAPSHOTS = read_snapshot("1-histories/scenes")
USED_MAP_ID = SNAPSHOTS["opened"]["world"]["scenes"][0]["backdrop"]["picture"]
UNDOABLE_MAP_IDS = {
    scene["backdrop"]["picture"]
    for snapshot in SNAPSHOTS["undone"]
    for scene in snapshot["world"]["scenes"]
    if scene["backdrop"]
}
UPLOADS_QUERY = "SELECT * FROM uploads ORDER BY id"


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "data")


@pytest.fixture(params=["open", "restore", "restore over itself", "import", "import a backup"])
def table_id(request, shelf):
    """The id of the table `scenes`, for each way in which a format 1 file can arrive."""
    if request.param.startswith("import"):
        return shelf.import_table(EXPORT_PATH if request.param == "import" else TABLE_PATH)
    path = shelf.tables_directory / "old.sqlite"
    if request.param != "restore":
        shutil.copy(TABLE_PATH, path)
    if request.param != "open":
        backup_path = backups.make_backup_path(path, 1, "automatic")
        backup_path.parent.mkdir(parents=True)
        shutil.copy(TABLE_PATH, backup_path)
        shelf.restore_table("old", on_warning=pytest.fail)
    return "old"


def test_world_log_history_and_uploads_are_preserved(shelf, table_id):
    with shelf.open(table_id) as table:
        assert_contains(serialize_table(table), translate_snapshot(SNAPSHOTS["opened"]))
        assert table.database.fetch_rows(UPLOADS_QUERY) == execute_sql(TABLE_PATH, UPLOADS_QUERY)
        table.redo()
        assert_contains(serialize_table(table), translate_snapshot(*SNAPSHOTS["redone"]))


def test_new_backups_share_one_file_for_each_picture(shelf, table_id):
    with shelf.open(table_id) as table:
        paths = [back_up_table(table.database, "by-hand") for _ in range(2)]
        upload_ids = list_upload_ids(table)
    assert [execute_sql(path, UPLOADS_QUERY) for path in paths] == [[], []]
    assert {path.name for path in paths[0].parent.glob("uploads/*")} == upload_ids
    shelf.get_path(table_id).unlink()
    shelf.restore_table(table_id, on_warning=pytest.fail)
    expected = execute_sql(TABLE_PATH, UPLOADS_QUERY)
    assert execute_sql(shelf.get_path(table_id), UPLOADS_QUERY) == expected


def test_only_the_unused_map_is_freed_after_its_grace_period(shelf, table_id, monkeypatch):
    with shelf.open(table_id) as table:
        back_up_table(table.database, "by-hand")
        assert len(list_upload_ids(table)) == 3
        later = time.time() + GRACE_PERIOD.total_seconds() + 1
        monkeypatch.setattr(time, "time", lambda: later)
        back_up_table(table.database, "by-hand")
        assert list_upload_ids(table) == UNDOABLE_MAP_IDS
        assert len(UNDOABLE_MAP_IDS) == 2


def test_export_without_history_keeps_only_the_map_in_use(shelf, table_id, tmp_path):
    path = tmp_path / "export.tablekeep"
    assert run_tables_command(shelf, "export", table_id, str(path), "--no-history").exit_code == 0
    with shelf.open(shelf.import_table(path)) as table:
        assert_contains(serialize_table(table), translate_snapshot(SNAPSHOTS["opened"]))
        assert list_upload_ids(table) == {USED_MAP_ID}
        assert (table.history.undo_target, table.history.redo_target) == (None, None)


def test_restored_backup_has_no_old_keys(shelf):
    backup_path = backups.make_backup_path(shelf.tables_directory / "old.sqlite", 1, "automatic")
    backup_path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES_DIRECTORY / "1/arple.sqlite", backup_path)
    keys = execute_sql(
        backup_path,
        "SELECT digest FROM keys UNION SELECT json FROM facts WHERE name IN ('invite', 'screen')",
    )
    shelf.restore_table("old")
    data = shelf.get_path("old").read_bytes()
    assert [key.encode() in data for (key,) in keys] == [False] * 3


def test_summary_is_read_without_migrating(shelf):
    path = shutil.copy(TABLE_PATH, shelf.tables_directory / "old.sqlite")
    summary = shelf.read_summary("old")
    assert (summary.name, summary.game, summary.played) == ("Test", "apprentice", 0)
    assert path.read_bytes() == TABLE_PATH.read_bytes()


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE parts SET json = '7' WHERE name = 'state'",
        "UPDATE parts SET json = '[7]' WHERE name = 'scenes'",
        "UPDATE entries SET json = '[7]'",
        "UPDATE journal SET action = json_set(action, '$.below', number)",
        "DELETE FROM journal WHERE number = 5",
    ],
)
def test_damaged_table_is_reported_and_left_unmigrated(shelf, statement):
    path = shutil.copy(TABLE_PATH, shelf.tables_directory / "old.sqlite")
    execute_sql(path, statement)
    rows = execute_sql(path, "SELECT * FROM parts")
    with pytest.raises(StorageError, match="damaged. Restore it"):
        shelf.open("old")
    assert execute_sql(path, "SELECT * FROM parts") == rows
    assert shelf.list_backups("old") == []
