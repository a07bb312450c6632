"""Factories for small ARPLE character documents and tables."""

from tablekeep.files.characters import parse_character_lenient
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.arple import GAME
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tests.support.tables import TableDriver


def make_player_document(name="Hero", **keys):
    """Return a character document. Attributes default to 5, which gives 15 health."""
    attributes = {attribute: keys.pop(attribute, 5) for attribute in ATTRIBUTES}
    return {"name": name, "attributes": attributes, **keys}


def make_caster_document(name="Hero", traits=(), **keys):
    keys.setdefault("magic", {"aggressive": 3, "mana": 2})
    return make_player_document(name, traits=["Magically Gifted", *traits], **keys)


def create_driver(*documents, **options):
    """Return a table with a 200-point limit. `documents` go to the seats Ann, Bo and Cy."""
    driver = TableDriver("arple", options={"points": 200, **options})
    for document, seat in zip(documents, ("Ann", "Bo", "Cy"), strict=False):
        driver.add_character(document, seat=seat)
    return driver


def parse_character(source, **options):
    """Parse a document or a file's text leniently, so that the result includes errors."""
    is_text = isinstance(source, str)
    document = parse_document(source.encode()) if is_text else {"game": "arple", **source}
    return parse_character_lenient(document, GAME, build_rules_context(GAME, options))


def list_error_messages(source, **options):
    return [diagnostic.message for diagnostic in parse_character(source, **options).errors]


def get_probabilities(forecast):
    return {chance.label: chance.probability for chance in forecast.chances}


def pass_days(driver, days, faces=(), **values):
    """Pass `days` with scripted `faces`, and return the character whose id is "hero"."""
    driver.take_offer(None, "pass-days", faces=list(faces), days=days, **values)
    return driver.state["hero"]


def list_awaited_inputs(driver):
    return [
        (awaited.character_id, awaited.activity)
        for awaited in driver.table.game.stage(driver.get_view_context()).waiting
    ]
