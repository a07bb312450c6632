"""Packs with pictures: archives as people make them, hand-written YAML, and what exports hold."""

import json
import zipfile

import pytest
from click.testing import CliRunner

from tablekeep import BadFileError, InvalidChoiceError, RefusalError, Table, load_pack
from tablekeep.cli import main
from tablekeep.files import pack_archive
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.rules.adventure.schema import Adventure, CreatureGroupSpec, SceneSpec
from tablekeep.table import saving
from tablekeep.table.storage.garbage_collection import delete_unused_uploads
from tests.support.images import make_plain_image, make_universal_vtt
from tests.support.packs import FILES, PACK_YAML, PICTURE, write_directory, write_zip
from tests.support.tables import SAMPLES_DIRECTORY


def assert_crypt_runs(table):
    table.take("start-adventure", adventure="Salt Crypt")
    world = table.history.world
    scene = world.shown_scene
    assert (scene.background.pixels, len(scene.walls), scene.doors[0].state) == (
        (40, 30),
        2,
        "locked",
    )
    ghoul, mara = table.state.characters
    assert (scene.tokens[ghoul.id], ghoul.hidden, ghoul.id in world.portraits) == (
        (3, 1),
        True,
        True,
    )
    assert (mara.name, mara.side, mara.hidden) == ("Mara Voss", "Neutral", False)


def test_yaml_brings_the_pictures_beside_it_and_keeps_them(tmp_path):
    with Table.create("arple", path=tmp_path / "table.sqlite") as table:
        table.add_pack(write_directory(tmp_path, FILES))
        delete_unused_uploads(table.database, keep_fresh=False)
    with Table.open(tmp_path / "table.sqlite") as table:
        assert_crypt_runs(table)
        (tmp_path / "copy.pack").write_bytes(saving.pack_file(table, "Salt Crypt").data)
    second_table = Table.create("arple")
    second_table.add_pack(tmp_path / "copy.pack")
    assert_crypt_runs(second_table)


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"Salt Crypt/{name}": data for name, data in FILES.items()}
        | {"__MACOSX/Salt Crypt/._pack.yaml": b"\0"},
        {
            "Crypt.YML": PACK_YAML.replace("\n", "\r\n").encode("utf-8-sig"),
            "Ghoul.PNG": PICTURE,
            "maps\\Cry\u0308pt.png": PICTURE,
        },
    ],
    ids=["plain", "compressed directory", "other case, separator and normal form"],
)
def test_zip_files_as_people_make_them(files, tmp_path):
    table = Table.create("arple")
    table.add_pack(write_zip(tmp_path / "crypt.zip", files))
    assert_crypt_runs(table)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ghoul.png": None}, "line 4: The picture “ghoul.png” is not with the pack"),
        ({"ghoul.png": b"text"}, "line 4: “ghoul.png”: That is not a picture"),
        ({"ghoul.png": PICTURE[:60]}, "line 4: “ghoul.png”: That picture is damaged"),
        ({"pack.yaml": None}, "is not a pack: it has no pack.yaml"),
        (
            {"pack.yaml": None, "a.yaml": b"", "b.yaml": b""},
            "several YAML or JSON files: a.yaml, b",
        ),
        ({"pack.yaml": PACK_YAML.replace("maps/", "../")}, "line 11: .*in the pack’s directory"),
        (
            {"pack.yaml": PACK_YAML.replace(" ghoul", " /ghoul")},
            "line 4: .*in the pack’s directory",
        ),
        ({"pack.yaml": PACK_YAML.replace("4,0 4,3", "4,0 4")}, "line 13: .*needs two numbers"),
        (
            {"pack.yaml": PACK_YAML.replace("3,1", "4,1")},
            "line 9: The square 4,1 is not on the map",
        ),
        ({"pack.yaml": PACK_YAML.replace("size: 4x3", "")}, "either “rows” or a “size”"),
        (
            {"pack.yaml": PACK_YAML + "        checks: Juggle a bit"},
            "line 16: “Juggle a bit” is not a check",
        ),
        (
            {"pack.yaml": PACK_YAML + "        handouts: Letter"},
            "line 16: There is no page “Letter”",
        ),
    ],
)
def test_bad_pack_is_refused_with_its_cause_and_stores_nothing(changes, message, tmp_path):
    files = {name: data for name, data in (FILES | changes).items() if data is not None}
    table = Table.create("arple")
    with pytest.raises(BadFileError, match=message):
        table.add_pack(write_zip(tmp_path / "crypt.pack", files))
    assert list(table.uploads.iterate_images()) == []


