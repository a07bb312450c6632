"""Every route and request type, with every kind of key."""

import re
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Choice
from tablekeep.table.engine.offer_registry import list_all_offers
from tablekeep.web.realtime.protocol import REQUEST_CLASSES
from tablekeep.web.routes import ROUTES
from tests.support import bots
from tests.support.server import Client

HOST, PLAYER, SCREEN, ANYONE = {"host"}, {"host", "player"}, {"host", "player", "screen"}, None
TABLE = "/api/tables/{table}"
ROUTE_PERMISSIONS = {
    "GET /api/tables": HOST,
    "POST /api/tables": HOST,
    "POST /api/imports": HOST,
    "GET /api/lab": HOST,
    "POST /api/lab": HOST,
    f"GET {TABLE}/backups": HOST,
    f"POST {TABLE}/backups": HOST,
    f"POST {TABLE}/name": HOST,
    f"GET {TABLE}/export": HOST,
    f"GET {TABLE}/encounter": HOST,
    f"GET {TABLE}/pack": HOST,
    f"POST {TABLE}/pack-export": HOST,
    f"POST {TABLE}/library": HOST,
    f"POST {TABLE}/library/{{entry}}": HOST,
    "GET /api/library": HOST,
    "POST /api/library": HOST,
    "GET /api/library/{entry}": HOST,
    "DELETE /api/library/{entry}": HOST,
    f"GET {TABLE}/win-estimate": HOST,
    f"POST {TABLE}/maps": HOST,
    f"POST {TABLE}/files": PLAYER,
    f"POST {TABLE}/pictures": PLAYER,
    f"GET {TABLE}/characters/{{character}}/file": PLAYER,
    f"GET {TABLE}/characters/{{character}}/sheet": PLAYER,
    f"GET {TABLE}/pictures/{{picture}}": SCREEN,
    f"GET {TABLE}/tiles/{{key}}": SCREEN,
    f"GET {TABLE}/log.md": SCREEN,
    f"GET {TABLE}/rules": SCREEN,
    "GET /api/generator": HOST,
    "GET /api/solo": HOST,
    "POST /api/solo": HOST,
    f"GET {TABLE}/adventures": HOST,
    f"POST {TABLE}/adventures": HOST,
    f"GET {TABLE}/party": HOST,
    f"POST {TABLE}/generate": HOST,
    f"POST {TABLE}/playtest": HOST,
    "GET /api/reach": HOST,
    "PUT /api/reach": HOST,
    "POST /api/stop": HOST,
    "GET /health": ANYONE,
    "GET /api/identity": ANYONE,
    "GET /api/rules": ANYONE,
    "GET /api/rules/{game}": ANYONE,
    "GET /sheet.css": ANYONE,
    "POST /api/odds": ANYONE,
    "POST /api/odds/export": ANYONE,
    f"POST {TABLE}/restore": HOST,
    f"DELETE {TABLE}": HOST,
}
REFUSAL_PATTERN = "not on offer|no such character|no setting|only shows"
CHOICE = {"choice": {"offer": "nothing"}}
MISSING_ACTION = {"action_id": 999}
REQUEST_PERMISSIONS = {
    "heartbeat": ({}, {"unseated", *SCREEN}),
    "join_table": ({"name": "GM"}, {"unseated"}),
    "claim_seat": ({}, {"unseated"}),
    "subscribe": ({"subscription": {}}, SCREEN),
    "get_log_page": ({}, SCREEN),
    "search_pages": ({"search": "a"}, SCREEN),
    "render_text": ({"text": "a"}, SCREEN),
    "get_recap": ({}, SCREEN),
    "get_dice_statistics": ({}, SCREEN),
    "submit_choice": (CHOICE, PLAYER),
    "get_forecast": (CHOICE, PLAYER),
    "answer_question": ({"question_id": "none", "value": ""}, PLAYER),
    "cancel_question": ({"question_id": "none"}, PLAYER),
    "retry_roll": ({"key": ""}, PLAYER),
    "send_chat": ({"text": "Hello"}, PLAYER),
    "roll_dice": ({"text": "d6"}, PLAYER),
    "generate_character": ({}, PLAYER),
    "ping_map": ({"square": [0, 0]}, PLAYER),
    "preview_drag": ({"character_id": "nobody", "square": [0, 0]}, PLAYER),
    "amend_action": (CHOICE | MISSING_ACTION, HOST),
    "search_homebrew": ({}, HOST),
    "get_item_form": (CHOICE, HOST),
    "undo_action": (MISSING_ACTION, HOST),
    "redo_action": (MISSING_ACTION, HOST),
    "list_devices": ({}, HOST),
    "revoke_device": ({"device_id": "none"}, HOST),
    "get_links": ({}, HOST),
    "resolve_claim": ({"code": "", "is_approved": True}, HOST),
    "revoke_seat": ({"seat_id": "nobody"}, HOST),
    "search": ({"query": "a"}, PLAYER),
    "get_personal_key": ({}, {"player"}),
    "revoke_personal_link": ({}, PLAYER),
    "switch_seat": ({"is_playing": False}, HOST),
    "set_lock": ({"is_locked": False}, HOST),
    "configure_discord": ({}, HOST),
    "renew_links": ({}, HOST),
}


