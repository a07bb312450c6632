"""`tablekeep duel`, `simulate`, `balance`, `advise` and `chapter`."""

import json
import re

import pytest
from click.testing import CliRunner

from tablekeep.cli import lab_options, main
from tests.support.tables import SAMPLES_DIRECTORY

ERRAND = "../apprentice/errand.yaml"


@pytest.fixture(autouse=True)
def _samples_directory(monkeypatch):
    monkeypatch.chdir(SAMPLES_DIRECTORY / "arple")


def run_cli(*arguments, charset="utf-8"):
    runner = CliRunner(charset, mix_stderr=False)
    return runner.invoke(main, arguments, catch_exceptions=False)


def run_json(*arguments):
    result = run_cli(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_duel_matches_reference_probabilities():
    duel = run_json("duel", "guard.yaml", "raider.yaml", "--first", "a")
    probabilities = [duel[key] for key in ("a_wins", "b_wins", "both_fall", "never_ends")]
    assert probabilities == pytest.approx(
        [0.319548082384, 0.630756263039, 0.049695654577, 0], abs=1e-12
    )
    text = run_cli("duel", "guard.yaml", "raider.yaml", "--first", "a").stdout
    assert "Gate Guard wins  32.0%" in text
    assert "This assumes:" in text


def test_melee_option_disables_missile_weapons():
    assert run_json("duel", "isaude.yaml", "Wolf")["a_wins"] > 0.99
    expected = pytest.approx(0.742, abs=0.001)
    assert run_json("duel", "isaude.yaml", "Wolf", "--melee")["a_wins"] == expected
    assert (
        run_json("advise", "isaude.yaml", "Wolf", "--melee", "--points", "0")["chance"] == expected
    )


def test_options_and_packs_apply(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: arple\nname: Mine\ncreatures: [{name: Imp, npc: {health: 9}}]")
    default_result = run_json("duel", "guard.yaml", "imp", "--pack", str(pack))
    realistic_result = run_json(
        "duel", "guard.yaml", "imp", "--pack", str(pack), "--option", "realistic-damage=on"
    )
    assert default_result["b"] == "Imp"
    assert realistic_result["rounds"] < default_result["rounds"]


def test_simulation_sums_to_one_and_is_reproducible_from_seed():
    result = run_json("simulate", "ambush.yaml", "--fights", "500", "--narrate")
    assert (result["fights"], list(result["wins"])) == (500, ["party", "raiders"])
    assert sum(result["wins"].values()) + result["draws"] == pytest.approx(1)
    low, high = result["intervals"]["party"]
    assert low < result["wins"]["party"] <= high
    assert result["story"]["lines"][0]["round"] == 1
    seeded_arguments = ("--fights", "500", "--narrate", "--seed", str(result["seed"]))
    assert run_json("simulate", "ambush.yaml", *seeded_arguments) == result
    assert "Round 2" in run_cli("simulate", "ambush.yaml", *seeded_arguments).stdout


def test_progress_goes_to_standard_error(monkeypatch):
    monkeypatch.setattr(lab_options, "PROGRESS_DELAY_SECONDS", 0)
    result = run_cli("simulate", "ambush.yaml", "--fights", "300", "--json")
    assert result.stderr.endswith("Fighting 100%\n")
    assert json.loads(result.stdout)["fights"] == 300


@pytest.mark.parametrize("chance", ["90", "90%", "0.9"])
def test_balance_accepts_percentage_or_fraction(chance):
    result = run_json(
        "balance", "ambush.yaml", "--chance", chance, "--fights", "500", "--seed", "1"
    )
    assert (result["chance"], result["count"], len(result["curve"])) == (0.9, 5, 7)


def test_advice_lists_budgets_and_categories():
    arguments = "advise", "../arkana/odo.yaml", "Bandit", "--money", "40", "--melee"
    text = run_cli(*arguments).stdout
    assert all(heading in text for heading in ("The next 3 skill slots", "The next 40 coins"))
    assert list(run_json(*arguments)["shelves"]) == ["Weapons", "Armour"]


def test_no_spells_policy_lowers_chapter_probability():
    with_spells, without_spells = (
        run_json("chapter", ERRAND),
        run_json("chapter", ERRAND, "--policy", "no-spells"),
    )
    assert 0 <= without_spells["through"] < with_spells["through"] <= 1
    assert with_spells["exact"] is True
    assert "Calm the mangle" in run_cli("chapter", ERRAND).stdout


def test_chapter_file_errors_have_line_numbers(tmp_path):
    file = tmp_path / "bad.yaml"
    file.write_text(
        "game: apprentice\nname: Bad\nchallenges:\n"
        "  - {name: A, difficulty: 99}\n  - {name: B, difficulty: 2, attribute: bdy}\n"
    )
    result = run_cli("chapter", str(file), "Wick")
    assert result.exit_code == 1
    assert re.findall(r"bad\.yaml\D+(\d+)", result.stderr) == ["4", "5"]
    assert "Did you mean “body”" in result.stderr


def test_names_are_escaped_and_bars_fall_back_to_ascii():
    result = run_cli("duel", "guard.yaml", "Évil\x1b[2J: health 9", charset="ascii")
    assert result.exit_code == 0
    assert "\x1b" not in result.stdout
    assert "###" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "exit_code", "expected_message"),
    [
        (["duel", "guard.yaml", "gone.yaml"], 1, "gone.yaml"),
        (["duel", "guard.yaml", "raider.yaml", "--option", "outnumberng=on"], 1, "outnumbering"),
        (["duel", "guard.yaml", "raider.yaml", "--first", "c"], 2, "--first"),
        (["simulate", "guard.yaml"], 1, "an encounter is expected"),
        (["simulate", "ambush.yaml", "--fights", "0"], 2, "--fights"),
        (["balance", "guard.yaml"], 1, "which foe"),
        (["balance", "ambush.yaml", "--chance", "nan"], 2, "percentage"),
        (["advise", "guard.yaml", "raider.yaml"], 1, "NPC stat line"),
        (["chapter", ERRAND, "--policy", "luck"], 1, "No spells"),
    ],
)
def test_invalid_input_exits_with_its_cause(arguments, exit_code, expected_message):
    result = run_cli(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert expected_message in result.stderr
