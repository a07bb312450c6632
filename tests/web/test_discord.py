import asyncio
import json
import queue
import threading
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.storage.transfer import copy_without_keys
from tablekeep.web import discord
from tablekeep.web.realtime.table_session import HandlerResult
from tests.support.sessions import SessionHarness
from tests.support.waiting import wait_until

WEBHOOK_URL = "https://discord.com/api/webhooks/123/secret-token"


class MockDiscordHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.may_respond.wait()
        status, headers = self.server.responses.pop(0) if self.server.responses else (204, {})
        self.server.posts.put({**body, "time": time.monotonic(), "path": self.path})
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture()
def mock(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), MockDiscordHandler) as server:
        server.posts, server.responses, server.may_respond = queue.Queue(), [], threading.Event()
        server.may_respond.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(
            discord, "open_connection", lambda _: HTTPConnection(*server.server_address)
        )
        monkeypatch.setattr(discord, "MIN_INTERVAL_SECONDS", 0)
        yield server
        server.shutdown()


@pytest.fixture()
def harness(mock, tmp_path):
    harness = SessionHarness("apprentice", 1, tmp_path / "table.sqlite")
    harness.send_request("gm", "on", {"type": "configure_discord", "webhook_url": WEBHOOK_URL})
    yield harness
    if harness.session.discord:
        harness.session.discord.stop()


def send_chat(harness, text, **fields):
    harness.send_request("seat-ann", text[:40], {"type": "send_chat", "text": text, **fields})


def read_posts_until(mock, text):
    posts = [mock.posts.get(timeout=20)]
    while text not in posts[-1]["content"]:
        posts.append(mock.posts.get(timeout=20))
    return posts


@pytest.mark.parametrize(
    "url",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.example/api/webhooks/1/a",
        "https://discord.com@localhost/api/webhooks/1/a",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a/../../../users",
        "https://discord.com/api/webhooks/1/a\n",
    ],
)
def test_other_addresses_are_refused(url):
    with pytest.raises(InvalidChoiceError, match="not a Discord webhook"):
        discord.check_webhook_url(url)


def test_only_public_lines_are_posted_without_mentions(harness, mock):
    harness.act_as_gm("prepare", "prepare", name="A hidden goose")
    send_chat(harness, "A whispered goose", recipient_id="gm")
    send_chat(harness, "@everyone <@123> **last**")
    (post,) = read_posts_until(mock, "last")
    assert post["content"] == "Ann: @\u200beveryone \\<@\u200b123\\> \\*\\*last\\*\\*"
    assert post["allowed_mentions"] == {"parse": []}
    assert post["path"] == "/api/webhooks/123/secret-token"


def test_play_continues_while_discord_stalls_and_long_text_is_split(harness, mock):
    mock.may_respond.clear()
    for text in ("🎲" * 2000, "*" * 2000, "last"):
        send_chat(harness, text)
    mock.may_respond.set()
    contents = [post["content"] for post in read_posts_until(mock, "last")]
    assert max(len(content.encode("utf-16-le")) // 2 for content in contents) <= 2000
    assert ("".join(contents).count("🎲"), "".join(contents).count("*")) == (2000, 2000)


def test_rate_limited_message_is_sent_again_after_stated_delay(harness, mock):
    mock.responses.append((429, {"Retry-After": "0.2"}))
    send_chat(harness, "once")
    first, second = mock.posts.get(timeout=20), mock.posts.get(timeout=20)
    assert second["content"] == first["content"]
    assert second["time"] - first["time"] >= 0.2


def test_deleted_webhook_is_reported_to_gm(harness, mock):
    mock.responses.append((404, {}))
    send_chat(harness, "first")
    wait_until(lambda: "no longer accepts" in harness.session.discord.error)
    harness.send_request("gm", "status", {"type": "configure_discord"})
    assert "no longer accepts" in harness.drain_messages("gm")[-1]


def test_webhook_survives_restart_but_not_export(harness, mock, tmp_path):
    harness.session.discord.stop()
    harness.restart()
    send_chat(harness, "again")
    assert read_posts_until(mock, "again")
    copy_without_keys(harness.table.database, tmp_path / "export.sqlite")
    assert b"secret-token" not in (tmp_path / "export.sqlite").read_bytes()


def test_redo_posts_its_notice_but_not_the_restored_line(harness, mock):
    harness.act_as_gm("pose", "pose", name="The locked larder")
    action_id = harness.table.history.undo_target.id
    for request_type in "undo_action", "redo_action":
        harness.send_request("gm", request_type, {"type": request_type, "action_id": action_id})
    send_chat(harness, "last")
    lines = "\n".join(post["content"] for post in read_posts_until(mock, "last")).splitlines()
    assert len(lines) == len(set(lines)) >= 4
    assert lines[-2].startswith("The GM redoes")


def test_handler_runs_after_the_table_is_closed(harness):
    asyncio.run(harness.session.close_with_reason("The table was deleted."))
    result, _ = harness.session.run_handler(None, "", lambda: HandlerResult("removed"))
    assert result.value == "removed"
