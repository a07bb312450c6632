"""The keys of an Arkana character or NPC file."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import pydantic

from tablekeep.games.arkana.content_models.effects import EffectKind
from tablekeep.games.arkana.content_models.values import (
    ABBREVIATIONS_BY_NAME,
    ARKANA,
    ATTRIBUTES,
    DEFAULT_RACE,
    MAX_CONDITION_TURNS,
    MAX_LEVEL,
    MAX_SCORE,
    Coins,
    Feet,
    Pounds,
    Protection,
)
from tablekeep.games.arkana.state import (
    MAX_ACTIONS,
    MAX_CAST_COUNT,
    MAX_INJURY_POINTS,
    MAX_ITEM_COUNT,
    MAX_LIST_ENTRIES,
    MAX_SKILLS,
    STARTING_COINS,
)
from tablekeep.rules.game import CharacterFile, TokenSize
from tablekeep.rules.tactics_editing import TacticsSpec
from tablekeep.rules.validation.field_types import Damage, accept_units
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import DocumentModel, LongText, Name, NamedModel, OneOrMany

DEFAULT_SCORES = dict.fromkeys(ATTRIBUTES, 45) | {"LUC": 50}

Score = Annotated[int, pydantic.Field(ge=1, le=MAX_SCORE)]
Percent = Annotated[int, pydantic.Field(ge=0, le=MAX_SCORE), accept_units("%")]
InjuryPoints = Annotated[int, pydantic.Field(ge=0, le=MAX_INJURY_POINTS)]


class ArkanaAttributesSpec(DocumentModel):
    key_aliases: ClassVar[Mapping[str, str]] = ABBREVIATIONS_BY_NAME

    AGL: Score = form_field(
        REQUIRED, "Agility", "AGL. An ordinary person has about 45.", usual_range=(1, 150)
    )
    AWA: Score = form_field(
        REQUIRED, "Awareness", "AWA. An ordinary person has about 45.", usual_range=(1, 150)
    )
    DEX: Score = form_field(
        REQUIRED, "Dexterity", "DEX. An ordinary person has about 45.", usual_range=(1, 150)
    )
    HEA: Score = form_field(
        REQUIRED, "Health", "HEA. An ordinary person has about 45.", usual_range=(1, 150)
    )
    INT: Score = form_field(
        REQUIRED, "Intellect", "INT. An ordinary person has about 45.", usual_range=(1, 150)
    )
    STR: Score = form_field(
        REQUIRED, "Strength", "STR. An ordinary person has about 45.", usual_range=(1, 150)
    )
    WIL: Score = form_field(
        REQUIRED, "Willpower", "WIL. An ordinary person has about 45.", usual_range=(1, 150)
    )
    BEA: Score = form_field(
        REQUIRED, "Beauty", "BEA. An ordinary person has about 45.", usual_range=(1, 150)
    )
    CHA: Score = form_field(
        REQUIRED, "Charisma", "CHA. An ordinary person has about 45.", usual_range=(1, 150)
    )
    LUC: Score = form_field(
        REQUIRED, "Luck", "LUC. An ordinary person has about 50.", usual_range=(1, 150)
    )


class ArkanaNpcStatsSpec(ArkanaAttributesSpec):
    """A stat line. Attributes are optional, and in one `health` means injury points."""

    key_aliases: ClassVar[Mapping[str, str]] = {
        **{
            name: abbreviation
            for name, abbreviation in ABBREVIATIONS_BY_NAME.items()
            if abbreviation != "HEA"
        },
        "ip": "injury-points",
        "health": "injury-points",
        "protection": "armour",
    }

    injury_points: Annotated[int, pydantic.Field(ge=1, le=MAX_INJURY_POINTS)] = form_field(
        REQUIRED, "Injury points", "The damage that it can take.", usual_range=(1, 500)
    )
    attack: Percent = form_field(
        40, "Attack chance", "Its percent chance to hit.", usual_range=(0, 150)
    )
    damage: Damage = form_field("2d10", "Damage", "Dice, such as 2d10.")
    armour: Protection = form_field(
        0, "Protection", "Taken off the damage of each hit.", usual_range=(0, 30)
    )
    actions: Annotated[int, pydantic.Field(ge=1, le=MAX_ACTIONS)] = form_field(
        1, "Actions", "How many it has in a turn.", usual_range=(1, 6)
    )
    range: Feet = form_field(
        0, "Range", "In feet. 0 if it only fights in melee.", usual_range=(0, 1000)
    )
    venom: Name | None = form_field(
        None,
        "Venom",
        "A poison, such as Spider venom, that comes with each wound.",
        choices_from="gear",
        is_advanced=True,
    )
    immune: Annotated[OneOrMany[EffectKind], pydantic.Field(max_length=10)] = form_field(
        (), "Immune to", "Kinds of effect that do nothing to it.", is_advanced=True
    )
    token_size: TokenSize | None = form_field(
        None, "Token size", "The token's width in squares.", is_advanced=True
    )
    AGL: Score = form_field(
        DEFAULT_SCORES["AGL"],
        "Agility",
        "AGL. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    AWA: Score = form_field(
        DEFAULT_SCORES["AWA"],
        "Awareness",
        "AWA. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    DEX: Score = form_field(
        DEFAULT_SCORES["DEX"],
        "Dexterity",
        "DEX. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    HEA: Score = form_field(
        DEFAULT_SCORES["HEA"],
        "Health",
        "HEA. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    INT: Score = form_field(
        DEFAULT_SCORES["INT"],
        "Intellect",
        "INT. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    STR: Score = form_field(
        DEFAULT_SCORES["STR"],
        "Strength",
        "STR. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    WIL: Score = form_field(
        DEFAULT_SCORES["WIL"],
        "Willpower",
        "WIL. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    BEA: Score = form_field(
        DEFAULT_SCORES["BEA"],
        "Beauty",
        "BEA. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    CHA: Score = form_field(
        DEFAULT_SCORES["CHA"],
        "Charisma",
        "CHA. An ordinary person has about 45.",
        usual_range=(1, 150),
    )
    LUC: Score = form_field(
        DEFAULT_SCORES["LUC"], "Luck", "LUC. An ordinary person has about 50.", usual_range=(1, 150)
    )


class ListEntrySpec(NamedModel):
    """An entry of a list, where a name alone will do."""

    @pydantic.model_validator(mode="wrap")
    @classmethod
    def _expand_bare_name(
        cls, raw_value: object, validate: pydantic.ValidatorFunctionWrapHandler
    ) -> Any:
        return validate({"name": raw_value} if isinstance(raw_value, str) else raw_value)


class InventoryEntrySpec(ListEntrySpec):
    """`weight` is that of one, and may be left out for anything that the content has."""

    weight: Pounds | None = None
    count: Annotated[int, pydantic.Field(ge=1, le=MAX_ITEM_COUNT)] = 1


class ConditionSpec(ListEntrySpec):
    """A `custom` condition need not be in the content."""

    custom: bool = False
    turns: Annotated[int, pydantic.Field(ge=1, le=MAX_CONDITION_TURNS)] | None = None


class ArkanaFile(CharacterFile):
    """The first of `weapons` is in hand. `injury-points` is how many are left, if not all.

    `injury-point-deficit` is a drop in the maximum that left them at 1, and offsets the next rise.
    `token-size` is the token's width in squares, and `lit` the torch or lantern that is burning.
    `burnt` has the minutes that each light has burnt, and `coating` the poison on the weapon.
    `spells` limits the listed spells that it casts. `casts` counts those since a night's rest.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {
        "weapon": "weapons",
        "gear": "carrying",
        "money": "coins",
        "ip": "injury-points",
    }

    attributes: ArkanaAttributesSpec | None = None
    npc: ArkanaNpcStatsSpec | None = None
    race: Name = form_field(
        DEFAULT_RACE,
        "Race",
        "It changes attributes and senses.",
        choices_from="races",
        is_advanced=True,
    )
    occupation: Name | None = None
    level: Annotated[int, pydantic.Field(ge=1, le=MAX_LEVEL)] = 1
    arkana: OneOrMany[Name] = ()
    spells: Annotated[OneOrMany[Name], pydantic.Field(max_length=MAX_LIST_ENTRIES)] = ()
    casts: Annotated[int, pydantic.Field(ge=0, le=MAX_CAST_COUNT)] = 0
    had_first_aid: bool = False
    coating: Name | None = None
    burnt: Annotated[
        dict[Name, Annotated[int, pydantic.Field(ge=0, le=10_000)]],
        pydantic.Field(max_length=MAX_LIST_ENTRIES),
    ] = pydantic.Field(default_factory=dict)
    skills: Annotated[dict[Name, Percent], pydantic.Field(max_length=MAX_SKILLS)] = pydantic.Field(
        default_factory=dict
    )
    weapons: Annotated[
        OneOrMany[InventoryEntrySpec], pydantic.Field(max_length=MAX_LIST_ENTRIES)
    ] = ()
    armour: InventoryEntrySpec | None = None
    carrying: Annotated[
        OneOrMany[InventoryEntrySpec], pydantic.Field(max_length=MAX_LIST_ENTRIES)
    ] = ()
    lit: Name | None = None
    token_size: TokenSize = 1
    coins: Coins = form_field(
        STARTING_COINS,
        "Coins",
        "The money that is carried.",
        usual_range=(0, 10_000),
        is_advanced=True,
    )
    injury_points: Annotated[int, pydantic.Field(ge=0)] | None = None
    injury_point_deficit: Annotated[int, pydantic.Field(ge=0, le=3 * MAX_INJURY_POINTS)] = 0
    accumulated_injury: InjuryPoints = 0
    lingering_injury: InjuryPoints = 0
    dead: bool = False
    conditions: Annotated[
        OneOrMany[ConditionSpec], pydantic.Field(max_length=MAX_LIST_ENTRIES)
    ] = ()
    extra_injury_points: InjuryPoints = 0
    extra_actions: Annotated[int, pydantic.Field(ge=0, le=MAX_ACTIONS)] = 0
    extra_arkana: Annotated[int, pydantic.Field(ge=0, le=len(ARKANA))] = 0
    skill_slots: Annotated[int, pydantic.Field(ge=0, le=MAX_SCORE)] = 0
    tactics: TacticsSpec = form_field(
        TacticsSpec, "Tactics", "How it fights on a map when it plays itself."
    )
    notes: LongText = ""
