"""Short descriptions of effects and modifiers, generated from their data."""

from tablekeep.games.arkana.content_models.effects import (
    ArkanaEffect,
    ConditionDefinition,
    Modifiers,
    Targeting,
)
from tablekeep.games.arkana.content_models.items import ArkanaGear, ArkanaItem, ArkanaWeapon, Armour
from tablekeep.games.arkana.mechanics.effects import SPELL_SAVE_ATTRIBUTE
from tablekeep.games.arkana.mechanics.items import (
    ATTACK_BONUS_PER_ENCHANTMENT,
    complete_gear,
    get_damage_enchantment,
    get_enchantment,
)
from tablekeep.rules.words import counted, format_list, format_signed

_SPECIAL_TEXTS = {
    "dispel": "ends magical conditions",
    "permanence": "makes the latest spell on the target last",
    "teleport": "teleports",
    "open-door": "opens a shut or locked door",
}
_MODIFIER_TEXTS = {
    "modifier": "{} to every check",
    "attack": "{} to attacks",
    "damage": "{} damage",
    "protection": "{} protection",
    "actions": "{} action a round",
    "speed": "{} ft to each pace",
    "hearing": "{} hearing",
    "night_vision": "{} ft night vision",
}


def describe_effect(effect: ArkanaEffect) -> str:
    """Return text such as `2d6 fire damage, Afraid for 2 turns`."""
    phrases = [f"heals {effect.healing}"] if effect.healing else []
    if effect.damage:
        kind_text = "" if effect.kind == "force" else f" {effect.kind}"
        armour_text = " through armour" if effect.ignores_armour else ""
        phrases.append(f"{effect.damage}{kind_text} damage{armour_text}")
    if effect.special:
        phrases.append(_SPECIAL_TEXTS[effect.special])
    if effect.cures:
        phrases.append(f"cures {format_list(effect.cures)}")
    if effect.condition:
        duration = f"for {counted(effect.turns, 'turn')}" if effect.turns else "until lifted"
        phrases.append(f"{effect.condition} {duration}")
    text = ", ".join(phrases)
    return text[:1].upper() + text[1:]


def describe_save(effect: ArkanaEffect, *, is_spell: bool) -> str:
    """Return text such as `WIL halves`, or "" if the usual target makes no save."""
    attribute = effect.save or (SPELL_SAVE_ATTRIBUTE if is_spell and effect.is_harmful else "")
    return attribute and f"{attribute} {'halves' if effect.save_halves else 'negates'}"


def describe_range(targeting: Targeting) -> str:
    if targeting.range:
        return f"{targeting.range} ft"
    return "self" if targeting.self_only else "touch"


def describe_targets(targeting: Targeting) -> str:
    if targeting.radius:
        return f"all within {targeting.radius} ft"
    if targeting.count > 1:
        return f"up to {targeting.count}"
    return "self" if targeting.self_only else "one"


def describe_use(targeting: Targeting, effect: ArkanaEffect, *, is_spell: bool = False) -> str:
    parts = (
        describe_effect(effect),
        describe_range(targeting),
        describe_targets(targeting) if targeting.radius or targeting.count > 1 else "",
        describe_save(effect, is_spell=is_spell),
    )
    return " · ".join(filter(None, parts))


def describe_wound_effect(effect: ArkanaEffect) -> str:
    parts = (f"On a wound: {describe_effect(effect)}", describe_save(effect, is_spell=False))
    return " · ".join(filter(None, parts))


def describe_gear_use(gear: ArkanaGear) -> str:
    if gear.effect is None:
        return ""
    return (
        describe_wound_effect(gear.effect) if gear.coats_weapon else describe_use(gear, gear.effect)
    )


def describe_item_powers(item: ArkanaItem) -> str:
    """Return sentences on what `item` does besides its plain dice or protection, or ""."""
    phrases = []
    if isinstance(item, ArkanaWeapon):
        if enchantment := get_enchantment(item):
            damage = get_damage_enchantment(item)
            damage_text = f" and +{damage} damage" if damage else ""
            phrases.append(f"+{enchantment * ATTACK_BONUS_PER_ENCHANTMENT} to hit{damage_text}")
        phrases += [describe_wound_effect(item.effect)] if item.effect else []
    if isinstance(item, Armour) and (enchantment := get_enchantment(item)):
        phrases.append(f"+{enchantment} protection")
    if isinstance(item, ArkanaGear):
        phrases.append(describe_gear_use(complete_gear(item)))
    if isinstance(item, Armour | ArkanaGear) and item.passive:
        phrases.append(describe_modifiers(item.passive))
    return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases if phrase)


def describe_modifiers(modifiers: Modifiers) -> str:
    """Return text such as `+20 STR, +3 damage`, or "" if nothing is changed."""
    phrases = []
    if modifiers.attribute:
        phrases.append(f"{format_signed(modifiers.attribute_bonus)} {modifiers.attribute}")
    if modifiers.skill:
        phrases.append(f"{format_signed(modifiers.skill_bonus)} {modifiers.skill}")
    phrases += (
        text.format(format_signed(amount))
        for name, text in _MODIFIER_TEXTS.items()
        if (amount := getattr(modifiers, name))
    )
    if modifiers.defence:
        phrases.append(f"attacks on the bearer at {format_signed(-modifiers.defence)}")
    if modifiers.light:
        phrases.append(f"lights {modifiers.light} ft")
    if modifiers.immune:
        phrases.append(f"immune to {modifiers.immune}")
    if isinstance(modifiers, ConditionDefinition):
        phrases += ["loses every turn"] * modifiers.helpless
        phrases += ["ends on any damage"] * modifiers.ends_on_damage
    return ", ".join(phrases)


def describe_condition(condition: ConditionDefinition) -> str:
    return f"{condition.name}: {describe_modifiers(condition) or 'changes no roll'}."
