import io
import shutil

import pytest
from PIL import Image

from tablekeep import InvalidChoiceError, Table
from tablekeep.table.archive import export_table
from tablekeep.table.storage import images
from tests.formats.generate import FIXTURES_DIRECTORY
from tests.support import bots
from tests.support.data_directories import (
    DEVICE_KEY,
    add_map_scene,
    create_table,
    execute_sql,
    list_upload_ids,
    run_tables_command,
    upload_picture,
)
from tests.support.tables import TableDriver


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_export_and_import_preserve_table_and_images_but_not_keys(game, shelf, tmp_path):
    driver = TableDriver(game, seed=3, path=tmp_path / "original.sqlite")
    table, png = driver.table, io.BytesIO()
    bots.seat_players(driver)
    for _ in range(40):
        bots.take_random_step(driver)
    table.seats.add_device("seat-ann", DEVICE_KEY)
    Image.new("RGB", (40, 40), "teal").save(png, "PNG")
    picture = table.uploads.add_upload(
        "gm", "p", images.sanitize_image(png.getvalue(), "map").data, "picture"
    )
    (digest,) = table.database.connection.execute("SELECT digest FROM keys").fetchone()
    export_table(table.database, file := tmp_path / "t.tablekeep")
    for secret in (digest, table.seats.invite_key, table.seats.screen_key):
        assert secret.encode() not in file.read_bytes()

    before = [driver.serialize_views(seat) for seat in ("gm", *bots.PLAYER_NAMES)]
    with table, shelf.open(shelf.import_table(file)) as driver.table:
        assert [driver.serialize_views(seat) for seat in ("gm", *bots.PLAYER_NAMES)] == before
        assert driver.table.uploads.get_upload(picture) == table.uploads.get_upload(picture)
        for compared_table in (table, driver.table):
            compared_table.undo()
        assert driver.table.history.world == table.history.world


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TRIGGER t AFTER INSERT ON transactions BEGIN DELETE FROM entries; END",
        "CREATE VIEW endless AS SELECT 1",
        "DROP TABLE transactions",
        "UPDATE world SET json = '[]'",
        "INSERT INTO uploads VALUES ('x', 'gm', 'x', 'picture', x'3c7376672f3e')",
        "PRAGMA application_id = 7",
    ],
)
def test_invalid_import_writes_no_file(shelf, tmp_path, statement):
    table_id = create_table(shelf, "one")
    run_tables_command(shelf, "export", table_id, str(file := tmp_path / "t.tablekeep"))
    execute_sql(file, statement)
    before = set(tmp_path.rglob("*"))
    result = run_tables_command(shelf, "import", str(file))
    assert (result.exit_code, set(tmp_path.rglob("*"))) == (1, before)
    assert "not a whole exported table" in result.output


def test_names_in_import_are_not_used_as_paths(shelf, tmp_path):
    table_id = create_table(shelf, name="../../escaped")
    run_tables_command(shelf, "export", table_id, str(file := tmp_path / "t.tablekeep"))
    execute_sql(file, "INSERT INTO uploads VALUES ('../../a', 'gm', '../../b', 'file', x'00')")
    before = set(tmp_path.rglob("*"))
    imported_id = shelf.import_table(file)
    assert set(tmp_path.rglob("*")) - before == {shelf.get_path(imported_id)}


def test_export_without_history_holds_only_what_the_world_needs(shelf, tmp_path):
    table_id, table = shelf.create("arple", "Tuesdays")
    with table:
        kept_id, deleted_id = add_map_scene(table), add_map_scene(table, "lair", seed=1)
        table.take("new-scene", name="Vault", notes="A deleted secret")
        table.take("delete-scene:vault")
        table.take("delete-scene:lair")
        (ogre,) = table.add("Ogre")
        table.take("portrait", ogre, picture=upload_picture(table, "portrait"))
        table.take("remove", ogre)
        world, log, upload_ids = table.history.world, table.log(), list_upload_ids(table)
    run_tables_command(shelf, "export", table_id, str(file := tmp_path / "t"), "--no-history")
    assert b"A deleted secret" not in file.read_bytes()
    with shelf.open(shelf.import_table(file)) as copy:
        assert (copy.history.world, copy.log(), list_upload_ids(copy)) == (world, log, {kept_id})
        with pytest.raises(InvalidChoiceError, match="nothing to undo"):
            copy.undo()
        copy.add("Wolf"), copy.undo()
        assert copy.history.world == world
    with shelf.open(table_id) as table:
        table.undo()
        assert deleted_id in upload_ids == list_upload_ids(table)


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_export_without_history_keeps_open_question_and_log(game, shelf, tmp_path):
    path = shutil.copy(FIXTURES_DIRECTORY / f"1/{game}.sqlite", tmp_path)
    with Table.open(path) as table:
        export_table(table.database, file := tmp_path / "t", include_history=False)
        assert table.seats.invite_key.encode() not in file.read_bytes()
        with shelf.open(shelf.import_table(file)) as copy:
            assert copy.log(count=-1) == table.log(count=-1) != []
            for compared_table in (table, copy):
                compared_table.seed(1)
                compared_table.answer([1] * int(copy.pending.notation.partition("d")[0] or 1))
            assert copy.history.world == table.history.world
