"""Converts an `ArkanaCharacter` to the keys of its file."""

from dataclasses import asdict
from typing import Any

from tablekeep.games.arkana.character_file.schema import ArkanaNpcStatsSpec
from tablekeep.games.arkana.content_models.values import ATTRIBUTES, DEFAULT_RACE
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats, get_light_radii
from tablekeep.games.arkana.state import (
    STARTING_COINS,
    ArkanaCharacter,
    ArkanaContext,
)
from tablekeep.rules.state import adjust_count, write_conditions
from tablekeep.rules.tactics_editing import write_tactics
from tablekeep.rules.validation.models import Document


def write_character(character: ArkanaCharacter, context: ArkanaContext) -> Document:
    """Return the keys of the character's file, omitting those with default values."""
    stats = compute_stats(character, context)
    equipped = [name for name in (character.weapon, character.armour) if name]
    # Spares of equipped items come first, which is the order that reading the file produces.
    unequipped_counts = {
        name: character.inventory[name] for name in (*equipped, *character.inventory)
    }
    for name in equipped:
        unequipped_counts = adjust_count(unequipped_counts, name, -1)
    extra_arkana = max(0, len(character.arkana) - stats.max_arkana)
    values: dict[str, Any] = {
        "race": character.race != DEFAULT_RACE and character.race,
        "npc" if character.stat_line else "attributes": _write_stats(character),
        "occupation": character.occupation,
        "level": character.level > 1 and character.level,
        "arkana": list(character.arkana),
        "spells": list(character.spells),
        "skills": dict(character.skills),
        "weapons": character.weapon and [_write_inventory_entry(character, character.weapon)],
        "armour": character.armour and _write_inventory_entry(character, character.armour),
        "carrying": [
            _write_inventory_entry(character, name, count)
            for name, count in unequipped_counts.items()
        ],
        "lit": character.lit_item in get_light_radii(character, context) and character.lit_item,
        "burnt": dict(character.burnt_minutes),
        "coating": character.coating,
        "casts": character.cast_count,
        "had-first-aid": character.had_first_aid,
        "token-size": character.token_size > 1 and character.token_size,
        "injury-point-deficit": character.injury_point_deficit,
        "accumulated-injury": character.accumulated_injury,
        "lingering-injury": character.lingering_injury,
        "dead": character.dead,
        "conditions": _write_conditions(character, context),
        "extra-injury-points": character.extra_injury_points,
        "extra-actions": character.extra_actions,
        "extra-arkana": 0 if character.stat_line else extra_arkana,
        "skill-slots": character.skill_slots,
        "tactics": write_tactics(character.tactics),
        "notes": character.notes,
    }
    document = {key: value for key, value in values.items() if value}
    if character.coins != STARTING_COINS:
        document["coins"] = character.coins
    if character.injury_points != stats.max_injury_points:
        document["injury-points"] = character.injury_points
    return document


def _write_conditions(character: ArkanaCharacter, context: ArkanaContext) -> list[object]:
    conditions = character.conditions
    return [
        entry
        if condition.name in context.content.conditions
        else {**(entry if isinstance(entry, dict) else {"name": entry}), "custom": True}
        for condition, entry in zip(conditions, write_conditions(conditions), strict=True)
    ]


def _write_stats(character: ArkanaCharacter) -> dict[str, Any]:
    scores = {name: character.scores[name] for name in ATTRIBUTES}
    if character.stat_line is None:
        return scores
    values = asdict(character.stat_line) | {"venom": character.stat_line.venom or None}
    spec = ArkanaNpcStatsSpec.model_validate(values | scores)
    required_values = spec.model_dump(by_alias=True, include={"injury_points", "attack", "damage"})
    return required_values | spec.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _write_inventory_entry(
    character: ArkanaCharacter, name: str, count: int = 1
) -> str | dict[str, Any]:
    entry: dict[str, Any] = {"name": name}
    if (weight := character.weights.get(name)) is not None:
        entry["weight"] = int(weight) if weight.is_integer() else weight
    if count > 1:
        entry["count"] = count
    return entry if len(entry) > 1 else name
