import secrets
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.server import Client, RequestRefusedError


@pytest.fixture()
def gm(server):
    return server.connect_gm(server.create_table("arple", f"Table {secrets.token_hex(4)}"))


def connect_by_personal_link(server, gm, seat_id):
    link = gm.send_request("get_links")["links"][0]["personal"][seat_id]
    return Client(server, gm.table, parse_qs(urlsplit(link).fragment)["seat"][0])


def test_personal_link_opens_seat_of_locked_table(server, gm):
    ann = server.connect_player(gm, "Ann")
    gm.send_request("set_lock", is_locked=True)
    with pytest.raises(RequestRefusedError, match="locked"):
        server.connect_player(gm, "Bo")
    phone = connect_by_personal_link(server, gm, ann.view["viewer"]["seat_id"])
    assert phone.view["viewer"]["name"] == "Ann"
    assert phone.key == ann.send_request("get_personal_key")
    gm.send_request("set_lock", is_locked=False)
    assert server.connect_player(gm, "Bo").view["viewer"]["name"] == "Bo"


@pytest.mark.parametrize("request_type", ["revoke_personal_link", "revoke_device", "revoke_seat"])
def test_revocation_ends_personal_link(server, gm, request_type):
    seat_id = server.connect_player(gm, "Ann").view["viewer"]["seat_id"]
    phone = connect_by_personal_link(server, gm, seat_id)
    if request_type == "revoke_device":
        gm.send_request(request_type, device_id=gm.send_request("list_devices")[0]["id"])
    else:
        gm.send_request(request_type, seat_id=seat_id)
    while not phone.close_reason:
        phone.receive_message()
    assert Client(server, gm.table, phone.key).close_reason


def test_replacing_devices_ends_personal_link_of_seat_without_device_keys(server, gm):
    seat_id = server.connect_player(gm, "Ann").view["viewer"]["seat_id"]
    gm.send_request("revoke_device", device_id=gm.send_request("list_devices")[0]["id"])
    lost_phone = connect_by_personal_link(server, gm, seat_id)
    new_phone = Client(server, gm.table, secrets.token_urlsafe(18), gm.get_link_key("invite"))
    new_phone.send_request("claim_seat", seat_id=seat_id)
    code = new_phone.view["claim_code"]
    gm.send_request("resolve_claim", code=code, is_approved=True, replaces_devices=True)
    assert Client(server, gm.table, lost_phone.key).close_reason
    while not lost_phone.close_reason:
        lost_phone.receive_message()
    assert new_phone.sync_client().view["viewer"]["name"] == "Ann"


def test_player_cannot_revoke_another_players_link(server, gm):
    ann, bo = server.connect_player(gm, "Ann"), server.connect_player(gm, "Bo")
    key = ann.send_request("get_personal_key")
    bo.send_request("revoke_personal_link", seat_id=ann.view["viewer"]["seat_id"])
    assert ann.send_request("get_personal_key") == key


def test_export_has_no_personal_key(server, gm):
    key = server.connect_player(gm, "Ann").send_request("get_personal_key")
    export = server.send_http_request("GET", f"api/tables/{gm.table}/export").raise_for_status()
    assert b"Ann" in export.content
    assert key.encode() not in export.content
