"""Large tables on a real server, and the bytes that each client receives for one change."""

import json
import random
from functools import partial

from tests.support.server import Client
from tests.support.tables import SAMPLES_DIRECTORY

MAX_MOVE_BYTES = 5_000
MAX_BUILDER_CHANGE_BYTES = 20_000

FOE_KIND_COUNT, FOES_PER_KIND = 20, 10
MAP_WIDTH = 60
MOVE_SQUARES = ((31, 30), (33, 32), (20, 20), (21, 20), (14, 14), (0, 59), (59, 0), (20, 21))
FOE_STAT_LINES = {
    "arple": "health {health}, attack {level}, defence {level}, damage 1d10, armour {armour}",
    "arkana": "injury points {health}, attack {level}0, damage 1d8, armour {armour}",
}
ITEMS_PER_PACK = 5_000


def count_received_bytes(clients, change):
    """Call `change`, and return the UTF-8 bytes that each of `clients` receives for it."""
    start_indexes = [len(client.sync_client().received_messages) for client in clients]
    change()
    # The last message is the reply to `sync_client`.
    return [
        sum(len(text.encode()) for text in client.sync_client().received_messages[start:-1])
        for client, start in zip(clients, start_indexes, strict=True)
    ]


def create_battle(server, sample):
    """Return `(gm, player, hero_id)` at a map with the player's `sample` and 200 varied foes."""
    game = sample.partition("/")[0]
    gm = server.connect_gm(server.create_table(game))
    player = server.connect_player(gm, "Ann")
    gm.act(None, "load", files=[gm.upload(SAMPLES_DIRECTORY / sample)])
    (hero_id,) = gm.view["roster"]
    gm.act(hero_id, "give", to="Ann")
    for kind in range(FOE_KIND_COUNT):
        stats = FOE_STAT_LINES[game].format(health=5 + kind, level=2 + kind % 5, armour=kind % 4)
        name = f"Hired blade {chr(ord('A') + kind)}"
        gm.act(None, "add-npc", line=f"{name} x{FOES_PER_KIND}: {stats}")
    gm.act(None, "new-scene", name="Field")
    gm.act(None, "grid:field", width=MAP_WIDTH, height=MAP_WIDTH)
    foe_ids = gm.view["roster"][1:]
    shuffled_ids = random.Random(0).sample(foe_ids, len(foe_ids))
    gm.act(None, "place:field", characters=shuffled_ids, x=20, y=20)
    gm.act(None, "lay-fog:field", right=14)
    gm.act(None, "show-scene:field")
    gm.act(hero_id, "move-token", x=30, y=30)
    return gm, player, hero_id


def start_fight(gm, first_id):
    gm.act(None, "start-fight")
    if gm.view["fight"]["turn"] != first_id:
        gm.act(None, "give-turn", who=first_id)


def measure_moves(server, sample, is_fighting):
    """Return the most bytes that one move sends to the GM, the player and the shared screen.

    The hero moves, and then a foe. The GM and the player have the mover's sheet open.
    """
    gm, player, hero_id = create_battle(server, sample)
    clients = gm, player, Client(server, gm.table, gm.get_link_key("screen"))
    if is_fighting:
        start_fight(gm, hero_id)
    counts = []
    for client, mover_id in (player, hero_id), (gm, gm.view["roster"][1]):
        gm.send_request("subscribe", subscription={"actor_id": mover_id, "sheet_id": mover_id})
        player.send_request("subscribe", subscription={"sheet_id": mover_id})
        for x, y in MOVE_SQUARES:
            move = partial(client.act, mover_id, "move-token", x=x, y=y)
            counts.append(count_received_bytes(clients, move))
            assert gm.view["map"]["tokens"][mover_id] == [x, y]
    for client in clients:
        client.close()
    return [max(seat_counts) for seat_counts in zip(*counts, strict=True)]


def add_items(gm, game, item_count):
    """Add packs with `item_count` items in all: equal numbers of weapons, gear and skills."""
    weapon = {"damage": "1d8", "cost": 5} | ({"skill": "Sword"} if game == "arple" else {})
    kinds = [("weapons", weapon), ("gear", {"cost": 1}), ("skills", {"about": "From an aunt."})]
    for start in range(0, item_count, ITEMS_PER_PACK):
        pack = {"game": game, "name": f"Hoard {start}", "weapons": [], "gear": [], "skills": []}
        for index in range(start, min(start + ITEMS_PER_PACK, item_count)):
            kind, keys = kinds[index % len(kinds)]
            pack[kind].append({"name": f"Hoard {kind} {index}", **keys})
        response = gm.server.send_http_request(
            "POST", f"api/tables/{gm.table}/files?name=pack.json", content=json.dumps(pack)
        )
        gm.act(None, "add-pack", files=[response.raise_for_status().json()["id"]])


def set_builder_values(client, values):
    client.send_request("subscribe", subscription={"builder": {"values": values}})


def measure_builder_changes(server, game, item_count=10_000):
    """Return, by description, the bytes of each of a series of changes in a player's builder.

    They set the first and last fields of every step, and end with random answers for all.
    """
    gm = server.connect_gm(server.create_table(game))
    player = server.connect_player(gm, "Ann")
    add_items(gm, game, item_count)
    set_builder_values(player, values := {})
    if required_offer_id := player.view["builder"]["required_offer_id"]:
        player.act(None, required_offer_id)
    drafts = {}
    for step in player.view["builder"]["steps"]:
        for field in (*step["fields"][:4], *step["fields"][-2:]):
            drafts[field["label"]] = values = values | {field["name"]: _make_answer(field)}
    drafts["Surprise me"] = player.send_request("generate_character")
    counts = {
        label: count_received_bytes([player], partial(set_builder_values, player, draft))[0]
        for label, draft in drafts.items()
    }
    gm.close(), player.close()
    return counts


def _make_answer(field):
    options = [option["value"] for option in field["options"]]
    match field["kind"]:
        case "number":
            return min(field["default"] + 1, field["high"])
        case "choice":
            return options[len(options) // 2]
        case "many":
            return options[:1] + options[-1:]
        case "toggle":
            return not field["default"]
    return "Wren"