@pytest.fixture()
def table(server):
    gm, other_gm = (server.connect_gm(server.create_table("arple")) for _ in range(2))
    revoked_key = server.connect_player(gm, "Gone").key
    gm.send_request("revoke_seat", seat_id="seat-gone")
    ann = server.connect_player(gm, "Ann")
    ann.act(None, "ready-made")
    keys = {
        "player": ann.key,
        "screen": gm.get_link_key("screen"),
        "invitation": gm.get_link_key("invite"),
        "another table's": server.connect_player(other_gm, "Ann").key,
        "another table's screen": other_gm.get_link_key("screen"),
        "revoked": revoked_key,
        "none": "",
        "host": server.host_key,
    }
    return SimpleNamespace(id=gm.table, gm=gm, keys=keys, character_id=ann.view["roster"][0])


def test_permission_tables_cover_every_route_and_request():
    routes = {f"{method} {route.path}" for route in ROUTES for method in route.methods - {"HEAD"}}
    assert (routes, set(REQUEST_CLASSES)) == (set(ROUTE_PERMISSIONS), set(REQUEST_PERMISSIONS))


def test_route_accepts_only_permitted_keys(server, table):
    for route, allowed in ROUTE_PERMISSIONS.items():
        method, path = route.split(" /")
        path = re.sub(
            "{.*?}",
            "x",
            path.replace("{table}", table.id).replace("{character}", table.character_id),
        )
        # The host's key would stop the shared server. test_reach.py sends that request.
        omitted_kinds = HOST if route == "POST /api/stop" else set()
        statuses = {
            kind: server.send_http_request(method, path, key).status_code
            for kind, key in table.keys.items()
            if kind not in omitted_kinds
        }
        accepted_kinds = {kind for kind, status in statuses.items() if status != 403}
        assert accepted_kinds == (allowed or set(table.keys)) - omitted_kinds, route
        assert max(statuses.values()) < 500, route


def test_request_accepts_only_permitted_roles(server, table):
    clients = {kind: Client(server, table.id, key) for kind, key in table.keys.items()}
    admitted = {kind: client for kind, client in clients.items() if not client.close_reason}
    assert set(admitted) == SCREEN
    assert all(client.view == {} for client in clients.values() if client.close_reason)
    admitted["unseated"] = Client(
        server, table.id, "a-key-that-this-device-made", table.keys["invitation"]
    )
    for request_type, (fields, allowed) in REQUEST_PERMISSIONS.items():
        host_last = sorted(admitted.items(), key=lambda item: item[0] == "host")
        replies = {
            role: client.wait_for_reply(client.post_request(request_type, **fields))
            for role, client in host_last
        }
        errors = {role: (reply["error"] or {}).get("message") for role, reply in replies.items()}
        assert {
            role for role in errors if errors[role] != "Your seat cannot do that."
        } == allowed, request_type


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_seat_cannot_submit_unlisted_offer_or_field(game):
    refusal_count = 0

    def submit_forbidden_choices(driver):
        nonlocal refusal_count
        table = driver.table
        if table.pending or driver.rng.random() < 0.8:
            return
        for actor_id in ("", *(character.id for character in table.state.characters)):
            viewer = table.vantage("seat-ann").viewer
            permitted_offers = (
                table.offers(actor_id, "seat-ann")
                if not actor_id or actor_id in viewer.controlled_ids
                else {}
            )
            for offer in list_all_offers(table.vantage(), actor_id):
                permitted_fields = (
                    {field.name for field in permitted_offers[offer.id].fields}
                    if offer.id in permitted_offers
                    else set()
                )
                values = {
                    field.name: field.default
                    for field in offer.fields
                    if field.name not in permitted_fields
                }
                for seat in (
                    "screen",
                    *(("seat-ann",) if offer.id not in permitted_offers or values else ()),
                ):
                    with pytest.raises(InvalidChoiceError, match=REFUSAL_PATTERN):
                        table.submit_choice(Choice(offer.id, actor_id, values), seat)
                    refusal_count += 1

    bots.run_random_session(game, seed=2, steps=25, check=submit_forbidden_choices)
    assert refusal_count > 100


def test_foreign_origin_or_host_is_rejected(server, table):
    same_origin = {"Origin": server.url.rstrip("/")}
    assert server.send_http_request("GET", "api/tables", headers=same_origin).status_code == 200
    for headers in ({"Origin": "http://other.test"}, {"Origin": "null"}, {"Host": "other.test"}):
        assert server.send_http_request("GET", "api/tables", headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        Client(server, table.id, server.host_key, origin="http://other.test")


def test_responses_have_strict_security_headers(server):
    headers = server.send_http_request("GET", "").headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert not re.search(r"unsafe|\*|https?:", policy)
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == (
        "no-referrer",
        "nosniff",
    )


def test_keys_are_not_logged_or_stored_in_plaintext(server, table):
    server.send_http_request("GET", f"api/tables/{table.id}/nothing", table.keys["player"])
    files = b"".join(
        path.read_bytes() for path in (server.data_directory / "tables").glob(f"{table.id}*")
    )
    for kind in ("host", "player"):
        assert table.keys[kind] not in server.stderr_text
        assert table.keys[kind].encode() not in files


def test_oversized_chunked_body_is_rejected(server, table):
    def generate_chunks():
        yield from [b"x" * 100_000] * 30

    response = server.send_http_request(
        "POST", f"api/tables/{table.id}/files", content=generate_chunks()
    )
    assert response.status_code == 413
    assert response.json()["error"]["message"] == "The upload exceeds the limit of 2 MB."
