import os
import socket
import subprocess
import sys

import httpx
import psutil
import pytest

from tablekeep.web.hosting import tunnel
from tests.support import fake_cloudflared
from tests.support.server import Server
from tests.support.waiting import wait_until

OTHER_LOOPBACK = "127.0.0.2"
"""Only a listener on all interfaces accepts connections to this address."""


@pytest.fixture()
def server(tmp_path):
    with Server(tmp_path / "data", env=fake_cloudflared.install_program(tmp_path)) as server:
        yield server


def set_reach(server, reach, key=None):
    return server.send_http_request("PUT", "api/reach", key, json={"reach": reach})


def wait_for_tunnel(server, previous_url=""):
    def get_url():
        return server.send_http_request("GET", "api/reach").json()["tunnel_url"]

    wait_until(lambda: get_url() not in ("", previous_url))
    return get_url()


def run_serve(server, *arguments, **options):
    command = [sys.executable, "-m", "tablekeep", "serve", "--no-browser", *arguments]
    command += ["--data", str(server.data_directory)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_network_opens_and_closes_without_disconnecting_host(server):
    gm = server.connect_gm(server.create_table("arple"))
    player = server.connect_player(gm, "Ann")
    assert set_reach(server, "network", player.key).status_code == 403
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((OTHER_LOOPBACK, server.port))
    assert set_reach(server, "network").json()["reach"] == "network"
    with socket.create_connection((OTHER_LOOPBACK, server.port), timeout=20) as phone:
        phone.sendall(b"HEAD /health HTTP/1.1\r\nHost: 127.0.0.2\r\n\r\n")
        assert phone.recv(10_000).startswith(b"HTTP/1.1 200")
        set_reach(server, "computer").raise_for_status()
        assert phone.recv(10_000) == b""
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((OTHER_LOOPBACK, server.port))
    assert not gm.send_request("get_links")["is_reachable"]


def test_tunnel_serves_restarts_and_ends_with_server(server, tmp_path):
    gm = server.connect_gm(server.create_table("arple"))
    set_reach(server, "internet").raise_for_status()
    first_url = wait_for_tunnel(server)
    (first_run,) = fake_cloudflared.list_runs(tmp_path)
    assert first_url == f"https://run-{first_run['pid']}.trycloudflare.com"
    assert "--no-autoupdate" in first_run["arguments"]
    assert gm.send_request("get_links")["links"][0]["invite"].startswith(f"{first_url}/#table=")

    def get_status(port, url):
        headers = {"Host": url.removeprefix("https://"), "Origin": url}
        return httpx.get(f"http://127.0.0.1:{port}/", headers=headers, trust_env=False).status_code

    assert get_status(first_run["port"], first_url) == 200
    psutil.Process(first_run["pid"]).kill()
    second_url = wait_for_tunnel(server, first_url)
    second_run = fake_cloudflared.list_runs(tmp_path)[1]
    assert get_status(second_run["port"], second_url) == 200
    assert get_status(second_run["port"], first_url) == 403
    assert server.send_http_request("POST", "api/stop", "").status_code == 403
    server.send_http_request("POST", "api/stop").raise_for_status()
    assert server.process.wait(20) == 0
    assert not psutil.pid_exists(second_run["pid"])


def test_expired_tunnel_is_replaced(server, tmp_path):
    set_reach(server, "internet").raise_for_status()
    first_url = wait_for_tunnel(server)
    (first_run,) = fake_cloudflared.list_runs(tmp_path)
    fake_cloudflared.expire_tunnel(tmp_path, first_run)
    second_url = wait_for_tunnel(server, first_url)
    assert str(fake_cloudflared.list_runs(tmp_path)[1]["pid"]) in second_url
    assert not psutil.pid_exists(first_run["pid"])
    set_reach(server, "computer").raise_for_status()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_second_start_opens_both_network_and_tunnel(server, tmp_path):
    environment = fake_cloudflared.install_program(tmp_path)
    run_serve(server, "--lan", "--tunnel", env=environment, check=True)
    assert wait_for_tunnel(server)
    socket.create_connection((OTHER_LOOPBACK, server.port)).close()
    set_reach(server, "computer").raise_for_status()


def test_tunnel_option_prints_notice_and_public_address(tmp_path):
    environment = fake_cloudflared.install_program(tmp_path)
    with Server(tmp_path / "data", "--tunnel", env=environment) as server:
        assert any(".trycloudflare.com/" in line for line in server.process.stdout)
        set_reach(server, "computer").raise_for_status()
        assert not psutil.pid_exists(fake_cloudflared.list_runs(tmp_path)[0]["pid"])


def test_missing_cloudflared_gives_installation_hint(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    monkeypatch.setattr(tunnel, "_INSTALL_DIRECTORIES", ())
    with pytest.raises(tunnel.TunnelError, match="not installed. Install"):
        tunnel.find_cloudflared()


def test_second_start_gives_link_of_running_server(server):
    result = run_serve(server)
    assert result.returncode == 0
    assert f"{server.url}#host={server.host_key}" in result.stdout


def test_connections_past_limit_are_closed_and_server_continues(tmp_path):
    script = (
        "from tablekeep.web.hosting import listener; listener.MAX_CONNECTIONS = 3;"
        "from tablekeep.cli import main; main()"
    )
    with Server(tmp_path, program=(sys.executable, "-c", script)) as server:
        sockets = [socket.create_connection(("127.0.0.1", server.port), 20) for _ in range(4)]
        assert sockets[3].recv(1) == b""
        sockets[0].sendall(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert sockets[0].recv(100).startswith(b"HTTP/1.1 200")
        for open_socket in sockets:
            open_socket.close()


def test_only_requests_without_valid_key_are_rate_limited(tmp_path):
    script = (
        "from tablekeep.web.hosting import rate_limit as r;"
        "r.MAX_REQUEST_BURST, r.MAX_REQUESTS_PER_SECOND = 3, 0;"
        "from tablekeep.cli import main; main()"
    )
    with Server(tmp_path, program=(sys.executable, "-c", script)) as server:

        def list_statuses(client, path, key):
            headers = {"X-Forwarded-For": client}
            return [
                server.send_http_request("GET", path, key, headers).status_code for _ in range(4)
            ]

        assert list_statuses("192.0.2.1", "api/reach", None) == [200] * 4
        assert list_statuses("192.0.2.1", "api/reach", "wrong") == [403, 403, 403, 429]
        assert list_statuses("127.0.0.1, 192.0.2.1", "api/rules", "") == [429] * 4
        assert list_statuses("2001:db8::1", "api/rules", "") == [200, 200, 200, 429]
        assert list_statuses("2001:db8::2", "api/rules", "") == [429] * 4
