"""Play now over HTTP, and the host's seat on the socket."""

import json
import secrets

import pytest

from tablekeep.table import Table, solo_setup
from tablekeep.table.offers.homebrew import MAX_PACKS
from tests.support.server import Client, RequestRefusedError
from tests.support.solo import (
    ADVENTURE_ID,
    ADVENTURE_NAME,
    build_toll_house,
    choose_next_request,
)

TOLL_HOUSE_ID = ADVENTURE_ID.format(game="arple")
ATTRIBUTES = dict.fromkeys(("str", "int", "dex", "cha", "com"), 5)


@pytest.fixture(scope="module", autouse=True)
def library(server):
    pack = build_toll_house("arple")
    server.send_http_request("POST", "api/library", content=pack).raise_for_status()


def open_solo_table(server, game="arple", **body):
    response = server.send_http_request("POST", "api/solo", json={"game": game, **body})
    return Client(server, response.raise_for_status().json()["id"], server.host_key)


def post_adventure(client, adventure=TOLL_HOUSE_ID, **values):
    path, body = f"api/tables/{client.table}/adventures", {"adventure": adventure, "values": values}
    response = client.server.send_http_request("POST", path, client.key, json=body)
    client.sync_client()
    return response


def start_toll_house(server):
    host = open_solo_table(server, ready_made="Finch")
    post_adventure(host).raise_for_status()
    return host


def play_to_ending(host):
    for _ in range(100):
        if ending := host.view["solo"]["ending"]:
            return ending
        assert all(awaited["character_id"] for awaited in host.view["situation"]["waiting"])
        request = choose_next_request(host.view)
        host.send_request(request.pop("type"), **request)
    pytest.fail("The adventure did not end in 100 actions.")


def list_party_names(client):
    return [card["name"] for card in client.view["cards"].values() if not card["npc"]]


def test_each_game_defaults_to_its_first_adventure_and_lists_the_other_sources(server):
    games = {game["name"]: game for game in server.send_http_request("GET", "api/solo").json()}
    for name in ("apprentice", "arkana", "arple"):
        first, sample, generated, *library = games[name]["choices"]["adventures"]
        assert games[name]["choices"]["default_id"] == first["id"]
        assert (first["kind"], sample["kind"]) == (
            "Learn the rules in 15 minutes",
            "A full adventure",
        )
        assert "difficulty" in [field["name"] for field in generated["fields"]]
        assert [entry["id"] for entry in library] == [TOLL_HOUSE_ID] * (name == "arple")


def test_host_plays_the_chosen_character_and_companions_fill_the_party(server):
    host = start_toll_house(server)
    assert list_party_names(host) == ["Finch", "Hedda Stonebrook", "Oswin Reed", "Ysolde Marrow"]
    assert (host.view["viewer"]["gm"], host.view["is_host"]) == (False, True)
    assert host.view["solo"]["adventure"] == ADVENTURE_NAME
    assert host.view["solo"]["lead_id"] == host.view["roster"][0]
    assert host.view["solo"]["auto_ids"] == host.view["roster"][1:]
    with pytest.raises(RequestRefusedError, match="Your seat cannot do that"):
        host.send_request("search_homebrew")


def test_generated_adventure_starts_with_a_full_party_and_bad_settings_are_refused(server):
    host = open_solo_table(server, "apprentice", ready_made="Wick")
    assert post_adventure(host, "generated", difficulty="cruel").status_code == 400
    response = post_adventure(host, "generated", difficulty="easy", length="short", seed="1")
    assert response.raise_for_status().json() is None
    assert host.view["solo"]["adventure"]
    assert len(list_party_names(host)) == 4


def test_unknown_character_leaves_no_table(server):
    def count_tables():
        return len(server.send_http_request("GET", "api/tables").json()["tables"])

    table_count = count_tables()
    response = server.send_http_request(
        "POST", "api/solo", json={"game": "arple", "ready_made": "X"}
    )
    assert (response.status_code, count_tables()) == (400, table_count)


def test_second_start_is_refused_as_stale(server):
    response = post_adventure(start_toll_house(server))
    assert response.json()["error"]["message"] == "An adventure has already started."


def test_host_admits_a_returning_device_but_a_friend_has_no_host_rights(server):
    host = start_toll_house(server)
    friend = server.connect_player(host, "Ann")
    device = Client(server, host.table, secrets.token_urlsafe(18), host.get_link_key("invite"))
    device.send_request("claim_seat", seat_id="seat-ann")
    (claim,) = host.sync_client().view["seat_claims"]
    assert friend.sync_client().view["seat_claims"] == []
    host.send_request("resolve_claim", code=claim["code"], is_approved=True)
    assert device.sync_client().view["viewer"]["name"] == "Ann"
    assert post_adventure(friend).status_code == 403
    with pytest.raises(RequestRefusedError, match="Your seat cannot do that"):
        friend.send_request("switch_seat", is_playing=False)
    with pytest.raises(RequestRefusedError, match="The host is playing in that seat"):
        host.send_request("revoke_seat", seat_id=host.view["viewer"]["seat_id"])


