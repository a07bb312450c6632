"""The poison on a weapon, on ammunition or in a creature's attacks."""

from dataclasses import replace

from tablekeep.games.arple.content_models.items import Gear
from tablekeep.games.arple.mechanics.damage import Venom
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter


def build_venom(item: Gear | None) -> Venom | None:
    if item is None or item.poison is None:
        return None
    return Venom(item.poison, item.poison_turns, -item.poison_strength)


def find_venom(fighter: ArpleCharacter, context: ArpleContext, item_name: str) -> Venom | None:
    """Return the poison on the weapon or ammunition `item_name`, or a stat line's own."""
    name = fighter.stat_line.venom if fighter.stat_line else fighter.coatings.get(item_name)
    return build_venom(context.content.gear.get(name)) if name else None


def list_coatable_items(fighter: ArpleCharacter, context: ArpleContext) -> list[str]:
    """Return the carried blades and hollow ammunition that hold no dose, those in hand first."""
    content = context.content
    items = (
        *map(content.weapons.get, (*fighter.in_hand, *fighter.weapons)),
        *map(content.ammunition.get, fighter.ammunition),
    )
    names = dict.fromkeys(item.name for item in items if item and item.takes_poison)
    return [] if fighter.stat_line else [name for name in names if name not in fighter.coatings]


def remove_coating(fighter: ArpleCharacter, item_name: str) -> ArpleCharacter:
    if item_name not in fighter.coatings:
        return fighter
    coatings = {name: poison for name, poison in fighter.coatings.items() if name != item_name}
    return replace(fighter, coatings=coatings)
