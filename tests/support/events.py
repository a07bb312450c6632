"""A table that runs a small adventure with events."""

import random
from dataclasses import replace

from tablekeep.rules.replay_dice import RollRecorder
from tablekeep.table.offers.table_play import TablePlay
from tests.support.arple import create_driver, make_player_document
from tests.support.tables import TableDriver

ROWS = "#########\n#@@.T.+W#\n#@.M..#.#\n#########"
"""A room with the marks T (4,1) and M (3,2), and a door at 6,1 with the mark W behind it."""
MAP = {"rows": ROWS, "secrets": {"T": "Plate", "M": "Stool", "W": "Den"}}


def build_pack(*events, pages=(), **scene_keys):
    scenes = [{"name": "Hall", "events": list(events), **scene_keys}, {"name": "Yard"}]
    adventure = {"name": "Bell", "scenes": [*scenes, {"name": "Road"}], "pages": list(pages)}
    return {"name": "Bell", "adventures": [adventure]}


def start_adventure(*events, game="arple", **keys):
    """Return a driver in the scene "hall", with a character for each of the seats Ann and Bo.

    In ARPLE they are "hero" and "other", with 10P, Strength 5 and 8, and 15 and 21 health.
    """
    if game == "arple":
        other = make_player_document("Other", strength=8, money=10)
        driver = create_driver(make_player_document(money=10), other)
    else:
        driver = TableDriver(game)
        for seat in "Ann", "Bo":
            driver.take_offer(None, "ready-made", seat=seat)
    driver.take_offer(None, "add-pack", files=[driver.upload_file(build_pack(*events, **keys))])
    driver.take_offer(None, "start-adventure", adventure="Bell")
    return driver


def get_world(driver):
    return driver.table.history.world


def list_event_offer_ids(driver):
    return [i for i in driver.list_offers() if i.startswith(("event:", "event-"))]


def run_step(driver, step, faces=None, world=None):
    """Return `step(seat_context, play, world)` and its public messages, without storing either."""
    seat_context = replace(driver.table.vantage(), world=world or get_world(driver))
    remaining_faces, rng = list(faces or ()), random.Random(0)
    recorder = RollRecorder(
        lambda sides: rng.randint(1, sides) if faces is None else remaining_faces.pop(0)
    )
    play = TablePlay(recorder, seat_context, override=False, id_prefix="step-")
    result = step(seat_context, play, seat_context.world)
    assert not remaining_faces, f"Unused faces: {remaining_faces}."
    return result, [message.public.text for message in play.messages if message.public]
