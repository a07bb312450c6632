"""Converts a validated file to a character, resolving names to their canonical spelling."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from tablekeep.games.arple.character_file.magic import read_effects, read_spells
from tablekeep.games.arple.character_file.schema import (
    ArpleFile,
    MagicSpec,
    NpcStatsSpec,
    TraitEntry,
)
from tablekeep.games.arple.character_file.validation import validate_character, validate_trait
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.derived_stats import (
    MAX_ATTRIBUTE_SCORE,
    MAX_SKILL_LEVEL,
    compute_max_health,
)
from tablekeep.games.arple.mechanics.inventory import select_default_in_hand
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    AUTOMATIC_ROLLS,
    AVERAGE_SCORE,
    MAX_MANA,
    MAX_TRAIT_COUNT,
    MAX_WEAPON_COUNT,
    SPECIALISATION,
    ArpleCharacter,
    BodyBuildingUpkeep,
    CharacterTrait,
    CombatState,
    PointAllocation,
    StandingOrders,
    StatLine,
    Study,
    Training,
)
from tablekeep.rules.copying import replace
from tablekeep.rules.state import ENEMIES, PARTY, Condition
from tablekeep.rules.tactics_editing import read_tactics
from tablekeep.rules.validation.models import KeyPath, NameIndex, ValidationReport
from tablekeep.rules.words import find_name, normalize_name

NOTHING = "nothing"


def read_character(
    file: ArpleFile, context: ArpleContext, report: ValidationReport
) -> ArpleCharacter:
    content = context.content
    build = PointAllocation(
        _read_attributes(file, report),
        _filter_positive(report.resolve_keys(("skills",), "skill", file.skills, content.skills)),
        _filter_positive(_read_house_levels(file.magic)),
        max(0, file.magic.mana),
    )
    character = ArpleCharacter(
        name=file.name,
        npc=file.npc is not None,
        side=ENEMIES if file.npc else PARTY,
        conditions=tuple(
            {entry.name: Condition(entry.name, entry.turns) for entry in file.conditions}.values()
        ),
        effects=read_effects(file, content),
        days_dead=file.days_dead,
        spells=read_spells(file, content, report),
        level=file.level,
        age=file.age,
        size=(file.npc and file.npc.size) or file.size,
        token_size=(file.npc and file.npc.token_size) or file.token_size,
        lit_item=_read_lit_item(file, content, report),
        stat_line=_read_stat_line(file.npc, content, report) if file.npc else None,
        point_allocation=build,
        skill_attributes=_read_skill_attributes(file, content, report),
        traits=tuple(_read_traits(file, context, report)),
        orders=StandingOrders(**dict(file.orders)),
        training=_read_training(file, content, report),
        upkeep=BodyBuildingUpkeep(**dict(file.dues)),
        tactics=read_tactics(file.tactics),
        roll_modifiers=report.resolve_keys(
            ("roll-modifiers",), "roll", file.roll_modifiers, AUTOMATIC_ROLLS
        ),
        notes=file.notes,
    )
    character = _apply_equipment(
        _apply_advancement(character, file, content, report), file, content, report
    )
    max_health = compute_max_health(character, context).value
    if file.health is not None and file.health > max_health:
        report.add_error(
            ("health",), f"Health {file.health} is above their full health of {max_health}."
        )
    character = replace(
        character,
        health=max_health if file.health is None else min(max_health, file.health),
        health_deficit=file.health_deficit,
        mana=character.max_mana if file.mana is None else file.mana,
    )
    validate_character(character, file, context, report)
    return character


def _resolve_name(
    report: ValidationReport, path: KeyPath, kind: str, text: str, names: Iterable[str]
) -> str:
    """Return the canonical form of `text` among `names`, or add an error and return "".

    A name such as `Flail (Morning Star)` also matches by either half.
    """
    names = names if isinstance(names, NameIndex) else list(names)
    if (names.find_name(text) if isinstance(names, NameIndex) else find_name(text, names)) is None:
        for name in names:
            if find_name(text, re.split(r"[()]|^The ", name)):
                return name
    return report.resolve_name(path, kind, text, names) or ""


def _add_missing_key_error(report: ValidationReport, path: KeyPath, key: str, message: str) -> None:
    """Add an error for a missing `key`, unless it is absent because its value was invalid."""
    if not any(diagnostic.key == key for diagnostic in report.errors):
        report.add_error(path, message)


def _filter_positive(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count > 0}


def _read_lit_item(file: ArpleFile, content: ArplePack, report: ValidationReport) -> str:
    names = (item.name for item in content.gear.values() if item.light)
    return _resolve_name(report, ("lit",), "light", file.lit, names) if file.lit else ""


def _resolve_poison(
    report: ValidationReport, path: KeyPath, text: str | None, content: ArplePack
) -> str:
    names = (item.name for item in content.gear.values() if item.poison)
    return _resolve_name(report, path, "poison", text, names) if text else ""


def _read_coatings(file: ArpleFile, content: ArplePack, report: ValidationReport) -> dict[str, str]:
    coatings = {}
    for text, poison in file.coatings.items():
        path = ("coatings", text)
        catalogue = content.ammunition if text in content.ammunition else content.weapons
        if name := report.resolve_name(path, "weapon or ammunition", text, catalogue):
            coatings[name] = _resolve_poison(report, path, poison, content)
    return coatings


def _read_house_levels(magic: MagicSpec) -> dict[str, int]:
    return {name: getattr(magic, house.file_key) for name, house in HOUSES.items()}


def _read_attributes(file: ArpleFile, report: ValidationReport) -> dict[str, int]:
    if file.attributes is None and file.npc is None:
        _add_missing_key_error(
            report, (), "attributes", "Give “attributes”, or “npc” for a line of numbers."
        )
        return dict.fromkeys(ATTRIBUTES, AVERAGE_SCORE)
    scores: dict[str, int] = {}
    for name in ATTRIBUTES:
        section_score = getattr(file.attributes, name, None)
        npc_score = getattr(file.npc, name, None)
        path, score = (
            (("attributes", name), section_score)
            if npc_score is None
            else (("npc", name), npc_score)
        )
        if section_score is not None and npc_score is not None:
            report.add_error(path, f"“{name}” is given twice.")
        if score is None and file.npc is None:
            _add_missing_key_error(report, path, name, f"“{name}” is missing from the attributes.")
        elif score is not None and not 1 <= score <= MAX_ATTRIBUTE_SCORE:
            report.add_error(
                path, f"{name.title()} runs from 1 to {MAX_ATTRIBUTE_SCORE}, not {score}."
            )
        scores[name] = (AVERAGE_SCORE if file.npc else 1) if score is None else score
    return scores


def _read_stat_line(stats: NpcStatsSpec, content: ArplePack, report: ValidationReport) -> StatLine:
    if stats.health is None:
        _add_missing_key_error(report, ("npc",), "health", "An NPC needs “health”.")
    if stats.missile_damage is None and stats.model_fields_set & {"missile", "range"}:
        message = "This NPC cannot shoot without “missile-damage”, such as 1d6."
        report.notice(("npc", "missile"), message)
    return StatLine(
        health=stats.health or 1,
        attack=stats.attack,
        defence=stats.defence,
        damage=stats.damage,
        armour=stats.armour,
        ignores_armour=stats.ignores_armour,
        missile=stats.missile,
        missile_damage=stats.missile_damage or "",
        range=stats.range,
        silent=stats.silent,
        venom=_resolve_poison(report, ("npc", "venom"), stats.venom, content),
        no_vitals=stats.no_vitals,
        no_knock_out=stats.no_knock_out,
    )


def _read_skill_attributes(
    file: ArpleFile, content: ArplePack, report: ValidationReport
) -> dict[str, str]:
    path = ("skill-attributes",)
    resolved = report.resolve_keys(path, "skill", file.skill_attributes, content.skills)
    for name in resolved:
        if not content.skills[name].varies:
            report.add_error(
                (*path, name), f"The attribute of {name} is fixed, so it cannot be set."
            )
    return dict(resolved)


def _read_traits(
    file: ArpleFile, context: ArpleContext, report: ValidationReport
) -> Iterator[CharacterTrait]:
    entries_by_path: dict[KeyPath, tuple[TraitEntry, ...]] = {
        ("npc", "traits"): file.npc.traits if file.npc else (),
        ("traits",): file.traits,
        ("advancement", "traits"): file.advancement.traits,
    }
    if (count := sum(map(len, entries_by_path.values()))) > MAX_TRAIT_COUNT:
        message = f"A character can have at most {MAX_TRAIT_COUNT} traits, not {count:,}."
        report.add_error(("traits",), message)
        return
    previous_traits: list[CharacterTrait] = []
    for list_path, entries in entries_by_path.items():
        for index, entry in enumerate(entries):
            path = (*list_path, index)
            if trait := _read_trait(entry, path, context.content, report):
                trait = replace(trait, granted=list_path[0] == "advancement")
                validate_trait(trait, previous_traits, path, context, report)
                previous_traits.append(trait)
                yield trait


def _read_trait(
    entry: TraitEntry, path: KeyPath, content: ArplePack, report: ValidationReport
) -> CharacterTrait | None:
    text, detail = entry.name, entry.detail or ""
    if text not in content.traits and (parts := re.fullmatch(r"(.+?) ?[:(] ?(.+?)\)?", text)):
        text, detail = parts[1], detail or parts[2]
    if not (name := _resolve_name(report, path, "trait", text, content.traits)):
        return None
    if name == SPECIALISATION and detail:
        detail = report.resolve_name(path, "weapon skill", detail, content.weapon_skills) or ""
        if not detail:
            return None
    if entry.modifiers:
        report.resolve_keys(path, "skill", entry.modifiers.skills, content.skills)
    return CharacterTrait(
        name,
        detail,
        entry.cost,
        awaiting=content.traits[name].cost is None and (entry.awaiting or entry.cost is None),
        lapsed=entry.lapsed,
        shown=entry.shown,
        modifiers=entry.modifiers.amounts if entry.modifiers else {},
        natural_weapon=entry.natural_weapon or "",
        concealed=entry.concealed,
    )


def _apply_advancement(
    character: ArpleCharacter, file: ArpleFile, content: ArplePack, report: ValidationReport
) -> ArpleCharacter:
    """Return `character` with the file's `advancement` added to its `point_allocation`."""
    build, advancement = character.point_allocation, file.advancement

    def apply_change(
        section: str, name: str, start: int, change: int, minimum: int, maximum: int
    ) -> int:
        if change and not minimum <= start + change <= maximum:
            message = (
                f"This takes {name} to {start + change}, but it runs from {minimum} to {maximum}."
            )
            report.add_error(("advancement", section, name), message)
        return min(maximum, max(minimum, start + change))

    attributes = {
        name: apply_change(
            "attributes", name, start, getattr(advancement.attributes, name) or 0, 1, 10
        )
        for name, start in build.attributes.items()
    }
    skill_changes = report.resolve_keys(
        ("advancement", "skills"), "skill", advancement.skills, content.skills
    )
    skills = {
        name: apply_change(
            "skills",
            name,
            build.skills.get(name, 0),
            skill_changes.get(name, 0),
            0,
            MAX_SKILL_LEVEL,
        )
        for name in {**build.skills, **skill_changes}
    }
    houses = {
        name: apply_change(
            "magic", name, build.houses.get(name, 0), change, 0, HOUSES[name].max_level
        )
        for name, change in _read_house_levels(advancement.magic).items()
    }
    return replace(
        character,
        attributes=attributes,
        skills=_filter_positive(skills),
        houses=_filter_positive(houses),
        max_mana=apply_change("magic", "mana", build.mana, advancement.magic.mana, 0, MAX_MANA),
    )


