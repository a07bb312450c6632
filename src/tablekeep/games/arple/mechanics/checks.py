"""Skill checks (a pool of d6 against a difficulty) and attribute checks (2d6 against a score)."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal

from tablekeep.games.arple.mechanics.active_effects import list_effect_terms
from tablekeep.games.arple.mechanics.conditions import FRENZIED
from tablekeep.games.arple.mechanics.derived_stats import (
    EXCEPTIONAL_SCORE,
    MAX_SKILL_LEVEL,
    ItemizedTotal,
    compute_attribute,
    compute_exceptional_bonus,
    compute_resistance,
    compute_skill_level,
    get_trait_cost,
    is_immune_to_stress,
    list_skill_attributes,
    sum_terms,
    sum_trait_modifiers,
)
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import TOOLS_OF_THE_TRADE, ArpleCharacter, CheckModifiers
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.offers import Tone
from tablekeep.rules.views import Term

MAX_TARGET = 6
MAX_SKILL_DICE = 30
MUTATION_POINTS_PER_DIE = 3
SKILL_CHECK_PURPOSE = "skill test"
TOOL_PURPOSE = "tool"

FaceCategory = Literal["success", "miss", "one"]
_TONES: dict[FaceCategory, Tone] = {"success": "good", "one": "bad"}


@dataclass(frozen=True, slots=True)
class Difficulty:
    name: str
    target: int
    successes: int
    example: str

    @property
    def requirement_text(self) -> str:
        if self.successes > 1:
            return f"{('two', 'three', 'four')[self.successes - 2]} 6s"
        return "a 6" if self.target == MAX_TARGET else f"{self.target}+"


DIFFICULTIES = {
    difficulty.name: difficulty
    for difficulty in (
        Difficulty("Simple", 1, 1, "It nearly does itself, so it is seldom rolled."),
        Difficulty("Routine", 2, 1, "Work that you know, with the right kit."),
        Difficulty("Light", 3, 1, "Something small is distracting you."),
        Difficulty("Medium", 4, 1, "There is a real snag, such as bad light."),
        Difficulty("Hard", 5, 1, "You lack a tool, or one thing is badly against you."),
        Difficulty("Very Hard", 6, 1, "Little to work with, and much in the way."),
        Difficulty("Extremely Hard", 6, 2, "Injured and empty-handed, in vile conditions."),
        Difficulty("Sheer Folly", 6, 3, "Injured, and barely able to act."),
        Difficulty("Absurd", 6, 4, "A feat like splitting one arrow with another."),
    )
}


@dataclass(frozen=True, slots=True)
class SkillCheckParameters:
    """The inputs of a skill check.

    `dice_count` includes every modifier except a tool's, and may be below 1. With
    `stats_hidden`, the tool's die is rolled in secret. A tool changes `level`, and so decides
    whether several successes are possible; with `can_force`, mana buys a roll that it rules out.
    """

    dice_count: int
    target: int
    required_successes: int = 1
    ones_fail: bool = False
    uses_tool: bool = False
    fails_automatically: bool = False
    stats_hidden: bool = False
    level: int = MAX_SKILL_LEVEL
    can_force: bool = False

    def is_unskilled(self, tool_bonus: int) -> bool:
        """Return whether the level after `tool_bonus` is too low for the required successes."""
        return self.required_successes > 1 and self.level + tool_bonus <= 0

    def compute_pool(self, tool_bonus: int = 0) -> tuple[int, int]:
        """Return `(dice_count, target)`. Each die short of 1 raises the target instead."""
        dice_count = self.dice_count + tool_bonus
        target = min(MAX_TARGET, self.target + max(0, 1 - dice_count))
        return min(MAX_SKILL_DICE, max(1, dice_count)), target


@dataclass(frozen=True, slots=True)
class PreparedSkillCheck:
    """A character's skill check, ready to roll. A `forced` check costs 1 mana."""

    skill: str
    difficulty: str
    dice: ItemizedTotal
    parameters: SkillCheckParameters
    forced: bool

    def is_forced(self, result: "SkillCheckResult") -> bool:
        """Return whether mana bought the roll, before it or after the tool's."""
        parameters = self.parameters
        return self.forced or (parameters.can_force and parameters.is_unskilled(result.tool_bonus))

    def is_rolled(self, result: "SkillCheckResult") -> bool:
        """Return False if the check failed automatically, before the tool's roll or after it."""
        parameters = self.parameters
        return self.is_forced(result) or not (
            parameters.fails_automatically or parameters.is_unskilled(result.tool_bonus)
        )


@dataclass(frozen=True, slots=True)
class SkillCheckResult:
    successes: int
    required_successes: int
    critical: bool = False
    tool_bonus: int = field(default=0, compare=False)

    @property
    def passed(self) -> bool:
        return self.successes >= self.required_successes

    @property
    def partial(self) -> bool:
        return 0 < self.successes < self.required_successes


def get_tool_bonus(face: int) -> int:
    return {1: 2, 6: -1}.get(face, 1)


def roll_tool(dice: DiceSource) -> int:
    return dice.roll_and_classify("1d6", TOOL_PURPOSE, get_tool_bonus)


def roll_skill_check(dice: DiceSource, parameters: SkillCheckParameters) -> SkillCheckResult:
    if parameters.fails_automatically:
        return SkillCheckResult(0, parameters.required_successes)
    tool_dice = dice.as_secret if parameters.stats_hidden else dice
    bonus = roll_tool(tool_dice) if parameters.uses_tool else 0
    if parameters.uses_tool and parameters.is_unskilled(bonus) and not parameters.can_force:
        return SkillCheckResult(0, parameters.required_successes, tool_bonus=bonus)
    count, target = parameters.compute_pool(bonus)

    def classify_face(face: int) -> FaceCategory:
        if face == 1 and parameters.ones_fail:
            return "one"
        return "success" if face >= target else "miss"

    counts = dice.pool(count, SKILL_CHECK_PURPOSE, classify_face, _TONES)
    critical = counts["one"] == count and dice.roll_and_classify(
        "1d6", "critical failure", lambda face: face == 1
    )
    return SkillCheckResult(counts["success"], parameters.required_successes, critical, bonus)


