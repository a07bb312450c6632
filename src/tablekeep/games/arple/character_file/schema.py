"""The keys of an ARPLE character file. A model's docstring is shown to users in the schema."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, get_args

from pydantic import BeforeValidator, Field, model_validator

from tablekeep.games.arple.content_models.houses import HOUSES, HouseName
from tablekeep.games.arple.content_models.magic import SpellSpec
from tablekeep.games.arple.content_models.modifiers import Modifiers
from tablekeep.games.arple.content_models.values import (
    ATTRIBUTE_ABBREVIATIONS,
    AttributeName,
    Bonus,
    DiceCount,
    Level,
    Money,
    Rating,
    Squares,
)
from tablekeep.games.arple.effect_schema import MAX_EFFECT_DAYS, EffectModifiers
from tablekeep.games.arple.state import (
    MAX_CHARACTER_LEVEL,
    MAX_HEALTH,
    MAX_ITEM_COUNT,
    MAX_MANA,
    MAX_SPELL_COUNT,
    MAX_WEAPON_COUNT,
    ShieldMode,
    Size,
    StandingOrders,
    StatLine,
)
from tablekeep.rules.dice_source import StandingOrder
from tablekeep.rules.game import CharacterFile, TokenSize
from tablekeep.rules.tactics_editing import TacticsSpec
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.field_types import MAX_DAMAGE, Damage
from tablekeep.rules.validation.form_hints import form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    LongText,
    Name,
    OneOrMany,
    accept_names,
    ensure_list,
)
from tablekeep.rules.words import find_name, normalize_name


def _parse_item_counts(raw_value: object) -> object:
    """Convert a mapping, list or single name to counts by name. A missing count is 1."""
    if isinstance(raw_value, dict):
        return {name: 1 if count is None else count for name, count in raw_value.items()}
    counts: dict[object, object] = {}
    for item in raw_value if isinstance(raw_value, list) else [raw_value]:
        for name, count in item.items() if isinstance(item, dict) else [(item, 1)]:
            if not isinstance(name, str) or name in counts:
                raise ValueError(
                    f"“{str(name)[:40]}” is repeated or is not a name. "
                    "List each item once, with its count, such as `Torch: 3`."
                )
            counts[name] = 1 if count is None else count
    return counts


def _parse_levels(raw_value: object) -> object:
    """Convert a mapping, or a list of mappings, to one mapping without null values."""
    if isinstance(raw_value, list) and all(isinstance(item, dict) for item in raw_value):
        raw_value = _parse_item_counts(raw_value)
    if isinstance(raw_value, dict):
        return {name: value for name, value in raw_value.items() if value is not None}
    return raw_value


Score = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=MAX_ITEM_COUNT)]
Mana = Annotated[int, Field(ge=0, le=MAX_MANA)]
ItemCounts = Annotated[dict[Name, Count], BeforeValidator(_parse_item_counts)]
Levels = Annotated[dict[Name, Level], BeforeValidator(_parse_levels)]
LevelChanges = Annotated[dict[Name, Bonus], BeforeValidator(_parse_levels)]
StandingOrderName = Annotated[StandingOrder, accept_names(*get_args(StandingOrder))]
SizeName = Annotated[Size, accept_names(*get_args(Size))]

MAX_CONDITION_TURNS = MAX_DAMAGE
"""A spell's duration is rolled under the same limit as its damage."""

_MULTI_WORD_FLAGS = ("ignores-armour", "no-vitals", "no-knock-out")
_DEFAULT_ORDERS, _DEFAULT_STATS = StandingOrders(), StatLine(1)


class AttributesSpec(DocumentModel):
    key_aliases: ClassVar[Mapping[str, str]] = ATTRIBUTE_ABBREVIATIONS

    strength: Score | None = form_field(
        None, "Strength", "An ordinary person has 5.", usual_range=(1, 10)
    )
    intelligence: Score | None = form_field(
        None, "Intelligence", "An ordinary person has 5.", usual_range=(1, 10)
    )
    dexterity: Score | None = form_field(
        None, "Dexterity", "An ordinary person has 5.", usual_range=(1, 10)
    )
    charisma: Score | None = form_field(
        None, "Charisma", "An ordinary person has 5.", usual_range=(1, 10)
    )
    composure: Score | None = form_field(
        None, "Composure", "An ordinary person has 5.", usual_range=(1, 10)
    )