def _apply_equipment(
    character: ArpleCharacter, file: ArpleFile, content: ArplePack, report: ValidationReport
) -> ArpleCharacter:
    def resolve_item(key: str, kind: str, text: str | None, names: Iterable[str]) -> str:
        if text is None or normalize_name(text) in ("none", NOTHING):
            return ""
        return _resolve_name(report, (key,), kind, text, names)

    def resolve_weapons(key: str, texts: tuple[str, ...]) -> tuple[str, ...]:
        if len(texts) > MAX_WEAPON_COUNT:
            message = (
                f"A character can carry at most {MAX_WEAPON_COUNT} weapons, not {len(texts):,}."
            )
            report.add_error((key,), message)
        names = (
            _resolve_name(report, (key, index), "weapon", text, content.weapons)
            for index, text in enumerate(texts[:MAX_WEAPON_COUNT])
            if normalize_name(text) not in ("none", NOTHING)
        )
        return tuple(filter(None, names))

    weapons = resolve_weapons("weapons", file.weapons)
    in_hand = select_default_in_hand(weapons, content)
    if file.in_hand is not None:
        in_hand = resolve_weapons("in-hand", file.in_hand)
    ammunition = report.resolve_keys(
        ("ammunition",), "ammunition", file.ammunition, content.ammunition
    )
    enchanted = report.resolve_keys(("enchanted",), "weapon", file.enchanted, content.weapons)
    enchanted_names = (
        content.weapons.find_name(text) or content.ammunition.find_name(text)
        for text in file.loosed
    )
    missile_names = chain(content.weapons, content.ammunition, filter(None, enchanted_names))
    spent_missiles = report.resolve_keys(
        ("loosed",), "weapon or ammunition", file.loosed, missile_names
    )
    return replace(
        character,
        weapons=weapons,
        in_hand=in_hand,
        enchanted={name: bonus for name, bonus in enchanted.items() if bonus},
        ammunition=_filter_positive(ammunition),
        loaded=resolve_item("loaded", "ammunition", file.loaded, content.ammunition),
        suit=resolve_item("armour", "armour", file.armour, content.armour),
        spiked=file.spiked,
        shield=resolve_item("shield", "shield", file.shield, content.shields),
        shield_mode=file.shield_mode,
        mounted=file.mounted,
        gear=_filter_positive(file.gear),
        burnt_minutes=_filter_positive(file.burnt),
        coatings=_read_coatings(file, content, report),
        brewing=resolve_item("brewing", "brew", file.brewing, content.brews),
        money=file.money,
        combat_state=CombatState(
            burn_damage=file.burning or "",
            lodged_arrows=file.lodged,
            spent_missiles=_filter_positive(spent_missiles),
        ),
    )


def _read_training(file: ArpleFile, content: ArplePack, report: ValidationReport) -> Training:
    spec, studies = file.training, {}
    for index, study in enumerate(spec.studies):
        path = ("training", "studies", index)
        subject = report.resolve_name(
            path, "skill or house", study.subject, chain(content.skills, HOUSES)
        )
        if subject in studies:
            report.add_error(path, f"“{subject}” is given twice.")
        elif subject:
            studies[subject] = Study(
                subject, study.instructor, study.days, study.waived, study.wounds
            )
    if studies and spec.attribute:
        report.add_error(
            ("training", "attribute"),
            f"A character cannot train {spec.attribute.title()} and study at the same time.",
        )
    subjects = chain(content.skills, HOUSES)
    goals = (f"{subject} {level + 1}" for subject in subjects for level in range(MAX_SKILL_LEVEL))
    return Training(
        studies=tuple(studies.values()),
        attribute=spec.attribute or "",
        days=spec.days,
        waived=spec.waived,
        raised=spec.raised,
        former=dict(spec.former.items()),
        failures=report.resolve_keys(
            ("training", "failures"), "level to learn", spec.failures, goals
        ),
    )
