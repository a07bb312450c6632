"""A character's status card and sheet."""

from collections.abc import Iterator, Mapping
from functools import partial

from tablekeep.games.arkana.content_models.values import ARKANA, ATTRIBUTES, CASTING_SKILLS
from tablekeep.games.arkana.mechanics import casting, formulas
from tablekeep.games.arkana.mechanics.derived_stats import (
    FATIGUE,
    DerivedStats,
    compute_attack_target,
    compute_stats,
    get_item_weight,
    get_usable_weapons,
    list_damage_terms,
    sum_terms,
)
from tablekeep.games.arkana.mechanics.formulas import PACES
from tablekeep.games.arkana.mechanics.items import find_item, find_usable_gear
from tablekeep.games.arkana.mechanics.rolls import compute_pass_probability
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext
from tablekeep.games.arkana.views.effect_descriptions import (
    describe_item_powers,
    describe_modifiers,
)
from tablekeep.games.arkana.views.messages import describe_load
from tablekeep.games.arkana.views.stat_breakdowns import build_breakdowns
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.views import (
    Block,
    Derived,
    ResourceBar,
    Row,
    Status,
    Tag,
    Term,
    compute_wound_level,
)
from tablekeep.rules.words import counted, format_percent, format_signed


def build_status(character: ArkanaCharacter, context: ArkanaContext, stats_visible: bool) -> Status:
    tags = [
        Tag(
            f"{condition.name} ({condition.turns})" if condition.turns else condition.name,
            "warn",
            "Conditions",
        )
        for condition in character.conditions
    ]
    if character.turn.is_dodging and not character.is_down:
        tags.append(Tag("Dodging", "good", "Dodge"))
    if character.is_down:
        tags.insert(0, Tag("Dead" if character.dead else "In a coma", "bad", "Coma"))
    stats = compute_stats(character, context)
    wound_level = compute_wound_level(character.injury_points, stats.max_injury_points)
    if not stats_visible:
        return Status(tags=tuple(tags), down=character.is_down, wound_level=wound_level)
    if stats.fastest_pace is None or stats.fastest_pace.action_penalty:
        tags.append(Tag("Laden" if stats.fastest_pace else "Overloaded", "warn", "Encumbrance"))
    if (
        total_injury := character.accumulated_injury + character.lingering_injury
    ) and not character.npc:
        tags.append(Tag(f"Accumulated injury {total_injury}", "plain", "Accumulated injury"))
    if character.lingering_injury:
        tags.append(Tag(str(FATIGUE), "warn", "Fatigue"))
    if character.cast_count:
        modifier = format_signed(casting.MODIFIER_PER_CAST * character.cast_count)
        tags.append(Tag(f"Casting {modifier}", "magic", "The cost of casting"))
    if character.coating:
        tags.append(Tag(f"Weapon coated: {character.coating}", "plain", "Potions and poisons"))
    if character.skill_slots:
        tags.append(Tag(counted(character.skill_slots, "skill slot"), "good", "Skill slots"))
    card_values = {"Actions": _format_actions(stats), "Armour": str(stats.protection)}
    if pace := stats.fastest_pace:
        card_values[pace.name.title()] = f"{stats.feet_by_pace[pace.name]} ft"
    return Status(
        "" if character.stat_line else _format_subtitle(character),
        (ResourceBar("Injury points", character.injury_points, stats.max_injury_points),),
        card_values,
        tuple(tags),
        character.is_down,
        wound_level,
    )


@cache_by_identity
def build_sheet(
    character: ArkanaCharacter, context: ArkanaContext, include_prose: bool
) -> tuple[Block, ...]:
    """Without `include_prose`, omit the notes and the items that are not equipped."""
    note_rows = (Row("", character.notes),) if character.notes and include_prose else ()
    stats, breakdowns = compute_stats(character, context), build_breakdowns(character, context)
    attribute_rows = tuple(
        _build_attribute_row(character, stats, attribute) for attribute in ATTRIBUTES
    )
    skill_rows = tuple(
        Row(name, f"{percent}%", offer="" if character.is_down else f"skill:{name}", rule="Skills")
        for name, percent in character.skills.items()
        if name not in CASTING_SKILLS
    )
    return (
        Block("Attributes", "tiles", attribute_rows, wide=True, fixed=True),
        Block(
            "Injury", "tiles", tuple(_build_injury_rows(character, stats, breakdowns)), fixed=True
        ),
        Block("Feet per round", "tiles", tuple(_build_pace_rows(stats, breakdowns)), fixed=True),
        Block(
            "In action",
            "list",
            tuple(_build_general_rows(character, context, breakdowns)),
            fixed=True,
        ),
        Block("Senses", "list", tuple(_build_sense_rows(breakdowns)), fixed=True),
        Block("Skills", "list", skill_rows, spare=5),
        Block("Attacks", "list", tuple(_build_attack_rows(character, context)), spare=2),
        Block("Arkana", "list", tuple(_build_arkana_rows(character)), spare=2),
        *_build_optional_block("Spells", _build_spell_rows(character, context)),
        *_build_optional_block("Conditions", _build_condition_rows(character, context)),
        Block(
            "Carrying",
            "list",
            tuple(_build_inventory_rows(character, context, include_prose)),
            spare=6,
        ),
        Block("Notes", "text", note_rows, wide=True, spare=3),
    )


