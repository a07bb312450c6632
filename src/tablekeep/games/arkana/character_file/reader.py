"""Converts a validated character file to an `ArkanaCharacter`, and checks the creation rules."""

from tablekeep import dice
from tablekeep.games.arkana.character_file.schema import (
    DEFAULT_SCORES,
    ArkanaFile,
    InventoryEntrySpec,
)
from tablekeep.games.arkana.content_models.values import (
    ARKANA,
    ATTRIBUTES,
    CASTING_SKILLS,
    DEFAULT_RACE,
)
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.mechanics.formulas import ATTRIBUTE_DICE
from tablekeep.games.arkana.mechanics.items import find_armour, find_item, find_weapon
from tablekeep.games.arkana.pack_schema import (
    ArkanaPack,
    canonicalize_skill_name,
    get_casting_skill_error,
    get_item_catalogue,
)
from tablekeep.games.arkana.state import (
    MAX_ITEM_COUNT,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaStatLine,
)
from tablekeep.rules.copying import replace
from tablekeep.rules.state import Condition, adjust_count
from tablekeep.rules.tactics_editing import read_tactics
from tablekeep.rules.validation.models import KeyPath, ValidationReport
from tablekeep.rules.words import counted, find_name, format_unknown_name


def read_character(
    file: ArkanaFile, context: ArkanaContext, report: ValidationReport
) -> ArkanaCharacter:
    """Return the character in `file`, adding any errors and notices to `report`."""
    content = context.content
    stats_spec = file.npc or file.attributes
    if file.npc and file.attributes:
        report.add_error(
            ("npc",), "Give “attributes” or “npc”, not both. An NPC’s attributes go inside “npc”."
        )
    elif not stats_spec and not report.errors:
        report.add_error((), "“attributes” is missing, or “npc” for an NPC.")
    stat_line = (
        None
        if file.npc is None
        else ArkanaStatLine(
            **file.npc.model_dump(exclude={*ATTRIBUTES, "token_size", "venom"}),
            venom=_read_poison(("npc", "venom"), file.npc.venom, content, report),
        )
    )
    character = ArkanaCharacter(
        name=file.name,
        npc=file.npc is not None,
        scores=stats_spec.model_dump(include=set(ATTRIBUTES)) if stats_spec else DEFAULT_SCORES,
        injury_points=0,
        injury_point_deficit=file.injury_point_deficit,
        race=report.resolve_name(("race",), "race", file.race, content.races) or DEFAULT_RACE,
        occupation=content.occupations.find_name(file.occupation or "") or file.occupation or "",
        level=file.level,
        arkana=_read_arkana(file, report),
        spells=_read_spells(file, content, report),
        cast_count=file.casts,
        had_first_aid=file.had_first_aid,
        coating=_read_poison(("coating",), file.coating, content, report),
        burnt_minutes=report.resolve_keys(("burnt",), "light", file.burnt, content.gear),
        skills=_read_skills(file, content, report),
        coins=file.coins,
        accumulated_injury=file.accumulated_injury,
        lingering_injury=file.lingering_injury,
        dead=file.dead,
        conditions=_read_conditions(file, content, report),
        extra_injury_points=file.extra_injury_points,
        extra_actions=file.extra_actions,
        skill_slots=file.skill_slots,
        tactics=read_tactics(file.tactics),
        notes=file.notes,
        stat_line=stat_line,
        token_size=(file.npc and file.npc.token_size) or file.token_size,
        lit_item=_read_lit_item(file, content, report),
    )
    character = _read_inventory(character, file, content, report)
    max_points = compute_stats(character, context).max_injury_points
    current_points = max_points if file.injury_points is None else file.injury_points
    if stats_spec and current_points > max_points:
        report.add_error(
            ("injury-points",),
            f"“injury-points” should be at most {max_points}, not {current_points}.",
        )
    if file.attributes:
        _check_creation_rules(character, file, context, report)
    return replace(character, injury_points=current_points)


def _read_arkana(file: ArkanaFile, report: ValidationReport) -> tuple[str, ...]:
    names: list[str] = []
    for index, text in enumerate(file.arkana):
        name = report.resolve_name(("arkana", index), "arkana", text, ARKANA)
        if name in names:
            report.add_error(("arkana", index), f"“{name}” is given twice.")
        elif name:
            names.append(name)
    return tuple(names)


def _read_spells(
    file: ArkanaFile, content: ArkanaPack, report: ValidationReport
) -> tuple[str, ...]:
    names = (
        report.resolve_name(("spells", index), "spell", text, content.spells)
        for index, text in enumerate(file.spells)
    )
    return tuple(dict.fromkeys(filter(None, names)))


def _read_poison(
    path: KeyPath, text: str | None, content: ArkanaPack, report: ValidationReport
) -> str:
    names = (item.name for item in content.gear.values() if item.coats_weapon)
    return (text and report.resolve_name(path, "poison", text, names)) or ""


def _read_lit_item(file: ArkanaFile, content: ArkanaPack, report: ValidationReport) -> str:
    names = [item.name for item in content.gear.values() if item.light]
    return (file.lit and report.resolve_name(("lit",), "light", file.lit, names)) or ""


