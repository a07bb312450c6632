"""Images, tiles, map events and the log export, on a real server."""

import json

import pytest
from PIL import Image

from tests.support.images import decode_image, encode_image, make_plain_image, make_universal_vtt
from tests.support.server import Client, RequestRefusedError
from tests.support.tables import SAMPLES_DIRECTORY


@pytest.fixture
def create_scene(server):
    """A factory that creates a table with a partly fogged scene, and returns `(gm, player)`."""
    clients = []

    def create_clients(map_file=None, name="map.png"):
        gm = server.connect_gm(server.create_table("arple"))
        clients.extend([gm, ann := server.connect_player(gm, "Ann")])
        gm.act(None, "new-scene", name="Crypt")
        if map_file:
            upload = post_to_table(gm, "maps", map_file, name=name).raise_for_status().json()
            gm.act(None, "backdrop:crypt", **upload["values"])
        else:
            gm.act(None, "grid:crypt", width=100, height=100)
        gm.act(None, "lay-fog:crypt", left=7)
        gm.act(None, "show-scene:crypt")
        return gm, ann.sync_client()

    yield create_clients
    for client in clients:
        client.close()


def post_to_table(client, path, content, **params):
    url_path = f"api/tables/{client.table}/{path}"
    return client.server.send_http_request(
        "POST", url_path, client.key, content=content, params=params
    )


def get_from_table(client, path, key=None, **params):
    url_path = f"api/tables/{client.table}/{path}"
    return client.server.send_http_request(
        "GET", url_path, client.key if key is None else key, params=params
    )


def download_tiles(client):
    tiles = client.sync_client().view["map"]["tiles"]
    return [
        get_from_table(client, f"tiles/{tile['key']}").raise_for_status().content for tile in tiles
    ]


def load_sample(client, sample):
    client.act(None, "load", files=[client.upload(SAMPLES_DIRECTORY / "arple" / sample)])
    return client.view["roster"][-1]


@pytest.mark.parametrize("square_pixels", [25, 125], ids=["stored losslessly", "stored as JPEG"])
def test_player_tiles_do_not_depend_on_fogged_pixels(create_scene, square_pixels):
    image = make_plain_image((20 * square_pixels, 15 * square_pixels))
    noisy_image = image.copy()
    noisy_image.paste(
        Image.effect_noise((13 * square_pixels, 15 * square_pixels), 99), (7 * square_pixels, 0)
    )
    (gm, ann), (other_gm, other_ann) = (
        create_scene(encode_image(variant), "20x15.png") for variant in (image, noisy_image)
    )
    assert download_tiles(ann) == download_tiles(other_ann)
    assert download_tiles(gm) != download_tiles(other_gm)
    first_tile = decode_image(download_tiles(ann)[0])
    assert first_tile.getpixel((6 * square_pixels, 9)) == pytest.approx((210, 180, 140), abs=4)
    assert first_tile.getpixel((8 * square_pixels, 9)) == (0, 0, 0)


@pytest.mark.parametrize("refit", [False, True])
def test_player_tiles_of_small_jpeg_do_not_depend_on_fogged_pixels(create_scene, refit):
    """The fog starts at x = 175, inside the JPEG block that starts at x = 168."""
    image = make_plain_image((500, 375))
    noisy_image = image.copy()
    noisy_image.paste(Image.effect_noise((325, 375), 99), (175, 0))
    tiles = []
    for variant in (image, noisy_image):
        gm, ann = create_scene(encode_image(variant, "JPEG", subsampling="4:4:4"), "20x15.jpg")
        if refit:
            gm.act(None, "grid:crypt", across="20", top="0.5")
        tiles.append(download_tiles(ann))
    assert tiles[0] == tiles[1]
    tile = decode_image(tiles[0][0])
    assert tile.getpixel((171, 9)) == pytest.approx((210, 180, 140), abs=12)
    assert tile.getpixel((200, 9)) == (0, 0, 0)


def test_player_can_download_only_currently_visible_tiles(create_scene):
    gm, ann = create_scene(encode_image(make_plain_image((3000, 600))), "30x6.png")
    unmasked_keys = [tile["key"] for tile in gm.view["map"]["tiles"]]
    image_id = post_to_table(gm, "maps", encode_image(make_plain_image((3000, 600)))).json()[
        "values"
    ]["picture"]
    assert (len(unmasked_keys), len(ann.view["map"]["tiles"])) == (3, 1)
    assert image_id not in "".join(ann.received_messages)
    assert get_from_table(gm, f"pictures/{image_id}").status_code == 200
    assert (
        get_from_table(ann, f"pictures/{image_id}").text
        == get_from_table(ann, "pictures/none").text
    )
    for key in unmasked_keys:
        assert get_from_table(ann, f"tiles/{key}", seat="gm", scene="crypt").status_code == 404
    masked_key = ann.view["map"]["tiles"][0]["key"]
    assert (
        get_from_table(gm, f"tiles/{masked_key}", seat="seat-ann").content == download_tiles(ann)[0]
    )
    assert get_from_table(ann, f"tiles/{masked_key}", key="").status_code == 403
    gm.act(None, "lift-fog:crypt")
    assert download_tiles(ann) == download_tiles(gm)
    gm.undo_action()
    assert get_from_table(ann, f"tiles/{unmasked_keys[2]}").status_code == 404


