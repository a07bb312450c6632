"""An adventure's keys, maps and checks, as people type them."""

import json

import pytest

from tablekeep import BadFileError, Table, load_pack
from tablekeep.files.event_checks import parse_whole_check
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.files.npc_lines import parse_npc_definition
from tablekeep.rules.adventure.areas import find_nearest_indexes, list_area_squares
from tablekeep.rules.adventure.names import NumberedNamePositions, list_unique_keys
from tablekeep.rules.fields import InvalidChoiceError
from tests.support.files import load_file
from tests.support.full_pack import build_full_pack_files
from tests.support.packs import PACK_YAML, PICTURE, write_directory, write_zip

MAP = 'map: {rows: "#@.+r#\\n######", labels: {r: Rug}}'


def load_scene(*lines):
    text = "game: arple\nname: P\nadventures:\n- name: A\n  scenes:\n  - name: S\n"
    loaded = load_file("pack", text + "".join(f"    {line}\n" for line in lines))
    return loaded.context.content.adventures["A"].scenes[0]


def parse_check(game_name, text):
    game = find_game(game_name)
    return parse_whole_check(game, build_rules_context(game), text)


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_every_key_loads_from_a_file_and_from_its_export(game, tmp_path):
    with Table.create(game) as first, Table.create(game) as second:
        first.import_pack(write_zip(tmp_path / "bell.pack", build_full_pack_files(game)))
        first.export_adventure("The Sexton’s Bell", tmp_path / "export.pack")
        second.import_pack(tmp_path / "export.pack")
        original, copy = first.history.world, second.history.world
    assert [page.title for page in copy.pages if page.quest == "open"] == ["Find the bell"]
    assert [scene.events for scene in copy.scenes] == [scene.events for scene in original.scenes]


@pytest.mark.parametrize("text", ["[3, 1]", "3,1", "3, 1", "(3, 1)", "[3.0, 1.0]"])
def test_square_has_the_same_spellings_under_every_key(text):
    scene = load_scene(
        MAP,
        "handouts: {name: Note, text: x}",
        *("pins:", "- page: Note", f"  at: {text}"),
        *("containers:", "- name: Chest", f"  square: {text}"),
        *("creatures:", "- name: Wat", f"  squares: {text}"),
        *("events:", "- name: Pick", f"  at: {text}"),
    )
    assert scene.pins[0].at == scene.containers[0].square == scene.creatures[0].squares[0] == (3, 1)
    assert scene.events[0].at == ((3, 1, 1, 1),)


@pytest.mark.parametrize(
    "text",
    [
        "{Torch: 3, Rope: 1}",
        "[Torch x3, Rope]",
        "[3 x Torch, Rope]",
        "[3×Torch, Rope]",
        "[Torch, Torch X2, Rope]",
        "[Torch: 3, Rope]",
    ],
)
def test_item_counts(text):
    scene = load_scene(
        f"containers: {{name: Chest, items: {text}}}",
        f"events: {{name: E, then: {{give: {text}}}}}",
    )
    assert scene.containers[0].items == scene.events[0].then.give == {"Torch": 3, "Rope": 1}


def test_numbers_with_units_and_american_spelling():
    scene = load_scene(
        "population: 1,200",
        'shops: {name: Shop, price-percent: 120%, stock: [Torch x3, {name: Map, price: "1,500P"}]}',
        "events: {name: Toll, then: {money: −5P}}",
        'map: {size: 4x4, feet-per-square: 10 ft, lights: {at: "1,1", color: ff8800}}',
    )
    (shop,) = scene.shops
    assert (scene.population, shop.price_percent, scene.events[0].then.money) == (1200, 120, -5)
    assert [(e.name, e.count, e.price) for e in shop.stock] == [
        ("Torch", 3, None),
        ("Map", None, 1500),
    ]
    assert (scene.map.feet_per_square, scene.map.lights[0].colour) == (10, "#ff8800")


