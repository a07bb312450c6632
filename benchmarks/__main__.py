"""Runs all benchmarks or the named ones, each in a subprocess: `python -m benchmarks [NAMES]`."""

import argparse
import os
import platform
import sqlite3
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

BENCHMARK_DIRECTORY = Path(__file__).parent
LIBRARIES = ("tablekeep", "numpy", "pydantic", "starlette", "uvicorn", "d20", "icepool")


def list_benchmarks():
    """Return the names of this package's modules that define `main`."""
    modules = sorted(BENCHMARK_DIRECTORY.glob("[!_]*.py"))
    return [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]


def get_processor_name():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(models, platform.processor() or platform.machine())


def main():
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(list_benchmarks()))
    selected = parser.parse_args().names or list_benchmarks()
    if unknown := set(selected) - set(list_benchmarks()):
        parser.error(f"there is no {min(unknown)}; choose from {', '.join(list_benchmarks())}")

    print(
        f"{get_processor_name()}, {os.cpu_count()} cores; {platform.system()} {platform.machine()}."
    )
    libraries = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {libraries}.")
    failed = []
    for name in selected:
        print(f"\n## {name.capitalize()}\n", flush=True)
        command = [sys.executable, "-m", f"benchmarks.{name}"]
        if subprocess.run(command, cwd=BENCHMARK_DIRECTORY.parent, check=False).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
