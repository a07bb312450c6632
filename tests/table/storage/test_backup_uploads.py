"""Backups share one file for each upload, and survive damage to either copy."""

import shutil

import pytest

from tablekeep import Shelf
from tablekeep.table import saving
from tablekeep.table.data_directory import back_up_table
from tablekeep.table.storage import backup_uploads, backups
from tests.formats.generate import FIXTURES_DIRECTORY, PACK
from tests.support.data_directories import (
    add_map_scene,
    execute_sql,
    list_upload_ids,
    run_tables_command,
    upload_picture,
)


@pytest.fixture
def table_id(shelf):
    table_id, table = shelf.create("arple", "Tuesdays")
    table.close()
    return table_id


@pytest.fixture
def picture(shelf, table_id):
    """The upload of a map, in a table that has one backup."""
    with shelf.open(table_id) as table:
        upload = table.uploads.get_upload(add_map_scene(table))
        back_up_table(table.database, "automatic")
    return upload


@pytest.fixture
def upload_directory(shelf, table_id):
    return backups.get_backup_directory(shelf.get_path(table_id)) / "uploads"


def read_upload(shelf, table_id, upload_id):
    with shelf.open(table_id) as table:
        return table.uploads.find_upload(upload_id)


def flip_last_byte(path):
    data = path.read_bytes()
    path.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))


def zero_live_blob(shelf, table_id):
    execute_sql(shelf.get_path(table_id), "UPDATE uploads SET data = zeroblob(length(data) - 1)")


