"""Generates each game's fixture in the current format: `python -m tests.formats.generate`.

Run it once for each new format. The fixtures of a released format are never regenerated.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

from tablekeep.errors import TablekeepError
from tablekeep.rules.stored_data import to_stored
from tablekeep.table import Choice
from tablekeep.table.model.world import World
from tablekeep.table.storage import images
from tablekeep.table.storage.schema import FORMAT_VERSION
from tests.formats.scripted_tables import SCRIPTED_TABLES
from tests.formats.stored_names import list_unused_fields
from tests.support import bots
from tests.support.images import encode_image, make_plain_image
from tests.support.tables import TableDriver

FIXTURES_DIRECTORY = Path(__file__).parent
GAMES = ("apprentice", "arkana", "arple")
QUESTION_COUNT = 2
EXPECTED_UNUSED_FIELDS = ["SceneProgress.impassable_squares"]
DEVICE_KEY = "the-key-that-anns-phone-made"
PACK = {"name": "Omens", "tables": [{"name": "Weather", "entries": ["Frogs.", "Fog."]}]}


def serialize_table(table):
    """Return, as JSON data, what a later release must read from `table`."""
    logs = {
        seat: [[line.author, line.text, line.throws, line.undone] for line in table.log(seat, -1)]
        for seat in ("gm", "screen", *table.seats.by_id)
    }
    snapshot = {"world": table.history.world, "pending": table.pending, "logs": logs}
    return to_stored(snapshot)


def create_played_table(game):
    """Return a table with an adventure, a pack, a portrait, a whisper and three requests.

    One is the game's own, and two are questions for the faces of physical dice.
    """
    driver = TableDriver(game, seed=1)
    table = driver.table
    driver.take_offer(None, "start-sample")
    bots.seat_players(driver)
    table.seats.add_device(ann := driver.get_seat_id("Ann"), DEVICE_KEY)
    table.add_pack({"game": game, **PACK})
    portrait = images.sanitize_image(encode_image(make_plain_image()), "portrait").data
    upload_id = table.uploads.add_upload(ann, "portrait", portrait, "picture")
    driver.take_offer(
        min(table.vantage(ann).viewer.controlled_ids), "portrait", seat="Ann", picture=upload_id
    )
    table.say("Źdźbło is the traitor.", to=ann)
    table.roll("4d6kh3", ann)
    table.take("new-note", seat=ann, title="Suspects", text="*Everyone*", folder="Notes")
    table.take("end-evening")
    table.take("new-container", items="Odd idol x2")
    table.take("add-npc", line="Mara Voss, chandler")
    table.take("describe", "Mara Voss", secrets="A smuggler.")
    for _ in range(30):
        bots.take_random_step(driver)
    while not len(table.state.requests) > len(table.history.questions) == QUESTION_COUNT:
        while table.pending or not table.state.requests:
            bots.take_random_step(driver)
        for seat, actor, offer in list(bots.list_open_choices(driver, secondary=False)):
            if actor and offer.forecast and len(table.history.questions) < QUESTION_COUNT:
                with suppress(TablekeepError):
                    table.submit_choice(Choice(offer.id, actor, real=True), seat)
        if len(table.history.questions) < QUESTION_COUNT:
            bots.take_random_step(driver)
    return table


def main():
    tables = {game: create_played_table(game) for game in GAMES}
    tables |= {name: create_table() for name, create_table in SCRIPTED_TABLES.items()}
    unused_fields = list_unused_fields(World, (table.history.world for table in tables.values()))
    if unused_fields != EXPECTED_UNUSED_FIELDS:
        sys.exit(f"No table uses {unused_fields}. Extend `SCRIPTED_TABLES`.")
    (directory := FIXTURES_DIRECTORY / str(FORMAT_VERSION)).mkdir()
    for name, table in tables.items():
        with table:
            table.database.copy_to(directory / f"{name}.sqlite", "VACUUM")
            text = json.dumps(serialize_table(table), ensure_ascii=False)
            (directory / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
