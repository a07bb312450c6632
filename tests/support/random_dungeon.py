"""Random play among walls, doors and darkness."""

from tablekeep.table.engine.offer_registry import list_main_offers
from tests.support import bots
from tests.support.maps import add_monster, create_dungeon_driver

SECRET_NAME = "Lich"


def create_random_dungeon(game, seed):
    """Return a driver with two foes behind a door, and `SECRET_NAME` behind a secret one."""
    driver = create_dungeon_driver(game=game)
    driver.rng.seed(seed)
    driver.take_offer(None, "lighting:keep", lighting=("bright", "dim", "dark")[seed % 3])
    driver.take_offer(None, "add-light:keep", at="10,3", radius=3)
    for name, x, y in ("Guard", 10, 2), ("Hound", 12, 6), (SECRET_NAME, 14, 5):
        add_monster(driver, name, x, y)
    driver.setup_id = driver.table.history.undo_target.id
    return driver


def take_dungeon_step(driver):
    """Take one step, and return its kind."""
    table, rng = driver.table, driver.rng
    sample = rng.random()
    if table.pending:
        return bots.take_random_step(driver)
    if sample < 0.25:
        x, y = table.vantage().scene.tokens[driver.hero]
        x, y = min(12, max(1, x + rng.randint(-2, 4))), min(6, max(1, y + rng.randint(-2, 2)))
        driver.take_offer(driver.hero, "move-token", seat="Ann", x=x, y=y)
        return "move"
    if sample < 0.35:
        state = rng.choice(["open", "open", "closed"])
        driver.take_offer(None, "edit-door:keep", door=driver.door, state=state)
        return "door"
    if sample < 0.43 and table.history.undo_target.id > driver.setup_id:
        table.undo()
        if rng.random() < 0.5:
            table.redo()
        return "undo"
    offer_ids = {offer.id for offer in list_main_offers(table.vantage(), None)}
    for offer_id in "start-fight-in-sight", "run-npcs":
        if offer_id in offer_ids:
            table.take(offer_id)
            return offer_id
    choices = [c for c in bots.list_open_choices(driver, secondary=False) if c[1] == driver.hero]
    if not choices:
        return "none"
    seat, actor_id, offer = rng.choice(choices)
    table.take(offer.id, actor_id, seat=seat)
    return "act"
