"""The models of an effect in a pack or a character file. Their docstrings are shown to users."""

from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from tablekeep.games.arple.effect_model import RESISTANCE_PREFIX, Effect, ModifierAmounts
from tablekeep.rules.fields import Option
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.field_types import Damage, accept_units
from tablekeep.rules.validation.form_hints import form_field
from tablekeep.rules.validation.models import DocumentModel, Name, OneOrMany, accept_names
from tablekeep.rules.words import normalize_name

MAX_MODIFIER = 20
MAX_EFFECT_DAYS = 3650

Amount = Annotated[int, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER), accept_units()]
SaveAttribute = Literal["strength", "intelligence", "dexterity", "charisma", "composure"]

SPELL_EFFECT_OPTIONS = (
    Option("story", "Whatever the GM narrates"),
    Option("damage", "Damage"),
    Option("healing", "Healing"),
    Option("lasting", "A condition or modifiers"),
    Option("sleep", "Out of action, as by sleep"),
    Option("cure", "End a condition"),
    Option("raise", "Raise the dead"),
)


class EffectModifiers(DocumentModel):
    """What is added to rolls and numbers for as long as an effect or a condition lasts."""

    dice: Amount = form_field(0, "All rolls", "Melee dice, tests, shots and spells.")
    attack: Amount = form_field(0, "Attack", "Attack dice in melee.")
    defence: Amount = form_field(0, "Defence", "Defence dice in melee.")
    damage: Amount = form_field(0, "Damage", "Added to melee damage.")
    armour: Amount = form_field(0, "Armour", "Added to any armour that is worn.")
    missile: Amount = form_field(0, "Missile", "Added to the roll to hit.")
    dodge: Amount = form_field(0, "Dodge", "Added to the roll against a missile.")
    tests: Amount = form_field(
        0, "Tests", "Dice in skill tests, and the target of attribute tests."
    )
    casting: Amount = form_field(0, "Casting", "Added to the roll to cast a spell.")
    light: Annotated[int, Field(ge=0, le=MAX_MODIFIER)] = form_field(
        0, "Light", "The radius of the light that they give, in squares."
    )
    strength: Amount = form_field(0, "Strength", "It does not change health.")
    intelligence: Amount = form_field(0, "Intelligence", "Added to the score.")
    dexterity: Amount = form_field(0, "Dexterity", "Added to the score.")
    charisma: Amount = form_field(0, "Charisma", "Added to the score.")
    composure: Amount = form_field(0, "Composure", "Added to the score.")
    skills: dict[Name, Amount] = form_field(
        dict, "Skills", "Dice in tests of these skills.", choices_from="skills"
    )
    resist: dict[Name, Amount] = form_field(
        dict, "Resistance", "Taken off damage of these kinds, such as fire or magic."
    )

    @cached_property
    def amounts(self) -> ModifierAmounts:
        amounts = {normalize_name(skill): amount for skill, amount in self.skills.items()}
        amounts |= {
            RESISTANCE_PREFIX + normalize_name(kind): amount for kind, amount in self.resist.items()
        }
        amounts |= {name: getattr(self, name) for name in EFFECT_STATS}
        return tuple(sorted((key, amount) for key, amount in amounts.items() if amount))


EFFECT_STATS = tuple(
    name for name in EffectModifiers.model_fields if name not in ("skills", "resist")
)


class EffectSpec(DocumentModel):
    """What something does to a character. Give any of these together.

    A condition, modifiers and damage per turn last for `rounds` or `days`, or until removed.
    """

    damage: Damage | None = form_field(None, "Damage", "Dice or a number.")
    kind: Name | None = form_field(
        None, "Kind of damage", "Such as fire or poison, for resistance."
    )
    magical: bool = form_field(False, "Magical", "Resistance to magic counts.")
    armour_applies: bool = form_field(False, "Armour counts", "Armour is taken off the damage.")
    healing: Damage | None = form_field(None, "Healing", "Health restored.")
    mana: Damage | None = form_field(None, "Mana", "Mana restored.")
    cures: OneOrMany[Name] = form_field((), "Cures", "Conditions that it removes.")
    save: Annotated[SaveAttribute, accept_names(*get_args(SaveAttribute))] | None = form_field(
        None, "Saving test", "Passing a test of this attribute avoids it all."
    )
    condition: Name | None = form_field(None, "Condition", "Such as Stunned, or one from a pack.")
    modifiers: Deferred[EffectModifiers] = form_field(
        EffectModifiers, "Modifiers", "While it lasts."
    )
    damage_per_turn: Damage | None = form_field(
        None, "Damage each turn", "Taken as each of the victim’s turns begins."
    )
    rounds: Damage | None = form_field(None, "Lasts, in rounds", "Dice or a number.")
    days: Annotated[int, Field(ge=0, le=MAX_EFFECT_DAYS)] = form_field(
        0, "Lasts, in days", "In place of rounds.", usual_range=(0, 28)
    )

    @model_validator(mode="after")
    def _validate_duration(self) -> Self:
        if self.rounds and self.days:
            raise ValueError("Give “rounds” or “days”, not both.")
        return self

    def build_effect(self, name: str) -> Effect:
        """Return the effect. `name` is its source, as the log and the bearer's card show it."""
        return Effect(
            name,
            damage=self.damage or "",
            kind=self.kind or "",
            magical=self.magical,
            armour_applies=self.armour_applies,
            healing=self.healing or "",
            mana=self.mana or "",
            cures=self.cures,
            save=self.save or "",
            condition=self.condition or "",
            modifiers=self.modifiers.amounts,
            damage_per_turn=self.damage_per_turn or "",
            rounds=self.rounds or "",
            days=self.days,
        )
