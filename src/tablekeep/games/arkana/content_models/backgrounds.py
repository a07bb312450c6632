"""Races, skills, occupations and levels."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from tablekeep.games.arkana.content_models.values import (
    ABBREVIATIONS_BY_NAME,
    DEFAULT_RACE,
    MAX_LEVEL,
    ArkanaName,
    Attribute,
    Bonus,
    Feet,
)
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    LongText,
    Name,
    NamedModel,
    OneOrMany,
)


class AttributeModifiers(DocumentModel):
    key_aliases: ClassVar[Mapping[str, str]] = ABBREVIATIONS_BY_NAME

    AGL: Bonus = form_field(0, "Agility", "Added to AGL.", usual_range=(-30, 30))
    AWA: Bonus = form_field(0, "Awareness", "Added to AWA.", usual_range=(-30, 30))
    DEX: Bonus = form_field(0, "Dexterity", "Added to DEX.", usual_range=(-30, 30))
    HEA: Bonus = form_field(0, "Health", "Added to HEA.", usual_range=(-30, 30))
    INT: Bonus = form_field(0, "Intellect", "Added to INT.", usual_range=(-30, 30))
    STR: Bonus = form_field(0, "Strength", "Added to STR.", usual_range=(-30, 30))
    WIL: Bonus = form_field(0, "Willpower", "Added to WIL.", usual_range=(-30, 30))
    BEA: Bonus = form_field(0, "Beauty", "Added to BEA.", usual_range=(-30, 30))
    CHA: Bonus = form_field(0, "Charisma", "Added to CHA.", usual_range=(-30, 30))
    LUC: Bonus = form_field(0, "Luck", "Added to LUC.", usual_range=(-30, 30))


class Race(NamedModel):
    """A people that a character can belong to."""

    key_aliases: ClassVar[Mapping[str, str]] = {"attributes": "modifiers", "taste": "smell"}

    modifiers: AttributeModifiers = form_field(
        AttributeModifiers, "Attribute modifiers", "Added to the rolled attributes."
    )
    day_vision: Feet = form_field(
        120, "Day vision", "In feet: how much of the map the GM need draw.", usual_range=(0, 1_000)
    )
    night_vision: Feet = form_field(
        30, "Night vision", "In feet, by moon or stars.", usual_range=(0, 1_000)
    )
    hearing: Bonus = form_field(
        0, "Hearing bonus", "Added to the percent chance to hear something.", usual_range=(-50, 50)
    )
    smell: Bonus = form_field(
        0,
        "Smell and taste bonus",
        "Added to the percent chance to smell or taste something.",
        usual_range=(-50, 50),
    )
    about: LongText = form_field("", "Description", "What players read about it.")

    @property
    def referenced_names(self) -> tuple[str, ...]:
        return ("" if self.name == DEFAULT_RACE else self.name,)


class ArkanaSkill(NamedModel):
    """A suggestion for the builder. A character may have a skill of any name."""

    about: LongText = form_field("", "Description", "What players read about it.")


class Occupation(NamedModel):
    """A package of starting skills and gear. The gear is paid for from the starting coins."""

    skills: Annotated[OneOrMany[Name], Field(min_length=1, max_length=3)] = form_field(
        REQUIRED, "Skills", "Up to three, which start at 50, 40 and 30."
    )
    gear: Annotated[OneOrMany[Name], Field(max_length=30)] = form_field(
        (), "Gear", "Weapons, armour and gear. The first weapon is in hand."
    )
    arkana: ArkanaName | None = form_field(None, "Arkana", "The arkana of a magical occupation.")
    attributes: Annotated[OneOrMany[Attribute], Field(max_length=7)] = form_field(
        (),
        "Best attributes",
        "Where Surprise me places the highest rolls, such as HEA and then DEX.",
    )
    about: LongText = form_field("", "Description", "What players read about it.")


class Level(NamedModel):
    """What a character gains on reaching a level."""

    number: Annotated[int, Field(ge=2, le=MAX_LEVEL)] = form_field(
        REQUIRED, "Level number", "Everyone starts at 1."
    )
    skill_slots: Annotated[int, Field(ge=0, le=20)] = form_field(
        3, "Skill slots", "Skill slots gained."
    )
    injury_points: bool = form_field(False, "Injury points rise", "By 1d10 + HEA ÷ 10.")
    actions: Annotated[int, Field(ge=0, le=2)] = form_field(0, "Actions", "Actions a round gained.")
