"""The manual's examples load, its lists of keys and commands are complete, and its code is real."""

import re

import pytest

from tablekeep.cli import COMMANDS
from tablekeep.cli.repl import commands
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import find_document_game, find_game, load_builtin_content
from tablekeep.files.kind_detection import detect_document_kind
from tablekeep.files.model_keys import describe_keys
from tests.support.files import load_file
from tests.support.manual import list_code_blocks
from tests.support.tables import PROJECT_ROOT

DOCS = PROJECT_ROOT / "docs"
FORMAT_PAGES = ("files.md", "pack-format.md")


def list_code_words(page):
    """Return the first word of each inline code span in `page`."""
    return set(re.findall(r"(?<=[ (\n])`([\w-]+)", (DOCS / page).read_text("utf-8")))


@pytest.mark.parametrize(
    "text",
    [text for page in FORMAT_PAGES for text in list_code_blocks(DOCS / page, "yaml")],
    ids=lambda text: text[:32],
)
def test_homebrew_example_loads(text):
    document = parse_document(text.encode())
    loaded = load_file(detect_document_kind(document, find_document_game(document)), text)
    assert loaded.characters or loaded.items_by_kind["mishaps"]


@pytest.mark.parametrize("name", ["apprentice", "arkana", "arple"])
def test_every_character_and_pack_key_is_documented(name):
    game = find_game(name)
    catalogues = load_builtin_content(game).rule_catalogues.values()
    models = {
        game.character_file,
        game.pack,
        *(type(item) for catalogue in catalogues for item in catalogue.values()),
    }
    keys = {key for model in models for key in describe_keys(model)}
    assert keys.difference(*map(list_code_words, FORMAT_PAGES)) == set()


def test_every_command_is_documented():
    assert {*COMMANDS, *commands.COMMANDS} - list_code_words("terminal.md") == set()


def test_new_game_examples_match_example_game_source():
    source = (PROJECT_ROOT / "tests" / "fourth_game" / "tumble" / "__init__.py").read_text("utf-8")
    examples = list_code_blocks(DOCS / "new-game.md", "python")
    assert examples
    assert [example for example in examples if example not in source] == []
