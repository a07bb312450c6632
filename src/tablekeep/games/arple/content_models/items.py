"""Gear, weapons, armour, shields and ammunition, and their enchanted variants."""

import re
from functools import cached_property
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from tablekeep.games.arple.content_models.modifiers import Modifiers
from tablekeep.games.arple.content_models.values import (
    MAX_MONEY,
    Bonus,
    DiceCount,
    Level,
    Money,
    Rating,
    Squares,
)
from tablekeep.games.arple.effect_model import (
    Effect,
)
from tablekeep.games.arple.effect_schema import EffectSpec
from tablekeep.games.arple.effect_text import parse_effect
from tablekeep.rules.content import Catalogue
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.field_types import Damage
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import (
    DocumentModel,
    LongText,
    Name,
    NamedModel,
)
from tablekeep.rules.words import normalize_name

_ENCHANTMENT_PATTERN = re.compile(
    r"(?P<name>[^+]*[^+ ]) ?\+ ?(?P<suffix>[1-9])|\+(?P<prefix>[1-9]) (?P<after>[^+]+)"
)


class Item(NamedModel):
    cost: Money = form_field(0, "Price", "In P.", usual_range=(0, 10_000))
    treasure: bool = form_field(
        False, "Treasure", "Found or awarded, and never in a shop’s ordinary stock."
    )
    about: LongText = form_field("", "Description", "What players read about it.")
    modifiers: Deferred[Modifiers] = form_field(
        Modifiers,
        "Bonuses",
        "They apply while gear is carried, armour is worn or a weapon is in hand.",
        is_advanced=True,
    )

    @model_validator(mode="after")
    def _reject_health_modifier(self) -> Self:
        if self.modifiers.health:
            raise ValueError("An item cannot change full health. Give it “armour” instead.")
        return self


def split_enchantment(name: str) -> tuple[str, int]:
    """Split "Club +1" or "+1 Club" into `("Club", 1)`. For any other name the bonus is 0."""
    if "+" in name and (match := _ENCHANTMENT_PATTERN.fullmatch(name)):
        return match["name"] or match["after"], int(match["suffix"] or match["prefix"])
    return name, 0


class Enchantable(Item):
    magic: Bonus = form_field(
        0,
        "Magic bonus",
        "Added to damage and a missile’s roll, or to armour. A name that ends in +1 fills it in.",
        usual_range=(-5, 5),
    )

    def apply_enchantment(self, bonus: int) -> Self:
        """Return the variant called "NAME +`bonus`"."""
        changes = {
            "name": f"{self.name} +{bonus}",
            "magic": self.magic + bonus,
            "cost": min(MAX_MONEY, self.cost + self.enchantment_cost * bonus**2),
            "treasure": True,
        }
        return self.model_copy(update=changes)

    @property
    def enchantment_cost(self) -> int:
        """What a bonus of +1 adds to the price. It grows with the square of the bonus."""
        return 300


E = TypeVar("E", bound=Enchantable, covariant=True)


class ArmsCatalogue(Catalogue[E]):
    """A catalogue that also finds the unlisted variant "NAME +N" of each of its items."""

    def __getitem__(self, name: str) -> E:
        try:
            return super().__getitem__(name)
        except KeyError:
            base_name, bonus = split_enchantment(name)
            if not bonus:
                raise
            return super().__getitem__(base_name).apply_enchantment(bonus)

    def find_name(self, text: str) -> str | None:
        item = self.get(text) if "+" in text else None
        return item.name if item else super().find_name(text)


