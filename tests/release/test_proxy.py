"""The nginx configuration in the manual, with TLS and a sub-path. Requires nginx and openssl."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HOST, BrowserSessions, find_free_port, launch_browser
from tests.support.pages import find_button, send_chat, upload_samples, use_tool, wait_for_log_line
from tests.support.server import Server
from tests.support.tables import PROJECT_ROOT


@contextmanager
def run_nginx(directory, port, upstream_port):
    manual = (PROJECT_ROOT / "docs/hosting.md").read_text("utf-8")
    server_config = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
    server_config = server_config.replace("443", f"127.0.0.1:{port}").replace(
        "8765", str(upstream_port)
    )
    server_config = server_config.replace("/etc/ssl", str(directory))
    output_options = [
        "-keyout",
        directory / "example.org.key",
        "-out",
        directory / "example.org.pem",
    ]
    subprocess.run(
        [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=t",
            *output_options,
        ],
        check=True,
        capture_output=True,
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temp_path_config = "".join(f"{kind}_temp_path {directory}/{kind};" for kind in kinds)
    (directory / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {directory}/pid; events {{}} "
        f"http {{ access_log {directory}/access.log; {temp_path_config} {server_config} }}"
    )
    command = ["nginx", "-c", directory / "nginx.conf", "-e", directory / "error.log"]
    with subprocess.Popen(command) as process:
        try:
            for _ in range(200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def test_table_works_behind_nginx_with_tls_under_sub_path(tmp_path):
    port = find_free_port()
    public_url = f"https://{HOST}:{port}/table/"
    with (
        Server(tmp_path / "data", "--url", public_url) as server,
        run_nginx(tmp_path, port, server.port),
        sync_playwright() as playwright,
    ):
        sessions = BrowserSessions(launch_browser(playwright), server)
        gm = sessions.open_page(f"{public_url}#host={server.host_key}", ignore_https_errors=True)
        gm.get_by_role("radio", name="ARPLE").check()
        find_button(gm, "Open the table").click()
        expect(gm.locator(".table")).to_be_visible()
        table_id = re.search(r"table=(\w+)", gm.url)[1]
        assert sessions.get_link(table_id).startswith(f"{public_url}#table={table_id}&invite=")

        ann = sessions.open_player(table_id, "Ann", ignore_https_errors=True)
        use_tool(gm, "load")
        upload_samples(gm, "arple/guard.yaml")
        send_chat(gm, "/r 2d6")
        wait_for_log_line(ann, "Enter Gate Guard.")
        wait_for_log_line(ann, "GM rolls 2d6")
        odds_page = sessions.open_page(f"{public_url}#odds=2d6", ignore_https_errors=True)
        expect(odds_page.locator("svg[role=img]").first).to_be_visible()
        sessions.close()
        invite_key = sessions.get_link(table_id).rpartition("=")[2]
    access_log = (tmp_path / "access.log").read_text()
    assert "GET /table/socket" in access_log
    assert server.host_key not in access_log
    assert invite_key not in access_log
