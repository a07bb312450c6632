"""Conditions, spells and mishaps."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from tablekeep.games.arple.content_models.houses import HOUSES, HouseName
from tablekeep.games.arple.effect_model import (
    MAX_SEVERITY,
    MAX_SPELL_DAYS,
    Spell,
    SpellEffectType,
)
from tablekeep.games.arple.effect_schema import SPELL_EFFECT_OPTIONS, EffectModifiers, EffectSpec
from tablekeep.rules.fields import Option
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.field_types import Damage
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    LongText,
    Name,
    NamedModel,
    accept_names,
)


class ArpleCondition(NamedModel):
    """A condition for the GM to give. What it carries applies for as long as it lasts."""

    modifiers: Deferred[EffectModifiers] = form_field(
        EffectModifiers, "Modifiers", "Added to its bearer."
    )
    helpless: bool = form_field(False, "Helpless", "Its bearer loses turns and cannot defend.")
    damage_per_turn: Damage | None = form_field(
        None, "Damage each turn", "Taken as each of its bearer’s turns begins."
    )
    kind: Name | None = form_field(None, "Kind of damage", "Such as poison, for resistance.")
    about: LongText = form_field("", "Description", "What players read about it.")


class SpellSpec(NamedModel):
    """A spell that a caster can save. Its house and severity give its size and duration."""

    house: Annotated[HouseName, accept_names(*HOUSES)] = form_field(
        REQUIRED,
        "House",
        "It decides when the spell takes effect, and for how long.",
        options=tuple(Option(name, name) for name in HOUSES),
    )
    severity: Annotated[int, Field(ge=1, le=MAX_SEVERITY)] = form_field(
        1, "Severity", "It is also the lowest character level that can cast it."
    )
    effect: Annotated[SpellEffectType, accept_names(*get_args(SpellEffectType))] = form_field(
        "story", "Effect", "What it does at the table.", options=SPELL_EFFECT_OPTIONS
    )
    kind: Name | None = form_field(None, "Kind of damage", "Such as fire, for resistance.")
    condition: Name | None = form_field(None, "Condition", "The one that it gives, or cures.")
    modifiers: Deferred[EffectModifiers] = form_field(
        EffectModifiers, "Modifiers", "While it lasts."
    )
    size: Damage | None = form_field(
        None, "Size", "Damage, healing or rounds, in place of the usual dice.", is_advanced=True
    )
    area: bool = form_field(False, "Area", "Major Aggressive only: all within 1 square of a point.")
    days: Annotated[int, Field(ge=0, le=MAX_SPELL_DAYS)] = form_field(
        0, "Days", "Major Creative only. 0 is the longest.", is_advanced=True
    )
    about: LongText = form_field("", "Description", "Read aloud when it is cast.")

    @cached_property
    def spell(self) -> Spell:
        return Spell(
            self.house,
            self.name,
            self.about,
            self.severity,
            self.effect,
            self.kind or "",
            self.condition or "",
            self.modifiers.amounts,
            self.size or "",
            self.area,
            self.days,
        )


MishapVictims = Literal["caster", "target", "nearby", "bystander"]


class Mishap(NamedModel):
    """What a broken thread does. An entry of a mishap table names it before a colon."""

    victims: Annotated[MishapVictims, accept_names(*get_args(MishapVictims))] = form_field(
        "caster",
        "Who suffers",
        "The GM can choose others.",
        options=(
            Option("caster", "The caster"),
            Option("target", "The spell’s target"),
            Option("nearby", "The caster, and all within 2 squares"),
            Option("bystander", "One of the caster’s side"),
        ),
    )
    effect: Deferred[EffectSpec] = form_field(EffectSpec, "Effect", "What happens to them.")
