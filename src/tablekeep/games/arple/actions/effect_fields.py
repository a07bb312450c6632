"""The input fields that define an effect or a spell, and the spell that their values give."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.effect_model import (
    AREA_HOUSE,
    MAX_SEVERITY,
    MAX_SPELL_DAYS,
    RAISING_HOUSE,
    Spell,
)
from tablekeep.games.arple.effect_schema import SPELL_EFFECT_OPTIONS
from tablekeep.games.arple.mechanics import conditions
from tablekeep.games.arple.mechanics.modifier_parser import parse_modifiers
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.combat.gm_effects import resolve_condition_name
from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    make_choice_field,
    make_options,
)
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.validation.field_types import validate_damage_dice
from tablekeep.rules.words import MAX_NAME_LENGTH

KIND = Field("text", "kind", "Kind of damage", "", help="Such as fire.", rule="Effects")
MODIFIERS = Field(
    "text",
    "modifiers",
    "Modifiers",
    "",
    help="Such as: attack +1, armour +2, Stealth −1, light 6, resist fire 3, or dice −1 for all.",
    rule="Effects",
)
SIZE = Field(
    "dice",
    "size",
    "Size of the effect",
    "",
    help="Dice or a number, in place of what the severity suggests.",
    rule="Spell effects",
    tucked=True,
)
_WISH = Field("text", "wish", "What should happen", "", help="Such as: the guard falls asleep.")
_SEVERITY = Field(
    "number",
    "severity",
    "Severity",
    1,
    low=1,
    high=MAX_SEVERITY,
    help="How unlikely the effect is. Your level is the most that you can reach.",
    rule="Severity and strain",
)
_AREA = Field(
    "toggle",
    "area",
    "Take in everyone within 1 square",
    False,
    help=f"{AREA_HOUSE} only. Walls stop it.",
    rule="Houses",
    tucked=True,
)
_DAYS = Field(
    "number",
    "days",
    "Days that it lasts",
    0,
    high=MAX_SPELL_DAYS,
    help=f"{RAISING_HOUSE} only. 0 is the longest.",
    rule="Houses",
    tucked=True,
)
_SPELL_CONDITIONS = (
    conditions.STUNNED,
    conditions.OUT_OF_ACTION,
    conditions.KNOCKED_DOWN,
    conditions.PINNED,
    conditions.BURNING,
    conditions.SPELLBOUND,
)


def resolve_condition(text: str, content: ArplePack) -> str:
    """Return the typed condition `text` in its known spelling, if it has one."""
    built_in_names = (*conditions.TEMPORARY_CONDITIONS, *conditions.ELIMINATING_CONDITIONS)
    return resolve_condition_name("", text, (*built_in_names, *content.conditions))


def validate_name(label: str, text: str) -> str:
    """Return `text`, which may be empty, if a file could hold it as a name."""
    if text and (len(text) > MAX_NAME_LENGTH or not any(map(str.isalnum, text))):
        raise InvalidChoiceError(
            f"{label}: Give a letter or a digit, and at most {MAX_NAME_LENGTH} characters. "
            f"The value has {len(text)}."
        )
    return text


def make_spell_fields(caster: ArpleCharacter, content: ArplePack) -> tuple[Field, ...]:
    """Return the fields that `parse_spell` reads, apart from the GM's `SIZE`."""
    return _make_caster_fields(caster.houses, caster.level == 1, content)


@cache_by_identity
def _make_caster_fields(
    levels: Mapping[str, int], is_first_level: bool, content: ArplePack
) -> tuple[Field, ...]:
    houses = (
        Option(house.name, f"{house.name} {levels.get(house.name, 0)}", house.description)
        for house in sorted(HOUSES.values(), key=lambda house: -levels.get(house.name, 0))
    )
    can_raise = bool(levels.get(RAISING_HOUSE))
    effects = (option for option in SPELL_EFFECT_OPTIONS if can_raise or option.value != "raise")
    return (
        _WISH,
        make_choice_field("house", "House", houses, rule="Houses"),
        replace(_SEVERITY, tucked=is_first_level),
        make_choice_field("effect", "Effect", effects, rule="Spell effects"),
        *_make_detail_fields(content),
        *((_AREA,) if levels.get(AREA_HOUSE) else ()),
        *((_DAYS,) if can_raise else ()),
    )


@cache_by_identity
def _make_detail_fields(content: ArplePack) -> tuple[Field, ...]:
    names = dict.fromkeys((*content.conditions, *_SPELL_CONDITIONS))
    condition = make_choice_field(
        "condition", "Condition to give or end", (Option("", "None"), *make_options(*names))
    )
    return tuple(replace(field, tucked=True) for field in (KIND, condition, MODIFIERS))


def parse_spell(
    content: ArplePack,
    wish: str,
    kind: str,
    modifiers: str,
    size: str = "",
    name: str = "",
    **values: Any,
) -> Spell:
    """Return the spell for the values of `make_spell_fields`. Raises `InvalidChoiceError`."""
    return Spell(
        name=validate_name("Name", name),
        about=wish,
        kind=validate_name(KIND.label, kind),
        modifiers=parse_modifiers(modifiers, content),
        size=validate_damage_dice(SIZE.label, size),
        **values,
    )
