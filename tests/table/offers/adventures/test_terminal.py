from click.testing import CliRunner

from tablekeep.cli import main


def test_terminal_runs_adventure_and_prints_notes_once(tmp_path):
    input_lines = [
        "Start with the sample",
        "Bring in the ready-made party",
        "go-on:the-library",
        "quit",
    ]
    result = CliRunner(env={"COLUMNS": "100"}).invoke(
        main, ["play", "--new", "apprentice", "--data", str(tmp_path)], input="\n".join(input_lines)
    )
    assert result.exit_code == 0
    for expected_text in (
        "What Gerald wants:",
        "Your notes on The Kitchen",
        "The index: Sourdough",
    ):
        assert result.output.count(expected_text) == 1, result.output
    assert "Go on to “The Inspector Calls”" in result.output
