"""`tablekeep new`."""

import json

import pytest
from click.testing import CliRunner

from tablekeep import load_character, load_pack
from tablekeep.cli import main
from tablekeep.files.game_registry import list_game_names
from tests.support.tables import SAMPLES_DIRECTORY


def run_new(*arguments, input_lines=()):
    stdin_text = "".join(f"{line}\n" for line in input_lines)
    runner = CliRunner(mix_stderr=False)
    return runner.invoke(main, ["new", *map(str, arguments)], stdin_text, catch_exceptions=False)


def load_output_character(result, tmp_path, **rules):
    assert result.exit_code == 0, result.stderr
    (tmp_path / "made.yaml").write_bytes(result.stdout_bytes)
    return load_character(tmp_path / "made.yaml", **rules).character


@pytest.mark.parametrize("game", list_game_names())
def test_random_character_is_valid_and_reproducible_from_seed(game, tmp_path):
    results = [run_new(game, "--random", "--seed", seed) for seed in (1, 1, 2, 3)]
    assert results[0].stdout == results[1].stdout
    assert len({result.stdout for result in results}) > 1
    name = json.loads(run_new(game, "--random", "--seed", 1, "--json").stdout)["name"]
    assert load_output_character(results[0], tmp_path).name == name


@pytest.mark.parametrize("game", list_game_names())
def test_default_answers_print_only_valid_file_to_stdout(game, tmp_path):
    assert (
        load_output_character(
            run_new(game, "--seed", 1, input_lines=["No", *[""] * 30]), tmp_path
        ).name
        == "No"
    )


def test_answers_presets_and_pack_content_are_written(tmp_path):
    pack = SAMPLES_DIRECTORY / "homebrew" / "saltmarsh.yaml"
    identity, attributes = (
        ["Zoë", "old", "30", "Tall. // Quiet."],
        ["rogue", "strength 6", "int=5", ""],
    )
    skills = ["Polearm 2", "", "Rope Use 1", "punt", "2", ""]
    remaining_lines = ["marsh, frenzy", "eel", "", "oil", "", "", "", ""]
    result = run_new(
        "arple", "--pack", pack, input_lines=[*identity, *attributes, *skills, *remaining_lines]
    )
    character = load_output_character(result, tmp_path, packs=(load_pack(pack),))
    assert "Age: Give a whole number." in result.stderr
    assert (character.name, character.age, character.notes) == ("Zoë", 30, "Tall.\nQuiet.")
    assert list(character.attributes.values()) == [6, 5, 9, 5, 5]
    assert character.skills == {"Polearm": 2, "Rope Use": 1, "Punting": 2}
    assert {trait.name for trait in character.traits} == {"Marsh-born", "Frenzy"}
    assert (character.weapons, character.suit) == (("Eel Spear",), "Oilskins")


def test_wizard_does_not_finish_until_character_is_valid(tmp_path):
    invalid_answers = ["", "", "body 4", "", *[""] * 7]
    result = run_new(
        "apprentice",
        input_lines=[*invalid_answers, "", "name", "Nib", "", "2", "mind 1", "soul 2", "", ""],
    )
    assert "Give your character a name." in result.stderr
    assert "more points to share" in result.stderr
    character = load_output_character(result, tmp_path)
    assert (character.name, character.base_stats.body, character.base_stats.mind) == ("Nib", 4, 1)


def test_assigning_rolled_total_swaps_attributes(tmp_path):
    original, swapped = (
        load_output_character(
            run_new("arkana", "--seed", 1, input_lines=["Odo", "", *extra_lines, *[""] * 20]),
            tmp_path,
        ).scores
        for extra_lines in ([], ["Agility 52"])
    )
    assert (original["HEA"], swapped["AGL"], swapped["HEA"]) == (52, 52, original["AGL"])


def test_existing_file_is_not_overwritten(tmp_path):
    path = tmp_path / "hero.yaml"
    assert run_new("arple", path, input_lines=["Half-made"]).exit_code == 1
    assert not path.exists()
    assert run_new("arple", path, "--random").exit_code == 0
    original_content = path.read_bytes()
    assert "already exists" in run_new("arple", path, "--random").stderr
    assert path.read_bytes() == original_content
    assert "Did you mean “arple”?" in run_new("arpel").stderr
