"""Arkana's pack: its catalogues, their merging and checking, and lookups across them."""

from collections.abc import Container
from typing import Self

from tablekeep.games.arkana.content_models.backgrounds import ArkanaSkill, Level, Occupation, Race
from tablekeep.games.arkana.content_models.effects import (
    ArkanaEffect,
    ArkanaSpell,
    ConditionDefinition,
)
from tablekeep.games.arkana.content_models.items import (
    UNARMED,
    ArkanaGear,
    ArkanaItem,
    ArkanaWeapon,
    Armour,
)
from tablekeep.games.arkana.content_models.values import CASTING_SKILLS
from tablekeep.rules.content import Catalogue, Pack, default_catalogue
from tablekeep.rules.random_tables import RandomTable
from tablekeep.rules.validation.models import (
    KeyPath,
    ValidationReport,
    ensure_list,
)
from tablekeep.rules.weak_cache import cache_weakly
from tablekeep.rules.words import format_unknown_name, normalize_name

_ITEM_KINDS = ("weapons", "armour", "gear")


class ArkanaPack(Pack):
    """`ideas` are the lists that Surprise me draws from."""

    # Not `levels`, which a character refers to by number.
    kinds_used_by_name = frozenset(
        ("races", "occupations", "skills", "spells", "conditions", "ideas", *_ITEM_KINDS)
    )

    races: Catalogue[Race] = default_catalogue()
    occupations: Catalogue[Occupation] = default_catalogue()
    levels: Catalogue[Level] = default_catalogue()
    skills: Catalogue[ArkanaSkill] = default_catalogue()
    spells: Catalogue[ArkanaSpell] = default_catalogue()
    weapons: Catalogue[ArkanaWeapon] = default_catalogue()
    armour: Catalogue[Armour] = default_catalogue()
    gear: Catalogue[ArkanaGear] = default_catalogue()
    conditions: Catalogue[ConditionDefinition] = default_catalogue()
    ideas: Catalogue[RandomTable] = default_catalogue()

    def merge_pack(self, other: Self) -> Self:
        """An item also replaces one of another kind, unless a ready-made character equips that."""
        merged = super().merge_pack(other)
        equipped_names = {
            normalize_name(str(name))
            for template in self.characters.values()
            for key in ("weapons", "armour")
            for name in ensure_list(template.document.get(key))
        }
        incoming, changes = get_item_catalogue(other), {}
        for kind in _ITEM_KINDS:
            items, own_items = merged.catalogues[kind], other.catalogues[kind]
            replaced_keys = {
                normalize_name(name) for name in incoming if name in items and name not in own_items
            } - equipped_names
            if replaced_keys:
                changes[kind] = Catalogue(
                    item
                    for item in items.values()
                    if normalize_name(item.name) not in replaced_keys
                )
        return merged.model_copy(update=changes) if changes else merged

    def check_references(self, content: Self, report: ValidationReport) -> None:
        self._check_item_names(content, report)
        for kind in ("spells", "weapons", "gear"):
            for index, item in enumerate(self.catalogues[kind].values()):
                if effect := getattr(item, "effect", None):
                    check_effect(effect, (kind, index, "effect"), content, report)
        for index, occupation in enumerate(self.occupations.values()):
            for position, name in enumerate(occupation.gear):
                path = ("occupations", index, "gear", position)
                report.resolve_name(path, "item", name, get_item_catalogue(content))

    def _check_item_names(self, content: Self, report: ValidationReport) -> None:
        """Report a name used by two kinds of item, because inventories refer to items by name."""
        for kind in _ITEM_KINDS:
            for index, name in enumerate(self.catalogues[kind]):
                for other_kind in _ITEM_KINDS:
                    if other_kind != kind and name in content.catalogues[other_kind]:
                        report.add_error(
                            (kind, index, "name"), f"“{name}” is also among the {other_kind}."
                        )


def check_effect(
    effect: ArkanaEffect, path: KeyPath, content: ArkanaPack, report: ValidationReport
) -> None:
    if effect.condition:
        report.resolve_name((*path, "condition"), "condition", effect.condition, content.conditions)
    for index, name in enumerate(effect.cures):
        report.resolve_name((*path, "cures", index), "condition", name, content.conditions)
    if not any((effect.damage, effect.healing, effect.condition, effect.cures, effect.special)):
        report.add_error(path, "An effect needs healing, damage, a condition, a cure or a special.")


@cache_weakly
def get_item_catalogue(content: ArkanaPack) -> Catalogue[ArkanaItem]:
    """Return the weapons, armour and gear of `content` in one catalogue."""
    return Catalogue([*content.weapons.values(), *content.armour.values(), *content.gear.values()])


@cache_weakly
def list_weapon_skills(content: ArkanaPack) -> tuple[str, ...]:
    weapons = (*content.weapons.values(), UNARMED)
    return tuple(dict.fromkeys(weapon.skill_name for weapon in weapons))


def list_casting_skills(arkana: Container[str]) -> list[str]:
    return [skill for skill, required_arkana in CASTING_SKILLS.items() if required_arkana in arkana]


def canonicalize_skill_name(text: str, content: ArkanaPack) -> str:
    """Return the canonical name of the known skill that `text` matches, or else `text`."""
    return (
        _index_implicit_skills(content).get(normalize_name(text))
        or content.skills.find_name(text)
        or text
    )


@cache_weakly
def _index_implicit_skills(content: ArkanaPack) -> dict[str, str]:
    """Return the casting and weapon skills by normalised name. The first spelling is kept."""
    names = (*CASTING_SKILLS, *list_weapon_skills(content))
    return {normalize_name(name): name for name in reversed(names)}


def get_casting_skill_error(skill: str) -> str:
    """Return an error if `skill` starts like a casting skill but names no arkana, or else ""."""
    has_casting_prefix = normalize_name(skill).startswith(normalize_name("Cast Spell"))
    if has_casting_prefix and skill not in CASTING_SKILLS:
        return format_unknown_name("skill", skill, CASTING_SKILLS)
    return ""
