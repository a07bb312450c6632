"""Random tables, whose entries can roll dice and draw on other tables."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from tablekeep.dice import DiceError, parse
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import InvalidChoiceError, Option
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import LongText, NamedModel, OneOrMany, accept_names
from tablekeep.rules.words import format_unknown_name

MAX_EXPANSIONS = 100
"""The limit on the rolls and nested draws of one draw. It also ends a cycle of tables."""

ResultKind = Literal["text", "npc", "loot", "challenge"]

_PLACEHOLDER = re.compile(r"\[\[([^][]{1,200})]]")


class RandomTable(NamedModel):
    """A list to draw from at random."""

    entries: Annotated[OneOrMany[LongText], Field(min_length=1)] = form_field(
        REQUIRED,
        "Entries",
        "One to a line, each equally likely. In an entry, [[2d6]] is rolled, and [[Names]] is "
        "drawn from the table of that name.",
    )
    gives: Annotated[ResultKind, accept_names(*get_args(ResultKind))] = form_field(
        "text",
        "Result",
        "What a result can be put into play as.",
        options=(
            Option("text", "Only text"),
            Option("npc", "An NPC"),
            Option("loot", "A loot pile"),
            Option("challenge", "A challenge"),
        ),
    )


def draw_entry(
    dice: DiceSource,
    tables: Mapping[str, RandomTable],
    name: str,
    report_problem: Callable[[str], None] = lambda message: None,
) -> str:
    """Return a random entry of `tables[name]`, passed through `expand_entry`."""
    table = tables[name]
    return expand_entry(dice, tables, dice.pick(table.entries, table.name), report_problem)


def expand_entry(
    dice: DiceSource,
    tables: Mapping[str, RandomTable],
    entry: str,
    report_problem: Callable[[str], None] = lambda message: None,
) -> str:
    """Return `entry` with each `[[table]]` drawn and each `[[notation]]` rolled, recursively.

    A placeholder that is neither stays as written, and `report_problem` gets a message about it.
    Raises `InvalidChoiceError` after `MAX_EXPANSIONS` placeholders.
    """
    expansion_count = 0

    def expand_placeholder(match: re.Match[str]) -> str:
        nonlocal expansion_count
        expansion_count += 1
        text = match[1].strip()
        if expansion_count > MAX_EXPANSIONS:
            raise InvalidChoiceError(
                f"The draw passed its limit of {MAX_EXPANSIONS} rolls and tables at “{text}”. "
                "Check for tables that draw on each other."
            )
        if table := tables.get(text):
            return _PLACEHOLDER.sub(expand_placeholder, dice.pick(table.entries, table.name))
        try:
            parse(text)
        except DiceError:
            report_problem(format_unknown_name("table", text, tables))
            return match[0]
        return str(dice.roll(text, "a random table"))

    return _PLACEHOLDER.sub(expand_placeholder, entry)
