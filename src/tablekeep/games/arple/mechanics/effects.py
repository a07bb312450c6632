"""Resolves an `Effect` in steps: roll it once, resolve it for each target, apply the result."""

from dataclasses import dataclass

from tablekeep.games.arple.effect_model import Effect, EffectRoll
from tablekeep.games.arple.mechanics.active_effects import add_lasting_effect
from tablekeep.games.arple.mechanics.checks import compute_attribute_target, roll_attribute_check
from tablekeep.games.arple.mechanics.combat_stats import derive_armour
from tablekeep.games.arple.mechanics.conditions import (
    DEAD,
    clear_aim,
    is_helpless,
    update_combat_state,
)
from tablekeep.games.arple.mechanics.derived_stats import (
    ItemizedTotal,
    compute_max_health,
    compute_resistance,
    sum_terms,
)
from tablekeep.games.arple.mechanics.status_effects import mark_fallen
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, CheckModifiers
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.views import Term
from tablekeep.rules.words import find_name

MAGIC_KINDS = ("magic", "spell")
SAVE_PURPOSE = "saving test"
MAX_DAYS_DEAD = 1
"""The most days that can have passed since a death, for the dead to be raised."""

ROLL_PURPOSES = {"damage": "effect", "healing": "healing", "mana": "mana", "rounds": "duration"}
"""The roll's purpose for each field that `Effect` and `EffectRoll` share."""


@dataclass(frozen=True, slots=True)
class EffectDefence:
    """One target's `reduction` of an effect's damage, and the highest 2d6 total that saves."""

    reduction: int = 0
    save_target: int | None = None


def roll_effect(dice: DiceSource, effect: Effect) -> EffectRoll:
    """Roll the amounts of `effect`. A duration in rounds is at least 1."""
    amounts = {
        name: max(int(name == "rounds"), dice.roll(notation, purpose))
        for name, purpose in ROLL_PURPOSES.items()
        if (notation := getattr(effect, name))
    }
    return EffectRoll(**amounts)


def compute_effect_resistance(
    target: ArpleCharacter, context: ArpleContext, effect: Effect
) -> ItemizedTotal:
    kinds = (*([effect.kind] if effect.kind else ()), *(MAGIC_KINDS if effect.magical else ()))
    return compute_resistance(target, context, *kinds)


def compute_damage_reduction(
    target: ArpleCharacter, context: ArpleContext, effect: Effect
) -> ItemizedTotal:
    armour = int(derive_armour(target, context).value) if effect.armour_applies else 0
    return sum_terms(
        (Term("Armour", armour), *compute_effect_resistance(target, context, effect).terms)
    )


def compute_save_target(
    target: ArpleCharacter, context: ArpleContext, effect: Effect
) -> ItemizedTotal:
    """Return the highest 2d6 total that avoids `effect`, which must have a `save`."""
    score = compute_attribute_target(target, context, effect.save, CheckModifiers())
    return sum_terms((*score.terms, *compute_effect_resistance(target, context, effect).terms))


def build_effect_defence(
    target: ArpleCharacter, context: ArpleContext, effect: Effect
) -> EffectDefence:
    return EffectDefence(
        compute_damage_reduction(target, context, effect).value if effect.damage else 0,
        compute_save_target(target, context, effect).value if effect.save else None,
    )


def resolve_effect(dice: DiceSource, roll: EffectRoll, defence: EffectDefence) -> EffectRoll | None:
    """Return the amounts that reach one target, or None if it saves. `dice` are the target's."""
    if defence.save_target is not None and roll_attribute_check(
        dice, defence.save_target, SAVE_PURPOSE
    ):
        return None
    return replace(roll, damage=max(0, roll.damage - defence.reduction))


def can_be_raised(character: ArpleCharacter) -> bool:
    return character.has_condition(DEAD) and character.days_dead <= MAX_DAYS_DEAD


def list_cured_conditions(target: ArpleCharacter, effect: Effect) -> list[str]:
    """Return the conditions of `target` that `effect` removes. No cure removes death."""
    names = (condition.name for condition in target.conditions if condition.name != DEAD)
    return [name for name in names if find_name(name, effect.cures)]


def apply_effect_result(
    target: ArpleCharacter, context: ArpleContext, effect: Effect, result: EffectRoll
) -> ArpleCharacter:
    """Apply all of `result` except its damage, which can call for a Die Hard test.

    An effect does nothing to the dead, unless it raises them, at 1 health.
    """
    if target.has_condition(DEAD):
        if not effect.raises_dead:
            return target
        target = replace(target.remove_conditions(DEAD), health=1, health_deficit=0, days_dead=0)
    target = target.remove_conditions(*list_cured_conditions(target, effect))
    target = add_health(target, context, result.healing)
    if result.mana and target.mana < target.max_mana:
        target = replace(target, mana=min(target.max_mana, target.mana + result.mana))
    if effect.condition == DEAD:
        return replace(mark_fallen(target), days_dead=0).add_condition(DEAD)
    if effect.condition_name:
        target = add_lasting_effect(target, context.content, effect, result.rounds)
    return clear_aim(target) if result.damage or is_helpless(target) else target


def add_health(patient: ArpleCharacter, context: ArpleContext, amount: int) -> ArpleCharacter:
    """Heal up to maximum health. This clears `die_hard_active`, but not `die_hard_passes`."""
    if amount <= 0:
        return patient
    max_health = max(patient.health, compute_max_health(patient, context).value)
    healed = replace(patient, health=min(max_health, patient.health + amount), health_deficit=0)
    return update_combat_state(healed, die_hard_active=False)


def list_turn_effects(character: ArpleCharacter) -> list[Effect]:
    """Return an effect for the damage that each condition does as the character's turn begins."""
    return [
        Effect(active.name, active.damage_per_turn, active.kind)
        for active in character.effects
        if active.damage_per_turn
    ]
