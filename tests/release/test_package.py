"""The committed code, installed as a user installs it. Requires git and a package index."""

import os
import signal
import subprocess
import sys
import venv

import httpx
import pytest

from tests.support.server import Server
from tests.support.tables import PROJECT_ROOT

SCRIPTS_DIRECTORY = "Scripts" if os.name == "nt" else "bin"


def run_command(*command, **options):
    result = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    directory = tmp_path_factory.mktemp("clone")
    run_command("git", "clone", "--quiet", PROJECT_ROOT, directory)
    return directory


def assert_serves_client_and_content(server):
    client_directory = PROJECT_ROOT / "src" / "tablekeep" / "web" / "client"
    tracked = run_command(
        "git", "ls-tree", "-r", "--name-only", "HEAD", cwd=client_directory
    ).splitlines()
    assert len(tracked) > 50
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert [name for name in [*tracked, "sheet.css"] if http.get(name).is_error] == []
    for game in ("apprentice", "arkana", "arple"):
        gm = server.connect_gm(server.create_table(game))
        start_offer = next(offer for offer in gm.view["gm_offers"] if "adventure" in offer["label"])
        gm.act(None, start_offer["id"])
        gm.act(None, "ready-made")
        assert gm.view["scene"]["text"]
    odds = server.send_http_request(
        "POST", "api/odds/export", json={"rolls": ["2d6"], "format": "json"}
    )
    assert odds.json()["outcomes"]["7"] == "1/6"


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_installed_package_serves_client_content_and_adventures(source, clone, tmp_path):
    package = f"git+{clone.as_uri()}"
    if source != "git":
        run_command(
            sys.executable, "-m", "build", "--no-isolation", f"--{source}", "-o", tmp_path, clone
        )
        (package,) = tmp_path.glob("tablekeep-*")
    venv.create(venv_directory := tmp_path / "home", with_pip=True)
    run_command(
        venv_directory / SCRIPTS_DIRECTORY / "python",
        "-m",
        "pip",
        "install",
        "--quiet",
        package,
        cwd=tmp_path,
    )
    with Server(
        tmp_path / "data", program=[venv_directory / SCRIPTS_DIRECTORY / "tablekeep"], cwd=tmp_path
    ) as server:
        assert_serves_client_and_content(server)


def test_fresh_clone_installs_serves_and_exits_on_sigint(clone, tmp_path):
    program = [sys._base_executable, "run.py"]
    with Server(tmp_path, program=program, cwd=clone, start_new_session=True) as server:
        try:
            assert_serves_client_and_content(server)
        finally:
            os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(20) == 0
        assert "Traceback" not in server.stderr_text
    assert run_command("git", "status", "--porcelain", cwd=clone) == ""
