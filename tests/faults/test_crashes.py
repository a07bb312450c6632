import os
import subprocess
import sys

import pytest

from tablekeep.table import Table
from tablekeep.table.data_directory import Shelf
from tablekeep.table.storage.database import StorageError
from tests.faults.crashing import run_crash_cycles
from tests.support.server import Client, RequestRefusedError, Server
from tests.support.tables import PROJECT_ROOT, TableDriver


def test_acknowledged_actions_are_stored_once_after_kills(tmp_path):
    assert run_crash_cycles(tmp_path, kill_count=2)["acknowledged"] > 0


def test_full_disk_rejects_action_and_keeps_memory_consistent_with_disk(tmp_path):
    driver = TableDriver("tumble", path=tmp_path / "table.sqlite")
    zita, database = (
        driver.add_character({"name": "Zita", "poise": 1}),
        driver.table.database.connection,
    )
    database.execute("PRAGMA max_page_count = 1")  # SQLite clamps this to the current size.
    with pytest.raises(StorageError, match="could not be saved, so nothing was changed.*full"):
        for cheers in range(1, 1000):
            driver.set_values(zita, cheers=cheers)
    assert driver.state[zita].cheers == cheers - 1

    database.execute("PRAGMA max_page_count = 1000000")
    driver.undo_action()
    in_memory = driver.table.history.world, driver.list_log_texts()
    driver.table.close()
    with Table.open(tmp_path / "table.sqlite") as driver.table:
        assert (driver.table.history.world, driver.list_log_texts()) == in_memory
        assert driver.state[zita].cheers == cheers - 2


def create_patched_server(tmp_path, patch):
    """Return a server that executes the source code `patch` at start-up."""
    (hooks_directory := tmp_path / "hooks").mkdir()
    (hooks_directory / "sitecustomize.py").write_text(patch, encoding="utf-8")
    directories = hooks_directory, PROJECT_ROOT / "src", PROJECT_ROOT / "tests" / "fourth_game"
    paths = os.pathsep.join(map(str, directories))
    return Server(tmp_path / "data", env={**os.environ, "PYTHONPATH": paths})


# On POSIX, a file size limit makes the write fail. Windows has none, so limit SQLite's pages.
FAILING_WRITES = """
import os
if os.name == "posix":
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, resource.RLIM_INFINITY))
else:
    import sqlite3
    connect = sqlite3.connect
    def connect_with_limit(*args, **kwargs):
        database = connect(*args, **kwargs)
        database.execute("PRAGMA max_page_count = 40")
        return database
    sqlite3.connect = connect_with_limit
"""


def test_failed_write_returns_error_and_is_not_broadcast(tmp_path):
    with create_patched_server(tmp_path, FAILING_WRITES) as server:
        gm = server.connect_gm(table := server.create_table("tumble"))
        ann = server.connect_player(gm, "Ann")
        with pytest.raises(RequestRefusedError, match="could not be saved, so nothing was changed"):
            for number in range(50):
                gm.send_request("send_chat", text=f"{number} {'x' * 1900}")
        assert len(ann.sync_client().log) == len(gm.log) == number
        server.stop(kill=True)
    with Shelf(tmp_path / "data").open(table) as reopened:
        assert [line.text for line in reopened.log()] == gm.log


FAILING_RULES = """
import tumble
tumble.perform = lambda *_, **__: {}["a secret in the exception"]
status = tumble.Tumble.status
tumble.Tumble.status = (
    lambda game, character, *args: 1 / 0 if character.cheers else status(game, character, *args)
)
"""


def test_rule_exception_rejects_action_and_view_exception_allows_undo(tmp_path):
    with create_patched_server(tmp_path, FAILING_RULES) as server:
        gm = server.connect_gm(server.create_table("tumble"))
        gm.act(None, "ready-made")
        with pytest.raises(RequestRefusedError, match="nothing was changed"):
            gm.act("zita", "stunt")
        gm.act("zita", "set", cheers=1)
        assert gm.view["error"]
        gm.undo_action()
        assert not gm.view["error"]
        assert "a secret in the exception" not in "".join(gm.received_messages)
        assert "a secret in the exception" in server.stderr_text


def test_corrupt_table_is_isolated_and_open_table_is_locked(tmp_path):
    with Server(tmp_path) as server:
        gm = server.connect_gm(table := server.create_table("apprentice"))
        (tmp_path / "tables" / "broken.sqlite").write_bytes(os.urandom(9000))
        summaries = {
            summary["id"]: summary
            for summary in server.send_http_request("GET", "api/tables").json()["tables"]
        }
        assert (bool(summaries["broken"]["fault"]), summaries[table]["fault"]) == (True, "")
        assert "not a database" in Client(server, "broken", server.host_key).close_reason

        with Server(tmp_path) as second_server:
            assert (
                "Another Tablekeep has this table open"
                in second_server.connect_gm(table).close_reason
            )
        command = [sys.executable, "-m", "tablekeep", "play", table, "--data", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True)
        assert (result.returncode, "has a table open" in result.stderr) == (1, True)
        gm.send_request("send_chat", text="Still here")


def test_admin_routes_delete_restore_export_and_import(tmp_path):
    with Server(tmp_path) as server:
        gm = server.connect_gm(table := server.create_table("apprentice"))
        ann = server.connect_player(gm, "Ann")
        ann.send_request("send_chat", text="Hello")
        assert (
            server.send_http_request("POST", f"api/tables/{table}/restore", json={}).status_code
            == 400
        )
        assert ann.sync_client().close_reason is None
        exported = (
            server.send_http_request("GET", f"api/tables/{table}/export").raise_for_status().content
        )
        server.send_http_request("DELETE", f"api/tables/{table}").raise_for_status()
        while not ann.close_reason:
            ann.receive_message()
        assert server.send_http_request("GET", "api/tables").json()["tables"][0]["deleted"]
        server.send_http_request("POST", f"api/tables/{table}/restore", json={}).raise_for_status()
        assert Client(server, table, ann.key).log == ["Hello"]

        imported_id = (
            server.send_http_request("POST", "api/imports", content=exported)
            .raise_for_status()
            .json()["id"]
        )
        assert server.connect_gm(imported_id).log == ["Hello"]
        assert Client(server, imported_id, ann.key).close_reason
        assert (
            server.send_http_request("POST", "api/imports", content=b"PK\3\4 junk").status_code
            == 400
        )
        assert "Traceback" not in server.stderr_text