class Gear(Item):
    """Anything that is carried: a light, a tool, a potion, a poison, a horse or a valuable."""

    effect: Deferred[EffectSpec] | None = form_field(
        None,
        "When used",
        "If this is empty, a description such as “Heals 2d6” or “Deals 1d6 fire damage” is used.",
    )
    thrown: bool = form_field(False, "Thrown", "It has its effect on whoever it hits.")
    reusable: bool = form_field(False, "Reusable", "Using it does not use it up.", is_advanced=True)
    light: Annotated[int, Field(ge=0, le=100)] = form_field(
        0, "Light radius", "In squares, when lit. 0 gives no light.", usual_range=(0, 20)
    )
    burn_minutes: Annotated[int, Field(ge=0, le=1440)] = form_field(
        0,
        "Burns for",
        "In minutes. With 0 it never burns out.",
        usual_range=(0, 600),
        is_advanced=True,
    )
    poison: Damage | None = form_field(
        None, "Poison damage", "Dice at each of its victim’s turns, such as 1d4.", is_advanced=True
    )
    poison_turns: Annotated[int, Field(ge=1, le=10)] = form_field(
        3, "Turns of poison", "How often the victim takes that damage.", is_advanced=True
    )
    poison_strength: Annotated[int, Field(ge=-5, le=5)] = form_field(
        0, "Poison strength", "Taken off the victim’s Strength test against it.", is_advanced=True
    )
    brewed: bool = form_field(False, "Brewed", "Herbalism makes it in a day.", is_advanced=True)
    mount: bool = form_field(False, "Mount", "Its rider moves 12 squares.", is_advanced=True)

    @cached_property
    def use_effect(self) -> Effect | None:
        """The `effect` or, without one, what the description or the name says that it does."""
        effect = self.effect.build_effect(self.name) if self.effect else Effect(self.name)
        if effect != Effect(self.name):
            return effect
        if self.poison:
            return None
        return parse_effect(self.name, self.about) or parse_effect(self.name, self.name)

    @property
    def is_thrown(self) -> bool:
        """Whether it is marked as thrown, or all that it does is damage."""
        effect = self.use_effect
        return self.thrown or bool(
            effect
            and effect.damage
            and not (effect.healing or effect.mana or effect.condition_name)
        )


class Weapon(Enchantable):
    """Needs `level` in `skill`. It can be thrown if it names the level of `throwing` it needs.

    One that `shoots` a kind of ammunition adds `bonus` to that ammunition's damage, and is no
    better than fists in melee. `magic` adds to its missile roll and to its damage.
    """

    skill: Name = form_field(REQUIRED, "Skill", "The skill that wields it.", choices_from="skills")
    level: Level = form_field(
        1, "Skill level needed", "The level of that skill that its wielder needs."
    )
    attack: DiceCount = form_field(
        1, "Attack dice", "Rolled when attacking in melee.", usual_range=(0, 10)
    )
    defence: DiceCount = form_field(
        1, "Defence dice", "Rolled when defending in melee.", usual_range=(0, 10)
    )
    damage: Damage = form_field("1d3", "Damage", "Dice, such as 1d8+1.")
    two_handed: bool = form_field(False, "Two-handed", "It cannot be used with a shield.")
    ignores_armour: bool = form_field(
        False, "Ignores armour", "Armour takes nothing off its damage."
    )
    paired_attack: DiceCount | None = form_field(
        None,
        "Attack dice as a pair",
        "With one in each hand. Empty if it cannot be paired.",
        usual_range=(0, 10),
        is_advanced=True,
    )
    mounted_attack: DiceCount | None = form_field(
        None,
        "Attack dice when mounted",
        "Empty if riding makes no difference.",
        usual_range=(0, 10),
        is_advanced=True,
    )
    doubles_unarmoured: bool = form_field(
        False, "Double damage to the unarmoured", "Against a target with no armour."
    )
    dagger: bool = form_field(
        False, "Counts as a dagger", "It finds gaps in armour, and serves for Backstab."
    )
    small_club: bool = form_field(
        False, "Counts as a small club", "A Backstab with it knocks the target out."
    )
    deadly_aim: bool = form_field(
        False, "Deadly Aim when thrown", "The Deadly Aim trait works with it."
    )
    blunt: bool = form_field(
        False, "Blunt", "It takes no poison. Nor does any mace or club.", is_advanced=True
    )
    throwing: Level | None = form_field(
        None, "Throwing level needed", "Empty if it cannot be thrown.", is_advanced=True
    )
    shoots: Name | None = form_field(
        None,
        "Ammunition",
        "The kind that it shoots, if any.",
        choices_from="ammunition.kind",
        is_advanced=True,
    )
    bonus: Bonus = form_field(
        0,
        "Ammunition damage bonus",
        "Added to the damage of what it shoots.",
        usual_range=(-5, 10),
        is_advanced=True,
    )
    range: Squares = form_field(
        6, "Range", "In squares, when thrown or shot.", usual_range=(1, 100), is_advanced=True
    )

    @property
    def takes_poison(self) -> bool:
        return not (self.shoots or self.blunt or normalize_name(self.skill) == "maceclub")

    @property
    def thrown(self) -> bool:
        return self.throwing is not None


