"""The lab's routes, on a real server."""

import json
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from tablekeep import lab
from tests.support.server import Server
from tests.support.tables import SAMPLES_DIRECTORY

BRENNA = SAMPLES_DIRECTORY / "arple" / "brenna.yaml"
RAIDER = "Raider: health 21, attack 5, defence 3, damage 1d10, armour 2"
DUEL = {
    "kind": "duel",
    "a": {"source": "line", "name": RAIDER},
    "b": {"source": "template", "name": "Wolf"},
}
LARGE_GROUP = [{"source": "line", "name": RAIDER, "count": 100}]
SLOW_QUERY = {"kind": "simulate", "party": LARGE_GROUP, "foes": LARGE_GROUP, "fights": 1_000_000}


def parse_last_line(response):
    return json.loads(response.raise_for_status().text.splitlines()[-1])


def run_query(server, query, **scope):
    return parse_last_line(
        server.send_http_request("POST", "api/lab", json={"query": query, **scope})
    )


def get_win_estimate(server, gm):
    return parse_last_line(server.send_http_request("GET", f"api/tables/{gm.table}/win-estimate"))[
        "result"
    ]


def get_table_entries(server, table):
    return server.send_http_request("GET", "api/lab", params={"table": table}).json()[
        "table_fighters"
    ]


@contextmanager
def start_query(server, query):
    """Start a query and yield its remaining response lines. Leaving the block cancels it."""
    with httpx.stream(
        "POST",
        f"{server.url}api/lab",
        json={"game": "arple", "query": query},
        headers={"Authorization": f"Bearer {server.host_key}"},
        timeout=60,
        trust_env=False,
    ) as response:
        lines = response.iter_lines()
        assert "progress" in json.loads(next(lines))
        yield lines


@pytest.fixture
def gm(server):
    gm = server.connect_gm(server.create_table("arple"))
    gm.act("", "load", files=[gm.upload(BRENNA)])
    yield gm
    gm.close()


def test_lab_routes_require_host_key(server, gm):
    player = server.connect_player(gm, "Ann")
    paths = [
        ("GET", "api/lab"),
        ("POST", "api/lab"),
        ("GET", f"api/tables/{gm.table}/win-estimate"),
    ]
    for key in ("", player.key, gm.get_link_key("screen")):
        assert [server.send_http_request(*path, key).status_code for path in paths] == [403] * 3
    player.close()


def test_query_uses_table_state_options_and_packs(server, gm, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "game: arple\nname: Mine\ncreatures: [{name: Imp, npc: {health: 30, attack: 6}}]"
    )
    gm.act("", "add-pack", files=[gm.upload(pack)])
    gm.act("", "options", **{"realistic-damage": True})
    gm.act("brenna-oakarm", "set", health=4)
    wounded = tmp_path / "hurt.yaml"
    wounded.write_bytes(BRENNA.read_bytes() + b"health: 4\n")

    form_data = server.send_http_request("GET", "api/lab", params={"table": gm.table}).json()
    assert "Imp" in [creature["name"] for creature in form_data["creatures"]]
    duel = {
        "a": {"source": "table", "name": "brenna-oakarm"},
        "b": {"source": "template", "name": "Imp"},
    }
    result = run_query(server, DUEL | duel, table=gm.table)["result"]["duel"]
    expected = lab.duel_odds(wounded, "Imp", options={"realistic-damage": True}, packs=[pack])
    assert result["a_wins"] == pytest.approx(expected.a_wins)


def test_copies_of_wounded_table_creature_have_full_health(server, gm):
    gm.act("", "add-npc", line=RAIDER)
    brenna, raider = (
        {"source": "table", "name": entry["id"]} for entry in get_table_entries(server, gm.table)
    )
    gm.act(raider["name"], "set", health=2)
    assert [entry["state"] for entry in get_table_entries(server, gm.table)] == [
        "",
        "2 of 21 health",
    ]

    def get_result(**query):
        return run_query(server, {"fights": 500, "seed": 1, **query}, table=gm.table)["result"]

    unwounded_raider = {"source": "line", "name": RAIDER}
    expected = get_result(kind="balance", party=[brenna], foe=unwounded_raider)
    assert get_result(kind="balance", party=[brenna], foe=raider) == expected

    three_raiders = [raider | {"count": 3}]
    fighters = get_result(kind="simulate", party=[brenna], foes=three_raiders)["simulation"][
        "fighters"
    ]
    healths = {entry["name"]: entry["health"] for entry in fighters[1:]}
    assert healths == {"Raider": 2, "Raider 2": 21, "Raider 3": 21}

    advice = {"kind": "advice", "character": brenna, "points": 0}
    expected = get_result(**advice, opponents=[raider, unwounded_raider | {"count": 2}])
    assert get_result(**advice, opponents=three_raiders)["chance"] == expected["chance"]


