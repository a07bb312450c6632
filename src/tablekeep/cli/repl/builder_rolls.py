"""The parts of making a character that ask nothing: required rolls, and random answers."""

from collections.abc import Mapping

from tablekeep.rules.fields import Value
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.table import Table
from tablekeep.table.model.log_entries import LogLine
from tablekeep.table.offers import character_builder


def take_prerequisite_offers(table: Table) -> list[LogLine]:
    """Take the offers that the builder requires first, such as rolls. Return their log lines."""
    lines = []
    while prerequisite := character_builder.run_builder(table.vantage(), {})[0].required_offer:
        lines += table.take(prerequisite.id)
    return lines


def generate_random_answers(table: Table) -> Mapping[str, Value]:
    return table.game.surprise(table.vantage().view_context, create_dice_source(table.random_face))
