"""Gear, weapons and armour."""

from typing import Annotated

from pydantic import Field

from tablekeep.games.arkana.content_models.effects import ArkanaEffect, Modifiers, Targeting
from tablekeep.games.arkana.content_models.values import (
    Coins,
    Enchantment,
    Feet,
    LightRadius,
    Pounds,
    Protection,
)
from tablekeep.rules.validation.field_types import Damage
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    LongText,
    Name,
    NamedModel,
)


class ArkanaItem(NamedModel):
    weight: Pounds = form_field(0, "Weight", "In pounds.", usual_range=(0, 500))
    cost: Coins = form_field(0, "Price", "In coins.", usual_range=(0, 10_000))
    treasure: bool = form_field(
        False, "Treasure", "It is found, and is not in a shop’s usual stock."
    )
    about: LongText = form_field("", "Description", "What players read about it.")


class ArkanaGear(Targeting, ArkanaItem):
    """Anything carried. With an effect, it has a Use button and is used up.

    A description such as “Heals 2d6” or “Deals 2d10 fire damage” is its effect if it has no other.
    """

    light: LightRadius = form_field(
        0,
        "Light radius",
        "The radius in feet that it lights, once it is lit.",
        usual_range=(0, 120),
    )
    burn_minutes: Annotated[int, Field(ge=0, le=10000)] = form_field(
        0, "Burns for", "Minutes of light until it is used up. 0 is for ever.", usual_range=(0, 600)
    )
    effect: ArkanaEffect | None = form_field(None, "Effect", "What using it does.")
    coats_weapon: bool = form_field(
        False,
        "Coats weapon",
        "It is a poison: the effect comes with the user’s next wounding hit.",
        is_advanced=True,
    )
    passive: Modifiers | None = form_field(
        None, "While carried", "Always at work.", is_advanced=True
    )


class ArkanaWeapon(ArkanaItem):
    """A weapon. A name such as “Long Sword +1” enchants it."""

    damage: Damage = form_field(REQUIRED, "Damage", "Dice of damage. A sword does 2d10.")
    skill: Name | None = form_field(None, "Skill", "If empty, the skill has the weapon’s name.")
    range: Feet = form_field(
        0, "Range", "In feet, for a missile weapon. 0 is melee.", usual_range=(0, 1_000)
    )
    enchantment: Enchantment | None = form_field(
        None,
        "Enchantment",
        "Each point is +5 to hit and +1 damage. If empty, the name’s +N counts.",
    )
    effect: ArkanaEffect | None = form_field(
        None, "On a wound", "What else a hit does, if it gets through armour."
    )

    @property
    def skill_name(self) -> str:
        return self.skill or self.name

    @property
    def referenced_names(self) -> tuple[str, ...]:
        return self.name, self.skill_name


class Armour(ArkanaItem):
    """A suit of armour. A name such as “Chain mail +1” enchants it."""

    protection: Protection = form_field(
        REQUIRED, "Protection", "Taken off each hit. Chain mail stops 4.", usual_range=(0, 30)
    )
    enchantment: Enchantment | None = form_field(
        None, "Enchantment", "Added to the protection. If empty, the name’s +N counts."
    )
    passive: Modifiers | None = form_field(None, "While worn", "Always at work.", is_advanced=True)


UNARMED = ArkanaWeapon(name="Bare hands", damage="1d6", skill="Brawling")
