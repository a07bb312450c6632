import shutil

import pytest

from tablekeep import Table
from tablekeep.table.storage.garbage_collection import delete_unused_uploads
from tests.formats.generate import FIXTURES_DIRECTORY, GAMES
from tests.support.data_directories import add_map_scene, list_upload_ids, upload_picture


@pytest.fixture
def table(tmp_path):
    with Table.create("arple", path=tmp_path / "table.sqlite") as table:
        yield table


def collect_garbage(table):
    """Delete unused uploads, and return the ids of the rest."""
    delete_unused_uploads(table.database)
    return list_upload_ids(table)


def advance_days(table, day_count):
    query = "UPDATE fresh_uploads SET uploaded_at = uploaded_at - ?"
    table.database.connection.execute(query, [day_count * 24 * 60 * 60])


def discard_redo(table):
    table.add("Wolf")


def test_map_is_kept_while_undo_or_redo_can_bring_it_back(table):
    upload_id = add_map_scene(table)
    table.take("delete-scene:crypt")
    table.add("Ogre")
    assert collect_garbage(table) == {upload_id}
    for _ in range(4):
        table.undo()
        assert collect_garbage(table) == {upload_id}
    discard_redo(table)
    assert collect_garbage(table) == set()


def test_unused_upload_is_kept_for_its_grace_period(table):
    map_id, portrait_id = upload_picture(table), upload_picture(table, "portrait")
    assert collect_garbage(table) == {map_id, portrait_id}
    advance_days(table, 29)
    assert collect_garbage(table) == {portrait_id}
    upload_picture(table, "portrait")
    advance_days(table, 29)
    assert collect_garbage(table) == {portrait_id}
    advance_days(table, 2)
    assert collect_garbage(table) == set()


def test_version_of_own_pack_is_freed_when_undo_cannot_reach_it(table):
    version_ids = []
    for name in ("Punting", "Rowing", "Sculling"):
        table.take("new-item:skills", name=name, attribute="dexterity")
        version_ids.append(table.history.world.packs[0].upload)
    table.undo()
    discard_redo(table)
    assert collect_garbage(table) == set(version_ids[:2])


def test_portrait_is_freed_when_its_character_cannot_return(table):
    (ogre,) = table.add("Ogre")
    table.take("portrait", ogre, picture=upload_picture(table, "portrait"))
    table.take("portrait", ogre, picture=(portrait_id := upload_picture(table, "portrait", seed=1)))
    advance_days(table, 31)
    table.take("remove", ogre)
    assert collect_garbage(table) == {portrait_id}
    table.undo(), table.undo()
    assert collect_garbage(table) == {portrait_id}
    discard_redo(table)
    assert collect_garbage(table) == set()
    assert table.add("Ogre")[0] not in table.history.world.portraits


def test_handout_picture_is_kept(table):
    table.take("new-handout", title="Seal", picture=(upload_id := upload_picture(table, "handout")))
    table.database.clear_history()
    advance_days(table, 31)
    assert collect_garbage(table) == {upload_id}


@pytest.mark.parametrize("game", GAMES)
def test_format_1_table_keeps_used_uploads_and_shrinks(game, tmp_path):
    path = shutil.copy(FIXTURES_DIRECTORY / f"1/{game}.sqlite", tmp_path / "old.sqlite")
    with Table.open(path) as table:
        world = table.history.world
        used_ids = {*world.portraits.values(), *(pack.upload for pack in world.packs)}
        for seed in range(2):
            upload = table.uploads.get_upload(upload_picture(table, seed=seed))
            original_size = path.stat().st_size
            advance_days(table, 31)
            assert used_ids <= collect_garbage(table)
            assert path.stat().st_size < original_size - len(upload.data) / 2
