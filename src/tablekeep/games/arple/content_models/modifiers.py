"""The bonuses that a trait or an item gives."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from tablekeep.games.arple.content_models.values import ATTRIBUTE_ABBREVIATIONS, Bonus
from tablekeep.rules.validation.field_types import accept_units
from tablekeep.rules.validation.form_hints import form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    Name,
)
from tablekeep.rules.words import normalize_name


class Modifiers(DocumentModel):
    """What a trait or an item adds: to dice, damage, armour, health, the missile roll, attributes,
    and the dice of tests of `skills`."""

    key_aliases: ClassVar[Mapping[str, str]] = ATTRIBUTE_ABBREVIATIONS

    attack: Bonus = form_field(
        0, "Attack dice", "Added to attack dice in melee.", usual_range=(-5, 5)
    )
    defence: Bonus = form_field(
        0, "Defence dice", "Added to defence dice in melee.", usual_range=(-5, 5)
    )
    damage: Bonus = form_field(0, "Damage", "Added to damage dealt.", usual_range=(-10, 10))
    armour: Bonus = form_field(0, "Armour", "Added to the armour rating.", usual_range=(-10, 10))
    health: Annotated[int, Field(ge=-100, le=100), accept_units()] = form_field(
        0, "Health", "Added to full health.", usual_range=(-20, 20)
    )
    missile: Bonus = form_field(
        0, "Missile roll", "Added to rolls to hit with a missile.", usual_range=(-5, 5)
    )
    strength: Bonus = form_field(0, "Strength", "Added to Strength.", usual_range=(-5, 5))
    intelligence: Bonus = form_field(
        0, "Intelligence", "Added to Intelligence.", usual_range=(-5, 5)
    )
    dexterity: Bonus = form_field(0, "Dexterity", "Added to Dexterity.", usual_range=(-5, 5))
    charisma: Bonus = form_field(0, "Charisma", "Added to Charisma.", usual_range=(-5, 5))
    composure: Bonus = form_field(0, "Composure", "Added to Composure.", usual_range=(-5, 5))
    skills: dict[Name, Bonus] = form_field(
        dict,
        "Skills",
        "Dice added to tests of a skill.",
        usual_range=(-5, 5),
        choices_from="skills",
    )

    @cached_property
    def amounts(self) -> dict[str, int]:
        """The non-zero modifiers, keyed by the normalised name of the modified value."""
        stat_amounts = {name: getattr(self, name) for name in MODIFIABLE_STATS}
        skill_amounts = {normalize_name(skill): amount for skill, amount in self.skills.items()}
        return {name: amount for name, amount in (skill_amounts | stat_amounts).items() if amount}


MODIFIABLE_STATS = tuple(name for name in Modifiers.model_fields if name != "skills")