def test_copies_of_table_apprentice_have_full_fate(server):
    gm = server.connect_gm(server.create_table("apprentice"))
    gm.act("", "load", files=[gm.upload(SAMPLES_DIRECTORY / "apprentice" / "jack.yaml")])
    gm.act("jack", "set", fate=0)
    assert get_table_entries(server, gm.table)[0]["state"] == "0 of 5 Fate"
    query = {
        "kind": "chapter",
        "party": [{"source": "table", "name": "jack", "count": 2}],
        "challenges": [{"name": "Moat", "difficulty": 30}],
    }
    members = run_query(server, query, table=gm.table)["result"]["members"]
    # The copy casts. Together they miss only a complication of 5, on 2 faces: 1/3 × 1/3.
    assert [entry["cost"] for entry in members] == pytest.approx([1 / 9, 1 + 1 / 9])
    assert [entry["harm"] for entry in members] == pytest.approx([1 / 9, 0])
    gm.close()


def test_win_estimate_includes_hidden_npcs_before_fight_and_sends_players_nothing(server, gm):
    player = server.connect_player(gm, "Ann")
    assert get_win_estimate(server, gm) is None
    gm.act("", "add-npc", line=RAIDER)
    gm.act("", "add-npc", line=RAIDER.replace("Raider", "Lurker x2"), hidden=True)
    message_count = len(player.sync_client().received_messages)

    before = get_win_estimate(server, gm)
    assert (before["is_fight_running"], before["hidden_count"], before["party"]) == (
        False,
        2,
        "Party",
    )
    assert len(before["simulation"]["fighters"]) == 4
    assert get_win_estimate(server, gm) == before
    run_query(server, DUEL, table=gm.table)
    assert len(player.sync_client().received_messages) == message_count + 1

    gm.act("", "start-fight")
    during = get_win_estimate(server, gm)
    assert (during["is_fight_running"], len(during["simulation"]["fighters"])) == (True, 2)
    chances = [estimate["simulation"]["wins"]["Party"]["value"] for estimate in (before, during)]
    assert chances[0] < 0.5 < chances[1]
    player.close()


def test_win_estimate_uses_the_walls_and_the_tokens_of_hidden_npcs(server, gm):
    gm.act("", "new-scene", name="Cell")
    gm.act("", "grid:cell", width=10, height=4)
    gm.act("", "show-scene:cell")
    gm.act("", "add-wall:cell", points="5,0 5,4")
    gm.act("", "add-npc", line=RAIDER, hidden=True)
    for character_id, x in zip(gm.sync_client().view["cards"], (1, 8), strict=True):
        gm.act(character_id, "move-token", x=x, y=1)
    simulation = get_win_estimate(server, gm)["simulation"]
    assert (simulation["engine"], simulation["endless"]) == ("map", 1)


def test_busy_lab_blocks_no_other_work_and_disconnect_frees_workers(server, gm):
    with ExitStack() as stack:
        stack.enter_context(start_query(server, SLOW_QUERY))
        stack.enter_context(start_query(server, SLOW_QUERY))
        gm.act("", "add-npc", line=RAIDER)
        assert get_win_estimate(server, gm)["simulation"]["fights"] == 4_000
        assert (
            server.send_http_request("POST", "api/odds", json={"rolls": ["2d6"]}).json()["rolls"][
                0
            ]["mean"]
            == "7"
        )
    # If the two cancelled jobs still occupied the workers, this query would time out.
    assert run_query(server, DUEL, game="arple")["result"]["b_name"] == "Wolf"


@pytest.mark.skipif(sys.platform == "win32", reason="On Windows, terminate() skips the shutdown.")
def test_shutdown_cancels_jobs_without_logging_errors(tmp_path):
    with Server(tmp_path) as server, start_query(server, SLOW_QUERY) as lines:
        server.process.terminate()
        assert "stopping" in json.loads(list(lines)[-1])["error"]["message"]
    assert server.stderr_text == ""


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"a": {"source": "table", "name": "nobody"}}, "“nobody” is no longer at the table"),
        ({"a": {"source": "line", "name": "Thug: helth 3"}}, "health"),
        ({"kind": "simulate", "party": LARGE_GROUP * 6, "foes": []}, "at most 500"),
        ({"kind": "simulate", "party": LARGE_GROUP, "foes": []}, "two sides"),
        (
            {
                "kind": "advice",
                "character": {"source": "template", "name": "Finch"},
                "opponents": [],
            },
            "two sides",
        ),
        ({"kind": "chapter", "party": [], "challenges": []}, "not played in challenges"),
    ],
)
def test_invalid_query_returns_its_cause(server, overrides, expected_message):
    assert expected_message in run_query(server, DUEL | overrides, game="arple")["error"]["message"]
