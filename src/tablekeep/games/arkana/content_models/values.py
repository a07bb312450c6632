"""Attributes, the four arkana, and the bounded numbers of Arkana's files."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.models import (
    accept_names,
)

MAX_SCORE = 999
MAX_COINS = 10**9
MAX_ITEM_POUNDS = 100_000
MAX_CONDITION_TURNS = 999
MAX_LEVEL = 100
MAX_ENCHANTMENT = 9
DEFAULT_RACE = "Human"
STARTING_SKILL_PERCENTS = (50, 40, 30)

ATTRIBUTES = {
    "AGL": "Agility",
    "AWA": "Awareness",
    "DEX": "Dexterity",
    "HEA": "Health",
    "INT": "Intellect",
    "STR": "Strength",
    "WIL": "Willpower",
    "BEA": "Beauty",
    "CHA": "Charisma",
    "LUC": "Luck",
}
ASSIGNABLE_ATTRIBUTES = tuple(ATTRIBUTES)[:7]
ABBREVIATIONS_BY_NAME = {name: abbreviation for abbreviation, name in ATTRIBUTES.items()} | {
    "Intelligence": "INT"
}

ARKANA = {
    "Physical": "Bodies and objects: mend a wound, lend strength for a while, crumble a lock.",
    "Mental": "Minds and senses: paralyse, blind, cast an illusion, sharpen eyes or ears.",
    "Energy": "The forces of nature: blasts and lightning.",
    "Power": "The other three at once, and perhaps the mightiest: teleport, fly, make magic last.",
}
CASTING_SKILLS = {f"Cast Spells ({arkana})": arkana for arkana in ARKANA}

Bonus = Annotated[int, Field(ge=-100, le=100), accept_units("%")]
Feet = Annotated[int, Field(ge=0, le=10_000), accept_units("ft", "feet")]
Coins = Annotated[int, Field(ge=0, le=MAX_COINS), accept_units("coin", "coins")]
Protection = Annotated[int, Field(ge=0, le=100)]
Pounds = Annotated[
    float,
    Field(ge=0, le=MAX_ITEM_POUNDS, allow_inf_nan=False),
    accept_units("lb", "lbs", "pound", "pounds"),
    AfterValidator(lambda pounds: round(pounds, 2)),
]

_Attribute = Literal["AGL", "AWA", "DEX", "HEA", "INT", "STR", "WIL", "BEA", "CHA", "LUC"]
Attribute = Annotated[_Attribute, accept_names(*ATTRIBUTES)]
ArkanaName = Annotated[Literal["Physical", "Mental", "Energy", "Power"], accept_names(*ARKANA)]
LightRadius = Annotated[int, Field(ge=0, le=500), accept_units("ft", "feet")]
Enchantment = Annotated[int, Field(ge=0, le=MAX_ENCHANTMENT)]
