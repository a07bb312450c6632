"""The tables of the load test, and the bots that choose their requests from the views."""

import json
import tempfile
from pathlib import Path

from benchmarks.maps import make_dungeon
from tests.support.images import make_textured_image, make_universal_vtt
from tests.support.tables import TableDriver
from tests.support.view_patch import apply_patch

PARTY = ("brenna", "pell", "isaude", "corvin", "tamsin")
RAIDERS = "Raider x5: health 200, attack 5, defence 3, damage 1d10, armour 2"
MAP_SIDE, SEGMENT_COUNT = 30, 300
ROOM_CENTRES = [(x, y) for x in range(5, MAP_SIDE, 10) for y in range(5, MAP_SIDE, 10)]
SCENE_ID = "depths"
MOVE_PROBABILITY = 1 / 3
READ_SECTIONS = ("viewer", "fight", "offers", "questions", "history", "map")


def get_device_key(name):
    return f"the-benchmark-key-of-{name}"


def write_map_file(path, seed):
    """Write a dungeon of nine rooms, with pillars, doors and a lamp in each room."""

    def list_ends(segment):
        return [{"x": x, "y": y} for x, y in (segment.start, segment.end)]

    game_map = make_dungeon(MAP_SIDE, SEGMENT_COUNT, seed)
    picture = make_textured_image((MAP_SIDE * 8,) * 2)
    document = json.loads(make_universal_vtt(picture, (MAP_SIDE,) * 2, image_format="JPEG"))
    document["line_of_sight"] = [*map(list_ends, game_map.walls)]
    document["portals"] = [
        {"bounds": list_ends(door), "closed": door.state != "open"} for door in game_map.doors
    ]
    document["lights"] = [
        {"position": {"x": x + 0.5, "y": y - 0.5}, "range": 5} for x, y in ROOM_CENTRES
    ]
    path.write_text(json.dumps(document))


def create_fight_table(path, seed=0):
    """Return the driver of a fight of five players against five raiders, on its own dungeon map.

    With an odd `seed` the map is dark. All have high health, so the fight outlasts the benchmark.
    """
    driver = TableDriver("arple", seed=seed, path=path)
    table, party_ids = driver.table, []
    for name in PARTY:
        party_ids.append(driver.add_character(f"samples/arple/{name}.yaml", seat=name))
        driver.set_values(party_ids[-1], level=20)
        table.seats.add_device(driver.get_seat_id(name), get_device_key(name))
    with tempfile.TemporaryDirectory() as directory:
        write_map_file(map_path := Path(directory, "map.dd2vtt"), seed)
        table.add_scene("Depths", map_path)
    table.take(f"lighting:{SCENE_ID}", lighting=("bright", "dark")[seed % 2])
    table.take(f"show-scene:{SCENE_ID}")
    table.take(f"place:{SCENE_ID}", characters=party_ids, x=13, y=14)
    table.take(f"place:{SCENE_ID}", characters=table.add(RAIDERS), x=16, y=15)
    table.take("start-fight")
    return driver


class LazyView:
    """The `READ_SECTIONS` of a client's view. A section is patched only when it is read."""

    def __init__(self):
        self._sections, self._patches, self.refusal_count = {}, {}, 0

    def add_message(self, message):
        if error := (message["reply"] or {}).get("error"):
            # A wall that the party has not seen can stop an attack that was offered.
            assert error["is_refusal"], error
            self.refusal_count += 1
        assert not (message["view"] or message["patch"] or {}).get("error"), message
        if message["view"]:
            self._sections = {name: message["view"][name] for name in READ_SECTIONS}
        for name, patch in (message["patch"] or {}).items():
            if name in READ_SECTIONS:
                self._patches.setdefault(name, []).append(patch)

    def __getitem__(self, name):
        for patch in self._patches.pop(name, ()):
            self._sections[name] = apply_patch(self._sections[name], patch)
        return self._sections[name]


def choose_request(views, rng):
    """Return `(seat_index, request)` for the current fighter: an attack, a move or the turn's end.

    `views` has the GM's view first.
    """
    gm_view = views[0]
    if question := next(iter(gm_view["questions"]), None):
        value = question["question"]["answers"][0]["value"]
        return 0, {"type": "answer_question", "question_id": question["id"], "value": value}
    if not (fight := gm_view["fight"]):
        return 0, {"type": "undo_action", "action_id": gm_view["history"]["undo"]["id"]}
    actor_id = fight["turn"]
    seat_index = next(
        (i for i, view in enumerate(views) if actor_id in view["viewer"]["controlled_ids"]), 0
    )
    view = views[seat_index]
    offers = [offer for offer in view["offers"][actor_id]["offers"] if not offer["refusal"]]
    choice = {"offer": rng.choice([o for o in offers if o["target"]] or offers[-1:])["id"]}
    if rng.random() < MOVE_PROBABILITY and (squares := _list_destinations(view["map"], actor_id)):
        choice = {
            "offer": "move-token",
            "values": dict(zip("xy", rng.choice(squares), strict=True)),
        }
    return seat_index, {"type": "submit_choice", "choice": {**choice, "actor": actor_id}}


def _list_destinations(map_view, actor_id):
    areas = map_view["reach"]["areas"] if map_view and map_view["reach"] else ()
    return [
        [x, y]
        for left, top, right, bottom in areas
        for y in range(top, bottom)
        for x in range(left, right)
        if [x, y] != map_view["tokens"][actor_id]
    ]
