"""The published JSON Schemas are current, and accept the files that Tablekeep ships and writes."""

import json

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from tablekeep.cli import main
from tablekeep.files.characters import write_character
from tablekeep.files.encounters import load_encounter, write_encounter
from tablekeep.files.game_registry import find_game, get_content_directory
from tablekeep.files.json_schema import build_json_schema
from tablekeep.files.kind_detection import DOCUMENT_KINDS, detect_document_kind
from tests.support import bots
from tests.support.files import FILE_TEXTS
from tests.support.tables import PROJECT_ROOT, SAMPLES_DIRECTORY

GAMES = "apprentice", "arkana", "arple"


def parse_standard_yaml(text):
    """Parse `text` as an editor does, with typed scalars."""
    return yaml.safe_load(text)


def list_schema_errors(game, kind, text):
    validator = Draft202012Validator(build_json_schema(find_game(game), kind))
    return [
        f"{error.json_path}: {error.message[-200:]}"
        for error in validator.iter_errors(parse_standard_yaml(text))
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", DOCUMENT_KINDS)
def test_published_schema_equals_command_output(game, kind):
    printed = json.loads(CliRunner().invoke(main, ["schema", game, kind]).output)
    Draft202012Validator.check_schema(printed)
    published = json.loads(
        (PROJECT_ROOT / "schemas" / f"{game}-{kind}.json").read_text(encoding="utf-8")
    )
    assert published == printed, "Run: python scripts/schemas.py"


def test_root_title_names_game_and_kind():
    titles = [build_json_schema(find_game("arple"), kind)["title"] for kind in DOCUMENT_KINDS]
    assert titles == ["ARPLE character file", "ARPLE encounter file", "ARPLE pack file"]


def test_samples_match_schema():
    checked = set()
    for path in SAMPLES_DIRECTORY.rglob("*.yaml"):
        document = parse_standard_yaml(text := path.read_text(encoding="utf-8"))
        if "challenges" not in document:
            kind = detect_document_kind(document, find_game(document["game"]))
            assert list_schema_errors(document["game"], kind, text) == [], path.name
            checked.add(kind)
    assert checked == set(DOCUMENT_KINDS)


@pytest.mark.parametrize("game", GAMES)
def test_builtin_content_matches_schema(game):
    paths = list(get_content_directory(find_game(game)).glob("*.yaml"))
    assert paths
    for path in paths:
        assert list_schema_errors(game, "pack", path.read_text(encoding="utf-8")) == [], path.name


@pytest.mark.parametrize("game", GAMES)
def test_written_files_match_schema(game):
    driver = bots.run_random_session(game, seed=2, steps=40)
    assert driver.state.characters
    for character in driver.state.characters:
        text = write_character(character, driver.table.game, driver.context)
        assert list_schema_errors(game, "character", text) == []
    encounter_text = write_encounter(load_encounter(SAMPLES_DIRECTORY / "arple" / "ambush.yaml"))
    assert list_schema_errors("arple", "encounter", encounter_text) == []


@pytest.mark.parametrize(("game", "kind"), FILE_TEXTS)
def test_schema_rejects_misspelt_key_at_any_depth(game, kind):
    text, kind = FILE_TEXTS[game, kind], "character" if kind == "npc" else kind
    assert list_schema_errors(game, kind, text) == []
    for key in ("name:", "health:", "soul:", "injury-points:", "count:", "rating:", "AWA:"):
        head, separator, tail = text.rpartition(key)
        if separator:
            assert list_schema_errors(game, kind, f"{head}x{key}{tail}"), key


def test_schema_enforces_limits_and_accepts_short_forms():
    text = FILE_TEXTS["arple", "character"]
    assert list_schema_errors("arple", "character", text.replace("Rope Use: 1", "Rope Use: 6"))
    assert list_schema_errors("arkana", "character", text)
    short_form_text = text.replace("[Die Hard]", "Die Hard").replace(
        "money: 10", "money: 10P\nnotes:"
    )
    assert (
        list_schema_errors(
            "arple", "character", short_form_text.replace("Grum", "007").replace("dexterity", "dex")
        )
        == []
    )
