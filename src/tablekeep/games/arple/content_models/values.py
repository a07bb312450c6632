"""Attributes, and the bounded numbers of ARPLE's files."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import (
    accept_names,
)
from tablekeep.rules.words import normalize_name

Attribute = Literal["strength", "intelligence", "dexterity", "charisma", "composure"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
ATTRIBUTE_ABBREVIATIONS = {name[:3]: name for name in ATTRIBUTES} | {"comp": "composure"}
MAX_MONEY = 10**9


def _expand_attribute_abbreviation(raw_value: object) -> object:
    return ATTRIBUTE_ABBREVIATIONS.get(normalize_name(str(raw_value)), raw_value)


AttributeName = Annotated[
    Attribute, accept_names(*ATTRIBUTES), BeforeValidator(_expand_attribute_abbreviation)
]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY), accept_units("p")]
Bonus = Annotated[int, Field(ge=-20, le=20), accept_units()]
Level = Annotated[int, Field(ge=0, le=5)]
DiceCount = Annotated[int, Field(ge=0, le=20)]
Rating = Annotated[int, Field(ge=0, le=100)]
Squares = Annotated[int, Field(ge=1, le=1000)]
