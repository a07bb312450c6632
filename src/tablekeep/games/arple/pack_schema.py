"""ARPLE's pack: its catalogues, how they merge, and the check of their references."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import Field

from tablekeep.games.arple.content_models.abilities import Skill, Trait
from tablekeep.games.arple.content_models.items import (
    Ammunition,
    ArmsCatalogue,
    BodyArmour,
    Enchantable,
    Gear,
    Item,
    Shield,
    Weapon,
    apply_named_bonus,
    split_enchantment,
)
from tablekeep.games.arple.content_models.magic import ArpleCondition, Mishap, SpellSpec
from tablekeep.games.arple.effect_text import mentions_dice
from tablekeep.rules.content import Catalogue, Pack, default_catalogue
from tablekeep.rules.context import RulesContext
from tablekeep.rules.validation.models import (
    ValidationReport,
)


class ArplePack(Pack):
    key_aliases: ClassVar[Mapping[str, str]] = {"suits": "armour"}
    kinds_used_by_name = frozenset(
        ("skills", "traits", "weapons", "armour", "shields", "ammunition", "gear")
    ) | {"conditions", "spells", "mishaps"}

    skills: Catalogue[Skill] = default_catalogue()
    traits: Catalogue[Trait] = default_catalogue()
    weapons: ArmsCatalogue[Weapon] = Field(default_factory=ArmsCatalogue)
    armour: ArmsCatalogue[BodyArmour] = Field(default_factory=ArmsCatalogue)
    shields: ArmsCatalogue[Shield] = Field(default_factory=ArmsCatalogue)
    ammunition: ArmsCatalogue[Ammunition] = Field(default_factory=ArmsCatalogue)
    gear: Catalogue[Gear] = default_catalogue()
    conditions: Catalogue[ArpleCondition] = default_catalogue()
    spells: Catalogue[SpellSpec] = default_catalogue()
    mishaps: Catalogue[Mishap] = default_catalogue()

    @property
    def weapon_skills(self) -> list[str]:
        return [skill.name for skill in self.skills.values() if skill.use in ("melee", "missile")]

    @property
    def brews(self) -> list[str]:
        return [item.name for item in self.gear.values() if item.brewed]

    def merge_pack(self, other: Self) -> Self:
        """Also give each item of `other` that is named "NAME +N" that bonus.

        Gear that is named after a weapon, suit, shield or ammunition becomes one.
        """
        merged = super().merge_pack(other)
        changes: dict[str, Any] = {}
        enchanted_gear = {
            name: other.gear[name] for name in other.gear if split_enchantment(name)[1]
        }
        converted_names: set[str] = set()
        for kind in ("weapons", "armour", "shields", "ammunition"):
            catalogue: ArmsCatalogue[Enchantable] = getattr(merged, kind)
            named = [
                apply_named_bonus(catalogue[name], catalogue)
                for name in getattr(other, kind)
                if split_enchantment(name)[1]
            ]
            for name, item in enchanted_gear.items():
                if merged.gear[name].name not in converted_names and name in catalogue:
                    converted_names.add(merged.gear[name].name)
                    details = item.model_dump(include={"cost", "about"}, exclude_defaults=True)
                    named.append(catalogue[name].model_copy(update=details))
            if named:
                changes[kind] = ArmsCatalogue([*catalogue.values(), *named])
        if converted_names:
            changes["gear"] = Catalogue(
                item for item in merged.gear.values() if item.name not in converted_names
            )
        return merged.model_copy(update=changes) if changes else merged

    def check_references(self, content: Self, report: ValidationReport) -> None:
        kinds = dict.fromkeys(ammunition.kind for ammunition in content.ammunition.values())
        for index, weapon in enumerate(self.weapons.values()):
            report.resolve_name(("weapons", index, "skill"), "skill", weapon.skill, content.skills)
            if weapon.shoots:
                report.resolve_name(
                    ("weapons", index, "shoots"), "ammunition kind", weapon.shoots, kinds
                )
        for index, spec in enumerate(self.spells.values()):
            if error := spec.spell.get_definition_error():
                report.add_error(("spells", index), error)
        for index, gear in enumerate(self.gear.values()):
            if mentions_dice(gear.about) and not (gear.use_effect or gear.poison):
                message = (
                    f"The description of {gear.name} has dice, but using it rolls nothing. "
                    "Fill in “When used”, which is `effect` in a file."
                )
                report.notice(("gear", index, "about"), message)
        for kind, catalogue in self.catalogues.items():
            for index, item in enumerate(catalogue.values()):
                if isinstance(item, Trait | Item | ArpleCondition | SpellSpec):
                    path = (kind, index, "modifiers", "skills")
                    report.resolve_keys(path, "skill", item.modifiers.skills, content.skills)


ArpleContext = RulesContext[ArplePack]
