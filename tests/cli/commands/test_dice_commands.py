"""`tablekeep roll` and `tablekeep odds`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tablekeep.cli import main


def run_cli(*arguments, **options):
    return CliRunner(mix_stderr=False).invoke(main, arguments, catch_exceptions=False, **options)


def run_json(*arguments):
    result = run_cli(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_roll_prints_dice_and_description():
    assert run_cli("roll", "4d6kh3", "--dice", "4, 2,6 1").stdout.splitlines() == [
        "4d6kh3 [4, 2, 6, ~1~] = 12",
        "Rolled four 6-sided dice, keeping the highest 3.",
    ]


@pytest.mark.parametrize(
    ("arguments", "total"),
    [
        (["-1d6", "--dice", "4"], -4),
        (["--dice", "4", "-d6"], -4),
        (["-(1d6+1)", "--dice=4"], -5),
        (["-abs(1d6)", "--dice=4"], -4),
        (["1d6", "-", "2", "to", "hit", "--dice", "4"], 2),
        (["1d6", "-2", "--dice", "4"], 2),
        (["3dF", "--dice", "-1,+,-"], -1),
        (["1d1", "--seed", "-3"], 1),
        (["0d6", "--dice", ""], 0),
    ],
)
def test_roll_accepts_negative_and_split_arguments(arguments, total):
    assert run_json("roll", *arguments)["total"] == total


def test_seed_makes_repeated_rolls_reproducible():
    first, second = (run_json("roll", "1d1000", "--times", "6", "--seed", "1") for _ in range(2))
    assert first == second
    assert len(set(first["totals"])) == len(first["rolls"]) == 6
    assert first["total"] == sum(first["totals"])


@pytest.mark.parametrize(
    ("arguments", "exit_code", "expected_message"),
    [
        (["roll", "2d6x10"], 1, "Try: 2d6*10"),
        (["roll", "3d6", "--dice", "4,2", "--json"], 1, "Too few"),
        (["roll", "2d6", "--dice", "4,2,6"], 1, "Too many"),
        (["roll", "2d6", "--dice", "4,7"], 1, "d6 shows 1 to 6"),
        (["roll", "2d6", "--dice", "4,x"], 1, "'x' is not a face"),
        (["roll", "2d6", "--times", "999999999"], 1, "at most"),
        (["odds", "1d6", "1d0", "--json"], 1, "one side"),
        (["roll"], 2, "Missing argument"),
        (["roll", "1d6", "--sed", "1"], 2, "No such option"),
        (["roll", "1d6", "--seed", "1", "--dice", "1"], 2, "--seed"),
        (["odds", "1d6", "--json", "--csv"], 2, "one of"),
        (["rol"], 2, "No such command"),
    ],
)
def test_invalid_input_exits_with_its_cause(arguments, exit_code, expected_message):
    result = run_cli(*arguments)
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert expected_message in result.stderr


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("text", ["1d6[\x1b]0;x\x07] # \x1b[2J\x9b", "1d6\x1b[2J"])
def test_control_characters_are_escaped(command, text):
    result = run_cli(command, text, color=True)
    assert "1d6" in result.stdout + result.stderr
    assert not {"\x1b", "\x07", "\x9b"} & set(result.stdout + result.stderr)


def test_odds_prints_json_and_csv():
    data = run_json("odds", "-1d2")
    assert (data["outcomes"], data["mean"]) == ({"-2": "1/2", "-1": "1/2"}, -1.5)
    assert (
        run_cli("odds", "-1d2", "--csv").stdout.splitlines()[1] == "'-1d2,-2,0.5,1.0,0.5,'1/2,0.0"
    )


def test_bar_lengths_are_proportional_to_probabilities():
    rows = [line.split() for line in run_cli("odds", "2d2").stdout.splitlines()[-3:]]
    assert rows[0][:4] == ["2", "25.00%", "100.00%", "25.00%"]
    assert len(rows[1][4]) == 2 * len(rows[0][4]) == 2 * len(rows[2][4])


def test_odds_compares_several_expressions():
    lines = run_cli("odds", "1d8", "1d6", "--at-least").stdout.splitlines()
    assert [word for word in lines[-4].split() if "█" not in word] == ["7", "25.00%", "0.00%"]
    assert lines[-1] == "1d8 against 1d6: wins 56.25%, ties 12.50%, loses 31.25%"


def test_wide_histogram_is_shortened_without_all_option():
    assert len(run_cli("odds", "100d20").stdout.splitlines()) < 70
    assert len(run_cli("odds", "100d20", "--all").stdout.splitlines()) > 1901


def test_odds_reports_truncation_and_sampling():
    assert "is left out" in run_cli("odds", "1d6!").stdout
    assert "Estimated from 200,000 rolls" in run_cli("odds", "1d9999*1d9999").stdout


@pytest.mark.parametrize(("command", "expected_output"), [("odds", b"####"), ("roll", b"# ?")])
def test_output_is_valid_in_legacy_code_page(command, expected_output):
    result = subprocess.run(
        [sys.executable, "-m", "tablekeep", command, "1d4 − 1 🎲"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert expected_output in result.stdout
