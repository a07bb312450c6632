"""Shell completion, through the protocol that the shells use."""

import pytest
from click.testing import CliRunner

from tablekeep import Shelf
from tablekeep.cli import COMMANDS, main


def get_completions(line):
    """Return the completions that bash receives for `line`."""
    completion_variables = {
        "COMP_WORDS": f"tablekeep {line}",
        "COMP_CWORD": str(len(line.split(" "))),
    }
    env = {"_TABLEKEEP_COMPLETE": "bash_complete", **completion_variables}
    return CliRunner().invoke(main, env=env, prog_name="tablekeep").output.split()


@pytest.mark.parametrize(("line", "expected"), [("od", "odds"), ("roll -1d6 --ti", "--times")])
def test_completes_command_and_option_prefixes(line, expected):
    assert get_completions(line) == [f"plain,{expected}"]


def test_completes_commands_games_and_document_kinds():
    assert get_completions("") == [f"plain,{name}" for name in COMMANDS]
    for line in ("new ar", "rules ar", "schema AR", "play --new ar", "duel --game ar"):
        assert get_completions(line) == ["plain,arkana", "plain,arple"]
    assert get_completions("schema arple p") == ["plain,pack"]


@pytest.mark.parametrize(
    "line",
    [
        "sheet",
        "sheet --pack",
        "duel",
        "duel a.yaml",
        "simulate",
        "playtest",
        "balance",
        "advise",
        "chapter",
        "new arple",
    ],
)
def test_completes_file_arguments(line):
    assert get_completions(f"{line} sam") == ["file,sam"]


def test_table_completions_resolve_to_their_tables(tmp_path):
    shelf, table_ids = Shelf(tmp_path), []
    for name in ("The Wizard’s $(Laundry)", "Twin", "twin"):
        table_id, table = shelf.create("arple", name)
        table.close()
        table_ids.append(table_id)
    for command in ("play", "tables export"):
        completions = get_completions(f"{command} --data {tmp_path.as_posix()} ")
        assert sorted(shelf.find(word.removeprefix("plain,")) for word in completions) == sorted(
            table_ids
        )
    assert get_completions(f"play --data {tmp_path.as_posix()} Th") == [
        "plain,the-wizard-s-laundry"
    ]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_prints_completion_script_for_shell(shell):
    env = {"_TABLEKEEP_COMPLETE": f"{shell}_source"}
    assert f"{shell}_complete" in CliRunner().invoke(main, env=env, prog_name="tablekeep").output
