"""Run Tablekeep from a checkout: `python run.py serve`, `python run.py test`, or any command.

This file runs on Python 3.6 or later, so that it can find the Python 3.12 that Tablekeep needs.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV_DIRECTORY = ROOT / ".venv"
VENV_PYTHON = VENV_DIRECTORY / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Prints the base interpreter's path if this is CPython 3.12 and has the modules in its arguments.
PROBE_SCRIPT = """
import importlib.util, os, sys
if sys.implementation.name == "cpython" and sys.version_info[:2] == (3, 12):
    if all(map(importlib.util.find_spec, sys.argv[1:])):
        sys.stdout.buffer.write(os.fsencode(sys._base_executable))
"""
INSTALL_PATTERNS = (
    ".pyenv/versions/3.12*/bin/python",
    ".pyenv/pyenv-win/versions/3.12*/python.exe",
    ".local/share/uv/python/cpython-3.12*/bin/python3.12",
    "Library/Application Support/uv/python/cpython-3.12*/bin/python3.12",
    "AppData/Roaming/uv/python/cpython-3.12*/python.exe",
    "AppData/Roaming/uv/data/python/cpython-3.12*/python.exe",
)
MISSING_PYTHON_MESSAGE = """\
Tablekeep needs Python 3.12 with its venv module, and found none. This is Python {}.{}.
Install 3.12 beside it in one of these ways, then run this command again:
  Windows         winget install Python.Python.3.12
  macOS           brew install python@3.12
  Ubuntu 24.04    sudo apt install python3.12-venv
  Any system      uv python install 3.12   or   pyenv install 3.12
  An installer    https://www.python.org/downloads/"""


def probe_python(command: "list[str]", *modules: str) -> str:
    """Return the base interpreter of `command` if it is Python 3.12 with `modules`, or else ""."""
    try:
        output = subprocess.check_output(
            [*command, "-I", "-c", PROBE_SCRIPT, *modules],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except (OSError, subprocess.CalledProcessError):
        return ""
    return os.fsdecode(output)


def list_python_commands() -> "list[list[str]]":
    """Return the commands that may start Python 3.12, in order of preference."""
    # Every directory is searched, because a pyenv shim that fails can hide a later interpreter.
    on_path = [
        shutil.which(name, path=directory)
        for name in ("python3.12", "python3", "python")
        for directory in os.get_exec_path()
    ]
    installed = [path for pattern in INSTALL_PATTERNS for path in sorted(Path.home().glob(pattern))]
    launchers = [["py", "-3.12"]] if os.name == "nt" else []
    return [[sys.executable], *launchers, *([str(path)] for path in [*on_path, *installed] if path)]


def create_environment() -> None:
    """Replace `.venv` with an empty Python 3.12 environment, or exit if there is no 3.12."""
    interpreters = (probe_python(command, "ensurepip") for command in list_python_commands())
    interpreter = next(filter(None, interpreters), None)
    if interpreter is None:
        sys.exit(MISSING_PYTHON_MESSAGE.format(*sys.version_info))
    if VENV_DIRECTORY.is_symlink() or VENV_DIRECTORY.is_file():
        VENV_DIRECTORY.unlink()
    # Unlike `venv.create`, the command links the interpreter outside Windows. A copy of one of
    # uv's cannot find its shared library on macOS.
    if subprocess.call(
        [interpreter, "-m", "venv", "--clear", str(VENV_DIRECTORY)], stdout=sys.stderr
    ):
        sys.exit(
            f"{interpreter} could not create {VENV_DIRECTORY}. Its message above gives the cause."
        )


def install_requirements(lock_path: Path) -> None:
    """Install the lock file and this checkout, unless neither has changed since the last time."""
    fingerprint = bytes(ROOT) + lock_path.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp_path, digest = (
        VENV_DIRECTORY / f"installed-{lock_path.stem}",
        hashlib.sha256(fingerprint).digest(),
    )
    is_current = stamp_path.exists() and stamp_path.read_bytes() == digest
    if is_current and probe_python([str(VENV_PYTHON)], "tablekeep"):
        return
    print("Setting up. This takes a minute, once.", file=sys.stderr)
    print("1 of 3: preparing Python 3.12", file=sys.stderr)
    # A working environment is kept, because its Python may be running a table.
    if not probe_python([str(VENV_PYTHON)], "pip"):
        create_environment()
    pip = [str(VENV_PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    if not sys.stderr.isatty():
        pip.append("--quiet")
    for step, pip_arguments in (
        ("2 of 3: downloading libraries", ["--require-hashes", "-r", lock_path]),
        ("3 of 3: installing Tablekeep", ["--no-deps", "--no-build-isolation", "-e", ROOT]),
    ):
        print(step, file=sys.stderr)
        if subprocess.call([*pip, *map(str, pip_arguments)], stdout=sys.stderr):
            sys.exit("pip could not install Tablekeep. Its message above gives the cause.")
    stamp_path.write_bytes(digest)


def main(arguments: "list[str]") -> int:
    is_test_run = arguments[:1] == ["test"]
    install_requirements(ROOT / "requirements" / ("dev.txt" if is_test_run else "run.txt"))
    module_arguments = (
        ["pytest", "-n", "auto", *arguments[1:]] if is_test_run else ["tablekeep", *arguments]
    )
    working_directory = str(ROOT) if is_test_run else None
    with subprocess.Popen(
        [str(VENV_PYTHON), "-m", *module_arguments], cwd=working_directory
    ) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # The child also received SIGINT, and is closing its tables.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
