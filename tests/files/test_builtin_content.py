"""Built-in content is loaded on first use, so only these tests are certain to read all of it."""

import pickle
import subprocess
import sys
from functools import reduce

import pytest

from tablekeep.files import game_registry
from tablekeep.files.documents import BadFileError, load_document
from tablekeep.files.game_registry import (
    find_game,
    get_content_directory,
    list_game_names,
    load_builtin_content,
    parse_pack,
)


@pytest.fixture
def load_content(tmp_path, monkeypatch):
    """Return a function that loads ARPLE's built-in content from the given texts alone."""
    monkeypatch.setattr(game_registry, "get_content_directory", lambda game: tmp_path)

    def load_texts(**texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        return load_builtin_content.__wrapped__(find_game("arple"))

    return load_texts


@pytest.mark.parametrize("game_name", list_game_names())
def test_deferred_content_equals_content_from_parsed_files(game_name):
    game = find_game(game_name)
    root = get_content_directory(game)
    directories = [root, *(root / name for name in game.optional_content)]
    paths = [path for directory in directories for path in sorted(directory.glob("*.yaml"))]
    packs = [parse_pack(load_document(path), game, str(path))[0] for path in paths]
    expected = reduce(game.pack.merge_pack, packs)
    assert any(expected.catalogues.values())
    for kind, catalogue in load_builtin_content(game).catalogues.items():
        assert list(catalogue.values()) == list(expected.catalogues[kind].values()), kind


def test_invalid_file_is_reported_only_when_its_catalogue_is_read(load_content):
    content = load_content(
        skills="game: arple\nname: A\nskills:\n- {name: Juggling}\n",
        traits="game: arple\nname: B\ntraits:\n- {name: Tall}\n- {name: Rich, cost: lots}\n",
    )
    assert list(content.skills) == ["Juggling"]
    with pytest.raises(BadFileError, match=r"traits\.yaml, line 5"):
        list(content.traits)


@pytest.mark.parametrize(
    "text",
    [
        '{"game": "arple", "name": "A",\n "skills": [{"name": "Juggling"}]}',
        "game: arple\nname: A\ntraits: []\nSkills:\n- name: Juggling\n",
        "\ufeffskills:\n- name: Juggling\ntraits: []\ngame: arple\nname: A\n",
        'game: arple\nname: A\ntraits: []\n"skills" : [{name: Juggling}]\n',
    ],
)
def test_catalogue_is_found_under_any_spelling_of_its_key(load_content, text):
    assert list(load_content(skills=text).skills) == ["Juggling"]


def test_deferred_content_can_be_pickled_and_serialized_in_another_process(load_content):
    content = load_content(
        traits="game: arple\nname: A\ntraits:\n- {name: Tall, modifiers: {attack: 1}}\n"
    )
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).traits['tall'].as_document)"
    output = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(content))
    assert output.strip() == b"{'name': 'Tall', 'modifiers': {'attack': 1}}"