def corrupt_live_page(shelf, table_id):
    """Overwrite one of the blob's overflow pages, including its link to the next."""
    path = shelf.get_path(table_id)
    [(blob,)], content = execute_sql(path, "SELECT data FROM uploads"), bytearray(path.read_bytes())
    start = content.index(blob[len(blob) // 2 :][:16]) // 4096 * 4096
    content[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(content)


def test_later_backup_reads_no_saved_picture(shelf, table_id, picture, monkeypatch):
    monkeypatch.setattr(backup_uploads, "_read_blob", pytest.fail)
    monkeypatch.setattr(backup_uploads.UploadMetadata, "read_verified_file", pytest.fail)
    with shelf.open(table_id) as table:
        path = back_up_table(table.database, "by-hand")
    assert execute_sql(path, "SELECT count(*) FROM uploads") == [(0,)]


@pytest.mark.parametrize("command", ["restore", "import"])
def test_backups_copied_elsewhere_keep_their_pictures(shelf, table_id, picture, tmp_path, command):
    other_shelf = Shelf(tmp_path / "other")
    copy = other_shelf.tables_directory / "backups" if command == "restore" else tmp_path / "usb #1"
    shutil.copytree(shelf.tables_directory / "backups", copy)
    shutil.rmtree(shelf.directory)
    source = "Tuesdays" if command == "restore" else str(next(copy.glob("*/*.sqlite")))
    result = run_tables_command(other_shelf, command, source)
    assert (result.exit_code, "Warning" in result.output) == (0, False)
    assert read_upload(other_shelf, other_shelf.list_ids()[0], picture.id) == picture


def test_backup_without_its_directory_is_imported_with_local_files(
    shelf, table_id, picture, tmp_path
):
    path = shutil.copy(shelf.find_backup(table_id).path, tmp_path / "uploaded")
    assert read_upload(shelf, shelf.import_table(path, pytest.fail), picture.id) == picture


@pytest.mark.parametrize("damage_table", [zero_live_blob, corrupt_live_page])
def test_damaged_live_blob_does_not_replace_saved_file(shelf, table_id, picture, damage_table):
    damage_table(shelf, table_id)
    assert run_tables_command(shelf, "back-up", table_id).exit_code == 0
    shelf.restore_table(table_id, on_warning=pytest.fail)
    assert read_upload(shelf, table_id, picture.id) == picture


@pytest.mark.parametrize("damage_table", [zero_live_blob, corrupt_live_page])
def test_damaged_live_blob_without_a_copy_is_reported(
    shelf, table_id, picture, upload_directory, damage_table, caplog
):
    shutil.rmtree(upload_directory)
    damage_table(shelf, table_id)
    assert run_tables_command(shelf, "back-up", table_id).exit_code == 0
    assert f"map picture {picture.id} is damaged" in caplog.text
    assert not (upload_directory / picture.id).exists()


@pytest.mark.parametrize("command", ["delete", "restore"])
def test_damaged_file_is_repaired_before_table_is_replaced(
    shelf, table_id, picture, upload_directory, command
):
    flip_last_byte(upload_directory / picture.id)
    result = run_tables_command(shelf, command, table_id)
    assert (result.exit_code, "Warning" in result.output) == (0, False)
    assert (upload_directory / picture.id).read_bytes() == picture.data


def test_truncated_file_is_repaired_by_next_backup(shelf, table_id, picture, upload_directory):
    (upload_directory / picture.id).write_bytes(picture.data[:100])
    run_tables_command(shelf, "back-up", table_id)
    assert (upload_directory / picture.id).read_bytes() == picture.data


@pytest.mark.parametrize("problem", ["missing", "damaged"])
def test_lost_file_is_named_and_can_be_uploaded_again(
    shelf, table_id, picture, upload_directory, problem
):
    with shelf.open(table_id) as table:
        other_id = add_map_scene(table, "lair", seed=1)
    shelf.delete_table(table_id)
    path = upload_directory / picture.id
    path.unlink() if problem == "missing" else flip_last_byte(path)
    result = run_tables_command(shelf, "restore", table_id)
    assert (result.exit_code, result.output.count("Warning")) == (0, 1)
    assert f"map picture is {problem}, and was left out: uploads/{picture.id}" in result.output
    with shelf.open(table_id) as table:
        assert list_upload_ids(table) == {other_id}
        assert upload_picture(table) == table.history.world.scenes[0].background.picture


def test_table_is_playable_without_any_upload_file(shelf, table_id, upload_directory):
    with shelf.open(table_id) as table:
        table.add_pack({"game": "arple", **PACK})
        (ogre,) = table.add("Ogre")
        table.take("portrait", ogre, picture=upload_picture(table, "portrait"))
    shelf.delete_table(table_id)
    shutil.rmtree(upload_directory)
    warnings = []
    shelf.restore_table(table_id, on_warning=warnings.append)
    assert ["portrait picture is missing" in warning for warning in warnings] == [True]
    with shelf.open(table_id) as table:
        assert "Weather" in table.vantage().context.content.tables
        assert "Ogre" in saving.character_file(table, ogre)


@pytest.mark.parametrize("old_backup", ["rotated", "renamed", "unreadable"])
def test_rotation_frees_files_that_no_backup_needs(
    shelf, table_id, picture, upload_directory, old_backup, monkeypatch
):
    monkeypatch.setattr(backups, "RETAINED_DAY_COUNT", 1)
    monkeypatch.setattr(backups, "RETAINED_MONTH_COUNT", 1)
    if old_backup != "rotated":
        path = shelf.find_backup(table_id).path.rename(upload_directory.with_name("keep.sqlite"))
        if old_backup == "unreadable":
            path.write_bytes(b"")
    with shelf.open(table_id) as table:
        table.undo()
        new_id = add_map_scene(table, "lair", seed=1)
        for _ in range(backups.RETAINED_LATEST_COUNT):
            assert (upload_directory / picture.id).exists()
            back_up_table(table.database, "automatic")
    expected_ids = {new_id} if old_backup == "rotated" else {new_id, picture.id}
    assert {path.name for path in upload_directory.iterdir()} == expected_ids


def test_upload_id_is_not_used_as_a_path(shelf, table_id, upload_directory):
    statement = "INSERT INTO uploads VALUES ('../escaped', 'gm', 'a', 'file', x'00')"
    execute_sql(shelf.get_path(table_id), statement)
    shelf.delete_table(table_id)
    shelf.restore_table(table_id, on_warning=pytest.fail)
    assert read_upload(shelf, table_id, "../escaped").data == b"\0"
    assert not list(shelf.directory.rglob("escaped*"))


@pytest.mark.parametrize("command", ["restore", "import"])
def test_format_1_backup_keeps_its_uploads(shelf, command):
    path = backups.make_backup_path(shelf.tables_directory / "old.sqlite", 1, "automatic")
    path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES_DIRECTORY / "1/arple.sqlite", path)
    run_tables_command(shelf, command, "old" if command == "restore" else str(path))
    query = "SELECT id, data FROM uploads ORDER BY id"
    assert execute_sql(shelf.get_path(*shelf.list_ids()), query) == execute_sql(path, query) != []


def test_backup_before_migration_is_self_contained(shelf):
    path = shutil.copy(FIXTURES_DIRECTORY / "1/arple.sqlite", shelf.tables_directory / "old.sqlite")
    rows = execute_sql(path, query := "SELECT * FROM uploads")
    shelf.open("old").close()
    assert execute_sql(shelf.find_backup("old").path, query) == rows != []
