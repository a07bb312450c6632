"""Converts a character to a file document, omitting default values."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from tablekeep.games.arple.character_file.magic import write_conditions, write_spells
from tablekeep.games.arple.character_file.reader import NOTHING
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.modifiers import MODIFIABLE_STATS
from tablekeep.games.arple.mechanics.conditions import BURNING
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.mechanics.inventory import select_default_in_hand
from tablekeep.games.arple.mechanics.positioning import get_light_radii
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import AVERAGE_SCORE, ArpleCharacter, CharacterTrait
from tablekeep.rules.tactics_editing import write_tactics
from tablekeep.rules.validation.models import Document


def write_character(character: ArpleCharacter, context: ArpleContext) -> Document:
    content, build, stats = context.content, character.point_allocation, character.stat_line
    has_default_in_hand = character.in_hand == select_default_in_hand(character.weapons, content)
    training = _serialize_non_defaults(character.training)
    training["studies"] = [
        _serialize_non_defaults(study, subject="") for study in character.training.studies
    ]
    document = _drop_empty_values(
        {
            "level": character.level > 1 and character.level,
            "age": character.age,
            "size": character.size != "medium" and character.size,
            "token-size": character.token_size > 1 and character.token_size,
            "npc": stats and _serialize_non_defaults(stats, health=0),
            "attributes": {
                name: score
                for name, score in build.attributes.items()
                if not stats or score != AVERAGE_SCORE
            },
            "skills": dict(build.skills),
            "skill-attributes": dict(character.skill_attributes),
            "traits": [
                _serialize_trait(trait, content) for trait in character.traits if not trait.granted
            ],
            "magic": _serialize_magic(build.houses, build.mana),
            "spells": list(write_spells(character, content)),
            "weapons": list(character.weapons),
            "in-hand": not has_default_in_hand and (list(character.in_hand) or NOTHING),
            "enchanted": _drop_empty_values(character.enchanted),
            "ammunition": _drop_empty_values(character.ammunition),
            "loaded": character.loaded,
            "armour": character.suit,
            "spiked": character.spiked,
            "shield": character.shield,
            "shield-mode": character.shield_mode != "armour" and character.shield_mode,
            "mounted": character.mounted,
            "gear": _drop_empty_values(character.gear),
            "lit": character.lit_item in get_light_radii(character, context) and character.lit_item,
            "burnt": dict(character.burnt_minutes),
            "coatings": dict(character.coatings),
            "brewing": character.brewing,
            "roll-modifiers": _drop_empty_values(character.roll_modifiers),
            "money": character.money,
            "conditions": list(write_conditions(character, content)),
            "days-dead": character.days_dead,
            "burning": character.has_condition(BURNING) and character.combat_state.burn_damage,
            "health-deficit": character.health_deficit,
            "lodged": list(character.combat_state.lodged_arrows),
            "loosed": _drop_empty_values(character.combat_state.spent_missiles),
            "orders": _serialize_non_defaults(character.orders),
            "advancement": _serialize_advancement(character, content),
            "training": _drop_empty_values(training),
            "dues": _serialize_non_defaults(character.upkeep),
            "tactics": write_tactics(character.tactics),
            "notes": character.notes,
        }
    )
    if character.health != compute_max_health(character, context).value:
        document["health"] = character.health
    if character.mana != character.max_mana:
        document["mana"] = character.mana
    return document


def _drop_empty_values(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _serialize_non_defaults(record: Any, **required: object) -> dict[str, Any]:
    """Return the fields of the dataclass `record` that differ from `type(record)(**required)`."""
    defaults = type(record)(**required)
    values = ((field.name, getattr(record, field.name)) for field in fields(record))
    return {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else value
        for name, value in values
        if value != getattr(defaults, name)
    }


def _serialize_magic(houses: Mapping[str, int], mana: int) -> dict[str, int]:
    levels = {
        house.file_key.replace("_", "-"): houses.get(name, 0) for name, house in HOUSES.items()
    }
    return _drop_empty_values(levels | {"mana": mana})


def _compute_differences(initial: Mapping[str, int], current: Mapping[str, int]) -> dict[str, int]:
    return _drop_empty_values(
        {name: current.get(name, 0) - initial.get(name, 0) for name in {**initial, **current}}
    )


def _serialize_advancement(character: ArpleCharacter, content: ArplePack) -> dict[str, Any]:
    build = character.point_allocation
    advancement = {
        "attributes": _compute_differences(build.attributes, character.attributes),
        "skills": _compute_differences(build.skills, character.skills),
        "magic": _serialize_magic(
            _compute_differences(build.houses, character.houses), character.max_mana - build.mana
        ),
        "traits": [_serialize_trait(trait, content) for trait in character.traits if trait.granted],
    }
    return _drop_empty_values(advancement)


def _serialize_trait(trait: CharacterTrait, content: ArplePack) -> object:
    stat_modifiers = {
        name: amount for name, amount in trait.modifiers.items() if name in MODIFIABLE_STATS
    }
    skill_modifiers = {
        content.skills[name].name: amount
        for name, amount in trait.modifiers.items()
        if name not in stat_modifiers
    }
    details = _drop_empty_values(
        {
            "awaiting": trait.awaiting and trait.price is not None,
            "lapsed": trait.lapsed,
            "shown": trait.shown,
            "modifiers": _drop_empty_values({**stat_modifiers, "skills": skill_modifiers}),
            "natural-weapon": trait.natural_weapon,
            "concealed": trait.concealed,
        }
    )
    if trait.price is not None:
        details = {"cost": trait.price, **details}
    if details:
        return {trait.name: _drop_empty_values({"detail": trait.detail}) | details}
    return {trait.name: trait.detail} if trait.detail else trait.name
