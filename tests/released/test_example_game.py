"""The example game exactly as it was released. `example_game/` must never be edited."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_released_example_game_passes_the_conformance_suite():
    command = [sys.executable, "-m", "pytest", "tests/conformance", "-k", "tumble", "-q"]
    command += ["-p", "no:cacheprovider", "-o", "pythonpath=tests/released/example_game ."]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
