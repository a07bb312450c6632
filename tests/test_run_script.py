"""`run.py` finds Python 3.12 and repairs its environment. A small project replaces Tablekeep."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.tables import PROJECT_ROOT

# An in-tree build backend, so that pip needs no package index.
BACKEND = """\
import os, zipfile

def build_editable(directory, config_settings=None, metadata_directory=None):
    name, info = "tablekeep-1-py3-none-any.whl", "tablekeep-1.dist-info"
    with zipfile.ZipFile(os.path.join(directory, name), "w") as wheel:
        wheel.writestr("tablekeep.py", "import sys; print(sys.version_info[:2], sys.argv[1:])")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: tablekeep\\nVersion: 1")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")
    return name

build_wheel = build_editable
"""
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
PYTHON_PATH = "Scripts/python.exe" if os.name == "nt" else "bin/python"
EXPECTED_OUTPUT = "(3, 12) ['roll']\n"


@pytest.fixture
def checkout(tmp_path):
    directory = tmp_path / "checkout"
    (directory / "requirements").mkdir(parents=True)
    shutil.copy(PROJECT_ROOT / "run.py", directory)
    (directory / "requirements" / "run.txt").touch()
    (directory / "backend.py").write_text(BACKEND)
    (directory / "pyproject.toml").write_text(PYPROJECT)
    return directory


def create_python_3_13(directory):
    """Create an environment whose interpreter reports version 3.13, and return its path."""
    venv.create(directory, symlinks=os.name != "nt")
    site_packages = next(directory.rglob("site-packages"))
    (site_packages / "version.pth").write_text("import sys; sys.version_info = (3, 13, 0)")
    (site_packages / "pip.py").write_text("raise SystemExit('No wheels for 3.13')")
    return directory / PYTHON_PATH


def run_script(checkout, python, search_path=""):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    home = str(checkout.parent)
    environment |= {"PATH": str(search_path), "HOME": home, "USERPROFILE": home}
    return subprocess.run(
        [python, checkout / "run.py", "roll"],
        env=environment | {"PIP_NO_INDEX": "1"},
        capture_output=True,
        text=True,
    )


def test_environment_is_rebuilt_only_when_wrong_or_broken(checkout, tmp_path):
    create_python_3_13(checkout / ".venv")
    python_3_13 = create_python_3_13(tmp_path / "newer")
    result = run_script(checkout, python_3_13, Path(sys.executable).parent)
    assert result.stdout == EXPECTED_OUTPUT, result.stderr
    assert (checkout / ".venv" / PYTHON_PATH).is_symlink() == (os.name != "nt")

    result = run_script(checkout, python_3_13)
    assert (result.stdout, result.stderr) == (EXPECTED_OUTPUT, "")

    (checkout / ".venv" / PYTHON_PATH).unlink()
    result = run_script(checkout, sys.executable)
    assert result.stdout == EXPECTED_OUTPUT, result.stderr


@pytest.mark.skipif(os.name == "nt", reason="The py launcher would find the real Python 3.12.")
def test_missing_python_is_explained_and_nothing_is_created(checkout, tmp_path):
    result = run_script(checkout, create_python_3_13(tmp_path / "newer"))
    assert result.returncode == 1
    assert "This is Python 3.13." in result.stderr
    assert "uv python install 3.12" in result.stderr
    assert not (checkout / ".venv").exists()


def test_script_has_python_3_6_syntax_and_annotations():
    tree = ast.parse((PROJECT_ROOT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    nodes = list(ast.walk(tree))
    annotations = [getattr(node, key, None) for node in nodes for key in ("annotation", "returns")]
    assert {type(annotation) for annotation in annotations if annotation} == {
        ast.Constant,
        ast.Name,
    }


def test_package_requires_the_python_version_of_its_lock_files():
    project = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    assert project["requires-python"] == ">=3.12,<3.13"
