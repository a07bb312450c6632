"""Resolves an `ArkanaEffect` on one target. Spells, items and venom all use it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeep.games.arkana.content_models.effects import ArkanaEffect
from tablekeep.games.arkana.content_models.items import ArkanaWeapon
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    STAT_LINE_ATTACK_NAME,
    TargetNumber,
    compute_stats,
    compute_target_number,
    get_attribute_term,
)
from tablekeep.games.arkana.mechanics.items import find_usable_gear
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.state import Condition

SPELL_SAVE_ATTRIBUTE = "WIL"


class EffectTarget(NamedTuple):
    """What an effect reads of its target. `save_number` is None if the target makes no save."""

    protection: int = 0
    save_number: int | None = None
    is_immune: bool = False


@dataclass(frozen=True, slots=True)
class EffectResult:
    """If `takes_hold`, the effect's condition, cures and special apply."""

    damage: int = 0
    healing: int = 0
    takes_hold: bool = False
    raw_damage: int = field(default=0, compare=False)
    save: rolls.CheckResult | None = field(default=None, compare=False)


def is_unwilling(source: ArkanaCharacter, target: ArkanaCharacter, effect: ArkanaEffect) -> bool:
    """Anyone resists a harmful effect, and those of another side resist any but healing."""
    return effect.is_harmful or (source.side != target.side and not effect.healing)


def compute_save_target(
    target: ArkanaCharacter,
    context: ArkanaContext,
    effect: ArkanaEffect,
    resists_spell: bool,
    modifier: int = 0,
) -> TargetNumber | None:
    """Return None if `target` makes no save. `resists_spell` is for a spell's unwilling target."""
    attribute = effect.save or (SPELL_SAVE_ATTRIBUTE if resists_spell else None)
    if attribute is None or target.is_down:
        return None
    base_term = get_attribute_term(target, context, attribute)
    return compute_target_number(target, context, base_term, modifier)


def build_effect_target(
    target: ArkanaCharacter,
    context: ArkanaContext,
    effect: ArkanaEffect,
    resists_spell: bool = False,
    save_modifier: int = 0,
) -> EffectTarget:
    stats = compute_stats(target, context)
    save = compute_save_target(target, context, effect, resists_spell, save_modifier)
    return EffectTarget(
        0 if effect.ignores_armour or not effect.damage else stats.protection,
        save.number if save else None,
        effect.kind in stats.immunities,
    )


def roll_effect(
    dice: DiceSource, effect: ArkanaEffect, bonus: int, target: EffectTarget
) -> EffectResult:
    """Roll the target's save, and then the dice, to which `bonus` is added.

    The roller of `dice` is the effect's source, and the opponent its target.
    """
    if target.is_immune:
        return EffectResult()
    save = None
    if target.save_number is not None:
        save = rolls.roll_check(dice.for_opponent, target.save_number, "a save")
    is_saved = bool(save and save.passed)
    raw_damage = healing = 0
    if effect.damage and (effect.save_halves or not is_saved):
        raw_damage = max(0, dice.roll(effect.damage, "damage") + bonus) // (2 if is_saved else 1)
    if effect.healing and not is_saved:
        healing = max(0, dice.roll(effect.healing, "healing") + bonus)
    damage = rolls.apply_armour(raw_damage, target.protection).damage
    return EffectResult(damage, healing, not is_saved, raw_damage, save)


def apply_conditions(
    target: ArkanaCharacter, effect: ArkanaEffect, context: ArkanaContext
) -> ArkanaCharacter:
    """Return `target` with the conditions that result when `effect` takes hold."""
    definitions = context.content.conditions
    target = target.remove_conditions(*(definitions[name].name for name in effect.cures))
    magical = list_magical_conditions(target, context) if effect.special else []
    if effect.special == "dispel":
        target = target.remove_conditions(*(condition.name for condition in magical))
    elif effect.special == "permanence" and (timed := [c for c in magical if c.turns]):
        permanent_names = (condition.name for condition in magical if not condition.turns)
        target = target.remove_conditions(*permanent_names).add_condition(timed[-1].name)
    if effect.condition:
        target = target.add_condition(definitions[effect.condition].name, effect.turns or None)
    return target


def list_magical_conditions(character: ArkanaCharacter, context: ArkanaContext) -> list[Condition]:
    definitions = context.content.conditions
    return [
        condition
        for condition in character.conditions
        if condition.name in definitions and definitions[condition.name].magical
    ]


def remove_conditions_on_damage(
    character: ArkanaCharacter, context: ArkanaContext
) -> ArkanaCharacter:
    """Return `character` after taking damage, without conditions such as Asleep."""
    definitions = (context.content.conditions.get(c.name) for c in character.conditions)
    return character.remove_conditions(
        *(definition.name for definition in definitions if definition and definition.ends_on_damage)
    )


def list_wound_effects(
    attacker: ArkanaCharacter, context: ArkanaContext, weapon: ArkanaWeapon
) -> tuple[tuple[str, ArkanaEffect], ...]:
    """Return the name and effect of what comes with a hit that deals damage: poison, enchantment.

    They are rolled with a bonus of 0. Call `consume_coating` after such a hit.
    """
    has_own_attack = attacker.stat_line and weapon.name == STAT_LINE_ATTACK_NAME
    venom = attacker.stat_line.venom if attacker.stat_line and has_own_attack else ""
    poisons = (find_usable_gear(context.content, n) for n in (venom, attacker.coating) if n)
    return tuple((item.name, item.effect) for item in (weapon, *poisons) if item and item.effect)


def consume_coating(attacker: ArkanaCharacter) -> ArkanaCharacter:
    return replace(attacker, coating="") if attacker.coating else attacker
