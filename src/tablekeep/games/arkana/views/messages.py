"""Text that the log, the offers and the views share."""

from collections.abc import Iterable

from tablekeep.games.arkana.content_models.backgrounds import Level, Occupation, Race
from tablekeep.games.arkana.content_models.items import ArkanaItem, ArkanaWeapon, Armour
from tablekeep.games.arkana.content_models.values import STARTING_SKILL_PERCENTS
from tablekeep.games.arkana.mechanics.derived_stats import TargetNumber, compute_stats
from tablekeep.games.arkana.mechanics.rolls import CheckResult
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext, ArkanaPlay
from tablekeep.games.arkana.views.effect_descriptions import describe_item_powers
from tablekeep.rules.fields import Option
from tablekeep.rules.words import counted, format_list, format_signed


def log_check(
    play: ArkanaPlay,
    character: ArkanaCharacter,
    outcome: str,
    target: TargetNumber,
    result: CheckResult,
    rule: str,
    about: Iterable[ArkanaCharacter] = (),
) -> None:
    """`outcome` is a sentence without its full stop, such as "Odo passes a check of Agility".

    Only the GM reads it if `character` or any in `about` is secret.
    """
    calculation = [f"{format_terms(target)} = {target.number}"]
    if result.passed != (result.face <= target.number):
        calculation.append("1 always passes." if result.passed else "100 always fails.")
    modifier_term = next((term for term in target.terms[1:] if term.label == "Modifier"), None)
    modifier_text = (
        f", with a modifier of {format_signed(int(modifier_term.amount))}" if modifier_term else ""
    )
    play.tell_about(
        next((other for other in about if other.is_secret), character),
        f"{outcome}: {result.face} against {target.number}{modifier_text}.",
        redacted_text=f"{outcome}.",
        calculation=calculation,
        rules=(rule,),
        tone="good" if result.passed else "bad",
    )


def format_terms(target: TargetNumber) -> str:
    """Return text such as `Agility 56, Luck +1`."""
    base_term, *modifiers = target.terms
    return ", ".join((f"{base_term.label} {base_term.amount}", *map(str, modifiers)))


def describe_race(race: Race) -> str:
    changes = (*race.modifiers, ("hearing", race.hearing), ("smell", race.smell))
    modifiers = ", ".join(f"{format_signed(amount)} {name}" for name, amount in changes if amount)
    vision = f"Sees {race.day_vision} ft by day and {race.night_vision} ft by night."
    return f"{race.about} {modifiers or 'No modifiers'}. {vision}".strip()


def describe_level(level: Level) -> str:
    gains = [counted(level.skill_slots, "skill slot")] * bool(level.skill_slots)
    gains += ["a rise in injury points"] * level.injury_points
    gains += [f"{counted(level.actions, 'more action')} a round"] * bool(level.actions)
    return format_list(gains) or "nothing"


def describe_occupation(occupation: Occupation) -> str:
    skills = ", ".join(
        f"{skill} {percent}"
        for skill, percent in zip(occupation.skills, STARTING_SKILL_PERCENTS, strict=False)
    )
    gear_text = f" Carries {format_list(occupation.gear)}." if occupation.gear else ""
    return f"{occupation.about} {skills}.{gear_text}".strip()


def describe_load(character: ArkanaCharacter, context: ArkanaContext) -> str:
    """Return text such as `30 lb: no faster than a trot`."""
    stats = compute_stats(character, context)
    if (pace := stats.fastest_pace) is None:
        return f"{stats.carried_pounds:,g} lb: too much to move or act"
    pace_text = "free to run" if pace.name == "run" else f"no faster than a {pace.name}"
    penalty = pace.action_penalty
    penalty_text = f", with {counted(penalty, 'action')} fewer" if penalty else ""
    return f"{stats.carried_pounds:,g} lb: {pace_text}{penalty_text}"


def make_item_option(item: ArkanaItem) -> Option:
    properties = [counted(item.cost, "coin"), f"{item.weight:g} lb"]
    if isinstance(item, ArkanaWeapon):
        properties += [f"{item.damage} damage", f"{item.skill_name} skill"]
        properties += [f"range {item.range} ft"] if item.range else []
    elif isinstance(item, Armour):
        properties.append(f"stops {item.protection}")
    sentences = (f"{', '.join(properties)}.", describe_item_powers(item), item.about)
    return Option(item.name, item.name, " ".join(filter(None, sentences)))
