"""Finds challenges such as "Body (4)" and "Difficulty 5, Mind" in text."""

import re
from collections.abc import Iterator

from tablekeep.games.apprentice.attributes import ATTRIBUTES, MAX_DIFFICULTY
from tablekeep.rules.written_checks import SPACE_PATTERN, WrittenCheck

EXAMPLE = "Body (4), or Difficulty 5, Mind"

_ATTRIBUTE = f"(?a:{'|'.join(ATTRIBUTES)})"
_PATTERN = re.compile(
    rf"\b(?:({_ATTRIBUTE}){SPACE_PATTERN}*\((?:difficulty{SPACE_PATTERN}+)?([0-9]{{1,2}})\)"
    rf"|difficulty{SPACE_PATTERN}+([0-9]{{1,2}}),?{SPACE_PATTERN}+({_ATTRIBUTE})\b)",
    re.IGNORECASE,
)


def find_checks(text: str) -> Iterator[WrittenCheck]:
    for match in _PATTERN.finditer(text):
        attribute, difficulty = (match[1] or match[4]).lower(), int(match[2] or match[3])
        if 1 <= difficulty <= MAX_DIFFICULTY:
            values: dict[str, str | int] = {
                "name": f"A test of {attribute.title()}",
                "difficulty": difficulty,
                "attribute": attribute,
            }
            label = f"{attribute.title()} ({difficulty})"
            yield WrittenCheck(*match.span(), label, "pose", values, reason_field="name")
