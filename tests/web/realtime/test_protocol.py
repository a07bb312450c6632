"""The declared types of the protocol, and the work that each kind of request does."""

import json
import random
from typing import get_args, get_type_hints

import pytest
from jsonschema import Draft7Validator

from scripts.protocol_types import build_schema
from tablekeep.table.views import table_view
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.protocol import REQUEST_CLASSES
from tests.support.server import Client, RequestRefusedError
from tests.support.sessions import SessionHarness, choose_public_request
from tests.support.view_patch import apply_patch


def make_validator(*property_path):
    """Return a validator for a part of the schema from which the client's types are generated."""
    schema = part = build_schema()
    for definition in schema["$defs"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    for name in property_path:
        part = part["properties"][name]
    return Draft7Validator({"allOf": [part], "$defs": schema["$defs"]})


@pytest.mark.parametrize("request_type", REQUEST_CLASSES)
def test_handler_returns_declared_result_type(request_type):
    request_class = REQUEST_CLASSES[request_type]
    (result_type,) = get_args(get_type_hints(handle_request.registry[request_class])["return"])
    assert result_type == (request_class.result_type or type(None))


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_patched_view_equals_full_view_and_matches_schema(game):
    def receive_updates(seat):
        for update in map(json.loads, harness.drain_messages(seat)):
            views[seat] = update["view"] or apply_patch(views[seat], update["patch"] or {})
        return update

    harness, rng, views = SessionHarness(game, seed=1), random.Random(1), {}
    validator = make_validator("update")
    harness.act_as_gm("adventure", "start-adventure")
    harness.act_as_gm("reveal", "reveal")
    for seat in ("gm", "seat-ann"):
        subscription = {"tools": True, "amended_line_id": "", "journal": True}
        subscription |= {"sheet_id": harness.table.state.party[0].id, "builder": {"values": {}}}
        harness.send_request(seat, "open", {"type": "subscribe", "subscription": subscription})
    for number in range(40):
        seat, message = choose_public_request(harness, rng)
        harness.send_request(seat, f"step-{number}", message)
    for seat in harness.connections:
        receive_updates(seat)
    patched_views = dict(views)
    harness.force_full_sync()
    for seat in harness.connections:
        validator.validate(receive_updates(seat))
        assert not views[seat]["error"]
    assert views == patched_views


def test_only_a_change_or_a_subscription_builds_views(monkeypatch):
    def list_built_seats(message):
        built_seats.clear()
        harness.send_request("gm", message["type"], message)
        assert json.loads(harness.drain_messages("gm")[-1])["reply"]["error"] is None
        return built_seats

    def build_and_record_view(table, seat, *arguments):
        built_seats.append(seat)
        return build_view(table, seat, *arguments)

    harness, built_seats, build_view = SessionHarness("arple", seed=0), [], table_view.build_view
    character_id = harness.table.state.party[0].id
    harness.driver.place_tokens({character_id: (1, 1)})
    monkeypatch.setattr(table_view, "build_view", build_and_record_view)
    for message in (
        {"type": "heartbeat"},
        {"type": "ping_map", "square": [2, 2]},
        {"type": "preview_drag", "character_id": character_id, "square": [2, 2]},
        {"type": "get_forecast", "choice": {"offer": "attribute", "actor": character_id}},
    ):
        assert list_built_seats(message) == []
    assert list_built_seats({"type": "subscribe", "subscription": {"tools": True}}) == ["gm"]
    assert list_built_seats({"type": "send_chat", "text": "Hello"}) == list(harness.connections)


def test_invalid_request_names_its_type_or_field(server):
    gm = server.connect_gm(server.create_table("arple"))
    with pytest.raises(RequestRefusedError, match="Unknown message type 'act'"):
        gm.send_request("act")
    with pytest.raises(RequestRefusedError, match="^Invalid choice.offer: Field required"):
        gm.send_request("submit_choice", choice={})


def test_builder_is_withheld_from_shared_screen_and_from_other_players_characters(server):
    gm = server.connect_gm(server.create_table("arple"))
    gm.act(None, "ready-made")
    subscription = {"builder": {"values": {}, "character_id": gm.view["roster"][0]}}
    screen = Client(server, gm.table, gm.get_link_key("screen"))
    player = server.connect_player(gm, "Ann")
    for client in gm, screen, player:
        client.send_request("subscribe", subscription=subscription)
    assert gm.view["builder"]["steps"]
    assert screen.view["builder"] is None
    assert player.view["builder"]["message"].startswith("You cannot open the builder on")


def test_rendered_text_links_every_scene_but_the_shown_one():
    harness = SessionHarness("arple", seed=0)
    for name in ("Cellar", "Attic"):
        harness.table.take("new-scene", name=name)
    harness.table.take("show-scene:cellar")
    harness.drain_messages("gm")
    harness.send_request("gm", "render", {"type": "render_text", "text": "Cellar and Attic"})
    (message,) = harness.drain_messages("gm")
    assert ("scene:Cellar" in message, "scene:Attic" in message) == (False, True)