def _read_skills(file: ArkanaFile, content: ArkanaPack, report: ValidationReport) -> dict[str, int]:
    skills: dict[str, int] = {}
    for text, percent in file.skills.items():
        name = canonicalize_skill_name(text, content)
        if error := get_casting_skill_error(name):
            report.add_unknown_name_error(("skills", text), error)
        elif find_name(name, skills):
            report.add_error(("skills", text), f"“{name}” is given twice.")
        else:
            skills[name] = percent
    return skills


def _read_conditions(
    file: ArkanaFile, content: ArkanaPack, report: ValidationReport
) -> tuple[Condition, ...]:
    conditions = {}
    for index, spec in enumerate(file.conditions):
        if spec.custom and spec.name not in content.conditions:
            conditions[spec.name] = Condition(spec.name, spec.turns)
        elif name := report.resolve_name(
            ("conditions", index), "condition", spec.name, content.conditions
        ):
            conditions[name] = Condition(name, spec.turns)
    return tuple(conditions.values())


def _read_inventory(
    character: ArkanaCharacter, file: ArkanaFile, content: ArkanaPack, report: ValidationReport
) -> ArkanaCharacter:
    equipment_entries: dict[KeyPath, InventoryEntrySpec] = {
        ("weapons", index): entry
        for index, entry in enumerate(file.weapons)
        if find_weapon(content, entry.name)
        or report.resolve_name(("weapons", index), "weapon", entry.name, content.weapons)
    }
    weapons = (find_weapon(content, entry.name) for entry in equipment_entries.values())
    wielded_name = next((weapon.name for weapon in weapons if weapon), "")
    armour = file.armour and find_armour(content, file.armour.name)
    if file.armour and armour:
        equipment_entries[("armour",)] = file.armour
    elif file.armour:
        report.resolve_name(("armour",), "armour", file.armour.name, content.armour)
    entries = equipment_entries | {
        ("carrying", index): entry for index, entry in enumerate(file.carrying)
    }
    catalogue, carrying, weights = get_item_catalogue(content), dict[str, int](), dict[str, float]()
    for path, entry in entries.items():
        name = find_name(entry.name, carrying) or catalogue.find_name(entry.name) or entry.name
        item = find_item(content, name)
        default_weight = item.weight if item else None
        weight = default_weight if entry.weight is None else entry.weight
        if weight is None:
            error = (
                format_unknown_name("item", name, catalogue)
                + " For a custom item, give its weight."
            )
            report.add_unknown_name_error(path, error)
        elif name in carrying and weight != weights.get(name, default_weight):
            report.add_error(path, f"“{name}” is given twice, with different weights.")
        elif (count := carrying.get(name, 0) + entry.count) > MAX_ITEM_COUNT:
            report.add_error(
                path, f"The count of “{name}” totals {count:,}; the limit is {MAX_ITEM_COUNT:,}."
            )
        else:
            carrying = adjust_count(carrying, name, entry.count)
            weights |= {name: weight} if weight != default_weight else {}
    return replace(
        character,
        inventory=carrying,
        weights=weights,
        weapon=wielded_name,
        armour=armour.name if armour else "",
    )


def _check_creation_rules(
    character: ArkanaCharacter, file: ArkanaFile, context: ArkanaContext, report: ValidationReport
) -> None:
    stats = compute_stats(character, context)
    for attribute, name in ATTRIBUTES.items():
        score, notation = character.scores[attribute], ATTRIBUTE_DICE[attribute]
        totals = dice.odds(notation).weights
        if score not in totals:
            range_text = f"{min(totals)} to {max(totals)}"
            text = f"{name} {score} is outside the {range_text} that {notation} can give."
            report.notice(("attributes", attribute), text)
        if score + getattr(stats.race.modifiers, attribute) < 1:
            report.notice(
                ("attributes", attribute), f"{name} would be below 1 by race, and counts as 1."
            )
    if len(character.arkana) > (max_arkana := stats.max_arkana + file.extra_arkana):
        total = stats.own_scores["INT"] + stats.own_scores["WIL"]
        limit_text = counted(max_arkana, "arkana", "arkana") if max_arkana else "no arkana"
        report.add_error(
            ("arkana",), f"INT + WIL of {total} allows {limit_text}, not {len(character.arkana)}."
        )
    occupations = context.content.occupations
    if character.occupation and occupations and character.occupation not in occupations:
        report.notice(
            ("occupation",), format_unknown_name("occupation", character.occupation, occupations)
        )
    for skill, arkana in CASTING_SKILLS.items():
        if arkana in character.arkana and skill not in character.skills:
            report.notice(("arkana",), f"Casting {arkana} spells also takes the skill {skill}.")
        elif skill in character.skills and arkana not in character.arkana:
            report.notice(("skills", skill), f"{skill} is of no use without the {arkana} arkana.")
    if stats.fastest_pace is None:
        report.notice(
            ("carrying",), f"{stats.carried_pounds:g} lb is too much to move or act with."
        )
