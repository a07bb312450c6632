"""The real server in a subprocess, and a client for its WebSocket protocol."""

import json
import queue
import re
import secrets
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future
from urllib.parse import parse_qs, urlsplit

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.view_patch import apply_patch


class Server:
    """Runs `tablekeep serve` on loopback. A restart keeps the port and the data directory."""

    def __init__(
        self,
        data_directory,
        *arguments,
        port=0,
        program=(sys.executable, "-m", "tablekeep"),
        **popen_options,
    ):
        self.data_directory, self.arguments, self.port = data_directory, arguments, port
        self.popen_options = popen_options
        self.program, self.process = program, None
        self._stderr_file = tempfile.TemporaryFile("w+", encoding="utf-8")

    def start(self):
        command = [*self.program, "serve", "--no-browser", *self.arguments]
        command += ["--data", str(self.data_directory), "--port", str(self.port)]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=self._stderr_file,
            text=True,
            **self.popen_options,
        )
        for line in self.process.stdout:
            if match := re.search(r"http://127\.0\.0\.1:(\d+)/#host=(\S+)", line):
                self.port, self.host_key = int(match[1]), match[2]
                self.url = f"http://127.0.0.1:{self.port}/"
                return self
        raise AssertionError(f"The server did not start:\n{self.stderr_text}")

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        # On Windows this process is only a launcher; the server has exited when its output ends.
        self.process.communicate(timeout=20)

    def restart(self, kill=False):
        self.stop(kill)
        self.start()

    @property
    def stderr_text(self):
        """Everything that the server has written to standard error."""
        self._stderr_file.seek(0)
        return self._stderr_file.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def send_http_request(self, method, path, key=None, headers=None, **request_options):
        """Send an HTTP request with `key`: by default the host key, and none if it is ""."""
        key = self.host_key if key is None else key
        headers = {**({"Authorization": f"Bearer {key}"} if key else {}), **(headers or {})}
        return httpx.request(
            method, self.url + path, headers=headers, timeout=60, trust_env=False, **request_options
        )

    def create_table(self, game, name="Test", **options):
        body = {"game": game, "name": name, "options": options}
        return (
            self.send_http_request("POST", "api/tables", json=body).raise_for_status().json()["id"]
        )

    def connect_gm(self, table):
        return Client(self, table, self.host_key)

    def connect_player(self, gm, name):
        client = Client(self, gm.table, secrets.token_urlsafe(18), gm.get_link_key("invite"))
        client.send_request("join_table", name=name)
        return client


class RequestRefusedError(Exception):
    """The server replied with an error."""


class Client:
    """Applies updates to `view` and `lines` as a browser does, and records `received_messages`."""

    def __init__(self, server, table, key, invite="", **options):
        self.server, self.table, self.key = server, table, key
        self.view, self.lines, self.received_messages, self.close_reason = {}, {}, [], None
        self._inbox, connected = queue.Queue(), Future()
        # The websockets thread inherits this thread's daemon flag, so it cannot block exit.
        threading.Thread(
            target=self._run_receive_loop, args=(connected, options), daemon=True
        ).start()
        self.socket = connected.result(30)
        self.socket.send(
            json.dumps({"type": "handshake", "table": table, "key": key, "invite": invite})
        )
        self.receive_message()

    def _run_receive_loop(self, connected, options):
        try:
            socket = connect(f"ws://127.0.0.1:{self.server.port}/socket", max_size=None, **options)
        except Exception as error:
            connected.set_exception(error)
            return
        connected.set_result(socket)
        try:
            while True:
                self._inbox.put(socket.recv())
        except ConnectionClosed as closed_error:
            self._inbox.put(closed_error)

    def receive_message(self, timeout=60):
        try:
            text = self._inbox.get(timeout=timeout)
        except queue.Empty:
            raise TimeoutError from None
        if isinstance(text, ConnectionClosed):
            self._inbox.put(text)
            raise text
        self.received_messages.append(text)
        message = json.loads(text)
        if message["view"]:
            self.view, self.lines = message["view"], {}
        if message["patch"]:
            self.view = apply_patch(self.view, message["patch"])
        self.lines |= {line["id"]: line for line in message["lines"]}
        self.close_reason = message["close_reason"] or self.close_reason
        return message

    def post_request(self, request_type, /, **fields):
        """Send a request without waiting for the reply, and return its id."""
        message = {"type": request_type, "id": secrets.token_hex(8), **fields}
        self.socket.send(json.dumps(message))
        return message["id"]

    def wait_for_reply(self, request_id):
        while (reply := self.receive_message()["reply"] or {}).get("id") != request_id:
            pass
        return reply

    def send_request(self, request_type, /, **fields):
        """Send a request and return its result. Raises `RequestRefusedError` for an error reply."""
        reply = self.wait_for_reply(self.post_request(request_type, **fields))
        if reply["error"]:
            raise RequestRefusedError(reply["error"]["message"])
        return reply["result"]

    def act(self, actor, offer, /, **values):
        return self.send_request(
            "submit_choice", choice={"offer": offer, "actor": actor or "", "values": values}
        )

    def undo_action(self):
        return self.send_request("undo_action", action_id=self._get_history_id("undo"))

    def redo_action(self):
        return self.send_request("redo_action", action_id=self._get_history_id("redo"))

    def _get_history_id(self, direction):
        return self.sync_client().view["history"][direction]["id"]

    @property
    def question(self):
        """The oldest question that this seat may answer, or None."""
        return next(iter(self.view["questions"]), None)

    def sync_client(self):
        """Receive every update queued so far, by a round trip to the server. Return `self`."""
        self.send_request("heartbeat")
        return self

    def upload(self, path):
        url_path = f"api/tables/{self.table}/files"
        response = self.server.send_http_request(
            "POST", url_path, self.key, params={"name": path.name}, content=path.read_bytes()
        )
        return response.raise_for_status().json()["id"]

    def get_link_key(self, link_name):
        """Return the key in the "invite" or "screen" link."""
        link = self.send_request("get_links")["links"][0][link_name]
        return parse_qs(urlsplit(link).fragment)[link_name][0]

    @property
    def log(self):
        return [line["text"] for line in self.lines.values() if not line["undone"]]

    def close(self):
        self.socket.close()
