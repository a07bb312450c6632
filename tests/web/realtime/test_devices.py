"""Devices, revoked seats, whispers and the GM's view of another seat, on a real server."""

import secrets

import pytest

from tests.support.server import Client, RequestRefusedError

IPHONE_USER_AGENT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"
)


@pytest.fixture()
def gm(server):
    return server.connect_gm(server.create_table("apprentice"))


def add_device(gm, seat_id, **approval):
    key, invite = secrets.token_urlsafe(18), gm.get_link_key("invite")
    device = Client(gm.server, gm.table, key, invite, user_agent_header=IPHONE_USER_AGENT)
    device.send_request("claim_seat", seat_id=seat_id)
    gm.send_request("resolve_claim", code=device.view["claim_code"], is_approved=True, **approval)
    return device.sync_client()


def test_revoking_one_device_keeps_the_others_seated(server, gm):
    old_device = server.connect_player(gm, "Ann")
    new_device, old_invite = add_device(gm, "seat-ann"), gm.get_link_key("invite")
    devices = gm.send_request("list_devices")
    assert [(device["seat_id"], device["name"], device["online"]) for device in devices] == [
        ("seat-ann", "", True),
        ("seat-ann", "Safari on iPhone", True),
    ]
    gm.send_request("revoke_device", device_id=devices[0]["id"])
    while not old_device.close_reason:
        old_device.receive_message()
    assert old_device.close_reason == "This device has been signed out. Ask the GM for a new link."
    assert Client(server, gm.table, old_device.key, old_invite).close_reason
    assert new_device.sync_client().view["viewer"]["name"] == "Ann"


def test_approval_with_replace_revokes_existing_devices(server, gm):
    old_device = server.connect_player(gm, "Ann")
    new_device = add_device(gm, "seat-ann", replaces_devices=True)
    assert Client(server, gm.table, old_device.key).close_reason
    assert (new_device.view["viewer"]["name"], len(gm.send_request("list_devices"))) == ("Ann", 1)


def test_revoking_seat_unassigns_its_characters(server, gm):
    server.connect_player(gm, "Ann").act(None, "ready-made")
    gm.send_request("revoke_seat", seat_id="seat-ann")
    rejoined = server.connect_player(gm, "Ann")
    (character_id,) = rejoined.view["roster"]
    assert rejoined.view["cards"][character_id]["player"] == ""


def test_gm_reads_whispers_only_while_setting_is_enabled(server, gm):
    ann, bo = server.connect_player(gm, "Ann"), server.connect_player(gm, "Bo")
    ann.send_request("send_chat", text="First", recipient_id="seat-bo", expects_privacy=True)
    gm.act(None, "whispers")
    assert bo.sync_client().view["gm_reads_whispers"]
    with pytest.raises(RequestRefusedError, match="not sent"):
        ann.send_request(
            "send_chat", text="Queued offline", recipient_id="seat-bo", expects_privacy=True
        )
    ann.send_request("send_chat", text="Second", recipient_id="seat-bo")
    assert gm.sync_client().log == ["From now on, the GM reads every whisper.", "Second"]
    export = server.send_http_request("GET", f"api/tables/{gm.table}/log.md?seat=seat-bo").text
    assert ("First" in export, "Second" in export) == (False, True)
