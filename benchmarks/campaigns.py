"""Seeded tables in mid-campaign, at a typical size and at ten times that size."""

import itertools
from typing import NamedTuple

from tablekeep.files.documents import write_document
from tablekeep.table.model.action_records import Transaction
from tablekeep.table.model.log_entries import assign_entry_ids
from tests.support.bots import create_random_character
from tests.support.tables import TableDriver

GAMES = ("arple", "arkana", "apprentice")
PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed")
SECONDS_PER_WEEK = 7 * 24 * 60 * 60
PLAYED_TURN_COUNT = 30
LINES_PER_SESSION = 400


class CampaignSize(NamedTuple):
    fighter_count: int
    token_count: int
    map_width: int
    item_count: int
    session_count: int


TYPICAL_SIZE = CampaignSize(
    fighter_count=8, token_count=20, map_width=32, item_count=200, session_count=5
)
TENFOLD_SIZE = CampaignSize(
    fighter_count=50, token_count=200, map_width=100, item_count=2000, session_count=52
)
SIZES = TYPICAL_SIZE, TENFOLD_SIZE


def make_pack_text(game, item_count, name="Hoard"):
    """Return a pack of weapons, gear, skills and creatures or, for Apprentice, random tables."""

    def make_weapon(index):
        dice = {
            "damage": f"{1 + index % 3}d{4 + index % 5 * 2}+{index % 4}",
            "cost": 5 + index % 90,
        }
        return dice | ({"skill": "Sword", "attack": 1 + index % 4} if game == "arple" else {})

    factories = {
        "weapons": make_weapon,
        "gear": lambda index: {"cost": index % 40, "about": "Found at the back of a drawer."},
        "skills": lambda index: {"about": "Learned from an aunt."},
        "creatures": lambda index: {
            "npc": {"health": 5 + index % 40, "damage": make_weapon(index)["damage"]}
        },
    }
    if game == "apprentice":
        factories = {"tables": lambda index: {"entries": ["A frog.", "A fog.", f"{index} spoons."]}}
    pack = {
        kind: [
            {"name": f"{name} {kind} {index}", **make_item(index)}
            for index in range(item_count // len(factories))
        ]
        for kind, make_item in factories.items()
    }
    return write_document({"game": game, "name": name, **pack})


def create_campaign(game, size, path=None):
    """Return the driver of a table with a pack, a long log, a map, and a fight or challenge.

    Half of the fighters are random characters, and the rest come from the bestiary if the game
    has one. The other tokens are not in the fight. The current turn is that of one of Ann's
    characters.
    """
    driver = TableDriver(game, seed=size.fighter_count, path=path)
    table, bestiary = driver.table, list(driver.context.content.creatures)
    seats = itertools.cycle(map(driver.get_seat_id, PLAYERS))
    party = [create_random_character(driver, next(seats)) for _ in range(size.fighter_count // 2)]
    while len(driver.state.characters) < size.token_count:
        table.add(driver.rng.choice(bestiary or list(driver.context.content.characters)))
    character_ids = [character.id for character in driver.state.characters]
    pack = driver.upload_file(make_pack_text(game, size.item_count).encode())
    driver.take_offer(None, "add-pack", files=[pack])
    _create_map(driver, size.map_width, character_ids)
    if table.game.combat:
        driver.take_offer(None, "start-fight", fighters=character_ids[: size.fighter_count])
    else:
        for character_id in character_ids[size.fighter_count :]:
            driver.take_offer(character_id, "sit-out")
        driver.take_offer(None, "pose", name="The locked larder")
    _fill_log(driver, size.session_count, party[0])
    if table.game.combat and driver.state.fight.turn != party[0]:
        driver.take_offer(None, "give-turn", who=party[0])
    return driver


def find_typical_offer(driver, character_id):
    """Return an available attack or, in a game without fights, an attempt."""
    offers = driver.list_offers(character_id).values()
    return next(
        offer
        for offer in offers
        if offer.id.startswith(("attack:", "attempt:")) and not offer.refusal
    )


def take_offer(driver, character_id, offer):
    """Take `offer`, and give the first answer to every question that it asks."""
    driver.take_offer(character_id, offer)
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[0].value)


def _create_map(driver, map_width, character_ids):
    driver.take_offer(None, "new-scene", name="Field")
    driver.take_offer(None, "grid:field", width=map_width, height=map_width)
    driver.take_offer(
        None, "place:field", characters=character_ids, x=map_width // 4, y=map_width // 4
    )
    driver.take_offer(None, "lay-fog:field", left=map_width // 2)
    for _ in range(map_width // 4):
        x, y = (driver.rng.randrange(map_width - 5) for _ in "xy")
        driver.take_offer(None, "lift-fog:field", left=x, top=y, right=x + 4, bottom=y + 4)
        driver.take_offer(
            None, "draw:field", points=f"{x},{y} {x + 5},{y} {x + 5},{y + 5} {x},{y + 5}"
        )
    driver.take_offer(None, "show-scene:field")


def _fill_log(driver, session_count, default_actor_id):
    """Play and undo some turns, then repeat their log entries to fill one session a week."""
    table = driver.table
    for _ in range(PLAYED_TURN_COUNT):
        character_id = driver.state.fight.turn if table.game.combat else default_actor_id
        take_offer(driver, character_id, find_typical_offer(driver, character_id).id)
        driver.undo_action()
    played_entries = table.database.query_entries(table.vantage().viewer, PLAYED_TURN_COUNT * 3)
    lines = tuple(itertools.islice(itertools.cycle(played_entries), LINES_PER_SESSION))
    for week in range(1, session_count + 1):
        append_log_entries(table, lines, week * SECONDS_PER_WEEK)
    table.clock = lambda: session_count * SECONDS_PER_WEEK
    driver.take_offer(None, "close-scene:field")
    driver.take_offer(None, "show-scene:field")
    table.clock = lambda: (session_count + 1) * SECONDS_PER_WEEK


def append_log_entries(table, entries, timestamp):
    """Write `entries` in one journal row, which is much faster than playing them."""
    transaction_number = table.history.transaction_number + 1
    request = f"log-{transaction_number}"
    transaction = Transaction(
        kind="aside", entries=assign_entry_ids(entries, "gm", request, timestamp)
    )
    with table.database.open_transaction():
        table.database.append_transaction(transaction_number, "gm", request, timestamp, transaction)
    table.history = table.history.apply_transaction(transaction)
