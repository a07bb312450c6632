"""A host who plays receives the same bytes, whatever the adventure has yet to reveal."""

import itertools
import json
import random
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from tablekeep.table import base_table, data_directory
from tablekeep.web.app import create_app
from tablekeep.web.app_state import AppState
from tablekeep.web.hosting.addresses import ServerAddress
from tests.support.solo import ADVENTURE_ID, build_toll_house, choose_next_request
from tests.support.view_patch import apply_patch

TABLE_PATH = "/api/tables/table"
HEROES = {"arple": "Hedda Stonebrook", "arkana": "Berrin Holt", "apprentice": "Wick"}
SUBSCRIPTION = {"tools": True, "journal": True, "people": True}
MAX_ACTION_COUNT = 60
JPEG_SIGNATURE = b"\xff\xd8"


class RecordingHost:
    """The host's page, in this process. `received` has every message and response body."""

    def __init__(self, http, socket, key):
        self.http, self.socket = http, socket
        self.received, self.view, self._request_numbers = [], {}, itertools.count()
        handshake = {"type": "handshake", "table": "table", "key": key}
        socket.send_json({**handshake, "subscription": SUBSCRIPTION})
        self._receive_update()

    def send_request(self, request):
        self.socket.send_json({"id": str(next(self._request_numbers)), **request})
        while not (reply := self._receive_update()["reply"]):
            pass
        assert reply["error"] is None

    def fetch_response(self, path, method="GET", **options):
        response = self.http.request(method, TABLE_PATH + path, **options)
        self.received.append(response.raise_for_status().content)

    def fetch_tiles(self):
        for tile in self.view["map"]["tiles"] if self.view["map"] else ():
            self.fetch_response(f"/tiles/{tile['key']}")

    def fetch_everything(self):
        hero_id = self.view["viewer"]["controlled_ids"][:1]
        for path in ("/rules", "/log.md?seat=gm", "/adventures"):
            self.fetch_response(path)
        for character_id in hero_id:
            self.fetch_response(f"/characters/{character_id}/sheet")
            self.fetch_response(f"/characters/{character_id}/file")
        for request_type in ("get_log_page", "get_recap", "get_dice_statistics"):
            self.send_request({"type": request_type})
        for query in ("Wolf", "Ghost"):
            self.send_request({"type": "search", "query": query})

    def _receive_update(self):
        self.received.append((text := self.socket.receive_text()).encode())
        update = json.loads(text)
        self.view = update["view"] or self.view
        if update["patch"]:
            self.view = apply_patch(self.view, update["patch"])
        return update


def record_playthrough(directory, monkeypatch, game, **secrets):
    """Return the bytes received as a player, and those received after taking the GM's seat."""
    rng, numbers = random.Random(1), itertools.count()
    fixed_secrets = SimpleNamespace(
        randbelow=rng.randrange, token_hex=lambda _: f"request-{next(numbers)}"
    )
    monkeypatch.setattr(base_table, "secrets", fixed_secrets)
    monkeypatch.setattr(base_table, "time", SimpleNamespace(time=lambda: 1_700_000_000))
    monkeypatch.setattr(data_directory, "_generate_table_id", lambda: "table")
    shelf = data_directory.Shelf(directory)
    shelf.library.save_pack(build_toll_house(game, has_picture=True, **secrets))
    app_state = AppState(shelf, SimpleNamespace(address=ServerAddress(80)))
    headers = {"Authorization": f"Bearer {app_state.host_key}"}
    with TestClient(create_app(app_state), "http://localhost", headers=headers) as http:
        http.post("/api/solo", json={"game": game, "ready_made": HEROES[game]}).raise_for_status()
        with http.websocket_connect("ws://localhost/socket") as socket:
            host = RecordingHost(http, socket, app_state.host_key)
            host.fetch_response(
                "/adventures", "POST", json={"adventure": ADVENTURE_ID.format(game=game)}
            )
            host.fetch_everything()
            for _ in range(MAX_ACTION_COUNT):
                if host.view["solo"]["ending"]:
                    break
                host.send_request(choose_next_request(host.view))
                host.fetch_tiles()
            assert host.view["solo"]["ending"]["outcome"] == "victory"
            host.fetch_everything()
            player_bytes, host.received = host.received, []
            host.send_request({"type": "switch_seat", "is_playing": False})
            return player_bytes, host.received


@pytest.mark.parametrize("game", HEROES)
def test_host_bytes_are_independent_of_undiscovered_content(tmp_path, monkeypatch, game):
    plain, plain_as_gm = record_playthrough(tmp_path / "plain", monkeypatch, game)
    secret, secret_as_gm = record_playthrough(
        tmp_path / "secret", monkeypatch, game, secret="Ghost", has_vault=True
    )
    assert plain == secret
    tile_count = sum(data.startswith(JPEG_SIGNATURE) for data in plain)
    assert (tile_count > 0) == (game != "apprentice")
    assert b"Ghost" in b"".join(secret_as_gm)
    assert b"Ghost" not in b"".join(plain_as_gm)
