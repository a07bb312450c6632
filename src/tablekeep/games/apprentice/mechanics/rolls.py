"""Apprentice's rolls: the attempt, the loss of Fate and the spell.

They are pure functions of hashable values. Play, forecasts and the lab share them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from tablekeep.games.apprentice.attributes import ATTRIBUTES, UNNAMED, Attribute
from tablekeep.games.apprentice.state import FULL_FATE, Stats
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.enumeration import enumerate_weights, outcomes
from tablekeep.rules.offers import Answer, Forecast, Question
from tablekeep.rules.state import replace_at_path

MIN_STRONG_SCORE = 3
DIE_SIDES = 6
MAGIC_ATTRIBUTE: Attribute = "soul"
"""The attribute for resisting magic, and for a complication."""


class AttemptProfile(NamedTuple):
    """The inputs of an attempt. `score` is None if the approach names no attribute."""

    score: int | None
    difficulty: int
    group_bonus: int
    modifier: int

    @property
    def needs_roll(self) -> bool:
        return self.score is None or self.score < self.difficulty

    @property
    def total_bonus(self) -> int:
        return self.group_bonus + self.modifier


@dataclass(frozen=True, slots=True)
class AttemptResult:
    """`face` is None if no roll was needed."""

    passed: bool
    face: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class FateLossResult:
    """`stats` is after the loss. `harmed_attribute` is set if no Fate was left to lose."""

    stats: Stats
    harmed_attribute: Attribute | None = None


@dataclass(frozen=True, slots=True)
class SpellResult:
    """`face` is that of the roll for a side effect, or None for a disaster, which needs no roll."""

    loss: FateLossResult
    side_effect: bool
    disastrous: bool = False
    face: int | None = field(default=None, compare=False)


def compute_score(team: Sequence[Stats], attribute: Attribute) -> int | None:
    """Return a single member's `attribute` or the group score; None if `attribute` is unnamed."""
    if attribute == UNNAMED:
        return None
    scores = [member[attribute] for member in team]
    if len(scores) == 1:
        return scores[0]
    return min(scores) + sum(2 if score >= MIN_STRONG_SCORE else 1 for score in scores)


def compute_group_bonus(team_size: int) -> int:
    return team_size if team_size > 1 else 0


def build_attempt_profile(
    team: Sequence[Stats], attribute: Attribute, difficulty: int, modifier: int = 0
) -> AttemptProfile:
    score = compute_score(team, attribute)
    return AttemptProfile(score, difficulty, compute_group_bonus(len(team)), modifier)


def roll_attempt(dice: DiceSource, profile: AttemptProfile) -> AttemptResult:
    if not profile.needs_roll:
        return AttemptResult(passed=True)
    face = dice.roll(f"1d{DIE_SIDES}", "the challenge")
    return AttemptResult(face + profile.total_bonus >= profile.difficulty, face)


def compute_success_probability(profile: AttemptProfile) -> Fraction:
    # Integer weights are cheaper to sum than fractions, and the lab calls this for every team.
    results, total_weight = enumerate_weights(roll_attempt, profile)
    return Fraction(sum(weight for result, weight in results if result.passed), total_weight)


def resolve_attempt(
    member_dice: Sequence[DiceSource],
    team: Sequence[Stats],
    attribute: Attribute,
    difficulty: int,
    modifier: int = 0,
) -> tuple[AttemptResult, Iterator[FateLossResult]]:
    """Roll an attempt. Return its result and, if it failed, each member's loss of Fate in order.

    `member_dice` has one source for each member of `team`, and the first rolls. The losses are
    resolved lazily: one can suspend the action with a question, so the caller must be able to
    log the roll and the earlier losses first.
    """
    profile = build_attempt_profile(team, attribute, difficulty, modifier)
    result = member_dice[0].run_subrule(roll_attempt, profile)
    return result, iter(()) if result.passed else lose_fate_each(member_dice, team, attribute)


def list_harmable_attributes(stats: Stats, attribute: Attribute) -> tuple[Attribute, ...]:
    """Return `attribute` alone or, if it is unnamed, the attributes tied for the highest score."""
    if attribute != UNNAMED:
        return (attribute,)
    max_score = max(stats[name] for name in ATTRIBUTES)
    return tuple(name for name in ATTRIBUTES if stats[name] == max_score)


def lose_fate(dice: DiceSource, stats: Stats, attribute: Attribute) -> FateLossResult:
    """Deduct 1 Fate. At 0 Fate, deduct 1 from an attribute instead, and refill Fate."""
    if stats.fate > 0:
        return FateLossResult(replace(stats, fate=stats.fate - 1))
    candidates = list_harmable_attributes(stats, attribute)
    harmed = candidates[0]
    if len(candidates) > 1:
        answer = dice.ask_question("harm", harmed, partial(_build_harm_question, stats, candidates))
        harmed = next(name for name in candidates if name == answer)
    refilled = replace(stats, fate=FULL_FATE)
    return FateLossResult(replace_at_path(refilled, (harmed,), stats[harmed] - 1), harmed)


def predict_fate_loss(stats: Stats, attribute: Attribute) -> FateLossResult:
    """Return the result of `lose_fate` if its question gets the default answer."""
    (loss,) = outcomes(lose_fate, stats, attribute)
    return loss


def compute_side_effect_modifier(difficulty: int) -> int:
    """Return what a `difficulty` above `DIE_SIDES` adds to the roll for a side effect."""
    return max(0, difficulty - DIE_SIDES)


def roll_spell(
    dice: DiceSource, caster: Stats, attribute: Attribute, difficulty: int, modifier: int
) -> SpellResult:
    """Return the cost of a spell to `caster`. The spell itself always overcomes the challenge."""
    loss = dice.run_subrule(lose_fate, caster, attribute)
    if loss.harmed_attribute:
        return SpellResult(loss, side_effect=True, disastrous=True)
    face = dice.roll(f"1d{DIE_SIDES}", "a side effect")
    total = face + compute_side_effect_modifier(difficulty) + modifier
    return SpellResult(loss, total > caster.soul, face=face)


def lose_fate_each(
    member_dice: Sequence[DiceSource], members: Sequence[Stats], attribute: Attribute
) -> Iterator[FateLossResult]:
    """Yield the result of `lose_fate` for each of `members`, lazily."""
    for dice, stats in zip(member_dice, members, strict=True):
        yield dice.run_subrule(lose_fate, stats, attribute)


def roll_complication_difficulty(dice: DiceSource) -> int:
    return dice.roll("1d3+2", "a complication")


def _build_harm_question(stats: Stats, candidates: tuple[Attribute, ...]) -> Question:
    def build_answer(attribute: Attribute) -> Answer:
        new_score = stats[attribute] - 1
        forecast = Forecast(
            lines=(f"{attribute.title()} falls to {new_score}.",),
            warning="" if new_score else "That is out of play.",
        )
        return Answer(attribute, f"Lose 1 {attribute.title()}", forecast)

    text = "{who} has no Fate left, and their highest attributes are tied. Which one suffers?"
    return Question(text, tuple(map(build_answer, candidates)), rules=("Harm",))
