"""Finds checks such as "Climb (Medium)" and "Strength test" in text."""

import re
from collections.abc import Iterator

from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.checks import DIFFICULTIES
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.rules.fields import Value
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.words import find_name, format_signed
from tablekeep.rules.written_checks import (
    SIGN_PATTERN,
    SPACE_PATTERN,
    WrittenCheck,
    build_names_pattern,
    parse_modifier,
)

EXAMPLE = "Stealth (Medium), Strength test, or Dexterity (-2)"


@cache_by_identity
def _compile_pattern(content: ArplePack) -> re.Pattern[str]:
    skills, difficulties = build_names_pattern(content.skills), build_names_pattern(DIFFICULTIES)
    space, attributes = SPACE_PATTERN, build_names_pattern(ATTRIBUTES)
    test = rf"{space}+(?:test|check)\b"
    modifier = rf"(?P<modifier>{SIGN_PATTERN}(?:20|1?\d))(?!\w)"
    return re.compile(
        rf"(?<!\w)(?:(?P<skill>{skills})(?:{test})?{space}*\((?P<difficulty>{difficulties})\)"
        rf"|(?P<attribute>{attributes})"
        rf"(?:(?:{test})?{space}*(?P<bracket>\()?(?(bracket)|{space}at{space}+)"
        rf"{modifier}(?(bracket)\)?)|{test}|\Z))",
        re.IGNORECASE,
    )


def find_checks(text: str, content: ArplePack) -> Iterator[WrittenCheck]:
    """An attribute alone is a check only if it is the whole of `text`."""
    values: dict[str, Value]
    for match in _compile_pattern(content).finditer(text):
        # `re.IGNORECASE` also matches letters such as "ı", which `find_name` does not.
        skill = find_name(match["skill"] or "", content.skills)
        difficulty = find_name(match["difficulty"] or "", DIFFICULTIES)
        attribute = find_name(match["attribute"] or "", ATTRIBUTES)
        if skill and difficulty:
            label, values = f"{skill} ({difficulty})", {"test": skill, "difficulty": difficulty}
        elif attribute and (match[0] != match["attribute"] or match[0] == text):
            modifier = parse_modifier(match["modifier"])
            suffix = f"({format_signed(modifier)})" if modifier else "test"
            label = f"{attribute.title()} {suffix}"
            values = {"test": attribute, "modifier": modifier}
        else:
            continue
        yield WrittenCheck(*match.span(), label, "ask-test", values)
