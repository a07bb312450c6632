"""Condition names, and predicates and updates on a fighter's conditions and combat state."""

from typing import Any

from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules import tactics
from tablekeep.rules.copying import replace

FRENZIED = "Frenzied"
STUNNED = "Stunned"
OUT_OF_ACTION = "Out of action"
SURPRISED = "Surprised"
BURNING = "Burning"
KNOCKED_DOWN = "Knocked down"
PINNED = "Pinned"
PANICKED = "Panicked"
POISONED = "Poisoned"
SPELLBOUND = "Under a spell"
FLED = tactics.FLED
SURRENDERED = tactics.SURRENDERED
DEAD = "Dead"

TEMPORARY_CONDITIONS = (
    FRENZIED,
    STUNNED,
    OUT_OF_ACTION,
    SURPRISED,
    BURNING,
    KNOCKED_DOWN,
    PINNED,
    SPELLBOUND,
)
ELIMINATING_CONDITIONS = (FLED, SURRENDERED, DEAD)


def is_out(fighter: ArpleCharacter) -> bool:
    conditions = fighter.conditions
    return fighter.health <= 0 or bool(
        conditions and any(condition.name in ELIMINATING_CONDITIONS for condition in conditions)
    )


def is_fallen(fighter: ArpleCharacter) -> bool:
    return fighter.health <= 0 or fighter.has_condition(DEAD)


def is_helpless(fighter: ArpleCharacter) -> bool:
    return (
        fighter.has_condition(STUNNED)
        or fighter.has_condition(OUT_OF_ACTION)
        or any(active.helpless for active in fighter.effects)
    )


def find_grounding_condition(fighter: ArpleCharacter) -> str:
    """Return `PINNED`, `KNOCKED_DOWN` or "". Their penalties do not stack."""
    return next(filter(fighter.has_condition, (PINNED, KNOCKED_DOWN)), "")


def surprise_fighter(fighter: ArpleCharacter) -> ArpleCharacter:
    return fighter.add_condition(SURPRISED, 1)


def is_open_to_backstab(fighter: ArpleCharacter) -> bool:
    return fighter.combat_state.off_guard or fighter.has_condition(SURPRISED)


def get_lost_turn_reason(fighter: ArpleCharacter) -> str:
    """Return why `fighter` loses their turn, such as "is stunned", or "" if they can act."""
    if not fighter.conditions:
        return ""
    helpless_names = (active.name for active in fighter.effects if active.helpless)
    reasons = filter(fighter.has_condition, (OUT_OF_ACTION, STUNNED, *helpless_names, SURPRISED))
    return next((f"is {reason.lower()}" for reason in reasons), "")


def update_combat_state(fighter: ArpleCharacter, **changes: Any) -> ArpleCharacter:
    """Return `fighter` with `changes` in its `combat_state`, or itself if none differ."""
    combat_state = replace(fighter.combat_state, **changes)
    return (
        fighter
        if combat_state == fighter.combat_state
        else replace(fighter, combat_state=combat_state)
    )


def clear_aim(fighter: ArpleCharacter) -> ArpleCharacter:
    return (
        update_combat_state(fighter, aim_rounds=0, aim_target_id="")
        if fighter.combat_state.aim_rounds
        else fighter
    )
