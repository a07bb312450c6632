"""Duplicate, late and malformed messages, races, rate limits, and a client that never reads."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tablekeep.web.error_responses import INTERNAL_ERROR_MESSAGE
from tablekeep.web.realtime import connection
from tablekeep.web.realtime.protocol import REQUEST_CLASSES
from tests.support.server import Client, RequestRefusedError, Server
from tests.support.tables import SAMPLES_DIRECTORY

CLOSE_FRAME = Frame(Opcode.CLOSE, (1000).to_bytes(2)).serialize(mask=False)
UPGRADE_REQUEST = (
    b"GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n"
)


@pytest.fixture()
def gm(server):
    return server.connect_gm(server.create_table("arple"))


def test_duplicate_request_id_takes_effect_once_across_connections(server, gm):
    second_gm = server.connect_gm(gm.table)
    for client in (gm, second_gm, gm):
        client.post_request("roll_dice", id="once", text="d20")
    gm.send_request("send_chat", text="Later")
    second_gm.send_request("roll_dice", id="once", text="d20")
    assert len(second_gm.sync_client().log) == 2


def test_reconnected_client_has_full_state_and_consecutive_sequence_numbers(server, gm):
    ann = server.connect_player(gm, "Ann")
    ann.close()
    gm.act(None, "add-npc", hidden=True)
    gm.act(None, "ready-made")
    reconnected, second_device = (
        Client(server, gm.table, ann.key),
        Client(server, gm.table, ann.key),
    )
    gm.act(None, "add-npc", hidden=True)
    gm.act(None, "ready-made")
    fresh = Client(server, gm.table, ann.key)
    for client in (reconnected.sync_client(), second_device.sync_client()):
        assert (client.view, client.log) == (fresh.view, fresh.log)
        assert [json.loads(text)["sequence_number"] for text in client.received_messages] == [
            *range(1, len(client.received_messages) + 1)
        ]


def test_concurrent_end_turn_succeeds_exactly_once(server, gm):
    gm.act(
        None,
        "load",
        files=[
            gm.upload(SAMPLES_DIRECTORY / "arple" / name) for name in ("guard.yaml", "raider.yaml")
        ],
    )
    gm.act(None, "start-fight")
    character_id = gm.view["fight"]["turn"]
    clients = [gm, server.connect_gm(gm.table)]
    choice = {"offer": "end-turn", "actor": character_id}
    with ThreadPoolExecutor() as pool:
        replies = list(
            pool.map(
                lambda client: client.wait_for_reply(
                    client.post_request("submit_choice", choice=choice)
                ),
                clients,
            )
        )
    assert sorted(bool(reply["error"]) for reply in replies) == [False, True]
    assert gm.sync_client().view["fight"]["turn"] != character_id


def test_rate_limit_rejects_requests_without_blocking_other_clients(server, gm):
    ann = server.connect_player(gm, "Ann")
    replies = []
    while len(replies) < 5000 and not any(reply["error"] for reply in replies[-100:]):
        replies += [
            ann.wait_for_reply(request_id)
            for request_id in [ann.post_request("heartbeat") for _ in range(100)]
        ]
    error_messages = [reply["error"]["message"] for reply in replies if reply["error"]]
    assert len(replies) > connection.MAX_REQUEST_BURST
    assert error_messages[0].startswith("Too many requests")
    gm.send_request("send_chat", text="Still here")


def test_oversized_message_closes_connection_with_reason(server, gm):
    ann = server.connect_player(gm, "Ann")
    with pytest.raises(ConnectionClosed, match="too big"):
        ann.send_request("send_chat", text="x" * 300_000)
    assert gm.sync_client().log == []


def test_disconnect_during_handshake_logs_no_traceback(server, gm):
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", server.port)) as raw_socket:
            raw_socket.sendall(UPGRADE_REQUEST)
    gm.send_request("send_chat", text="Still here")
    assert "Traceback" not in server.stderr_text


def test_client_that_never_reads_is_dropped_without_blocking_others(server, gm):
    def get_online_names():
        return {seat["name"] for seat in gm.sync_client().view["seats"] if seat["online"]}

    def send_frame(**message):
        raw_socket.sendall(Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True))

    (seated := server.connect_player(gm, "Stalled")).close()
    for _ in range(60):
        gm.send_request("send_chat", text="x" * 2000)
    with socket.socket() as raw_socket:
        raw_socket.connect(("127.0.0.1", server.port))
        raw_socket.sendall(UPGRADE_REQUEST)
        assert b"101" in raw_socket.recv(200)
        send_frame(type="handshake", table=gm.table, key=seated.key)
        assert any("Stalled" in get_online_names() for _ in range(200))
        # Each log page is 130 KB. The GM's requests must still be answered after every one.
        for page_number in range(300):
            send_frame(type="get_log_page", id=str(page_number))
            if "Stalled" not in get_online_names():
                break
        assert "Stalled" not in get_online_names()
        raw_socket.settimeout(60)
        with suppress(ConnectionResetError):
            while (chunk := raw_socket.recv(1 << 20)) and not chunk.endswith(CLOSE_FRAME):
                pass


def test_truncated_upload_and_unknown_socket_path_log_no_traceback(tmp_path):
    with Server(tmp_path) as server:
        table = server.create_table("apprentice")
        with socket.create_connection(("127.0.0.1", server.port)) as raw_socket:
            raw_socket.sendall(
                f"POST /api/tables/{table}/files HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Authorization: Bearer {server.host_key}\r\n"
                "Content-Length: 9999\r\n\r\nhalf".encode()
            )
        with pytest.raises(InvalidStatus) as error_info:
            connect(f"ws://127.0.0.1:{server.port}/table/socket")
        assert server.connect_gm(table).sync_client().log == []
    assert (error_info.value.response.status_code, server.stderr_text) == (403, "")


def test_send_queue_is_bounded():
    async def fill_queue():
        client_connection = connection.ClientConnection("key")
        for _ in range(1000):
            client_connection.enqueue_message("x" * 100_000)
        queued_bytes = 0
        while not client_connection.send_queue.empty():
            queued_bytes += len(await client_connection.dequeue_message())
        return client_connection.dropped.is_set(), queued_bytes

    dropped, queued_bytes = asyncio.run(fill_queue())
    assert dropped
    assert queued_bytes <= connection.MAX_QUEUED_BYTES + 100_000


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda children: st.lists(children, max_size=3)
    | st.dictionaries(st.text(max_size=6), children, max_size=3),
    max_leaves=6,
)


@st.composite
def draw_message(draw, offers):
    request_type = draw(
        st.sampled_from(sorted(set(REQUEST_CLASSES) - {"revoke_seat", "renew_links"}))
    )
    fields = [
        name for name in REQUEST_CLASSES[request_type].model_fields if name not in ("id", "type")
    ]
    message = draw(
        st.fixed_dictionaries({}, optional=dict.fromkeys(fields, JSON_VALUES | st.text()))
    )
    if "choice" in fields and draw(st.integers(0, 4)):
        offer = draw(st.sampled_from(offers))
        values = {field["name"]: JSON_VALUES for field in offer["fields"]}
        values = draw(st.fixed_dictionaries({}, optional=values))
        message["choice"] = {"offer": offer["id"], "actor": offer["actor"], "values": values}
    return request_type, message


def test_arbitrary_message_never_causes_internal_error(server, gm):
    gm.act(None, "ready-made")
    character_id = gm.view["roster"][0]
    gm.send_request(
        "subscribe",
        subscription={"tools": True, "actor_id": character_id, "sheet_id": character_id},
    )
    offers = [*gm.view["tools"], *gm.view["gm_offers"], *gm.view["sheet"]["offers"]]

    @settings(max_examples=400, derandomize=True, deadline=None, database=None)
    @given(
        draw_message(offers)
        | st.tuples(st.just("submit_choice"), draw_message(offers).map(lambda pair: pair[1]))
    )
    def check_reply(message):
        try:
            gm.send_request(message[0], **message[1])
        except RequestRefusedError as error:
            assert str(error) != INTERNAL_ERROR_MESSAGE

    check_reply()
    for garbage in ("", "[", "null", "[" * 100_000, '{"type": []}', '"\\ud800"', b"\xff\x00"):
        gm.socket.send(garbage)
        assert gm.wait_for_reply("None")["error"]
    assert not gm.sync_client().view["error"]