def _build_optional_block(title: str, rows: Iterator[Row]) -> tuple[Block, ...]:
    block = Block(title, "list", tuple(rows))
    return (block,) if block.rows else ()


def _format_subtitle(character: ArkanaCharacter) -> str:
    level_text = f"Level {character.level}" if character.level > 1 else ""
    parts = (character.race, character.occupation, level_text, *character.arkana)
    return " · ".join(filter(None, parts))


def _format_actions(stats: DerivedStats) -> str:
    if stats.fastest_pace is None:
        return "none"
    action_count = stats.action_count - stats.fastest_pace.action_penalty
    if action_count > 0:
        return str(action_count)
    return f"1 in {formulas.compute_rounds_per_action(action_count)} rounds"


def _build_attribute_row(character: ArkanaCharacter, stats: DerivedStats, attribute: str) -> Row:
    racial_modifier = stats.own_scores[attribute] - character.scores[attribute]
    terms = [Term(character.race, racial_modifier)] if racial_modifier else []
    terms += (
        Term(name, changes.attribute_bonus)
        for name, changes in stats.modifiers.items()
        if changes.attribute == attribute
    )
    return Row(
        ATTRIBUTES[attribute],
        str(stats.scores[attribute]),
        terms=(Term("Own", character.scores[attribute]), *terms) if terms else (),
        offer="" if character.is_down else f"check:{attribute}",
        rule="Attributes",
    )


def _build_injury_rows(
    character: ArkanaCharacter, stats: DerivedStats, breakdowns: Mapping[str, Derived]
) -> Iterator[Row]:
    yield Row(
        "Injury points",
        str(character.injury_points),
        note=f"of {stats.max_injury_points}",
        terms=breakdowns["injury_points"].terms,
        rule="Injury points",
        tone="bad" if character.is_down else "plain",
    )
    make_row = partial(Row, rule="Accumulated injury")
    yield make_row("Accumulated", str(character.accumulated_injury), note="this adventure")
    yield make_row("Lingering", str(character.lingering_injury), note="from earlier ones")


def _build_pace_rows(stats: DerivedStats, breakdowns: Mapping[str, Derived]) -> Iterator[Row]:
    allowed_paces = PACES[PACES.index(stats.fastest_pace) :] if stats.fastest_pace else ()
    for pace in PACES:
        max_pounds = formulas.compute_max_pounds(pace, stats.scores["STR"], stats.scores["HEA"])
        yield Row(
            pace.name.title(),
            str(stats.feet_by_pace[pace.name]),
            note=f"up to {max_pounds} lb",
            terms=breakdowns[pace.name].terms,
            rule="Movement",
            tone="plain" if pace in allowed_paces else "bad",
        )


