"""Tables with a fogged or a walled map, and accessors for their views."""

import re

from tablekeep.table.views import table_view
from tests.support.tables import TableDriver

BRENNA, RAIDER = "samples/arple/brenna.yaml", "samples/arple/raider.yaml"


def create_crypt_driver(path=None):
    """Return a driver with a shown 20 by 10 map: Ann's Brenna at (2, 2), a raider at (15, 5).

    The right half is under fog. Bo has a seat and no character.
    """
    driver = TableDriver("arple", path=path)
    driver.brenna, driver.raider = (
        driver.add_character(BRENNA, seat="Ann"),
        driver.add_character(RAIDER),
    )
    driver.take_offer(None, "new-scene", name="Crypt", text="It is cold.", notes="A trap!")
    driver.take_offer(None, "grid:crypt", width=20, height=10)
    driver.take_offer(None, "lay-fog:crypt", left=10)
    driver.take_offer(driver.brenna, "move-token:crypt", x=2, y=2)
    driver.take_offer(driver.raider, "move-token:crypt", x=15, y=5)
    driver.take_offer(None, "show-scene:crypt")
    driver.get_seat_id("Bo")
    return driver


def build_view(driver, seat=None, **subscription):
    return table_view.build_view(
        driver.table, driver.get_seat_id(seat), table_view.Subscription(**subscription)
    )


def get_token_squares(driver, seat=None, **subscription):
    map_view = build_view(driver, seat, **subscription).map
    return map_view.tokens if map_view else {}


def create_dungeon_driver(path=None, game="arple"):
    """Return a driver with a shown 20 by 10 map of three rooms, with Ann's character at (2, 2).

    The hall, from (1, 1) to (7, 7), has a door at (7, 3)-(7, 4) to the guardroom, which ends at
    (13, 7). The guardroom has a secret door at (13, 5)-(13, 6) to the vault, which ends at (18, 7).
    """
    driver = TableDriver(game, path=path)
    driver.take_offer(None, "ready-made", seat="Ann")
    driver.hero = driver.state.characters[0].id
    driver.table.add_scene("Keep")
    driver.take_offer(None, "grid:keep", width=20, height=10)
    for corners in "1,1 7,7", "7,1 13,7", "13,1 18,7":
        driver.take_offer(None, "add-room:keep", points=corners)
    driver.take_offer(None, "add-door:keep", at="7.1,3.4")
    driver.take_offer(None, "add-door:keep", at="13,5.5", secret=True)
    driver.take_offer(driver.hero, "move-token:keep", x=2, y=2)
    driver.take_offer(None, "show-scene:keep")
    driver.door, driver.secret_door = (door.id for door in driver.table.vantage().scene.doors)
    return driver


def add_monster(driver, name, x, y, **values):
    """Add an NPC that appears on sight, unless `values` say otherwise, and return its id."""
    line = f"{name}:{driver.table.game.npc_example.partition(':')[2]}"
    (character_id,) = driver.table.add(line, **{"on_sight": True, **values})
    driver.take_offer(character_id, "move-token", x=x, y=y)
    return character_id


def get_sight_level(map_view, x, y):
    """Return "unseen", "remembered" or "visible" for a point, decoded as the client does."""
    sight = map_view.sight
    side = sight.region_squares * sight.cells_per_square
    (column, cell_x), (row, cell_y) = (
        divmod(int(value * sight.cells_per_square), side) for value in (x, y)
    )
    runs = re.findall(r"(\D)(\d+)", sight.regions.get(f"{column},{row}", f"u{side * side}"))
    cells = "".join(letter * int(count) for letter, count in runs)
    return {"u": "unseen", "r": "remembered", "v": "visible"}[cells[cell_y * side + cell_x]]


def list_walls(map_view):
    """Return the view's walls as sorted `(start, end, kind)` tuples."""
    walls = (wall for group in map_view.walls.values() for wall in group)
    return sorted((*sorted((wall.start, wall.end)), wall.kind) for wall in walls)
