"""`tablekeep sheet`. The expected values come from the comments in the sample files."""

import html
import json

import pytest
from click.testing import CliRunner

from tablekeep.cli import main
from tests.support.tables import SAMPLES_DIRECTORY


def run_sheet(*arguments):
    arguments = ["sheet", *map(str, arguments)]
    return CliRunner(mix_stderr=False).invoke(main, arguments, catch_exceptions=False)


def run_sheet_json(*arguments):
    result = run_sheet(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def write_edited_sample(tmp_path, sample, *replacements):
    text = (SAMPLES_DIRECTORY / sample).read_text(encoding="utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (path := tmp_path / "edited.yaml").write_text(text, encoding="utf-8")
    return path


def make_derived_values(health, attack, defence, armour, points=None):
    values = {"health": health, "attack_dice": attack, "defence_dice": defence, "armour": armour}
    return values | ({"points_spent": points} if points else {})


ODO_VALUES = {"run": 55, "trot": 40, "jog": 25, "walk": 15, "actions": 1, "injury_points": 51}
ODO_VALUES |= {"hearing": 11, "arkana": 1, "fastest_pace": "trot"}


@pytest.mark.parametrize(
    ("sample", "name", "derived"),
    [
        ("arple/brenna.yaml", "Brenna Oakarm", make_derived_values(21, 6, 4, 4, points=50)),
        ("arple/corvin.yaml", "Corvin", make_derived_values(25, 7, 7, 4, points=47)),
        ("arple/isaude.yaml", "Isaude d’Évreux", make_derived_values(15, 1, 1, 1, points=50)),
        ("arple/pell.yaml", "Pell", make_derived_values(13, 6, 4, 2, points=50)),
        ("arple/tamsin.yaml", "Tamsin Vey", make_derived_values(13, 2, 4, 0, points=50)),
        ("arple/guard.yaml", "Gate Guard", make_derived_values(17, 4, 4, 3)),
        ("arple/raider.yaml", "Raider", make_derived_values(21, 5, 3, 2)),
        ("arkana/odo.yaml", "Odo Marsh", ODO_VALUES),
        ("apprentice/jack.yaml", "Jack", {"fate": 5}),
    ],
)
def test_sample_has_expected_derived_values(sample, name, derived):
    sheet = run_sheet_json(SAMPLES_DIRECTORY / sample)
    assert sheet["name"] == name
    assert {key: sheet["derived"][key] for key in derived} == derived
    assert sheet["breakdown"].keys() == sheet["derived"].keys()
    assert bool(sheet["notices"]) == (name == "Corvin")
    assert name in run_sheet(SAMPLES_DIRECTORY / sample).stdout
    assert name in html.unescape(run_sheet(SAMPLES_DIRECTORY / sample, "--html").stdout)


def test_breakdown_sums_to_derived_value():
    sheet = run_sheet_json(SAMPLES_DIRECTORY / "arple/brenna.yaml")
    for name in ("health", "attack_dice", "defence_dice", "armour", "points_spent"):
        assert sum(term["amount"] for term in sheet["breakdown"][name]) == sheet["derived"][name]


def test_terminal_sheet_shows_odds_and_notices():
    output = run_sheet(SAMPLES_DIRECTORY / "arple/corvin.yaml").stdout
    assert "Etiquette" in output
    assert "% Pass" in output
    assert "Notice:" in output


def test_html_output_sends_notices_to_stderr():
    result = run_sheet(SAMPLES_DIRECTORY / "arple/corvin.yaml", "--html")
    assert result.stdout.rstrip().endswith("</html>")
    assert "Notice:" in result.stderr


def test_every_problem_is_reported_with_line_number(tmp_path):
    path = write_edited_sample(
        tmp_path, "arple/brenna.yaml", ("Climb", "Clmb"), ("Buckler", "Bucklr")
    )
    result = run_sheet(path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 5: There is no skill “Clmb”. Did you mean “Climb”?" in result.stderr
    assert "line 9: There is no shield “Bucklr”. Did you mean “Buckler”?" in result.stderr


def test_rule_option_changes_validation():
    brenna = SAMPLES_DIRECTORY / "arple/brenna.yaml"
    assert run_sheet(brenna, "--option", "points=40").exit_code == 1
    assert run_sheet_json(brenna, "--option", "Points = 60")["notices"]


def test_pack_content_is_available_to_character(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: arple\nname: Cheese\nskills: [{name: Cheesemaking, cost: 1}]")
    path = write_edited_sample(tmp_path, "arple/brenna.yaml", ("Climb", "Cheesemaking"))
    assert run_sheet(path).exit_code == 1
    assert "Cheesemaking" in run_sheet(path, "--pack", pack).stdout


@pytest.mark.parametrize(
    ("arguments", "exit_code", "expected_message"),
    [
        (["nobody.yaml"], 1, "nobody.yaml: Cannot read it"),
        ([SAMPLES_DIRECTORY], 1, "Cannot read it"),
        (
            [SAMPLES_DIRECTORY / "arple/ambush.yaml"],
            1,
            "This is an encounter, and a character is expected",
        ),
        (
            [SAMPLES_DIRECTORY / "arple/pell.yaml", "--option", "pionts=9"],
            1,
            "Did you mean “points”?",
        ),
        ([SAMPLES_DIRECTORY / "arple/pell.yaml", "--option", "points"], 2, "NAME=VALUE"),
        (
            [SAMPLES_DIRECTORY / "arple/pell.yaml", "--option", "points=1", "--option", "Points=2"],
            2,
            "twice",
        ),
        (
            [SAMPLES_DIRECTORY / "arple/pell.yaml", "--pack", "none.yaml"],
            1,
            "none.yaml: Cannot read it",
        ),
        ([SAMPLES_DIRECTORY / "arple/pell.yaml", "--html", "--json"], 2, "--json cannot go with"),
    ],
)
def test_invalid_input_exits_with_its_cause(arguments, exit_code, expected_message):
    result = run_sheet(*arguments)
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert expected_message in result.stderr


def test_pack_for_another_game_is_rejected(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: arkana\nname: Elsewhere")
    result = run_sheet(SAMPLES_DIRECTORY / "arple/pell.yaml", "--pack", pack)
    assert result.exit_code == 1
    assert "“Elsewhere” is for" in result.stderr


@pytest.mark.parametrize("game", ["arple", "arkana", "apprentice"])
def test_blank_sheet_accepts_game_name(game):
    page = run_sheet(game, "--blank").stdout
    assert "<title>Character sheet" in page
    assert "Attributes" in page


def test_markup_and_control_characters_are_printed_literally(tmp_path):
    path = write_edited_sample(
        tmp_path, "apprentice/jack.yaml", ("A slingshot", '"[bold]\\e[2J:smile:"')
    )
    assert "[bold]\\x1b[2J:smile:" in run_sheet(path).stdout
