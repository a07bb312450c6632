"""A mutated pack, map, picture or text gives a result or a `TablekeepError`, and nothing else.

`TABLEKEEP_FUZZ` sets the number of mutations of each.
"""

import json
import os
import random
from collections import Counter

import pytest

from tablekeep import Table, TablekeepError
from tablekeep.files.game_registry import find_game
from tablekeep.files.npc_lines import parse_npc_definition
from tablekeep.files.pack_archive import read_pack_data, write_archive
from tablekeep.table.journal.rendering import render_text
from tablekeep.table.map_io.image_import import read_map
from tablekeep.table.pack_io import exports
from tablekeep.table.storage.images import is_sanitized, sanitize_image
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views.table_view import Subscription, build_view
from tests.support.full_pack import PICTURES, build_full_pack
from tests.support.images import encode_image, make_textured_image
from tests.support.mutations import mutate_bytes, mutate_document, mutate_text
from tests.support.packs import write_zip
from tests.support.tables import SAMPLES_DIRECTORY

MUTATION_COUNT = int(os.environ.get("TABLEKEEP_FUZZ", 60))
MARKDOWN = """\
# The *crypt*

- Roll 2d6–1, or [ask](https://example.org). Strength test at -2, or Climb (Medium).

| a | b |
|---|---|
| `c` | ![d](picture:ab) |
"""


def run_mutations(original, mutate_input, read_input, count=MUTATION_COUNT):
    """Some mutations must be accepted and some rejected, or they would test little."""
    results = Counter()
    for seed in range(count):
        try:
            read_input(mutate_input(original, random.Random(seed)))
            results["accepted"] += 1
        except TablekeepError:
            results["rejected"] += 1
    assert results.keys() == {"accepted", "rejected"}


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_mutated_adventure_starts_and_exports(game, tmp_path):
    def play_pack(document):
        path = write_zip(tmp_path / "a.pack", {"pack.yaml": json.dumps(document), **PICTURES})
        with Table.create(game) as table:
            table.import_pack(path)
            for adventure in table.history.world.adventures:
                table.take("ready-made")
                table.take(f"run-adventure:{adventure.id}")
                table.set_table_as_gm()
                assert build_view(table, "gm", Subscription())
                assert exports.export_stored_adventure(table.vantage(), adventure.id)

    run_mutations(build_full_pack(game), mutate_document, play_pack, MUTATION_COUNT // 4)


@pytest.mark.filterwarnings("ignore:Overlapped entries")
def test_mutated_archive():
    def read_pictures(data):
        pack_file = read_pack_data(data, "a.pack")
        return [read() for read in map(pack_file.find_picture, PICTURES) if read]

    archive = write_archive(b"game: arple", PICTURES)
    run_mutations(archive, mutate_bytes, read_pictures, 10 * MUTATION_COUNT)


@pytest.mark.parametrize("image_format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_mutated_picture(image_format):
    def store_picture(data):
        assert is_sanitized(data, "map") or is_sanitized(sanitize_image(data, "map").data, "map")

    data = encode_image(make_textured_image((24, 16)), image_format)
    run_mutations(data, mutate_bytes, store_picture, 2 * MUTATION_COUNT)


def test_mutated_universal_vtt():
    document = json.loads((SAMPLES_DIRECTORY / "maps" / "crypt.dd2vtt").read_bytes())

    def read_document(mutated):
        assert read_map(json.dumps(mutated).encode(), "crypt.dd2vtt").layout

    run_mutations(document | {"image": ""}, mutate_document, read_document)


def test_mutated_npc_line():
    def read_line(line):
        assert parse_npc_definition(line, find_game("arple")).count >= 0

    run_mutations("Rat x2: health 21", mutate_text, read_line, 5 * MUTATION_COUNT)


def test_no_mutation_of_the_surrounding_markdown_reveals_a_secret():
    with Table.create("arple") as table:
        gm, player = table.vantage(), table.vantage(table.seats.add("Ann").id)
        for rng in map(random.Random, range(MUTATION_COUNT)):
            before, after = (mutate_text(mutate_text(MARKDOWN, rng), rng) for _ in range(2))
            marker = rng.choice([":::secret", "::: SECRET", ":::\N{NO-BREAK SPACE}secret"])
            text = f"{before}\n\n{marker}\nQuillon\n:::\n\n{after}"
            assert "Quillon" in encode_json(render_text(gm, text))
            assert "Quillon" not in encode_json(render_text(player, text))


def test_roll_in_prose_keeps_a_modifier_after_an_en_dash():
    with Table.create("arple") as table:
        (paragraph,) = render_text(table.vantage(), "2d6 – 1")
    assert [(node.tag, node.target) for node in paragraph.children] == [("roll", "2d6 - 1")]
