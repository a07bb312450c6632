"""Every key that a command's `--json` has printed in a release is still printed."""

import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from tablekeep import Shelf
from tablekeep.cli import main

ROOT = Path(__file__).parents[2]
RELEASED_KEYS = json.loads(Path(__file__).with_name("json_keys.json").read_text("utf-8"))


def list_key_paths(node, prefix=""):
    if isinstance(node, dict):
        for key, value in node.items():
            yield prefix + key
            yield from list_key_paths(value, f"{prefix}{key}.")
    elif isinstance(node, list):
        for item in node:
            yield from list_key_paths(item, prefix)


def run_json_command(command, data_directory):
    arguments = [*shlex.split(command), "--json"]
    if arguments[0] == "tables":
        with Shelf(data_directory).create("apprentice", "Tuesdays")[1]:
            arguments += ["--data", str(data_directory)]
        CliRunner().invoke(main, ["tables", "back-up", "Tuesdays", *arguments[-2:]])
    result = CliRunner(mix_stderr=False).invoke(main, arguments, catch_exceptions=False)
    return json.loads(result.stdout)


@pytest.mark.parametrize("command", RELEASED_KEYS)
def test_command_prints_its_released_keys(command, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT / "samples")
    printed_keys = set(list_key_paths(run_json_command(command, tmp_path)))
    assert set(RELEASED_KEYS[command]) - printed_keys == set()
