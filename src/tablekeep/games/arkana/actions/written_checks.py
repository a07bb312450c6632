"""Finds checks such as "AGL check", "Climbing (+20)" and "WIL save at -10" in text."""

import re
from collections.abc import Iterator

from tablekeep.games.arkana.actions.checks import format_check_subject
from tablekeep.games.arkana.content_models.values import ATTRIBUTES
from tablekeep.games.arkana.pack_schema import ArkanaPack, list_weapon_skills
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.words import find_name, format_signed
from tablekeep.rules.written_checks import (
    SIGN_PATTERN,
    SPACE_PATTERN,
    WrittenCheck,
    build_names_pattern,
    parse_modifier,
)

EXAMPLE = "Agility check, Climbing or STR (+20), or WIL save at -10"

_CODES = {name.casefold(): code for code, title in ATTRIBUTES.items() for name in (code, title)}
_MODIFIER = rf"{SIGN_PATTERN}(?:100|\d{{1,2}})(?!\w)"


def find_checks(text: str, content: ArkanaPack) -> Iterator[WrittenCheck]:
    """An attribute or a skill alone is a check only if it is the whole of `text`."""
    for match in _compile_pattern(content).finditer(text):
        code = _CODES.get((match["attribute"] or match["alternative"] or "").casefold(), "")
        skill = find_name(match["skill"] or "", _list_skills(content)) or ""
        if not (code or skill) or match[0] == match["subject"] != text:
            continue
        modifier = parse_modifier(match["bracketed"] or match["modifier"])
        suffix = f"({format_signed(modifier)})" if modifier else "check"
        values: dict[str, str | int] = {"attribute": code, "modifier": modifier}
        values |= {"skill": skill} if skill else {}
        label = f"{format_check_subject(code, skill)} {suffix}"
        yield WrittenCheck(*match.span(), label, "call-for-check", values)


@cache_by_identity
def _list_skills(content: ArkanaPack) -> list[str]:
    return [*(skill.name for skill in content.skills.values()), *list_weapon_skills(content)]


@cache_by_identity
def _compile_pattern(content: ArkanaPack) -> re.Pattern[str]:
    attributes, skills = build_names_pattern(_CODES), build_names_pattern(_list_skills(content))
    space = SPACE_PATTERN
    return re.compile(
        rf"\b(?P<subject>(?P<attribute>{attributes})"
        rf"|(?P<skill>{skills})(?:{space}+or{space}+(?P<alternative>{attributes}))?)(?!\w)"
        rf"(?:{space}+(?:check|save|test)\b)?"
        rf"(?:{space}*\((?P<bracketed>{_MODIFIER})%?\)"
        rf"|{space}+at{space}+(?P<modifier>{_MODIFIER})%?)?",
        re.IGNORECASE,
    )
