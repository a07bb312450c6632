"""Brewing: a day and a Medium test of Herbalism make one dose for each success."""

from dataclasses import replace

from tablekeep.games.arple.mechanics.checks import PreparedSkillCheck, prepare_skill_check
from tablekeep.games.arple.mechanics.inventory import add_item, count_items
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import MAX_ITEM_COUNT, ArpleCharacter

HERBALISM = "Herbalism"


def prepare_brewing(
    brewer: ArpleCharacter, context: ArpleContext, modifier: int = 0
) -> PreparedSkillCheck:
    return prepare_skill_check(brewer, context, HERBALISM, modifier=modifier)


def finish_brewing(
    brewer: ArpleCharacter, context: ArpleContext, dose_count: int
) -> ArpleCharacter:
    name, brewer = brewer.brewing, replace(brewer, brewing="")
    dose_count = min(dose_count, MAX_ITEM_COUNT - count_items(brewer)[name])
    return add_item(brewer, context.content, name, dose_count) if dose_count > 0 else brewer
