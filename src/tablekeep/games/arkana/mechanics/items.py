"""Looks up items by name, with what a name such as "Sword +1" or a text "Heals 2d6" promises."""

import re
from functools import lru_cache
from typing import TypeVar

from pydantic import ValidationError

from tablekeep.dice import DiceError
from tablekeep.games.arkana.content_models.effects import EFFECT_KINDS, ArkanaEffect
from tablekeep.games.arkana.content_models.items import ArkanaGear, ArkanaItem, ArkanaWeapon, Armour
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import ArkanaCharacter
from tablekeep.rules.content import Catalogue
from tablekeep.rules.copying import replace
from tablekeep.rules.state import adjust_count

ATTACK_BONUS_PER_ENCHANTMENT = 5
THROWN_RANGE_FEET = 30

_Enchantable = TypeVar("_Enchantable", ArkanaWeapon, Armour)

_ENCHANTMENT_PATTERN = re.compile(r"(?:^|\s)\+([1-9])(?=\s|$)")
_DICE_PATTERN = r"(\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3}(?!\d*d))?|\d{1,3})\b"
_HEALING_PATTERN = re.compile(rf"\b(?:heals?|restores?)(?: for)? {_DICE_PATTERN}", re.IGNORECASE)
_DAMAGE_PATTERN = re.compile(
    rf"\b(?:deals?|does|inflicts?) {_DICE_PATTERN} (?:(\w+) )?damage", re.IGNORECASE
)


def get_enchantment(item: ArkanaWeapon | Armour) -> int:
    """Return the item's `enchantment` or, if that is unset, the N of a "+N" in its name."""
    if item.enchantment is not None:
        return item.enchantment
    match = _ENCHANTMENT_PATTERN.search(item.name)
    return int(match[1]) if match else 0


def get_damage_enchantment(weapon: ArkanaWeapon) -> int:
    """Return 0 for a "+N" in the name that the weapon's dice already end with."""
    enchantment = get_enchantment(weapon)
    is_in_dice = weapon.damage.replace(" ", "").endswith(f"+{enchantment}")
    return 0 if weapon.enchantment is None and is_in_dice else enchantment


def find_weapon(content: ArkanaPack, name: str) -> ArkanaWeapon | None:
    """Return the weapon called `name`, which may be an enchanted form of a listed one."""
    if name in content.weapons:
        return content.weapons[name]
    base, enchantment = _find_base_item(content.weapons, name)
    return base and base.model_copy(
        update={"name": name, "skill": base.skill_name, "enchantment": enchantment}
    )


def find_armour(content: ArkanaPack, name: str) -> Armour | None:
    """As `find_weapon`."""
    if name in content.armour:
        return content.armour[name]
    base, enchantment = _find_base_item(content.armour, name)
    return base and base.model_copy(update={"name": name, "enchantment": enchantment})


def find_item(content: ArkanaPack, name: str) -> ArkanaItem | None:
    return content.gear.get(name) or find_weapon(content, name) or find_armour(content, name)


def find_usable_gear(content: ArkanaPack, name: str) -> ArkanaGear | None:
    """Return the gear called `name` with its `effect` set, or None if it has none."""
    gear = content.gear.get(name)
    if gear is None and (name in content.weapons or _parse_effect(name) is None):
        return None
    gear = complete_gear(gear or ArkanaGear.model_construct(name=name))
    return gear if gear.effect else None


def complete_gear(gear: ArkanaGear) -> ArkanaGear:
    """Return `gear` with the effect that its name or description states, if it has no other."""
    if gear.effect or (effect := _parse_effect(f"{gear.name}. {gear.about}")) is None:
        return gear
    range_feet = gear.range or (THROWN_RANGE_FEET if effect.damage else 0)
    return gear.model_copy(update={"effect": effect, "range": range_feet})


def remove_item(character: ArkanaCharacter, name: str, count: int = 1) -> ArkanaCharacter:
    """Return `character` with `count` fewer of `name`, unequipped and unlit if none is left."""
    remaining = adjust_count(character.inventory, name, -count)
    return replace(
        character,
        inventory=remaining,
        lit_item=character.lit_item if character.lit_item in remaining else "",
        weights={item: weight for item, weight in character.weights.items() if item in remaining},
        weapon=character.weapon if character.weapon in remaining else "",
        armour=character.armour if character.armour in remaining else "",
    )


@lru_cache(maxsize=1024)
def _parse_effect(text: str) -> ArkanaEffect | None:
    if match := _HEALING_PATTERN.search(text):
        values = {"healing": match[1].lower()}
    elif match := _DAMAGE_PATTERN.search(text):
        kind = (match[2] or "").lower()
        values = {"damage": match[1].lower(), "kind": kind if kind in EFFECT_KINDS else "force"}
    else:
        return None
    try:
        return ArkanaEffect.model_validate(values)
    except (ValidationError, DiceError):
        return None


def _find_base_item(items: Catalogue[_Enchantable], name: str) -> tuple[_Enchantable | None, int]:
    """Return the item that the longest suffix of `name` names, and the N of its "+N"."""
    if (match := _ENCHANTMENT_PATTERN.search(name)) is None:
        return None, 0
    words = _ENCHANTMENT_PATTERN.sub(" ", name).split()
    suffixes = (" ".join(words[index:]) for index in range(len(words)))
    return next((items[suffix] for suffix in suffixes if suffix in items), None), int(match[1])