def test_cropped_universal_vtt_map_stays_aligned_to_grid(create_scene):
    gm, ann = create_scene(
        make_universal_vtt(make_plain_image(), (8, 6), origin=(20.5, 3)), "crypt.dd2vtt"
    )
    assert (gm.view["map"]["grid"]["width"], gm.view["map"]["grid"]["height"]) == (9, 6)
    [tile] = gm.view["map"]["tiles"]
    assert [tile[key] for key in ("x", "y", "width", "height")] == [0.5, 0, 8, 6]
    assert post_to_table(ann, "maps", encode_image(make_plain_image())).status_code == 403


def test_unpublished_image_is_visible_only_to_uploader_and_gm(create_scene, server):
    gm, ann = create_scene()
    bo = server.connect_player(gm, "Bo")
    upload = post_to_table(
        ann, "pictures", encode_image(make_plain_image((900, 900))), use="portrait"
    ).json()
    responses = [get_from_table(client, f"pictures/{upload['id']}") for client in (ann, gm, bo)]
    assert [response.status_code for response in responses] == [200, 200, 400]
    assert responses[0].headers["content-type"] == "image/webp"
    assert decode_image(responses[0].content).size == (512, 512)
    assert "not a picture" in post_to_table(ann, "pictures", b"hello").json()["error"]["message"]
    bo.close()


def test_token_move_sends_only_that_token(create_scene):
    gm, ann = create_scene()
    brenna = load_sample(ann, "brenna.yaml")
    gm.act(None, "add-npc", line="Rat x20: health 3")
    gm.act(None, "place:crypt", characters=gm.view["roster"], x=3, y=50)
    ann.sync_client().act(brenna, "move-token", x=1, y=1)
    patch = json.loads(ann.received_messages[-1])["patch"]
    assert patch["map"].pop("moves")["items"][0][0]["character_id"] == brenna
    assert patch == {"map": {"tokens": {brenna: [[1, 1]]}}}


def test_pings_and_drags_reach_only_permitted_viewers_and_are_not_stored(create_scene, server):
    def list_map_events(client):
        messages = map(json.loads, client.sync_client().received_messages)
        return [message[kind] for message in messages for kind in ("ping", "drag") if message[kind]]

    gm, ann = create_scene()
    screen = Client(server, gm.table, gm.get_link_key("screen"))
    raider = load_sample(gm, "raider.yaml")
    gm.act(raider, "move-token", x=5, y=5)
    gm.act(None, "new-scene", name="Lair")
    gm.act(None, "grid:lair")
    history = gm.view["history"]
    ann.send_request("ping_map", square=[1, 2])
    gm.send_request("preview_drag", character_id=raider, square=[6, 5])
    gm.send_request("preview_drag", character_id=raider, square=[7, 5])
    with pytest.raises(RequestRefusedError, match="not your token"):
        ann.send_request("preview_drag", character_id=raider, square=[1, 1])
    gm.send_request("subscribe", subscription={"scene_id": "lair"})
    gm.send_request("ping_map", square=[3, 3])
    expected_events = [
        {"square": [1, 2], "sender_name": "Ann"},
        {"character_id": raider, "square": [6, 5]},
    ]
    assert list_map_events(ann) == list_map_events(screen) == expected_events
    assert (gm.view["history"], ann.view["map"]["tokens"][raider]) == (history, [5, 5])
    screen.close()


def test_log_export_is_complete_and_filtered_by_seat(create_scene):
    gm, ann = create_scene()
    for number in range(300):
        gm.send_request("send_chat", text=f"Line {number}")
    gm.send_request("roll_dice", text="d6 # the secret", visibility="gm")
    exported = get_from_table(ann, "log.md", seat="gm").text
    chat_lines = [line.partition("** ")[2] for line in exported.splitlines() if "**GM:**" in line]
    assert chat_lines == [f"Line {number}" for number in range(300)]
    assert "secret" not in exported
    assert "secret" in get_from_table(gm, "log.md").text
    assert get_from_table(gm, "log.md", seat="seat-ann").text == exported
    assert get_from_table(ann, "log.md", key="").status_code == 403
