"""Parses names with counts, such as `Wolf x3`."""

import re

_COUNT_PATTERNS = (
    re.compile(r"(?P<count>\d{1,6})\s*(?:x\s|×)\s*(?P<name>\S.*)", re.IGNORECASE | re.DOTALL),
    re.compile(r"(?P<name>.*\S)\s+[x×]\s*(?P<count>\d{1,6})", re.IGNORECASE | re.DOTALL),
)


def split_name_and_count(text: str) -> tuple[str, int]:
    """Split `Wolf x3` or `3 x Wolf` into `("Wolf", 3)`. Without a count, it is 1."""
    text = text.strip()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _COUNT_PATTERNS)), None)
    return (match["name"], int(match["count"])) if match else (text, 1)
