"""Effects, conditions and spells."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from tablekeep.games.arkana.content_models.values import (
    MAX_CONDITION_TURNS,
    ArkanaName,
    Attribute,
    Bonus,
    Feet,
    LightRadius,
)
from tablekeep.rules.validation.field_types import Damage
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    LongText,
    Name,
    NamedModel,
    OneOrMany,
    accept_names,
)

_EffectKind = Literal["force", "fire", "cold", "lightning", "poison", "mind"]
EFFECT_KINDS: tuple[str, ...] = get_args(_EffectKind)
EffectKind = Annotated[_EffectKind, accept_names(*EFFECT_KINDS)]
_Special = Literal["dispel", "permanence", "teleport", "open-door"]
Special = Annotated[_Special, accept_names(*get_args(_Special))]


class ArkanaEffect(DocumentModel):
    """What a spell, a potion, a poison or an enchanted weapon does to one target."""

    key_aliases: ClassVar[Mapping[str, str]] = {"heals": "healing", "duration": "turns"}

    healing: Damage | None = form_field(None, "Healing", "Dice of injury points restored, as 2d6.")
    damage: Damage | None = form_field(None, "Damage", "Dice of damage, as 2d10.")
    kind: EffectKind = form_field(
        "force", "Kind", "A target that is immune to this kind ignores the whole effect."
    )
    ignores_armour: bool = form_field(
        False, "Ignores armour", "Protection does not come off the damage."
    )
    condition: Name | None = form_field(
        None, "Condition", "A condition that the target gains.", choices_from="conditions"
    )
    turns: Annotated[int, Field(ge=0, le=MAX_CONDITION_TURNS)] = form_field(
        3, "Turns", "How long the condition lasts. 0 is until it is removed.", usual_range=(0, 100)
    )
    cures: Annotated[OneOrMany[Name], Field(max_length=20)] = form_field(
        (), "Cures", "Conditions that the target loses.", choices_from="conditions"
    )
    save: Attribute | None = form_field(
        None,
        "Save",
        "The attribute that the target checks to escape the effect. Against a spell, an "
        "unwilling target checks WIL if this is empty.",
    )
    save_halves: bool = form_field(
        False, "A save halves the damage", "Otherwise a save avoids all of it.", is_advanced=True
    )
    special: Special | None = form_field(
        None,
        "Special",
        "Dispel ends magical conditions, permanence makes one last, teleport moves the user’s"
        " token within the range, and open-door opens the nearest door within it.",
        is_advanced=True,
    )

    @property
    def is_harmful(self) -> bool:
        return bool(self.damage or self.save)


class Modifiers(DocumentModel):
    """Changes to a character’s rolls and values."""

    modifier: Bonus = form_field(
        0, "To every check", "Attacks and saves included.", usual_range=(-50, 50)
    )
    attack: Bonus = form_field(
        0, "To attacks", "Added to the chance to hit.", usual_range=(-50, 50), is_advanced=True
    )
    damage: Bonus = form_field(
        0, "To damage", "Added to each hit with a weapon.", usual_range=(-50, 50), is_advanced=True
    )
    defence: Bonus = form_field(
        0,
        "Defence",
        "Taken off the chance of attacks on the bearer.",
        usual_range=(-50, 50),
        is_advanced=True,
    )
    protection: Bonus = form_field(
        0,
        "Protection",
        "Added to the armour’s protection.",
        usual_range=(-50, 50),
        is_advanced=True,
    )
    actions: Annotated[int, Field(ge=-3, le=3)] = form_field(
        0, "Actions", "Added to actions a round.", is_advanced=True
    )
    speed: Annotated[int, Field(ge=-1000, le=1000)] = form_field(
        0, "Speed", "Feet added to each pace.", usual_range=(-100, 100), is_advanced=True
    )
    attribute: Attribute | None = form_field(
        None, "Attribute", "An attribute that is changed.", is_advanced=True
    )
    attribute_bonus: Bonus = form_field(
        0,
        "Attribute bonus",
        "Added to that attribute. Injury points and aptitude stay as they are.",
        usual_range=(-50, 50),
        is_advanced=True,
    )
    skill: Name | None = form_field(
        None, "Skill", "A skill whose checks are changed.", is_advanced=True
    )
    skill_bonus: Bonus = form_field(
        0, "Skill bonus", "Added to checks of that skill.", usual_range=(-50, 50), is_advanced=True
    )
    hearing: Bonus = form_field(
        0,
        "Hearing bonus",
        "Added to the percent chance to hear something.",
        usual_range=(-50, 50),
        is_advanced=True,
    )
    night_vision: LightRadius = form_field(
        0, "Night vision", "Feet added to night vision.", usual_range=(0, 120), is_advanced=True
    )
    light: LightRadius = form_field(
        0,
        "Light radius",
        "Feet of light around the bearer.",
        usual_range=(0, 120),
        is_advanced=True,
    )
    immune: EffectKind | None = form_field(
        None, "Immune to", "Effects of this kind do nothing to the bearer.", is_advanced=True
    )


class ConditionDefinition(Modifiers, NamedModel):
    """A state that spells, items or the GM can put a character in."""

    helpless: bool = form_field(False, "Helpless", "The bearer loses every turn.")
    ends_on_damage: bool = form_field(False, "Ends on damage", "Any damage removes it.")
    magical: bool = form_field(False, "Magical", "It can be dispelled, or made permanent.")
    about: LongText = form_field("", "Description", "What players read about it.")


class Targeting(DocumentModel):
    range: Feet = form_field(0, "Range", "In feet. 0 is by touch.", usual_range=(0, 1_000))
    count: Annotated[int, Field(ge=1, le=20)] = form_field(
        1, "Most targets", "With a radius, this counts only without a map."
    )
    radius: LightRadius = form_field(
        0,
        "Radius",
        "On a map, everyone within this many feet of the target is affected.",
        usual_range=(0, 120),
    )
    self_only: bool = form_field(False, "Self only", "It has no other target.", is_advanced=True)


class ArkanaSpell(Targeting, NamedModel):
    """A listed spell. Anyone with its arkana and Cast Spells skill can cast it, with no ruling."""

    arkana: ArkanaName = form_field(REQUIRED, "Arkana", "The arkana that it belongs to.")
    modifier: Bonus = form_field(
        0, "To cast", "Added to the Cast Spells check.", usual_range=(-50, 50)
    )
    effect: ArkanaEffect = form_field(REQUIRED, "Effect", "What it does to each target.")
    about: LongText = form_field("", "Description", "What players read about it.")