class MagicSpec(DocumentModel):
    key_aliases: ClassVar[Mapping[str, str]] = {
        f"minor {kind}": kind for kind in ("passive", "aggressive", "creative")
    }

    passive: Bonus = 0
    aggressive: Bonus = 0
    creative: Bonus = 0
    major_passive: Bonus = 0
    major_aggressive: Bonus = 0
    major_creative: Bonus = 0
    mana: Annotated[int, Field(ge=-MAX_MANA, le=MAX_MANA)] = 0


class TraitEntry(DocumentModel):
    """`Frenzy`, `Specialisation: Sword`, or `Mutation: {detail: Claws, cost: 3}`.

    A cost that is `awaiting` has been proposed to the GM, and not yet agreed.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {
        "price": "cost",
        "harm": "detail",
        "against": "detail",
    }

    name: Name
    detail: Name | None = None
    cost: Annotated[int, Field(ge=0, le=100)] | None = None
    awaiting: bool = False
    lapsed: bool = False
    shown: bool = False
    modifiers: Deferred[Modifiers] | None = None
    natural_weapon: Damage | None = None
    concealed: bool = False

    @model_validator(mode="before")
    @classmethod
    def _expand_short_forms(cls, raw_value: object) -> object:
        if isinstance(raw_value, str):
            return {"name": raw_value}
        if isinstance(raw_value, dict) and len(raw_value) == 1:
            ((name, details),) = raw_value.items()
            if normalize_name(name) != "name":
                return {
                    "name": name,
                    **(details if isinstance(details, dict) else {"detail": details}),
                }
        return raw_value


class ConditionEntry(DocumentModel):
    """`Burning`, or `{name: Stunned, turns: 2}` for one with a duration or with what it carries."""

    name: Name
    turns: Annotated[int, Field(ge=1, le=MAX_CONDITION_TURNS)] | None = None
    days: Annotated[int, Field(ge=0, le=MAX_EFFECT_DAYS)] = 0
    permanent: bool = False
    modifiers: Deferred[EffectModifiers] = Field(default_factory=EffectModifiers)
    helpless: bool = False
    damage_per_turn: Damage | None = None
    kind: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        return raw_value if isinstance(raw_value, dict) else {"name": raw_value}


class SpellEntry(SpellSpec):
    """The name of a spell in a pack, or a spell of their own with its `house`."""

    house: Annotated[HouseName, accept_names(*HOUSES)] | None = None  # type: ignore[assignment]

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        return raw_value if isinstance(raw_value, dict) else {"name": raw_value}


class NpcStatsSpec(AttributesSpec):
    """An NPC's numbers. So that one line can hold it all, attributes and traits may go here too."""

    key_aliases: ClassVar[Mapping[str, str]] = {
        **ATTRIBUTE_ABBREVIATIONS,
        "hp": "health",
        "trait": "traits",
    }

    health: Annotated[int, Field(ge=1, le=MAX_HEALTH)] | None = form_field(
        None, "Health", "The damage that it can take.", usual_range=(1, 200)
    )
    attack: DiceCount = form_field(
        _DEFAULT_STATS.attack, "Attack dice", "Rolled when attacking in melee.", usual_range=(0, 12)
    )
    defence: DiceCount = form_field(
        _DEFAULT_STATS.defence,
        "Defence dice",
        "Rolled when defending in melee.",
        usual_range=(0, 12),
    )
    damage: Damage = form_field(_DEFAULT_STATS.damage, "Damage", "Dice of its blow, such as 1d6.")
    armour: Rating = form_field(
        _DEFAULT_STATS.armour,
        "Armour rating",
        "Taken off the damage of each hit.",
        usual_range=(0, 15),
    )
    ignores_armour: bool = form_field(
        _DEFAULT_STATS.ignores_armour, "Ignores armour", "Armour takes nothing off its damage."
    )
    missile: Bonus = form_field(
        _DEFAULT_STATS.missile,
        "Missile bonus",
        "Added to its rolls to hit with a missile.",
        usual_range=(-5, 10),
        is_advanced=True,
    )
    missile_damage: Damage | None = form_field(
        None, "Missile damage", "Dice, such as 1d6. Empty if it cannot shoot.", is_advanced=True
    )
    range: Squares = form_field(
        _DEFAULT_STATS.range, "Missile range", "In squares.", usual_range=(1, 100), is_advanced=True
    )
    silent: bool = form_field(
        False, "Silent missiles", "Shooting does not give it away.", is_advanced=True
    )
    venom: Name | None = form_field(
        None,
        "Venom",
        "The poison in its wounds, such as Spider Venom.",
        choices_from="gear",
        is_advanced=True,
    )
    no_vitals: bool = form_field(
        False, "No vitals", "A dagger cannot Backstab it.", is_advanced=True
    )
    no_knock_out: bool = form_field(
        False, "Cannot be knocked out", "By a sap or by Dirty Fighting.", is_advanced=True
    )
    size: SizeName | None = form_field(
        None, "Size", "Compared with a person, who is medium.", is_advanced=True
    )
    token_size: TokenSize | None = form_field(
        None, "Token size", "The token's width in squares.", is_advanced=True
    )
    traits: OneOrMany[TraitEntry] = form_field(
        (), "Traits", "Special abilities, such as Frenzy.", choices_from="traits", is_advanced=True
    )

    @model_validator(mode="before")
    @classmethod
    def _expand_flags(cls, raw_value: object) -> object:
        """In an NPC line, a flag such as `ignores armour` is parsed as a key and a value."""
        if isinstance(raw_value, dict):
            for key in list(raw_value):
                if flag := find_name(f"{key}{raw_value[key]}", _MULTI_WORD_FLAGS):
                    del raw_value[key]
                    raw_value[flag] = True
        return raw_value


