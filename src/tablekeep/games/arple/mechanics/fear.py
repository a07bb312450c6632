"""The test of fear: 2d6 against Composure, with panic or a faint on a failure."""

from typing import Literal

from tablekeep.games.arple.mechanics.checks import compute_attribute_target
from tablekeep.games.arple.mechanics.derived_stats import ItemizedTotal
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, CheckModifiers
from tablekeep.rules.dice_source import DiceSource

FearOutcome = Literal["steady", "panic", "faint"]

FEAR_PURPOSE = "test of fear"
FEAR_ROUNDS = "1d4"
FAINT_MARGIN = 5


def compute_fear_target(
    character: ArpleCharacter, context: ArpleContext, modifier: int
) -> ItemizedTotal:
    modifiers = CheckModifiers(modifier=modifier, harm="fear")
    return compute_attribute_target(character, context, "composure", modifiers)


def roll_fear(dice: DiceSource, target: int) -> FearOutcome:
    def classify_total(total: int) -> FearOutcome:
        if total <= target:
            return "steady"
        return "faint" if total - target >= FAINT_MARGIN else "panic"

    return dice.roll_and_classify("2d6", FEAR_PURPOSE, classify_total)
