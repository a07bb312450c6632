"""Character creation rules. A violation is an error, and advice is a notice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablekeep.games.arple.character_file.schema import ArpleFile
from tablekeep.games.arple.content_models.abilities import SHIELD, THROWING
from tablekeep.games.arple.content_models.houses import HOUSES, STARTING_MAGIC_POINTS
from tablekeep.games.arple.content_models.items import Weapon
from tablekeep.games.arple.mechanics.derived_stats import compute_points_spent, compute_skill_level
from tablekeep.games.arple.mechanics.traits import SPECIALIST_LEVEL, list_trait_errors
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    MAGICALLY_GIFTED,
    SPECIALISATION,
    ArpleCharacter,
    CharacterTrait,
)
from tablekeep.rules.validation.models import KeyPath, ValidationReport
from tablekeep.rules.words import counted, normalize_name

MIN_ADVISED_STRENGTH = 3
YOUNG_AGES = range(18, 26)
MAX_ADVISED_YOUNG_INTELLIGENCE = 7


def validate_trait(
    trait: CharacterTrait,
    previous_traits: Sequence[CharacterTrait],
    path: KeyPath,
    context: ArpleContext,
    report: ValidationReport,
) -> None:
    for message in list_trait_errors(trait, previous_traits, context.content):
        report.add_error(path, message)
    if context.content.traits[trait.name].mutation and not context.is_option_enabled("mutations"):
        add_diagnostic = report.notice if trait.granted else report.add_error
        add_diagnostic(path, "This table plays without mutations.")
    if trait.awaiting:
        report.notice(path, f"{trait} does nothing until the GM has set its cost.")


def validate_character(
    character: ArpleCharacter, file: ArpleFile, context: ArpleContext, report: ValidationReport
) -> None:
    _validate_equipment(character, context, report)
    _validate_magic(character, file, report)
    if character.stat_line is None:
        _validate_specialisation(character, file, report)
        _add_attribute_notices(character, report)
        _add_equipment_notices(character, context, report)
        _validate_points(character, context, report)
    elif character.weapons or character.suit:
        message = "An NPC fights with the numbers under “npc”, not with a weapon’s or a suit’s."
        report.notice(("npc",), message)


def _validate_points(
    character: ArpleCharacter, context: ArpleContext, report: ValidationReport
) -> None:
    spent, limit = compute_points_spent(character, context).value, context.get_int_option("points")
    if spent > limit:
        message = f"This character costs {spent} points, {spent - limit} over the {limit}."
        report.add_error(("attributes",), message)
    elif spent < limit and not report.errors:
        unspent = counted(limit - spent, "point")
        report.notice(("attributes",), f"{spent} of {limit} points are spent: {unspent} to spare.")


def _validate_specialisation(
    character: ArpleCharacter, file: ArpleFile, report: ValidationReport
) -> None:
    for trait in character.traits:
        if trait.name == SPECIALISATION and trait.detail and not trait.granted:
            level = character.point_allocation.skills.get(trait.detail, 0)
            if level < SPECIALIST_LEVEL:
                names = [normalize_name(entry.name) for entry in file.traits]
                index = next(
                    position
                    for position, name in enumerate(names)
                    if name.startswith(normalize_name(trait.name))
                )
                message = f"Specialisation needs {trait.detail} {SPECIALIST_LEVEL}, not {level}."
                report.add_error(("traits", index), message)


def _validate_magic(character: ArpleCharacter, file: ArpleFile, report: ValidationReport) -> None:
    for key, level in file.magic:
        if level < 0:
            report.add_error(
                ("magic", key), f"“{key.replace('_', '-')}” should be at least 0, not {level}."
            )
    build = character.point_allocation
    for name, level in build.houses.items():
        house = HOUSES[name]
        if house.is_major and not character.stat_line:
            report.add_error(
                ("magic", house.file_key),
                f"No new character begins with a major house such as {name}.",
            )
        elif level > house.max_level:
            report.add_error(
                ("magic", house.file_key),
                f"{name} is at level {level}; the maximum is {house.max_level}.",
            )
    gift = next((trait for trait in character.traits if trait.name == MAGICALLY_GIFTED), None)
    magic_points = sum(build.houses.values()) + build.mana
    if magic_points and (gift is None or (gift.granted and not character.stat_line)):
        report.add_error(("magic",), "Only the Magically Gifted begin with houses and mana.")
    elif (
        gift
        and not gift.granted
        and not character.stat_line
        and magic_points != STARTING_MAGIC_POINTS
    ):
        report.add_error(
            ("magic",) if "magic" in file.model_fields_set else ("traits",),
            f"The minor houses and mana share exactly {STARTING_MAGIC_POINTS} points, "
            f"not {magic_points}.",
        )


def _validate_equipment(
    character: ArpleCharacter, context: ArpleContext, report: ValidationReport
) -> None:
    content, in_hand = context.content, character.in_hand
    if missing_weapons := Counter(in_hand) - Counter(character.weapons):
        report.add_error(
            ("in-hand",), f"{next(iter(missing_weapons))} is in hand, but not among the weapons."
        )
    elif len(in_hand) > 1:
        paired = content.weapons[in_hand[0]].paired_attack is not None
        if not paired or in_hand != (in_hand[0],) * 2:
            report.add_error(
                ("in-hand",),
                f"These {len(in_hand)} weapons cannot be in hand together. "
                "Hold one, or two of a kind that is made for pairs.",
            )
    if character.spiked and not (character.suit and content.armour[character.suit].spikes):
        report.add_error(
            ("spiked",),
            f"{character.suit} cannot be spiked." if character.suit else "“spiked” needs “armour”.",
        )


def _add_attribute_notices(character: ArpleCharacter, report: ValidationReport) -> None:
    scores = character.point_allocation.attributes
    if scores["strength"] < MIN_ADVISED_STRENGTH and not report.errors:
        report.notice(("attributes", "strength"), "With Strength under 3, they will be frail.")
    if scores["intelligence"] > MAX_ADVISED_YOUNG_INTELLIGENCE and character.age in YOUNG_AGES:
        message = f"Intelligence over 7 is unusual at the age of {character.age}."
        report.notice(("attributes", "intelligence"), message)


def _add_equipment_notices(
    character: ArpleCharacter, context: ArpleContext, report: ValidationReport
) -> None:
    content = context.content
    for index, name in enumerate(character.weapons):
        if name not in character.weapons[:index]:
            for message in _list_weapon_notices(character, content.weapons[name], context):
                report.notice(("weapons", index), message)
    if not character.shield:
        return
    in_hand = character.in_hand
    if len(in_hand) > 1 or any(content.weapons[name].two_handed for name in in_hand):
        message = f"The {character.shield} gives nothing while both hands are busy."
        report.notice(("shield",), message)
    if character.shield_mode == "dice" and compute_skill_level(character, SHIELD).value < 1:
        report.notice(("shield-mode",), "Taking a shield’s defence dice needs Shield 1.")


def _list_weapon_notices(
    character: ArpleCharacter, weapon: Weapon, context: ArpleContext
) -> Iterator[str]:
    content = context.content
    requirements = (
        (weapon.skill, weapon.level, f"The {weapon.name}"),
        (THROWING, weapon.throwing or 0, f"Throwing the {weapon.name}"),
    )
    for skill, required_level, subject in requirements:
        level = compute_skill_level(character, skill).value
        requirement = f"{subject} needs {skill} {required_level}"
        if level < required_level <= character.skills.get(skill, 0):
            yield f"{requirement}, and Specialisation drops that skill to {level}."
        elif level < required_level:
            yield f"{requirement}. At level {level} it takes a penalty."
    if weapon.shoots and not any(
        content.ammunition[name].fits_weapon(weapon) for name in character.ammunition
    ):
        yield f"The {weapon.name} has nothing to shoot."