class Spikes(DocumentModel):
    """`damage` is that of the wearer's unarmed hit."""

    cost: Money = form_field(
        0, "Extra price", "In P, on top of the suit's.", usual_range=(0, 10_000)
    )
    damage: Damage = form_field(
        REQUIRED, "Damage", "Dice of the wearer's unarmed hit, such as 1d4."
    )


class BodyArmour(Enchantable):
    """Missiles and daggers ignore a suit with `gaps`. `attack` changes the wearer's dice."""

    rating: Rating = form_field(
        REQUIRED, "Armour rating", "Taken off the damage of each hit.", usual_range=(0, 15)
    )
    movement: Bonus = form_field(
        0,
        "Movement modifier",
        "Added to skills that armour hinders, such as -2.",
        usual_range=(-10, 5),
    )
    attack: Bonus = form_field(
        0,
        "Attack dice modifier",
        "Added to the wearer's attack dice, such as -1.",
        usual_range=(-5, 5),
    )
    gaps: bool = form_field(False, "Has gaps", "Missiles and daggers ignore it.")
    spikes: Spikes | None = form_field(
        None, "Spikes", "Fill these in if the suit can be bought with spikes."
    )


class Shield(Enchantable):
    armour: Rating = form_field(
        REQUIRED,
        "Armour rating",
        "Added to armour while the shield is used as armour.",
        usual_range=(0, 10),
    )
    dice: DiceCount = form_field(
        1, "Defence dice", "Added to defence while the shield is used to parry.", usual_range=(0, 5)
    )
    movement: Bonus = form_field(
        0,
        "Movement modifier",
        "Added to skills that armour hinders, such as -1.",
        usual_range=(-10, 5),
    )


class Ammunition(Enchantable):
    """Fits a weapon that shoots its `kind`.

    `burns` is the damage at each turn of a target set alight, and `barbs` that of pulling it out.
    It `stuns` the target and everyone adjacent for that many turns.
    """

    kind: Name = form_field(
        REQUIRED, "Kind", "Such as arrow or quarrel. It fits weapons that shoot this kind."
    )
    damage: Damage = form_field(REQUIRED, "Damage", "Dice, such as 1d6.")
    to_hit: Bonus = form_field(0, "Bonus to hit", "Added to the missile roll.", usual_range=(-5, 5))
    ignores_armour: bool = form_field(
        False, "Ignores armour", "Armour takes nothing off its damage."
    )
    doubles_armour: bool = form_field(
        False, "Armour counts double", "The target's armour is doubled against it."
    )
    burns: Damage | None = form_field(
        None, "Burning damage", "Dice at each turn of a target set alight.", is_advanced=True
    )
    barbs: Damage | None = form_field(
        None, "Barb damage", "Dice of damage when it is pulled out.", is_advanced=True
    )
    stuns: Annotated[int, Field(ge=0, le=20)] = form_field(
        0,
        "Turns of stun",
        "For the target and everyone adjacent.",
        usual_range=(0, 10),
        is_advanced=True,
    )
    knocks_down: bool = form_field(False, "Knocks down", "A hit knocks the target down or pins it.")
    shrieks: bool = form_field(False, "Shrieks", "Everyone hears it fly.")
    silent: bool = form_field(False, "Silent", "Nobody hears the shot.")
    holds_poison: bool = form_field(False, "Holds poison", "It can be shot with a poison on it.")

    @property
    def takes_poison(self) -> bool:
        return self.holds_poison

    @property
    def enchantment_cost(self) -> int:
        return 15

    @property
    def referenced_names(self) -> tuple[str, ...]:
        return self.name, self.kind

    def fits_weapon(self, weapon: Weapon) -> bool:
        return weapon.shoots is not None and normalize_name(weapon.shoots) == normalize_name(
            self.kind
        )


def apply_named_bonus(item: Enchantable, catalogue: ArmsCatalogue[Enchantable]) -> Enchantable:
    """Return `item` with the bonus in its name, unless its own numbers already include one."""
    base_name, bonus = split_enchantment(item.name)
    if base := catalogue.get(base_name):
        keys = {"damage", "bonus", "to_hit", "rating", "armour"} & item.model_fields_set
        is_included = any(getattr(item, key) != getattr(base, key) for key in keys - {"damage"})
    else:
        is_included = False
    damage = getattr(item, "damage", "")
    is_included |= "+" in damage and damage != getattr(base, "damage", "")
    return item if item.magic or is_included else item.model_copy(update={"magic": bonus})
