"""Parsing of YAML and JSON documents, using the example game."""

import json

import pytest

from tablekeep.files.characters import parse_npc_line, read_character
from tablekeep.files.documents import BadFileError, parse_document, write_document
from tablekeep.files.game_registry import build_rules_context, find_document_game, find_game

CANONICAL_TEXT = "game: tumble\nname: Zita\npoise: 3\n"


def parse_character(text):
    document = parse_document(text if isinstance(text, bytes) else text.encode(), "z.yaml")
    game = find_document_game(document, "z.yaml")
    return read_character(document, game, build_rules_context(game), "z.yaml").character


def list_error_lines(text):
    with pytest.raises(BadFileError) as exc_info:
        parse_character(text)
    return str(exc_info.value).splitlines()


@pytest.mark.parametrize(
    "source",
    [
        CANONICAL_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        CANONICAL_TEXT.encode("utf-16"),
        'GAME: Tumble\nName: " Zita "\nPoise: "3"\ncheers:\npacks:\n',
        "---\n" + CANONICAL_TEXT + "...\n",
        json.dumps({"game": "tumble", "name": "Zita", "poise": 3.0, "cheers": None}, indent="\t"),
        json.dumps({"game": "tumble", "name": "Zita", "poise": 3}, separators=(",", ":")),
    ],
)
def test_encoding_and_syntax_variants_load_like_canonical_text(source):
    assert parse_character(source) == parse_character(CANONICAL_TEXT)


@pytest.mark.parametrize("name", ["No", "007", "1e3", "Null", "2024-01-01", "Grum’shar", "李 🎲"])
def test_name_is_not_coerced_to_another_type(name):
    assert parse_character(CANONICAL_TEXT.replace("Zita", name)).name == name
    document = {"game": "tumble", "name": name, "poise": 3}
    assert (
        parse_character(json.dumps(document)).name
        == parse_character(write_document(document)).name
        == name
    )


def test_all_errors_are_reported_together_with_lines():
    assert list_error_lines("game: tumble\nname: Zita\npoyse: 3\ncheers: lots\nNAME: Again\n") == [
        "z.yaml, line 3: There is no key “poyse”. Did you mean “poise”?",
        "z.yaml, line 4: “cheers” should be a whole number, not “lots”.",
        "z.yaml, line 5: “name” is given twice.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CANONICAL_TEXT + "poise: 4\n", "line 4: “poise” is given twice."),
        ("game: tumbel\nname: Z\n", "line 1: There is no game “tumbel”. Did you mean “tumble”?"),
        ("name: Z\n", "“game” is missing."),
        ("game: tumble\nname: Z\n", "“poise” is missing."),
        ("", "Expected keys with values"),
        ("- a list\n", "Expected keys with values"),
        (CANONICAL_TEXT + "---\n" + CANONICAL_TEXT, "line 5: A second document"),
        ("game: tumble\nname: a: b\n", "line 2: This is not YAML or JSON"),
        (CANONICAL_TEXT.replace("Zita", "Zoë").encode("cp1252"), "Save it again as UTF-8."),
        (
            CANONICAL_TEXT + "version: 2\n",
            "line 4: This is format version 2, from a newer Tablekeep.",
        ),
        (CANONICAL_TEXT + "packs: Big Top\n", "line 4: This needs the pack “Big Top”."),
        ("a: " + "[" * 100_000, "nested over 20 deep"),
        (CANONICAL_TEXT + "#" * 2_000_000, "2 MB at most"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)),
            "over 200,000 values",
        ),
        ("a: &a [*a]\n", "The alias *a has no anchor &a above it."),
    ],
    ids=lambda value: str(value)[:24],
)
def test_invalid_file_error_names_the_cause(text, expected):
    assert expected in list_error_lines(text)[0]


def test_npc_line_parses_to_document_and_count():
    line = "Cave Troll ×3: Health 30, damage d10+2, ignores armour, traits Frenzy, traits: Die Hard"
    document, count = parse_npc_line(line, find_game("tumble"))
    assert (document["name"], count) == ("Cave Troll", 3)
    assert document["npc"]["damage"] == "d10+2"
    assert document["npc"]["traits"] == ["Frenzy", "Die Hard"]