@pytest.mark.parametrize(
    "rows", [["# @", "##"], "# @\r\n##", "\r\n#.@\r\n##\r\n", "#\N{NO-BREAK SPACE}@\n##"]
)
def test_map_rows(rows):
    assert load_scene(f"map: {json.dumps(rows)}").map.rows == "#.@\n##."


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (['map: "#\\t#\\n###"'], "The character U\\+0009 in row 1, column 2"),
        (["map: |", "     ##", "   ##..#"], "starts with spaces, write those as dots"),
        (["map:", "  rows:", "  - ###", "  - #.#"], "Put each row of a list in quotes"),
        (["containers: {name: C, square: 3}"], "Give a column and a row"),
        (["containers: {name: C, items: [Torch: lots]}"], "as in “Torch x3”"),
        (["checks: Strength test (Hard)"], "only “Strength test” is a check"),
        (["map:", "  size: 4x4", "  lights:", "  - at: 1,1", "    Color: #ff8800"], "A # starts"),
    ],
)
def test_error_names_its_cause(lines, message):
    with pytest.raises(BadFileError, match=message):
        load_scene(*lines)


@pytest.mark.parametrize(
    ("game", "text", "label"),
    [
        ("arple", "Dexterity test (–2)", "Dexterity (−2)"),
        ("arple", "dexterity check at -2.", "Dexterity (−2)"),
        ("arple", "Climb test\N{NO-BREAK SPACE}(very  hard)", "Climb (Very Hard)"),
        ("arkana", "Agility check (–10)", "Agility (−10)"),
        ("arkana", "WIL save at +20%", "Willpower (+20)"),
        ("arkana", "agl\N{NO-BREAK SPACE}test (+20%)", "Agility (+20)"),
        ("apprentice", "Difficulty\N{NO-BREAK SPACE}5,  mind", "Mind (5)"),
    ],
)
def test_check_keeps_its_modifier(game, text, label):
    assert parse_check(game, text).label == label


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("arple", "Strength test -2"),
        ("arple", "Strength test (-25)"),
        ("arple", "Climb (Medium) or Strength test"),
        ("arple", "\N{LATIN SMALL LETTER DOTLESS I}ntelligence test"),
        ("arkana", "AGL check (20)"),
        ("apprentice", "Body (4) +1"),
    ],
)
def test_check_that_would_be_misread_is_an_error(game, text):
    with pytest.raises(InvalidChoiceError, match="a check. Write one such as"):
        parse_check(game, text)


@pytest.mark.parametrize("line", ["Raider x4: health 9", "4 x Raider: health 9"])
def test_npc_count_precedes_or_follows_the_name(line):
    npc = parse_npc_definition(line, find_game("arple"))
    assert (npc.document["name"], npc.count, npc.document["npc"]) == ("Raider", 4, {"health": "9"})


def test_pictures_in_a_directory_match_in_any_case_and_normal_form(tmp_path):
    files = {"pack.yaml": PACK_YAML.encode(), "Ghoul.PNG": PICTURE, "Maps/Cry\u0308pt.png": PICTURE}
    assert load_pack(write_directory(tmp_path, files)).name == "Salt Crypt"


def test_numbered_key_never_equals_another_name():
    names = ["Wolf", "Wolf 2", "wolf"]
    keys, positions = list_unique_keys(names), NumberedNamePositions(names)
    assert keys == ["Wolf #1", "Wolf 2", "wolf #3"]
    assert [positions.find_indexes(key) for key in (*keys, "WOLF")] == [[0], [1], [2], [0, 2]]


def test_area_of_overlapping_rectangles():
    area = [(1, 0, 2, 1), (2, 0, 1, 2)]
    assert list_area_squares(area) == [(1, 0), (2, 0), (2, 1)]
    assert find_nearest_indexes(area, [(4, 0.5), (0, 1), (4.1, 1), (-9, -9)]) == [0, 1]
    assert find_nearest_indexes(area, [(4, 0.5), (2.5, 2)]) == [1]