def compute_pass_probability(parameters: SkillCheckParameters) -> Fraction:
    return chance_that(outcomes(roll_skill_check, parameters), lambda result: result.passed)


def roll_attribute_check(dice: DiceSource, target: int, purpose: str = "attribute test") -> bool:
    """Return whether 2d6 is at most `target`, which is the score plus modifiers."""
    return dice.roll_and_classify("2d6", purpose, lambda rolled: rolled <= target)


def compute_movement_penalty(character: ArpleCharacter, context: ArpleContext) -> ItemizedTotal:
    content = context.content
    worn = (content.armour.get(character.suit), content.shields.get(character.shield))
    return sum_terms(Term(piece.name, piece.movement) for piece in worn if piece)


def is_charisma_skill(character: ArpleCharacter, context: ArpleContext, skill: str) -> bool:
    return list_skill_attributes(character, context, skill)[:1] == ["charisma"]


def compute_mutation_penalty(character: ArpleCharacter, context: ArpleContext) -> int:
    """Return the dice that visible mutations cost Charisma's skills, granted ones included."""
    points = sum(
        get_trait_cost(replace(trait, granted=False), context.content)
        for trait in character.traits
        if trait.active and not trait.concealed and context.content.traits[trait.name].mutation
    )
    return max(0, points) // MUTATION_POINTS_PER_DIE


def get_speech_refusal(character: ArpleCharacter, context: ArpleContext, skill: str) -> str:
    """Return why `character` cannot use `skill` in a frenzy, or "" if they can."""
    if character.has_condition(FRENZIED) and is_charisma_skill(character, context, skill):
        return f"{character.name} is in a frenzy, and cannot use {skill}."
    return ""


def compute_skill_dice(
    character: ArpleCharacter, context: ArpleContext, skill: str, modifiers: CheckModifiers
) -> ItemizedTotal:
    terms = [Term("Everyone", 1), *compute_skill_level(character, skill).terms]
    charisma_bonus_lost = (
        list_skill_attributes(character, context, skill) == ["charisma"]
        and compute_attribute(character, context, "charisma").value - modifiers.beauty
        < EXCEPTIONAL_SCORE
    )
    if not charisma_bonus_lost:
        terms += compute_exceptional_bonus(
            character, context, skill, frenzied=character.has_condition(FRENZIED)
        ).terms
    terms += sum_trait_modifiers(character, context, skill).terms
    terms += list_effect_terms(character, context.content, "tests")
    if is_charisma_skill(character, context, skill):
        terms.append(Term("Visible mutation", -compute_mutation_penalty(character, context)))
    if modifiers.movement or context.content.skills[skill].movement:
        terms += compute_movement_penalty(character, context).terms
    if modifiers.harm:
        terms += compute_resistance(character, context, modifiers.harm).terms
    if modifiers.stress and is_immune_to_stress(character, context):
        terms.append(Term("Stress", "ignored, for high Composure"))
    else:
        terms.append(Term("Stress", -modifiers.stress))
    return sum_terms((*terms, Term("Modifier", modifiers.modifier)))


def prepare_skill_check(
    character: ArpleCharacter,
    context: ArpleContext,
    skill: str,
    tools: bool = False,
    force: bool = False,
    **modifier_values: Any,
) -> PreparedSkillCheck:
    """Return the check of `skill` for `character`. `modifier_values` are `CheckModifiers` fields.

    `tools` uses Tools of the Trade where it applies, and `force` buys a roll for a check that
    would fail automatically.
    """
    modifiers = CheckModifiers(**modifier_values)
    difficulty = DIFFICULTIES[modifiers.difficulty]
    required_successes = max(difficulty.successes, modifiers.successes)
    level = compute_skill_level(character, skill).value
    uses_tool = tools and has_tool_for(character, context, skill)
    fails_automatically = required_successes > 1 and level == 0 and not uses_tool
    dice = compute_skill_dice(character, context, skill, modifiers)
    parameters = SkillCheckParameters(
        dice.value,
        difficulty.target,
        required_successes,
        ones_fail=context.is_option_enabled("ones-fail"),
        uses_tool=uses_tool,
        fails_automatically=fails_automatically and not force,
        stats_hidden=character.stats_hidden,
        level=level if uses_tool else MAX_SKILL_LEVEL,
        can_force=uses_tool and force and character.mana > 0,
    )
    return PreparedSkillCheck(
        skill, difficulty.name, dice, parameters, fails_automatically and force
    )


def has_tool_for(character: ArpleCharacter, context: ArpleContext, skill: str) -> bool:
    return context.content.skills[skill].thievery and character.has_trait(TOOLS_OF_THE_TRADE)


def compute_attribute_target(
    character: ArpleCharacter, context: ArpleContext, name: str, modifiers: CheckModifiers
) -> ItemizedTotal:
    """Return the highest passing 2d6 total. High Composure does not cancel stress here."""
    terms = [*compute_attribute(character, context, name).terms]
    terms += list_effect_terms(character, context.content, "tests")
    if name == "charisma":
        terms.append(Term("Other standards of beauty", -modifiers.beauty))
    if modifiers.harm:
        terms += compute_resistance(character, context, modifiers.harm).terms
    return sum_terms(
        (*terms, Term("Stress", -modifiers.stress), Term("Modifier", modifiers.modifier))
    )