class Advancement(DocumentModel):
    """How far each number has changed in play, and the traits that the GM has granted."""

    attributes: Deferred[AttributesSpec] = Field(default_factory=AttributesSpec)
    skills: LevelChanges = Field(default_factory=dict)
    magic: Deferred[MagicSpec] = Field(default_factory=MagicSpec)
    traits: OneOrMany[TraitEntry] = ()


class StandingOrdersSpec(DocumentModel):
    pick_weakness: StandingOrderName = _DEFAULT_ORDERS.pick_weakness
    knock_out: StandingOrderName = _DEFAULT_ORDERS.knock_out
    die_hard: StandingOrderName = _DEFAULT_ORDERS.die_hard
    frenzy: StandingOrderName = _DEFAULT_ORDERS.frenzy
    opening_shot: StandingOrderName = _DEFAULT_ORDERS.opening_shot


class StudySpec(DocumentModel):
    subject: Name
    instructor: Level = 0
    days: Annotated[int, Field(ge=0, le=6)] = 0
    waived: bool = False
    wounds: Annotated[int, Field(ge=0, le=2)] = 0


class TrainingSpec(DocumentModel):
    studies: OneOrMany[StudySpec] = ()
    attribute: AttributeName | None = None
    days: Annotated[int, Field(ge=0, le=27)] = 0
    waived: bool = False
    raised: OneOrMany[AttributeName] = ()
    former: dict[AttributeName, Annotated[int, Field(ge=1, le=10)]] = Field(default_factory=dict)
    failures: dict[Annotated[str, Field(max_length=90)], Count] = Field(default_factory=dict)


class UpkeepSpec(DocumentModel):
    withholding: bool = False
    owed: Money = 0
    days: Count = 0


