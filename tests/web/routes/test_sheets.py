"""Access control for character files, printed sheets and portraits, on a real server."""

import io

import pytest
from PIL import Image

from tablekeep.files.characters import load_character
from tests.support.server import Client, RequestRefusedError
from tests.support.tables import SAMPLES_DIRECTORY


@pytest.fixture()
def seats(server):
    """Clients for the GM, who has a hidden raider, for Ann, who controls Brenna, and for Bo."""
    gm = server.connect_gm(server.create_table("arple"))
    ann, bo = server.connect_player(gm, "Ann"), server.connect_player(gm, "Bo")
    ann.act(None, "load", files=[ann.upload(SAMPLES_DIRECTORY / "arple/brenna.yaml")])
    gm.act(None, "load", files=[gm.upload(SAMPLES_DIRECTORY / "arple/raider.yaml")], hidden=True)
    yield gm, ann, bo
    for client in (gm, ann, bo):
        client.close()


def fetch_path(client, path):
    return client.server.send_http_request("GET", f"api/tables/{client.table}/{path}", client.key)


def upload_portrait(client):
    Image.new("RGB", (40, 30), "teal").save(file := io.BytesIO(), "PNG")
    path = f"api/tables/{client.table}/pictures?use=portrait"
    return client.server.send_http_request(
        "POST", path, client.key, content=file.getvalue()
    ).json()["id"]


def test_character_file_requires_control_of_character(seats, tmp_path):
    gm, ann, bo = seats
    (saved_path := tmp_path / "saved.yaml").write_bytes(
        fetch_path(ann, "characters/brenna-oakarm/file").content
    )
    assert (
        load_character(saved_path).character
        == load_character(SAMPLES_DIRECTORY / "arple/brenna.yaml").character
    )
    assert fetch_path(gm, "characters/brenna-oakarm/file").status_code == 200
    assert fetch_path(bo, "characters/brenna-oakarm/file").status_code == 403
    gm.act("npc--raider", "reveal")
    assert fetch_path(ann, "characters/npc--raider/file").status_code == 403


@pytest.mark.parametrize("route", ["file", "sheet", "sheet?blank"])
def test_hidden_character_gets_same_response_as_missing_one(seats, route):
    _, ann, _ = seats
    hidden, missing = (
        fetch_path(ann, f"characters/{character_id}/{route}")
        for character_id in ("npc--raider", "npc-none")
    )
    assert (hidden.status_code, hidden.text) == (400, missing.text)


def test_printed_sheet_omits_hidden_stats(seats):
    gm, ann, _ = seats
    gm.act("npc--raider", "reveal")
    assert "1d10" in fetch_path(gm, "characters/npc--raider/sheet").text
    printed = fetch_path(ann, "characters/npc--raider/sheet").text
    assert "Raider" in printed
    assert "1d10" not in printed


def test_hidden_character_portrait_is_served_only_to_gm(seats, server):
    gm, ann, _ = seats
    screen = Client(server, gm.table, gm.get_link_key("screen"))
    gm.act("npc--raider", "portrait", picture=(image_id := upload_portrait(gm)))

    def list_image_access():
        return [
            fetch_path(client, f"pictures/{image_id}").status_code == 200
            for client in (gm, ann, screen)
        ]

    assert list_image_access() == [True, False, False]
    assert image_id not in "".join(ann.sync_client().received_messages)
    with pytest.raises(RequestRefusedError, match="not here"):
        ann.act("brenna-oakarm", "portrait", picture=image_id)
    gm.act("npc--raider", "reveal")
    assert list_image_access() == [True, True, True]
    assert ann.sync_client().view["cards"]["npc--raider"]["portrait"] == image_id
    gm.undo_action()
    assert list_image_access() == [True, False, False]
    screen.close()


def test_portrait_is_set_by_its_player_and_survives_undo(seats):
    gm, ann, bo = seats
    with pytest.raises(RequestRefusedError, match="not on offer"):
        bo.act("brenna-oakarm", "portrait", picture=upload_portrait(bo))
    ann.act("brenna-oakarm", "portrait", picture=(image_id := upload_portrait(ann)))
    gm.undo_action()
    assert gm.view["roster"] == ["brenna-oakarm"]
    assert gm.view["cards"]["brenna-oakarm"]["portrait"] == image_id
    assert "data:image/webp" in fetch_path(bo, "characters/brenna-oakarm/sheet").text
    ann.act("brenna-oakarm", "portrait", picture="")
    assert ann.view["cards"]["brenna-oakarm"]["portrait"] == ""


def test_portrait_is_not_inherited_by_new_character_with_same_name(seats):
    gm, ann, _ = seats
    gm.act("npc--raider", "portrait", picture=(image_id := upload_portrait(gm)))
    gm.act("npc--raider", "remove")
    gm.act(None, "load", files=[gm.upload(SAMPLES_DIRECTORY / "arple/raider.yaml")], hidden=True)
    gm.act(None, "reveal")
    assert len(ann.sync_client().view["roster"]) == 2
    assert image_id not in "".join(ann.received_messages)