def _build_general_rows(
    character: ArkanaCharacter, context: ArkanaContext, breakdowns: Mapping[str, Derived]
) -> Iterator[Row]:
    stats = compute_stats(character, context)
    penalty = stats.fastest_pace.action_penalty if stats.fastest_pace else 0
    penalty_terms = (Term("Load", -penalty),) if penalty else ()
    yield Row("Race", character.race, rule="Races")
    if character.occupation:
        yield Row("Occupation", character.occupation, rule="Occupations")
    if context.content.levels or character.level > 1:
        yield Row("Level", str(character.level), rule="Levels")
    yield Row(
        "Actions",
        _format_actions(stats),
        terms=(*breakdowns["actions"].terms, *penalty_terms),
        rule="Actions",
    )
    yield Row(
        "Load",
        describe_load(character, context),
        terms=breakdowns["fastest_pace"].terms,
        rule="Encumbrance",
    )
    yield Row(
        "Armour",
        str(stats.protection),
        note=character.armour,
        terms=breakdowns["protection"].terms,
        rule="Armour",
    )
    luck = breakdowns["luck_modifier"]
    yield Row(
        "Luck modifier",
        format_signed(int(luck.value)),
        note=f"{format_signed(stats.luck_bonus)} on other rolls" if stats.luck_bonus else "",
        terms=luck.terms,
        rule="Luck",
    )
    if stats.immunities:
        yield Row("Immune to", ", ".join(sorted(stats.immunities)), rule="Effects")
    yield Row(
        "Arkana possible",
        str(stats.max_arkana),
        terms=breakdowns["arkana"].terms,
        rule="Magical aptitude",
    )
    yield Row("Skill slots", str(character.skill_slots), rule="Skill slots")
    yield Row("Coins", f"{character.coins:,}", rule="Gear")


def _build_sense_rows(breakdowns: Mapping[str, Derived]) -> Iterator[Row]:
    for label, name, unit, rule in (
        ("Day vision", "day_vision", " ft", "Vision"),
        ("Night vision", "night_vision", " ft", "Vision"),
        ("Hearing", "hearing", "%", "Hearing and smell"),
        ("Smell and taste", "smell", "%", "Hearing and smell"),
    ):
        yield Row(label, f"{breakdowns[name].value}{unit}", terms=breakdowns[name].terms, rule=rule)


def _build_attack_rows(character: ArkanaCharacter, context: ArkanaContext) -> Iterator[Row]:
    for weapon in get_usable_weapons(character, context).values():
        target = compute_attack_target(character, context, weapon)
        bonus = sum_terms(list_damage_terms(character, context, weapon))
        bonus_text = f" {format_signed(bonus)}" if bonus else ""
        range_text = f", range {weapon.range} ft" if weapon.range else ""
        wielded_text = ", in hand" if weapon.name == character.weapon else ""
        yield Row(
            weapon.name,
            format_percent(compute_pass_probability(target.number)),
            note=f"{weapon.damage}{bonus_text}{range_text}{wielded_text}",
            terms=target.terms,
            rule="Attacks",
        )


def _build_arkana_rows(character: ArkanaCharacter) -> Iterator[Row]:
    for skill, arkana in CASTING_SKILLS.items():
        has_arkana, has_skill = arkana in character.arkana, skill in character.skills
        if has_arkana or has_skill:
            yield Row(
                skill,
                f"{character.skills[skill]}%" if has_skill else "not learnt",
                note=ARKANA[arkana] if has_arkana else f"Of no use without the {arkana} arkana.",
                offer=f"cast:{arkana}" if has_arkana and not character.is_down else "",
                rule="The four arkana",
                tone="magic" if has_arkana and has_skill else "warn",
            )


def _build_spell_rows(character: ArkanaCharacter, context: ArkanaContext) -> Iterator[Row]:
    for spell in casting.list_castable_spells(character, context):
        yield Row(
            spell.name,
            offer="" if character.is_down else f"spell:{spell.name}",
            rule="Listed spells",
            tone="magic",
        )


def _build_condition_rows(character: ArkanaCharacter, context: ArkanaContext) -> Iterator[Row]:
    for condition in character.conditions:
        definition = context.content.conditions.get(condition.name)
        yield Row(
            condition.name,
            counted(condition.turns, "turn") if condition.turns else "until lifted",
            note=describe_modifiers(definition) if definition else "",
            rule="Conditions",
        )


def _build_inventory_rows(
    character: ArkanaCharacter, context: ArkanaContext, include_unequipped: bool
) -> Iterator[Row]:
    equipped_notes = {character.weapon: "in hand", character.armour: "worn"}
    for name, count in character.inventory.items():
        if not (include_unequipped or name in equipped_notes):
            continue
        item, usable = find_item(context.content, name), find_usable_gear(context.content, name)
        powers = describe_item_powers(shown) if (shown := usable or item) else ""
        yield Row(
            name if count == 1 else f"{name} ×{count}",
            f"{get_item_weight(name, character, context) * count:,g} lb",
            note=" · ".join(filter(None, (equipped_notes.get(name), powers))),
            offer=f"use:{name}" if usable and not character.is_down else "",
            rule="Encumbrance",
        )
