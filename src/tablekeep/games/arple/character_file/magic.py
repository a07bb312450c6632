"""Reads and writes a character file's `spells`, and its `conditions` with what they carry."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from tablekeep.games.arple.character_file.schema import ArpleFile, ConditionEntry
from tablekeep.games.arple.content_models.magic import SpellSpec
from tablekeep.games.arple.effect_model import (
    RESISTANCE_PREFIX,
    ActiveEffect,
    ModifierAmounts,
    Spell,
)
from tablekeep.games.arple.effect_schema import EFFECT_STATS
from tablekeep.games.arple.mechanics.active_effects import merge_condition_definition
from tablekeep.games.arple.mechanics.spells import get_design_refusal
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.rules.words import normalize_name


def read_spells(file: ArpleFile, content: ArplePack, report: ValidationReport) -> tuple[Spell, ...]:
    spells: dict[str, Spell] = {}
    for index, entry in enumerate(file.spells):
        path = ("spells", index)
        if entry.house is None:
            if extra_keys := entry.model_fields_set - {"name"}:
                report.add_error(path, f"A spell with “{min(extra_keys)}” needs its “house”.")
                continue
            if not (name := report.resolve_name(path, "spell", entry.name, content.spells)):
                continue
            spell = content.spells[name].spell
        else:
            spell = SpellSpec.model_construct(**dict(entry)).spell
            if error := spell.get_definition_error():
                report.add_error(path, error)
            elif not file.npc and (refusal := get_design_refusal(spell, content)):
                report.notice(path, f"{spell.name} needs the GM’s consent. {refusal}")
        if normalize_name(spell.name) in spells:
            report.add_error(path, f"“{spell.name}” is given twice.")
        spells[normalize_name(spell.name)] = spell
    return tuple(spells.values())


def write_spells(character: ArpleCharacter, content: ArplePack) -> Iterator[object]:
    """Yield each spell by name if a pack has it as it is, and otherwise in full."""
    defaults = asdict(Spell(""))
    for spell in character.spells:
        if (spec := content.spells.get(spell.name)) and spec.spell == spell:
            yield spell.name
            continue
        values = {key: value for key, value in asdict(spell).items() if value != defaults[key]}
        if spell.modifiers:
            values["modifiers"] = _write_modifiers(spell.modifiers, content)
        yield {"name": spell.name, **values}


def read_effects(file: ArpleFile, content: ArplePack) -> tuple[ActiveEffect, ...]:
    entries = {entry.name: entry for entry in file.conditions}.values()
    effects = (merge_condition_definition(_read_effect(entry), content) for entry in entries)
    return tuple(active for active in effects if active != ActiveEffect(active.name))


def _read_effect(entry: ConditionEntry) -> ActiveEffect:
    return ActiveEffect(
        entry.name,
        entry.modifiers.amounts,
        entry.damage_per_turn or "",
        entry.kind or "",
        entry.helpless,
        entry.days,
        entry.permanent,
    )


def write_conditions(character: ArpleCharacter, content: ArplePack) -> Iterator[object]:
    for condition in character.conditions:
        active = character.find_effect(condition.name) or ActiveEffect(condition.name)
        values = {
            "turns": condition.turns,
            **{key.replace("_", "-"): value for key, value in asdict(active).items()},
            "modifiers": _write_modifiers(active.modifiers, content),
        }
        entry = {"name": condition.name} | {key: value for key, value in values.items() if value}
        yield entry if len(entry) > 1 else condition.name


def _write_modifiers(modifiers: ModifierAmounts, content: ArplePack) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, amount in modifiers:
        if key in EFFECT_STATS:
            document[key] = amount
        elif key.startswith(RESISTANCE_PREFIX):
            document.setdefault("resist", {})[key.removeprefix(RESISTANCE_PREFIX)] = amount
        else:
            document.setdefault("skills", {})[content.skills.find_name(key) or key] = amount
    return document