class ArpleFile(CharacterFile):
    """`attributes`, `skills`, `magic` and `traits` are as they were bought with points.

    `health` and `mana` are what is left, if not full. `in-hand` is the first weapon unless given.
    `lodged` is the damage of each barbed arrow still in them, and `loosed` what they have thrown
    or shot and not yet gone to look for. `burning` is the damage of the fire that is on them.
    `health-deficit` is a drop in full health that left them at 1, and offsets the next rise.
    `token-size` is the token's width in squares, and `lit` the torch or lantern that is burning.
    `burnt` is the minutes that each has burnt, and `coatings` the poison on each weapon.
    """

    key_aliases: ClassVar[Mapping[str, str]] = {
        "weapon": "weapons",
        "trait": "traits",
        "ammo": "ammunition",
        "equipment": "gear",
    }

    level: Annotated[int, Field(ge=1, le=MAX_CHARACTER_LEVEL)] = 1
    age: Annotated[int, Field(ge=1, le=9999)] | None = None
    size: SizeName = "medium"
    token_size: TokenSize = 1
    npc: Deferred[NpcStatsSpec] | None = None
    attributes: Deferred[AttributesSpec] | None = None
    skills: Levels = form_field(dict, "Skills", "Levels in skills.", choices_from="skills")
    skill_attributes: dict[Name, AttributeName] = Field(default_factory=dict)
    traits: OneOrMany[TraitEntry] = ()
    magic: Deferred[MagicSpec] = Field(default_factory=MagicSpec)
    spells: Annotated[OneOrMany[Deferred[SpellEntry]], Field(max_length=MAX_SPELL_COUNT)] = (
        form_field(
            (), "Spells", "The spells that are known.", choices_from="spells", is_advanced=True
        )
    )
    weapons: OneOrMany[Name] = form_field(
        (), "Weapons", "The first in the list is in hand.", choices_from="weapons", is_advanced=True
    )
    in_hand: Annotated[tuple[Name, ...], BeforeValidator(ensure_list)] | None = None
    enchanted: LevelChanges = Field(default_factory=dict)
    ammunition: ItemCounts = Field(default_factory=dict)
    loaded: Name | None = None
    armour: Name | None = form_field(
        None, "Armour worn", "A suit of armour.", choices_from="armour", is_advanced=True
    )
    spiked: bool = False
    shield: Name | None = form_field(
        None, "Shield", "A shield that is carried.", choices_from="shields", is_advanced=True
    )
    shield_mode: Annotated[ShieldMode, accept_names(*get_args(ShieldMode))] = "armour"
    mounted: bool = False
    gear: ItemCounts = form_field(dict, "Gear", "How many are carried.", choices_from="gear")
    lit: Name | None = None
    burnt: ItemCounts = Field(default_factory=dict)
    coatings: dict[Name, Name] = Field(default_factory=dict)
    brewing: Name | None = None
    roll_modifiers: LevelChanges = Field(default_factory=dict)
    money: Money = form_field(0, "Money", "In P.", usual_range=(0, 10_000), is_advanced=True)
    health: Annotated[int, Field(ge=0)] | None = None
    health_deficit: Count = 0
    mana: Mana | None = None
    conditions: OneOrMany[Deferred[ConditionEntry]] = ()
    days_dead: Annotated[int, Field(ge=0)] = 0
    burning: Damage | None = None
    lodged: Annotated[OneOrMany[Damage], Field(max_length=MAX_WEAPON_COUNT)] = ()
    loosed: ItemCounts = Field(default_factory=dict)
    orders: Deferred[StandingOrdersSpec] = Field(default_factory=StandingOrdersSpec)
    tactics: Deferred[TacticsSpec] = form_field(
        TacticsSpec, "Tactics", "How it fights on a map when it plays itself."
    )
    advancement: Deferred[Advancement] = Field(default_factory=Advancement)
    training: Deferred[TrainingSpec] = Field(default_factory=TrainingSpec)
    dues: Deferred[UpkeepSpec] = Field(default_factory=UpkeepSpec)
    notes: LongText = ""
