"""The tables of the rules reference, built from the content and exact probabilities."""

from collections.abc import Iterable
from fractions import Fraction

from tablekeep.games.arple.content_models.abilities import Skill, Trait
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.items import Item
from tablekeep.games.arple.mechanics.checks import (
    DIFFICULTIES,
    Difficulty,
    SkillCheckParameters,
    compute_pass_probability,
    roll_attribute_check,
)
from tablekeep.games.arple.mechanics.inventory import format_money, index_shop_items
from tablekeep.games.arple.mechanics.training import INSTRUCTORS
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.views.effect_descriptions import (
    DELAY_PHRASES,
    describe_example,
    format_house_duration,
)
from tablekeep.games.arple.views.item_descriptions import (
    describe_item,
    format_modifiers,
    format_requirements,
    format_special_properties,
    format_weapon_damage,
)
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.views import ReferenceTable
from tablekeep.rules.words import counted, format_signed

POOL_SIZES = range(1, 7)


def _make_table(columns: str, rows: Iterable[Iterable[object]]) -> ReferenceTable:
    return ReferenceTable(tuple(columns.split(", ")), tuple(tuple(map(str, row)) for row in rows))


def _build_item_table(items: Iterable[Item]) -> ReferenceTable:
    rows = ((item.name, format_money(item.cost), describe_item(item)) for item in items)
    return _make_table("Item, Cost, What it does", rows)


def _format_probability(probability: Fraction) -> str:
    if probability in (0, 1):
        return f"{100 * probability}%"
    return ">99.9%" if probability > Fraction(9995, 10_000) else f"{float(probability):.1%}"


def _build_difficulty_row(difficulty: Difficulty) -> list[str]:
    checks = (
        SkillCheckParameters(dice_count, difficulty.target, difficulty.successes)
        for dice_count in POOL_SIZES
    )
    chances = (_format_probability(compute_pass_probability(check)) for check in checks)
    return [difficulty.name, difficulty.requirement_text, *chances, difficulty.example]


def _format_skill_attributes(skill: Skill) -> str:
    names = (name.title() for name in (skill.attribute, skill.or_attribute) if name)
    return "varies" if skill.varies else " or ".join(names) or "none"


def _format_trait_cost(trait: Trait) -> object:
    return "set by the GM" if trait.cost is None else trait.cost


def _format_movement_penalty(penalty: int) -> str:
    return format_signed(penalty) if penalty else "0"


def build_reference_tables(content: ArplePack) -> dict[str, ReferenceTable]:
    pools = ", ".join(counted(dice_count, "die", "dice") for dice_count in POOL_SIZES)
    return {
        "difficulties": _make_table(
            f"Difficulty, Needs, {pools}, When", map(_build_difficulty_row, DIFFICULTIES.values())
        ),
        "attribute-tests": _make_table(
            "Attribute with modifiers, Chance to pass",
            (
                (target, _format_probability(chance_that(outcomes(roll_attribute_check, target))))
                for target in range(1, 13)
            ),
        ),
        "skills": _make_table(
            "Skill, Cost a level, Attribute, Use",
            (
                (skill.name, skill.cost, _format_skill_attributes(skill), skill.about)
                for skill in content.skills.values()
            ),
        ),
        "traits": _make_table(
            "Trait, Cost, In short",
            (
                (
                    trait.name,
                    _format_trait_cost(trait),
                    trait.about or format_modifiers(trait.modifiers.amounts, content),
                )
                for trait in content.traits.values()
            ),
        ),
        "houses": _make_table(
            "House, Highest level, What it does",
            ((house.name, house.max_level, house.description) for house in HOUSES.values()),
        ),
        "house effects": _make_table(
            "House, Takes effect, Lasts, Damage or healing",
            (
                (
                    house.name,
                    DELAY_PHRASES[house.delay],
                    format_house_duration(house),
                    f"{house.size_multiplier}d6 per severity",
                )
                for house in HOUSES.values()
            ),
        ),
        "spells": _make_table(
            "Spell, House, Severity, Effect, Description",
            (
                (
                    spec.name,
                    spec.house,
                    spec.severity,
                    describe_example(spec.spell, content),
                    spec.about,
                )
                for spec in content.spells.values()
            ),
        ),
        "instructors": _make_table(
            "Level, Size of town, Fee a week, Modifier",
            (
                (
                    level,
                    f"{instructor.min_population:,}",
                    format_money(instructor.weekly_fee),
                    format_signed(level),
                )
                for level, instructor in INSTRUCTORS.items()
            ),
        ),
        **_build_equipment_tables(content),
    }


def _build_equipment_tables(content: ArplePack) -> dict[str, ReferenceTable]:
    return {
        "weapons": _make_table(
            "Weapon, Needs, Attack, Defence, Damage, Cost, Special",
            (
                (
                    weapon.name,
                    format_requirements(weapon),
                    *(("", "") if weapon.shoots else (weapon.attack, weapon.defence)),
                    format_weapon_damage(weapon),
                    format_money(weapon.cost),
                    format_special_properties(weapon),
                )
                for weapon in content.weapons.values()
                if not weapon.treasure
            ),
        ),
        "armour": _make_table(
            "Armour, Rating, Movement, Cost, Special",
            (
                (
                    suit.name,
                    suit.rating,
                    _format_movement_penalty(suit.movement),
                    format_money(suit.cost),
                    format_special_properties(suit),
                )
                for suit in content.armour.values()
                if not suit.treasure
            ),
        ),
        "gear": _build_item_table(item for item in content.gear.values() if not item.treasure),
        "treasure": _build_item_table(
            shop_item.item
            for shop_item in index_shop_items(content).values()
            if shop_item.item.treasure and not shop_item.spiked
        ),
        "shields": _make_table(
            "Shield, Armour, Or defence dice, Movement, Cost",
            (
                (
                    shield.name,
                    shield.armour,
                    shield.dice,
                    _format_movement_penalty(shield.movement),
                    format_money(shield.cost),
                )
                for shield in content.shields.values()
                if not shield.treasure
            ),
        ),
        "ammunition": _make_table(
            "Ammunition, Damage, Cost, Special",
            (
                (
                    ammunition.name,
                    ammunition.damage,
                    format_money(ammunition.cost),
                    format_special_properties(ammunition),
                )
                for ammunition in content.ammunition.values()
                if not ammunition.treasure
            ),
        ),
    }
