"""Effects and spells as immutable, hashable values, for stored state and for the lab."""

from dataclasses import dataclass
from typing import Literal

from tablekeep.rules.validation.field_types import StoredDamage

RESISTANCE_PREFIX = "resist:"
MAX_SEVERITY = 3
MAX_SPELL_DAYS = 28
AREA_HOUSE = "Major Aggressive"
RAISING_HOUSE = "Major Creative"

ModifierAmounts = tuple[tuple[str, int], ...]
"""Pairs of a key and a non-zero amount, sorted by key.

A key is a number field of `EffectModifiers`, a normalised skill name, or `RESISTANCE_PREFIX` and
a normalised kind of damage.
"""
SpellEffectType = Literal["story", "damage", "healing", "lasting", "sleep", "cure", "raise"]


@dataclass(frozen=True, slots=True)
class Effect:
    """What a spell, mishap, potion, poison or trap does to each of its targets.

    `damage`, `healing`, `mana`, `damage_per_turn` and `rounds` are dice notation. `kind` is the
    kind of damage, and resistance to magic also counts if the effect is `magical`. A target that
    passes a test of the attribute `save` is unaffected. `cures` names conditions to remove.

    `condition`, `modifiers` and `damage_per_turn` last for `rounds`, for `days`, or for good if
    `permanent`. With no duration, they last until the condition is removed. They are carried by a
    condition called `condition`, or else `name`.
    """

    name: str
    damage: StoredDamage = ""
    kind: str = ""
    magical: bool = False
    armour_applies: bool = False
    healing: StoredDamage = ""
    mana: StoredDamage = ""
    cures: tuple[str, ...] = ()
    raises_dead: bool = False
    save: str = ""
    condition: str = ""
    modifiers: ModifierAmounts = ()
    damage_per_turn: StoredDamage = ""
    rounds: StoredDamage = ""
    days: int = 0
    permanent: bool = False

    @property
    def condition_name(self) -> str:
        """The condition that carries the lasting part, or "" if there is none."""
        return self.condition or (self.name if self.modifiers or self.damage_per_turn else "")


@dataclass(frozen=True, slots=True)
class EffectRoll:
    """The amounts of an `Effect`, rolled once for all its targets."""

    damage: int = 0
    healing: int = 0
    mana: int = 0
    rounds: int = 0


@dataclass(frozen=True, slots=True)
class ActiveEffect:
    """The lasting part of an effect, which ends with its bearer's condition called `name`.

    The condition counts rounds. `days` is the number of days left, or 0 if none are counted.
    """

    name: str
    modifiers: ModifierAmounts = ()
    damage_per_turn: StoredDamage = ""
    kind: str = ""
    helpless: bool = False
    days: int = 0
    permanent: bool = False


@dataclass(frozen=True, slots=True)
class Spell:
    """An effect that a caster asks of a house. One with a `name` is saved, to be cast again.

    The house and `severity` give the size and duration, unless `size` is dice notation. `kind` is
    the kind of damage. `condition` is the one that is given or, by a "cure", removed.
    `days`, unless it is 0, shortens a house's duration in days.
    """

    house: str
    name: str = ""
    about: str = ""
    severity: int = 1
    effect: SpellEffectType = "story"
    kind: str = ""
    condition: str = ""
    modifiers: ModifierAmounts = ()
    size: StoredDamage = ""
    area: bool = False
    days: int = 0

    def get_definition_error(self) -> str:
        """Return why no caster could cast this, or ""."""
        if self.area and self.house != AREA_HOUSE:
            return f"Only {AREA_HOUSE} magic can take in an area."
        if self.effect == "raise" and (self.house, self.severity) != (RAISING_HOUSE, MAX_SEVERITY):
            return f"Only {RAISING_HOUSE} magic of severity {MAX_SEVERITY} can raise the dead."
        if self.effect == "cure" and not self.condition:
            return "A cure needs the condition that it ends."
        return ""


@dataclass(frozen=True, slots=True)
class PendingSpell:
    """A spell that has worked, and takes effect at its caster's next turn or on the next day."""

    effect: Effect
    roll: EffectRoll
    target_ids: tuple[str, ...]
    delay: Literal["turn", "day"]