def test_archive_limits_are_checked_before_any_member_is_read(tmp_path, monkeypatch):
    many_files = write_zip(tmp_path / "many.pack", FILES | {str(n): b"" for n in range(2000)})
    large_file = write_zip(tmp_path / "large.pack", FILES | {"zeros": bytes(2_000_000)})
    bzip2_file = write_zip(tmp_path / "bzip2.pack", FILES, zipfile.ZIP_BZIP2)
    monkeypatch.setattr(pack_archive, "MAX_ARCHIVE_BYTES", 1_000_000)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    for path, message in (
        (many_files, "has 2,003 files"),
        (large_file, "unpacks to 2,00"),
        (bzip2_file, "Deflate"),
    ):
        with pytest.raises(BadFileError, match=message):
            load_pack(path)


def test_command_line_takes_an_archive(tmp_path):
    path = write_zip(tmp_path / "crypt.pack", FILES)
    arguments = ["duel", "Brine Ghoul", "Wolf", "--game", "arple", "--pack", str(path), "--json"]
    assert 0 < json.loads(CliRunner().invoke(main, arguments).stdout)["a_wins"] < 1


def test_truncated_archive_is_refused(tmp_path):
    path = write_zip(tmp_path / "crypt.pack", FILES)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(BadFileError, match="damaged or cut short"):
        load_pack(path)


@pytest.mark.parametrize("file_name", ["crypt.pack", "crypt.yaml"])
def test_scenes_of_no_adventure_export_under_a_new_name(file_name, tmp_path):
    map_path = tmp_path / "crypt.dd2vtt"
    map_path.write_bytes(make_universal_vtt(make_plain_image((40, 30)), (4, 3)))
    table, second_table = Table.create("arple"), Table.create("arple")
    table.add_scene("Crypt", map_file=map_path)
    table.add_scene("Road")
    table.export_adventure("Salt Crypt", tmp_path / file_name)
    second_table.add_pack(tmp_path / file_name)
    second_table.take("start-adventure", adventure="Salt Crypt")
    crypt, road = second_table.history.world.scenes
    original = table.history.world.scenes[0]
    assert (crypt.background, crypt.walls, road.name) == (
        original.background,
        original.walls,
        "Road",
    )


def test_exported_scene_is_imported_outside_any_adventure_and_only_once(tmp_path):
    table, second_table = Table.create("arple"), Table.create("arple")
    table.import_pack(write_zip(tmp_path / "crypt.pack", FILES))
    table.export_scene("vault", tmp_path / "vault.pack")
    second_table.import_pack(tmp_path / "vault.pack")
    world = second_table.history.world
    assert ([(s.name, s.adventure_id) for s in world.scenes], world.adventures) == (
        [("Vault", "")],
        (),
    )
    with pytest.raises(RefusalError, match="“Vault” is at this table already"):
        second_table.import_pack(tmp_path / "vault.pack")


def test_creatures_export_with_portraits_and_only_the_homebrew_that_they_need(tmp_path):
    table, path = Table.create("arple"), tmp_path / "eels.pack"
    table.import_pack(
        SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml", write_zip(tmp_path / "crypt.pack", FILES)
    )
    table.take("new-item:ammunition", name="Barbed Dart", kind="dart", damage="1d4")
    table.take("new-item:weapons", name="Blowpipe", skill="Punting", shoots="dart")
    table.take("new-item:creatures", name="Eel-catcher", npc_health="8", weapons=["Blowpipe"])
    table.export_creatures("Eels", ["eel-catcher", "Brine Ghoul", "Mara Voss"], path)
    assert {kind: list(items) for kind, items in load_pack(path).catalogues.items() if items} == {
        "creatures": ["Eel-catcher", "Brine Ghoul", "Mara Voss"],
        "skills": ["Punting"],
        "weapons": ["Blowpipe"],
        "ammunition": ["Barbed Dart"],
    }
    second_table = Table.create("arple")
    second_table.add(path)
    (ghoul_id,) = second_table.add("Brine Ghoul")
    assert list(second_table.history.world.portraits) == [ghoul_id]


def test_exporting_nothing_is_an_error(tmp_path):
    table = Table.create("arple")
    with pytest.raises(InvalidChoiceError, match="“Salt Crypt” has no scenes"):
        table.export_adventure("Salt Crypt", tmp_path / "crypt.pack")
    with pytest.raises(InvalidChoiceError, match="no creature “Wolff”. Did you mean “Wolf”"):
        table.export_creatures("Wolves", ["Wolff"], tmp_path / "wolves.pack")
    assert list(tmp_path.iterdir()) == []


def test_file_model_is_built_from_python():
    cave = SceneSpec(
        name="Cave",
        map=MapSpec(size=(4, 3), walls=[[(0, 0), (4, 0.5)]], starts=[(0, 1)]),
        creatures=[CreatureGroupSpec(creature="Wolf", squares=[(3, 2)])],
    )
    table = Table.create("arple")
    table.import_pack(
        table.game.pack(game="arple", name="Den", adventures=[Adventure(name="Den", scenes=[cave])])
    )
    (scene,) = table.history.world.scenes
    assert (scene.walls[0].end, scene.starts, scene.cast[0].squares) == (
        (4, 0.5),
        ((0, 1),),
        ((3, 2),),
    )
