"""The launchers' scripts, and the commands in the container file and the systemd unit."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[2]
CONTAINER_FILE = (ROOT / "deploy" / "Containerfile").read_text()
UNIT_FILE = (ROOT / "deploy" / "tablekeep.service").read_text()


def read_instruction(name):
    return json.loads(re.search(rf"^{name} (.*)", CONTAINER_FILE, re.MULTILINE)[1])


def test_container_command_passes_its_health_check(tmp_path):
    for sources in re.findall(r"^COPY (.*) \S+$", CONTAINER_FILE, re.MULTILINE):
        assert all((ROOT / source).exists() for source in sources.split())
    _, _, *arguments = read_instruction("ENTRYPOINT")
    with Server(tmp_path, *arguments) as server:
        script = read_instruction("HEALTHCHECK CMD")[-1].replace("8765", str(server.port))
        assert subprocess.run([sys.executable, "-c", script]).returncode == 0
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode != 0


def test_unit_command_serves_and_stops_with_declared_status(tmp_path):
    _, _, *arguments = shlex.split(re.search(r"^ExecStart=(.*)", UNIT_FILE, re.MULTILINE)[1])
    with Server(tmp_path, *arguments) as server:
        assert server.send_http_request("GET", "health", "").json() == {"status": "ok"}
    assert f"SuccessExitStatus={server.process.returncode}\n" in UNIT_FILE


@pytest.mark.parametrize("name", ["Start on Linux.sh", "Start on macOS.command"])
def test_launcher_runs_serve_from_its_own_directory(tmp_path, name):
    checkout = tmp_path / "a directory"
    checkout.mkdir()
    for path in ROOT.glob("Start on *"):
        shutil.copy(path, checkout)
    (checkout / "run.py").write_text("import sys; print(sys.argv[1:])")
    output = subprocess.check_output(
        [checkout / name, "--lan"], cwd=tmp_path, env={"PATH": os.environ["PATH"]}, text=True
    )
    assert output == "['serve', '--lan']\n"


def test_launcher_without_python_says_how_to_install_it(tmp_path):
    launcher = tmp_path / "start.sh"
    launcher.write_text((ROOT / "Start on Linux.sh").read_text().replace("python3.12 ", "absent "))
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    result = subprocess.run(
        ["/bin/sh", launcher],
        env={"PATH": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "found no Python. Install it" in result.stdout