def test_personal_link_of_the_host_starts_adventures_but_cannot_take_the_gm_seat(server):
    host = open_solo_table(server, ready_made="Finch")
    phone = Client(server, host.table, host.send_request("get_personal_key"))
    post_adventure(phone).raise_for_status()
    with pytest.raises(RequestRefusedError, match="Your seat cannot do that"):
        phone.send_request("switch_seat", is_playing=False)
    host.send_request("switch_seat", is_playing=False)
    assert not phone.sync_client().view["viewer"]["gm"]


def test_seat_switch_moves_every_tab_of_the_host_and_survives_a_restart(server):
    host = start_toll_house(server)
    other_tab = Client(server, host.table, server.host_key)
    host.send_request("switch_seat", is_playing=False)
    assert other_tab.sync_client().view["scene_guide"]["notes"] == "The Wolf did it."
    host.send_request("switch_seat", is_playing=True)
    assert other_tab.sync_client().view["scene_guide"] is None
    assert "Wolf" not in repr((other_tab.view, other_tab.lines))
    server.restart()
    returned = Client(server, host.table, server.host_key)
    assert returned.view["solo"] == host.view["solo"]
    assert "Wolf" not in "".join(returned.received_messages)


def test_one_turn_is_played_by_the_policy_without_switching_to_auto_play():
    with Table.create("arple") as table:
        table.seed(1)
        solo_setup.switch_host_seat(table, is_playing=True)
        seat = table.seats.host_seat_id
        (hero_id,) = table.add("Hedda Stonebrook", seat=seat)
        table.add("Dummy: health 500, attack 1, defence 1, damage 1")
        previous_round = table.state.fight.round
        lines = table.take("auto-turn", hero_id, seat=seat)
        assert any(line.text.startswith("Hedda") and line.throws for line in lines)
        assert (table.state.fight.round, table.state.fight.turn) == (previous_round + 1, hero_id)
        assert table.history.world.director.auto_ids == ()


def test_character_is_carried_on_rested_and_with_advancement(server):
    def download_file(client):
        path = f"api/tables/{client.table}/characters/finch/file"
        return server.send_http_request("GET", path).text

    host = start_toll_house(server)
    assert play_to_ending(host)["outcome"] == "victory"
    host.send_request("switch_seat", is_playing=False)
    host.act("finch", "hurt", amount=5)
    host.send_request("switch_seat", is_playing=True)
    other = open_solo_table(server, carried={"table_id": host.table, "character_id": "finch"})
    for client in (other, host):
        health = client.view["cards"]["finch"]["status"]["bars"][0]
        assert health["value"] < health["maximum"]
        post_adventure(client).raise_for_status()
        health = client.view["cards"]["finch"]["status"]["bars"][0]
        assert health["value"] == health["maximum"]
        assert "level: 2" in download_file(client)
        assert (client.view["solo"]["lead_id"], len(list_party_names(client))) == ("finch", 4)


def test_carried_character_brings_the_packs_that_their_pack_needs():
    header = {"game": "arple"}
    skill = {"name": "Harpooning", "attribute": "dexterity", "use": "melee"}
    weapon = {"name": "Harpoon", "skill": "Harpooning", "damage": "1d6"}
    with Table.create("arple") as source, Table.create("arple") as destination:
        source.add_pack(header | {"name": "Skills", "skills": [skill]})
        source.add_pack(header | {"name": "Arms", "weapons": [weapon]})
        source.add(header | {"name": "Ila", "attributes": ATTRIBUTES, "weapons": "Harpoon"})
        solo_setup.switch_host_seat(destination, is_playing=True)
        solo_setup.import_character(destination, solo_setup.export_character(source, "ila"))
        assert destination.state["ila"].weapons == ("Harpoon",)


def test_adventures_go_on_past_the_limit_on_packs():
    with Table.create("apprentice") as table:
        solo_setup.switch_host_seat(table, is_playing=True)
        table.take("ready-made", seat=table.seats.host_seat_id)
        for index in range(MAX_PACKS - 1):
            table.add_pack({"game": "apprentice", "name": f"Notes {index}"})
        for name in "First", "Second":
            adventure = {"name": name, "scenes": {"name": "Yard"}}
            pack = {"game": "apprentice", "name": name, "adventures": adventure}
            upload_id = table.uploads.add_upload("gm", "a.json", json.dumps(pack).encode())
            solo_setup.start_adventure(table, name, upload_id)
            table.take("go-on:end", table.state.party[0].id, seat=table.seats.host_seat_id)
        world = table.history.world
    assert [pack.name for pack in world.packs[-2:]] == [f"Notes {MAX_PACKS - 2}", "Second"]
    assert [adventure.name for adventure in world.adventures] == ["First", "Second"]
