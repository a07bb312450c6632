"""The library and exports over HTTP, and what a player can fetch of a pack."""

import pytest

from tablekeep.table.model.uploads import create_upload
from tablekeep.table.storage.images import sanitize_image
from tests.support.packs import FILES, PICTURE, write_directory, write_zip
from tests.support.server import RequestRefusedError


@pytest.fixture
def archive_path(tmp_path):
    return write_zip(tmp_path / "crypt.pack", FILES)


@pytest.fixture(autouse=True)
def empty_library(server):
    for entry in list_entries(server):
        server.send_http_request("DELETE", f"api/library/{entry['id']}").raise_for_status()


def list_entries(server):
    return server.send_http_request("GET", "api/library").raise_for_status().json()


def upload_entry(server, data, **query):
    return server.send_http_request("POST", "api/library", content=data, params=query)


def test_entry_is_uploaded_replaced_only_on_request_and_downloaded(server, archive_path):
    data = archive_path.read_bytes()
    entry = upload_entry(server, data).raise_for_status().json()
    assert (entry["name"], entry["game"], entry["summary"]) == (
        "Salt Crypt",
        "arple",
        "1 scene and 1 creature",
    )
    assert upload_entry(server, data).json()["error"]["is_refusal"]
    assert upload_entry(server, data, replace="").json() == entry
    assert list_entries(server) == [entry]
    assert server.send_http_request("GET", f"api/library/{entry['id']}").content == data


def test_pack_without_its_pictures_is_refused(server):
    error = upload_entry(server, FILES["pack.yaml"], name="crypt.yaml").json()["error"]
    assert "crypt.yaml, line 4: The picture “ghoul.png” is not with the pack." in error["message"]
    assert list_entries(server) == []


def test_new_table_of_another_game_is_not_created(server, archive_path):
    entry_id = upload_entry(server, archive_path.read_bytes()).json()["id"]
    body = {"game": "arkana", "name": "Wrong game", "library_ids": [entry_id]}
    response = server.send_http_request("POST", "api/tables", json=body)
    assert "This is for ARPLE" in response.json()["error"]["message"]
    assert "Wrong game" not in server.send_http_request("GET", "api/tables").text


def test_player_can_fetch_nothing_of_a_pack_or_the_library(server, archive_path, tmp_path):
    entry_id = upload_entry(server, archive_path.read_bytes()).json()["id"]
    table = server.create_table("arple")
    gm = server.connect_gm(table)
    player = server.connect_player(gm, "Ann")
    write_directory(tmp_path, FILES)
    file_ids = [gm.upload(tmp_path / name) for name in FILES]
    gm.act(None, "import-pack", files=file_ids)
    picture_ids = [
        create_upload("gm", purpose, sanitize_image(PICTURE, purpose).data, "picture").id
        for purpose in ("map", "portrait")
    ]
    export = {"kind": "adventure", "subject": "salt-crypt"}
    for method, path in [
        *(("GET", f"tables/{table}/pictures/{upload_id}") for upload_id in picture_ids),
        ("GET", f"tables/{table}/pack?name=Salt+Crypt"),
        ("POST", f"tables/{table}/pack-export"),
        ("POST", f"tables/{table}/library?replace"),
        ("POST", f"tables/{table}/library/{entry_id}"),
        ("GET", "library"),
        ("GET", f"library/{entry_id}"),
        ("DELETE", f"library/{entry_id}"),
    ]:
        assert server.send_http_request(
            method, f"api/{path}", player.key, json=export
        ).is_client_error
        assert server.send_http_request(method, f"api/{path}", json=export).is_success
    assert server.send_http_request("POST", "api/library", player.key).status_code == 403
    with pytest.raises(RequestRefusedError):
        player.act(None, "load", files=file_ids[:1])
    assert "Salt" not in str(player.sync_client().log)
    gm.close()
    player.close()
