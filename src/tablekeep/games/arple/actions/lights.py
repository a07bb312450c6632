"""Connects ARPLE's torches and lanterns to the shared rules for carried lights."""

from collections.abc import Iterator

from tablekeep.games.arple.mechanics.conditions import is_out
from tablekeep.games.arple.mechanics.inventory import remove_item
from tablekeep.games.arple.mechanics.positioning import get_light_radii
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules import carried_light
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import find_name

RULES = ("Light and sight",)


def _get_burn_minutes(name: str, context: ArpleContext) -> int:
    item = context.content.gear.get(name)
    return item.burn_minutes if item else 0


def _remove_light(bearer: ArpleCharacter, name: str) -> ArpleCharacter:
    return remove_item(bearer, find_name(name, bearer.gear) or name)


LIGHT_TIMER = carried_light.LightTimer(_get_burn_minutes, _remove_light, RULES)


def list_light_offers(actor: ArpleCharacter, context: ArpleContext) -> Iterator[Offer]:
    item_names = () if is_out(actor) else get_light_radii(actor, context)
    return carried_light.list_light_offers(actor, item_names, RULES)
