"""Each command imports only the modules that it uses, which keeps start-up fast."""

import subprocess
import sys

import pytest

from tests.support.tables import SAMPLES_DIRECTORY

SERVER_MODULES = ["starlette", "uvicorn", "PIL", "segno"]
TABLE_MODULES = ["sqlite3", "tablekeep.table", *SERVER_MODULES]
RULES_MODULES = [
    "pydantic",
    "yaml",
    "tablekeep.rules",
    "importlib.metadata",
    "numpy",
    "rich",
    *TABLE_MODULES,
]
OTHER_GAMES = ["tablekeep.games.arkana", "tablekeep.games.apprentice"]


@pytest.mark.parametrize(
    ("command", "unused_modules"),
    [
        ("--help", RULES_MODULES),
        ("roll 4d6kh3", [*RULES_MODULES, "tablekeep.dice.exact"]),
        ("odds 4d6kh3", RULES_MODULES),
        (
            "sheet arple/brenna.yaml",
            ["numpy", "sqlite3", "tablekeep.table.model.world", *SERVER_MODULES, *OTHER_GAMES],
        ),
        ("new arple --random", ["numpy", "rich", *SERVER_MODULES, *OTHER_GAMES]),
        ("rules arple", ["numpy", *TABLE_MODULES, *OTHER_GAMES]),
        (
            "tables list --data {directory}",
            ["numpy", "rich", "tablekeep.table.engine", *SERVER_MODULES],
        ),
        ("chapter apprentice/errand.yaml", ["numpy", "tablekeep.games.arple", *TABLE_MODULES]),
        (
            "duel arple/guard.yaml arple/raider.yaml",
            ["tablekeep.lab.engines.vectorized", *TABLE_MODULES, *OTHER_GAMES],
        ),
    ],
)
def test_command_does_not_import_unused_modules(command, unused_modules, tmp_path):
    arguments = [word.format(directory=tmp_path) for word in command.split()]
    program = (
        "import sys; from tablekeep.cli import main;"
        f"main({arguments}, standalone_mode=False);"
        f"sys.exit([name for name in {unused_modules} if name in sys.modules] or 0)"
    )
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, cwd=SAMPLES_DIRECTORY
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout
