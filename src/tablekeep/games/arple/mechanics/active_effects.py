"""The modifiers that a character's conditions carry, and the start and end of lasting effects."""

from collections.abc import Iterator
from math import inf

from tablekeep.games.arple.effect_model import (
    RESISTANCE_PREFIX,
    ActiveEffect,
    Effect,
    ModifierAmounts,
)
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.copying import replace
from tablekeep.rules.views import Term

_STATS_CHANGED_BY_DICE = ("attack", "defence", "missile", "tests", "casting")


def get_condition_modifiers(
    character: ArpleCharacter, content: ArplePack, name: str
) -> ModifierAmounts:
    """Return the modifiers of the condition `name`: its effect's, over those of its definition."""
    definition, active = content.conditions.get(name), character.find_effect(name)
    if not (definition or active):
        return ()
    amounts = dict(definition.modifiers.amounts if definition else ())
    return tuple(sorted((amounts | dict(active.modifiers if active else ())).items()))


def list_modified_keys(character: ArpleCharacter, content: ArplePack) -> list[str]:
    """Return each key for which `list_effect_terms` may have a term."""
    keys = [
        key
        for condition in character.conditions
        for key, _ in get_condition_modifiers(character, content, condition.name)
    ]
    return [*dict.fromkeys((*keys, *_STATS_CHANGED_BY_DICE) if "dice" in keys else keys)]


def list_effect_terms(character: ArpleCharacter, content: ArplePack, key: str) -> list[Term]:
    """Return the conditions' terms for the modifier `key`: every penalty, and the largest bonus."""
    terms = []
    for condition in character.conditions:
        amounts = dict(get_condition_modifiers(character, content, condition.name))
        amount = amounts.get(key, 0) + amounts.get("dice", 0) * (key in _STATS_CHANGED_BY_DICE)
        terms.append((amount, condition.name))
    bonuses = sorted(term for term in terms if term[0] > 0)
    penalties = (term for term in terms if term[0] < 0)
    return [Term(name, amount) for amount, name in (*bonuses[-1:], *penalties)]


def sum_effect_modifiers(character: ArpleCharacter, content: ArplePack, key: str) -> int:
    return sum(int(term.amount) for term in list_effect_terms(character, content, key))


def list_effect_resistances(
    character: ArpleCharacter, content: ArplePack
) -> Iterator[tuple[str, Term]]:
    """Yield each normalised kind of damage that a condition resists, with the term for it."""
    for key in list_modified_keys(character, content):
        if key.startswith(RESISTANCE_PREFIX):
            for term in list_effect_terms(character, content, key):
                yield key.removeprefix(RESISTANCE_PREFIX), term


def add_lasting_effect(
    character: ArpleCharacter, content: ArplePack, effect: Effect, rounds: int
) -> ArpleCharacter:
    """Add the condition of `effect`, for `rounds` or, if that is 0, as `effect` says.

    Of two effects with one condition, the longer stays.
    """
    name = content.conditions.find_name(effect.condition_name) or effect.condition_name
    kind = effect.kind if effect.damage_per_turn else ""
    active = merge_condition_definition(
        ActiveEffect(
            name,
            effect.modifiers,
            effect.damage_per_turn,
            kind,
            days=effect.days,
            permanent=effect.permanent,
        ),
        content,
    )
    existing = next((item for item in character.conditions if item.name == name), None)
    if existing and _rank_duration(existing.turns, character.find_effect(name)) > _rank_duration(
        rounds, active
    ):
        return character
    character = character.remove_conditions(name).add_condition(name, rounds or None)
    if active == ActiveEffect(name):
        return character
    return replace(character, effects=(*character.effects, active))


def merge_condition_definition(active: ActiveEffect, content: ArplePack) -> ActiveEffect:
    """Copy helplessness and damage per turn from the pack's condition, for rules without packs."""
    if (definition := content.conditions.get(active.name)) is None:
        return active
    if definition.damage_per_turn and not active.damage_per_turn:
        active = replace(
            active, damage_per_turn=definition.damage_per_turn, kind=definition.kind or ""
        )
    return replace(active, helpless=active.helpless or definition.helpless)


def _rank_duration(turns: int | None, active: ActiveEffect | None) -> tuple[float, int]:
    """Return `(days, turns)`, which compares as the duration does."""
    if turns:
        return 0, turns
    return (active.days if active and active.days else inf), 0


def advance_effect_days(character: ArpleCharacter, days: int) -> ArpleCharacter:
    """Count `days` off each effect that lasts for days, and end those that have none left."""
    if not any(active.days for active in character.effects):
        return character
    character = character.remove_conditions(
        *(active.name for active in character.effects if 0 < active.days <= days)
    )
    effects = (replace(active, days=max(0, active.days - days)) for active in character.effects)
    return replace(character, effects=tuple(effects))


def end_fight_conditions(character: ArpleCharacter, *names: str) -> ArpleCharacter:
    """Remove the conditions in `names`, except those whose effect lasts for days or for good."""
    lasting = {active.name for active in character.effects if active.days or active.permanent}
    return character.remove_conditions(*(name for name in names if name not in lasting))
