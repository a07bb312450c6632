"""Generated adventures: their story, tuning and interfaces."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

import tablekeep
from tablekeep import generate
from tablekeep.cli import main
from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.files.game_registry import build_rules_context, find_game, load_builtin_content
from tablekeep.files.packs import read_pack
from tablekeep.generator.grammar import Grammar
from tablekeep.generator.options import GenerationOptions, list_generator_fields
from tablekeep.generator.story_book import (
    CommonContent,
    GeneratorError,
    Plot,
    list_theme_names,
    load_common_content,
    load_theme,
)
from tablekeep.lab.fight_sequence import FightSequence, FightStage, HazardStage
from tests.generator.playthroughs import GAME_NAMES, Trial, run_trial

SOLO = {"party": ["Hedda Stonebrook"], "length": "short"}
RUNTIME_PHRASES = dict.fromkeys(("reward", "avoidable_room", "limit", "next_place"), "x")


def run_cli(*arguments):
    return CliRunner(mix_stderr=False).invoke(main, ["generate", *arguments])


def list_plots(game):
    return [plot for name in list_theme_names(game) for plot in load_theme(game, name).plots]


def test_phrase_keeps_its_first_expansion():
    common = CommonContent(phrases={"pet": "<cat|dog|eel|owl>", "line": "$Pet bites $pet."})
    for seed in range(8):
        grammar = Grammar(common, Plot(name="Plot", phrases={}), {}, Random(seed))
        assert re.fullmatch(r"(\w+) bites \1\.", grammar["line"], re.IGNORECASE)
        assert grammar["line"][0].isupper()


@pytest.mark.parametrize("game_name", GAME_NAMES)
def test_every_template_expands_and_names_real_content(game_name):
    game = find_game(game_name)
    context, common = build_rules_context(game), load_common_content(game)
    variants = [variant for group in common.variants.values() for variant in group]
    for plot in list_plots(game):
        grammar = Grammar(common, plot, context.content.tables, Random(0))
        grammar.define_phrases(**RUNTIME_PHRASES)
        groups = (common.phrases, plot.phrases, *variants)
        templates = [text for phrases in groups for texts in phrases.values() for text in texts]
        for mishap in (*common.mishaps, *plot.mishaps):
            templates += (value for _, value in mishap if isinstance(value, str))
            templates += mishap.approaches.values()
        for template in templates:
            assert not re.search(r"[$<>|\[\]]", grammar.expand_template(template)), template
        assert all(context.content.creatures[name].rank for name in plot.villains + plot.minions)
    checks = [trap.check for trap in common.traps]
    checks += (v[key][0] for v in variants for key in ("ask_check", "road_check") if key in v)
    assert all(any(game.find_checks(check, context)) for check in checks)


@pytest.mark.parametrize("game_name", GAME_NAMES)
@pytest.mark.parametrize(("seed", "difficulty"), [(1, "easy"), (2, "hard")])
def test_bots_play_generated_adventure_to_an_ending(game_name, seed, difficulty):
    outcomes = run_trial(Trial(game_name, seed, difficulty, "short", 1, run_count=2)).outcomes
    assert outcomes["completed"] + outcomes["defeated"] == 2


def test_difficulty_changes_the_foes_and_keeps_the_story():
    easy, hard = (
        tablekeep.generate("arple", seed=5, difficulty=name, **SOLO) for name in ("easy", "hard")
    )
    assert easy.completion_rate == pytest.approx(0.95, abs=0.1)
    assert hard.completion_rate == pytest.approx(0.55, abs=0.1)
    easy_scenes, hard_scenes = (r.pack.adventures[r.name].scenes for r in (easy, hard))
    assert easy_scenes[0].read_aloud == hard_scenes[0].read_aloud
    assert easy_scenes[1].creatures != hard_scenes[1].creatures


def test_printed_pack_is_complete_and_repeats_with_its_seed(tmp_path):
    arguments = "arple", "--seed", "3", "--party", "Hedda Stonebrook", "--length", "short"
    path = tmp_path / "adventure.yaml"
    path.write_bytes(run_cli(*arguments).stdout_bytes)
    expected = tablekeep.generate("arple", seed=3, **SOLO)
    assert path.read_text(encoding="utf-8") == expected.yaml
    assert tablekeep.load_pack(path).as_document == expected.pack.as_document
    assert json.loads(run_cli(*arguments, "--json").stdout) == expected.document


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["arple", "--theme", "cripts"], "crypts"),
        (["arple", "--party", "Finch x9"], "The party has 9 characters"),
        (["arple", "--party", "missing.yaml"], "missing.yaml"),
        (["chess"], "chess"),
    ],
)
def test_bad_input_is_named(arguments, expected_message):
    result = run_cli(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert expected_message in result.stderr


def test_game_without_story_content_is_refused():
    class PlainGame(type(find_game("arple"))):
        title = "Plain"

    assert list_generator_fields(PlainGame()) == ()
    with pytest.raises(GeneratorError, match="Plain has no story content"):
        GenerationOptions().validate_for_game(PlainGame())


def test_wounds_carry_from_one_stage_to_the_next():
    game = find_game("arple")
    context = build_rules_context(game)
    hero, wolf = map(CharacterResolver(game, context).resolve_template, ("Town guard", "Wolf"))
    sequence = FightSequence(game, context, [replace(hero, health=10)], {"Wolf": wolf}, 1)
    wound, fight = HazardStage(((5, 1.0),)), FightStage(("Wolf",))
    assert sequence.estimate_survival([wound], 10, seed=1) == 1
    assert sequence.estimate_survival([wound, wound], 10, seed=1) == 0
    single_rate = sequence.estimate_survival([fight], 400, seed=1)
    assert sequence.estimate_survival([fight] * 3, 400, seed=1) < single_rate**3 - 0.05


def test_table_generates_for_its_host_only_and_numbers_a_repeated_title(server):
    table = server.create_table("apprentice")
    gm, path = server.connect_gm(table), f"api/tables/{table}/generate"
    body, names = {"values": {"seed": "4", "length": "short"}}, []
    for _ in range(2):
        upload = server.send_http_request("POST", path, json=body).raise_for_status().json()
        gm.act(None, "import-pack", files=[upload["id"]])
        names.append(upload["name"])
    assert names[1] == f"{names[0]} 2"
    player = server.connect_player(gm, "Ann")
    assert server.send_http_request("POST", path, player.key, json=body).status_code == 403
    error = server.send_http_request("POST", path, json={"values": {"seed": "soon"}}).json()
    assert "The seed is “soon”" in error["error"]["message"]


def build_pack_with_entry(entry, *, is_loot):
    """Return a pack that replaces Apprentice's loot tables, or else its other tables."""
    game = find_game("apprentice")
    tables = [
        {"name": table.name, "entries": [entry]}
        for table in load_builtin_content(game).tables.values()
        if (table.gives == "loot") == is_loot
    ]
    return read_pack({"game": game.name, "name": "Mine", "tables": tables}, game)


def test_homebrew_loot_is_read_as_at_a_table():
    pack = build_pack_with_entry("3 rubies; Candle x2; 0 x Rope", is_loot=True)
    (adventure,) = generate("apprentice", seed=1, packs=[pack]).pack.adventures.values()
    gifts = [event.then.give for event in adventure.scenes[-1].events if event.then.give]
    assert gifts == [{"3 rubies": 1, "Candle": 2}]


def test_homebrew_table_that_breaks_an_adventure_is_named():
    with pytest.raises(GeneratorError, match="homebrew table “.*is over 20,000 characters"):
        generate("apprentice", seed=1, packs=[build_pack_with_entry("x" * 19_999, is_loot=False)])


def test_seed_has_a_limit():
    with pytest.raises(GeneratorError, match="at most 15 digits"):
        generate("apprentice", seed=10**5000)
