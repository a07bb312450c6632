"""`tablekeep tables` on a table that another process holds."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tablekeep import Shelf
from tests.support.data_directories import create_table, list_log_texts, run_tables_command
from tests.support.server import Server


@pytest.fixture
def shelf(server):
    return Shelf(server.data_directory)


@pytest.fixture
def other_listener():
    """An unrelated HTTP server on loopback, which records each request's path and headers."""

    class RecordingHandler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            listener.requests.append(f"{self.path}\n{self.headers}")
            body = json.dumps({"proof": self.path, "tables": []}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), RecordingHandler) as listener:
        listener.requests = []
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener
        listener.shutdown()


def run_successfully(shelf, *arguments):
    result = run_tables_command(shelf, *map(str, arguments))
    assert result.exit_code == 0, result.output
    return result.output


def test_served_table_is_listed_and_backed_up(server, shelf, other_listener, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{other_listener.server_port}")
    monkeypatch.setenv("no_proxy", "")
    table_id = server.create_table("apprentice", "Mondays")
    assert f"{table_id}  Mondays (apprentice)" in run_successfully(shelf, "list")
    summaries = json.loads(run_successfully(shelf, "list", "--json"))["tables"]
    assert [(s["held"], s["fault"]) for s in summaries if s["id"] == table_id] == [(True, "")]
    output = run_successfully(shelf, "back-up", "mondays")
    (backup,) = shelf.list_backups(table_id)
    assert (backup.reason, output) == ("by-hand", f"Backed up to {backup.path}\n")
    assert backup.name in run_successfully(shelf, "backups", "Mondays")
    assert other_listener.requests == []


def test_served_table_is_renamed_on_connected_screens(server, shelf):
    gm = server.connect_gm(server.create_table("apprentice", "Tuesdays"))
    ann = server.connect_player(gm, "Ann")
    run_successfully(shelf, "rename", "Tuesdays", "Źdźbło")
    while ann.view["table"]["name"] != "Źdźbło":
        ann.receive_message()
    for table_id in (create_table(shelf, name="Closed"), server.create_table("arple", "Open")):
        result = run_tables_command(shelf, "rename", table_id, "źdźbło")
        assert (result.exit_code, "“Źdźbło” already exists" in result.output) == (1, True)


@pytest.mark.parametrize("has_history", [True, False])
def test_served_table_is_exported_and_imported(server, shelf, tmp_path, has_history):
    gm = server.connect_gm(server.create_table("arple", name := f"History {has_history}"))
    gm.act(None, "new-scene", name="Crypt")
    gm.send_request("send_chat", text="Hello")
    options = [] if has_history else ["--no-history"]
    run_successfully(shelf, "export", name, path := tmp_path / "export", *options)
    assert list(tmp_path.iterdir()) == [path]
    run_successfully(shelf, "import", path)
    with shelf.open(shelf.find(f"{name} 2")) as table:
        assert list_log_texts(table)[-1] == "Hello"
        assert (table.history.undo_target is not None) == has_history


def test_served_table_is_restored_and_deleted(server, shelf):
    gm = server.connect_gm(table_id := server.create_table("apprentice", "Fridays"))
    gm.send_request("send_chat", text="one")
    run_successfully(shelf, "back-up", table_id)
    gm.send_request("send_chat", text="two")
    run_successfully(shelf, "restore", "Fridays")
    assert server.connect_gm(table_id).log == ["one"]
    run_successfully(shelf, "delete", "Fridays")
    assert table_id in shelf.list_deleted_ids()


def test_each_table_is_reached_through_its_own_server(server, shelf):
    first_id = server.create_table("apprentice", "First")
    with Server(server.data_directory) as second_server:
        second_id = second_server.create_table("apprentice", "Second")
        for name in ("First", "Second"):
            run_successfully(shelf, "back-up", name)
    assert [len(shelf.list_backups(table_id)) for table_id in (first_id, second_id)] == [1, 1]


@pytest.mark.skipif(os.name == "nt", reason="Terminating a process on Windows kills it.")
def test_stopped_server_deletes_its_file(tmp_path):
    with Server(tmp_path) as server:
        server.create_table("apprentice")
        assert (tmp_path / "servers" / str(server.port)).stat().st_mode & 0o777 == 0o600
    assert list((tmp_path / "servers").iterdir()) == []


def test_host_key_is_not_sent_to_the_port_of_a_stale_file(tmp_path, other_listener):
    shelf = Shelf(tmp_path)
    (tmp_path / "servers").mkdir()
    (tmp_path / "servers" / str(other_listener.server_port)).write_bytes(b"a stale secret")
    with shelf.open(table_id := create_table(shelf)):
        results = [run_tables_command(shelf, "back-up", table) for table in (table_id, "Tuesdays")]
    for result in results:
        assert (result.exit_code, "Another Tablekeep" in result.output) == (1, True)
    assert len(other_listener.requests) == 2
    assert shelf.get_host_key() not in "".join(other_listener.requests)
