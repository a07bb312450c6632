"""A file saved from one table loads completely at another."""

import pytest

from tablekeep import BadFileError, Table, load_character
from tablekeep.table import saving
from tablekeep.table.storage import images
from tests.support.images import encode_image, make_plain_image
from tests.support.tables import SAMPLES_DIRECTORY


def create_table_with_portrait():
    table = Table.create("arple")
    table.add(SAMPLES_DIRECTORY / "arple/brenna.yaml")
    image = images.sanitize_image(encode_image(make_plain_image()), "portrait")
    table.take(
        "portrait", "brenna", picture=table.uploads.add_upload("gm", "p", image.data, "picture")
    )
    return table, (image.width, image.height)


@pytest.mark.parametrize("source", ["character", "loaded character", "encounter"])
def test_portrait_is_saved_and_loaded(source, tmp_path):
    (original, size), path = create_table_with_portrait(), tmp_path / "saved.yaml"
    if source == "encounter":
        path.write_text(saving.encounter_file(original.vantage()), "utf-8")
    else:
        path.write_text(saving.character_file(original.vantage(), "brenna"), "utf-8")
    table = Table.create("arple")
    (character_id,) = table.add(load_character(path) if source == "loaded character" else path)
    table.undo(), table.redo()
    upload = table.uploads.get_upload(table.history.world.portraits[character_id])
    assert images.open_image(upload.data).size == size


def test_damaged_portrait_is_reported_with_its_line(tmp_path):
    (path := tmp_path / "jack.yaml").write_text(
        "game: apprentice\nname: Jack\nattributes: {body: 3, mind: 2, soul: 2}\nportrait: face.png"
    )
    with pytest.raises(BadFileError, match="line 4.*not an image in base64"):
        load_character(path)


def test_npc_with_a_full_sheet_stays_a_hidden_npc(tmp_path):
    attributes = dict.fromkeys(
        ["strength", "intelligence", "dexterity", "charisma", "composure"], 5
    )
    adventure = {"name": "Plot", "scenes": [{"name": "Inn", "creatures": ["Spy"]}]}
    original = Table.create("arple")
    original.add_pack(
        {
            "name": "P",
            "creatures": [{"name": "Spy", "attributes": attributes}],
            "adventures": [adventure],
        }
    )
    original.take("start-adventure", adventure="Plot")
    (path := tmp_path / "saved.yaml").write_text(saving.encounter_file(original.vantage()), "utf-8")
    table = Table.create("arple")
    table.add(path)
    assert [(c.npc, c.hidden) for c in table.state.characters] == [(True, True)]
