"""A character's derived values, status card and sheet."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics import combat_stats
from tablekeep.games.arple.mechanics.checks import SkillCheckParameters, compute_skill_dice
from tablekeep.games.arple.mechanics.combat_stats import is_parrying_with_shield
from tablekeep.games.arple.mechanics.conditions import is_out
from tablekeep.games.arple.mechanics.derived_stats import (
    EXCEPTIONAL_SCORE,
    compute_attribute,
    compute_max_health,
    compute_points_spent,
    compute_skill_level,
    list_skills_by_level,
)
from tablekeep.games.arple.mechanics.inventory import (
    find_shop_item,
    format_money,
    get_worn_suit_name,
)
from tablekeep.games.arple.mechanics.item_use import UNTRIED_SUFFIX, find_gear
from tablekeep.games.arple.mechanics.spells import get_max_severity
from tablekeep.games.arple.mechanics.training import (
    DAYS_PER_MONTH,
    DAYS_PER_WEEK,
    format_study_goal,
    get_weekly_fee,
)
from tablekeep.games.arple.mechanics.traits import is_secret
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    BODY_BUILDING,
    MAGICALLY_GIFTED,
    ArpleCharacter,
    ArpleViewContext,
    CharacterTrait,
    CheckModifiers,
)
from tablekeep.games.arple.views import combat_sheet, magic_sheet
from tablekeep.games.arple.views.item_descriptions import describe_item, format_modifiers
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Tone
from tablekeep.rules.views import Block, Derived, ResourceBar, Row, Status, Tag, compute_wound_level
from tablekeep.rules.words import counted


def compute_derived_values(character: ArpleCharacter, context: ArpleContext) -> dict[str, Derived]:
    return {
        "points_spent": compute_points_spent(character, context).derived,
        "health": compute_max_health(character, context).derived,
        "attack_dice": combat_stats.derive_attack_dice(character, context),
        "defence_dice": combat_stats.derive_defence_dice(character, context),
        "armour": combat_stats.derive_armour(character, context),
    }


def build_status(character: ArpleCharacter, context: ArpleContext, stats_visible: bool) -> Status:
    down, tags = is_out(character), combat_sheet.build_combat_tags(character, stats_visible)
    stats = {
        "Attack": str(combat_stats.derive_attack_dice(character, context).value),
        "Defence": str(combat_stats.derive_defence_dice(character, context).value),
    }
    max_health = compute_max_health(character, context).value
    wound_level = compute_wound_level(character.health, max_health)
    if not stats_visible:
        return Status(stats=stats, tags=tags, down=down, wound_level=wound_level)
    stats["Armour"] = str(combat_stats.derive_armour(character, context).value)
    health_ratio = character.health / max_health
    tone: Tone = "good" if health_ratio > 1 / 2 else "warn" if health_ratio > 1 / 4 else "bad"
    bars = [ResourceBar("Health", character.health, max_health, tone)]
    if character.max_mana or character.mana:
        bars.append(
            ResourceBar("Mana", character.mana, max(character.mana, character.max_mana), "magic")
        )
    if character.upkeep.owed:
        tags += (Tag(f"Owes {format_money(character.upkeep.owed)}", "warn", BODY_BUILDING),)
    return Status(_format_subtitle(character), tuple(bars), stats, tags, down, wound_level)


def _format_subtitle(character: ArpleCharacter) -> str:
    size = character.size.capitalize() if character.size != "medium" else ""
    level = "" if character.stat_line else f"Level {character.level}"
    return " · ".join(filter(None, (level, size, " and ".join(character.in_hand))))


def build_sheet(view_context: ArpleViewContext, character: ArpleCharacter) -> Iterator[Block]:
    viewer = view_context.viewer
    if not viewer.can_see_stats(character):
        dice = build_status(character, view_context.context, False).stats
        rows = (Row(f"{role} dice", count, rule="Melee dice") for role, count in dice.items())
        yield Block("Combat", "tiles", tuple(rows))
        return
    can_control, include_prose = viewer.can_control(character), viewer.can_read_notes(character)
    before, after = _build_blocks(character, view_context.context, can_control, include_prose)
    yield from (*before, *combat_sheet.build_combat_blocks(view_context, character), *after)


@cache_by_identity
def _build_blocks(
    character: ArpleCharacter, context: ArpleContext, can_control: bool, include_prose: bool
) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """Return the sections that precede the combat sections, and those that follow them.

    Points and secret traits need `can_control`. The notes need `include_prose`. The gear,
    whose names can be free text, needs either.
    """
    uses_points = character.stat_line is None
    before = (
        Block(
            "Attributes",
            "tiles",
            tuple(_build_attribute_rows(character, context)),
            wide=True,
            fixed=True,
        ),
        Block(
            "Standing",
            "tiles",
            tuple(_build_summary_rows(character, context, can_control)),
            fixed=True,
        ),
    )
    traits = (
        trait for trait in character.traits if can_control or not is_secret(trait, context.content)
    )
    described = character
    if not include_prose:
        described = replace(character, notes="", gear=character.gear if can_control else {})
    after = (
        Block(
            "Skills", "list", tuple(_build_skill_rows(character, context)), spare=6 * uses_points
        ),
        Block(
            "Traits",
            "list",
            tuple(_build_trait_row(trait, context.content) for trait in traits),
            spare=2 * uses_points,
        ),
        Block("Magic", "list", tuple(_build_magic_rows(character))),
        Block(
            "Spells",
            "list",
            tuple(magic_sheet.build_spell_rows(character, context.content, can_control)),
        ),
        Block("Effects", "list", tuple(magic_sheet.build_effect_rows(character, context.content))),
        Block(
            "Equipment",
            "list",
            tuple(_build_equipment_rows(described, context.content)),
            spare=4 * uses_points,
        ),
        Block("Study and training", "list", tuple(_build_training_rows(character))),
        Block(
            "Notes", "text", tuple(_build_note_rows(described)), wide=True, spare=3 * uses_points
        ),
    )
    return before, tuple(block for block in after if block.rows or block.spare)


def _build_attribute_rows(character: ArpleCharacter, context: ArpleContext) -> Iterator[Row]:
    for name in ATTRIBUTES:
        score = compute_attribute(character, context, name)
        yield Row(
            name.title(),
            str(score.value),
            note="exceptional" if score.value >= EXCEPTIONAL_SCORE else "",
            terms=score.terms if len(score.terms) > 1 else (),
            offer=f"attribute:{name}",
            rule="Exceptional attributes" if score.value >= EXCEPTIONAL_SCORE else "Attributes",
        )


def _build_summary_rows(
    character: ArpleCharacter, context: ArpleContext, can_control: bool
) -> Iterator[Row]:
    max_health = compute_max_health(character, context)
    yield Row(
        "Health", f"{character.health} / {max_health.value}", terms=max_health.terms, rule="Health"
    )
    if character.stat_line:
        return
    yield Row("Level", str(character.level), rule="Awards")
    yield Row("Money", format_money(character.money), rule="Money")
    # Points are hidden from other players, because the total would reveal a secret trait.
    if can_control:
        spent = compute_points_spent(character, context)
        total = f"{spent.value} / {context.get_int_option('points')}"
        yield Row("Points", total, terms=spent.terms, rule="Points")


def _build_skill_rows(character: ArpleCharacter, context: ArpleContext) -> Iterator[Row]:
    for skill in list_skills_by_level(character, context):
        if bought := character.skills.get(skill):
            level = compute_skill_level(character, skill).value
            dice = compute_skill_dice(character, context, skill, CheckModifiers())
            count, target = SkillCheckParameters(dice.value, 1).compute_pool()
            notes = (
                counted(count, "die", "dice"),
                f"{target - 1} harder" if target > 1 else "",
                f"{bought} before Specialisation" if level != bought else "",
            )
            note, offer = ", ".join(filter(None, notes)), f"skill:{skill}"
            yield Row(
                skill, str(level), note=note, terms=dice.terms, offer=offer, rule="Skill tests"
            )


def _build_trait_row(trait: CharacterTrait, content: ArplePack) -> Row:
    definition = content.traits[trait.name]
    effects = (
        trait.natural_weapon and f"an unarmed hit does {trait.natural_weapon}",
        format_modifiers(trait.modifiers, content),
    )
    flags = (
        "awaits the GM’s price" if trait.awaiting else "",
        "lapsed" if trait.lapsed else "",
        "secret" if is_secret(trait, content) else "",
        "" if trait.price is None else counted(trait.price, "point"),
    )
    about = definition.about or format_modifiers(definition.modifiers.amounts, content)
    return Row(
        str(trait),
        ", ".join(filter(None, flags)),
        note="; ".join(filter(None, effects)) or about,
        rule=trait.name if trait.name in content.reference else "Traits",
        tone="plain" if trait.active else "warn",
    )


def _build_magic_rows(character: ArpleCharacter) -> Iterator[Row]:
    if not character.has_trait(MAGICALLY_GIFTED):
        return
    for name, house in HOUSES.items():
        if (level := character.houses.get(name, 0)) or not house.is_major:
            yield Row(name, str(level), note=house.description, rule="Houses")
    yield Row("Mana", f"{character.mana} / {character.max_mana}", rule="Mana", tone="magic")
    yield Row(
        "Greatest severity", str(get_max_severity(character.level)), rule="Severity and strain"
    )


def _build_equipment_rows(character: ArpleCharacter, content: ArplePack) -> Iterator[Row]:
    def get_description(name: str) -> str:
        return describe_item(shop_item.item) if (shop_item := find_shop_item(content, name)) else ""

    if character.suit:
        yield Row(
            get_worn_suit_name(character),
            "worn",
            note=get_description(character.suit),
            rule="Armour",
        )
    if character.shield:
        use = "for dice" if is_parrying_with_shield(character) else "as armour"
        yield Row(character.shield, use, note=get_description(character.shield), rule="Shields")
    for name, count in character.gear.items():
        item = find_gear(content, name)
        burnt_minutes = character.burnt_minutes.get(item.name, 0)
        states = (
            count > 1 and f"× {count}",
            item.name == character.lit_item and "lit",
            0 < burnt_minutes < item.burn_minutes
            and f"{item.burn_minutes - burnt_minutes} min left",
        )
        yield Row(
            name,
            ", ".join(state for state in states if state),
            note=get_description(name),
            offer=f"use:{item.name}"
            if item.use_effect and not item.is_thrown and not name.endswith(UNTRIED_SUFFIX)
            else "",
        )


def _build_training_rows(character: ArpleCharacter) -> Iterator[Row]:
    training = character.training
    for study in training.studies:
        goal = format_study_goal(character, study.subject)
        failures = training.failures.get(goal, 0)
        notes = (
            f"instructor of level {study.instructor}" if study.instructor else "self-taught",
            f"{format_money(get_weekly_fee(study))} a week" if study.instructor else "",
            counted(failures, "earlier failure") if failures else "",
        )
        progress = f"{study.days} of {DAYS_PER_WEEK} days"
        yield Row(goal, progress, note=", ".join(filter(None, notes)), rule="Study")
    if character.brewing:
        yield Row(f"Brewing {character.brewing}", "the next day at rest", rule="Herbalism")
    if training.attribute:
        progress = f"{training.days} of {DAYS_PER_MONTH} days"
        yield Row(training.attribute.title(), progress, rule="Training an attribute")


def _build_note_rows(character: ArpleCharacter) -> Iterator[Row]:
    if character.age:
        yield Row("Age", str(character.age))
    if character.notes:
        yield Row("", character.notes)
