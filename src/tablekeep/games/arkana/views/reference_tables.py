"""The tables of the rules reference, built from the content and the constants in `formulas`."""

from collections.abc import Iterable, Mapping

from tablekeep.games.arkana.content_models.items import ArkanaItem
from tablekeep.games.arkana.content_models.values import ARKANA
from tablekeep.games.arkana.mechanics.formulas import APTITUDE_THRESHOLDS, PACES
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.views.effect_descriptions import (
    describe_effect,
    describe_item_powers,
    describe_modifiers,
    describe_range,
    describe_save,
    describe_targets,
)
from tablekeep.games.arkana.views.messages import describe_level, describe_occupation, describe_race
from tablekeep.rules.views import ReferenceTable
from tablekeep.rules.words import format_signed


def build_reference_tables(content: ArkanaPack) -> Mapping[str, ReferenceTable]:
    upper_bounds = (*(f"to {threshold - 1}" for threshold in APTITUDE_THRESHOLDS[1:]), "or more")
    ranges = (
        f"{threshold} {upper_bound}"
        for threshold, upper_bound in zip(APTITUDE_THRESHOLDS, upper_bounds, strict=True)
    )
    return {
        "movement": _make_table(
            ("Pace", "Feet per round"),
            ((pace.name.title(), f"(AGL + HEA) × {pace.speed_factor}") for pace in PACES),
        ),
        "encumbrance": _make_table(
            ("Pounds, at most", "Fastest pace", "Actions lost"),
            (
                (f"(STR + HEA) × {pace.load_factor}", pace.name.title(), pace.action_penalty)
                for pace in PACES
            ),
        ),
        "aptitude": _make_table(
            ("INT + WIL", "Arkana at the start"),
            (
                (range_text, count)
                for count, range_text in enumerate(
                    (f"{APTITUDE_THRESHOLDS[0] - 1} or less", *ranges)
                )
            ),
        ),
        "arkana": _make_table(("Arkana", "What it works on"), ARKANA.items()),
        "races": _make_table(
            ("Race", "What it brings"),
            ((race.name, describe_race(race)) for race in content.races.values()),
        ),
        "occupations": _make_table(
            ("Occupation", "Skills and gear"),
            ((item.name, describe_occupation(item)) for item in content.occupations.values()),
        ),
        "levels": _make_table(
            ("Level", "Brings"),
            ((level.number, describe_level(level)) for level in content.levels.values()),
        ),
        "spells": _make_table(
            ("Spell", "Arkana", "To cast", "Range", "Targets", "Save", "Effect"),
            (
                (
                    spell.name,
                    spell.arkana,
                    format_signed(spell.modifier),
                    describe_range(spell),
                    describe_targets(spell),
                    describe_save(spell.effect, is_spell=True) or "if unwilling",
                    f"{describe_effect(spell.effect)}. {spell.about}".strip(),
                )
                for spell in content.spells.values()
            ),
        ),
        "skills": _make_table(
            ("Skill", "Used for"), ((skill.name, skill.about) for skill in content.skills.values())
        ),
        "weapons": _make_table(
            ("Weapon", "Pounds", "Coins", "Damage", "Skill", "Range", "Notes"),
            (
                (
                    *_get_item_cells(weapon),
                    weapon.damage,
                    weapon.skill_name,
                    f"{weapon.range} ft" if weapon.range else "melee",
                    _format_notes(weapon),
                )
                for weapon in content.weapons.values()
            ),
        ),
        "armour": _make_table(
            ("Armour", "Pounds", "Coins", "Protection", "Notes"),
            (
                (*_get_item_cells(armour), armour.protection, _format_notes(armour))
                for armour in content.armour.values()
            ),
        ),
        "gear": _make_table(
            ("Gear", "Pounds", "Coins", "Notes"),
            ((*_get_item_cells(item), _format_notes(item)) for item in content.gear.values()),
        ),
        "conditions": _make_table(
            ("Condition", "Effect", "Magical"),
            (
                (
                    condition.name,
                    describe_modifiers(condition) or condition.about,
                    "yes" if condition.magical else "",
                )
                for condition in content.conditions.values()
            ),
        ),
    }


def _format_notes(item: ArkanaItem) -> str:
    sentences = ("Treasure." if item.treasure else "", describe_item_powers(item), item.about)
    return " ".join(filter(None, sentences))


def _get_item_cells(item: ArkanaItem) -> tuple[object, ...]:
    return item.name, f"{item.weight:g}", item.cost


def _make_table(columns: tuple[str, ...], rows: Iterable[Iterable[object]]) -> ReferenceTable:
    return ReferenceTable(columns, tuple(tuple(map(str, row)) for row in rows))
