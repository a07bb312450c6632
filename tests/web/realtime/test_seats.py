"""Joining a table, reconnecting to it, and losing a seat."""

import pytest

from tests.support.server import Client, RequestRefusedError, Server

NEW_DEVICE_KEY = "a-key-that-a-new-phone-made"


@pytest.fixture()
def gm(server):
    return server.connect_gm(server.create_table("apprentice"))


def test_joined_player_reconnects_without_invitation(server, gm):
    ann = server.connect_player(gm, "Ann")
    ann.close()
    assert Client(server, gm.table, ann.key).view["viewer"]["name"] == "Ann"


def test_unseated_client_receives_only_table_name_and_seats(server, gm):
    server.connect_player(gm, "Ann").send_request("send_chat", text="A word for those inside")
    unseated = Client(server, gm.table, NEW_DEVICE_KEY, gm.get_link_key("invite"))
    assert set(unseated.view) == {"table", "claimable_seats", "claim_code", "is_locked"}
    assert unseated.view["claimable_seats"] == [{"id": "seat-ann", "name": "Ann"}]
    assert unseated.log == []


@pytest.mark.parametrize("name", ["ann", " A N N ", "GM", ""])
def test_join_rejects_empty_or_duplicate_name(server, gm, name):
    server.connect_player(gm, "Ann")
    with pytest.raises(RequestRefusedError):
        server.connect_player(gm, name)


def test_claim_gives_existing_seat_only_after_approval(server, gm):
    ann = server.connect_player(gm, "Ann")
    ann.act(None, "make-character", **ann.send_request("generate_character"))
    phone = Client(server, gm.table, NEW_DEVICE_KEY, gm.get_link_key("invite"))
    phone.send_request("claim_seat", seat_id="seat-ann")
    claim = {"code": phone.view["claim_code"], "seat_id": "seat-ann"}
    assert gm.sync_client().view["seat_claims"] == [claim]

    gm.send_request("resolve_claim", code=claim["code"], is_approved=False)
    assert "viewer" not in phone.sync_client().view
    phone.send_request("claim_seat", seat_id="seat-ann")
    gm.send_request("resolve_claim", code=phone.view["claim_code"], is_approved=True)
    assert phone.sync_client().view["viewer"] == ann.view["viewer"]


def test_revoking_seat_invalidates_its_key_and_the_invitation(server, gm):
    invite = gm.get_link_key("invite")
    ann, bo = server.connect_player(gm, "Ann"), server.connect_player(gm, "Bo")
    gm.send_request("revoke_seat", seat_id="seat-ann")
    while not ann.close_reason:
        ann.receive_message()
    for key in (ann.key, NEW_DEVICE_KEY):
        reconnected = Client(server, gm.table, key, invite)
        assert (reconnected.view, bool(reconnected.close_reason)) == ({}, True)
    assert Client(server, gm.table, bo.key).view["viewer"]["name"] == "Bo"


def test_seats_and_request_deduplication_survive_restart(tmp_path):
    with Server(tmp_path) as server:
        gm = server.connect_gm(server.create_table("apprentice"))
        ann = server.connect_player(gm, "Ann")
        request_id = ann.post_request("roll_dice", text="d20")
        ann.wait_for_reply(request_id)
        server.restart(kill=True)
        reconnected = Client(server, gm.table, ann.key)
        reconnected.send_request("roll_dice", id=request_id, text="d20")
        assert len(reconnected.log) == 1
        assert reconnected.log == ann.log
        assert server.connect_gm(gm.table).view["viewer"]["gm"]


def test_server_listens_on_loopback_only_by_default(server, gm):
    links = gm.send_request("get_links")
    assert not links["is_reachable"]
    assert links["links"][0]["invite"].startswith(f"{server.url}#table=")
    assert links["links"][0]["invite_qr_code"].startswith("data:image/svg+xml")
