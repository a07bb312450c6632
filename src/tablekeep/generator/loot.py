"""Draws treasure from a game's random tables."""

from collections import Counter

from tablekeep.generator.brief import Brief
from tablekeep.rules.loot import parse_loot
from tablekeep.rules.quantities import split_name_and_count
from tablekeep.rules.validation.models import Document


def draw_loot(brief: Brief, purpose: str) -> Document:
    """Return a container's `items` and `money`, from the table for `purpose`."""
    inventory, counts = brief.game.inventory, Counter[str]()
    text = brief.grammar.draw_table(brief.common.tables[purpose])
    loot = parse_loot(text, inventory.wallet if inventory else None)
    for name, count in map(split_name_and_count, loot.item_texts):
        counts[name] += count
    # An entry such as "[[1d2-1]] x Torch" can give a count of 0.
    return {"items": dict(+counts), "money": loot.money}
